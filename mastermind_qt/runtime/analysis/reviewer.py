"""The review of a finished board: its counts at once, and its grades as they come."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from mastermind_qt.engine.record import Record
from mastermind_qt.game.match import Board
from mastermind_qt.game.reasoning.rating import Rating
from mastermind_qt.game.rules import Rules, count_codes
from mastermind_qt.kinds.kind import PLAIN, Kind
from mastermind_qt.runtime.stored import tries_of
from mastermind_qt.runtime.worker import Cancelled, Worker
from mastermind_qt.storage.summary import own_boards

if TYPE_CHECKING:
    from mastermind_qt.solver.report import BoardTotals, RowCount, TryGrade

# Each step redraws the whole review, so a very long board takes several rows at a step.
_MOST_STEPS = 32
# As many as the largest preset with four holes has.
_MOST_CODES_GRADED_AT_ONCE = 5_040


@dataclass(frozen=True, slots=True)
class Review:
    """As much as is known so far. It is complete once it has a summary and a rating."""

    counts: Sequence["RowCount"] = ()
    grades: Mapping[int, "TryGrade"] = field(default_factory=dict)
    summary: "BoardTotals | None" = None
    rating: Rating | None = None
    rates_luck: bool = True
    """If not, no luck is shown, and the par is the length of the shortest known win."""

    @property
    def costliest(self) -> int | None:
        """The row that has most to teach."""
        faulty = [row for row in sorted(self.grades) if self.grades[row].mistake]
        return max(faulty, key=lambda row: self.grades[row].cost, default=None)


def reviews(
    rules: Rules,
    board: Board,
    cancelled: Cancelled | None = None,
    hinted: Collection[int] = (),
    *,
    kind: Kind = PLAIN,
) -> Iterator[Review]:
    """Each is fuller than the one before."""
    # Imported here, on the worker's thread, so that NumPy never delays the interface.
    from mastermind_qt.solver.analysis import review

    rows = [(row.guess, row.marks) if row.guess and row.marks else None for row in tries_of(board)]
    counts = review.count_rows(rules, rows, cancelled)
    yield Review(counts)
    strict, improviser = kind.strict, kind.improviser(rules)
    grades: dict[int, TryGrade] = {}
    at_once = 1 + len(rows) // _MOST_STEPS
    graded = review.grade_rows(rules, rows, cancelled, hinted, strict=strict, improviser=improviser)
    for index, grade in graded:
        grades[index] = grade
        if len(grades) % at_once == 0:
            yield Review(counts, dict(grades))
    summary = review.sum_up(rules, rows, grades, strict=strict, improviser=improviser)
    yield Review(counts, grades, summary, review.rate(summary, grades))


def reviews_of(
    record: Record, board: Board, cancelled: Cancelled | None = None
) -> Iterator[Review]:
    hinted = record.private.hinted.get(board.number, ())
    rules, kind = record.playing.setup.rules, record.kind
    steps = reviews(rules, board, cancelled, hinted, kind=kind)
    return (replace(each, rates_luck=kind.rates_luck) for each in steps)


def keep_rating(record: Record, board: Board, review: Review) -> None:
    """For the statistics, which count only the player's own boards."""
    if review.rating and review.rates_luck and board in own_boards(record):
        record.rate(board.number, review.rating)


class Reviewer(QObject):
    """Reviews one board at a time, off the interface's thread. `close` it when done."""

    changed = Signal()

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.review = Review()
        self._worker = Worker(self)

    def start(self, record: Record, board: Board) -> None:
        """For one of `boards_to_review`."""
        deliver = partial(self._deliver, record, board)
        self._worker.stream(partial(reviews_of, record, board), deliver)
        deliver(Review(rates_luck=record.kind.rates_luck))

    def prepare(self, rules: Rules, board: Board, *, kind: Kind = PLAIN) -> None:
        """Search a board that is still being played, so that its result comes quickly.

        A small board is graded in a tenth of a second anyway, so it is played without NumPy's
        14 MB in memory.
        """
        if kind.strict or count_codes(rules) > _MOST_CODES_GRADED_AT_ONCE:
            self._worker.stream(partial(reviews, rules, board, kind=kind), lambda _: None)

    def close(self) -> None:
        self._worker.close()

    def _deliver(self, record: Record, board: Board, review: Review) -> None:
        self.review = review
        keep_rating(record, board, review)
        self.changed.emit()
