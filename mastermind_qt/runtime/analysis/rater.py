"""Working out the ratings that the statistics lack, or that an earlier release stored."""

from collections.abc import Iterator, Sequence
from functools import partial

from PySide6.QtCore import QObject, Signal

from mastermind_qt.engine.record import Record
from mastermind_qt.game.match import Board
from mastermind_qt.runtime.analysis.reviewer import Review, keep_rating, reviews_of
from mastermind_qt.runtime.worker import Cancelled, Worker
from mastermind_qt.storage.summary import own_boards

Rated = tuple[Record, Board, Review]


def ratings(records: Sequence[Record], cancelled: Cancelled | None = None) -> Iterator[Rated]:
    """Give each to `keep_rating`, on the journal's thread."""
    for record in records:
        for board in own_boards(record):
            if record.rating(board.number) is None:
                *_, review = reviews_of(record, board, cancelled)
                yield record, board, review


class Rater(QObject):
    """`close` it when done."""

    rated = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._worker = Worker(self)

    def start(self, records: Sequence[Record]) -> None:
        self._worker.stream(partial(ratings, records), self._keep)

    def close(self) -> None:
        self._worker.close()

    def _keep(self, rated: Rated) -> None:
        keep_rating(*rated)
        self.rated.emit()
