"""The codebreaker's speed, strength and memory, with mastermind-ai beside it.

Times are CPU time of one thread, so other programs on the machine hardly move them.
"""

import argparse
import functools
import os
import random
import statistics
import subprocess
import sys
import time
from dataclasses import replace

import psutil
from rich.console import Console
from rich.table import Table

from mastermind_qt import PRESETS, Rules
from mastermind_qt.solver import count_candidates, next_guess
from mastermind_qt.solver.books import book_for
from mastermind_qt.solver.history import checked
from tests.solver.games import all_codes, play, random_code, seeded_games, tries_taken

FOUR_HOLES = [PRESETS[name] for name in ("mastermind", "bulls-and-cows", "classic")]
EVERY_BOARD = [
    Rules(holes, symbols, repeats, leading_zero=(holes + symbols) % 3 > 0, tries=None)
    for holes in range(3, 9)
    for symbols in range(2, 11)
    for repeats in (True, False)
    if repeats or symbols >= holes
]

# Run by the other interpreter. Prints the CPU seconds of the slowest move over seeded games.
PEER = """
import os, random, sys, time
from importlib.metadata import version
assert version("mastermind-ai") == "2.2.2", "mastermind-ai is not version 2.2.2"
if hasattr(os, "sched_setaffinity"):
    os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
from jpype.types import JInt
from mastermind.jvm import Feedback, MastermindSession
holes, symbols, games = map(int, sys.argv[1:])
rng, slowest = random.Random(0), 0
for _ in range(games):
    secret, guess = rng.randrange(symbols**holes), None
    session = MastermindSession(symbols, holes)
    while guess != secret:
        started = time.process_time()
        guess = int(session.suggestGuess())
        slowest = max(slowest, time.process_time() - started)
        marks = Feedback.getFeedback(guess, secret, symbols, holes, JInt[symbols])
        session.recordGuess(guess, int(marks))
print(slowest)
"""


class Figures:
    """A table of measured figures beside their targets."""

    def __init__(self, title):
        self.table = Table("Figure", "Measured", "Target", "", title=title)

    def add(self, name, measured, target="", met=None):
        self.table.add_row(name, measured, target, {None: "", True: "met", False: "MISSED"}[met])

    def at_most(self, name, value, limit, unit, digits=1):
        self.add(name, f"{value:.{digits}f} {unit}", f"at most {limit} {unit}", value <= limit)

    def show(self):
        Console(width=110).print(self.table)


def timed(function, *arguments):
    """The result, and the milliseconds of CPU time that it took."""
    started = time.thread_time()
    result = function(*arguments)
    return result, (time.thread_time() - started) * 1000


class TimedPlayer:
    """The perfect level, with the time of each move noted."""

    def __init__(self, rules):
        self.rules = rules
        self.times = {}

    def __call__(self, history):
        guess, self.times[history] = timed(next_guess, self.rules, history)
        return guess

    def play_games(self, count, seed=0):
        """The mean tries. A position that comes up again is not thought about again."""
        rng, player = random.Random(seed), functools.cache(self)
        games = (play(random_code(self.rules, rng), player) for _ in range(count))
        return statistics.mean(map(len, games))

    def take_over(self, count):
        """Moves in each position of weaker games, where there is seldom a book."""
        for game in seeded_games(self.rules, "medium", count):
            for rows in range(1, len(game)):
                self(tuple(game[:rows]))

    @property
    def slowest(self):
        return max(self.times.values())


