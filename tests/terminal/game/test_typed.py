"""Rows, marks, names and chat as people type them, through the real program."""

import pytest

from tests.game.parsing.test_typed import CASES
from tests.game.test_spelling import SPELLED
from tests.game.test_typed_rows import ROWS
from tests.terminal.console import Console
from tests.terminal.driver import Piped, beginning, run

ASSIST = ("assist", "--rules", "bulls-and-cows")


def row_line(number, guess, bulls, cows):
    return f"Row {number}: {guess}  {bulls} bull{'s' * (bulls != 1)}, {cows} cow{'s' * (cows != 1)}"


def test_the_assistant_shows_each_row_that_it_reads_or_says_why_not():
    lines = run(*ASSIST, typed=[line for text, _ in ROWS for line in (text, "new")]).lines
    for line, (_, meaning) in zip(beginning(lines, "Row ", "Sorry"), ROWS, strict=True):
        if isinstance(meaning, str):
            assert line.startswith(meaning.replace("refuse:", "Sorry,"))
        else:
            assert line == row_line(1, *meaning)
            assert lines[lines.index(line) + 1].startswith("Codes left")


def test_a_refused_row_does_not_spoil_those_after_it():
    typed = ["1234 2 correct", "5678 0 1", "Row 2: 1234  1 bull, 2 cows", "fix 1 5679 1 0"]
    assert beginning(run(*ASSIST, typed=typed).lines, "Row ") == [
        row_line(1, "5678", 0, 1),
        row_line(2, "1234", 1, 2),
        row_line(1, "5679", 1, 0),
    ]


def test_a_refused_line_of_a_paste_stays_on_the_screen():
    with Console(*ASSIST) as game:
        game.see("Your guess (row 1)")
        game.paste("1234 1 2", "5678 ;2 correct", "9012 0 1", "")
        game.see("5678 ;2 correct  Sorry, this does not say", "Your guess (row 3)")


def test_two_assistants_at_once_keep_both_boards():
    with Console("assist") as one, Console(*ASSIST) as other:
        for game in (one, other):
            game.see("Your guess (row 1)")
        for game in (one, other):
            game.paste("1234 1 2", "5678 0 1", "")
            game.see("Your guess (row 3)")
        for game in (one, other):
            game.send("quit")
            game.wait()
    for arguments in (["assist"], ASSIST):
        with Console(*arguments) as game:
            game.see("Your guess (row 3)")


def test_think_of_a_code_reads_marks_in_the_same_way():
    typed = ["2 correct", "two are correct but wrongly placed", "correct: 1, misplaced: 2"]
    lines = run("think", "--rules", "bulls-and-cows", typed=typed).lines
    sorry, first, second = beginning(lines, "Sorry", "Row ")
    assert "does not say how many are misplaced" in sorry
    assert (first[:6], first[13:]) == ("Row 1:", "0 bulls, 2 cows")
    assert (second[:6], second[13:]) == ("Row 2:", "1 bull, 2 cows")


@pytest.mark.parametrize(("text", "code"), CASES["a code in the terminal, at classic"])
def test_initials_are_a_code(text, code):
    assert beginning(run("solo", "--rules", "classic", typed=[text]).lines, f"Row 1: {code}")


def test_a_name_that_cannot_be_seen_is_refused():
    done = run("solo", "--name", "\ufe0f")
    assert done.returncode
    assert "name needs something that can be seen" in done.stderr


def test_names_and_chat_keep_their_spelling_from_the_line_editor_to_the_other_side(tmp_path):
    name, line = SPELLED[0], " ".join(SPELLED)
    with (
        Console("host", "--port", 0, "--name", name, "--maker", "me") as host,
        Piped("join", f"127.0.0.1:{host.port()}", "--name", SPELLED[1], home=tmp_path) as guest,
    ):
        host.see("Choose your code")
        host.send(f"s\u200day {line}")
        assert guest.expect("Chat:") == f"Chat: {name}: {line}"
        guest.send("resign")
        assert f"{name} 0, {SPELLED[1]} 0" in guest.expect("Final score")
    assert SPELLED[1] in "".join(run("history").lines)
