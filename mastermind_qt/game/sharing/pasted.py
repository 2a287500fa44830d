"""What a friend can send: a game number, a puzzle's number or a code, anywhere in a message."""

from contextlib import suppress
from typing import NamedTuple

from mastermind_qt.game.codes import Code
from mastermind_qt.game.reasoning.grade import Grade
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Refusal, Unreadable
from mastermind_qt.game.rules import Rules
from mastermind_qt.game.sharing.friends_code import find_friends_code, write_friends_code
from mastermind_qt.game.sharing.invitation import find_invitation, refuse_mistyped
from mastermind_qt.game.sharing.numbers import (
    LONGEST_PASTE,
    Puzzle,
    find_puzzle_tag,
    game_tag,
    parse_game_tag,
    puzzle_tag,
)

_MORE_THAN_A_FRIENDS_CODE = 18


class Pasted(NamedTuple):
    rules: Rules | None
    """`None` for a bare number."""
    number: int | None = None
    grade: Grade | None = None
    """If set, `number` is a puzzle's number and not a game's."""
    code: Code | None = None

    @property
    def tag(self) -> str:
        """What was pasted, in the standard form in which the program writes it."""
        rules, number = self.rules, self.number or 0
        if rules is None:
            return str(number)
        if self.code:
            return write_friends_code(rules, self.code)
        return (
            puzzle_tag(Puzzle(rules, self.grade, number)) if self.grade else game_tag(rules, number)
        )


def read_pasted(text: str) -> Pasted:
    """Raises a `Refusal`, rather than take a part of something mistyped for a game number."""
    return find_sent(text) or Pasted(*parse_game_tag(text))


def find_sent(text: str) -> Pasted | None:
    """Find a tag or a friend's code, but no bare number, which could be a guess.

    Raises `Unreadable` for a friend's code that is mistyped, and for an invitation.
    """
    text = text[:LONGEST_PASTE]
    if puzzle := find_puzzle_tag(text):
        return Pasted(puzzle.rules, puzzle.number, puzzle.grade)
    with suppress(Refusal):
        if (tagged := Pasted(*parse_game_tag(text))).rules:
            return tagged
    if find_invitation(text):
        raise Unreadable(Reason.IS_AN_INVITATION)
    try:
        sent = find_friends_code(text)
    except Unreadable:
        refuse_mistyped(text, fewest_letters=_MORE_THAN_A_FRIENDS_CODE)
        raise
    return Pasted(sent.rules, code=sent.code) if sent else None


def looks_sent(text: str) -> bool:
    try:
        return find_sent(text) is not None
    except Refusal:
        return True
