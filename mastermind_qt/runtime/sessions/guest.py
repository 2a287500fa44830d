"""Joining a host or a server, and finding the way back when the connection drops."""

from collections import Counter
from dataclasses import replace

from PySide6.QtNetwork import QAbstractSocket, QNetworkProxy, QTcpSocket

from mastermind_qt.engine.clock import Alarm
from mastermind_qt.engine.record import Record
from mastermind_qt.engine.turn import Task
from mastermind_qt.game.events import Ending
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Refusal, Unavailable
from mastermind_qt.game.setup import NAME_LENGTH
from mastermind_qt.protocol import framing, limits
from mastermind_qt.protocol import messages as msg
from mastermind_qt.protocol.address import Address
from mastermind_qt.runtime.actions import Action, Offers
from mastermind_qt.runtime.network.connection import Connection
from mastermind_qt.runtime.network.throttled_log import ThrottledLog
from mastermind_qt.runtime.sessions.network import Link, NetworkSession
from mastermind_qt.runtime.sessions.session import Handlers, Pace

_Table = Connection[msg.FromTable]
_SOCKET_ERRORS = {
    QAbstractSocket.SocketError.ConnectionRefusedError: Reason.CONNECTION_REFUSED,
    QAbstractSocket.SocketError.HostNotFoundError: Reason.UNKNOWN_HOST,
    QAbstractSocket.SocketError.SocketTimeoutError: Reason.TIMED_OUT,
}
# Trying again would get the same answer.
_FINAL = {
    Reason.FULL,
    Reason.OTHER_VERSION,
    Reason.UNKNOWN_MATCH,
    Reason.REPLACED,
    Reason.BAD_NAME,
    Reason.BAD_ROOM,
}
# These mean nothing to a player, who is told that the programs misunderstood each other.
_TECHNICAL = {*msg.GARBLED, Reason.TOO_FAST, Reason.NOT_READING, Reason.NO_HELLO}


