"""Keeping the program at full speed while other people wait on it."""

from contextlib import ExitStack

import appnope


def stay_awake() -> ExitStack:
    """Until it is closed. macOS would delay a hidden program's timers, and so its pings."""
    awake = ExitStack()
    awake.enter_context(appnope.nope_scope(reason="A network match is open"))
    return awake
