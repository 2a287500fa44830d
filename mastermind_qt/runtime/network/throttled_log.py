"""A rate-limited log, for events that another computer can cause as often as it likes."""

import logging

from mastermind_qt.engine.clock import Clock
from mastermind_qt.engine.rate_limit import RateLimit

BURST = 100


class ThrottledLog:
    """Lines beyond the rate are only counted, so a flood costs little time and little file."""

    def __init__(self, name: str, lines_a_minute: float) -> None:
        self._log = logging.getLogger(name)
        self._rate_limit = RateLimit(Clock(), lines_a_minute / 60, BURST)
        self._left_out = 0

    def write(self, text: str, *values: object, level: int = logging.INFO) -> None:
        if self._rate_limit.spend(1):
            self.flush()
            self._log.log(level, text, *values)
        else:
            self._left_out += 1

    def flush(self) -> None:
        if self._left_out:
            self._log.info("%d lines came too fast, and were left out", self._left_out)
            self._left_out = 0
