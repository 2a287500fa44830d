"""Shuffling symbols and holes, so that the computer's openings cannot be learned."""

from dataclasses import dataclass
from random import Random

from mastermind_qt.game.codes import Code
from mastermind_qt.game.rules import Rules


@dataclass(frozen=True, slots=True)
class Relabelling:
    """Hole h of the solver is `holes[h]` on the board, and its symbol s is `symbols[s]`."""

    holes: tuple[int, ...]
    symbols: tuple[int, ...]

    @classmethod
    def draw(cls, rules: Rules, rng: Random) -> "Relabelling":
        # Forbidding a leading 0 singles out the first hole and symbol 0, so both stay.
        fixed = 0 if rules.leading_zero else 1

        def shuffled(count: int) -> tuple[int, ...]:
            return (*range(fixed), *rng.sample(range(fixed, count), count - fixed))

        return cls(shuffled(rules.holes), shuffled(rules.symbols))

    def to_solver(self, code: Code) -> Code:
        return tuple(self.symbols.index(code[hole]) for hole in self.holes)

    def to_board(self, code: Code) -> Code:
        return tuple(self.symbols[code[self.holes.index(hole)]] for hole in range(len(code)))
