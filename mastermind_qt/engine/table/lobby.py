"""The lobby pairs players who say hello, returns seats by token, and arranges rematches.

The dedicated server has one for many tables; a hosting player has a `HostLobby`.
"""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Protocol

from mastermind_qt.engine import handshake, opening
from mastermind_qt.engine.clock import Alarm, Clock
from mastermind_qt.engine.record import Record
from mastermind_qt.engine.table.table import Table
from mastermind_qt.engine.table.watcher_router import WatcherRouter
from mastermind_qt.game.events import Ending
from mastermind_qt.game.parsing.words import visible
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Refusal, Unavailable
from mastermind_qt.game.setup import SEATS, Setup, Terms, Way, other
from mastermind_qt.protocol import limits
from mastermind_qt.protocol import messages as msg
from mastermind_qt.protocol.address import clean_room
from mastermind_qt.protocol.messages import Peer


class MatchStore(Protocol):
    """Where a lobby's records come from and go back to."""

    def blank(self, token: str) -> Record:
        """The record for a new match, in which this token has seat 0."""

    def find(self, token: str) -> Record | None:
        """The match in which this token has a seat."""

    def put_back(self, record: Record) -> None:
        """The lobby no longer has a table for this match."""


@dataclass(eq=False)
class _OpenTable:
    table: Table
    rematch_tokens: dict[int, str] = field(default_factory=dict)
    rematch_terms: Terms | None = None
    offers: int = 0

    def seat_of(self, token: str) -> int:
        return next(seat for seat in SEATS if self.table.record.private.tokens[seat] == token)


