"""One attempt of a guest's to reach the host through the relay."""

import random
from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtNetwork import QTcpSocket

from mastermind_qt.engine.clock import Alarm, Clock
from mastermind_qt.game.reasons import Reason
from mastermind_qt.protocol import limits
from mastermind_qt.protocol.address import Address
from mastermind_qt.runtime.network.dialler import begin_tls
from mastermind_qt.runtime.network.relay.call import RelayCall

if TYPE_CHECKING:
    from mastermind_qt.runtime.network.tls import TlsStream

# In a crowd, each guest who gets in sends the others back to dial again. They spread out over this
# time, and go on for as long as a full party could take on a slow link.
_JITTER_SECONDS = 0.5
_CROWD_SECONDS = 20.0


class RelayDialler(QObject):
    def __init__(
        self,
        clock: Clock,
        on_connected: Callable[[QTcpSocket, "TlsStream"], None],
        on_failed: Callable[[Reason], None],
        parent: QObject,
    ) -> None:
        """`on_connected` gets a socket on which the stream's handshake has been begun."""
        super().__init__(parent)
        self._clock = clock
        self._on_connected = on_connected
        self._on_failed = on_failed
        self._asked = Address(""), "", 0.0
        self._gives_up_at = 0.0
        self._call = RelayCall("guest", clock, self._waiting, self._paired, self._failed, self)
        self._again = Alarm(clock, lambda: self._call.dial(*self._asked))
        self._patience = Alarm(clock, lambda: self._fail(Reason.HOST_ABSENT))

    def dial(self, relay: Address, invitation: str, seconds: float) -> None:
        """`seconds` is the time that the relay has to take the connection."""
        self.stop()
        self._asked = relay, invitation, seconds
        self._gives_up_at = self._clock.now() + _CROWD_SECONDS
        self._call.dial(*self._asked)

    def stop(self) -> None:
        self._again.set(None)
        self._patience.set(None)
        self._call.stop()

    def _waiting(self) -> None:
        self._patience.set_in(limits.CONNECT_SECONDS)

    def _paired(self, socket: QTcpSocket) -> None:
        self.stop()
        self._on_connected(socket, begin_tls(socket))

    def _failed(self, reason: Reason) -> None:
        if reason is Reason.CLOSED and self._clock.now() < self._gives_up_at:
            self._patience.set(None)
            self._again.set_in(random.uniform(_JITTER_SECONDS / 10, _JITTER_SECONDS))
        else:
            self._fail(Reason.RELAY_NONSENSE if reason is Reason.CLOSED else reason)

    def _fail(self, reason: Reason) -> None:
        self.stop()
        self._on_failed(reason)
