"""The exact search: branch and bound on the total of tries over all candidates.

A position is a set of candidates, given as ascending row numbers of one table of answers. Its
total counts every try at every candidate, the winning one included. So a guess costs the number
of candidates, plus the totals of the parts that it splits them into.
"""

import functools
import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from mastermind_qt.game.codes import Code
from mastermind_qt.game.rules import Rules, count_codes
from mastermind_qt.solver.arrays import (
    Answers,
    Codes,
    Integers,
    as_tuple,
    every_code,
    mark_all,
    numbers_of,
    part_sizes,
    winning_answer,
)
from mastermind_qt.solver.cancel import Cancelled, poll
from mastermind_qt.solver.estimate import estimated_totals
from mastermind_qt.solver.symmetry import Orbits

NEVER = 1 << 40
"""The total of a position that cannot be cracked in the tries that are left."""
UNLIMITED = 1 << 20
"""Tries left, when there is no limit."""

_CALL = 10_000
"""The work that a handful of NumPy calls stands for. A unit is about one element handled."""
_SMALL = 25
_FEW_GUESSES = 10
"""Looking for symmetry among this few guesses costs more than it saves."""
_SHORTLIST = 2000
"""How many guesses, those with most parts, a narrowed search weighs in a small position."""


class OutOfWork(Exception):
    """The search has used up its allowance."""


def is_searchable(rules: Rules, candidates: int, work: float) -> bool:
    """Whether the search's tables fit in memory, and making them leaves most of the work."""
    return (
        count_codes(rules) <= 50_000
        and rules.symbols**rules.holes <= 1_000_000
        and _table_work(rules, candidates) <= min(work / 3, 20_000_000)
    )


def _table_work(rules: Rules, candidates: int) -> int:
    return candidates * count_codes(rules) * rules.holes // 2


class _Known(NamedTuple):
    total: int
    guess: int | None = None
    """A guess that reaches the total. Without one, the total is only a lower bound."""


