"""A seat's own moves, from when they are made until the log shows them.

A guest saves each before it is sent. So a move outlasts a broken connection, and the seat can
tell its own from one that a table has made up in its name.
"""

from dataclasses import replace

from mastermind_qt.engine.record import Record
from mastermind_qt.game import events as ev
from mastermind_qt.game.events import Event
from mastermind_qt.game.match import Board, Match, Phase
from mastermind_qt.protocol import codec

Intent = ev.Guessed | ev.GaveUp | ev.Resigned
"""A move that the player makes, unlike those that the program sends by itself."""


class Outbox:
    def __init__(self, record: Record, *, saved: bool) -> None:
        self._record = record
        self._saved = saved
        self._intents = [codec.event_from_json(each) for each in record.private.intents]
        self._automatic = [codec.event_from_json(each) for each in record.private.sent or ()]

    @property
    def resignation(self) -> ev.Resigned | None:
        return next((each for each in self._intents if isinstance(each, ev.Resigned)), None)

    def intent_at(self, board: Board) -> ev.Guessed | ev.GaveUp | None:
        moves = (each for each in self._intents if isinstance(each, ev.Guessed | ev.GaveUp))
        return next((move for move in moves if move.board == board.number), None)

    def holds(self, event: Event) -> bool:
        return event in self._automatic or any(_same_move(event, each) for each in self._intents)

    def add(self, *events: Event) -> None:
        if new := [event for event in events if not self.holds(event)]:
            for event in new:
                (self._intents if isinstance(event, Intent) else self._automatic).append(event)
            self._store()
            if self._saved:
                self._record.save()

    def settle(self, event: Event, after: Match, *, in_step: bool) -> None:
        """Drop the moves that this event plays or makes pointless.

        Nothing is saved here: the caller saves the record when it appends the event.
        """
        self._intents = [
            each for each in self._intents if not _settles(event, each, after, in_step)
        ]
        self._automatic = [each for each in self._automatic if each != event and not after.outcome]
        self._store()

    def clear(self) -> None:
        self._intents, self._automatic = [], []
        self._store()

    def _store(self) -> None:
        if self._saved:
            self._record.private.intents = [codec.event_to_json(each) for each in self._intents]
            self._record.private.sent = [codec.event_to_json(each) for each in self._automatic]


def _settles(event: Event, intent: Event, after: Match, in_step: bool) -> bool:
    if after.outcome or _same_move(event, intent):
        return True
    if not isinstance(intent, ev.Guessed | ev.GaveUp):
        return False
    # A guess that lost the race with the clock must not spend the next row. One that was
    # made while the connection was down is kept, and played when it can be.
    timed_out = isinstance(event, ev.TimedOut) and event.board == intent.board
    if timed_out and in_step and isinstance(intent, ev.Guessed):
        return True
    return after.boards[intent.board].phase in (Phase.REVEALING, Phase.DONE)


def _same_move(event: Event, intent: Event) -> bool:
    """Equal but for the row and the time, which are settled only when the move is played."""
    if isinstance(event, ev.Guessed | ev.GaveUp) and isinstance(intent, ev.Guessed | ev.GaveUp):
        return replace(event, row=0, ms=0) == replace(intent, row=0, ms=0)
    return event == intent
