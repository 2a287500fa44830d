"""Patterns that compare two rows, or add them up."""

import functools
from collections import Counter
from collections.abc import Iterator

from mastermind_qt.game.reasoning.facts import Fact
from mastermind_qt.game.reasoning.steps import Pattern, Step
from mastermind_qt.solver.history import Clues
from mastermind_qt.solver.proofs.notebook import Notebook, are_in, are_out


class TwoRows:
    def __init__(self, book: Notebook, clues: Clues, first: int, second: int) -> None:
        self._book = book
        self._rows = first, second
        self._guesses = clues[first][0], clues[second][0]
        self._marks = clues[first][1], clues[second][1]
        self._counts = Counter(self._guesses[0]), Counter(self._guesses[1])
        self._pegs = {(row, h): s for row in self._rows for h, s in enumerate(clues[row][0])}
        self._step = functools.partial(book.step, rows=self._rows, pegs=self._pegs)

    def steps(self) -> Iterator[Step]:
        for more, fewer in ((0, 1), (1, 0)):
            yield from self._symbols_changed(more, fewer)
            yield from self._holes_changed(more, fewer)
        yield from self._added_up()
        yield from self._exact_added_up()

    def _exact_added_up(self) -> Iterator[Step]:
        """The exact marks of both rows are all that the holes could give them."""
        book = self._book
        stands = [
            [s for s in pegs if hole in book.places[s]]
            for hole, pegs in enumerate(zip(*self._guesses, strict=True))
        ]
        holes = [hole for hole, pegs in enumerate(stands) if pegs]
        room = sum(stands[hole].count(stands[hole][0]) for hole in holes)
        if room == sum(marks.exact for marks in self._marks):
            claims = [
                Fact(s, h, False) for h in holes for s in book.options[h] if s not in stands[h]
            ]
            pegs = [(row, hole) for row in self._rows for hole in holes]
            yield from self._step(Pattern.EXACT_SHARED_OUT, claims, holes=holes, pegs=pegs)

    def _symbols_changed(self, more: int, fewer: int) -> Iterator[Step]:
        """One row has so many more marks that every symbol that only it holds must be in."""
        book = self._book
        added = self._counts[more] - self._counts[fewer]
        dropped = self._counts[fewer] - self._counts[more]
        lead = 0
        given: list[Fact] = []
        claims: list[Fact] = []
        for s, count in added.items():
            if s in book.absent:
                given += are_out([s])
            else:
                lead += count
                (given if s in book.present else claims).extend(are_in([s]))
        for s, count in dropped.items():
            kept = self._counts[more][s]
            if book.fewest[s] > kept:
                lead -= min(count, book.fewest[s] - kept)
                given += book.copies(s, kept + count)
            elif not kept:
                (given if s in book.absent else claims).extend(are_out([s]))
        if lead == sum(self._marks[more]) - sum(self._marks[fewer]):
            # A symbol that is in once says nothing of the second copy that a row adds.
            given = [f for f in given if not (f.holds and added[f.symbol] and self._both(f.symbol))]
            pegs = [peg for peg, s in self._pegs.items() if s in added or s in dropped]
            yield from self._step(Pattern.SYMBOLS_CHANGED, claims, given=given, pegs=pegs)

    def _both(self, symbol: int) -> bool:
        return all(symbol in counts for counts in self._counts)

    def _holes_changed(self, more: int, fewer: int) -> Iterator[Step]:
        """One row has so many more exact marks that it must be right wherever the rows differ."""
        book = self._book
        ours, theirs = self._guesses[more], self._guesses[fewer]
        holes = [hole for hole in range(len(ours)) if ours[hole] != theirs[hole]]
        lead = 0
        given: list[Fact] = []
        claims: list[Fact] = []
        for hole in holes:
            symbol = ours[hole]
            if hole in book.placed[theirs[hole]]:
                lead -= 1
                given.append(Fact(theirs[hole], hole, True))
            elif hole in book.places[symbol]:
                lead += 1
                (given if hole in book.placed[symbol] else claims).append(Fact(symbol, hole, True))
            else:
                given.append(Fact(symbol, None if symbol in book.absent else hole, False))
                claims.append(Fact(theirs[hole], hole, False))
        if lead == self._marks[more].exact - self._marks[fewer].exact:
            pegs = [(row, hole) for row in self._rows for hole in holes]
            yield from self._step(
                Pattern.HOLES_CHANGED, claims, given=given, holes=holes, pegs=pegs
            )

    def _added_up(self) -> Iterator[Step]:
        """The marks of both rows, less those counted twice, and the symbols in neither."""
        book, holes = self._book, self._book.rules.holes
        total = sum(map(sum, self._marks))
        both = self._counts[0] & self._counts[1]
        shared = [s for s in both.elements() if s not in book.absent]
        others = [s for s in range(book.rules.symbols) if s not in self._pegs.values()]
        if total - len(shared) + sum(book.fewest[s] for s in others) == holes:
            yield from self._step(
                Pattern.ROWS_OVERLAP if shared else Pattern.ROWS_COVER,
                are_in(shared) + are_out(s for s in others if s not in book.present),
                given=[fact for s in others for fact in book.copies(s, holes)],
                symbols=shared,
            )
        left = [s for s in others if s not in book.absent]
        twice = [s for s in shared if s in book.present]
        if not book.rules.repeats and total - len(twice) + len(left) == holes:
            claims = are_in(left) + are_out(s for s in shared if s not in twice)
            yield from self._step(
                Pattern.ROWS_FALL_SHORT, claims, given=are_in(twice), symbols=left
            )
