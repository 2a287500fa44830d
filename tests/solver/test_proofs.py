"""Steps, held against a brute force that shares no code with the prover."""

import functools
import itertools
import random

import pytest

from mastermind_qt import PRESETS, Rules, mark
from mastermind_qt.game.reasoning.facts import Fact
from mastermind_qt.game.reasoning.steps import Pattern, Step, Stopped
from mastermind_qt.solver import Interrupted, deduce
from mastermind_qt.solver.proofs import next_step, proved_facts, prover, search, wrong_facts
from tests.solver.games import all_codes, marked, random_history

MASTERMIND = PRESETS["mastermind"]
BOARDS = [
    Rules(4, 6),
    Rules(4, 7, digits=True, leading_zero=False),
    Rules(4, 5, repeats=True),
    Rules(3, 6, repeats=True, leading_zero=False),
    Rules(5, 3, repeats=True),
    Rules(5, 5),
    Rules(6, 2, repeats=True, leading_zero=False),
]


@functools.cache
def truths(rules):
    """Each code, with every fact that is true of it."""
    return {
        code: frozenset(
            Fact(s, hole, s in code if hole is None else code[hole] == s)
            for s in range(rules.symbols)
            for hole in (None, *range(rules.holes))
        )
        for code in all_codes(rules)
    }


def with_trivia(rules, facts):
    found = set(facts)
    for symbol, hole, holds in facts:
        if (hole, holds) == (None, False):
            found |= {Fact(symbol, h, False) for h in range(rules.holes)}
        if hole is not None and holds:
            found |= {Fact(s, hole, False) for s in range(rules.symbols) if s != symbol}
            found.add(Fact(symbol, None, True))
            if not rules.repeats:
                found |= {Fact(symbol, h, False) for h in range(rules.holes) if h != hole}
    return found


class Judge:
    def __init__(self, rules, history):
        self.rules, self.history, self.truths = rules, history, truths(rules)
        self.fits = [{c for c in self.truths if mark(c, guess) == m} for guess, m in history]
        self.given = self.common(self.truths)
        self.proved = self.common(set(self.truths).intersection(*self.fits))

    def common(self, codes):
        return frozenset.intersection(*(self.truths[code] for code in codes))

    def check(self, step, known):
        known = with_trivia(self.rules, known | self.given)
        codes = {code for code, true in self.truths.items() if known <= true}

        def news(rows):
            return self.common(codes.intersection(*(self.fits[row] for row in rows))) - known

        assert step.shown
        assert set(step.facts) == with_trivia(self.rules, step.shown) - known
        assert set(step.facts) <= news(step.rows)
        assert list(step.rows) == sorted(set(step.rows))
        assert {row for row, _ in step.pegs} == set(step.rows)
        if step.rows:
            fewer = itertools.combinations(range(len(self.history)), len(step.rows) - 1)
            assert not any(map(news, fewer))
        if step.pattern is not Pattern.GENERAL:
            assert set(step.given) <= known
        elif step.rows:
            others = (self.fits[row] for row in step.rows if row != step.against)
            left = [c for c in codes.intersection(*others) if not self.truths[c] >= {*step.shown}]
            assert {*step.given, step.forced} - {None} <= self.common(left)
            would_get = {mark(code, self.history[step.against][0]) for code in left}
            assert step.would_get in (would_get, frozenset())


def check_deduction(rules, history):
    judge, known = Judge(rules, history), set()
    for step in deduce(rules, history):
        judge.check(step, known)
        known |= set(step.facts)
    assert known == judge.proved - judge.given == proved_facts(rules, history)


@pytest.mark.parametrize("rules", BOARDS)
def test_steps_are_sound_and_smallest_and_prove_everything(rules):
    rng = random.Random(1)
    for game in range(12):
        check_deduction(rules, random_history(rules, game % 6, rng)[1])


