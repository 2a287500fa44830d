"""Dropped connections, restarts, and claiming the win."""

import pytest

from mastermind_qt.engine.player.turn import Task
from mastermind_qt.game import events as ev
from mastermind_qt.game.events import Ending
from mastermind_qt.game.match import Outcome
from mastermind_qt.game.reasons import Reason
from mastermind_qt.protocol import limits
from tests.engine.world import OTHER, SECRET, WRONG, Guest, World


@pytest.fixture(params=["host", "server"])
def world(request):
    """Blue, a guest, is cracking Red's code."""
    world = World(request.param).start()
    world.red.place()
    return world


def swap_roles(world):
    world.blue.guess(SECRET)
    world.blue.place(OTHER)


def check_claim_opens_in(world, seconds):
    """Red's claim fails a millisecond early and succeeds on time."""
    assert world.red.seconds_to_claim == seconds
    world.wait(seconds - 0.001)
    world.red.claim()
    assert world.red.outcome is None
    world.wait(0.001)
    world.red.claim()
    assert world.red.outcome == Outcome(Ending.ABSENT, 0)


def test_a_guest_returns_by_token_to_the_same_turn(world):
    world.blue.guess(WRONG)
    world.stop(world.blue)
    assert not world.red.seat.other_present
    world.wait(25)
    world.start(world.blue)
    assert (world.blue.rows, world.blue.seconds_left) == ([WRONG], 60)
    assert (world.red.seat.other_present, world.red.seconds_to_claim) == (True, None)


def test_a_new_connection_replaces_one_that_the_table_thinks_alive(world):
    old, world.blue.link = world.blue.link, None
    world.settle()
    assert old.traffic.endswith(b'"replaced","values":{}}\n')
    world.owner.lobby.leave(old)
    world.blue.guess(WRONG)
    assert (world.blue.rows, world.red.seat.other_present) == ([WRONG], True)


def test_a_dropped_connection_costs_no_try(world):
    world.unplug(world.blue)
    world.wait(3600)
    world.plug_in(world.blue)
    assert (world.blue.rows, world.blue.seconds_left) == ([], 60)


@pytest.mark.parametrize("away", [10, 100])
def test_a_guess_made_while_away_is_kept_even_over_a_kill(world, away):
    world.unplug(world.blue)
    world.blue.guess(WRONG)
    world.stop(world.blue)
    world.wait(away)
    world.start(world.blue)
    world.plug_in(world.blue)
    assert world.blue.rows == [WRONG]


def test_marking_waits_for_the_codemaker_with_no_clock_running(world):
    swap_roles(world)
    world.stop(world.blue)
    world.red.guess(OTHER)
    world.wait(3600)
    assert (world.red.turn.task, world.red.rows) == (Task.WAIT_FOR_MARKS, [OTHER])
    world.start(world.blue)
    assert world.red.outcome == Outcome(Ending.DRAW, None)


@pytest.mark.parametrize(("how", "left"), [("quit", 15), ("kill", 60)])
def test_a_restarted_table_goes_on_with_the_time_left_and_afresh_only_after_a_crash(
    world, how, left
):
    world.wait(45)
    world.stop(world.owner, how)
    world.wait(3600)
    world.start(world.owner)
    assert world.blue.seconds_left == left
    world.wait(left - 0.001)
    world.blue.guess(WRONG)
    assert (world.blue.rows, world.blue.seconds_left) == ([WRONG], 60)
    assert world.blue.turn.board.thinking_ms == 59_999


def test_a_restarted_table_keeps_the_time_left_until_its_codebreaker_is_back(world):
    world.wait(45)
    world.stop(world.owner, "quit")
    world.blue.offline = True
    for _ in range(2):
        world.start(world.owner)
        world.wait(3600)
        world.stop(world.owner, "quit")
    world.start(world.owner)
    world.plug_in(world.blue)
    assert (world.blue.rows, world.blue.seconds_left) == ([], 15)


def test_the_codemaker_sees_the_clock_go_on_after_a_restart(world):
    world.wait(45)
    world.stop(world.owner, "quit")
    world.start(world.owner)
    assert world.red.seconds_left == 15


def test_quitting_suspends_the_match_and_only_resigning_concedes(world):
    for player in (world.blue, world.red):
        world.stop(player, "quit")
    world.wait(3600)
    world.start(world.red, world.blue)
    assert world.blue.outcome is None
    world.blue.do(world.blue.seat.resign)
    assert world.red.outcome == world.blue.outcome == Outcome(Ending.RESIGNED, 0)


def test_the_win_can_be_claimed_after_120_seconds_away(world):
    world.stop(world.blue)
    check_claim_opens_in(world, 120)
    world.start(world.blue)
    assert world.blue.record.events == world.red.record.events


def test_the_other_player_may_keep_waiting_and_a_return_ends_the_claim(world):
    world.unplug(world.blue)
    world.wait(170)
    world.plug_in(world.blue)
    world.red.claim()
    assert (world.red.outcome, world.red.seconds_to_claim) == (None, None)
    world.unplug(world.blue)
    check_claim_opens_in(world, 120)


@pytest.mark.parametrize("owed", ["marks", "reveal"])
def test_a_codemaker_who_owes_an_answer_for_120_seconds_can_be_forfeited(world, owed):
    swap_roles(world)
    world.blue.stalled = True
    world.red.guess(WRONG) if owed == "marks" else world.red.give_up()
    assert world.red.seconds_to_claim is None
    world.wait(10)
    check_claim_opens_in(world, 110)


def test_a_codebreaker_who_never_gets_ready_again_can_be_forfeited(world):
    world.blue.stalled = True
    world.wait(60 + 10)
    check_claim_opens_in(world, 110)


