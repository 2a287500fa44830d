"""A party's rounds, absences and standings, on fake time."""

import pytest

from mastermind_qt.engine.player.turn import Task
from mastermind_qt.game import events as ev
from mastermind_qt.game.events import Ending
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.setup import PARTY_GUESTS, Maker
from mastermind_qt.protocol import framing, limits
from mastermind_qt.protocol.messages import Members, Progress, Route, Say, Stage
from tests.engine.party_world import PartyWorld
from tests.engine.world import OTHER, SECRET, WRONG, Guest, Watcher


@pytest.fixture
def world():
    """The first of two rounds has begun."""
    world = PartyWorld(rounds=2).open()
    world.red.place()
    return world


def stage(world):
    return world.red.party.rounds.stage


def test_fewest_points_win_then_least_thinking_time_and_nobody_gets_a_bonus():
    world = PartyWorld(("Blue", "Green", "Amber")).open()
    blue, green, amber = world.players
    world.red.place()
    amber.give_up()
    for player in (green, blue):
        world.wait(5)
        player.guess(WRONG)
        player.guess(SECRET)
    assert world.standings(amber) == [("Green", 2), ("Blue", 2), ("Amber", 20)]
    assert [each.place for each in amber.wall.standings] == [1, 2, 3]
    assert (amber.seat.match.score(1), amber.outcome.ending) == (0, Ending.PARTY_OVER)


def test_each_has_a_clock_of_their_own(world):
    blue, green = world.players
    world.wait(30)
    blue.guess(WRONG)
    world.wait(31)
    assert (blue.rows, green.rows) == ([WRONG], [None])
    assert [member.marks for member in world.red.wall.members] == [((1, 1),), (None,)]


def test_the_host_ends_a_round_and_an_open_board_counts_as_unsolved(world):
    blue, green = world.players
    blue.guess(SECRET)
    green.guess(WRONG)
    assert (blue.turn.task, blue.turn.board.code) == (Task.WAIT_FOR_OTHERS, None)
    world.red.do(world.red.party.end_round)
    assert world.standings(green) == [("Blue", 1), ("Green", 20)]
    assert green.seat.match.boards[0].code == green.wall.party.code == SECRET


def test_one_who_drops_out_can_come_back_to_their_board_and_holds_nobody_up(world):
    blue, green = world.players
    world.wait(10)
    world.unplug(green)
    world.wait(45)
    world.plug_in(green)
    assert green.seconds_left >= 50
    world.unplug(green)
    blue.guess(SECRET)
    world.wait(limits.DROPPED_SECONDS - 1)
    assert stage(world) is Stage.ROUND
    world.wait(2)
    world.red.place(OTHER)
    world.plug_in(green)
    green.guess(OTHER)
    blue.guess(OTHER)
    assert world.standings(green) == [("Blue", 2), ("Green", 21)]


def test_a_host_who_is_cut_off_ends_no_round(world):
    blue, green = world.players
    blue.guess(SECRET)
    for guest in (green, blue):
        world.unplug(guest)
    world.wait(300)
    world.plug_in(blue)
    world.wait(limits.SILENCE_SECONDS - 1)
    world.plug_in(green)
    assert green.turn.task is Task.GUESS


def test_a_latecomer_plays_from_the_next_round_and_after_the_last_may_only_watch(world):
    late = world.add(Guest, "blue")
    assert late.turn.task is Task.WAIT_FOR_CODE
    for player in world.players:
        player.guess(SECRET)
    world.red.place(OTHER)
    late.guess(OTHER)
    assert world.add(Guest, "Later").refused is Reason.FULL
    assert world.standings(world.add(Watcher, "Later"))[-1] == ("blue (2)", 20)


@pytest.mark.parametrize("how", ["kill", "quit"])
@pytest.mark.parametrize("maker", [Maker.ME, Maker.OPPONENT])
def test_a_party_survives_a_restart_of_its_host(how, maker):
    world = PartyWorld(maker=maker).open()
    if maker is Maker.ME:
        world.red.place()
    code = world.red.record.private.secrets[0].code
    blue, green = world.players
    blue.guess(code)
    green.guess(code[::-1])
    world.stop(world.red, how)
    world.start(world.red)
    for player in (green, world.red)[: 1 + (maker is not Maker.ME)]:
        player.guess(code)
    assert dict(world.standings(blue)) == {"Blue": 1, "Green": 2} | (
        {} if maker is Maker.ME else {"Red": 1}
    )


