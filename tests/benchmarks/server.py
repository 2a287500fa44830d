"""The dedicated server under load, with its journal on: real protocol clients on loopback.

Each match is one round. The clients play it out, and its score in the server's log must be the
one that they work out for themselves.
"""

import asyncio
import gc
import os
import random
import re
import sys
import tempfile
import time
from pathlib import Path

import msgspec
import psutil

from mastermind_qt import mark
from mastermind_qt.protocol import features, limits
from tests.benchmarks.solver import Figures
from tests.runtime.network.peers import SALT, commitment, hello

GUESS_SECONDS = 5.0
MEASURE_SECONDS = 15.0
ARRIVALS_A_SECOND = 150
P99_MS = 25
MEMORY_MB = 200
PROMISED = 2000
LOADS = (500, 1000, 1500, PROMISED)
FINISHED = (1000, 3000, 5000)
RNG = random.Random(1)
CORES = psutil.Process().cpu_affinity() if sys.platform != "darwin" else []


class Player(asyncio.Protocol):
    """Answers by itself what a real program does, and leaves the guessing to `Game`."""

    def __init__(self, game, name):
        self.game, self.name = game, name
        self.code = RNG.sample(range(8), 4)
        self._unread = b""

    def connection_made(self, transport):
        self._transport = transport
        terms = {"rounds": 1, "maker": "me"}
        self.send(hello(self.name, room=self.game.room, terms=terms, features=features.SUPPORTED))
        self._ping()

    def connection_lost(self, error):
        self._pinger.cancel()
        self.game.left()

    def data_received(self, data):
        *lines, self._unread = (self._unread + data).split(b"\n")
        for message in map(msgspec.json.decode, lines):
            if message["type"] == "waiting":
                self.game.waiting.set()
            elif message["type"] == "welcome":
                self.seat, self.game.id = message["seat"], message["setup"]["id"]
                self._open_board(0)
            elif message["type"] == "event":
                self._follow(**message["event"])

    def send(self, message):
        self._sent_at = time.monotonic()
        self._transport.write(msgspec.json.encode(message) + b"\n")

    def act(self, kind, **fields):
        self.send({"type": "act", "event": {"kind": kind, **fields}})

    def _ping(self):
        if time.monotonic() >= self._sent_at + limits.PING_SECONDS:
            self.send({"type": "ping"})
        due = self._sent_at + limits.PING_SECONDS
        self._pinger = asyncio.get_running_loop().call_at(due, self._ping)

    def _open_board(self, board):
        if board == 2:
            self.send({"type": "done"})
            self._transport.close()
        elif board == self.seat:
            sealed = commitment(self.game.id, board, self.seat, self.code)
            self.act("committed", board=board, hash=sealed)

    def _follow(self, kind, board=None, row=0, code=None, exact=0, **_):
        over = exact == 4 or row == 11
        if board is None:
            self._transport.close()
        elif kind == "revealed":
            self._open_board(board + 1)
        elif board == self.seat and kind == "guessed":
            marks = mark(tuple(self.code), tuple(code))
            self.act("marked", board=board, row=row, **marks._asdict())
        elif board == self.seat and kind == "marked" and over:
            self.act("revealed", board=board, code=self.code, salt=SALT)
        elif board != self.seat and kind == "committed":
            self.act("ready", board=board, row=0)
        elif board != self.seat and kind == "ready":
            self.game.guess_later(self, board, 0)
        elif board != self.seat and kind == "marked":
            self.game.marked()
            if not over:
                self.game.guess_later(self, board, row + 1)


class Game:
    def __init__(self, load):
        self.id, self.begun = "", False
        self.room = f"room {len(load.games)}"
        self.waiting = asyncio.Event()
        self._load = load
        self._players = [Player(self, "A"), Player(self, "B")]
        self._tries = [RNG.choice(load.tries) for _ in range(2)]
        self._pause = RNG.uniform(0, GUESS_SECONDS)
        self._gone = asyncio.Semaphore(0)

    @property
    def scores(self):
        first, second = self._tries
        return (
            (20 if second == 13 else second) - 5 * (first == 13),
            (20 if first == 13 else first) - 5 * (second == 13),
        )

    async def play(self, port):
        loop = asyncio.get_running_loop()
        await loop.create_connection(lambda: self._players[0], "127.0.0.1", port)
        await self.waiting.wait()
        await loop.create_connection(lambda: self._players[1], "127.0.0.1", port)
        for _ in self._players:
            await self._gone.acquire()

    def left(self):
        self.waiting.set()
        self._gone.release()

    def guess_later(self, player, board, row):
        self.begun = True
        secret = self._players[board].code
        code = secret if row + 1 == self._tries[board] else secret[::-1]

        def guess():
            self._guessed_at = time.monotonic()
            player.act("guessed", board=board, row=row, code=code)

        loop, pause = asyncio.get_running_loop(), self._pause if self._load.paced else 0
        loop.call_later(pause, guess)
        for placed in range(1, 5) if self._load.drafts and pause else ():
            pegs = [*code[:placed], *[None] * (4 - placed)]
            draft = {"type": "draft", "board": board, "pegs": pegs}
            loop.call_later(pause * placed / 5, player.send, draft)
        self._pause = GUESS_SECONDS

    def marked(self):
        self._load.waits_ms.append(1000 * (time.monotonic() - self._guessed_at))


