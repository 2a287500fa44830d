"""QML screens inside the Widgets window."""

from dataclasses import asdict
from functools import cache
from pathlib import Path

from PySide6.QtCore import QObject, QSize, Signal
from PySide6.QtGui import QColor
from PySide6.QtQml import QQmlEngine
from PySide6.QtQuick import QQuickWindow, QSGRendererInterface
from PySide6.QtQuickWidgets import QQuickWidget
from PySide6.QtWidgets import QWidget

from mastermind_qt.gui.colours import BLACK, PEG_INKS, PEGS, WHITE
from mastermind_qt.gui.theme import Theme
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
    """The screens' one engine, which keeps their `Theme` singleton up to date."""

    def __init__(self, theme: Theme, preferences: Preferences, parent: QObject) -> None:
        super().__init__(parent)
        self._theme = theme
        self._preferences = preferences
        self.addImportPath(str(Path(__file__).parent / "qml"))
        look = self.singletonInstance(_MODULE, "Theme")
        assert isinstance(look, QObject)
        self._look = look
        look.setProperty("pegs", list(PEGS))
        look.setProperty("pegInks", list(PEG_INKS))
        self._follow()
        theme.changed.connect(self._follow)
        preferences.changed.connect(self._follow)

    def fit(self, room: QSize) -> None:
        unit = min(room.width() / _NATURAL.width(), room.height() / _NATURAL.height())
        # Text grows more slowly than the window, and never becomes too small to read.
        self._look.setProperty("unit", max(0.92, unit if unit < 1 else 1 + 0.8 * (unit - 1)))

    def _follow(self) -> None:
        preferences, colours = self._preferences, asdict(self._theme.colours)
        colours["accentText"] = colours.pop("on_accent")
        keys = (WHITE, BLACK) if preferences.white_is_exact else (BLACK, WHITE)
        colours["exactPeg"], colours["misplacedPeg"] = keys
        for name, colour in colours.items():
            self._look.setProperty(name, QColor(colour))
        self._look.setProperty("digitsOnPegs", preferences.digits_on_pegs)
        self._look.setProperty("motion", _MOTION_MS if preferences.motion else 0)


class Screen(QQuickWidget):
    """A page of the window. Make its controller a child, so that the QML is destroyed first."""

    instruction_changed = Signal()

    def __init__(self, engine: Engine, parent: QWidget) -> None:
        super().__init__(engine, parent)
        self.instruction = ""
        self.setResizeMode(QQuickWidget.ResizeMode.SizeRootObjectToView)

    def load(self, component: str, **controllers: QObject) -> None:
        self.setInitialProperties(controllers)
        self.loadFromModule(_MODULE, component)
        # Broken QML raises nothing by itself.
        if self.status() is not QQuickWidget.Status.Ready:
            raise RuntimeError("\n".join(error.toString() for error in self.errors()))

    def instruct(self, text: str) -> None:
        if text != self.instruction:
            self.instruction = text
            self.instruction_changed.emit()
