"""A `QTcpSocket` that carries TLS, and notices a peer that speaks plain text instead."""

from typing import TYPE_CHECKING, Protocol

from PySide6.QtCore import Qt
from PySide6.QtNetwork import QAbstractSocket, QTcpSocket

from mastermind_qt.protocol import limits
from mastermind_qt.runtime.network.graceful_close import half_close
from mastermind_qt.runtime.network.poller import PolledSocket

if TYPE_CHECKING:
    from mastermind_qt.runtime.network.tls import TlsStream

_READ_BYTES = 1 << 16
# The first byte of a record of the handshake, and of an alert that refuses one.
_TLS_BEGINNINGS = b"\x16\x15"


class Receiver(Protocol):
    def secured(self) -> None:
        """The handshake is complete."""

    def received(self, text: bytes) -> None: ...

    def met_plain_text(self, line: bytes) -> None:
        """The other end does not speak TLS. This is its first line, and no more is read."""

    def lost(self) -> None:
        """The other end has hung up, or its bytes were altered on the way."""


class TlsSocket:
    """It owns the socket."""

    def __init__(self, socket: QTcpSocket, stream: "TlsStream", receiver: Receiver) -> None:
        self._socket = socket
        self._stream = stream
        self._receiver: Receiver | None = receiver
        self._connected = socket.state() is QAbstractSocket.SocketState.ConnectedState
        self._speaks_tls: bool | None = None
        self._plain_text = b""
        socket.setReadBufferSize(_READ_BYTES)
        socket.setSocketOption(QAbstractSocket.SocketOption.LowDelayOption, 1)
        socket.readyRead.connect(self.read, Qt.ConnectionType.DirectConnection)
        socket.disconnected.connect(self._disconnected, Qt.ConnectionType.DirectConnection)

    def write(self, text: bytes) -> int:
        """Returns how many bytes are waiting for the other end to read."""
        self._stream.encrypt(text)
        return self.write_plain(self._stream.take_output())

    def write_plain(self, data: bytes) -> int:
        if not (self._connected and data):
            return 0
        self._socket.write(data)
        self._socket.flush()
        if (queued := self._socket.bytesToWrite()) and isinstance(self._socket, PolledSocket):
            self._socket.watch_for_room()
        return queued

    def read(self) -> None:
        # Unlike `readAll`, this leaves the socket without a buffer of 32 kB.
        size = self._socket.bytesAvailable() if self._connected else 0
        data = bytes(self._socket.read(size).data()) if size else b""
        if not (data and self._receiver):
            return
        if self._speaks_tls is None:
            self._speaks_tls = data[0] in _TLS_BEGINNINGS
        if self._speaks_tls:
            self._read_tls(data, self._receiver)
        else:
            self._read_plain(data, self._receiver)

    def stop_reading(self) -> None:
        """Whatever still arrives is thrown away, and the receiver is called no more."""
        self._receiver = None

    def close(self, *, gently: bool = False) -> None:
        """`gently` lets the other end read all that was sent, even if it is still sending."""
        self.stop_reading()
        self._socket.readyRead.disconnect(self.read)
        self._socket.disconnected.disconnect(self._disconnected)
        if gently and self._connected:
            half_close(self._socket.socketDescriptor())
        self._connected = False
        self._socket.abort()
        self._socket.deleteLater()

    def _read_tls(self, data: bytes, receiver: Receiver) -> None:
        was_secure = self._stream.secure
        text = self._stream.decrypt(data)
        if not was_secure:
            self.write_plain(self._stream.take_output())
            if self._stream.secure:
                receiver.secured()
        if text and self._receiver:
            receiver.received(text)
        if self._stream.ended and self._receiver:
            receiver.lost()

    def _read_plain(self, data: bytes, receiver: Receiver) -> None:
        self._plain_text += data
        line, line_feed, _ = self._plain_text.partition(b"\n")
        if line_feed or len(line) > limits.LINE_BYTES:
            self._plain_text = b""
            self.stop_reading()
            receiver.met_plain_text(line[: limits.LINE_BYTES])

    def _disconnected(self) -> None:
        self._connected = False
        if self._receiver:
            self._receiver.lost()