def test_a_guest_is_removed_from_the_lobby_or_from_a_round():
    world = PartyWorld(("Blue", "Green", "Amber", "Teal")).start()
    blue, green, amber, _ = world.players
    world.red.remove("Teal")
    world.red.do(world.red.party.start)
    world.red.place()
    world.unplug(amber)
    for guest in (green, amber):
        world.red.remove(guest.name)
    world.plug_in(amber)
    assert [each.refused for each in world.players] == [None, *[Reason.REMOVED] * 3]
    assert green.outcome.ending is amber.outcome.ending is Ending.REMOVED
    blue.guess(SECRET)
    assert world.standings() == [("Blue", 1)]


def test_one_who_resigns_or_cheats_is_out_and_the_others_play_on(world):
    blue, green = world.players
    green.send(ev.Marked(0, 0, 4, 0))
    blue.guess(SECRET)
    world.red.place(OTHER)
    blue.guess(OTHER)
    assert world.standings() == [("Blue", 2), ("Green", 40)]
    assert world.red.wall.members[1].progress is Progress.OUT


def test_the_host_can_end_the_party_early(world):
    world.blue.guess(SECRET)
    world.red.do(world.red.party.end)
    assert world.standings(world.blue) == [("Blue", 1), ("Green", 20)]
    assert {each.outcome.ending for each in world.programs} == {Ending.PARTY_OVER}


def test_a_party_takes_forty_guests_and_its_longest_wall_fits_the_lines():
    names = [f"{'😀' * 22}{number:02}" for number in range(PARTY_GUESTS[-1])]
    world = PartyWorld(names, turn_seconds=None).open()
    assert world.add(Guest, "One more").refused is Reason.FULL
    world.red.place()
    members = [
        type(each)(10**9, each.name, False, Progress.CRACKING, ((8, 8),) * 30, *[10**9] * 3)
        for each in world.blue.wall.members[: limits.MEMBERS_A_LINE]
    ]
    assert len(framing.encode(Members(tuple(members)))) <= limits.LINE_BYTES
    assert len(world.standings(world.blue)) == len(names)


def test_everybody_hears_a_player_and_the_players_hear_a_watcher_at_the_end():
    world = PartyWorld().open()
    watcher = world.add(Watcher, "Wanda")
    world.red.place()
    watcher.tell_table(Say("psst"))
    world.blue.tell_table(Say("hi"))
    assert [each.heard for each in world.programs[:3]] == [[("Blue", "hi")]] * 3
    world.red.do(world.red.party.end)
    assert world.blue.heard[-1] == watcher.heard[0] == ("Wanda", "psst")


def test_one_who_knows_the_code_is_read_only_after_the_round(world):
    blue, green = world.players
    blue.guess(SECRET)
    blue.tell_table(Say("it is 1234"))
    assert (blue.heard, green.heard, world.red.heard) == ([("Blue", "it is 1234")], [], [])
    green.give_up()
    assert blue.heard == green.heard == world.red.heard


def test_missing_a_round_wins_no_tie(world):
    late = world.add(Guest, "Late")
    for player in world.players:
        world.wait(10)
        player.guess(WRONG)
    world.red.do(world.red.party.end)
    assert world.standings(late) == [("Blue", 20), ("Green", 20), ("Late", 20)]
    assert [each.place for each in late.wall.standings] == [1, 2, 3]


def test_while_the_relay_is_down_a_round_waits_for_those_who_need_it():
    world = PartyWorld(rounds=2)
    blue, afar = world.players
    afar.route = Route.RELAY
    world.open().red.place()
    world.unplug(afar)
    blue.guess(SECRET)
    for is_down, seconds in ((True, 300), (False, limits.SILENCE_SECONDS - 1)):
        world.red.party.note_relay(is_down=is_down)
        world.wait(seconds)
    assert stage(world) is Stage.ROUND
    world.wait(2)
    assert stage(world) is Stage.BETWEEN
