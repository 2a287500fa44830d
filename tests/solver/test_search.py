import random
from fractions import Fraction

import numpy as np
import pytest

from mastermind_qt import PRESETS, Rules
from mastermind_qt.solver.arrays import as_array, as_tuple, every_code, mark_all, part_sizes
from mastermind_qt.solver.candidates import Candidates
from mastermind_qt.solver.search import UNLIMITED, OutOfWork, Search
from tests.solver.games import BruteForce, all_codes, total_of, tries_taken

CLASSIC = PRESETS["classic"]


def solve(rules, codes, tries=UNLIMITED, **options):
    search = Search(rules, codes, **options)
    return search.solve(search.everything, tries)


def test_knuths_rule_takes_5801_guesses_at_classic():
    codes = every_code(CLASSIC)

    def knuth(history):
        left = Candidates(CLASSIC, history).sample(len(codes))
        guesses = np.vstack([left, codes])
        return as_tuple(guesses[part_sizes(mark_all(left, guesses), 4).max(axis=0).argmin()])

    taken = tries_taken(all_codes(CLASSIC), knuth)
    assert (total_of(taken), max(taken)) == (5801, 5)


def test_winning_classic_within_five_tries_costs_one_guess_more_and_three_are_too_few():
    assert solve(CLASSIC, every_code(CLASSIC), tries=5)[1] == 5626
    assert solve(CLASSIC, every_code(CLASSIC), tries=3) is None


@pytest.mark.parametrize("tries", [None, 2, 3])
@pytest.mark.parametrize(
    "rules",
    [
        Rules(3, 3, repeats=True),
        Rules(3, 4, repeats=True, leading_zero=False),
        Rules(3, 5, leading_zero=False),
        Rules(4, 4),
        Rules(6, 2, repeats=True, leading_zero=False),
    ],
)
def test_the_search_agrees_with_brute_force_on_any_set_of_codes(rules, tries):
    brute, rng = BruteForce(rules), random.Random(0)
    for size in (1, 2, 3, 3, 4, 4, 5, 6, 7, 9, 11):
        codes = sorted(rng.sample(all_codes(rules), size))
        expected = brute.best(codes, tries)
        found = solve(rules, as_array(codes), tries or UNLIMITED)
        if expected == float("inf"):
            assert found is None
        else:
            assert Fraction(found[1], size) == expected == brute.after(codes, found[0], tries)


def test_the_search_stops_when_its_work_is_used_up():
    with pytest.raises(OutOfWork):
        solve(CLASSIC, every_code(CLASSIC), work=10_000_000)


def test_a_narrow_search_comes_close_to_the_optimum():
    assert 5625 < solve(CLASSIC, every_code(CLASSIC), width=1)[1] < 5750
