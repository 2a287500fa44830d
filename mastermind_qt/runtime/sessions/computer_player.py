"""The computer in its seat: it hides codes at once, and thinks of guesses on a worker."""

from collections.abc import Callable
from functools import partial
from random import SystemRandom

from PySide6.QtCore import QObject

from mastermind_qt.engine.clock import Alarm, Clock
from mastermind_qt.engine.player import computer
from mastermind_qt.engine.player.computer import Contradiction, Move
from mastermind_qt.engine.player.seat import Seat
from mastermind_qt.game.match import Board, Phase
from mastermind_qt.game.relabelling import Relabelling
from mastermind_qt.game.rules import random_code
from mastermind_qt.runtime.worker import Worker


class ComputerPlayer(QObject):
    def __init__(
        self,
        seat: Seat,
        clock: Clock,
        least_seconds: float,
        on_contradiction: Callable[[], None],
        parent: QObject,
    ) -> None:
        super().__init__(parent)
        self.contradiction: Contradiction | None = None
        self._seat = seat
        self._clock = clock
        self._least_seconds = least_seconds
        self._on_contradiction = on_contradiction
        self._worker = Worker(self)
        self._alarm = Alarm(clock, self._play)
        self._position: tuple[Board, bool] | None = None
        self._thought: Move | Contradiction | None = None

    def follow(self) -> None:
        """Do whatever the match now asks of the computer."""
        seat, position = self._seat, None
        for board in seat.match.open_boards if seat.match and seat.in_step else []:
            if seat.has_moved(board):
                continue
            if board.maker == seat.number and board.phase is Phase.CHOOSING:
                rules = seat.record.playing.setup.rules
                seat.place(board, random_code(rules, SystemRandom()))
            elif board.breaker == seat.number and board.phase is Phase.GUESSING:
                position = board, seat.record.private.slip_assumed
        if position != self._position:
            self._position, self._thought, self.contradiction = position, None, None
            self._worker.cancel()
            self._alarm.set(None)
            if position:
                self._think(*position)

    def close(self) -> None:
        self._worker.close()

    def _think(self, board: Board, slip_assumed: bool) -> None:
        record = self._seat.record
        setup, relabellings = record.playing.setup, record.private.relabellings
        if board.number not in relabellings:
            relabellings[board.number] = Relabelling.draw(setup.rules, SystemRandom())
            record.save()
        due = self._clock.now() + self._least_seconds

        def deliver(thought: Move | Contradiction) -> None:
            self._thought = thought
            self._alarm.set(due)

        job = partial(computer.think, setup, board, relabellings[board.number], slip_assumed)
        self._worker.start(job, deliver)

    def _play(self) -> None:
        if isinstance(self._thought, Contradiction):
            self.contradiction = self._thought
            self._on_contradiction()
        elif self._thought and self._position:
            board, _ = self._position
            if self._thought.guess is None:
                self._seat.give_up(board)
            else:
                self._seat.guess(board, self._thought.guess)
