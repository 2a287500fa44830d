"""The state of a network session's connection to its table."""

from enum import Enum, auto


class Link(Enum):
    CONNECTING = auto()
    KNOCKING = auto()
    """The host has been asked to let this guest in."""
    WAITING = auto()
    """At a table with no opponent yet."""
    CONNECTED = auto()
    RECONNECTING = auto()
    FAILED = auto()
    """`problem` says why. Nothing more is tried until `start` is called again."""
    CLOSED = auto()
    """The match is over, and so is the connection."""
