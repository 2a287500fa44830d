"""What the history and the statistics need of a game, so that they replay no log."""

from enum import StrEnum
from functools import cache

import msgspec

from mastermind_qt.engine.party_results import rounds_done
from mastermind_qt.engine.record import Placing, Record
from mastermind_qt.game.events import ABANDONMENTS, Ending
from mastermind_qt.game.level import Level
from mastermind_qt.game.match import Board, Phase
from mastermind_qt.game.reasoning.rating import Rating
from mastermind_qt.game.rules import Rules
from mastermind_qt.game.setup import PARTY_MAKER, PARTY_SEAT, Way, other
from mastermind_qt.kinds.origin import Origin
from mastermind_qt.kinds.ways import AnyKind

_RuleValues = tuple[int, int, bool, bool, bool, int | None]


class Result(StrEnum):
    """For the player. A single board is won if it is cracked, by whoever guessed."""

    WON = "won"
    DRAWN = "drawn"
    LOST = "lost"
    NONE = "none"
    """A party that is over, in which the player has no place: its codemaker has none."""
    ABANDONED = "abandoned"
    UNFINISHED = "unfinished"


class Summary(msgspec.Struct, frozen=True, array_like=True, gc=False):
    """It is derived from the log at each save. Stored in this order, so add only at the end."""

    kind: AnyKind
    way: Way
    rule_values: _RuleValues
    origin: Origin
    helped: bool
    opponent: str
    level: Level | None
    result: Result
    points: tuple[int, int]
    """The player's, then the opponent's."""
    tries: tuple[int | None, ...]
    """For each finished board that the player guessed at, or the only one; `None` if unsolved."""
    events: int | None = None
    """How long the log is, which shows when it has lost its end. Release 1 did not store it."""
    ratings: tuple[Rating | None, ...] = ()
    """For each of `tries`. Empty if none has been worked out. For luck, use `Record.rating`."""
    deleted: bool = False
    thinking_ms: int = 0
    """For a board of clues that is over, whose result is its time."""
    placing: Placing | None = None
    luck_is_current: bool = False
    """False if any of `ratings` has the luck of release 1.1.0, and must be worked out again."""
    guests: tuple[str, ...] | None = None
    """For a party whose results the player kept as its host."""
    winners: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        _rules(self.rule_values)  # Raises if they are impossible.

    @property
    def rules(self) -> Rules:
        return _rules(self.rule_values)


@cache
def _rules(values: _RuleValues) -> Rules:
    """Cached, since checking each game's rules would take most of a long list's time."""
    return Rules(*values)


def values_of(rules: Rules) -> _RuleValues:
    return rules.holes, rules.symbols, rules.repeats, rules.digits, rules.leading_zero, rules.tries


def own_boards(record: Record) -> list[Board]:
    """The finished boards that the player guessed at."""
    boards = record.playing.boards
    own = [each for each in boards if each.phase is Phase.DONE and each.breaker == record.seat]
    return [each for each in own if not each.missed]


def summarise(record: Record) -> Summary:
    match, seat = record.playing, record.seat
    setup, rules, result = match.setup, match.setup.rules, _result(record)
    ratings, party = record.private.ratings, record.party
    standings = party.standings if party and rounds_done(match) else []
    if setup.way.is_match:
        tries = tuple(board.solved_in for board in own_boards(record))
    else:
        solved_in = match.boards[0].solved_in if result is Result.WON else None
        tries = (solved_in,) if match.outcome else ()
    return Summary(
        record.kind,
        setup.way,
        values_of(rules),
        record.origin,
        record.helped,
        "" if _hosts_party(record) else setup.names[other(seat)],
        setup.level,
        result,
        (match.score(seat), match.score(other(seat))),
        tries,
        len(record.events),
        tuple(ratings.get(board.number) for board in own_boards(record)) if ratings else (),
        record.private.deleted,
        match.thinking_ms(seat) if match.outcome and record.kind.has_clues else 0,
        record.placing,
        bool(ratings) and record.private.luck_is_current >= ratings.keys(),
        tuple(guest.setup.names[PARTY_SEAT] for guest in party.guests) if party else None,
        tuple(each.name for each in standings if each.place == 1),
    )


def _hosts_party(record: Record) -> bool:
    place, setup = record.place, record.playing.setup
    hosting = record.seat == PARTY_MAKER or record.party or (place and place.hosting)
    return setup.way is Way.PARTY and bool(hosting)


def _result(record: Record) -> Result:
    match, seat = record.playing, record.seat
    if match.outcome is None:
        return Result.UNFINISHED
    if match.outcome.ending in ABANDONMENTS:
        return Result.ABANDONED
    if match.setup.way is Way.PARTY:
        unplaced = not (record.placing and rounds_done(match))
        if seat == PARTY_MAKER or (unplaced and match.outcome.ending is Ending.PARTY_OVER):
            return Result.NONE
        return Result.WON if record.placing and record.placing.place == 1 else Result.LOST
    if not match.setup.way.is_match:
        return Result.WON if match.outcome.ending is Ending.SOLVED else Result.LOST
    return {seat: Result.WON, None: Result.DRAWN}.get(match.outcome.winner, Result.LOST)
