"""Events as JSON, the same on the wire, in the journal and in exported files."""

from collections.abc import Hashable
from functools import cache
from typing import Any, TypeVar, cast

import msgspec

from mastermind_qt.game import events as ev
from mastermind_qt.game.events import Event
from mastermind_qt.game.parsing.words import one_line
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Unreadable

T = TypeVar("T")
EventJson = dict[str, Any]

# These names are stored and sent: they never change.
_KINDS: dict[str, type[Event]] = {
    "committed": ev.Committed,
    "ready": ev.Ready,
    "guessed": ev.Guessed,
    "timed-out": ev.TimedOut,
    "gave-up": ev.GaveUp,
    "stopped": ev.Stopped,
    "marked": ev.Marked,
    "amended": ev.Amended,
    "revealed": ev.Revealed,
    "resigned": ev.Resigned,
    "forfeited": ev.Forfeited,
    "abandoned": ev.Abandoned,
}
_NAMES = {kind: name for name, kind in _KINDS.items()}


def event_to_json(event: Event) -> EventJson:
    return {"kind": _NAMES[type(event)], **msgspec.to_builtins(event)}


def event_from_json(data: EventJson) -> Event:
    """Raises `Unreadable`."""
    name = data.get("kind")
    if not isinstance(name, str) or name not in _KINDS:
        raise Unreadable(Reason.MALFORMED, text="kind")
    try:
        event: Event = msgspec.convert(data, _KINDS[name])
    except msgspec.ValidationError as error:
        raise _malformed(error) from error
    return event


def decode(data: bytes | str, kind: type[T]) -> T:
    """Typed JSON. Raises `Unreadable`, whatever is wrong with it."""
    try:
        value: T = _decoder(cast("Hashable", kind)).decode(data)
    except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
        raise _malformed(error) from error
    return value


@cache
def _decoder(kind: Any) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(kind)


def _malformed(error: Exception) -> Unreadable:
    return Unreadable(Reason.MALFORMED, text=one_line(str(error))[:120])
