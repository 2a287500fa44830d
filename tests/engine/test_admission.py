"""Knocks and removal at a host's match and party, on fake time."""

import pytest

from mastermind_qt.engine.player.turn import Task
from mastermind_qt.engine.record import GuestList
from mastermind_qt.game.reasons import Reason
from mastermind_qt.protocol import limits
from mastermind_qt.protocol import messages as msg
from mastermind_qt.protocol.messages import Route, Say
from tests.engine.party_world import PartyWorld
from tests.engine.world import OTHER, SECRET, WRONG, AsHost, Guest, Watcher, World


@pytest.fixture
def match():
    """Blue has been let in over the network, and is cracking Red's code."""
    world = World("host", Route.NETWORK).start()
    world.red.admit("Blue")
    world.red.place()
    return world


@pytest.fixture
def party():
    """Blue and Green have come over the network, and the first of two rounds has begun."""
    world = PartyWorld(route=Route.NETWORK, rounds=2).open()
    world.red.place()
    return world


def learnt(guest):
    return [each for each in guest.link.told if not isinstance(each, msg.Greeting | msg.Ping)]


def on_wall(world, guest):
    world.wait(1)
    return [member.name for member in guest.wall.members]


def restart(world, program):
    world.stop(program)
    world.start(program)


def try_again(world, guest):
    guest.refused = None
    world.settle()


def test_one_who_knocks_holds_no_seat_and_the_host_chooses_among_them():
    world = World("host", Route.NETWORK).start()
    friend = world.add(Guest, "Green")
    world.wait(60)
    assert world.red.knocks == ["Blue", "Green"]
    assert learnt(world.blue) == [msg.Knocking("Red", world.terms, party=False)]
    world.red.admit("Green")
    assert friend.seat.match.setup.names == ("Red", "Green")
    assert (world.blue.refused, world.red.knocks) == (Reason.FULL, [])


def test_one_who_is_refused_is_told_so_and_may_knock_again():
    world = World("host", Route.NETWORK).start()
    world.red.do(world.red.handler.refuse, world.red.handler.knocks[0].number)
    assert (world.blue.refused, world.red.knocks) == (Reason.NOT_LET_IN, [])
    try_again(world, world.blue)
    assert world.red.knocks == ["Blue"]


@pytest.mark.parametrize("route", [Route.THIS_COMPUTER, Route.RELAY])
def test_this_computer_and_the_invitation_need_no_knock(route):
    assert World("host", route).start().red.turn.task is Task.CHOOSE


def test_a_server_and_an_open_host_let_in_whoever_comes():
    assert World("server", Route.NETWORK).start().red.turn.task is Task.CHOOSE
    world = World("host", Route.NETWORK)
    world.start(world.red)
    AsHost(world.red).keep_guest_list(GuestList(open=True))
    assert world.start(world.blue).red.turn.task is Task.CHOOSE


@pytest.mark.parametrize("who", ["red", "blue"])
def test_nobody_who_was_let_in_knocks_again_after_a_restart(match, who):
    watcher = match.add(Watcher, "Wanda")
    match.red.admit("Wanda")
    restart(match, getattr(match, who))
    match.blue.guess(WRONG)
    assert (match.red.knocks, watcher.record.events) == ([], match.log)


def test_a_watcher_who_knocks_reads_no_move_and_no_chat(match):
    watcher = match.add(Watcher, "Wanda")
    match.blue.guess(WRONG)
    match.blue.tell_table(Say("hello"))
    assert learnt(watcher) == [msg.Knocking("Red", match.terms, party=False)]
    watcher.tell_table(Say("psst"))
    assert (watcher.refused, match.red.knocks) == (Reason.NONSENSE, [])


def test_being_let_in_to_watch_gives_no_seat():
    world = World("host", Route.NETWORK)
    world.programs.remove(world.blue)
    watcher = world.start().add(Watcher, "Wanda")
    world.red.admit("Wanda")
    world.programs.append(world.blue)
    world.blue.start()
    world.blue.record.private.token = watcher.token
    world.settle()
    assert world.red.knocks == ["Blue"]


def test_one_knock_waits_from_an_address_and_fifty_in_all(match):
    crowd = [match.add(Watcher, f"Watcher {n}") for n in range(limits.KNOCKS - 1)]
    twin = match.add(Watcher, "Twin", computer=crowd[0].computer)
    last, too_many = match.add(Watcher, "Last"), match.add(Watcher, "Too many")
    assert (twin.refused, too_many.refused) == (Reason.TOO_MANY_KNOCKS,) * 2
    assert (last.refused, len(match.red.knocks)) == (None, 50)
    match.blue.guess(SECRET)
    assert match.red.seat.match.score(1) == 1


