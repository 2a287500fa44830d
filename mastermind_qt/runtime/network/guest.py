"""Joining a host or a server, and finding the way back when the connection drops."""

from dataclasses import replace

from PySide6.QtNetwork import QAbstractSocket, QNetworkProxy, QTcpSocket

from mastermind_qt.game.events import Ending
from mastermind_qt.game.refusal import Refusal
from mastermind_qt.play import limits, wire
from mastermind_qt.play import messages as msg
from mastermind_qt.play.address import Address
from mastermind_qt.play.clock import Alarm
from mastermind_qt.play.messages import Trouble
from mastermind_qt.play.record import Record
from mastermind_qt.runtime.network.connection import Connection, Problem
from mastermind_qt.runtime.network.session import Link, NetworkSession
from mastermind_qt.runtime.session import Pace

_Table = Connection[msg.FromTable]
_SOCKET_TROUBLES = {
    QAbstractSocket.SocketError.ConnectionRefusedError: Trouble.CONNECTION_REFUSED,
    QAbstractSocket.SocketError.HostNotFoundError: Trouble.UNKNOWN_HOST,
    QAbstractSocket.SocketError.SocketTimeoutError: Trouble.TIMED_OUT,
}
# Trying again would get the same answer.
_FINAL = {
    Trouble.FULL,
    Trouble.OTHER_VERSION,
    Trouble.UNKNOWN_MATCH,
    Trouble.REPLACED,
    Trouble.BAD_NAME,
    Trouble.BAD_ROOM,
}


class GuestSession(NetworkSession):
    def __init__(self, record: Record, pace: Pace) -> None:
        super().__init__(record, pace)
        # A first attempt that fails is reported; a seat that may be held is returned to.
        self._patient = record.id is not None
        self._greeted = False
        self._dialling: QTcpSocket | None = None
        self._connection: _Table | None = None
        self._timeout = Alarm(self.clock, self._time_out)
        self._retry = Alarm(self.clock, self._dial)

    def start(self) -> None:
        self.link = Link.RECONNECTING if self._patient else Link.CONNECTING
        self.problem = None
        self.record.save()
        self._dial()
        self._settle()

    def move_to(self, address: Address) -> None:
        """Look for the same match at another address."""
        self.record.private.place = replace(self.place, address=address)
        self.start()

    def close(self) -> None:
        match = self.match
        if match and not match.begun and self._seat.in_step and not self.record.private.secrets:
            self._seat.abandon(Ending.LEFT)
        self._hang_up()
        super().close()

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
            limits.RETRY_CONNECT_SECONDS if self._patient else limits.CONNECT_SECONDS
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
                socket, self.clock, wire.FROM_TABLE, self._receive, self._ended
            )
            self._greet()

    def _not_connected(self, error: QAbstractSocket.SocketError) -> None:
        self._lost(Problem(_SOCKET_TROUBLES.get(error, Trouble.UNREACHABLE)))

    def _time_out(self) -> None:
        stranger = self._connection is not None and not self._greeted
        self._lost(Problem(Trouble.NOT_MASTERMIND if stranger else Trouble.TIMED_OUT))

    def _receive(self, connection: _Table, message: msg.FromTable) -> None:
        if isinstance(message, msg.Refused):
            self._lost(Problem(message.reason, message.values))
        elif isinstance(message, msg.Greeting) and not self._greeted:
            self._greeted = True
        elif (
            not self._greeted
            or isinstance(message, msg.Greeting)
            or (isinstance(message, msg.Waiting) and self.match)
        ):
            connection.refuse(Trouble.NONSENSE)
        elif not isinstance(message, msg.Ping):
            try:
                self._hear(message)
            except Refusal:
                connection.refuse(Trouble.NONSENSE)
                return
            if self.link is Link.WAITING or self._seat.in_step:
                self._patient = True
                self._timeout.set(None)
            elif not self._seat.connected:
                # The seat has ended its copy of the match, and listens to this table no more.
                self._lost(Problem(Trouble.CLOSED))
            elif isinstance(message, msg.Happened):
                # A long log on a slow line may take longer than an attempt is given.
                self._timeout.set_in(limits.CONNECT_SECONDS)

    def _ended(self, connection: _Table, problem: Problem) -> None:
        if connection is not self._connection:
            return
        if not self._greeted and problem.trouble is not Trouble.OTHER_VERSION:
            problem = Problem(Trouble.NOT_MASTERMIND)
        elif problem.trouble in msg.GARBLED and self.match:
            self._seat.abandon(Ending.BAD_TABLE)
        elif problem.trouble is Trouble.CLOSED:
            self._patient = True
        self._lost(problem)

    def _lost(self, problem: Problem) -> None:
        self._hang_up()
        self.problem, self.rematch_offered = problem, False
        hopeless = problem.trouble in _FINAL or not self._patient
        if self.match and self.match.outcome and (hopeless or not self.rematch_asked):
            self._drop_rematch()
            self.link = Link.CLOSED
        elif hopeless:
            self.link = Link.FAILED
        else:
            self.link = Link.RECONNECTING
            self._retry.set_in(limits.RETRY_SECONDS)
        self._touch()
