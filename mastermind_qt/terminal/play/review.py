"""The review of a game, as lines."""

from PySide6.QtCore import QCoreApplication
from rich.console import Console

from mastermind_qt.game.match import Board, Match, Row
from mastermind_qt.game.rules import Rules
from mastermind_qt.presentation import review as wording
from mastermind_qt.presentation.rules import marks_text
from mastermind_qt.presentation.turns import time_ran_out
from mastermind_qt.runtime.reviewer import Review, reviews
from mastermind_qt.runtime.stored import boards_to_review, tries_of
from mastermind_qt.terminal.io.text import print_line

translate = QCoreApplication.translate

_VERDICT_STYLES = {"best": "green", "good": "green", "inaccurate": "yellow"}


def print_review(console: Console, match: Match) -> None:
    for place, board in enumerate(boards_to_review(match)):
        if place:
            print_line(console, "")
        if match.setup.way.is_match:
            print_line(console, wording.board_title(match.setup, board), "bold")
        _print_board(console, match, board)


def _print_board(console: Console, match: Match, board: Board) -> None:
    rules = match.setup.rules
    *_, whole = reviews(rules, board)
    for index, row in enumerate(tries_of(board)):
        _print_try(console, rules, index, row, whole)
    assert whole.summary is not None
    print_line(console, wording.skill_text(whole.summary), "bold")
    print_line(console, wording.luck_text(whole.summary), "bold")
    if added_up := wording.sum_text(whole.summary):
        print_line(console, added_up, "dim")
    print_line(console, wording.ending_sentence(match, board))


def _print_try(console: Console, rules: Rules, index: int, row: Row, whole: Review) -> None:
    count, grade = whole.counts[index], whole.grades.get(index)
    start = translate("Review", "Row {row}: {guess}  {counts}").format(
        row=index + 1,
        guess=rules.format(row.guess) if row.guess else time_ran_out(),
        counts=wording.counts_text(count),
    )
    if row.marks:
        start += f"  ({marks_text(rules, row.marks)})"
    notes = []
    if grade:
        notes.append((wording.verdict_text(grade), _VERDICT_STYLES.get(grade.verdict, "red")))
    if grade and grade.best != row.guess:
        best = translate("Review", "A best guess: {guess}")
        notes.append((best.format(guess=rules.format(grade.best)), ""))
    if remark := wording.remark(count):
        notes.append((remark, ""))
    if row.marks and count.codes and not row.wins:
        left = translate("Review", "Still possible: {codes}")
        notes.append((left.format(codes=" ".join(map(rules.format, count.codes))), "dim"))
    if console.is_terminal:
        print_line(console, start, "bold")
        for note, style in notes:
            print_line(console, f"    {note}", style)
    else:
        print_line(console, "  ".join([start, *(f"{note}." for note, _ in notes)]))
