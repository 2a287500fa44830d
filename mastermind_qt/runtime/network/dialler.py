"""Connecting to a name that has several addresses, of which some may be silent."""

from collections.abc import Callable
from functools import partial
from itertools import chain, zip_longest
from typing import TYPE_CHECKING, Generic, TypeVar

from PySide6.QtCore import QObject
from PySide6.QtNetwork import QAbstractSocket, QHostAddress, QNetworkProxy, QTcpSocket

from mastermind_qt.engine.clock import Alarm, Clock
from mastermind_qt.game.reasons import Reason
from mastermind_qt.protocol import limits
from mastermind_qt.runtime.network.lookup import Lookup

if TYPE_CHECKING:
    from mastermind_qt.runtime.network.tls import TlsStream

T = TypeVar("T")

_Error = QAbstractSocket.SocketError
_REASONS = {
    _Error.ConnectionRefusedError: Reason.CONNECTION_REFUSED,
    _Error.RemoteHostClosedError: Reason.NOT_MASTERMIND,
    _Error.SocketTimeoutError: Reason.TIMED_OUT,
}
# After this long, an address that has accepted the connection is kept even if it has not answered.
_ANSWER_SECONDS = 1.0
_LOOKUP_POLL_SECONDS = 0.02


def begin_tls(socket: QTcpSocket) -> "TlsStream":
    """Send the first bytes of the TLS handshake, since a table says nothing until then."""
    from mastermind_qt.runtime.network.tls import TlsStream, client_context

    stream = TlsStream(client_context())
    socket.write(stream.take_output())
    return stream


class Dialler(QObject, Generic[T]):
    """Each address is dialled a moment after the last, and the first to answer is kept.

    Qt would try them in turn, and a silent one would use up all the time that an attempt has.
    """

    def __init__(
        self,
        clock: Clock,
        begin: Callable[[QTcpSocket], T],
        on_connected: Callable[[QTcpSocket, T], None],
        on_failed: Callable[[Reason, str], None],
        parent: QObject,
        *,
        awaits_answer: bool = True,
    ) -> None:
        """`begin` is called for each socket that connects, and `on_connected` gets its result.

        `on_failed` is also given Qt's name for the error. Without `awaits_answer`, the first socket
        to connect is kept.
        """
        super().__init__(parent)
        self._begin = begin
        self._awaits_answer = awaits_answer
        self._on_connected = on_connected
        self._on_failed = on_failed
        self._port = 0
        self._lookup: Lookup | None = None
        self._to_dial: list[QHostAddress] = []
        self._sockets: list[QTcpSocket] = []
        self._begun: dict[QTcpSocket, T] = {}
        self._errors: list[_Error] = []
        self._patient = awaits_answer
        self._alarm = Alarm(clock, self._go_on)
        self._lookup_alarm = Alarm(clock, self._check_lookup)

    def dial(self, host: str, port: int) -> None:
        self.stop()
        self._port = port
        if not QHostAddress(host).isNull():
            self._dial_all([QHostAddress(host)])
            return
        # Reuse a lookup that is still running from the last attempt. If each attempt began a new
        # one, a slow name server would never answer in time.
        if self._lookup is None or self._lookup.name != host:
            self._lookup = Lookup(host)
        self._lookup_alarm.set_in(_LOOKUP_POLL_SECONDS)

    def stop(self) -> None:
        self._alarm.set(None)
        self._lookup_alarm.set(None)
        self._to_dial, self._errors, self._patient = [], [], self._awaits_answer
        for socket in list(self._sockets):
            self._drop(socket)

    def _check_lookup(self) -> None:
        assert self._lookup is not None
        if (addresses := self._lookup.addresses) is None:
            self._lookup_alarm.set_in(_LOOKUP_POLL_SECONDS)
            return
        self._lookup = None
        if addresses:
            self._dial_all([QHostAddress(each) for each in addresses])
        else:
            self._on_failed(Reason.UNKNOWN_HOST, _Error.HostNotFoundError.name)

    def _dial_all(self, addresses: list[QHostAddress]) -> None:
        # IPv4 and IPv6 take turns, since either may be broken as a whole.
        first = [each for each in addresses if each.protocol() is addresses[0].protocol()]
        rest = [each for each in addresses if each not in first]
        self._to_dial = [each for each in chain(*zip_longest(first, rest)) if each is not None]
        self._go_on()

    def _go_on(self) -> None:
        if not self._to_dial:
            self._patient = False
            self._choose()
            return
        socket, address = QTcpSocket(self), self._to_dial.pop(0)
        self._sockets.append(socket)
        self._alarm.set_in(limits.NEXT_ADDRESS_SECONDS if self._to_dial else _ANSWER_SECONDS)
        # http_proxy and all_proxy would otherwise capture connections on the local network.
        socket.setProxy(QNetworkProxy(QNetworkProxy.ProxyType.NoProxy))
        socket.connected.connect(partial(self._connected, socket))
        socket.readyRead.connect(self._choose)
        socket.errorOccurred.connect(partial(self._failed, socket))
        socket.connectToHost(address, self._port)

    def _connected(self, socket: QTcpSocket) -> None:
        self._begun[socket] = self._begin(socket)
        self._choose()

    def _choose(self) -> None:
        alone = len(self._sockets) == 1 and not self._to_dial
        for socket, begun in self._begun.items():
            if socket.bytesAvailable() or alone or not self._patient:
                self._let_go(socket)
                self.stop()
                self._on_connected(socket, begun)
                return

    def _failed(self, socket: QTcpSocket, error: _Error) -> None:
        self._errors.append(error)
        self._drop(socket)
        if self._to_dial:
            self._go_on()
        elif self._sockets:
            self._choose()
        else:
            # A refusal shows that the computer is there, which says more than a missing route.
            worst = next((each for each in _REASONS if each in self._errors), error)
            self.stop()
            self._on_failed(_REASONS.get(worst, Reason.UNREACHABLE), worst.name)

    def _let_go(self, socket: QTcpSocket) -> None:
        self._sockets.remove(socket)
        self._begun.pop(socket, None)
        for signal in (socket.connected, socket.readyRead, socket.errorOccurred):
            signal.disconnect()

    def _drop(self, socket: QTcpSocket) -> None:
        self._let_go(socket)
        socket.abort()
        socket.deleteLater()
