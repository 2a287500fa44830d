"""The review: a board's rows with their verdicts, of which one is studied at a time."""

from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import Property, QAbstractItemModel, QLocale, Qt, Signal, Slot
from PySide6.QtQml import QmlElement

from mastermind_qt.engine.record import Record
from mastermind_qt.game.actions import Action
from mastermind_qt.game.codes import Code
from mastermind_qt.game.match import Board, Row
from mastermind_qt.gui.models.buttons import Button
from mastermind_qt.gui.models.figures import RatingView
from mastermind_qt.gui.models.header import Header, back_button
from mastermind_qt.gui.models.requests import Destination, OnStoredGame
from mastermind_qt.gui.models.speech import sentences
from mastermind_qt.gui.models.typist import type_into
from mastermind_qt.gui.models.values import ValueModel
from mastermind_qt.gui.models.view_model import ViewModel, shown
from mastermind_qt.gui.review.study import StudyView
from mastermind_qt.gui.widgets.screen import Screen
from mastermind_qt.runtime.analysis.reviewer import Reviewer
from mastermind_qt.runtime.preferences import Preferences
from mastermind_qt.runtime.stored import boards_to_review, tries_of
from mastermind_qt.view.figures import rating_view
from mastermind_qt.view.rows import spoken_row
from mastermind_qt.view.words.actions import action_label
from mastermind_qt.view.words.coach import coaching
from mastermind_qt.view.words.coach import review as wording
from mastermind_qt.view.words.rules import legend_lines, rules_name

QML_IMPORT_NAME, QML_IMPORT_MAJOR_VERSION = "Mastermind.Review", 1

_Key = Qt.Key
_EMPTY = -1


class _Turn(Enum):
    PREVIOUS = auto()
    NEXT = auto()
    OTHER_BOARD = auto()
    DETAILS = auto()


class _Graded(NamedTuple):
    guess: Code
    exact: int
    misplaced: int
    verdict: str
    tone: str
    counts: str
    spoken: str


