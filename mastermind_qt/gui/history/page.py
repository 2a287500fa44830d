"""The history page."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QHeaderView, QLineEdit, QPushButton, QWidget

from mastermind_qt.game.actions import Action, Offer, Offers
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Refusal, Unavailable
from mastermind_qt.gui.history.model import Column, Filter, HistoryModel, headings
from mastermind_qt.gui.models.requests import Destination, OnStoredGame
from mastermind_qt.gui.widgets.page import Page, button, card, is_enter, label, picker
from mastermind_qt.gui.widgets.table_view import Table
from mastermind_qt.gui.widgets.theme import Theme
from mastermind_qt.kinds import ways
from mastermind_qt.kinds.entry import Entry
from mastermind_qt.kinds.origin import Origin
from mastermind_qt.runtime.archive import Archive
from mastermind_qt.runtime.preferences import Preferences
from mastermind_qt.storage.history import StoredGame
from mastermind_qt.storage.summary import Result, Summary
from mastermind_qt.view.words.actions import action_label, action_question
from mastermind_qt.view.words.pages import history as wording
from mastermind_qt.view.words.pages.titles import history_title, import_title
from mastermind_qt.view.words.refusals import refusal_sentence, warning_sentence
from mastermind_qt.view.words.ways import stored_title

_ROW_HEIGHT, _SEARCH_WIDTH = 42, 260


class HistoryPage(Page):
    def __init__(self, archive: Archive, theme: Theme, preferences: Preferences) -> None:
        super().__init__(archive, theme, preferences)
        self._name(history_title())
        self._picked: int | None = None
        self._default: Offer | None = None
        self._model = HistoryModel(self)
        self._build_filters()
        self._build_table()
        self._build_actions()
        self._model.modelReset.connect(self._pick_again)
        self._table.selectionModel().currentRowChanged.connect(self._follow_row)
        self.refresh()

    def refresh(self) -> None:
        try:
            self._model.show(self._archive.history())
        except Unavailable as error:
            self._model.show([])
            self.told.emit(refusal_sentence(error))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Delete) and self._table.hasFocus():
            self._buttons[Action.DELETE].click()
        elif event.matches(QKeySequence.StandardKey.Find):
            self._search.setFocus(Qt.FocusReason.ShortcutFocusReason)
        elif self._search.hasFocus() and (is_enter(event) or event.key() == Qt.Key.Key_Down):
            self._table.setFocus()
        else:
            super().keyPressEvent(event)

    def _rescale(self, unit: float) -> None:
        self._table.verticalHeader().setDefaultSectionSize(round(_ROW_HEIGHT * unit))
        self._search.setMaximumWidth(round(_SEARCH_WIDTH * unit))

    def _build_filters(self) -> None:
        self._search = QLineEdit()
        self._search.setPlaceholderText(self.tr("Search"))
        self._search.setAccessibleName(self.tr("Search the games"))
        self._search.setMaxLength(100)
        self._search.setMaximumWidth(_SEARCH_WIDTH)
        self._search.textChanged.connect(self._narrow)
        self._filters: dict[str, Filter] = {
            self.tr("All games"): lambda _game: True,
            self.tr("Unfinished", "games"): _those(partial(_ended, Result.UNFINISHED)),
            self.tr("Won", "games"): _those(partial(_ended, Result.WON)),
            self.tr("Lost", "games"): _those(partial(_ended, Result.LOST)),
            self.tr("Imported"): _those(lambda game: game.origin is Origin.IMPORTED),
        }
        for entry in ways.CATALOGUE:
            if entry.in_history:
                self._filters[stored_title(entry)] = _those(partial(_played_as, entry))
        self._which = picker(self.tr("Show"), 10)
        self._which.addItems(list(self._filters))
        self._which.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self._which.setMaxVisibleItems(len(self._filters))
        self._which.currentIndexChanged.connect(self._narrow)
        # A table's headings cannot be reached by keyboard.
        self._sort_by = picker(self.tr("Sort by"), 12)
        by = self.tr("Sort: {column}")
        self._sort_by.addItems([by.format(column=heading) for heading in headings()])
        self._sort_by.activated.connect(self._sort)
        self._header.addWidget(self._search, 4)
        self._header.addWidget(self._which)
        self._header.addWidget(self._sort_by)
        self._header.setStretch(3, 1)

    def _build_table(self) -> None:
        self._table = Table(self._model, self._theme, self.tr("Games"), _ROW_HEIGHT)
        header = self._table.horizontalHeader()
        header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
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
        self._buttons = {
            action: self._action(
                self._actions, action_label(action), partial(self._perform, action)
            )
            for action in (Action.REVIEW, Action.CONTINUE, Action.EXPORT, Action.DELETE)
        }
        self._buttons[Action.REVIEW].setObjectName("primary")
        _row(self._actions).addStretch()
        self._action(
            self._actions, import_title(), partial(self.requested.emit, Destination.IMPORT)
        )
        self._asked = label("instruction")
        self._asked.setWordWrap(True)
        _row(self._question).addWidget(self._asked, 1)
        _row(self._question).addSpacing(8)
        self._action(self._question, self.tr("Delete for good"), self._delete_game, "primary")
        self._keep = self._action(self._question, self.tr("Keep it"), self._stop_asking)
        self._question.hide()

    def _action(
        self, bar: QWidget, text: str, act: Callable[[], None], style: str = ""
    ) -> QPushButton:
        def attempt() -> None:
            try:
                act()
            except Refusal as refusal:
                self.refresh()
                self.told.emit(refusal_sentence(refusal))

        made = button(text, style)
        made.clicked.connect(attempt)
        _row(bar).addWidget(made)
        return made

    @property
    def _entry(self) -> StoredGame | None:
        return None if self._table.row is None else self._model.shown[self._table.row]

    def _narrow(self) -> None:
        self._model.narrow(self._filters[self._which.currentText()], self._search.text())

    def _sort(self, column: int) -> None:
        """Choosing the same column again turns the order round."""
        header, order = self._table.horizontalHeader(), Qt.SortOrder
        descending = column == Column.DATE
        if column == header.sortIndicatorSection():
            descending = header.sortIndicatorOrder() is order.AscendingOrder
        self._table.sortByColumn(
            column, order.DescendingOrder if descending else order.AscendingOrder
        )

    def _pick_again(self) -> None:
        shown = self._model.shown
        if shown:
            self._table.pick(next((i for i, e in enumerate(shown) if e.number == self._picked), 0))
        else:
            self._follow_row()
        self._empty.setVisible(not shown)
        self._table.setVisible(bool(shown))
        if shown:
            self._instruct(self.tr("%Ln game(s). Pick one to review or continue.", "", len(shown)))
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
        offers = self._archive.offers(entry.number) if entry else Offers(Reason.NO_SUCH_GAME)
        self._default = offers.default
        for action, each in self._buttons.items():
            refusal = offers.refusal(action)
            each.setEnabled(refusal is None)
            each.setToolTip(refusal_sentence(refusal) if refusal else "")

    def _choose(self) -> None:
        if self._default:
            self._buttons[self._default.action].click()

    def _perform(self, action: Action) -> None:
        assert self._picked is not None
        if action is not Action.DELETE:
            self.requested.emit(OnStoredGame(action, self._archive.open_for(action, self._picked)))
        elif warning := self._archive.offers(self._picked).require(action).warning:
            self._ask_to_delete(warning)

    def _ask_to_delete(self, warning: Reason) -> None:
        self._asked.setText(f"{action_question(Action.DELETE)} {warning_sentence(warning)}")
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
        self._archive.delete(number)
        self.refresh()
        self._table.pick(row or 0)
        self.told.emit(wording.deleted_sentence())

    def _escape(self) -> None:
        if self._question.isHidden():
            self._go_back()
        self._stop_asking()


def _played_as(entry: Entry, game: Summary) -> bool:
    return game.kind.entry is entry


def _ended(result: Result, game: Summary) -> bool:
    return game.result is result


def _those(wanted: Callable[[Summary], bool]) -> Filter:
    return lambda entry: entry.summary is not None and wanted(entry.summary)


def _row(bar: QWidget) -> QHBoxLayout:
    layout = bar.layout()
    assert isinstance(layout, QHBoxLayout)
    return layout
