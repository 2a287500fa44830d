"""What a page or a menu can ask the shell for."""

from datetime import date
from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple

from mastermind_qt.game.actions import Action
from mastermind_qt.kinds.entry import Entry, Setting
from mastermind_qt.kinds.plans import Plan

if TYPE_CHECKING:
    from mastermind_qt.engine.record import Record
    from mastermind_qt.game.match import Board
    from mastermind_qt.game.sharing.numbers import Puzzle

# The home screen has the rules, and the game's own screen the level and the path of puzzles.
_ASKED_ELSEWHERE = {Setting.RULES, Setting.PRESET, Setting.LEVEL, Setting.PUZZLE}


def needs_dialog(entry: Entry) -> bool:
    return not _ASKED_ELSEWHERE.issuperset(entry.settings)


class Destination(Enum):
    HOME = auto()
    BACK = auto()
    CONTINUE = auto()
    """The latest unfinished game."""
    CUSTOM_RULES = auto()
    HISTORY = auto()
    STATISTICS = auto()
    CALENDAR = auto()
    COPY_DAILY = auto()
    PUZZLES = auto()
    PASTE = auto()
    """Open what a friend has sent, from the clipboard."""
    EXPORT = auto()
    """The open game."""
    IMPORT = auto()
    BACKUP = auto()
    RESTORE = auto()
    RELAY = auto()
    RULES = auto()
    SHORTCUTS = auto()
    LOG = auto()
    ABOUT = auto()
    QUIT = auto()


class OnStoredGame(NamedTuple):
    action: Action
    record: "Record"
    board: "Board | None" = None
    row: int = 0


class OnDay(NamedTuple):
    """That day's code."""

    day: date


class OnInvitation(NamedTuple):
    """Join with what was pasted or typed."""

    text: str


class OnPlan(NamedTuple):
    """Begin this game, after any question that must come first."""

    plan: Plan


class OnPuzzle(NamedTuple):
    puzzle: "Puzzle"


class OnSheet(NamedTuple):
    """A sheet to print, of the unfinished puzzles from this one on."""

    first: "Puzzle"


Request = (
    Destination | Entry | Action | OnStoredGame | OnDay | OnInvitation | OnPlan | OnPuzzle | OnSheet
)
"""An `Entry` starts a game, and an `Action` is for the open one."""
