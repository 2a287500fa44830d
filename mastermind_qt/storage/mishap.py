"""What can go wrong with storage, as a reason and its values."""

from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path

from mastermind_qt.game.refusal import Refusal


class Fault(Enum):
    SET_ASIDE = auto()
    """The journal was damaged; `path` is where it now lies."""
    NEWER = auto()
    """The journal at `path` is from a newer version, and is left alone."""
    NOT_SAVING = auto()
    UNREADABLE = auto()
    NO_SUCH_GAME = auto()
    NO_GAME_YET = auto()
    NO_FINISHED_GAME = auto()
    IN_USE = auto()
    DAMAGED_GAME = auto()
    OVER = auto()
    IMPORTED = auto()
    """An imported game has none of the secrets that playing on would need."""
    NOT_DELETED = auto()

    # Exported files
    NOT_WRITTEN = auto()
    IS_THE_JOURNAL = auto()
    NOT_READ = auto()
    TOO_BIG = auto()
    NOT_TEXT = auto()
    CUT = auto()
    NOT_JSON = auto()
    """`position` is the line."""
    NOT_A_GAME = auto()
    NEWER_FILE = auto()
    BAD_FIELD = auto()
    BAD_EVENT = auto()
    """`position` is the event's, counted from 1."""
    OTHER_CODE = auto()
    ILLEGAL_CODE = auto()
    WRONG_MARKS = auto()
    OTHER_LOG = auto()
    """The journal has this game, with other moves; `position` is its number."""
    NOT_STORED = auto()


@dataclass(frozen=True, slots=True)
class Mishap:
    fault: Fault
    path: str = ""
    cause: str | Refusal = ""
    position: int = 0


class Unavailable(Exception):
    """A game cannot be opened, deleted, exported or imported. Nothing has changed."""

    def __init__(
        self, fault: Fault, path: Path | str = "", cause: str | Refusal = "", position: int = 0
    ) -> None:
        super().__init__(fault.name)
        self.mishap = Mishap(fault, str(path), cause, position)


def cause_of(error: Exception) -> str:
    """The system's own few words for an error."""
    return (error.strerror if isinstance(error, OSError) else None) or str(error)
