"""What can go wrong with storage, as a reason and its values."""

from dataclasses import dataclass
from enum import Enum, auto


class Fault(Enum):
    SET_ASIDE = auto()
    """The journal was damaged; `path` is where it now lies."""
    NEWER = auto()
    """The journal at `path` is from a newer version, and is left alone."""
    NOT_SAVING = auto()
    NO_SUCH_GAME = auto()
    IN_USE = auto()
    DAMAGED_GAME = auto()


@dataclass(frozen=True, slots=True)
class Mishap:
    fault: Fault
    path: str = ""
    cause: str = ""


class Unavailable(Exception):
    """A stored game cannot be opened."""

    def __init__(self, fault: Fault) -> None:
        super().__init__(fault.name)
        self.mishap = Mishap(fault)
