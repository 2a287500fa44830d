"""What a player and a table say to each other. `docs/protocol.md` describes each message."""

from enum import StrEnum
from typing import Annotated, Literal, Protocol

from msgspec import Meta, Struct, field

from mastermind_qt.game.setup import Setup, Terms
from mastermind_qt.play.codec import EventJson

GAME = "mastermind"
VERSION = 1

Token = Annotated[str, Meta(pattern=r"\A[0-9a-f]{32,64}\Z")]
Count = Annotated[int, Meta(ge=0, le=10**9)]


class Trouble(StrEnum):
    """Why two programs are not talking."""

    # Sent by a table in `Refused`
    FULL = "full"
    OTHER_VERSION = "other-version"
    UNKNOWN_MATCH = "unknown-match"
    REPLACED = "replaced"
    BAD_NAME = "bad-name"
    BAD_ROOM = "bad-room"
    NONSENSE = "nonsense"
    LINE_TOO_LONG = "line-too-long"
    TOO_DEEP = "too-deep"
    TOO_FAST = "too-fast"
    NOT_READING = "not-reading"
    NO_HELLO = "no-hello"
    BUSY = "busy"
    # Found by a program for itself
    NOT_MASTERMIND = "not-mastermind"
    CONNECTION_REFUSED = "connection-refused"
    UNKNOWN_HOST = "unknown-host"
    UNREACHABLE = "unreachable"
    TIMED_OUT = "timed-out"
    SILENT = "silent"
    CLOSED = "closed"
    PORT_IN_USE = "port-in-use"
    CANNOT_LISTEN = "cannot-listen"


GARBLED = frozenset({Trouble.NONSENSE, Trouble.LINE_TOO_LONG, Trouble.TOO_DEEP})
"""What no honest program sends, however bad its network."""


class Message(Struct, frozen=True, tag_field="type"):
    pass


class Ping(Message, frozen=True, tag="ping"):
    pass


# From a player


class Hello(Message, frozen=True, tag="hello"):
    game: str
    version: int
    name: str
    token: Token
    room: str = ""
    terms: Terms = field(default_factory=Terms)
    returning: bool = False
    """Asks for the token's seat and no other."""


class Act(Message, frozen=True, tag="act"):
    event: EventJson


class Claim(Message, frozen=True, tag="claim"):
    pass


class Done(Message, frozen=True, tag="done"):
    """The player has the end of the log."""


class Rematch(Message, frozen=True, tag="rematch"):
    token: Token


# From a table


class Greeting(Message, frozen=True, tag="greeting"):
    """The first line of every connection."""

    game: str
    version: int


class Waiting(Message, frozen=True, tag="waiting"):
    """The answer to hello when there is no opponent yet."""


class Welcome(Message, frozen=True, tag="welcome"):
    """Followed by the whole log, which has this many `events`."""

    seat: Literal[0, 1]
    setup: Setup
    events: Count
    ms_left: dict[int, Count] = {}
    """For each board whose clock is running."""


class Happened(Message, frozen=True, tag="event"):
    number: Count
    event: EventJson


class Presence(Message, frozen=True, tag="presence"):
    """About the other player."""

    present: bool
    claim_in_ms: Count | None = None
    ms_left: dict[int, Count] = {}
    """As in `Welcome`: a turn that a restart suspended goes on when its player is back."""


class RematchOffered(Message, frozen=True, tag="rematch-offered"):
    pass


class Refused(Message, frozen=True, tag="refused"):
    """The last message on a connection."""

    reason: Trouble
    values: dict[str, int] = {}


# Datagrams, for finding nearby matches


class Question(Message, frozen=True, tag="question"):
    game: str
    version: int


class Answer(Message, frozen=True, tag="answer"):
    game: str
    version: int
    id: Annotated[str, Meta(max_length=32)]
    port: Annotated[int, Meta(ge=1, le=65535)]
    name: str
    terms: Terms | None
    server: bool


FromPlayer = Hello | Act | Claim | Done | Rematch | Ping
FromTable = Greeting | Waiting | Welcome | Happened | Presence | RematchOffered | Refused | Ping


class Peer(Protocol):
    """A player as a table sees it: a socket, or a seat in the same program."""

    @property
    def remote(self) -> bool: ...

    def send(self, message: FromTable) -> None: ...

    def refuse(self, trouble: Trouble, **values: int) -> None:
        """Say why, and hang up."""
