"""Dialogs that ask for one line."""

from collections.abc import Callable

from PySide6.QtWidgets import QLineEdit, QWidget

from mastermind_qt.gui.dialogs.form import FormDialog, paragraph


class LineDialog(FormDialog):
    def __init__(
        self, parent: QWidget, title: str, verb: str, about: str, take: Callable[[str], None]
    ) -> None:
        """`take` may raise a `Refusal`."""
        super().__init__(parent, title, verb)
        self._take = take
        self.line = QLineEdit()
        self.line.setAccessibleName(title)
        self.form.addRow(paragraph(about, "dim"))
        self.form.addRow(self.line)
        self.line.setFocus()

    def submit(self) -> None:
        self._take(self.line.text())
        self.accept()
