"""The review of a game, as plain lines."""

from PySide6.QtCore import QCoreApplication
from rich.console import Console

from mastermind_qt.engine.record import Record
from mastermind_qt.game.match import Board, Row
from mastermind_qt.game.rules import Rules
from mastermind_qt.runtime.analysis.reviewer import Review, keep_rating, reviews_of
from mastermind_qt.runtime.stored import boards_to_review, tries_of
from mastermind_qt.terminal.io.text import print_line
from mastermind_qt.view.words.coach import coaching
from mastermind_qt.view.words.coach import review as wording
from mastermind_qt.view.words.rules import labelled, marks_text
from mastermind_qt.view.words.turns import time_ran_out

translate = QCoreApplication.translate


def print_review(console: Console, record: Record) -> None:
    match = record.playing
    for place, board in enumerate(boards_to_review(match)):
        if place:
            print_line(console, "")
        if match.setup.way.is_match:
            print_line(console, wording.board_title(match.setup, board), "bold")
        *_, review = reviews_of(record, board)
        keep_rating(record, board, review)
        print_board(console, record, board, review, with_sum=not console.is_terminal)


def print_board(
    console: Console, record: Record, board: Board, review: Review, *, with_sum: bool
) -> None:
    rules = record.playing.setup.rules
    for index, row in enumerate(tries_of(board)):
        print_line(console, "  ".join(_try_parts(rules, index, row, review)))
    assert review.summary is not None
    assert review.rating is not None
    if review.rates_luck:
        print_line(console, wording.skill_text(review.summary), "bold")
        print_line(console, wording.luck_text(review.summary), "bold")
    else:
        print_line(console, coaching.fewest_sentence(review.summary), "bold")
    print_line(console, coaching.rating_line(review.rating, with_luck=review.rates_luck), "bold")
    if with_sum and review.rates_luck and (added_up := wording.sum_text(review.summary)):
        print_line(console, added_up, "dim")
    print_line(console, wording.ending_sentence(record.playing, board))


def better_sentence(rules: Rules, row: Row, review: Review, index: int) -> str:
    """Empty if no guess was better."""
    grade = review.grades.get(index)
    if grade is None or grade.best == row.guess:
        return ""
    return translate("Review", "A better guess: {guess}.").format(guess=rules.format(grade.best))


def _try_parts(rules: Rules, index: int, row: Row, review: Review) -> list[str]:
    count = review.counts[index]
    start = translate("Review", "Row {row}: {guess}  {counts}").format(
        row=index + 1,
        guess=rules.format(row.guess) if row.guess else time_ran_out(),
        counts=wording.counts_text(count),
    )
    parts = [start, f"({marks_text(rules, row.marks)})" if row.marks else ""]
    if grade := review.grades.get(index):
        verdict, _ = coaching.verdict_label(grade, won=row.wins)
        if grade.cost:
            verdict = labelled(verdict, wording.cost_text(grade))
        parts += f"{verdict}.", coaching.why_sentence(rules, grade)
    parts.append(better_sentence(rules, row, review, index))
    if remark := wording.remark(count):
        parts.append(f"{remark}.")
    if row.marks and count.codes and not row.wins:
        left = translate("Review", "Still possible: {codes}")
        parts.append(left.format(codes=" ".join(map(rules.format, count.codes))) + ".")
    return [part for part in parts if part]
