"""What a program can do beyond version 1. Each end lists its features in `hello` or `greeting`.

A program takes an unknown message as nonsense and ends the match. So a new message or event may
be sent only on a connection whose `features` include its name.
"""

from typing import Annotated

from msgspec import Meta

from mastermind_qt.protocol import limits

Name = Annotated[str, Meta(max_length=limits.FEATURE_LENGTH)]
Listed = Annotated[tuple[Name, ...], Meta(max_length=limits.FEATURES)]

CLOCK = "clock"
"""The seat says when its clock has run out, and is told when the table's has stopped."""
RETURN = "return"
"""A program says when it leaves on purpose, and a host says whom it awaits."""
TALK = "talk"
DRAFTS = "drafts"
"""The row that a codebreaker is building is shown to the codemaker and the watchers."""
PAUSE = "pause"
TERMS = "terms"
"""A rematch may be on other terms."""
WATCH = "watch"
PARTY = "party"

SUPPORTED: Listed = (CLOCK, RETURN, TALK, DRAFTS, PAUSE, TERMS, WATCH, PARTY)
"""These names are sent: they never change."""


def in_common(listed: Listed) -> frozenset[str]:
    """Those of the other end's features that this program has too."""
    return frozenset(listed).intersection(SUPPORTED)
