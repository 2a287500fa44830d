"""When a win can be claimed from a player who is away, or who keeps the other waiting.

See "Time away, and claims" at the top of this package.
"""

import math
from collections.abc import Set
from typing import NamedTuple

from mastermind_qt.engine.clock import Clock
from mastermind_qt.engine.record import Record
from mastermind_qt.game import events as ev
from mastermind_qt.game.machine import may_start
from mastermind_qt.game.match import Board, Match, Phase
from mastermind_qt.game.setup import SEATS, Way, other
from mastermind_qt.protocol import limits

_MOST_MS = 10**9
_DEFER_SECONDS = 0.25
# A host learns that it cannot reach the relay only by dialling it, after it has lost its guest.
_FINDING_OUT_SECONDS = 2 * limits.RETRY_CONNECT_SECONDS
# A silence is charged just before its seat is found empty, at an earlier reading of the clock.
_SAME_MOMENT_SECONDS = 0.25


class OwedMove(NamedTuple):
    """A move that the match is waiting for, and that no turn clock limits."""

    seat: int
    board: int
    phase: Phase
    row: int
    automatic: bool
    """Whether the player's program makes it by itself."""


def owes_ready(match: Match, board: Board) -> bool:
    """Whether the codebreaker's program should send `Ready` now, without asking its player.

    The exception is the start of a duel's later boards, where the player first reads the result of
    the board before.
    """
    first_boards = 2 if match.setup.terms.both_at_once else 1
    at_once = board.number < first_boards or match.setup.way is Way.PARTY
    return may_start(match, board) and bool(board.rows or at_once)


def owed_moves(match: Match) -> list[OwedMove]:
    found = []
    for board in match.open_boards:
        moment = board.number, board.phase, len(board.rows)
        if may_start(match, board):
            found.append(OwedMove(board.breaker, *moment, owes_ready(match, board)))
        elif board.phase not in (Phase.WAITING, Phase.GUESSING):
            found.append(OwedMove(board.maker, *moment, board.phase is not Phase.CHOOSING))
    return found


def add_time_away(record: Record, seat: int, seconds: float) -> None:
    away_ms = record.private.away_ms
    away_ms[seat] = min(_MOST_MS, away_ms.get(seat, 0) + max(0, round(1000 * seconds)))
    record.save()


