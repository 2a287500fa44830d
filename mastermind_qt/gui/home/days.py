"""A day of the daily code, as the week and the calendar draw it."""

from datetime import date
from typing import NamedTuple


class Day(NamedTuple):
    day: date
    """QML never reads it."""
    heading: str
    sign: str = ""
    spoken: str = ""
    tone: str = "dim"
    usable: bool = False
    today: bool = False
    place: int = 0
    """Its cell in the calendar's grid, counted from the top left."""
    current: bool = False
