"""The catalogue of ways of playing, and the kinds that a stored game can be.

The home screen, both menus, the terminal's shortcuts and the history's filter are built from it.
"""

from functools import reduce
from operator import or_
from typing import TYPE_CHECKING

from mastermind_qt.game.level import Level
from mastermind_qt.game.setup import Way, clean_name
from mastermind_qt.kinds.entry import Choices, Entry, given
from mastermind_qt.kinds.kind import Kind
from mastermind_qt.kinds.matches import computer, network, party, same_screen
from mastermind_qt.kinds.plans import Plan
from mastermind_qt.kinds.solo import (
    assistant,
    crack,
    daily,
    dodging,
    friends_code,
    lesson,
    puzzle,
    retry,
    think,
)

CATALOGUE = [
    CRACK := crack.CRACK,
    THINK := think.THINK,
    DAILY := daily.DAILY,
    COMPUTER := computer.COMPUTER,
    FRIEND := same_screen.FRIEND,
    HOST := network.HOST,
    JOIN := network.JOIN,
    NUMBERED := crack.NUMBERED,
    LESSON := lesson.LESSON,
    PUZZLE := puzzle.PUZZLE,
    STRICT := crack.STRICT,
    ASSISTANT := assistant.ASSISTANT,
    SEND := friends_code.SEND,
    PARTY := party.PARTY,
    WATCH := network.WATCH,
    DODGING := dodging.DODGING,
]

IN_MENUS = [entry for entry in CATALOGUE if entry.in_menus]

KINDS: list[type[Kind]] = [
    crack.Crack,
    think.Think,
    computer.ComputerMatch,
    same_screen.SameScreenMatch,
    network.NetworkMatch,
    party.PartyGame,
    daily.Daily,
    lesson.Lesson,
    puzzle.Solving,
    friends_code.FriendsCode,
    retry.Retry,
    dodging.Dodging,
]
"""The first of each `Way` is its usual kind."""

# To tell the kinds apart by their keys, msgspec needs their union.
if TYPE_CHECKING:
    AnyKind = Kind
else:
    AnyKind = reduce(or_, KINDS)


def plan_for(entry: Entry, chosen: Choices) -> Plan:
    """Raises a `Refusal`, also for a name that a new game may not have.

    A friend's code or a puzzle that was pasted is played as such, whichever entry it was given to.
    """
    opponent = None if chosen.opponent is None else clean_name(chosen.opponent)
    chosen = chosen._replace(name=clean_name(chosen.name), opponent=opponent)
    if chosen.code:
        rules, strict = chosen.terms.rules, chosen.strict
        return friends_code.board(rules, chosen.name, chosen.code, strict=strict)
    return puzzle.start(chosen) if chosen.grade else given(entry.start)(chosen)


def usual_kind(way: Way) -> Kind:
    return next(kind for kind in KINDS if kind.way is way)()


def usual_level(way: Way) -> Level:
    """In a match the player should have a chance."""
    return Level.MEDIUM if way.is_match else Level.PERFECT
