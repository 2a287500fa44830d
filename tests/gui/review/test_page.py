import random
import subprocess
import sys
import threading

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QLabel

from mastermind_qt.game import events as ev
from mastermind_qt.game.rules import PRESETS, Rules
from mastermind_qt.game.setup import Way
from mastermind_qt.gui.models.requests import Destination, OnStoredGame
from mastermind_qt.gui.review.model import Column
from mastermind_qt.gui.review.page import ReviewPage
from mastermind_qt.gui.review.views import CodeList
from mastermind_qt.gui.widgets.chart import Chart
from mastermind_qt.gui.widgets.table_view import NOTE_ROLE
from mastermind_qt.presentation.colours import BLACK, WHITE
from mastermind_qt.runtime.actions import Action
from mastermind_qt.runtime.reviewer import Reviewer
from tests.storage import samples
from tests.storage.samples import GIVE_UP, GUESSES, TIME_OUT, solved_in

BIGGEST = Rules(8, 10, repeats=True, tries=30)


def spoken(visitor):
    return [each.accessibleName() for each in visitor.page.findChildren(QLabel, "figure")]


@pytest.fixture
def review(visit, programs):
    def review(*record):
        visitor = visit(ReviewPage, *record)
        programs.wait(lambda: any(text.startswith("Skill") for text in spoken(visitor)), 60)
        return visitor

    return review


def biggest_match(journal):
    board = samples.random_board(BIGGEST, random.Random(1), 30)
    return samples.match(journal, board, board, rules=BIGGEST, opponent="W" * 24)


def test_each_try_has_its_counts_verdict_and_best_guess(review, journal, qtmodeltester):
    visitor = review(samples.crack(journal))
    assert visitor.column(Column.LEFT) == ["1,680 → 504", "504 → 84", "84 → 5", "5 → 1", "1 → 1"]
    assert visitor.column(Column.VERDICT)[::3] == ["Best", "Inaccurate: 0.20 tries lost"]
    assert visitor.column(Column.VERDICT, NOTE_ROLE)[3].endswith("it contradicts row 3")
    assert [bool(best) for best in visitor.column(Column.BEST)] == [False, True, True, True, False]
    assert visitor.column(0, Qt.ItemDataRole.AccessibleTextRole)[0] == (
        "Row 1: red, orange, yellow, green; 0 black, 2 white; 1680 codes before, 504 after; Best"
    )
    assert visitor.page.instruction.startswith("Solved in 5 tries.")
    qtmodeltester.check(visitor.table.model())


def test_a_row_picked_by_key_or_on_the_chart_lists_its_codes_and_is_retried(
    review, journal, qtbot, programs
):
    visitor = review(samples.crack(journal))
    codes, chart = visitor.page.findChild(CodeList), visitor.page.findChild(Chart)
    assert not codes.isVisible()
    visitor.press("Down", "Down")
    assert codes.isVisible()
    assert len(codes.codes) == 5
    visitor.click_at(chart, chart.slot(3).center().toPoint())
    assert codes.accessibleName() == "purple, red, cyan, yellow"
    visitor.click("Retry from row 4")
    [(action, record, board, row)] = visitor.requests
    session = programs.start(programs.games().retry(record, board, row, "Red"))
    assert (action, session.match.boards[0].history) == (Action.RETRY, board.history[:3])


def test_the_keyboard_reaches_everything(review, journal, qtbot):
    record = samples.match(journal, GUESSES, solved_in(2), way=Way.SAME_SCREEN)
    visitor = review(record)
    assert visitor.tab_stops() == ["Tries", "Play again", "Retry from row 1", "Back", "Board"]
    visitor.tab_to("Board")
    visitor.press("Down")
    assert visitor.column(Column.ROW) == ["1", "2"]
    visitor.tab_to("Play again")
    visitor.press("Return", "Escape")
    assert visitor.requests == [OnStoredGame(Action.AGAIN, record), Destination.BACK]


