"""What the solver tells its callers. Plain values, with no arrays in them."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from mastermind_qt.game.codes import Code


class Choice(NamedTuple):
    """A guess, and how far it can be trusted."""

    guess: Code
    """The code to play."""
    exact: bool
    """Whether it is proven best: on average, or among those sure to win in the tries left."""


@dataclass(frozen=True, slots=True)
class RowCount:
    """How far one try narrowed the codes down."""

    before: int
    after: int
    codes: tuple[Code, ...]
    """The codes left after the try, in ascending order; empty if they are too many to list."""
    contradicts: int | None
    """The index of the first earlier row by which the guess could not be the code."""


class Verdict(StrEnum):
    """A try's cost in words."""

    BEST = "best"
    GOOD = "good"
    INACCURATE = "inaccurate"
    MISTAKE = "mistake"
    WASTED = "wasted"
    """The guess could neither win nor rule out a code."""
    TIMED_OUT = "timed-out"


@dataclass(frozen=True, slots=True)
class Grade:
    """One try against the best one. All figures are in tries."""

    cost: float
    """How many more tries were expected after this choice than after the best."""
    verdict: Verdict
    best: Code
    """A best guess: the player's own, if none was better."""
    luck: float
    """The tries expected to remain before the marks came, less those after."""
    exact: bool
    """False if the figures are estimates."""
    expected: float
    """What perfect play expected to need from here, this try included."""
    remaining: float
    """What perfect play expected to need after the marks; 0 once the code is cracked."""


@dataclass(frozen=True, slots=True)
class Summary:
    """A board's skill and luck: `tries + remaining == expected + lost - luck`."""

    tries: int
    expected: float
    """What perfect play needs on average under these rules."""
    lost: float
    """The tries lost to choices and to the clock: 0 is perfect skill."""
    luck: float
    exact: bool
    solved: bool
    remaining: float
    """What perfect play still expected to need when an unsolved board ended."""


class FactKind(StrEnum):
    IN_HOLE = "in-hole"
    ABSENT = "absent"
    PRESENT = "present"
    NOT_IN_HOLE = "not-in-hole"


@dataclass(frozen=True, slots=True)
class Fact:
    """Something true of every code that is left."""

    kind: FactKind
    symbol: int
    hole: int | None
    """Counted from 0; `None` for `ABSENT` and `PRESENT`."""
    rows: tuple[int, ...]
    """Indexes of rows that force it, ascending."""
