"""Games in which the table and both seats are in this program."""

from functools import partial

from mastermind_qt.engine.local_link import LocalLink
from mastermind_qt.engine.player.computer import Contradiction
from mastermind_qt.engine.player.seat import Seat
from mastermind_qt.engine.player.turn import Task, Turn, last_played
from mastermind_qt.engine.record import Record
from mastermind_qt.engine.table.table import Table
from mastermind_qt.game import events as ev
from mastermind_qt.game.actions import Action, Offers
from mastermind_qt.game.codes import Code, Marks
from mastermind_qt.game.match import Phase
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Breaks, Illegal
from mastermind_qt.game.setup import COMPUTER_SEAT, SEATS, Way
from mastermind_qt.kinds.origin import Origin
from mastermind_qt.protocol import messages as msg
from mastermind_qt.runtime.sessions.computer_player import ComputerPlayer
from mastermind_qt.runtime.sessions.session import Handlers, Pace, Session


class LocalSession(Session):
    def __init__(self, record: Record, pace: Pace) -> None:
        super().__init__(record, pace)
        way = record.playing.setup.way
        self._table = Table(record, self.clock)
        seat_at_table = partial(Seat, record, self.clock, on_played=self._note_played)
        self._seats = (
            seat_at_table(on_event=self._note, delays_ready=self._delays_ready),
            seat_at_table(delays_ready=lambda: way.two_people and self._delays_ready()),
        )
        self._computer: ComputerPlayer | None = None
        if not way.two_people:
            seconds = pace.computer_seconds if way.is_match else 0.0
            seat = self._seats[COMPUTER_SEAT]
            self._computer = ComputerPlayer(seat, self.clock, seconds, self._mark_changed, self)
        elif pace.waits_for_player and record.playing.boards[-1].phase is Phase.WAITING:
            self._held = Task.CURTAIN

    def start(self) -> None:
        peers: dict[int, msg.Peer] = {}
        for number in SEATS:
            to_table = partial(self._to_table, number)
            link = peers[number] = LocalLink(self.clock, to_table, partial(self._to_seat, number))
            self._seats[number].connect(link.say)
        self._table.sit_both(peers)
        self._settle()

    def close(self) -> None:
        if self._computer:
            self._computer.close()
        self._table.close()
        if not (self._played() or self._pace.keeps_unplayed or self.record.origin is Origin.DAILY):
            self.record.discard()
        super().close()

    @property
    def turn(self) -> Turn:
        turn = super().turn
        return Turn(Task.CORRECT, turn.seat, turn.board) if self.contradiction else turn

    @property
    def pauses_unseen(self) -> bool:
        return self.way.is_match and not self.paused and self.turn.task in (Task.GUESS, Task.WATCH)

    @property
    def contradiction(self) -> Contradiction | None:
        return self._computer.contradiction if self._computer else None

    def _add_own_offers(self, offers: Offers, task: Task) -> None:
        self.record.kind.change_offers(offers, self.record, self.hidden_for)
        if task is Task.OVER:
            return
        paused = Reason.PAUSED if self.paused else None
        offers.add(Action.PAUSE, paused)
        if paused:
            offers.add(Action.UNPAUSE, is_default=True)
        if self.way is not Way.THINK:
            return
        found = self.contradiction
        if found is None:
            thinking = None if task is Task.ANSWER else Reason.COMPUTER_THINKING
            offers.add(Action.ANSWER, paused or thinking, is_default=not paused)
        unmarked = None if self._board.history else Illegal(Reason.NO_SUCH_ROW, row=1)
        offers.add(Action.CORRECT, paused or unmarked, is_default=bool(found) and not paused)
        offers.add(Action.REVEAL, paused)
        if found and found.can_play_on:
            offers.add(Action.PLAY_ON, paused)
        offers.withhold(Reason.NO_SINGLE_SLIP, Action.PLAY_ON)

    def _handlers(self) -> Handlers:
        return super()._handlers() | {
            Action.PAUSE: self.clock.pause,
            Action.UNPAUSE: self.clock.unpause,
            Action.STRICT: self._switch_strict,
            Action.ANSWER: self._answer,
            Action.CORRECT: self._correct,
            Action.REVEAL: lambda code: self._seat.answer(ev.Revealed(0, code, "")),
            Action.PLAY_ON: self._assume_one_slip,
        }

    def _switch_strict(self) -> None:
        self.record.change_kind(self.record.kind.with_strict(not self.record.kind.strict))

    def _guess(self, code: Code) -> None:
        kind = self.record.kind
        try:
            kind.check_guess(self.rules, self._board, code)
        except Breaks:
            if (after := kind.after_breaking_a_row()) != kind:
                self.record.change_kind(after)
                self._mark_changed()
            raise
        super()._guess(code)

    def _answer(self, marks: Marks) -> None:
        rows = self._board.rows
        guess = rows[-1].guess
        self._seat.answer(ev.Marked(0, len(rows) - 1, *marks))
        if self.slip_assumed and guess and marks.exact == len(guess):
            # The winning guess is the code, and shows which row was the slip.
            self._seat.answer(ev.Revealed(0, guess, ""))

    def _correct(self, row: int, marks: Marks) -> None:
        self._seat.answer(ev.Amended(0, row, *marks))
        self.record.private.slip_assumed = False

    def _assume_one_slip(self) -> None:
        assert self._computer is not None
        self.record.private.slip_assumed = True
        self.record.save()
        self._computer.follow()

    @property
    def _seat(self) -> Seat:
        match = self.record.playing
        if match.setup.way is not Way.SAME_SCREEN:
            return self._seats[0]
        board = last_played(match, 0) if self._held is Task.SUMMARY else match.boards[-1]
        return self._seats[board.maker if board.phase is Phase.CHOOSING else board.breaker]

    def _played(self) -> bool:
        match = self.record.playing
        placed = any(b.commitment and not match.setup.is_computer(b.maker) for b in match.boards)
        tried = self.record.kind.is_begun(self.record)
        private = self.record.private
        return bool(match.outcome or placed or tried or private.notes or private.drafts)

    def _to_table(self, number: int, _peer: msg.Peer, message: msg.FromPlayer) -> None:
        self._table.receive(number, message)

    def _to_seat(self, number: int, message: msg.FromTable) -> None:
        self._seats[number].receive(message)
        if self._computer and number == COMPUTER_SEAT:
            self._computer.follow()
