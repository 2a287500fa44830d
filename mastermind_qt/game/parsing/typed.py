"""Reading the codes and marks that people type. Whether they are legal is for the rules."""

import re

from mastermind_qt.game.codes import Code, Marks
from mastermind_qt.game.parsing import sentences, signs, words
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Unreadable

_EXACT, _MISPLACED, _EITHER, _RIGHT = range(4)
_LABELS = (words.EXACT_WORDS, words.MISPLACED_WORDS, words.EITHER_WORDS)
_BLACK_OR_WHITE = f"{words.BLACK_WORDS}|{words.WHITE_WORDS}|[brw]*w[brw]*|[nч]"


def read_digits(text: str) -> Code:
    code: list[int] = []
    if picture := signs.unknown_picture(text):
        raise Unreadable(Reason.NOT_A_DIGIT, text=picture)
    for token in _tokens(text):
        if (number := _number(token)) is None:
            raise _unknown(Reason.NOT_A_DIGIT, token, text)
        code += map(int, number)
    return tuple(code)


def read_colours(text: str, holes: int, symbols: int) -> Code:
    if picture := signs.unknown_picture(text):
        raise Unreadable(Reason.NOT_A_COLOUR, text=picture)
    tokens = _tokens(text)
    if len(tokens) == 1 and _are_initials(tokens[0], symbols):
        tokens = list(tokens[0])
    numbers = [_number(token) for token in tokens]
    code: list[int] = []
    for token, number in zip(tokens, numbers, strict=True):
        if number == "10" and len(tokens) == holes:
            code.append(9)
        elif number:
            code += map(words.COLOUR_KEYS.index, number)
        elif len(colours := _colours(token, symbols)) == 1:
            code += colours
        elif colours:
            one, another = (words.COLOURS[colour] for colour in colours[:2])
            raise _unknown(Reason.WHICH_COLOUR, token, text, colour=one, other_colour=another)
        else:
            raise _unknown(Reason.NOT_A_COLOUR, token, text)
    # "2 red 2 blue" is not orange, red, orange, blue.
    counts = [int(number) for number in numbers[::2] if number and len(number) == 1]
    if 2 * len(counts) == len(tokens) and not any(numbers[1::2]) and sum(counts) == holes:
        raise _unknown(Reason.COUNT_OR_COLOUR, tokens[0], text)
    return tuple(code)


def read_marks(text: str, holes: int) -> Marks:
    """Read one line of marks by itself. A `MarksReader` also learns from earlier lines."""
    return MarksReader().read(text, holes)


