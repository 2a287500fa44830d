"""The codes of numbered games and daily codes, and the tags that name games and puzzles.

The codes come from a hash, since `random` may change between versions of Python.
"""

import re
from datetime import date
from typing import NamedTuple

from mastermind_qt.game.codes import Code
from mastermind_qt.game.parsing.words import fold, quoted
from mastermind_qt.game.reasoning.grade import Grade
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Unreadable, check_range
from mastermind_qt.game.rules import PRESETS, Rules, code_at, count_codes, preset_of

# Nine digits: more than the biggest board has codes, and still easy to read out.
GAME_NUMBERS = range(10**9)
LONGEST_PASTE = 10_000
_CUSTOM = r"([0-9])x([0-9]{1,2})(r?)(d?)(n?)t([0-9]{1,2})"
_NAMED = f"({'|'.join(PRESETS)}|{_CUSTOM})"
_NUMBER = r"[0-9]{1,3}(?:[ ,.'][0-9]{3})+|[0-9]+"
# Nothing may run on from either end, or a part of a mistyped tag would pass for a whole one.
_START, _END = rf"(?<![^\W_])(?<!\w-){_NAMED} ?- ?", rf"({_NUMBER})(?![^\W_]|[^\n][0-9])"
_TAGGED = re.compile(_START + _END)
_PUZZLE = re.compile(rf"{_START}({'|'.join(Grade)}) ?- ?{_END}")
_MISTYPED = re.compile(rf"[a-z][0-9]* ?- ?[0-9]|[0-9]x[0-9]|(?:{'|'.join(PRESETS)})[\W_]*[0-9]")


class Puzzle(NamedTuple):
    """A puzzle's identity. The same three values give the same clues in every release."""

    rules: Rules
    grade: Grade
    number: int


def game_tag(rules: Rules, number: int) -> str:
    """A game number with its rules, such as `classic-42` or `5x7rt10-42`."""
    return f"{rules_tag(rules)}-{number}"


def puzzle_tag(puzzle: Puzzle) -> str:
    """Such as `classic-hard-42`."""
    return f"{rules_tag(puzzle.rules)}-{puzzle.grade}-{puzzle.number}"


def parse_game_tag(text: str) -> tuple[Rules | None, int]:
    """Find a game's tag anywhere in a pasted result. A bare number gives `None` for the rules."""
    folded = _tidy(text)
    if not (found := _TAGGED.search(folded)):
        # Refuse a mistyped tag. Reading only its digits would give a different game.
        if _MISTYPED.search(folded):
            raise Unreadable(Reason.GAME_TAG, text=quoted(text))
        return None, parse_game_number(text)
    *rules, number = found.groups()
    return _read_rules(*rules), parse_game_number(number)


def find_puzzle_tag(text: str) -> Puzzle | None:
    if not (found := _PUZZLE.search(_tidy(text))):
        return None
    *rules, grade, number = found.groups()
    return Puzzle(_read_rules(*rules), Grade(grade), parse_game_number(number))


def rules_tag(rules: Rules) -> str:
    flags = "r" * rules.repeats + "d" * rules.digits + "n" * (not rules.leading_zero)
    return preset_of(rules) or f"{rules.holes}x{rules.symbols}{flags}t{rules.tries or 0}"


def _read_rules(*parts: str) -> Rules:
    name, holes, symbols, repeats, digits, no_zero, tries = parts
    return PRESETS.get(name) or Rules(
        int(holes), int(symbols), bool(repeats), bool(digits), not no_zero, int(tries) or None
    )


def _tidy(text: str) -> str:
    folded = re.sub(r"[^\S\n]+", " ", fold(text[:LONGEST_PASTE]))
    return re.sub("[‐-―−]", "-", folded).replace("×", "x")


def parse_game_number(text: str) -> int:
    """Its digits may be grouped in any way, or follow the words that were copied with them."""
    digits = "".join(re.findall("[0-9]", fold(text)))
    if not digits or len(digits.lstrip("0")) > len(str(GAME_NUMBERS[-1])):
        raise Unreadable(Reason.GAME_NUMBER_RANGE, low=GAME_NUMBERS[0], high=GAME_NUMBERS[-1])
    return int(digits.lstrip("0") or "0")


def numbered_code(rules: Rules, number: int) -> Code:
    check_range(number, GAME_NUMBERS, Reason.GAME_NUMBER_RANGE)
    return _derive(rules, f"mastermind-game-1:{number}")


def daily_code(rules: Rules, day: date) -> Code:
    return _derive(rules, f"mastermind-daily-1:{day.isoformat()}")


def _derive(rules: Rules, label: str) -> Code:
    import hashlib  # It loads OpenSSL, which the window's first frame must not wait for.

    text = f"{label}:{rules.holes}:{rules.symbols}:{rules.repeats:d}:{rules.leading_zero:d}"
    digest = hashlib.sha256(text.encode()).digest()
    return code_at(rules, int.from_bytes(digest, "big") % count_codes(rules))
