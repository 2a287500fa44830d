"""What can be pressed, and the commands that change only the screen."""

from enum import StrEnum, auto
from typing import Literal

from msgspec import Struct

from mastermind_qt.game.actions import Action
from mastermind_qt.game.codes import Marks
from mastermind_qt.game.level import Level
from mastermind_qt.protocol.commands import Command

Pegs = tuple[int | None, ...]
"""A row that is being built. An empty hole is `None`."""
Look = Literal["primary", "plain", "quiet"]


class Tool(StrEnum):
    CLEAR = auto()
    FILL = auto()
    RANDOM = auto()
    COVER = auto()
    CANCEL = auto()
    LIST_CODES = auto()
    WARN = auto()
    MUTE = auto()
    PRIVATE = auto()
    SHOW_KNOCKS = auto()
    # These lead out of the game screen.
    WATCH_INSTEAD = auto()
    SKIP_LESSON = auto()
    PRINT = auto()
    ALL_PUZZLES = auto()


class Place(Struct, frozen=True, tag=True):
    """The row that the player is building has changed."""

    pegs: Pegs
    remark: str = ""
    """What the front end has to say of the last key."""


class Count(Struct, frozen=True, tag=True):
    """The counts with which the player will answer the computer have changed."""

    marks: Marks | None


class EditRow(Struct, frozen=True, tag=True):
    """Begin to correct this row's marks. Past the last marked row, stop correcting."""

    row: int


class StepProof(Struct, frozen=True, tag=True):
    by: int


class Copy(Struct, frozen=True, tag=True):
    text: str


Input = Action | Command | Tool | Level | Place | Count | EditRow | StepProof | Copy
"""All that a game screen can send. An action that needs a value takes the one on the screen."""


class Button(Struct, frozen=True):
    meaning: Input
    name: str
    label: str
    look: Look = "plain"
    usable: bool = True
    half: bool = False
    """Whether it shares a line with another."""
    detail: str = ""


class OfferView(Struct, frozen=True):
    label: str
    blocked: str = ""
    """Why it cannot be used just now."""
    question: str = ""
    """What to ask first, if it has a `warning`."""
    warning: str = ""
