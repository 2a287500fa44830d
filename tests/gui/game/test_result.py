import pytest
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QApplication

from mastermind_qt import PRESETS
from mastermind_qt.game.sharing.numbers import game_tag, numbered_code
from tests.gui.game.test_crack import MASTERMIND, MISS, SECRET, cracker
from tests.gui.player import CTRL, PATIENT_MS

__all__ = ["cracker"]

CODE = MASTERMIND.format(SECRET)


def test_the_result_has_the_code_par_skill_luck_and_a_lesson_and_is_copied(cracker):
    cracker.enter(MISS, CODE)
    assert (cracker.text("headline"), cracker.symbols("secret")) == ("2 tries", list(SECRET))
    skill, luck = cracker.figure("skill"), cracker.figure("luck")
    assert 0 <= skill <= 100
    assert 50 < luck <= 100
    assert any(text.lower().startswith("par ") for text in cracker.drawn())
    assert cracker.text("lesson") != "…"
    assert cracker.text("standing")
    cracker.click("copy_result")
    copied = QGuiApplication.clipboard().text()
    assert {"····", "●●●●"} < set(copied.splitlines())
    assert CODE not in copied
    cracker.click("again")
    assert cracker.instruction.endswith("try 1 of 12")


@pytest.mark.parametrize("button", ["tag", "copy_result"])
def test_a_copied_game_number_brings_its_rules_to_a_friend(player, button):
    rules = PRESETS["bulls-and-cows"]
    player.use(rules)
    player.play_number(7)
    player.give_up()
    player.click(button)
    assert game_tag(rules, 7) in QGuiApplication.clipboard().text()
    player.use(MASTERMIND)
    player.menu("number")
    player.press("V", modifier=CTRL)
    player.press("Return")
    player.enter(rules.format(numbered_code(rules, 7)))
    assert (player.session.rules, player.instruction) == (rules, "You cracked it in 1 try.")


def test_a_double_click_on_check_keeps_the_result(cracker):
    cracker.press(*CODE)
    cracker.double_click("check")
    assert cracker.text("headline") == "1 try"
    assert "Copied" not in " ".join(cracker.drawn())


def test_a_double_click_does_not_press_what_its_first_half_brought_up(cracker):
    cracker.enter(MISS)
    cracker.hint()
    cracker.double_click("hint")
    assert cracker.find("write_down")
    assert cracker.session.notes(cracker.session.turn.board).facts == frozenset()


def test_a_double_enter_keeps_the_result_and_a_later_one_plays_again(cracker):
    QApplication.setDoubleClickInterval(PATIENT_MS)
    cracker.enter(CODE, "")
    assert cracker.instruction == "You cracked it in 1 try."
    QApplication.setDoubleClickInterval(0)
    cracker.press("Return")
    assert cracker.instruction.endswith("try 1 of 12")
