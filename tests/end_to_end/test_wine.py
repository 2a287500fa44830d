"""The Windows download under Wine. `dev.py windows` builds it, and runs these."""

import shutil
import signal
import sys
import time

import pytest

import wine
from mastermind_qt import __version__
from tests.end_to_end.desktop import Desktop
from tests.end_to_end.downloads import CODE_7, launchers, play_a_board, unpack
from tests.terminal.console import Console
from tests.terminal.driver import Piped

pytestmark = [pytest.mark.built, pytest.mark.skipif(sys.platform != "linux", reason="needs Wine")]

FOLDER = "Мои игры"


@pytest.fixture(scope="module")
def programs(tmp_path_factory):
    shutil.rmtree(wine.DRIVE / FOLDER, ignore_errors=True)
    unpack(wine.DRIVE / FOLDER, "windows")
    return launchers(
        tmp_path_factory.mktemp("wine"),
        lambda name: wine.command(rf"C:\{FOLDER}\mastermind\{name}.exe"),
    )


@pytest.fixture(autouse=True)
def _stop_wine():
    """Its desktop belongs to the screen of the first program that was started."""
    yield
    wine.stop()


def test_the_window_plays_a_board(programs, tmp_path):
    with Desktop() as desktop:
        desktop.variables = {"QT_QPA_PLATFORM": None}
        play_a_board(desktop, programs, tmp_path / "Мой дом")


def test_a_console_without_escape_codes_plays_a_board(programs):
    with Console("solo", "--game", 7, name=programs / "mastermind-cli") as game:
        game.see(prompt="(try 1 of 12):")
        game.press("1234\r")
        game.see(" 1  1   2   3   4", prompt="(try 2 of 12):")
        game.press("5678\r")
        game.see(" 1  1   2   3   4", " 2  5   6   7   8", prompt="(try 3 of 12):")
        game.press(f"{CODE_7}\r")
        game.see("You cracked it in 3 tries.", "Skill  ", prompt="[again]:")


def test_a_windows_host_plays_a_match_against_the_linux_program(programs, tmp_path):
    host = ("host", "--bind", "127.0.0.1", "--port", 0, "--rounds", 1, "--name", "Иван")
    with (
        Piped(*host, name=programs / "mastermind-cli", home=tmp_path / "windows") as windows,
        Piped("join", f"127.0.0.1:{windows.port()}", "--name", "Blue") as linux,
    ):
        for player in (windows, linux):
            player.send("1234", "1234")
        for player in (windows, linux):
            scores = player.expect("Final score").removeprefix("Final score: ")
            assert sorted(scores.split(", ")) == ["Blue 1", "Иван 1"]
        assert (windows.wait(), linux.wait()) == (0, 0)


def test_sleep_costs_no_try(programs):
    """A stopped process sees what one that slept on Windows does: a clock that has run on."""
    terms = ("--turn-seconds", 3, "--maker", "opponent")
    with Piped("match", *terms, name=programs / "mastermind-cli") as game:
        game.expect("Your guess")
        game.process.send_signal(signal.SIGSTOP)
        time.sleep(5)
        game.process.send_signal(signal.SIGCONT)
        time.sleep(0.5)
        game.send("1234")
        assert game.expect("Row 1").startswith("Row 1: 1234")


def test_games_are_kept_on_a_network_share(programs, tmp_path):
    share = wine.DRIVE.parent / "dosdevices" / "unc" / "server" / "games"
    share.parent.mkdir(parents=True, exist_ok=True)
    share.unlink(missing_ok=True)
    share.symlink_to(tmp_path)
    options = {"name": programs / "mastermind-cli", "home": r"\\server\games\Mastermind"}
    with Piped("solo", "--game", 7, **options) as game:
        game.answer("Your guess", CODE_7)
        assert game.wait() == 0
    with Piped("review", **options) as review:
        review.expect(f"Row 1: {CODE_7}")
    assert (tmp_path / "Mastermind" / "journal.sqlite").exists()


def test_the_program_has_its_icon_and_version(programs):
    program = (wine.DRIVE / FOLDER / "mastermind" / "mastermind.exe").read_bytes()
    icon = (wine.SOURCE / "resources" / "icons" / "mastermind.ico").read_bytes()
    assert icon[-500:] in program
    assert f"ProductVersion\0{__version__}".encode("utf-16-le") in program
