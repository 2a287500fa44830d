"""The row being built, and the notes that go with it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from PySide6.QtCore import Property, QAbstractItemModel, QCoreApplication, QObject, Signal, Slot
from PySide6.QtQml import QmlElement

from mastermind_qt.game.codes import Code
from mastermind_qt.game.reasoning.facts import Fact
from mastermind_qt.game.reasoning.notebook import Notes
from mastermind_qt.game.refusal import Refusal
from mastermind_qt.game.rules import Rules
from mastermind_qt.gui.models.values import ValueModel
from mastermind_qt.view.rows import as_code, describe_hole, is_begun, why_illegal
from mastermind_qt.view.values.board import COVERED, EMPTY, Hole
from mastermind_qt.view.words.refusals import refusal_sentence
from mastermind_qt.view.words.rules import symbol_name

QML_IMPORT_NAME, QML_IMPORT_MAJOR_VERSION = "Mastermind.Draft", 1

translate = QCoreApplication.translate


class _Symbol(NamedTuple):
    spoken: str
    crossed: bool
    confirmed: bool


@QmlElement
class Draft(QObject):
    changed = Signal()
    noted = Signal(object)
    """The player has changed the notes."""
    placed = Signal()
    spoke = Signal(str)
    """What the player has just done, for a screen reader."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._holes = ValueModel(Hole, self)
        self._symbols = ValueModel(_Symbol, self)
        self.rules = Rules()
        self._notes: Notes | None = None
        self._covered = False
        self._cursor: int | None = None
        self._last: int | None = None
        self.row: list[int | None] = []
        self.excused: Code | None = None
        """A hint's guess, which may go against the notes on purpose."""
        self.remark = ""
        """On the last key, until the row changes."""

    holes = Property(QAbstractItemModel, lambda self: self._holes, constant=True)
    symbols = Property(QAbstractItemModel, lambda self: self._symbols, constant=True)

    def begin(self, rules: Rules, notes: Notes | None) -> None:
        """A new row. A secret is chosen without notes."""
        self.rules, self._notes = rules, notes
        self.clear()

    def follow(self, notes: Notes) -> None:
        """The notebook may have been written in."""
        if self._notes is not None and notes != self._notes:
            self._notes = notes
            self._show()

    def retranslate(self) -> None:
        self.remark = ""
        self._show()

    def remark_on(self, text: str) -> None:
        self.remark = text
        self.changed.emit()
        self.spoke.emit(text)

    @property
    def spoken(self) -> str:
        return ", ".join(hole.spoken for hole in self._holes.values)

    @property
    def begun(self) -> bool:
        """Whether the player has placed a peg in this row."""
        return is_begun(self.row, self._notes)

    @property
    def against(self) -> dict[int, Fact]:
        judged = self._notes and not (self.excused and self.code == self.excused)
        return self._notes.against(self.rules, self.row) if self._notes and judged else {}

    def cover(self, covered: bool) -> None:
        if covered != self._covered:
            self._covered = covered
            self._show()

    @property
    def code(self) -> Code | None:
        """`None` while a hole is empty."""
        return as_code(self.row)

    @property
    def refusal(self) -> Refusal | None:
        """What is against the rules so far."""
        return why_illegal(self.rules, self.row)

    def retype(self, row: Sequence[int | None] | None = None) -> None:
        """The player has filled the whole row at one stroke, or cleared it."""
        if row is None:
            self.clear()
        else:
            self.fill(row)
        self.say_row()

    def say_row(self) -> None:
        empty = all(symbol is None for symbol in self.row)
        self._say(translate("Draft", "The row is empty") if empty else self.spoken)

    def clear(self) -> None:
        self.row = [self._pins.get(hole) for hole in range(self.rules.holes)]
        self._advance(0)

    def fill(self, row: Sequence[int | None]) -> None:
        self.row = list(row)
        self._advance(0)

    @Slot(int)
    def put(self, symbol: int) -> None:
        if self._cursor is not None:
            self.drop(symbol, self._cursor)

    @Slot(int, int)
    def drop(self, symbol: int, hole: int) -> None:
        if hole >= 0 and symbol < self.rules.symbols:
            self.row[hole] = self._last = symbol
            self._advance(hole)
            self.placed.emit()
            self._say_hole(hole)

    @Slot(int)
    def fillRest(self, symbol: int) -> None:
        self.retype([symbol if each is None else each for each in self.row])
        self.placed.emit()

    def repeat_last(self) -> None:
        """Fill the empty holes with the symbol that was placed last."""
        if self._last is not None and self._last in self.row:
            self.fillRest(self._last)
        elif placed := [each for each in self.row if each is not None]:
            self.fillRest(placed[-1])

    @Slot(int, int)
    def move(self, source: int, target: int) -> None:
        """Swap two holes, or empty one whose peg was dragged off the row."""
        if target < 0:
            self.row[source] = None
        else:
            self.row[source], self.row[target] = self.row[target], self.row[source]
        self.retype(self.row)

    @Slot(int)
    def pick(self, hole: int) -> None:
        """Take out whatever is in this hole, and fill it next."""
        self.row[hole] = None
        self._advance(hole)
        self._say_hole(hole)

    def erase(self) -> None:
        """As Backspace does: the cursor's peg, or else the last one before it."""
        cursor = len(self.row) - 1 if self._cursor is None else self._cursor
        holes = (hole for hole in range(cursor, -1, -1) if hole not in self._pins)
        hole = next((hole for hole in holes if self.row[hole] is not None), None)
        if hole is not None:
            self.pick(hole)

    def step(self, by: int) -> None:
        start = (len(self.row) if by < 0 else -1) if self._cursor is None else self._cursor
        self._cursor = (start + by) % len(self.row)
        self._show()
        self._say_hole(self._cursor)

    def pin_current(self) -> None:
        """Pin the cursor's peg, or else the one just before it."""
        hole = len(self.row) - 1 if self._cursor is None else self._cursor
        self.pin(hole if self.row[hole] is not None else max(0, hole - 1))

    @Slot(int)
    def pin(self, hole: int) -> None:
        if self._notes and (symbol := self.row[hole]) is not None:
            pins = dict(self._pins)
            if pins.pop(hole, None) is None:
                pins[hole] = symbol
            self._take(replace(self._notes, pinned=pins))
            self._say_hole(hole)

    @Slot(int)
    def note(self, symbol: int) -> None:
        """From plain to crossed out, to confirmed, and back."""
        if (notes := self._notes) and symbol < self.rules.symbols:
            self._take(notes.cycle(symbol, None))

    @property
    def _pins(self) -> dict[int, int]:
        return self._notes.pinned if self._notes else {}

    def _say_hole(self, hole: int) -> None:
        self._say(self._holes.values[hole].spoken)

    def _say(self, done: str) -> None:
        refusal = None if self._covered else self.refusal
        self.spoke.emit(f"{done}. {refusal_sentence(refusal)}" if refusal else done)

    def _take(self, notes: Notes) -> None:
        self._notes = notes
        self._show()
        self.noted.emit(notes)

    def _advance(self, start: int) -> None:
        self.remark = ""
        holes = [*range(start, len(self.row)), *range(start)]
        self._cursor = next((hole for hole in holes if self.row[hole] is None), None)
        # A pin goes with the peg that it held.
        held = {hole: symbol for hole, symbol in self._pins.items() if self.row[hole] == symbol}
        if self._notes and held != self._pins:
            self._take(replace(self._notes, pinned=held))
        else:
            self._show()

    def _show(self) -> None:
        against = self.against
        self._holes.set_values([self._hole(i, i in against) for i in range(len(self.row))])
        self._symbols.set_values([self._symbol(each) for each in range(self.rules.symbols)])
        self.changed.emit()

    def _hole(self, index: int, against: bool) -> Hole:
        symbol = self.row[index]
        shown = EMPTY if symbol is None else COVERED if self._covered else symbol
        hole, pinned = describe_hole(self.rules, index, shown), index in self._pins
        spoken = (
            translate("Draft", "{name}, pinned").format(name=hole.spoken) if pinned else hole.spoken
        )
        return Hole(shown, spoken, index == self._cursor, pinned, against)

    def _symbol(self, symbol: int) -> _Symbol:
        notes, name = self._notes or Notes(), symbol_name(self.rules, symbol)
        if not self.rules.digits:
            name = f"{self.rules.format((symbol,))}, {name}"
        if symbol in notes.crossed:
            name = translate("Draft", "{name}, crossed out").format(name=name)
        elif symbol in notes.confirmed:
            name = translate("Draft", "{name}, confirmed").format(name=name)
        return _Symbol(name, symbol in notes.crossed, symbol in notes.confirmed)
