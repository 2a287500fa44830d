"""The download on other kinds of Linux. `dev.py linux` builds it, and runs these."""

import re
import shutil
import subprocess
import sys

import pytest

import glibc
from debian_root import DebianRoot
from mastermind_qt.view.colours import DARK, LIGHT
from tests.benchmarks.window import HEIGHT, WIDTH, Pixels, seconds_until
from tests.end_to_end.desktop import ROOT, Desktop
from tests.end_to_end.downloads import launchers, play_a_board, unpack, wait_for_game
from tests.end_to_end.logged import wait_for_log
from tests.terminal.driver import poll

pytestmark = [pytest.mark.built, pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")]

# With only the packages that the manual names.
OLD = DebianRoot(ROOT / "build" / "old-linux", "bullseye", ["libgl1", "libegl1", "libfontconfig1"])
GLIBC = "{}.{}".format(*glibc.OF_QT)


@pytest.fixture(scope="module")
def programs(tmp_path_factory):
    return unpack(tmp_path_factory.mktemp("download"))


def make_oldest_system(scratch):
    """No Debian had this glibc, so Debian 11 is given AlmaLinux 9's, with GCC 11's libstdc++."""
    OLD.make()
    packages = [f"sysroot_linux-64={GLIBC}", "libstdcxx-ng=11"]
    create = ["micromamba", "create", "--quiet", "--yes", "--no-deps", "--prefix", scratch]
    subprocess.run([*create, "--override-channels", "-c", "conda-forge", *packages], check=True)
    [newer] = scratch.glob("x86_64-conda*/sysroot/lib64")
    libraries = OLD.folder / "lib" / "x86_64-linux-gnu"
    names = ("libc", "libm", "libmvec", "libdl", "libpthread", "librt", "libutil", "libresolv")
    copies = [(next(newer.glob(f"{name}.so.[0-9]")), libraries) for name in names]
    copies += [(scratch / "lib" / "libstdc++.so.6", libraries)]
    copies += [(newer / "ld-linux-x86-64.so.2", each) for each in (libraries, OLD.folder / "lib64")]
    for source, folder in copies:
        (folder / source.name).unlink(missing_ok=True)
        shutil.copy(source, folder)


@pytest.mark.timeout(900)
def test_it_plays_on_the_oldest_glibc(programs, home, tmp_path):
    make_oldest_system(tmp_path / "conda")
    found = subprocess.run(OLD.command(["getconf", "GNU_LIBC_VERSION"]), capture_output=True)
    assert found.stdout.decode() == f"glibc {GLIBC}\n"
    there = launchers(tmp_path, lambda name: OLD.command([str(programs / name)]))
    with Desktop() as desktop:
        play_a_board(desktop, there, home)


class Wayland(Desktop):
    """Weston fills the virtual screen, and passes on its keys and mouse. The game has no X."""

    def __init__(self, folder):
        super().__init__(f"{WIDTH}x{HEIGHT}", "-fbdir", folder)
        folder.chmod(0o700)
        self._pixels = Pixels(folder)
        self.variables = {"XDG_RUNTIME_DIR": folder}
        weston = ["weston", "--backend=x11-backend.so", "--use-pixman", "--socket=game"]
        # This shell gives a window the whole screen.
        weston += ["--shell=kiosk-shell.so", f"--width={WIDTH}", f"--height={HEIGHT - 60}"]
        self.start(weston, stderr=subprocess.DEVNULL)
        seconds_until((folder / "game").exists)
        self.variables |= {"WAYLAND_DISPLAY": "game", "DISPLAY": None, "QT_QPA_PLATFORM": None}

    def wait_for_window(self, process, home):
        wait_for_log(home, "The window is open")
        poll(self.main_button, "the home screen was not drawn")
        # The window may get no keys until it has been clicked. This is its empty left margin.
        self.run("xdotool", "mousemove", 8, HEIGHT // 2, "click", 1)

    def main_button(self):
        """A point on Play, or on Check once it can be used. `None` if neither is drawn."""
        pixel = re.escape(bytes.fromhex(DARK.accent[1:])[::-1])
        lines = ((re.search(b"(%b.){60}" % pixel, self._pixels.line(y)), y) for y in range(HEIGHT))
        filled = {y: found.start() // 4 + 30 for found, y in lines if found}
        # An outline is not so thick.
        return next(((filled[y], y) for y in filled if {y - 1, y - 2} <= filled.keys()), None)

    def click_main_button(self):
        spot = poll(self.main_button, "there is no button to click")
        self.run("xdotool", "mousemove", *spot, "click", 1)
        return spot


def test_it_plays_under_wayland_with_the_keys(programs, home, tmp_path):
    with Wayland(tmp_path) as desktop:
        play_a_board(desktop, programs, home)


def test_it_plays_under_wayland_with_the_mouse(programs, home, tmp_path):
    home.mkdir()
    (home / "preferences.ini").write_text("[General]\nsounds=false\nseen_example=true\n")
    with Wayland(tmp_path) as desktop:
        desktop.wait_for_window(desktop.start([programs / "mastermind"], home), home)
        play = desktop.click_main_button()
        poll(lambda: desktop.main_button() != play, "the home screen stayed")
        desktop.press(*"1234")
        desktop.click_main_button()
        wait_for_game(home, lambda record: record.playing.boards[0].rows)


@pytest.mark.parametrize(("style", "colours"), [("default", LIGHT), ("prefer-dark", DARK)])
def test_it_follows_gnomes_style(programs, home, tmp_path, style, colours):
    script = f'gsettings set org.gnome.desktop.interface color-scheme {style}; exec "$0"'
    with Desktop(f"{WIDTH}x{HEIGHT}", "-fbdir", tmp_path) as desktop:
        desktop.variables |= {"XDG_CURRENT_DESKTOP": "GNOME", "HOME": tmp_path}
        desktop.variables |= {"XDG_RUNTIME_DIR": tmp_path, "XDG_CONFIG_HOME": None}
        desktop.start_bus()
        desktop.start(["sh", "-c", script, programs / "mastermind"], home)
        wait_for_log(home, "The window is open")
        pixels = Pixels(tmp_path)
        seconds_until(lambda: pixels.has(HEIGHT // 2, colours.background))
