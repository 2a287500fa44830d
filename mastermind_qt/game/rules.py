"""What makes a code legal, and the presets."""

import math
import operator
from collections.abc import Mapping
from dataclasses import dataclass
from types import MappingProxyType
from typing import TYPE_CHECKING

from mastermind_qt.game.codes import Code, Marks, as_code
from mastermind_qt.game.parsing import typed, words
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Illegal, check_range

if TYPE_CHECKING:
    from random import Random

HOLES = range(3, 9)
SYMBOLS = range(2, 11)
TRIES = range(1, 31)


@dataclass(frozen=True, slots=True)
class Rules:
    """One game. Impossible rules raise `ValueError` with the reason, wrong types `TypeError`."""

    holes: int = 4
    """The length of a code, 3 to 8."""
    symbols: int = 8
    """How many colours or digits there are, 2 to 10."""
    repeats: bool = False
    """Whether a symbol may stand twice, in secrets and guesses alike."""
    digits: bool = False
    """Whether symbols are digits rather than colours."""
    leading_zero: bool = True
    """Whether a code may begin with symbol 0."""
    tries: int | None = 12
    """How many tries a board has, 1 to 30, or `None` for no limit."""

    def __post_init__(self) -> None:
        for name in ("holes", "symbols", "tries"):
            value = getattr(self, name)
            if hasattr(value, "__index__"):
                object.__setattr__(self, name, operator.index(value))
            elif (name, value) != ("tries", None):
                raise TypeError(f"{name} is a whole number, not {value!r}")
        for name in ("repeats", "digits", "leading_zero"):
            value = getattr(self, name)
            if value not in (True, False):
                raise TypeError(f"{name} is True or False, not {value!r}")
            object.__setattr__(self, name, bool(value))
        check_range(self.holes, HOLES, Reason.HOLES_RANGE)
        check_range(self.symbols, SYMBOLS, Reason.SYMBOLS_RANGE)
        if self.tries is not None:
            check_range(self.tries, TRIES, Reason.TRIES_RANGE)
        if not self.repeats and self.symbols < self.holes:
            raise Illegal(Reason.TOO_FEW_SYMBOLS, holes=self.holes)

    def parse(self, text: str) -> Code:
        """The legal code that a player typed. Raises `ValueError` naming the cause."""
        if not isinstance(text, str):
            raise TypeError(f"a typed code is a str, not {text!r}")
        code = parse_symbols(self, text)
        check_code(self, code)
        return code

    def format(self, code: Code) -> str:
        """A code as it is typed: digits as they are, colours as 1 to 9 and then 0."""
        code = as_code(code)
        _check_symbols(self, code)
        keys = words.DIGIT_KEYS if self.digits else words.COLOUR_KEYS
        return "".join(keys[symbol] for symbol in code)


PRESETS: Mapping[str, Rules] = MappingProxyType(
    {
        "mastermind": Rules(),
        "bulls-and-cows": Rules(symbols=10, digits=True, tries=None),
        "classic": Rules(symbols=6, repeats=True, tries=10),
        "super": Rules(holes=5, repeats=True),
    }
)
"""The named games: `mastermind`, `bulls-and-cows`, `classic` and `super`."""


def preset_of(rules: Rules) -> str | None:
    return next((name for name, preset in PRESETS.items() if preset == rules), None)


def count_codes(rules: Rules) -> int:
    first = rules.symbols if rules.leading_zero else rules.symbols - 1
    if rules.repeats:
        return first * int(rules.symbols ** (rules.holes - 1))
    return first * math.perm(rules.symbols - 1, rules.holes - 1)


def code_at(rules: Rules, index: int) -> Code:
    """The legal code at this place in ascending order, found without listing the others."""
    code: list[int] = []
    remaining = count_codes(rules)
    for hole in range(rules.holes):
        lowest = 0 if hole or rules.leading_zero else 1
        free = [s for s in range(lowest, rules.symbols) if rules.repeats or s not in code]
        remaining //= len(free)
        place, index = divmod(index, remaining)
        code.append(free[place])
    return tuple(code)


def random_code(rules: Rules, rng: "Random") -> Code:
    return code_at(rules, rng.randrange(count_codes(rules)))


def check_code(rules: Rules, code: Code) -> None:
    """Raises `Illegal` unless the code may be a secret or a guess."""
    _check_symbols(rules, code)
    if len(code) != rules.holes:
        reason = Reason.DIGITS_NEEDED if rules.digits else Reason.COLOURS_NEEDED
        raise Illegal(reason, holes=rules.holes)
    check_repeats(rules, code)
    if code[0] == 0 and not rules.leading_zero:
        raise Illegal(Reason.LEADING_ZERO, key=rules.format((0,)))


def _check_symbols(rules: Rules, code: Code) -> None:
    if any(not 0 <= symbol < rules.symbols for symbol in code):
        if rules.digits:
            raise Illegal(Reason.DIGIT_RANGE, last=rules.symbols - 1)
        raise Illegal(Reason.COLOUR_RANGE, last=rules.symbols)


def check_repeats(rules: Rules, symbols: Code) -> None:
    """The part of `check_code` that already applies to an unfinished row."""
    twice = next((symbol for symbol in symbols if symbols.count(symbol) > 1), None)
    if twice is None or rules.repeats:
        return
    key = rules.format((twice,))
    if rules.digits:
        raise Illegal(Reason.DIGIT_TWICE, key=key)
    raise Illegal(Reason.COLOUR_TWICE, key=key, colour=words.COLOURS[twice])


def fewest_marks(rules: Rules) -> int:
    """The fewest marks that a guess can earn. Without repeats, few symbols force an overlap."""
    return 0 if rules.repeats else max(0, 2 * rules.holes - rules.symbols)


def check_marks(rules: Rules, marks: Marks) -> None:
    """Raises `Illegal` for marks that no guess can earn."""
    exact, misplaced = marks
    if exact < 0 or misplaced < 0:
        raise Illegal(Reason.NEGATIVE_COUNT)
    if exact + misplaced > rules.holes:
        raise Illegal(Reason.TOO_MANY_MARKS)
    nowhere_to_move = (exact, misplaced) == (rules.holes - 1, 1)
    too_few = exact + misplaced < fewest_marks(rules)
    # With two symbols, misplaced pegs can only have swapped places in pairs.
    unpaired = rules.symbols == 2 and misplaced % 2 == 1
    # And if one of the two may not lead, the first hole is always right.
    first_is_given = rules.symbols == 2 and not rules.leading_zero and exact == 0
    if nowhere_to_move or too_few or unpaired or first_is_given:
        raise Illegal(Reason.IMPOSSIBLE_MARKS)


def parse_symbols(rules: Rules, text: str) -> Code:
    """Any number of this game's symbols, such as half a row."""
    if rules.digits:
        symbols = typed.read_digits(text)
    else:
        symbols = typed.read_colours(text, rules.holes, rules.symbols)
    _check_symbols(rules, symbols)
    return symbols


def parse_marks(rules: Rules, text: str) -> Marks:
    marks = typed.read_marks(text, rules.holes)
    check_marks(rules, marks)
    return marks
