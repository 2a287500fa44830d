"""Asking for rules, terms and preferences, which are remembered as the window's are."""

from dataclasses import replace

from PySide6.QtCore import QCoreApplication

from mastermind_qt.game.level import Level
from mastermind_qt.game.rules import PRESETS, Rules, preset_of
from mastermind_qt.game.setup import Maker, Terms, TieBreak, Way, clean_name
from mastermind_qt.runtime.language import LANGUAGES
from mastermind_qt.runtime.wording import game as wording
from mastermind_qt.terminal.desk import Desk
from mastermind_qt.terminal.questions import Option, Questions
from mastermind_qt.terminal.screen import speak

translate = QCoreApplication.translate

_CUSTOM = "custom"


class Settings:
    def __init__(self, desk: Desk) -> None:
        self._screen = desk.screen
        self._preferences = desk.preferences
        self._questions = Questions(desk)

    def rules(self, *, custom: bool = True) -> Rules:
        last = self._preferences.terms
        options = [
            Option(name, wording.rules_name(rules), wording.rules_text(rules), name)
            for name, rules in PRESETS.items()
        ]
        if custom:
            options.append(Option(_CUSTOM, translate("Game", "Custom"), word=_CUSTOM))
        usual = preset_of(last.rules) or (_CUSTOM if custom else options[0].value)
        name = self._questions.choose(translate("Menu", "Which game", "rules"), options, usual)
        rules = PRESETS.get(name) or self._custom(last.rules)
        self._preferences.terms = replace(last, rules=rules)
        return rules

    def terms(self, way: Way) -> Terms:
        ask, rules = self._questions, self.rules()
        last = replace(self._preferences.terms, rules=rules)
        terms = replace(
            last,
            tie_break=last.tie_break if way.two_people else TieBreak.DRAW,
            both_at_once=last.both_at_once and way is Way.NETWORK,
        )
        rounds = ask.number(translate("Menu", "Rounds"), lambda n: Terms(rounds=n), terms.rounds)
        terms = replace(terms, rounds=rounds.rounds)
        self._screen.say(wording.terms_text(terms))
        if ask.yes(translate("Menu", "More options"), False):
            terms = self._more(terms, way)
        self._preferences.terms = terms
        return terms

    def level(self, last: Level) -> Level:
        options = [Option(level, wording.level_name(level), word=level) for level in Level]
        return self._questions.choose(translate("Menu", "The computer's level"), options, last)

    def name(self) -> str:
        question = translate("Menu", "Your name")
        self._preferences.name = self._questions.ask(question, clean_name, self._preferences.name)
        return self._preferences.name

    def preferences(self) -> None:
        ask, preferences = self._questions, self._preferences
        languages = [Option("", translate("Menu", "As the system"))]
        languages += (Option(code, name, word=code) for code, name in LANGUAGES.items())
        chosen = ask.choose(translate("Menu", "Language"), languages, preferences.language)
        preferences.language = chosen
        speak(self._screen.console, chosen)
        self.name()
        preferences.white_is_exact = ask.yes(
            translate("Menu", "Draw a right colour in the right place as a white peg"),
            preferences.white_is_exact,
        )
        preferences.warn_of_contradiction = ask.yes(
            translate("Menu", "Warn of a guess that contradicts a row"),
            preferences.warn_of_contradiction,
        )
        preferences.beep = ask.yes(translate("Menu", "Beep when your turn comes"), preferences.beep)

    def _custom(self, last: Rules) -> Rules:
        """Each answer is checked against those before it, so a refusal names the right one."""
        ask = self._questions
        digits = ask.yes(translate("Menu", "Digits instead of colours"), last.digits)
        repeats = ask.yes(translate("Menu", "May a symbol stand twice"), last.repeats)
        widest = Rules(symbols=10, repeats=repeats, digits=digits)
        holed = ask.number(
            translate("Menu", "Holes"), lambda n: replace(widest, holes=n), last.holes
        )
        sized = ask.number(
            translate("Menu", "Digits") if digits else translate("Menu", "Colours"),
            lambda n: replace(holed, symbols=n),
            last.symbols,
        )
        rules = ask.number(
            translate("Menu", "Tries, or 0 for no limit"),
            lambda n: replace(sized, tries=n or None),
            last.tries or 0,
        )
        zero = not digits or ask.yes(
            translate("Menu", "May a code begin with 0"), last.leading_zero
        )
        return replace(rules, leading_zero=zero)

    def _more(self, last: Terms, way: Way) -> Terms:
        ask = self._questions
        terms = ask.number(
            translate("Menu", "Seconds a turn, or 0 for no clock"),
            lambda n: replace(last, turn_seconds=n or None),
            last.turn_seconds or 0,
        )
        makers = [
            Option(Maker.ME, translate("Menu", "Me"), word=Maker.ME),
            Option(Maker.OPPONENT, translate("Menu", "My opponent"), word=Maker.OPPONENT),
            Option(Maker.RANDOM, translate("Menu", "At random"), word=Maker.RANDOM),
        ]
        maker = ask.choose(translate("Menu", "First codemaker"), makers, last.maker)
        by_time = way.two_people and ask.yes(
            translate("Menu", "Break a tie by thinking time"), last.tie_break is TieBreak.TIME
        )
        at_once = way is Way.NETWORK and ask.yes(
            translate("Menu", "Crack both codes at once"), last.both_at_once
        )
        tie_break = TieBreak.TIME if by_time else TieBreak.DRAW
        return replace(terms, maker=maker, tie_break=tie_break, both_at_once=at_once)
