"""Where a game came from, which decides whether it counts."""

from enum import StrEnum


class Origin(StrEnum):
    """Only fresh games and daily codes count for streaks and records."""

    FRESH = "fresh"
    DAILY = "daily"
    NUMBERED = "numbered"
    RETRIED = "retried"
    IMPORTED = "imported"


_SCORED = frozenset({Origin.FRESH, Origin.DAILY})


def is_scored(origin: Origin, *, helped: bool) -> bool:
    """Whether a game counts for streaks and records."""
    return origin in _SCORED and not helped
