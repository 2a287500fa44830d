"""Buttons that come and go. QML says which row was pressed, and Python knows what it means."""

from typing import Literal, NamedTuple

from PySide6.QtCore import QObject, Signal, Slot
from PySide6.QtQml import QmlElement

from mastermind_qt.gui.models.values import ValueModel

QML_IMPORT_NAME, QML_IMPORT_MAJOR_VERSION = "Mastermind.Models", 1

Style = Literal["primary", "plain", "quiet"]


class Button(NamedTuple):
    meaning: object
    """What `pressed` gives. QML never reads it."""
    name: str
    """Its `objectName`."""
    label: str
    look: Style = "plain"
    usable: bool = True
    half: bool = False
    """Whether it shares a line with another."""
    detail: str = ""
    pegs: tuple[int, ...] = ()


@QmlElement
class ButtonModel(ValueModel[Button]):
    pressed = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(Button, parent)

    @Slot(int)
    def press(self, row: int) -> None:
        if self.values[row].usable:
            self.pressed.emit(self.values[row].meaning)

    def press_primary(self) -> None:
        looks = [button.look for button in self.values]
        if "primary" in looks:
            self.press(looks.index("primary"))
