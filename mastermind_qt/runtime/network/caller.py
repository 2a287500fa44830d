"""One attempt to reach a table, at its address or through the relay, until it may be spoken to."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtNetwork import QTcpSocket

from mastermind_qt.engine.clock import Alarm, Clock
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Refusal, Unavailable
from mastermind_qt.protocol import framing, limits, proofs
from mastermind_qt.protocol import messages as msg
from mastermind_qt.protocol.address import Address
from mastermind_qt.runtime.network.connection import Connection
from mastermind_qt.runtime.network.dialler import Dialler, begin_tls
from mastermind_qt.runtime.network.relay.guest import RelayDialler

if TYPE_CHECKING:
    from mastermind_qt.runtime.network.tls import TlsStream

Table = Connection[msg.FromTable]

# The relay may join a guest to a connection that the host has lost, or is just replacing.
_FALSE_STARTS = 2


class Caller(QObject):
    """It calls `on_secure` when the guest may say who they are, and then passes on each message.

    Through a relay, that is only once the host has proved the invitation. Until then nothing that
    the other end says is believed. `on_lost` is given a reason and its name on the wire, or Qt's
    name for the socket's error.
    """

    def __init__(
        self,
        clock: Clock,
        on_secure: Callable[[Table], None],
        on_message: Callable[[Table, msg.FromTable], None],
        on_lost: Callable[[Reason, str], None],
        parent: QObject,
    ) -> None:
        super().__init__(parent)
        self.connection: Table | None = None
        self.greeting: msg.Greeting | None = None
        self._clock = clock
        self._on_secure, self._on_message, self._on_lost = on_secure, on_message, on_lost
        self._dialler = Dialler(clock, begin_tls, self._connected, on_lost, self)
        self._relay_dialler = RelayDialler(clock, self._connected, self._relay_failed, self)
        self._timeout = Alarm(clock, self._time_out)
        self._address, self._relay = Address(""), Address("")
        self._is_return = False
        self._false_starts = 0

    def call(self, address: Address, relay: Address | None, *, is_return: bool) -> None:
        """An invitation needs `relay`. A return after a drop tries more briefly, and more often."""
        self._address, self._relay, self._is_return = address, relay or address, is_return
        self._false_starts = 0
        self._dial()

    def hang_up(self) -> None:
        self._timeout.set(None)
        self._dialler.stop()
        self._relay_dialler.stop()
        connection, self.connection, self.greeting = self.connection, None, None
        if connection:
            connection.close()

    def wait_longer(self) -> None:
        """The table is answering, so give it the whole time again."""
        self._timeout.set_in(limits.CONNECT_SECONDS)

    def stop_waiting(self) -> None:
        """The attempt has succeeded. From now on the heartbeat watches the connection."""
        self._timeout.set(None)

    def _dial(self) -> None:
        self.hang_up()
        seconds = limits.RETRY_CONNECT_SECONDS if self._is_return else limits.CONNECT_SECONDS
        if invitation := self._address.invitation:
            self._relay_dialler.dial(self._relay, invitation, seconds)
        else:
            self._timeout.set_in(seconds)
            self._dialler.dial(self._address.host, self._address.port)

    def _connected(self, socket: QTcpSocket, stream: "TlsStream") -> None:
        if self._address.invitation:
            self._timeout.set_in(limits.RELAYED_GREETING_SECONDS)
        elif self._is_return:
            # After a restart a crowd queues at the table. If each guest gave up its place too soon
            # and queued again, the table would only ever reach those who had just left.
            self.wait_longer()
        callbacks = self._secured, self._receive, self._ended
        self.connection = Connection(socket, stream, self._clock, framing.FROM_TABLE, *callbacks)

    def _secured(self, connection: Table) -> None:
        if not self._address.invitation:
            # A busy table has just spent a handshake on this guest, so give it time to answer.
            self.wait_longer()
            self._on_secure(connection)

    def _receive(self, connection: Table, message: msg.FromTable) -> None:
        if self.greeting is None and self._address.invitation:
            self._check_proof(connection, message)
        elif self.greeting is None and isinstance(message, msg.Greeting):
            self.greeting = message
        elif isinstance(message, msg.Refused) or (
            self.greeting and not isinstance(message, msg.Greeting)
        ):
            self._on_message(connection, message)
        else:
            connection.refuse(Reason.NONSENSE)

    def _check_proof(self, connection: Table, message: msg.FromTable) -> None:
        invitation, certificate = self._address.invitation, connection.stream.fingerprint
        expected = proofs.of_invitation(invitation, "host", certificate)
        if not (isinstance(message, msg.Greeting) and proofs.fits(message.proof, expected)):
            self._on_lost(Reason.NOT_THE_HOST, "")
            return
        self.greeting = message
        connection.send(msg.Invited(proofs.of_invitation(invitation, "guest", certificate)))
        self.wait_longer()
        self._on_secure(connection)

    def _time_out(self) -> None:
        if self.connection and not self.greeting:
            self._not_greeted(Unavailable(Reason.SILENT))
        else:
            self._on_lost(Reason.TIMED_OUT, "")

    def _ended(self, connection: Table, problem: Refusal) -> None:
        if connection is not self.connection:
            return
        if self.greeting:
            self._on_lost(problem.reason, msg.WIRE_NAMES.get(problem.reason, ""))
        else:
            self._not_greeted(problem)

    def _not_greeted(self, problem: Refusal) -> None:
        reason, invited = problem.reason, self._address.invitation
        if reason is Reason.OTHER_VERSION or (reason is Reason.OLDER_VERSION and not invited):
            self._on_lost(reason, msg.WIRE_NAMES.get(reason, ""))
        elif not invited:
            self._on_lost(Reason.NOT_MASTERMIND, "")
        elif self._false_starts < _FALSE_STARTS:
            self._false_starts += 1
            self._dial()
        else:
            self._on_lost(Reason.RELAY_NONSENSE, "")

    def _relay_failed(self, reason: Reason) -> None:
        self._on_lost(reason, "")
