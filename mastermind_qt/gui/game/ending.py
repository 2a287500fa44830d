"""The end of a duel: who won and why, each player's figures, and every board."""

from collections import Counter
from typing import NamedTuple

from PySide6.QtCore import Property, QAbstractItemModel, QObject, Signal, Slot
from PySide6.QtQml import QmlElement

from mastermind_qt.engine.record import Record
from mastermind_qt.game.match import Match, Phase
from mastermind_qt.game.setup import Way, other
from mastermind_qt.gui.game.small_boards import SmallBoard, small_board
from mastermind_qt.gui.game.state import GameState, Scene
from mastermind_qt.gui.models.values import ValueModel
from mastermind_qt.gui.models.view_model import ViewModel, shown
from mastermind_qt.runtime.analysis.duel_rating import DuelRater
from mastermind_qt.runtime.archive import Archive
from mastermind_qt.storage.summary import Result
from mastermind_qt.view.words import duel
from mastermind_qt.view.words.coach.coaching import luck_title, skill_title
from mastermind_qt.view.words.network import time_away_sentence
from mastermind_qt.view.words.results import outcome_sentence

QML_IMPORT_NAME, QML_IMPORT_MAJOR_VERSION = "Mastermind.Game", 1


class Player(NamedTuple):
    name: str
    score: str
    won: bool
    skill: int
    luck: int
    """Both are -1 until they are known."""
    spoken: str


@QmlElement
class EndingView(ViewModel):
    changed = Signal()
    spoke = Signal(str)

    headline = shown("", changed)
    cheerful = shown(False, changed)
    text = shown("", changed)
    record = shown("", changed)
    skillTitle = shown("", changed)
    luckTitle = shown("", changed)
    mostRows = shown(0, changed)
    rounds = shown(0, changed)
    players = Property(QAbstractItemModel, lambda self: self._players, constant=True)
    boards = Property(QAbstractItemModel, lambda self: self._boards, constant=True)
    """Round by round, in the order of the players."""

    def __init__(self, archive: Archive, state: GameState, parent: QObject) -> None:
        super().__init__(parent)
        self._archive, self._state = archive, state
        self._players, self._boards = ValueModel(Player, self), ValueModel(SmallBoard, self)
        self._rater = DuelRater(self)
        self._rater.rated.connect(self._take_figures)
        self._ended: Record | None = None
        self._results: Counter[Result] = Counter()
        self._white_is_exact = False

    @property
    def spoken(self) -> tuple[str, ...]:
        scores = ", ".join(f"{each.name} {each.score}" for each in self._players.values)
        return self.headline, scores, self.record

    @property
    def spoken_details(self) -> list[str]:
        return [self.text, *self._players.spoken, *self._boards.spoken]

    def close(self) -> None:
        self._rater.close()

    def show(self, *, white_is_exact: bool) -> None:
        session, self._white_is_exact = self._state.session, white_is_exact
        if self._state.scene is not Scene.ENDING:
            return
        record, match, me = session.record, session.record.playing, session.me
        assert match.outcome is not None
        if self._ended is not record:
            self._ended = record
            self._results = self._archive.results_against(record)
            self._rater.start(record)
        winner, forms = match.outcome.winner, self._rater.forms or {}
        self.headline = duel.ending_headline(match, me)
        self.cheerful = winner is not None and (
            me in (winner, None) or session.way is Way.SAME_SCREEN
        )
        why = outcome_sentence(match, me, record.events[-1])
        self.text = f"{why} {duel.comparison_sentence(match, me, forms)}".strip()
        between = "" if me is None else duel.record_sentence(match, record.seat, self._results)
        self.record = " ".join(
            filter(None, [duel.penalty_sentence(match), between, time_away_sentence(session)])
        )
        self.skillTitle, self.luckTitle = skill_title(), luck_title()
        self.mostRows = max(len(board.rows) for board in match.boards)
        self._players.set_values([self._player(match, seat) for seat in duel.in_order(match, me)])
        self._boards.set_values(boards := self._all_boards(match))
        self.rounds = len(boards) // 2
        self.publish()

    @Slot()
    def _take_figures(self) -> None:
        self.show(white_is_exact=self._white_is_exact)
        self.spoke.emit(self.text)

    def _player(self, match: Match, seat: int) -> Player:
        name, score = (
            duel.called(match, seat, self._state.session.me),
            duel.signed(match.score(seat)),
        )
        form = (self._rater.forms or {}).get(seat)
        won = match.outcome is not None and match.outcome.winner == seat
        spoken = f"{name} {score}. {duel.form_text(form) if form else ''}".strip()
        skill, luck = (form.skill, form.luck) if form else (-1, -1)
        return Player(name, score, won, skill, luck, spoken)

    def _all_boards(self, match: Match) -> list[SmallBoard]:
        session, boards = self._state.session, []
        played = [board for board in match.boards if board.phase is not Phase.CHOOSING]
        by_place = {(board.number // 2, board.breaker): board for board in played}
        for number in sorted({number for number, _ in by_place}):
            title = self.tr("Round {number}").format(number=number + 1)
            for seat in duel.in_order(match, session.me):
                board, white = by_place.get((number, seat)), self._white_is_exact
                small = board and small_board(session, board, title, white_is_exact=white)
                if small and not _took_round(match, number, seat):
                    small = small._replace(tone="dim")
                boards.append(small or SmallBoard())
        return boards


def _took_round(match: Match, number: int, seat: int) -> bool:
    boards = match.boards[2 * number : 2 * number + 2]
    own, theirs = (
        sum(match.points(board, each) for board in boards) for each in (seat, other(seat))
    )
    return own < theirs