def keep_apart(server):
    """The server has one core, and the clients have the others, where the system allows it."""
    if len(CORES) > 1:
        server.cpu_affinity(CORES[:1])
        psutil.Process().cpu_affinity(CORES[1:])


class Load:
    """A server of its own, and the games played on it."""

    def __init__(self, tries, drafts=False):
        """Each board is cracked at one of these tries. 13 is never."""
        self.tries, self.drafts = tries, drafts
        self.games, self.waits_ms, self.paced = [], [], False

    async def __aenter__(self):
        self._home = tempfile.TemporaryDirectory()
        self._server = await asyncio.create_subprocess_exec(
            Path(sys.executable).with_name("mastermind-server"),
            *("--port", "0", "--bind", "127.0.0.1"),
            stdout=asyncio.subprocess.PIPE,
            env=os.environ
            | {"MASTERMIND_HOME": self._home.name, "MASTERMIND_DISCOVERY": "off", "LANGUAGE": "en"},
        )
        self.process = psutil.Process(self._server.pid)
        keep_apart(self.process)
        self._port = int((await self._server.stdout.readline()).split()[-1])
        self._log = asyncio.create_task(self._server.stdout.read())
        return self

    async def __aexit__(self, *_):
        if self._server.returncode is not None:
            raise RuntimeError(f"the server ended by itself, with status {self._server.returncode}")
        self._server.terminate()
        log = (await self._log).decode()
        await self._server.wait()
        self._home.cleanup()
        ends = re.findall(r'Match (\w+) ended \((?:points|draw)\): "A" (\S+), "B" (\S+),', log)
        logged = {(name, (int(first), int(second))) for name, first, second in ends}
        self.wrong = sum((game.id[:8], game.scores) not in logged for game in self.games)

    @property
    def memory_mb(self):
        return self.process.memory_info().rss / 1e6

    async def keep_playing(self, at_once, wanted):
        """Each game that ends gives way to a new one, for as long as more are `wanted`."""

        async def table(number):
            await asyncio.sleep(number / ARRIVALS_A_SECOND)
            while wanted():
                self.games.append(game := Game(self))
                await game.play(self._port)

        await asyncio.wait_for(asyncio.gather(*map(table, range(at_once))), 300)


async def at_once(figures, matches, drafts):
    """Whether the server holds this load."""
    async with Load(tries=(1, 2, 3, 4, 5, 13), drafts=drafts) as load:
        load.paced = True
        playing = asyncio.create_task(load.keep_playing(matches, lambda: load.paced))
        while sum(game.begun for game in load.games) < matches and not playing.done():
            await asyncio.sleep(0.5)
        load.waits_ms.clear()
        load.process.cpu_percent()
        # A collection among the clients would be measured as the server's delay.
        gc.disable()
        await asyncio.sleep(MEASURE_SECONDS)
        gc.enable()
        waits, cpu, memory = sorted(load.waits_ms), load.process.cpu_percent(), load.memory_mb
        load.paced = False
        await playing
    median, p99 = (waits[len(waits) * share // 100] for share in (50, 99))
    checks = [
        ("guess to marks, median", f"{median:.1f} ms", "", None),
        (f"p99 of {len(waits)}", f"{p99:.1f} ms", f"at most {P99_MS} ms", p99 <= P99_MS),
        ("memory", f"{memory:.0f} MB", f"under {MEMORY_MB} MB", memory < MEMORY_MB),
        ("share of one core", f"{cpu:.0f}%", "", None),
        ("lost or scored wrongly", f"{load.wrong} of {len(load.games)}", "0", not load.wrong),
    ]
    for name, measured, *target in checks:
        label = f"{matches} matches{' with live rows' * drafts}: {name}"
        figures.add(label, measured, *() if drafts else target)
    return all(met is not False for *_, met in checks)


async def one_after_another(figures):
    memory = {}
    async with Load(tries=(1, 2)) as load:
        for count in FINISHED:
            await load.keep_playing(50, lambda count=count: len(load.games) < count)
            memory[count] = load.memory_mb
            figures.add(f"Memory after {count} finished matches", f"{memory[count]:.1f} MB")
    growth = memory[FINISHED[-1]] - memory[FINISHED[-2]]
    figures.at_most(f"Growth over the last {FINISHED[-1] - FINISHED[-2]}", growth, 2, "MB")
    figures.add("Lost or scored wrongly", f"{load.wrong} of {len(load.games)}", "0", not load.wrong)


def main():
    if sys.platform != "win32":
        import resource

        hard = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
        most = 8192 if hard == resource.RLIM_INFINITY else min(hard, 8192)
        resource.setrlimit(resource.RLIMIT_NOFILE, (most, hard))
    figures = Figures("The server, with a guess every 5 s in each match and its journal on")
    figures.add("Load average before the run", f"{psutil.getloadavg()[0]:.1f}")
    plain, live = (
        max((each for each in LOADS if asyncio.run(at_once(figures, each, drafts))), default=0)
        for drafts in (False, True)
    )
    figures.add("The most matches that held", str(plain), f"at least {PROMISED}", plain >= PROMISED)
    figures.add("  with a live row of four pegs before each guess", str(live))
    asyncio.run(one_after_another(figures))
    figures.show()


if __name__ == "__main__":
    main()
