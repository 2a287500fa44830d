"""The bar above a match: both players, their points, and what is at stake."""

from typing import NamedTuple

from PySide6.QtCore import Property, QAbstractItemModel, QCoreApplication, QObject, Signal
from PySide6.QtQml import QmlElement

from mastermind_qt.engine.player.turn import Task
from mastermind_qt.game.match import Board, Match, Phase
from mastermind_qt.game.setup import TieBreak, Way, other
from mastermind_qt.gui.game.small_boards import SmallBoard, small_board
from mastermind_qt.gui.game.state import GameState, Scene
from mastermind_qt.gui.models.values import ValueModel
from mastermind_qt.gui.models.view_model import ViewModel, shown
from mastermind_qt.runtime.sessions.network import NetworkSession
from mastermind_qt.runtime.sessions.session import Session
from mastermind_qt.view.words import duel
from mastermind_qt.view.words.game import minutes, player, thinking_time
from mastermind_qt.view.words.pages.history import place_text
from mastermind_qt.view.words.party import players_text, wall_headline
from mastermind_qt.view.words.results import you_text

QML_IMPORT_NAME, QML_IMPORT_MAJOR_VERSION = "Mastermind.Game", 1

translate = QCoreApplication.translate


class Side(NamedTuple):
    name: str
    score: str
    rounds: str = ""
    detail: str = ""
    acting: bool = False


@QmlElement
class DuelView(ViewModel):
    changed = Signal()

    open = shown(False, changed)
    stake = shown("", changed)
    tries = shown(0, changed)
    sides = Property(QAbstractItemModel, lambda self: self._sides, constant=True)
    boards = Property(QAbstractItemModel, lambda self: self._boards, constant=True)
    """Those that are in sight beside the player's own, or in its place."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._sides, self._boards = ValueModel(Side, self), ValueModel(SmallBoard, self)

    @property
    def spoken_score(self) -> str:
        return ", ".join(f"{each.name} {each.score}" for each in self._sides.values if each.score)

    @property
    def spoken_boards(self) -> list[str]:
        return self._boards.spoken

    def show(self, state: GameState, *, white_is_exact: bool) -> None:
        session, match, scene = state.session, state.session.match, state.scene
        sides: list[Side] = []
        if match and scene in (Scene.PLAY, Scene.WATCH) and session.way.is_duel:
            sides = [_side(session, match, seat) for seat in duel.in_order(match, session.me)]
            self.stake = duel.stake_sentence(
                match, session.me, in_play=state.task is not Task.SUMMARY
            )
        elif scene is Scene.PLAY and isinstance(session, NetworkSession):
            sides, self.stake = _party_sides(session), wall_headline(session.wall)
        self.open, self.tries = bool(sides), (match and match.setup.tries) or 0
        self._sides.set_values(sides)
        self._boards.set_values(
            [
                small_board(session, *each, white_is_exact=white_is_exact, covered=state.covered)
                for each in _boards_in_sight(state)
            ]
        )
        self.publish()


def _boards_in_sight(state: GameState) -> list[tuple[Board, str]]:
    match, own = state.session.match, state.board
    if match is None or own is None:
        return []
    if state.scene is Scene.WATCH:
        # A round stays until the next has a code, so that its last row can be read.
        begun = (b.number for b in reversed(match.boards) if b.phase is not Phase.CHOOSING)
        first = next(begun, 0) // 2 * 2
        to_come = Board(first + 1, match.setup.maker_of(first + 1), Phase.CHOOSING)
        boards = sorted((*match.boards, to_come)[first : first + 2], key=lambda each: each.breaker)
        return [(board, player(match.setup, board.breaker)) for board in boards]
    if state.scene in (Scene.WALL, Scene.PODIUM):
        return [(own, translate("Duel", "Your board"))] if own.rows else []
    if state.scene is Scene.PLAY and match.setup.terms.both_at_once and not state.choosing:
        theirs = match.boards[own.number ^ 1]
        title = translate("Duel", "{name}, at your code")
        return [(theirs, title.format(name=player(match.setup, theirs.breaker)))]
    return []


def _side(session: Session, match: Match, seat: int) -> Side:
    details = [_role(session, match, seat)]
    if match.setup.terms.tie_break is TieBreak.TIME:
        text = translate("Scoreboard", "Thinking time {time}")
        details.append(text.format(time=thinking_time(match, seat)))
    if (seconds := session.seconds_away(seat)) and details[0] != duel.away_text():
        details.append(translate("Scoreboard", "Time away {time}").format(time=minutes(seconds)))
    acting = session.turn.task is not Task.SUMMARY and any(
        seat == (board.maker if board.phase is Phase.CHOOSING else board.breaker)
        for board in match.open_boards
    )
    return Side(
        duel.called(match, seat, session.me),
        duel.signed(match.score(seat)),
        duel.rounds_text(match, seat),
        " · ".join(filter(None, details)),
        acting,
    )


def _role(session: Session, match: Match, seat: int) -> str:
    if isinstance(session, NetworkSession):
        gone = (
            session.me == other(seat) and session.way is Way.NETWORK and not session.other_present
        )
        if gone or seat in session.side_channel.audience.away:
            return duel.away_text()
    if match.setup.terms.both_at_once or (board := session.turn.board) is None:
        return ""
    if board.maker == seat:
        return translate("Scoreboard", "Codemaker")
    return translate("Scoreboard", "Codebreaker")


def _party_sides(session: NetworkSession) -> list[Side]:
    """The player, and the best of the others."""
    wall, own = session.wall, session.wall.own
    if own is None or wall.party is None:
        return []
    rival = next((each for each in wall.standings if each != own), None)
    pairs = [
        (own, you_text()),
        *([(rival, rival.member.name)] if rival and wall.party.rounds_done else []),
    ]
    everybody = [Side(players_text(len(wall.members)), "")] if len(pairs) == 1 else []
    return [
        Side(
            name,
            str(each.member.points),
            detail=place_text(each.place, len(wall.members)) if wall.party.rounds_done else "",
            acting=each is own,
        )
        for each, name in pairs
    ] + everybody
