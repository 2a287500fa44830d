import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QPushButton, QTableView

from mastermind_qt.gui.theme import Theme
from mastermind_qt.runtime.preferences import Preferences


class Visitor:
    """Uses a page as a player does, with the keyboard and the mouse."""

    def __init__(self, qtbot, page):
        self.page = page
        self.table = page.findChild(QTableView)
        self.told = []
        self._qtbot = qtbot
        page.told.connect(self.told.append)

    def press(self, *keys):
        for key in keys:
            self._qtbot.keyClick(QApplication.focusWidget(), getattr(Qt.Key, f"Key_{key}"))

    def type(self, text):
        self._qtbot.keyClicks(QApplication.focusWidget(), text)

    def button(self, text):
        buttons = self.page.findChildren(QPushButton)
        return next((b for b in buttons if b.text() == text and b.isVisible()), None)

    def click(self, text):
        self._qtbot.mouseClick(self.button(text), Qt.MouseButton.LeftButton)

    def click_at(self, widget, point):
        self._qtbot.mouseClick(widget, Qt.MouseButton.LeftButton, pos=point)

    def focused(self):
        widget = QApplication.focusWidget()
        return widget.accessibleName() or widget.text()

    def tab_stops(self):
        stops = []
        while self.focused() not in stops:
            stops.append(self.focused())
            self.press("Tab")
        return stops

    def tab_to(self, name):
        for _ in range(self.tab_stops().index(name)):
            self.press("Tab")

    def column(self, column, role=Qt.ItemDataRole.DisplayRole):
        model = self.table.model()
        return [model.index(row, column).data(role) for row in range(model.rowCount())]


@pytest.fixture
def journal(programs):
    return programs.games().journal


@pytest.fixture
def preferences(qapp):
    return Preferences()


@pytest.fixture
def visit(qtbot, programs, preferences):
    theme, pages = Theme(preferences), []

    def visit(kind, *record):
        page = kind(programs.games(), theme, preferences, None)
        qtbot.addWidget(page)
        pages.append(page)
        page.resize(800, 500)
        page.show_game(*record) if record else page.refresh()
        with qtbot.waitActive(page):
            page.show()
            page.activateWindow()
        page.setFocus()
        return Visitor(qtbot, page)

    yield visit
    for page in pages:
        page.stop()