class Lobby:
    has_rooms = True

    def __init__(
        self,
        store: MatchStore,
        clock: Clock,
        *,
        on_start: Callable[[Table], None] = lambda _: None,
        on_end: Callable[[Table], None] = lambda _: None,
        on_done: Callable[[], None] = lambda: None,
        is_offline: Callable[[], bool] = lambda: False,
    ) -> None:
        self._store = store
        self._clock = clock
        self._on_start = on_start
        self._on_end = on_end
        self._on_done = on_done
        self._is_offline = is_offline
        self.watcher_router = WatcherRouter(clock)
        self._waiting: dict[str, tuple[Peer, msg.Hello]] = {}
        self._rooms: dict[Peer, str] = {}
        self._waiting_tokens: dict[str, Peer] = {}
        self._seated: dict[Peer, tuple[_OpenTable, int]] = {}
        self._by_token: dict[str, _OpenTable] = {}
        # Unfinished matches with nobody at them, oldest first, with the time at which each is
        # closed and returned to the store.
        self._empty: dict[_OpenTable, float] = {}
        self._empty_alarm = Alarm(clock, self._close_empty_tables)

    def waiting_in(self, room: str) -> msg.Hello | None:
        """The `Hello` of the player who is waiting for an opponent in this room, if any."""
        return self._waiting[room][1] if room in self._waiting else None

    def knows(self, peer: Peer) -> bool:
        return peer in self._seated or peer in self._rooms or self.watcher_router.knows(peer)

    def receive(self, peer: Peer, message: msg.FromPlayer) -> None:
        try:
            if peer in self._seated:
                self._from_player(peer, message)
            else:
                self._from_unseated(peer, message)
        except Unavailable as refusal:
            self._turn_away(peer, refusal.reason, **refusal.values)

    def _from_player(self, peer: Peer, message: msg.FromPlayer) -> None:
        opened, seat = self._seated[peer]
        handshake.check_length(message)
        if isinstance(message, msg.Hello | msg.Watch):
            raise Unavailable(Reason.NONSENSE)
        if isinstance(message, msg.Rematch):
            self._offer_rematch(opened, seat, message)
        elif isinstance(message, msg.NoRematch):
            _call_off_rematch(opened, seat)
        elif isinstance(message, msg.Done):
            self._confirm_end(opened.table.record, seat)
        else:
            opened.table.receive(seat, message)

    def _from_unseated(self, peer: Peer, message: msg.FromPlayer) -> None:
        if isinstance(message, msg.Goodbye):
            self.leave(peer)
        elif isinstance(message, msg.Hello) and not self.knows(peer):
            self._admit(peer, message)
        elif isinstance(message, msg.Watch) and not self.knows(peer):
            self._admit_watcher(peer, message)
        elif isinstance(message, msg.Say) and self.watcher_router.knows(peer):
            self.watcher_router.hear(peer, message)
        elif not isinstance(message, msg.Ping):
            raise Unavailable(Reason.NONSENSE)

    def leave(self, peer: Peer, reason: Reason = Reason.CLOSED) -> None:
        if self.watcher_router.knows(peer):
            self.watcher_router.leave(peer)
        if peer in self._rooms:
            self._stop_waiting(self._rooms[peer])
        if peer not in self._seated:
            return
        opened, seat = self._seated.pop(peer)
        opened.rematch_tokens.pop(seat, None)
        opened.table.vacate(seat)
        if reason in msg.GARBLED:
            opened.table.forfeit(seat, Ending.NONSENSE, reason)
        if opened.table.peers:
            return
        if opened.table.match.outcome:
            self._put_back(opened)
        else:
            self._empty[opened] = self._clock.now() + limits.EMPTY_TABLE_SECONDS
            self._close_empty_tables()

    def refresh(self) -> None:
        """Refresh every table. Call it when the answer of `is_offline` may have changed."""
        for opened in set(self._by_token.values()):
            opened.table.refresh()

    def close(self) -> None:
        self._empty_alarm.set(None)
        for room in list(self._waiting):
            self._stop_waiting(room)
        self._seated.clear()
        for opened in set(self._by_token.values()):
            self._put_back(opened)

    def _stop_waiting(self, room: str) -> tuple[Peer, msg.Hello]:
        peer, hello = self._waiting.pop(room)
        del self._rooms[peer], self._waiting_tokens[hello.token]
        return peer, hello

    def _turn_away(self, peer: Peer, reason: Reason, **values: object) -> None:
        self.leave(peer, reason)
        peer.refuse(reason, **values)

    def _admit(self, peer: Peer, hello: msg.Hello) -> None:
        opened = self._table_of(hello.token)
        holder = self._waiting_tokens.get(hello.token)
        if opened:
            holder = opened.table.peers.get(opened.seat_of(hello.token))
        handshake.check_newer(peer, holder)
        if opened:
            self._sit(opened, opened.seat_of(hello.token), peer)
        elif hello.returning:
            raise Unavailable(Reason.UNKNOWN_MATCH)
        else:
            handshake.name_of(hello)
            self._pair(self._room_of(hello), peer, hello)

    def _admit_watcher(self, peer: Peer, watch: msg.Watch) -> None:
        name, room = handshake.name_of(watch), self._room_of(watch)
        self.watcher_router.admit(peer, name, room, watch.match if self.has_rooms else "")

    def _room_of(self, hello: msg.Hello | msg.Watch) -> str:
        try:
            # Invisible characters, such as a zero-width joiner, must not make another room.
            return visible(clean_room(hello.room)) if self.has_rooms else ""
        except Refusal:
            raise Unavailable(Reason.BAD_ROOM, limit=limits.ROOM_LENGTH) from None

    def _pair(self, room: str, peer: Peer, hello: msg.Hello) -> None:
        if hello.token in self._waiting_tokens:
            self._turn_away(self._waiting_tokens[hello.token], Reason.REPLACED)
        if room in self._waiting:
            first_peer, first = self._stop_waiting(room)
            setup = opening.draw_setup(Way.NETWORK, first.terms, (first.name, hello.name))
            tokens = {0: first.token, 1: hello.token}
            watchable = first.watchers and (hello.watchers or not self.has_rooms)
            self._start(setup, {0: first_peer, 1: peer}, tokens, room, watchable=watchable)
        else:
            self._waiting[room] = peer, hello
            self._rooms[peer], self._waiting_tokens[hello.token] = room, peer
            peer.send(msg.Waiting())

    def _start(
        self,
        setup: Setup,
        peers: dict[int, Peer],
        tokens: dict[int, str],
        room: str,
        *,
        watchable: bool,
        watchers: dict[Peer, str] | None = None,
    ) -> None:
        record = self._store.blank(tokens[0])
        private = record.private
        private.tokens, private.room, private.watchable = tokens, room, watchable
        private.owed_end = {seat for seat in SEATS if peers[seat].remote}
        record.begin(setup)
        opened = self._open_table(record)
        self._on_start(opened.table)
        opened.table.sit_both(peers)
        self._seated.update({peers[seat]: (opened, seat) for seat in SEATS})
        self.watcher_router.opened(opened.table, watchers)

    def _open_table(self, record: Record) -> _OpenTable:
        opened = _OpenTable(Table(record, self._clock, self._note_event, self._is_offline))
        self._by_token.update(dict.fromkeys(record.private.tokens.values(), opened))
        return opened

    def _note_event(self, table: Table) -> None:
        if table.match.outcome:
            self._on_end(table)

    def _table_of(self, token: str) -> _OpenTable | None:
        if token not in self._by_token and (record := self._store.find(token)):
            self.watcher_router.opened(self._open_table(record).table)
        return self._by_token.get(token)

    def _sit(self, opened: _OpenTable, seat: int, peer: Peer) -> None:
        if (old := opened.table.peers.get(seat)) is not None:
            del self._seated[old]
        self._empty.pop(opened, None)
        self._seated[peer] = opened, seat
        opened.table.sit(seat, peer)
        # An offer lasts as long as the connection that made it.
        opened.rematch_tokens.pop(seat, None)
        _tell_offer(opened, seat)

    def _confirm_end(self, record: Record, seat: int) -> None:
        if record.playing.outcome and seat in record.private.owed_end:
            record.private.owed_end.remove(seat)
            record.save()
            self._on_done()

    def _offer_rematch(self, opened: _OpenTable, seat: int, offer: msg.Rematch) -> None:
        table, tokens = opened.table, opened.rematch_tokens
        terms = offer.terms or table.match.setup.terms
        repeated = seat in tokens and terms == opened.rematch_terms
        if not table.match.outcome or repeated or opened.offers >= limits.REMATCH_OFFERS:
            return
        if offer.token == tokens.get(other(seat)) or self._in_use(offer.token):
            raise Unavailable(Reason.NONSENSE)
        # The first offer's token may have been used elsewhere since it was made.
        if other(seat) in tokens and self._in_use(tokens[other(seat)]):
            self._turn_away(table.peers[other(seat)], Reason.NONSENSE)
        if terms != opened.rematch_terms:
            tokens.clear()
        tokens[seat], opened.rematch_terms = offer.token, terms
        opened.offers += 1
        if len(tokens) < len(SEATS):
            for each in table.peers:
                _tell_offer(opened, each)
            return
        peers, private = dict(table.peers), table.record.private
        watchers = self._close_table(opened)
        setup = replace(opening.rematch_of(table.match.setup), terms=terms)
        self._start(
            setup, peers, tokens, private.room, watchable=private.watchable, watchers=watchers
        )

    def _in_use(self, token: str) -> bool:
        here = token in self._waiting_tokens or token in self._by_token
        if not here and (record := self._store.find(token)):
            self._store.put_back(record)
            return True
        return here

    def _close_empty_tables(self) -> None:
        for opened, until in list(self._empty.items()):
            if until > self._clock.now() and len(self._empty) <= limits.EMPTY_TABLES:
                break
            self._put_back(opened)
        self._empty_alarm.set(next(iter(self._empty.values()), None))

    def _put_back(self, opened: _OpenTable) -> None:
        watchers = self._close_table(opened)
        if self.has_rooms:
            self.watcher_router.send_away(watchers, Reason.UNKNOWN_MATCH)
        else:
            self.watcher_router.keep_waiting(watchers, "")

    def _close_table(self, opened: _OpenTable) -> dict[Peer, str]:
        """Close the table, and return its watchers with their names."""
        self._empty.pop(opened, None)
        for token in opened.table.record.private.tokens.values():
            del self._by_token[token]
        opened.table.close()
        self._store.put_back(opened.table.record)
        return self.watcher_router.closed(opened.table)


def _tell_offer(opened: _OpenTable, seat: int) -> None:
    peer, terms = opened.table.peers[seat], opened.rematch_terms
    if terms and opened.rematch_tokens:
        [offerer] = opened.rematch_tokens
        peer.send(msg.Proposed(1 if offerer else 0, terms))
        if offerer != seat:
            peer.send(msg.RematchOffered())


def _call_off_rematch(opened: _OpenTable, seat: int) -> None:
    if opened.rematch_tokens:
        opened.rematch_tokens.clear()
        for peer in opened.table.peers.values():
            peer.send(msg.RematchOff(1 if seat else 0))
