"""The lobby of a hosting player, which has one table and answers to an `Admission`."""

from mastermind_qt.engine import handshake
from mastermind_qt.engine.table.lobby import Lobby
from mastermind_qt.game.reasons import Reason
from mastermind_qt.protocol import messages as msg
from mastermind_qt.protocol import proofs
from mastermind_qt.protocol.messages import Peer

GUEST_SEAT = 1


class HostLobby(Lobby):
    """It knows no rooms. `Admission` calls `check_room` first, so only the host ever waits here."""

    has_rooms = False

    @property
    def watchers(self) -> dict[Peer, str]:
        return self.watcher_router.names

    def has_seat_for(self, token: str) -> bool:
        return token in self._by_token

    def check_room(self, peer: Peer, request: msg.Hello | msg.Watch) -> None:
        if isinstance(request, msg.Watch) or self.waiting_in(""):
            return
        for token, opened in self._by_token.items():
            if opened.seat_of(token) == GUEST_SEAT:
                peer.send(msg.Awaited(proofs.at_join(token, request.token)))
        records = (opened.table.record for opened in self._by_token.values())
        raise handshake.full(watchable=any(record.private.watchable for record in records))

    def remove_watcher(self, peer: Peer) -> None:
        self.watcher_router.unsay(peer)
        self._turn_away(peer, Reason.REMOVED)
