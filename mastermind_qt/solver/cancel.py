"""Stopping the solver from another thread."""

from collections.abc import Callable

Cancelled = Callable[[], bool]
"""Asked every few milliseconds whether the answer is no longer wanted."""


class Interrupted(Exception):
    """The caller cancelled the thinking."""


def poll(cancelled: Cancelled | None) -> None:
    if cancelled is not None and cancelled():
        raise Interrupted
