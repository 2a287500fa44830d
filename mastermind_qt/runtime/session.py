"""A game in progress, as the window and the terminal both drive it."""

from collections import deque
from dataclasses import dataclass

from PySide6.QtCore import QObject, Signal

from mastermind_qt.game import events as ev
from mastermind_qt.game.codes import Code
from mastermind_qt.game.match import Board, Match, Phase
from mastermind_qt.game.refusal import Illegal, Reason
from mastermind_qt.game.setup import Way
from mastermind_qt.play.record import Notes, Record
from mastermind_qt.play.seat import Seat
from mastermind_qt.play.turn import Task, Turn, last_played, turn_of
from mastermind_qt.runtime.timer_clock import TimerClock


@dataclass(frozen=True, slots=True)
class Pace:
    waits_for_player: bool = False
    """Whether summaries and the curtain stay until `proceed`."""
    computer_seconds: float = 0.0
    """The least time that the computer takes over a guess in a match, so that it can be seen."""
    keeps_unplayed: bool = False
    """Whether a local game that is closed before the player's first move can be continued."""


class Session(QObject):
    """Connect to it, `start` it, act as `turn` says, and `close` it.

    A move that the rules forbid raises a `Refusal`. Closing suspends the game.
    """

    happened = Signal(object, object)
    """A new event, already saved, and the match just after it."""
    changed = Signal()
    """Anything may have changed. It follows each run of `happened`."""

    def __init__(self, record: Record, pace: Pace) -> None:
        super().__init__()
        self.record = record
        self._pace = pace
        self._timer = TimerClock(self)
        self._timer.ran.connect(self._publish)
        self.clock = self._timer.clock
        self._held: Task | None = None
        self._news: deque[tuple[ev.Event, Match]] = deque()
        self._stale = self._publishing = self._closed = False

    def start(self) -> None:
        raise NotImplementedError

    def close(self) -> None:
        self._closed = True
        self._timer.stop()
        self.record.release()
        self.deleteLater()

    @property
    def match(self) -> Match | None:
        """`None` while a network match waits for its second player."""
        return self._seat.match

    @property
    def turn(self) -> Turn:
        seat = self._seat
        if seat.match is None:
            return Turn(Task.WAIT_FOR_PLAYER, seat.number, None)
        turn = turn_of(seat, seat.match)
        if turn.task is Task.OVER or self._held is None:
            return turn
        if self._held is Task.SUMMARY:
            return Turn(Task.SUMMARY, seat.number, last_played(seat.match, seat.number))
        return Turn(self._held, seat.number, turn.board)

    def seconds_left(self, board: Board) -> float | None:
        """`None` unless this board's clock is running."""
        deadline = self._seat.deadlines.get(board.number)
        if deadline is None or board.phase is not Phase.GUESSING or self.record.playing.outcome:
            return None
        return max(0.0, deadline - self.clock.now())

    def visible_code(self, board: Board) -> Code | None:
        """A board's code, if it is revealed or if only its maker is at this screen."""
        alone = self.record.playing.setup.way is not Way.SAME_SCREEN
        secret = self.record.private.secrets.get(board.number)
        if board.code is None and secret and alone and board.maker == self._seat.number:
            return secret.code
        return board.code

    def notes(self, board: Board) -> Notes:
        return self.record.private.notes.get(board.number, Notes())

    def take_notes(self, board: Board, notes: Notes) -> None:
        self.record.private.notes[board.number] = notes
        self.record.save()
        self._settle()

    def submit(self, code: Code) -> None:
        """Place the code or play the guess that the turn asks for."""
        turn = self.turn
        if turn.board is None or turn.task not in (Task.CHOOSE, Task.GUESS):
            raise Illegal(Reason.OUT_OF_TURN)
        if turn.task is Task.CHOOSE:
            self._seat.place(turn.board, code)
        else:
            self._seat.guess(turn.board, code)
        self._settle()

    @property
    def can_give_up(self) -> bool:
        """Whether the player is cracking a board. Otherwise only `resign` concedes."""
        return self.turn.task in (Task.GUESS, Task.WAIT_FOR_MARKS)

    def give_up(self) -> None:
        board = self.turn.board
        if board is None or not self.can_give_up:
            raise Illegal(Reason.OUT_OF_TURN)
        self._seat.give_up(board)
        self._settle()

    def resign(self) -> None:
        if self.turn.task in (Task.WAIT_FOR_PLAYER, Task.OVER):
            raise Illegal(Reason.OUT_OF_TURN)
        self._seat.resign()
        self._settle()

    def proceed(self) -> None:
        """Go on from a summary or the curtain."""
        self._held = None
        self._seat.proceed()
        self._settle()

    @property
    def _seat(self) -> Seat:
        """The seat of the person at the screen."""
        raise NotImplementedError

    def _holds_back(self) -> bool:
        return self._held is not None

    def _note(self, event: ev.Event, match: Match) -> None:
        if self._pace.waits_for_player:
            if isinstance(event, ev.Revealed) and match.boards[-1].phase is Phase.CHOOSING:
                self._held = Task.SUMMARY
            elif isinstance(event, ev.Committed) and match.setup.way is Way.SAME_SCREEN:
                self._held = Task.CURTAIN
        self._news.append((event, match))
        self._touch()

    def _touch(self) -> None:
        """Have `changed` emitted once things have settled."""
        if not self._stale and not self._closed:
            self._stale = True
            self.clock.soon(lambda: None)

    def _settle(self) -> None:
        """Deliver all messages within this program now, so that a move is answered at once."""
        self._touch()
        self._timer.run()

    def _publish(self) -> None:
        # A front end may move from its slot; what follows from that waits its turn here.
        if self._publishing:
            return
        self._publishing = True
        try:
            while (self._news or self._stale) and not self._closed:
                if self._news:
                    self.happened.emit(*self._news.popleft())
                else:
                    self._stale = False
                    self.changed.emit()
        finally:
            self._publishing = False