@pytest.mark.parametrize("rules", BOARDS[:3])
def test_the_same_holds_when_the_codes_are_too_many_to_list(rules, monkeypatch):
    for name in ("_LISTED", "_SAMPLE", "_NEIGHBOURS", "_LEARNED"):
        monkeypatch.setattr(search, name, 4)
    rng = random.Random(2)
    for _ in range(6):
        check_deduction(rules, random_history(rules, 4, rng)[1])


@pytest.mark.parametrize("rules", BOARDS)
def test_a_step_from_any_true_notebook(rules):
    rng = random.Random(3)
    for _ in range(8):
        history = random_history(rules, rng.randint(1, 4), rng)[1]
        judge = Judge(rules, history)
        for share in (0.05, 0.2, 0.4, 0.6, 0.9):
            known = frozenset(f for f in sorted(judge.proved, key=str) if rng.random() < share)
            step = next_step(rules, history, known)
            if with_trivia(rules, known | judge.given) == judge.proved:
                assert step is None
            else:
                judge.check(step, known)


@pytest.mark.parametrize("rules", BOARDS)
def test_every_pattern_is_sound_even_where_a_simpler_one_hides_it(rules):
    rng = random.Random(4)
    for _ in range(120):
        secret, history = random_history(rules, 3, rng)
        share = rng.random() * 0.7
        true = truths(rules)[secret]
        noted = [f for f in sorted(true, key=str) if rng.random() < share / (1 + f.holds)]
        book = prover.Notebook(rules, noted)
        codes = [code for code, facts in truths(rules).items() if book.facts <= facts]
        finder = prover._Prover(rules, history, 0, None)
        for step in (step for size in range(4) for step in finder._patterns(book, size)):
            for code in codes:
                if all(mark(code, history[row][0]) == history[row][1] for row in step.rows):
                    assert truths(rules)[code].issuperset(step.facts), step


def test_a_note_that_is_not_proved_is_not_built_on():
    history = marked((0, 1, 2, 3), (0, 4, 5, 6))
    guessed = frozenset([Fact(0, 0, True), Fact(7, None, True)])
    assert next_step(MASTERMIND, history, guessed) == next_step(MASTERMIND, history, frozenset())


def test_notes_are_refuted_or_left_open():
    rules = Rules(symbols=10, digits=True, leading_zero=False)
    true = [Fact(4, None, False), Fact(0, 0, False)]
    refuted, unproved = [Fact(5, 2, True), Fact(0, 0, True)], [Fact(1, None, True)]
    history = [((4, 5, 6, 7), (0, 0))]
    assert wrong_facts(rules, history, true + refuted + unproved) == (refuted, unproved)


def test_the_largest_board_with_hundreds_of_rows():
    rules = Rules(8, 10, repeats=True, tries=None)
    secret, history = random_history(rules, 200, random.Random(5))
    facts = {fact for step in deduce(rules, history + history) for fact in step.facts}
    assert {(f.hole, f.symbol) for f in facts if f.holds and f.hole is not None} == set(
        enumerate(secret)
    )


def test_a_search_that_runs_out_of_work_says_so(monkeypatch):
    history = marked((0, 1, 2, 3), (0, 2, 4, 5), (0, 2, 4, 1))
    assert isinstance(next_step(MASTERMIND, history, frozenset()), Step)
    monkeypatch.setattr(prover, "_HINT_WORK", 0)
    monkeypatch.setattr(prover, "_DEDUCE_WORK", 0)
    assert next_step(MASTERMIND, history, frozenset()) == Stopped(at_least=1)
    with pytest.raises(ValueError, match="passed its limit"):
        deduce(MASTERMIND, history)


def test_bad_histories_and_cancelling():
    with pytest.raises(ValueError, match="row 1: the symbols are 0 to 7"):
        deduce(MASTERMIND, [((0, 1, 2, 8), (0, 0))])
    with pytest.raises(ValueError, match="no code fits"):
        deduce(MASTERMIND, [((0, 1, 2, 3), (0, 0)), ((0, 1, 2, 3), (1, 0))])
    with pytest.raises(Interrupted):
        next_step(MASTERMIND, [((0, 1, 2, 3), (0, 0))], frozenset(), lambda: True)
