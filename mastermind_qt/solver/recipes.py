"""Which boards have a book, and how each is made."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from mastermind_qt.game.codes import Code
from mastermind_qt.game.rules import HOLES, PRESETS, SYMBOLS, Rules, count_codes

_MOST_CODES = 7000
"""Every board of up to this many codes has a book."""
_MOST_FOR_EVERY_OPENING = 2500
"""With more codes, a poor opening can take far longer to solve than the whole board."""


@dataclass(frozen=True, slots=True)
class Narrow:
    """A search of the most promising guesses only, for a board that is too hard to prove."""

    opening: Code
    width: int
    """How many guesses are tried in each position of the book."""
    ahead: int
    """How many are tried in each later position, to judge one of those."""
    worst: int | None = None
    """The most tries that the book may take."""


@dataclass(frozen=True, slots=True)
class Recipe:
    name: str
    rules: Rules
    narrow: Narrow | None = None
    early_rows: int = 0
    """Large positions are stored after this many rows, even off the best line, for the review."""
    opening: Code | None = None
    """The only first guess that those rows start with."""
    preset: bool = False
    """Whether play and the review are tuned to this book, and measured with it."""

    @property
    def optimal(self) -> bool:
        return self.narrow is None

    def file_in(self, folder: Path) -> Path:
        return folder / f"{self.name}.json.gz"


def board_of(rules: Rules) -> Rules:
    """The rules without what makes no difference to a book: the look and the try limit."""
    return replace(rules, digits=False, tries=None)


_PRESETS = (
    Recipe("mastermind", PRESETS["mastermind"], early_rows=2, preset=True),
    Recipe("classic", PRESETS["classic"], early_rows=2, preset=True),
    Recipe("bulls-and-cows", PRESETS["bulls-and-cows"], early_rows=2, preset=True),
    Recipe(
        "bulls-and-cows-no-leading-zero",
        replace(PRESETS["bulls-and-cows"], leading_zero=False),
        early_rows=1,
        opening=(1, 2, 3, 4),
        preset=True,
    ),
    Recipe("super", PRESETS["super"], Narrow((0, 0, 1, 1, 2), 50, 4, worst=7), preset=True),
)

_NARROW = {
    "5x8-no-repeats": Narrow((0, 1, 2, 3, 4), 100, 10),
    "6x6-no-repeats": Narrow((0, 1, 2, 3, 4, 5), 60, 10),
    "6x7-no-repeats": Narrow((0, 1, 2, 3, 4, 5), 60, 6),
    "7x7-no-repeats": Narrow((0, 1, 2, 3, 4, 5, 6), 40, 4),
}
"""The boards whose exact search does not end within ten minutes."""


def _small_boards() -> Iterator[Recipe]:
    for holes in HOLES:
        for symbols in SYMBOLS:
            for repeats in (True, False) if symbols >= holes else (True,):
                rules = Rules(holes, symbols, repeats, tries=None)
                name = f"{holes}x{symbols}{'' if repeats else '-no-repeats'}"
                if (count := count_codes(rules)) <= _MOST_CODES:
                    early_rows = int(count <= _MOST_FOR_EVERY_OPENING)
                    yield Recipe(name, rules, _NARROW.get(name), early_rows)


RECIPES = {board_of(recipe.rules): recipe for recipe in (*_small_boards(), *_PRESETS)}
"""Every recipe, by board. A preset's replaces that of the small board with the same rules."""
