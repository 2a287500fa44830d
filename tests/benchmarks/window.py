"""Start-up, memory, idle CPU, key latency and animation cost of the window.

All is measured from outside, by watching the X server's pixels, so that the bundle is measured
as the source is. The bundle is included when `dist/mastermind` exists.
"""

import argparse
import ctypes
import mmap
import operator
import os
import shutil
import statistics
import sys
import tempfile
import time
from functools import partial
from itertools import zip_longest
from pathlib import Path

import psutil
from rich.console import Console
from rich.table import Table

from mastermind_qt import Rules
from mastermind_qt.game.sharing.numbers import numbered_code
from mastermind_qt.view.colours import DARK, PEGS
from tests.benchmarks import view
from tests.benchmarks.history import fill
from tests.end_to_end.desktop import ROOT, Desktop

WIDTH, HEIGHT = 1366, 830  # Room for a 1366 by 768 window and its frame.
STARTS, KEYS, IDLE_SECONDS, WINS = 15, 200, 10, 7
DOWN, ENTER = 116, 36
# To the right of every peg, of which one has the ring's colour.
_RINGS_X = 900
EMPTY_WINDOW = f"""
import sys
from PySide6.QtGui import QGuiApplication
from PySide6.QtQml import QQmlApplicationEngine
from PySide6.QtQuick import QQuickWindow, QSGRendererInterface
if "software" in sys.argv:
    QQuickWindow.setGraphicsApi(QSGRendererInterface.GraphicsApi.Software)
app = QGuiApplication([])
engine = QQmlApplicationEngine()
engine.loadData(b'import QtQuick; Window {{ visible: true; width: 980; height: 700; '
                b'color: "{DARK.card}" }}')
app.exec()
"""
EMPTY = [sys.executable, "-c", EMPTY_WINDOW]


class Pixels:
    """The file in which Xvfb keeps its screen."""

    def __init__(self, folder):
        with Path(folder, "Xvfb_screen0").open("rb") as file:
            self._memory = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        self._start = len(self._memory) - 4 * WIDTH * HEIGHT

    def line(self, y):
        return self._memory[self._start + 4 * WIDTH * y : self._start + 4 * WIDTH * (y + 1)]

    def has(self, y, colour, left=0):
        return bytes.fromhex(colour[1:])[::-1] in self.line(y)[4 * left :]


class Keyboard:
    """Presses keys through XTest in this process, since starting xdotool takes milliseconds."""

    def __init__(self, display):
        self._x, self._test = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
        self._x.XOpenDisplay.restype = ctypes.c_void_p
        self._display = ctypes.c_void_p(self._x.XOpenDisplay(display.encode()))

    def focus(self):
        """The X window that gets the keys."""
        window, revert = ctypes.c_ulong(), ctypes.c_int()
        self._x.XGetInputFocus(self._display, ctypes.byref(window), ctypes.byref(revert))
        return window.value

    def press(self, keycode):
        for down in (True, False):
            self._test.XTestFakeKeyEvent(self._display, keycode, down, 0)
        self._x.XFlush(self._display)


def seconds_until(condition):
    began = time.perf_counter()
    while not condition():
        assert time.perf_counter() - began < 20, "nothing was drawn"
        time.sleep(0.0003)
    return time.perf_counter() - began


def cpu_seconds(process):
    threads = Path(f"/proc/{process.pid}/task").glob("*/schedstat")
    return sum(int(each.read_text().split()[0]) for each in threads) / 1e9


def resident(process):
    return f"{psutil.Process(process.pid).memory_info().rss / 1e6:.0f} MB"


