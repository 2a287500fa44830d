"""The statistics page."""

from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QHBoxLayout, QHeaderView, QSizePolicy, QWidget

from mastermind_qt.game.rules import Rules
from mastermind_qt.gui.archive.chart import Bar, Chart
from mastermind_qt.gui.archive.page import Page, card, label, picker
from mastermind_qt.gui.archive.table import Role, Table, cell_data
from mastermind_qt.gui.labels import unbroken
from mastermind_qt.gui.models.table import ROOT, Index, ValueModel
from mastermind_qt.gui.theme import Theme
from mastermind_qt.runtime.games import Games
from mastermind_qt.runtime.preferences import Preferences
from mastermind_qt.runtime.wording import archive as wording
from mastermind_qt.runtime.wording.game import rules_text
from mastermind_qt.runtime.wording.refusals import mishap_sentence
from mastermind_qt.storage.history import entries
from mastermind_qt.storage.mishap import Unavailable
from mastermind_qt.storage.statistics import Statistics, by_rules
from mastermind_qt.storage.summary import Result

_RESULTS = (Result.WON, Result.DRAWN, Result.LOST)
_CHARTED_TRIES = range(8, 31)
"""The chart has at least the first of these, and gathers all beyond the last in one bar."""


@dataclass(frozen=True, slots=True)
class _Rival:
    cells: tuple[str, ...]
    spoken: str


class RivalsModel(ValueModel):
    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(_Rival, parent)

    def show(self, statistics: Statistics) -> None:
        rivals = []
        for opponent, results in statistics.rivals:
            name = wording.opponent_name(opponent)
            cells = (name, *(str(results[each]) for each in _RESULTS))
            rivals.append(_Rival(cells, f"{name}: {wording.record_text(results)}"))
        self.set_values(rivals)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else 1 + len(_RESULTS)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole
    ) -> Any:
        if orientation is Qt.Orientation.Vertical or role != Role.DisplayRole:
            return None
        return (self.tr("Opponent"), self.tr("Won"), self.tr("Drawn"), self.tr("Lost"))[section]

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if not index.isValid():
            return None
        rival = self.values[index.row()]
        if role == Role.AccessibleTextRole and index.column() == 0:
            return rival.spoken
        return cell_data(role, rival.cells[index.column()])


class StatisticsPage(Page):
    def __init__(
        self, games: Games, theme: Theme, preferences: Preferences, parent: QWidget | None = None
    ) -> None:
        super().__init__(games, theme, preferences, parent)
        self._name(self.tr("Statistics"))
        self._all: list[Statistics] = []
        self._picker = picker(self.tr("Rules"), 16)
        self._picker.activated.connect(self._show)
        self._rules = label("dim")
        self._rules.setWordWrap(True)
        self._rules.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self._header.addWidget(self._rules, 1)
        self._header.addWidget(self._picker)
        self._first_stop = self._picker

        tiles = QHBoxLayout()
        self._figures = []
        for name, _ in wording.figures(Statistics(Rules())):
            self._figures.append(label("figure", centred=True))
            tiles.addWidget(card(label("dim", name, centred=True), self._figures[-1]), 1)
        self._body.addLayout(tiles)

        self._chart = Chart(theme, wording.tries_title())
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
        below.addWidget(card(label("dim", wording.tries_title()), self._chart), 1)
        below.addWidget(rivals, 1)
        self._body.addLayout(below, 1)
        self._practice = label("dim")
        self._practice.setWordWrap(True)
        self._body.addWidget(self._practice)

    def refresh(self) -> None:
        """Show the rules that were played last."""
        try:
            played = by_rules(entries(self._games.journal))
        except Unavailable as error:
            played = []
            self.told.emit(mishap_sentence(error.mishap))
        self._all = played or [Statistics(self._preferences.terms.rules)]
        self._picker.clear()
        names = [wording.short_rules(each.rules) for each in self._all]
        for name, each in zip(names, self._all, strict=True):
            self._picker.addItem(name if names.count(name) == 1 else wording.full_rules(each.rules))
        self._picker.view().setMinimumWidth(self._picker.view().sizeHintForColumn(0) + 24)
        self._show()
        self._instruct(
            self.tr("Pick the rules to see your figures for them")
            if played
            else wording.no_statistics_sentence()
        )

    def _show(self) -> None:
        statistics = self._all[self._picker.currentIndex()]
        self._rules.setText(unbroken(rules_text(statistics.rules)))
        for tile, (name, value) in zip(self._figures, wording.figures(statistics), strict=True):
            tile.setText(value)
            tile.setAccessibleName(f"{name}: {value}")
        self._chart.show_bars(self._bars(statistics))
        self._rivals.show(statistics)
        self._table.setVisible(bool(statistics.opponents))
        self._no_rivals.setVisible(not statistics.opponents)
        self._practice.setText(wording.practice_sentence(statistics))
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
