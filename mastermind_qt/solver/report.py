"""What the solver tells its callers. Plain values, with no arrays in them."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from mastermind_qt.game.codes import Code, Marks
from mastermind_qt.game.reasoning.rating import Mistake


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
    WON = "won"
    """It was the code, though another guess was safer."""
    HINTED = "hinted"


class Split(NamedTuple):
    """How a guess divides the codes that fit."""

    sizes: dict[Marks, int]
    """The codes that each of the marks would leave, the most first. The win is left out."""
    can_win: bool

    @property
    def worst(self) -> int:
        return max(self.sizes.values(), default=0)


@dataclass(frozen=True, slots=True)
class TryGrade:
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
    own: Split | None = None
    """`None` for a try lost to the clock."""
    rival: Split | None = None
    """How `best` divides the codes."""
    mistake: Mistake | None = None
    """What kind of try it was, if it cost anything."""
    ruled_out: tuple[int, ...] = ()
    """The symbols of the guess that were known to be out."""
    against: int | None = None
    """The first row by which the guess could not be the code."""
    rates_luck: bool = True
    """If not, the figures are those of the shortest wins that are known, and are not averages."""


@dataclass(frozen=True, slots=True)
class BoardTotals:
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