def measure_presets(figures):
    on_book, off_book = [], []
    for rules in FOUR_HOLES:
        # Among thousands of moves this short, some take an interrupt or a garbage collection. So
        # each counts by the quicker of two runs, but for the first, which has to load the book.
        player, again = TimedPlayer(rules), TimedPlayer(rules)
        tries_taken(all_codes(rules), player)
        tries_taken(all_codes(rules), again)
        on_book += [player.times[()], *map(min, player.times.values(), again.times.values())]
        player = TimedPlayer(rules)
        player.take_over(100)
        book = book_for(rules)
        off_book += [ms for rows, ms in player.times.items() if not book.get(checked(rules, rows))]
    figures.at_most("Four holes: slowest move from the book", max(on_book), 5, "ms")
    figures.at_most("Four holes: slowest move off the book", max(off_book), 100, "ms")
    player = TimedPlayer(PRESETS["super"])
    player.play_games(100)
    player.take_over(50)
    figures.at_most("super: slowest move, on or off the book", player.slowest, 150, "ms")


def measure_boards(figures):
    slowest, counting = {}, []
    for rules in EVERY_BOARD:
        player = TimedPlayer(rules)
        player.play_games(3)
        player.take_over(1)
        slowest[rules] = player.slowest
        counting += [timed(count_candidates, rules, rows)[1] for rows in player.times]
    worst = max(slowest, key=slowest.get)
    name = f"All {len(slowest)} board sizes: slowest move (at {worst.holes}×{worst.symbols})"
    figures.at_most(name, slowest[worst], 300, "ms")
    figures.add("All board sizes: slowest count", f"{max(counting):.1f} ms")
    mean = TimedPlayer(Rules(6, 10, repeats=True, tries=None)).play_games(2000)
    figures.at_most("6×10 with repeats: mean of 2,000 games", mean, 6.65, "tries", digits=3)


def measure_levels(figures):
    rules = PRESETS["mastermind"]
    for level, about in (("easy", 8), ("medium", 6), ("hard", 5)):
        tries = [len(game) for game in seeded_games(replace(rules, tries=None), level, 2000)]
        mean, failed = statistics.mean(tries), sum(n > rules.tries for n in tries) / len(tries)
        figures.add(
            f"{level} at mastermind: mean of 2,000 games",
            f"{mean:.2f} tries, {failed:.1%} over {rules.tries}",
            f"about {about}",
            abs(mean - about) <= 0.3,
        )


def measure_peer(figures, python):
    for holes, symbols in ((5, 8), (7, 9)):
        player = TimedPlayer(Rules(holes, symbols, repeats=True))
        player.play_games(100)
        name = f"{holes}×{symbols}: slowest move, ours and mastermind-ai's"
        try:
            theirs = slowest_of_peer(python, holes, symbols)
        except (OSError, subprocess.SubprocessError) as cause:
            print(f"mastermind-ai was not timed: {getattr(cause, 'stderr', None) or cause}")
            figures.add(name, f"{player.slowest:.1f} ms; theirs not run", "20 times quicker")
            continue
        ratio = theirs / player.slowest
        measured = f"{player.slowest:.1f} and {theirs:.0f} ms: {ratio:.0f} times"
        figures.add(name, measured, "20 times quicker", ratio >= 20)


def slowest_of_peer(python, holes, symbols):
    if not python:
        raise FileNotFoundError("name a Python 3.12 that has it with --peer or MASTERMIND_PEER")
    command = [python, "-c", PEER, str(holes), str(symbols), "4"]
    done = subprocess.run(command, capture_output=True, text=True, check=True, timeout=600)
    return float(done.stdout.split()[-1]) * 1000


def peak_megabytes():
    if sys.platform == "win32":
        return psutil.Process().memory_info().peak_wset / 1e6
    import resource

    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / 1e6 if sys.platform == "darwin" else peak * 1024 / 1e6


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--peer",
        default=os.environ.get("MASTERMIND_PEER"),
        metavar="PYTHON",
        help="an interpreter that has mastermind-ai 2.2.2 (default: $MASTERMIND_PEER)",
    )
    peer = parser.parse_args().peer
    figures = Figures("The codebreaker (CPU time, one core)")
    measure_presets(figures)
    measure_boards(figures)
    measure_levels(figures)
    measure_peer(figures, peer)
    figures.at_most("Peak memory of this whole run", peak_megabytes(), 300, "MB", digits=0)
    figures.show()


if __name__ == "__main__":
    main()
