"""Chat at a table or a party: who is sent which line, and when."""

from collections import deque
from collections.abc import Mapping

from msgspec.structs import replace

from mastermind_qt.engine.clock import Clock
from mastermind_qt.engine.rate_limit import RateLimit
from mastermind_qt.engine.watchers.group import WatcherGroup
from mastermind_qt.game.refusal import Refusal
from mastermind_qt.game.talk import clean_line
from mastermind_qt.protocol import limits
from mastermind_qt.protocol import messages as msg
from mastermind_qt.protocol.messages import Peer

Players = Mapping[int, Peer | None]
"""Each player's connection, by seat or by number in a party. `None` if they are away."""


class Chat:
    def __init__(self, clock: Clock, watchers: WatcherGroup) -> None:
        self._clock = clock
        self._watchers = watchers
        self._limits: dict[int | Peer, RateLimit] = {}
        self._missed: dict[int, deque[msg.Said]] = {}
        self._held: deque[tuple[int, msg.Said]] = deque(maxlen=limits.LINES_HELD)
        self._from_watchers: list[msg.Said] = []
        self._names_used: dict[int | Peer, set[str]] = {}

    def from_player(self, number: int, name: str, say: msg.Say, players: Players) -> None:
        if said := self._line(number, name, say):
            self._to_players(said, players, speaker=number)
            self._watchers.tell(said)

    def from_watcher(self, peer: Peer, name: str, say: msg.Say) -> None:
        """Send it to the watchers. It could help a player, so they get it only from `release`."""
        if said := self._line(peer, name, say, watcher=True):
            self._from_watchers = [*self._from_watchers[1 - limits.LINES_HELD :], said]
            for each in self._watchers.names:
                each.send(replace(said, own=each is peer))

    def hold(self, number: int, name: str, say: msg.Say, peer: Peer | None) -> None:
        """Keep a line from the others until `release_held`, since its speaker knows the code."""
        if said := self._line(number, name, say):
            self._held.append((number, said))
            if peer:
                peer.send(replace(said, own=True))

    def release_held(self, players: Players) -> None:
        while self._held:
            speaker, said = self._held.popleft()
            self._to_players(said, {n: peer for n, peer in players.items() if n != speaker})
            self._watchers.tell(said)

    def release(self, players: Players) -> None:
        """Send the players what the watchers have said, now that the match is over."""
        while self._from_watchers:
            self._to_players(self._from_watchers.pop(0), players)

    def catch_up(self, number: int, peer: Peer) -> None:
        """Send a returning player the lines that they missed."""
        for said in self._missed.pop(number, ()):
            peer.send(said)

    def unsay(self, speaker: int | Peer, name: str, players: Players) -> None:
        """Delete the lines of one who is removed, here and on every screen.

        A party's newcomer may have spoken under another name than the one that they have now.
        """
        watcher = not isinstance(speaker, int)
        names = self._names_used.pop(speaker, set()) | {name}

        def stays(said: msg.Said) -> bool:
            return said.watcher != watcher or said.name not in names

        self._from_watchers = list(filter(stays, self._from_watchers))
        self._held = deque((each for each in self._held if stays(each[1])), limits.LINES_HELD)
        for number, missed in self._missed.items():
            self._missed[number] = deque(filter(stays, missed), limits.LINES_HELD)
        for each in sorted(names):
            self._watchers.tell(unsaid := msg.Unsaid(each, watcher))
            for peer in filter(None, players.values()):
                peer.send(unsaid)

    def forget(self, speaker: int | Peer) -> None:
        self._names_used.pop(speaker, None)
        self._limits.pop(speaker, None)
        if isinstance(speaker, int):
            self._missed.pop(speaker, None)

    def _line(
        self, speaker: int | Peer, name: str, say: msg.Say, *, watcher: bool = False
    ) -> msg.Said | None:
        if speaker not in self._limits:
            # Looser than the sender's own limit, since a slow link bunches lines.
            burst = 2 * limits.LINE_BURST
            self._limits[speaker] = RateLimit(self._clock, limits.LINES_A_SECOND, burst)
        if not self._limits[speaker].spend(1):
            return None
        try:
            text = "" if say.reaction else clean_line(say.text)
        except Refusal:
            return None
        self._names_used.setdefault(speaker, set()).add(name)
        return msg.Said(name, text, say.reaction, watcher)

    def _to_players(self, said: msg.Said, players: Players, speaker: int | None = None) -> None:
        for number, peer in players.items():
            if peer:
                peer.send(replace(said, own=number == speaker))
            else:
                self._missed.setdefault(number, deque(maxlen=limits.LINES_HELD)).append(said)
