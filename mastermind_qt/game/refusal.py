"""The program's one kind of error: a reason with its values, which any language can word."""

from collections import defaultdict
from functools import partial

from mastermind_qt.game.reasons import Reason


class Refusal(ValueError):
    """Something was not accepted, or could not be done. Nothing has changed.

    It is also passed around unraised, to say why an action is blocked or a connection has ended.
    """

    def __init__(self, reason: Reason, /, **values: object) -> None:
        # A missing value is shown as "?". A table's refusal lacks the address, for example, which
        # only the guest knows.
        super().__init__(reason.value.format_map(defaultdict(lambda: "?", values)))
        self.reason = reason
        self.values = values

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Refusal) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash(self.reason)

    def __reduce__(self) -> tuple[object, ...]:
        # Pickle would pass the text as the reason, which hangs a pool of processes.
        return partial(type(self), self.reason, **self.values), ()


class Unreadable(Refusal):
    """What was typed or sent could not be understood."""


class Illegal(Refusal):
    """It was understood, and the rules forbid it."""


class Breaks(Illegal):
    """A code that must fit the rows does not. Its value `row` is counted from 1."""

    @property
    def row(self) -> int:
        return int(str(self.values["row"])) - 1


class Unavailable(Refusal):
    """A game, a file or another program could not be reached."""


def check_range(value: int, allowed: range, reason: Reason) -> None:
    if value not in allowed:
        raise Illegal(reason, low=allowed[0], high=allowed[-1])


def cause_of(error: Exception) -> str:
    """The system's own few words for an error."""
    return (error.strerror if isinstance(error, OSError) else None) or str(error)
