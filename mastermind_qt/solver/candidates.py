"""The codes that fit a history, counted and drawn without listing them.

A code is a left half and a right half. Exact marks are a sum over the two halves. The total of
the marks depends only on the code's bag: which symbols it holds, and how often. So halves that
agree in bag and in exact marks form a cell, and the candidates are all pairings of a left cell
with a right cell whose exact marks add up and whose joint bag is right.
"""

import functools
from dataclasses import dataclass

import numpy as np

from mastermind_qt.game.codes import Code
from mastermind_qt.game.rules import Rules
from mastermind_qt.solver.arrays import Codes, Flags, Integers, as_tuple, distinct, list_codes
from mastermind_qt.solver.cancel import Cancelled, poll
from mastermind_qt.solver.history import Clues, History, checked

_PAIRINGS_AT_ONCE = 1 << 17


@dataclass(frozen=True, slots=True)
class _Halves:
    """Every half of a code, for one board."""

    codes: tuple[Codes, Codes]
    bags: tuple[Integers, Integers]
    """The bag of each half."""
    joint: Integers
    """The bag that a left bag and a right bag make."""
    held: Codes
    """How often each symbol (rows) is in each joint bag (columns)."""


@functools.lru_cache(maxsize=4)
def _halves(holes: int, symbols: int, repeats: bool, leading_zero: bool) -> _Halves:
    left = list_codes(holes - holes // 2, symbols, repeats, leading_zero)
    right = list_codes(holes // 2, symbols, repeats, True)
    # A bag is a number with one digit a symbol, so that bags add.
    base = holes + 1
    digit = base ** np.arange(symbols)
    left_keys, left_bags = np.unique(digit[left].sum(axis=1), return_inverse=True)
    right_keys, right_bags = np.unique(digit[right].sum(axis=1), return_inverse=True)
    joint_keys = left_keys[:, None] + right_keys
    keys = np.unique_counts(joint_keys).values  # Sorts, which here is quicker than hashing.
    return _Halves(
        (left, right),
        (left_bags, right_bags),
        np.searchsorted(keys, joint_keys).astype(np.int16),
        (keys // digit[:, None] % base).astype(np.uint8),
    )


@dataclass(frozen=True, slots=True)
class _Cells:
    """The halves of one side, sorted into cells."""

    halves: Codes
    start: Integers
    size: Integers
    bag: Integers
    exacts: Integers
    """A key for the exact marks, ascending. A left and a right cell that fit have the same key."""

    @classmethod
    def of(cls, halves: Codes, bags: Integers, exacts: Integers) -> "_Cells":
        keys = exacts * (int(bags.max(initial=0)) + 1) + bags
        order = np.argsort(keys, kind="stable")
        _, start, size = np.unique(keys[order], return_index=True, return_counts=True)
        return cls(halves[order], start, size, bags[order[start]], exacts[order[start]])

    def used(self, cells: Integers) -> Codes:
        flags = np.zeros(len(self.size), dtype=np.bool_)
        flags[cells] = True
        return self.halves[np.repeat(flags, self.size)]


class Candidates:
    """The codes that fit every clue."""

    def __init__(self, rules: Rules, clues: Clues, cancelled: Cancelled | None = None) -> None:
        poll(cancelled)
        self.rules = rules
        self._halves = _halves(rules.holes, rules.symbols, rules.repeats, rules.leading_zero)
        clues = tuple(dict.fromkeys(clues))
        fitting = self._fitting_bags(clues).take(self._halves.joint)
        self._left, self._right = self._sort_halves(clues, fitting)
        self.work = sum(map(len, self._halves.codes)) * (len(clues) + 10)
        """Roughly how many elements were handled, for callers that limit their work."""
        self._lefts, self._rights = self._pair_cells(fitting, cancelled)
        self._ends = np.cumsum(self._left.size[self._lefts] * self._right.size[self._rights])
        self.count = int(self._ends[-1]) if len(self._ends) else 0

    def _fitting_bags(self, clues: Clues) -> Flags:
        held = self._halves.held
        fitting: Flags = (held.max(axis=0) <= 1) | self.rules.repeats
        for guess, marks in clues:
            common = np.zeros(held.shape[1], dtype=np.uint8)
            for hole, symbol in enumerate(guess):
                common += (held[symbol] > guess[:hole].count(symbol)).view(np.uint8)
            fitting &= common == sum(marks)
        return fitting

    def _sort_halves(self, clues: Clues, fitting: Flags) -> tuple[_Cells, _Cells]:
        (left, right), (left_bags, right_bags) = self._halves.codes, self._halves.bags
        lefts = np.flatnonzero(fitting.any(axis=1).take(left_bags))
        rights = np.flatnonzero(fitting.any(axis=0).take(right_bags))
        left, right = left[lefts], right[rights]
        holes = self.rules.holes
        exacts = np.zeros(len(left) + len(right), dtype=np.int64)
        for row, (guess, marks) in enumerate(clues, 1):
            earned = sum(column == s for column, s in zip(left.T, guess, strict=False))
            tail = guess[left.shape[1] :]
            owed = marks.exact - sum(column == s for column, s in zip(right.T, tail, strict=True))
            exacts = exacts * (2 * holes + 1) + np.concatenate([earned, owed]) + holes
            if row % 10 == 0:  # Renumber before 64 bits overflow.
                exacts = np.unique(exacts, return_inverse=True)[1]
        exacts = np.unique(exacts, return_inverse=True)[1]
        return (
            _Cells.of(left, left_bags[lefts], exacts[: len(left)]),
            _Cells.of(right, right_bags[rights], exacts[len(left) :]),
        )

    def _pair_cells(self, fitting: Flags, cancelled: Cancelled | None) -> tuple[Integers, Integers]:
        left, right = self._left, self._right
        first = np.searchsorted(right.exacts, left.exacts)
        partners = np.searchsorted(right.exacts, left.exacts, side="right") - first
        pairings = int(partners.sum())
        self.work += pairings
        found_lefts, found_rights = [], []
        for cells in np.array_split(np.arange(len(first)), pairings // _PAIRINGS_AT_ONCE + 1):
            poll(cancelled)
            counts = partners[cells]
            lefts = np.repeat(cells, counts)
            rights = np.repeat(first[cells] - np.cumsum(counts) + counts, counts)
            rights += np.arange(len(rights))
            joint = np.repeat(left.bag[cells] * fitting.shape[1], counts) + right.bag[rights]
            kept = np.flatnonzero(fitting.take(joint))
            found_lefts.append(lefts[kept])
            found_rights.append(rights[kept])
        return np.concatenate(found_lefts), np.concatenate(found_rights)

    def at(self, indexes: Integers) -> Codes:
        """The candidates at these places in a fixed order, from 0 to `count` - 1."""
        pairs = np.searchsorted(self._ends, indexes, side="right")
        lefts, rights = self._lefts[pairs], self._rights[pairs]
        down, across = np.divmod(self._ends[pairs] - 1 - indexes, self._right.size[rights])
        return np.hstack(
            [
                self._left.halves[self._left.start[lefts] + down],
                self._right.halves[self._right.start[rights] + across],
            ]
        )

    def first(self) -> Code:
        return as_tuple(self.at(np.zeros(1, dtype=np.intp))[0])

    def sample(self, most: int) -> Codes:
        """All candidates, or an even sample of about `most`. Ascending, and always the same."""
        if self.count <= most:
            return distinct(self.at(np.arange(self.count)))
        # Draw one from each of `most` equal stretches. NumPy promises never to change the numbers
        # that `RandomState` gives.
        edges = np.arange(most + 1) * self.count // most
        return distinct(self.at(np.random.RandomState(0).randint(edges[:-1], edges[1:])))

    def possible_pegs(self) -> Flags:
        """Whether any candidate has, in each hole (rows), each symbol (columns)."""
        possible = np.zeros((self.rules.holes, self.rules.symbols), dtype=np.bool_)
        columns = [*self._left.used(self._lefts).T, *self._right.used(self._rights).T]
        for hole, column in enumerate(columns):
            possible[hole, column] = True
        return possible

    def certain_symbols(self) -> Flags:
        """Whether each symbol is in every candidate."""
        halves = self._halves
        bags = np.zeros(halves.held.shape[1], dtype=np.bool_)
        bags[halves.joint[self._left.bag[self._lefts], self._right.bag[self._rights]]] = True
        return np.asarray(halves.held[:, bags].all(axis=1))


def some_candidates(rules: Rules, clues: Clues, cancelled: Cancelled | None) -> Candidates:
    """Raises `ValueError` if there are none."""
    candidates = Candidates(rules, clues, cancelled)
    if not candidates.count:
        raise ValueError("no code fits these marks")
    return candidates


def count_candidates(rules: Rules, history: History) -> int:
    """How many codes fit every row of the history. Exact on every board.

    The history is a sequence of `(guess, (exact, misplaced))`. Marks that contradict each other
    leave 0. Raises `ValueError`, naming the row and the cause, if a row is illegal.
    """
    return Candidates(rules, checked(rules, history)).count
