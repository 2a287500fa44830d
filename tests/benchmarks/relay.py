"""Playing by an invitation, through the real relay on this machine.

The last part needs root, for the namespaces of two homes behind their routers.
"""

import asyncio
import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import ExitStack, contextmanager
from itertools import permutations
from pathlib import Path
from types import SimpleNamespace

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from mastermind_qt import Rules
from mastermind_qt.engine.player.turn import Task
from mastermind_qt.game.setup import PARTY_GUESTS, Maker, Terms
from mastermind_qt.protocol import limits
from mastermind_qt.protocol.address import parse_destination
from mastermind_qt.protocol.commands import HideCode, Remove
from tests.benchmarks.solver import Figures
from tests.end_to_end.desktop import Desktop, Window
from tests.end_to_end.routers import HOMES, RELAY_HOST, TwoHomes
from tests.gui.player import Player, wait_until
from tests.runtime.network.encryption import client_context
from tests.runtime.network.peers import hello
from tests.runtime.network.relays import Relay
from tests.runtime.programs import Programs
from tests.terminal.driver import Piped

JOINS, RESTARTS, PARTIES, TRIES, TURN_SECONDS = 20, 10, 5, 30, 2
DELAY_SECONDS, CUT_SECONDS = 0.1, 20
RNG = random.Random(1)


@contextmanager
def hosted(*flags):
    """A host in a process of its own, its invitation, and the programs of its guests."""
    with tempfile.TemporaryDirectory() as folder:
        here = "--bind", "127.0.0.1", "--port", 0, "--invite", "--maker", "me"
        with Piped(*flags, *here, home=folder) as host:
            programs = Programs(SimpleNamespace(wait=QTest.qWait), Path(folder))
            yield host, parse_destination(host.expect("Invitation")), programs
            programs.finish()


def seconds_to_join():
    with hosted("host") as (_, address, programs):
        began, guest = time.monotonic(), programs.join_at(address)
        programs.wait(lambda: guest.match)
        return time.monotonic() - began


def seconds_to_return(relay):
    with hosted("host") as (_, address, programs):
        guest = programs.join_at(address)
        for _ in range(RESTARTS):
            programs.wait(lambda: guest.match and guest.other_present)
            relay.kill()
            QTest.qWait(RNG.randrange(200, 3000))
            relay.start()
            began = time.monotonic()
            programs.wait(lambda: guest.other_present, 60)
            yield time.monotonic() - began


def seconds_to_fill_a_party():
    names = [f"Guest {number}" for number in range(PARTY_GUESTS[-1])]
    with hosted("party", "--players", len(names)) as (_, address, programs):
        for name in names:
            programs.games(name)
        began, guests = time.monotonic(), [programs.join_at(address, name) for name in names]
        programs.wait(lambda: all(each.match for each in guests), 60)
        return time.monotonic() - began


def start_slow_link(relay):
    """The port of a way to the relay that holds back each byte, in both directions."""
    loop = asyncio.new_event_loop()

    async def copy(reader, writer):
        while data := await reader.read(1 << 16):
            loop.call_later(DELAY_SECONDS, writer.write, data)
        loop.call_later(DELAY_SECONDS, writer.close)

    async def forward(reader, writer):
        far_reader, far_writer = await asyncio.open_connection(relay.host, relay.port)
        await asyncio.gather(
            copy(reader, far_writer), copy(far_reader, writer), return_exceptions=True
        )

    server = loop.run_until_complete(asyncio.start_server(forward, "127.0.0.1", 0))
    threading.Thread(target=loop.run_forever, daemon=True).start()
    return server.sockets[0].getsockname()[1]


def slow_link(figures, relay):
    """Each guess is sent when the guest's own clock has less time left than the link takes."""
    flags = "--tries", TRIES, "--turn-seconds", TURN_SECONDS
    with hosted("host", *flags) as (host, address, _):
        os.environ["MASTERMIND_RELAY"] = f"127.0.0.1:{start_slow_link(relay)}"
        guest, waits = Player(), []
        guest.window.preferences.name = "Blue"
        guest.join(str(address))
        host.send("1234")
        wait_until(lambda: guest.game and guest.session.turn.task is Task.GUESS)

        def board():
            return guest.session.match.boards[0]

        for row, guess in enumerate(RNG.sample(list(permutations("45678", 4)), TRIES)):
            wait_until(lambda row=row: len(board().rows) == row and guest.find("check"))
            wait_until(lambda: guest.session.turn.task is Task.GUESS)
            for hole, key in enumerate(guess):
                began = time.perf_counter()
                guest.press(key)
                guest.settle()
                waits.append(1000 * (time.perf_counter() - began))
                assert guest.game.view.draft.pegs[hole] == int(key) - 1
            wait_until(lambda: (guest.session.seconds_left(board()) or 0) < DELAY_SECONDS)
            if len(board().rows) == row:  # Otherwise the clock has played the row as it stood.
                guest.press("Return")
        wait_until(lambda: len(board().rows) == TRIES)
        lost = sum(row.guess is None for row in board().rows)
        guest.close()
    os.environ["MASTERMIND_RELAY"] = str(relay)
    name = f"With {1000 * DELAY_SECONDS:.0f} ms each way: a key to its peg, slowest of {len(waits)}"
    figures.add(name, f"{max(waits):.0f} ms", "at once")
    figures.add("  median", f"{statistics.median(waits):.0f} ms")
    figures.add(f"  tries lost, of {TRIES} played at the last moment", str(lost), "0", not lost)