class MarksReader:
    """Reads one player's marks, line after line.

    B is ambiguous: it is exact in "1B 2W" (black), and misplaced in "1A 2B". A lone B takes the
    meaning that it had in the player's last line that named both kinds of mark.
    """

    def __init__(self) -> None:
        self._b = _EXACT
        self.white_is_exact = False
        """Whether the screen swaps black and white. Marks in those colours are then refused."""

    def doubt(self) -> None:
        """Refuse a lone B from now on, since the player's earlier lines are not known."""
        self._b = _EITHER

    def read(self, text: str, holes: int) -> Marks:
        _require_text(text)
        tokens = _folded(signs.spelled_out(text, holes))
        line = " ".join(tokens)
        if re.fullmatch("[0-9]{2}", line):
            return Marks(*map(int, line))
        if re.fullmatch(words.NO_MARKS_WORDS, line):
            return Marks(0, 0)
        if re.fullmatch(words.SOLVED_WORDS, line):
            return Marks(holes, 0)
        tokens = sentences.shortened(tokens)
        if sentences.says_nothing_is_right(tokens):
            return Marks(0, 0)
        _check_notation(tokens)
        if self.white_is_exact and any(re.fullmatch(_BLACK_OR_WHITE, each) for each in tokens):
            raise Unreadable(Reason.SWAPPED_COLOURS)
        if re.fullmatch(words.PEG_LETTERS, letters := "".join(tokens)):
            return self._tally(list(letters))
        if tokens and all(re.fullmatch(words.ONE_MARK_WORDS, token) for token in tokens):
            return self._tally(tokens)
        return self._counted(tokens, text, holes)

    def _counted(self, tokens: list[str], text: str, holes: int) -> Marks:
        counts: list[int] = []
        labels: list[int] = []
        last_is_labelled = False
        for token in _with_implied_ones(tokens):
            if (label := _label(token)) is not None:
                labels.append(label)
                last_is_labelled = len(counts) == 2
            elif (count := _count(token, holes)) is not None:
                counts.append(count)
            elif token not in (sentences.OF_WHICH, sentences.BUT):
                raise _unknown(Reason.NOT_A_COUNT, token, text)
        if _RIGHT in labels and len(counts) == len(labels):
            return _with_right_ones(counts, labels, tokens, holes)
        if sentences.OF_WHICH in tokens or sentences.SYMBOLS in tokens:
            raise Unreadable(Reason.TOTAL_OR_PART if labels[1:] else Reason.TWO_COUNTS_NEEDED)
        labels = [_EXACT if label == _RIGHT else label for label in labels]
        if len(counts) == len(labels) == 1:
            misplaced = self._settled(labels) == [_MISPLACED]
            if not counts[0]:
                # "None in the right place" may leave any number in the wrong one.
                raise Unreadable(Reason.EXACT_NOT_SAID if misplaced else Reason.MISPLACED_NOT_SAID)
            return Marks(0, counts[0]) if misplaced else Marks(counts[0], 0)
        if len(counts) != 2 or len(labels) > 2:
            raise Unreadable(Reason.TWO_COUNTS_NEEDED)
        if len(labels) < 2:
            # Only one count has a label. A B is taken as misplaced if the player has used it so;
            # otherwise the counts are in the usual order, exact first.
            labels = self._settled(labels) if self._b == _MISPLACED else labels
            labels = [_EITHER, *labels] if last_is_labelled else [*labels, _EITHER, _EITHER][:2]
        elif labels[0] == labels[1]:
            raise Unreadable(Reason.SAME_COUNT_TWICE)
        else:
            labels = self._settled(labels)
        reversed_order = labels[0] == _MISPLACED or labels[1] == _EXACT
        return Marks(*reversed(counts)) if reversed_order else Marks(*counts)

    def _tally(self, pegs: list[str]) -> Marks:
        labels = self._settled([words.find(peg, _LABELS) or _EXACT for peg in pegs])
        return Marks(labels.count(_EXACT), labels.count(_MISPLACED))

    def _settled(self, labels: list[int]) -> list[int]:
        """The labels with each B resolved: to the kind that the line lacks, or as last time."""
        if _EITHER in labels and (others := set(labels) - {_EITHER}):
            self._b = _MISPLACED if _EXACT in others else _EXACT
        if _EITHER in labels and self._b == _EITHER:
            raise Unreadable(Reason.AMBIGUOUS_SIGNS)
        return [self._b if label == _EITHER else label for label in labels]


def names_a_mark(word: str) -> bool:
    """Whether this folded word says what kind of mark a count is for."""
    return _label(word) is not None


def is_count(word: str) -> bool:
    return _number(words.fold(word)) is not None


def marks_words(text: str) -> list[str]:
    """Split typed marks into words, with each known phrase replaced by one word."""
    return sentences.shortened(_folded(text))


def _label(token: str) -> int | None:
    return _RIGHT if token in (sentences.CORRECT, sentences.SYMBOLS) else words.find(token, _LABELS)


def _with_right_ones(counts: list[int], labels: list[int], tokens: list[str], holes: int) -> Marks:
    """Read marks with a count of "correct" pegs, which may mean the exact ones or the total."""
    right = counts.pop(labels.index(_RIGHT))
    labels.remove(_RIGHT)
    parts = dict(zip(labels, counts, strict=True))
    # "2 correct" may mean the exact ones, but "2 correct colours" leaves their places open.
    may_be_exact = not {sentences.SYMBOLS, sentences.OF_WHICH, sentences.BUT} & set(tokens)
    if not labels:
        if right >= holes and may_be_exact:
            return Marks(right, 0)
        raise Unreadable(Reason.MISPLACED_NOT_SAID)
    if sorted(labels) == [_EXACT, _MISPLACED] and sum(counts) == right:
        return Marks(parts[_EXACT], parts[_MISPLACED])
    is_total = sentences.OF_WHICH in tokens and counts[0] <= right
    if labels == [_EXACT]:
        if is_total or not counts[0] or (sentences.BUT in tokens and counts[0] < right):
            return Marks(counts[0], right - counts[0])
    elif labels == [_MISPLACED]:
        if is_total or not counts[0]:
            return Marks(right - counts[0], counts[0])
        if may_be_exact:
            return Marks(right, counts[0])
    raise Unreadable(Reason.TOTAL_OR_PART)


