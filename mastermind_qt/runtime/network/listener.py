"""Accepting connections for a table, at its port or through a relay, within the limits."""

import logging
from collections import Counter, deque
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal
from PySide6.QtNetwork import QAbstractSocket, QNetworkProxy, QTcpServer, QTcpSocket

from mastermind_qt.engine.clock import Alarm, Clock
from mastermind_qt.engine.handshake import PeerHandler
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Refusal, Unavailable
from mastermind_qt.protocol import framing, limits, proofs
from mastermind_qt.protocol.messages import (
    GAME,
    VERSION,
    FromPlayer,
    Greeting,
    Invited,
    Ping,
    Route,
)
from mastermind_qt.runtime.network.addresses import bind_address, host_of
from mastermind_qt.runtime.network.connection import Connection
from mastermind_qt.runtime.network.poller import PolledSocket, Poller
from mastermind_qt.runtime.network.throttled_log import ThrottledLog

_Player = Connection[FromPlayer]
_log = logging.getLogger(__name__)

LINGERING = 32
"""How many connections that have been refused stay open, for the refusal to arrive."""
# Each newcomer costs a handshake and perhaps a whole log. Taking only a few at a time keeps a
# crowd from delaying the matches under way. The rest wait in the system's backlog, where their
# time to say hello has not begun.
_ACCEPTED_AT_ONCE = 4
_ACCEPT_EVERY_SECONDS = 0.01
_ACCEPT_RETRY_SECONDS = 0.5
_RELAY = "the relay"


class _Server(QTcpServer):
    """PySide never frees its wrapper of a socket that Qt has made, so sockets are made here."""

    def incomingConnection(self, handle: int) -> None:  # noqa: N802
        socket = PolledSocket(self)
        if not socket.setSocketDescriptor(handle):
            self.acceptError.emit(socket.error())
        self.addPendingConnection(socket)


def open_port(bind: str, port: int) -> QTcpServer:
    """Listen at this address, or at all of them if it is empty. Raises `Unavailable`."""
    server, address = _Server(), bind_address(bind)
    # http_proxy and all_proxy would otherwise capture even listen().
    server.setProxy(QNetworkProxy(QNetworkProxy.ProxyType.NoProxy))
    server.setListenBacklogSize(1024)
    server.setMaxPendingConnections(_ACCEPTED_AT_ONCE)
    if not address.isNull() and server.listen(address, port):
        _log.info("Listening on port %d at %s", server.serverPort(), bind or "every address")
        return server
    in_use = server.serverError() is QAbstractSocket.SocketError.AddressInUseError
    why = "not an address" if address.isNull() else server.serverError().name
    _log.info("Cannot listen on port %d at %r (%s)", port, bind, why)
    raise Unavailable(Reason.PORT_IN_USE if in_use else Reason.CANNOT_LISTEN, port=port)


