"""A board's skill and luck, as the screens show them and the journal keeps them."""

from enum import StrEnum
from statistics import NormalDist
from typing import NamedTuple

EVEN_LUCK = 0.2
"""Luck of less than this many tries, either way, is about even."""


def luck_score(tries_gained: float) -> int:
    """Luck as the screens show it, from 0 to 100: 50 for none, and 84 for one try gained."""
    return round(100 * NormalDist().cdf(tries_gained))


class Mistake(StrEnum):
    """Why a try cost more than the best one. These names are stored."""

    CLOCK = "clock"
    WASTED = "wasted"
    """Its marks were known before it was played."""
    KNOWN_OUT = "known-out"
    """It held a symbol that the rows had ruled out."""
    NO_CHANCE = "no-chance"
    """It could not be the code, and the best guess could."""
    GAMBLE = "gamble"
    """It could be the code, but one that could not would have settled more."""
    BLUNT = "blunt"
    """Too many codes would have given it the same marks."""


class Rating(NamedTuple):
    """Stored in this order, so add only at the end."""

    skill: int
    luck: int
    par: float
    mistakes: tuple[Mistake, ...] = ()
