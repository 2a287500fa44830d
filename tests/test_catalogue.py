"""The recipe for a way of playing: one entry in the catalogue is all that every screen needs."""

import os
from pathlib import Path

from mastermind_qt import Rules
from mastermind_qt.runtime import ways
from tests.gui.conftest import open_window
from tests.gui.history.test_page import choose_filter
from tests.sprint import SPRINT
from tests.terminal.driver import beginning, run

__all__ = ["open_window"]


def test_a_new_way_reaches_the_home_screen_the_menu_the_history_and_the_statistics(
    open_window, monkeypatch
):
    monkeypatch.setattr(ways, "CATALOGUE", [*ways.CATALOGUE, SPRINT])
    player = open_window()
    assert player.menu_items["sprint"].shortcut().toString() == "Ctrl+R"
    player.click("sprint")
    assert player.instruction.endswith("try 1 of 5")
    player.give_up()
    player.menu("crack")
    player.give_up()
    player.menu("history")
    choose_filter(player, "Sprint")
    assert player.instruction.startswith("1 game.")
    assert [each.rules for each in player.shell.router.archive.statistics()] == [Rules()]


def test_a_new_way_reaches_the_terminals_menu_shortcuts_and_history(tmp_path):
    (tmp_path / "sitecustomize.py").write_text(
        "from mastermind_qt.runtime import ways\n"
        "from tests.sprint import SPRINT\n"
        "ways.CATALOGUE.append(SPRINT)\n"
    )
    added = {"PYTHONPATH": os.pathsep.join([str(tmp_path), str(Path(__file__).parents[1])])}
    for done in (
        run(typed=["sprint", "give up"], **added),
        run("sprint", typed=["give up"], **added),
    ):
        assert beginning(done.lines, "Your guess") == ["Your guess (try 1 of 5):"]
    assert run("history", **added).stdout.count("  Sprint  ") == 2


def test_names_words_and_keys_are_each_used_once():
    for field in ("name", "title", "shortcut", "key"):
        given = [value for entry in ways.CATALOGUE if (value := getattr(entry, field))]
        assert len(given) == len(set(given)), field
