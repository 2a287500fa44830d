"""The path of puzzles: a column of tiles for each grade."""

from PySide6.QtCore import Property, QObject, Signal, Slot
from PySide6.QtQml import QmlElement

from mastermind_qt.game.reasoning.grade import Grade
from mastermind_qt.game.reasoning.puzzles import has_grade
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.rules import Rules
from mastermind_qt.gui.models.buttons import Button, ButtonModel
from mastermind_qt.gui.models.header import Header, back_button
from mastermind_qt.gui.models.requests import Destination, OnPuzzle, OnSheet, Request
from mastermind_qt.gui.models.tiles import TileModel
from mastermind_qt.gui.models.view_model import ViewModel, shown
from mastermind_qt.gui.widgets.screen import Screen
from mastermind_qt.kinds import ways
from mastermind_qt.runtime.archive import Archive
from mastermind_qt.runtime.puzzles import STRETCH, Path, stretch_of
from mastermind_qt.view.figures import puzzle_tiles
from mastermind_qt.view.words import puzzles as wording
from mastermind_qt.view.words.kinds import grade_name
from mastermind_qt.view.words.pages import titles
from mastermind_qt.view.words.refusals import warning_sentence
from mastermind_qt.view.words.rules import rules_name
from mastermind_qt.view.words.ways import way_title

QML_IMPORT_NAME, QML_IMPORT_MAJOR_VERSION = "Mastermind.Path", 1


@QmlElement
class GradeView(ViewModel):
    changed = Signal()
    pressed = Signal(object)

    name = shown("", changed)
    title = shown("", changed)
    meaning = shown("", changed)
    progress = shown("", changed)
    tiles = Property(TileModel, lambda self: self._tiles, constant=True)
    buttons = Property(ButtonModel, lambda self: self._buttons, constant=True)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._tiles, self._buttons = TileModel(self), ButtonModel(self)
        self._tiles.pressed.connect(self.pressed)
        self._buttons.pressed.connect(self.pressed)

    def show(self, path: Path, grade: Grade, numbers: range) -> None:
        following = path.next(grade)
        self.name, self.title = grade.value, grade_name(grade)
        self.meaning = wording.grade_meaning(grade)
        self.progress = wording.progress_text(path, grade)
        play = Button(OnPuzzle(following), f"play_{grade}", wording.puzzle_title(following))
        first = following._replace(number=numbers[0])
        buttons = [
            play._replace(look="primary" if grade is path.grade else "plain"),
            Button(OnSheet(first), f"print_{grade}", wording.sheet_title()),
        ]
        if not has_grade(path.rules, grade):
            self.meaning, buttons = warning_sentence(Reason.NO_PUZZLE_OF_GRADE), []
            numbers = range(0)
        self._tiles.set_values(puzzle_tiles(path, following, numbers))
        self._buttons.set_values(buttons)
        self.publish()


@QmlElement
class PathView(ViewModel):
    changed = Signal()

    header = Property(Header, lambda self: self._header, constant=True)
    easy = Property(GradeView, lambda self: self._grades[Grade.EASY], constant=True)
    medium = Property(GradeView, lambda self: self._grades[Grade.MEDIUM], constant=True)
    hard = Property(GradeView, lambda self: self._grades[Grade.HARD], constant=True)

    def __init__(self, screen: Screen, archive: Archive, rules: Rules, *, over_game: bool) -> None:
        super().__init__(screen)
        self.screen, self._archive, self._over_game = screen, archive, over_game
        self._header, self._grades = Header(self), {grade: GradeView(self) for grade in Grade}
        self._header.pressed.connect(self._choose)
        for part in self._grades.values():
            part.pressed.connect(self._choose)
        self._path = archive.path(rules)
        self._show(self._path.next().number)
        screen.outdated.connect(self._reload)
        screen.load("PathScreen", self)
        screen.instruct(
            self.tr("Choose a puzzle. A star is a solve with no hint and no wrong answer.")
        )

    @Slot()
    def goOn(self) -> None:
        self._choose(OnPuzzle(self._path.next()))

    @Slot()
    def goBack(self) -> None:
        self._choose(Destination.BACK)

    @Slot(object)
    def _choose(self, meaning: Request | int) -> None:
        if isinstance(meaning, int):
            self._show(self._numbers[0] + meaning * STRETCH)
        else:
            self.screen.requested.emit(meaning)

    @Slot()
    def _reload(self) -> None:
        self._path = self._archive.path(self._path.rules)
        self._show(self._numbers[0])

    def _show(self, number: int) -> None:
        numbers = self._numbers = stretch_of(number)
        for grade, view in self._grades.items():
            view.show(self._path, grade, numbers)
        buttons = [
            Button(-1, "previous", titles.earlier_text(), usable=numbers[0] > 1),
            Button(1, "next", titles.later_text()),
            *([back_button()] if self._over_game else []),
        ]
        self._header.show(way_title(ways.PUZZLE), rules_name(self._path.rules), buttons=buttons)
