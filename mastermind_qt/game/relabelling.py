"""Moving holes and renaming symbols, which changes no marks."""

from collections.abc import Iterable
from dataclasses import dataclass
from random import Random

from mastermind_qt.game.codes import Code, Marks
from mastermind_qt.game.rules import Rules


@dataclass(frozen=True, slots=True)
class Relabelling:
    holes: tuple[int, ...]
    """The old hole that each new hole shows."""
    symbols: tuple[int, ...]
    """The new name of each old symbol."""

    @classmethod
    def draw(cls, rules: Rules, rng: Random) -> "Relabelling":
        """A random relabelling that keeps every legal code legal."""
        fixed = fixed_count(rules)

        def shuffled(count: int) -> tuple[int, ...]:
            return (*range(fixed), *rng.sample(range(fixed, count), count - fixed))

        return cls(shuffled(rules.holes), shuffled(rules.symbols))

    def apply(self, code: Code) -> Code:
        return tuple(self.symbols[code[hole]] for hole in self.holes)

    def undo(self, code: Code) -> Code:
        return tuple(self.symbols.index(code[self.holes.index(h)]) for h in range(len(code)))

    def apply_to_rows(self, rows: Iterable[tuple[Code, Marks]]) -> tuple[tuple[Code, Marks], ...]:
        return tuple((self.apply(guess), marks) for guess, marks in rows)


def fixed_count(rules: Rules) -> int:
    """How many holes, and how many symbols, a relabelling must leave in place.

    If a code may not begin with 0, that is the first hole and symbol 0.
    """
    return 0 if rules.leading_zero else 1
