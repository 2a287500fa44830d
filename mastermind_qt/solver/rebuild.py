"""Rebuilds the books: `python -m mastermind_qt.solver.rebuild`."""

import argparse
import functools
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path

import numpy as np
from rich.progress import Progress, TimeElapsedColumn

from mastermind_qt._locate import resource
from mastermind_qt.game.codes import Code
from mastermind_qt.game.rules import Rules
from mastermind_qt.solver.arrays import Codes, Integers, as_tuple, every_code, split
from mastermind_qt.solver.books import RECIPES, Book, Recipe
from mastermind_qt.solver.history import Clues
from mastermind_qt.solver.search import UNLIMITED, Search
from mastermind_qt.solver.symmetry import canonical

STORED_ABOVE = 100
"""Off the best line of play, smaller positions are quicker to solve than worth storing."""

Position = tuple[Clues, Integers]
Tracker = Callable[[Sequence[Position]], Iterable[Position]]
"""Passes on the positions to be solved, and may show how far the work has come."""


def build(recipe: Recipe, track: Tracker = iter) -> Book:
    """Runs the search for one book."""
    book = Book(recipe, {})
    if recipe.opening and not recipe.optimal:
        _build_from_opening(book, recipe.opening, track)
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
            book.put(clues, *entry)
        writer.store(clues, position)
    writer.store_tree((), writer.search.everything)


def _build_from_opening(book: Book, opening: Code, track: Tracker) -> None:
    """A search for each answer to the opening, as one table for all would not fit in memory."""
    codes = every_code(book.recipe.rules)
    total = len(codes)
    positions = [(((opening, marks),), part) for marks, part in split(codes, opening).items()]
    for clues, part in track(positions):
        writer = _Writer(book, codes[part])
        total += writer.store_tree(clues, writer.search.everything)
        del writer  # Frees its table before the next is made.
    book.put((), opening, total)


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
    """Copies the results of one search into a book."""

    def __init__(self, book: Book, codes: Codes) -> None:
        self._book = book
        self._codes = codes
        self.search = Search(book.recipe.rules, codes, width=book.recipe.width)

    def store(self, clues: Clues, position: Integers) -> tuple[Code, int]:
        entry = self._book.get(clues)
        if entry is None:
            recipe = self._book.recipe
            tries = UNLIMITED if recipe.optimal else recipe.worst - len(clues)
            entry = self.search.solve(position, tries)
            if entry is None:
                raise ValueError(f"no way was found to win {recipe.name} in {recipe.worst} tries")
            if len(position) > 2:
                self._book.put(clues, *entry)
        return entry

    def store_tree(self, clues: Clues, position: Integers) -> int:
        """Stores the best line of play for every code of the position, and returns its total."""
        guess, total = self.store(clues, position)
        for marks, part in split(self._codes[position], guess).items():
            if len(part) > 2:
                self.store_tree((*clues, (guess, marks)), position[part])
        return total


def main(arguments: Sequence[str] | None = None) -> None:
    recipes = {recipe.name: recipe for recipe in RECIPES}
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
