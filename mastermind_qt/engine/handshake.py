"""The checks that a lobby and a party both make on a player's messages."""

from typing import Protocol

from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Refusal, Unavailable
from mastermind_qt.game.setup import NAME_LENGTH, clean_name
from mastermind_qt.protocol import framing, limits
from mastermind_qt.protocol import messages as msg
from mastermind_qt.protocol.messages import Peer


class PeerHandler(Protocol):
    """What a listener hands its connections to: a server's `Lobby`, or a host's `Admission`."""

    def knows(self, peer: Peer) -> bool:
        """Whether this connection has said who it is, and has not been refused."""

    def receive(self, peer: Peer, message: msg.FromPlayer) -> None: ...

    def leave(self, peer: Peer, reason: Reason = Reason.CLOSED) -> None:
        """The connection has ended, for this reason."""

    def close(self) -> None: ...


def name_of(hello: msg.Hello | msg.Watch) -> str:
    try:
        return clean_name(hello.name)
    except Refusal:
        raise Unavailable(Reason.BAD_NAME, limit=NAME_LENGTH[-1]) from None


def check_length(message: msg.FromPlayer) -> None:
    if isinstance(message, msg.Act) and len(framing.encode(message)) > limits.ACT_BYTES:
        raise Unavailable(Reason.LINE_TOO_LONG, limit=limits.ACT_BYTES)


def check_newer(peer: Peer, holder: Peer | None) -> None:
    """Refuse a connection that is older than the one that holds the seat.

    A table that wakes from a freeze reads a guest's abandoned attempts to reconnect in any order.
    One of those must not replace the connection that is still alive.
    """
    if holder and holder.serial > peer.serial:
        raise Unavailable(Reason.REPLACED)


def full(*, watchable: bool) -> Unavailable:
    return Unavailable(Reason.FULL, watch=1) if watchable else Unavailable(Reason.FULL)