class Bench:
    def __init__(self, desktop, folder):
        self._desktop = desktop
        self._pixels = Pixels(folder)
        self._keyboard = Keyboard(desktop.display)
        self._no_window = {0, 1}  # X's None and PointerRoot.

    def first_frame_ms(self, command, home):
        began = time.perf_counter()
        process = self._open(command, home)
        taken = time.perf_counter() - began
        self._close(process)
        return 1000 * taken

    def first_key_ms(self, command, home, keycode, answered):
        """The key is pressed once, as soon as the window is drawn and has the keyboard."""
        began = time.perf_counter()
        process = self._open(command, home)
        seconds_until(lambda: self._keyboard.focus() not in self._no_window)
        self._keyboard.press(keycode)
        seconds_until(answered)
        taken = time.perf_counter() - began
        self._close(process)
        return 1000 * taken

    def answer_to(self, command, home, keycode):
        """A test of whether the screen shows the key's answer.

        The home screen goes on changing by itself after its first frame. So the test is of pixels
        that a settled window has only once the key has been pressed.
        """
        process = self._open(command, home)
        time.sleep(3)
        before = [self._pixels.line(y) for y in range(HEIGHT)]
        self._keyboard.press(keycode)
        seconds_until(lambda: any(self._pixels.line(y) != before[y] for y in range(HEIGHT)))
        time.sleep(3)
        # The topmost line that has changed lies above all that the home screen draws late.
        y = next(y for y in range(HEIGHT) if self._pixels.line(y) != before[y])
        after = self._pixels.line(y)
        self._close(process)
        # Once a window has closed, the window manager keeps the keyboard in a window of its own.
        time.sleep(1)
        self._no_window.add(self._keyboard.focus())
        return lambda: self._pixels.line(y) == after

    def memory(self, command, home):
        """The figures of `play` on memory alone."""
        process = self._open(command, home)
        time.sleep(3)
        figures = self._resident_figures(process)
        self._close(process)
        return figures

    def _resident_figures(self, process):
        at_home = resident(process)
        self._keys("ctrl+n", "1", "2", "3", "4", "Return", pause=0.5)
        cracking = resident(process)
        self._keys("ctrl+t", pause=2)
        return [
            ("Resident, home screen", at_home, "130 MB"),
            ("Resident, cracking a code", cracking, "130 MB"),
            ("Resident, with the solver loaded", resident(process), "130 MB"),
        ]

    def play(self, command, home):
        process = self._open(command, home)
        idle_home, memory = self._idle_percent(process), self._resident_figures(process)
        self._desktop.run("xdotool", "getactivewindow", "windowsize", 1366, 768, "windowmove", 0, 0)
        # Against the computer, which makes the first code, so that the player's clock runs.
        self._keys("ctrl+shift+m", "alt+p", "alt+f", "End", "Return", pause=0.5)
        idle_match = self._idle_percent(process)
        # It asks whether to give up the first board.
        self._keys("ctrl+n", "shift+Tab", "space", pause=1)
        waits, frame_ms = self._type_pegs(process)
        result_ms, figures_ms = self._win_boards()
        self._close(process)
        return [
            *memory,
            ("Idle CPU, home screen", f"{idle_home:.2f}%", "1%"),
            ("Idle CPU, clock running", f"{idle_match:.2f}%", "1%"),
            ("Key to screen, p95", f"{statistics.quantiles(waits, n=20)[-1]:.1f} ms", "16 ms"),
            ("CPU a frame of animation", f"{frame_ms:.1f} ms", "5 ms"),
            ("Winning Enter to the result", f"{result_ms:.0f} ms", "at once"),
            ("  and to its figures", f"{figures_ms:.0f} ms", "300 ms"),
        ]

    def scaled(self, command, home, percent):
        """The window has the same pixels at every scale."""
        process = self._open(["env", f"QT_SCALE_FACTOR={percent / 100}", *command], home)
        time.sleep(1)
        self._desktop.run("xdotool", "getactivewindow", "windowsize", 1366, 768, "windowmove", 0, 0)
        self._keys("ctrl+n", pause=2)
        waits, frame_ms = self._type_pegs(process)
        self._close(process)
        p95 = statistics.quantiles(waits, n=20)[-1]
        return [
            (f"At {percent}%: key to screen, p95", f"{p95:.1f} ms", "16 ms"),
            ("  CPU a frame of animation", f"{frame_ms:.1f} ms", "5 ms"),
        ]

    def _win_boards(self):
        """Watching a line through the top of the ring of luck, which is drawn with the figures."""
        pixels = self._pixels
        self._type_to_the_last_enter(0)
        self._keys("Return", pause=2)
        y = next(y for y in range(HEIGHT) if pixels.has(y, PEGS[1], _RINGS_X)) + 2
        waits = []
        for number in range(1, WINS + 1):
            self._type_to_the_last_enter(number)
            line = pixels.line(y)
            self._keyboard.press(ENTER)
            result = seconds_until(lambda line=line: pixels.line(y) != line)
            waits.append((result, result + seconds_until(lambda: pixels.has(y, PEGS[1], _RINGS_X))))
        return [1000 * statistics.median(each) for each in zip(*waits, strict=True)]

    def _type_to_the_last_enter(self, number):
        """Four guesses that ignore their marks, which leaves the most to grade, then the code."""
        rules = Rules()
        self._keys("alt+g", "m", "Return", pause=0.2)
        self._keys(*str(number), "Return", pause=0.5)
        for other in (*range(100, 104), number):
            self._keys(*rules.format(numbered_code(rules, other)), pause=0.1)
            self._keys(*["Return"] * (other != number), pause=0.3)
        time.sleep(0.5)

    def _type_pegs(self, process):
        """Place a peg and take it back, watching a line through the first row."""
        pixels, one, backspace = self._pixels, 10, 22
        before = [pixels.line(y) for y in range(HEIGHT // 3)]
        self._keyboard.press(one)
        time.sleep(0.5)
        changed = [y for y, line in enumerate(before) if pixels.line(y) != line]
        y = (changed[0] + changed[-1]) // 2
        waits, frames, spent = [], 0, 0.0
        for _ in range(KEYS // 2):
            for key in (backspace, one):
                line = pixels.line(y)
                self._keyboard.press(key)
                waits.append(1000 * seconds_until(lambda line=line: pixels.line(y) != line))
                line, began, cpu = pixels.line(y), time.perf_counter(), cpu_seconds(process)
                while time.perf_counter() - began < (0.25 if key == one else 0.05):
                    if (now := pixels.line(y)) != line:
                        line, frames = now, frames + 1
                    time.sleep(0.001)
                spent += (cpu_seconds(process) - cpu) * (key == one)
        return waits, 1000 * spent / frames

    def _idle_percent(self, process):
        time.sleep(1)
        before = cpu_seconds(process)
        time.sleep(IDLE_SECONDS)
        return 100 * (cpu_seconds(process) - before) / IDLE_SECONDS

    def _keys(self, *keys, pause):
        for key in keys:
            self._desktop.run("xdotool", "key", key)
            time.sleep(pause)

    def _drawn(self):
        return self._pixels.has(HEIGHT // 2, DARK.card)

    def _open(self, command, home):
        process = self._desktop.start(command, home)
        seconds_until(self._drawn)
        return process

    def _close(self, process):
        process.terminate()
        process.wait()
        seconds_until(lambda: not self._drawn())


def new_home(folder):
    home = Path(tempfile.mkdtemp(dir=folder))
    (home / "preferences.ini").write_text("[General]\nseen_example=true\n")
    return home


def ratio(these, those):
    return statistics.median(map(operator.truediv, these, those))


def against(ours, empty):
    return f"{ratio(ours, empty):.2f} × {statistics.median(empty):.0f} ms"


def in_turn(cases, starts):
    """So that a change in the machine's load falls on all alike. The first turn fills caches."""
    return zip(*[[case() for case in cases] for _ in range(starts + 1)][1:], strict=True)


def first_frame(bench, command, folder, starts):
    fresh, full = Path(folder, "fresh"), Path(folder, "full")
    if not full.exists():
        fill(full / "journal.sqlite", 10_000)
    cases = [(EMPTY, fresh), ([*EMPTY, "software"], fresh), (command, fresh), (command, full)]
    usual, software, ours, stored = in_turn(
        [partial(bench.first_frame_ms, *case) for case in cases], starts
    )
    return [
        ("First frame", f"{statistics.median(ours):.0f} ms", ""),
        ("Against an empty QML window", against(ours, usual), "1.4 ×"),
        ("  that is drawn in software too", against(ours, software), "1.4 ×"),
        ("With 10,000 stored games", f"{ratio(stored, ours) - 1:+.0%}", "+10%"),
    ]


def first_key(bench, command, folder, starts):
    """Down puts a ring around the first card, and Enter opens a board."""

    def start_and_press(keycode, answered):
        # A new folder each time, or Enter would continue the last board.
        home = new_home(folder)
        shutil.copy(used / "journal.sqlite", home)
        return bench.first_key_ms(command, home, keycode, answered)

    ringed = bench.answer_to(command, used := new_home(folder), DOWN)
    opened = bench.answer_to(command, new_home(folder), ENTER)
    cases = [
        partial(bench.first_frame_ms, [*EMPTY, "software"], used),
        partial(start_and_press, DOWN, ringed),
        partial(start_and_press, ENTER, opened),
    ]
    empty, down, enter = in_turn(cases, starts)
    return [
        ("First key answered", f"{statistics.median(down):.0f} ms", ""),
        ("  against the empty one in software", against(down, empty), "1.8 ×"),
        ("  if it is Enter, which opens a board", against(enter, empty), ""),
    ]


def measure(bench, command, folder, options):
    parts = {
        "frame": lambda: first_frame(bench, command, folder, options.starts),
        "key": lambda: first_key(bench, command, folder, options.starts),
        "memory": lambda: bench.memory(command, new_home(folder)),
        # A view is timed in this process, so the download has no figure of its own.
        "view": lambda: [] if "dist" in Path(command[0]).parts else view.figures(),
        "play": lambda: bench.play(command, new_home(folder)),
        "scaled": lambda: [
            *bench.scaled(command, new_home(folder), 125),
            *bench.scaled(command, new_home(folder), 150),
        ],
    }
    return [figure for name in options.only for figure in parts[name]()]


def read_options():
    usual = ["frame", "key", "play", "scaled", "view"]
    parser = argparse.ArgumentParser(prog="dev.py bench window", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=[*usual, "memory"], default=usual)
    parser.add_argument("--starts", type=int, default=STARTS, help="for each figure of start-up")
    parser.add_argument("--program", choices=["Source", "Bundle"], help="measure only this one")
    return parser.parse_args()


def main():
    options = read_options()
    programs = {"Source": [str(Path(sys.executable).with_name("mastermind"))]}
    if (bundle := ROOT / "dist" / "mastermind" / "mastermind").exists():
        programs["Bundle"] = [str(bundle)]
    if options.program:
        programs = {options.program: programs[options.program]}
    with (
        tempfile.TemporaryDirectory() as folder,
        Desktop(f"{WIDTH}x{HEIGHT}", "-fbdir", folder) as desktop,
    ):
        bench = Bench(desktop, folder)
        columns = [measure(bench, command, folder, options) for command in programs.values()]
    table = Table(
        "Figure", *programs, "At most", title=f"The window (load {os.getloadavg()[0]:.1f})"
    )
    for cells in zip_longest(*columns, fillvalue=("", "", "")):
        table.add_row(cells[0][0], *(measured for _, measured, _ in cells), cells[0][2])
    Console(width=100).print(table)


if __name__ == "__main__":
    main()
