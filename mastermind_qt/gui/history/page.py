"""The history page: the stored games, and what can be done with the selected one."""

import html
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Property, QAbstractItemModel, QPoint, Qt, Signal, Slot
from PySide6.QtGui import QActionGroup
from PySide6.QtQml import QmlElement
from PySide6.QtWidgets import QMenu, QMessageBox, QToolTip

from mastermind_qt.game.actions import Action, Offers
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Refusal, Unavailable
from mastermind_qt.gui.dialogs.questions import confirm
from mastermind_qt.gui.history.model import Column, Filter, HistoryModel, headings
from mastermind_qt.gui.models.buttons import Button, ButtonModel
from mastermind_qt.gui.models.header import Header, back_button
from mastermind_qt.gui.models.requests import Destination, OnStoredGame
from mastermind_qt.gui.models.values import ValueModel
from mastermind_qt.gui.models.view_model import ViewModel, shown
from mastermind_qt.gui.widgets.screen import Screen
from mastermind_qt.kinds import ways
from mastermind_qt.kinds.entry import Entry
from mastermind_qt.kinds.origin import Origin
from mastermind_qt.runtime.archive import Archive
from mastermind_qt.storage.summary import Result, Summary
from mastermind_qt.view.words.actions import action_label, action_question
from mastermind_qt.view.words.pages import history as wording
from mastermind_qt.view.words.pages.titles import history_title, import_title
from mastermind_qt.view.words.refusals import refusal_sentence, warning_sentence
from mastermind_qt.view.words.ways import stored_title

QML_IMPORT_NAME, QML_IMPORT_MAJOR_VERSION = "Mastermind.History", 1

_ACTIONS = (Action.REVIEW, Action.CONTINUE, Action.EXPORT, Action.DELETE)


class _Heading(NamedTuple):
    label: str
    spoken: str
    sorted: bool


