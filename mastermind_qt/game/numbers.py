"""The codes of numbered games and daily puzzles.

They come from a hash, since `random` may change between versions of Python.
"""

import hashlib
from datetime import date

from mastermind_qt.game.codes import Code
from mastermind_qt.game.refusal import Reason, check_range
from mastermind_qt.game.rules import Rules, code_at, count_codes

# Nine digits: more than the biggest board has codes, and still easy to read out.
GAME_NUMBERS = range(10**9)


def numbered_code(rules: Rules, number: int) -> Code:
    check_range(number, GAME_NUMBERS, Reason.GAME_NUMBER_RANGE)
    return _derive(rules, f"mastermind-game-1:{number}")


def daily_code(rules: Rules, day: date) -> Code:
    return _derive(rules, f"mastermind-daily-1:{day.isoformat()}")


def _derive(rules: Rules, label: str) -> Code:
    text = f"{label}:{rules.holes}:{rules.symbols}:{rules.repeats:d}:{rules.leading_zero:d}"
    digest = hashlib.sha256(text.encode()).digest()
    return code_at(rules, int.from_bytes(digest, "big") % count_codes(rules))
