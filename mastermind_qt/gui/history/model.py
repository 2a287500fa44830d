"""The stored games, sorted and filtered.

The model sorts and filters by itself, because a proxy model would call back into Python many
times for each of 10,000 rows. A row is put into words only when a view asks for it.
"""

from collections.abc import Callable, Sequence
from enum import IntEnum
from functools import cache
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractListModel, QByteArray, QObject, Qt

from mastermind_qt.game.parsing.words import fold
from mastermind_qt.gui.models.values import DISPLAY_ROLE, ROOT, Index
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


class Row(NamedTuple):
    """Each field is a role of the model."""

    date: str
    game: str
    rules: str
    opponent: str
    result: str
    note: str
    tone: str
    """The theme's colour for the result."""
    fullRules: str
    spoken: str


_ROLES = dict(enumerate(Row._fields, Qt.ItemDataRole.UserRole + 1))


def headings() -> tuple[str, ...]:
    """Without the number, which only the terminal's shortcuts need."""
    return wording.headings()[1:]


class HistoryModel(QAbstractListModel):
    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.entries: Sequence[StoredGame] = ()
        self.shown: list[StoredGame] = []
        self._filter: Filter = lambda _entry: True
        self._words: list[str] = []
        self.column, self.descending = Column.DATE, True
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

    def sort_by(self, column: Column) -> None:
        """Choosing the same column again reverses the order. Dates begin with the latest."""
        self.descending = not self.descending if column is self.column else column is Column.DATE
        self.column = column
        self._arrange()

    def roleNames(self) -> dict[int, QByteArray]:
        return {role: QByteArray(name.encode()) for role, name in _ROLES.items()}

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.shown)

    def data(self, index: Index, role: int = DISPLAY_ROLE) -> Any:
        if not index.isValid() or role not in _ROLES:
            return None
        return getattr(self.row(index.row()), _ROLES[role])

    def row(self, index: int) -> Row:
        entry = self.shown[index]
        date, summary = wording.when_text(entry.when), entry.summary
        game, rules, opponent, result, note = self._texts(summary)
        cells = date, game, rules, opponent, result, note
        return Row(
            *cells,
            tone=_TONES.get(summary.result, "text") if summary else "bad",
            fullRules=wording.full_rules(summary.rules) if summary else "",
            spoken=", ".join(filter(None, cells)),
        )

    def _arrange(self) -> None:
        shown = list(filter(self._filter, self.entries))
        for word in self._words:
            shown = [entry for entry in shown if self._has(entry, word)]
        shown.sort(key=self._key, reverse=self.descending)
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
        match self.column:
            case Column.DATE:
                return entry.when, entry.number
            case Column.RESULT if game:
                tries = sum(each or 0 for each in game.tries)
                return _BEST_FIRST[game.result], game.way.is_match, game.points[0], tries
            case Column.RESULT:
                return (len(Result),)
        return self._folded(self._texts(game)[self.column - Column.GAME])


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
