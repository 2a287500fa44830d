"""Whole matches under seeded faults. `bench faults` runs many more seeds."""

from collections import Counter

import pytest

from tests.engine.party_simulation import PartySimulation
from tests.engine.simulation import FAULTS, Simulation

SEEDS_A_TEST = 50


def run_all(kind, seeds):
    for seed in seeds:
        try:
            (simulation := kind(seed)).run().check()
        except Exception as error:
            error.add_note(f"seed {seed}")
            raise
        yield simulation


def assert_that_knocks_and_removals_came_up(runs):
    hosted = [each.doorkeeping for each in runs if each.doorkeeping]
    assert any(each.admissions > 1 for each in hosted)
    assert any(each.restarts_after_removal for each in hosted)


@pytest.mark.parametrize("first", range(0, 100, SEEDS_A_TEST))
def test_no_fault_costs_a_move_a_try_or_the_match(first):
    runs = list(run_all(Simulation, range(first, first + SEEDS_A_TEST)))
    assert set(sum((each.faults for each in runs), Counter())) == set(FAULTS)
    assert any(each.pauses for each in runs)
    assert_that_knocks_and_removals_came_up(runs)
    assert any(each.watcher and each.watcher.record.events for each in runs)


def test_no_fault_costs_a_move_or_a_try_in_a_party():
    runs = list(run_all(PartySimulation, range(SEEDS_A_TEST)))
    assert set(sum((each.faults for each in runs), Counter())) == set(FAULTS) - {"full"}
    assert_that_knocks_and_removals_came_up(runs)
