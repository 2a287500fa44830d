"""Why something was refused: a reason and its values, so that any language can word it."""

from enum import Enum
from functools import partial


def QT_TRANSLATE_NOOP(_context: str, text: str) -> str:  # noqa: N802
    """Marks a text for Qt's translation tools, which find it by this name, without Qt."""
    return text


class Reason(Enum):
    """Each value is the English wording: a clause, to follow "Sorry,"."""

    NOTHING_TYPED = QT_TRANSLATE_NOOP("Reason", "nothing was typed")

    # Codes
    DIGITS_NEEDED = QT_TRANSLATE_NOOP("Reason", "{holes} digits are needed")
    COLOURS_NEEDED = QT_TRANSLATE_NOOP("Reason", "{holes} colours are needed")
    NOT_A_DIGIT = QT_TRANSLATE_NOOP("Reason", "{text} is not a digit")
    NOT_A_COLOUR = QT_TRANSLATE_NOOP("Reason", "{text} is not a colour")
    WHICH_COLOUR = QT_TRANSLATE_NOOP("Reason", "{text} could be {colour} or {other_colour}")
    COUNT_OR_COLOUR = QT_TRANSLATE_NOOP(
        "Reason", "{text} could be a count or a colour, so name each peg"
    )
    DIGIT_RANGE = QT_TRANSLATE_NOOP("Reason", "the digits are 0 to {last}")
    COLOUR_RANGE = QT_TRANSLATE_NOOP("Reason", "the colours are 1 to {last}")
    DIGIT_TWICE = QT_TRANSLATE_NOOP("Reason", "{key} is there twice")
    COLOUR_TWICE = QT_TRANSLATE_NOOP("Reason", "{key} ({colour}) is there twice")
    LEADING_ZERO = QT_TRANSLATE_NOOP("Reason", "the code may not begin with {key}")

    # Marks
    TWO_COUNTS_NEEDED = QT_TRANSLATE_NOOP("Reason", "two counts are needed, such as 1 2")
    NOT_A_COUNT = QT_TRANSLATE_NOOP("Reason", "{text} is not a count or a kind of mark")
    SAME_COUNT_TWICE = QT_TRANSLATE_NOOP("Reason", "both counts are for the same kind of mark")
    NEGATIVE_COUNT = QT_TRANSLATE_NOOP("Reason", "a count cannot be negative")
    TOO_MANY_MARKS = QT_TRANSLATE_NOOP("Reason", "that is more marks than holes")
    IMPOSSIBLE_MARKS = QT_TRANSLATE_NOOP("Reason", "no guess can earn that")

    # Rules and terms
    HOLES_RANGE = QT_TRANSLATE_NOOP("Reason", "a code has {low} to {high} holes")
    SYMBOLS_RANGE = QT_TRANSLATE_NOOP("Reason", "a game has {low} to {high} symbols")
    TRIES_RANGE = QT_TRANSLATE_NOOP("Reason", "a board has {low} to {high} tries, or no limit")
    TOO_FEW_SYMBOLS = QT_TRANSLATE_NOOP(
        "Reason", "without repeats, {holes} holes need at least {holes} symbols"
    )
    ROUNDS_RANGE = QT_TRANSLATE_NOOP("Reason", "a match has {low} to {high} rounds")
    CLOCK_RANGE = QT_TRANSLATE_NOOP(
        "Reason", "a turn lasts {low} to {high} seconds, or has no clock"
    )
    TIE_BREAK_NEEDS_PEOPLE = QT_TRANSLATE_NOOP("Reason", "only two people can break a tie by time")
    AT_ONCE_NEEDS_NETWORK = QT_TRANSLATE_NOOP(
        "Reason", "only a network match is played both at once"
    )
    NAME_LENGTH = QT_TRANSLATE_NOOP("Reason", "a name has 1 to {high} characters")
    GAME_NUMBER_RANGE = QT_TRANSLATE_NOOP("Reason", "a game number is {low} to {high}")

    # Moves
    OUT_OF_TURN = QT_TRANSLATE_NOOP("Reason", "that move is out of turn")
    TOO_LATE = QT_TRANSLATE_NOOP("Reason", "that move came too late")
    NO_SUCH_ROW = QT_TRANSLATE_NOOP("Reason", "row {row} has no marks to correct")
    MALFORMED = QT_TRANSLATE_NOOP("Reason", "it could not be read ({text})")
    NOT_GUESSING = QT_TRANSLATE_NOOP("Reason", "hints are for your turn to guess")
    NO_HELP = QT_TRANSLATE_NOOP("Reason", "there is no help in a match between two people")
    NO_REVIEW_YET = QT_TRANSLATE_NOOP(
        "Reason", "a match between two people is reviewed only when it is over"
    )
    NOTHING_TO_REVIEW = QT_TRANSLATE_NOOP("Reason", "that game has no finished board to review")

    # Addresses
    PORT_RANGE = QT_TRANSLATE_NOOP("Reason", "a port is 1 to 65535")
    ADDRESS_INCOMPLETE = QT_TRANSLATE_NOOP("Reason", "the address is incomplete")
    ADDRESS_PART_TOO_LARGE = QT_TRANSLATE_NOOP(
        "Reason", "{text} is too large: each part of an address is 0 to 255"
    )
    NOT_AN_ADDRESS = QT_TRANSLATE_NOOP("Reason", "{text} is not an address")
    ROOM_LENGTH = QT_TRANSLATE_NOOP("Reason", "a room's name has at most {high} characters")


class Refusal(ValueError):
    """Something was not accepted. Nothing has changed."""

    def __init__(self, reason: Reason, **values: int | str) -> None:
        super().__init__(reason.value.format(**values))
        self.reason = reason
        self.values = values

    def __reduce__(self) -> tuple[object, ...]:
        # Or a pool of processes hangs on the first one that a worker raises.
        return partial(type(self), self.reason, **self.values), ()


class Unreadable(Refusal):
    """What was typed or sent could not be understood."""


class Illegal(Refusal):
    """It was understood, and the rules forbid it."""


def check_range(value: int, allowed: range, reason: Reason) -> None:
    if value not in allowed:
        raise Illegal(reason, low=allowed[0], high=allowed[-1])
