"""The two counts with which a person answers the computer, or corrects a row."""

from dataclasses import dataclass

from PySide6.QtCore import Property, QObject, Signal, Slot

from mastermind_qt.game.codes import Marks
from mastermind_qt.game.refusal import Refusal
from mastermind_qt.game.rules import Rules, check_marks, fewest_marks
from mastermind_qt.gui.models.table import ValueModel
from mastermind_qt.runtime.preferences import Preferences
from mastermind_qt.runtime.wording.game import legend


@dataclass(frozen=True, slots=True)
class _Count:
    label: str
    meaning: str
    count: int
    current: bool


class Answer(QObject):
    changed = Signal()

    def __init__(self, preferences: Preferences, parent: QObject) -> None:
        super().__init__(parent)
        self._preferences = preferences
        self._counts = ValueModel(_Count, self)
        self._rules = Rules()
        self._cursor = 0
        self.marks = Marks(0, 0)

    counts = Property(QObject, lambda self: self._counts, constant=True)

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
        labels = [self.tr("Black"), self.tr("White")]
        if self._rules.digits:
            labels = [self.tr("Bulls"), self.tr("Cows")]
        elif self._preferences.white_is_exact:
            labels.reverse()
        parts = zip(labels, legend(self._rules), self.marks, strict=True)
        self._counts.set_values([_Count(*each, i == self._cursor) for i, each in enumerate(parts)])
        self.changed.emit()
