import math
import random
from collections import Counter

import pytest
from hypothesis import given, settings

from mastermind_qt import PRESETS, Rules, mark
from mastermind_qt.game.rules import check_code, count_codes
from mastermind_qt.solver import count_candidates
from mastermind_qt.solver.arrays import as_array, as_tuple, mark_all, marks_of
from mastermind_qt.solver.candidates import Candidates
from mastermind_qt.solver.history import checked
from tests.solver.games import fitting, marked, random_code, random_history
from tests.solver.strategies import ALL_RULES, boards

LARGEST = Rules(8, 10, repeats=True)


def test_marking_many_codes_at_once_agrees_with_the_game_on_every_board():
    rng = random.Random(0)
    for rules in ALL_RULES:
        codes = [random_code(rules, rng) for _ in range(10)]
        answers = mark_all(as_array(codes), as_array(codes)).tolist()
        assert [list(map(marks_of, row)) for row in answers] == [
            [mark(secret, guess) for guess in codes] for secret in codes
        ]


@given(boards())
def test_the_candidates_are_the_codes_that_fit(board):
    rules, _, history = board
    expected = fitting(rules, history)
    assert count_candidates(rules, history) == len(expected)
    assert list(map(as_tuple, Candidates(rules, checked(rules, history)).sample(9999))) == expected


def test_every_code_is_a_candidate_at_the_start():
    for rules in ALL_RULES:
        assert count_candidates(rules, []) == count_codes(rules)


def test_counts_on_the_largest_boards_agree_with_combinatorics():
    assert count_candidates(LARGEST, [((0, 0, 0, 0, 1, 1, 1, 1), (0, 0))]) == 8**8
    assert count_candidates(LARGEST, [((7,) * 8, (3, 0))]) == math.comb(8, 3) * 9**5
    derangements = 14_833
    assert count_candidates(Rules(8, 10), [(tuple(range(8)), (0, 8))]) == derangements


@pytest.mark.parametrize("rows", [0, 1, 3])
def test_the_answers_to_a_guess_share_out_the_candidates_of_the_largest_board(rows):
    _, (*history, (guess, _)) = random_history(LARGEST, rows + 1, random.Random(rows))
    answers = [(exact, misplaced) for exact in range(9) for misplaced in range(9 - exact)]
    counts = [count_candidates(LARGEST, [*history, (guess, marks)]) for marks in answers]
    assert sum(counts) == count_candidates(LARGEST, history)


@settings(max_examples=40)
@given(boards(ALL_RULES, max_rows=4))
def test_a_sample_holds_only_legal_codes_that_fit(board):
    rules, _, history = board
    candidates = Candidates(rules, checked(rules, history))
    sample = list(map(as_tuple, candidates.sample(20)))
    assert len(set(sample)) == min(20, candidates.count)
    for code in sample:
        check_code(rules, code)
        assert marked(code, *(guess for guess, _ in history)) == history


def test_a_sample_is_even():
    sample = Candidates(LARGEST, ()).sample(10_000)
    for column in sample.T:
        assert all(850 < times < 1150 for times in Counter(column.tolist()).values())


def test_a_very_long_history_leaves_only_the_secret():
    secret, history = random_history(LARGEST, 120, random.Random(0))
    candidates = Candidates(LARGEST, checked(LARGEST, history))
    assert (candidates.count, candidates.first()) == (1, secret)


@pytest.mark.parametrize(
    "history", [[((0, 1, 2, 3), (3, 1))], [((0, 1, 2, 3), (0, 0)), ((0, 1, 2, 3), (1, 0))]]
)
def test_marks_that_fit_no_code_leave_none(history):
    assert count_candidates(PRESETS["mastermind"], history) == 0


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        (((0, 1, 2), (0, 0)), "4 colours are needed"),
        (((0, 1, 2, 8), (0, 0)), "the symbols are 0 to 7"),
        (((0, 1, 2, 2), (0, 0)), "is there twice"),
        (((0, 1, 2, 3), (-1, 0)), "cannot be negative"),
        (((0, 1, 2, 3), (3, 2)), "more marks than holes"),
        (("0123", (0, 0)), "whole numbers"),
        (((0, 1, 2, 3), (0.5, 0)), "whole numbers"),
        ((0, 1, 2, 3), "a guess and two counts"),
    ],
)
def test_an_illegal_row_is_named_with_its_cause(row, cause):
    with pytest.raises(ValueError, match=f"row 2: .*{cause}"):
        count_candidates(PRESETS["mastermind"], [((0, 1, 2, 3), (1, 1)), row])
