"""The table: it seats two players, validates and numbers their events, and owns the clock."""

import logging
import math
from collections.abc import Callable
from dataclasses import replace

from mastermind_qt.engine.clock import Alarm, Clock
from mastermind_qt.engine.record import Record
from mastermind_qt.engine.table.absence import Absence
from mastermind_qt.engine.table.pause import Pause
from mastermind_qt.engine.table.side_channel import SideChannel
from mastermind_qt.engine.table.turn_clocks import TurnClocks
from mastermind_qt.game import events as ev
from mastermind_qt.game.events import Ending, Event
from mastermind_qt.game.machine import author
from mastermind_qt.game.match import Match
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Illegal, Unreadable
from mastermind_qt.game.setup import SEATS, Way, other
from mastermind_qt.protocol import codec, limits
from mastermind_qt.protocol import messages as msg
from mastermind_qt.protocol.messages import Peer

_log = logging.getLogger(__name__)


class Table:
    def __init__(
        self,
        record: Record,
        clock: Clock,
        on_event: Callable[["Table"], None] = lambda _: None,
        is_offline: Callable[[], bool] = lambda: False,
    ) -> None:
        """`is_offline` says whether a hosting player's own network is down.

        At a party a table has one player, and the party `announce`s the other seat's events.
        """
        self.record = record
        self.peers: dict[int, Peer] = {}
        self._clock = clock
        self.side_channel = SideChannel(record, clock, self.peers)
        self._players = 1 if record.playing.setup.way is Way.PARTY else len(SEATS)
        self._on_event = on_event
        self._is_offline = is_offline
        self._alarm = Alarm(clock, self.refresh)
        self._absence = Absence(record, clock)
        self._turns = TurnClocks(record, clock)
        self._pause = Pause(record, clock)
        self._refreshed_at = clock.now()
        self._heard_at: dict[int, float] = {}
        self._said_goodbye: set[int] = set()
        self._presence_sent: dict[int, object] = {}
        self._pause_sent: object = False
        self._watchers_sent: object = None

    @property
    def match(self) -> Match:
        return self.record.playing

    def sit(self, seat: int, peer: Peer) -> None:
        """Give the seat to this connection, in place of any other, and send it the whole log."""
        if (old := self.peers.get(seat)) is not None:
            old.refuse(Reason.REPLACED)
            self._refund(seat, self._heard_at[seat])
        self._seat({seat: peer})

    def sit_both(self, peers: dict[int, Peer]) -> None:
        """Seat both players of a new match together, so that neither is told the other is away."""
        self._seat(peers)

    def show_to(self, watcher: Peer) -> None:
        """Send the whole log to a watcher who has just been admitted."""
        self._welcome(watcher, 0)
        self._watchers_sent = None
        self.refresh()

    def ms_left(self, board: int) -> int | None:
        """`None` unless this board's clock is running."""
        return self._turns.running_ms().get(board)

    def announce(self, event: Event) -> None:
        self._announce(event)
        self.refresh()

    def vacate(self, seat: int) -> None:
        self._refund(seat, self._heard_at[seat])
        del self.peers[seat]
        self._turns.stop()
        self._pause.drop_request()
        self.refresh()

    def receive(self, seat: int, message: msg.FromPlayer) -> None:
        calm = not self._hear(seat, message) and self._is_calm()
        # Pings, chat, guesses and marks are most of the traffic. While the table is calm they
        # change nothing else, so they skip the cost of `refresh`.
        if isinstance(message, msg.Say | msg.Draft):
            self.side_channel.from_player(seat, message)
        if calm and isinstance(message, msg.Ping | msg.Say | msg.Draft):
            return
        # A turn that has run out is ended first, so that a move that is too late does not count.
        self._expire_turns()
        if isinstance(message, msg.Act):
            logged = len(self.record.events)
            self._act(seat, message)
            if calm and self._was_routine(self.record.events[logged:]):
                self._alarm.set(self._absence.defer_update(self._clock.now()))
                return
        elif isinstance(message, msg.Goodbye):
            self._said_goodbye.add(seat)
        elif isinstance(message, msg.Pause):
            self._hear_of_pause(seat, wanted=message.wanted)
        elif isinstance(message, msg.Claim):
            self._update_absence(now := self._clock.now())
            claim_at = self._absence.claim_at(other(seat), now)
            if claim_at is not None and claim_at <= now:
                self.forfeit(other(seat), Ending.ABSENT)
        self.refresh()

    def forfeit(self, seat: int, reason: Ending, cause: Reason | None = None) -> None:
        if not self.match.outcome:
            # Only the name, since a refusal's values may quote a code or a peer's text.
            why = cause.name if cause else "the other player claimed the win"
            _log.info("Match %.8s: seat %d forfeits (%s)", self.match.setup.id, seat, why)
            self.announce(ev.Forfeited(seat, reason))

    def refresh(self) -> None:
        """End the turns that have run out, tell each player what has changed, and set the alarm."""
        self._refreshed_at = now = self._clock.now()
        self._expire_turns()
        due = math.inf
        if self.match.setup.way.over_network:
            self._update_pause(now)
            self._update_absence(now)
            due = min(self._absence.next_notice(now), self._pause.ends_at)
            self._tell_presence(now)
            self._tell_watchers()
        self._alarm.set(None if due == math.inf else due)

    def close(self) -> None:
        """Stop the clock, and save how much of each open turn has gone."""
        self._alarm.close()
        now = self._clock.now()
        for seat in (seat for seat, peer in self.peers.items() if peer.remote):
            overdue = now - self._heard_at[seat] > limits.OVERDUE_SECONDS
            self._turns.refund(self._heard_at[seat] if overdue else now)
        self.peers.clear()
        self._absence.close(now)
        self._turns.close()

    def _seat(self, peers: dict[int, Peer]) -> None:
        self.peers |= peers
        self._start_clocks_if_due()
        for seat, peer in peers.items():
            self._heard_at[seat] = self._clock.now()
            self._said_goodbye.discard(seat)
            self._presence_sent.pop(seat, None)
            self._welcome(peer, seat)
            self.side_channel.seated(seat)
        self.refresh()

    def _welcome(self, peer: Peer, seat: int) -> None:
        setup, events, ms_left = self.match.setup, self.record.events, self._turns.running_ms()
        peer.send(msg.Welcome(1 if seat else 0, setup, len(events), ms_left))
        for number, event in enumerate(events):
            peer.send(msg.Happened(number, codec.event_to_json(event)))
        if self._pause.state:
            peer.send(self._pause.message)

    @property
    def _all_here(self) -> bool:
        return len(self.peers) == self._players

    def _start_clocks_if_due(self) -> None:
        if self._all_here and not self._pause.on:
            self._turns.start()

    def _hear_of_pause(self, seat: int, *, wanted: bool) -> None:
        if self._pause.on or (self._all_here and not self.match.outcome):
            self._pause.hear(seat, wanted=wanted)
        if self._pause.on:
            # This refunds no silence, but tops up a turn that was nearly over.
            self._turns.refund(self._clock.now())
            self._turns.stop()

    def _update_pause(self, now: float) -> None:
        if self._pause.state and (self.match.outcome or self._pause.ends_at <= now):
            self._pause.end()
            self._start_clocks_if_due()
        if (state := self._pause.state) != self._pause_sent:
            self._pause_sent = state
            for peer in (*self.peers.values(), *self.side_channel.watchers.names):
                peer.send(self._pause.message)

    def _hear(self, seat: int, message: msg.FromPlayer) -> bool:
        """Note that the seat was heard. True if this ends a gap that is refunded to the turn."""
        now, peer, last = self._clock.now(), self.peers[seat], self._heard_at[seat]
        self._heard_at[seat] = now
        if isinstance(message, msg.Ping):
            # The link may be broken in one direction: the player's pings arrive, but say that the
            # player hears nothing.
            last = min(last, now - min(message.unheard_ms / 1000, limits.SILENCE_SECONDS))
        if overdue := now - last > limits.OVERDUE_SECONDS:
            self._refund(seat, last)
        self._turns.hear(seat, peer, message, now)
        return overdue

    def _is_calm(self) -> bool:
        """True if nothing needs watching: no empty seat, pause, claim, expiring turn or freeze."""
        awake = self._refreshed_at > self._clock.thawed_at
        eventful = self._turns.ending or self._absence.claim_possible or self._pause.on
        return awake and self._all_here and not eventful

    def _was_routine(self, events: list[Event]) -> bool:
        return bool(events) and isinstance(events[-1], ev.Guessed | ev.Marked) and self._is_calm()

    def _refund(self, seat: int, since: float) -> None:
        """Refund the time since this player's link last worked, and charge it as time away."""
        if self.peers[seat].remote and not self.match.outcome:
            seconds = self._turns.refund(since)
            self._absence.charge(seat, seconds, self._clock.now(), offline=self._is_offline())

    def _act(self, seat: int, message: msg.Act) -> None:
        try:
            event = codec.event_from_json(message.event)
            if author(self.match, event) != seat:
                raise Illegal(Reason.OUT_OF_TURN)
            if isinstance(event, ev.Guessed | ev.GaveUp):
                self._end_turn(seat, event)
            else:
                self._announce(event)
        except Unreadable as refusal:
            self.forfeit(seat, Ending.NONSENSE, refusal.reason)
        except Illegal as refusal:
            # An honest program's move can arrive too late, so that is ignored. It would never send
            # any other illegal move.
            if refusal.reason is not Reason.TOO_LATE:
                self.forfeit(seat, Ending.ILLEGAL_MOVE, refusal.reason)

    def _end_turn(self, seat: int, move: ev.Guessed | ev.GaveUp) -> None:
        now, maker = self._clock.now(), self.peers.get(other(seat))
        heard_at = self._heard_at.get(other(seat), now)
        if maker and (not maker.remote or now - heard_at <= limits.OVERDUE_SECONDS):
            # If the codebreaker has sent `TimeUp`, the turn is open only in case the codemaker has
            # gone. The codemaker is here, so the turn ends and this move is too late.
            self._expire_turns(for_seat=seat)
        overtime = self._turns.overtime(move.board)
        self._announce(replace(move, ms=self._turns.spent_ms(move.board)))
        if overtime > limits.GRACE_SECONDS and self.peers[seat].remote:
            self._absence.charge(seat, overtime, now)

    def _announce(self, event: Event) -> None:
        self.record.append(event)
        self._turns.note(event)
        self._absence.note(event)
        happened = msg.Happened(len(self.record.events) - 1, codec.event_to_json(event))
        for peer in list(self.peers.values()):
            peer.send(happened)
        self.side_channel.watchers.tell(happened)
        self._on_event(self)

    def _expire_turns(self, for_seat: int | None = None) -> None:
        for event in self._turns.timed_out(for_seat) if self._turns.ending else ():
            self._announce(event)

    def _update_absence(self, now: float) -> None:
        offline = not self._all_here and self._is_offline()
        self._absence.update(self.peers.keys(), now, offline=offline, paused=self._pause.on)

    def _tell_watchers(self) -> None:
        if self.side_channel.watchers.names:
            attendance = msg.Attendance(self._absence.away_ms, self._turns.stopped_ms())
            if (
                news := (self._all_here, self._turns.corrections, attendance)
            ) != self._watchers_sent:
                self._watchers_sent = news
                presence = msg.Presence(self._all_here, None, self._turns.running_ms(), attendance)
                self.side_channel.watchers.tell(presence)
        self.side_channel.refresh()

    def _tell_presence(self, now: float) -> None:
        claims = self._absence.claim_at(0, now), self._absence.claim_at(1, now)
        away_ms, stopped_ms = self._absence.away_ms, self._turns.stopped_ms()
        news = self._all_here, self._turns.corrections, claims, away_ms, stopped_ms
        for seat, peer in list(self.peers.items()):
            if self._presence_sent.get(seat) != news:
                self._presence_sent[seat] = news
                peer.send(self._presence(seat, claims, now))

    def _presence(self, seat: int, claims: tuple[float | None, ...], now: float) -> msg.Presence:
        present, away_ms = self._all_here, self._absence.away_ms
        waits = [None if at is None else max(0, math.ceil(1000 * (at - now))) for at in claims]
        left = not present and other(seat) in self._said_goodbye
        attendance = msg.Attendance(away_ms, self._turns.stopped_ms(), left, waits[seat])
        return msg.Presence(present, waits[other(seat)], self._turns.running_ms(), attendance)
