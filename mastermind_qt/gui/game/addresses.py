"""The addresses to give to a friend who is awaited. A click copies one."""

from PySide6.QtCore import Property, QObject, Signal
from PySide6.QtQml import QmlElement

from mastermind_qt.gui.game.state import GameState
from mastermind_qt.gui.models.buttons import Button, ButtonModel
from mastermind_qt.gui.models.view_model import ViewModel, shown
from mastermind_qt.view.words.network import firewall_advice, medium_name
from mastermind_qt.view.words.pages.titles import copied_text

QML_IMPORT_NAME, QML_IMPORT_MAJOR_VERSION = "Mastermind.Game", 1

# A machine may have a dozen IPv6 addresses, and they come last.
_MOST = 5


@QmlElement
class AddressView(ViewModel):
    changed = Signal()
    chosen = Signal(object)

    advice = shown("", changed)
    rows = Property(ButtonModel, lambda self: self._rows, constant=True)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._rows = ButtonModel(self)
        self._rows.pressed.connect(self.chosen)

    def show(self, state: GameState) -> None:
        buttons = []
        for each in state.addresses[:_MOST]:
            text = str(each.address)
            detail = copied_text() if text == state.copied else medium_name(each.medium)
            buttons.append(Button(text, "", text, detail=detail))
        self._rows.set_values(buttons)
        self.advice = firewall_advice(state.addresses[0].address.port) if buttons else ""
        self.publish()
