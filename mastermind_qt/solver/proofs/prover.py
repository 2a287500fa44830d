"""Choosing the next step: as few rows as can be, and then the plainest reason."""

import itertools
from collections.abc import Iterator

from mastermind_qt.game.reasoning.facts import Fact
from mastermind_qt.game.reasoning.steps import Step, Stopped
from mastermind_qt.game.rules import Rules, count_codes
from mastermind_qt.solver.cancel import Cancelled, poll
from mastermind_qt.solver.candidates import some_candidates
from mastermind_qt.solver.history import History, checked
from mastermind_qt.solver.proofs.knock_on import KnockOn
from mastermind_qt.solver.proofs.no_row import notebook_steps
from mastermind_qt.solver.proofs.notebook import Notebook, consequences, usefulness
from mastermind_qt.solver.proofs.one_row import OneRow
from mastermind_qt.solver.proofs.search import OutOfWork, ProofSearch
from mastermind_qt.solver.proofs.supposing import Proof, general_step
from mastermind_qt.solver.proofs.tally import tally_steps
from mastermind_qt.solver.proofs.truth import facts_of, facts_of_rules
from mastermind_qt.solver.proofs.two_rows import TwoRows

_HINT_WORK = 10_000_000
_SMALL_BOARD = 40_000
"""Up to this many codes, a hint is expected sooner and gets a third of the work."""
_DEDUCE_WORK = 100 * _HINT_WORK
"""The allowance of `deduce` for each step. It is large, since no player is waiting."""
_PAIRS = 435
"""How many pairs of rows, or threes, are matched with the patterns: all the pairs of 30 rows."""
_RIVALS = 40
"""How many proofs compete for a step that supposes, where the codes are few enough to list."""


def deduce(rules: Rules, history: History) -> list[Step]:
    """Every fact that the history proves, in steps that a person can follow.

    Each step follows from its `rows` and the `facts` of the steps before it, and takes as few rows
    as any step then could. What the rules alone give is left out.

    Raises `ValueError` if a row is illegal or no code fits. It also does if the search for one
    step passes its limit: a fixed amount of work, 100 times what a hint gets on the largest board.
    """
    prover = _Prover(rules, history, _DEDUCE_WORK, None)
    book = Notebook(rules, facts_of_rules(rules))
    steps: list[Step] = []
    while step := prover.step(book):
        if isinstance(step, Stopped):
            raise ValueError(
                f"step {len(steps) + 1} needs {step.at_least} rows or more,"
                " and the search for the fewest passed its limit"
            )
        steps.append(step)
        book = book.adding(step.facts)
    return steps


def next_step(
    rules: Rules, history: History, known: frozenset[Fact], cancelled: Cancelled | None = None
) -> Step | Stopped | None:
    """A smallest step from a player's notebook, or `None` if nothing more can be proved.

    A note that the rows do not prove is not built on, since it may be a lucky guess.
    """
    work = _HINT_WORK // 3 if count_codes(rules) <= _SMALL_BOARD else _HINT_WORK
    prover = _Prover(rules, history, work, cancelled)
    return prover.step(Notebook(rules, known & prover.true | facts_of_rules(rules)))


class _Prover:
    def __init__(
        self, rules: Rules, history: History, work: int, cancelled: Cancelled | None
    ) -> None:
        self._clues = checked(rules, history)
        self._answers = some_candidates(rules, self._clues, cancelled)
        self.true = facts_of(self._answers)
        self._rows = [self._clues.index(clue) for clue in dict.fromkeys(self._clues)]
        """The indexes of the rows, without repeats, which tell nothing more."""
        self._work = work
        self._cancelled = cancelled

    def step(self, book: Notebook) -> Step | Stopped | None:
        goals = sorted(self.true - book.facts, key=usefulness)
        if not goals:
            return None
        clues = tuple(self._clues[row] for row in self._rows)
        search = None
        for size in range(len(clues) + 1):
            if step := min(self._patterns(book, size), key=_plainness, default=None):
                return step
            search = search or ProofSearch(
                book, clues, goals, self._answers, self._work, self._cancelled
            )
            found: list[Proof] = []
            try:
                for rows, facts in search.proofs(size):
                    found += [(fact, tuple(self._rows[row] for row in rows)) for fact in facts]
                    if len(found) >= _RIVALS or not search.complete:
                        break
            except OutOfWork:
                if not found:
                    return Stopped(size)
            if found:
                found = _strongest(book.rules, found)[:_RIVALS]
                if step := KnockOn(book, self._clues, self._cancelled).step(found):
                    return step
                rivals = found if search.complete else found[:1]
                return general_step(book, self._clues, rivals, self._cancelled)
        raise AssertionError("all the rows together prove every goal")

    def _patterns(self, book: Notebook, size: int) -> Iterator[Step]:
        if size == 0:
            yield from notebook_steps(book)
        elif size == 1:
            for row in self._rows:
                poll(self._cancelled)
                yield from OneRow(book, row, *self._clues[row]).steps()
        elif size == 2:
            for first, second in itertools.islice(itertools.combinations(self._rows, 2), _PAIRS):
                poll(self._cancelled)
                yield from TwoRows(book, self._clues, first, second).steps()
        if size in (2, 3):
            for rows in itertools.islice(itertools.combinations(self._rows, size), _PAIRS):
                yield from tally_steps(book, self._clues, rows)


def _strongest(rules: Rules, proofs: list[Proof]) -> list[Proof]:
    """The most useful first. A symbol that can be ruled out at once is not crossed cell by cell."""
    covered = {each for fact, _ in proofs for each in consequences(rules, fact)}
    kept = [proof for proof in proofs if proof[0] not in covered]
    return sorted(kept, key=lambda proof: usefulness(proof[0]))


def _plainness(step: Step) -> tuple[int, int, int]:
    """The simplest pattern, then the least to keep in mind, then the most news."""
    return step.pattern, len(step.given) + len(step.holes), -len(step.facts)
