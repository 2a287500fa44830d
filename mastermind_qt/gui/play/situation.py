"""A session together with what only the screen knows."""

from dataclasses import dataclass, replace

from mastermind_qt.game.codes import Code
from mastermind_qt.game.match import Board, Match, Phase, Row
from mastermind_qt.game.rules import Rules
from mastermind_qt.game.setup import Way
from mastermind_qt.play.computer import Contradiction
from mastermind_qt.play.turn import Task
from mastermind_qt.runtime.coach import Coach, Hint
from mastermind_qt.runtime.local_session import LocalSession
from mastermind_qt.runtime.network.session import NetworkSession
from mastermind_qt.runtime.session import Session


@dataclass
class Situation:
    session: Session
    coach: Coach
    covered: bool = False
    """The player has covered their own code."""
    editing: int | None = None
    """The row whose marks are being corrected."""
    revealing: bool = False
    """The player is entering the code that they thought of."""
    sent: Code | None = None
    """A guess that has been submitted and is not in the log yet."""
    hint: Hint | None = None
    copied: bool = False

    @property
    def local(self) -> LocalSession | None:
        return self.session if isinstance(self.session, LocalSession) else None

    @property
    def network(self) -> NetworkSession | None:
        return self.session if isinstance(self.session, NetworkSession) else None

    @property
    def match(self) -> Match | None:
        return self.session.match

    @property
    def way(self) -> Way:
        return self.match.setup.way if self.match else Way.NETWORK

    @property
    def rules(self) -> Rules:
        if self.match is None and self.network:
            return self.network.place.terms.rules
        return self.session.record.playing.setup.rules

    @property
    def task(self) -> Task:
        return self.session.turn.task

    @property
    def board(self) -> Board | None:
        """The board on the screen, with a guess that is on its way."""
        board = self.session.turn.board
        if board and self.sent and self.task is Task.WAIT_FOR_MARKS:
            return replace(board, rows=(*board.rows, Row(self.sent, None, 0)), phase=Phase.MARKING)
        return board

    @property
    def paused(self) -> bool:
        return self.session.clock.paused

    @property
    def contradiction(self) -> Contradiction | None:
        return self.local.contradiction if self.local else None

    @property
    def choosing(self) -> bool:
        """Whether pegs go into the code at the top of the board."""
        return not self.paused and (self.task is Task.CHOOSE or self.revealing)

    @property
    def guessing(self) -> bool:
        """Whether pegs go into the next row. They may, while the last one awaits its marks."""
        return not self.paused and self.task in (Task.GUESS, Task.WAIT_FOR_MARKS)

    @property
    def marking(self) -> bool:
        """Whether the two counts are on the screen."""
        if self.way is not Way.THINK or self.revealing:
            return False
        return self.editing is not None or self.task in (Task.ANSWER, Task.WATCH)

    @property
    def can_pause(self) -> bool:
        clocked = self.task in (Task.GUESS, Task.WATCH)
        return self.local is not None and self.way.is_match and clocked

    @property
    def can_hint(self) -> bool:
        return self.coach.allowed and self.task is Task.GUESS and not self.paused

    @property
    def can_resign(self) -> bool:
        return self.way.is_match and self.task not in (Task.WAIT_FOR_PLAYER, Task.OVER)
