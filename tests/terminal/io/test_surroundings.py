"""Signals, the shell and pipes, around a game on a real pseudo-terminal."""

import shlex
import signal

import pytest

from tests.terminal.console import LEFT, Console, ctrl
from tests.terminal.driver import beginning, program, run

TWO_PEOPLE = ("match", "--against", "human", "--maker", "me")


def boards(lines):
    return sum(line.startswith("╰") for line in lines)


@pytest.mark.parametrize("term", ["xterm-256color", "dumb"])
@pytest.mark.parametrize(
    ("way_out", "status"),
    [(ctrl("c"), 130), (ctrl("d"), 0), ("quit\r", 0), ("SIGTERM", 143), ("SIGHUP", 129)],
)
def test_every_way_out_of_a_hidden_prompt_saves_and_restores_the_terminal(term, way_out, status):
    with Console(*TWO_PEOPLE, TERM=term) as game:
        game.see("(it is not shown):")
        assert not game.restored
        if way_out.startswith("SIG"):
            game.process.send_signal(signal.Signals[way_out])
        else:
            game.press(way_out)
        assert (game.wait(), game.restored) == (status, True)
        game.see("The game is saved")
        assert b"\x1b[6n" not in game.raw, "it asked where the cursor is"
    assert beginning(run("resume").lines, "Choose your code")


def test_ctrl_z_gives_the_shell_the_terminal_and_fg_brings_the_line_back():
    with Console("-i", name="/bin/sh", PS1="shell>", ENV=None) as shell:
        shell.see(prompt="shell>")
        shell.send(f"{shlex.quote(program())} solo")
        shell.see(prompt="(try 1 of 12):")
        shell.press(f"568{ctrl('z')}")
        assert "│" not in "".join(shell.see("Stopped", prompt="shell>"))
        shell.send("fg")
        shell.see(prompt="(try 1 of 12): 568")
        shell.press(f"{LEFT}7")
        lines = shell.see("▸ 1  5   6   7   8", prompt=": 567")
        assert boards(lines) == 1
        shell.press(ctrl("c"))
        shell.see("The game is saved", prompt="shell>")


def test_the_board_is_drawn_once_however_late_the_signal_that_ends_a_ctrl_z():
    # With no shell, the system ignores the stop. That leaves the signal for the test to send.
    with Console("solo") as game:
        game.see(prompt="(try 1 of 12):")
        game.press(f"5{ctrl('z')}6")
        game.see(prompt=": 56")
        game.process.send_signal(signal.SIGCONT)
        game.press("7")
        game.see(prompt=": 567")
        game.press("8")
        assert boards(game.see(prompt=": 5678")) == 1


def test_after_a_stop_from_outside_the_board_is_drawn_below_what_the_shell_wrote():
    with Console("-i", name="/bin/sh", size=(80, 60), PS1="shell>", ENV=None) as shell:
        shell.see(prompt="shell>")
        shell.send(f"{shlex.quote(program())} solo")
        shell.see(prompt="(try 1 of 12):")
        shell.press(f"56{ctrl('z')}")
        shell.see("Stopped", prompt="shell>")
        shell.send("fg")
        shell.see(prompt=": 56")
        shell.press("7")
        shell.see(prompt=": 567")
        shell.signal_job(signal.SIGSTOP)
        shell.see(prompt="shell>")
        shell.press("fg\n")
        assert boards(shell.see(prompt="(try 1 of 12): 567")) == 2
        shell.press(ctrl("c"))
        shell.see("The game is saved", prompt="shell>")


def test_input_from_a_file_is_played_on_a_drawn_board(tmp_path):
    (tmp_path / "moves").write_text("1234\n5678\ngive up\n")
    with (tmp_path / "moves").open() as moves, Console("solo", "--game", 7, stdin=moves) as game:
        game.see("│   2  5   6   7   8", "You gave up.")
        assert (game.wait(), game.restored) == (0, True)


@pytest.mark.parametrize(
    ("shortcut", "term", "loaded"),
    [
        ("--version", "xterm", False),
        ("history", "xterm", False),
        ("solo", "dumb", False),
        ("solo", "xterm", True),
    ],
)
def test_prompt_toolkit_is_loaded_only_to_ask_on_a_terminal(shortcut, term, loaded):
    with Console(shortcut, TERM=term, PYTHONPROFILEIMPORTTIME=1) as game:
        game.send("quit")
        assert game.wait() == 0
        assert b"PySide6.QtCore" in game.raw
        assert (b"prompt_toolkit" in game.raw) == loaded


def test_prompt_toolkit_is_not_loaded_for_pipes():
    done = run("solo", typed=["1234"], PYTHONPROFILEIMPORTTIME=1)
    assert beginning(done.lines, "Row 1")
    assert "PySide6.QtCore" in done.stderr
    assert "prompt_toolkit" not in done.stderr
