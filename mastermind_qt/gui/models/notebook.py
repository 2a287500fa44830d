"""The notebook beside the board."""

from collections.abc import Iterable
from typing import NamedTuple

from PySide6.QtCore import Property, QAbstractItemModel, QObject, Qt, Signal, Slot
from PySide6.QtQml import QmlElement

from mastermind_qt.game.actions import Action
from mastermind_qt.game.reasoning.facts import Fact
from mastermind_qt.game.reasoning.notebook import Notes
from mastermind_qt.game.rules import Rules
from mastermind_qt.gui.models.values import ValueModel
from mastermind_qt.gui.models.view_model import ViewModel, shown
from mastermind_qt.runtime.analysis.coach import Hint
from mastermind_qt.view.words.actions import action_label
from mastermind_qt.view.words.coach.fact_clauses import clauses
from mastermind_qt.view.words.coach.hints import in_heading, notebook_title, proved_title
from mastermind_qt.view.words.rules import symbol_name

QML_IMPORT_NAME, QML_IMPORT_MAJOR_VERSION = "Mastermind.Notebook", 1

_Key = Qt.Key
_Place = tuple[int, int | None]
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
_SIGNS = {True: 1, False: -1, None: 0}


class _Cell(NamedTuple):
    symbol: int
    column: int
    noted: int
    implied: int
    """What the player's other notes plainly say of it. It is drawn faintly."""
    tone: str
    current: bool
    spoken: str


@QmlElement
class NotebookView(ViewModel):
    changed = Signal()
    noted = Signal(object)
    undone = Signal()
    spoke = Signal(str)

    open = shown(False, changed)
    writable = shown(False, changed)
    title = shown("", changed)
    inHeading = shown("", changed)
    tip = shown("", changed)
    symbols = shown(0, changed)
    columns = shown(0, changed)
    canUndo = shown(False, changed)
    undoLabel = shown("", changed)
    cells = Property(QAbstractItemModel, lambda self: self._cells, constant=True)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._cells = ValueModel(_Cell, self)
        self._rules, self._notes = Rules(), Notes()
        self._tones: dict[_Place, str] = {}
        self._cursor = 0
        self._drawn: object = None

    def show(self, rules: Rules, notes: Notes, hint: Hint | None, *, can_undo: bool) -> None:
        """The player's own."""
        unwritten = set(hint.facts if hint else ()) - notes.facts
        self._tones = {each[:2]: "bad" if hint and hint.wrong else "accent" for each in unwritten}
        self._tones |= {each[:2]: "warn" for each in (hint.doubted if hint else ())}
        if self.open and self.writable and notes.facts != self._notes.facts:
            self.spoke.emit(self._change_to(notes))
        self.writable, self.canUndo = True, can_undo
        self.tip = "" if notes.facts else self.tr("Click a cell for no, and again for yes.")
        self._show(notebook_title(), rules, notes)

    def show_proved(self, rules: Rules, notes: Notes, new: Iterable[Fact] = ()) -> None:
        """Only to be looked at."""
        self._tones = {each[:2]: "accent" for each in new}
        self.writable, self.canUndo, self.tip = False, False, ""
        self._show(proved_title(), rules, notes)

    def hide(self) -> None:
        self.open = False
        self.publish()

    def _show(self, title: str, rules: Rules, notes: Notes) -> None:
        self.open, self._rules, self._notes = True, rules, notes
        self.symbols, self.columns = rules.symbols, rules.holes + 1
        self.inHeading = in_heading()
        self.title, self.undoLabel = title, action_label(Action.UNDO_NOTE)
        self._show_cells()
        self.publish()

    @Slot(int, bool)
    def cycle(self, index: int, backwards: bool) -> None:
        self._cursor = index
        self.noted.emit(self._notes.cycle(*self._place(index), backwards=backwards))

    @Slot()
    def undo(self) -> None:
        self.undone.emit()

    @Slot(int, result=bool)
    def press(self, key: int) -> bool:
        if key in _STEPS:
            (row, column), (down, across) = divmod(self._cursor, self.columns), _STEPS[_Key(key)]
            self._cursor = (row + down) % self.symbols * self.columns + (
                column + across
            ) % self.columns
            self._show_cells()
            self.spoke.emit(self._cells.values[self._cursor].spoken)
        elif key in _WRITES:
            self.noted.emit(self._notes.write(*self._place(self._cursor), _WRITES[_Key(key)]))
        elif key == _Key.Key_Space:
            self.cycle(self._cursor, False)
        else:
            return False
        return True

    def _change_to(self, notes: Notes) -> str:
        """Whether by a key, a hint or an undoing."""
        if written := notes.facts - self._notes.facts:
            return self.tr("Noted: {facts}").format(facts=clauses(self._rules, written))
        erased = self._notes.facts - notes.facts
        return self.tr("Erased: {facts}").format(facts=clauses(self._rules, erased))

    def _place(self, index: int) -> _Place:
        symbol, column = divmod(index, self.columns)
        return symbol, column - 1 if column else None

    def _show_cells(self) -> None:
        self._cursor %= self.symbols * self.columns
        drawn = self._rules, self._notes, self._tones, self._cursor, self.title
        if drawn == self._drawn:
            return
        self._drawn, facts = drawn, self._notes.facts
        noted = {each[:2]: each.holds for each in facts}
        cells = []
        for index in range(self.symbols * self.columns):
            symbol, hole = place = self._place(index)
            holds = noted.get(place)
            cells.append(
                _Cell(
                    symbol,
                    index % self.columns,
                    _SIGNS[holds],
                    _SIGNS[self._implied(facts, symbol, hole)],
                    self._tones.get(place, ""),
                    index == self._cursor,
                    self._spoken(symbol, hole, holds),
                )
            )
        self._cells.set_values(cells)

    def _implied(self, facts: frozenset[Fact], symbol: int, hole: int | None) -> bool | None:
        placed = [each for each in facts if each.holds and each.hole is not None]
        if hole is None:
            return any(each.symbol == symbol for each in placed) or None
        taken = any(
            each.hole == hole or (each.symbol == symbol and not self._rules.repeats)
            for each in placed
        )
        return False if taken or Fact(symbol, None, False) in facts else None

    def _spoken(self, symbol: int, hole: int | None, holds: bool | None) -> str:
        if holds is not None:
            return clauses(self._rules, [Fact(symbol, hole, holds)])
        text = self.tr("{name} in the code?") if hole is None else self.tr("{name} in hole {hole}?")
        return text.format(name=symbol_name(self._rules, symbol), hole=(hole or 0) + 1)
