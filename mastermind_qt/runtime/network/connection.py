"""One TCP connection: framing, limits and its heartbeat, the same at both ends."""

import itertools
from collections.abc import Callable, Iterator
from typing import Generic, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtNetwork import QAbstractSocket, QTcpSocket

from mastermind_qt.engine.clock import Alarm, Clock
from mastermind_qt.engine.heartbeat import Heartbeat
from mastermind_qt.engine.rate_limit import RateLimit
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Refusal, Unavailable, Unreadable
from mastermind_qt.protocol import features, framing, limits
from mastermind_qt.protocol.framing import Reader
from mastermind_qt.protocol.messages import (
    GAME,
    VERSION,
    WIRE_NAMES,
    Goodbye,
    Greeting,
    Hello,
    Message,
    Ping,
    Refused,
    Watch,
)
from mastermind_qt.runtime.network.addresses import host_of
from mastermind_qt.runtime.network.farewell import half_close
from mastermind_qt.runtime.network.poller import PolledSocket

M = TypeVar("M")

_READ_BYTES = 1 << 16
# Closing with input unread resets the connection, which can destroy the refusal on its way.
_LINGER_SECONDS = 0.25
_serials = itertools.count(1)


class Connection(Generic[M]):
    """It owns the socket. `on_end` is called once, never during a call to `send` or `refuse`."""

    remote = True

    def __init__(
        self,
        socket: QTcpSocket,
        clock: Clock,
        kind: type[M],
        on_message: Callable[["Connection[M]", M], None],
        on_end: Callable[["Connection[M]", Refusal], None],
        before_sending: Callable[[], None] = lambda: None,
    ) -> None:
        self.features: frozenset[str] = frozenset()
        """Those that both ends have. Empty until the other's `hello` or `greeting` has come."""
        self.serial = next(_serials)
        self.peer_port = socket.peerPort()
        self.own_host = host_of(socket.localAddress())
        self._socket = socket
        self._clock = clock
        self._reader = Reader(kind)
        self._at_table = kind is framing.FROM_PLAYER
        self._on_message = on_message
        self._on_end = on_end
        self._before_sending = before_sending
        self._unsent: list[bytes] = []
        self._ended = self._closed = self._said_goodbye = False
        self._connected = socket.isValid()
        self.heartbeat = Heartbeat(clock, self._ping, self._silent)
        self._rate_limit = RateLimit(clock, limits.MESSAGES_A_SECOND, limits.MESSAGE_BURST)
        self._closing = Alarm(clock, self.close)
        socket.setReadBufferSize(_READ_BYTES)
        socket.setSocketOption(QAbstractSocket.SocketOption.LowDelayOption, 1)
        socket.readyRead.connect(self._read, Qt.ConnectionType.DirectConnection)
        socket.disconnected.connect(self._disconnected, Qt.ConnectionType.DirectConnection)
        if self._at_table:
            # At once, so that a guest that has been given a seat has always been greeted.
            self._write(framing.encode(Greeting(GAME, VERSION, features.SUPPORTED)))
        elif socket.bytesAvailable():
            clock.soon(self._read)

    def send(self, message: Message) -> None:
        if self._ended:
            return
        if not self._unsent:
            self._clock.soon(self._flush)
        self._unsent.append(framing.encode(message))
        self.heartbeat.sent()

    def _flush(self) -> None:
        if self._closed or not self._unsent:
            return
        self._before_sending()
        data, self._unsent = b"".join(self._unsent), []
        self._write(data)

    def refuse(self, reason: Reason, **values: object) -> None:
        if self._at_table:
            numbers = {name: value for name, value in values.items() if isinstance(value, int)}
            self.send(Refused(WIRE_NAMES[reason], numbers))
        self._end(Unavailable(reason, **values))

    def say_goodbye(self, *, server: bool = False) -> None:
        if features.RETURN in self.features:
            self.send(Goodbye(server))
            self._said_goodbye = True

    def close(self) -> None:
        """Send what is waiting and hang up now, without a call to `on_end`."""
        if self._closed:
            return
        self._ended = True
        self._flush()
        self._closed = True
        self._closing.close()
        self.heartbeat.stop()
        self._socket.readyRead.disconnect(self._read)
        self._socket.disconnected.disconnect(self._disconnected)
        if self._said_goodbye and self._connected:
            half_close(self._socket.socketDescriptor())
        self._socket.abort()
        self._socket.deleteLater()

    def _write(self, data: bytes) -> None:
        if not self._connected:
            return
        self._socket.write(data)
        self._socket.flush()
        if (queued := self._socket.bytesToWrite()) and isinstance(self._socket, PolledSocket):
            self._socket.watch_for_room()
        if queued > limits.QUEUED_BYTES:
            self._end(Unavailable(Reason.NOT_READING, limit=limits.QUEUED_BYTES))

    def _read(self) -> None:
        # Unlike `readAll`, this leaves the socket without a buffer of 32 kB.
        size = 0 if self._closed else self._socket.bytesAvailable()
        data = bytes(self._socket.read(size).data()) if size else b""
        if self._ended:
            return
        self.heartbeat.heard()
        if not self._rate_limit.spend(data.count(b"\n")):
            self.refuse(Reason.TOO_FAST, limit=limits.MESSAGES_A_SECOND)
            return
        for message in self._messages(data):
            if isinstance(message, Hello | Watch | Greeting):
                self.features = features.in_common(message.features)
            self._on_message(self, message)
            if self._ended:
                return

    def _messages(self, data: bytes) -> Iterator[M]:
        """Those up to a line that cannot be read, which ends the connection."""
        try:
            yield from self._reader.feed(data)
        except Unreadable as refusal:
            self.refuse(refusal.reason, **refusal.values)

    def _disconnected(self) -> None:
        self._connected = False
        self._end(Unavailable(Reason.CLOSED))
        self._closing.set_in(0)

    def _end(self, problem: Refusal) -> None:
        if not self._ended:
            self._ended = True
            self.heartbeat.stop()
            self._closing.set_in(_LINGER_SECONDS)
            self._clock.soon(lambda: self._on_end(self, problem))

    def _ping(self, unheard_ms: int) -> None:
        self.send(Ping(unheard_ms if features.CLOCK in self.features else 0))

    def _silent(self) -> None:
        self._end(Unavailable(Reason.SILENT))
