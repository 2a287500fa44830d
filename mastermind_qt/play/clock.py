"""Injected time, and the calls that wait on it."""

import heapq
import itertools
import time
from collections import deque
from collections.abc import Callable

Callback = Callable[[], None]


class Alarm:
    """One callback that can be set for a time, moved and cancelled."""

    def __init__(self, clock: "Clock", callback: Callback) -> None:
        self._clock = clock
        self._callback = callback
        self.due: float | None = None

    def set(self, due: float | None) -> None:
        """Ring at this time on the clock, or never."""
        if due != self.due:
            self.due = due
            if due is not None:
                self._clock.schedule(due, self)

    def set_in(self, seconds: float) -> None:
        self.set(self._clock.now() + seconds)

    def ring(self) -> None:
        self.due = None
        self._callback()


class Clock:
    """Monotonic seconds that can be paused. Whoever owns it calls `run_due` when woken."""

    def __init__(
        self, source: Callable[[], float] = time.monotonic, on_sooner: Callback = lambda: None
    ) -> None:
        """`on_sooner` says that `seconds_to_wait` has shrunk."""
        self._source = source
        self._on_sooner = on_sooner
        self._paused_at: float | None = None
        self._paused_for = 0.0
        self._soon: deque[Callback] = deque()
        self._alarms: list[tuple[float, int, Alarm]] = []
        self._order = itertools.count()
        self._running = False

    def now(self) -> float:
        return (self._source() if self._paused_at is None else self._paused_at) - self._paused_for

    @property
    def paused(self) -> bool:
        return self._paused_at is not None

    def pause(self) -> None:
        if self._paused_at is None:
            self._paused_at = self._source()

    def unpause(self) -> None:
        if self._paused_at is not None:
            self._paused_for += self._source() - self._paused_at
            self._paused_at = None
            self._on_sooner()

    def soon(self, callback: Callback) -> None:
        """Call back after the present call has returned, so that nothing is re-entered."""
        self._soon.append(callback)
        self._on_sooner()

    def schedule(self, due: float, alarm: Alarm) -> None:
        heapq.heappush(self._alarms, (due, next(self._order), alarm))
        if self._alarms[0][2] is alarm:
            self._on_sooner()

    def seconds_to_wait(self) -> float | None:
        if self._soon:
            return 0.0
        first = self._first_alarm()
        return None if first is None or self.paused else max(0.0, first - self.now())

    def run_due(self) -> None:
        if self._running:
            return
        self._running = True
        try:
            while True:
                if self._soon:
                    self._soon.popleft()()
                elif (first := self._first_alarm()) is not None and first <= self.now():
                    heapq.heappop(self._alarms)[2].ring()
                else:
                    return
        finally:
            self._running = False

    def clear(self) -> None:
        """Forget all that waits."""
        self._soon.clear()
        self._alarms.clear()

    def _first_alarm(self) -> float | None:
        # Moving an alarm leaves its old entry behind, to be dropped here.
        while self._alarms and self._alarms[0][2].due != self._alarms[0][0]:
            heapq.heappop(self._alarms)
        return self._alarms[0][0] if self._alarms else None
