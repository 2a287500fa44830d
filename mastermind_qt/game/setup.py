"""What is agreed before a game starts."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from enum import StrEnum
from itertools import chain, count

from mastermind_qt.game.level import Level
from mastermind_qt.game.parsing import words
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Illegal, check_range
from mastermind_qt.game.rules import Rules

ROUNDS = range(1, 21)
TURN_SECONDS = range(2, 601)
NAME_LENGTH = range(1, 25)
SEATS = (0, 1)
COMPUTER_SEAT = 1
PARTY_SEAT, PARTY_MAKER = SEATS
"""Each player of a party has a log of their own, in which the host makes every code."""
PARTY_GUESTS = range(2, 41)
MATCH_TRIES = 12
NEWCOMER = "Newcomer"
"""What a party calls somebody who arrives during a round, since a name could give the code away."""


class Way(StrEnum):
    """Who plays whom. It is stored and sent, and several entries of the catalogue may share one."""

    CRACK = "crack"
    THINK = "think"
    COMPUTER = "computer"
    SAME_SCREEN = "same-screen"
    NETWORK = "network"
    PARTY = "party"

    @property
    def is_match(self) -> bool:
        """Whether it has rounds, points and a turn clock."""
        return self.is_duel or self is Way.PARTY

    @property
    def is_duel(self) -> bool:
        """Whether two players take turns to make the code."""
        return self in (Way.COMPUTER, Way.SAME_SCREEN, Way.NETWORK)

    @property
    def two_people(self) -> bool:
        """Whether the other seat is a person's."""
        return self is Way.SAME_SCREEN or self.over_network

    @property
    def over_network(self) -> bool:
        return self in (Way.NETWORK, Way.PARTY)

    @property
    def allows_help(self) -> bool:
        return self in (Way.CRACK, Way.THINK, Way.COMPUTER)


class TieBreak(StrEnum):
    DRAW = "draw"
    TIME = "time"


class Maker(StrEnum):
    """Who makes the first code, as the player who proposes the match puts it."""

    ME = "me"
    OPPONENT = "opponent"
    RANDOM = "random"


@dataclass(frozen=True, slots=True)
class Terms:
    """What the player in seat 0 proposes."""

    rules: Rules = field(default_factory=Rules)
    rounds: int = 3
    turn_seconds: int | None = 60
    maker: Maker = Maker.RANDOM
    tie_break: TieBreak = TieBreak.DRAW
    both_at_once: bool = False

    def __post_init__(self) -> None:
        check_range(self.rounds, ROUNDS, Reason.ROUNDS_RANGE)
        if self.turn_seconds is not None:
            check_range(self.turn_seconds, TURN_SECONDS, Reason.CLOCK_RANGE)

    def with_duel_terms_of(self, other: "Terms") -> "Terms":
        """A party has only rules, rounds and a clock to pass on."""
        return replace(other, rules=self.rules, rounds=self.rounds, turn_seconds=self.turn_seconds)

    def fitted_to(self, way: Way) -> "Terms":
        """Without the terms that this way cannot have."""
        return replace(
            self,
            tie_break=self.tie_break if way.two_people and way.is_duel else TieBreak.DRAW,
            both_at_once=self.both_at_once and way is Way.NETWORK,
        )


@dataclass(frozen=True, slots=True)
class Setup:
    """All that is known of a game before its first event. A single board is a game too."""

    id: str
    way: Way
    terms: Terms
    names: tuple[str, str]
    first_maker: int
    level: Level | None = None

    def __post_init__(self) -> None:
        if not re.fullmatch("[0-9a-f]{32}", self.id):
            raise Illegal(Reason.MALFORMED, text="id")
        fixed_maker = {
            Way.CRACK: (COMPUTER_SEAT,),
            Way.THINK: (other(COMPUTER_SEAT),),
            Way.PARTY: (PARTY_MAKER,),
        }
        if self.first_maker not in fixed_maker.get(self.way, SEATS):
            raise Illegal(Reason.MALFORMED, text="first_maker")
        if any(name != stored_name(name) for name in self.names) or self.names[0] == self.names[1]:
            raise Illegal(Reason.MALFORMED, text="names")
        if self.terms.tie_break is TieBreak.TIME and not self.way.two_people:
            raise Illegal(Reason.TIE_BREAK_NEEDS_PEOPLE)
        if self.terms.both_at_once and self.way is not Way.NETWORK:
            raise Illegal(Reason.AT_ONCE_NEEDS_NETWORK)

    @property
    def rules(self) -> Rules:
        return self.terms.rules

    @property
    def tries(self) -> int | None:
        """The try limit. A match always has one, so that every board ends and can be scored."""
        return self.rules.tries or (MATCH_TRIES if self.way.is_match else None)

    @property
    def turn_seconds(self) -> int | None:
        return self.terms.turn_seconds if self.way.is_match else None

    @property
    def board_count(self) -> int:
        return self.boards_a_round * self.terms.rounds if self.way.is_match else 1

    @property
    def boards_a_round(self) -> int:
        return 2 if self.way.is_duel else 1

    def round_of(self, board: int) -> int:
        return board // self.boards_a_round

    def maker_of(self, board: int) -> int:
        return (self.first_maker + board % self.boards_a_round) % 2

    def is_computer(self, seat: int) -> bool:
        return seat == COMPUTER_SEAT and not self.way.two_people


def other(seat: int) -> int:
    return 1 - seat


def check_guests(count: int) -> int:
    check_range(count, PARTY_GUESTS, Reason.GUESTS_RANGE)
    return count


def clean_name(text: str) -> str:
    """A new name as one line. Raises `Illegal` if it is empty, too long or cannot be seen."""
    if text.strip() and not words.can_be_seen(text):
        raise Illegal(Reason.NAME_UNSEEN)
    return stored_name(text)


def stored_name(text: str) -> str:
    """Like `clean_name`, for a name that a game already has.

    Saved games may hold a name that cannot be seen, such as a lone accent, and must still open.
    """
    name = words.one_line(text)
    check_range(len(name), NAME_LENGTH, Reason.NAME_LENGTH)
    return name


def tell_apart(first: str, second: str) -> tuple[str, str]:
    """Both names, each as one line, with the second numbered if it would read as the first."""
    first = stored_name(first)
    return first, unlike([first], second)


def without_number(name: str) -> str:
    """The name as it was before `unlike` numbered it."""
    return re.sub(r" \(\d+\)$", "", name)


def unlike(taken: Iterable[str], name: str) -> str:
    """The name as one line, and numbered if it would read as one that is taken."""
    name, looks = stored_name(name), set(map(words.likeness, taken))
    endings = (f" ({number})" for number in count(2))
    numbered = (words.one_line(name[: NAME_LENGTH[-1] - len(end)] + end) for end in endings)
    return next(each for each in chain([name], numbered) if words.likeness(each) not in looks)
