"""The manual's recipe for a way of playing, followed on a copy of the package."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from mastermind_qt.kinds import ways
from tests.terminal.console import Console
from tests.terminal.driver import beginning, run

ROOT = Path(__file__).parents[1]


@pytest.fixture(scope="module")
def with_sprint(tmp_path_factory):
    """The folder that has the changed package."""
    folder = tmp_path_factory.mktemp("recipe")
    package = shutil.copytree(ROOT / "mastermind_qt", folder / "mastermind_qt")
    shutil.copytree(ROOT / "resources", folder / "resources")
    shutil.copy(ROOT / "tests" / "sprint.py", package / "kinds" / "solo")
    lists = (package / "kinds" / "ways.py").read_text("utf-8")
    for before, added in (
        ("\nCATALOGUE = [", "from mastermind_qt.kinds.solo import sprint\n"),
        ("]\n\nIN_MENUS", "    sprint.SPRINT,\n"),
        (']\n"""The first', "    sprint.Sprint,\n"),
    ):
        assert lists.count(before) == 1
        lists = lists.replace(before, added + before)
    (package / "kinds" / "ways.py").write_text(lists, "utf-8")
    return folder


def test_the_new_way_in_the_window(with_sprint):
    # The package is imported first, since pytest would find the project's own.
    start = "import sys, mastermind_qt, pytest; sys.exit(pytest.main())"
    checks = ROOT / "tests" / "sprint_in_the_window.py"
    command = [sys.executable, "-c", start, "-q", "-p", "no:cacheprovider", checks]
    done = subprocess.run(command, cwd=with_sprint, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout


def test_the_new_way_in_the_terminal(with_sprint, tmp_path):
    added, file = {"PYTHONPATH": with_sprint}, tmp_path / "game.json"
    done = run(typed=["sprint", "1234"], **added)
    assert beginning(done.lines, "Your guess")[0] == "Your guess (try 1 of 5):"
    with Console("sprint", **added) as game:
        game.see("A new one gives it up", prompt="Continue that board [yes]:")
        game.send("")
        game.see("Sprint", prompt="(try 2 of 5):")
    run("export", file, **added)
    assert json.loads(file.read_bytes())["kind"] == {"key": "sprint"}
    friend = tmp_path / "friend"
    run("import", file, home=friend, **added)
    assert "  Sprint  " in run("history", home=friend, **added).stdout


def test_names_words_and_keys_are_each_used_once():
    for field in ("name", "title", "shortcut", "key"):
        given = [value for entry in ways.CATALOGUE if (value := getattr(entry, field))]
        assert len(given) == len(set(given)), field
