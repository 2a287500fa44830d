"""Asking for the rules and the terms of a game."""

from dataclasses import replace

from PySide6.QtCore import QCoreApplication

from mastermind_qt.game.rules import PRESETS, Rules, preset_of
from mastermind_qt.game.setup import Maker, Terms, TieBreak, Way
from mastermind_qt.terminal.io.terminal import Terminal
from mastermind_qt.terminal.play.questions import Option, Questions
from mastermind_qt.view.words.rules import (
    custom_name,
    maker_name,
    play_order_choices,
    play_order_title,
    rules_name,
    rules_text,
    terms_text,
)

translate = QCoreApplication.translate

_CUSTOM = "custom"


class TermsQuestions:
    def __init__(self, terminal: Terminal) -> None:
        self.asked_more = False
        """Whether the player wanted more options."""
        self._screen = terminal.screen
        self._questions = Questions(terminal)

    def rules(self, last: Rules, *, custom: bool = True) -> Rules:
        options = [
            Option(name, rules_name(rules), rules_text(rules), name)
            for name, rules in PRESETS.items()
        ]
        if custom:
            options.append(Option(_CUSTOM, custom_name(), word=_CUSTOM))
        usual = preset_of(last) or (_CUSTOM if custom else options[0].value)
        name = self._questions.choose(translate("Menu", "Which game", "rules"), options, usual)
        return PRESETS.get(name) or self._custom(last)

    def match(self, last: Terms, way: Way, *, rematch: bool = False) -> Terms:
        ask, ruled = self._questions, replace(last, rules=self.rules(last.rules))
        terms = ask.number(
            translate("Menu", "Rounds"), lambda n: replace(ruled, rounds=n), last.rounds
        )
        if way is Way.NETWORK:
            orders = [Option(bool(at), text) for at, text in enumerate(play_order_choices())]
            terms = replace(
                terms, both_at_once=ask.choose(play_order_title(), orders, last.both_at_once)
            )
        self._screen.say(terms_text(terms))
        self.asked_more = ask.yes(translate("Menu", "More options"), False)
        return self._more(terms, way, rematch=rematch) if self.asked_more else terms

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

    def _more(self, last: Terms, way: Way, *, rematch: bool) -> Terms:
        ask = self._questions
        terms = ask.number(
            translate("Menu", "Seconds a turn, or 0 for no clock"),
            lambda n: replace(last, turn_seconds=n or None),
            last.turn_seconds or 0,
        )
        if way is Way.PARTY:
            return terms
        makers, maker = [Option(each, maker_name(each), word=each) for each in Maker], last.maker
        if not rematch:
            maker = ask.choose(translate("Menu", "First codemaker"), makers, maker)
        by_time = way.two_people and ask.yes(
            translate("Menu", "Break a tie by thinking time"), last.tie_break is TieBreak.TIME
        )
        tie_break = TieBreak.TIME if by_time else TieBreak.DRAW
        return replace(terms, maker=maker, tie_break=tie_break)
