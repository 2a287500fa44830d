"""Network matches between real programs, which are killed at random moments and started again.

The seed fixes the terms, the tries, the victims and the delays. Where a kill lands within a write
or a send is up to the machine. No code or guess is typed twice, so a lost move cannot be
mistaken for its replacement.
"""

import itertools
import re
import shutil
import socket
import tempfile
import time
from collections import Counter
from contextlib import ExitStack, suppress
from pathlib import Path
from random import Random

from mastermind_qt.game.events import Ending
from mastermind_qt.storage.journal import Journal
from tests.end_to_end.logged import faults_logged
from tests.terminal.driver import PATIENCE, Piped, beginning

ROUNDS, TRIES = 2, 4
_CODES = ["".join(code) for code in itertools.permutations("12345678", 4)]


def free_port():
    """Below the range that the system hands out, so that it stays free between two runs."""
    while True:
        with socket.socket() as probe, suppress(OSError):
            probe.bind(("127.0.0.1", Random().randrange(22_000, 32_000)))
            return probe.getsockname()[1]


def saved_record(home):
    """From a copy, so that recovering from the kill is left to the program itself."""
    with tempfile.TemporaryDirectory() as folder:
        for file in home.glob("journal.sqlite*"):
            shutil.copy(file, folder)
        problems = []
        journal = Journal(Path(folder, "journal.sqlite"), problems.append)
        numbers = journal.database.run(lambda db: db.execute("SELECT id FROM records").fetchall())
        records = [journal.read(number) for (number,) in numbers]
        journal.close()
    assert not problems, problems
    assert len(records) <= 1, "one match left several records"
    return records[0] if records else None


def moves_in(record):
    moves = set()
    for board in record.match.boards if record and record.match else ():
        write = record.match.setup.rules.format
        moves.add(("code", write(board.code or ())))
        for number, row in enumerate(board.rows, 1):
            moves.add((str(number), write(row.guess or ()), *map(str, row.marks or ())))
    return moves


def moves_shown(lines):
    text = "\n".join(lines)
    rows = re.findall(r"^(?:Their row|Row) (\d+): (\d+)  (\d) black, (\d) white", text, re.M)
    return {*rows, *(("code", code) for code in re.findall(r"^The code was (\d+)", text, re.M))}


class Side:
    """One program, over all its runs."""

    def __init__(self, name, role, folder, arguments):
        self.name, self.role, self.home, self.arguments = name, role, folder / name, arguments
        self.runs = []
        self.done = False

    @property
    def run(self):
        return self.runs[-1]

    @property
    def lines(self):
        return [line for run in self.runs for line in run.lines]


