"""Chat, live rows, watchers and other terms, at a host and at a server."""

from dataclasses import replace

import pytest

from mastermind_qt.game import events as ev
from mastermind_qt.game.reasons import Reason
from mastermind_qt.protocol import codec, limits
from mastermind_qt.protocol import messages as msg
from tests.engine.world import OTHER, SECRET, WRONG, Watcher, World


@pytest.fixture(params=["host", "server"])
def where(request):
    return request.param


@pytest.fixture
def world(where):
    world = World(where).start()
    world.red.place()
    return world


def finish(world):
    world.blue.guess(SECRET)
    world.blue.place(OTHER)
    world.red.guess(OTHER)


def test_a_line_is_cleaned_and_waits_for_a_player_who_is_away(world):
    world.unplug(world.blue)
    for text in ("\x1b[2J hi\u202e\nFinal score: 0", " \u200b", "x" * 201, "y" * 200):
        world.red.tell_table(msg.Say(text))
    world.plug_in(world.blue)
    assert world.blue.heard == [("Red", "[2J hi Final score: 0"), ("Red", "y" * 200)]
    lines = (*world.red.side_channel.numbered_lines, *world.blue.side_channel.numbered_lines)
    assert [said.own for _, said in lines] == [
        1,
        1,
        0,
        0,
    ]
    assert b"Final" not in b"".join(world.owner.disk.files.values())


def test_floods_are_dropped_at_the_table_and_cost_no_time(world):
    watcher = world.add(Watcher, "Wanda")
    for count in range(150):
        for message in (msg.Say("hi"), msg.Draft(0, (count % 8, None, None, None))):
            world.blue.seat.say(message)
        world.blue.seat.say(msg.Pause(count % 2 == 0))
    world.settle()
    sent = bytes(watcher.link.traffic)
    assert len(world.red.heard) == sent.count(b'"said"') == 2 * limits.LINE_BURST
    assert sent.count(b'"draft"') == 2 * limits.DRAFTS_A_SECOND
    assert sent.count(b'"pausing"') == 2 * limits.LINE_BURST
    world.wait(60)
    assert world.blue.rows == [None]


@pytest.mark.parametrize("draft", [(1, (0, 1, 2, 3)), (0, (0, 1)), (0, (9, 1, 2, 3))])
def test_only_a_possible_row_of_the_senders_own_board_is_passed_on(world, draft):
    watcher = world.add(Watcher, "Wanda")
    world.blue.tell_table(msg.Draft(*draft))
    world.red.tell_table(msg.Draft(0, SECRET))
    assert b'"draft"' not in watcher.link.traffic
    world.blue.tell_table(msg.Draft(0, (4, None, 5, None)))
    assert world.red.side_channel.drafts == watcher.side_channel.drafts == {0: (4, None, 5, None)}


def test_a_watcher_gets_the_log_and_the_clock_and_is_heard_only_at_the_end(world):
    world.blue.guess(WRONG)
    world.wait(10)
    first, second = world.add(Watcher, "Wanda"), world.add(Watcher, "wanda")
    assert world.blue.side_channel.audience.watchers == ("Wanda", "wanda (2)")
    assert (first.record.events, first.seconds_left) == (world.log, 50)
    first.tell_table(msg.Say("it is 1234"))
    world.stop(first)
    assert (second.heard, world.blue.heard) == ([("Wanda", "it is 1234")], [])
    assert world.red.side_channel.audience.watchers == ("wanda (2)",)
    finish(world)
    assert world.red.heard == world.blue.heard == second.heard
    assert second.outcome == world.red.outcome


@pytest.mark.parametrize(
    "message",
    [
        msg.Act(codec.event_to_json(ev.Resigned(0))),
        msg.Act(codec.event_to_json(ev.Guessed(0, 0, SECRET))),
        *(msg.Claim(), msg.Done(), msg.Pause(True), msg.TimeUp(0, 0), msg.Rematch("a" * 32)),
        *(msg.Draft(0, SECRET), msg.Hello(msg.GAME, msg.VERSION, "Wanda", "a" * 32)),
    ],
    ids=lambda message: type(message).__name__,
)
def test_a_watcher_who_acts_is_sent_away_and_changes_nothing(world, message):
    before, watcher = world.log, world.add(Watcher, "Wanda")
    watcher.tell_table(message)
    assert (watcher.refused, world.log) == (Reason.NONSENSE, before)
    assert (world.red.side_channel.audience.watchers, world.red.side_channel.drafts) == ((), {})


def test_watchers_are_limited_in_number_and_in_rate(world):
    watchers = [world.add(Watcher, f"W{n}") for n in range(limits.WATCHERS + 1)]
    assert [each.refused for each in watchers] == [None] * limits.WATCHERS + [
        Reason.TOO_MANY_WATCHERS
    ]
    world.stop(watchers[0])
    assert world.add(Watcher, "Early").refused is Reason.BUSY
    world.wait(1)
    assert (world.add(Watcher, "Later").refused, world.blue.seconds_left) == (None, 59)


@pytest.mark.parametrize("refuser", ["red", "blue"])
@pytest.mark.parametrize("early", [False, True])
def test_the_host_decides_and_at_a_server_both_must_allow_it(where, refuser, early):
    world = World(where)
    getattr(world, refuser).allows_watchers = False
    world.start(*world.programs[:-1])
    watcher = early and world.add(Watcher, "Wanda")
    world.start(world.blue)
    watcher = watcher or world.add(Watcher, "Wanda")
    allowed = (where, refuser) == ("host", "blue")
    assert watcher.refused is (None if allowed else Reason.NO_WATCHERS)
    assert (watcher.seat.match is not None) == allowed


def test_a_rematch_on_other_terms_needs_the_same_from_both_and_keeps_its_watchers(world):
    watcher = world.add(Watcher, "Wanda")
    finish(world)
    longer, quicker = replace(world.terms, rounds=5), replace(world.terms, turn_seconds=9)
    world.red.ask_rematch(longer, settle=False)
    world.blue.ask_rematch(quicker)
    assert world.red.outcome
    assert world.red.proposed == world.blue.proposed
    standing = world.red.proposed
    (world.red, world.blue)[1 - standing.seat].ask_rematch(standing.terms)
    for each in (world.red, world.blue, watcher):
        assert (each.outcome, each.seat.match.setup.terms) == (None, standing.terms)
        assert each.side_channel.audience.watchers == ("Wanda",)
