"""One program's copy of a game: the public log, and what it keeps to itself."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from mastermind_qt.engine.party_results import FinalStanding, GuestLog, PartyResults
from mastermind_qt.game import machine
from mastermind_qt.game.codes import Code
from mastermind_qt.game.commitment import Secret
from mastermind_qt.game.events import Ending, Event, Resigned, Revealed
from mastermind_qt.game.match import Match
from mastermind_qt.game.reasoning.notebook import Notes
from mastermind_qt.game.reasoning.rating import Rating
from mastermind_qt.game.relabelling import Relabelling
from mastermind_qt.game.setup import PARTY_GUESTS, Setup, Terms
from mastermind_qt.kinds.kind import Kind
from mastermind_qt.kinds.matches.network import NetworkMatch
from mastermind_qt.kinds.origin import Origin
from mastermind_qt.kinds.ways import usual_kind
from mastermind_qt.protocol.address import Address
from mastermind_qt.protocol.codec import EventJson, event_to_json

_log = logging.getLogger(__name__)

# The endings that show a program to be broken or dishonest.
_FAULTS = {
    Ending.OTHER_CODE,
    Ending.ILLEGAL_CODE,
    Ending.WRONG_MARKS,
    Ending.ILLEGAL_MOVE,
    Ending.NONSENSE,
    Ending.LOST_SECRET,
    Ending.REWOUND_LOG,
    Ending.BAD_TABLE,
}


@dataclass(frozen=True, slots=True)
class GuestList:
    """Whom a host lets in. It goes on to a rematch, and to a party that is played again."""

    open: bool = False
    """Whether everybody comes in with no knock."""
    invitation: str = ""
    passes: tuple[str, ...] = ()
    """For each who has been let in, their token after "play:" or "watch:"."""
    removed: tuple[tuple[str, str], ...] = ()
    """The name and the address of each who has been removed, and not let in again."""
    any_removed: bool = False


@dataclass(frozen=True, slots=True)
class Place:
    """Where a network match is played, and on what terms if it has yet to begin."""

    hosting: bool
    address: Address
    """A host's is where it listens; an empty host name means everywhere."""
    name: str
    terms: Terms
    watchers: bool = False
    """Whether this player allows them."""
    party: bool = False
    """Whether it is one that this player hosts."""
    starts_with: int | None = None
    """How many guests start the party, if its host does not."""
    guest_list: GuestList = GuestList()


class Placing(NamedTuple):
    """Where a player came in a party."""

    place: int
    among: int

    @property
    def is_possible(self) -> bool:
        return 1 <= self.place <= self.among <= PARTY_GUESTS[-1] + 1


def placing_in(standings: Sequence[FinalStanding], name: str) -> Placing | None:
    """`None` for one who did not play."""
    places = (Placing(each.place, len(standings)) for each in standings if each.name == name)
    return next(places, None)


@dataclass(frozen=True, slots=True)
class GuestCopy:
    """All that it takes to seat a party's guest again."""

    log: GuestLog
    token: str
    spent_ms: dict[int, int]


@dataclass(slots=True)
class Private:
    """Never sent. An export or a backup has only the parts that its format names.

    It is stored by these names, so add to it only with a default.
    """

    secrets: dict[int, Secret] = field(default_factory=dict)
    relabellings: dict[int, Relabelling] = field(default_factory=dict)
    notes: dict[int, Notes] = field(default_factory=dict)
    drafts: dict[int, tuple[int | None, ...]] = field(default_factory=dict)
    """The row that the player is building, by board."""
    spent_ms: dict[int, int] = field(default_factory=dict)
    """For each board, how much of the open turn had gone when the table was closed."""
    slip_assumed: bool = False
    hinted: dict[int, list[int]] = field(default_factory=dict)
    """For each board, the rows whose guess a hint supplied."""
    suggested: dict[int, tuple[int, Code]] = field(default_factory=dict)
    """For each board, how many rows had marks when a hint last named a guess, and that guess."""
    ratings: dict[int, Rating] = field(default_factory=dict)
    """By board. They follow from the log, but take too long to work out again for a chart."""
    luck_is_current: set[int] = field(default_factory=set)
    """The boards that were rated with today's scale of luck. Release 1.1.0 had another."""
    deleted: bool = False
    """A board that was deleted unfinished is kept out of sight, so that it counts as given up."""

    place: Place | None = None
    tokens: dict[int, str] = field(default_factory=dict)
    """At a table, by seat."""
    owed_end: set[int] = field(default_factory=set)
    """At a table, the remote seats that have not confirmed the end of the log."""
    token: str = ""
    """The player's own."""
    certificate: str = ""
    """The fingerprint of the table that was given the token. No other table is given it."""
    rematch: bool = False
    intents: list[EventJson] = field(default_factory=list)
    """A guest's moves that its log does not show yet."""
    sent: list[EventJson] | None = None
    """The same for what its program sends by itself. Release 1 did not store them."""
    away_ms: dict[int, int] = field(default_factory=dict)
    """For how long the match has waited for each seat."""
    seen_at: float | None = None
    """When a guest was last at the table, or a host closed it on one, since the epoch."""
    paused: bool = False
    """At a table, by the players' agreement."""
    room: str = ""
    watchable: bool = False
    inherited: int = 0
    """At a party's guest, how long the log was when they got the seat, perhaps from another."""
    first_round: int = 0
    """At a party's table, the first that this guest was in time for."""
    placing: Placing | None = None
    guests: list[GuestCopy] = field(default_factory=list)
    """At the host of an unfinished party, in case the party's own file fails."""
    party: PartyResults | None = None
    """At the host of a finished party."""


