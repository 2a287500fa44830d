"""The two counts with which a person answers the computer, or corrects a row."""

from typing import NamedTuple

from PySide6.QtCore import Property, QAbstractItemModel, QObject, Signal, Slot
from PySide6.QtQml import QmlElement

from mastermind_qt.game.codes import Marks
from mastermind_qt.game.refusal import Refusal
from mastermind_qt.game.rules import Rules, check_marks, fewest_marks
from mastermind_qt.gui.models.values import ValueModel
from mastermind_qt.presentation.rules import count_names, legend
from mastermind_qt.runtime.preferences import Preferences

QML_IMPORT_NAME, QML_IMPORT_MAJOR_VERSION = "Mastermind.Game", 1


class _Count(NamedTuple):
    label: str
    meaning: str
    value: int
    current: bool


@QmlElement
class MarksPicker(QObject):
    changed = Signal()

    def __init__(self, preferences: Preferences, parent: QObject) -> None:
        super().__init__(parent)
        self._preferences = preferences
        self._counts = ValueModel(_Count, self)
        self._rules = Rules()
        self._cursor = 0
        self.marks = Marks(0, 0)

    counts = Property(QAbstractItemModel, lambda self: self._counts, constant=True)

    def begin(self, rules: Rules, marks: Marks | None = None) -> None:
        self._rules, self.marks, self._cursor = rules, marks or Marks(0, fewest_marks(rules)), 0
        self.show()

    @property
    def refusal(self) -> Refusal | None:
        try:
            check_marks(self._rules, self.marks)
        except Refusal as refusal:
            return refusal
        return None

    @Slot(int, int)
    def choose(self, which: int, count: int) -> None:
        if count <= self._rules.holes:
            exact, misplaced = self.marks
            self.marks = Marks(exact, count) if which else Marks(count, misplaced)
            self._cursor = 1 - which
            self.show()

    def type_count(self, count: int) -> None:
        self.choose(self._cursor, count)

    def step(self) -> None:
        self._cursor = 1 - self._cursor
        self.show()

    def show(self) -> None:
        labels = count_names(self._rules, white_is_exact=self._preferences.white_is_exact)
        parts = zip(labels, legend(self._rules), self.marks, strict=True)
        self._counts.set_values([_Count(*each, i == self._cursor) for i, each in enumerate(parts)])
        self.changed.emit()
