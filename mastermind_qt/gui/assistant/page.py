"""The assistant's screen: a board on which the player enters both the guesses and their marks."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Property, QAbstractItemModel, Qt, Signal, Slot
from PySide6.QtGui import QGuiApplication, QKeySequence
from PySide6.QtQml import QmlElement

from mastermind_qt.game.actions import Action
from mastermind_qt.game.codes import Code
from mastermind_qt.game.match import Row
from mastermind_qt.game.parsing.typed import MarksReader
from mastermind_qt.game.reasoning.notebook import Notes
from mastermind_qt.game.refusal import Refusal
from mastermind_qt.game.typed_rows import read_rows
from mastermind_qt.gui.assistant.findings import FindingsView
from mastermind_qt.gui.models.buttons import Button, ButtonModel
from mastermind_qt.gui.models.draft import Draft
from mastermind_qt.gui.models.header import Header
from mastermind_qt.gui.models.keys import digit_of
from mastermind_qt.gui.models.marks_picker import MarksPicker
from mastermind_qt.gui.models.notebook import NotebookView
from mastermind_qt.gui.models.requests import Destination
from mastermind_qt.gui.models.typist import is_key, type_into
from mastermind_qt.gui.models.values import ValueModel
from mastermind_qt.gui.models.view_model import ViewModel, shown
from mastermind_qt.gui.widgets.screen import Screen
from mastermind_qt.kinds import ways
from mastermind_qt.runtime.assistant import SavedAssistant
from mastermind_qt.runtime.preferences import Preferences
from mastermind_qt.view.notebook import proved_grid
from mastermind_qt.view.rows import empty_rows, how_to_mark, how_to_place, marked_up, row_views
from mastermind_qt.view.values.board import RowView
from mastermind_qt.view.words.actions import action_label
from mastermind_qt.view.words.coach.assistant import opening_sentence, other_board_text
from mastermind_qt.view.words.pages import titles
from mastermind_qt.view.words.refusals import refusal_sentence
from mastermind_qt.view.words.rules import rules_name, symbol_name
from mastermind_qt.view.words.ways import way_title

QML_IMPORT_NAME, QML_IMPORT_MAJOR_VERSION = "Mastermind.Assistant", 1

_Key = Qt.Key
_FEWEST_ROWS = 8


@QmlElement
class AssistantView(ViewModel):
    changed = Signal()
    announced = Signal(str)

    holes = shown(4, changed)
    digits = shown(False, changed)
    symbolNames = shown(list[str](), changed)
    about = shown("", changed)
    fullRows = shown(0, changed)
    activeRow = shown(0, changed)
    """The row being entered or corrected, or -1 once the code is cracked."""
    marking = shown(False, changed)
    """Whether that row is a code, so that its counts take the place of the symbols."""
    playable = shown(False, changed)
    putLabel = shown("", changed)
    reason = shown("", changed)
    tone = shown("dim", changed)
    header = Property(Header, lambda self: self._header, constant=True)
    rows = Property(QAbstractItemModel, lambda self: self._rows, constant=True)
    draft = Property(Draft, lambda self: self._draft, constant=True)
    picker = Property(MarksPicker, lambda self: self._picker, constant=True)
    notebook = Property(NotebookView, lambda self: self._notebook, constant=True)
    findings = Property(FindingsView, lambda self: self._findings, constant=True)
    tools = Property(ButtonModel, lambda self: self._tools, constant=True)

    def __init__(self, screen: Screen, preferences: Preferences) -> None:
        super().__init__(screen)
        self.screen, self._preferences, self._rules = screen, preferences, preferences.rules
        self._header, self._rows, self._tools = (
            Header(self),
            ValueModel(RowView, self),
            ButtonModel(self),
        )
        self._draft, self._picker = Draft(self), MarksPicker(self)
        self._notebook, self._findings = NotebookView(self), FindingsView(self)
        self._assistant = SavedAssistant(self._rules, preferences, self)
        self._marks = MarksReader()
        if self._assistant.rows:
            self._marks.doubt()
        self._editing: int | None = None
        self._draft.begin(self._rules, None)
        self._picker.begin(self._rules)
        for part in (self._header, self._tools):
            part.pressed.connect(self._choose)
        self._draft.changed.connect(self._show)
        self._picker.changed.connect(self._show)
        self._draft.spoke.connect(self.announced)
        self._picker.spoke.connect(self.announced)
        self._findings.picked.connect(self._fill)
        self._assistant.changed.connect(self._take_findings)
        preferences.changed.connect(self._follow_preferences)
        screen.stopped.connect(self._assistant.close)
        self._notebook.show(proved_grid(self._rules, Notes()))
        self._take_findings()
        screen.load("AssistantScreen", self)

    @Slot(int)
    def edit(self, row: int) -> None:
        """Past the last row, go back to entering a new one."""
        rows = self._assistant.rows
        self._editing = row if row < len(rows) else None
        guess, marks = rows[row] if row < len(rows) else ((None,) * self._rules.holes, None)
        self._picker.begin(self._rules, marks)
        self._draft.fill(guess)

    @Slot()
    def put(self) -> None:
        if self.playable and (code := self._draft.code) and (marks := self._picker.marks):
            self._change(partial(self._assistant.put, self.activeRow, code, marks))

    @Slot(int, str, int, int, result=bool)
    def press(self, key: int, text: str, scan_code: int, modifiers: int) -> bool:
        held = Qt.KeyboardModifier(modifiers)
        digit = digit_of(key, scan_code, held)
        if is_key(QKeySequence.StandardKey.Undo, key, held):
            self._change(self._assistant.undo)
        elif is_key(QKeySequence.StandardKey.Paste, key, held):
            self._paste()
        elif digit is None and (handler := self._keys().get(key)):
            handler()
        elif digit is not None and self.marking:
            self._picker.type_count(digit)
        else:
            return self.activeRow >= 0 and type_into(self._draft, key, text, scan_code, held)
        return True

    def _keys(self) -> dict[int, Callable[[], object]]:
        last = len(self._assistant.rows)
        at = last if self._editing is None else self._editing
        begun = self._draft.begun
        keys: dict[int, Callable[[], object]] = {
            _Key.Key_Up: partial(self.edit, max(0, at - 1)),
            _Key.Key_Down: partial(self.edit, at + 1),
            _Key.Key_Escape: partial(self.edit, last) if begun else self._go_back,
        }
        keys[_Key.Key_Return] = keys[_Key.Key_Enter] = self.put if begun else self._findings.use
        if self.marking and self._picker.begun:
            keys[_Key.Key_Backspace] = partial(self._picker.begin, self._rules)
        if self._editing is not None:
            keys[_Key.Key_Delete] = self._remove
        return keys

    def _paste(self) -> None:
        """Whole rows are entered at once, and a guess with no marks waits for them."""
        assistant, waiting = self._assistant, self._draft.code if self.marking else None
        self._marks.white_is_exact = self._preferences.white_is_exact and not self._rules.digits
        try:
            text = QGuiApplication.clipboard().text()
            rows, unmarked = read_rows(self._rules, text, self._marks, waiting)
            if self._editing is not None and len(rows) == 1:
                assistant.put(self._editing, *rows[0])
            elif rows:
                assistant.add(rows)
        except Refusal as refusal:
            self.screen.told.emit(refusal_sentence(refusal))
            return
        self.screen.told.emit("")
        if rows:
            self.edit(len(assistant.rows))
        if unmarked and self.activeRow >= 0:
            self._draft.retype(unmarked)

    def _go_back(self) -> None:
        self.screen.requested.emit(Destination.BACK)

    def _remove(self) -> None:
        self._change(partial(self._assistant.remove, self.activeRow))

    def _change(self, change: Callable[[], None]) -> None:
        editing, self._editing = self._editing, None
        try:
            change()
        except Refusal as refusal:
            self._editing = editing
            self.screen.told.emit(refusal_sentence(refusal))
        else:
            self.screen.told.emit("")
            self.edit(len(self._assistant.rows))

    @Slot(object)
    def _choose(self, meaning: Destination | Callable[[], None]) -> None:
        if isinstance(meaning, Destination):
            self.screen.requested.emit(meaning)
        else:
            meaning()

    @Slot(object)
    def _fill(self, code: Code) -> None:
        self.edit(len(self._assistant.rows))
        self._draft.fill(code)

    @Slot()
    def _follow_preferences(self) -> None:
        self._picker.show()

    @Slot()
    def _take_findings(self) -> None:
        found, findings = self._assistant.findings, self._findings
        findings.show(self._assistant)
        if found and found.complete:
            self._notebook.show(proved_grid(self._rules, Notes().with_facts(found.facts)))
            self.announced.emit(findings.spoken)
        self._show()

    @Slot()
    def _show(self) -> None:
        rules, assistant, found = self._rules, self._assistant, self._assistant.findings
        self.holes, self.digits = rules.holes, rules.digits
        self.symbolNames = [symbol_name(rules, symbol) for symbol in range(rules.symbols)]
        entered = len(assistant.rows)
        self.about = "" if entered else opening_sentence()
        following = -1 if assistant.cracked else entered
        self.activeRow = following if self._editing is None else self._editing
        self.fullRows = max(entered, self.activeRow + 1)
        rows = [Row(guess, marks, 0) for guess, marks in assistant.rows]
        suspects = found.contradiction.suspects if found and found.contradiction else ()
        to_come = empty_rows(range(entered, max(_FEWEST_ROWS, self.fullRows)))
        self._rows.set_values(marked_up(row_views(rules, rows), suspects) + to_come)
        self._show_entry()
        undo, clear = (partial(self._change, each) for each in (assistant.undo, assistant.clear))
        buttons = [
            Button(undo, "undo", action_label(Action.UNDO_NOTE), usable=assistant.can_undo),
            Button(clear, "new_board", self.tr("New board"), usable=bool(entered)),
        ]
        if assistant.has_other_board:
            switch = partial(self._change, assistant.switch_board)
            buttons.append(Button(switch, "other_board", other_board_text()))
        self._header.show(way_title(ways.ASSISTANT), rules_name(rules), buttons=buttons)
        self.publish()
        self.screen.instruct(self._instruction())

    def _show_entry(self) -> None:
        draft, picker = self._draft, self._picker
        self.marking = self.activeRow >= 0 and bool(draft.code) and not draft.refusal
        refusal = draft.refusal or (picker.refusal if self.marking else None)
        self.playable = self.marking and bool(picker.marks) and not refusal
        usual = how_to_mark() if self.marking else how_to_place(self._rules)
        self.reason = refusal_sentence(refusal) if refusal else draft.remark or usual
        self.tone = "bad" if refusal else "warn" if draft.remark else "dim"
        self.putLabel = self.tr("Add") if self._editing is None else self.tr("Keep")
        leave = partial(self.edit, len(self._assistant.rows))
        label = titles.clear_row_text() if self._editing is None else self.tr("Leave it")
        tools = [Button(leave, "cancel", label, "quiet")] if draft.begun else []
        if self._editing is not None:
            tools.insert(0, Button(self._remove, "remove", self.tr("Remove the row"), "quiet"))
        self._tools.set_values(tools)

    def _instruction(self) -> str:
        if self.activeRow < 0:
            return self.tr("The code is cracked. Choose New board for another game.")
        if self._editing is not None:
            text = self.tr("Correct the pegs or the marks of row {row}")
        elif self.marking:
            text = self.tr("Enter the marks that guess {row} was given")
        elif (found := self._assistant.findings) and found.contradiction:
            text = self.tr("Correct or remove a row with its pencil")
        else:
            text = self.tr("Enter guess {row}")
        return text.format(row=self.activeRow + 1)
