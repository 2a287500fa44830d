"""What each key means on the game screen."""

import math
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from mastermind_qt.engine.player.turn import Task
from mastermind_qt.game.actions import Action
from mastermind_qt.gui.game.buttons import Tool
from mastermind_qt.gui.game.state import GameState, Scene
from mastermind_qt.gui.game.voice import Voice
from mastermind_qt.gui.models.draft import Draft
from mastermind_qt.gui.models.keys import digit_of
from mastermind_qt.gui.models.marks_picker import MarksPicker
from mastermind_qt.gui.models.requests import Destination
from mastermind_qt.gui.models.typist import pastes_from_friend, type_into

_Key = Qt.Key
_ENTER = (_Key.Key_Return, _Key.Key_Enter)
_CTRL = Qt.KeyboardModifier.ControlModifier
_MOVES = (Action.CHECK, Action.ANSWER, Action.CORRECT, Action.REVEAL)


@dataclass
class Keyboard:
    state: GameState
    draft: Draft
    picker: MarksPicker
    choose: Callable[[Action | Tool | Destination], None]
    edit_row: Callable[[int], None]
    step_proof: Callable[[int], None]
    voice: Voice
    _ended_at: float = field(default=-math.inf, init=False)

    def press(self, key: int, text: str, scan_code: int, modifiers: int, repeated: bool) -> bool:
        """Whether the key meant something."""
        held = Qt.KeyboardModifier(modifiers)
        digit = digit_of(key, scan_code, held)
        if repeated and (digit is not None or text.isalpha() or key in _ENTER):
            return True
        if key in _ENTER:
            self._enter()
        elif key == _Key.Key_B and held & _CTRL:
            self.voice.say_all()
        elif pastes_from_friend(key, held):
            self.choose(Destination.PASTE)
        elif digit is None and (handler := self._keys().get(key)):
            handler()
        elif self.state.marking and digit is not None:
            self.picker.type_count(digit)
        else:
            if self.state.broken and digit is not None and not held & _CTRL:
                # A refused row is full, and typing must not fall on deaf ears.
                self.draft.clear()
            return self.state.placing and type_into(self.draft, key, text, scan_code, held)
        return True

    def _enter(self) -> None:
        # The second of two quick presses would skip the result that the first brought up.
        quick = QGuiApplication.styleHints().mouseDoubleClickInterval() / 1000
        if time.monotonic() - self._ended_at < quick:
            return
        if self.state.scene is Scene.LOBBY:
            self.choose(Tool.COPY_ADDRESS)
        elif action := self.state.action:
            self.choose(action)
            if action in _MOVES and self.state.task is Task.OVER:
                self._ended_at = time.monotonic()

    def _keys(self) -> dict[int, Callable[[], object]]:
        state, board = self.state, self.state.board
        keys: dict[int, Callable[[], object]] = {
            _Key.Key_PageUp: partial(self.voice.say_row, -1),
            _Key.Key_PageDown: partial(self.voice.say_row, 1),
        }
        if state.placing:
            escape = Tool.CANCEL if state.revealing else Tool.CLEAR
            keys[_Key.Key_Space] = self.draft.pin_current
            keys[_Key.Key_Escape] = partial(self.choose, escape)
            if state.guessing and board and board.history:
                keys[_Key.Key_Up] = partial(self.draft.retype, board.history[-1][0])
        elif state.proof:
            keys[_Key.Key_Left] = partial(self.step_proof, -1)
            keys[_Key.Key_Right] = partial(self.step_proof, 1)
        elif state.action in (Action.ANSWER, Action.CORRECT):
            row = state.marked_rows if state.editing is None else state.editing
            keys |= {
                _Key.Key_Backspace: self.picker.step,
                _Key.Key_Left: self.picker.step,
                _Key.Key_Right: self.picker.step,
                _Key.Key_Up: partial(self.edit_row, max(0, row - 1)),
                _Key.Key_Down: partial(self.edit_row, row + 1),
                _Key.Key_Escape: partial(self.choose, Tool.CANCEL),
            }
        return keys
