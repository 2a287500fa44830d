"""The words that players type, in English, French and Russian, and how text is split."""

import re
import unicodedata
from collections.abc import Sequence

from mastermind_qt.game.refusal import QT_TRANSLATE_NOOP

COLOURS = (
    QT_TRANSLATE_NOOP("Colour", "red"),
    QT_TRANSLATE_NOOP("Colour", "orange"),
    QT_TRANSLATE_NOOP("Colour", "yellow"),
    QT_TRANSLATE_NOOP("Colour", "green"),
    QT_TRANSLATE_NOOP("Colour", "blue"),
    QT_TRANSLATE_NOOP("Colour", "purple"),
    QT_TRANSLATE_NOOP("Colour", "pink"),
    QT_TRANSLATE_NOOP("Colour", "cyan"),
    QT_TRANSLATE_NOOP("Colour", "brown"),
    QT_TRANSLATE_NOOP("Colour", "silver"),
)
COLOUR_KEYS = "1234567890"
DIGIT_KEYS = "0123456789"

# The patterns match folded words, in which é is e, ё is е and й is и.
_ADJECTIVE = "(?:[ыио]и|[ая]я|[оеыи]е|[ое]го|[ое]му?|[ыи]ми?|[ыи]х|[ую]ю|еи)"
COLOUR_WORDS = (
    f"reds?|rouges?|красн{_ADJECTIVE}",
    f"oranges?|оранжев{_ADJECTIVE}",
    f"yellows?|jaunes?|желт{_ADJECTIVE}",
    f"greens?|verte?s?|зелен{_ADJECTIVE}",
    f"blues?|bleue?s?|син{_ADJECTIVE}",
    f"purples?|violet(?:te)?s?|mauves?|pourpres?|(?:фиолетов|пурпурн){_ADJECTIVE}",
    f"pinks?|roses?|розов{_ADJECTIVE}",
    f"cyans?|turquoises?|(?:голуб|бирюзов){_ADJECTIVE}",
    f"browns?|marrons?|brune?s?|коричнев{_ADJECTIVE}",
    f"silvers?|gr[ae]ys?|argente?e?s?|gris(?:es?)?|серебро|(?:серебрян|серебрист|сер){_ADJECTIVE}",
)
NUMBER_WORDS = (
    "zero|no|none|nothing|aucune?|rien|н[оу]ль|нет|ничего",
    "one|une?|один|одн[аоу]",
    "two|deux|дв[ае]",
    "three|trois|три",
    "four|quatre|четыре",
    "five|cinq|пять",
    "six|шесть",
    "seven|sept|семь",
    "eight|huit|восемь",
    "nine|neuf|девять",
)
EXACT_WORDS = f"bulls?|blacks?|exacts?|taureaux?|noire?s?|бык(?:а|и|ов)?|черн{_ADJECTIVE}|[atnч]"
MISPLACED_WORDS = (
    f"cows?|whites?|misplaced|vaches?|blanc(?:he)?s?|коров[аыу]?|бел{_ADJECTIVE}|[cwvк]"
)
# Bull or black, but also blanc, белый and the B of 1A2B: the other count's label decides.
EITHER_WORDS = "[bб]"
FILLER_WORDS = "and|et|и|pegs?|pions?"


def visible(text: str) -> str:
    """The text without zero-width, direction or control characters; white space is kept."""
    return "".join(
        character
        for character in text
        if character.isspace() or unicodedata.category(character) not in {"Cc", "Cf", "Cs"}
    )


def quoted(text: str) -> str:
    """Enough of what was typed to show it back safely."""
    shown = " ".join(visible(text).split())
    return shown if len(shown) <= 40 else shown[:37] + "..."


def fold(text: str) -> str:
    """Visible text in lower case, without accents, and with every script's digits as ASCII."""
    return "".join(
        str(unicodedata.decimal(character)) if character.isdecimal() else character
        for character in unicodedata.normalize("NFD", visible(text).casefold())
        if not unicodedata.category(character).startswith("M")
    )


def tokens(text: str) -> list[str]:
    """Runs of digits and runs of letters, folded; anything else separates."""
    return re.findall(r"[0-9]+|[^\W0-9_]+|\ufffd+", fold(text))


def find(word: str, patterns: Sequence[str]) -> int | None:
    """Which of the patterns is the word."""
    return next((i for i, pattern in enumerate(patterns) if re.fullmatch(pattern, word)), None)
