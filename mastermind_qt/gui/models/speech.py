"""Joining the words of a screen into something that can be said."""

from collections.abc import Iterable


def sentences(parts: Iterable[str]) -> str:
    """Each line once, and with an ending, so that a voice pauses after it."""
    lines = (line for part in parts for line in part.splitlines() if line)
    ended = (line if line[-1] in ".!?:…" else f"{line}." for line in lines)
    return " ".join(dict.fromkeys(ended))
