"""The home screen: the rules to play by, and the ways of playing."""

from PySide6.QtCore import Property, Signal, Slot
from PySide6.QtQml import QmlElement

from mastermind_qt.game.rules import PRESETS, Rules, preset_of
from mastermind_qt.gui.models.buttons import Button, ButtonModel
from mastermind_qt.gui.models.requests import Destination
from mastermind_qt.gui.models.view_model import ViewModel, shown
from mastermind_qt.gui.widgets.screen import Screen
from mastermind_qt.presentation.actions import action_label
from mastermind_qt.presentation.pages import example_title, history_title, statistics_title
from mastermind_qt.presentation.rules import custom_choice, rules_name, rules_text
from mastermind_qt.presentation.ways import way_blurb, way_title
from mastermind_qt.runtime import ways
from mastermind_qt.runtime.actions import Action
from mastermind_qt.runtime.preferences import Preferences
from mastermind_qt.runtime.ways import Entry

QML_IMPORT_NAME, QML_IMPORT_MAJOR_VERSION = "Mastermind.Home", 1


@QmlElement
class Home(ViewModel):
    changed = Signal()

    rules = shown("", changed)
    unfinished = shown("", changed)
    """The title of the game to continue. Empty if there is none."""
    progress = shown("", changed)
    continueLabel = shown("", changed)
    presets = Property(ButtonModel, lambda self: self._presets, constant=True)
    boards = Property(ButtonModel, lambda self: self._boards, constant=True)
    matches = Property(ButtonModel, lambda self: self._matches, constant=True)
    links = Property(ButtonModel, lambda self: self._links, constant=True)

    def __init__(self, screen: Screen, preferences: Preferences) -> None:
        super().__init__(screen)
        self.screen = screen
        self._preferences = preferences
        self._statuses: dict[Entry, str] = {}
        self._presets, self._links = ButtonModel(self), ButtonModel(self)
        self._boards, self._matches = ButtonModel(self), ButtonModel(self)
        for buttons in (self._presets, self._boards, self._matches, self._links):
            buttons.pressed.connect(self._choose)
        self.refresh()
        screen.load("HomeScreen", self)
        preferences.changed.connect(self.refresh)

    @Slot()
    def resume(self) -> None:
        self.screen.requested.emit(Destination.CONTINUE)

    def show_stored(self, unfinished: tuple[str, str], statuses: dict[Entry, str]) -> None:
        """What the journal says: two lines on the game to continue, and lines for some cards."""
        (self.unfinished, self.progress), self._statuses = unfinished, statuses
        self.refresh()

    @Slot()
    def refresh(self) -> None:
        rules = self._preferences.rules
        self.rules, self.continueLabel = rules_text(rules), action_label(Action.CONTINUE)
        presets = [
            _choice(each, name, rules_name(each), each == rules) for name, each in PRESETS.items()
        ]
        custom = _choice(Destination.CUSTOM_RULES, "custom", custom_choice(), not preset_of(rules))
        self._presets.set_values([*presets, custom])
        cards = [entry for entry in ways.CATALOGUE if entry.pegs]
        self._boards.set_values([self._card(each) for each in cards if not each.way.is_match])
        self._matches.set_values([self._card(each) for each in cards if each.way.is_match])
        links: list[tuple[Destination | Entry, str]] = [
            (Destination.HISTORY, history_title()),
            (Destination.STATISTICS, statistics_title()),
            *((entry, way_title(entry)) for entry in ways.CATALOGUE if not entry.pegs),
            (Destination.EXAMPLE, example_title()),
        ]
        self._links.set_values([Button(to, to.name.lower(), text, "quiet") for to, text in links])
        self.publish()
        self.screen.instruct(self.tr("Choose how to play"))

    def _card(self, entry: Entry) -> Button:
        detail = self._statuses.get(entry) or way_blurb(entry)
        return Button(entry, entry.name, way_title(entry), detail=detail, pegs=entry.pegs)

    @Slot(object)
    def _choose(self, meaning: object) -> None:
        if isinstance(meaning, Rules):
            self._preferences.rules = meaning
        else:
            self.screen.requested.emit(meaning)


def _choice(meaning: object, name: str, label: str, chosen: bool) -> Button:
    return Button(meaning, name, label, "primary" if chosen else "plain")
