"""The menu, which reaches everything. Like a shortcut, it ends when its game does."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date

from PySide6.QtCore import QCoreApplication
from rich.text import Text

from mastermind_qt.game import words
from mastermind_qt.game.numbers import parse_game_number
from mastermind_qt.game.rules import Rules
from mastermind_qt.game.setup import Way, clean_name
from mastermind_qt.play.address import DEFAULT_PORT, Address, parse_address
from mastermind_qt.runtime.network.discovery import Nearby, Search
from mastermind_qt.runtime.session import Session
from mastermind_qt.runtime.wording import game as wording
from mastermind_qt.runtime.wording.game import friends_name
from mastermind_qt.runtime.wording.network import nearby_text
from mastermind_qt.runtime.wording.refusals import mishap_sentence
from mastermind_qt.runtime.wording.turns import unfinished_lines
from mastermind_qt.storage.mishap import Unavailable
from mastermind_qt.terminal.desk import Desk, Objection
from mastermind_qt.terminal.leaving import Failure
from mastermind_qt.terminal.past_games import PastGames
from mastermind_qt.terminal.pegs import Pegs
from mastermind_qt.terminal.questions import Back, Option, Questions, pick
from mastermind_qt.terminal.screen import Picture, Tone
from mastermind_qt.terminal.settings import Settings
from mastermind_qt.terminal.sitting import play

translate = QCoreApplication.translate

_Item = Callable[[], Session | None]
_UNFINISHED = 9


class Menu:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._games = desk.games
        self._screen = desk.screen
        self._preferences = desk.preferences
        self._questions = Questions(desk)
        self._settings = Settings(desk)

    def run(self) -> None:
        logo = Pegs(self._screen.console, Rules()).code((0, 2, 3, 4)) + "  "
        name = Text(translate("Game", "Mastermind"), Tone.STRONG)
        self._screen.show(Text.assemble(" ", logo, name) if self._screen.live else name)
        while True:
            session = None
            try:
                question = translate("Menu", "Type a number, help or quit")
                usual = self._continue if self._games.journal.unfinished(1) else self._crack
                if session := self._questions.choose(question, self._items(), usual)():
                    self._screen.gap()
                    play(self._desk, session)
                    return
            except Back:
                pass
            except Unavailable as error:
                self._screen.say(mishap_sentence(error.mishap), Tone.BAD)
            except Failure as failure:
                # A wrong address or a busy port is worth another attempt.
                if session is None or session.match:
                    raise
                self._screen.say(str(failure), Tone.BAD)

    def _items(self) -> list[Option[_Item]]:
        unfinished = self._unfinished()
        latest = wording.labelled(unfinished[0].label, unfinished[0].detail) if unfinished else ""
        return [
            Option(
                self._crack,
                translate("Game", "Crack a code"),
                translate("Menu", "The computer hides one"),
                "solo",
            ),
            Option(
                self._think,
                translate("Game", "Think of a code"),
                translate("Menu", "The computer guesses yours"),
                "think",
            ),
            Option(
                self._daily,
                translate("Turn", "Daily puzzle"),
                translate("Menu", "The same code for everyone today"),
                "daily",
            ),
            Option(
                self._computer,
                translate("Menu", "Play the computer"),
                translate("Menu", "A match, at one of four levels"),
                "match",
            ),
            Option(
                self._friend,
                translate("Menu", "Play a friend here"),
                translate("Menu", "A match at this keyboard"),
            ),
            Option(
                self._host,
                translate("Menu", "Host a match"),
                translate("Menu", "A friend joins over the network"),
                "host",
            ),
            Option(
                self._join,
                translate("Menu", "Join a match"),
                translate("Menu", "Type an address, or pick one nearby"),
                "join",
            ),
            Option(self._continue, translate("Menu", "Continue"), latest, "resume"),
            Option(
                self._numbered,
                translate("Menu", "Play a game number"),
                translate("Menu", "The code that a friend had"),
            ),
            Option(
                PastGames(self._desk).run,
                translate("Menu", "Past games"),
                translate("Menu", "History, statistics, review, export and import"),
            ),
            Option(self._settings.preferences, translate("Menu", "Preferences")),
        ]

    def _crack(self) -> Session:
        return self._games.crack(self._settings.rules(), self._preferences.name)

    def _numbered(self) -> Session:
        rules = self._settings.rules()
        number = self._questions.ask(translate("Menu", "Game number"), parse_game_number)
        return self._games.crack(rules, self._preferences.name, number)

    def _daily(self) -> Session:
        rules = self._settings.rules(custom=False)
        return self._games.daily(rules, self._preferences.name, date.today())

    def _think(self) -> Session:
        preferences, rules = self._preferences, self._settings.rules()
        preferences.think_level = self._settings.level(preferences.think_level)
        return self._games.think(rules, preferences.name, preferences.think_level)

    def _computer(self) -> Session:
        preferences, terms = self._preferences, self._settings.terms(Way.COMPUTER)
        preferences.match_level = self._settings.level(preferences.match_level)
        return self._games.against_computer(terms, preferences.name, preferences.match_level)

    def _friend(self) -> Session:
        preferences, name = self._preferences, self._settings.name()
        question, usual = translate("Menu", "Your friend's name"), preferences.friend
        preferences.friend = self._questions.ask(question, clean_name, usual or friends_name())
        terms = self._settings.terms(Way.SAME_SCREEN)
        return self._games.same_screen(terms, name, preferences.friend)

    def _host(self) -> Session:
        name, terms = self._settings.name(), self._settings.terms(Way.NETWORK)
        usual = self._preferences.port or DEFAULT_PORT
        port = self._questions.number(translate("Menu", "Port"), _port, usual)
        self._preferences.port = port
        return self._games.host(terms, name, port)

    def _join(self) -> Session:
        address, nearby = self._address()
        self._preferences.remember_address(str(address))
        name, terms = self._settings.name(), self._preferences.terms
        if nearby is None or nearby.terms is None:
            text = translate(
                "Menu", "If you are the first at a server, you propose: {rules}, {terms}"
            )
            rules = wording.rules_name(terms.rules)
            self._screen.say(text.format(rules=rules, terms=wording.terms_text(terms)))
            if self._questions.yes(translate("Menu", "Change that"), False):
                terms = self._settings.terms(Way.NETWORK)
        return self._games.join(terms, name, address)

    def _address(self) -> tuple[Address, Nearby | None]:
        search = Search()
        search.changed.connect(self._desk.waiter.wake)
        # A match keeps its number while the player types, even if it is no longer heard.
        heard: dict[Address, Option[Nearby]] = {}

        def nearby() -> Picture:
            for each in search.found:
                new = each.address not in heard
                option = heard[each.address] = Option(each, nearby_text(each), str(each.address))
                if new and not self._screen.live:
                    self._screen.say(f"{len(heard):>3}  {option.label}  {option.detail}")
            none = Text(translate("Menu", "Matches nearby will be listed here."), Tone.QUIET)
            return lambda _room: self._questions.listed(list(heard.values())) if heard else none

        def read(line: str) -> tuple[Address, Nearby | None]:
            if heard and words.fold(line).strip().isdecimal():
                chosen = pick(list(heard.values()), line)
                return chosen.address, chosen
            return parse_address(line), None

        search.start()
        try:
            question = translate("Menu", "An address, or the number of a match nearby")
            recent = "".join(self._preferences.recent_addresses[:1])
            return self._questions.ask(question, read, recent, nearby)
        finally:
            search.stop()

    def _continue(self) -> Session | None:
        options = self._unfinished()
        if not options:
            self._screen.say(translate("Terminal", "There is no unfinished game to continue."))
            return None
        number = options[0].value
        if len(options) > 1:
            number = self._questions.choose(translate("Menu", "Which game"), options, number)
        return self._games.resume(number)

    def _unfinished(self) -> list[Option[int]]:
        options = []
        for number in self._games.journal.unfinished(_UNFINISHED):
            with suppress(Unavailable):
                options.append(Option(number, *unfinished_lines(self._games.journal.read(number))))
        return options


def _port(number: int) -> int:
    if number > 65535:
        raise Objection(translate("Server", "a port is 1 to 65535, or 0 for a free one"))
    return number
