"""Sending pings on a quiet connection, and noticing when the other end has gone silent."""

from collections.abc import Callable

from mastermind_qt.engine.clock import Alarm, Callback, Clock
from mastermind_qt.protocol import limits

_TICKS_A_PING = 100


class Heartbeat:
    def __init__(self, clock: Clock, ping: Callable[[int], None], on_silence: Callback) -> None:
        """`ping` is given `unheard_ms`. The owner calls `heard` and `sent` for all its traffic."""
        self._clock = clock
        self._ping = ping
        self._on_silence = on_silence
        self.heard_at = self._sent_at = clock.now()
        self._alarm = Alarm(clock, self._wake)
        self._set_alarm()

    def heard(self) -> None:
        self.heard_at = self._clock.now()

    def sent(self) -> None:
        self._sent_at = self._clock.now()

    def stop(self) -> None:
        self._alarm.close()
        self._ping, self._on_silence = lambda _: None, lambda: None

    def _wake(self) -> None:
        now = self._clock.now()
        unheard = now - self.heard_at
        if now >= self.heard_at + limits.SILENCE_SECONDS:
            self._on_silence()
            return
        if now >= self._sent_at + limits.PING_SECONDS:
            self._sent_at = now
            self._ping(round(1000 * unheard) if unheard > limits.OVERDUE_SECONDS else 0)
        self._set_alarm()

    def _set_alarm(self) -> None:
        due = min(self._sent_at + limits.PING_SECONDS, self.heard_at + limits.SILENCE_SECONDS)
        # Rounded up to a tick that all connections share, so that a server wakes less often.
        tick = limits.PING_SECONDS / _TICKS_A_PING
        self._alarm.set(max(due, (due // tick + 1) * tick))