class GuestSession(NetworkSession):
    def __init__(self, record: Record, pace: Pace) -> None:
        super().__init__(record, pace)
        # A first attempt that fails is reported. Once a seat may be held, it is tried again.
        self._keeps_trying = record.id is not None
        self._greeted = self._admitted = False
        self._log = ThrottledLog(__name__, lines_a_minute=1)
        # Why attempts have failed since the last one that got in. Each cause is logged once.
        self._failures: Counter[str] = Counter()
        self._dialling: QTcpSocket | None = None
        self._connection: _Table | None = None
        self._timeout = Alarm(self.clock, self._time_out)
        self._retry = Alarm(self.clock, self._dial)

    def start(self) -> None:
        self.link = Link.RECONNECTING if self._keeps_trying else Link.CONNECTING
        self.problem = None
        self._failures.clear()
        self._log.write("Connecting to %s", self._destination)
        self.record.save()
        self._dial()
        self._settle()

    def close(self) -> None:
        match = self.match
        if match and not match.begun and self._seat.in_step and not self.record.private.secrets:
            self._seat.abandon(Ending.LEFT)
        self._log.write("Leaving %s", self._destination)
        self._log.flush()
        self._hang_up()
        super().close()

    @property
    def _destination(self) -> str:
        """For the log, and so without the room, which is all that keeps strangers out."""
        return f"{self.place.address.host} port {self.place.address.port}"

    def _add_own_offers(self, offers: Offers, task: Task) -> None:
        super()._add_own_offers(offers, task)
        if task is not Task.OVER and self.link in (Link.FAILED, Link.RECONNECTING):
            offers.add(Action.CHANGE_ADDRESS)

    def _handlers(self) -> Handlers:
        return super()._handlers() | {Action.CHANGE_ADDRESS: self._change_address}

    def _change_address(self, address: Address) -> None:
        self.record.private.place = replace(self.place, address=address)
        self.start()

    def _say(self, message: msg.FromPlayer) -> None:
        if self._connection:
            self._connection.send(message)

    def _rejoin_lobby(self) -> None:
        self.link = Link.CONNECTING
        self._dial()

    def _dial(self) -> None:
        self._hang_up()
        socket = self._dialling = QTcpSocket(self)
        # http_proxy and all_proxy would otherwise capture connections on the local network.
        socket.setProxy(QNetworkProxy(QNetworkProxy.ProxyType.NoProxy))
        socket.connected.connect(self._connected)
        socket.errorOccurred.connect(self._not_connected)
        self._timeout.set_in(
            limits.RETRY_CONNECT_SECONDS if self._keeps_trying else limits.CONNECT_SECONDS
        )
        socket.connectToHost(self.place.address.host, self.place.address.port)

    def _hang_up(self) -> None:
        self._timeout.set(None)
        self._retry.set(None)
        self._seat.disconnect()
        self._greeted = self._admitted = False
        if socket := self._stop_dialling():
            socket.abort()
            socket.deleteLater()
        if self._connection:
            self._connection.close()
            self._connection = None

    def _stop_dialling(self) -> QTcpSocket | None:
        socket, self._dialling = self._dialling, None
        if socket:
            socket.connected.disconnect(self._connected)
            socket.errorOccurred.disconnect(self._not_connected)
        return socket

    def _connected(self) -> None:
        if socket := self._stop_dialling():
            self._connection = Connection(
                socket, self.clock, framing.FROM_TABLE, self._receive, self._ended
            )
            self._say_hello()

    def _not_connected(self, error: QAbstractSocket.SocketError) -> None:
        self._lost(_SOCKET_ERRORS.get(error, Reason.UNREACHABLE), error.name)

    def _time_out(self) -> None:
        stranger = self._connection is not None and not self._greeted
        self._lost(Reason.NOT_MASTERMIND if stranger else Reason.TIMED_OUT)

    def _receive(self, connection: _Table, message: msg.FromTable) -> None:
        if isinstance(message, msg.Refused):
            self._lost(msg.REFUSALS.get(message.reason, Reason.MISUNDERSTOOD), message.reason)
        elif isinstance(message, msg.Greeting) and not self._greeted:
            self._greeted = True
        elif (
            not self._greeted
            or isinstance(message, msg.Greeting)
            or (isinstance(message, msg.Waiting) and self.match)
        ):
            connection.refuse(Reason.NONSENSE)
        elif not isinstance(message, msg.Ping):
            try:
                self._hear(message)
            except Refusal:  # The seat has logged it.
                connection.refuse(Reason.NONSENSE)
                return
            if self.link is Link.WAITING or self._seat.in_step:
                self._note_admitted()
            elif not self._seat.connected:
                # The seat has ended its copy of the match, and listens to this table no more.
                self._lost(Reason.CLOSED)
            elif isinstance(message, msg.Happened):
                # A long log on a slow line may take longer than an attempt is given.
                self._timeout.set_in(limits.CONNECT_SECONDS)

    def _note_admitted(self) -> None:
        if not self._admitted:
            attempt = self._failures.total() + 1
            self._log.write("Connected to %s at attempt %d", self._destination, attempt)
            self._failures.clear()
        self._admitted = self._keeps_trying = True
        self._timeout.set(None)

    def _ended(self, connection: _Table, problem: Refusal) -> None:
        if connection is not self._connection:
            return
        reason = problem.reason
        if not self._greeted and reason is not Reason.OTHER_VERSION:
            reason = Reason.NOT_MASTERMIND
        elif reason in msg.GARBLED and self.match:
            self._seat.abandon(Ending.BAD_TABLE)
        elif reason is Reason.CLOSED:
            self._keeps_trying = True
        self._lost(reason, msg.WIRE_NAMES.get(reason, ""))

    def _lost(self, reason: Reason, detail: str = "") -> None:
        """`detail` is the refusal's name on the wire, or Qt's name for the socket's error."""
        self._log_loss(f"{reason.name}, {detail}" if detail else reason.name)
        self._hang_up()
        address = self.place.address
        self.problem = Unavailable(
            Reason.MISUNDERSTOOD if reason in _TECHNICAL else reason,
            cause=detail,
            address=address,
            host=address.host,
            port=address.port,
            name_length=NAME_LENGTH[-1],
            room_length=limits.ROOM_LENGTH,
        )
        self.rematch_offered = False
        hopeless = reason in _FINAL or not self._keeps_trying
        if self.match and self.match.outcome and (hopeless or not self.rematch_asked):
            self._drop_rematch()
            self.link = Link.CLOSED
        elif hopeless:
            self.link = Link.FAILED
        else:
            self.link = Link.RECONNECTING
            self._retry.set_in(limits.RETRY_SECONDS)
        self._mark_changed()

    def _log_loss(self, why: str) -> None:
        if self._admitted:
            self._log.write("The connection to %s ended (%s)", self._destination, why)
            return
        if why not in self._failures:
            self._log.write("Connecting to %s failed (%s)", self._destination, why)
        self._failures[why] += 1
