"""The rules of a match, one by one."""

from dataclasses import replace

import pytest

from mastermind_qt import PRESETS, Rules
from mastermind_qt.engine.opening import draw_setup
from mastermind_qt.game import events as ev
from mastermind_qt.game.commitment import Secret, commit
from mastermind_qt.game.events import Ending
from mastermind_qt.game.match import Outcome, Phase, Row
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Illegal
from mastermind_qt.game.setup import Maker, Terms, TieBreak, Way
from tests.game.matches import BLUE, MATCH_ID, RED, SALT, SECRET, WRONG, Game

BULLS = PRESETS["bulls-and-cows"]


def refusal(game, event):
    with pytest.raises(Illegal) as refused:
        game.play(event)
    return refused.value.reason


@pytest.mark.parametrize("way", Way)
@pytest.mark.parametrize("preset", PRESETS)
def test_every_preset_works_in_every_way_of_playing(preset, way):
    game = Game(way, PRESETS[preset])
    game.secret = secret = tuple(range(PRESETS[preset].holes))
    for _ in range(game.match.setup.board_count):
        if way is Way.THINK:
            game.guess(secret)
        else:
            game.place(secret).guess(secret).reveal()
    played_out = Ending.PARTY_OVER if way is Way.PARTY else Ending.DRAW
    assert game.match.outcome.ending is (played_out if way.is_match else Ending.SOLVED)


@pytest.mark.parametrize("way", [Way.CRACK, Way.THINK])
def test_cracking_or_thinking_of_a_code_is_one_board_with_no_clock_and_no_points(way):
    game = Game(way, rounds=3)
    if way is Way.CRACK:
        game.place()
    assert refusal(game, ev.TimedOut(0, 0)) is Reason.OUT_OF_TURN
    game.miss(2).guess(SECRET)
    if way is Way.CRACK:
        game.reveal()
    assert (game.match.outcome.ending, game.score) == (Ending.SOLVED, (0, 0))


def test_bulls_and_cows_alone_has_no_try_limit():
    assert Game(Way.CRACK, BULLS).solve_in(40).match.outcome == Outcome(Ending.SOLVED, RED)


def test_giving_up_a_board_shows_the_code():
    game = Game(Way.CRACK).place().give_up()
    assert (game.board.code, game.match.outcome.ending) == (SECRET, Ending.UNSOLVED)


@pytest.mark.parametrize(
    ("maker", "seats"), [(Maker.ME, {0}), (Maker.OPPONENT, {1}), (Maker.RANDOM, {0, 1})]
)
def test_who_makes_the_first_code_is_agreed_or_drawn(maker, seats):
    drawn = (draw_setup(Way.NETWORK, Terms(maker=maker), ("Red", "Blue")) for _ in range(64))
    assert {setup.first_maker for setup in drawn} == seats


def test_placing_a_code_is_not_timed():
    assert refusal(Game(), ev.TimedOut(0, 0)) is Reason.OUT_OF_TURN


def test_a_solved_board_adds_its_tries_to_the_codebreakers_score():
    assert Game().solve_in(4).score == (0, 4)


def test_solved_on_try_12_scores_12():
    assert Game().solve_in(12).score == (0, 12)


def test_an_unsolved_board_is_20_in_all_and_takes_5_from_the_codemaker():
    game = Game().place().miss(12)
    assert refusal(game, ev.Guessed(0, 12, SECRET)) is Reason.TOO_LATE
    assert game.reveal().score == (-5, 20)


def test_a_board_given_up_scores_as_unsolved():
    assert Game().place().miss(3).give_up().score == (-5, 20)


@pytest.mark.parametrize(("tries", "points"), [(1, 9), (10, 18), (30, 38)])
def test_with_another_try_limit_the_20_is_the_limit_plus_8(tries, points):
    assert Game(rules=Rules(tries=tries)).place().miss(tries).reveal().score == (-5, points)


def test_a_match_whose_rules_have_no_try_limit_uses_12():
    assert Game(rules=BULLS).place().miss(12).reveal().score == (-5, 20)


def test_a_board_scores_nothing_until_it_is_audited():
    assert Game().place().guess(SECRET).score == (0, 0)


def test_the_roles_swap_and_all_agreed_rounds_are_played():
    game = Game(rounds=3)
    for _ in range(3):
        assert game.match.outcome is None
        game.solve_in(1).place().give_up()
    assert [(game.match.setup.round_of(b.number), b.maker) for b in game.match.boards] == [
        (number, maker) for number in range(3) for maker in (RED, BLUE)
    ]
    assert game.score == (60, -12)


