"""The matches and parties on this network, each with its own Join or Watch."""

from typing import Any

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QGridLayout, QListView, QPushButton, QWidget

from mastermind_qt.gui.dialogs.form import paragraph, primary_button
from mastermind_qt.gui.models.values import Index, ValueModel
from mastermind_qt.gui.widgets.labels import ElidedLabel
from mastermind_qt.runtime.network.discovery import Nearby
from mastermind_qt.view.words.network import join_text, nearby_words, watch_text

_ROW_HEIGHT = 64
_ROWS_IN_SIGHT = 2.5
_AROUND_ROWS = 10


class _NearbyModel(ValueModel[Nearby]):
    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role == Qt.ItemDataRole.SizeHintRole:
            return QSize(0, _ROW_HEIGHT)
        if index.isValid() and role == Qt.ItemDataRole.AccessibleTextRole:
            return ", ".join(nearby_words(self.values[index.row()]))
        return super().data(index, role)


class NearbyList(QListView):
    chosen = Signal(object, bool)
    """A `Nearby`, and whether it is to be watched."""

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("nearby")
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._found = _NearbyModel(Nearby, self)
        self.setModel(self._found)

    def show_found(self, found: list[Nearby]) -> None:
        """A row that has not changed keeps its buttons, and so its focus."""
        before = list(self._found.values)
        self._found.set_values(found)
        for row, each in enumerate(found):
            if before[row : row + 1] != [each]:
                self.setIndexWidget(self._found.index(row, 0), self._row(each))
        self.setFixedHeight(round(min(len(found), _ROWS_IN_SIGHT) * _ROW_HEIGHT) + _AROUND_ROWS)

    def _row(self, nearby: Nearby) -> QWidget:
        row, words = QWidget(), nearby_words(nearby)
        layout = QGridLayout(row)
        layout.setContentsMargins(8, 4, 4, 4)
        layout.setVerticalSpacing(0)
        layout.setColumnStretch(0, 1)
        title, detail = ElidedLabel(row), paragraph(words[1], "dim")
        title.setObjectName("strong")
        title.setText(words[0])
        detail.setAlignment(Qt.AlignmentFlag.AlignTop)
        detail.setToolTip(words[1])
        layout.addWidget(title, 0, 0)
        layout.addWidget(detail, 1, 0)
        for watching, offered in ((False, nearby.has_seat), (True, nearby.watchable)):
            if offered:
                button = QPushButton(watch_text()) if watching else primary_button(join_text())
                button.setAutoDefault(False)
                button.setAccessibleName(", ".join([button.text(), *words]))
                button.clicked.connect(lambda _=False, w=watching: self.chosen.emit(nearby, w))
                layout.addWidget(button, 0, 1 + watching, 2, 1)
        return row
