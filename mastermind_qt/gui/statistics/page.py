"""The statistics page."""

from typing import Any, NamedTuple

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QHBoxLayout, QHeaderView, QSizePolicy

from mastermind_qt.game.refusal import Unavailable
from mastermind_qt.game.rules import Rules
from mastermind_qt.gui.models.values import ROOT, Index, ValueModel
from mastermind_qt.gui.widgets.chart import Bar, Chart
from mastermind_qt.gui.widgets.labels import unbroken
from mastermind_qt.gui.widgets.page import Page, card, label, picker
from mastermind_qt.gui.widgets.table_view import Role, Table, cell_data
from mastermind_qt.gui.widgets.theme import Theme
from mastermind_qt.presentation import history as wording
from mastermind_qt.presentation.pages import rules_title, statistics_title
from mastermind_qt.presentation.refusals import refusal_sentence
from mastermind_qt.presentation.rules import rules_text
from mastermind_qt.presentation.statistics import (
    figures,
    no_statistics_sentence,
    practice_sentence,
    record_text,
    tries_title,
)
from mastermind_qt.runtime.archive import Archive
from mastermind_qt.runtime.preferences import Preferences
from mastermind_qt.runtime.statistics import Statistics
from mastermind_qt.storage.summary import Result

_RESULTS = (Result.WON, Result.DRAWN, Result.LOST)
_CHARTED_TRIES = range(8, 31)
"""The chart has at least the first of these, and gathers all beyond the last in one bar."""


class _Rival(NamedTuple):
    cells: tuple[str, ...]
    spoken: str


class RivalsModel(ValueModel[_Rival]):
    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(_Rival, parent)

    def show(self, statistics: Statistics) -> None:
        rivals = []
        for opponent, results in statistics.rivals:
            name = wording.opponent_name(opponent)
            cells = (name, *(str(results[each]) for each in _RESULTS))
            rivals.append(_Rival(cells, f"{name}: {record_text(results)}"))
        self.set_values(rivals)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else 1 + len(_RESULTS)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole
    ) -> Any:
        if orientation is Qt.Orientation.Vertical or role != Role.DisplayRole:
            return None
        results = self.tr("Won", "matches"), self.tr("Drawn"), self.tr("Lost")
        return (wording.opponent_title(), *results)[section]

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if not index.isValid():
            return None
        rival = self.values[index.row()]
        if role == Role.AccessibleTextRole and index.column() == 0:
            return rival.spoken
        return cell_data(role, rival.cells[index.column()])


class StatisticsPage(Page):
    def __init__(self, archive: Archive, theme: Theme, preferences: Preferences) -> None:
        super().__init__(archive, theme, preferences)
        self._name(statistics_title())
        self._all: list[Statistics] = []
        self._picker = picker(rules_title(), 16)
        self._picker.activated.connect(self._show)
        self._rules = label("dim")
        self._rules.setWordWrap(True)
        self._rules.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self._header.addWidget(self._rules, 1)
        self._header.addWidget(self._picker)
        self._first_stop = self._picker

        tiles = QHBoxLayout()
        self._figures = []
        for name, _ in figures(Statistics(Rules())):
            self._figures.append(label("figure", centred=True))
            tiles.addWidget(card(label("dim", name, centred=True), self._figures[-1]), 1)
        self._body.addLayout(tiles)

        self._chart = Chart(theme, tries_title())
        self._rivals = RivalsModel(self)
        self._table = Table(self._rivals, theme, self.tr("Record against each opponent"), 36)
        header = self._table.horizontalHeader()
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self._no_rivals = label(
            "dim", self.tr("Your record against each opponent will be here."), centred=True
        )
        rivals = card(self._table, self._no_rivals, margin=8)
        rivals.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        below = QHBoxLayout()
        below.addWidget(card(label("dim", tries_title()), self._chart), 1)
        below.addWidget(rivals, 1)
        self._body.addLayout(below, 1)
        self._practice = label("dim")
        self._practice.setWordWrap(True)
        self._body.addWidget(self._practice)
        self._load()

    def _load(self) -> None:
        """Show the rules that were played last."""
        try:
            played = self._archive.statistics()
        except Unavailable as error:
            played = []
            self.told.emit(refusal_sentence(error))
        self._all = played or [Statistics(self._preferences.rules)]
        self._picker.clear()
        names = [wording.short_rules(each.rules) for each in self._all]
        for name, each in zip(names, self._all, strict=True):
            self._picker.addItem(name if names.count(name) == 1 else wording.full_rules(each.rules))
        self._picker.view().setMinimumWidth(self._picker.view().sizeHintForColumn(0) + 24)
        self._show()
        self._instruct(
            self.tr("Pick the rules to see your figures for them")
            if played
            else no_statistics_sentence()
        )

    def _show(self) -> None:
        statistics = self._all[self._picker.currentIndex()]
        self._rules.setText(unbroken(rules_text(statistics.rules)))
        for tile, (name, value) in zip(self._figures, figures(statistics), strict=True):
            tile.setText(value)
            tile.setAccessibleName(f"{name}: {value}")
        self._chart.show_bars(self._bars(statistics))
        self._rivals.show(statistics)
        self._table.setVisible(bool(statistics.opponents))
        self._no_rivals.setVisible(not statistics.opponents)
        self._practice.setText(practice_sentence(statistics))
        self._practice.setVisible(bool(statistics.practice))

    def _bars(self, statistics: Statistics) -> list[Bar]:
        solved, limit = statistics.solved, statistics.rules.tries or _CHARTED_TRIES[-1]
        last = min(max([min(_CHARTED_TRIES[0], limit), *solved]), _CHARTED_TRIES[-1])
        columns = [(str(tries), solved[tries], "accent") for tries in range(1, last + 1)]
        if beyond := sum(boards for tries, boards in solved.items() if tries > last):
            columns.append((f"{last + 1}+", beyond, "accent"))
        if statistics.unsolved:
            columns.append((self.tr("Failed"), statistics.unsolved, "bad"))
        return [
            Bar(name, str(boards or ""), boards, tone if boards else "line")
            for name, boards, tone in columns
        ]
