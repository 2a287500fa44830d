"""The bar at the top of a screen."""

from collections.abc import Sequence

from PySide6.QtCore import Property, QObject, Signal, Slot
from PySide6.QtQml import QmlElement

from mastermind_qt.gui.models.buttons import Button, ButtonModel
from mastermind_qt.gui.models.requests import Destination
from mastermind_qt.gui.models.view_model import ViewModel, shown
from mastermind_qt.view.words.pages.titles import back_title, home_title

QML_IMPORT_NAME, QML_IMPORT_MAJOR_VERSION = "Mastermind.Header", 1


@QmlElement
class Header(ViewModel):
    changed = Signal()
    pressed = Signal(object)
    """With `Destination.HOME`, or the meaning of one of its buttons."""

    homeLabel = shown("", changed)
    title = shown("", changed)
    detail = shown("", changed)
    status = shown("", changed)
    buttons = Property(ButtonModel, lambda self: self._buttons, constant=True)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._buttons = ButtonModel(self)
        self._buttons.pressed.connect(self.pressed)

    @Slot()
    def goHome(self) -> None:
        self.pressed.emit(Destination.HOME)

    def show(
        self, title: str, detail: str = "", status: str = "", buttons: Sequence[Button] = ()
    ) -> None:
        self.homeLabel, self.title, self.detail, self.status = home_title(), title, detail, status
        self._buttons.set_values(buttons)
        self.publish()


def back_button() -> Button:
    """For a page that lies over something other than the home screen."""
    return Button(Destination.BACK, "back", back_title())
