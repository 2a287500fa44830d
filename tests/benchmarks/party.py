"""A party of 40 at a real window, and a live row between two.

The guests are protocol clients on loopback, and the host's window draws the wall under Xvfb.
"""

import asyncio
import json
import random
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import msgspec

from mastermind_qt.game.setup import PARTY_GUESTS, Maker, Terms
from mastermind_qt.protocol import limits
from mastermind_qt.protocol.commands import HideCode
from tests.benchmarks.solver import Figures
from tests.benchmarks.window import HEIGHT, WIDTH, Keyboard, Pixels, seconds_until
from tests.end_to_end.desktop import Desktop
from tests.runtime.network.encryption import client_context
from tests.runtime.network.peers import hello
from tests.terminal.driver import Piped

GUESTS, ROUNDS, GUESS_SECONDS, PEGS = PARTY_GUESTS[-1], 3, 3.0, 200
SIZES = ((1366, 768), (1920, 1080))
SECRET = [0, 1, 2, 3]
RNG = random.Random(1)


class Frames:
    """The window's CPU for each frame, in ms, with any guesses that it marks meanwhile.

    A frame begins with the wake-up that changes the wall, and ends when the window sleeps again
    after drawing it. `between` also counts all that it did since the frame before.
    """

    def __init__(self):
        self.own, self.between = [], []
        self._woke = self._last = time.thread_time()
        self._changed = self._drawn = False

    def change(self, *_):
        self._changed = True

    def draw(self):
        self._drawn = True

    def sleep(self, counts):
        now = time.thread_time()
        if self._drawn:
            if counts:
                self.own.append(1000 * (now - self._woke))
                self.between.append(1000 * (now - self._last))
            self._last, self._changed, self._drawn = now, False, False
        if not self._changed:
            self._woke = now


def host(width, height):
    """In a process of its own. It prints its port, and at the end the time of each frame."""
    from PySide6.QtCore import QTimer
    from PySide6.QtWidgets import QApplication

    from mastermind_qt.engine.player.turn import Task
    from tests.gui.player import Player

    application = QApplication([])
    player = Player(size=(width, height))
    print(player.host(Terms(rounds=ROUNDS), "party"), flush=True)
    session, frames = player.session, Frames()

    def lead():
        if session.turn.task is Task.CHOOSE:
            session.perform(HideCode(tuple(SECRET)))
        elif session.turn.task is Task.OVER:
            application.exit()
        elif len(session.guests) == GUESTS and (offer := session.offers.default):
            session.perform(offer.action)

    player.game.shown.wall.tiles.dataChanged.connect(frames.change)
    player.page.quickWindow().afterRendering.connect(frames.draw)
    asleep = application.eventDispatcher().aboutToBlock
    asleep.connect(lambda: frames.sleep(counts=player.game.view.scene == "wall"))
    timer = QTimer(interval=2000)
    timer.timeout.connect(lead)
    timer.start()
    application.exec()
    print(json.dumps([frames.own, frames.between]), flush=True)
    player.close()


async def guest(port, number, waits_ms):
    reader, writer = await asyncio.open_connection("127.0.0.1", port, ssl=client_context())
    loop, state = asyncio.get_running_loop(), {}

    def send(message):
        writer.write(msgspec.json.encode(message) + b"\n")

    def guess(board, row):
        code = SECRET if row == state["last"] else RNG.sample(range(1, 8), 4)
        state["at"] = time.perf_counter()
        send(
            {"type": "act", "event": {"kind": "guessed", "board": board, "row": row, "code": code}}
        )

    async def ping():
        while True:
            await asyncio.sleep(limits.PING_SECONDS)
            send({"type": "ping"})

    send(hello(f"Guest {number}"))
    pinger = asyncio.create_task(ping())
    async for line in reader:
        if not line.startswith(b'{"type":"event"'):
            continue
        event = msgspec.json.decode(line)["event"]
        kind, board = event["kind"], event["board"]
        if kind == "committed":
            state["last"] = RNG.randrange(3, 12)
            send({"type": "act", "event": {"kind": "ready", "board": board, "row": 0}})
        elif kind == "marked":
            waits_ms.append(1000 * (time.perf_counter() - state["at"]))
        if kind == "ready" or (kind == "marked" and event["exact"] < 4):
            row = event["row"] + (kind == "marked")
            loop.call_later(RNG.uniform(0.5, 1.5) * GUESS_SECONDS, guess, board, row)
    pinger.cancel()
    writer.close()


