import os
import shutil
import subprocess
import sys
from configparser import RawConfigParser
from pathlib import Path

import pytest

from mastermind_qt.gui.shell import desktop_entry

pytestmark = pytest.mark.skipif(not desktop_entry.possible(), reason="only Linux has this menu")
FOLDERS = ["games", "Мои игры", "100% fun %f", "a=b", 'it\'s "$HOME" `id` \\n', "two\nlines"]


@pytest.fixture(autouse=True)
def entry(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path / "user"))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    return tmp_path / "data/applications/mastermind-qt.desktop"


@pytest.fixture
def run_from(tmp_path, monkeypatch):
    """Be the bundle in this folder. Its program prints its own path and its arguments."""

    def move(folder):
        program = tmp_path / folder / "mastermind"
        program.parent.mkdir()
        program.write_text('#!/bin/sh\nprintf %s "$0" "$@"\n')
        program.chmod(0o755)
        monkeypatch.setattr(sys, "frozen", True, raising=False)
        monkeypatch.setattr(sys, "executable", str(program))
        return program

    return move


def fields(entry):
    parser = RawConfigParser()
    parser.read(entry, encoding="utf-8")
    return parser["Desktop Entry"]


def test_the_entry_is_added_and_removed_again(entry):
    assert not desktop_entry.installed()
    desktop_entry.add()
    assert desktop_entry.installed()
    assert Path(fields(entry)["Icon"]).read_bytes().startswith(b"\x89PNG")
    desktop_entry.remove()
    desktop_entry.remove()
    assert not desktop_entry.installed()
    assert not entry.exists()


@pytest.mark.skipif(not shutil.which("gio"), reason="needs GLib's launcher")
@pytest.mark.parametrize("folder", FOLDERS)
def test_the_desktop_starts_the_bundle_from_a_folder_of_any_name(entry, run_from, folder):
    program = run_from(folder)
    desktop_entry.add()
    started = subprocess.run(["gio", "launch", entry], capture_output=True, check=True)
    assert started.stdout == bytes(program)
    assert desktop_entry.installed()


def test_an_installed_package_is_started_by_its_own_python(entry, tmp_path):
    desktop_entry.add()
    command = fields(entry)["Exec"] + " --version"
    assert subprocess.check_output(command, shell=True, cwd=tmp_path).startswith(b"mastermind ")


def test_a_game_that_has_moved_can_be_added_again(entry, run_from):
    run_from("old")
    desktop_entry.add()
    program = run_from("new")
    assert not desktop_entry.installed()
    desktop_entry.add()
    assert fields(entry)["TryExec"] == str(program)


@pytest.mark.parametrize("setting", ["", "relative"])
def test_an_unusable_data_folder_gives_way_to_the_usual_one(tmp_path, monkeypatch, setting):
    monkeypatch.setenv("XDG_DATA_HOME", setting)
    desktop_entry.add()
    assert (tmp_path / "user/.local/share/applications/mastermind-qt.desktop").exists()


def test_a_menu_that_cannot_be_written_raises_an_os_error(tmp_path):
    (tmp_path / "data").touch()
    with pytest.raises(NotADirectoryError):
        desktop_entry.add()
    assert not desktop_entry.installed()


def test_a_path_that_is_not_text_raises_an_os_error_and_leaves_no_entry(entry, run_from):
    run_from(os.fsdecode(b"caf\xe9"))
    with pytest.raises(OSError, match="mastermind"):
        desktop_entry.add()
    assert not entry.exists()
