"""What goes on beside a duel and never enters its log: chat, live rows and watchers."""

from mastermind_qt.engine.chat import Chat, Players
from mastermind_qt.engine.clock import Clock
from mastermind_qt.engine.live_row import is_in_play
from mastermind_qt.engine.rate_limit import RateLimit
from mastermind_qt.engine.record import Record
from mastermind_qt.engine.watchers.group import WatcherGroup
from mastermind_qt.game.setup import SEATS, other
from mastermind_qt.protocol import limits
from mastermind_qt.protocol import messages as msg
from mastermind_qt.protocol.messages import Peer


class SideChannel:
    def __init__(self, record: Record, clock: Clock, peers: dict[int, Peer]) -> None:
        """`peers` is the table's own dictionary, so it always shows who is seated."""
        self.watchers = WatcherGroup(clock)
        self._record = record
        self._peers = peers
        self._chat = Chat(clock, self.watchers)
        rate = limits.DRAFTS_A_SECOND
        self._drafts = [RateLimit(clock, rate, 2 * rate) for _ in SEATS]
        self._told: dict[Peer, msg.Audience] = {}

    def from_player(self, seat: int, message: msg.Say | msg.Draft) -> None:
        match = self._record.playing
        if isinstance(message, msg.Say):
            self._chat.from_player(seat, match.setup.names[seat], message, self._players)
        elif (
            self._drafts[seat].spend(1)
            and is_in_play(match, message)
            and match.boards[message.board].breaker == seat
        ):
            if maker := self._peers.get(other(seat)):
                maker.send(message)
            self.watchers.tell(message)

    def from_watcher(self, peer: Peer, say: msg.Say) -> None:
        self._chat.from_watcher(peer, self.watchers.names[peer], say)
        self.refresh()

    def seated(self, seat: int) -> None:
        self._chat.catch_up(seat, self._peers[seat])

    def unsay(self, watcher: Peer) -> None:
        self._chat.unsay(watcher, self.watchers.names[watcher], self._players)

    def forget(self, watcher: Peer) -> None:
        self._chat.forget(watcher)

    def refresh(self) -> None:
        """Send any change in the audience. After the match, pass on the watchers' chat too."""
        if self.watchers.names or self._told:
            names = tuple(self.watchers.names.values())
            away = tuple(seat for seat in SEATS if seat not in self._peers)
            news = dict.fromkeys(self._peers.values(), msg.Audience(names))
            news |= dict.fromkeys(self.watchers.names, msg.Audience(names, away))
            for peer, audience in news.items():
                if audience != self._told.get(peer, msg.Audience()):
                    peer.send(audience)
            self._told = news if names else {}
        if self._record.playing.outcome:
            self._chat.release(self._players)

    @property
    def _players(self) -> Players:
        return {seat: self._peers.get(seat) for seat in SEATS}