def test_a_match_opens_on_the_board_asked_for_or_else_the_players_last(review, journal):
    record = samples.match(journal, solved_in(3), solved_in(2))
    assert len(review(record).column(Column.ROW)) == 3
    assert len(review(record, record.match.boards[1]).column(Column.ROW)) == 2


def test_a_lost_turn_and_giving_up_are_reviewed(review, journal):
    visitor = review(samples.match(journal, ("1234", TIME_OUT, GIVE_UP), (GIVE_UP,)))
    assert visitor.column(Column.VERDICT) == ["Best", "A try lost to the clock"]
    assert "Skill: 1.00 tries lost to choices" in spoken(visitor)
    assert visitor.page.instruction.startswith("Not solved: the code was 6183.")
    visitor.tab_to("Board")
    visitor.press("Down")
    assert visitor.page.instruction == "No try was made on this board."
    assert visitor.page.findChild(CodeList).codes == ((5, 0, 7, 2),)


def test_a_board_whose_code_was_never_shown_cannot_be_retried(review, journal):
    visitor = review(samples.match(journal, GUESSES[:2], last=ev.Resigned(1)))
    assert not visitor.button("Retry from row 1").isEnabled()
    assert visitor.button("Play again") is None


def test_marks_that_fit_no_code_are_pointed_out_and_the_board_is_retried(review, journal, programs):
    record = samples.think(journal, [("6183", 0, 0), ("6183", 1, 0)], shown="6183")
    assert review(record).column(Column.VERDICT)[1] == "No code fits the marks so far"
    session = programs.games().retry(record, record.match.boards[0], 1, "Red")
    assert programs.start(session).match.boards[0].rows == ()


def test_digits_have_labelled_bulls_and_cows(review, journal):
    visitor = review(samples.crack(journal, ("2310", GIVE_UP), "3219", PRESETS["bulls-and-cows"]))
    assert visitor.column(Column.MARKS) == ["1 bull, 2 cows"]


def test_the_drawing_follows_the_preferences(review, journal, preferences):
    table = review(samples.crack(journal, solved_in(1))).table

    def pixels(column, colour):
        image = table.viewport().grab(table.visualRect(table.model().index(0, column))).toImage()
        places = ((x, y) for x in range(image.width()) for y in range(image.height()))
        return sum(image.pixelColor(*place) == QColor(colour) for place in places)

    preferences.theme = "light"
    assert pixels(Column.MARKS, BLACK) > 100
    assert pixels(Column.GUESS, BLACK) > 0
    preferences.white_is_exact, preferences.digits_on_pegs = True, False
    assert pixels(Column.MARKS, WHITE) > 100
    assert pixels(Column.MARKS, BLACK) == pixels(Column.GUESS, BLACK) == 0


def test_the_biggest_board_fits_the_smallest_window_and_stops_when_told(visit, journal):
    visitor = visit(ReviewPage, biggest_match(journal))
    assert (visitor.page.width(), visitor.page.height()) == (800, 500)
    assert visitor.table.horizontalHeader().length() <= visitor.table.viewport().width()
    visitor.press("End")
    assert visitor.button("Retry from row 30")
    visitor.page.stop()
    assert "solver" not in [thread.name for thread in threading.enumerate()]


def test_counts_come_first_and_grades_fill_in(journal, programs):
    match, reviewer, seen = samples.crack(journal).match, Reviewer(), []
    reviewer.changed.connect(lambda: seen.append(reviewer.review))
    reviewer.start(match, match.boards[0])
    programs.wait(lambda: reviewer.review.summary)
    reviewer.close()
    steps = [(len(each.counts), len(each.grades)) for each in seen]
    assert steps == [(0, 0), *((5, graded) for graded in range(6)), (5, 5)]


def test_the_pages_load_no_numpy():
    script = (
        "import sys, mastermind_qt.gui.review.page, mastermind_qt.gui.statistics.page;"
        "sys.exit('numpy' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
