"""A session together with what only the screen knows."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import NamedTuple

from mastermind_qt.engine.player.turn import CRACKING, Task
from mastermind_qt.game.actions import Action
from mastermind_qt.game.codes import Code
from mastermind_qt.game.match import Board, Phase, Row
from mastermind_qt.game.refusal import Breaks
from mastermind_qt.game.setup import Way
from mastermind_qt.protocol.messages import Stage
from mastermind_qt.runtime.analysis.coach import Hint
from mastermind_qt.runtime.network.addresses import OwnAddress
from mastermind_qt.runtime.puzzles import clues_of
from mastermind_qt.runtime.sessions.network import NetworkSession
from mastermind_qt.runtime.sessions.session import Session


class Scene(StrEnum):
    """What fills the screen. QML knows these names."""

    LOBBY = "lobby"
    PLAY = "play"
    WATCH = "watch"
    ENDING = "ending"
    ARRIVALS = "arrivals"
    """A party's lobby."""
    WALL = "wall"
    PODIUM = "podium"


class Broken(NamedTuple):
    code: Code
    refusal: Breaks


@dataclass
class GameState:
    session: Session
    closed: bool = False
    covered: bool = False
    """The player has covered their own code."""
    editing: int | None = None
    """The row whose marks are being corrected."""
    revealing: bool = False
    """The player is entering the code that they thought of."""
    sent: Code | None = None
    """A guess that has been submitted and is not in the log yet."""
    played_for_player: bool = False
    """The time ran out on the last row, and the next has not been begun."""
    nudged: bool = False
    """The player has tried to play what is not finished."""
    listing: bool = False
    """The player has asked to see the codes that fit."""
    copied: str = ""
    """What has just been put on the clipboard."""
    broken: Broken | None = None
    """The row on the screen has been refused, since it cannot be the code."""
    proof: list[Hint] = field(default_factory=list)
    """Of a puzzle that is over."""
    proof_at: int = 0

    @property
    def task(self) -> Task:
        return self.session.turn.task

    @property
    def scene(self) -> Scene:
        session, task = self.session, self.task
        party = session.wall.party if isinstance(session, NetworkSession) else None
        if party and task not in (Task.CHOOSE, *CRACKING):
            if party.stage is Stage.OVER:
                return Scene.PODIUM
            return Scene.WALL if party.rounds_done or party.stage is Stage.ROUND else Scene.ARRIVALS
        if session.match is None:
            return Scene.LOBBY
        if task is Task.OVER and session.way.is_duel:
            return Scene.ENDING
        return Scene.WATCH if session.me is None else Scene.PLAY

    @property
    def has_finished_first(self) -> bool:
        """When both crack at once. The player's own board then stays on the screen."""
        match = self.session.match
        at_once = match is not None and match.setup.terms.both_at_once
        return at_once and self.task is Task.WATCH and self.session.me is not None

    @property
    def alone(self) -> bool:
        """Whether it is a board that is rated at its end."""
        return self.session.match is not None and self.session.way is Way.CRACK and not self.solving

    @property
    def solving(self) -> bool:
        return self.session.record.puzzle is not None

    @property
    def hint(self) -> Hint | None:
        """The coach's, or the step of the proof that is being read."""
        return self.proof[self.proof_at] if self.proof else self.session.coach.hint

    @property
    def has_result(self) -> bool:
        """Whether the result stands in the place of the notebook and the panels."""
        return self.alone and self.task is Task.OVER

    @property
    def addresses(self) -> list[OwnAddress]:
        """To give to a friend who is awaited, the likeliest first."""
        return self.session.addresses if isinstance(self.session, NetworkSession) else []

    @property
    def address(self) -> str:
        return str(self.addresses[0].address) if self.addresses else ""

    @property
    def board(self) -> Board | None:
        """The board on the screen, with a guess that is on its way."""
        board = self.session.turn.board
        if board and self.has_finished_first:
            return self.session.record.playing.boards[board.number ^ 1]
        if board and self.sent and self.task is Task.WAIT_FOR_MARKS:
            return replace(board, rows=(*board.rows, Row(self.sent, None, 0)), phase=Phase.MARKING)
        return board

    @property
    def rows(self) -> tuple[Row, ...]:
        """A puzzle's answer stands in the place of the code, and not under its clues."""
        board = self.board
        if board and self.solving:
            return board.rows[: len(clues_of(board))]
        return board.rows if board else ()

    @property
    def marked_rows(self) -> int:
        return len(self.board.history) if self.board else 0

    @property
    def action(self) -> Action | None:
        """What Enter does: the session's default, unless the player has begun something else."""
        if not self.session.paused and (self.revealing or self.editing is not None):
            return Action.REVEAL if self.revealing else Action.CORRECT
        default = self.session.offers.default
        return default.action if default else None

    @property
    def choosing(self) -> bool:
        """Whether pegs go into the code at the top of the board."""
        return self.action in (Action.HIDE_CODE, Action.REVEAL)

    @property
    def guessing(self) -> bool:
        """Whether pegs go into the next row. They may, while the last one awaits its marks."""
        return self.action is Action.CHECK

    @property
    def placing(self) -> bool:
        return self.action in (Action.HIDE_CODE, Action.REVEAL, Action.CHECK)

    @property
    def marking(self) -> bool:
        """Whether the two counts are on the screen."""
        action = self.action
        return action is Action.ANSWER or (action is Action.CORRECT and self.editing is not None)
