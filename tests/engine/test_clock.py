"""The turn clock, on both sides of each boundary."""

import weakref

import pytest

from mastermind_qt.engine.clock import Alarm, Clock
from mastermind_qt.engine.turn import Task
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


def test_a_turn_at_the_table_lasts_exactly_a_minute():
    world, host = host_cracks()
    world.wait(59.999)
    assert host.rows == []
    world.wait(0.001)
    assert (host.rows, host.seconds_left) == ([None], 60)


@pytest.mark.parametrize("where", ["host", "server"])
@pytest.mark.parametrize(("seconds", "rows"), [(60.999, [WRONG]), (61, [None, WRONG])])
def test_a_remote_guess_has_a_second_of_grace(where, seconds, rows):
    world, blue = blue_cracks(where)
    world.wait(seconds)
    blue.guess(WRONG)
    assert blue.rows == rows
    assert blue.turn.board.rows[0].ms == 60_000


def test_each_guess_has_a_minute_of_its_own_and_both_players_see_it():
    world, blue = blue_cracks()
    world.wait(50)
    blue.guess(WRONG)
    world.wait(20)
    assert (blue.rows, blue.seconds_left, world.red.seconds_left) == ([WRONG], 40, 40)


@pytest.mark.parametrize("cracks", [blue_cracks, host_cracks])
def test_a_late_guess_is_not_played_though_the_alarm_is_later_still(cracks):
    world, player = cracks()
    world.ms += 61_000
    player.guess(SECRET)
    assert (player.rows, player.turn.task, player.outcome) == ([None], Task.GUESS, None)


def test_the_table_checks_the_deadline_when_a_guess_arrives():
    world, blue = blue_cracks()
    blue.seat.guess(blue.turn.board, SECRET)
    world.ms += 61_000
    assert blue.link.deliver()
    assert world.log[-1] == ev.TimedOut(0, 0, 60_000)


def test_a_guess_that_lost_the_race_can_be_played_in_the_next_row():
    world, blue = blue_cracks()
    world.ms += 61_000
    blue.guess(SECRET)
    blue.guess(SECRET)
    assert blue.seat.match.score(1) == 2


def test_giving_up_counts_even_if_it_loses_the_race():
    world, blue = blue_cracks()
    world.ms += 61_000
    blue.give_up()
    assert blue.seat.match.score(1) == 20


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
    world.wait(86_400)
    assert blue.seconds_left is None
    blue.guess(WRONG)
    assert (blue.rows, blue.seat.match.thinking_ms(1)) == ([WRONG], 86_400_000)


def test_the_clock_waits_behind_a_summary():
    world = World("host").start()
    world.blue.reads_summary = True
    world.red.place()
    world.wait(100)
    world.blue.reads_summary = False
    world.blue.do(world.blue.seat.proceed)
    assert (world.blue.rows, world.blue.seconds_left) == ([], 60)


def test_a_pause_stops_the_turn_and_its_thinking_time():
    world, host = host_cracks()
    world.wait(20)
    host.clock.pause()
    world.wait(3600)
    host.clock.unpause()
    world.wait(39.999)
    host.guess(WRONG)
    assert (host.rows, host.turn.board.thinking_ms) == ([WRONG], 59_999)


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
    assert (world.red.rows, world.red.seconds_left) == ([None], 60)
    assert blue.seat.match == world.red.seat.match


def test_alarms_ring_once_in_order_where_they_were_last_set():
    now, rung = [0], []
    clock = Clock(lambda: now[0])
    alarms = {name: Alarm(clock, lambda name=name: rung.append(name)) for name in "abc"}
    for name, due in [("a", 1), ("b", 2), ("c", 2), ("a", 3), ("c", None), ("b", None), ("b", 2)]:
        alarms[name].set(due)
    assert clock.seconds_to_wait() == 2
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
