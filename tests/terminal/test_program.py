"""Flags, exit statuses, and surroundings that are out of order."""

import json
import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from mastermind_qt import Rules, __version__
from mastermind_qt.game.refusal import Refusal
from mastermind_qt.game.setup import Maker, Terms, TieBreak
from mastermind_qt.terminal import flags
from mastermind_qt.view.words.pages.arguments import WrongFlags
from tests.terminal.driver import PATIENCE, Piped, beginning, environment, program, run

on_unix = pytest.mark.skipif(sys.platform == "win32", reason="uses signals and descriptors")


def terms(line):
    return flags.terms_of(flags.parser().parse_args(line.split()))


def test_flags_override_their_preset():
    line = (
        "host --holes 5 --rules bulls-and-cows --symbols 7 --tries 9 --repeats --no-digits "
        "--no-leading-zero --rounds 2 --turn-seconds 0 --maker opponent --tie-break time "
        "--both-at-once"
    )
    rules = Rules(5, 7, repeats=True, digits=False, leading_zero=False, tries=9)
    assert terms(line) == Terms(rules, 2, None, Maker.OPPONENT, TieBreak.TIME, both_at_once=True)
    assert terms("join localhost") == Terms()
    assert terms("match --tries 0").rules.tries is None


@pytest.mark.parametrize(
    "line",
    [
        "host --port 70000",
        "host --rounds 0",
        "match --turn-seconds 1",
        "match --level best",
        "match --hol 5",
        "host --opponent-name Blue",
        "join",
        "resume 99999999999999999999",
    ],
)
def test_wrong_flags_are_refused(line):
    with pytest.raises((WrongFlags, Refusal)):
        terms(line)


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        (["solo", "--holes", 5, "--symbols", 4], 2, "5 holes need at least 5 symbols"),
        (["match", "--both-at-once"], 2, "network match"),
        (["solo", "--new\nflag"], 2, "unrecognized"),
        (["resume"], 1, "no unfinished game"),
        (["review", 5], 1, "no such game"),
    ],
)
def test_a_failure_is_one_sentence_and_a_status(arguments, status, cause):
    done = run(*arguments)
    [sentence] = done.stderr.splitlines()
    assert (done.returncode, done.stdout) == (status, "")
    assert cause in sentence


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("host --port {}", "a port is 1 to 65535"),
        ("join localhost:{}", "A port is 1 to 65535"),
        ("solo --game {}", "A game number is 0 to 999999999"),
        ("solo --holes {}", "A code has 3 to 8 holes"),
        ("solo --holes x{}", "is not a number"),
        ("solo --rules {}", "invalid choice"),
        ("solo {}", "unrecognized"),
    ],
)
def test_a_huge_value_gets_a_short_sentence_that_names_the_cause(line, cause):
    done = run(*line.format("9" * 5000).split())
    [sentence] = done.stderr.splitlines()
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in sentence
    assert len(sentence) < 200


def test_it_has_a_version_and_loads_no_gui():
    done = run("--version", PYTHONPROFILEIMPORTTIME=1)
    assert done.lines == [f"mastermind-cli {__version__}"]
    assert "PySide6.QtCore" in done.stderr
    assert "QtGui" not in done.stderr
    assert "numpy" not in done.stderr


def test_broken_bytes_a_huge_line_and_no_last_newline_are_survived():
    typed = b"\xff\xfe12\n" + b"1" * 5_000_000 + b"\n\x1b[2J\x00\n1234"
    done = run("solo", "--game", 7, typed=typed, PYTHONIOENCODING="ascii", LC_ALL="C")
    replies = beginning(done.lines, "Sorry,", "Row ")
    assert [line.split()[0] for line in replies] == ["Sorry,", "Sorry,", "Sorry,", "Row"]
    assert "too long" in replies[1]
    assert done.stdout.isascii()
    assert "\x1b" not in done.stdout
    assert (done.returncode, done.stderr) == (0, "")


@on_unix
def test_ctrl_c_saves_the_game_and_exits_with_130():
    with Piped("solo") as game:
        game.send("1234")
        game.expect("Row 1")
        game.interrupt()
        assert (game.wait(), game.errors()) == (130, "")
        assert "mastermind-cli resume" in game.lines[-1]


@on_unix
def test_a_closed_pipe_is_one_sentence():
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run(
        [program(), "solo"],
        input="1234\n",
        stdout=writer,
        stderr=subprocess.PIPE,
        text=True,
        env=environment(),
        timeout=PATIENCE,
    )
    os.close(writer)
    assert done.returncode == 1
    assert done.stderr == "The output was closed, or could not be written.\n"


@pytest.mark.skipif(sys.platform != "linux", reason="/dev/full is Linux's")
def test_a_full_disk_is_one_sentence_and_the_cause_is_logged(home):
    with Path("/dev/full").open("w") as full:
        options = {"stderr": subprocess.PIPE, "env": environment(), "timeout": PATIENCE}
        done = subprocess.run([program(), "history"], stdout=full, text=True, **options)
    assert done.returncode == 1
    assert done.stderr == "The output was closed, or could not be written.\n"
    assert "No space left" in (home / "mastermind.log").read_text()


def test_a_journal_that_cannot_be_written_is_mentioned_once(tmp_path):
    (tmp_path / "file").touch()
    done = run("solo", "--game", 7, typed=["1234", "5678", "quit"], home=tmp_path / "file" / "home")
    [sentence, at_exit] = done.stderr.splitlines()
    assert "not being saved" in sentence
    assert "are lost" in at_exit
    assert len(beginning(done.lines, "Row ")) == 2
    assert "resume" not in done.stdout
    assert done.returncode == 0


def test_a_game_left_at_its_first_prompt_is_the_one_that_is_resumed():
    run("solo", typed=["1234"])
    [asked] = beginning(run("think", typed=["quit"]).lines, "My guess")
    assert beginning(run("resume").lines, "My guess", "Your guess") == [asked]


@pytest.mark.parametrize("shortcut", ["history", "resume"])
def test_a_newer_journal_does_not_pass_for_an_empty_one(tmp_path, shortcut):
    with closing(sqlite3.connect(tmp_path / "journal.sqlite")) as journal:
        journal.execute("PRAGMA user_version = 99")
    done = run(shortcut, home=tmp_path)
    [sentence] = done.stderr.splitlines()
    assert (done.returncode, done.stdout) == (1, "")
    assert "newer version" in sentence


@on_unix
def test_an_export_to_a_pipe_is_nothing_but_json():
    run("solo", typed=["1234"])
    assert json.loads(run("export", "/dev/stdout").stdout)["format"] == "mastermind-game"
