"""The menu bar."""

from collections.abc import Collection
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar

from mastermind_qt.gui import desktop_entry
from mastermind_qt.runtime.language import LANGUAGES
from mastermind_qt.runtime.preferences import Preferences

# Usable only at some moments of a game.
_IN_GAME = ("hint", "pause", "giveUp", "resign", "export")


class Menus(QObject):
    requested = Signal(str)
    told = Signal(str)

    def __init__(self, bar: QMenuBar, preferences: Preferences) -> None:
        super().__init__(bar)
        self.actions: dict[str, QAction] = {}
        self._bar = bar
        self._preferences = preferences
        self._menus: list[QMenu] = []
        self._usable: Collection[str] = ()
        self.build()

    def build(self) -> None:
        """Anew, in the present language."""
        self._bar.clear()
        while self._menus:
            self._menus.pop().deleteLater()
        self._game(self._menu(self.tr("&Game")))
        network = self._menu(self.tr("&Network"))
        self._add(network, "host", self.tr("&Host a match…"), "Ctrl+Shift+H")
        self._add(network, "join", self.tr("&Join a match…"), "Ctrl+J")
        self._view(self._menu(self.tr("&View")))
        help_ = self._menu(self.tr("&Help"))
        self._add(help_, "example", self.tr("What the &marks mean"))
        self._add(help_, "rules", self.tr("&Rules"), "F1")
        self._add(help_, "shortcuts", self.tr("&Keyboard shortcuts"), "F2")
        if desktop_entry.possible():
            listed = self.actions["listed"] = help_.addAction(
                self.tr("&List in the applications menu")
            )
            listed.setCheckable(True)
            listed.triggered.connect(self._list_application)
            help_.aboutToShow.connect(lambda: listed.setChecked(desktop_entry.installed()))
        self._add(help_, "about", self.tr("&About Mastermind")).setMenuRole(
            QAction.MenuRole.AboutRole
        )
        self.allow(self._usable)

    def allow(self, names: Collection[str]) -> None:
        self._usable = names
        for name in _IN_GAME:
            self.actions[name].setEnabled(name in names)

    def _game(self, menu: QMenu) -> None:
        self._add(menu, "crack", self.tr("&Crack a code"), "Ctrl+N")
        self._add(menu, "think", self.tr("&Think of a code"), "Ctrl+T")
        self._add(menu, "daily", self.tr("&Daily puzzle"), "Ctrl+D")
        self._add(menu, "number", self.tr("Play a game &number…"))
        self._add(menu, "match", self.tr("Play a &match here…"), "Ctrl+Shift+M")
        self._add(menu, "custom", self.tr("C&ustom rules…"))
        menu.addSeparator()
        self._add(menu, "hint", self.tr("H&int"), "Ctrl+I")
        self._add(menu, "pause", self.tr("&Pause"), "Ctrl+P")
        self._add(menu, "giveUp", self.tr("&Give up this board"), "Ctrl+G")
        self._add(menu, "resign", self.tr("&Resign the match"))
        menu.addSeparator()
        self._add(menu, "history", self.tr("Histor&y"), "Ctrl+Y")
        self._add(menu, "statistics", self.tr("&Statistics"))
        self._add(menu, "export", self.tr("&Export this game…"))
        self._add(menu, "import", self.tr("Imp&ort a game…"))
        menu.addSeparator()
        self._add(menu, "home", self.tr("&Home screen"), "Ctrl+W")
        self._add(menu, "quit", self.tr("&Quit"), "Ctrl+Q").setMenuRole(QAction.MenuRole.QuitRole)

    def _view(self, menu: QMenu) -> None:
        system = self.tr("As the system")
        themes = {"system": system, "light": self.tr("Light"), "dark": self.tr("Dark")}
        self._choose(menu.addMenu(self.tr("&Theme")), "theme", themes)
        self._choose(menu.addMenu(self.tr("&Language")), "language", {"": system, **LANGUAGES})
        menu.addSeparator()
        for setting, text in (
            ("digits_on_pegs", self.tr("&Digits on pegs")),
            ("white_is_exact", self.tr("&White pegs mean the right place")),
            ("motion", self.tr("&Motion")),
            ("beep", self.tr("&Beep when it is my turn")),
            ("warn_of_contradiction", self.tr("Warn of &contradictions (counts as help)")),
        ):
            action = self.actions[setting] = menu.addAction(text)
            action.setCheckable(True)
            action.setChecked(getattr(self._preferences, setting))
            action.toggled.connect(partial(setattr, self._preferences, setting))

    def _list_application(self, wanted: bool) -> None:
        try:
            (desktop_entry.add if wanted else desktop_entry.remove)()
        except OSError as error:
            # Imported here, since the menus are made before the first frame.
            from mastermind_qt.runtime.wording.refusals import cause_clause
            from mastermind_qt.storage.mishap import cause_of

            text = self.tr("The applications menu could not be changed: {cause}.")
            self.told.emit(text.format(cause=cause_clause(cause_of(error))))

    def _menu(self, title: str) -> QMenu:
        self._menus.append(QMenu(title, self._bar))
        self._bar.addMenu(self._menus[-1])
        return self._menus[-1]

    def _add(self, menu: QMenu, name: str, text: str, shortcut: str = "") -> QAction:
        action = self.actions[name] = menu.addAction(text)
        action.setShortcut(QKeySequence(shortcut))
        action.setAutoRepeat(False)
        action.triggered.connect(lambda: self.requested.emit(name))
        return action

    def _choose(self, menu: QMenu, setting: str, options: dict[str, str]) -> None:
        group = QActionGroup(menu)
        for value, text in options.items():
            action = self.actions[f"{setting}={value}"] = menu.addAction(text)
            action.setData(value)
            action.setCheckable(True)
            action.setChecked(value == getattr(self._preferences, setting))
            group.addAction(action)
        group.triggered.connect(lambda chosen: setattr(self._preferences, setting, chosen.data()))