class Soak:
    """One match. `play` raises `AssertionError`, with all that was printed, if anything is lost."""

    def __init__(self, folder, where, seed, kills):
        self.kills = Counter()
        self._rng = rng = Random(seed)
        self._codes = iter(rng.sample(_CODES, len(_CODES)))
        self._secrets = {}
        # One more than the limit fails the board.
        self._tries = {name: rng.randint(2, TRIES + 1) for name in ("Red", "Blue")}
        answers = ROUNDS * sum(1 + min(tries, TRIES) for tries in self._tries.values())
        self._kill_after = set(rng.sample(range(answers), kills))
        self._answers = itertools.count()
        self._second_kill = None
        self._table_was_killed = False
        self._running = ExitStack()

        port = free_port()
        listen, join = ["--port", port, "--bind", "127.0.0.1"], ["join", f"127.0.0.1:{port}"]
        terms = ["--rounds", ROUNDS, "--tries", TRIES, "--turn-seconds", 600, "--maker", "me"]
        terms += ["--both-at-once"] * (seed // 2 % 2)
        first, role = (["host", *listen], "host") if where == "host" else (join, "guest")
        red = Side("Red", role, folder, [*first, "--name", "Red", *terms])
        blue = Side("Blue", "guest", folder, [*join, "--name", "Blue", *terms])
        self._players = [red, blue]
        self._table = red if where == "host" else Side("Server", "server", folder, listen)
        self._sides = list(dict.fromkeys([self._table, red, blue]))
        victims = [self._table, red, self._table, blue] if where == "server" else [red, blue]
        self._victims = itertools.cycle(rng.sample(victims, len(victims)))

    def play(self):
        try:
            with self._running:
                self._launch(self._table)
                self._table.run.port()
                for side in self._sides[1:]:
                    self._launch(side)
                self._deadline = time.monotonic() + PATIENCE
                while not all(player.done for player in self._players):
                    self._step()
                self._check_the_end()
        except AssertionError as error:
            for side in self._sides:
                for run in side.runs:
                    error.add_note("\n  ".join([f"{side.name}: {run.process.args}", *run.lines]))
            raise
        return self.kills

    def _launch(self, side):
        if side.role == "server":
            run = Piped(*side.arguments, home=side.home, name="mastermind-server")
        else:
            record = saved_record(side.home)
            assert moves_shown(side.lines) <= moves_in(record), f"{side.name} lost a shown move"
            side.done = bool(record) and not record.unfinished
            if side.done:
                return
            run = Piped(*(["resume"] if record else side.arguments), home=side.home)
        side.runs.append(self._running.enter_context(run))

    def _step(self):
        assert time.monotonic() < self._deadline, "the match is stuck"
        if self._second_kill and time.monotonic() > self._second_kill[0]:
            (_, side), self._second_kill = self._second_kill, None
            self._kill(side)
        for side in self._sides:
            if side.done:
                continue
            if side.run.process.poll() is not None:
                self._ended(side)
            elif prompt := side.run.next("Choose your code", "Your guess", seconds=0.002):
                self._answer(side, prompt)

    def _ended(self, side):
        status, errors = side.run.wait(), side.run.errors()
        if status == 0:
            assert beginning(side.run.lines, "Final score"), f"{side.name} left early"
            # A host waits only so long for a guest that has missed the last event.
            side.done = saved_record(side.home).unfinished is False or self._players[1].done
        else:
            # Only a first attempt to join may fail, and only because the table was down.
            excused = side.run.process.args[1] == "join" and self._table_was_killed
            assert excused, f"{side.name} ended with {status}: {errors}"
            assert saved_record(side.home) is None, errors
        if not side.done:
            self._launch(side)

    def _answer(self, side, prompt):
        line = next(self._codes)
        if prompt.startswith("Choose"):
            self._secrets[side.name] = line
        elif int(re.search(r"\d+", prompt)[0]) == self._tries[side.name]:
            [line] = (code for name, code in self._secrets.items() if name != side.name)
        side.run.send(line)
        self._deadline = time.monotonic() + PATIENCE
        if next(self._answers) in self._kill_after:
            # From 0.1 to 30 ms, in which a move is saved, sent, marked and shown.
            time.sleep(10 ** self._rng.uniform(-4, -1.5))
            self._kill(victim := next(self._victims))
            if self._rng.random() < 0.25:
                # Again, while it starts, replays its log or reconnects.
                self._second_kill = time.monotonic() + self._rng.uniform(0, 1.5), victim

    def _kill(self, side):
        if not side.done and side.run.process.poll() is None:
            side.run.kill()
            self.kills[side.role] += 1
            self._table_was_killed |= side is self._table
            self._launch(side)

    def _check_the_end(self):
        red, blue = (saved_record(player.home) for player in self._players)
        assert red.events == blue.events, "the logs differ"
        ending = red.match.outcome.ending
        assert ending in (Ending.POINTS, Ending.DRAW), f"an honest match ended as {ending}"
        score = Counter()
        for name, opponent in itertools.permutations(self._tries):
            failed = self._tries[name] > TRIES
            score[name] += ROUNDS * (TRIES + 8 if failed else self._tries[name])
            score[opponent] -= ROUNDS * 5 * failed
        names = red.match.setup.names
        assert [red.match.score(seat) for seat in (0, 1)] == [score[name] for name in names]
        final = "Final score: " + ", ".join(f"{name} {score[name]}" for name in names)
        for side in self._sides:
            assert moves_shown(side.lines) <= moves_in(red), f"{side.name} lost a shown move"
            assert set(beginning(side.lines, "Final score")) <= {final}
            assert not beginning(side.lines, "Sorry,", "Something went wrong")
            assert not faults_logged(side.home), f"{side.name} logged {faults_logged(side.home)}"
        assert moves_shown(self._players[1].lines), "no row was read from the output"
