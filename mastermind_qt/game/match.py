"""The state of a match, and its score. It has no field for an unrevealed secret."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from mastermind_qt.game.codes import Code, Marks, mark
from mastermind_qt.game.events import Ending
from mastermind_qt.game.setup import MATCH_TRIES, Setup, other

UNSOLVED_EXTRA = 8
MAKER_BONUS = -5


class Phase(StrEnum):
    CHOOSING = "choosing"
    WAITING = "waiting"
    GUESSING = "guessing"
    MARKING = "marking"
    REVEALING = "revealing"
    DONE = "done"


@dataclass(frozen=True, slots=True)
class Row:
    """One try. It has no guess if time ran out, and no marks yet while they are awaited."""

    guess: Code | None
    marks: Marks | None
    ms: int

    @property
    def wins(self) -> bool:
        return self.guess is not None and self.marks == (len(self.guess), 0)


@dataclass(frozen=True, slots=True)
class Board:
    number: int
    maker: int
    phase: Phase
    commitment: str | None = None
    rows: tuple[Row, ...] = ()
    gave_up_ms: int | None = None
    """How long the codebreaker thought before giving up, if they did."""
    code: Code | None = None
    """Known once it is revealed."""

    @property
    def breaker(self) -> int:
        return other(self.maker)

    @property
    def solved_in(self) -> int | None:
        return next((index + 1 for index, row in enumerate(self.rows) if row.wins), None)

    @property
    def in_play(self) -> bool:
        """Whether its code is placed, and its codebreaker has not finished."""
        return self.phase in (Phase.WAITING, Phase.GUESSING, Phase.MARKING)

    @property
    def missed(self) -> bool:
        """Whether a party's round ended before this player did anything at it."""
        closed = self.phase in (Phase.REVEALING, Phase.DONE) and self.commitment is not None
        return closed and not self.rows and self.gave_up_ms is None

    @property
    def history(self) -> list[tuple[Code, Marks]]:
        """The marked guesses, as the solver takes them."""
        return [
            (r.guess, r.marks) for r in self.rows if r.guess is not None and r.marks is not None
        ]

    @property
    def thinking_ms(self) -> int:
        return sum(row.ms for row in self.rows) + (self.gave_up_ms or 0)

    def contradicted_row(self, draft: Sequence[int | None]) -> int | None:
        """The first row whose marks rule out this code, however its empty holes are filled."""
        empty = draft.count(None)
        # No guess holds a negative symbol, so an empty hole earns nothing.
        code = tuple(-1 if symbol is None else symbol for symbol in draft)
        for index, row in enumerate(self.rows):
            if row.guess and row.marks:
                earned = mark(code, row.guess)
                lacking = row.marks.exact - earned.exact, sum(row.marks) - sum(earned)
                if not all(0 <= count <= empty for count in lacking):
                    return index
        return None

    def row_with(self, guess: Sequence[int | None]) -> int | None:
        """The first row in which this guess has been played."""
        return next((i for i, row in enumerate(self.rows) if row.guess == tuple(guess)), None)

    def wrong_rows(self, code: Code) -> dict[int, Marks]:
        """Each row that was marked wrongly if this is the code, with the right marks for it."""
        return {
            index: right
            for index, row in enumerate(self.rows)
            if row.guess and row.marks and (right := mark(code, row.guess)) != row.marks
        }


@dataclass(frozen=True, slots=True)
class Outcome:
    ending: Ending
    winner: int | None


@dataclass(frozen=True, slots=True)
class Match:
    setup: Setup
    boards: tuple[Board, ...]
    """The boards that have been opened so far."""
    outcome: Outcome | None = None

    @property
    def open_boards(self) -> list[Board]:
        """One, or two when both crack at once; none when the match is over."""
        return [] if self.outcome else [b for b in self.boards[-2:] if b.phase is not Phase.DONE]

    @property
    def begun(self) -> bool:
        """Whether a code has been placed. Until then, leaving costs nothing."""
        return any(board.phase is not Phase.CHOOSING for board in self.boards)

    def points(self, board: Board, seat: int) -> int:
        """What a board adds to a player's score: nothing until it is done and audited."""
        if board.phase is not Phase.DONE or not self.setup.way.is_match:
            return 0
        if (tries := board.solved_in) is not None:
            return tries if seat == board.breaker else 0
        if seat == board.breaker:
            return self.unsolved_points
        return MAKER_BONUS if self.setup.way.is_duel else 0

    @property
    def unsolved_points(self) -> int:
        return (self.setup.tries or MATCH_TRIES) + UNSOLVED_EXTRA

    def score(self, seat: int) -> int:
        return sum(self.points(board, seat) for board in self.boards)

    def thinking_ms(self, seat: int) -> int:
        return sum(board.thinking_ms for board in self.boards if board.breaker == seat)
