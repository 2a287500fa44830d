import random
import subprocess
import sys
import threading

import pytest
from PySide6.QtGui import QColor

from mastermind_qt import mark
from mastermind_qt.game import events as ev
from mastermind_qt.game.actions import Action
from mastermind_qt.game.rules import PRESETS, Rules
from mastermind_qt.game.setup import Way
from mastermind_qt.gui.models.requests import OnStoredGame
from mastermind_qt.runtime.analysis.reviewer import Reviewer
from mastermind_qt.view.colours import BLACK, WHITE
from tests.gui.player import wait_until
from tests.storage import samples
from tests.storage.samples import GIVE_UP, GUESSES, TIME_OUT, solved_in

BIGGEST = Rules(8, 10, repeats=True, tries=30)


@pytest.fixture
def journal(player):
    return player.shell.router.archive.journal


@pytest.fixture
def review(player):
    def review(*record, graded=True):
        player.shell.router.route(OnStoredGame(Action.REVIEW, *record))
        if graded:
            wait_until(lambda: player.page.findChild(Reviewer).review.summary)
        player.settle()
        return player

    return review


def column(player, name):
    rows = (item for item in player.items() if item.objectName().rstrip("0123456789") == "row")
    return [row.property(name) for row in sorted(rows, key=lambda row: row.y())]


def test_each_try_has_its_counts_and_verdict_and_the_sums_are_folded_away(review, journal):
    player = review(samples.crack(journal))
    assert column(player, "counts") == ["1,680 → 504", "504 → 84", "84 → 5", "5 → 1", ""]
    assert player.row(0).startswith("Row 1: red, orange, yellow, green; 0 black, 2 white; Best")
    assert player.instruction.startswith("Solved in 5 tries.")
    assert 0 < player.figure("skill") < 100
    assert not any("=" in text for text in player.drawn())
    player.click("sums")
    assert "=" in player.text("details")


def test_a_winning_guess_is_not_found_fault_with(review, journal):
    player = review(samples.crack(journal, ("1234", "6183")))
    assert column(player, "verdict")[1] == "Cracked it"


def test_a_row_picked_by_key_or_click_is_explained_and_lists_its_codes(review, journal):
    player = review(samples.crack(journal))
    player.press("Home", "Down")
    wait_until(lambda: player.text("fitting").endswith("504"))
    assert not player.find("code0")
    player.click("row3")
    wait_until(lambda: player.find("code4"))
    assert not player.find("code5")
    assert player.text("why")
    assert {"Played", "Better"} <= set(player.drawn())


def test_any_guess_is_graded_in_place_of_a_row(review, journal):
    player = review(samples.crack(journal))
    player.press("End", *"6183")
    wait_until(lambda: player.text("outcome") == "6183 would have cracked it.")
    player.press("Escape", "1", "1")
    assert player.text("reason") == "1 (red) is there twice."
    player.press("Escape", "Escape")
    assert player.instruction == "Choose how to play"


def test_perfect_play_is_shown_from_a_row_to_the_code(review, journal):
    player = review(samples.crack(journal))
    player.click("row4", "perfect")
    wait_until(lambda: player.find("perfect0"))
    assert player.text("why") == "It cracks this code in 5 tries in all."
    player.click("perfect")
    assert not player.find("perfect0")


def test_trying_again_draws_another_code_that_fits_the_rows(review, journal):
    record = samples.crack(journal)
    player, [board] = review(record), record.match.boards
    player.click("row3", "retry")
    assert player.session.turn.board.history == board.history[:3]
    player.give_up()
    code = tuple(player.symbols("secret"))
    assert code != board.code
    assert all(mark(code, guess) == marks for guess, marks in board.history[:3])


def test_the_keyboard_reaches_everything(review, journal):
    player = review(samples.match(journal, GUESSES, solved_in(2), way=Way.SAME_SCREEN))
    before = len(column(player, "counts"))
    for name in ("sums", "back", "retry", "perfect", "other_board"):
        player.tab_to(name)
    player.press("Return")
    player.settle()
    assert {before, len(column(player, "counts"))} == {2, 5}


def test_a_match_opens_on_the_board_asked_for_or_else_the_players_last(review, journal):
    record = samples.match(journal, solved_in(3), solved_in(2))
    assert len(column(review(record), "counts")) == 3
    assert len(column(review(record, record.match.boards[1]), "counts")) == 2


def test_a_lost_turn_and_giving_up_are_reviewed(review, journal):
    player = review(samples.match(journal, ("1234", TIME_OUT, GIVE_UP), (GIVE_UP,)))
    assert player.row(1).startswith("Row 2: time ran out")
    assert player.figure("skill") < 100
    assert player.instruction.startswith("Not solved: the code was 6183.")
    player.click("other_board")
    assert player.instruction == "No try was made on this board."


def test_a_board_whose_code_was_never_shown_has_no_perfect_play_or_retry(review, journal):
    player = review(samples.match(journal, GUESSES[:2], last=ev.Resigned(1)))
    assert (player.find("retry"), player.find("perfect")) == (None, None)


def test_marks_that_fit_no_code_are_pointed_out_and_the_board_is_retried(review, journal):
    player = review(samples.think(journal, [("6183", 0, 0), ("6183", 1, 0)], shown="6183"))
    player.click("row1")
    assert player.text("why").startswith("No code fits the marks so far")
    player.click("retry")
    assert player.instruction.startswith("Try to crack")


def test_digits_have_labelled_bulls_and_cows(review, journal):
    player = review(samples.crack(journal, ("2310", GIVE_UP), "3219", PRESETS["bulls-and-cows"]))
    assert "1 bull, 2 cows" in player.row(0)


def test_the_drawing_follows_the_preferences(review, journal):
    player = review(samples.crack(journal, solved_in(1)))

    def pixels(colour):
        player.settle()
        row = player.find("row0")
        area = row.mapRectToScene(row.boundingRect()).toRect()
        image = player.page.grab(area).toImage()
        places = ((x, y) for x in range(image.width()) for y in range(image.height()))
        return sum(image.pixelColor(*place) == QColor(colour) for place in places)

    player.menu("theme=dark")
    black, white = pixels(BLACK), pixels(WHITE)
    player.menu("white_is_exact")
    assert pixels(BLACK) < black
    assert pixels(WHITE) > white


def test_the_biggest_board_scrolls_to_its_last_row_and_stops_when_left(review, journal):
    board = samples.random_board(BIGGEST, random.Random(1), 30)
    player = review(samples.match(journal, board, board, rules=BIGGEST), graded=False)
    player.press("End")
    player.settle()
    assert player.page.rect().contains(player.centre("row29"))
    player.press("Escape")
    assert "solver" not in [thread.name for thread in threading.enumerate()]


def test_counts_come_first_and_grades_fill_in(programs):
    record, reviewer, seen = samples.crack(programs.games().journal), Reviewer(), []
    reviewer.changed.connect(lambda: seen.append(reviewer.review))
    reviewer.start(record, record.match.boards[0])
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
