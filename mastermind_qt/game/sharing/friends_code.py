"""A chosen code and its rules as a short text, which shows neither at a glance.

It is fifteen consonants. About 24 of their 64 bits are a check, which also scrambles the rest.
"""

import math
import re
from typing import NamedTuple

from mastermind_qt.game.codes import Code
from mastermind_qt.game.parsing.words import fold, quoted
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Refusal, Unreadable
from mastermind_qt.game.rules import Rules, check_code
from mastermind_qt.game.sharing.letters import GAP, LETTERS, number_of, spell

_LENGTH = 15
# The sizes of holes, symbols, three flags, tries and the code. They are the format: never change.
_FIELDS = (6, 9, 2, 2, 2, 31, 10**8)
_PAYLOADS = math.prod(_FIELDS)
_CHECKS = len(LETTERS) ** _LENGTH // _PAYLOADS
_WHOLE = re.compile(rf"(?<![^\W_])(?=({GAP.join([f'[{LETTERS}]{{5}}'] * 3)})(?![^\W_]))")
# Text with 10 of `LETTERS` among 12 letters and digits is taken for a mistyped code. Hardly any
# sentence has so many consonants together.
_NEARLY, _WITHIN = 10, 12


class FriendsCode(NamedTuple):
    rules: Rules
    code: Code


def write_friends_code(rules: Rules, code: Code) -> str:
    check_code(rules, code)
    flags = rules.repeats, rules.digits, rules.leading_zero
    digits = int("".join(map(str, code)))
    payload = 0
    for size, value in zip(
        _FIELDS, (rules.holes - 3, rules.symbols - 2, *flags, rules.tries or 0, digits), strict=True
    ):
        payload = payload * size + value
    check = _hash("check", payload) % _CHECKS
    number = (payload + _hash("mask", check)) % _PAYLOADS * _CHECKS + check
    return spell(number, _LENGTH)


def find_friends_code(text: str) -> FriendsCode | None:
    """Find a friend's code anywhere in a message. Raises `Unreadable` if it is mistyped."""
    folded = fold(text)
    for found in _WHOLE.finditer(folded):
        if sent := _decode(number_of(found[1])):
            return sent
    signs = list(re.finditer(r"[^\W_]", folded))
    for at in range(len(signs)):
        near = signs[at : at + _WITHIN]
        if near[0][0] in LETTERS and sum(each[0] in LETTERS for each in near) >= _NEARLY:
            mistyped = folded[near[0].start() : signs[at : at + _LENGTH + 1][-1].end()]
            raise Unreadable(Reason.MISTYPED_FRIENDS_CODE, text=quoted(mistyped.upper()))
    return None


def _decode(number: int) -> FriendsCode | None:
    masked, check = divmod(number, _CHECKS)
    payload = (masked - _hash("mask", check)) % _PAYLOADS
    if masked >= _PAYLOADS or _hash("check", payload) % _CHECKS != check:
        return None
    values = []
    for size in reversed(_FIELDS):
        payload, value = divmod(payload, size)
        values.append(value)
    digits, tries, zero, as_digits, repeats, symbols, holes = values
    try:
        rules = Rules(
            holes + 3, symbols + 2, bool(repeats), bool(as_digits), bool(zero), tries or None
        )
        code = tuple(map(int, str(digits).zfill(rules.holes)))
        check_code(rules, code)
    except Refusal:
        return None
    return FriendsCode(rules, code)


def _hash(purpose: str, number: int) -> int:
    import hashlib  # It loads OpenSSL, which the window's first frame must not wait for.

    digest = hashlib.sha256(f"mastermind-friend-1:{purpose}:{number}".encode()).digest()
    return int.from_bytes(digest, "big")
