"""Unpacking a download, and the games that it is made to play on every system."""

import shlex
import shutil
import subprocess
import sys
import time
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from mastermind_qt import PRESETS
from mastermind_qt.game.refusal import Refusal
from mastermind_qt.game.sharing.numbers import numbered_code
from mastermind_qt.storage.journal import Journal
from mastermind_qt.storage.summary import Result, summarise
from tests.end_to_end.desktop import ROOT
from tests.end_to_end.logged import faults_logged
from tests.terminal.driver import PATIENCE, Piped

RULES = PRESETS["mastermind"]
CODE_7 = RULES.format(numbered_code(RULES, 7))
PROGRAMS = ("mastermind", "mastermind-cli", "mastermind-server")
HERE = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)


def unpack(folder, system=HERE):
    """Returns the folder of the three programs."""
    [archive] = (ROOT / "dist").glob(f"mastermind-*-{system}-*")
    if system == "macos":
        subprocess.run(["ditto", "-x", "-k", archive, folder], check=True)
        assert (folder / "README.txt").exists()
        return folder / "Mastermind.app" / "Contents" / "MacOS"
    shutil.unpack_archive(archive, folder, **({"filter": "tar"} if system == "linux" else {}))
    return folder / "mastermind"


def launchers(folder, command_for):
    """Stand-ins for the three programs, which start them in another system."""
    for name in PROGRAMS:
        (folder / name).write_text(f'#!/bin/sh\nexec {shlex.join(command_for(name))} "$@"\n')
        (folder / name).chmod(0o755)
    return folder


def wait_for_game(home, condition):
    """The window says nothing to other processes, but saves each move before it shows it."""
    deadline = time.monotonic() + PATIENCE
    while True:
        # From a copy, since Wine's locks are not Linux's. One taken in mid-write is taken again.
        with TemporaryDirectory() as copy:
            for name in ("journal.sqlite", "journal.sqlite-wal"):
                with suppress(OSError):
                    shutil.copy(home / name, copy)
            journal = Journal(Path(copy, "journal.sqlite"), lambda _: None)
            with closing(journal), suppress(Refusal):
                if condition(record := journal.read(1)):
                    return record
        assert time.monotonic() < deadline, "the move was not saved"
        time.sleep(0.1)


def play_a_board(desktop, programs, home):
    """It is begun in the terminal, ended in the window, and reviewed in the terminal."""
    cli = programs / "mastermind-cli"
    # Wine keeps the screen of the first program that it runs.
    with Piped("solo", "--game", 7, name=cli, home=home, DISPLAY=desktop.display) as terminal:
        terminal.answer("Your guess", "1234")
        terminal.expect("Row 1: 1234")
    (home / "preferences.ini").write_text("[General]\nsounds=false\n")
    window = desktop.start([programs / "mastermind"], home, cwd=home)
    desktop.wait_for_window(window, home)
    # The history's only game is continued. The hint needs NumPy, and the review a book.
    desktop.press("ctrl+y", "Return", "ctrl+i")
    wait_for_game(home, lambda record: record.helped)
    desktop.press(*CODE_7, "Return")
    summary = summarise(wait_for_game(home, lambda record: not record.unfinished))
    assert (summary.result, summary.tries) == (Result.WON, (2,))
    desktop.press("ctrl+q")
    assert window.wait(PATIENCE) == 0
    assert faults_logged(home) == []
    with Piped("review", name=cli, home=home) as review:
        assert review.expect("Row 1").startswith("Row 1: 1234  1680 codes before")
        review.expect("Luck")
