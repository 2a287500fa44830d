import re
import sys

import pytest

from tests.end_to_end.desktop import Desktop, Window
from tests.terminal.driver import Piped

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Xvfb and xdotool are Linux's")


def host(window, rounds, seconds):
    """From the menu, as Red, who makes the first code. Returns the port."""
    window.press("alt+n", "h")
    window.wait_for_dialog()
    window.press("ctrl+a", *"Red", "Tab", "Tab", *str(rounds), "Tab", "ctrl+a", *str(seconds))
    window.press("Tab", "Tab", "Tab", "space", "Tab", "Down", "alt+t", "ctrl+a", "0", "Return")
    window.wait_for("Wait for another player")
    window.until(lambda shown: "address" in shown["texts"])
    return re.search(r":(\d+)$", window.shown["texts"]["address"])[1]


def hide(maker, breaker, code):
    maker.wait_for("Choose a code")
    maker.enter(code)
    breaker.wait_for("try 1 of 12")


def guess(breaker, *codes):
    for code in codes:
        before = breaker.shown["instruction"]
        breaker.enter(code)
        breaker.until(lambda shown, before=before: shown["instruction"] != before)
        breaker.until(lambda shown: not shown["instruction"].endswith("marks"))


def go_on(*windows):
    for window in windows:
        window.click("next_board")
        window.until(lambda shown: "next_board" not in shown["places"])


def test_two_windows_in_two_processes_finish_a_two_round_match(tmp_path):
    with Desktop() as here, Desktop() as there:
        red, blue = Window(here, tmp_path / "red"), Window(there, tmp_path / "blue")
        port = host(red, rounds=2, seconds=8)
        blue.click("join")
        blue.wait_for_dialog()
        blue.type(f"Blue\t127.0.0.1:{port}")
        blue.press("Return")

        hide(red, blue, "1234")
        guess(blue, "5678")
        blue.click("symbol0", "symbol1", "symbol2", "symbol3", "check")
        blue.wait_for("You cracked it in 2 tries")
        go_on(red, blue)

        hide(blue, red, "8765")
        guess(red, *["1234"] * 12)
        red.wait_for("You ran out of tries")
        go_on(red, blue)

        hide(red, blue, "2468")
        blue.press("2", "4")
        for window in (red, blue):
            window.until(lambda shown: shown["texts"]["row0"] == "Row 1: time ran out")
        blue.enter("68")
        blue.wait_for("You cracked it in 2 tries")
        go_on(red, blue)

        hide(blue, red, "1357")
        red.enter("1357")
        red.wait_for("Blue wins")
        blue.wait_for("You win!")
        # Red: 20 for the failed board, and 1. Blue: 2, less 5 for the code that held, and 2.
        assert (red.shown["texts"]["score0"], red.shown["texts"]["score1"]) == ("21", "−1")
        assert (blue.shown["texts"]["score1"], blue.shown["texts"]["score0"]) == ("21", "−1")
        blue.quit()
        red.quit()


def test_a_terminal_plays_a_window_with_an_azerty_keyboard(tmp_path):
    with Desktop() as desktop:
        window = Window(desktop, tmp_path / "red")
        port = host(window, rounds=1, seconds=60)
        desktop.run("setxkbmap", "fr")
        with Piped("join", f"127.0.0.1:{port}", "--name", "Blue") as terminal:
            window.wait_for("Choose a code for Blue")
            # By their codes: the top row without Shift, then the keypad without Num Lock.
            window.press(10, 11, 12, 13, "Return")
            terminal.answer("Your guess", "1234")
            terminal.answer("Choose your code", "5678")
            go_on(window)
            window.wait_for("Try to crack")
            window.press(84, 85, 79, 80, 104)
            assert terminal.expect("Final score") == "Final score: Red 1, Blue 1"
        window.wait_for("A draw")
        window.quit()


def test_a_game_begun_in_the_terminal_continues_in_the_window_and_survives_a_kill(tmp_path):
    with Desktop() as desktop:
        with Piped("solo", "--game", 7, home=tmp_path) as terminal:
            terminal.answer("Your guess", "1234")
            terminal.expect("Row 1: 1234")
        window = Window(desktop, tmp_path)
        window.click("continue")
        window.wait_for("try 2 of 12")
        guess(window, "5678")
        window.process.kill()
        window.process.wait()
        with Piped("resume", home=tmp_path) as terminal:
            terminal.expect("Row 2: 5678")
