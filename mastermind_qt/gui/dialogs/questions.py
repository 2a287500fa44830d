"""What the player is asked in the middle of a game."""

from collections.abc import Callable

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtWidgets import QLineEdit, QMessageBox, QWidget

from mastermind_qt.game.actions import Action
from mastermind_qt.gui.dialogs.form import FormDialog, paragraph
from mastermind_qt.protocol.address import Address, parse_destination
from mastermind_qt.protocol.commands import ChangeAddress
from mastermind_qt.view.words.actions import action_label

translate = QCoreApplication.translate


def confirm(
    parent: QWidget,
    question: str,
    warning: str,
    answer: str,
    then: Callable[[], object],
    instead: tuple[str, Callable[[], object]] | None = None,
) -> QMessageBox:
    """`instead` is a harmless other course, which is then what Enter takes."""
    box = QMessageBox(parent)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.setWindowTitle(question)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(question)
    box.setInformativeText(warning)
    box.addButton(answer, QMessageBox.ButtonRole.AcceptRole)
    box.setDefaultButton(box.addButton(QMessageBox.StandardButton.Cancel))
    if instead:
        other = box.addButton(instead[0], QMessageBox.ButtonRole.ActionRole)
        box.setDefaultButton(other)
        box.finished.connect(lambda: instead[1]() if box.clickedButton() is other else None)
    if layout := box.layout():  # Its left already has the room of an icon.
        layout.setContentsMargins(16 if instead else 2, 18, 22, 18)
    box.accepted.connect(then)
    box.open()
    return box


class AddressDialog(FormDialog):
    def __init__(
        self, parent: QWidget, address: Address, take: Callable[[ChangeAddress], None]
    ) -> None:
        title = action_label(Action.CHANGE_ADDRESS)
        super().__init__(parent, title, translate("Dialog", "Connect"))
        self._take = take
        self.line = QLineEdit(str(address))
        self.line.setAccessibleName(title)
        about = translate("Dialog", "The address that the host has now, or their invitation.")
        self.form.addRow(paragraph(about, "dim"))
        self.form.addRow(self.line)
        self.line.setFocus()

    def submit(self) -> None:
        self._take(ChangeAddress(parse_destination(self.line.text())))
        self.accept()
