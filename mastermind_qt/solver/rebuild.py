"""Rebuilds the books: `python -m mastermind_qt.solver.rebuild`."""

import argparse
import functools
import math
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path

import numpy as np
from rich.progress import Progress, TimeElapsedColumn

from mastermind_qt._locate import resource
from mastermind_qt.game.codes import Code
from mastermind_qt.game.rules import Rules
from mastermind_qt.solver.arrays import Codes, Integers, as_tuple, every_code, split
from mastermind_qt.solver.books import Book, Entry
from mastermind_qt.solver.history import Clues
from mastermind_qt.solver.perfect import MOVE_WORK
from mastermind_qt.solver.recipes import RECIPES, Narrow, Recipe
from mastermind_qt.solver.search import UNLIMITED, OutOfWork, Search, is_searchable
from mastermind_qt.solver.symmetry import canonical

STORED_ABOVE = 100
"""Off the best line of play, smaller positions are quicker to solve than worth storing."""
_PROOF_WORK = 2 * MOVE_WORK
"""Twice a move's allowance, since the work that a position takes varies with its labels."""

Position = tuple[Clues, Integers]
Tracker = Callable[[Sequence[Position]], Iterable[Position]]
"""Passes on the positions to be solved, and may show how far the work has come."""


def build(recipe: Recipe, track: Tracker = iter) -> Book:
    """Runs the search for one book."""
    book = Book(recipe, {})
    if recipe.narrow:
        _build_narrow(book, recipe.narrow, track)
    else:
        _build_optimal(book, track)
    return book


def _build_optimal(book: Book, track: Tracker) -> None:
    rules = book.recipe.rules
    writer = _Writer(book, every_code(rules))
    # Later positions first, since the search of the earlier ones runs through them.
    positions = _early_positions(book.recipe)[::-1]
    for clues, position in track(positions):
        if entry := book.get(clues[::-1]):  # The order of the rows makes no difference.
            book.put(clues, entry)
        writer.store(clues, position)
    writer.store_tree((), writer.search.everything)


def _build_narrow(book: Book, narrow: Narrow, track: Tracker) -> None:
    """A search for each answer to the opening, as one table for all may not fit in memory."""
    rules, opening = book.recipe.rules, narrow.opening
    codes, parts = every_code(rules), []
    positions = [(((opening, marks),), part) for marks, part in split(codes, opening).items()]
    for clues, part in track(positions):
        writer = _NarrowWriter(book, narrow, codes[part])
        parts.append(writer.store_tree(clues, writer.search.everything))
        del writer  # Frees its table before the next is made.
    book.put((), _joined(opening, len(codes), parts, proven=False))


def _one_by_one(codes: Codes) -> Entry:
    """The best play for one or two codes, which is not stored."""
    return Entry(as_tuple(codes[0]), 2 * len(codes) - 1, len(codes), True)


def _joined(guess: Code, count: int, parts: list[Entry], *, proven: bool) -> Entry:
    total = count + sum(part.total for part in parts)
    return Entry(guess, total, 1 + max(part.worst for part in parts), proven)


def _early_positions(recipe: Recipe) -> list[Position]:
    """The start, and every large position that any first few guesses reach, up to relabelling."""
    codes = every_code(recipe.rules)
    positions: list[Position] = [((), np.arange(len(codes)))]
    for clues, position in positions:  # The list grows as it is read.
        if len(clues) < recipe.early_rows:
            played = tuple(guess for guess, _ in clues)
            fixed = [recipe.opening] if recipe.opening and not played else []
            for guess in fixed or _unlike_guesses(recipe.rules, played):
                positions += [
                    ((*clues, (guess, marks)), position[part])
                    for marks, part in split(codes[position], guess).items()
                    if len(part) > STORED_ABOVE
                ]
    return positions


@functools.cache
def _unlike_guesses(rules: Rules, played: tuple[Code, ...]) -> list[Code]:
    """One next guess from each class, given earlier guesses in canonical labels."""
    guesses = map(as_tuple, every_code(rules))
    return sorted({canonical(rules, [*played, guess]).apply(guess) for guess in guesses})


