"""What a position is worth when the codemaker has no code, so that chance has no part in it."""

from typing import Protocol

from mastermind_qt.game.codes import Code, Marks
from mastermind_qt.game.relabelling import Relabelling
from mastermind_qt.game.rules import Rules
from mastermind_qt.solver.analysis.appraisal import Appraiser, Value
from mastermind_qt.solver.analysis.narrowing import Narrowing
from mastermind_qt.solver.cancel import Cancelled
from mastermind_qt.solver.history import Clues, History, checked
from mastermind_qt.solver.symmetry import canonical

Guesses = tuple[Code, ...]


class Improviser(Protocol):
    """A codemaker that has no code. Its answers follow from the rows alone.

    Moving the holes or renaming the symbols of every guess must not change them.
    """

    def marks(self, history: History, guess: Code) -> Marks: ...

    def code(self, history: History) -> Code:
        """One that fits every row, to be shown at the end."""

    def short_win(self, history: History, cancelled: Cancelled | None = None) -> Guesses:
        """The fewest guesses that a bounded search finds to win from here, the same each time."""


class KnownWins(Appraiser):
    """Values a position by the shortest win that is known from it. A shorter one may exist.

    It searches from every row of the board, and counts the board's own guesses as a way to win. So
    no row's cost is negative, and the costs add up to the tries taken less the fewest known.
    """

    rates_luck = False

    def __init__(
        self, rules: Rules, improviser: Improviser, board: History, cancelled: Cancelled | None
    ) -> None:
        super().__init__(rules, cancelled)
        self._improviser = improviser
        # By the guesses made so far. Both are relabelled, so that 1234 and 5678 are one opening.
        self._wins: dict[Guesses, Guesses] = {}
        clues = self._telling(board)
        for row in range(len(clues) + 1):
            self._search_from(clues[:row])
        for row in reversed(range(len(clues))):
            self._learn(clues[:row], (clues[row][0], *self._known(clues[: row + 1])))

    def win(self, history: History) -> Guesses:
        clues = self._telling(history)
        if not self._known(clues):
            self._search_from(clues)
        return self._known(clues)

    def value(self, clues: Clues) -> Value:
        win = self.win(clues)
        return Value(win[0], len(win), True)

    def cost(self, clues: Clues, guess: Code) -> tuple[float, bool]:
        before, marks = self.win(clues), self._improviser.marks(clues, guess)
        after = () if marks.exact == len(guess) else self.win((*clues, (guess, marks)))
        # A guess that was not played can lead to a win that is shorter than any known so far.
        return max(1 + len(after) - len(before), 0), True

    def _telling(self, history: History) -> Clues:
        narrowing = Narrowing(self._rules, self._cancelled)
        for index, clue in enumerate(checked(self._rules, history)):
            narrowing.add(index, clue)
        return tuple(narrowing.telling.values())

    def _search_from(self, clues: Clues) -> None:
        _, labels = self._key(_guesses(clues))
        win = self._improviser.short_win(labels.apply_to_rows(clues), self._cancelled)
        self._learn(clues, tuple(map(labels.undo, win)))

    def _learn(self, clues: Clues, win: Guesses) -> None:
        """What is left of a win is also a win, from each position on its way."""
        for step in range(len(win)):
            key, labels = self._key(_guesses(clues) + win[:step])
            rest = tuple(map(labels.apply, win[step:]))
            self._wins[key] = min(self._wins.get(key, rest), rest, key=len)

    def _known(self, clues: Clues) -> Guesses:
        key, labels = self._key(_guesses(clues))
        return tuple(map(labels.undo, self._wins.get(key, ())))

    def _key(self, guesses: Guesses) -> tuple[Guesses, Relabelling]:
        labels = canonical(self._rules, guesses)
        return tuple(map(labels.apply, guesses)), labels


def _guesses(clues: Clues) -> Guesses:
    return tuple(guess for guess, _ in clues)
