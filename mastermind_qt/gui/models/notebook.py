"""The notebook beside the board, and the cursor with which keys write in it."""

from PySide6.QtCore import Property, QObject, Qt, Signal, Slot
from PySide6.QtQml import QmlElement

from mastermind_qt.game.actions import Action
from mastermind_qt.gui.models.adapter import Adapter
from mastermind_qt.protocol.commands import Note
from mastermind_qt.view.values.board import Grid

QML_IMPORT_NAME, QML_IMPORT_MAJOR_VERSION = "Mastermind.Notebook", 1

_Key = Qt.Key
_STEPS = {
    _Key.Key_Left: (0, -1),
    _Key.Key_Right: (0, 1),
    _Key.Key_Up: (-1, 0),
    _Key.Key_Down: (1, 0),
}
_WRITES = {
    _Key.Key_Plus: True,
    _Key.Key_Equal: True,
    _Key.Key_Minus: False,
    _Key.Key_X: False,
    _Key.Key_Delete: None,
    _Key.Key_Backspace: None,
}


@QmlElement
class NotebookView(Adapter[Grid]):
    shows = Grid
    changed = Signal()
    spoke = Signal(str)
    cursor = Property(int, lambda self: self._at, notify=changed)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._cursor = 0

    @Slot(int, bool)
    def cycle(self, index: int, backwards: bool) -> None:
        self._move_to(index)
        if notes := self.value.notes:
            self.sent.emit(Note(notes.cycle(*self._place, backwards=backwards)))

    @Slot()
    def undo(self) -> None:
        self.sent.emit(Action.UNDO_NOTE)

    @Slot(int, result=bool)
    def press(self, key: int) -> bool:
        grid = self.value
        if key in _STEPS:
            (row, column), (down, across) = divmod(self._at, grid.columns), _STEPS[_Key(key)]
            row, column = (row + down) % grid.symbols, (column + across) % grid.columns
            self._move_to(row * grid.columns + column)
            self.spoke.emit(grid.cells[self._at].spoken)
        elif key in _WRITES and grid.notes:
            self.sent.emit(Note(grid.notes.write(*self._place, _WRITES[_Key(key)])))
        elif key == _Key.Key_Space:
            self.cycle(self._at, False)
        else:
            return False
        return True

    @property
    def _at(self) -> int:
        """A rematch may have a smaller grid."""
        return self._cursor % (len(self.value.cells) or 1)

    @property
    def _place(self) -> tuple[int, int | None]:
        cell = self.value.cells[self._at]
        return cell.symbol, cell.column - 1 if cell.column else None

    def _move_to(self, index: int) -> None:
        self._cursor = index
        self.changed.emit()
