"""The codes of numbered games and daily puzzles.

They come from a hash, since `random` may change between versions of Python.
"""

import hashlib
import re
from datetime import date

from mastermind_qt.game.codes import Code
from mastermind_qt.game.parsing.words import fold
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Unreadable, check_range
from mastermind_qt.game.rules import Rules, code_at, count_codes

# Nine digits: more than the biggest board has codes, and still easy to read out.
GAME_NUMBERS = range(10**9)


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
    text = f"{label}:{rules.holes}:{rules.symbols}:{rules.repeats:d}:{rules.leading_zero:d}"
    digest = hashlib.sha256(text.encode()).digest()
    return code_at(rules, int.from_bytes(digest, "big") % count_codes(rules))
