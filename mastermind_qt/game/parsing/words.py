"""The words that players type, in English, French and Russian, and how text is split."""

import re
import unicodedata
from collections.abc import Sequence

from mastermind_qt.game.reasons import QT_TRANSLATE_NOOP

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
# What an abbreviation may be the beginning of, in each language.
COLOUR_NAMES = (
    COLOURS,
    ("rouge", "orange", "jaune", "vert", "bleu", "violet", "rose", "cyan", "marron", "argent"),
    ("красн", "оранж", "желт", "зелен", "син", "фиолет", "розов", "голуб", "коричн", "серебр"),
)
NUMBER_WORDS = (
    "zero|nought|н[оу]ль",
    "one|une?|один|одн[аоу]|единица",
    "two|deux|дв[ае]",
    "three|trois|три",
    "four|quatre|четыре",
    "five|cinq|пять",
    "six|шесть",
    "seven|sept|семь",
    "eight|huit|восемь",
    "nine|neuf|девять",
    "ten|dix|десять",
)
NO_MARKS_WORDS = "0|zero|н[оу]ль|none|nothing|no marks|aucune?|rien|ничего(?: нет)?|пусто|мимо"
NONE_WORDS = "no|none|nothing|nil|aucune?|rien|sans|нет|ничего|без"
ALL_WORDS = "all|everything|toute?s?|tous|все"
SOLVED_WORDS = "correct|solved|(?:you )?got it|you w[io]n|gagne|trouve|угадала?|верно"
# Some sets have red key pegs for black ones, and word games have green and yellow.
RED_WORDS = f"{COLOUR_WORDS[0]}|r"
GREEN_WORDS, YELLOW_WORDS = COLOUR_WORDS[3], COLOUR_WORDS[2]
BLACK_WORDS = f"blacks?|noire?s?|черн{_ADJECTIVE}|черн?"
WHITE_WORDS = f"whites?|blanc(?:he)?s?|бел{_ADJECTIVE}?"
EXACT_WORDS = (
    f"bulls?|exacte?s?|taureaux?|strikes?|{BLACK_WORDS}|{RED_WORDS}|{GREEN_WORDS}"
    f"|бык(?:[аиуе]|о[вм]|ами)?|точн{_ADJECTIVE}|[atnsч]"
)
MISPLACED_WORDS = (
    f"cows?|misplaced|vaches?|balls?|{WHITE_WORDS}|{YELLOW_WORDS}"
    f"|коров(?:[аыуе]|ои|ами)?|кор|[cwvк]"
)
# Bull or black, but also blanc, белый and the B of 1A2B: the other count's label decides.
EITHER_WORDS = "[bб]"
ONE_MARK_WORDS = (
    "bull|cow|black|white|red|green|yellow|taureau|vache|noire?|blanc(?:he)?|rouge"
    "|бык|корова|(?:черн|бел|красн)(?:ыи|ая)"
)
PEG_LETTERS = "[bw]{2,8}|[bc]{2,8}|[бк]{2,8}|[rw]{1,8}|[cк]"
DISPUTED_LETTERS = "[xoхо]+"

# Each phrase is read as one word. The empty word drops what adds no meaning.
PHRASES = {
    "(?:light|sky) blue|bleu (?:clair|ciel)|светло синии": "cyan",
    "(?:dark|navy) blue|bleu (?:fonce|marine)|темно синии": "blue",
    "and|then|only|pegs?|et|puis|seulement|pions?|и|потом|только|фишк[аиу]|фишек": "",
}

# Characters that are drawn as nothing, though Unicode does not class them as control or format
# characters.
_BLANKS = "\u034f\u115f\u1160\u2800\u3164\uffa0"
# What `visible` drops, but an emoji or the spelling of a word needs.
_SPELLING = re.compile(
    "("
    # The joiners, and the Mongolian vowel separator.
    "[\u200c\u200d\u034f\u180e]"
    # Signs that span the numbers or letters after them, in Arabic, Syriac and Kaithi.
    "|[\u0600-\u0605\u06dd\u070f\u0890\u0891\u08e2\U000110bd\U000110cd]"
    # The layout of hieroglyphs and of shorthand.
    "|[\U00013430-\U0001343f\U0001bca0-\U0001bca3]"
    # The filler of a Korean syllable that lacks its consonant or its vowel.
    "|\u115f(?=[\u1161-\u11a7])|(?<=[\u1100-\u115e])\u1160"
    # The tags that make a flag such as Scotland's. Anywhere else they would be hidden text.
    "|(?<=\U0001f3f4)[\U000e0030-\U000e007a]{3,7}\U000e007f"
    ")"
)
# Unicode files these as symbols or as unassigned, but they are drawn as nothing.
_NEVER_DRAWN = re.compile("[\u2065\ufff0-\ufff8\ufffc\U0001d159\U000e0000-\U000e0fff]")


def visible(text: str) -> str:
    """The text without zero-width, direction or control characters; white space is kept.

    This is for reading codes, commands and addresses. Text that is shown needs `as_spelled`.
    """
    return "".join(
        character
        for character in text
        if character.isspace()
        or (unicodedata.category(character) not in {"Cc", "Cf", "Cs"} and character not in _BLANKS)
    )


def as_spelled(text: str) -> str:
    """The visible text, with the joiners and the like that its words and emoji need."""
    parts = _SPELLING.split(text)
    parts[::2] = map(visible, parts[::2])
    return "".join(parts)


def one_line(text: str) -> str:
    """The text as it is spelled, with single spaces, and without words that are only joiners."""
    return " ".join(filter(visible, as_spelled(text).split()))


def can_be_seen(text: str) -> bool:
    """An accent or a variation selector is not seen without a character to stand on."""
    return bool(likeness(text))


def likeness(text: str) -> str:
    """Equal for two names that differ only in case, accents, spacing or what is not drawn."""
    return " ".join(_NEVER_DRAWN.sub("", fold(text)).split())


def quoted(text: str) -> str:
    """Enough of what was typed to show it back safely."""
    shown = one_line(text)
    return shown if len(shown) <= 40 else shown[:37] + "..."


def fold(text: str) -> str:
    """Visible text in lower case, without accents, and with every script's digits as ASCII."""
    return "".join(map(_plain, unicodedata.normalize("NFD", visible(text).casefold())))


def tokens(text: str) -> list[str]:
    """Runs of digits and runs of letters; anything else separates."""
    plain = "".join(map(_plain, unicodedata.normalize("NFC", visible(text))))
    plain = re.sub("[●○⚪⚫⬛⬜🔴🔵🟠-🟫]", _colour_of_picture, plain)
    return re.findall(r"[0-9]+|[^\W0-9_]+|\ufffd+", plain)


def find(word: str, patterns: Sequence[str]) -> int | None:
    """The index of the first pattern that matches the whole word."""
    return next((i for i, pattern in enumerate(patterns) if re.fullmatch(pattern, word)), None)


def _plain(character: str) -> str:
    if character.isdecimal():
        return str(unicodedata.decimal(character))
    if unicodedata.decomposition(character).startswith("<wide>"):
        return unicodedata.normalize("NFKC", character)
    return "" if unicodedata.category(character).startswith("M") else character


def _colour_of_picture(picture: re.Match[str]) -> str:
    """Unicode names them LARGE RED CIRCLE, WHITE LARGE SQUARE and so on."""
    return re.sub("large|medium|circle|square", " ", f" {unicodedata.name(picture[0]).lower()}")