class Store(Protocol):
    @property
    def saving(self) -> bool:
        """False while saves reach only memory."""

    def save(self, record: "Record") -> None:
        """Return only when the record, as it now stands, would survive a crash."""

    def amend(self, record: "Record") -> None:
        """Save what has been worked out about a game, without counting it as played again."""

    def release(self, record: "Record") -> None:
        """This program no longer drives the record, so another may."""

    def discard(self, record: "Record") -> None: ...


@dataclass(eq=False)
class Record:
    """Each change is saved before the method returns, and so before anyone can hear of it.

    It has no match while a host or guest waits for the other player.
    """

    store: Store
    private: Private = field(default_factory=Private)
    origin: Origin = Origin.FRESH
    kind: Kind = field(default_factory=NetworkMatch)
    """A guest or a server learns only from the setup what is played, so `begin` may change it."""
    helped: bool = False
    seat: int = 0
    match: Match | None = None
    events: list[Event] = field(default_factory=list)
    id: int | None = None
    """The store's number for it, once saved."""
    _discarded: bool = field(default=False, init=False)

    def begin(self, setup: Setup, seat: int = 0, events: Sequence[Event] = ()) -> None:
        self.match = machine.replay(setup, events)
        self.seat, self.events = seat, list(events)
        if self.kind.way is not setup.way:
            self.kind = usual_kind(setup.way)
        self.save()
        if setup.way.over_network:
            _log.info("Match %.8s began", setup.id)

    def append(self, *events: Event, instead_of_last: bool = False) -> None:
        """Raises `Illegal` and changes nothing if the rules forbid any of them."""
        match = self.before_last() if instead_of_last else self.playing
        for event in events:
            match = machine.apply(match, event)
        self.match = match
        self.events[len(self.events) - instead_of_last :] = events
        self.save()
        if (end := match.outcome) and (match.setup.way.over_network or end.ending in _FAULTS):
            level = logging.WARNING if end.ending in _FAULTS else logging.INFO
            winner = "nobody" if end.winner is None else f"seat {end.winner}"
            _log.log(level, "Match %.8s ended (%s): %s won", match.setup.id, end.ending, winner)

    def before_last(self) -> Match:
        """The match without its last event."""
        return machine.replay(self.playing.setup, self.events[:-1])

    @property
    def playing(self) -> Match:
        """The match, for callers that know that it has begun."""
        assert self.match is not None
        return self.match

    def change_kind(self, kind: Kind) -> None:
        """Save new details."""
        self.kind = kind
        self.save()

    def rating(self, board: int) -> Rating | None:
        """`None` until it has been worked out, with today's scale of luck."""
        return self.private.ratings.get(board) if board in self.private.luck_is_current else None

    @property
    def place(self) -> Place | None:
        """`None` unless this program plays the game over the network."""
        return self.private.place

    @property
    def placing(self) -> Placing | None:
        return self.private.placing

    @property
    def party(self) -> PartyResults | None:
        """`None` unless this is the host's record of a finished party. Release 1.1.0 kept none."""
        return self.private.party

    @property
    def unfinished(self) -> bool:
        """Also true of a match that was played out or resigned, until both players know it."""
        if self.match is None or self.match.outcome is None or self.owes_resignation:
            return True
        return bool(self.private.owed_end) and isinstance(self.events[-1], Revealed)

    @property
    def owes_resignation(self) -> bool:
        """Whether the player has resigned, and the other may not have heard."""
        told = not (self.private.intents or self.private.owed_end)
        return not told and self.place is not None and self.events[-1:] == [Resigned(self.seat)]

    def save(self) -> None:
        if not self._discarded:
            self.store.save(self)

    def rate(self, board: int, rating: Rating) -> None:
        if self.rating(board) != rating and not self._discarded:
            self.private.ratings[board] = rating
            self.private.luck_is_current.add(board)
            self.store.amend(self)

    def release(self) -> None:
        self.store.release(self)

    def discard(self) -> None:
        self._discarded = True
        self.store.discard(self)


def guest_log(record: Record) -> GuestLog:
    """Of a record at a party's table."""
    events = [event_to_json(event) for event in record.events]
    return GuestLog(record.playing.setup, record.private.first_round, events)
