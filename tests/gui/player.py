"""A player at a real window: it reads what is drawn, and sends key and mouse events."""

import time

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QAccessible, QAction
from PySide6.QtQml import QQmlExpression, qmlContext
from PySide6.QtQuickWidgets import QQuickWidget
from PySide6.QtTest import QSignalSpy, QTest
from PySide6.QtWidgets import QApplication, QDialog, QMessageBox
from shiboken6 import isValid

from mastermind_qt.game.setup import Terms
from mastermind_qt.gui.shell.application import Shell

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
CTRL = Qt.KeyboardModifier.ControlModifier
PATIENT_MS = 60_000
"""A double-click interval that no slow machine outlasts."""


def visible_items(item):
    """`findChild` misses delegates, so this walks the visual tree."""
    waiting = [item]
    while waiting:
        if (item := waiting.pop()).isVisible():
            yield item
            waiting += reversed(item.childItems())


def wait_until(condition, seconds=30):
    began = time.monotonic()
    while not (result := condition()):
        waited = time.monotonic() - began
        assert waited < seconds, "waited in vain"
        QApplication.processEvents()
        # Sleeping lets the worker's thread run, which QTest.qWait does not. A long wait looks
        # less often, since searching the screen takes milliseconds.
        time.sleep(0.002 if waited < 0.1 else 0.02)
    return result


