"""What a player and a table say to each other. `docs/protocol.md` describes each message."""

from enum import Enum, StrEnum, auto
from typing import Annotated, Literal, Protocol

from msgspec import Meta, Struct, field

from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.setup import Setup, Terms
from mastermind_qt.game.talk import Reaction
from mastermind_qt.protocol.codec import EventJson

GAME = "mastermind"
VERSION = 2

Token = Annotated[str, Meta(pattern=r"\A[0-9a-f]{32,64}\Z")]
Proof = Annotated[str, Meta(max_length=32)]
Asker = Annotated[str, Meta(pattern=r"\A[0-9a-f]{0,8}\Z")]
Count = Annotated[int, Meta(ge=0, le=10**9)]
Small = Annotated[int, Meta(ge=0, le=9)]
"""A symbol, or a count of marks."""
MatchId = Annotated[str, Meta(pattern=r"\A[0-9a-f]{0,32}\Z")]
"""A match's id, or a prefix of it."""


# The reasons that a table sends in `Refused`, by their names on the wire, which never change.
REFUSALS = {
    "full": Reason.FULL,
    "other-version": Reason.OTHER_VERSION,
    "unknown-match": Reason.UNKNOWN_MATCH,
    "replaced": Reason.REPLACED,
    "bad-name": Reason.BAD_NAME,
    "bad-room": Reason.BAD_ROOM,
    "nonsense": Reason.NONSENSE,
    "line-too-long": Reason.LINE_TOO_LONG,
    "too-deep": Reason.TOO_DEEP,
    "too-fast": Reason.TOO_FAST,
    "not-reading": Reason.NOT_READING,
    "no-hello": Reason.NO_HELLO,
    "busy": Reason.BUSY,
    "no-watchers": Reason.NO_WATCHERS,
    "too-many-watchers": Reason.TOO_MANY_WATCHERS,
    "removed": Reason.REMOVED,
    "not-let-in": Reason.NOT_LET_IN,
    "too-many-knocks": Reason.TOO_MANY_KNOCKS,
    "not-invited": Reason.NOT_INVITED,
}
WIRE_NAMES = {reason: name for name, reason in REFUSALS.items()}
GARBLED = frozenset({Reason.NONSENSE, Reason.LINE_TOO_LONG, Reason.TOO_DEEP})
"""Faults that a bad network cannot cause, so a seated player forfeits for them."""


class Message(Struct, frozen=True, tag_field="type"):
    pass


class Ping(Message, frozen=True, tag="ping", omit_defaults=True):
    unheard_ms: Count = 0
    """For how long the sender has heard nothing, if a ping is overdue."""


class Goodbye(Message, frozen=True, tag="goodbye", omit_defaults=True):
    """The sender is about to hang up on purpose, and keeps the match."""

    server: bool = False


class Draft(Message, frozen=True, tag="draft"):
    """The row that is being built. It has no pegs if there is none, or if it is kept private."""

    board: Count
    pegs: Annotated[tuple[Small | None, ...], Meta(max_length=8)]


# From a player


class Hello(Message, frozen=True, tag="hello"):
    game: str
    version: int
    name: str
    token: Token
    room: str = ""
    terms: Terms = field(default_factory=Terms)
    returning: bool = False
    """If true, the player wants only the seat that the token holds, and not a new match."""
    watchers: bool = False
    """Whether this player allows watchers."""


class Watch(Message, frozen=True, tag="watch"):
    """What a watcher sends in the place of `Hello`."""

    game: str
    version: int
    name: str
    room: str = ""
    match: MatchId = ""
    token: Token | None = None
    """With the same one again, a watcher whom the host has let in need not knock again."""


class Invited(Message, frozen=True, tag="invited"):
    """Through a relay it comes before `Hello` or `Watch`. See `proofs.of_invitation`."""

    proof: Proof


class Say(Message, frozen=True, tag="say", omit_defaults=True):
    text: str = ""
    reaction: Reaction | None = None


