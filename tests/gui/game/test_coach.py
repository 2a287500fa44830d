"""The notebook and the hints."""

from mastermind_qt.runtime.analysis.coach import HintStage
from tests.gui.game.test_crack import MASTERMIND, MISS, SECRET, cracker
from tests.gui.player import CTRL, RIGHT, wait_until

__all__ = ["cracker"]

ABSENT = MASTERMIND.parse(MISS)


def noted(player):
    """The sign in each cell that has one, by its symbol and its column."""
    cells = (item for item in player.items() if item.objectName().startswith("cell"))
    return {cell.objectName()[4:]: sign for cell in cells if (sign := cell.property("noted"))}


def test_the_notebook_is_written_by_mouse_undone_and_saved(cracker, open_window):
    cracker.click("cell0_0", "cell1_2", "cell1_2")
    cracker.click("cell2_0", button=RIGHT)
    assert noted(cracker) == {"0_0": -1, "1_2": 1, "2_0": 1}
    cracker.click("undo_note")
    assert noted(cracker) == {"0_0": -1, "1_2": 1}
    cracker.close()
    player = open_window()
    wait_until(lambda: player.find("continue"))
    player.click("continue")
    assert noted(player) == {"0_0": -1, "1_2": 1}


def test_the_notebook_is_written_by_keys_and_digits_still_go_to_the_row(cracker):
    cracker.tab_to("grid")
    cracker.press("Minus", "Down", "Right", "Plus", "Down", "Space", "Delete")
    assert noted(cracker) == {"0_0": -1, "1_1": 1}
    cracker.press("Z", modifier=CTRL)
    assert noted(cracker) == {"0_0": -1, "1_1": 1, "2_1": -1}
    cracker.press("2")
    assert cracker.symbols("hole")[0] == 1


def test_a_peg_that_goes_against_the_notebook_is_flagged(cracker):
    cracker.click("cell0_0")
    cracker.press("2", "1")
    assert [cracker.find(f"hole{hole}").property("against") for hole in (0, 1)] == [False, True]
    assert cracker.text("reason").startswith("Your notebook says that")


def test_the_first_hint_says_what_it_costs_and_may_be_declined(player):
    player.click("dailyButton", "hint")
    assert player.dialog.informativeText()
    player.press("Escape")
    assert (player.session.record.helped, player.find("hintText")) == (False, None)


def test_a_hint_leads_from_where_to_look_to_the_step_to_the_notebook(cracker):
    cracker.enter(MISS)
    assert "row 1" in cracker.hint().lower()
    row, teaser = cracker.find("row0"), cracker.text("hintText")
    assert (row.property("flagged"), cracker.evaluate(row, "litPegs.length")) == (True, 0)
    assert not cracker.find("write_down")
    cracker.click("hint")
    assert cracker.text("hintText") != teaser
    assert cracker.evaluate(row, "litPegs.length") == 4
    cracker.click("write_down")
    assert noted(cracker) == {f"{symbol}_0": -1 for symbol in ABSENT}


def test_a_wrong_note_is_pointed_out_and_put_right(cracker):
    cracker.enter(MISS)
    cracker.click(f"cell{ABSENT[0]}_0", button=RIGHT)
    assert cracker.hint() == "A note is wrong"
    assert cracker.find(f"cell{ABSENT[0]}_0").property("tone") == "bad"
    cracker.click("write_down")
    assert noted(cracker) == {f"{ABSENT[0]}_0": -1}


def test_with_nothing_to_prove_advice_comes_before_a_guess(cracker):
    assert cracker.hint() == "Nothing is known yet"
    assert cracker.symbols("hole") == [-1] * 4
    assert cracker.hint() == "A guess to try"
    assert cracker.session.coach.hint.stage is HintStage.GUESS
    assert -1 not in cracker.symbols("hole")
    assert cracker.instruction.endswith("try 1 of 12")


def test_the_few_codes_left_are_listed_when_asked_for_and_fill_the_row(cracker):
    cracker.enter(MISS)
    cracker.hint()
    assert (cracker.text("count"), cracker.find("code0")) == ("24", None)
    cracker.click("show_codes", "code0")
    assert sorted(cracker.symbols("hole")) == sorted(SECRET)
