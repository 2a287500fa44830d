"""What a player sees on a real pseudo-terminal."""

import re

from mastermind_qt import PRESETS
from mastermind_qt.game.sharing.numbers import numbered_code
from tests.terminal.console import Console, row

RULES = PRESETS["mastermind"]
TWO_PEOPLE = ("match", "--against", "human", "--maker", "me", "--rounds", 1)
COLOUR = re.compile(rb"\x1b\[(?:\d+;)*(?:[349][0-8]|10[0-7])(?:;\d+)*m")


def test_a_first_game_shows_the_example_a_coloured_board_and_the_legend():
    with Console("solo", "--game", 7) as game:
        game.see("If the code is", "Right colour, wrong place", prompt="(try 1 of 12):")
        game.send("red orange yellow green")
        lines = game.see(prompt="(try 2 of 12):")
        assert row(lines, 1) == "1 2 3 4 ○ ○ · ·"
        y = next(y for y, line in enumerate(lines) if line.startswith("│   1"))
        assert game.screen.buffer[y][lines[y].index("1", 5)].bg == "d3361b"
        assert game.screen.buffer[y][lines[y].index("1", 5) + 2].bg == "default"
        game.press("\x04")
        assert game.wait() == 0
        assert game.restored
    with Console("resume") as game:
        assert "If the code is" not in "".join(game.see(prompt="(try 2 of 12):"))
        game.send(RULES.format(numbered_code(RULES, 7)))
        game.see("You cracked it in 2 tries.", "Game number: mastermind-7")


def test_the_clock_runs_out_without_disturbing_what_is_typed():
    with Console(*TWO_PEOPLE, "--turn-seconds", 3, "--tries", 30) as game:
        game.see(prompt="(it is not shown):")
        game.send("1234")
        game.press("56")
        game.see("0:01 ", prompt=": 56")
        game.see("Row 1: time ran out", prompt=": 56")
        game.press("9\x7f8\x1b[D7\r")
        game.see("5   6   7   8    · · · ·")


def test_a_secret_is_never_written_and_a_pause_hides_the_board():
    with Console(*TWO_PEOPLE, "--rules", "bulls-and-cows") as game:
        game.see(prompt="(it is not shown):")
        game.press("9")
        game.press("876\r1")
        lines = game.see(prompt="(try 1 of 12): 1")
        assert row(lines, 1) == "1 _ _ _"
        assert not re.search(rb"9\D*8\D*7\D*6|: 9", re.sub(rb"\x1b\[[\d;]*\w", b"", game.raw))
        game.press("\x15pause\r")
        assert "│" not in "".join(game.see(prompt="Press Enter to go on."))
        game.send("board")
        assert "│" not in "".join(game.see("Paused\nPaused", prompt="Press Enter to go on."))
        game.send("")
        game.see("│", prompt="(try 1 of 12):")
        game.press("\x03")
        assert game.wait() == 130
        assert game.restored


def test_a_terminal_that_cannot_be_drawn_on_gets_plain_lines_and_no_echo_of_a_secret():
    with Console(*TWO_PEOPLE, TERM="dumb") as game:
        game.see("Choose your code")
        game.send("8765")
        game.see("Your guess")
        game.send("1243")
        assert "1243" in game.see("Row 1: 1243  0 black, 0 white")
        assert b"8765" not in game.raw
        assert b"\x1b" not in game.raw


def test_a_refused_guess_stays_editable_and_a_hinted_one_waits_in_the_row():
    with Console("solo", "--game", 7) as game:
        game.see(prompt="(try 1 of 12):")
        game.send("1233")
        game.see("Sorry, 3 (yellow) is there twice.", prompt=": 1233")
        game.press("\x7f4\rwarn\r123")
        game.see("it contradicts row 1", prompt="(try 2 of 12): 123")
        game.press("\x15")
        game.send("hint", "hint", "hint", "hint")
        guess = re.search(r"best guess is (\d+)", "".join(game.see("A best guess is")))[1]
        game.see(prompt=f"(try 2 of 12): {guess}")
        game.send("help")
        game.see("Marks never say", "quit", "Press Enter to see the board.")


def test_the_biggest_board_fits_an_ascii_terminal_without_colour_at_any_size():
    flags = ("--holes", 8, "--symbols", 10, "--repeats", "--tries", 30, "--name", "[red]Zoé" * 3)
    with Console(*TWO_PEOPLE, *flags, LC_ALL="C", NO_COLOR=1) as game:
        game.see(prompt="(it is not shown):")
        game.send("12345670", "12345607", *["12345607"] * 48)
        lines = game.see("more: type board", "[red]Zoe", "Fewest", prompt="(try 26 of 30):")
        assert row(lines, 25) == "1 2 3 4 5 6 0 7 XXXXXXoo"
        assert sum(line.startswith("+-") for line in lines) == 2
        assert game.raw.isascii()
        assert not COLOUR.search(game.raw)
        game.resize(60, 20)
        lines = game.see("Friend 0\n", "wrong place", prompt="(try 26 of 30):")
        assert sum(line.startswith("+-") for line in lines) == 2


def test_two_terminals_play_a_network_match():
    flags = ("--bind", "127.0.0.1", "--port", 0, "--rounds", 1, "--maker", "me", "--name", "Red")
    with Console("host", *flags) as host:
        port = host.port()
        with Console("join", f"127.0.0.1:{port}", "--name", "Blue") as guest:
            guest.see("Wait for Red to choose a code")
            guest.send("1243")
            guest.see("That is kept")
            host.send("1234")
            assert row(host.see("your code: try 2 of 12"), 1) == "1 2 4 3 ● ● ○ ○"
            assert COLOUR.search(host.raw)
            guest.send("1234", "5678")
            host.see("The code was 1234", prompt="(try 1 of 12):")
            host.send("give up")
            host.see("counts as not cracked", prompt="Give up this board? (yes/no)")
            host.send("yes")
            for side in (host, guest):
                side.see("The code was 5678", "Final score: Red 20, Blue -3")
                side.send("quit")
                assert side.wait() == 0


def test_a_terminal_narrower_than_the_board_loses_no_mark():
    with Console("solo", "--game", 7, size=(28, 24)) as game:
        game.send("1234")
        game.see("○ ○ · ·", "Your guess (try 2 of 12):")


def test_a_narrow_terminal_shows_the_others_progress_when_both_crack_at_once():
    flags = ("--bind", "127.0.0.1", "--port", 0, "--both-at-once", "--name", "Red")
    with Console("host", *flags, size=(50, 24)) as host:
        port = host.port()
        with Console("join", f"127.0.0.1:{port}", "--name", "Blue") as guest:
            host.send("1234")
            guest.send("5678", "1243")
            host.see("Blue: try 2 of 12", prompt="(try 1 of 12):")


def test_half_a_row_beside_a_pinned_peg_comes_back_as_it_was():
    with Console("solo", "--game", 7) as game:
        game.see(prompt="(try 1 of 12):")
        game.send("pin 1 3")
        game.press("5")
        assert row(game.see(prompt="(try 1 of 12): 5"), 1) == "3 5 _ _"
        game.press("\x03")
        assert game.wait() == 130
    with Console("resume") as game:
        assert row(game.see(prompt="5"), 1) == "3 5 _ _"