def test_fewest_points_wins():
    assert Game().solve_in(5).solve_in(4).match.outcome == Outcome(Ending.POINTS, RED)
    assert Game().solve_in(4).solve_in(5).match.outcome == Outcome(Ending.POINTS, BLUE)


def test_equal_points_is_a_draw():
    assert Game().solve_in(4, ms=1).solve_in(4, ms=2).match.outcome == Outcome(Ending.DRAW, None)


def test_when_ties_are_broken_by_time_less_thinking_wins():
    def outcome(blue_ms, red_ms, red_tries=4):
        game = Game(tie_break=TieBreak.TIME)
        return game.solve_in(4, blue_ms).solve_in(red_tries, red_ms).match.outcome

    assert outcome(1000, 1001) == Outcome(Ending.TIME, BLUE)
    assert outcome(1000, 1000) == Outcome(Ending.DRAW, None)
    assert outcome(1, 9000, red_tries=3) == Outcome(Ending.POINTS, RED)


def test_only_two_people_can_break_a_tie_by_time():
    with pytest.raises(Illegal, match="only two people"):
        Game(Way.COMPUTER, tie_break=TieBreak.TIME)


def test_thinking_time_is_always_recorded():
    game = Game().place().guess(WRONG, ms=1500)
    game.play(ev.TimedOut(0, 1, 60_000), ev.Ready(0, 2)).give_up(ms=20)
    assert (game.match.thinking_ms(RED), game.match.thinking_ms(BLUE)) == (0, 61_520)


def test_a_guess_may_not_repeat_a_symbol_when_the_secret_may_not_and_costs_no_try():
    game = Game(rules=BULLS).place()
    with pytest.raises(Illegal, match="3 is there twice"):
        game.guess((3, 1, 3, 2))
    assert game.guess(SECRET).reveal().score == (0, 1)


def test_a_forbidden_leading_0_is_refused_in_guesses_too():
    game = Game(rules=replace(BULLS, leading_zero=False)).place((1, 0, 2, 3))
    assert refusal(game, ev.Guessed(0, 0, SECRET)) is Reason.LEADING_ZERO


def test_when_the_minute_runs_out_the_try_is_spent_as_an_empty_row():
    game = Game().place().play(ev.TimedOut(0, 0, 60_000))
    assert (game.board.rows, game.board.phase) == ((Row(None, None, 60_000),), Phase.WAITING)
    assert game.play(ev.Ready(0, 1)).guess(SECRET).reveal().score == (0, 2)


def test_running_out_of_time_on_the_last_try_ends_the_board():
    assert Game().place().miss(11).play(ev.TimedOut(0, 11)).reveal().score == (-5, 20)


def test_with_the_clock_off_no_turn_runs_out():
    assert refusal(Game(turn_seconds=None).place(), ev.TimedOut(0, 0)) is Reason.OUT_OF_TURN


def test_the_same_guess_twice_is_legal():
    assert Game().place().guess(WRONG).guess(WRONG).board.history == [(WRONG, (1, 1))] * 2


def test_a_late_or_repeated_action_cannot_spend_the_next_row():
    game = Game().place().guess(WRONG)
    for stale in (ev.Guessed(0, 0, WRONG), ev.TimedOut(0, 0), ev.GaveUp(0, 0), ev.Ready(0, 0)):
        assert refusal(game, stale) is Reason.TOO_LATE
    assert refusal(game, ev.Guessed(0, 2, WRONG)) is Reason.OUT_OF_TURN


def test_resigning_loses_the_match_whatever_the_score():
    game = Game().place().give_up().play(ev.Resigned(RED))
    assert (game.score, game.match.outcome) == ((-5, 20), Outcome(Ending.RESIGNED, BLUE))
    assert refusal(game, ev.Resigned(BLUE)) is Reason.TOO_LATE


def test_leaving_costs_nothing_only_before_the_first_code():
    leaves = ev.Abandoned(BLUE, Ending.LEFT)
    assert Game().play(leaves).match.outcome == Outcome(Ending.LEFT, None)
    assert refusal(Game().place(), leaves) is Reason.TOO_LATE