class Player:
    def __init__(self, size=None, taught=True):
        # No hand is as quick as this player, whose every second press would count as a double.
        QApplication.setDoubleClickInterval(0)
        self.shell = Shell()
        self.window = self.shell.window
        self.window.preferences.sounds = False
        if taught:
            self.window.preferences.seen_example = True
        if size:
            self.window.resize(*size)
        self.window.show()
        assert QTest.qWaitForWindowExposed(self.window)
        wait_until(lambda: "router" in vars(self.shell))
        self.settle()

    def close(self):
        if isValid(self.window):
            self.shell.dispose()

    # Looking

    @property
    def page(self):
        return self.window.stack.currentWidget()

    @property
    def instruction(self):
        return self.window.instruction.text()

    @property
    def game(self):
        return self.shell.router.game

    @property
    def session(self):
        return self.shell.router.session

    @property
    def menu_items(self):
        assert self.shell.router, "it fills the menus"
        return {
            name: each for each in self.window.findChildren(QAction) if (name := each.objectName())
        }

    @property
    def dialog(self):
        shown = [each for each in self.window.findChildren(QDialog) if each.isVisible()]
        return shown[-1] if shown else None

    def items(self):
        return list(self._walk())

    def find(self, name):
        return next((item for item in self._walk() if item.objectName() == name), None)

    def _walk(self):
        return visible_items(self.page.rootObject()) if isinstance(self.page, QQuickWidget) else ()

    def text(self, name):
        item = self.find(name)
        return item.property("text") if item else ""

    def evaluate(self, item, expression):
        return QQmlExpression(qmlContext(item), item, expression).evaluate()[0]

    def symbols(self, prefix):
        """The symbols drawn in the holes of the draft ("hole") or the code ("secret")."""
        holes = [item for item in self.items() if item.objectName().rstrip("01234567") == prefix]
        return [item.property("symbol") for item in sorted(holes, key=lambda i: i.objectName())]

    def accessible_names(self):
        def walk(node):
            if not node.state().invisible:
                yield node.text(QAccessible.Text.Name)
                for index in range(node.childCount()):
                    yield from walk(node.child(index))

        return list(walk(QAccessible.queryAccessibleInterface(self.page)))

    def spoken(self, name):
        return self.find(name).property("spoken")

    def row(self, index):
        return self.spoken(f"row{index}")

    def drawn(self):
        texts = (item.property("text") for item in self.items() if item.inherits("QQuickText"))
        return [text.replace("\N{NO-BREAK SPACE}", " ") for text in texts if text]

    def wait_for(self, start):
        wait_until(lambda: self.instruction.startswith(start))
        self.settle()

    def see(self, name, text):
        wait_until(lambda: self.text(name) == text)
        self.settle()

    def settle(self):
        """Until layouts have been polished and a frame drawn."""
        QApplication.processEvents()
        page = self.page
        if isinstance(page, QQuickWidget):
            drawn = QSignalSpy(page.quickWindow().afterRendering)
            page.quickWindow().update()
            wait_until(lambda: drawn.count() or not page.isVisible())

    # Acting

    def centre(self, name):
        item = self.find(name)
        assert item, f"{name} is not on the screen"
        return item.mapToScene(QPointF(item.width() / 2, item.height() / 2)).toPoint()

    def click(self, *names, button=LEFT):
        for name in names:
            self.settle()
            QTest.mouseClick(self.page, button, pos=self.centre(name))
        self.settle()

    def double_click(self, name):
        """Through the window, which makes a double click of two clicks as it does for a hand."""
        self.settle()
        QApplication.setDoubleClickInterval(PATIENT_MS)
        spot = self.page.mapTo(self.window, self.centre(name))
        for _ in range(2):
            QTest.mouseClick(self.window.windowHandle(), LEFT, pos=spot, delay=1)
            self.settle()
        QApplication.setDoubleClickInterval(0)

    def drag(self, source, target):
        self.settle()
        handle = self.window.windowHandle()
        start, end = (self.page.mapTo(self.window, self.centre(n)) for n in (source, target))
        QTest.mousePress(handle, LEFT, pos=start)
        for step in range(1, 6):
            QTest.mouseMove(handle, start + (end - start) * step / 5)
            self.settle()
        QTest.mouseRelease(handle, LEFT, pos=end)
        self.settle()

    def press(self, *keys, modifier=Qt.KeyboardModifier.NoModifier):
        for key in keys:
            target = self.activate()
            code = getattr(Qt.Key, f"Key_{key}")
            QTest.keyClick(target.focusWidget() or target, code, modifier)
            QApplication.processEvents()

    def tab_to(self, name):
        for _ in range(30):
            self.press("Tab")
            if self.find(name).hasActiveFocus():
                return
        raise AssertionError(f"Tab does not reach {name}")

    def activate(self):
        """The dialog if there is one, or else the window, once it has the keyboard."""
        return wait_until(self._active_target)

    def _active_target(self):
        target = self.dialog or self.window
        if target.isActiveWindow():
            return target
        target.activateWindow()
        return None

    def enter(self, *texts):
        for text in texts:
            self.press(*text, "Return")

    def fill(self, field, text):
        field.setFocus()
        QTest.keyClick(field, Qt.Key.Key_A, Qt.KeyboardModifier.ControlModifier)
        QTest.keyClick(field, Qt.Key.Key_Delete)
        QTest.keyClicks(field, text)

    def push(self, button):
        QTest.mouseClick(button, LEFT)
        self.settle()

    def menu(self, name):
        action = self.menu_items[name]
        assert action.isEnabled(), f"{name} is greyed out"
        action.trigger()
        self.settle()

    def agree(self):
        box = self.dialog
        [yes] = [b for b in box.buttons() if box.buttonRole(b) is QMessageBox.ButtonRole.AcceptRole]
        self.push(yes)

    # Whole steps

    def use(self, rules):
        self.window.preferences.terms = Terms(rules)

    def play_number(self, number):
        self.menu("number")
        self.fill(self.dialog.number, str(number))
        self.press("Return")
        self.settle()

    def give_up(self):
        self.menu("give_up")
        self.agree()

    def hint(self):
        """Asks, agrees to what the first one costs, and returns the headline."""
        before = self.session.coach.hint
        self.menu("hint")
        if self.dialog:
            self.agree()
        wait_until(lambda: self.session.coach.hint not in (None, before))
        self.settle()
        return self.text("hintHeadline")

    def figure(self, name):
        """Skill or luck, once it has been worked out."""
        ring = self.find(name)
        wait_until(lambda: ring.property("value") >= 0)
        self.settle()
        return ring.property("value")

    def start_match(self, terms, friend=None):
        self.window.preferences.terms = terms
        self.window.preferences.friend = friend or ""
        self.menu("friend" if friend else "computer")
        self.push(self.dialog.go)

    def host(self, terms, what="host"):
        """Returns the port."""
        self.window.preferences.terms = terms
        self.menu("host")
        self.push(self.dialog.occasion.buttons[what == "party"])
        self.push(self.dialog.more)
        self.fill(self.dialog.port, "0")
        self.push(self.dialog.go)
        return self.session.place.address.port

    def join(self, address, how="join"):
        self.menu("join")
        self.fill(self.dialog.address, address)
        self.push(self.dialog.watch if how == "watch" else self.dialog.go)
