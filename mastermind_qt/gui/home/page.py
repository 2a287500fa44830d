"""The home screen: the rules to play by, and the ways of playing."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from PySide6.QtCore import Property, QAbstractItemModel, Signal, Slot
from PySide6.QtQml import QmlElement

from mastermind_qt.game.actions import Action
from mastermind_qt.game.codes import Code, mark
from mastermind_qt.game.rules import PRESETS, Rules, code_at, count_codes, preset_of
from mastermind_qt.game.setup import Way
from mastermind_qt.game.sharing.letters import LETTERS, in_groups
from mastermind_qt.gui.home.days import Day
from mastermind_qt.gui.models.buttons import Button, ButtonModel, Style
from mastermind_qt.gui.models.requests import Destination, OnDay, OnInvitation
from mastermind_qt.gui.models.values import ValueModel
from mastermind_qt.gui.models.view_model import ViewModel, shown
from mastermind_qt.gui.widgets.screen import Screen
from mastermind_qt.kinds import ways
from mastermind_qt.kinds.entry import Entry
from mastermind_qt.runtime.preferences import Preferences
from mastermind_qt.view.words.actions import action_label
from mastermind_qt.view.words.pages import titles
from mastermind_qt.view.words.rules import custom_choice, rules_blurb, rules_name
from mastermind_qt.view.words.ways import way_blurb, way_title

QML_IMPORT_NAME, QML_IMPORT_MAJOR_VERSION = "Mastermind.Home", 1

# The first card shows three sample guesses at a sample code. Each is given as a fraction of the
# way through the list of all codes, so that it exists under any rules.
_PICTURED, _PICTURED_CODE = (0.01234567, 0.43718265, 0.78351926), 0.81347265
# Fewer letters than this were probably typed by accident, so Enter does what it usually does.
_MEANT_LETTERS = 5


class Progress(NamedTuple):
    """How many of one grade's puzzles have been solved."""

    label: str
    detail: str
    share: float
    current: bool


class News(NamedTuple):
    unfinished: tuple[str, str] = ("", "")
    """Two lines on the game to continue."""
    statuses: Mapping[Entry, str] = {}
    week: Sequence[Day] = ()
    daily_begun: bool = False
    daily_done: bool = False
    next_puzzle: str = ""
    grades: Sequence[Progress] = ()


class _Card(NamedTuple):
    entry: Entry
    name: str
    label: str
    detail: str
    verb: str
    look: Style
    picture: str
    pegs: tuple[int, ...]


class _Pictured(NamedTuple):
    guess: Code
    exact: int
    misplaced: int


