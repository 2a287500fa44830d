"""The window's program, which also prints what is on its screen after each frame."""

import json
import sys

from PySide6.QtCore import QPointF, QTimer
from PySide6.QtQuickWidgets import QQuickWidget
from PySide6.QtWidgets import QApplication

from mastermind_qt.gui.shell import application
from mastermind_qt.gui.shell.window import MainWindow
from tests.gui.player import visible_items


class WatchedWindow(MainWindow):
    def __init__(self):
        super().__init__()
        self.preferences.sounds = False
        self._reported = None
        self.stack.currentChanged.connect(self._look)
        QApplication.instance().focusWindowChanged.connect(self._look)
        self._watch(self.home.screen)
        self.stack.widgetAdded.connect(lambda index: self._watch(self.stack.widget(index)))

    def _watch(self, page):
        if isinstance(page, QQuickWidget):
            page.quickWindow().afterRendering.connect(self._report)

    def _look(self):
        QTimer.singleShot(0, self, self._report_when_drawn)

    def _report_when_drawn(self):
        """Between frames, items may not yet be where they will be drawn."""
        if isinstance(page := self.stack.currentWidget(), QQuickWidget):
            page.quickWindow().update()
        else:
            self._report()

    def _report(self):
        page, active = self.stack.currentWidget(), QApplication.activeWindow()
        quick = isinstance(page, QQuickWidget)
        items = [i for i in visible_items(page.rootObject()) if i.objectName()] if quick else []
        shown = {
            "instruction": self.instruction.text(),
            "focus": "page" if active is self else "dialog" if active else "",
            "window": str(active.winId()) if active else "",
            "texts": {i.objectName(): i.property("spoken") or i.property("text") for i in items},
            "places": {i.objectName(): self._centre(page, i) for i in items},
        }
        if shown != self._reported:
            self._reported = shown
            print(json.dumps(shown), flush=True)

    def _centre(self, page, item):
        centre = item.mapToScene(QPointF(item.width() / 2, item.height() / 2))
        return page.mapToGlobal(centre.toPoint()).toTuple()


if __name__ == "__main__":
    application.MainWindow = WatchedWindow
    sys.exit(application.run())
