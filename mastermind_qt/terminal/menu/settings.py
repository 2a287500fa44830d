"""Asking for a game's settings and for preferences, which are remembered as the window's are."""

from dataclasses import replace

from PySide6.QtCore import QCoreApplication

from mastermind_qt.game.level import Level
from mastermind_qt.game.reasoning.grade import Grade
from mastermind_qt.game.reasoning.puzzles import check_size
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Unreadable
from mastermind_qt.game.rules import Rules
from mastermind_qt.game.setup import PARTY_GUESTS, Terms, Way, check_guests, clean_name
from mastermind_qt.game.sharing.numbers import puzzle_tag
from mastermind_qt.game.sharing.pasted import Pasted, read_pasted
from mastermind_qt.kinds.entry import Choices, Entry, Setting
from mastermind_qt.kinds.ways import HOST, PARTY
from mastermind_qt.protocol.address import DEFAULT_PORT
from mastermind_qt.runtime.network.discovery import Nearby
from mastermind_qt.runtime.network.relay.choice import PUBLIC_RELAY, parse_relay
from mastermind_qt.runtime.preferences import LANGUAGES
from mastermind_qt.terminal.game.endings import path_line
from mastermind_qt.terminal.io.output import speak
from mastermind_qt.terminal.io.screen import Tone
from mastermind_qt.terminal.io.terminal import Terminal
from mastermind_qt.terminal.menu.nearby import ask_destination
from mastermind_qt.terminal.play.questions import Option, Questions
from mastermind_qt.terminal.play.terms import TermsQuestions
from mastermind_qt.view.figures import puzzle_tiles
from mastermind_qt.view.words import puzzles
from mastermind_qt.view.words.admission import relay_question
from mastermind_qt.view.words.game import friends_name
from mastermind_qt.view.words.kinds import grade_name
from mastermind_qt.view.words.language import as_the_system_text, language_title
from mastermind_qt.view.words.party import (
    codes_title,
    maker_choices,
    occasion_choices,
    occasion_title,
)
from mastermind_qt.view.words.rules import (
    game_number_title,
    level_name,
    level_title,
    rules_name,
    terms_text,
)
from mastermind_qt.view.words.together import watchers_question

translate = QCoreApplication.translate


