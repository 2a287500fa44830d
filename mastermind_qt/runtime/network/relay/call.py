"""One connection that waits at the relay for its partner."""

from collections.abc import Callable
from typing import Literal

from PySide6.QtCore import QObject
from PySide6.QtNetwork import QTcpSocket

from mastermind_qt.engine.clock import Alarm, Clock
from mastermind_qt.game.reasons import Reason
from mastermind_qt.protocol import limits, proofs
from mastermind_qt.protocol.address import Address
from mastermind_qt.runtime.network.dialler import Dialler

# The relay joins any two different sides. All guests are one side, so that no two are joined.
_SIDES = {"host": "0" * 16, "guest": "1" * 16}
_OK = b"ok\n"


class RelayCall(QObject):
    """After `on_paired` or `on_failed` it is idle, and may be dialled again."""

    def __init__(
        self,
        role: Literal["host", "guest"],
        clock: Clock,
        on_waiting: Callable[[], None],
        on_paired: Callable[[QTcpSocket], None],
        on_failed: Callable[[Reason], None],
        parent: QObject,
    ) -> None:
        """`on_failed` gets `RELAY_UNREACHABLE`, `RELAY_NONSENSE`, or `CLOSED` for a hang-up."""
        super().__init__(parent)
        self._side = _SIDES[role]
        self._on_waiting, self._on_paired, self._on_failed = on_waiting, on_paired, on_failed
        self._request = b""
        self._socket: QTcpSocket | None = None
        self._timeout = Alarm(clock, self._not_reached)
        self._dialler = Dialler(
            clock, self._ask, self._wait, self._not_reached, self, awaits_answer=False
        )

    def dial(self, relay: Address, invitation: str, seconds: float) -> None:
        """A connection that is already waiting is kept until this one has taken its place."""
        token = proofs.relay_token(invitation)
        self._request = f"please relay {token} for side {self._side}\n".encode()
        self._timeout.set_in(seconds)
        self._dialler.dial(relay.host, relay.port)

    def stop(self) -> None:
        if socket := self._let_go():
            socket.abort()
            socket.deleteLater()

    def _ask(self, socket: QTcpSocket) -> None:
        socket.write(self._request)
        socket.flush()

    def _wait(self, socket: QTcpSocket, _begun: None) -> None:
        self.stop()
        self._socket = socket
        socket.setReadBufferSize(limits.LINE_BYTES)
        socket.readyRead.connect(self._read)
        socket.disconnected.connect(self._hung_up)
        self._on_waiting()

    def _read(self) -> None:
        """Only the answer is taken. What follows it is the other side's, and is left for TLS."""
        assert self._socket is not None
        answer = bytes(self._socket.peek(len(_OK)).data())
        if not _OK.startswith(answer):
            self._fail(Reason.RELAY_NONSENSE)
        elif answer == _OK and (socket := self._let_go()):
            socket.skip(len(_OK))
            self._on_paired(socket)

    def _not_reached(self, *_cause: object) -> None:
        self._fail(Reason.RELAY_UNREACHABLE)

    def _hung_up(self) -> None:
        self._fail(Reason.CLOSED)

    def _fail(self, reason: Reason) -> None:
        self.stop()
        self._on_failed(reason)

    def _let_go(self) -> QTcpSocket | None:
        self._timeout.set(None)
        self._dialler.stop()
        socket, self._socket = self._socket, None
        if socket:
            socket.readyRead.disconnect(self._read)
            socket.disconnected.disconnect(self._hung_up)
        return socket
