"""Beginning a game, with a dialog where one is needed."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from mastermind_qt.game.numbers import parse_game_number
from mastermind_qt.game.rules import Rules, preset_of
from mastermind_qt.gui.dialogs.ask import LineDialog
from mastermind_qt.gui.dialogs.host import HostDialog
from mastermind_qt.gui.dialogs.join import JoinDialog
from mastermind_qt.gui.dialogs.match import LocalMatchDialog, MatchDialog
from mastermind_qt.gui.dialogs.rules import RulesDialog
from mastermind_qt.play.record import Origin
from mastermind_qt.runtime.games import Games
from mastermind_qt.runtime.session import Session
from mastermind_qt.runtime.wording.game import rules_name, rules_text
from mastermind_qt.runtime.wording.refusals import mishap_sentence
from mastermind_qt.storage.mishap import Unavailable

if TYPE_CHECKING:
    from mastermind_qt.gui.window import MainWindow


class Launcher(QObject):
    def __init__(self, window: "MainWindow", games: Games, play: Callable[[Session], None]) -> None:
        super().__init__(window)
        self._window = window
        self._preferences = window.preferences
        self._games = games
        self._play = play

    @property
    def _rules(self) -> Rules:
        return self._preferences.terms.rules

    def begin(self, make: Callable[[], Session]) -> Session | None:
        try:
            session = make()
        except Unavailable as error:
            self._window.tell(mishap_sentence(error.mishap))
            return None
        session.start()
        self._play(session)
        return session

    def crack(self) -> None:
        self.begin(lambda: self._games.crack(self._rules, self._preferences.name))

    def think(self) -> None:
        name, level = self._preferences.name, self._preferences.think_level
        self.begin(lambda: self._games.think(self._rules, name, level))

    def daily(self) -> None:
        if preset_of(self._rules) is None:
            self._window.tell(self.tr("Each preset has a daily puzzle; custom rules have none."))
            return
        name = self._preferences.name
        session = self.begin(lambda: self._games.daily(self._rules, name, date.today()))
        if session and session.record.origin is not Origin.DAILY:
            self._window.tell(self.tr("You have had today's scored attempt, so this is practice."))

    def number(self) -> None:
        def play(text: str) -> None:
            number = parse_game_number(text)
            self.begin(lambda: self._games.crack(self._rules, self._preferences.name, number))

        about = self.tr(
            "A finished board shows its game number. With the same rules it gives the same code. "
            "The rules are now {name}: {rules}."
        ).format(name=rules_name(self._rules), rules=rules_text(self._rules))
        LineDialog(self._window, self.tr("Play a game number"), self.tr("Play"), about, play).open()

    def custom(self) -> None:
        dialog = RulesDialog(self._window, self._rules)
        dialog.chosen.connect(self._remember_rules)
        dialog.open()

    def match(self) -> None:
        self._ask(LocalMatchDialog(self._window, self._games, self._preferences))

    def host(self) -> None:
        self._ask(HostDialog(self._window, self._games, self._preferences))

    def join(self) -> None:
        self._ask(JoinDialog(self._window, self._games, self._preferences))

    def _ask(self, dialog: MatchDialog) -> None:
        dialog.begun.connect(self._play)
        dialog.open()

    def _remember_rules(self, rules: Rules) -> None:
        self._preferences.terms = replace(self._preferences.terms, rules=rules)
