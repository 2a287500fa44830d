"""What a backup holds. It names each field, so that no secret can get into it unnoticed."""

import hashlib
import json
from collections.abc import Callable
from datetime import date
from typing import Annotated, Any, Literal

import msgspec

from mastermind_qt.engine.record import Origin, Placing, Solving
from mastermind_qt.game.numbers import GAME_NUMBERS
from mastermind_qt.game.rating import Rating
from mastermind_qt.game.setup import Setup
from mastermind_qt.protocol import codec

VERSION = 1

Progress = Callable[[float], None]
"""Is told the share that is done, often and between transactions. It may raise, to stop."""

PER_SECOND = 1_000_000
# Microseconds since the epoch. Some JSON tools would rewrite a time in text, or round a fraction.
_Moment = Annotated[int, msgspec.Meta(ge=0, lt=2**53)]


class Game(msgspec.Struct, omit_defaults=True):
    """A finished game."""

    setup: Setup
    seat: Literal[0, 1]
    origin: Origin
    day: date | None
    helped: bool
    started: _Moment
    updated: _Moment
    ended: _Moment
    game_number: Annotated[int, msgspec.Meta(ge=GAME_NUMBERS[0], le=GAME_NUMBERS[-1])] | None
    events: list[codec.EventJson]
    hinted: dict[int, list[int]] = {}
    ratings: dict[int, Rating] = {}
    lesson: bool = False
    utc_offset: int | None = None
    deleted: bool = False
    strict: bool = False
    from_friend: bool = False
    puzzle: Solving | None = None
    placing: Placing | None = None


class Daily(msgspec.Struct):
    """A finished attempt at a daily code. Its game may have been deleted."""

    puzzle: Annotated[str, msgspec.Meta(pattern=r"^\d:\d\d?:[01]:[01]$")]
    day: date
    solved_in: Annotated[int, msgspec.Meta(ge=1, le=2**31)] | None
    unscored: bool


class Checksum:
    """Of what the file says, not of its bytes, so that an editor may save it again."""

    def __init__(self) -> None:
        self._sum = hashlib.sha256()

    def add(self, part: Any) -> str:
        """Each game in turn, then the rest of the file. Returns the part as one line of ASCII."""
        line = json.dumps(part, sort_keys=True, separators=(",", ":"))
        self._sum.update(f"{line}\n".encode())
        return line

    def __str__(self) -> str:
        return self._sum.hexdigest()