class Listener(QObject):
    ended = Signal(str, object)
    """A connection is over: where it came from, and the `Refusal`."""
    lost = Signal(object)
    """With the `Connection` of somebody who had said who they are, before the table hears of it."""
    visited = Signal()
    """Somebody has reached the port from another computer."""

    def __init__(
        self,
        server: QTcpServer,
        lobby: PeerHandler,
        clock: Clock,
        parent: QObject,
        *,
        key_folder: Path,
        report: Callable[[Refusal], None],
        is_server: bool,
        most: int,
        most_per_address: int,
        before_sending: Callable[[], None] = lambda: None,
        poller: Poller | None = None,
    ) -> None:
        """It owns the server. Raises `Unavailable` if the table's key cannot be made.

        `report` is told if the key had to be replaced.
        """
        from mastermind_qt.runtime.network.table_key import load_table_key
        from mastermind_qt.runtime.network.tls import TlsStream, fingerprint_of

        try:
            key = load_table_key(key_folder, clock, report)
        except Unavailable:
            server.close()
            raise
        super().__init__(parent)
        self._new_stream = partial(TlsStream, key)
        self._fingerprint = cache(partial(fingerprint_of, key))
        self._greeting = Greeting(GAME, VERSION, is_server)
        self._unproved: dict[_Player, str] = {}
        """Those that came through a relay, with the proof of the invitation that each owes."""
        self._server = server
        self._lobby = lobby
        self._clock = clock
        self._most = most
        self._most_per_address = most_per_address
        self._before_sending = before_sending
        self._poller = poller
        self._origins: dict[_Player, str] = {}
        self._hello_alarms: dict[_Player, Alarm] = {}
        self._counts: Counter[str] = Counter()
        self._lingering: deque[_Player] = deque()
        self._log = ThrottledLog(__name__, lines_a_minute=60)
        server.setParent(self)
        self._next_accept_at = 0.0
        self._accepting = Alarm(clock, self._accept)
        self._resuming = Alarm(clock, server.resumeAccepting)
        server.acceptError.connect(self._recover_from_accept_error)
        server.newConnection.connect(self._accept_soon)

    @property
    def full(self) -> bool:
        return len(self._origins) >= self._most

    def adopt(self, socket: QTcpSocket, invitation: str) -> None:
        """Take a connection that a relay has made. Whoever is on it must prove the invitation."""
        socket.setParent(self)
        if self.full or len(self._unproved) >= limits.UNPROVED_CONNECTIONS:
            socket.abort()
            socket.deleteLater()
            return
        own = proofs.of_invitation(invitation, "host", self._fingerprint())
        connection = self._let_in(socket, _RELAY, replace(self._greeting, proof=own))
        connection.route = Route.RELAY
        self._unproved[connection] = proofs.of_invitation(invitation, "guest", self._fingerprint())

    def close(self) -> None:
        self._log.flush()
        _log.info("Stopped listening, and hung up on %d connections", len(self._origins))
        self._accepting.close()
        self._resuming.close()
        self._server.close()
        for connection in (*self._origins, *self._lingering):
            connection.say_goodbye(server=self._greeting.server)
            connection.close()
        self._origins.clear()
        if self._poller:
            self._poller.close()

    def _accept_soon(self) -> None:
        """Take new connections on an alarm. Taking them here would let Qt accept endlessly."""
        self._accepting.set(self._next_accept_at)

    def _accept(self) -> None:
        self._next_accept_at = self._clock.now() + _ACCEPT_EVERY_SECONDS
        while socket := self._server.nextPendingConnection():
            address = socket.peerAddress()
            origin = host_of(address)
            if socket.state() is not QAbstractSocket.SocketState.ConnectedState:
                socket.deleteLater()  # It hung up while it waited to be taken.
            elif self.full:
                self._turn_away(socket, origin, self._most)
            elif self._counts[origin] >= self._most_per_address and not address.isLoopback():
                self._turn_away(socket, origin, self._most_per_address)
            else:
                connection = self._let_in(socket, origin, self._greeting)
                if not address.isLoopback():
                    connection.route, connection.address = Route.NETWORK, origin
                    self.visited.emit()

    def _recover_from_accept_error(self, error: QAbstractSocket.SocketError) -> None:
        """Qt has paused accepting, and does not resume by itself."""
        self._log.write("A connection was not accepted (%s)", error.name, level=logging.WARNING)
        self._resuming.set_in(_ACCEPT_RETRY_SECONDS)

    def _open(self, socket: QTcpSocket, on_secure: Callable[[_Player], None]) -> _Player:
        if self._poller and isinstance(socket, PolledSocket):
            socket.hand_to(self._poller)
        return Connection(
            socket,
            self._new_stream(),
            self._clock,
            framing.FROM_PLAYER,
            on_secure,
            self._receive,
            self._forget,
            self._before_sending,
        )

    def _turn_away(self, socket: QTcpSocket, origin: str, limit: int) -> None:
        def refuse(connection: _Player) -> None:
            connection.send(self._greeting)
            connection.refuse(Reason.BUSY, limit=limit)

        self._log.write("Connection from %s refused (BUSY, over %d)", origin, limit)
        self._let_linger(self._open(socket, refuse), origin, Unavailable(Reason.BUSY, limit=limit))

    def _let_in(self, socket: QTcpSocket, origin: str, greeting: Greeting) -> _Player:
        connection = self._open(socket, lambda secured: secured.send(greeting))
        self._log.write("Connection from %s port %d opened", origin, connection.peer_port)
        self._origins[connection] = origin
        self._counts[origin] += 1

        def expect_hello() -> None:
            if not self._lobby.knows(connection):
                connection.refuse(Reason.NO_HELLO, limit=round(limits.HELLO_SECONDS))

        self._hello_alarms[connection] = Alarm(self._clock, expect_hello)
        self._hello_alarms[connection].set_in(limits.HELLO_SECONDS)
        return connection

    def _receive(self, connection: _Player, message: FromPlayer) -> None:
        if connection not in self._unproved:
            self._lobby.receive(connection, message)
        elif isinstance(message, Invited) and proofs.fits(
            message.proof, self._unproved[connection]
        ):
            del self._unproved[connection]
        elif not isinstance(message, Ping):
            connection.refuse(Reason.NOT_INVITED)

    def _forget(self, connection: _Player, problem: Refusal) -> None:
        if (origin := self._origins.pop(connection, None)) is None:
            return
        self._hello_alarms.pop(connection).set(None)
        self._unproved.pop(connection, None)
        self._counts[origin] -= 1
        if not self._counts[origin]:
            del self._counts[origin]
        how = "ended" if problem.reason in (Reason.CLOSED, Reason.SILENT) else "refused"
        port, why = connection.peer_port, problem.reason.name
        self._log.write("Connection from %s port %d %s (%s)", origin, port, how, why)
        if self._lobby.knows(connection):
            self.lost.emit(connection)
        self._lobby.leave(connection, problem.reason)
        self._let_linger(connection, origin, problem)

    def _let_linger(self, connection: _Player, origin: str, problem: Refusal) -> None:
        self._lingering.append(connection)
        if len(self._lingering) > LINGERING:
            self._lingering.popleft().close()
        self.ended.emit(origin, problem)
