"""What is agreed before a game starts."""

import re
from dataclasses import dataclass, field, replace
from enum import StrEnum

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
MATCH_TRIES = 12


class Way(StrEnum):
    """Who plays whom. It is stored and sent, and several entries of the catalogue may share one."""

    CRACK = "crack"
    THINK = "think"
    COMPUTER = "computer"
    SAME_SCREEN = "same-screen"
    NETWORK = "network"

    @property
    def is_match(self) -> bool:
        """Whether it has rounds, points and a turn clock."""
        return self in (Way.COMPUTER, Way.SAME_SCREEN, Way.NETWORK)

    @property
    def two_people(self) -> bool:
        return self in (Way.SAME_SCREEN, Way.NETWORK)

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

    def fitted_to(self, way: Way) -> "Terms":
        """Without the terms that this way cannot have."""
        return replace(
            self,
            tie_break=self.tie_break if way.two_people else TieBreak.DRAW,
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
        fixed_maker = {Way.CRACK: (COMPUTER_SEAT,), Way.THINK: (other(COMPUTER_SEAT),)}
        if self.first_maker not in fixed_maker.get(self.way, SEATS):
            raise Illegal(Reason.MALFORMED, text="first_maker")
        if any(name != clean_name(name) for name in self.names) or self.names[0] == self.names[1]:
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
        return 2 * self.terms.rounds if self.way.is_match else 1

    def is_computer(self, seat: int) -> bool:
        return seat == COMPUTER_SEAT and not self.way.two_people


def other(seat: int) -> int:
    return 1 - seat


def clean_name(text: str) -> str:
    """A name as one line of visible text. Raises `Illegal` if it is empty or too long."""
    name = " ".join(words.visible(text).split())
    check_range(len(name), NAME_LENGTH, Reason.NAME_LENGTH)
    return name


def tell_apart(first: str, second: str) -> tuple[str, str]:
    """Both names, cleaned, with the second numbered if it would read as the first."""
    first, second = clean_name(first), clean_name(second)
    if words.fold(first) == words.fold(second):
        number = " (3)" if first.endswith(" (2)") else " (2)"
        second = second[: NAME_LENGTH[-1] - len(number)].rstrip() + number
    return first, second
