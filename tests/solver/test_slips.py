import random

import pytest

from mastermind_qt import PRESETS, Marks, Rules, mark
from mastermind_qt.game.level import Level
from mastermind_qt.solver import Interrupted, next_guess
from mastermind_qt.solver.analysis.slips import fits, guess_despite_slip, suspects
from tests.solver.games import fitting, marked, random_code

MASTERMIND = PRESETS["mastermind"]


def slipped_game(rules, rng, level="hard"):
    """A secret, the row marked wrongly, and the rows up to the moment that no code fits."""
    secret, wrong, history = random_code(rules, rng), rng.randrange(3), []
    while fits(rules, history):
        guess = next_guess(rules, history, level, rng=rng)
        exact, misplaced = mark(secret, guess)
        if guess == secret and len(history) <= wrong:
            return slipped_game(rules, rng, level)
        if len(history) == wrong:
            misplaced += -1 if misplaced else 1
        history.append((guess, Marks(exact, misplaced)))
    return secret, wrong, history


def broken_rows(code, history):
    return [row for row, (guess, marks) in enumerate(history) if mark(code, guess) != marks]


@pytest.mark.parametrize("level", Level)
def test_the_suspects_are_the_rows_without_which_a_code_fits(level):
    rng = random.Random(0)
    for _ in range(4):
        _, wrong, history = slipped_game(MASTERMIND, rng, level)
        rows = range(len(history))
        expected = [row for row in rows if fitting(MASTERMIND, history[:row] + history[row + 1 :])]
        assert sorted(suspects(MASTERMIND, history)) == expected
        assert wrong in expected


def test_the_wrong_row_is_usually_among_the_first_two_suspects():
    rng = random.Random(0)
    games = [slipped_game(MASTERMIND, rng) for _ in range(100)]
    assert sum(wrong in suspects(MASTERMIND, history)[:2] for _, wrong, history in games) >= 80


@pytest.mark.parametrize(
    ("rules", "games"),
    [
        (MASTERMIND, 30),
        (Rules(4, 10, leading_zero=False), 10),
        (PRESETS["super"], 5),
        (Rules(8, 10, repeats=True), 2),
    ],
)
def test_playing_on_finds_the_secret_with_codes_that_break_one_row(rules, games):
    rng = random.Random(0)
    for _ in range(games):
        secret, wrong, history = slipped_game(rules, rng)
        assert wrong in suspects(rules, history)
        while history[-1][0] != secret:
            guess = guess_despite_slip(rules, history)
            assert len(broken_rows(guess, history)) == 1
            history += marked(secret, guess)
        assert suspects(rules, history)[0] == wrong


def test_playing_on_asks_no_guess_again_while_another_code_could_be_the_secret():
    rng = random.Random(0)
    for _ in range(40):
        secret, _, history = slipped_game(MASTERMIND, rng)
        while history[-1][0] != secret:
            guess = guess_despite_slip(MASTERMIND, history)
            assert guess not in dict(history) or secret in dict(history)
            history += marked(secret, guess)


def test_a_winning_row_that_contradicts_another_is_believed_first():
    secret = (0, 1, 2, 3)
    history = [((0, 1, 4, 5), (1, 1)), *marked(secret, (4, 5, 6, 7), (0, 2, 1, 4), secret)]
    assert not fits(MASTERMIND, history)
    assert suspects(MASTERMIND, history)[0] == 0
    assert guess_despite_slip(MASTERMIND, history) == secret


def test_two_slips_leave_no_suspect_and_no_guess():
    history = [((0, 1, 2, 3), marks) for marks in ((0, 0), (1, 0), (2, 0))]
    assert suspects(MASTERMIND, history) == ()
    assert guess_despite_slip(MASTERMIND, history) is None


def test_true_marks_leave_no_suspect_and_get_a_guess_that_fits():
    history = marked((0, 1, 2, 3), (0, 1, 4, 5))
    assert fits(MASTERMIND, history)
    assert suspects(MASTERMIND, history) == ()
    assert guess_despite_slip(MASTERMIND, history) in fitting(MASTERMIND, history)


@pytest.mark.parametrize("function", [fits, suspects, guess_despite_slip])
def test_looking_for_a_slip_can_be_cancelled(function):
    with pytest.raises(Interrupted):
        function(MASTERMIND, [], cancelled=lambda: True)
