"""QML screens inside the Widgets window."""

import os
import sys
from functools import cache
from pathlib import Path
from typing import cast

from PySide6.QtCore import QObject, QSize, QUrl, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtQml import QJSValue, QmlElement, QmlSingleton, QQmlComponent, QQmlEngine
from PySide6.QtQuick import QQuickWindow, QSGRendererInterface
from PySide6.QtQuickWidgets import QQuickWidget
from PySide6.QtWidgets import QApplication, QWidget

from mastermind_qt.gui.models.view_model import ViewModel, shown
from mastermind_qt.runtime.preferences import Preferences
from mastermind_qt.view.colours import BLACK, PEG_INKS, PEGS, WHITE, Colours

QML_IMPORT_NAME, QML_IMPORT_MAJOR_VERSION = "Mastermind.Look", 1

_SCREENS = Path(__file__).parents[1] / "qml" / "screens"
_MOTION_MS = 150
# In a page of this size `Theme.unit` is 1, so the sizes in the QML are pixels.
_NATURAL = QSize(1000, 600)
_SMALLEST_UNIT = 0.8


@cache
def use_software_renderer() -> None:
    """Call before any window is made. It starts sooner than OpenGL, in half the memory."""
    # At a scale such as 150% Qt would redraw the whole screen for each frame, to avoid faint seams.
    os.environ.setdefault("QSG_SOFTWARE_RENDERER_FORCE_PARTIAL_UPDATES", "1")
    QQuickWindow.setGraphicsApi(QSGRendererInterface.GraphicsApi.Software)


def _unit_for(room: QSize) -> float:
    """Text grows a little more slowly than the window, and never becomes too small to read."""
    unit = min(room.width() / _NATURAL.width(), room.height() / _NATURAL.height())
    return round(max(_SMALLEST_UNIT, unit if unit < 1 else 1 + 0.9 * (unit - 1)), 2)


@QmlElement
@QmlSingleton
class Look(ViewModel):
    """The colours, the scale and the preferences that QML's `Theme` hands to every item."""

    changed = Signal()

    background = shown("", changed)
    card = shown("", changed)
    well = shown("", changed)
    line = shown("", changed)
    text = shown("", changed)
    dim = shown("", changed)
    accent = shown("", changed)
    accentText = shown("", changed)
    tray = shown("", changed)
    faint = shown("", changed)
    warn = shown("", changed)
    good = shown("", changed)
    bad = shown("", changed)
    exactPeg = shown("", changed)
    misplacedPeg = shown("", changed)
    pegs = shown(list(PEGS), changed)
    pegInks = shown(list(PEG_INKS), changed)
    digitsOnPegs = shown(True, changed)
    drawn = shown(False, changed)
    motion = shown(0, changed)
    unit = shown(1.0, changed)

    @staticmethod
    def create(engine: "Engine") -> "Look":
        """QML calls this for the engine's one instance."""
        return engine.look

    def show(self, colours: Colours, preferences: Preferences) -> None:
        self.background, self.card, self.well = colours.background, colours.card, colours.well
        self.line, self.text, self.dim = colours.line, colours.text, colours.dim
        self.accent, self.accentText, self.tray = colours.accent, colours.on_accent, colours.tray
        self.good, self.warn, self.bad = colours.good, colours.warn, colours.bad
        self.faint = colours.faint
        swapped = preferences.white_is_exact
        self.exactPeg, self.misplacedPeg = (WHITE, BLACK) if swapped else (BLACK, WHITE)
        self.digitsOnPegs = preferences.digits_on_pegs
        self.motion = _MOTION_MS if preferences.motion else 0
        self.publish()

    def fit(self, room: QSize) -> None:
        self.unit = _unit_for(room)
        self.publish()


class Engine(QQmlEngine):
    """The one engine of a window's screens."""

    def __init__(self) -> None:
        super().__init__()
        self.look = Look(self)

    def read_ahead(self, component: str) -> None:
        """Have Qt's loader thread read a screen's QML, while this thread does something else."""
        url = QUrl.fromLocalFile(_SCREENS / f"{component}.qml")
        QQmlComponent(self, url, QQmlComponent.CompilationMode.Asynchronous, self)

    @property
    def colour_scheme(self) -> int:
        """Read through QML, because in Python it would build the slow `Qt` namespace."""
        answer = self.evaluate("Qt.styleHints.colorScheme")
        return cast("QJSValue", answer).toInt()  # The stubs wrongly promise a tuple.


class Screen(QQuickWidget):
    """A page in QML. Make its view model a child, so that the QML is destroyed first."""

    instruction_changed = Signal()
    requested = Signal(object)
    """With a `Request`."""
    told = Signal(str)
    """A sentence for the window to show."""
    stopped = Signal()
    outdated = Signal()
    """The stored games, or the date, have changed."""

    def __init__(self, engine: Engine, parent: QWidget) -> None:
        super().__init__(engine, parent)
        self.instruction = self.spoken_instruction = ""
        self.setResizeMode(QQuickWidget.ResizeMode.SizeRootObjectToView)

    def load(self, component: str, view: QObject) -> None:
        self.setInitialProperties({"view": view})
        self.setSource(QUrl.fromLocalFile(_SCREENS / f"{component}.qml"))
        # Broken QML raises nothing by itself.
        if self.status() is not QQuickWidget.Status.Ready:
            raise RuntimeError("\n".join(error.toString() for error in self.errors()))
        self._take_name()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        # Qt Quick would not take the keys back when a menu that was used with the mouse closes.
        if QApplication.activePopupWidget() is None:
            super().focusOutEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        placed = event
        if sys.platform == "darwin":
            # Imported here because it builds PySide's `Qt` namespace, which delays the first key.
            from mastermind_qt.gui.models.keys import with_scan_code

            placed = with_scan_code(event)
        super().keyPressEvent(placed)
        event.setAccepted(placed.isAccepted())

    def instruct(self, text: str, *, spoken: str | None = None) -> None:
        if text != self.instruction:
            self.instruction, self.spoken_instruction = text, text if spoken is None else spoken
            self._take_name()
            self.instruction_changed.emit()

    def refresh(self) -> None:
        self.outdated.emit()

    def stop(self) -> None:
        """End any background work, before the page is deleted."""
        self.stopped.emit()

    def _take_name(self) -> None:
        """Name the widget after its page, since on focus a screen reader reads it last."""
        if root := self.rootObject():
            self.setAccessibleName(root.property("title"))
            self.setAccessibleDescription(root.property("spoken"))
