"""A board, the row that is being built on it, and the notebook beside it."""

from msgspec import Struct

from mastermind_qt.game.codes import Code, Marks
from mastermind_qt.game.reasoning.notebook import Notes
from mastermind_qt.view.values.buttons import Pegs

EMPTY, COVERED = -1, -2
"""In the place of a symbol."""


class RowView(Struct, frozen=True):
    """A count is -1 until it is known."""

    spoken: str
    guess: Code = ()
    exact: int = -1
    misplaced: int = -1
    timed_out: bool = False
    flagged: bool = False
    """Whether a hint points to it, or its marks are in doubt."""
    lit_pegs: tuple[int, ...] = ()

    @property
    def marks(self) -> Marks | None:
        return None if self.exact < 0 else Marks(self.exact, self.misplaced)


class Hole(Struct, frozen=True):
    symbol: int
    spoken: str
    current: bool = False
    pinned: bool = False
    against: bool = False
    """Whether its peg goes against the notebook."""


class BoardEnd(Struct, frozen=True):
    code_was: str
    sentence: str
    """Empty for a party's round that the player missed."""
    slips: tuple[str, ...] = ()
    points: str = ""


class BoardView(Struct, frozen=True):
    number: int = -1
    title: str = ""
    badge: str = ""
    """What is happening at it, or how it went."""
    tone: str = "dim"
    code: tuple[int, ...] = ()
    """`COVERED` in each hole until this reader may see it."""
    played: tuple[RowView, ...] = ()
    building: tuple[int, ...] = ()
    """The row that another player is building."""
    spoken: str = ""
    timed_out_text: str = ""
    in_play: bool = False
    cracked: bool = False
    theirs: bool = False
    """When both crack at once, whether it is the other player's."""
    opens: str = ""
    """The round that it begins, if it does."""
    end: BoardEnd | None = None

    # The rest is set only for the board in the middle of the screen.
    to_come: tuple[RowView, ...] = ()
    secret: tuple[Hole, ...] = ()
    caption: str = ""
    """In the place of the code, above a puzzle's clues."""
    rules_text: str = ""
    code_label: str = ""
    legend: tuple[str, ...] = ()
    """Only when the panel that usually has it is gone."""
    missed_code: str = ""
    """For a voice: the code that this player failed to crack, by the names of its symbols."""
    limited: bool = False
    editable: bool = False
    choosing: bool = False
    guessing: bool = False
    active_row: int = -1

    @property
    def rows(self) -> tuple[RowView, ...]:
        return self.played + self.to_come

    @property
    def full_rows(self) -> int:
        return max(len(self.played), self.active_row + 1)

    @property
    def focus_row(self) -> int:
        """The row to keep in view."""
        return self.active_row if self.active_row >= 0 else max(0, len(self.played) - 1)

    @property
    def cells(self) -> tuple[int, ...]:
        """For QML, whose lists are flat: row after row, each guess and then its two counts."""
        blank = (EMPTY,) * len(self.code)
        rows = ((*(row.guess or blank), row.exact, row.misplaced) for row in self.played)
        return tuple(cell for row in rows for cell in row)


class DraftView(Struct, frozen=True):
    """The row that the player is building, or the counts that they are choosing."""

    key: str = ""
    """It changes when the row belongs to something new."""
    pegs: Pegs = ()
    notes: Notes | None = None
    """`None` while a secret is chosen."""
    covered: bool = False
    excused: Code | None = None
    """A hint's guess, which may go against the notes on purpose."""
    slip: str = ""
    """A fault that the player could have seen without help."""
    contradiction: str = ""
    doubtful: bool = False
    """Whether it has one of those two warnings, and would yet be played."""
    broken: str = ""
    """Why it has just been refused, if that is because it cannot be the code."""
    marks_key: str = ""
    """It changes when the counts belong to something new."""
    marks: Marks | None = None


class Cell(Struct, frozen=True):
    symbol: int
    column: int
    """0 is "in the code", and the holes follow."""
    noted: int
    """1 for yes, -1 for no, or 0."""
    implied: int
    """What the player's other notes plainly say of it. It is drawn faintly."""
    tone: str
    spoken: str


class Grid(Struct, frozen=True):
    """The notebook. Its cells run symbol by symbol."""

    title: str = ""
    cells: tuple[Cell, ...] = ()
    symbols: int = 0
    columns: int = 0
    in_heading: str = ""
    tip: str = ""
    writable: bool = False
    can_undo: bool = False
    undo_label: str = ""
    notes: Notes | None = None
