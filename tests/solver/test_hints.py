import random

import pytest
from hypothesis import given, settings

from mastermind_qt import PRESETS, Rules
from mastermind_qt.solver import Interrupted
from mastermind_qt.solver.hints import best_guess, fact
from mastermind_qt.solver.report import Fact, FactKind
from tests.solver.games import BruteForce, all_codes, fitting, marked, random_history
from tests.solver.strategies import ALL_RULES, boards

MASTERMIND = PRESETS["mastermind"]


def holds(found, code):
    return {
        FactKind.ABSENT: lambda: found.symbol not in code,
        FactKind.PRESENT: lambda: found.symbol in code,
        FactKind.IN_HOLE: lambda: code[found.hole] == found.symbol,
        FactKind.NOT_IN_HOLE: lambda: code[found.hole] != found.symbol,
    }[found.kind]()


def follows(found, codes):
    return all(holds(found, code) for code in codes)


@given(boards(min_rows=1, max_rows=4))
def test_a_fact_holds_for_every_code_that_its_rows_allow_and_needs_each_of_them(board):
    rules, _, history = board
    found = fact(rules, history)
    if found is None:
        left = fitting(rules, history)
        for kind in FactKind:
            for symbol in range(rules.symbols):
                for claim in (Fact(kind, symbol, hole, ()) for hole in range(rules.holes)):
                    assert not follows(claim, left) or follows(claim, all_codes(rules))
    else:
        assert follows(found, fitting(rules, history))
        assert follows(found, fitting(rules, [history[row] for row in found.rows]))
        for spare in found.rows:
            fewer = [history[row] for row in found.rows if row != spare]
            assert not follows(found, fitting(rules, fewer))


@settings(max_examples=30)
@given(boards(ALL_RULES, min_rows=3, max_rows=12))
def test_a_fact_is_true_of_the_secret_on_any_board(board):
    rules, secret, history = board
    found = fact(rules, history)
    assert found is None or holds(found, secret)


def test_a_row_without_marks_rules_its_symbols_out():
    history = [((1, 2, 3, 4), (0, 0))]
    assert fact(PRESETS["bulls-and-cows"], history) == Fact(FactKind.ABSENT, 1, None, (0,))


def test_news_from_the_last_row_comes_before_what_was_known():
    history = marked((4, 5, 5, 4), (0, 0, 0, 0), (4, 4, 4, 4))
    assert fact(PRESETS["classic"], history) == Fact(FactKind.PRESENT, 4, None, (1,))


@pytest.mark.parametrize(
    "history", [[], [((0, 1, 2, 3), (1, 1))], [((0, 1, 2, 3), (0, 0)), ((0, 1, 2, 3), (0, 1))]]
)
def test_there_is_no_fact_when_nothing_follows_or_nothing_fits(history):
    assert fact(MASTERMIND, history) is None


def test_the_hinted_guess_is_a_best_one():
    rules = Rules(3, 4, repeats=True)
    _, history = random_history(rules, 1, random.Random(0))
    brute, codes = BruteForce(rules), fitting(rules, history)
    assert brute.after(codes, best_guess(rules, history)) == brute.best(codes)


@pytest.mark.parametrize("function", [fact, best_guess])
def test_a_hint_can_be_cancelled(function):
    with pytest.raises(Interrupted):
        function(MASTERMIND, [], lambda: True)
