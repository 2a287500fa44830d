"""A rate limit that allows bursts."""

from mastermind_qt.engine.clock import Clock


class RateLimit:
    def __init__(self, clock: Clock, a_second: float, burst: float) -> None:
        self._clock = clock
        self._a_second = a_second
        self._burst = self._left = burst
        self._counted_at = clock.now()

    def spend(self, count: int) -> bool:
        """Use up `count` of the allowance. If too little is left, use none and return False."""
        now = self._clock.now()
        self._left = min(self._burst, self._left + (now - self._counted_at) * self._a_second)
        self._counted_at = now
        if count > self._left:
            return False
        self._left -= count
        return True