@QmlElement
class ReviewView(ViewModel):
    changed = Signal()
    announced = Signal(str)

    row = shown(0, changed)
    holes = shown(4, changed)
    digits = shown(False, changed)
    legend = shown(list[str](), changed)
    details = shown("", changed)
    header = Property(Header, lambda self: self._header, constant=True)
    rows = Property(QAbstractItemModel, lambda self: self._rows, constant=True)
    rating = Property(RatingView, lambda self: self._rating, constant=True)
    study = Property(StudyView, lambda self: self._study, constant=True)

    def __init__(
        self, screen: Screen, preferences: Preferences, record: Record, board: Board | None = None
    ) -> None:
        """For a game that offers a review. It opens on `board`, or on the player's own last."""
        super().__init__(screen)
        self.screen, self._preferences, self._record = screen, preferences, record
        self._rules = record.playing.setup.rules
        self._boards = boards_to_review(record.playing)
        self._header, self._rows = Header(self), ValueModel(_Graded, self)
        self._rating, self._study = RatingView(self), StudyView(preferences, record, self)
        self._reviewer = Reviewer(self)
        self._detailed = self._chosen = False
        self._said = ""
        self._study.changed.connect(self._say_news)
        self._study.typed.spoke.connect(self.announced)
        self._header.pressed.connect(self._press)
        self._study.retried.connect(self._retry)
        self._reviewer.changed.connect(self._refresh)
        preferences.changed.connect(self._refresh)
        screen.stopped.connect(self._close)
        self._show(
            max(self._boards, key=lambda b: (b == board, b.breaker == record.seat, b.number))
        )
        screen.load("ReviewScreen", self)

    @Slot(int)
    def choose(self, row: int) -> None:
        self.row, self._chosen = max(0, min(row, len(self._rows.values) - 1)), True
        self._said = ""
        self._refresh()

    @Slot(int, str, int, int, result=bool)
    def press(self, key: int, text: str, scan_code: int, modifiers: int) -> bool:
        draft, last = self._study.typed, len(self._rows.values) - 1
        steps = {_Key.Key_Up: self.row - 1, _Key.Key_Down: self.row + 1}
        if not draft.begun:
            steps |= {_Key.Key_Left: self.row - 1, _Key.Key_Right: self.row + 1}
        held = Qt.KeyboardModifier(modifiers)
        if key == _Key.Key_B and held & Qt.KeyboardModifier.ControlModifier:
            self.announced.emit(sentences([*self._words(), *self._study.spoken_known]))
            return True
        if self._study.canTry and key not in steps and type_into(draft, key, text, scan_code, held):
            return True
        if (row := (steps | {_Key.Key_Home: 0, _Key.Key_End: last}).get(_Key(key))) is not None:
            self.choose(row)
        elif key == _Key.Key_Escape and draft.begun:
            draft.retype()
        elif key == _Key.Key_Escape:
            self._press(Destination.BACK)
        else:
            return False
        return True

    @Slot(object)
    def _press(self, meaning: Destination | _Turn) -> None:
        match meaning:
            case _Turn.PREVIOUS | _Turn.NEXT:
                self.choose(self.row + (1 if meaning is _Turn.NEXT else -1))
            case _Turn.OTHER_BOARD:
                self._show(self._boards[(self._boards.index(self._board) + 1) % len(self._boards)])
            case _Turn.DETAILS:
                self._detailed = not self._detailed
                self._refresh()
                self.announced.emit(sentences([self.details]))
            case _:
                self.screen.requested.emit(meaning)

    @Slot()
    def _retry(self) -> None:
        self.screen.requested.emit(OnStoredGame(Action.RETRY, self._record, self._board, self.row))

    @Slot()
    def _close(self) -> None:
        self._reviewer.close()
        self._study.close()

    def _show(self, board: Board) -> None:
        self._board, self.row, self._chosen = board, 0, False
        self._reviewer.start(self._record, board)
        ending = wording.ending_sentence(self._record.playing, board)
        if tries_of(board):
            text = self.tr("{ending} Choose a row, or try a guess of your own.")
            self.screen.instruct(text.format(ending=ending))
        else:
            self.screen.instruct(self.tr("No try was made on this board."))

    @Slot()
    def _refresh(self) -> None:
        review, rules = self._reviewer.review, self._rules
        # It opens where there is most to learn, unless the player has been quicker.
        if review.rating and not (self._chosen or self._study.typed.begun):
            self.row, self._chosen = review.costliest or 0, True
        self._rows.set_values([self._graded(*each) for each in enumerate(tries_of(self._board))])
        self.holes, self.digits, self.legend = rules.holes, rules.digits, legend_lines(rules)
        self._rating.show(rating_view(review.rating if self._rows.values else None, review))
        self._study.show(self._board, self.row, review)
        self.details = self._details() if self._detailed else ""
        self._show_header()
        self.publish()
        self._say_news()

    def _words(self) -> list[str]:
        rows, study = self._rows.values, self._study
        return [rows[self.row].spoken if rows and study.is_on_row else study.caption, *study.spoken]

    @Slot()
    def _say_news(self) -> None:
        study = self._study
        # Until the board is rated, the review may yet move to another row.
        settled = bool(study.spoken) and (self._chosen or not study.is_on_row)
        if settled and (text := sentences(self._words())) != self._said:
            self._said = text
            self.announced.emit(text)

    def _graded(self, index: int, row: Row) -> _Graded:
        review, number = self._reviewer.review, QLocale().toString
        grade = review.grades.get(index)
        verdict, tone = coaching.verdict_label(grade, won=row.wins) if grade else ("", "dim")
        spoken = spoken_row(self._rules, index, row)
        counts = ""
        if index < len(review.counts):
            count = review.counts[index]
            counts = "" if row.wins else f"{number(count.before)} → {number(count.after)}"
            spoken = "; ".join(filter(None, [spoken, verdict, wording.counts_text(count)]))
        guess = row.guess or (_EMPTY,) * self._rules.holes
        return _Graded(guess, *(row.marks or (-1, -1)), verdict, tone, counts, spoken)

    def _details(self) -> str:
        review = self._reviewer.review
        if review.summary is None:
            return ""
        if review.rates_luck:
            lines = [wording.skill_text(review.summary), wording.luck_text(review.summary)]
            lines.append(wording.sum_text(review.summary).replace(" - ", " − "))
        else:
            lines = [coaching.fewest_sentence(review.summary)]
        if grade := review.grades.get(self.row):
            lines.append(wording.row_cost_text(self.row, grade))
        return "\n".join(filter(None, lines))

    def _show_header(self) -> None:
        setup, last = self._record.playing.setup, len(self._rows.values) - 1
        other = Button(_Turn.OTHER_BOARD, "other_board", self.tr("Another board"))
        details = self.tr("Hide the sums") if self._detailed else self.tr("Show the sums")
        buttons = [
            Button(_Turn.DETAILS, "sums", details, "quiet"),
            *([other] if len(self._boards) > 1 else []),
            Button(
                _Turn.PREVIOUS, "previous", "↑", usable=self.row > 0, detail=self.tr("Previous row")
            ),
            Button(_Turn.NEXT, "next", "↓", usable=self.row < last, detail=self.tr("Next row")),
            back_button(),
        ]
        about = wording.board_title(setup, self._board) if setup.way.is_match else ""
        self._header.show(
            action_label(Action.REVIEW), about or rules_name(setup.rules), "", buttons
        )