class Pause(Message, frozen=True, tag="pause"):
    """`wanted` asks for a pause or agrees to one. False withdraws, declines or ends it."""

    wanted: bool


class Act(Message, frozen=True, tag="act"):
    event: EventJson


class Claim(Message, frozen=True, tag="claim"):
    pass


class TimeUp(Message, frozen=True, tag="time-up"):
    """This turn's clock has run out on the player's own screen."""

    board: Count
    row: Count


class Done(Message, frozen=True, tag="done"):
    """The player has received the last event, so the table need not keep the match for them."""


class Rematch(Message, frozen=True, tag="rematch", omit_defaults=True):
    token: Token
    terms: Terms | None = None
    """By default those of the last match."""


class NoRematch(Message, frozen=True, tag="no-rematch"):
    """It withdraws the player's own offer, or declines the other's."""


# From a table


class Greeting(Message, frozen=True, tag="greeting", omit_defaults=True):
    """The first line of every connection."""

    game: str
    version: int
    server: bool = False
    proof: Proof = ""
    """Only through a relay. See `proofs.of_invitation`."""


class Knocking(Message, frozen=True, tag="knocking"):
    """The host has been asked to let the newcomer in. Until then, this is all that they learn."""

    host: str
    terms: Terms
    party: bool


class Waiting(Message, frozen=True, tag="waiting"):
    """The answer to hello when there is no opponent yet."""


class Welcome(Message, frozen=True, tag="welcome"):
    """Followed by the whole log, which has this many `events`."""

    seat: Literal[0, 1]
    setup: Setup
    events: Count
    ms_left: dict[int, Count] = {}
    """The time left on each board whose clock is running."""


class Happened(Message, frozen=True, tag="event"):
    number: Count
    event: EventJson


class Attendance(Struct, frozen=True):
    away_ms: tuple[Count, Count] = (0, 0)
    """Each seat's total time away, not counting an absence that is still going on."""
    stopped_ms: dict[int, Count] = {}
    """What is left of each turn whose clock is stopped."""
    left: bool = False
    """Whether the other player said goodbye."""
    claimed_in_ms: Count | None = None
    """When the other player can claim the win from this one."""


class Presence(Message, frozen=True, tag="presence"):
    """Whether the other player is connected, with the clocks and any claim."""

    present: bool
    claim_in_ms: Count | None = None
    ms_left: dict[int, Count] = {}
    """As in `Welcome`."""
    attendance: Attendance = Attendance()


class Awaited(Message, frozen=True, tag="awaited"):
    """Sent before the refusal `full`. The proof tells a guest if the seat is one of their own."""

    proof: Proof


class RematchOffered(Message, frozen=True, tag="rematch-offered"):
    pass


class Proposed(Message, frozen=True, tag="proposed"):
    """The offer of a rematch that now stands, in the place of any other."""

    seat: Literal[0, 1]
    terms: Terms


class RematchOff(Message, frozen=True, tag="rematch-off"):
    """This seat has withdrawn or declined the offer that stood."""

    seat: Literal[0, 1]


class Said(Message, frozen=True, tag="said", omit_defaults=True):
    name: str
    text: str = ""
    reaction: Reaction | None = None
    watcher: bool = False
    own: bool = False


class Unsaid(Message, frozen=True, tag="unsaid", omit_defaults=True):
    """The host has removed this speaker, and their lines go too."""

    name: str
    watcher: bool = False


class Pausing(Message, frozen=True, tag="pausing", omit_defaults=True):
    asked_by: Literal[0, 1] | None = None
    paused: bool = False
    ends_in_ms: Count | None = None


class Audience(Message, frozen=True, tag="audience", omit_defaults=True):
    watchers: tuple[str, ...] = ()
    away: tuple[Annotated[int, Meta(ge=0, le=1)], ...] = ()
    """The seats that are empty. Only watchers are told."""