class Settings:
    def __init__(self, terminal: Terminal) -> None:
        self._terminal = terminal
        self._screen = terminal.screen
        self._preferences = terminal.preferences
        self._questions = Questions(terminal)
        self._terms = TermsQuestions(terminal)
        self._joining: Nearby | None = None

    def usual(self, entry: Entry) -> Choices:
        """A script's guesses are not refused for what its user once chose."""
        choices = self._preferences.choices(entry)
        return choices._replace(strict=choices.strict and self._terminal.interactive)

    def ask_occasion(self) -> Entry:
        """Host leads to a match or to a party."""
        options = [
            Option(entry, text, word=word)
            for entry, text, word in zip(
                (HOST, PARTY), occasion_choices(), ("match", "party"), strict=True
            )
        ]
        usual = PARTY if self._preferences.hosts_party else HOST
        return self._questions.choose(occasion_title(), options, usual)

    def ask_name(self) -> str:
        """A person is offered no name that they have not chosen."""
        preferences = self._preferences
        usual = preferences.name if preferences.has_name or not self._terminal.interactive else ""
        name = self._questions.ask(translate("Menu", "Your name"), _read_name, usual)
        if name != usual:
            preferences.name = name
        return name

    def ask_for(self, entry: Entry) -> Choices:
        choices, self._joining, self._terms.asked_more = self.usual(entry), None, False
        for setting in entry.settings:
            choices = self._ask(setting, entry.way, choices)
        self._preferences.remember(entry, choices)
        return choices

    def _ask(self, setting: Setting, way: Way, last: Choices) -> Choices:
        ask = self._questions
        match setting:
            case Setting.RULES | Setting.PRESET:
                rules = self._terms.rules(last.terms.rules, custom=setting is Setting.RULES)
                return last._replace(terms=replace(last.terms, rules=rules))
            case Setting.TERMS:
                return last._replace(terms=self._terms.match(last.terms, way))
            case Setting.PROPOSAL:
                return last._replace(terms=self._proposal(last, way))
            case Setting.LEVEL:
                levels = [Option(each, level_name(each), word=each) for each in Level]
                return last._replace(level=ask.choose(level_title(), levels, last.level))
            case Setting.NAME:
                return last._replace(name=self.ask_name())
            case Setting.FRIEND:
                question, usual = translate("Menu", "Your friend's name"), friends_name()
                return last._replace(opponent=ask.ask(question, clean_name, last.opponent or usual))
            case Setting.GAME_NUMBER:
                return last.with_pasted(ask.ask(game_number_title(), read_pasted))
            case Setting.PUZZLE:
                return last.with_pasted(self._puzzle(last.terms.rules))
            case Setting.PARTY:
                return self._party(last)
            case Setting.WATCHERS:
                return last._replace(watchers=self._watchers(last))
            case Setting.PORT:
                return last._replace(port=self._port(last.port or DEFAULT_PORT))
            case Setting.ADDRESS:
                address, watching, self._joining = ask_destination(self._terminal)
                match = self._joining.to_watch if self._joining else None
                match_id = match.id if match else ""
                return last._replace(address=address, watching=watching, match_id=match_id)

    def _party(self, last: Choices) -> Choices:
        """A person starts the party when they like, and a script when its guests have come."""
        ask, terms = self._questions, self._terms.match(last.terms, Way.PARTY)
        makers = [Option(maker, text) for maker, text in maker_choices().items()]
        terms = replace(terms, maker=ask.choose(codes_title(), makers, terms.maker))
        if self._terminal.interactive:
            return last._replace(terms=terms)
        guests = ask.number(translate("Menu", "Guests"), check_guests, PARTY_GUESTS[0])
        return last._replace(terms=terms, guests=guests)

    def _watchers(self, last: Choices) -> bool:
        """Asked among a host's further options, and of one who will play at a server."""
        hosting = last.address is None
        if self._terms.asked_more or self._plays_at_server(last):
            return self._questions.yes(watchers_question(hosting=hosting), last.watchers)
        return last.watchers

    def _puzzle(self, rules: Rules) -> Pasted:
        check_size(rules)
        path, ask = self._terminal.archive.path(rules), self._questions
        grades = [
            Option(
                each,
                grade_name(each),
                puzzles.progress_text(path, each) or puzzles.grade_meaning(each),
                each,
            )
            for each in Grade
        ]
        following = path.next(ask.choose(translate("Menu", "Which grade"), grades, path.grade))
        self._screen.show(path_line(self._terminal.screen, puzzle_tiles(path, following)))
        text = translate("Menu", "To print a sheet: {command}")
        command = f"mastermind-cli puzzle --number {puzzle_tag(following)} --sheet puzzles.pdf"
        self._screen.say(text.format(command=command), Tone.QUIET)

        def read(line: str) -> Pasted:
            pasted = read_pasted(line)
            return pasted if pasted.rules else pasted._replace(grade=following.grade)

        return ask.ask(translate("Menu", "Which puzzle"), read, str(following.number))

    def _plays_at_server(self, chosen: Choices) -> bool:
        listed = self._joining is not None and self._joining.server
        known = chosen.address is not None and self._preferences.is_server(chosen.address)
        return (listed or known) and not chosen.watching

    def _proposal(self, chosen: Choices, way: Way) -> Terms:
        last = chosen.terms
        if not self._plays_at_server(chosen) or (self._joining and self._joining.terms):
            return last
        text = translate("Menu", "If you are the first at a server, you propose: {rules}, {terms}")
        self._screen.say(text.format(rules=rules_name(last.rules), terms=terms_text(last)))
        change = self._questions.yes(translate("Menu", "Change that"), False)
        return self._terms.match(last, way) if change else last

    def _port(self, usual: int) -> int | None:
        """A person gets a free port if the usual one is taken. A script chooses its own."""
        if self._terminal.interactive:
            return None if usual == DEFAULT_PORT else usual
        return self._questions.number(translate("Menu", "Port"), _check_port, usual)

    def preferences(self) -> None:
        ask, preferences = self._questions, self._preferences
        languages = [Option("", as_the_system_text())]
        languages += (Option(code, name, word=code) for code, name in LANGUAGES.items())
        chosen = ask.choose(language_title(), languages, preferences.language)
        preferences.language = chosen
        speak(self._screen.console, chosen)
        name = ask.ask(translate("Menu", "Your name"), clean_name, preferences.name)
        if name != preferences.name:
            preferences.name = name
        preferences.white_is_exact = ask.yes(
            translate("Menu", "Draw a right colour in the right place as a white peg"),
            preferences.white_is_exact,
        )
        preferences.warn_of_contradiction = ask.yes(
            translate("Menu", "Warn of a guess that contradicts a row"),
            preferences.warn_of_contradiction,
        )
        preferences.beep = ask.yes(translate("Menu", "Beep when your turn comes"), preferences.beep)
        preferences.relay = ask.ask(
            relay_question(), _read_relay, preferences.relay or PUBLIC_RELAY.with_port
        )


def _read_name(line: str) -> str:
    if not line.strip():
        raise Unreadable(Reason.NAME_NEEDED)
    return clean_name(line)


def _read_relay(line: str) -> str:
    """The public relay is stored as no choice, so that a later release can move it."""
    return "" if parse_relay(line) == PUBLIC_RELAY else line.strip()


def _check_port(number: int) -> int:
    if number > 65535:
        raise Unreadable(Reason.LISTENING_PORT_RANGE)
    return number
