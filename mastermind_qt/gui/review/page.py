"""The review page."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QFrame, QGridLayout, QHBoxLayout

from mastermind_qt.engine.record import Record
from mastermind_qt.game.codes import Code
from mastermind_qt.game.match import Board
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Illegal
from mastermind_qt.gui.models.requests import OnStoredGame
from mastermind_qt.gui.review.model import ReviewModel
from mastermind_qt.gui.review.views import CodeList, Legend, ReviewTable
from mastermind_qt.gui.widgets.chart import Bar, Chart
from mastermind_qt.gui.widgets.page import Page, button, card, label, picker
from mastermind_qt.gui.widgets.pegs import Pegs
from mastermind_qt.gui.widgets.table_view import small_font
from mastermind_qt.gui.widgets.theme import Theme
from mastermind_qt.presentation import review as wording
from mastermind_qt.presentation.actions import action_label
from mastermind_qt.presentation.refusals import refusal_sentence
from mastermind_qt.runtime.actions import Action
from mastermind_qt.runtime.archive import Archive
from mastermind_qt.runtime.preferences import Preferences
from mastermind_qt.runtime.reviewer import Reviewer
from mastermind_qt.runtime.stored import boards_to_retry, boards_to_review, offers_for


class ReviewPage(Page):
    def __init__(
        self,
        archive: Archive,
        theme: Theme,
        preferences: Preferences,
        record: Record,
        board: Board | None = None,
    ) -> None:
        """For a game that offers a review. It opens on `board`, or on the player's own last."""
        super().__init__(archive, theme, preferences)
        self._name(action_label(Action.REVIEW))
        self._record = record
        self._boards = boards_to_review(record.playing)
        self._reviewer = Reviewer(self)
        self._pegs = Pegs(theme, preferences)
        self._model = ReviewModel(self)
        self._picker = picker(self.tr("Board", "which one"), 22)
        self._legend = Legend(theme, self._pegs)
        self._header.insertWidget(2, self._picker)
        self._header.addWidget(self._legend)
        self._table = ReviewTable(self._model, theme, self._pegs, self.tr("Tries"))
        self._body.addWidget(card(self._table, margin=8), 5)
        below = QHBoxLayout()
        below.addWidget(self._chart_card(), 4)
        below.addWidget(self._codes_card(), 3)
        below.addWidget(self._figures_card())
        self._body.addLayout(below, 3)
        self._first_stop = self._table

        self._reviewer.changed.connect(self._fill_in)
        self._picker.activated.connect(self._show_board)
        self._table.selectionModel().currentRowChanged.connect(self._follow_row)
        self._chart.picked.connect(self._table.pick)
        preferences.changed.connect(self._follow_preferences)
        self._show_game(board)

    def _show_game(self, first: Board | None) -> None:
        record, setup = self._record, self._record.playing.setup
        self._pegs.rules = setup.rules
        self._legend.follow_rules()
        self._picker.clear()
        self._picker.addItems([wording.board_title(setup, board) for board in self._boards])
        self._picker.setVisible(setup.way.is_match)
        self._again.setVisible(offers_for(record).is_open(Action.AGAIN))
        wanted = max(self._boards, key=lambda b: (b == first, b.breaker == record.seat, b.number))
        self._picker.setCurrentIndex(self._boards.index(wanted))
        self._show_board()

    def stop(self) -> None:
        self._reviewer.close()

    def _chart_card(self) -> QFrame:
        title = self.tr("Codes before each try, log scale")
        self._chart = Chart(self._theme, title)
        caption = label("dim", title)
        caption.setWordWrap(True)
        return card(caption, self._chart)

    def _codes_card(self) -> QFrame:
        self._codes_title = label("dim")
        self._codes_title.setWordWrap(True)
        self._codes = CodeList(self._pegs)
        self._many = label("figure", centred=True)
        self._many.setSizePolicy(self._codes.sizePolicy())
        frame = card(self._codes_title, self._codes, self._many)
        frame.setMinimumWidth(230)
        return frame

    def _figures_card(self) -> QFrame:
        self._skill, self._luck = label("figure", centred=True), label("figure", centred=True)
        self._sum = label("dim", centred=True)
        self._sum.setFont(small_font(self.font()))
        self._again, self._retry = button(action_label(Action.AGAIN), "primary"), button("")
        self._again.clicked.connect(self._play_again)
        self._retry.clicked.connect(self._retry_row)
        grid = QGridLayout()
        grid.setVerticalSpacing(0)
        for column, (name, value) in enumerate(
            ((self.tr("Skill"), self._skill), (self.tr("Luck"), self._luck))
        ):
            grid.addWidget(label("dim", name, centred=True), 0, column)
            grid.addWidget(value, 1, column)
        grid.addWidget(self._sum, 2, 0, 1, 2)
        grid.setRowStretch(2, 1)
        frame = card(grid, self._again, self._retry)
        frame.setFixedWidth(250)
        return frame

    @property
    def _board(self) -> Board:
        return self._boards[self._picker.currentIndex()]

    def _show_board(self) -> None:
        match, board = self._record.playing, self._board
        self._model.white_is_exact = self._preferences.white_is_exact
        self._model.show_board(match.setup.rules, board)
        self._table.fit()
        self._table.pick(0)
        self._reviewer.start(match, board)
        ending = wording.ending_sentence(match, board)
        if self._model.rowCount():
            text = self.tr("{ending} Pick a row to see what was still possible.")
            self._instruct(text.format(ending=ending))
        else:
            self._instruct(self.tr("No try was made on this board."))

    def _fill_in(self) -> None:
        review = self._reviewer.review
        self._model.fill_in(review)
        self._follow_row()
        if (summary := review.summary) is None:
            for each, text in ((self._skill, "…"), (self._luck, "…"), (self._sum, "")):
                each.setText(text)
                each.setAccessibleName("")
            return
        # As a gain, like luck, so that on both sides more is better.
        for each, tries, spoken in (
            (self._skill, -summary.lost, wording.skill_text(summary)),
            (self._luck, summary.luck, wording.luck_text(summary)),
        ):
            each.setText(wording.figure(tries, signed=True).replace("-", "−"))
            each.setAccessibleName(spoken)
            each.setToolTip(spoken)
        added_up = wording.sum_text(summary).replace(" - ", " − ")
        self._sum.setText(wording.estimated(added_up, exact=summary.exact).strip())

    def _follow_row(self) -> None:
        row, counts = self._table.row, self._model.review.counts
        if len(counts) != self._model.rowCount():  # One board is giving way to another.
            counts = ()
        number = QLocale().toString
        bars = [
            Bar(str(index + 1), number(count.before), math.log(max(count.before, 1)))
            for index, count in enumerate(counts)
        ]
        self._chart.show_bars(bars, row)
        self._retry.setText(self.tr("Retry from row {row}").format(row=(row or 0) + 1))
        self._retry.setEnabled(can_retry := self._board in boards_to_retry(self._record.playing))
        why_not = refusal_sentence(Illegal(Reason.NOTHING_TO_RETRY))
        self._retry.setToolTip("" if can_retry else why_not)
        if row is None or not counts:
            listed = () if self._model.rowCount() or not self._board.code else (self._board.code,)
            self._show_codes(self.tr("The code") if listed else "", listed, "")
        else:
            count = counts[row]
            title = self.tr("Still possible after row {row}").format(row=row + 1)
            self._show_codes(title, count.codes, number(count.after))

    def _show_codes(self, title: str, codes: Sequence[Code], count: str) -> None:
        self._codes_title.setText(title)
        self._codes.show_codes(codes)
        self._codes.setVisible(bool(codes))
        self._many.setText(count)
        self._many.setVisible(not codes)

    def _follow_preferences(self) -> None:
        self._model.white_is_exact = self._preferences.white_is_exact
        self.update()

    def _play_again(self) -> None:
        self.requested.emit(OnStoredGame(Action.AGAIN, self._record))

    def _retry_row(self) -> None:
        row = self._table.row or 0
        self.requested.emit(OnStoredGame(Action.RETRY, self._record, self._board, row))
