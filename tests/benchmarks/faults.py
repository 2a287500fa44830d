"""The simulation of faults, over 10,000 seeds. An argument gives another number of them."""

import sys
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from tests.benchmarks.solver import Figures
from tests.engine.party_simulation import PartySimulation
from tests.engine.simulation import FAULTS, Simulation

SEEDS = 10_000
MATCHES_A_PARTY = 4


def play(kind, seed):
    """The faults, whether writes were lost, the pauses, and what went wrong."""
    simulation, problem = kind(seed), None
    try:
        simulation.run().check()
    except AssertionError as error:
        problem = f"Seed {seed}: {error}"
    watched = simulation.watcher is not None
    removals = simulation.doorkeeping.removals if simulation.doorkeeping else 0
    return simulation.faults, simulation.lost_writes, simulation.pauses, watched, removals, problem


def simulate(kind, name, seeds):
    began = time.monotonic()
    with ProcessPoolExecutor() as pool:
        runs = pool.map(partial(play, kind), range(seeds), chunksize=50)
        faults, lost_writes, pauses, watched, removals, errors = zip(*runs, strict=True)
    failures = [error for error in errors if error]
    print(*failures, sep="\n", file=sys.stderr)
    figures = Figures(f"{seeds} simulated {name} in {time.monotonic() - began:.0f} s")
    met = sum(faults, Counter())
    figures.add("Faults", str(met.total()))
    for fault in FAULTS:
        figures.add(f"  {fault}", str(met[fault]))
    figures.add("Pauses", str(sum(pauses)))
    figures.add("With a watcher", str(sum(watched)))
    figures.add("Removals of an intruder", str(sum(removals)))
    figures.add("Killed on a full disk, so checked only for forfeits", str(sum(lost_writes)))
    lost = "With unequal logs, a lost move or try, a forfeit, or an intruder"
    figures.add(lost, str(len(failures)), "0", not failures)
    figures.show()


def main():
    seeds = int(sys.argv[1]) if sys.argv[1:] else SEEDS
    simulate(Simulation, "matches", seeds)
    simulate(PartySimulation, "parties", seeds // MATCHES_A_PARTY)


if __name__ == "__main__":
    main()