def besieged_host():
    """In a process of its own. It removes every watcher, so that one of that name must knock."""
    application, player = QApplication([]), Player()
    player.window.preferences.name = "Red"
    print(player.host(Terms(Rules(tries=TRIES), maker=Maker.ME)), flush=True)
    session = player.session

    def lead():
        if session.turn.task is Task.CHOOSE:
            session.perform(HideCode((0, 1, 2, 3)))
        for number in session.admission.watchers:
            session.perform(Remove(number, watcher=True))

    session.changed.connect(lead)
    application.exec()


async def guess_while_knocked_at(port, flooding):
    """The time from each guess to its marks, in ms, and how many knocks waited and were refused."""
    counts = {"knocking": 0, "refused": 0}

    async def connect(message):
        reader, writer = await asyncio.open_connection("127.0.0.1", port, ssl=client_context())
        writer.write(json.dumps(message).encode() + b"\n")
        return reader, writer

    async def knock():
        while True:
            reader, writer = await connect(hello("Rude", type="watch"))
            async for line in reader:
                writer.write(b'{"type":"ping"}\n')
                if (kind := json.loads(line)["type"]) in counts:
                    counts[kind] += 1
            writer.close()

    async def act(answer, **event):
        began = time.perf_counter()
        writer.write(json.dumps({"type": "act", "event": {"board": 0, **event}}).encode() + b"\n")
        await reader.readuntil(f'"{answer}"'.encode())
        return 1000 * (time.perf_counter() - began)

    reader, writer = await connect(hello())
    await reader.readuntil(b'"committed"')
    await act("ready", kind="ready", row=0)
    flood = [asyncio.create_task(knock()) for _ in range(flooding * (limits.KNOCKS + 10))]
    waits = []
    for row in range(TRIES):
        await asyncio.sleep(0.3)
        waits.append(await act("marked", kind="guessed", row=row, code=[4, 5, 6, 7]))
    for task in flood:
        task.cancel()
    return waits, counts


def knocks(figures):
    for flooding in (False, True):
        with tempfile.TemporaryDirectory() as home, Desktop() as desktop:
            command = [sys.executable, "-m", "tests.benchmarks.relay", "host"]
            with (host := desktop.start(command, home, stdout=subprocess.PIPE)).stdout:
                port = int(host.stdout.readline())
                waits, counts = asyncio.run(guess_while_knocked_at(port, flooding))
        name = f"{counts['knocking']} knocks waiting, {counts['refused']} refused: guess to marks"
        figures.add(name, f"median {statistics.median(waits):.0f}, slowest {max(waits):.0f} ms")


def two_homes(figures):
    """A whole match in two real windows, with each of the four links cut in turn."""
    with ExitStack() as stack:
        folder, net = map(stack.enter_context, (tempfile.TemporaryDirectory(), TwoHomes()))
        relay, windows = stack.enter_context(Relay(RELAY_HOST, net.inside("internet"))), []
        terms = json.dumps(json.dumps({"maker": Maker.ME, "rounds": 1, "turn_seconds": 15}))
        for name in HOMES:
            (home := Path(folder, name)).mkdir()
            (home / "preferences.ini").write_text(f"[General]\nterms={terms}\nname={name}\n")
            (desktop := stack.enter_context(Desktop())).variables["MASTERMIND_RELAY"] = relay
            windows.append(Window(desktop, home, net.inside(name)))
        red, blue = windows
        red.click("host")
        red.wait_for_dialog()
        red.press("Return")
        red.click("invite")
        red.until(lambda shown: shown["texts"].get("invitation"))
        blue.type(red.shown["texts"]["invitation"])
        red.wait_for("Choose a code")
        red.enter("1234")
        cuts = [(cut, home) for home in HOMES for cut in (net.set_cable, net.set_line)]
        for number, (cut, home) in enumerate(cuts, 1):
            blue.wait_for(f"Try to crack red's code: try {number} ")
            cut(home, "down")
            time.sleep(CUT_SECONDS)
            cut(home, "up")
            began = time.monotonic()
            blue.wait_for(f"Try to crack red's code: try {number} ")
            name = f"Two homes: back after {home}'s {cut.__name__[4:]} was cut for {CUT_SECONDS} s"
            figures.add(name, f"{time.monotonic() - began:.1f} s")
            blue.enter(f"{number}567" if number < len(cuts) else "1234")
        blue.wait_for(f"You cracked it in {len(cuts)} tries")
        for each in windows:
            each.click("next_board")
        blue.wait_for("Choose a code")
        blue.enter("8765")
        red.wait_for("Try to crack")
        red.enter("8765")
        red.wait_for("You win")
        figures.add("  the match, with turns of 15 s", red.shown["texts"]["headline"])


def main():
    figures = Figures("Through the relay")
    with Relay() as relay, tempfile.TemporaryDirectory() as home:
        os.environ.update(MASTERMIND_RELAY=str(relay), MASTERMIND_DISCOVERY="off")
        os.environ.update(MASTERMIND_HOME=home, QT_QPA_PLATFORM="offscreen", LANGUAGE="en")
        _application = QApplication([])
        joins = [seconds_to_join() for _ in range(JOINS)]
        figures.at_most(f"A guest is seated, slowest of {JOINS}", max(joins), 1, "s", 2)
        name = f"Back after the relay's return, slowest of {RESTARTS}"
        figures.at_most(name, max(seconds_to_return(relay)), 10, "s")
        parties = [seconds_to_fill_a_party() for _ in range(PARTIES)]
        figures.at_most(f"Forty guests are all in, slowest of {PARTIES}", max(parties), 15, "s")
        slow_link(figures, relay)
        knocks(figures)
        if os.geteuid() == 0:
            two_homes(figures)
    figures.show()


if __name__ == "__main__":
    besieged_host() if sys.argv[1:] else main()
