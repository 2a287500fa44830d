"""What the player is asked in the middle of a game."""

from collections.abc import Callable

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtWidgets import QLineEdit, QMessageBox, QWidget

from mastermind_qt.game.actions import Action, Offer
from mastermind_qt.game.reasons import Reason
from mastermind_qt.gui.dialogs.form import FormDialog, paragraph
from mastermind_qt.protocol.address import Address, parse_address
from mastermind_qt.view.words.actions import action_label, action_question
from mastermind_qt.view.words.refusals import warning_sentence

translate = QCoreApplication.translate


def confirm_offer(parent: QWidget, offer: Offer, then: Callable[[], object]) -> None:
    """Call `then` at once, or after the player has agreed to the offer's warning."""
    if offer.warning is None:
        then()
    else:
        confirm(
            parent, action_question(offer.action), offer.warning, action_label(offer.action), then
        )


def confirm(
    parent: QWidget,
    question: str,
    warning: Reason,
    answer: str,
    then: Callable[[], object],
    instead: tuple[str, Callable[[], object]] | None = None,
) -> None:
    """`instead` is a harmless other course, which is then what Enter takes."""
    box = QMessageBox(parent)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.setWindowTitle(question)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(question)
    box.setInformativeText(warning_sentence(warning))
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


class AddressDialog(FormDialog):
    def __init__(self, parent: QWidget, address: Address, take: Callable[[Address], None]) -> None:
        title = action_label(Action.CHANGE_ADDRESS)
        super().__init__(parent, title, translate("Dialog", "Connect"))
        self._take = take
        self.line = QLineEdit(str(address))
        self.line.setAccessibleName(title)
        about = translate("Dialog", "Where the host of this match can be reached now.")
        self.form.addRow(paragraph(about, "dim"))
        self.form.addRow(self.line)
        self.line.setFocus()

    def submit(self) -> None:
        self._take(parse_address(self.line.text()))
        self.accept()
