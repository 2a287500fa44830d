from PySide6.QtGui import QGuiApplication

from mastermind_qt import PRESETS
from mastermind_qt.game.setup import Terms
from tests.game.test_typed_rows import PASTES, ROWS
from tests.gui.player import CTRL, wait_until


def test_rows_are_entered_corrected_and_removed_and_come_back(open_window):
    player = open_window()
    player.click("assistant")
    player.see("headline", "A best next guess")
    player.click("use", "count0_0", "count1_2", "check")
    player.enter("246800", "517304")
    player.see("count", "5")
    wait_until(lambda: player.spoken("cell1_0") == "orange is out")
    player.click("edit1", "count0_2", "count1_2", "check")
    player.see("headline", "No code fits these marks")
    assert player.find("row1").property("flagged")
    player.click("edit1", "remove")
    player.see("count", "5")
    player.press("Z", modifier=CTRL)
    player.see("headline", "No code fits these marks")
    player.press("Up", "Up", "0", "0", "Return")
    player.close()
    player = open_window()
    player.menu("assistant")
    player.see("count", "5")
    player.enter("35174")
    player.see("headline", "That was the code")
    player.click("new_board")
    player.see("count", "1,680")
    assert player.shell.router.archive.history() == []


BULLS = PRESETS["bulls-and-cows"]


def paste(player, text, rules=BULLS):
    QGuiApplication.clipboard().setText(text)
    player.press("V", modifier=CTRL)
    rows = player.window.preferences.assisted(rules)
    return [[rules.format(guess), *marks] for guess, marks in rows]


def test_rows_are_pasted_as_people_write_them_and_a_paste_is_one_change(player):
    player.use(BULLS)
    player.menu("assistant")
    for text, meaning in [*ROWS, *PASTES]:
        rows = paste(player, text)
        if isinstance(meaning, str):
            assert rows == []
            assert meaning.removeprefix("refuse: ") in player.window.notice.label.text().lower()
        else:
            assert rows in (meaning, [meaning])
            assert not player.window.notice.isVisible()
            assert player.instruction == f"Enter guess {len(rows) + 1}"
            player.press("Z", modifier=CTRL)
    assert (paste(player, "1234"), paste(player, "2 cows")) == ([], [["1234", 0, 2]])


def test_pasted_black_and_white_are_not_guessed_at_when_the_screen_swaps_them(player):
    player.window.preferences.white_is_exact = True
    player.menu("assistant")
    assert paste(player, "1234 1 white 2 black", PRESETS["mastermind"]) == []
    assert "swap black and white" in player.window.notice.label.text()


def test_the_board_of_another_assistant_is_a_click_away(player):
    for guess in ("1234", "5678"):
        player.window.preferences.keep_assisted(BULLS, ((BULLS.parse(guess), (0, len(guess))),))
    player.use(BULLS)
    player.menu("assistant")
    assert "5" in player.row(0)
    player.click("other_board")
    assert "5" not in player.row(0)


def test_marks_that_cannot_be_are_not_added(player):
    player.menu("assistant")
    player.enter("123431")
    assert player.instruction == "Enter the marks that guess 1 was given"
    assert not player.find("check").property("usable")


def test_it_is_not_offered_during_a_match_against_a_person(player):
    player.start_match(Terms(), friend="Blue")
    player.enter("1234")
    assert not player.menu_items["assistant"].isEnabled()
    player.menu("home")
    player.click("assistant")
    assert "match against Blue is open" in player.window.notice.label.text()
