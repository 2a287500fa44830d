"""The menu, which reaches everything."""

from collections.abc import Callable
from functools import partial
from itertools import islice

from PySide6.QtCore import QCoreApplication
from rich.text import Text

from mastermind_qt.game.actions import Action
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Refusal, Unavailable
from mastermind_qt.game.rules import Rules, preset_of
from mastermind_qt.game.sharing.invitation import find_invitation
from mastermind_qt.game.sharing.pasted import find_sent
from mastermind_qt.kinds import ways
from mastermind_qt.kinds.entry import Entry
from mastermind_qt.protocol.address import Address
from mastermind_qt.runtime.archive import DailyStatus
from mastermind_qt.runtime.sessions.session import Session
from mastermind_qt.terminal.io.pegs import Pegs
from mastermind_qt.terminal.io.screen import Tone
from mastermind_qt.terminal.io.terminal import Terminal
from mastermind_qt.terminal.menu.days import ask_for_day, week
from mastermind_qt.terminal.menu.past_games import PastGames
from mastermind_qt.terminal.menu.settings import Settings
from mastermind_qt.terminal.play.playing import play
from mastermind_qt.terminal.play.questions import Back, Option, Questions
from mastermind_qt.terminal.play.starting import start
from mastermind_qt.view.words.actions import action_label
from mastermind_qt.view.words.pages.daily import daily_status
from mastermind_qt.view.words.pages.titles import calendar_title
from mastermind_qt.view.words.puzzles import path_status
from mastermind_qt.view.words.refusals import refusal_sentence
from mastermind_qt.view.words.rules import labelled, rules_name
from mastermind_qt.view.words.turns import unfinished_lines
from mastermind_qt.view.words.ways import way_blurb, way_title

translate = QCoreApplication.translate

_Item = Callable[[], Session | None]
_UNFINISHED = 9


class Menu:
    def __init__(self, terminal: Terminal) -> None:
        self._terminal = terminal
        self._screen = terminal.screen
        self._questions = Questions(terminal)
        self._settings = Settings(terminal)

    def run(self) -> None:
        """A script's menu ends with its first game; a person's comes back."""
        logo = Pegs(self._screen.console, Rules()).code((0, 2, 3, 4)) + "  "
        name = Text(rules_name(Rules()), Tone.STRONG)
        self._screen.show(Text.assemble(" ", logo, name) if self._screen.live else name)
        while True:
            session = None
            try:
                if session := self._choose()():
                    self._screen.gap()
                    play(self._terminal, session, from_menu=True)
                    if not self._terminal.interactive:
                        return
            except Back:
                pass
            except Refusal as refusal:
                # A wrong address or a busy port is worth another attempt; a lost match is not.
                if refusal.reason is Reason.UNEXPECTED or (session and session.match):
                    raise
                self._screen.say(refusal_sentence(refusal), Tone.BAD)

    def _choose(self) -> _Item:
        unfinished = self._unfinished()
        latest = labelled(unfinished[0].label, unfinished[0].detail) if unfinished else ""
        # Ways at this keyboard come before those over the network, and main ways before minor.
        entries = sorted(ways.IN_MENUS, key=lambda each: (each.way.over_network, not each.pegs))
        starts = {entry: self._way(entry) for entry in entries}
        items: list[Option[_Item]] = [
            *starts.values(),
            Option(self._continue, action_label(Action.CONTINUE), latest, "resume"),
            Option(
                self._past_day,
                calendar_title(),
                translate("Menu", "A calendar of daily codes"),
                "calendar",
            ),
            Option(
                PastGames(self._terminal).run,
                translate("Menu", "Past games"),
                translate("Menu", "History, statistics, review, export and import; backup"),
            ),
            Option(self._settings.preferences, translate("Menu", "Preferences")),
        ]
        usual = self._continue if latest else starts[ways.CRACK].value
        has_played = latest or self._terminal.preferences.seen_example or self._daily().attempts
        if self._terminal.interactive and not has_played:
            usual = starts[ways.LESSON].value
            welcome = translate("Menu", "New to the game? Press Enter to learn it on one board.")
            self._screen.remark(welcome, Tone.NOTICE)
        elif self._screen.live:
            self._screen.gap()
            self._screen.show(
                Text.assemble(labelled(way_title(ways.DAILY), ""), week(self._daily()))
            )
        return self._questions.choose(
            translate("Menu", "Type a number, help or quit"), items, usual, self._sent
        )

    def _sent(self, line: str) -> _Item | None:
        """What a friend sent can be pasted at the menu."""
        if invitation := find_invitation(line):
            return partial(self._join, invitation)
        if (sent := find_sent(line)) is None:
            return None
        choices = self._settings.usual(ways.CRACK).with_pasted(sent)
        return partial(start, self._terminal, ways.CRACK, choices)

    def _way(self, entry: Entry) -> Option[_Item]:
        detail = daily_status(self._daily()) if entry is ways.DAILY else ""
        if entry is ways.PUZZLE:
            detail = path_status(self._terminal.archive.path(self._terminal.preferences.rules))
        return Option(
            partial(self._start, entry),
            way_title(entry),
            detail or way_blurb(entry),
            entry.shortcut,
        )

    def _daily(self) -> DailyStatus:
        """Under the rules that were played last, if they have a daily code."""
        rules = self._terminal.preferences.rules
        return self._terminal.archive.daily_status(rules if preset_of(rules) else Rules())

    def _join(self, invitation: str) -> Session | None:
        choices = self._settings.usual(ways.JOIN)._replace(
            address=Address("", invitation=invitation)
        )
        if not self._terminal.preferences.has_name:
            choices = choices._replace(name=self._settings.ask_name())
        return start(self._terminal, ways.JOIN, choices)

    def _start(self, entry: Entry) -> Session | None:
        entry = self._settings.ask_occasion() if entry is ways.HOST else entry
        return start(self._terminal, entry, self._settings.ask_for(entry))

    def _past_day(self) -> Session | None:
        choices = self._settings.ask_for(ways.DAILY)
        day = ask_for_day(self._terminal, choices.terms.rules)
        return start(self._terminal, ways.DAILY, choices._replace(day=day))

    def _continue(self) -> Session:
        if not (options := self._unfinished()):
            raise Unavailable(Reason.NOTHING_TO_CONTINUE)
        number = options[0].value
        if len(options) > 1:
            number = self._questions.choose(translate("Menu", "Which game"), options, number)
        return self._terminal.games.resume(number)

    def _unfinished(self) -> list[Option[int]]:
        records = islice(self._terminal.archive.unfinished(), _UNFINISHED)
        return [Option(record.id, *unfinished_lines(record)) for record in records if record.id]
