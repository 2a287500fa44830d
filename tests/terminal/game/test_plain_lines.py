"""Local games through pipes, as a script plays them."""

import json
import re
import shlex
from datetime import date
from pathlib import Path

import pytest

from mastermind_qt import PRESETS, mark
from mastermind_qt.game.sharing.numbers import daily_code, numbered_code
from tests.terminal.driver import PROMPTS, Piped, beginning, run

ROOT = Path(__file__).parents[3]
CASES = json.loads((ROOT / "tests/data/typed.json").read_text(encoding="utf-8"))
MASTERMIND, BULLS = PRESETS["mastermind"], PRESETS["bulls-and-cows"]
SEVEN = MASTERMIND.format(numbered_code(MASTERMIND, 7))
PROMISED = (*PROMPTS, "Row ", "Sorry,", "No code fits", "The code was", "Final score", "Their ")
TWO_PEOPLE = ("match", "--against", "human", "--rounds", 1, "--name", "Red")


def answer_truly(game, secret, *until):
    """Returns the first line that is not a guess."""
    while (line := game.expect("My guess", *until)).startswith("My guess"):
        game.send("{} {}".format(*mark(secret, BULLS.parse(line.split(":")[1]))))
    return line


def slip(game):
    """Mark the first row wrongly and the others truly, until that shows. Returns the secret."""
    first = BULLS.parse(game.expect("My guess 1").split(":")[1])
    secret = (first[0], *[digit for digit in range(10) if digit not in first][:3])
    game.send("0 0")
    answer_truly(game, secret, "No code fits")
    return secret, game.next()


def test_the_manuals_transcript_is_what_the_game_prints():
    manual = (ROOT / "docs/terminal.md").read_text(encoding="utf-8")
    command, *shown = re.search(r"```console\n(.*?)```", manual, re.DOTALL)[1].splitlines()
    words = shlex.split(command)
    bar = words.index("|")
    done = run(*words[bar + 2 :], typed=words[3:bar])
    assert (done.returncode, done.stderr, done.lines) == (0, "", shown)


@pytest.mark.parametrize("preset", ["mastermind", "bulls-and-cows"])
def test_every_way_to_type_a_code_is_played_or_refused_with_its_cause(preset):
    cases = CASES[f"codes, {preset}"]
    done = run("solo", "--rules", preset, "--game", 7, typed=[typed for typed, _ in cases])
    replies = beginning(done.lines, "Row ", "Sorry,")
    assert len(beginning(done.lines, "Your guess")) == len(cases) + 1
    for reply, (_, meaning) in zip(replies, cases, strict=True):
        if meaning.startswith("refuse: "):
            assert reply.startswith("Sorry,")
            assert set(meaning.split()[1:]) <= set(reply.rstrip(".").split())
        else:
            assert re.match(rf"Row \d+: {meaning}  \d \w+, \d \w+$", reply)


def test_the_computer_can_be_given_a_name():
    flags = ("--rounds", 1, "--maker", "opponent", "--name", "Red", "--opponent-name", "Blue")
    done = run("match", *flags, "--level", "perfect", typed=["give up", "1234"])
    assert beginning(done.lines, "Final score")[0].startswith("Final score: Blue ")


def test_a_match_at_one_keyboard_prints_exactly_the_promised_lines():
    typed = ["3219", "2310", "3219", "0856", "give up", "never read"]
    flags = ("--rules", "bulls-and-cows", "--maker", "opponent", "--opponent-name", "Sorry, Blue")
    done = run(*TWO_PEOPLE, *flags, typed=typed)
    assert beginning(done.lines, *PROMISED) == [
        "Choose your code, Sorry, Blue (it is not shown):",
        "Your guess, Red (try 1 of 12):",
        "Row 1: 2310  1 bull, 2 cows",
        "Your guess, Red (try 2 of 12):",
        "Row 2: 3219  4 bulls, 0 cows",
        "The code was 3219",
        "Choose your code, Red (it is not shown):",
        "Your guess, Sorry, Blue (try 1 of 12):",
        "The code was 0856",
        "Final score: Sorry, Blue 20, Red -3",
    ]
    assert done.returncode == 0


def test_the_computer_plays_its_board_while_typed_lines_wait():
    flags = ("--rounds", 1, "--maker", "me", "--level", "perfect", "--name", "Red")
    done = run("match", *flags, typed=["1234", "сдаюсь"])
    rows = beginning(done.lines, "Row ")
    assert rows[-1].endswith("1234  4 black, 0 white")
    assert beginning(done.lines, "Final") == [f"Final score: Red 20, Computer {len(rows) - 5}"]


def test_a_rematch_is_played_only_when_asked_for():
    done = run(*TWO_PEOPLE, "--maker", "me", typed=["rematch", "resign", "give up", "never read"])
    assert beginning(done.lines, "Final") == [
        "Final score: Red 0, Friend 0",
        "Final score: Friend 0, Red 0",
    ]


def test_a_try_is_lost_to_the_clock_and_asked_again():
    with Piped(*TWO_PEOPLE, "--turn-seconds", 2) as game:
        game.send("1234")
        game.expect("Your guess")
        assert game.expect(*PROMISED) == "Row 1: time ran out"
        assert "try 2 of 12" in game.expect(*PROMISED)