def test_when_both_crack_at_once_both_codes_come_first():
    game = Game(both_at_once=True)
    first, second = game.match.open_boards
    assert refusal(game.play(game.commitment(first)), ev.Ready(0, 0)) is Reason.OUT_OF_TURN
    game.play(game.commitment(second), ev.Ready(1, 0), ev.Ready(0, 0))
    assert game.guess(SECRET).reveal().give_up().score == (20, -4)


def test_only_a_network_match_is_played_both_at_once():
    with pytest.raises(Illegal, match="only a network match"):
        Game(Way.SAME_SCREEN, both_at_once=True)


# Commitments and the audit


def test_the_commitment_is_the_same_for_ever():
    assert commit(MATCH_ID, 2, 1, Secret(SECRET, SALT)) == (
        "7a88c41b67cad8cc369c38133dba4ed3c785c1f5ca32113aed2081c8cbc84fb9"
    )


def test_a_secret_is_in_no_printed_form():
    assert repr(Secret(SECRET, SALT)) == "Secret()"


@pytest.mark.parametrize(
    ("code", "salt"), [((3, 2, 1, 0), SALT), (SECRET, "0" * 64), (SECRET, ""), ((), SALT)]
)
def test_revealing_another_code_loses_the_match(code, salt):
    game = Game().place().play(ev.GaveUp(0, 0), ev.Revealed(0, code, salt))
    assert (game.match.outcome, game.score) == (Outcome(Ending.OTHER_CODE, BLUE), (0, 0))


def test_a_commitment_copied_from_another_board_cannot_be_opened():
    game = Game(both_at_once=True)
    copied = game.commitment(game.board)
    game.play(copied, replace(copied, board=1), ev.Ready(1, 0), ev.GaveUp(1, 0))
    assert game.play(ev.Revealed(1, SECRET, SALT)).match.outcome == Outcome(Ending.OTHER_CODE, RED)


def test_hiding_an_illegal_code_loses_the_match():
    assert Game().place((1, 1, 2, 3)).give_up().match.outcome == Outcome(Ending.ILLEGAL_CODE, BLUE)


@pytest.mark.parametrize("guess", [WRONG, SECRET])
def test_one_wrong_mark_loses_the_match(guess):
    game = Game().place().guess(guess, marks=(2, 0)).guess(SECRET).reveal()
    assert game.match.outcome == Outcome(Ending.WRONG_MARKS, BLUE)


# Think of a code


def test_the_thinker_never_has_to_type_the_code():
    game = Game(Way.THINK).guess(WRONG).guess(SECRET)
    assert (game.board.code, game.match.outcome) == (SECRET, Outcome(Ending.SOLVED, BLUE))


def test_impossible_marks_are_refused_and_the_guess_still_awaits_its_answer():
    game = Game(Way.THINK).play(ev.Guessed(0, 0, WRONG))
    assert refusal(game, ev.Marked(0, 0, 3, 1)) is Reason.IMPOSSIBLE_MARKS
    assert game.board.phase is Phase.MARKING


def test_correcting_a_row_keeps_the_later_rows_and_withdraws_the_pending_guess():
    game = Game(Way.THINK).miss(2).play(ev.Guessed(0, 2, SECRET))
    assert refusal(game, ev.Amended(0, 2, 0, 0)) is Reason.NO_SUCH_ROW
    game.play(ev.Amended(0, 0, 0, 2))
    assert [row.marks for row in game.board.rows] == [(0, 2), (1, 1)]
    assert game.board.phase is Phase.GUESSING


def test_marks_are_corrected_only_when_thinking_of_a_code():
    assert refusal(Game().place().miss(1), ev.Amended(0, 0, 0, 2)) is Reason.OUT_OF_TURN


def test_a_winning_answer_that_contradicts_an_earlier_row_ends_nothing_until_it_is_mended():
    game = Game(Way.THINK).guess(WRONG, marks=(0, 2)).guess(SECRET)
    assert game.match.outcome is None
    assert game.board.wrong_rows(SECRET) == {0: (1, 1)}
    assert game.play(ev.Amended(0, 0, 1, 1)).match.outcome.ending is Ending.SOLVED


def test_an_unfinished_row_contradicts_an_earlier_one_only_if_no_filling_would_fit():
    board = Game().place().guess((4, 5, 6, 7)).guess(WRONG).board
    assert board.contradicted_row([0, 1, None, None]) is None
    assert board.contradicted_row([None, 7, None, None]) == 0
    assert board.contradicted_row([0, 2, None, None]) == 1
    assert board.contradicted_row([1, 3, 0, 2]) == 1
    assert board.contradicted_row(SECRET) is None
