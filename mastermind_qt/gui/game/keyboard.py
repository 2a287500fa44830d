"""What each key means on the game screen."""

import math
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from mastermind_qt.game.actions import Action
from mastermind_qt.gui.game.announcer import Announcer
from mastermind_qt.gui.game.parts import GameView
from mastermind_qt.gui.models.draft import Draft
from mastermind_qt.gui.models.keys import digit_of
from mastermind_qt.gui.models.marks_picker import MarksPicker
from mastermind_qt.gui.models.requests import Destination
from mastermind_qt.gui.models.typist import pastes_from_friend, type_into
from mastermind_qt.view.values.buttons import EditRow, Input, StepProof, Tool
from mastermind_qt.view.values.game import Scene

_Key = Qt.Key
_ENTER = (_Key.Key_Return, _Key.Key_Enter)
_CTRL = Qt.KeyboardModifier.ControlModifier
_MOVES = (Action.CHECK, Action.ANSWER, Action.CORRECT, Action.REVEAL)


@dataclass
class Keyboard:
    shown: GameView
    draft: Draft
    picker: MarksPicker
    choose: Callable[[Input | Destination], None]
    announcer: Announcer
    _ended_at: float = field(default=-math.inf, init=False)

    def press(self, key: int, text: str, scan_code: int, modifiers: int, repeated: bool) -> bool:
        """Whether the key meant something."""
        view, held = self.shown.value, Qt.KeyboardModifier(modifiers)
        digit = digit_of(key, scan_code, held)
        if repeated and (digit is not None or text.isalpha() or key in _ENTER):
            return True
        if key in _ENTER:
            self._enter()
        elif key == _Key.Key_B and held & _CTRL:
            self.announcer.say_all(self.draft.spoken)
        elif pastes_from_friend(key, held):
            self.choose(Destination.PASTE)
        elif digit is None and (handler := self._keys().get(key)):
            handler()
        elif view.panel.has_counts and digit is not None:
            self.picker.type_count(digit)
        else:
            if view.draft.broken and digit is not None and not held & _CTRL:
                # A refused row is full, and typing must not fall on deaf ears.
                self.draft.clear()
            return view.panel.has_tray and type_into(self.draft, key, text, scan_code, held)
        return True

    def _enter(self) -> None:
        # The second of two quick presses would skip the result that the first brought up.
        quick = QGuiApplication.styleHints().mouseDoubleClickInterval() / 1000
        if time.monotonic() - self._ended_at < quick:
            return
        view = self.shown.value
        if view.scene is Scene.LOBBY and view.addresses:
            self.choose(view.addresses.rows[0].meaning)
        elif view.action:
            self.choose(view.action)
            if view.action in _MOVES and self.shown.value.over:
                self._ended_at = time.monotonic()

    def _keys(self) -> dict[int, Callable[[], object]]:
        view = self.shown.value
        marked = [row.guess for row in view.board.played if row.marks] if view.board else []
        keys: dict[int, Callable[[], object]] = {
            _Key.Key_PageUp: partial(self.announcer.say_row, -1),
            _Key.Key_PageDown: partial(self.announcer.say_row, 1),
        }
        if view.panel.has_tray:
            escape = Tool.CANCEL if view.action is Action.REVEAL else Tool.CLEAR
            keys[_Key.Key_Space] = self.draft.pin_current
            keys[_Key.Key_Escape] = partial(self.choose, escape)
            if view.action is Action.CHECK and marked:
                keys[_Key.Key_Up] = partial(self.draft.retype, marked[-1])
        elif view.puzzle and view.puzzle.steps:
            keys[_Key.Key_Left] = partial(self.choose, StepProof(-1))
            keys[_Key.Key_Right] = partial(self.choose, StepProof(1))
        elif view.board and view.action in (Action.ANSWER, Action.CORRECT):
            row = view.board.active_row if view.panel.has_counts else len(marked)
            keys |= {
                _Key.Key_Backspace: self.picker.step,
                _Key.Key_Left: self.picker.step,
                _Key.Key_Right: self.picker.step,
                _Key.Key_Up: partial(self.choose, EditRow(max(0, row - 1))),
                _Key.Key_Down: partial(self.choose, EditRow(row + 1)),
                _Key.Key_Escape: partial(self.choose, Tool.CANCEL),
            }
        return keys
