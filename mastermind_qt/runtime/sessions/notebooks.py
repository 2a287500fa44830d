"""What a codebreaker writes beside a board: the notes, with their undo, and the row being built."""

from collections import defaultdict, deque

from mastermind_qt.engine.clock import Alarm, Clock
from mastermind_qt.engine.record import Record
from mastermind_qt.game.codes import Code
from mastermind_qt.game.match import Board
from mastermind_qt.game.reasoning.notebook import Notes

Draft = tuple[int | None, ...]

# A save waits for the disk, so the row being built is saved only once the keys have stopped.
_DRAFT_SECONDS = 1.0
_UNDO_STEPS = 500


class Notebooks:
    def __init__(self, clock: Clock) -> None:
        self._alarm = Alarm(clock, self.save)
        self._unsaved: Record | None = None
        self._earlier: defaultdict[str | None, deque[Notes]] = defaultdict(
            lambda: deque(maxlen=_UNDO_STEPS)
        )

    def write(self, record: Record, board: Board, notes: Notes) -> None:
        if notes != (before := record.private.notes.get(board.number, Notes())):
            self._earlier[_key(board)].append(before)
            record.private.notes[board.number] = notes
            record.save()

    def can_undo(self, board: Board) -> bool:
        return bool(self._earlier.get(_key(board)))

    def undo(self, record: Record, board: Board) -> None:
        record.private.notes[board.number] = self._earlier[_key(board)].pop()
        record.save()

    def keep_draft(self, record: Record, board: Board, draft: Draft) -> None:
        draft = draft if any(each is not None for each in draft) else ()
        if draft != record.private.drafts.get(board.number, ()):
            record.private.drafts = {board.number: draft} if draft else {}
            self._unsaved = record
            self._alarm.set_in(_DRAFT_SECONDS)

    def note_hint(self, record: Record, board: Board, guess: Code | None) -> None:
        """Save a hint's guess, so that it still counts as hinted if played after a restart."""
        if guess:
            record.private.suggested[board.number] = len(board.history), guess
            record.save()

    def note_guess(self, record: Record, board: Board, guess: Code) -> None:
        """Note if a hint supplied this guess. Call it first, so both are saved together."""
        if record.private.suggested.get(board.number) == (len(board.history), guess):
            record.private.hinted.setdefault(board.number, []).append(len(board.rows))

    def save(self) -> None:
        record, self._unsaved = self._unsaved, None
        if record:
            record.save()


def _key(board: Board) -> str | None:
    """A rematch numbers its boards from 0 again, but each has a commitment of its own."""
    return board.commitment