@QmlElement
class Home(ViewModel):
    changed = Signal()

    digits = shown(False, changed)
    unfinished = shown("", changed)
    """The title of the game to continue. Empty if there is none."""
    progress = shown("", changed)
    continueLabel = shown("", changed)
    presets = Property(ButtonModel, lambda self: self._presets, constant=True)
    boards = Property(QAbstractItemModel, lambda self: self._boards, constant=True)
    sample = Property(QAbstractItemModel, lambda self: self._sample, constant=True)
    grades = Property(QAbstractItemModel, lambda self: self._grades, constant=True)
    puzzleButtons = Property(ButtonModel, lambda self: self._puzzles, constant=True)
    week = Property(QAbstractItemModel, lambda self: self._week, constant=True)
    dailyButtons = Property(ButtonModel, lambda self: self._daily, constant=True)
    matches = Property(ButtonModel, lambda self: self._matches, constant=True)
    links = Property(ButtonModel, lambda self: self._links, constant=True)

    def __init__(self, screen: Screen, preferences: Preferences) -> None:
        super().__init__(screen)
        self.screen = screen
        self._preferences = preferences
        self._news = News()
        self._typed = ""
        self._boards, self._week = ValueModel(_Card, self), ValueModel(Day, self)
        self._sample, self._grades = ValueModel(_Pictured, self), ValueModel(Progress, self)
        self._presets, self._links = ButtonModel(self), ButtonModel(self)
        self._daily, self._matches = ButtonModel(self), ButtonModel(self)
        self._puzzles = ButtonModel(self)
        for buttons in (self._presets, self._daily, self._puzzles, self._matches, self._links):
            buttons.pressed.connect(self._choose)
        self.refresh()
        screen.load("HomeScreen", self)
        preferences.changed.connect(self.refresh)

    @Slot()
    def resume(self) -> None:
        self.screen.requested.emit(Destination.CONTINUE)

    @Slot()
    def goOn(self) -> None:
        """What Enter does."""
        if len(self._typed) >= _MEANT_LETTERS:
            self._join()
        else:
            self.screen.requested.emit(Destination.CONTINUE if self.unfinished else ways.CRACK)

    @Slot(str, result=bool)
    def type(self, text: str) -> bool:
        """An invitation can be typed here, at the bottom left. Returns whether the key counted."""
        from mastermind_qt.game.sharing.invitation import LENGTH

        if text in ("\b", "\x1b"):
            self._typed = self._typed[:-1] if text == "\b" else ""
        elif text.isalnum() and (self._typed or text.lower() in LETTERS):
            self._typed += text
        else:
            return False
        if len(self._typed) >= LENGTH:
            self._join()
        self._instruct()
        return True

    @Slot()
    def paste(self) -> None:
        self.screen.requested.emit(Destination.PASTE)

    @Slot(int)
    def start(self, index: int) -> None:
        self.screen.requested.emit(self._boards.values[index].entry)

    @Slot(int)
    def playDay(self, index: int) -> None:
        self.screen.requested.emit(OnDay(self._week.values[index].day))

    def show_news(self, news: News) -> None:
        self._news = news
        self.refresh()

    @Slot()
    def refresh(self) -> None:
        rules, news = self._preferences.rules, self._news
        self.digits, self.continueLabel = rules.digits, action_label(Action.CONTINUE)
        self.unfinished, self.progress = news.unfinished
        self._show_presets(rules)
        self._show_pictures(rules)
        cards = [entry for entry in ways.IN_MENUS if entry.pegs]
        self._boards.set_values([self._board_card(e) for e in cards if e.way is Way.CRACK])
        self._matches.set_values(
            [
                Button(
                    entry, entry.name, way_title(entry), detail=way_blurb(entry), pegs=entry.pegs
                )
                for entry in sorted(cards, key=lambda each: not each.way.is_match)
                if entry.way is not Way.CRACK
            ]
        )
        self._week.set_values(news.week)
        self._grades.set_values(news.grades)
        self._puzzles.set_values([Button(Destination.PUZZLES, "puzzles", self.tr("Choose…"))])
        copy = Button(Destination.COPY_DAILY, "copy_daily", self.tr("Copy"))
        self._daily.set_values([copy] if news.daily_done else [])
        links: list[tuple[Destination | Entry, str]] = [
            (Destination.HISTORY, titles.history_title()),
            (Destination.STATISTICS, titles.statistics_title()),
            (Destination.CALENDAR, titles.calendar_title()),
            *((entry, way_title(entry)) for entry in ways.IN_MENUS if not entry.pegs),
        ]
        self._links.set_values([Button(to, to.name.lower(), text, "quiet") for to, text in links])
        self.publish()
        self._instruct()

    def _instruct(self) -> None:
        if self._typed:
            text = self.tr("Type the rest of the invitation, or press Escape: {letters}")
            self.screen.instruct(text.format(letters=in_groups(self._typed)))
        else:
            self.screen.instruct(self.tr("Choose how to play"))

    def _join(self) -> None:
        typed, self._typed = self._typed, ""
        self._instruct()
        self.screen.requested.emit(OnInvitation(in_groups(typed)))

    def _show_presets(self, rules: Rules) -> None:
        presets = [
            Button(each, name, rules_name(each), _look(each == rules), detail=rules_blurb(each))
            for name, each in PRESETS.items()
        ]
        own = preset_of(rules) is None
        detail = rules_blurb(rules) if own else self.tr("your own rules")
        custom = Button(
            Destination.CUSTOM_RULES, "custom", custom_choice(), _look(own), detail=detail
        )
        self._presets.set_values([*presets, custom])

    def _show_pictures(self, rules: Rules) -> None:
        code, *guesses = (
            code_at(rules, int(share * count_codes(rules)))
            for share in (_PICTURED_CODE, *_PICTURED)
        )
        self._sample.set_values([_Pictured(guess, *mark(code, guess)) for guess in guesses])

    def _board_card(self, entry: Entry) -> _Card:
        news, verb = self._news, self.tr("Play", "a card's button")
        if entry is ways.DAILY:
            verb = self.tr("See the result") if news.daily_done else self.tr("Play today's")
            verb = self.continueLabel if news.daily_begun else verb
        elif entry is ways.PUZZLE:
            verb = news.next_puzzle or verb
        return _Card(
            entry,
            entry.name,
            way_title(entry),
            news.statuses.get(entry) or way_blurb(entry),
            verb,
            _look(entry is ways.CRACK and not self.unfinished),
            {ways.CRACK: "rows", ways.DAILY: "week", ways.PUZZLE: "path"}.get(entry, "pegs"),
            entry.pegs,
        )

    @Slot(object)
    def _choose(self, meaning: object) -> None:
        if isinstance(meaning, Rules):
            self._preferences.rules = meaning
        else:
            self.screen.requested.emit(meaning)


def _look(chosen: bool) -> Style:
    return "primary" if chosen else "plain"
