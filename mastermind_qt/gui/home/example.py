"""The screen that teaches what the marks mean."""

from typing import NamedTuple

from PySide6.QtCore import Property, QAbstractItemModel, Signal, Slot
from PySide6.QtQml import QmlElement

from mastermind_qt.game.codes import Code, mark
from mastermind_qt.game.rules import PRESETS
from mastermind_qt.gui.models.values import ValueModel
from mastermind_qt.gui.models.view_model import ViewModel, shown
from mastermind_qt.gui.widgets.screen import Screen
from mastermind_qt.presentation.pages import example_title
from mastermind_qt.presentation.rules import marks_text
from mastermind_qt.runtime.preferences import Preferences

QML_IMPORT_NAME, QML_IMPORT_MAJOR_VERSION = "Mastermind.Home", 1


class _Lesson(NamedTuple):
    code: Code
    exact: int
    misplaced: int
    counts: str
    why: str
    digits: bool


@QmlElement
class Example(ViewModel):
    changed = Signal()
    finished = Signal()

    title = shown("", changed)
    lessons = Property(QAbstractItemModel, lambda self: self._lessons, constant=True)

    def __init__(self, screen: Screen, preferences: Preferences) -> None:
        super().__init__(screen)
        self.screen = screen
        self._preferences = preferences
        self._lessons = ValueModel(_Lesson, self)
        self.refresh()
        screen.load("ExampleScreen", self)
        preferences.changed.connect(self.refresh)

    @Slot()
    def finish(self) -> None:
        self.finished.emit()

    @Slot()
    def refresh(self) -> None:
        digits = self._preferences.rules.digits
        rules = PRESETS["bulls-and-cows" if digits else "mastermind"]
        secret = rules.parse("1345")
        hidden = self.tr("The hidden code"), self.tr("In a game it is covered.")
        lessons = [_Lesson(secret, -1, -1, *hidden, digits)]
        for typed, why in (
            ("1278", self.tr("The 1 is in the right place. The others are not in the code.")),
            ("4126", self.tr("The 4 and the 1 are in the code, but in other places.")),
            ("3146", self.tr("The 4 is in the right place; the 3 and the 1 belong elsewhere.")),
            ("1345", self.tr("All four are in the right place: cracked!")),
        ):
            guess = rules.parse(typed)
            marks = mark(secret, guess)
            counts = marks_text(rules, marks, white_is_exact=self._preferences.white_is_exact)
            lessons.append(_Lesson(guess, *marks, counts, why, digits))
        self._lessons.set_values(lessons)
        self.title = example_title()
        self.publish()
        self.screen.instruct(self.tr("Read the example, or press Enter to skip it"))
