"""The history page."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QHBoxLayout, QHeaderView, QLineEdit, QPushButton, QWidget

from mastermind_qt.game.refusal import Refusal
from mastermind_qt.gui.archive import files
from mastermind_qt.gui.archive.history_model import Column, Filter, HistoryModel
from mastermind_qt.gui.archive.page import Page, button, card, is_enter, label, picker
from mastermind_qt.gui.archive.table import Table
from mastermind_qt.gui.theme import Theme
from mastermind_qt.play.record import Origin
from mastermind_qt.runtime.games import Games
from mastermind_qt.runtime.preferences import Preferences
from mastermind_qt.runtime.reviewer import reviewable
from mastermind_qt.runtime.wording import archive as wording
from mastermind_qt.runtime.wording.refusals import mishap_sentence, refusal_sentence
from mastermind_qt.storage.history import Entry, entries, find
from mastermind_qt.storage.mishap import Unavailable
from mastermind_qt.storage.summary import Result, Summary


class HistoryPage(Page):
    opened = Signal(object)
    """A record that can be reviewed."""
    continued = Signal(int)

    def __init__(
        self, games: Games, theme: Theme, preferences: Preferences, parent: QWidget | None = None
    ) -> None:
        super().__init__(games, theme, preferences, parent)
        self._name(self.tr("History"))
        self._picked: int | None = None
        self._model = HistoryModel(self)
        self._build_filters()
        self._build_table()
        self._build_actions()
        self._model.modelReset.connect(self._pick_again)
        self._table.selectionModel().currentRowChanged.connect(self._follow_row)

    def refresh(self) -> None:
        try:
            self._model.show(entries(self._games.journal))
        except Unavailable as error:
            self._model.show([])
            self.told.emit(mishap_sentence(error.mishap))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Delete) and self._table.hasFocus():
            self._delete.click()
        elif event.matches(QKeySequence.StandardKey.Find):
            self._search.setFocus(Qt.FocusReason.ShortcutFocusReason)
        elif self._search.hasFocus() and (is_enter(event) or event.key() == Qt.Key.Key_Down):
            self._table.setFocus()
        else:
            super().keyPressEvent(event)

    def _build_filters(self) -> None:
        self._search = QLineEdit()
        self._search.setPlaceholderText(self.tr("Search"))
        self._search.setAccessibleName(self.tr("Search the games"))
        self._search.setMaxLength(100)
        self._search.setMaximumWidth(260)
        self._search.textChanged.connect(self._narrow)
        self._filters: dict[str, Filter] = {
            self.tr("All games"): lambda _entry: True,
            self.tr("Unfinished"): _those(lambda game: game.result is Result.UNFINISHED),
            self.tr("Won"): _those(lambda game: game.result is Result.WON),
            self.tr("Lost"): _those(lambda game: game.result is Result.LOST),
            self.tr("Matches"): _those(lambda game: game.way.is_match),
            self.tr("Daily puzzles"): _those(lambda game: game.day is not None),
            self.tr("Imported"): _those(lambda game: game.origin is Origin.IMPORTED),
        }
        self._which = picker(self.tr("Show"), 10)
        self._which.addItems(list(self._filters))
        self._which.currentIndexChanged.connect(self._narrow)
        # A table's headings cannot be reached by keyboard.
        self._sort_by = picker(self.tr("Sort by"), 12)
        by = self.tr("Sort: {column}")
        self._sort_by.addItems([by.format(column=heading) for heading in wording.headings()])
        self._sort_by.activated.connect(self._sort)
        self._header.addWidget(self._search, 4)
        self._header.addWidget(self._which)
        self._header.addWidget(self._sort_by)
        self._header.setStretch(2, 1)

    def _build_table(self) -> None:
        self._table = Table(self._model, self._theme, self.tr("Games"))
        header = self._table.horizontalHeader()
        header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        measure = self.fontMetrics().horizontalAdvance
        for column, width in (
            (Column.NUMBER, measure("00000") + 14),
            (Column.DATE, measure("0000-00-00 00:00") + 18),
        ):
            header.setSectionResizeMode(column, QHeaderView.ResizeMode.Fixed)
            header.resizeSection(column, width)
        header.setSortIndicator(Column.DATE, Qt.SortOrder.DescendingOrder)
        header.sortIndicatorChanged.connect(self._sort_by.setCurrentIndex)
        self._sort_by.setCurrentIndex(Column.DATE)
        self._table.setSortingEnabled(True)
        header.setSectionsClickable(True)
        header.setSortIndicatorShown(False)
        self._table.chosen.connect(self._choose)
        self._empty = label("dim", centred=True)
        self._body.addWidget(card(self._table, self._empty, margin=8), 1)
        self._first_stop = self._table

    def _build_actions(self) -> None:
        self._actions, self._question = QWidget(), QWidget()
        for bar in (self._actions, self._question):
            QHBoxLayout(bar).setContentsMargins(0, 0, 0, 0)
            self._body.addWidget(bar)
        self._open = self._action(self._actions, self.tr("Open"), self._review, "primary")
        self._continue = self._action(self._actions, self.tr("Continue"), self._go_on)
        self._export = self._action(self._actions, self.tr("Export…"), self._export_game)
        self._delete = self._action(self._actions, self.tr("Delete"), self._ask_to_delete)
        _row(self._actions).addStretch()
        self._action(self._actions, self.tr("Import…"), self._import_game)
        self._asked = label("instruction")
        _row(self._question).addWidget(self._asked)
        _row(self._question).addSpacing(8)
        self._action(self._question, self.tr("Delete for good"), self._delete_game, "primary")
        self._keep = self._action(self._question, self.tr("Keep it"), self._stop_asking)
        _row(self._question).addStretch()
        self._question.hide()

    def _action(
        self, bar: QWidget, text: str, act: Callable[[], None], style: str = ""
    ) -> QPushButton:
        def attempt() -> None:
            try:
                act()
            except Unavailable as error:
                self.refresh()
                self.told.emit(mishap_sentence(error.mishap))
            except Refusal as refusal:
                self.told.emit(refusal_sentence(refusal))

        made = button(text, style)
        made.clicked.connect(attempt)
        _row(bar).addWidget(made)
        return made

    @property
    def _entry(self) -> Entry | None:
        return None if self._table.row is None else self._model.shown[self._table.row]

    def _narrow(self) -> None:
        self._model.narrow(self._filters[self._which.currentText()], self._search.text())

    def _sort(self, column: int) -> None:
        """Choosing the same column again turns the order round."""
        header, order = self._table.horizontalHeader(), Qt.SortOrder
        descending = column in (Column.NUMBER, Column.DATE)
        if column == header.sortIndicatorSection():
            descending = header.sortIndicatorOrder() is order.AscendingOrder
        self._table.sortByColumn(
            column, order.DescendingOrder if descending else order.AscendingOrder
        )

    def _pick_again(self) -> None:
        shown = self._model.shown
        self._table.pick(next((i for i, e in enumerate(shown) if e.number == self._picked), 0))
        self._follow_row()
        self._empty.setVisible(not shown)
        self._table.setMaximumHeight(self.maximumHeight() if shown else 36)
        if shown:
            self._instruct(self.tr("%Ln game(s). Pick one to open or continue.", "", len(shown)))
        elif self._model.entries:
            self._empty.setText(self.tr("No game matches."))
            self._instruct(self.tr("Change the search or the filter"))
        else:
            self._empty.setText(wording.no_games_sentence())
            self._instruct(self.tr("Play a game, or import one"))

    def _follow_row(self) -> None:
        entry = self._entry
        self._picked = entry.number if entry else None
        self._stop_asking()
        game = entry.summary if entry else None
        # A match against the computer may have finished boards before its end.
        over = game is not None and (game.result is not Result.UNFINISHED or game.way.is_match)
        self._open.setEnabled(over)
        self._continue.setEnabled(entry is not None and entry.can_continue)
        self._export.setEnabled(game is not None)
        self._delete.setEnabled(entry is not None)

    def _choose(self) -> None:
        (self._continue if self._continue.isEnabled() else self._open).click()

    def _review(self) -> None:
        record = find(self._games.journal, self._picked)
        reviewable(record.playing)
        self.opened.emit(record)

    def _go_on(self) -> None:
        self.continued.emit(self._picked)

    def _export_game(self) -> None:
        self._tell(files.export_game(self, self._games, find(self._games.journal, self._picked)))

    def _import_game(self) -> None:
        if sentence := files.import_game(self, self._games):
            self._picked = None
            self.refresh()
            self.told.emit(sentence)

    def _ask_to_delete(self) -> None:
        self._asked.setText(self.tr("Delete game {number}?").format(number=self._picked))
        self._keep.setAccessibleDescription(self._asked.text())
        self._question.show()
        self._keep.setFocus()
        self._actions.hide()

    def _stop_asking(self) -> None:
        if not self._question.isHidden():
            if self._question.isAncestorOf(self.focusWidget()):
                self._table.setFocus()
            self._question.hide()
            self._actions.show()

    def _delete_game(self) -> None:
        number, row = self._picked, self._table.row
        assert number is not None
        self._games.journal.delete(number)
        self.refresh()
        self._table.pick(row or 0)
        self.told.emit(self.tr("Game {number} was deleted.").format(number=number))

    def _escape(self) -> None:
        if self._question.isHidden():
            self.back.emit()
        self._stop_asking()

    def _tell(self, sentence: str) -> None:
        if sentence:
            self.told.emit(sentence)


def _those(wanted: Callable[[Summary], bool]) -> Filter:
    return lambda entry: entry.summary is not None and wanted(entry.summary)


def _row(bar: QWidget) -> QHBoxLayout:
    layout = bar.layout()
    assert isinstance(layout, QHBoxLayout)
    return layout
