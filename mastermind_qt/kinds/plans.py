"""The games that a way of playing can ask for. `runtime.games.Games.begin` carries each out."""

from collections.abc import Sequence
from datetime import date
from typing import TYPE_CHECKING, Literal, NamedTuple

from mastermind_qt.game.codes import Code
from mastermind_qt.game.level import Level
from mastermind_qt.game.reasoning.grade import Grade
from mastermind_qt.game.rules import Rules
from mastermind_qt.game.setup import Setup, Terms
from mastermind_qt.kinds.origin import Origin

if TYPE_CHECKING:
    from mastermind_qt.kinds.entry import Choices
    from mastermind_qt.kinds.kind import Kind


class NewBoard(NamedTuple):
    """The player cracks the computer's code."""

    kind: "Kind"
    rules: Rules
    name: str
    code: Code | None = None
    """`None` leaves it to the computer."""
    origin: Origin = Origin.FRESH
    helped: bool = False
    guesses: Sequence[Code] = ()
    """The rows that are on the board from the start."""


class NewGame(NamedTuple):
    """Any other game at this screen."""

    kind: "Kind"
    terms: Terms
    name: str
    opponent: str | None = None
    """`None` for the computer's usual name."""
    level: Level | None = None


class Rematch(NamedTuple):
    """The same game again. In a match the other player makes the first code."""

    kind: "Kind"
    setup: Setup


class DailyCode(NamedTuple):
    """The journal decides whether it is begun, continued or opened at its result."""

    rules: Rules
    name: str
    day: date | None
    strict: bool


class PuzzleOnPath(NamedTuple):
    """A grade or a number that is `None` is taken from where the player stands on the path."""

    rules: Rules
    name: str
    grade: Grade | None
    number: int | None
    following: bool = False
    """Whether the puzzle after this one is meant."""


class OverNetwork(NamedTuple):
    role: Literal["host", "party", "join", "watch"]
    choices: "Choices"


Plan = NewBoard | NewGame | Rematch | DailyCode | PuzzleOnPath | OverNetwork