async def play(port):
    waits_ms = []
    guests = (guest(port, number, waits_ms) for number in range(1, GUESTS + 1))
    await asyncio.wait_for(asyncio.gather(*guests), 400)
    return waits_ms


def percentile(values, share):
    return sorted(values)[len(values) * share // 100]


def party(figures, width, height):
    with tempfile.TemporaryDirectory() as home, Desktop(f"{width}x{height + 60}") as desktop:
        command = [sys.executable, "-m", "tests.benchmarks.party", str(width), str(height)]
        with desktop.start(command, home, stdout=subprocess.PIPE) as window:
            waits = asyncio.run(play(int(window.stdout.readline())))
            frames, between = json.loads(window.stdout.readline())
    at = f"{width}×{height}"
    figures.add(f"{at}: guess to marks, median", f"{statistics.median(waits):.1f} ms")
    figures.at_most(f"{at}: p99 of {len(waits)}", percentile(waits, 99), 25, "ms")
    figures.at_most(f"{at}: a frame, p95 of {len(frames)}", percentile(frames, 95), 16, "ms")
    figures.add(f"{at}: the slowest frame", f"{max(frames):.0f} ms")
    figures.add(f"{at}: all CPU between two frames, p95", f"{percentile(between, 95):.1f} ms")


def live_row(figures):
    """Both windows play at a server. The key is pressed at one, and seen in the other's pixels."""
    program = [str(Path(sys.executable).with_name("mastermind"))]
    terms = json.dumps(json.dumps({"maker": Maker.ME, "turn_seconds": 600}))
    with (
        tempfile.TemporaryDirectory() as folder,
        Desktop(f"{WIDTH}x{HEIGHT}", "-fbdir", folder) as maker,
        Desktop() as breaker,
        Piped("--bind", "127.0.0.1", "--port", 0, name="mastermind-server", home=folder) as server,
    ):
        address = f"127.0.0.1:{server.port()}"
        for number, desktop in enumerate((maker, breaker)):
            (home := Path(folder, str(number))).mkdir()
            (home / "preferences.ini").write_text(
                f"[General]\nterms={terms}\nname=Red\nsounds=false\n"
            )
            desktop.wait_for_window(desktop.start(program, home))
            for step in (("key", "ctrl+j"), ("type", address), *[("key", "Return")] * 2):
                time.sleep(1)
                desktop.run("xdotool", *step)
        maker.run("xdotool", "key", *"1234", "Return")
        time.sleep(1)
        breaker.run("xdotool", "key", "Return")
        time.sleep(1)
        pixels, keyboard, one, backspace = Pixels(folder), Keyboard(breaker.display), 10, 22
        # Below the clock, which changes by itself.
        before = {y: pixels.line(y) for y in range(HEIGHT // 3, HEIGHT // 2)}
        keyboard.press(one)
        time.sleep(0.5)
        y = statistics.median_low(y for y, line in before.items() if pixels.line(y) != line)
        waits = []
        for key in (backspace, one) * (PEGS // 2):
            line = pixels.line(y)
            keyboard.press(key)
            waits.append(1000 * seconds_until(lambda line=line: pixels.line(y) != line))
            time.sleep(0.2)
    figures.at_most(f"A peg to the other's screen, p95 of {PEGS}", percentile(waits, 95), 50, "ms")


def main():
    figures = Figures(f"A party of {GUESTS}, each guessing about every {GUESS_SECONDS:.0f} s")
    for size in SIZES:
        party(figures, *size)
    live_row(figures)
    figures.show()


if __name__ == "__main__":
    host(*map(int, sys.argv[1:])) if sys.argv[1:] else main()
