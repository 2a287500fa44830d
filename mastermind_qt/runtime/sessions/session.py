"""A game in progress, as the window and the terminal both drive it."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from msgspec.structs import astuple
from PySide6.QtCore import QObject, Signal

from mastermind_qt.engine.player.computer import Contradiction
from mastermind_qt.engine.player.seat import Seat
from mastermind_qt.engine.player.turn import CRACKING, Task, Turn, last_played, turn_of
from mastermind_qt.engine.record import Record
from mastermind_qt.game import events as ev
from mastermind_qt.game.actions import Action, Offers
from mastermind_qt.game.codes import Code
from mastermind_qt.game.match import Board, Match, Phase
from mastermind_qt.game.reasoning.notebook import Notes
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.rules import Rules
from mastermind_qt.game.setup import Way
from mastermind_qt.protocol.commands import Command
from mastermind_qt.runtime.analysis.coach import Coach, Hint
from mastermind_qt.runtime.sessions.notebooks import Draft, Notebooks
from mastermind_qt.runtime.sessions.usual_offers import usual_offers
from mastermind_qt.runtime.timer_clock import TimerClock

Handlers = dict[Action, Callable[..., object]]


@dataclass(frozen=True, slots=True)
class Pace:
    waits_for_player: bool = False
    """Whether summaries and the curtain stay until the player goes on."""
    computer_seconds: float = 0.0
    """The least time that the computer takes over a guess in a match, so that it can be seen."""
    keeps_unplayed: bool = False
    """Whether a local game that is closed before the player's first move can be continued."""


