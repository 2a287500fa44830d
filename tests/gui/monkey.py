"""Seeded random clicks and keys."""

import random
import socket

from PySide6.QtCore import QEvent, QPoint, Qt, QTimer
from PySide6.QtQuickWidgets import QQuickWidget
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QFileDialog, QWidget

from mastermind_qt.gui.dialogs.join import JoinDialog
from mastermind_qt.gui.dialogs.questions import AddressDialog
from tests.gui.player import CTRL, LEFT, RIGHT

KEYS = (
    "Return",
    "Escape",
    "Backspace",
    "Tab",
    "Space",
    "Left",
    "Right",
    "Up",
    "Down",
    *"0123456789",
)
# Quitting is the caller's to do, and the other two reach outside the test.
SPARED = ("quit", "listed", "log")


class Monkey:
    def __init__(self, player, seed):
        self.events = 0
        self.instructions = set()
        self._player = player
        self._random = random.Random(seed)
        # Bound and never listening, so that joining it is refused.
        self._nobody = socket.socket()
        self._nobody.bind(("127.0.0.1", 0))
        # A file dialog runs an event loop of its own, in which only a timer gets a turn.
        self._doorman = QTimer(player.window, interval=50, timeout=self._dismiss_file_dialog)
        self._doorman.start()

    def close(self):
        self._doorman.stop()
        self._nobody.close()

    def wander(self, events):
        goal = self.events + events
        while self.events < goal:
            self._step()
            QApplication.processEvents()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            assert self._player.instruction, "the instruction is blank"
            self.instructions.add(self._player.instruction.split(":")[0])

    def go_home(self):
        """No screen is stuck if Escape and the Home shortcut always lead here."""
        player = self._player
        for _ in range(4):
            self._close_popup()
            if player.dialog:
                player.press("Escape")
        player.menu("home")
        assert player.page is player.window.home.screen
        assert player.dialog is None

    def _step(self):
        player, chance = self._player, self._random.random()
        self.events += 1
        self._close_popup()
        if dialog := player.dialog:
            self._use_dialog(dialog, chance)
        elif chance < 0.06:
            actions = player.menu_items
            self._random.choice([actions[name] for name in actions if name not in SPARED]).trigger()
        elif chance < 0.22:
            for digit in self._random.sample("12345678", 5):
                player.press(digit)
            player.press("Return")
            self.events += 5
        elif chance < 0.55:
            held = CTRL if chance < 0.25 else Qt.KeyboardModifier.NoModifier
            player.press(self._random.choice(KEYS), modifier=held)
        elif chance < 0.85 and (named := [i for i in player.items() if i.objectName()]):
            spot = player.centre(self._random.choice(named).objectName())
            QTest.mouseClick(player.page, RIGHT if chance < 0.6 else LEFT, pos=spot)
        else:
            self._click_in(player.page, chance)

    def _use_dialog(self, dialog, chance):
        # Qt misses a dialog's activation if a list is opened first, as no hand could.
        self._player.activate()
        # What is typed at random must never become an address to look up or to call.
        if isinstance(dialog, JoinDialog):
            dialog.address.lineEdit().setReadOnly(True)
            dialog.address.setEditText(f"127.0.0.1:{self._nobody.getsockname()[1]}")
        elif hasattr(dialog, "port"):
            dialog.port.setRange(0, 0)
        assert not isinstance(dialog, AddressDialog)
        if chance < 0.3:
            self._player.press("Return" if chance < 0.22 else "Escape")
        elif chance < 0.7:
            self._player.press(self._random.choice(KEYS[2:]))
        else:
            self._click_in(dialog, chance)

    def _click_in(self, widget, chance):
        buttons = [each for each in widget.findChildren(QAbstractButton) if each.isVisible()]
        if buttons and chance < 0.8:
            QTest.mouseClick(self._random.choice(buttons), LEFT)
            return
        spot = QPoint(
            self._random.randrange(widget.width()), self._random.randrange(widget.height())
        )
        target = widget if isinstance(widget, QQuickWidget) else widget.childAt(spot)
        if isinstance(target, QWidget):
            QTest.mouseClick(target, LEFT, pos=target.mapFrom(widget, spot))

    def _close_popup(self):
        if popup := QApplication.activePopupWidget():
            QTest.keyClick(popup, Qt.Key.Key_Down)
            QTest.keyClick(popup, Qt.Key.Key_Return)
            popup.close()

    def _dismiss_file_dialog(self):
        if isinstance(dialog := QApplication.activeModalWidget(), QFileDialog):
            dialog.reject()
