"""The turn clock, on both sides of each boundary."""

import weakref

import pytest

from mastermind_qt.engine.clock import Alarm, Clock
from mastermind_qt.engine.player.turn import Task
from mastermind_qt.game import events as ev
from mastermind_qt.game.events import Ending
from mastermind_qt.game.match import Outcome
from mastermind_qt.game.setup import TieBreak
from tests.engine.world import OTHER, SECRET, WRONG, World


def blue_cracks(where="host", **terms):
    world = World(where, **terms).start()
    world.red.place()
    return world, world.blue


def host_cracks(**terms):
    world, blue = blue_cracks(**terms)
    blue.guess(SECRET)
    blue.place()
    return world, world.red


def test_placing_a_code_is_not_timed():
    world = World("host").start()
    world.wait(3600)
    world.red.place()
    assert (world.blue.rows, world.blue.seconds_left) == ([], 60)


@pytest.mark.parametrize("cracks", [blue_cracks, host_cracks])
def test_a_turn_lasts_exactly_a_minute(cracks):
    world, player = cracks()
    world.wait(59.999)
    assert player.rows == []
    world.wait(0.001)
    assert (player.rows, player.seconds_left) == ([None], 60)


def test_each_guess_has_a_minute_of_its_own_and_both_players_see_it():
    world, blue = blue_cracks()
    world.wait(50)
    blue.guess(WRONG)
    world.wait(20)
    assert (blue.rows, blue.seconds_left, world.red.seconds_left) == ([WRONG], 40, 40)


def lose_the_race(world, blue, move, *arguments):
    """The move is made when the table has ended the turn, and before that is heard."""
    world.wait(59.9)
    world.hold(blue, 0.3, ["down"])
    world.wait(0.2)
    move(*arguments)
    world.wait(0.1)


def test_a_guess_that_lost_the_race_spends_no_second_row_and_can_be_played_again():
    world, blue = blue_cracks()
    lose_the_race(world, blue, blue.guess, SECRET)
    assert (blue.rows, blue.turn.task) == ([None], Task.GUESS)
    blue.guess(SECRET)
    assert blue.seat.match.score(1) == 2


def test_giving_up_counts_even_if_it_loses_the_race():
    world, blue = blue_cracks()
    lose_the_race(world, blue, blue.give_up)
    assert blue.seat.match.score(1) == 20


@pytest.mark.parametrize("cracks", [blue_cracks, host_cracks])
@pytest.mark.parametrize(
    ("draft", "played"),
    [((7, 2, 4, 5), (7, 2, 4, 5)), ((7, 2, None, 5), None), ((7, 7, 4, 5), None), (WRONG, None)],
    ids=["complete", "unfinished", "illegal", "played-before"],
)
def test_a_complete_row_is_played_when_the_time_runs_out(cracks, draft, played):
    world, player = cracks()
    player.guess(WRONG)
    number = player.turn.board.number
    player.record.private.drafts[number] = draft
    world.wait(60)
    assert player.rows == [WRONG, played]
    assert player.played_for_me == ([played] if played else [])
    assert player.record.private.drafts == ({} if played else {number: draft})


def test_a_program_that_never_says_that_its_time_is_up_gains_only_what_is_shown_as_time_away():
    world, blue = blue_cracks()
    blue.seat.countdown._on_zero = lambda _board: None
    world.wait(69)
    blue.guess(WRONG)
    assert (blue.rows, world.red.seconds_away) == ([WRONG], [0, 9])
    world.wait(74)
    assert blue.rows == [WRONG, None]


@pytest.mark.parametrize("late", [20, 100])
@pytest.mark.parametrize("row", [0, 1])
def test_a_late_ready_buys_no_thinking_time(row, late):
    world = World("server").start()
    blue = world.blue
    blue.stalled = row == 0
    world.red.place()
    blue.stalled = True
    world.wait(60 * row + late)
    blue.send(ev.Ready(0, row))
    if late < 60:
        assert world.red.seconds_left == 60 - late
    blue.send(ev.Guessed(0, row, WRONG))
    counted = ev.Guessed(0, row, WRONG, 1000 * late) if late < 60 else ev.TimedOut(0, row, 60_000)
    assert counted in world.log
    assert len(world.red.turn.board.rows) == row + 1


def test_a_repeated_action_spends_no_row_and_is_not_punished():
    world, blue = blue_cracks()
    blue.guess(WRONG)
    log = world.log
    for stale in (ev.Guessed(0, 0, WRONG), ev.Ready(0, 0), ev.GaveUp(0, 0)):
        blue.send(stale)
    assert world.log == log


