from datetime import date

import pytest
from PySide6.QtGui import QGuiApplication

from mastermind_qt import PRESETS, Rules
from mastermind_qt.game.numbers import daily_code, numbered_code
from mastermind_qt.gui.review.page import ReviewPage
from tests.gui.player import CTRL, RIGHT, wait_until

MASTERMIND = PRESETS["mastermind"]
SECRET = numbered_code(MASTERMIND, 7)
# Every colour that the secret lacks: it earns no marks.
MISS = MASTERMIND.format(tuple(symbol for symbol in range(8) if symbol not in SECRET))


@pytest.fixture
def cracker(player):
    player.play_number(7)
    return player


@pytest.mark.parametrize("preset", PRESETS)
def test_every_preset_is_cracked_by_keyboard(player, preset):
    rules = PRESETS[preset]
    player.click(preset)
    player.play_number(7)
    assert player.instruction.startswith("Try to crack the computer's code: try 1")
    assert player.symbols("secret") == [-2] * rules.holes
    player.enter(rules.format(numbered_code(rules, 7)))
    assert player.instruction == "You cracked it in 1 try."
    assert "Game number 7" in player.text("text")
    assert player.find("legend")


def test_a_guess_is_four_clicks_and_check(cracker):
    cracker.click(*(f"symbol{symbol}" for symbol in SECRET))
    assert cracker.symbols("hole") == list(SECRET)
    assert cracker.session.turn.board.rows == ()
    cracker.click("check")
    assert cracker.row(0).endswith("4 black, 0 white")


def test_pegs_are_dragged_in_between_and_out_of_holes(cracker):
    cracker.drag("symbol5", "hole2")
    cracker.drag("symbol1", "hole0")
    assert cracker.symbols("hole") == [1, -1, 5, -1]
    cracker.drag("hole0", "hole2")
    assert cracker.symbols("hole") == [5, -1, 1, -1]
    cracker.drag("hole0", "legend")
    assert cracker.symbols("hole") == [-1, -1, 1, -1]


def test_the_row_is_edited_by_keys(cracker):
    cracker.press("1", "2", "9", "3", "Backspace", "4")
    assert cracker.symbols("hole") == [0, 1, 3, -1]
    cracker.press("Left", "Left", "8")
    assert cracker.symbols("hole") == [0, 7, 3, -1]
    cracker.press("Escape")
    cracker.enter(MISS)
    cracker.press("Up")
    assert cracker.symbols("hole") == list(MASTERMIND.parse(MISS))


def test_check_says_why_it_cannot_be_used_and_no_try_is_spent(cracker):
    cracker.enter("12")
    assert cracker.text("reason") == "2 holes to fill"
    cracker.enter("33")
    assert cracker.text("reason") == "3 (yellow) is there twice."
    cracker.click("check")
    assert cracker.symbols("hole") == [0, 1, 2, 2]
    assert cracker.instruction.endswith("try 1 of 12")


def test_giving_up_shows_the_code_and_a_game_number_that_gives_it_again(player):
    player.click("crack", "give_up")
    number = int(player.text("text").split()[-1])
    assert player.symbols("secret") == list(numbered_code(MASTERMIND, number))


def test_a_game_number_that_is_none_is_explained(player):
    player.play_number("seven")
    assert player.dialog.message.text() == "A game number is 0 to 999999999."


def test_rows_beyond_the_window_scroll_into_view(open_window):
    player = open_window(size=(800, 560))
    player.use(Rules(holes=8, symbols=10, repeats=True, tries=30))
    player.play_number(7)
    player.enter(*["11111111"] * 25)
    player.settle()
    player.settle()
    assert player.page.rect().contains(player.centre("hole7"))
    assert player.instruction.endswith("try 26 of 30")


def test_impossible_custom_rules_are_refused_with_the_reason(player):
    player.click("custom")
    dialog = player.dialog
    player.fill(dialog.holes, "5")
    player.fill(dialog.symbols, "4")
    player.push(dialog.go)
    assert dialog.message.text() == "Without repeats, 5 holes need at least 5 symbols."
    dialog.repeats.setFocus()
    player.press("Space", "Return")
    assert player.text("rules") == "5 holes, 4 colours, repeats allowed, 12 tries"


def test_notes_carry_to_the_next_row_and_survive_a_quit(open_window):
    player = open_window()
    player.play_number(7)
    player.click("symbol6", button=RIGHT)
    player.press("8", "8", modifier=CTRL)
    player.press(*MISS)
    player.click("hole1", button=RIGHT)
    player.press("Return")
    pinned = [-1, MASTERMIND.parse(MISS)[1], -1, -1]
    assert player.symbols("hole") == pinned
    player.close()

    player = open_window()
    wait_until(lambda: player.find("continue"))
    player.click("continue")
    assert player.row(0).endswith("0 black, 0 white")
    assert player.symbols("hole") == pinned
    assert player.find("symbol6").property("spoken") == "pink, crossed out"
    assert player.find("symbol7").property("spoken") == "cyan, confirmed"


def test_hints_count_then_explain_then_fill_the_row(cracker):
    cracker.enter(MISS)
    for words in ("24 codes still possible.", "See row 1.", "A best guess is"):
        cracker.click("hint")
        wait_until(lambda words=words: words in cracker.text("text"))
    assert -1 not in cracker.symbols("hole")
    assert cracker.instruction.endswith("try 2 of 12")


def test_the_contradiction_warning_is_optional_and_counts_as_help(cracker):
    cracker.enter(MISS)
    cracker.press(MISS[0])
    assert (cracker.text("text"), cracker.session.record.helped) == ("", False)
    cracker.menu("warn_of_contradiction")
    assert cracker.text("text").endswith("contradicts row 1.")
    assert cracker.session.record.helped


def test_the_review_is_one_click_away_and_leads_back(cracker):
    cracker.enter(MISS, MASTERMIND.format(SECRET))
    cracker.click("review")
    assert isinstance(cracker.page, ReviewPage)
    cracker.press("Escape")
    assert cracker.text("headline") == "Cracked!"


def test_the_daily_puzzle_is_scored_once_and_its_result_spoils_nothing(player):
    player.click("daily")
    code = MASTERMIND.format(daily_code(MASTERMIND, player.session.record.day))
    assert abs((player.session.record.day - date.today()).days) <= 1
    player.enter(code)
    assert "Game number" not in player.text("text")
    player.click("copy_result")
    copied = QGuiApplication.clipboard().text()
    assert len(copied.splitlines()) > 1
    assert code not in copied
    player.click("leave", "daily")
    assert "practice" in player.window.notice.label.text()


def test_the_first_game_begins_with_an_example_and_the_second_does_not(open_window):
    player = open_window(taught=False)
    player.click("crack")
    assert player.find("gotIt")
    player.press("Escape")
    assert player.instruction.startswith("Try to crack")
    player.menu("crack")
    assert player.instruction.startswith("Try to crack")
