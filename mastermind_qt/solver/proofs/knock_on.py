"""Knock-on patterns: a supposition sets off one plain pattern, and then a count comes out wrong."""

import functools
from collections.abc import Iterator
from dataclasses import replace

from mastermind_qt.game.reasoning.facts import Fact
from mastermind_qt.game.reasoning.steps import Clash, Pattern, Step
from mastermind_qt.solver.cancel import Cancelled, poll
from mastermind_qt.solver.history import Clues
from mastermind_qt.solver.proofs.clashes import notebook_clashes, row_clashes
from mastermind_qt.solver.proofs.no_row import notebook_steps
from mastermind_qt.solver.proofs.notebook import Notebook, opposite
from mastermind_qt.solver.proofs.one_row import OneRow
from mastermind_qt.solver.proofs.supposing import Proof, alike, concluding

_BY_LINK = {
    Pattern.ALL_FOUND: Pattern.LAST_ROOM,
    Pattern.ONE_PLACE_LEFT: Pattern.LAST_ROOM,
    Pattern.ONE_SYMBOL_LEFT: Pattern.LAST_ROOM,
    Pattern.MARKS_USED: Pattern.LAST_MARK,
    Pattern.HOLES_TAKE_MARKS: Pattern.LAST_MARK,
    Pattern.NO_MORE_COPIES: Pattern.LAST_MARK,
    Pattern.EXACT_USED: Pattern.LAST_EXACT,
    Pattern.EXACT_NEEDED: Pattern.NO_EXACT_TO_SPARE,
    Pattern.MARKS_NEEDED: Pattern.NO_MARK_TO_SPARE,
    Pattern.REPEAT_NEEDED: Pattern.NO_MARK_TO_SPARE,
    Pattern.MARKS_NEED_HOLES: Pattern.NO_MARK_TO_SPARE,
    Pattern.OTHERS_USED: Pattern.LAST_OUTSIDER,
    Pattern.IN_SO_IN_PLACE: Pattern.LAST_MISPLACED,
    Pattern.NOT_IN_PLACE_SO_OUT: Pattern.LAST_MISPLACED,
    Pattern.IN_PLACE_OR_OUT: Pattern.LAST_MISPLACED,
    Pattern.MISPLACED_NEEDED: Pattern.NO_MISPLACED_TO_SPARE,
    Pattern.ALL_BUT_ONE_EXACT: Pattern.ONE_EXACT_TO_SPARE,
}
"""The patterns that can be told in one clause, and the knock-on pattern that each makes."""


class KnockOn:
    """Finds knock-on steps from one notebook."""

    def __init__(self, book: Notebook, clues: Clues, cancelled: Cancelled | None) -> None:
        self._book = book
        self._clues = clues
        self._cancelled = cancelled
        self._supposed: dict[Fact, Notebook] = {}
        self._links: dict[tuple[Fact, int | None], list[tuple[Step, Notebook]]] = {}

    def step(self, proofs: list[Proof]) -> Step | None:
        """A step for the first proof that has such a pattern, with all its reason rules out."""
        for fact, rows in proofs:
            poll(self._cancelled)
            if step := min(self._tellings(fact, rows), key=_length, default=None):
                step = self._trimmed(step)
                rivals = [f for f, r in proofs if r == rows]
                facts = alike(fact, rivals, functools.partial(self._fits, step))
                return concluding(self._book, step, facts)
        return None

    def _suppose(self, fact: Fact) -> Notebook:
        if fact not in self._supposed:
            self._supposed[fact] = self._book.adding([opposite(fact)])
        return self._supposed[fact]

    def _follow(self, fact: Fact, row: int | None) -> list[tuple[Step, Notebook]]:
        """What the row, or the notebook alone, plainly gives if the fact is false."""
        if (fact, row) not in self._links:
            book = self._suppose(fact)
            steps = (
                notebook_steps(book)
                if row is None
                else OneRow(book, row, *self._clues[row]).steps()
            )
            self._links[fact, row] = [
                (step, book.adding(step.shown)) for step in steps if step.pattern in _BY_LINK
            ]
        return self._links[fact, row]

    def _clashes(self, book: Notebook, row: int | None) -> Iterator[Clash]:
        return notebook_clashes(book) if row is None else row_clashes(book, *self._clues[row])

    def _meets_clash(self, book: Notebook, step: Step) -> bool:
        return any(clash == step.clash for clash in self._clashes(book, step.against))

    def _tellings(self, fact: Fact, rows: tuple[int, ...]) -> Iterator[Step]:
        pegs = [(row, hole) for row in rows for hole in range(self._book.rules.holes)]
        bare = next(self._book.step(Pattern.MISCOUNT, [fact], rows, pegs=pegs))
        orders: list[tuple[int | None, int | None]] = []
        if len(rows) == 1:
            (row,) = rows
            for clash in self._clashes(self._suppose(fact), row):
                yield replace(bare, against=row, clash=clash)
            orders = [(None, row), (row, None), (row, row)]
        elif len(rows) == 2:
            orders = [(rows[0], rows[1]), (rows[1], rows[0])]
        for first, last in orders:
            for link, book in self._follow(fact, first):
                for clash in self._clashes(book, last):
                    pattern = _BY_LINK[link.pattern]
                    yield replace(bare, pattern=pattern, link=link, against=last, clash=clash)

    def _trimmed(self, step: Step) -> Step:
        """The step without those conclusions of its link that play no part in the clash."""
        if not step.link:
            return step
        book, kept = self._suppose(step.shown[0]), step.link.shown
        for fact in step.link.shown:
            fewer = tuple(f for f in kept if f != fact)
            if fewer and self._meets_clash(book.adding(fewer), step):
                kept = fewer
        return replace(step, link=replace(step.link, shown=kept), given=self._noted(step.link))

    def _fits(self, step: Step, fact: Fact) -> bool:
        """Whether the step's reason, word for word, proves this fact too."""
        book = self._suppose(fact)
        if told := step.link:
            if not any(
                (link.pattern, link.symbols, link.holes) == (told.pattern, told.symbols, told.holes)
                and self._noted(link) == step.given
                and after.facts.issuperset(told.shown)
                for link, after in self._follow(fact, told.rows[0] if told.rows else None)
            ):
                return False
            book = book.adding(told.shown)
        return self._meets_clash(book, step)

    def _noted(self, link: Step) -> tuple[Fact, ...]:
        """The symbols found earlier that the link counts along with the supposed one."""
        return tuple(fact for fact in link.given if fact.holds and fact in self._book.facts)


def _length(step: Step) -> tuple[int, int]:
    return step.pattern, len(step.link.given) if step.link else 0
