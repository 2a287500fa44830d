"""Games in which the table and both seats are in this program."""

from functools import partial

from mastermind_qt.game import events as ev
from mastermind_qt.game.codes import Code, Marks
from mastermind_qt.game.match import Phase
from mastermind_qt.game.refusal import Illegal, Reason
from mastermind_qt.game.setup import COMPUTER_SEAT, SEATS, Way
from mastermind_qt.play import messages as msg
from mastermind_qt.play.computer import Contradiction
from mastermind_qt.play.local_link import LocalLink
from mastermind_qt.play.record import Origin, Record
from mastermind_qt.play.seat import Seat
from mastermind_qt.play.table import Table
from mastermind_qt.play.turn import Task, Turn, last_played
from mastermind_qt.runtime.computer_player import ComputerPlayer
from mastermind_qt.runtime.session import Pace, Session


class LocalSession(Session):
    def __init__(self, record: Record, pace: Pace) -> None:
        super().__init__(record, pace)
        way = record.playing.setup.way
        self._table = Table(record, self.clock)
        self._seats = (
            Seat(record, self.clock, on_event=self._note, holds_back=self._holds_back),
            Seat(record, self.clock, holds_back=lambda: way.two_people and self._holds_back()),
        )
        self._computer: ComputerPlayer | None = None
        if not way.two_people:
            seconds = pace.computer_seconds if way.is_match else 0.0
            seat = self._seats[COMPUTER_SEAT]
            self._computer = ComputerPlayer(seat, self.clock, seconds, self._touch, self)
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
        return Turn(Task.MEND, turn.seat, turn.board) if self.contradiction else turn

    def pause(self) -> None:
        self.clock.pause()
        self._settle()

    def unpause(self) -> None:
        self.clock.unpause()
        self._settle()

    # Think of a code

    @property
    def contradiction(self) -> Contradiction | None:
        return self._computer.contradiction if self._computer else None

    def answer(self, marks: Marks) -> None:
        board = self.turn.board
        if board is None or self.turn.task is not Task.ANSWER:
            raise Illegal(Reason.OUT_OF_TURN)
        guess = board.rows[-1].guess
        self._seat.answer(ev.Marked(board.number, len(board.rows) - 1, *marks))
        if self.record.private.slip_assumed and guess and marks.exact == len(guess):
            # The slip was known, so the winning guess names it rather than contradicts it.
            self._seat.answer(ev.Revealed(board.number, guess, ""))
        self._settle()

    def amend(self, row: int, marks: Marks) -> None:
        self._seat.answer(ev.Amended(0, row, *marks))
        self.record.private.slip_assumed = False
        self._settle()

    def reveal(self, code: Code) -> None:
        """End the board, whose `wrong_rows` then has each slip."""
        self._seat.answer(ev.Revealed(0, code, ""))
        self._settle()

    def play_on(self) -> None:
        """Let the computer assume that one row is wrong."""
        if not (self.contradiction and self.contradiction.can_play_on and self._computer):
            raise Illegal(Reason.OUT_OF_TURN)
        self.record.private.slip_assumed = True
        self.record.save()
        self._computer.follow()
        self._settle()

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
        tried = any(row.marks or not row.guess for board in match.boards for row in board.rows)
        return bool(match.outcome or placed or tried or self.record.private.notes)

    def _to_table(self, number: int, _peer: msg.Peer, message: msg.FromPlayer) -> None:
        self._table.receive(number, message)

    def _to_seat(self, number: int, message: msg.FromTable) -> None:
        self._seats[number].receive(message)
        if self._computer and number == COMPUTER_SEAT:
            self._computer.follow()
