"""The watchers of one match or party. They stay on for a rematch."""

from mastermind_qt.engine.clock import Clock
from mastermind_qt.engine.rate_limit import RateLimit
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Unavailable
from mastermind_qt.game.setup import unlike
from mastermind_qt.protocol import limits
from mastermind_qt.protocol import messages as msg
from mastermind_qt.protocol.messages import Peer


class WatcherGroup:
    def __init__(self, clock: Clock) -> None:
        self.names: dict[Peer, str] = {}
        # Arrivals are limited, since each is sent the whole log and announced to the players.
        self._arrivals = RateLimit(clock, limits.WATCHERS_A_SECOND, limits.WATCHERS)

    def admit(self, peer: Peer, name: str) -> None:
        """Raises `Unavailable` past a limit."""
        if len(self.names) >= limits.WATCHERS:
            raise Unavailable(Reason.TOO_MANY_WATCHERS, limit=limits.WATCHERS)
        if not self._arrivals.spend(1):
            raise Unavailable(Reason.BUSY, limit=limits.WATCHERS_A_SECOND)
        self.names[peer] = unlike(self.names.values(), name)

    def tell(self, message: msg.FromTable) -> None:
        for peer in self.names:
            peer.send(message)
