"""Reading whole rows, each a guess followed by its marks, as people type and paste them."""

import re
import unicodedata
from contextlib import suppress
from itertools import pairwise

from mastermind_qt.game.codes import Code, Marks
from mastermind_qt.game.parsing import typed, words
from mastermind_qt.game.parsing.typed import MarksReader
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Refusal, Unreadable
from mastermind_qt.game.rules import Rules, check_marks, parse_symbols

_LONGEST_LINE = 1000
_LONGEST_PASTE = 20_000
_MOST_PIECES = 24
"""The most pieces in a guess: eight holes of up to two words each, and words between them."""

# A number, a word, or a coloured circle or square. A guess can end only where one of these does.
_PIECE = re.compile(r"\d+|[^\W\d_]+|[🔴🔵🟠-🟫]")
_ROW_NUMBER = re.compile(
    r"(?:(?:row|guess|try|ligne|essai|ряд|строка|ход|попытка) ?[#№]?|[#№] ?)\d{1,3}(?: ?[.):]| )"
    # In "1. 2. 3. 4" the first number is a part of the guess.
    r"|\d{1,2}([.):]) (?!\w+\1 \w+\1)",
    re.IGNORECASE,
)
_DASH = "[-−–—‐‑]"
# A dash that touches a count, and not the guess, is left to be read as a minus.
_BEFORE_MARKS = re.compile(
    rf"(?:[\s:;,.=|/>)\]}}\"'»”→⇒➡：，；、]|{_DASH}+(?=[>\s]|[^\W\d])|^{_DASH}(?!.*\+))*"
)


def split_row(rules: Rules, text: str) -> tuple[Code, str]:
    """A legal guess, and the text of the marks after it, which may be empty. Raises a `Refusal`."""
    line = _plain(text)
    if number := _ROW_NUMBER.match(line):
        line = line[number.end() :]
    pieces = list(_PIECE.finditer(line))[:_MOST_PIECES]
    # From the right, since "bleu" may go on as "bleu ciel".
    for last in reversed(range(len(pieces))):
        guess, rest = line[: pieces[last].end()], line[pieces[last].end() :]
        if len(_symbols(rules, guess)) != rules.holes:
            continue
        between = _BEFORE_MARKS.match(rest)
        gap = between[0] if between else ""
        if not (marks := rest[len(gap) :]).strip(".!?…"):
            return rules.parse(guess), ""
        if _may_be_cut_wrongly(rules, pieces[: last + 1], gap, marks):
            reason = Reason.DIGITS_NEEDED if rules.digits else Reason.COLOURS_NEEDED
            raise Unreadable(reason, holes=rules.holes)
        if re.search(_DASH, gap) and ">" not in gap and re.fullmatch(r"\d ?\+ ?\d", marks):
            raise Unreadable(Reason.AMBIGUOUS_SIGNS)  # The dash of "1234 - 1 + 2" may be a minus.
        return rules.parse(guess), marks
    # No legal guess was found, so raise the most helpful refusal: about the first number if there
    # is one, or else about the whole line.
    if first := re.match(r"\W*\d{3,}\b", line):
        rules.parse(first[0])
    return rules.parse(line), ""


def is_whole_row(rules: Rules, text: str) -> bool:
    try:
        return bool(split_row(rules, text)[1])
    except Refusal:
        return False


def read_rows(
    rules: Rules, text: str, reader: MarksReader, waiting: Code | None = None
) -> tuple[tuple[tuple[Code, Marks], ...], Code | None]:
    """The legal rows of a paste, and a last guess that has no marks. Raises a `Refusal`.

    Marks may have a line of their own: after their guess, or first if a guess is `waiting`.
    """
    if len(text) > _LONGEST_PASTE:
        raise Unreadable(Reason.TYPED_TOO_MUCH)
    lines = [(number, line) for number, line in enumerate(text.splitlines(), 1) if _plain(line)]
    if not lines:
        raise Unreadable(Reason.NOTHING_TYPED)
    # A "1A2B" further down says what the "2B" above it means.
    for _, line in lines:
        with suppress(Refusal):
            reader.read(split_row(rules, line)[1], rules.holes)
    rows: list[tuple[Code, Marks]] = []
    for number, line in lines:
        try:
            if len(line) > _LONGEST_LINE:
                raise Unreadable(Reason.TYPED_TOO_MUCH)
            # A guess on the first line replaces the one that was `waiting`. On a later line, what
            # follows a guess must be its marks.
            if waiting is None or (number == lines[0][0] and _has_guess(rules, line)):
                waiting, marks = split_row(rules, line)
            else:
                marks = line
            if marks:
                rows.append((waiting, reader.read(marks, rules.holes)))
                check_marks(rules, rows[-1][1])
                waiting = None
        except Refusal as cause:
            if len(lines) == 1:
                raise
            raise Unreadable(Reason.BAD_PASTED_LINE, line=number, cause=cause) from None
    return tuple(rows), waiting


def _plain(text: str) -> str:
    """Without the accents and selectors that would split a word, or follow a digit's keycap."""
    composed = unicodedata.normalize("NFC", words.visible(text[: _LONGEST_LINE + 1]))
    return "".join(each for each in composed if unicodedata.category(each)[0] != "M").strip()


def _symbols(rules: Rules, text: str) -> Code:
    try:
        return parse_symbols(rules, text)
    except Refusal:
        return ()


def _has_guess(rules: Rules, line: str) -> bool:
    with suppress(Refusal):
        return bool(split_row(rules, line))
    return False


def _may_be_cut_wrongly(rules: Rules, guess: list[re.Match[str]], gap: str, marks: str) -> bool:
    """Whether the split between the guess and its marks is doubtful.

    A guess that is one peg short may have taken a count as its last peg, and one that is too long
    may have left a peg to be read as a count.
    """
    if len(guess) == 1:
        return False
    if len({len(each[0]) for each in guess if each[0].isdecimal() and each[0] != "10"}) > 1:
        return True  # As in "123 1 0".
    line = guess[0].string
    inner_gaps = {line[one.end() : other.start()] for one, other in pairwise(guess)}
    if gap and gap not in inner_gaps and (gap.strip() or inner_gaps == {""}):
        return False
    said = typed.marks_words(marks)
    if re.fullmatch(r"\d\W*", marks):
        return True  # As in "1 2 3 1 0".
    if said and typed.names_a_mark(said[0]) and typed.is_count(guess[-1][0]):
        return True  # As in "1 2 3 1 bull 2 cows".
    return not any(map(typed.is_count, said)) and bool(_symbols(rules, marks))
