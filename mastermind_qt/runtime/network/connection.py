"""One encrypted connection: framing, limits and its heartbeat, the same at both ends."""

import itertools
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Generic, TypeVar

from PySide6.QtNetwork import QTcpSocket

from mastermind_qt.engine.clock import Alarm, Clock
from mastermind_qt.engine.heartbeat import Heartbeat
from mastermind_qt.engine.rate_limit import RateLimit
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Refusal, Unavailable, Unreadable
from mastermind_qt.protocol import framing, limits
from mastermind_qt.protocol.framing import Reader
from mastermind_qt.protocol.messages import (
    VERSION,
    WIRE_NAMES,
    Goodbye,
    Message,
    Ping,
    Refused,
    Route,
)
from mastermind_qt.runtime.network.addresses import host_of
from mastermind_qt.runtime.network.tls_socket import TlsSocket

if TYPE_CHECKING:
    from mastermind_qt.runtime.network.tls import TlsStream

M = TypeVar("M")

# Closing with input unread resets the connection, which can destroy the refusal on its way.
_LINGER_SECONDS = 0.25
_serials = itertools.count(1)


class Connection(Generic[M]):
    """It owns the socket. A message sent before `on_secure` is called is dropped.

    `on_end` is called once, never during a call to `send` or `refuse`.
    """

    remote = True

    def __init__(
        self,
        socket: QTcpSocket,
        stream: "TlsStream",
        clock: Clock,
        kind: type[M],
        on_secure: Callable[["Connection[M]"], None],
        on_message: Callable[["Connection[M]", M], None],
        on_end: Callable[["Connection[M]", Refusal], None],
        before_sending: Callable[[], None] = lambda: None,
    ) -> None:
        self.serial = next(_serials)
        self.peer_port = socket.peerPort()
        self.own_host = host_of(socket.localAddress())
        self.route, self.address = Route.THIS_COMPUTER, ""
        """A listener sets both, for the connections that come from elsewhere."""
        self.stream = stream
        self._socket = TlsSocket(socket, stream, self)
        self._clock = clock
        self._reader = Reader(kind)
        self._on_secure = on_secure
        self._on_message = on_message
        self._on_end = on_end
        self._before_sending = before_sending
        self._unsent: list[bytes] = []
        self._ended = self._closed = self._said_goodbye = False
        self.heartbeat = Heartbeat(clock, self._ping, self._silent)
        self._rate_limit = RateLimit(clock, limits.MESSAGES_A_SECOND, limits.MESSAGE_BURST)
        self._closing = Alarm(clock, self.close)
        if socket.bytesAvailable():
            clock.soon(self._socket.read)

    def send(self, message: Message) -> None:
        if self._ended or not self.stream.secure:
            return
        if not self._unsent:
            self._clock.soon(self._flush)
        self._unsent.append(framing.encode(message))
        self.heartbeat.sent()

    def refuse(self, reason: Reason, **values: object) -> None:
        if self.stream.is_server:
            numbers = {name: value for name, value in values.items() if isinstance(value, int)}
            self.send(Refused(WIRE_NAMES[reason], numbers))
        self._end(Unavailable(reason, **values))

    def say_goodbye(self, *, server: bool = False) -> None:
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
        self._socket.close(gently=self._said_goodbye)

    # What the `TlsSocket` reports

    def secured(self) -> None:
        self.heartbeat.heard()
        self._on_secure(self)

    def received(self, text: bytes) -> None:
        self.heartbeat.heard()
        if not self._rate_limit.spend(text.count(b"\n")):
            self.refuse(Reason.TOO_FAST, limit=limits.MESSAGES_A_SECOND)
            return
        for message in self._messages(text):
            self._on_message(self, message)
            if self._ended:
                return

    def met_plain_text(self, line: bytes) -> None:
        if self.stream.is_server:
            # The one line that is ever sent unencrypted. An older game shows it as "update".
            refusal = Refused(WIRE_NAMES[Reason.OTHER_VERSION], {"version": VERSION})
            self._socket.write_plain(framing.encode(refusal))
        older = framing.is_from_older_game(line)
        self._end(Unavailable(Reason.OLDER_VERSION if older else Reason.NONSENSE))

    def lost(self) -> None:
        # Altered bytes are no fault of the player's, so they count as a drop and forfeit nothing.
        self._end(Unavailable(Reason.CLOSED))
        self._closing.set_in(0)

    def _flush(self) -> None:
        if self._closed or not self._unsent:
            return
        self._before_sending()
        text, self._unsent = b"".join(self._unsent), []
        if self._socket.write(text) > limits.QUEUED_BYTES:
            self._end(Unavailable(Reason.NOT_READING, limit=limits.QUEUED_BYTES))

    def _messages(self, text: bytes) -> Iterator[M]:
        """Yield the messages in `text`. A line that cannot be read ends the connection."""
        try:
            yield from self._reader.feed(text)
        except Unreadable as refusal:
            self.refuse(refusal.reason, **refusal.values)

    def _end(self, problem: Refusal) -> None:
        if not self._ended:
            self._ended = True
            self._socket.stop_reading()
            self.heartbeat.stop()
            self._closing.set_in(_LINGER_SECONDS)
            self._clock.soon(lambda: self._on_end(self, problem))

    def _ping(self, unheard_ms: int) -> None:
        self.send(Ping(unheard_ms))

    def _silent(self) -> None:
        self._end(Unavailable(Reason.SILENT))