def test_a_game_goes_on_after_a_kill_and_only_in_one_program():
    with Piped("solo", "--game", 7) as game:
        game.send("1234", "cross 1")
        row = game.expect("Row 1")
        game.expect("Crossed out: red")
        second = run("resume")
        assert (second.returncode, "another window" in second.stderr) == (1, True)
        game.kill()
    done = run("resume", typed=["notes", SEVEN])
    assert beginning(done.lines, "Row ") == [row, f"Row 2: {SEVEN}  4 black, 0 white"]
    assert beginning(done.lines, "Crossed out: red")
    assert "Game number: 7" in done.lines


def test_a_wrong_row_can_be_corrected_after_no_code_fits():
    with Piped("think", "--rules", "bulls-and-cows") as game:
        secret, prompt = slip(game)
        assert prompt.endswith(":")
        game.send("1")
        assert answer_truly(game, secret, "The code") == f"The code was {BULLS.format(secret)}"
        assert game.wait() == 0


def test_typing_the_code_after_no_code_fits_names_the_wrong_row():
    with Piped("think", "--rules", "bulls-and-cows", "--level", "hard") as game:
        secret, _ = slip(game)
        game.send(BULLS.format(secret))
        assert game.expect("- Row") == "- Row 1 should have been 1 bull, 0 cows."


def test_playing_on_finds_the_code_and_names_the_wrong_row():
    with Piped("think", "--rules", "bulls-and-cows") as game:
        secret, prompt = slip(game)
        # Once in a while the slip shows only at the winning row, with nothing left to play.
        game.send("play on" if "play on" in prompt else BULLS.format(secret))
        assert answer_truly(game, secret, "The code") == f"The code was {BULLS.format(secret)}"
        assert game.expect("- Row").startswith("- Row 1 should")


def test_any_row_can_be_corrected_at_any_time():
    typed = ["3 1", "1 1", "fix 1 2 white", "fix 9", "undo", "1b 0w", "give up"]
    done = run("think", typed=typed)
    said = [re.sub(r"\d{4} *", "", line) for line in beginning(done.lines, *PROMISED)]
    assert said == [
        "My guess 1: ",
        "Sorry, no guess can earn that.",
        "My guess 1: ",
        "Row 1: 1 black, 1 white",
        "My guess 2: ",
        "Row 1: 0 black, 2 white",
        "My guess 2: ",
        "Sorry, row 9 has no marks to correct.",
        "My guess 2: ",
        "My guess 1: ",
        "Row 1: 1 black, 0 white",
        "My guess 2: ",
    ]


def test_hints_come_in_steps_and_a_warned_guess_is_typed_twice():
    typed = ["1234", "hint", "indice", "подсказка", "hint", "warn", "1234", "1234", "warn"]
    done = run("solo", "--game", 7, typed=[*typed, "pin 1 5", "678"])
    text = done.stdout
    assert text.index("504 codes") < text.index("Look at row 1") < text.index("A best guess")
    assert text.count("it contradicts row 1") == 1
    assert [row[:11] for row in beginning(done.lines, "Row ")] == [
        "Row 1: 1234",
        "Row 2: 1234",
        "Row 3: 5678",
    ]


def test_two_people_get_no_help_but_may_pause():
    done = run(*TWO_PEOPLE, typed=["help", "1234", "hint", "warn", "pause", "", "1234"])
    refusal = "Sorry, there is no help in a match between two people."
    assert beginning(done.lines, "Sorry") == [refusal, refusal]
    assert beginning(done.lines, "Paused")
    assert "The code was 1234" in done.lines


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["solo"], "strict hint warn codes cross cross pin notes, undo board pause give quit"),
        (["think"], "fix reveal board pause give quit"),
        (TWO_PEOPLE, "cross cross pin notes, undo board pause rematch give resign quit"),
    ],
)
def test_help_in_a_pipe_lists_the_words_that_apply(arguments, words):
    listed = beginning(run(*arguments, typed=["help"]).lines, "  ")[2:]
    assert [line.split()[0] for line in listed] == words.split()


def test_a_word_for_after_the_game_is_refused_during_it():
    done = run("solo", typed=["review", "again", "share"])
    assert beginning(done.lines, "Sorry") == ["Sorry, the game is not over yet."] * 3


def test_the_daily_result_spoils_nothing_and_a_second_attempt_is_practice():
    first = run("daily", typed=["1234", "give up"])
    day = date.fromisoformat(first.lines[0].split()[-1])
    code = MASTERMIND.format(daily_code(MASTERMIND, day))
    assert f"The code was {code}" in first.lines
    shared = first.stdout[first.stdout.rindex("Daily code") :].splitlines()
    assert set(shared[1]) <= set("●○·")
    assert "practice" not in first.stdout
    assert "practice" in run("daily").stdout


def test_a_finished_game_reaches_the_archive_shortcuts(tmp_path):
    run("solo", "--game", 7, typed=["1234", SEVEN])
    assert run("export", tmp_path / "game.json").returncode == 0
    other = tmp_path / "other"
    assert run("import", tmp_path / "game.json", home=other).returncode == 0
    assert beginning(run("review", home=other).lines, "Row 1: 1234  1680 codes before, 504 after")
