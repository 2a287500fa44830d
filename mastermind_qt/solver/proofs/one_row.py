"""Patterns that read one row beside the notebook."""

import functools
from collections import Counter
from collections.abc import Iterator

from mastermind_qt.game.codes import Code, Marks
from mastermind_qt.game.reasoning.facts import Fact
from mastermind_qt.game.reasoning.steps import Pattern, Step
from mastermind_qt.solver.proofs.notebook import Notebook, are_in, are_out, opposite


class OneRow:
    def __init__(self, book: Notebook, row: int, guess: Code, marks: Marks) -> None:
        self._book = book
        self._row = row
        self._guess = guess
        self._marks = marks
        self._total = sum(marks)
        self._counts = Counter(guess)
        self._stands = {s: [h for h in book.places[s] if guess[h] == s] for s in self._counts}
        """The holes in which each of the row's pegs may be right."""
        self._moved = [s for s in self._counts if s in book.present and not self._stands[s]]
        """The symbols that are known to earn a misplaced mark."""
        self._step = functools.partial(
            book.step, rows=(row,), pegs=[(row, hole) for hole in range(len(guess))]
        )

    def steps(self) -> Iterator[Step]:
        yield from self._marks_used()
        yield from self._marks_needed()
        yield from self._exact_marks()
        yield from self._misplaced_marks()
        yield from self._other_symbols()
        yield from self._marked_holes()
        yield from self._last_misplaced_marks()

    def _pegs_of(self, symbols: list[int]) -> list[tuple[int, int]]:
        return [(self._row, hole) for hole, s in enumerate(self._guess) if s in symbols]

    def _marks_used(self) -> Iterator[Step]:
        book, counts = self._book, self._counts
        if sum(min(count, book.fewest[s]) for s, count in counts.items()) != self._total:
            return
        given = [fact for s, count in counts.items() for fact in book.copies(s, count)]
        rest = are_out(s for s in counts if s not in book.present)
        yield from self._step(Pattern.MARKS_USED if given else Pattern.NO_MARKS, rest, given=given)
        for s, count in counts.items():
            if 0 < len(book.placed[s]) < count:
                claims = [Fact(s, h, False) for h in book.places[s] if h not in book.placed[s]]
                yield from self._step(Pattern.NO_MORE_COPIES, claims, given=given, symbols=[s])

    def _marks_needed(self) -> Iterator[Step]:
        book, counts = self._book, self._counts
        if self._total == book.rules.holes:
            others = are_out(s for s in range(book.rules.symbols) if s not in counts)
            yield from self._step(Pattern.ALL_MARKED, are_in(counts) + others)
            return
        left = [s for s in counts if s not in book.absent]
        given = are_out(s for s in counts if s in book.absent)
        room = sum(counts[s] for s in left)
        if room == self._total:
            yield from self._step(Pattern.MARKS_NEEDED, are_in(left), given=given)
            return
        for s in left:
            if room - counts[s] < self._total:
                yield from self._step(Pattern.REPEAT_NEEDED, are_in([s]), given=given, symbols=[s])

    def _exact_marks(self) -> Iterator[Step]:
        book, exact = self._book, self._marks.exact
        pegs = [Fact(s, hole, True) for hole, s in enumerate(self._guess)]
        right = [peg for peg in pegs if peg in book.facts]
        wrong = [opposite(peg) for peg in pegs if opposite(peg) in book.facts]
        unsure = [peg for peg in pegs if peg not in right and opposite(peg) not in wrong]
        # "Red is out" is how a player remembers it, not "red is not in hole 2".
        wrong = [Fact(f.symbol, None, False) if f.symbol in book.absent else f for f in wrong]
        owed = exact - len(right)
        if not owed:
            pattern = Pattern.EXACT_USED if exact else Pattern.NO_EXACT
            yield from self._step(pattern, map(opposite, unsure), given=right)
        elif owed == len(unsure):
            pattern = Pattern.EXACT_NEEDED if wrong else Pattern.ALL_EXACT
            yield from self._step(pattern, unsure, given=wrong)
        elif owed == len(unsure) - 1 and not book.rules.repeats:
            claims = [Fact(a.symbol, b.hole, False) for a in unsure for b in unsure if a != b]
            symbols = [peg.symbol for peg in unsure]
            yield from self._step(
                Pattern.ALL_BUT_ONE_EXACT, claims, given=right + wrong, symbols=symbols
            )

    def _misplaced_marks(self) -> Iterator[Step]:
        """Once the misplaced marks are explained, every other symbol is in place or out."""
        book, stands, moved = self._book, self._stands, self._moved
        if len(moved) != self._marks.misplaced:
            return
        rest = [s for s in self._counts if s not in moved and s not in book.absent]

        def step(pattern: Pattern, claims: list[Fact], given: list[Fact]) -> Iterator[Step]:
            pegs = self._pegs_of(moved + [fact.symbol for fact in claims])
            return self._step(pattern, claims, given=given, symbols=moved, pegs=pegs)

        staying = [
            s for s in rest if s in book.present and self._counts[s] == 1 and not book.placed[s]
        ]
        claims = [Fact(s, stands[s][0], True) for s in staying]
        yield from step(Pattern.IN_SO_IN_PLACE, claims, are_in(staying))
        gone = [s for s in rest if not stands[s]]
        given = [Fact(s, hole, False) for hole, s in enumerate(self._guess) if s in gone]
        yield from step(Pattern.NOT_IN_PLACE_SO_OUT, are_out(gone), given)
        if not book.rules.repeats:
            yield from step(Pattern.IN_PLACE_OR_OUT, self._not_elsewhere(rest), [])
            return
        for s in filter(self._has_wrong_peg, rest):
            yield from step(Pattern.NO_STRAY_COPY, self._not_elsewhere([s]), [])

    def _not_elsewhere(self, symbols: list[int]) -> list[Fact]:
        places = self._book.places
        return [Fact(s, h, False) for s in symbols for h in places[s] if self._guess[h] != s]

    def _has_wrong_peg(self, symbol: int) -> bool:
        return self._counts[symbol] > min(self._marks.exact, len(self._stands[symbol]))

    def _last_misplaced_marks(self) -> Iterator[Step]:
        """Where the misplaced marks that are not yet explained can come from."""
        book, guess, moved = self._book, self._guess, self._moved
        owed = self._marks.misplaced - len(moved)
        if not owed:
            return
        # With repeats, a symbol whose pegs may all be right can stand elsewhere and earn nothing.
        strays = [
            s
            for s in self._counts
            if s not in moved and (not book.rules.repeats or self._has_wrong_peg(s))
        ]
        banned = self._not_elsewhere(strays)
        holes = [
            h
            for h, options in enumerate(book.options)
            if all((s, h, False) in banned for s in options)
        ]
        if len(holes) == owed and (owed == 1 or not book.rules.repeats):
            copies = book.options[holes[0]] if book.rules.repeats else []
            claims = [f for f in banned if f.hole not in holes and f.symbol not in copies]
            yield from self._step(Pattern.HOLES_TAKE_MISPLACED, claims, symbols=moved, holes=holes)
        for hole, s in enumerate(guess):
            if owed == 1 and s in book.present and s not in moved and self._counts[s] == 1:
                claims = [fact for fact in banned if fact.hole == hole]
                yield from self._step(
                    Pattern.PUSHED_OUT, claims, given=are_in([s]), symbols=moved, holes=[hole]
                )
        able = sorted({*moved, *(fact.symbol for fact in banned)})
        if not book.rules.repeats and len(able) == self._marks.misplaced:
            claims = are_in(able) + [Fact(s, guess.index(s), False) for s in able]
            yield from self._step(Pattern.MISPLACED_NEEDED, claims, symbols=able)

    def _marked_holes(self) -> Iterator[Step]:
        """Each mark comes from a hole of the code that holds one of the row's symbols."""
        book, counts = self._book, self._counts
        cells = [Fact(s, h, False) for h, options in enumerate(book.options) for s in options]
        ours = [[s in counts for s in options] for options in book.options]
        sure = [hole for hole, flags in enumerate(ours) if all(flags)]
        if not book.rules.repeats and sure and len(sure) == self._total:
            claims = [cell for cell in cells if cell.hole not in sure and cell.symbol in counts]
            yield from self._step(Pattern.HOLES_TAKE_MARKS, claims, holes=sure)
        able = [hole for hole, flags in enumerate(ours) if any(flags)]
        if len(able) == self._total:
            claims = [cell for cell in cells if cell.hole in able and cell.symbol not in counts]
            yield from self._step(Pattern.MARKS_NEED_HOLES, claims, holes=able)

    def _other_symbols(self) -> Iterator[Step]:
        """The part of the code that the row misses."""
        book = self._book
        missed = book.rules.holes - self._total
        others = [s for s in range(book.rules.symbols) if s not in self._counts]
        if missed and sum(book.fewest[s] for s in others) == missed:
            given = [fact for s in others for fact in book.copies(s, missed)]
            claims = are_out(s for s in others if s not in book.present)
            yield from self._step(Pattern.OTHERS_USED, claims, given=given)
        left = [s for s in others if s not in book.absent]
        if not book.rules.repeats and len(left) == missed:
            yield from self._step(Pattern.OTHERS_NEEDED, are_in(left), symbols=left)
