"""Puzzles, strict play, the assistant and a code for a friend, through the real program."""

import pytest

from tests.terminal.console import Console
from tests.terminal.driver import beginning, run

SENT = "BFHKC-LSXBZ-PCZQX"  # Its code is 3517.


def test_a_puzzle_has_its_plain_lines_and_the_next_run_takes_the_next_one():
    done = run("puzzle", typed=["1234", "hint", "hint", "5413"])
    fixed = beginning(done.lines, "Clue", "Your answer", "Not that", "The code was", "Row", "Sorry")
    assert [line[:30] for line in fixed] == [
        "Clue 1: 2768  0 black, 0 white",
        "Clue 2: 1653  1 black, 2 white",
        "Clue 3: 5472  2 black, 0 white",
        "Your answer:",
        "Not that: clue 1 would get 0 b",
        *["Your answer:"] * 3,
        "The code was 5413",
    ]
    assert done.returncode == 0
    assert run("review").lines[-2:] == [
        " 5. Red is in, and only one hole is left for it. So red is in hole 3.",
        "The code was 5413",
    ]
    assert run("puzzle").lines[0] == "Puzzle 2 · Easy"


def test_a_puzzle_is_the_same_by_its_flags_by_its_number_and_from_the_menu(tmp_path):
    runs = (
        run("puzzle", "--rules", "classic", "--grade", "hard", "--number", 9),
        run("puzzle", "--number", "classic-hard-9"),
        run("solo", "--game", "classic-hard-9"),
        run(typed=["puzzle", "classic", "hard", "9"]),
        run(typed=["Try classic-hard-9!"]),
    )
    assert len({tuple(beginning(done.lines, "Clue ")) for done in runs}) == 1
    assert all("Puzzle 9 · Hard" in done.lines for done in runs)


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("puzzle --holes 8 --symbols 10 --repeats", "1 million codes"),
        ("puzzle --holes 3 --symbols 3 --grade hard", "too few codes"),
        ("puzzle --number -1", "number"),
        ("puzzle --number 1000000000", "number"),
        ("puzzle --number classic-hard-9 --grade easy", "classic-hard-9"),
        (f"solo --game {SENT[:-1]}B", "wrong or missing letter"),
        (f"solo --game {SENT} --rules classic", SENT),
    ],
)
def test_what_cannot_be_played_is_refused_with_its_cause(flags, cause):
    done = run(*flags.split())
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr


def test_a_sheet_is_written_with_no_display(tmp_path):
    done = run("puzzle", "--sheet", tmp_path / "sheet.pdf", QT_QPA_PLATFORM=None)
    assert (done.returncode, (tmp_path / "sheet.pdf").read_bytes()[:5]) == (0, b"%PDF-")
    assert run("puzzle", "--sheet", tmp_path / "no" / "sheet.pdf").returncode == 1


def test_a_person_steps_through_the_proof_and_goes_on():
    with Console("puzzle") as game:
        game.see("No marks at all", prompt="Your answer:")
        game.send("5413")
        game.see("A clean solve", "Your path: 1* 2")
        game.send("proof")
        game.see("step 1 of 5", "* 1")
        game.send("3")
        game.see("step 3 of 5", "* 3 [5] [4] [7] [2]")
        game.send("back", "next")
        game.see("Puzzle 2", prompt="Your answer:")


@pytest.mark.parametrize("way", [("--strict",), ()])
def test_strict_play_refuses_a_guess_that_does_not_fit(way):
    typed = [*([] if way else ["strict"]), "1234", "5678", "3517", "share"]
    done = run("solo", "--game", SENT, *way, typed=typed)
    assert [line[:5] for line in beginning(done.lines, "Row", "Sorry")] == [
        "Row 1",
        "Sorry",
        "Row 2",
    ]
    assert beginning(done.lines, "Sorry")[0].endswith(
        "would get 0 black, 0 white, but it got 0 black, 2 white."
    )


def test_a_strict_daily_code_says_so_in_its_result():
    done = run("daily", "--strict", typed=["give up"])
    assert beginning(done.lines, "Daily code")[-1].endswith("· Strict play")


def test_the_assistant_has_its_plain_lines_and_leaves_no_game():
    typed = ["1234", "0 2", "2468 2 2", "fix 2 0 0", "5173", "9", "0b4w", "remove 2", "3517 4 0"]
    done = run("assist", typed=typed)
    fixed = ("Your guess", "Its marks", "Codes left", "Suggested", "No code fits", "Sorry")
    assert [line.split(" (")[0].split(",")[0] for line in beginning(done.lines, *fixed)] == [
        *("Your guess", "Its marks", "Codes left: 504", "Suggested: 2145"),
        *("Your guess", "Codes left: 4", "Suggested: 2648"),
        *("Your guess", "Codes left: 14", "Suggested: 5173"),
        *("Your guess", "Its marks", "Sorry", "Its marks", "Codes left: 5", "Suggested: 3517"),
        *("Your guess", "Codes left: 5", "Suggested: 3517"),
        *("Your guess", "Codes left: 1", "Suggested: 3517"),
    ]
    assert done.returncode == 0
    assert not beginning(run("history").lines, "1")


@pytest.mark.parametrize(
    ("line", "cause", "prompt"),
    [
        ("5678 3 1", "no guess can earn that", "Its marks"),
        ("1123 0 0", "twice", "Your guess"),
        ("remove 9", "there is no row 9", "Your guess"),
    ],
)
def test_the_assistant_names_the_real_fault_of_a_line(line, cause, prompt):
    *_, sorry, asked = run("assist", typed=[line]).lines
    assert sorry.startswith("Sorry")
    assert cause in sorry
    assert asked.startswith(prompt)


def test_a_script_plays_a_finished_puzzle_again_and_a_person_sees_its_ending():
    for _ in range(2):
        assert "Your answer:" in run("puzzle", "--number", 1, typed=["5413"]).lines
    with Console("puzzle", "--number", "1") as game:
        game.see("A clean solve", "next, proof")


def test_the_assistant_draws_a_slip_and_keeps_a_persons_rows():
    with Console("assist") as game:
        game.send("1234 0 0", "1256 4 0")
        game.see("No code fits", "! 2")
        game.send("undo", "quit")
        game.wait()
    with Console("assist") as game:
        game.see("Codes left: 24", "In code  ✗  ✗  ✗  ✗  ✓")


def test_the_assistant_waits_for_a_match_against_a_person():
    run("match", "--against", "human", "--maker", "me", typed=["1234"])
    done = run("assist")
    assert (done.returncode, "no assistant" in done.stderr) == (1, True)


def test_what_send_prints_opens_the_board_when_pasted_at_the_menu():
    text = run("send", typed=["11", "3517"]).lines[-1]
    assert text.endswith(SENT)
    assert "You cracked it in 1 try." in run(typed=[text, "3517"]).lines