@pytest.mark.parametrize("route", Route)
@pytest.mark.parametrize("where", ["match", "party"])
def test_a_removed_watcher_stays_out_over_a_restart_until_let_in_again(request, where, route):
    world = request.getfixturevalue(where)
    watcher = world.add(Watcher, "Wanda", route=route)
    if world.red.knocks:
        world.red.admit("Wanda")
    world.red.remove_watcher("Wanda")
    assert watcher.refused is Reason.REMOVED
    restart(world, world.red)
    try_again(world, watcher)
    assert (world.red.knocks, world.red.handler.watchers) == (["Wanda"], {})
    world.red.admit("Wanda")
    restart(world, world.red)
    assert (world.red.knocks, len(world.red.handler.watchers)) == ([], 1)


def test_a_removed_watchers_lines_are_taken_back_and_never_reach_the_players(match):
    rude, other = (match.add(Watcher, name, route=Route.RELAY) for name in ("Rude", "Wanda"))
    rude.tell_table(Say("boo"))
    other.tell_table(Say("hello"))
    match.red.remove_watcher("Rude")
    match.blue.do(match.blue.seat.resign)
    assert other.heard == match.red.heard == match.blue.heard == [("Wanda", "hello")]


def test_after_a_removal_the_invitation_spares_nobody(match):
    match.add(Watcher, "Rude", route=Route.RELAY)
    match.red.remove_watcher("Rude")
    match.add(Watcher, "Another name", route=Route.RELAY)
    assert match.red.knocks == ["Another name"]


def test_start_lets_in_all_who_are_listed_but_not_one_who_was_removed():
    world = PartyWorld(("Blue", "Green", "Rude"), route=Route.NETWORK).start()
    assert learnt(world.blue) == [msg.Knocking("Red", world.terms, party=True)]
    world.red.admit("Rude")
    world.red.remove("Rude")
    world.add(Guest, "Sweet", computer="Rude")
    world.red.do(world.red.handler.start)
    assert (on_wall(world, world.blue), world.red.knocks) == (["Blue", "Green"], ["Sweet"])


def test_once_a_party_has_started_the_invitation_spares_nobody():
    world = PartyWorld(route=Route.RELAY, rounds=2).start()
    assert world.red.knocks == []
    world.red.do(world.red.handler.start)
    world.add(Guest, "Late")
    assert world.red.knocks == ["Late"]


@pytest.mark.parametrize("comes_as", [Guest, Watcher])
@pytest.mark.parametrize("route", Route)
def test_a_removed_player_stays_out_over_a_restart_and_their_chat_goes(party, comes_as, route):
    blue, green = party.players
    green.tell_table(Say("boo"))
    blue.tell_table(Say("hello"))
    party.red.remove("Green")
    assert blue.heard == party.red.heard == [("Blue", "hello")]
    restart(party, party.red)
    try_again(party, green)
    party.add(comes_as, "GREEN", route=route)
    assert (green.refused, party.red.knocks) == (Reason.REMOVED, ["GREEN"])
    assert (on_wall(party, blue), party.red.handler.watchers) == (["Blue"], {})


def test_letting_a_removed_player_in_again_undoes_it(party):
    party.red.remove("Green")
    green = party.add(Guest, "Green")
    party.red.admit("Green")
    party.blue.guess(SECRET)
    party.red.place(OTHER)
    for player in (green, party.blue):
        player.guess(OTHER)
    assert party.standings() == [("Blue", 2), ("Green", 21)]


def test_a_newcomers_name_is_hidden_until_the_round_ends(party):
    blue, green = party.players
    late = party.add(Guest, "It is 1234")
    party.add(Watcher, "1234!")
    for name in party.red.knocks:
        party.red.admit(name)
    late.tell_table(Say(reaction="wow"))
    assert on_wall(party, blue) == ["Blue", "Green", "Newcomer"]
    assert "1234" not in repr(blue.link.told)
    for player in (blue, green):
        player.guess(SECRET)
    assert on_wall(party, blue) == ["Blue", "Green", "It is 1234"]
    assert blue.side_channel.audience.watchers == ("1234!",)


def test_the_seat_of_a_player_who_is_away_can_be_given_to_one_of_their_name(party):
    blue, green = party.players
    green.guess(WRONG)
    party.stop(green)
    heir = party.add(Guest, "green", computer="a borrowed one")
    party.red.admit("green")
    restart(party, party.red)
    assert heir.rows == [WRONG]
    heir.guess(SECRET)
    blue.guess(SECRET)
    assert party.standings() == [("Blue", 1), ("Green", 2)]
    party.start(green)
    assert green.refused is Reason.UNKNOWN_MATCH


@pytest.mark.parametrize("away", [True, False])
def test_a_namesake_can_be_a_new_player_and_never_gets_a_seat_that_is_in_use(party, away):
    if away:
        party.stop(party.players[1])
    party.add(Guest, "Green", computer="another")
    party.red.admit("Green", as_new=away)
    assert [guest.name for guest in party.red.party.guests] == ["Blue", "Green", "Green (2)"]
