"""QML screens inside the Widgets window."""

from dataclasses import asdict
from functools import cache
from pathlib import Path

from PySide6.QtCore import Property, QObject, QSize, Signal
from PySide6.QtQml import QQmlEngine
from PySide6.QtQuick import QQuickWindow, QSGRendererInterface
from PySide6.QtQuickWidgets import QQuickWidget
from PySide6.QtWidgets import QWidget

from mastermind_qt.gui.theme import Theme
from mastermind_qt.runtime.colours import BLACK, PEG_INKS, PEGS, WHITE
from mastermind_qt.runtime.preferences import Preferences

_MODULE = "Mastermind"
_MOTION_MS = 150
# The room in which the screens are drawn at the sizes that their QML gives.
_NATURAL = QSize(900, 590)


@cache
def use_software_renderer() -> None:
    """Before any window. It starts sooner than OpenGL, in half the memory, on any machine."""
    QQuickWindow.setGraphicsApi(QSGRendererInterface.GraphicsApi.Software)


class Engine(QQmlEngine):
    """The screens' one engine, and the `look` from which their `Theme` singleton reads."""

    look_changed = Signal()

    def __init__(self, theme: Theme, preferences: Preferences, parent: QObject) -> None:
        super().__init__(parent)
        self._theme = theme
        self._preferences = preferences
        self._unit = 1.0
        self._look: dict[str, object] = {}
        self.addImportPath(str(Path(__file__).parent / "qml"))
        self._follow()
        theme.changed.connect(self._follow)
        preferences.changed.connect(self._follow)

    look = Property(dict, lambda self: self._look, notify=look_changed)

    def fit(self, room: QSize) -> None:
        unit = min(room.width() / _NATURAL.width(), room.height() / _NATURAL.height())
        # Text grows more slowly than the window, and never becomes too small to read.
        self._unit = round(max(0.92, unit if unit < 1 else 1 + 0.8 * (unit - 1)), 2)
        self._follow()

    def _follow(self) -> None:
        preferences = self._preferences
        look = {
            **asdict(self._theme.colours),
            "keyPegs": [WHITE, BLACK] if preferences.white_is_exact else [BLACK, WHITE],
            "pegs": list(PEGS),
            "pegInks": list(PEG_INKS),
            "digitsOnPegs": preferences.digits_on_pegs,
            "motion": _MOTION_MS if preferences.motion else 0,
            "unit": self._unit,
        }
        if look != self._look:
            self._look = look
            self.look_changed.emit()


class Screen(QQuickWidget):
    """A page of the window. Make its controller a child, so that the QML is destroyed first."""

    instruction_changed = Signal()

    def __init__(self, engine: Engine, parent: QWidget) -> None:
        super().__init__(engine, parent)
        self.instruction = ""
        self.setResizeMode(QQuickWidget.ResizeMode.SizeRootObjectToView)

    def load(self, component: str, **controllers: QObject) -> None:
        self.setInitialProperties({"engine": self.engine(), **controllers})
        self.loadFromModule(_MODULE, component)
        # Broken QML raises nothing by itself.
        if self.status() is not QQuickWidget.Status.Ready:
            raise RuntimeError("\n".join(error.toString() for error in self.errors()))

    def instruct(self, text: str) -> None:
        if text != self.instruction:
            self.instruction = text
            self.instruction_changed.emit()
