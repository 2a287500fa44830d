"""What a backup holds. It names each field, so that no secret can get into it unnoticed."""

import hashlib
import json
from collections.abc import Callable
from datetime import date
from typing import Annotated, Any, NamedTuple

import msgspec

from mastermind_qt.engine.record import Record, Store
from mastermind_qt.game.events import Event
from mastermind_qt.game.match import Match
from mastermind_qt.game.reasoning.rating import Mistake, Rating
from mastermind_qt.kinds.origin import Origin
from mastermind_qt.kinds.solo.daily import is_usable_day
from mastermind_qt.storage.exchange.game_json import GameJson, fields_of
from mastermind_qt.storage.rows import Dates

Progress = Callable[[float], None]
"""Is told the share that is done, often and between transactions. It may raise, to stop."""

_PER_SECOND = 1_000_000
# Microseconds since the epoch. Some JSON tools would rewrite a time in text, or round a fraction.
_Moment = Annotated[int, msgspec.Meta(ge=0, lt=2**53)]


class _Rating(NamedTuple):
    skill: int
    luck: int | None
    """`None` if it is to be worked out again."""
    par: float
    mistakes: tuple[Mistake, ...] = ()


class Game(GameJson, omit_defaults=True, kw_only=True):
    """A finished game: what an export has of it, and what only its player's history needs."""

    origin: Origin
    started: _Moment
    updated: _Moment
    ended: _Moment
    ratings: dict[int, _Rating] = msgspec.field(default_factory=dict)
    deleted: bool = False

    @classmethod
    def of(cls, record: Record, dates: Dates) -> "Game":
        private = record.private
        ratings = {
            board: _Rating(skill, luck if record.rating(board) else None, par, mistakes)
            for board, (skill, luck, par, mistakes) in private.ratings.items()
        }
        fields = fields_of(record)
        fields["kind"] = record.kind  # Whole, since the game is over and the file is its player's.
        return cls(
            **fields,
            origin=record.origin,
            started=round(_PER_SECOND * dates.started),
            updated=round(_PER_SECOND * dates.updated),
            ended=round(_PER_SECOND * (dates.ended or dates.updated)),
            ratings=ratings,
            deleted=private.deleted,
        )

    @property
    def dates(self) -> Dates:
        return Dates(*(each / _PER_SECOND for each in (self.started, self.updated, self.ended)))

    def to_record(self, store: Store, match: Match, events: list[Event]) -> Record:
        record = super().to_record(store, match, events)
        record.origin, private = self.origin, record.private
        private.deleted = self.deleted
        for board, (skill, luck, par, mistakes) in self.ratings.items():
            private.ratings[board] = Rating(skill, luck or 0, par, mistakes)
            if luck is not None:
                private.luck_is_current.add(board)
        return record


class Daily(msgspec.Struct):
    """A finished attempt at a daily code. Its game may have been deleted."""

    puzzle: Annotated[str, msgspec.Meta(pattern=r"\A[0-9]:[0-9]{1,2}:[01]:[01]\Z")]
    day: date
    solved_in: Annotated[int, msgspec.Meta(ge=1, le=2**31)] | None
    unscored: bool

    def __post_init__(self) -> None:
        if not is_usable_day(self.day):
            raise ValueError("day")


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