class Absence:
    def __init__(self, record: Record, clock: Clock) -> None:
        self._record = record
        self._clock = clock
        # The seats that have been taken at some time since this table was opened.
        self._seen: set[int] = set()
        # The seats that are present and owe no move. Time counts only against their opponents.
        self._waiting: Set[int] = frozenset()
        self._away_since: dict[int, float] = {}
        self._offline_since: float | None = None
        self._owed_since: dict[OwedMove, float] = {}
        self._deferred_at: float | None = None
        # When each seat last came back, if nobody has moved since.
        self._back_at: dict[int, float] = {}
        # For each seat, when it was last charged, and with how many seconds.
        self._last_charges: dict[int, tuple[float, float]] = {}

    @property
    def away_ms(self) -> tuple[int, int]:
        away_ms = self._record.private.away_ms
        return away_ms.get(0, 0), away_ms.get(1, 0)

    @property
    def claim_possible(self) -> bool:
        """Whether a player is away, has just come back, or owes a move that is being timed."""
        return bool(self._owed_since or self._away_since or self._back_at)

    def update(
        self, present: Set[int], now: float, *, offline: bool = False, paused: bool = False
    ) -> None:
        """Start and stop the timing of empty seats and owed moves, to match the present state.

        `offline` says that the hosting player's own network is down.
        """
        match = self._record.playing
        self._seen.update(present)
        # A restart is the table's own absence, so nothing counts until both players are back.
        counts = len(self._seen) == len(SEATS) and not (match.outcome or paused)
        owed, began = owed_moves(match), now if self._deferred_at is None else self._deferred_at
        self._deferred_at = None
        self._waiting = present - {move.seat for move in owed} if counts and not offline else set()
        self._owed_since = {
            move: self._owed_since.get(move, began)
            for move in owed
            if other(move.seat) in self._waiting and (move.automatic or match.setup.turn_seconds)
        }
        for seat in SEATS:
            if seat not in present and other(seat) in self._waiting:
                self._away_since.setdefault(seat, now)
            elif seat in self._away_since:
                since = self._away_since.pop(seat)
                hosts_fault = offline and now - since <= _FINDING_OUT_SECONDS
                if hosts_fault:
                    since -= self._take_back_silence(seat, since)
                self.charge(seat, now - since, now, offline=hosts_fault)
        if offline and counts:
            self._offline_since = now if self._offline_since is None else self._offline_since
        elif self._offline_since is not None:
            add_time_away(self._record, self._record.seat, now - self._offline_since)
            self._offline_since = None

    def defer_update(self, now: float) -> float | None:
        """The time at which to call `update` after a routine move, or `None` if no move is owed.

        Marks are owed after every guess, but nearly always arrive within the delay, which saves the
        table an update. If they do not, they are still timed from `now`.
        """
        self._deferred_at = now if owed_moves(self._record.playing) else None
        return None if self._deferred_at is None else now + _DEFER_SECONDS

    def close(self, now: float) -> None:
        self.update(frozenset(), now)

    def charge(self, seat: int, seconds: float, now: float, *, offline: bool = False) -> None:
        """Add to a seat's time away.

        If the host is `offline`, the time is added to the host's instead. It is shown, but does not
        itself open a claim, since the fault may be in the guest's cable.
        """
        # A short absence just after the table's own freeze is free: guests hang up on a frozen
        # table, and take a moment to come back.
        excused = max(seconds, now - self._clock.thawed_at) <= limits.SILENCE_SECONDS
        if seconds > 0 and not excused:
            add_time_away(self._record, self._record.seat if offline else seat, seconds)
            if not offline:
                self._back_at[seat], self._last_charges[seat] = now, (now, seconds)

    def _take_back_silence(self, seat: int, lost_at: float) -> float:
        """Undo the charge for the silence by which this seat was lost, and return its seconds."""
        charged_at, seconds = self._last_charges.pop(seat, (-math.inf, 0.0))
        if charged_at < lost_at - _SAME_MOMENT_SECONDS:
            return 0.0
        self._record.private.away_ms[seat] -= min(self.away_ms[seat], round(1000 * seconds))
        return seconds

    def note(self, event: ev.Event) -> None:
        """Once play goes on, a claim for the total time away lapses until the next absence."""
        if isinstance(event, ev.Committed | ev.Guessed | ev.GaveUp | ev.TimedOut):
            self._back_at.clear()

    def claim_at(self, against: int, now: float) -> float | None:
        """When the win can be claimed from this seat, or `None` if there is no ground for it."""
        if not self.claim_possible or other(against) not in self._waiting:
            return None
        moments = [
            since + (limits.CLAIM_SECONDS if move.automatic else limits.IDLE_SECONDS)
            for move, since in self._owed_since.items()
            if move.seat == against and since + _notice_delay(move) <= now
        ]
        allowance = max(0.0, limits.CLAIM_IN_ALL_SECONDS - self.away_ms[against] / 1000)
        if against in self._away_since:
            moments.append(self._away_since[against] + min(limits.CLAIM_SECONDS, allowance))
        elif against in self._back_at and not allowance:
            moments.append(self._back_at[against])
        return min(moments, default=None)

    def next_notice(self, now: float) -> float:
        """When the next owed move will be so late that the players are warned of a claim."""
        if not self._owed_since:
            return math.inf
        moments = (since + _notice_delay(move) for move, since in self._owed_since.items())
        return min((moment for moment in moments if moment > now), default=math.inf)


def _notice_delay(move: OwedMove) -> float:
    return limits.SILENCE_SECONDS if move.automatic else limits.IDLE_WARNING_SECONDS
