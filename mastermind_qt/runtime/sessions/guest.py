"""Joining a host or a server, and finding the way back when the connection drops."""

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
        self._greeted = False
        self._dialling: QTcpSocket | None = None
        self._connection: _Table | None = None
        self._timeout = Alarm(self.clock, self._time_out)
        self._retry = Alarm(self.clock, self._dial)

    def start(self) -> None:
        self.link = Link.RECONNECTING if self._keeps_trying else Link.CONNECTING
        self.problem = None
        self.record.save()
        self._dial()
        self._settle()

    def close(self) -> None:
        match = self.match
        if match and not match.begun and self._seat.in_step and not self.record.private.secrets:
            self._seat.abandon(Ending.LEFT)
        self._hang_up()
        super().close()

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

    def _queue_again(self) -> None:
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
        self._greeted = False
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
            self._greet()

    def _not_connected(self, error: QAbstractSocket.SocketError) -> None:
        self._lost(_SOCKET_ERRORS.get(error, Reason.UNREACHABLE))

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
            except Refusal:
                connection.refuse(Reason.NONSENSE)
                return
            if self.link is Link.WAITING or self._seat.in_step:
                self._keeps_trying = True
                self._timeout.set(None)
            elif not self._seat.connected:
                # The seat has ended its copy of the match, and listens to this table no more.
                self._lost(Reason.CLOSED)
            elif isinstance(message, msg.Happened):
                # A long log on a slow line may take longer than an attempt is given.
                self._timeout.set_in(limits.CONNECT_SECONDS)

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

    def _lost(self, reason: Reason, wire_name: str = "") -> None:
        self._hang_up()
        address = self.place.address
        self.problem = Unavailable(
            Reason.MISUNDERSTOOD if reason in _TECHNICAL else reason,
            cause=wire_name,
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
