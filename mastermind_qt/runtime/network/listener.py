"""Accepting connections for a lobby, within the limits."""

from collections import Counter
from collections.abc import Callable

from PySide6.QtCore import QObject, Signal
from PySide6.QtNetwork import QAbstractSocket, QHostAddress, QNetworkProxy, QTcpServer

from mastermind_qt.play import limits, wire
from mastermind_qt.play.clock import Alarm, Clock
from mastermind_qt.play.lobby import Lobby
from mastermind_qt.play.messages import GAME, VERSION, FromPlayer, Greeting, Trouble
from mastermind_qt.runtime.network.connection import Connection, Problem

_Player = Connection[FromPlayer]


class Listener(QObject):
    ended = Signal(str, object)
    """A connection is over: where it came from, and the `Problem`."""

    def __init__(
        self,
        lobby: Lobby,
        clock: Clock,
        parent: QObject,
        *,
        most: int,
        most_per_address: int,
        before_sending: Callable[[], None] = lambda: None,
    ) -> None:
        super().__init__(parent)
        self._lobby = lobby
        self._clock = clock
        self._most = most
        self._most_per_address = most_per_address
        self._before_sending = before_sending
        self._origins: dict[_Player, str] = {}
        self._counts: Counter[str] = Counter()
        self._server = QTcpServer(self)
        # http_proxy and all_proxy would otherwise capture even listen().
        self._server.setProxy(QNetworkProxy(QNetworkProxy.ProxyType.NoProxy))
        self._server.setListenBacklogSize(1024)
        self._server.newConnection.connect(self._accept)

    @property
    def listening(self) -> bool:
        return self._server.isListening()

    @property
    def port(self) -> int:
        return self._server.serverPort()

    def listen(self, bind: str, port: int) -> Problem | None:
        """Listen at this address, or at all of them if it is empty."""
        address = QHostAddress("127.0.0.1" if bind == "localhost" else bind)
        if not bind:
            address = QHostAddress(QHostAddress.SpecialAddress.Any)
        if not address.isNull() and self._server.listen(address, port):
            return None
        in_use = self._server.serverError() is QAbstractSocket.SocketError.AddressInUseError
        return Problem(Trouble.PORT_IN_USE if in_use else Trouble.CANNOT_LISTEN, {"port": port})

    def close(self) -> None:
        self._server.close()
        for connection in self._origins:
            connection.close()
        self._origins.clear()

    def _accept(self) -> None:
        while socket := self._server.nextPendingConnection():
            address = socket.peerAddress()
            origin = address.toString().removeprefix("::ffff:")
            crowded = self._counts[origin] >= self._most_per_address and not address.isLoopback()
            busy = crowded or len(self._origins) >= self._most
            connection = Connection(
                socket,
                self._clock,
                wire.FROM_PLAYER,
                self._lobby.receive,
                self._forget,
                self._before_sending,
            )
            self._origins[connection] = origin
            self._counts[origin] += 1
            # At once, so that a guest that has been given a seat has always been greeted.
            connection.send(Greeting(GAME, VERSION))
            connection.flush()
            if busy:
                connection.refuse(Trouble.BUSY)
                connection.close()
            else:
                self._expect_hello(connection)

    def _expect_hello(self, connection: _Player) -> None:
        def check() -> None:
            if not self._lobby.knows(connection):
                connection.refuse(Trouble.NO_HELLO, limit=round(limits.HELLO_SECONDS))

        Alarm(self._clock, check).set_in(limits.HELLO_SECONDS)

    def _forget(self, connection: _Player, problem: Problem) -> None:
        origin = self._origins.pop(connection)
        self._counts -= Counter([origin])
        self._lobby.leave(connection, problem.trouble)
        self.ended.emit(origin, problem)
