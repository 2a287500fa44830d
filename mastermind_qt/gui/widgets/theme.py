"""One look for the QML screens, the menus and the dialogs."""

import os
from string import Template

from PySide6 import QtCore
from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QColor, QFont, QFontDatabase, QPalette
from PySide6.QtWidgets import QApplication

from mastermind_qt._locate import resource
from mastermind_qt.runtime.preferences import Preferences
from mastermind_qt.view.colours import DARK, LIGHT, Colours

_Role = QPalette.ColorRole
_UNKNOWN_SCHEME, _LIGHT_SCHEME = 0, 1


class Theme(QObject):
    """Follows the preference, or else the system.

    Widgets take a style from `resources/style.qss` by object name: a `QLabel` called `heading`,
    `dim` or `problem`, and a `QPushButton` called `primary` or `quiet`.
    """

    changed = Signal()

    def __init__(
        self,
        preferences: Preferences,
        parent: QObject | None = None,
        *,
        scheme: int = _UNKNOWN_SCHEME,
    ) -> None:
        super().__init__(parent)
        self._scheme = scheme
        self._preferences = preferences
        if "Inter" not in QApplication.font().families():
            for path in resource("fonts").glob("*.otf"):
                QFontDatabase.addApplicationFont(str(path))
        self.colours = self._wanted()
        self._apply()
        preferences.changed.connect(self._follow)
        QApplication.styleHints().colorSchemeChanged.connect(self._follow_system)

    def _wanted(self) -> Colours:
        # GNOME calls its light style "no preference", which Qt reports as unknown.
        desktops_default = self._scheme == _UNKNOWN_SCHEME and os.environ.get("XDG_CURRENT_DESKTOP")
        system = LIGHT if self._scheme == _LIGHT_SCHEME or desktops_default else DARK
        return {"light": LIGHT, "dark": DARK}.get(self._preferences.theme, system)

    def _follow_system(self, scheme: "QtCore.Qt.ColorScheme") -> None:
        self._scheme = scheme.value
        self._follow()

    def _follow(self) -> None:
        if self._wanted() is not self.colours:
            self.colours = self._wanted()
            self._apply()
            self.changed.emit()

    def _apply(self) -> None:
        colours = self.colours
        palette = QPalette(QColor(colours.card), QColor(colours.background))
        for colour, roles in (
            (colours.text, (_Role.WindowText, _Role.Text, _Role.ButtonText, _Role.ToolTipText)),
            (colours.card, (_Role.Base, _Role.ToolTipBase)),
            (colours.background, (_Role.AlternateBase,)),
            (colours.dim, (_Role.PlaceholderText,)),
            (colours.accent, (_Role.Highlight, _Role.Link, _Role.Accent)),
            (colours.on_accent, (_Role.HighlightedText,)),
        ):
            for role in roles:
                palette.setColor(role, QColor(colour))
        QApplication.setPalette(palette)
        sheet = Template(resource("style.qss").read_text(encoding="utf-8"))
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.setStyleSheet(
            sheet.substitute(colours._asdict(), icons=resource("controls").as_posix())
        )
        # Last, since a new style brings back the fonts that Windows has for menus and tables.
        font = QFont("Inter")
        font.setPixelSize(14)
        QApplication.setFont(font)
