"""The Python interface that other programs depend on."""

import pickle
import subprocess
import sys

import numpy as np
import pytest

import mastermind_qt
from mastermind_qt import PRESETS, Rules, mark
from mastermind_qt.solver import count_candidates, next_guess

BULLS = PRESETS["bulls-and-cows"]


def test_the_example_works():
    secret, guess = BULLS.parse("3219"), BULLS.parse("2 3 1 0")
    marks = mark(secret, guess)
    assert (marks.exact, marks.misplaced) == (1, 2)
    for history in ([(guess, marks)], [((2, 3, 1, 0), (1, 2))]):
        # The exact peg, two of the other three, their places, and one of six new digits.
        assert count_candidates(BULLS, history) == 4 * 3 * 3 * 6
        assert next_guess(BULLS, history, level="perfect") == next_guess(BULLS, [(guess, marks)])
    assert count_candidates(Rules(holes=6, symbols=10, repeats=True), []) == 10**6


def test_digit_d_is_symbol_d_and_colour_1_is_symbol_0():
    assert BULLS.parse("1234") == (1, 2, 3, 4)
    assert PRESETS["mastermind"].parse("1234") == (0, 1, 2, 3)


def test_importing_it_loads_no_qt():
    script = "import sys, mastermind_qt, mastermind_qt.solver; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "mastermind_qt.solver" in loaded
    assert [name for name in loaded if name.startswith(("PySide", "shiboken"))] == []


def test_only_these_names_are_offered():
    assert mastermind_qt.__all__ == ["PRESETS", "Code", "Marks", "Rules", "mark"]


def test_lists_and_numpy_values_are_taken_and_plain_ones_given_back():
    marks = mark(np.array([3, 2, 1, 9]), [2, 3, 1, 0])
    assert repr(marks) == "Marks(exact=1, misplaced=2)"
    assert repr(Rules(holes=np.int64(4), repeats=np.False_)) == repr(Rules())


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [
        (lambda: mark((3, 2, 1, 9), "2310"), TypeError, "not '2310'; Rules.parse reads text"),
        (lambda: mark(3219, 2310), TypeError, "a code is a tuple of whole numbers, not 3219"),
        (lambda: mark((1, 2, 3), (1, 2, 3.5)), TypeError, "whole numbers"),
        (lambda: mark((1, 2, 3), (1, 2, 3, 4)), ValueError, "3 holes and the guess 4"),
        (lambda: Rules(holes="4"), TypeError, "holes is a whole number, not '4'"),
        (lambda: Rules(symbols=6.0), TypeError, "symbols is a whole number"),
        (lambda: Rules(holes=None), TypeError, "holes is a whole number"),
        (lambda: Rules(repeats="no"), TypeError, "repeats is True or False, not 'no'"),
        (lambda: Rules(tries=0), ValueError, "1 to 30 tries, or no limit"),
        (lambda: BULLS.parse(3219), TypeError, "a typed code is a str, not 3219"),
        (lambda: BULLS.parse("3319"), ValueError, "3 is there twice"),
        (lambda: BULLS.format((1, 2, 3, -1)), ValueError, "the digits are 0 to 9"),
        (lambda: count_candidates(BULLS, [("2310", (1, 2))]), ValueError, "row 1: a guess and"),
        (lambda: count_candidates(BULLS, [((2, 3, 1), (1, 2))]), ValueError, "4 digits"),
        (lambda: next_guess(BULLS, [((2, 3, 1, 0), (3, 2))]), ValueError, "more marks than"),
        (lambda: next_guess(BULLS, [], level="best"), ValueError, "best"),
    ],
)
def test_a_wrong_argument_gets_an_error_that_names_the_cause(call, error, cause):
    with pytest.raises(error, match=cause):
        call()


def test_a_refusal_survives_being_sent_between_processes():
    with pytest.raises(ValueError, match="twice") as refused:
        BULLS.parse("3319")
    assert str(pickle.loads(pickle.dumps(refused.value))) == "3 is there twice"
