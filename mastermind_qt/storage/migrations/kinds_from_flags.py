"""Journal 1, exports 1 to 3 and backups 1 and 2 had flags where a game now has its kind.

This is all that knows those flags. It works on plain JSON, and like a step it never changes.
"""

import json
from typing import Any

FLAGS = ("puzzle", "day", "utc_offset", "from_friend", "lesson", "strict", "game_number")

# Where a summary of journal 1, which is an array, had each flag
_IN_SUMMARY = {"day": 3, "utc_offset": 12, "strict": 14, "from_friend": 15, "puzzle": 16}


def flags_in(fields: dict[str, Any]) -> dict[str, Any]:
    """Those that are set. A game number or an offset of 0 is set."""
    found = {name: fields.get(name) for name in FLAGS}
    return {name: each for name, each in found.items() if each is not None and each is not False}


def take_kind(way: object, origin: object, flags: dict[str, Any]) -> dict[str, Any]:
    """The kind as JSON. The flags that it accounts for are removed from `flags`."""

    def kind(key: object, *details: str) -> dict[str, Any]:
        return {"key": key} | {name: flags.pop(name) for name in details if name in flags}

    if way != "crack":
        return kind(way)
    if isinstance(flags.get("puzzle"), dict):
        return {**flags.pop("puzzle"), "key": "puzzle"}
    if "day" in flags:
        return kind("daily", "day", "utc_offset", "strict")
    if flags.pop("from_friend", False):
        return kind("friends-code", "strict")
    if flags.pop("lesson", False):
        return kind("lesson")
    if origin == "retried":
        return kind("retry", "strict")
    return kind("crack", "game_number", "strict")


def upgrade_row(
    origin: bytes,
    day: bytes | None,
    setup: bytes | None,
    summary: bytes | None,
    private: bytes | None,
) -> tuple[bytes, bytes | None]:
    """The `kind` and the `summary` of journal 2, from a game's columns in journal 1.

    Any of them may be damaged. It then raises nothing, and the game is no more damaged than it was.
    """
    kept, listed = _parsed(private, dict), _parsed(summary, list)
    # The summary repeats most flags, which tells the kind of a game whose private part is lost.
    fields = {name: listed[at] for name, at in _IN_SUMMARY.items() if at < len(listed)} | kept
    fields["day"] = day.decode(errors="replace") if day else None
    way = _parsed(setup, dict).get("way") or next(iter(listed), None)
    if way is None:  # It waits for the other players.
        place = kept.get("place")
        way = "party" if isinstance(place, dict) and place.get("party") else "network"
    kind = take_kind(way, origin.decode(errors="replace"), flags_in(fields))
    rest = [each for at, each in enumerate(listed) if at not in _IN_SUMMARY.values()]
    return _json(kind), _json([kind, *rest]) if listed else summary


def _parsed(data: bytes | None, expected: type) -> Any:
    try:
        value = json.loads(data or b"")
    except (ValueError, RecursionError):
        return expected()
    return value if isinstance(value, expected) else expected()


def _json(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":")).encode()
