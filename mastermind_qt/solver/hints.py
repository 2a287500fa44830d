"""Hints: a fact that follows from the rows, and a best guess."""

from typing import NamedTuple

import numpy as np

from mastermind_qt.game.codes import Code
from mastermind_qt.game.rules import Rules
from mastermind_qt.solver.cancel import Cancelled
from mastermind_qt.solver.candidates import Candidates
from mastermind_qt.solver.history import Clues, History, checked
from mastermind_qt.solver.player import choose
from mastermind_qt.solver.report import Fact, FactKind

_WORK = 6_000_000
"""How much work may go into finding few rows to cite."""
_RIVALS = 4
"""How many equally useful facts compete for the shortest proof."""


class _Claim(NamedTuple):
    kind: FactKind
    symbol: int
    hole: int | None = None


def best_guess(rules: Rules, history: History, cancelled: Cancelled | None = None) -> Code:
    """What the perfect level would play. Raises `ValueError` if no code fits."""
    return choose(rules, history, cancelled=cancelled).guess


def fact(rules: Rules, history: History, cancelled: Cancelled | None = None) -> Fact | None:
    """The most useful thing that the rows prove, or `None` if they prove nothing yet.

    News from the last row comes first, so that hints do not repeat; then the kinds in the order
    of `FactKind`; then whatever takes the fewest rows to see.
    """
    clues = checked(rules, history)
    now = Candidates(rules, clues, cancelled)
    if not clues or not now.count:
        return None
    given = _claims(Candidates(rules, (), cancelled))
    claims = [claim for claim in _claims(now) if claim not in given]
    if not claims:
        return None
    prover = _Prover(rules, clues, cancelled)
    earlier = prover.claims(tuple(range(len(clues) - 1)))
    claims = [claim for claim in claims if claim not in earlier] or claims
    rivals = [claim for claim in claims if claim.kind is claims[0].kind][:_RIVALS]
    facts = [Fact(*claim, prover.rows_forcing(claim)) for claim in rivals]
    return min(facts, key=lambda found: len(found.rows))


def _claims(candidates: Candidates) -> list[_Claim]:
    """All that holds for every candidate, most useful first."""
    possible = candidates.possible_pegs()
    settled = np.flatnonzero(possible.sum(axis=1) == 1).tolist()
    absent = np.flatnonzero(~possible.any(axis=0)).tolist()
    present = np.flatnonzero(candidates.certain_symbols()).tolist()
    return [
        *(_Claim(FactKind.IN_HOLE, int(possible[hole].argmax()), hole) for hole in settled),
        *(_Claim(FactKind.ABSENT, symbol) for symbol in absent),
        *(_Claim(FactKind.PRESENT, symbol) for symbol in present),
        *(_Claim(FactKind.NOT_IN_HOLE, s, hole) for hole, s in np.argwhere(~possible).tolist()),
    ]


class _Prover:
    """Finds what some of the rows prove by themselves."""

    def __init__(self, rules: Rules, clues: Clues, cancelled: Cancelled | None) -> None:
        self._rules = rules
        self._clues = clues
        self._cancelled = cancelled
        self._known: dict[tuple[int, ...], list[_Claim]] = {}
        self._work = 0

    def claims(self, rows: tuple[int, ...]) -> list[_Claim]:
        if rows not in self._known:
            clues = tuple(self._clues[row] for row in rows)
            candidates = Candidates(self._rules, clues, self._cancelled)
            self._work += candidates.work
            self._known[rows] = _claims(candidates)
        return self._known[rows]

    def rows_forcing(self, claim: _Claim) -> tuple[int, ...]:
        """Drops each row that the claim can do without, for as long as the work allows."""
        rows = tuple(range(len(self._clues)))
        for spare in range(len(self._clues)):
            fewer = tuple(row for row in rows if row != spare)
            if fewer and self._work < _WORK and claim in self.claims(fewer):
                rows = fewer
        return rows