class Search:
    """Solves the given candidates and any subset of them, remembering what it has learned.

    With a `width`, only that many promising guesses are tried in each position, and the results
    are no longer proven. If `strict`, only a position's own candidates are guessed. Past the given
    `work`, `OutOfWork` is raised.
    """

    def __init__(
        self,
        rules: Rules,
        candidates: Codes,
        *,
        width: int | None = None,
        strict: bool = False,
        work: float = math.inf,
        cancelled: Cancelled | None = None,
    ) -> None:
        self.everything = np.arange(len(candidates))
        """The position that holds all the candidates."""
        self._holes = rules.holes
        self._width = width
        self._strict = strict
        self._work_left = work - _table_work(rules, len(candidates))
        self._cancelled = cancelled
        self._guesses = every_code(rules)
        self._orbits = Orbits(rules, self._guesses)
        self._columns = np.searchsorted(numbers_of(self._guesses), numbers_of(candidates))
        self._win = winning_answer(rules.holes)
        self._answers = mark_all(candidates, self._guesses)
        poll(cancelled)
        # With one bit an answer, OR over the candidates counts the parts of all guesses at once.
        bits = np.left_shift(1, self._answers, dtype=np.min_scalar_type(1 << self._win))
        poll(cancelled)
        self._bits = list(bits)
        self._bits_among = bits[:, self._columns]
        self._estimates = estimated_totals(len(candidates))
        self._known: dict[tuple[bytes, int], _Known] = {}

    def solve(self, position: Integers, tries: int = UNLIMITED) -> tuple[Code, int] | None:
        """A best guess and its total, or `None` if no play is sure to win within the tries."""
        total = self._total(position, NEVER, tries)
        if total >= NEVER:
            return None
        guess = self._look_ahead(position, tries).guess
        return as_tuple(self._guesses[guess]), total

    def widen(self, position: Integers, width: int, tries: int = UNLIMITED) -> Code | None:
        """The best of this many first guesses, each followed by the search at its own width."""
        best = self._total(position, NEVER, tries)
        guess = self._look_ahead(position, tries).guess
        merits = self._merits(position)
        floors = self._floors(position, merits)
        for rival, floor in self._promising(position, merits, floors, best, width):
            if floor < best and (total := self._try(position, rival, best, tries, floors)) < best:
                best, guess = total, rival
        return as_tuple(self._guesses[guess]) if best < NEVER else None

    def most_tries(self, position: Integers) -> int:
        """The worst case of the play that `solve` has found for the position, with no limit."""
        if len(position) <= 2:
            return len(position)
        answers = self._answers[position, self._look_ahead(position, UNLIMITED).guess]
        losing = set(answers.tolist()) - {self._win}
        return 1 + max(self.most_tries(position[answers == answer]) for answer in losing)

    def _spend(self, work: int) -> None:
        poll(self._cancelled)
        self._work_left -= work + _CALL + self._orbits.work
        self._orbits.work = 0
        if self._work_left < 0:
            raise OutOfWork

    def _look_ahead(self, position: Integers, tries: int) -> _Known:
        """What is known of a position, or else what one step ahead shows."""
        size = len(position)
        if size <= 2 or tries <= 1:
            total = 2 * size - 1 if size <= tries else NEVER
            return _Known(total, int(self._columns[position[0]]))
        key = position.tobytes(), min(tries, size)
        known = self._known.get(key)
        if known is None:
            known = self._known[key] = self._first_look(position, tries)
        return known

    def _first_look(self, position: Integers, tries: int) -> _Known:
        size = len(position)
        if size <= self._win:
            self._spend(0)
            bits = self._bits_among[position[:, None], position]
            parts = np.bitwise_count(np.bitwise_or.reduce(bits))
            best = parts.argmax()
            # A candidate that tells all apart costs 2n - 1. Failing that, nothing beats 2n.
            pairs = size - int(parts[best])
            if pairs == 0 or (pairs == 1 and tries > 2):
                return _Known(2 * size - 1 + pairs, int(self._columns[position[best]]))
        merits = self._merits(position)
        best = merits.argmax()
        total = 3 * size - int(merits[best])
        if total == 2 * size and (tries > 2 or best not in self._columns[position]):
            return _Known(total, int(best))
        if tries == 2:
            merits[self._columns[position]] = 0
            return _Known(2 * size, int(merits.argmax())) if size in merits else _Known(NEVER)
        return _Known(total)

    def _merits(self, position: Integers) -> Answers:
        """For each guess, the number of parts that it makes, plus one if it can win.

        With n candidates, a guess's total is at least 3n minus this merit.
        """
        self._spend((len(position) + 16) * self._bits[0].nbytes // 12)
        first, *rest = position.tolist()
        bits = self._bits[first].copy()
        for row in rest:  # Quicker than copying the rows out to reduce them.
            bits |= self._bits[row]
        merits: Answers = np.bitwise_count(bits)
        fitting = self._columns[position]
        merits[fitting] += 1
        if not self._strict:
            return merits
        allowed = np.zeros_like(merits)  # A guess of no merit is never tried.
        allowed[fitting] = merits[fitting]
        return allowed

    def _floors(self, position: Integers, merits: Answers) -> Integers:
        """Lower bounds by size: no guess splits a subset into more parts than it does the whole."""
        losing_parts = merits.copy()
        losing_parts[self._columns[position]] -= 2
        return _least_totals(int(losing_parts.max()), len(self.everything))

    def _total(self, position: Integers, limit: int, tries: int) -> int:
        """The position's total if it is below `limit`, or else a lower bound that is >= `limit`."""
        known = self._look_ahead(position, tries)
        if known.guess is not None or known.total >= limit:
            return known.total
        best = _Known(limit)
        merits = self._merits(position)
        floors = self._floors(position, merits)
        if len(position) <= _SMALL:
            # In a small position the guess with most parts sets a limit that few others can meet.
            guess = int(merits.argmax())
            total = self._try(position, guess, limit, tries, floors)
            if total < limit:
                best = _Known(total, guess)
        if best.total > known.total:
            for guess, floor in self._promising(position, merits, floors, best.total, self._width):
                if floor < best.total:
                    total = self._try(position, guess, best.total, tries, floors)
                    if total < best.total:
                        best = _Known(total, guess)
                        if total <= known.total:
                            break
        self._known[position.tobytes(), min(tries, len(position))] = best
        return best.total

    def _promising(
        self, position: Integers, merits: Answers, floors: Integers, limit: int, width: int | None
    ) -> Iterator[tuple[int, int]]:
        """The guesses that might beat the limit, likeliest first, each with a lower bound."""
        size = len(position)
        hopeful = merits > max(1, 3 * size - limit)
        if np.count_nonzero(hopeful) > _FEW_GUESSES:
            self._spend(4 * _CALL)
            hopeful &= self._orbits.firsts(self._columns[position])
        guesses = np.flatnonzero(hopeful)
        if width and size < 100:
            guesses = guesses[np.argsort(~merits[guesses], kind="stable")[:_SHORTLIST]]
        if not len(guesses):
            return
        self._spend(6 * _CALL + (size + 2 * self._win) * len(guesses))
        answers = self._answers[position].take(guesses, axis=1)
        sizes = part_sizes(answers, self._holes)[:-1]
        bounds = size + floors.take(sizes).sum(axis=0)
        kept = np.flatnonzero(bounds < limit)
        estimates = self._estimates.take(sizes[:, kept]).sum(axis=0)
        kept = kept[np.argsort(estimates, kind="stable")]
        seen = set()
        for place, guess, floor in zip(
            kept.tolist(), guesses[kept].tolist(), bounds[kept].tolist(), strict=True
        ):
            split = answers[:, place].tobytes()
            if split not in seen:
                seen.add(split)
                yield guess, floor
                if len(seen) == width:
                    return

    def _try(self, position: Integers, guess: int, limit: int, tries: int, floors: Integers) -> int:
        """Like `_total`, with the first guess given."""
        self._spend(0)
        answers = self._answers[position, guess]
        ordered = position[answers.argsort(kind="stable")]
        total, start, parts = len(position), 0, []
        for size in np.bincount(answers).tolist()[: self._win]:
            if size:
                total += floors.item(size)
                if size > 2 or size >= tries:
                    parts.append(ordered[start : start + size])
                start += size
        parts.sort(key=len, reverse=True)
        bounds = []
        for part in parts:
            floor = floors.item(len(part))
            bounds.append(max(floor, self._look_ahead(part, tries - 1).total))
            total += bounds[-1] - floor
            if total >= limit:
                return total
        # Small parts first: they are cheap, and leave the large ones a tighter limit.
        for part, bound in zip(reversed(parts), reversed(bounds), strict=True):
            total += self._total(part, limit - total + bound, tries - 1) - bound
            if total >= limit:
                break
        return total


@functools.lru_cache(maxsize=64)
def _least_totals(most_parts: int, largest: int) -> Integers:
    """Lower bounds by size: the totals if every guess won once and made `most_parts` parts."""
    sizes = np.arange(largest + 1)
    floors = np.zeros_like(sizes)
    cracked = 0
    while cracked < largest:
        floors += np.maximum(sizes - cracked, 0)
        cracked = cracked * most_parts + 1
    return floors
