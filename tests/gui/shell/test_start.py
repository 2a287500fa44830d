"""What the real program has loaded at each step of its start."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from mastermind_qt import gui

PROGRAM = """
import json, linecache, os, sys
from mastermind_qt.gui import main

def note(step):
    steps[step] = [*sys.modules, *["Qt"] * ("Qt" in vars(sys.modules["PySide6.QtCore"]))]

def watch(frame, event, _value):
    name = frame.f_code.co_qualname
    if (event, name) == ("call", "Shell._after_first_frame"):
        note("frame")
    elif (event, name) == ("return", "Shell.menus"):
        note("keys")
    elif (event, name) == ("return", "Shell._start_router"):
        sys.setprofile(None)
        note("home")
        from mastermind_qt.kinds import ways
        router = frame.f_locals["self"].router
        router.route(ways.CRACK)
        router._speaker.play([])
        router._speaker._cues.put(None)  # Not `close`, which waits only two seconds.
        router._speaker._thread.join()
        note("game")
        print(json.dumps(steps | {"sources": list(linecache.cache)}), flush=True)
        os._exit(0)

steps = {}
sys.setprofile(watch)
main.main()
"""
PAGES = {
    f"mastermind_qt.gui.{page.parent.name}" for page in Path(gui.__path__[0]).glob("*/page.py")
}
HOME, GAME = "mastermind_qt.gui.home", "mastermind_qt.gui.game"


@pytest.fixture(scope="module")
def loaded(tmp_path_factory):
    variables = os.environ | {"MASTERMIND_HOME": str(tmp_path_factory.mktemp("home"))}
    command = [sys.executable, "-c", PROGRAM]
    done = subprocess.run(command, capture_output=True, text=True, env=variables, timeout=120)
    assert done.stdout, done.stderr
    return {step: set(names) for step, names in json.loads(done.stdout).items()}


@pytest.mark.parametrize("step", ["frame", "keys"])
def test_the_first_frame_and_the_first_key_wait_for_no_game_and_no_journal(loaded, step):
    layers = {f"mastermind_qt.{name}" for name in ("engine", "protocol", "solver", "storage")}
    slow = {"sqlite3", "numpy", "hashlib", "mastermind_qt.game.match", "Qt"}
    assert loaded[step] & (layers | slow) == set()


def test_a_page_is_imported_only_when_it_is_opened(loaded):
    assert loaded["home"] & PAGES == {HOME}
    assert loaded["game"] & PAGES == {HOME, GAME}


def test_the_home_screen_loads_neither_the_network_nor_the_solver(loaded):
    assert "mastermind_qt.storage" in loaded["home"]
    assert loaded["home"] & {"mastermind_qt.runtime.network", "numpy", "miniaudio"} == set()


def test_a_new_board_and_its_sounds_load_neither_tls_nor_numpy(loaded):
    assert "miniaudio" in loaded["game"]
    assert loaded["game"] & {"ssl", "cryptography", "urllib.request", "numpy"} == set()


def test_pyside_does_not_read_the_source_of_what_we_import(loaded):
    assert [path for path in loaded["sources"] if "mastermind_qt" in Path(path).parts] == []
