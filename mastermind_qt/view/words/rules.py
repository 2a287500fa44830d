"""Rules, terms, symbols and marks, in words."""

from mastermind_qt.game.codes import Code, Marks
from mastermind_qt.game.level import Level
from mastermind_qt.game.parsing.words import COLOURS
from mastermind_qt.game.rules import Rules, preset_of
from mastermind_qt.game.setup import MATCH_TRIES, Maker, Terms, TieBreak
from mastermind_qt.view.words.reader import reader, translate

WIDEST_MARKS = tuple(Marks(exact, misplaced) for exact in range(3) for misplaced in range(3))
"""Every pairing of plural forms: which is the longest depends on the language."""


def labelled(name: str, value: str) -> str:
    """French sets a space before the colon."""
    return translate("Game", "{name}: {value}").format(name=name, value=value)


def symbol_name(rules: Rules, symbol: int) -> str:
    return str(symbol) if rules.digits else translate("Colour", COLOURS[symbol])


def code_names(rules: Rules, code: Code) -> str:
    return ", ".join(symbol_name(rules, symbol) for symbol in code)


def bulls_text(count: int) -> str:
    return translate("Game", "%n bull(s)", None, count)


def cows_text(count: int) -> str:
    return translate("Game", "%n cow(s)", None, count)


def marks_text(rules: Rules, marks: Marks) -> str:
    """Both counts, exact first."""
    exact, misplaced = marks
    if rules.digits:
        return f"{bulls_text(exact)}, {cows_text(misplaced)}"
    white_is_exact = reader().white_is_exact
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


def legend_lines(rules: Rules) -> list[str]:
    meanings = legend(rules)
    if not rules.digits:
        return list(meanings)
    return [labelled(name, text.lower()) for name, text in zip(mark_names(), meanings, strict=True)]


def rules_blurb(rules: Rules) -> str:
    """In a few words."""
    if rules.digits:
        text = translate("Game", "{holes} of %n digit(s)", None, rules.symbols)
    else:
        text = translate("Game", "{holes} of %n colour(s)", None, rules.symbols)
    repeats = [translate("Game", "repeats")] if rules.repeats else []
    return ", ".join([text.format(holes=rules.holes), *repeats])


def rules_name(rules: Rules) -> str:
    return {
        "mastermind": translate("Game", "Mastermind"),
        "bulls-and-cows": translate("Game", "Bulls and Cows"),
        "classic": translate("Game", "Classic"),
        "super": translate("Game", "Super"),
        None: custom_name(),
    }[preset_of(rules)]


def custom_name() -> str:
    return translate("Game", "Custom")


def tries_text(tries: int) -> str:
    return translate("Game", "%n try(ies)", None, tries)


def code_rules_text(rules: Rules) -> str:
    """All but the limit on tries."""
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
    return ", ".join(parts)


def rules_text(rules: Rules, *, in_match: bool = False) -> str:
    tries = rules.tries or (MATCH_TRIES if in_match else None)
    limit = tries_text(tries) if tries else translate("Game", "no limit on tries")
    return f"{code_rules_text(rules)}, {limit}"


def scoring_text() -> str:
    return translate("Game", "Fewest points wins")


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


def play_order_title() -> str:
    return translate("Game", "How to play")


def play_order_choices() -> tuple[str, str]:
    """Without `both_at_once`, and with it."""
    return translate("Game", "Take turns"), translate("Game", "Both crack at once")


def maker_name(maker: Maker) -> str:
    return {
        Maker.ME: translate("Game", "Me"),
        Maker.OPPONENT: translate("Game", "My opponent"),
        Maker.RANDOM: translate("Game", "At random"),
    }[maker]


def game_number_title() -> str:
    return translate("Game", "Game number")


def level_title() -> str:
    return translate("Game", "The computer's level")


def level_name(level: Level) -> str:
    return {
        Level.EASY: translate("Game", "Easy"),
        Level.MEDIUM: translate("Game", "Medium"),
        Level.HARD: translate("Game", "Hard"),
        Level.PERFECT: translate("Game", "Perfect"),
    }[level]


def custom_choice() -> str:
    return f"{custom_name()}…"


def mark_names() -> tuple[str, str]:
    """For a legend of digits: an exact mark, and a misplaced one."""
    return translate("Game", "Bull"), translate("Game", "Cow")


def count_names(rules: Rules) -> tuple[str, str]:
    """The headings of the two counts, exact first."""
    if rules.digits:
        return translate("Game", "Bulls"), translate("Game", "Cows")
    black, white = translate("Game", "Black"), translate("Game", "White")
    return (white, black) if reader().white_is_exact else (black, white)
