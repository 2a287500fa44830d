import pytest
from PySide6.QtGui import QGuiApplication

from mastermind_qt import PRESETS, Rules
from mastermind_qt.game.sharing.numbers import game_tag, numbered_code, parse_game_tag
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
    assert game_tag(rules, 7) in player.text("tag")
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
    assert player.symbols("secret") == [-2] * 4
    player.agree()
    _, number = parse_game_tag(player.text("tag").split(" · ")[0])
    assert player.symbols("secret") == list(numbered_code(MASTERMIND, number))


def test_a_game_number_that_is_none_is_explained(player):
    player.play_number("seven")
    assert player.dialog.message.text() == "A game number is 0 to 999999999."


def test_rows_beyond_the_window_scroll_into_view(open_window):
    player = open_window(size=(800, 450))
    player.use(Rules(holes=8, symbols=10, repeats=True, tries=30))
    player.play_number(7)
    player.press(*["1", "Equal", "Return"] * 14)
    player.settle()
    player.settle()
    rows = player.find("rows")
    assert rows.property("contentY") > 0
    assert rows.mapRectToScene(rows.boundingRect()).contains(player.centre("hole7"))
    assert player.instruction.endswith("try 15 of 30")


def test_impossible_custom_rules_are_refused_with_the_reason(player):
    player.click("custom")
    dialog = player.dialog
    player.fill(dialog.holes, "5")
    player.fill(dialog.symbols, "4")
    player.push(dialog.go)
    assert dialog.message.text() == "Without repeats, 5 holes need at least 5 symbols."
    dialog.repeats.setFocus()
    player.press("Space", "Return")
    assert player.window.preferences.rules == Rules(5, 4, repeats=True)
    assert player.find("custom").property("look") == "primary"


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
    assert player.find("symbol6").property("spoken") == "7, pink, crossed out"
    assert player.find("symbol7").property("spoken") == "8, cyan, confirmed"


def test_the_contradiction_warning_is_optional_and_counts_as_help(cracker):
    cracker.enter(MISS)
    cracker.press(MISS[0])
    assert (cracker.text("reason"), cracker.session.record.helped) == ("3 holes to fill", False)
    cracker.menu("warn_of_contradiction")
    assert cracker.text("reason").endswith("contradicts row 1.")
    assert cracker.session.record.helped


def test_the_review_is_one_click_away_and_leads_back(cracker):
    cracker.enter(MISS, MASTERMIND.format(SECRET))
    cracker.click("review")
    assert cracker.text("title") == "Review"
    cracker.press("Escape")
    assert cracker.text("headline") == "2 tries"


def test_a_row_is_pasted_typed_by_initials_or_filled_with_its_last_peg(player):
    player.use(PRESETS["classic"])
    player.play_number(7)
    QGuiApplication.clipboard().setText("4 3 2 1")
    player.press("V", modifier=CTRL)
    assert player.symbols("hole") == [3, 2, 1, 0]
    QGuiApplication.clipboard().setText("12")
    player.press("V", modifier=CTRL)
    assert player.symbols("hole") == [3, 2, 1, 0]
    assert player.text("reason")
    player.press("Escape", "R", "G", "Equal")
    assert player.symbols("hole") == [0, 3, 3, 3]
    player.press("Escape", "Y")
    player.click("fill")
    assert player.symbols("hole") == [2] * 4


def test_the_same_guess_twice_is_warned_of(cracker):
    cracker.enter(MISS)
    cracker.press(*MISS)
    assert cracker.text("reason") == "You have played this already, in row 1."


def test_a_begun_board_is_not_replaced_without_a_question(player):
    player.click("crack")
    first = player.session.record
    player.enter(first.playing.setup.rules.format(first.private.secrets[0].code[::-1]))
    player.menu("crack")
    assert player.dialog.text() == "Start a new board?"
    player.press("Return")
    assert player.session.record.id == first.id
    player.menu("crack")
    player.agree()
    assert player.session.turn.board.rows == ()
    assert player.shell.router.archive.statistics_for(MASTERMIND).unsolved == 1


def test_the_first_game_is_a_lesson_on_the_chosen_rules_and_can_be_skipped(open_window):
    player = open_window(taught=False)
    player.click("bulls-and-cows", "crack")
    assert player.session.rules == PRESETS["bulls-and-cows"]
    opening = player.text("lesson")
    player.enter(player.session.rules.format(player.session.record.private.secrets[0].code[::-1]))
    assert player.text("lesson") not in ("", opening)
    player.click("skip_lesson")
    assert (player.dialog, player.find("lesson")) == (None, None)
    assert player.instruction.endswith("try 1")
