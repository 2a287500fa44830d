"""What is remembered between runs, other than games."""

import getpass
import json
from dataclasses import asdict
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QCoreApplication, QObject, QSettings, Signal

from mastermind_qt.game.level import Level
from mastermind_qt.game.rules import Rules
from mastermind_qt.game.setup import Maker, Terms, TieBreak, clean_name
from mastermind_qt.runtime.home import home

T = TypeVar("T", str, bool, int)
RECENT_ADDRESSES = 8


class _Setting(Generic[T]):
    """Stored under its attribute's name. A value of the wrong kind reads as the default."""

    def __init__(self, default: T) -> None:
        self._default: T = default

    def __set_name__(self, _owner: type, name: str) -> None:
        self._key = name.removeprefix("_")

    def __get__(self, preferences: "Preferences", _owner: type) -> T:
        stored = preferences.settings.value(self._key, self._default)
        if isinstance(self._default, bool):
            return {"true": True, "false": False}.get(str(stored).lower(), self._default)
        if isinstance(self._default, int):
            return int(str(stored)) if str(stored).isdecimal() else self._default
        return stored if isinstance(stored, str) else self._default

    def __set__(self, preferences: "Preferences", value: T) -> None:
        if value != self.__get__(preferences, Preferences):
            preferences.settings.setValue(self._key, value)
            preferences.changed.emit()


class Preferences(QObject):
    changed = Signal()

    language = _Setting("")
    """Empty for the system's."""
    theme = _Setting("system")
    motion = _Setting(True)
    digits_on_pegs = _Setting(True)
    white_is_exact = _Setting(False)
    beep = _Setting(False)
    warn_of_contradiction = _Setting(False)
    seen_example = _Setting(False)
    friend = _Setting("")
    against_friend = _Setting(False)
    port = _Setting(0)
    """0 for the default."""
    geometry = _Setting("")
    _name = _Setting("")
    _terms = _Setting("")
    _recent = _Setting("")
    _match_level = _Setting("")
    _think_level = _Setting("")

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.settings = QSettings(str(home() / "preferences.ini"), QSettings.Format.IniFormat, self)

    @property
    def name(self) -> str:
        try:
            return clean_name(self._name or getpass.getuser().capitalize())
        except (ValueError, OSError, KeyError, ImportError):
            return QCoreApplication.translate("Names", "Player")

    @name.setter
    def name(self, name: str) -> None:
        self._name = name

    @property
    def terms(self) -> Terms:
        """The last rules and match settings."""
        try:
            stored: dict[str, Any] = json.loads(self._terms)
            stored["rules"] = Rules(**stored["rules"])
            stored.update(maker=Maker(stored["maker"]), tie_break=TieBreak(stored["tie_break"]))
            return Terms(**stored)
        except (ValueError, TypeError, KeyError):
            return Terms()

    @terms.setter
    def terms(self, terms: Terms) -> None:
        self._terms = json.dumps(asdict(terms))

    @property
    def match_level(self) -> Level:
        return _level(self._match_level, Level.MEDIUM)

    @match_level.setter
    def match_level(self, level: Level) -> None:
        self._match_level = level.value

    @property
    def think_level(self) -> Level:
        return _level(self._think_level, Level.PERFECT)

    @think_level.setter
    def think_level(self, level: Level) -> None:
        self._think_level = level.value

    @property
    def recent_addresses(self) -> list[str]:
        return self._recent.splitlines()

    def remember_address(self, address: str) -> None:
        others = [each for each in self.recent_addresses if each != address]
        self._recent = "\n".join([address, *others][:RECENT_ADDRESSES])


def _level(name: str, default: Level) -> Level:
    return next((level for level in Level if level == name), default)
