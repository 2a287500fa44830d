"""Each player's skill and luck over a whole duel."""

from collections.abc import Iterator
from functools import partial
from statistics import fmean
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from mastermind_qt.engine.record import Record
from mastermind_qt.game.match import Board
from mastermind_qt.game.reasoning.rating import luck_score
from mastermind_qt.runtime.analysis.reviewer import Review, keep_rating, reviews_of
from mastermind_qt.runtime.stored import boards_to_review
from mastermind_qt.runtime.worker import Cancelled, Worker


class Form(NamedTuple):
    """How a player did over all their boards."""

    skill: int
    """The mean."""
    tries_gained: float
    """The sum of the luck that the boards' reviews give."""

    @property
    def luck(self) -> int:
        return luck_score(self.tries_gained)


def _reviews(record: Record, cancelled: Cancelled) -> Iterator[list[tuple[Board, Review]]]:
    boards = [board for board in boards_to_review(record.playing) if board.history]
    yield [(board, list(reviews_of(record, board, cancelled))[-1]) for board in boards]


class DuelRater(QObject):
    """It works off the interface's thread. `close` it when done."""

    rated = Signal()

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.forms: dict[int, Form] | None = None
        """By seat, for those who made a guess. `None` until they are known."""
        self._worker = Worker(self)

    def start(self, record: Record) -> None:
        self.forms = None
        self._worker.stream(partial(_reviews, record), partial(self._keep, record))

    def close(self) -> None:
        self._worker.close()

    def _keep(self, record: Record, reviews: list[tuple[Board, Review]]) -> None:
        by_seat: dict[int, list[Review]] = {}
        for board, review in reviews:
            keep_rating(record, board, review)
            by_seat.setdefault(board.breaker, []).append(review)
        self.forms = {seat: form_of(each) for seat, each in by_seat.items()}
        self.rated.emit()


def form_of(reviews: list[Review]) -> Form:
    """From the complete reviews of one player's boards."""
    skill = fmean(each.rating.skill for each in reviews if each.rating)
    tries_gained = sum(each.summary.luck for each in reviews if each.summary)
    # Only perfect play is 100.
    return Form(min(round(skill), 100 if skill == 100 else 99), tries_gained)