class Progress(StrEnum):
    """Of a player's board in a party's latest round."""

    WAITING = "waiting"
    CRACKING = "cracking"
    CRACKED = "cracked"
    FAILED = "failed"
    OUT = "out"


class Member(Struct, frozen=True, omit_defaults=True):
    """All that the others know of a player in a party. It has no field for a guess."""

    number: Count
    name: str
    present: bool = True
    progress: Progress = Progress.WAITING
    marks: Annotated[tuple[tuple[Small, Small] | None, ...], Meta(max_length=30)] = ()
    """`None` for a turn that ran out of time."""
    ms_left: Count | None = None
    points: Count = 0
    ms: Count = 0
    """Thinking time. It and `points` cover only the rounds that have ended."""


class Members(Message, frozen=True, tag="members"):
    """The members who have changed. The receiver shows them when the next `Party` arrives."""

    members: tuple[Member, ...]


class Stage(StrEnum):
    LOBBY = "lobby"
    ROUND = "round"
    BETWEEN = "between"
    OVER = "over"


class Party(Message, frozen=True, tag="party"):
    host: str
    terms: Terms
    stage: Stage
    rounds_done: Count
    numbers: tuple[Count, ...]
    """The numbers of all the party's members."""
    you: Count | None = None
    code: tuple[Small, ...] | None = None
    """The code of the round that has just ended."""


class Refused(Message, frozen=True, tag="refused"):
    """The last message on a connection."""

    reason: Annotated[str, Meta(pattern=r"\A[a-z-]{1,32}\Z")]
    """A key of `REFUSALS`, or a name that a later release has added."""
    values: dict[str, int] = {}


# Datagrams, for finding nearby matches


class Question(Message, frozen=True, tag="question", omit_defaults=True):
    game: str
    version: int
    nonce: Proof = ""
    """Set by a player with an unfinished match, so that its host can answer with a `proof`."""
    asker: Asker = ""
    """If set, the table also broadcasts its answer, and copies this text to say whom it is for."""


class UnderWay(Struct, frozen=True, array_like=True):
    id: MatchId
    names: tuple[str, str]


class Answer(Message, frozen=True, tag="answer", omit_defaults=True):
    game: str
    version: int
    id: Annotated[str, Meta(max_length=32)]
    port: Annotated[int, Meta(ge=1, le=65535)]
    name: str
    terms: Terms | None
    server: bool
    proof: Proof = ""
    """Set only by a host whose guest is away. See `proofs.at_search`."""
    party: bool = False
    under_way: tuple[UnderWay, ...] = ()
    """A server's matches that may be watched."""
    asker: Asker = ""
    watch: bool = False
    """Whether a host takes watchers. It names no player, since a stranger must knock first."""


FromPlayer = (
    Invited
    | Hello
    | Watch
    | Act
    | TimeUp
    | Claim
    | Done
    | Rematch
    | NoRematch
    | Say
    | Draft
    | Pause
    | Goodbye
    | Ping
)
FromTable = (
    Greeting
    | Knocking
    | Waiting
    | Welcome
    | Happened
    | Presence
    | RematchOffered
    | Proposed
    | RematchOff
    | Said
    | Unsaid
    | Draft
    | Pausing
    | Audience
    | Members
    | Party
    | Awaited
    | Refused
    | Goodbye
    | Ping
)


class Route(Enum):
    """How a peer has reached the table."""

    THIS_COMPUTER = auto()
    NETWORK = auto()
    RELAY = auto()
    """It has proved that it holds the invitation."""


class Peer(Protocol):
    """A player as a table sees it: a socket, or a seat in the same program."""

    @property
    def remote(self) -> bool: ...

    @property
    def serial(self) -> int:
        """The connection's number. One that was opened later has a higher number."""

    @property
    def route(self) -> Route: ...

    @property
    def address(self) -> str:
        """Its IP address. Empty unless the route is `NETWORK`."""

    def send(self, message: FromTable) -> None: ...

    def refuse(self, reason: Reason, **values: object) -> None:
        """Say why, and hang up."""