def test_a_codebreaker_who_never_starts_the_first_board_can_be_forfeited():
    world = World("server").start()
    world.blue.stalled = True
    world.red.place()
    world.wait(10)
    check_claim_opens_in(world, 110)


def test_that_owed_move_stays_when_the_other_of_two_first_boards_ends():
    world = World("server", both_at_once=True).start()
    world.blue.reads_summary = True
    world.red.place()
    world.blue.place(OTHER)
    world.red.guess(OTHER)
    world.wait(10)
    check_claim_opens_in(world, 110)


def test_reconnecting_does_not_wipe_an_owed_move(world):
    swap_roles(world)
    world.blue.stalled = True
    world.red.guess(WRONG)
    world.wait(100)
    world.unplug(world.blue)
    world.plug_in(world.blue)
    check_claim_opens_in(world, 20)


@pytest.mark.parametrize("where", ["host", "server"])
def test_with_no_clock_a_connected_player_who_is_thinking_is_never_forfeited(where):
    world = World(where, turn_seconds=None, rounds=2).start()
    red, blue = world.red, world.blue

    def dawdle():
        world.wait(3600)
        red.claim()
        assert (red.outcome, red.seconds_to_claim) == (None, None)

    red.place()
    dawdle()  # Over a guess
    blue.guess(SECRET)
    dawdle()  # Over a code
    blue.place()
    blue.reads_summary = True
    red.guess(SECRET)
    red.place()
    dawdle()  # Over the last board


def test_after_a_table_restarts_nobody_can_claim_until_both_have_been_back(world):
    swap_roles(world)
    world.unplug(world.blue)
    world.red.guess(WRONG)
    world.wait(100)
    world.stop(world.owner)
    world.start(world.owner)
    world.wait(3600)
    world.red.claim()
    assert (world.red.outcome, world.red.seconds_to_claim) == (None, None)
    world.plug_in(world.blue)
    world.unplug(world.blue)
    check_claim_opens_in(world, 120)


def test_a_guest_whose_table_never_returns_has_an_unfinished_match_and_no_countdown(world):
    world.stop(world.owner)
    world.wait(3600)
    world.blue.claim()
    assert (world.blue.seconds_left, world.blue.seconds_to_claim) == (None, None)
    assert world.blue.disk.latest().unfinished


@pytest.mark.parametrize("loser", ["red", "blue"])
def test_a_lost_secret_abandons_the_match_with_no_winner(world, loser):
    if loser == "blue":
        swap_roles(world)
    player = getattr(world, loser)
    player.record.private.secrets.clear()
    player.record.save()
    world.stop(player)
    world.start(player)
    assert world.red.outcome == world.blue.outcome == Outcome(Ending.LOST_SECRET, None)


@pytest.mark.parametrize("rewritten", [False, True])
def test_a_rewound_log_is_never_played_on(world, rewritten):
    backup = dict(world.owner.disk.files)
    world.blue.guess(WRONG)
    seen = world.log
    world.stop(world.owner)
    world.owner.disk.files = backup
    if rewritten:
        other_past = ev.TimedOut(0, 0), ev.Ready(0, 1), ev.TimedOut(0, 1)
        world.owner.alive = True
        world.owner.disk.latest().append(*other_past)
    world.start(world.owner)
    assert world.red.outcome == world.blue.outcome == Outcome(Ending.REWOUND_LOG, None)
    assert world.blue.record.events == [*seen, ev.Abandoned(0, Ending.REWOUND_LOG)]


def test_a_guest_whose_journal_has_gone_back_in_time_abandons_and_is_not_forfeited(world):
    swap_roles(world)
    backup = dict(world.blue.disk.files)
    world.red.guess(WRONG)
    world.stop(world.blue)
    world.blue.disk.files = backup
    world.start(world.blue)
    assert world.red.outcome == world.blue.outcome == Outcome(Ending.BAD_TABLE, None)


def test_nobody_else_can_take_an_empty_seat(world):
    world.stop(world.blue)
    stranger = Guest(world, "Blue")
    world.programs.append(stranger)
    world.start(stranger)
    assert stranger.seat.match is None
    assert stranger.refused is (Reason.FULL if world.owner is world.red else None)
    assert not world.red.seat.other_present
    world.start(world.blue)
    world.blue.guess(SECRET)
    assert world.red.seat.match.score(1) == 1


def test_a_token_is_never_sent_to_the_other_player(world):
    assert world.red.record.private.token.encode() not in world.blue.link.traffic


def test_a_server_that_has_put_an_empty_table_away_brings_it_back():
    world = World("server").start()
    world.red.place()
    world.blue.guess(WRONG)
    for guest in world.guests:
        world.unplug(guest)
    world.wait(limits.EMPTY_TABLE_SECONDS + 1)
    for guest in world.guests:
        world.plug_in(guest)
    world.blue.guess(SECRET)
    assert world.red.seat.match.score(1) == 2


@pytest.mark.parametrize(("found_out_after", "away"), [(3, [43, 0]), (30, [30, 40])])
def test_a_host_who_soon_finds_itself_cut_off_is_charged_for_all_of_it(found_out_after, away):
    world = World("host").start()
    world.red.place()
    world.hold(world.blue, limits.SILENCE_SECONDS + found_out_after)
    world.wait(limits.SILENCE_SECONDS + found_out_after - 0.001)
    for world.red.offline, seconds in ((True, 30), (False, 0.001)):
        world.red.do(world.red.lobby.refresh)
        world.wait(seconds)
    assert world.red.seconds_away == pytest.approx(away, abs=0.1)
