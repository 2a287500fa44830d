"""Rules, marks, players and results."""

import math

from PySide6.QtCore import QCoreApplication

from mastermind_qt.game.codes import Code, Marks
from mastermind_qt.game.level import Level
from mastermind_qt.game.match import Match
from mastermind_qt.game.rules import Rules, preset_of
from mastermind_qt.game.setup import MATCH_TRIES, Setup, Terms, TieBreak, Way, other
from mastermind_qt.game.words import COLOURS

translate = QCoreApplication.translate

WIDEST_MARKS = tuple(Marks(exact, misplaced) for exact in range(3) for misplaced in range(3))
"""Every pairing of plural forms: which is the longest depends on the language."""


def minutes(seconds: float) -> str:
    """Rounded up, so that 0:00 is shown only when time has run out."""
    whole, rest = divmod(math.ceil(seconds), 60)
    return f"{whole}:{rest:02}"


def thinking_time(match: Match, seat: int) -> str:
    return minutes(round(match.thinking_ms(seat) / 1000))


def labelled(name: str, value: str) -> str:
    """French sets a space before the colon."""
    return translate("Game", "{name}: {value}").format(name=name, value=value)


def symbol_name(rules: Rules, symbol: int) -> str:
    return str(symbol) if rules.digits else translate("Colour", COLOURS[symbol])


def code_names(rules: Rules, code: Code) -> str:
    return ", ".join(symbol_name(rules, symbol) for symbol in code)


def marks_text(rules: Rules, marks: Marks, *, white_is_exact: bool = False) -> str:
    """Both counts, exact first."""
    exact, misplaced = marks
    if rules.digits:
        bulls = translate("Game", "%n bull(s)", None, exact)
        cows = translate("Game", "%n cow(s)", None, misplaced)
        return f"{bulls}, {cows}"
    black = translate("Game", "%n black", None, misplaced if white_is_exact else exact)
    white = translate("Game", "%n white", None, exact if white_is_exact else misplaced)
    return f"{white}, {black}" if white_is_exact else f"{black}, {white}"


def legend(rules: Rules) -> tuple[str, str]:
    """What an exact mark means, and a misplaced one."""
    if rules.digits:
        return (
            translate("Game", "Right digit, right place"),
            translate("Game", "Right digit, wrong place"),
        )
    return (
        translate("Game", "Right colour, right place"),
        translate("Game", "Right colour, wrong place"),
    )


def rules_name(rules: Rules) -> str:
    return {
        "mastermind": translate("Game", "Mastermind"),
        "bulls-and-cows": translate("Game", "Bulls and Cows"),
        "classic": translate("Game", "Classic"),
        "super": translate("Game", "Super"),
        None: translate("Game", "Custom"),
    }[preset_of(rules)]


def rules_text(rules: Rules, *, in_match: bool = False) -> str:
    parts = [
        translate("Game", "%n hole(s)", None, rules.holes),
        translate("Game", "%n digit(s)", None, rules.symbols)
        if rules.digits
        else translate("Game", "%n colour(s)", None, rules.symbols),
        translate("Game", "repeats allowed") if rules.repeats else translate("Game", "no repeats"),
    ]
    if not rules.leading_zero:
        parts.append(translate("Game", "may not begin with {key}").format(key=rules.format((0,))))
    elif rules.digits:
        parts.append(translate("Game", "may begin with 0"))
    if tries := rules.tries or (MATCH_TRIES if in_match else None):
        parts.append(translate("Game", "%n try(ies)", None, tries))
    else:
        parts.append(translate("Game", "no limit on tries"))
    return ", ".join(parts)


def terms_text(terms: Terms) -> str:
    """A match's settings, other than its rules."""
    parts = [translate("Game", "%n round(s)", None, terms.rounds)]
    if terms.turn_seconds is None:
        parts.append(translate("Game", "no clock"))
    else:
        parts.append(translate("Game", "%n second(s) a turn", None, terms.turn_seconds))
    if terms.tie_break is TieBreak.TIME:
        parts.append(translate("Game", "ties broken by time"))
    if terms.both_at_once:
        parts.append(translate("Game", "both at once"))
    return ", ".join(parts)


def first_maker_sentence(setup: Setup) -> str:
    text = translate("Game", "First codemaker: {name}")
    return text.format(name=player(setup, setup.first_maker))


def level_name(level: Level) -> str:
    return {
        Level.EASY: translate("Game", "Easy"),
        Level.MEDIUM: translate("Game", "Medium"),
        Level.HARD: translate("Game", "Hard"),
        Level.PERFECT: translate("Game", "Perfect"),
    }[level]


def friends_name() -> str:
    return translate("Names", "Friend")


def player(setup: Setup, seat: int) -> str:
    """A player's name. The computer's is translated, unless it was numbered to tell it apart."""
    name = setup.names[seat]
    translated = translate("Game", "Computer")
    if setup.is_computer(seat) and name == "Computer" and translated != setup.names[other(seat)]:
        return translated
    return name


def game_title(setup: Setup, seat: int) -> str:
    return {
        Way.CRACK: translate("Game", "Crack a code"),
        Way.THINK: translate("Game", "Think of a code"),
        Way.COMPUTER: translate("Game", "Match against the computer"),
        Way.SAME_SCREEN: translate("Game", "{me} against {name}"),
        Way.NETWORK: translate("Game", "Match against {name}"),
    }[setup.way].format(me=setup.names[seat], name=setup.names[other(seat)])
