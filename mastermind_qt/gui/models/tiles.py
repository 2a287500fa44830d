"""A stretch of the path of puzzles, a tile for each."""

from PySide6.QtCore import QObject, Signal, Slot
from PySide6.QtQml import QmlElement

from mastermind_qt.gui.models.requests import OnPuzzle
from mastermind_qt.gui.models.values import ValueModel
from mastermind_qt.view.values.panels import PuzzleTile

QML_IMPORT_NAME, QML_IMPORT_MAJOR_VERSION = "Mastermind.Tiles", 1


@QmlElement
class TileModel(ValueModel[PuzzleTile]):
    pressed = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(PuzzleTile, parent)

    @Slot(int)
    def press(self, row: int) -> None:
        self.pressed.emit(OnPuzzle(self.values[row].puzzle))
