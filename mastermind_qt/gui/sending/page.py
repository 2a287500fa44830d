"""Choosing a code, and copying the text that sends it to a friend."""

from collections.abc import Callable
from random import SystemRandom

from PySide6.QtCore import Property, Qt, Signal, Slot
from PySide6.QtGui import QGuiApplication
from PySide6.QtQml import QmlElement

from mastermind_qt.game.rules import random_code
from mastermind_qt.game.sharing.friends_code import write_friends_code
from mastermind_qt.gui.models.buttons import Button, ButtonModel
from mastermind_qt.gui.models.draft import Draft
from mastermind_qt.gui.models.header import Header
from mastermind_qt.gui.models.requests import Destination, Request
from mastermind_qt.gui.models.typist import pastes_from_friend, type_into
from mastermind_qt.gui.models.view_model import ViewModel, shown
from mastermind_qt.gui.widgets.screen import Screen
from mastermind_qt.kinds import ways
from mastermind_qt.runtime.preferences import Preferences
from mastermind_qt.view.rows import how_to_place
from mastermind_qt.view.words.pages import titles
from mastermind_qt.view.words.refusals import refusal_sentence
from mastermind_qt.view.words.rules import rules_name, rules_text
from mastermind_qt.view.words.sharing import invitation
from mastermind_qt.view.words.ways import way_title

QML_IMPORT_NAME, QML_IMPORT_MAJOR_VERSION = "Mastermind.Sending", 1

_Key = Qt.Key


@QmlElement
class SendingView(ViewModel):
    changed = Signal()
    announced = Signal(str)

    holes = shown(4, changed)
    digits = shown(False, changed)
    about = shown("", changed)
    text = shown("", changed)
    """Empty until the row is a code."""
    reason = shown("", changed)
    tone = shown("dim", changed)
    header = Property(Header, lambda self: self._header, constant=True)
    draft = Property(Draft, lambda self: self._draft, constant=True)
    buttons = Property(ButtonModel, lambda self: self._buttons, constant=True)
    received = Property(ButtonModel, lambda self: self._received, constant=True)

    def __init__(self, screen: Screen, preferences: Preferences) -> None:
        super().__init__(screen)
        self.screen, self._rules = screen, preferences.rules
        self._header, self._draft = Header(self), Draft(self)
        self._buttons, self._received = ButtonModel(self), ButtonModel(self)
        self._copied = ""
        for part in (self._header, self._buttons, self._received):
            part.pressed.connect(self._choose)
        self._draft.changed.connect(self._show)
        self._draft.spoke.connect(self.announced)
        self._header.show(way_title(ways.SEND), rules_name(self._rules))
        self._received.set_values(
            [
                Button(Destination.PASTE, "paste", self.tr("Paste it")),
                Button(ways.NUMBERED, "number", self.tr("Type it…")),
            ]
        )
        self._draft.begin(self._rules, None)
        screen.load("SendingScreen", self)

    @Slot(int, str, int, int, result=bool)
    def press(self, key: int, text: str, scan_code: int, modifiers: int) -> bool:
        held = Qt.KeyboardModifier(modifiers)
        if key in (_Key.Key_Return, _Key.Key_Enter):
            self._buttons.press_primary()
        elif key == _Key.Key_Escape:
            self._choose(self._draft.retype if self._draft.begun else Destination.BACK)
        elif pastes_from_friend(key, held):
            self._choose(Destination.PASTE)
        else:
            return type_into(self._draft, key, text, scan_code, held)
        return True

    @Slot(object)
    def _choose(self, meaning: Request | Callable[[], None]) -> None:
        if callable(meaning):
            meaning()
        else:
            self.screen.requested.emit(meaning)

    def _copy(self) -> None:
        if code := self._draft.code:
            QGuiApplication.clipboard().setText(invitation(self._rules, code))
            self._copied = self.text
            self._show()

    def _draw(self) -> None:
        self._draft.retype(random_code(self._rules, SystemRandom()))

    @Slot()
    def _show(self) -> None:
        rules, draft = self._rules, self._draft
        self.holes, self.digits, self.about = rules.holes, rules.digits, rules_text(rules)
        refusal, code = draft.refusal, draft.code
        self.text = write_friends_code(rules, code) if code and not refusal else ""
        self.reason = refusal_sentence(refusal) if refusal else draft.remark or how_to_place(rules)
        self.tone = "bad" if refusal else "warn" if draft.remark else "dim"
        copied = bool(self.text) and self._copied == self.text
        label = titles.copied_text() if copied else self.tr("Copy the text")
        self._buttons.set_values(
            [
                Button(self._copy, "copy", label, "primary", usable=bool(self.text)),
                Button(self._draw, "random", titles.random_text()),
            ]
        )
        self.publish()
        if copied:
            self.screen.instruct(self.tr("Paste it into a message to your friend"))
        elif self.text:
            self.screen.instruct(self.tr("Copy the text, and send it"))
        else:
            self.screen.instruct(self.tr("Choose a code for your friend to crack"))
