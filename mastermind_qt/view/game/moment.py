"""The facts about one moment of a game that several parts of its view depend on."""

from dataclasses import replace

from mastermind_qt.engine.player.turn import CRACKING, Task
from mastermind_qt.game.actions import Action
from mastermind_qt.game.match import Board, Phase, Row
from mastermind_qt.game.setup import Way
from mastermind_qt.kinds.kind import Words
from mastermind_qt.protocol.messages import Stage
from mastermind_qt.runtime.analysis.coach import Hint
from mastermind_qt.runtime.sessions.network import NetworkSession
from mastermind_qt.runtime.sessions.session import Session
from mastermind_qt.view.screen import ScreenState
from mastermind_qt.view.values.game import Scene


class Moment:
    """It asks the session for each thing once, and changes nothing."""

    def __init__(self, session: Session, screen: ScreenState) -> None:
        self.session, self.screen, self.findings = session, screen, screen.findings
        self.network = session if isinstance(session, NetworkSession) else None
        self.party = self.network.wall.party if self.network else None
        self.record, self.match, self.me = session.record, session.match, session.me
        self.way, self.rules, self.offers = session.way, session.rules, session.offers
        self.turn, self.hidden = session.turn, session.hidden_for
        self.task = self.turn.task
        self.over = self.task is Task.OVER
        self.game = self.match.setup.id if self.match else ""
        self.kind = self.record.kind
        self.words = self.kind.words(self.record) if self.match else Words()
        self.clues = self.kind.has_clues
        """Whether the first rows are clues, and the only other row is the answer."""
        at_once = self.match is not None and self.match.setup.terms.both_at_once
        self.finished_first = at_once and self.task is Task.WATCH and self.me is not None
        """When both crack at once. The player's own board then stays on the screen."""
        self.alone = self.way is Way.CRACK and not self.clues
        """Whether it is a board that is rated at its end."""
        self.scene, self.board, self.action = self._scene(), self._board(), self._action()
        self.choosing = self.action in (Action.HIDE_CODE, Action.REVEAL)
        """Whether pegs go into the code at the top of the board."""
        self.guessing = self.action is Action.CHECK
        """Whether pegs go into the next row. They may, while the last one awaits its marks."""
        self.placing = self.choosing or self.guessing
        correcting = self.action is Action.CORRECT and screen.editing is not None
        self.marking = self.action is Action.ANSWER or correcting
        """Whether the two counts are on the screen."""

    @property
    def hint(self) -> Hint | None:
        """The coach's, or the step of the proof that is being read."""
        proof = self.findings.proof
        return proof[self.screen.proof_at] if proof else self.session.coach.hint

    @property
    def address(self) -> str:
        """The likeliest one to give to a friend who is awaited."""
        addresses = self.network.addresses if self.network else ()
        return str(addresses[0].address) if addresses else ""

    @property
    def makes_secret(self) -> bool:
        return self.task is Task.CHOOSE or self.screen.revealing

    @property
    def draft_key(self) -> str:
        board = self.turn.board
        return f"{self.game} {board and board.number} {self.makes_secret}"

    @property
    def marks_key(self) -> str:
        board = self.turn.board if self.way is Way.THINK else None
        return f"{self.game} {board and hash(tuple(board.history))} {self.screen.editing}"

    def _scene(self) -> Scene:
        if (party := self.party) and self.task not in (Task.CHOOSE, *CRACKING):
            if party.stage is Stage.OVER:
                return Scene.PODIUM
            return Scene.WALL if party.rounds_done or party.stage is Stage.ROUND else Scene.ARRIVALS
        if self.match is None:
            return Scene.LOBBY
        if self.over and self.way.is_duel:
            return Scene.ENDING
        return Scene.WATCH if self.me is None else Scene.PLAY

    def _board(self) -> Board | None:
        """The board on the screen, with a guess that is on its way."""
        board, sent = self.turn.board, self.screen.sent
        if board and self.finished_first:
            return self.record.playing.boards[board.number ^ 1]
        if board and sent and self.task is Task.WAIT_FOR_MARKS:
            return replace(board, rows=(*board.rows, Row(sent, None, 0)), phase=Phase.MARKING)
        return board

    def _action(self) -> Action | None:
        """What Enter does: the session's default, unless the player has begun something else."""
        screen = self.screen
        if not self.session.paused and (screen.revealing or screen.editing is not None):
            return Action.REVEAL if screen.revealing else Action.CORRECT
        default = self.offers.default
        return default.action if default else None