def _check_notation(tokens: list[str]) -> None:
    """Refuse the signs that books disagree on, and colours from two different sets of them."""

    def has(pattern: str) -> bool:
        return any(re.fullmatch(pattern, token) for token in tokens)

    of_word_games = f"{words.GREEN_WORDS}|{words.YELLOW_WORDS}"
    labels = [token for token in tokens if words.find(token, _LABELS) is not None]
    if (
        has(words.DISPUTED_LETTERS)
        or (has(words.RED_WORDS) and has(words.BLACK_WORDS))
        or (has("reds?|r") and has(words.EITHER_WORDS))
        or len({bool(re.fullmatch(of_word_games, label)) for label in labels}) > 1
    ):
        raise Unreadable(Reason.AMBIGUOUS_SIGNS)


def _require_text(text: str) -> None:
    if not words.visible(text).strip():
        raise Unreadable(Reason.NOTHING_TYPED)


def _tokens(text: str) -> list[str]:
    _require_text(text)
    return _folded(text)


def _folded(text: str) -> list[str]:
    """The text's words, folded, with each known phrase replaced by one word."""
    line = words.fold(" ".join(words.tokens(text)))
    for phrase, word in words.PHRASES.items():
        line = re.sub(rf"\b(?:{phrase})\b", word, line)
    return line.split()


def _unknown(reason: Reason, token: str, text: str, **values: str) -> Unreadable:
    as_typed = next((each for each in words.tokens(text) if words.fold(each) == token), token)
    return Unreadable(reason, text=words.quoted(as_typed), **values)


def _number(token: str) -> str | None:
    if token.isascii() and token.isdigit():
        return token
    number = words.find(token, words.NUMBER_WORDS)
    return None if number is None else str(number)


def _count(token: str, holes: int) -> int | None:
    if number := _number(token):
        # Three digits are already too many marks, and int() refuses a few thousand.
        return int(number.lstrip("0")[:3] or "0")
    if re.fullmatch(words.NONE_WORDS, token):
        return 0
    return holes if re.fullmatch(words.ALL_WORDS, token) else None


def _with_implied_ones(tokens: list[str]) -> list[str]:
    """In "a bull and 2 cows" a count is missing, and the singular says what it is."""
    labelled = [names_a_mark(token) for token in tokens]
    if len(tokens) == 3 and sum(labelled) == 2:
        bare = 0 if labelled[0] else 2
        if re.fullmatch(words.ONE_MARK_WORDS, tokens[bare]):
            return [*tokens[:bare], "1", *tokens[bare:]]
    return tokens


def _colours(word: str, symbols: int) -> list[int]:
    """The colours that a word names or abbreviates. English abbreviations are tried first."""
    if (named := words.find(word, words.COLOUR_WORDS)) is not None:
        return [named]
    for names in words.COLOUR_NAMES:
        if begun := [colour for colour in range(symbols) if names[colour].startswith(word)]:
            return begun
    return []


def colours_with_initial(letter: str, symbols: int, language: int) -> list[int]:
    """The colours that begin with this letter, trying `COLOUR_NAMES[language]` first."""
    for names in (words.COLOUR_NAMES[language], *words.COLOUR_NAMES):
        initial = words.fold(letter)
        if initial and (begun := [c for c in range(symbols) if names[c].startswith(initial)]):
            return begun
    return []


def _are_initials(word: str, symbols: int) -> bool:
    return not _colours(word, symbols) and all(_colours(letter, symbols) for letter in set(word))
