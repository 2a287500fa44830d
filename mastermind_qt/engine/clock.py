"""A clock whose source of time is injected, and alarms that ring on it."""

import heapq
import itertools
import math
import time
from collections import deque
from collections.abc import Callable

Callback = Callable[[], None]

# While an alarm is set the clock is woken at least this often, which is how it notices a freeze.
_TICK_SECONDS = 1.0
_LATE_SECONDS = 0.5


class Alarm:
    """One callback that can be set for a time, moved and cancelled."""

    def __init__(self, clock: "Clock", callback: Callback) -> None:
        self._clock = clock
        self._callback = callback
        self._due: float | None = None
        self._order: int | None = None

    def set(self, due: float | None) -> None:
        """Ring at this time on the clock, or never."""
        if due != self._due:
            if self._order is not None:
                self._clock.cancel(self._order)
            self._due = due
            self._order = None if due is None else self._clock.schedule(due, self._ring)

    def set_in(self, seconds: float) -> None:
        self.set(self._clock.now() + seconds)

    def close(self) -> None:
        """Cancel it for ever. Dropping the callback breaks the reference cycle with its owner."""
        self.set(None)
        self._callback = lambda: None

    def _ring(self) -> None:
        self._due = self._order = None
        self._callback()


class Clock:
    """Monotonic seconds that can be paused. Whoever owns it calls `run_due` when woken.

    It stands still while the program is frozen or asleep, so that such time is charged to nobody.
    """

    def __init__(
        self, source: Callable[[], float] = time.monotonic, on_sooner: Callback = lambda: None
    ) -> None:
        """`on_sooner` is called when the owner should ask `seconds_to_wait` again."""
        self._source = source
        self._on_sooner = on_sooner
        self.paused = False
        self.thawed_at = -math.inf
        """The clock's time when the program last woke from a freeze."""
        self._read_at = source()
        self._stood_for = 0.0
        self._wake_by = math.inf
        self._soon: deque[Callback] = deque()
        # The callbacks are kept apart, so that a cancelled entry left in the heap holds no object.
        self._alarms: list[tuple[float, int]] = []
        self._callbacks: dict[int, Callback] = {}
        self._order = itertools.count()
        self._running = False

    def now(self) -> float:
        last, self._read_at = self._read_at, self._source()
        # The program was frozen if this reading is well past both the previous reading and the time
        # at which the owner was to wake the clock.
        frozen = last < self._read_at - _LATE_SECONDS > self._wake_by
        if frozen or self.paused:
            self._stood_for += self._read_at - last
        if frozen:
            self.thawed_at = self._read_at - self._stood_for
        return self._read_at - self._stood_for

    def note_sleep(self) -> None:
        """Count a sleep of the computer as a freeze. `now` cannot see one: the source stops too."""
        self.thawed_at = self.now()

    def pause(self) -> None:
        self.now()
        self.paused = True

    def unpause(self) -> None:
        if self.paused:
            self.now()
            self.paused = False
            self._on_sooner()

    def soon(self, callback: Callback) -> None:
        """Call back after the present call has returned, so that nothing is re-entered."""
        self._soon.append(callback)
        self._on_sooner()

    def schedule(self, due: float, callback: Callback) -> int:
        """Returns the number by which to `cancel` it."""
        order = next(self._order)
        self._callbacks[order] = callback
        heapq.heappush(self._alarms, (due, order))
        if self._alarms[0][1] == order:
            self._on_sooner()
        return order

    def cancel(self, order: int) -> None:
        self._callbacks.pop(order, None)

    def seconds_to_wait(self) -> float | None:
        """How soon the owner must call `run_due`, or `None` if nothing is scheduled.

        A call that comes much later than this is taken for a freeze.
        """
        now, first = self.now(), self._first_alarm()
        wait = None if first is None or self.paused else min(max(0.0, first - now), _TICK_SECONDS)
        self._wake_by = math.inf if wait is None else self._read_at + wait
        return 0.0 if self._soon else wait

    def run_due(self) -> None:
        if self._running:
            return
        self._running = True
        try:
            while True:
                if self._soon:
                    self._soon.popleft()()
                elif (first := self._first_alarm()) is not None and first <= self.now():
                    self._callbacks.pop(heapq.heappop(self._alarms)[1])()
                else:
                    return
        finally:
            self._running = False

    def clear(self) -> None:
        """Cancel every alarm and every queued callback."""
        self._soon.clear()
        self._alarms.clear()
        self._callbacks.clear()

    def _first_alarm(self) -> float | None:
        while self._alarms and self._alarms[0][1] not in self._callbacks:
            heapq.heappop(self._alarms)
        return self._alarms[0][0] if self._alarms else None