class Session(QObject):
    """Connect to it, `start` it, `perform` what it `offers`, and `close` it.

    Closing suspends the game. Each subclass adds its own offers, and what they do.
    """

    happened = Signal(object, object)
    """A new event, already saved, and the match just after it."""
    changed = Signal()
    """Anything may have changed. It follows each run of `happened`."""
    played_for_player = Signal(object)
    """The time ran out on a complete row, and this code has been played."""

    def __init__(self, record: Record, pace: Pace) -> None:
        super().__init__()
        self.record = record
        self.has_picture = True
        """False for plain lines, which cannot hide a board once it is printed."""
        self._pace = pace
        self._timer = TimerClock(self)
        self._timer.ran.connect(self._publish)
        self.clock = self._timer.clock
        self.coach = Coach(self)
        self.coach.hinted.connect(self._note_hint)
        self._notebooks = Notebooks(self.clock)
        self._held: Task | None = None
        self._news: deque[tuple[ev.Event, Match]] = deque()
        self._stale = self._publishing = self._closed = False
        self._published_offers: Offers | None = None
        """Only while `changed` is emitted, during which a screen asks for them dozens of times."""

    def start(self) -> None:
        raise NotImplementedError

    def close(self) -> None:
        self._closed = True
        self._notebooks.save()
        self.coach.close()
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

    @property
    def me(self) -> int | None:
        """The seat of whoever is at the screen. A watcher has none."""
        return self._seat.number

    def seconds_left(self, board: Board) -> float | None:
        """`None` unless this board's clock is running."""
        if board.phase is not Phase.GUESSING or self.record.playing.outcome:
            return None
        return self._seconds_until(self._seat.countdown.deadlines.get(board.number))

    def seconds_kept(self, board: Board) -> float | None:
        """What is left of this board's turn, if its clock is stopped."""
        return self._seat.countdown.stopped.get(board.number)

    def seconds_away(self, seat: int) -> int:
        """For how long a network match has waited for this player."""
        return round(self.record.private.away_ms.get(seat, 0) / 1000)

    def draft(self, board: Board) -> Draft:
        """The row that the player is building, which has no holes if there is none."""
        return self.record.private.drafts.get(board.number, ())

    def keep_draft(self, draft: Draft) -> None:
        """It comes back with the game, and is played if the time runs out when it is complete."""
        if (turn := self.turn).board and turn.task in CRACKING:
            self._notebooks.keep_draft(self.record, turn.board, draft)

    def visible_code(self, board: Board) -> Code | None:
        """A board's code, if it is revealed or if only its maker is at this screen."""
        alone = self.record.playing.setup.way is not Way.SAME_SCREEN
        secret = self.record.private.secrets.get(board.number)
        if board.code is None and secret and alone and board.maker == self._seat.number:
            return secret.code
        return board.code

    def notes(self, board: Board) -> Notes:
        return self.record.private.notes.get(board.number, Notes())

    @property
    def way(self) -> Way:
        return self.record.playing.setup.way

    @property
    def rules(self) -> Rules:
        return self.record.playing.setup.rules

    @property
    def paused(self) -> bool:
        return self.clock.paused

    @property
    def stopped_for(self) -> Reason | None:
        """Why the board is out of sight, if it is: a stopped clock must buy no time to think."""
        return Reason.PAUSED if self.paused else None

    @property
    def hidden_for(self) -> Reason | None:
        """The same, where it also blocks moves. Plain lines play on while a player is away."""
        return self.stopped_for if self.has_picture or self.paused else None

    @property
    def pauses_unseen(self) -> bool:
        """Whether a clock is running that should stop while the player looks elsewhere."""
        return False

    @property
    def contradiction(self) -> Contradiction | None:
        """What the computer has found, when no code fits the player's marks."""
        return None

    @property
    def slip_assumed(self) -> bool:
        return self.record.private.slip_assumed

    @property
    def seconds_to_claim(self) -> float | None:
        """0 when the win can be claimed; `None` when no claim is in sight."""
        return self._seconds_until(self._seat.claim_at)

    @property
    def seconds_until_claimed(self) -> float | None:
        """The same for the other player's claim."""
        return self._seconds_until(self._seat.claimed_at)

    def _seconds_until(self, moment: float | None) -> float | None:
        return None if moment is None else max(0.0, moment - self.clock.now())

    def warn_of_contradictions(self) -> None:
        """The player places pegs with the warning switched on, which is help, as a hint is."""
        if self._may_warn and self._board.history:
            self._count_as_helped()

    def contradicted_row(self, draft: Sequence[int | None]) -> int | None:
        """The first row by which the draft cannot be the code. Only a helped game is told."""
        told = self.record.helped and self._may_warn
        return self._board.contradicted_row(draft) if told else None

    @property
    def _may_warn(self) -> bool:
        return self.record.kind.warns_of_contradictions and self.offers.is_open(Action.HINT)

    # Offers

    @property
    def offers(self) -> Offers:
        return self._published_offers or self._work_out_offers()

    def _work_out_offers(self) -> Offers:
        turn, hint = self.turn, self.coach.hint
        board = turn.board
        offers = usual_offers(
            self.record,
            turn.task,
            self.hidden_for,
            can_undo=bool(board and self._notebooks.can_undo(board)),
            can_write=bool(board and hint and not self.notes(board).facts.issuperset(hint.facts)),
        )
        self._add_own_offers(offers, turn.task)
        return offers

    def perform(self, command: Action | Command) -> bool:
        """Raises a `Refusal` unless the action is open and its values are legal.

        Returns False for an action that leads out of this session, such as a review. The caller
        carries that out.
        """
        action = command if isinstance(command, Action) else command.action
        self.offers.require(action)
        if (handler := self._handlers().get(action)) is None:
            return False
        # Only going on and conceding are open in a pause, and both end it.
        self.clock.unpause()
        handler(*(astuple(command) if isinstance(command, Command) else ()))
        self._settle()
        return True

    def _add_own_offers(self, offers: Offers, task: Task) -> None:
        raise NotImplementedError

    # What they do

    def _handlers(self) -> Handlers:
        return {
            Action.HIDE_CODE: lambda code: self._seat.place(self._board, code),
            Action.CHECK: self._guess,
            Action.READY: self._go_on,
            Action.NEXT_BOARD: self._go_on,
            Action.HINT: self._ask_for_hint,
            Action.WRITE_DOWN: self._write_down,
            Action.NOTE: lambda notes: self._notebooks.write(self.record, self._board, notes),
            Action.UNDO_NOTE: lambda: self._notebooks.undo(self.record, self._board),
            Action.GIVE_UP: self._give_up,
            Action.RESIGN: self._seat.resign,
        }

    def _go_on(self) -> None:
        self._held = None
        self._seat.proceed()

    def _ask_for_hint(self) -> None:
        self._count_as_helped()
        setup, noted = self.record.playing.setup, self.notes(self._board).facts
        self.coach.ask(setup, self._board, noted, kind=self.record.kind)

    def _write_down(self) -> None:
        assert self.coach.hint is not None
        notes = self.notes(self._board).with_facts(self.coach.hint.facts)
        self._notebooks.write(self.record, self._board, notes)

    def _guess(self, code: Code) -> None:
        self._notebooks.note_guess(self.record, self._board, code)
        self._seat.guess(self._board, code)

    def _note_hint(self, hint: Hint) -> None:
        self._notebooks.note_hint(self.record, self._board, hint.guess)

    def _count_as_helped(self) -> None:
        if not self.record.helped:
            self.record.helped = True
            self.record.save()

    def _give_up(self) -> None:
        if self._board.breaker == self._seat.number:
            self._seat.give_up(self._board)
        else:  # In "Think of a code" the log has no other way to say it.
            self._seat.resign()

    @property
    def _board(self) -> Board:
        """The turn's, for callers that know that the match has begun."""
        board = self.turn.board
        assert board is not None
        return board

    @property
    def _seat(self) -> Seat:
        """The seat of the person at the screen."""
        raise NotImplementedError

    def _delays_ready(self) -> bool:
        return self._held is not None

    @property
    def _holds_between_boards(self) -> bool:
        return self._pace.waits_for_player

    def _note(self, event: ev.Event, match: Match) -> None:
        if self._holds_between_boards:
            if isinstance(event, ev.Revealed) and match.boards[-1].phase is Phase.CHOOSING:
                self._held = Task.SUMMARY
            elif isinstance(event, ev.Committed) and match.setup.way is Way.SAME_SCREEN:
                self._held = Task.CURTAIN
        self._news.append((event, match))
        self._mark_changed()

    def _follow_board(self, turn: Turn) -> None:
        if match := self.match:
            self.coach.follow(match.setup, turn.board if turn.task in CRACKING else None)

    def _note_played(self, code: Code) -> None:
        self._notebooks.note_guess(self.record, self._board, code)
        self.played_for_player.emit(code)
        self._mark_changed()

    def _mark_changed(self) -> None:
        """Have `changed` emitted once things have settled."""
        self._published_offers = None
        if not self._stale and not self._closed:
            self._stale = True
            self.clock.soon(lambda: None)

    def _settle(self) -> None:
        """Deliver all messages within this program now, so that a move is answered at once."""
        self._mark_changed()
        self._timer.run()

    def _publish(self) -> None:
        # A front end may move from within a slot. The loop below then publishes that move too.
        if self._publishing:
            return
        self._publishing = True
        try:
            while (self._news or self._stale) and not self._closed:
                if self._news:
                    self.happened.emit(*self._news.popleft())
                else:
                    self._stale = False
                    self._follow_board(self.turn)
                    self._published_offers = self._work_out_offers()
                    self.changed.emit()
                    self._published_offers = None
        finally:
            self._publishing, self._published_offers = False, None
