"""Keeping a host reachable through the relay, for as long as its invitation holds."""

import math
from collections.abc import Callable

from PySide6.QtCore import QObject
from PySide6.QtNetwork import QTcpSocket

from mastermind_qt.engine.clock import Alarm, Clock
from mastermind_qt.engine.rate_limit import RateLimit
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Refusal, Unavailable
from mastermind_qt.protocol import limits
from mastermind_qt.protocol.address import Address
from mastermind_qt.runtime.network.relay.call import RelayCall
from mastermind_qt.runtime.network.relay.choice import chosen_relay
from mastermind_qt.runtime.network.throttled_log import ThrottledLog

# A router may silently forget a connection that is idle for a minute.
_REPLACE_SECONDS = 30.0
# When a guest has been cut off, the waiting connection has probably died too.
_REPLACE_SOONER_SECONDS = 5.0
_RETRY_SECONDS = 2.0
# Something that is no relay shows it within this time, by its answer or by hanging up.
_TRUST_SECONDS = 0.25
# A full party can arrive at once, but a relay that makes up guests cannot keep the host busy.
_PAIRS_A_SECOND, _PAIRS_AT_ONCE = 5, 100


class RelayHost(QObject):
    def __init__(
        self,
        clock: Clock,
        on_guest: Callable[[QTcpSocket], None],
        on_change: Callable[[], None],
        parent: QObject,
    ) -> None:
        super().__init__(parent)
        self.relay = chosen_relay()
        self.problem: Refusal | None = None
        """Why nobody can come through the relay just now."""
        self.was_reached = False
        """Whether the invitation has worked at some time, and so is worth sending."""
        self._clock = clock
        self._on_guest = on_guest
        self._on_change = on_change
        self._invitation = ""
        self._is_trusted = False
        self._hurry_until = -math.inf
        self._pairs = RateLimit(clock, _PAIRS_A_SECOND, _PAIRS_AT_ONCE)
        self._log = ThrottledLog(__name__, lines_a_minute=1)
        self._call = RelayCall("host", clock, self._waiting, self._paired, self._failed, self)
        self._next_dial = Alarm(clock, self._dial)
        self._trust = Alarm(clock, self._reached)

    def start(self, invitation: str) -> None:
        self._invitation = invitation
        self._dial()

    def follow_choice(self) -> None:
        """Move to the relay that is chosen now, if it is another."""
        before, self.relay = self.relay, chosen_relay()
        if self.relay != before:
            self._call.stop()
            self._dial()
            self._on_change()

    def expect_return(self) -> None:
        """A guest who came through the relay has been cut off."""
        self._hurry_until = self._clock.now() + limits.CLAIM_SECONDS
        self._dial()

    def close(self) -> None:
        self._invitation = ""
        self._call.stop()
        self._next_dial.close()
        self._trust.close()
        self._log.flush()

    def _dial(self) -> None:
        self._next_dial.set(None)
        if not self._invitation:
            return
        if isinstance(self.relay, Address):
            self._call.dial(self.relay, self._invitation, limits.RETRY_CONNECT_SECONDS)
        else:
            self._show(self.relay)

    def _waiting(self) -> None:
        hurry = self._clock.now() < self._hurry_until
        self._next_dial.set_in(_REPLACE_SOONER_SECONDS if hurry else _REPLACE_SECONDS)
        self._trust.set_in(_TRUST_SECONDS)

    def _paired(self, socket: QTcpSocket) -> None:
        self._next_dial.set_in(0 if self._pairs.spend(1) else 1 / _PAIRS_A_SECOND)
        self._reached()
        self._on_guest(socket)

    def _reached(self) -> None:
        self._trust.set(None)
        self._is_trusted = True
        self._show(None)

    def _failed(self, reason: Reason) -> None:
        assert isinstance(self.relay, Address)
        self._trust.set(None)
        was_trusted, self._is_trusted = self._is_trusted, False
        if reason is Reason.CLOSED and was_trusted:
            # It has joined a guest to an older connection of ours, or is restarting.
            self._dial()
            return
        self._next_dial.set_in(_RETRY_SECONDS)
        reason = Reason.RELAY_NONSENSE if reason is Reason.CLOSED else reason
        self._show(Unavailable(reason, relay=self.relay.with_port))

    def _show(self, problem: Refusal | None) -> None:
        before = self.problem, self.was_reached
        self.problem, self.was_reached = problem, self.was_reached or problem is None
        if (self.problem, self.was_reached) != before:
            self._log.write("The relay: %s", problem.reason.name if problem else "reached")
            self._on_change()
