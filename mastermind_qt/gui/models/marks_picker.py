"""The two counts with which a person answers the computer, or corrects a row."""

from typing import NamedTuple

from PySide6.QtCore import Property, QAbstractItemModel, QObject, Signal, Slot
from PySide6.QtQml import QmlElement

from mastermind_qt.game.codes import Marks
from mastermind_qt.game.refusal import Refusal
from mastermind_qt.game.rules import Rules, check_marks
from mastermind_qt.gui.models.values import ValueModel
from mastermind_qt.view.words.refusals import refusal_sentence
from mastermind_qt.view.words.rules import count_names, legend

QML_IMPORT_NAME, QML_IMPORT_MAJOR_VERSION = "Mastermind.Picker", 1

_UNCHOSEN = -1


class _Count(NamedTuple):
    label: str
    meaning: str
    value: int
    current: bool


@QmlElement
class MarksPicker(QObject):
    changed = Signal()
    spoke = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._counts = ValueModel(_Count, self)
        self._rules = Rules()
        self._cursor = 0
        self._chosen = [_UNCHOSEN, _UNCHOSEN]

    counts = Property(QAbstractItemModel, lambda self: self._counts, constant=True)

    def begin(self, rules: Rules, marks: Marks | None = None) -> None:
        self._rules, self._chosen, self._cursor = rules, list(marks or (_UNCHOSEN, _UNCHOSEN)), 0
        self.show()

    @property
    def marks(self) -> Marks | None:
        """`None` until both counts are chosen, so that a stray Enter answers nothing."""
        return None if _UNCHOSEN in self._chosen else Marks(*self._chosen)

    @property
    def begun(self) -> bool:
        return self._chosen != [_UNCHOSEN, _UNCHOSEN]

    @property
    def refusal(self) -> Refusal | None:
        try:
            if self.marks:
                check_marks(self._rules, self.marks)
        except Refusal as refusal:
            return refusal
        return None

    @Slot(int, int)
    def choose(self, which: int, count: int) -> None:
        if count <= self._rules.holes:
            self._chosen[which] = count
            if self._chosen[0] == self._rules.holes and self._chosen[1] == _UNCHOSEN:
                self._chosen[1] = 0
            self._cursor = 1 - which
            self.show()
            said, refusal = f"{self._counts.values[which].label}: {count}", self.refusal
            self.spoke.emit(f"{said}. {refusal_sentence(refusal)}" if refusal else said)

    def type_count(self, count: int) -> None:
        self.choose(self._cursor, count)

    def step(self) -> None:
        self._cursor = 1 - self._cursor
        self.show()
        self.spoke.emit(self._counts.values[self._cursor].label)

    def show(self) -> None:
        labels = count_names(self._rules)
        parts = zip(labels, legend(self._rules), self._chosen, strict=True)
        self._counts.set_values([_Count(*each, i == self._cursor) for i, each in enumerate(parts)])
        self.changed.emit()
