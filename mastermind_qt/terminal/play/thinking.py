"""Waiting for the solver, while the sockets and Ctrl-C are still attended to."""

from collections import deque
from collections.abc import Callable
from typing import TypeVar

from mastermind_qt.engine.record import Record
from mastermind_qt.game.match import Board
from mastermind_qt.runtime.analysis.reviewer import Review, keep_rating, reviews_of
from mastermind_qt.runtime.worker import Cancelled, Worker
from mastermind_qt.terminal.io.terminal import Terminal

T = TypeVar("T")


def worked_out(terminal: Terminal, job: Callable[[Cancelled], T]) -> T:
    results: list[T] = []

    def deliver(result: T) -> None:
        results.append(result)
        terminal.waiter.wake()

    worker = Worker()
    try:
        worker.start(job, deliver)
        terminal.wait_until(lambda: bool(results))
    finally:
        worker.close()
    return results[0]


def whole_review(terminal: Terminal, record: Record, board: Board) -> Review:
    """Its rating is kept for the statistics."""
    review = worked_out(terminal, lambda stop: deque(reviews_of(record, board, stop), 1)[0])
    keep_rating(record, board, review)
    return review
