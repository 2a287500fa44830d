"""Reading the codes and marks that people type. Whether they are legal is for the rules."""

import re

from mastermind_qt.game import words
from mastermind_qt.game.codes import Code, Marks
from mastermind_qt.game.refusal import Illegal, Reason, Unreadable

_EXACT, _MISPLACED, _EITHER = range(3)
_LABELS = (words.EXACT_WORDS, words.MISPLACED_WORDS, words.EITHER_WORDS)


def read_digits(text: str) -> Code:
    code: list[int] = []
    for token in _tokens(text):
        if _is_number(token):
            code += map(int, token)
        elif (digit := words.find(token, words.NUMBER_WORDS)) is not None:
            code.append(digit)
        else:
            raise Unreadable(Reason.NOT_A_DIGIT, text=words.quoted(token))
    return tuple(code)


def read_colours(text: str, holes: int, symbols: int) -> Code:
    tokens = _tokens(text)
    code: list[int] = []
    for token in tokens:
        if token == "10" and len(tokens) == holes:
            code.append(9)
        elif _is_number(token):
            code += map(words.COLOUR_KEYS.index, token)
        elif (colour := _colour(token, symbols)) is not None:
            code.append(colour)
        elif len(tokens) == 1 and len(token) == holes and _are_initials(token, symbols):
            return read_colours(" ".join(token), holes, symbols)
        else:
            raise Unreadable(Reason.NOT_A_COLOUR, text=words.quoted(token))
    return tuple(code)


def read_marks(text: str) -> Marks:
    tokens = _tokens(text)
    if re.search(r"(?<!\w)[-−][0-9]", words.fold(text)):
        raise Illegal(Reason.NEGATIVE_COUNT)
    if len(tokens) == 1 and re.fullmatch("[0-9]{2}", tokens[0]):
        tokens = list(tokens[0])
    elif len(tokens) == 1 and re.fullmatch("none|nothing|rien|ничего", tokens[0]):
        return Marks(0, 0)

    counts: list[int] = []
    labels: list[int] = []
    last_is_labelled = False
    for token in tokens:
        if (label := words.find(token, _LABELS)) is not None:
            labels.append(label)
            last_is_labelled = len(counts) == 2
        else:
            counts.append(_count(token))
    if len(counts) == len(labels) == 1:
        return Marks(0, counts[0]) if labels[0] == _MISPLACED else Marks(counts[0], 0)
    if len(counts) != 2 or len(labels) > 2:
        raise Unreadable(Reason.TWO_COUNTS_NEEDED)
    if len(labels) < 2:
        labels = [_EITHER, *labels] if last_is_labelled else [*labels, _EITHER, _EITHER][:2]
    elif labels[0] == labels[1]:
        raise Unreadable(Reason.SAME_COUNT_TWICE)
    reversed_order = labels[0] == _MISPLACED or labels[1] == _EXACT
    return Marks(*reversed(counts)) if reversed_order else Marks(*counts)


def _tokens(text: str) -> list[str]:
    if not words.visible(text).strip():
        raise Unreadable(Reason.NOTHING_TYPED)
    return [token for token in words.tokens(text) if not re.fullmatch(words.FILLER_WORDS, token)]


def _is_number(token: str) -> bool:
    return token.isascii() and token.isdigit()


def _count(token: str) -> int:
    if _is_number(token):
        # Three digits are already too many marks, and int() refuses a few thousand.
        return int(token.lstrip("0")[:3] or "0")
    count = words.find(token, words.NUMBER_WORDS)
    if count is None:
        raise Unreadable(Reason.NOT_A_COUNT, text=words.quoted(token))
    return count


def _colour(word: str, symbols: int) -> int | None:
    """A colour by its name in any language, or by the start of its English name."""
    if (named := words.find(word, words.COLOUR_WORDS)) is not None:
        return named
    begun = [name for name in words.COLOURS[:symbols] if name.startswith(word)]
    if len(begun) > 1:
        raise Unreadable(Reason.WHICH_COLOUR, text=word, colour=begun[0], other_colour=begun[1])
    return words.COLOURS.index(begun[0]) if begun else None


def _are_initials(word: str, symbols: int) -> bool:
    return set(word) <= {name[0] for name in words.COLOURS[:symbols]}