class _Writer:
    """Copies the results of one exact search into a book."""

    def __init__(self, book: Book, codes: Codes, work: float = math.inf) -> None:
        self._book = book
        self._codes = codes
        self.search = Search(book.recipe.rules, codes, work=work)

    def store(self, clues: Clues, position: Integers) -> Entry:
        entry = self._book.get(clues)
        if entry is None:
            solution = self.search.solve(position)
            assert solution is not None  # Without a try limit there always is one.
            entry = Entry(*solution, self.search.most_tries(position), True)
            self._book.put(clues, entry)
        return entry

    def store_tree(self, clues: Clues, position: Integers) -> Entry:
        """Stores the best line of play for every code of the position."""
        if len(position) <= 2:
            return _one_by_one(self._codes[position])
        guess = self.store(clues, position).guess
        parts = [
            self.store_tree((*clues, (guess, marks)), position[part])
            for marks, part in split(self._codes[position], guess).items()
        ]
        # Store it again with the worst case of this very tree. The entry made earlier may have
        # assumed other, equally good guesses further down.
        self._book.put(clues, entry := _joined(guess, len(position), parts, proven=True))
        return entry


class _NarrowWriter:
    """Chooses each guess by a narrow search, until few enough codes are left for an exact one."""

    def __init__(self, book: Book, narrow: Narrow, codes: Codes) -> None:
        self._book = book
        self._narrow = narrow
        self._codes = codes
        self.search = Search(book.recipe.rules, codes, width=narrow.ahead)

    def store_tree(self, clues: Clues, position: Integers) -> Entry:
        """Stores a line of play for every code of the position."""
        codes, worst = self._codes[position], self._narrow.worst
        tries = worst - len(clues) if worst else UNLIMITED
        if entry := self._store_if_provable(clues, codes, tries):
            return entry
        guess = self.search.widen(position, self._narrow.width, tries)
        if guess is None:
            raise ValueError(f"no way was found to win {self._book.recipe.name} in {worst} tries")
        parts = [
            self.store_tree((*clues, (guess, marks)), position[part])
            for marks, part in split(codes, guess).items()
        ]
        self._book.put(clues, entry := _joined(guess, len(codes), parts, proven=False))
        return entry

    def _store_if_provable(self, clues: Clues, codes: Codes, tries: int) -> Entry | None:
        """Solve exactly whatever a move without the book could, so the book is never worse."""
        if len(codes) <= 2:
            return _one_by_one(codes)
        if not is_searchable(self._book.recipe.rules, len(codes), _PROOF_WORK):
            return None
        writer = _Writer(self._book, codes, _PROOF_WORK)
        everything = writer.search.everything
        try:
            writer.search.solve(everything)
        except OutOfWork:
            return None
        in_time = writer.search.most_tries(everything) <= tries
        return writer.store_tree(clues, everything) if in_time else None


def main(arguments: Sequence[str] | None = None) -> None:
    recipes = {recipe.name: recipe for recipe in RECIPES.values()}
    parser = argparse.ArgumentParser(
        prog="python -m mastermind_qt.solver.rebuild", description="Rebuild the strategy books."
    )
    parser.add_argument("books", nargs="*", help=f"{', '.join(recipes)} (default: all)")
    parser.add_argument("--into", type=Path, default=resource("books"), metavar="FOLDER")
    options = parser.parse_args(arguments)
    for name in options.books:
        if name not in recipes:
            parser.error(f"there is no book called {name}")
    if not options.into.is_dir():
        parser.error(f"{options.into} is not a folder")

    with Progress(*Progress.get_default_columns()[:3], TimeElapsedColumn()) as progress:
        for name in options.books or recipes:
            started = time.process_time()
            book = build(recipes[name], functools.partial(_track, progress, name))
            book.save(options.into)
            seconds = time.process_time() - started
            progress.print(f"{name}: {book.total:,} tries in all, {seconds:.0f} s of CPU time")


def _track(progress: Progress, name: str, positions: Sequence[Position]) -> Iterator[Position]:
    task = progress.add_task(name, total=sum(len(codes) for _, codes in positions))
    for position in positions:
        yield position
        progress.advance(task, len(position[1]))


if __name__ == "__main__":
    main()