def test_the_same_guess_twice_is_played_twice():
    _, blue = blue_cracks()
    blue.guess(WRONG)
    blue.guess(WRONG)
    assert blue.rows == [WRONG, WRONG]


def test_twelve_turns_that_run_out_end_the_board():
    world, blue = blue_cracks()
    world.wait(12 * 61)
    assert (blue.seat.match.score(0), blue.seat.match.score(1)) == (-5, 20)
    assert blue.turn.task is Task.CHOOSE


def test_with_the_clock_off_a_turn_never_ends_and_is_still_timed():
    world, blue = blue_cracks(turn_seconds=None)
    world.wait(3600)
    assert blue.seconds_left is None
    blue.guess(WRONG)
    assert (blue.rows, blue.seat.match.thinking_ms(1)) == ([WRONG], 3_600_000)


def test_the_clock_waits_behind_a_summary():
    world, blue = blue_cracks()
    world.red.reads_summary = True
    blue.guess(SECRET)
    blue.place()
    world.wait(100)
    world.red.reads_summary = False
    world.red.do(world.red.seat.proceed)
    assert (world.red.rows, world.red.seconds_left) == ([], 60)


def test_a_paused_clock_stands_still_and_rings_nothing():
    now, rung = [0], []
    clock = Clock(lambda: now[0])
    Alarm(clock, lambda: rung.append(clock.now())).set(60)
    now[0] = 20
    clock.pause()
    now[0] = 3620
    clock.run_due()
    assert (clock.now(), clock.seconds_to_wait(), rung) == (20, None, [])
    clock.unpause()
    now[0] = 3620.5
    assert clock.now() == 20.5


@pytest.mark.parametrize(("woken_at", "reads"), [(1.4, 1.4), (1.6, 0), (9000, 0)])
def test_a_clock_that_is_woken_much_too_late_leaves_out_the_time_that_it_slept(woken_at, reads):
    now = [0]
    clock = Clock(lambda: now[0])
    Alarm(clock, lambda: None).set(60)
    assert clock.seconds_to_wait() == 1
    now[0] = woken_at
    assert clock.now() == reads


def test_the_table_stamps_the_time_whatever_the_player_says():
    world, blue = blue_cracks()
    world.wait(7.25)
    blue.send(ev.Guessed(0, 0, WRONG, ms=1))
    assert world.log[2] == ev.Guessed(0, 0, WRONG, 7250)


def test_a_tie_is_broken_by_the_tables_time():
    world, blue = blue_cracks("server", tie_break=TieBreak.TIME)
    world.wait(5.001)
    blue.guess(SECRET)
    world.wait(500)
    blue.place()
    world.wait(5)
    world.red.guess(SECRET)
    assert blue.outcome == world.red.outcome == Outcome(Ending.TIME, 0)


def test_when_both_crack_at_once_each_has_their_own_clock():
    world, blue = blue_cracks("server", both_at_once=True)
    world.wait(100)
    blue.place(OTHER)
    world.wait(30)
    blue.guess(WRONG)
    world.wait(31)
    assert (blue.rows, blue.seconds_left) == ([WRONG], 29)
    assert (world.red.rows, world.red.seconds_left) == ([None], 59)
    assert blue.seat.match == world.red.seat.match


def test_alarms_ring_once_in_order_where_they_were_last_set():
    now, rung = [0], []
    clock = Clock(lambda: now[0])
    alarms = {name: Alarm(clock, lambda name=name: rung.append(name)) for name in "abc"}
    for name, due in [("a", 1), ("b", 2), ("c", 2), ("a", 3), ("c", None), ("b", None), ("b", 2)]:
        alarms[name].set(due)
    now[0] = 1.5
    assert clock.seconds_to_wait() == 0.5
    now[0] = 2.25
    clock.run_due()
    assert (rung, clock.seconds_to_wait()) == (["b"], 0.75)
    now[0] = 3
    clock.run_due()
    assert (rung, clock.seconds_to_wait()) == (["b", "a"], None)


def test_a_cancelled_alarm_is_not_kept_alive_until_its_old_time():
    clock = Clock(lambda: 0)
    Alarm(clock, lambda: None).set(1)
    alarm = Alarm(clock, lambda: None)
    for due in (600, 300, None):
        alarm.set(due)
    freed = weakref.ref(alarm)
    del alarm
    assert freed() is None
