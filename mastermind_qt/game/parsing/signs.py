"""Marks that are written as signs and emoji. An unknown sign is refused, never ignored."""

import re
import unicodedata

from mastermind_qt.game.parsing import words
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Illegal, Unreadable

_ANIMALS = {"🐂": " bull ", "🐃": " bull ", "🐄": " cow ", "🐮": " cow "}
_DASHES = dict.fromkeys("−–—‐‑➖", "-")
_SPELLED = str.maketrans(_ANIMALS | _DASHES | {"➕": "+"})
_SEPARATORS = ",.:;/\\|_=&()[]{}<>\"'`«»“”‘’·、。…"
_SQUARES = "[⬛⬜]"


def spelled_out(text: str, holes: int) -> str:
    """The same marks in words and counts. Raises a `Refusal` for a sign that is in doubt."""
    line = words.fold(text).translate(_SPELLED).strip().rstrip("!?")
    if any(_is_sign(each) and each not in f"{_SEPARATORS}+-" for each in line):
        raise Unreadable(Reason.UNKNOWN_SIGNS)
    if re.search("[🟩🟨🟢🟡]", line):
        # In the word games that use green and yellow, a black or white square is a miss.
        return re.sub(_SQUARES, " ", line)
    if re.fullmatch(rf"({_SQUARES})\1{{{holes - 1}}}", "".join(line.split())):
        raise Unreadable(Reason.AMBIGUOUS_SIGNS)
    bare = " ".join(re.sub(f"[{re.escape(_SEPARATORS)}]", " ", line).split())
    if re.fullmatch("[0-9 ]*[-+][-+0-9 ]*", bare) and (counts := _plus_and_minus(bare)):
        return counts
    if re.search(r"(?<!\w)-[0-9]", line):
        raise Illegal(Reason.NEGATIVE_COUNT)
    loose = re.sub(r"(?<=\w)(?:[-+]| [-+] )(?=\w)|(?<=[^\W\d]) ?[-+] ?(?=\w)", " ", bare)
    if re.search("[-+]", loose):
        raise Unreadable(Reason.AMBIGUOUS_SIGNS)
    return line


def unknown_picture(text: str) -> str | None:
    """The first emoji or other picture in the text that stands for no colour."""
    pictures = (each for each in words.visible(text) if unicodedata.category(each) == "So")
    return next((each for each in pictures if _is_sign(each)), None)


def _is_sign(character: str) -> bool:
    return not character.isspace() and not words.tokens(character)


def _plus_and_minus(bare: str) -> str:
    """A plus is exact and a minus misplaced, if every count has its sign on the same side."""
    for pattern in (r"(?P<sign>[-+]) ?(?P<count>[0-9]+) ?", r"(?P<count>[0-9]+)(?P<sign>[-+]) ?"):
        if not re.sub(pattern, "", bare):
            return " ".join(
                f"{each['count']} {'exact' if each['sign'] == '+' else 'misplaced'}"
                for each in re.finditer(pattern, bare)
            )
    return ""
