"""The table: it seats two players, validates and numbers their events, and owns the clock."""

import logging
import math
from collections.abc import Callable
from dataclasses import replace

from mastermind_qt.engine.absence import Absence
from mastermind_qt.engine.clock import Alarm, Clock
from mastermind_qt.engine.record import Record
from mastermind_qt.game import events as ev
from mastermind_qt.game.events import Ending, Event
from mastermind_qt.game.machine import LONGEST_MS, author
from mastermind_qt.game.match import Board, Match, Phase
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Illegal, Unreadable
from mastermind_qt.game.setup import SEATS, Way, other
from mastermind_qt.protocol import codec, limits
from mastermind_qt.protocol import messages as msg
from mastermind_qt.protocol.messages import Peer

_log = logging.getLogger(__name__)


class Table:
    def __init__(
        self, record: Record, clock: Clock, on_end: Callable[["Table"], None] = lambda _: None
    ) -> None:
        self.record = record
        self.peers: dict[int, Peer] = {}
        self._clock = clock
        self._on_end = on_end
        self._alarm = Alarm(clock, self._wake)
        self._absence = Absence()
        self._presence_sent: dict[int, tuple[bool, float | None]] = {}
        # When each board's open turn began. A restarted table has none until its player sits.
        self._turn_began: dict[int, float] = {}

    @property
    def match(self) -> Match:
        return self.record.playing

    def sit(self, seat: int, peer: Peer) -> None:
        """Give the seat to this connection, in place of any other, and send it the whole log."""
        if (old := self.peers.pop(seat, None)) is not None:
            old.refuse(Reason.REPLACED)
        self._expire_turns()
        self._welcome(seat, peer)
        self._update_presence_and_alarm()

    def sit_both(self, peers: dict[int, Peer]) -> None:
        """At a new table, so that neither is told that the other is away."""
        for seat, peer in peers.items():
            self._welcome(seat, peer)
        self._update_presence_and_alarm()

    def vacate(self, seat: int) -> None:
        del self.peers[seat]
        self._absence.left(seat, self._clock.now())
        self._update_presence_and_alarm()

    def receive(self, seat: int, message: msg.FromPlayer) -> None:
        # The alarm may ring late, so a turn that has run out is ended before any move counts.
        self._expire_turns()
        if isinstance(message, msg.Act):
            self._act(seat, message)
        elif isinstance(message, msg.Claim):
            claim_at = self._absence.claim_at(other(seat), self._clock.now())
            if claim_at is not None and claim_at <= self._clock.now():
                self.forfeit(other(seat), Ending.ABSENT)
        self._update_presence_and_alarm()

    def forfeit(self, seat: int, reason: Ending, cause: Reason | None = None) -> None:
        if not self.match.outcome:
            # Only the name, since a refusal's values may quote a code or a peer's text.
            why = cause.name if cause else "the other player claimed the win"
            _log.info("Match %.8s: seat %d forfeits (%s)", self.match.setup.id, seat, why)
            self._announce(ev.Forfeited(seat, reason))
            self._update_presence_and_alarm()

    def close(self) -> None:
        """Stop the clock, and save how much of each open turn has gone."""
        self._alarm.set(None)
        self.peers.clear()
        if self._turn_began:
            spent = {number: self._spent_ms(number) for number in self._turn_began}
            self.record.private.spent_ms.update(spent)
            self._turn_began.clear()
            self.record.save()

    def _welcome(self, seat: int, peer: Peer) -> None:
        self.peers[seat] = peer
        self._presence_sent.pop(seat, None)
        self._absence.arrived(seat)
        self._resume_turns(seat)
        events, ms_left = self.record.events, self._ms_left()
        peer.send(msg.Welcome(1 if seat else 0, self.match.setup, len(events), ms_left))
        for number, event in enumerate(events):
            peer.send(msg.Happened(number, codec.event_to_json(event)))

    def _act(self, seat: int, message: msg.Act) -> None:
        try:
            event = codec.event_from_json(message.event)
            if author(self.match, event) != seat:
                raise Illegal(Reason.OUT_OF_TURN)
            if isinstance(event, ev.Guessed | ev.GaveUp):
                event = replace(event, ms=self._spent_ms(event.board))
            self._announce(event)
        except Unreadable as refusal:
            self.forfeit(seat, Ending.NONSENSE, refusal.reason)
        except Illegal as refusal:
            # An honest program can be late, but checks everything else before it sends.
            if refusal.reason is not Reason.TOO_LATE:
                self.forfeit(seat, Ending.ILLEGAL_MOVE, refusal.reason)

    def _announce(self, event: Event) -> None:
        self.record.append(event)
        now = self._clock.now()
        guessing = [b.number for b in self.match.open_boards if b.phase is Phase.GUESSING]
        self._turn_began = {n: began for n, began in self._turn_began.items() if n in guessing}
        if isinstance(event, ev.BoardEvent) and event.board in guessing:
            self._turn_began[event.board] = now
        happened = msg.Happened(len(self.record.events) - 1, codec.event_to_json(event))
        for peer in list(self.peers.values()):
            peer.send(happened)
        if self.match.outcome:
            self._on_end(self)

    def _resume_turns(self, seat: int) -> None:
        spent = self.record.private.spent_ms
        for board in self.match.open_boards:
            mine = board.breaker == seat and board.phase is Phase.GUESSING
            if mine and board.number not in self._turn_began:
                self._turn_began[board.number] = self._clock.now()
                if board.number in spent:
                    self._turn_began[board.number] -= spent.pop(board.number) / 1000
                    self.record.save()

    def _spent_ms(self, board_number: int) -> int:
        now, seconds = self._clock.now(), self.match.setup.turn_seconds
        spent = round(1000 * (now - self._turn_began.get(board_number, now)))
        return min(spent, 1000 * seconds if seconds else LONGEST_MS)

    def _deadline(self, board: Board) -> float | None:
        began, seconds = self._turn_began.get(board.number), self.match.setup.turn_seconds
        return None if began is None or seconds is None else began + seconds

    def _ms_left(self) -> dict[int, int]:
        return {
            board.number: max(0, math.floor(1000 * (deadline - self._clock.now())))
            for board in self.match.open_boards
            if (deadline := self._deadline(board)) is not None
        }

    def _expiry(self, board: Board) -> float | None:
        """The deadline, plus time for a remote player's guess to arrive."""
        deadline, peer = self._deadline(board), self.peers.get(board.breaker)
        if deadline is None or (peer is not None and not peer.remote):
            return deadline
        return deadline + limits.GRACE_SECONDS

    def _expire_turns(self) -> None:
        for board in self.match.open_boards:
            if (expiry := self._expiry(board)) is not None and expiry <= self._clock.now():
                spent = self._spent_ms(board.number)
                self._announce(ev.TimedOut(board.number, len(board.rows), spent))

    def _wake(self) -> None:
        self._expire_turns()
        self._update_presence_and_alarm()

    def _update_presence_and_alarm(self) -> None:
        """Tell each player what has changed about the other, and set the alarm."""
        now = self._clock.now()
        moments = [self._expiry(board) for board in self.match.open_boards]
        if self.match.setup.way is Way.NETWORK:
            self._absence.follow(self.match, now)
            moments.append(self._absence.next_overdue(now))
            for seat in SEATS:
                self._tell_presence(seat, now)
        self._alarm.set(min((moment for moment in moments if moment is not None), default=None))

    def _tell_presence(self, seat: int, now: float) -> None:
        present = other(seat) in self.peers
        claim_at = None if self.match.outcome else self._absence.claim_at(other(seat), now)
        if seat in self.peers and self._presence_sent.get(seat) != (present, claim_at):
            self._presence_sent[seat] = present, claim_at
            wait = None if claim_at is None else max(0, math.ceil(1000 * (claim_at - now)))
            self.peers[seat].send(msg.Presence(present, wait, self._ms_left()))
