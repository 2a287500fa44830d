"""The stored results of the search, for the presets.

A book maps a position to its guess and total. A position is named by its rows in canonical
labels, so a book serves any history that a relabelling turns into one of its own.
"""

import functools
import gzip
import json
from dataclasses import dataclass, replace
from pathlib import Path

from mastermind_qt._locate import resource
from mastermind_qt.game.codes import Code
from mastermind_qt.game.relabelling import Relabelling
from mastermind_qt.game.rules import PRESETS, Rules
from mastermind_qt.solver.history import Clues
from mastermind_qt.solver.symmetry import canonical


@dataclass(frozen=True, slots=True)
class Recipe:
    """One book, and how it is made."""

    name: str
    rules: Rules
    worst: int
    """The most tries that the book takes."""
    early_rows: int
    """Large positions are stored after this many rows, even off the best line, for the review."""
    width: int | None = None
    """How many guesses are tried in each position, if not all that could be best."""
    opening: Code | None = None
    """The only first guess to store. An optimal book's search still has to prove it best."""

    @property
    def optimal(self) -> bool:
        return self.width is None

    def file_in(self, folder: Path) -> Path:
        return folder / f"{self.name}.json.gz"


RECIPES = (
    Recipe("mastermind", PRESETS["mastermind"], worst=6, early_rows=2),
    Recipe("classic", PRESETS["classic"], worst=6, early_rows=2),
    Recipe("bulls-and-cows", PRESETS["bulls-and-cows"], worst=7, early_rows=2),
    Recipe(
        "bulls-and-cows-no-leading-zero",
        replace(PRESETS["bulls-and-cows"], leading_zero=False),
        worst=7,
        early_rows=1,
        opening=(1, 2, 3, 4),
    ),
    Recipe("super", PRESETS["super"], worst=7, early_rows=1, width=10, opening=(0, 0, 1, 2, 3)),
)


class Book:
    """Positions of one or two codes are left out: either code is a best guess."""

    def __init__(self, recipe: Recipe, entries: dict[str, tuple[str, int]]) -> None:
        self.recipe = recipe
        self._entries = entries

    @classmethod
    def load(cls, recipe: Recipe, folder: Path) -> "Book":
        return cls(recipe, json.loads(gzip.decompress(recipe.file_in(folder).read_bytes())))

    def save(self, folder: Path) -> None:
        text = json.dumps(self._entries, sort_keys=True, separators=(",", ":"))
        self.recipe.file_in(folder).write_bytes(gzip.compress(text.encode(), mtime=0))

    @property
    def total(self) -> int:
        """The tries that all secrets take together."""
        return self._entries[""][1]

    def get(self, clues: Clues) -> tuple[Code, int] | None:
        """The guess to play and the total of tries over the codes left, if they are stored."""
        if len(clues) >= self.recipe.worst:
            return None
        key, relabelling = self._name(clues)
        if key not in self._entries:
            return None
        guess, total = self._entries[key]
        return relabelling.undo(tuple(map(int, guess))), total

    def put(self, clues: Clues, guess: Code, total: int) -> None:
        key, relabelling = self._name(clues)
        self._entries[key] = _written(relabelling.apply(guess)), total

    def _name(self, clues: Clues) -> tuple[str, Relabelling]:
        relabelling = canonical(self.recipe.rules, [guess for guess, _ in clues])
        rows = relabelling.apply_to_rows(clues)
        return " ".join(
            f"{_written(guess)}:{_written(marks)}" for guess, marks in rows
        ), relabelling


def _written(numbers: tuple[int, ...]) -> str:
    return "".join(map(str, numbers))


def book_for(rules: Rules) -> Book | None:
    """The book for this set of codes, however they are drawn and whatever the try limit."""
    for recipe in RECIPES:
        if replace(rules, digits=recipe.rules.digits, tries=recipe.rules.tries) == recipe.rules:
            return _shipped(recipe)
    return None


@functools.cache
def _shipped(recipe: Recipe) -> Book:
    return Book.load(recipe, resource("books"))
