"""The home screen: the rules to play by, and the ways of playing."""

from dataclasses import dataclass, replace

from PySide6.QtCore import Property, QObject, Signal, Slot

from mastermind_qt.game.rules import PRESETS, preset_of
from mastermind_qt.gui.models.actions import Action
from mastermind_qt.gui.models.table import ValueModel
from mastermind_qt.gui.quick import Screen
from mastermind_qt.runtime.preferences import Preferences
from mastermind_qt.runtime.wording.game import rules_name, rules_text


@dataclass(frozen=True, slots=True)
class _Preset:
    name: str
    label: str
    chosen: bool


@dataclass(frozen=True, slots=True)
class _Way:
    name: str
    title: str
    blurb: str
    pegs: tuple[int, ...]


class Home(QObject):
    requested = Signal(str)
    changed = Signal()

    def __init__(self, screen: Screen, preferences: Preferences) -> None:
        super().__init__(screen)
        self.screen = screen
        self._preferences = preferences
        self._presets = ValueModel(_Preset, self)
        self._ways = ValueModel(_Way, self)
        self._links = ValueModel(Action, self)
        self._unfinished = ("", "")
        self._daily = ""
        self._texts: dict[str, str] = {}
        self.refresh()
        screen.load("HomeScreen", home=self)
        preferences.changed.connect(self.refresh)

    presets = Property(QObject, lambda self: self._presets, constant=True)
    ways = Property(QObject, lambda self: self._ways, constant=True)
    links = Property(QObject, lambda self: self._links, constant=True)
    texts = Property(dict, lambda self: self._texts, notify=changed)

    @Slot(str)
    def act(self, name: str) -> None:
        if name in PRESETS:
            self._preferences.terms = replace(self._preferences.terms, rules=PRESETS[name])
        else:
            self.requested.emit(name)

    def show_saved(self, unfinished: tuple[str, str], daily: str) -> None:
        """What the journal says: two lines on the game to continue, and one on today's puzzle."""
        self._unfinished, self._daily = unfinished, daily
        self.refresh()

    def refresh(self) -> None:
        rules = self._preferences.terms.rules
        presets = [_Preset(name, rules_name(each), each == rules) for name, each in PRESETS.items()]
        custom = _Preset("custom", self.tr("Custom…"), preset_of(rules) is None)
        self._presets.set_values([*presets, custom])
        self._ways.set_values(self._describe_ways())
        self._links.set_values(
            [
                Action("history", self.tr("History"), "quiet"),
                Action("statistics", self.tr("Statistics"), "quiet"),
                Action("number", self.tr("Play a game number"), "quiet"),
                Action("example", self.tr("What the marks mean"), "quiet"),
            ]
        )
        unfinished, progress = self._unfinished
        self._texts = {"rules": rules_text(rules), "unfinished": unfinished, "progress": progress}
        self.changed.emit()
        self.screen.instruct(self.tr("Choose how to play"))

    def _describe_ways(self) -> list[_Way]:
        daily = self._daily or self.tr("The same code for everyone today.")
        here = self.tr("The computer, or a friend at this screen.")
        return [
            _Way("crack", self.tr("Crack a code"), self.tr("The computer hides one."), (0,)),
            _Way("think", self.tr("Think of a code"), self.tr("The computer guesses yours."), (1,)),
            _Way("daily", self.tr("Daily puzzle"), daily, (2,)),
            _Way("match", self.tr("Play a match here"), here, (3, 6)),
            _Way(
                "host", self.tr("Host a match"), self.tr("A friend joins over the network."), (4, 7)
            ),
            _Way(
                "join",
                self.tr("Join a match"),
                self.tr("Type an address or pick one nearby."),
                (5, 0),
            ),
        ]
