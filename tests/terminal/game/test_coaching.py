"""The notebook, hints, the result and the review, through the real program."""

import re

from tests.terminal.console import Console, row
from tests.terminal.driver import beginning, run

SEVEN = ("solo", "--game", 7)  # Its code is 3157.


def notebook(lines, label):
    return "".join([line for line in lines if label in line][-1].partition(label)[2].split())


def test_notes_fill_cells_and_are_undone_and_a_pipe_plays_a_warned_guess():
    typed = ["cross 3 4 in 1 2", "confirm 5 dans le trou 2", "cross 8", "undo", "cross 3 in 9"]
    done = run(*SEVEN, typed=[*typed, "notes", "3512", "3512"])
    assert notebook(done.lines, "In code") == "········"
    assert notebook(done.lines, "Hole 2") == "··✗✗✓···"
    assert beginning(done.lines, "Sorry") == [
        "Sorry, give a peg and then a hole from 1 to 4, such as 3 in 2."
    ]
    assert "Your notebook says that yellow is not in hole 1." in done.lines
    assert "You have played this already, in row 1." in done.lines
    assert len(beginning(done.lines, "Row ")) == 2


def test_a_pipe_is_told_once_what_hints_cost_and_a_wrong_note_is_put_right():
    done = run("solo", "--rules", "bulls-and-cows", typed=["hint", "hint"])
    assert done.stdout.count("will not count for your statistics") == 1
    assert "yes/no" not in done.stdout
    done = run(*SEVEN, typed=["1234", "confirm 1 in 1", "hint", "write", "notes"])
    assert "A note is wrong" in done.lines
    assert notebook(done.lines, "Hole 1") == "✗·······"


def test_a_first_hint_lists_no_code_until_that_is_asked_for():
    counts = beginning(run(*SEVEN, typed=["1573", "hint", "codes"]).lines, "9 codes")
    assert [len(re.findall(r"\d{4}", line)) for line in counts] == [0, 9]


def test_a_hint_lights_its_row_and_a_guess_against_it_takes_a_second_enter():
    with Console(*SEVEN) as game:
        game.send("1234", "hint")
        game.see("Look at row 1", "* 1  1 ", "504 codes")
        game.send("hint")
        game.see("* 1 [1] [2] [3] [4]", "write (")
        game.send("write")
        assert notebook(game.see("Hole 4   ·  ·  ·  ✗"), "Hole 1") == "✗·······"
        game.send("1567")
        game.see("not in hole 1. Enter plays it anyway.", prompt="(try 2 of 12): 1567")
        game.send("")
        assert row(game.see(prompt="(try 3 of 12):"), 2).startswith("1 5 6 7")


def test_a_terminal_asks_before_a_hint_and_before_replacing_a_board():
    run("solo", "--rules", "bulls-and-cows", "--holes", 8, typed=["01234567"])
    with Console("solo", "--rules", "bulls-and-cows", "--holes", 8) as game:
        game.see("A new one gives it up", prompt="Continue that board [yes]:")
        game.send("", "hint")
        game.see("will not count", prompt="Take a hint? (yes/no)")
        game.send("no")
        assert "possible" not in "".join(game.see(prompt="(try 2):"))
    replaced = run("solo", "--rules", "bulls-and-cows", "--holes", 8)
    assert replaced.lines[0] == "The unfinished board of game 1 was given up."


def test_the_result_leads_to_a_review_in_which_a_row_is_studied_and_retried():
    with Console(*SEVEN) as game:
        game.send("1234", "1567", "3157")
        game.see("3 tries · Par 4.7", "Luck", "mastermind-7", prompt="[again]:")
        game.send("review")
        first = game.see("A better guess: 2145", prompt="Review (Enter leaves):")
        assert "=" not in "".join(first)
        game.send("details", "2")
        game.see("What you could know", "504 codes still", prompt="At row 2 (Enter leaves):")
        assert b"for perfect play" in game.raw
        game.send("2145", "perfect")
        game.see("leave 96.", "Perfect play from here", "● ● ● ●")
        game.send("retry")
        assert row(game.see("Practice", prompt="(try 2 of 12):"), 1) == "1 2 3 4 ○ ○ · ·"


def test_a_tag_brings_its_rules_unless_the_flags_disagree():
    first = run("solo", "--holes", 3, "--digits", "--game", 42, typed=["give up"])
    [code], tag = beginning(first.lines, "The code"), re.search("rules: (.*)", first.stdout)[1]
    assert code in run("solo", "--game", tag, typed=["give up"]).lines
    assert code in run(typed=["play a game number", "", tag, "give up"]).lines
    wrong = run("solo", "--game", tag, "--holes", 4)
    assert (wrong.returncode, "has its own rules" in wrong.stderr) == (2, True)


def test_a_lesson_explains_each_row():
    done = run("learn", "--holes", 8, "--repeats", typed=["11223344"])
    assert beginning(done.lines, "Find the hidden code")
    marks = beginning(done.lines, "Row 1")[0].split("  ")[1]
    assert beginning(done.lines, f"{marks}: ")


def test_marks_keep_their_notation_and_their_signs_through_a_game():
    done = run("think", "--rules", "bulls-and-cows", typed=["1A1B", "2B", "fix 1 2🐄 1🐂"])
    marks = [line.split("  ")[1] for line in beginning(done.lines, "Row ")]
    assert marks == ["1 bull, 1 cow", "0 bulls, 2 cows", "1 bull, 2 cows"]
