"""The catalogue of ways of playing, in the player's language."""

from mastermind_qt.kinds.entry import Entry
from mastermind_qt.view.words.reader import translate


def way_title(entry: Entry) -> str:
    return translate("Ways", entry.title)


def way_blurb(entry: Entry) -> str:
    return translate("Ways", entry.blurb)


def stored_title(entry: Entry) -> str:
    """What the history calls a game that was played this way."""
    return translate("Ways", entry.stored_title or entry.title)
