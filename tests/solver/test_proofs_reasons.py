"""What a sentence gives as its reason is enough, with nothing else from its rows."""

import functools
import itertools
import random
from collections import Counter

import pytest

from mastermind_qt import PRESETS, mark
from mastermind_qt.game.reasoning.facts import Fact
from mastermind_qt.game.reasoning.steps import Fault, Pattern
from mastermind_qt.solver import deduce
from mastermind_qt.solver.proofs.notebook import Notebook
from mastermind_qt.solver.proofs.tally import tally_steps
from mastermind_qt.view.words.coach.steps import step_sentence
from tests.solver.games import random_history
from tests.solver.test_proofs import BOARDS, Judge, truths, with_trivia

RULES = [*BOARDS, PRESETS["mastermind"], PRESETS["classic"]]


def exact(marks):
    return marks[0]


def misplaced(marks):
    return marks[1]


QUOTED = {
    Pattern.LAST_MARK: sum,
    Pattern.NO_MARK_TO_SPARE: sum,
    Pattern.LAST_OUTSIDER: sum,
    Pattern.LAST_EXACT: exact,
    Pattern.NO_EXACT_TO_SPARE: exact,
    Pattern.ONE_EXACT_TO_SPARE: exact,
    Pattern.LAST_MISPLACED: misplaced,
    Pattern.NO_MISPLACED_TO_SPARE: misplaced,
}
TOO_MANY = {
    Fault.TOO_MANY_EXACT: exact,
    Fault.TOO_MANY_MARKS: sum,
    Fault.TOO_MANY_MISPLACED: misplaced,
}
TOO_FEW = {
    Fault.TOO_FEW_EXACT: exact,
    Fault.TOO_FEW_MARKS: sum,
    Fault.TOO_FEW_MISPLACED: misplaced,
}


@functools.cache
def steps_of(rules):
    """Each step of some games, with its history and the facts before it."""
    rng, found = random.Random(6), []
    for game in range(40):
        history, known = random_history(rules, 2 + game % 3, rng)[1], set(Judge(rules, []).given)
        for step in deduce(rules, history):
            found.append((step, history, frozenset(known)))
            known |= set(step.facts)
    return found


def fitting(rules, facts):
    return [code for code, true in truths(rules).items() if true.issuperset(facts)]


def check_link(rules, step, history, notes):
    codes = fitting(rules, notes)
    for row in step.link.rows:
        (guess, marks), count = history[row], QUOTED[step.pattern]
        codes = [code for code in codes if count(mark(code, guess)) == count(marks)]
    assert all(truths(rules)[code].issuperset(step.link.shown) for code in codes)


def check_no_room(rules, clash, notes):
    symbols, holes = range(rules.symbols), range(rules.holes)
    if clash.fault is Fault.EMPTY_HOLE:
        assert all((s, *clash.holes, False) in notes for s in symbols)
    elif clash.fault is Fault.NO_HOLE:
        assert (*clash.symbols, None, True) in notes
        assert all((*clash.symbols, h, False) in notes for h in holes)
    else:
        assert len(clash.symbols) > rules.holes
        for s, copies in Counter(clash.symbols).items():
            assert (s, None, True) in notes
            assert copies <= max(1, sum((s, h, True) in notes for h in holes))


def check_miscount(rules, clash, guess, marks, notes):
    """The bound is not the row's count, it holds, and it comes from what the sentence names."""
    named, codes = len(clash.symbols or clash.holes), fitting(rules, notes)
    if clash.fault is Fault.TOO_MANY_OUTSIDE:
        assert rules.holes - named < sum(marks)
        assert not set(clash.symbols) & set(guess)
        assert all(Counter(code) >= Counter(clash.symbols) for code in codes)
        return
    too_many = clash.fault in TOO_MANY
    count = (TOO_MANY | TOO_FEW)[clash.fault]
    assert named > count(marks) if too_many else named < count(marks)
    for code in codes:
        got = count(mark(code, guess))
        assert got >= named if too_many else got <= named
        # The marks that are left when all but the named symbols or holes are blanked.
        kept = [s if s in clash.symbols or h in clash.holes else -1 for h, s in enumerate(code)]
        in_place = sum(a == b for a, b in zip(kept, guess, strict=True))
        total = (Counter(kept) & Counter(guess)).total()
        theirs = count((in_place, total - in_place))
        assert theirs >= (named if too_many else got)


@pytest.mark.parametrize("rules", RULES)
def test_each_half_of_a_knock_on_step_holds_for_each_fact_that_it_concludes(rules):
    for step, history, known in steps_of(rules):
        for symbol, hole, holds in step.shown if step.clash else ():
            notes = with_trivia(rules, known | {Fact(symbol, hole, not holds)})
            if step.link:
                check_link(rules, step, history, notes)
                notes = with_trivia(rules, notes.union(step.link.shown))
            if step.against is None:
                check_no_room(rules, step.clash, notes)
            else:
                check_miscount(rules, step.clash, *history[step.against], notes)


def test_a_tally_needs_only_the_sum_of_the_marks():
    seen = set()
    rules, rng = PRESETS["bulls-and-cows"], random.Random(7)
    for _ in range(300):
        secret, history = random_history(rules, 3, rng)
        known = {Fact(s, None, s in secret) for s in rng.sample(range(10), rng.randint(0, 5))}
        for rows in ((0, 1), (0, 1, 2)):
            for step in tally_steps(Notebook(rules, known), history, rows):
                seen.add(step.pattern)
                check_tally(rules, step, [history[row] for row in rows], known)
    assert len(seen) == 2


def check_tally(rules, step, rows, known):
    found = {fact.symbol for fact in step.given}
    left = [s for s in range(rules.symbols) if (s, None, False) not in known]
    earned = {
        frozenset(symbols): sum(s in guess for s in symbols for guess, _ in rows)
        for symbols in itertools.combinations(left, rules.holes)
        if found <= set(symbols)
    }
    total = sum(sum(marks) for _, marks in rows)
    extreme = min if step.pattern is Pattern.FEWEST_MARKS else max
    assert extreme(earned.values()) == earned[frozenset(found.union(step.symbols))] == total
    for symbols in (symbols for symbols, marks in earned.items() if marks == total):
        assert all((fact.symbol in symbols) == fact.holds for fact in step.shown)


def test_those_games_meet_every_knock_on_pattern_and_every_step_has_words():
    seen = set()
    for rules in RULES:
        for step, history, _ in steps_of(rules):
            assert "{" not in step_sentence(rules, history, step, range(1, 9))
            seen.add(step.pattern)
    assert seen >= {*QUOTED, Pattern.MISCOUNT, Pattern.LAST_ROOM}
