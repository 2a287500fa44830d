"""What a position and a guess are worth in expected tries: exactly, or else by estimate."""

import math
from typing import NamedTuple

from mastermind_qt.game.codes import Code
from mastermind_qt.game.rules import Rules
from mastermind_qt.solver.arrays import as_array, split
from mastermind_qt.solver.books import book_for
from mastermind_qt.solver.cancel import Cancelled
from mastermind_qt.solver.candidates import Candidates
from mastermind_qt.solver.estimate import UNIT, estimated_totals, slope_of, weigh
from mastermind_qt.solver.heuristic import good_guess
from mastermind_qt.solver.history import Clues
from mastermind_qt.solver.perfect import Proof, prove

_WORK = 600_000_000
"""The allowance of work for searching one position."""
_ALWAYS_EXACT = 100
"""On the four-hole presets, positions up to this size are solved whatever it takes."""
_SAMPLE = 20_000
_NOISE = 0.02
"""An estimate cannot tell guesses apart that differ by fewer tries than this."""

_REMEMBERED = 1000
_UNTRIED = Proof((), 0)
_searches: dict[tuple[Rules, Clues, bool], Proof | None] = {}
"""Results that all appraisers share, so that reviewing a board during play speeds up its end."""


class Value(NamedTuple):
    best: Code
    tries: float
    """What perfect play expects to need."""
    exact: bool


class Appraiser:
    """Values each position once, so that a board's figures add up. The try limit plays no part."""

    rates_luck = True

    def __init__(
        self, rules: Rules, cancelled: Cancelled | None = None, *, searching: bool = True
    ) -> None:
        self._rules = rules
        self._cancelled = cancelled
        self._book = book_for(rules)
        self._too_many = math.inf if searching else 3
        """The size of the smallest position that the search has failed at."""
        self._proofs: dict[Clues, Proof | None] = {}
        self._values: dict[Clues, Value] = {}

    def value(self, clues: Clues) -> Value:
        if clues not in self._values:
            self._values[clues] = self._appraise(clues)
        return self._values[clues]

    def cost(self, clues: Clues, guess: Code) -> tuple[float, bool]:
        """The tries that the guess is expected to take beyond the best; and whether exactly."""
        candidates = Candidates(self._rules, clues, self._cancelled)
        best = self._proof(clues, candidates.count)
        total = self._total_after(clues, candidates, guess) if best else None
        if best and total:
            return (total - best.total) / candidates.count, True
        own, rival = self._estimates(candidates, [guess, self.value(clues).best])
        return own - rival if own - rival >= _NOISE else 0.0, False

    def _appraise(self, clues: Clues) -> Value:
        candidates = Candidates(self._rules, clues, self._cancelled)
        proof = self._proof(clues, candidates.count)
        if known := proof or (self._book.get(clues) if self._book else None):
            return Value(known[0], known[1] / candidates.count, proof is not None)
        best = good_guess(candidates, cancelled=self._cancelled)
        return Value(best, self._estimates(candidates, [best])[0], False)

    def _total_after(self, clues: Clues, candidates: Candidates, guess: Code) -> int | None:
        total = candidates.count
        parts = split(candidates.sample(candidates.count), guess)
        # The largest part first, as the likeliest to be out of reach.
        for marks, part in sorted(parts.items(), key=lambda item: -len(item[1])):
            proof = self._proof((*clues, (guess, marks)), len(part))
            if proof is None:
                return None
            total += proof.total
        return total

    def _proof(self, clues: Clues, count: int) -> Proof | None:
        if clues not in self._proofs:
            self._proofs[clues] = self._find_proof(clues, count)
        return self._proofs[clues]

    def _find_proof(self, clues: Clues, count: int) -> Proof | None:
        work: float = _WORK
        if self._book:
            if (entry := self._book.get(clues)) and entry.proven:
                return Proof(entry.guess, entry.total)
            if count <= _ALWAYS_EXACT and self._book.recipe.preset and self._book.recipe.optimal:
                work = math.inf
        return self._search(clues, count, work)

    def _search(
        self, clues: Clues, count: int, work: float = _WORK, *, strict: bool = False
    ) -> Proof | None:
        if count >= self._too_many:
            return None
        proof = _searches.get(key := (self._rules, clues, strict), _UNTRIED)
        if proof is _UNTRIED:
            candidates = Candidates(self._rules, clues, self._cancelled)
            proof = prove(candidates, work, strict=strict, cancelled=self._cancelled)
            if len(_searches) >= _REMEMBERED:
                _searches.clear()
            _searches[key] = proof
        if proof is None:
            self._too_many = count
        return proof

    def _estimates(self, candidates: Candidates, guesses: list[Code]) -> list[float]:
        secrets = candidates.sample(_SAMPLE)
        scale = candidates.count / len(secrets)
        by_size = estimated_totals(len(secrets), scale=scale, slope=slope_of(self._rules))
        totals = weigh(secrets, as_array(guesses), by_size, self._cancelled)
        return [1 + total / UNIT / len(secrets) for total in totals.tolist()]
