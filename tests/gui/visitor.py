from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QPushButton, QTableView


class Visitor:
    """Uses a page as a player does, with the keyboard and the mouse."""

    def __init__(self, qtbot, page):
        self.page = page
        self.table = page.findChild(QTableView)
        self.told = []
        self._qtbot = qtbot
        self.requests = []
        page.told.connect(self.told.append)
        page.requested.connect(self.requests.append)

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
