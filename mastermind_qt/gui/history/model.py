"""The stored games, sorted and filtered.

It does both itself: a proxy model would call back into Python for each of 10,000 rows, many
times over.
"""

from collections.abc import Callable, Sequence
from enum import IntEnum
from functools import cache
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QObject, Qt

from mastermind_qt.game.parsing.words import fold
from mastermind_qt.gui.models.values import ROOT, Index
from mastermind_qt.gui.widgets.table_view import Role, cell_data
from mastermind_qt.storage.history import StoredGame
from mastermind_qt.storage.summary import Result, Summary
from mastermind_qt.view.words.coach.coaching import skill_title
from mastermind_qt.view.words.kinds import day_text
from mastermind_qt.view.words.pages import history as wording

Filter = Callable[[StoredGame], bool]

_TONES = {Result.WON: "good", Result.UNFINISHED: "accent", Result.ABANDONED: "dim"}
_BEST_FIRST = {result: place for place, result in enumerate(Result)}


class Column(IntEnum):
    DATE = 0
    GAME = 1
    RULES = 2
    OPPONENT = 3
    RESULT = 4


def headings() -> tuple[str, ...]:
    """Without the number, which only the terminal's shortcuts need."""
    return wording.headings()[1:]


class HistoryModel(QAbstractTableModel):
    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.entries: Sequence[StoredGame] = ()
        self.shown: list[StoredGame] = []
        self._filter: Filter = lambda _entry: True
        self._words: list[str] = []
        self._column, self._order = Column.DATE, Qt.SortOrder.DescendingOrder
        # Many games have the same summary, and so the same words.
        self._texts = cache(_texts)
        self._folded = cache(fold)

    def show(self, entries: Sequence[StoredGame]) -> None:
        self.entries = entries
        self._arrange()

    def narrow(self, wanted: Filter, text: str) -> None:
        """Show only the wanted games whose row has each word of the text."""
        self._filter, self._words = wanted, fold(text).split()
        self._arrange()

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        self._column, self._order = Column(column), order
        self._arrange()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.shown)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(Column)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole
    ) -> Any:
        if role != Role.DisplayRole or orientation is Qt.Orientation.Vertical:
            return None
        # Qt's own arrow stands at the column's edge, where it seems to belong to the next.
        arrow = " ↓" if self._order is Qt.SortOrder.DescendingOrder else " ↑"
        return headings()[section] + (arrow if section == self._column else "")

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if not index.isValid():
            return None
        entry, column = self.shown[index.row()], index.column()
        if column == Column.DATE and role == Role.AccessibleTextRole:  # The arrow keys land here.
            return ", ".join(filter(None, self._row(entry)))
        if column == Column.DATE:
            return cell_data(role, wording.when_text(entry.when))
        *cells, note = self._texts(entry.summary)
        if column == Column.RESULT:
            tone = _TONES.get(entry.summary.result, "text") if entry.summary else "bad"
            return cell_data(role, cells[-1], note, tone)
        if column == Column.RULES and role == Role.ToolTipRole and entry.summary:
            return cell_data(role, wording.full_rules(entry.summary.rules))
        return cell_data(role, cells[column - Column.GAME])

    def _row(self, entry: StoredGame) -> tuple[str, ...]:
        return wording.when_text(entry.when), *self._texts(entry.summary)

    def _arrange(self) -> None:
        shown = list(filter(self._filter, self.entries))
        for word in self._words:
            shown = [entry for entry in shown if self._has(entry, word)]
        shown.sort(key=self._key, reverse=self._order is Qt.SortOrder.DescendingOrder)
        self.beginResetModel()
        self.shown = shown
        self.endResetModel()

    def _has(self, entry: StoredGame, word: str) -> bool:
        if any(word in self._folded(text) for text in self._texts(entry.summary)):
            return True
        return word[0].isdigit() and (
            word == str(entry.number) or (len(word) > 3 and word in wording.when_text(entry.when))
        )

    def _key(self, entry: StoredGame) -> Any:
        game = entry.summary
        match self._column:
            case Column.DATE:
                return entry.when, entry.number
            case Column.RESULT if game:
                tries = sum(each or 0 for each in game.tries)
                return _BEST_FIRST[game.result], game.way.is_match, game.points[0], tries
            case Column.RESULT:
                return (len(Result),)
        return self._folded(self._texts(game)[self._column - Column.GAME])


def _skill(game: Summary) -> str:
    rating = game.ratings[0] if game.ratings and not game.way.is_match else None
    return f"{skill_title().lower()} {rating.skill}" if rating else ""


def _texts(game: Summary | None) -> tuple[str, ...]:
    """The cells from the game's column on, then the note."""
    if game is None:
        return "", "", "", wording.damaged_text(), ""
    return (
        wording.way_text(game) + (f" · {day_text(game.kind.day)}" if game.kind.day else ""),
        wording.short_rules(game.rules),
        wording.opponent_text(game),
        wording.result_text(game),
        ", ".join(filter(None, [wording.note_text(game), _skill(game)])),
    )