@QmlElement
class HistoryPage(ViewModel):
    changed = Signal()

    current = shown(-1, changed)
    """The selected row, or -1 if there are no rows."""
    spoken = shown("", changed)
    filterName = shown("", changed)
    emptyText = shown("", changed)
    importLabel = shown("", changed)
    header = Property(Header, lambda self: self._header, constant=True)
    headings = Property(QAbstractItemModel, lambda self: self._headings, constant=True)
    games = Property(QAbstractItemModel, lambda self: self._model, constant=True)
    actions = Property(ButtonModel, lambda self: self._actions, constant=True)

    def __init__(self, screen: Screen, archive: Archive, *, over_game: bool) -> None:
        super().__init__(screen)
        self.screen, self._archive = screen, archive
        self._model, self._headings = HistoryModel(self), ValueModel(_Heading, self)
        self._header, self._actions = Header(self), ButtonModel(self)
        self._header.show(history_title(), buttons=[back_button()] if over_game else [])
        self._header.pressed.connect(screen.requested)
        self._actions.pressed.connect(self._perform)
        self._picked: int | None = None
        self._offers = Offers(Reason.NO_SUCH_GAME)
        self._search, self.importLabel = "", import_title()
        self._build_filters()
        self._reload()
        screen.outdated.connect(self._reload)
        screen.load("HistoryScreen", self)

    @Slot(int)
    def select(self, row: int) -> None:
        """Select this row, or else the nearest one that exists."""
        games = self._model.shown
        self.current = min(max(row, 0), len(games) - 1)
        if games:
            self._picked = games[self.current].number
            self._offers = self._archive.offers(self._picked)
            self.spoken = self._model.row(self.current).spoken
        else:
            self._picked, self._offers, self.spoken = None, Offers(Reason.NO_SUCH_GAME), ""
        self._actions.set_values([self._button(action) for action in _ACTIONS])
        self.publish()

    @Slot()
    def openGame(self) -> None:
        if default := self._offers.default:
            self._actions.press(_ACTIONS.index(default.action))

    @Slot()
    def deleteGame(self) -> None:
        self._actions.press(_ACTIONS.index(Action.DELETE))

    @Slot()
    def importGame(self) -> None:
        self.screen.requested.emit(Destination.IMPORT)

    @Slot()
    def goBack(self) -> None:
        self.screen.requested.emit(Destination.BACK)

    @Slot(int)
    def sortBy(self, column: int) -> None:
        self._rearrange(partial(self._model.sort_by, Column(column)))

    @Slot(str)
    def search(self, text: str) -> None:
        self._search = text
        self._narrow(self.filterName)

    @Slot(int)
    def stepFilter(self, steps: int) -> None:
        names = list(self._filters)
        self._narrow(names[min(max(names.index(self.filterName) + steps, 0), len(names) - 1)])

    @Slot(int, int)
    def showFilters(self, x: int, y: int) -> None:
        """In a menu, which unlike a QML item can reach beyond a small window."""
        menu = QMenu(self.screen)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        group = QActionGroup(menu)
        for name in self._filters:
            item = group.addAction(menu.addAction(name))
            item.setCheckable(True)
            item.setChecked(name == self.filterName)
            item.triggered.connect(partial(self._narrow, name))
        menu.popup(self.screen.mapToGlobal(QPoint(x, y)))
        menu.setActiveAction(group.checkedAction())

    @Slot(str, bool)
    def pointAt(self, tip: str, inside: bool) -> None:
        """The pointer has entered or left an item that has this tooltip."""
        # Qt reads a tooltip as markup if it looks like markup, as a player's name may.
        markup = tip and f"<qt>{'<br>'.join(map(html.escape, tip.splitlines()))}</qt>"
        if inside:
            self.screen.setToolTip(markup)
        elif markup == self.screen.toolTip():  # The next item may have been entered already.
            self.screen.setToolTip("")
        QToolTip.hideText()

    def _build_filters(self) -> None:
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
        self.filterName = next(iter(self._filters))

    def _narrow(self, filter_name: str) -> None:
        self.filterName = filter_name
        self._rearrange(partial(self._model.narrow, self._filters[filter_name], self._search))

    @Slot()
    def _reload(self) -> None:
        # The game that a question is about may have gone.
        for question in self.screen.findChildren(QMessageBox):
            if question.isVisible():
                question.reject()
        try:
            games = self._archive.history()
        except Unavailable as error:
            games = []
            self.screen.told.emit(refusal_sentence(error))
        self._rearrange(partial(self._model.show, games))

    def _rearrange(self, change: Callable[[], None]) -> None:
        """Change the list. The selection stays on its game, or else goes to the first."""
        # A ListView drops its selection when its model is reset, so it must be given one anew.
        self.current = -1
        self.publish()
        change()
        games, picked = self._model.shown, self._picked
        if games:
            self.emptyText = ""
            instruction = self.tr("%Ln game(s). Pick one to review or continue.", "", len(games))
        elif self._model.entries:
            self.emptyText = self.tr("No game matches.")
            instruction = self.tr("Change the search or the filter")
        else:
            self.emptyText = wording.no_games_sentence()
            instruction = self.tr("Play a game, or import one")
        self._headings.set_values([self._heading(column) for column in Column])
        self.select(next((row for row, game in enumerate(games) if game.number == picked), 0))
        self.screen.instruct(instruction)

    def _heading(self, column: Column) -> _Heading:
        label, is_sorted = headings()[column], column is self._model.column
        if is_sorted:
            label += " ↓" if self._model.descending else " ↑"
        return _Heading(label, self.tr("Sort: {column}").format(column=label), is_sorted)

    def _button(self, action: Action) -> Button:
        refusal = self._offers.refusal(action)
        return Button(
            action,
            action.name.lower(),
            action_label(action),
            "primary" if action is Action.REVIEW else "plain",
            usable=refusal is None,
            detail=refusal_sentence(refusal) if refusal else "",
        )

    @Slot(object)
    def _perform(self, action: Action) -> None:
        number = self._picked
        assert number is not None
        try:
            if action is not Action.DELETE:
                record = self._archive.open_for(action, number)
                self.screen.requested.emit(OnStoredGame(action, record))
            elif warning := self._archive.offers(number).require(action).warning:
                question, answer = action_question(action), self.tr("Delete for good")
                confirm(
                    self.screen,
                    question,
                    warning_sentence(warning),
                    answer,
                    partial(self._delete, number),
                )
        except Refusal as refusal:
            self._refuse(refusal)

    def _delete(self, number: int) -> None:
        row = self.current
        try:
            self._archive.delete(number)
        except Refusal as refusal:
            self._refuse(refusal)
        else:
            self._reload()
            self.select(row)
            self.screen.told.emit(wording.deleted_sentence())

    def _refuse(self, refusal: Refusal) -> None:
        self._reload()
        self.screen.told.emit(refusal_sentence(refusal))


def _played_as(entry: Entry, game: Summary) -> bool:
    return game.kind.entry is entry


def _ended(result: Result, game: Summary) -> bool:
    return game.result is result


def _those(wanted: Callable[[Summary], bool]) -> Filter:
    return lambda entry: entry.summary is not None and wanted(entry.summary)
