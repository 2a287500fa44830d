"""The codebreaker's notebook: a grid of symbols by holes, with a column for "in the code"."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from mastermind_qt.game.reasoning.facts import Fact
from mastermind_qt.game.rules import Rules


@dataclass(frozen=True, slots=True)
class Notes:
    """The notes for one board. The field names are stored, so do not change them."""

    crossed: frozenset[int] = frozenset()
    confirmed: frozenset[int] = frozenset()
    pinned: dict[int, int] = field(default_factory=dict)
    """By hole, the symbol that is copied into each new row. A pin also counts as a fact."""
    cells: frozenset[Fact] = frozenset()
    """The other facts about holes."""

    @property
    def facts(self) -> frozenset[Fact]:
        pins = {Fact(symbol, hole, True) for hole, symbol in self.pinned.items()}
        unpinned = {each for each in self.cells if self.pinned.get(each.hole or 0) != each.symbol}
        return frozenset(
            {Fact(symbol, None, False) for symbol in self.crossed}
            | {Fact(symbol, None, True) for symbol in self.confirmed}
            | pins
            | unpinned
        )

    def read(self, symbol: int, hole: int | None) -> bool | None:
        """`None` for an empty cell."""
        return next((each.holds for each in self.facts if each[:2] == (symbol, hole)), None)

    def write(self, symbol: int, hole: int | None, holds: bool | None) -> "Notes":
        if hole is None:
            one = frozenset({symbol})
            return replace(
                self,
                crossed=self.crossed | one if holds is False else self.crossed - one,
                confirmed=self.confirmed | one if holds else self.confirmed - one,
            )
        cells = frozenset(each for each in self.cells if each[:2] != (symbol, hole))
        pinned = {h: s for h, s in self.pinned.items() if holds or (s, h) != (symbol, hole)}
        written = () if holds is None else (Fact(symbol, hole, holds),)
        return replace(self, pinned=pinned, cells=cells.union(written))

    def cycle(self, symbol: int, hole: int | None, *, backwards: bool = False) -> "Notes":
        """From empty to out, to in, and back to empty."""
        order = (None, True, False) if backwards else (None, False, True)
        return self.write(symbol, hole, order[(order.index(self.read(symbol, hole)) + 1) % 3])

    def with_facts(self, facts: Iterable[Fact]) -> "Notes":
        notes = self
        for fact in facts:
            notes = notes.write(*fact)
        return notes

    def against(self, rules: Rules, row: Sequence[int | None]) -> dict[int, Fact]:
        """Each hole whose peg goes against a note, with that note."""
        found: dict[int, Fact] = {}
        for fact in sorted(self.facts, key=lambda each: (each.hole is not None, each.symbol)):
            for hole, symbol in enumerate(row):
                if symbol is not None and _breaks(rules, fact, symbol, hole):
                    found.setdefault(hole, fact)
        return found


def _breaks(rules: Rules, fact: Fact, symbol: int, hole: int) -> bool:
    if not fact.holds:
        return fact.symbol == symbol and fact.hole in (None, hole)
    if fact.hole == hole:
        return fact.symbol != symbol
    return fact.hole is not None and fact.symbol == symbol and not rules.repeats
