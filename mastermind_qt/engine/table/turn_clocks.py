"""The table's clock for each open turn. It runs only while both players are present.

See "How a turn runs out" and "Silences are refunded" at the top of this package.
"""

import math
from dataclasses import dataclass, field

from mastermind_qt.engine.clock import Clock
from mastermind_qt.engine.record import Record
from mastermind_qt.engine.table.absence import owes_ready
from mastermind_qt.game import events as ev
from mastermind_qt.game.machine import LONGEST_MS
from mastermind_qt.game.match import Board, Phase
from mastermind_qt.game.setup import SEATS, Way
from mastermind_qt.protocol import limits
from mastermind_qt.protocol import messages as msg

# A seat's clock is set in whole milliseconds, and may run a little faster than the table's.
_EARLY_SECONDS = 0.05


@dataclass(slots=True)
class _Turn:
    board: Board
    began: float
    over_for: set[int] = field(default_factory=set)
    """The seats that have confirmed, since the deadline, that the turn has run out."""


def _is_about(time_up: msg.TimeUp, board: Board) -> bool:
    return (time_up.board, time_up.row) == (board.number, len(board.rows))


class TurnClocks:
    """The clocks are stopped until `start` is called."""

    def __init__(self, record: Record, clock: Clock) -> None:
        self._record = record
        self._clock = clock
        self._seconds = record.playing.setup.turn_seconds
        self._limit = self._seconds or math.inf
        self.ending = False
        """Whether some seat has confirmed that an open turn has run out."""
        self._stopped_at: float | None = clock.now()
        self._refunded_until = -math.inf
        self._corrected = 0
        self._turns: dict[int, _Turn] = {}
        self._open_turns()
        spent, record.private.spent_ms = record.private.spent_ms, {}
        for number, turn in self._turns.items():
            turn.began -= spent.get(number, 0) / 1000

    @property
    def corrections(self) -> object:
        """A value to compare. When it changes, the seats must be sent the table's times again."""
        return self._seconds and (self._corrected, self._clock.thawed_at)

    def start(self) -> None:
        if self._stopped_at is not None:
            now = self._refunded_until = self._clock.now()
            for turn in self._turns.values():
                turn.began += now - self._stopped_at
            self._stopped_at = None

    def stop(self) -> None:
        self._stopped_at = self._time()

    def close(self) -> None:
        if self._turns:
            self._record.private.spent_ms = {n: self.spent_ms(n) for n in self._turns}
            self._turns.clear()
            self._record.save()

    def refund(self, since: float) -> float:
        """Give the open turns back the time since `since`, and return the seconds given.

        No moment is refunded twice, and each turn is left at least `RESUME_SECONDS`.
        """
        if self._stopped_at is not None:
            return 0.0
        now = self._clock.now()
        silence = max(0.0, now - max(since, self._refunded_until, self._clock.thawed_at))
        refunded, self._refunded_until = silence, now
        for turn in self._turns.values():
            began = min(now, max(turn.began + silence, now + limits.RESUME_SECONDS - self._limit))
            refunded, turn.began, turn.over_for = max(refunded, began - turn.began), began, set()
            self._corrected += 1
        return refunded

    def note(self, event: ev.Event) -> None:
        self._open_turns()
        # The seats start a whole countdown at `Ready`. If it came late, the table's clock has been
        # running meanwhile, so they need correcting.
        if isinstance(event, ev.Ready) and self._spent(event.board) > limits.GRACE_SECONDS:
            self._corrected += 1

    def hear(self, seat: int, peer: msg.Peer, message: msg.FromPlayer, now: float) -> None:
        """Note whether this message confirms, for its seat, that a turn has run out."""
        if self._stopped_at is not None:
            return
        for turn in self._turns.values():
            deadline = turn.began + self._limit
            if isinstance(message, msg.TimeUp) and _is_about(message, turn.board):
                if now >= deadline - _EARLY_SECONDS:
                    turn.over_for.add(seat)
                else:
                    self._corrected += 1
            elif peer.remote and now >= deadline + limits.SILENCE_SECONDS:
                # An honest seat's countdown cannot be this far behind, so stop waiting for its
                # `TimeUp`.
                turn.over_for.add(seat)
            self.ending = self.ending or bool(turn.over_for)

    def timed_out(self, for_seat: int | None = None) -> list[ev.TimedOut]:
        """An event for each turn that both seats have confirmed to be over.

        On the board that `for_seat` is cracking, and at a party, the codebreaker's word is enough.
        """
        return [
            ev.TimedOut(number, len(turn.board.rows), round(1000 * self._limit))
            for number, turn in self._turns.items()
            if self._has_run_out(turn, for_seat)
        ]

    def spent_ms(self, board: int) -> int:
        return min(round(1000 * min(self._spent(board), self._limit)), LONGEST_MS)

    def overtime(self, board: int) -> float:
        return self._spent(board) - self._limit

    def running_ms(self) -> dict[int, int]:
        return self._ms_left() if self._stopped_at is None else {}

    def stopped_ms(self) -> dict[int, int]:
        return {} if self._stopped_at is None else self._ms_left()

    def _time(self) -> float:
        return self._clock.now() if self._stopped_at is None else self._stopped_at

    def _spent(self, board: int) -> float:
        return self._time() - self._turns[board].began if board in self._turns else 0.0

    def _ms_left(self) -> dict[int, int]:
        whole = self._seconds
        return {n: 1000 * whole - self.spent_ms(n) for n in self._turns} if whole else {}

    def _has_run_out(self, turn: _Turn, for_seat: int | None) -> bool:
        if turn.board.phase is not Phase.GUESSING or self._stopped_at is not None:
            return False
        alone = for_seat == turn.board.breaker or self._record.playing.setup.way is Way.PARTY
        return turn.over_for.issuperset((turn.board.breaker,) if alone else SEATS)

    def _open_turns(self) -> None:
        match, old, self._turns = self._record.playing, self._turns, {}
        for board in match.open_boards:
            # Over the network the clock starts as soon as an automatic `Ready` is due, so that a
            # program gains no time by holding it back.
            if board.phase is Phase.GUESSING or (
                match.setup.way.over_network and owes_ready(match, board)
            ):
                turn = old.get(board.number)
                if turn is None or len(turn.board.rows) != len(board.rows):
                    turn = _Turn(board, self._time())
                turn.board, self._turns[board.number] = board, turn
        self.ending = self.ending and any(turn.over_for for turn in self._turns.values())
