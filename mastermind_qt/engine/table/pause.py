"""A pause at a table: one player asks and the other agrees, and either ends it."""

import math
from typing import Literal

from mastermind_qt.engine.clock import Clock
from mastermind_qt.engine.rate_limit import RateLimit
from mastermind_qt.engine.record import Record
from mastermind_qt.protocol import limits
from mastermind_qt.protocol import messages as msg


class Pause:
    """It is saved with the match, so that a restart does not set the clock going."""

    def __init__(self, record: Record, clock: Clock) -> None:
        self.ends_at = math.inf
        self._record = record
        self._clock = clock
        self._asked_by: Literal[0, 1] | None = None
        self._asks = RateLimit(clock, limits.LINES_A_SECOND, limits.LINE_BURST)

    @property
    def on(self) -> bool:
        return self._record.private.paused

    @property
    def state(self) -> object:
        """A value to compare, which changes with the pause. False if none is on or asked for."""
        return (self.on or self._asked_by is not None) and (self._asked_by, self.on, self.ends_at)

    @property
    def message(self) -> msg.Pausing:
        wait = max(0.0, self.ends_at - self._clock.now())
        return msg.Pausing(
            self._asked_by, self.on, None if wait == math.inf else round(1000 * wait)
        )

    def hear(self, seat: int, *, wanted: bool) -> None:
        if not wanted:
            self._asked_by = None
            if self.on:
                self.ends_at = min(self.ends_at, self._clock.now() + limits.PAUSE_COUNT_SECONDS)
        elif self._asked_by not in (None, seat):
            self._switch(on=True)
        elif not self.on and self._asks.spend(1):
            self._asked_by = 1 if seat else 0

    def drop_request(self) -> None:
        self._asked_by = None

    def end(self) -> None:
        self._switch(on=False)

    def _switch(self, *, on: bool) -> None:
        self._asked_by, self.ends_at = None, math.inf
        if on != self.on:
            self._record.private.paused = on
            self._record.save()
