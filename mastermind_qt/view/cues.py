"""The moments that have a sound."""

from enum import Enum, auto

from mastermind_qt.game import events as ev
from mastermind_qt.game.match import Match


class Cue(Enum):
    PEG = auto()
    NOTE = auto()
    REFUSED = auto()
    EXACT = auto()
    MISPLACED = auto()
    NO_MARKS = auto()
    CRACKED = auto()
    FAILED = auto()
    HURRY = auto()
    KNOCK = auto()


def cues_for(event: ev.Event, match: Match) -> list[Cue]:
    """For an event on the board that is on the screen."""
    if isinstance(event, ev.Revealed):
        return [Cue.CRACKED if match.boards[event.board].solved_in else Cue.FAILED]
    if isinstance(event, ev.Marked):
        return [Cue.EXACT] * event.exact + [Cue.MISPLACED] * event.misplaced or [Cue.NO_MARKS]
    return [Cue.REFUSED] if isinstance(event, ev.TimedOut) else []
