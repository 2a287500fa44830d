"""A seat's own clock for each open turn, which is what its player sees."""

from collections.abc import Callable, Iterable

from mastermind_qt.engine.clock import Alarm, Clock

# The clock notices a freeze only by being woken late. Near the end of a turn even a short freeze
# matters, so there it is woken often.
_LAST_SECONDS = 2.0
_LAST_TICK_SECONDS = 0.1


class Countdown:
    def __init__(self, clock: Clock, on_zero: Callable[[int], None]) -> None:
        """`on_zero` is called with the board's number, once each time a countdown runs out."""
        self.deadlines: dict[int, float] = {}
        self.stopped: dict[int, float] = {}
        """The seconds left of each turn whose clock is not running."""
        self._clock = clock
        self._on_zero = on_zero
        self._to_ring: set[int] = set()
        self._set_at = clock.now()
        self._alarm = Alarm(clock, self._ring)

    def begin_turn(self, board: int, seconds: float, *, running: bool) -> None:
        self.end_turn(board)
        if running:
            self._set_at = self._clock.now()
            self.deadlines[board] = self._set_at + seconds
            self._to_ring.add(board)
            self._set_alarm()
        else:
            self.stopped[board] = seconds

    def end_turn(self, board: int) -> None:
        self.deadlines.pop(board, None)
        self.stopped.pop(board, None)
        self._to_ring.discard(board)
        self._set_alarm()

    def correct(
        self, running_ms: dict[int, int], stopped_ms: dict[int, int], never_cut: Iterable[int] = ()
    ) -> None:
        """Adopt the table's times, but do not shorten a running countdown in `never_cut`."""
        now = self._set_at = self._clock.now()
        old = self.deadlines
        self.deadlines = {board: now + ms / 1000 for board, ms in running_ms.items()}
        for board in old.keys() & running_ms.keys() & set(never_cut):
            self.deadlines[board] = max(self.deadlines[board], old[board])
        self.stopped = {board: ms / 1000 for board, ms in stopped_ms.items()}
        self._to_ring = set(running_ms)
        self._set_alarm()

    def stop(self, since: float) -> None:
        """Stop each countdown at what it showed at `since`, as the table refunds the rest."""
        since = max(since, self._set_at)
        self.stopped |= {
            board: max(0.0, round(at - since, 3)) for board, at in self.deadlines.items()
        }
        self.deadlines, self._to_ring = {}, set()
        self._set_alarm()

    def _ring(self) -> None:
        due = [board for board in self._to_ring if self.deadlines[board] <= self._clock.now()]
        self._to_ring.difference_update(due)
        self._set_alarm()
        for board in due:
            self._on_zero(board)

    def _set_alarm(self) -> None:
        due = min((self.deadlines[board] for board in self._to_ring), default=None)
        if due is not None:
            due = min(due, max(due - _LAST_SECONDS, self._clock.now() + _LAST_TICK_SECONDS))
        self._alarm.set(due)
