"""The public log's entries. Boards, rows and seats count from 0.

An action names the board and row that it answers, so a late or repeated one cannot spend the
next row. `ms` is the thinking time, which the table stamps.
"""

from dataclasses import dataclass
from enum import StrEnum

from mastermind_qt.game.codes import Code


class Ending(StrEnum):
    # Played out
    SOLVED = "solved"
    UNSOLVED = "unsolved"
    POINTS = "points"
    TIME = "time"
    DRAW = "draw"
    RESIGNED = "resigned"
    PARTY_OVER = "party-over"
    """A party has played its last round, or its host has ended it early."""
    # A failed audit
    OTHER_CODE = "other-code"
    ILLEGAL_CODE = "illegal-code"
    WRONG_MARKS = "wrong-marks"
    # Forfeited
    ABSENT = "absent"
    ILLEGAL_MOVE = "illegal-move"
    NONSENSE = "nonsense"
    REMOVED = "removed"
    """The host has removed this guest from a party."""
    # Abandoned
    LEFT = "left"
    LOST_SECRET = "lost-secret"
    REWOUND_LOG = "rewound-log"
    BAD_TABLE = "bad-table"


FORFEITS = frozenset({Ending.ABSENT, Ending.ILLEGAL_MOVE, Ending.NONSENSE})
ABANDONMENTS = frozenset({Ending.LEFT, Ending.LOST_SECRET, Ending.REWOUND_LOG, Ending.BAD_TABLE})


@dataclass(frozen=True, slots=True)
class Committed:
    board: int
    hash: str


@dataclass(frozen=True, slots=True)
class Ready:
    board: int
    row: int


@dataclass(frozen=True, slots=True)
class Guessed:
    board: int
    row: int
    code: Code
    ms: int = 0


@dataclass(frozen=True, slots=True)
class TimedOut:
    board: int
    row: int
    ms: int = 0


@dataclass(frozen=True, slots=True)
class GaveUp:
    board: int
    row: int
    ms: int = 0


@dataclass(frozen=True, slots=True)
class Stopped:
    """A party's round has ended while this board was open."""

    board: int


@dataclass(frozen=True, slots=True)
class Marked:
    board: int
    row: int
    exact: int
    misplaced: int


@dataclass(frozen=True, slots=True)
class Amended:
    board: int
    row: int
    exact: int
    misplaced: int


@dataclass(frozen=True, slots=True)
class Revealed:
    board: int
    code: Code
    salt: str


@dataclass(frozen=True, slots=True)
class Resigned:
    seat: int


@dataclass(frozen=True, slots=True)
class Forfeited:
    seat: int
    reason: Ending


@dataclass(frozen=True, slots=True)
class Abandoned:
    seat: int
    """The player who could not go on."""
    reason: Ending


BoardEvent = Committed | Ready | Guessed | TimedOut | GaveUp | Stopped | Marked | Amended | Revealed
FinalEvent = Resigned | Forfeited | Abandoned
Event = BoardEvent | FinalEvent
