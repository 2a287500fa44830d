"""The review and the hints in strict play, held against a brute force of guesses that fit."""

import functools
import math
import random
from dataclasses import replace
from fractions import Fraction

import pytest

from mastermind_qt import PRESETS, Rules
from mastermind_qt.solver import Interrupted, count_candidates
from mastermind_qt.solver.analysis.coaching import fitting_codes, perfect_play, suggest
from mastermind_qt.solver.analysis.review import LISTED, grade_guess, grade_rows, rate, sum_up
from mastermind_qt.solver.report import Verdict
from tests.solver.games import (
    all_codes,
    fitting,
    marked,
    parts,
    random_code,
    random_history,
    seeded_games,
    total_of,
    tries_taken,
)

SMALL = [Rules(3, 4, repeats=True), Rules(3, 5, leading_zero=False), Rules(5, 2, repeats=True)]
LARGE = [PRESETS["bulls-and-cows"], PRESETS["super"], Rules(6, 10), Rules(8, 10, repeats=True)]
CLASSIC = PRESETS["classic"]
# One peg is left to find. Free play tests several colours at once, and strict play cannot.
CORNERED = marked((0, 0, 0, 5), (0, 0, 0, 1), (0, 0, 0, 0))


@functools.cache
def best(codes, tries=math.inf):
    if tries != math.inf and tries >= len(codes):
        return best(codes)
    return min(after(codes, guess, tries) for guess in codes)


def after(codes, guess, tries=math.inf):
    if not tries:
        return math.inf
    left = map(tuple, parts(codes, guess).values())
    return 1 + sum(Fraction(len(part), len(codes)) * best(part, tries - 1) for part in left)


def fits(code, history):
    return marked(code, *(guess for guess, _ in history)) == list(history)


def review(rules, rows, *, strict=True):
    grades = dict(grade_rows(rules, rows, strict=strict))
    summary = sum_up(rules, rows, grades, strict=strict)
    return grades, summary, rate(summary, grades)


@pytest.mark.parametrize("rules", SMALL)
def test_grades_and_skill_agree_with_brute_force(rules):
    par = best(all_codes(rules))
    for game in seeded_games(rules, "hard", 10):
        grades, _, rating = review(rules, game)
        lost = 0
        for row, (guess, _) in enumerate(game):
            codes, grade = tuple(fitting(rules, game[:row])), grades[row]
            lost += (cost := after(codes, guess) - best(codes))
            assert grade.exact
            assert (grade.cost, grade.expected) == pytest.approx((cost, best(codes)))
            assert grade.best in codes
            assert after(codes, grade.best) == best(codes)
            assert grade_guess(rules, game[:row], guess, strict=True).cost == grade.cost
        assert rating.skill == pytest.approx(float(100 * par / (par + lost)), abs=0.51)


@pytest.mark.parametrize("rules", SMALL)
@pytest.mark.parametrize("tries", [1, 2, 3, 4, 20])
def test_the_suggestion_is_the_best_that_fits_for_the_tries_left(rules, tries):
    rng = random.Random(tries)
    for rows in (0, *[1] * 6, *[2] * 3):
        _, history = random_history(rules, rows, rng)
        codes = tuple(fitting(rules, history))
        guess, exact = suggest(replace(rules, tries=rows + tries), history, strict=True)
        assert guess in codes
        assert exact == (tries == 1 or best(codes, tries) < math.inf)
        assert after(codes, guess, tries) == best(codes, tries)


def test_par_is_what_the_suggestions_take_over_all_secrets_and_more_than_in_free_play():
    rules, secret = Rules(4, 4, repeats=True, tries=None), (0, 0, 1, 2)
    codes, game = all_codes(rules), marked(secret, secret)
    taken = tries_taken(codes, lambda history: suggest(rules, history, strict=True).guess)
    par = review(rules, game)[1].expected
    assert par == total_of(taken) / len(codes) > review(rules, game, strict=False)[1].expected


def test_nobody_is_marked_down_for_a_guess_that_was_forbidden():
    game = CORNERED + marked((0, 0, 0, 5), (0, 0, 0, 2))
    # Each way twice, since what one has searched must not be served to the other.
    for _ in range(2):
        free, strict = review(CLASSIC, game, strict=False)[0][2], review(CLASSIC, game)[0][2]
        assert free.cost > 0
        assert not fits(free.best, CORNERED)
        assert (strict.cost, strict.verdict, strict.best) == (0, Verdict.BEST, (0, 0, 0, 2))
    assert not fits(suggest(CLASSIC, CORNERED).guess, CORNERED)
    assert fits(suggest(CLASSIC, CORNERED, strict=True).guess, CORNERED)


def test_a_forbidden_guess_is_never_shown_as_the_best_and_gains_nothing():
    guess = suggest(CLASSIC, CORNERED).guess
    played = review(CLASSIC, CORNERED + marked((0, 0, 0, 5), guess))[0][2]
    for grade in (played, grade_guess(CLASSIC, CORNERED, guess, strict=True)):
        assert grade.cost == 0
        assert fits(grade.best, CORNERED)


@pytest.mark.parametrize("name", ["mastermind", "classic"])
def test_perfect_strict_play_fits_and_has_a_skill_of_100(name):
    rules, rng = replace(PRESETS[name], tries=None), random.Random(0)
    for _ in range(2):
        game = perfect_play(rules, [], random_code(rules, rng), strict=True)
        assert all(fits(guess, game[:row]) for row, (guess, _) in enumerate(game))
        _, summary, rating = review(rules, game)
        assert (rating.skill, summary.exact) == (100, True)


@pytest.mark.parametrize("rules", LARGE)
def test_beyond_the_search_every_guess_offered_still_fits_and_the_figures_add_up(rules):
    game = next(seeded_games(rules, "hard", 1))
    rows = [*game[:2], None, *game[2:]]
    grades, summary, _ = review(rules, rows)
    assert not summary.exact
    assert summary.tries == pytest.approx(summary.expected + summary.lost - summary.luck)
    for index, grade in grades.items():
        history = [row for row in rows[:index] if row]
        assert fits(grade.best, history)
        assert fits(suggest(rules, history, strict=True).guess, history)


def test_on_a_board_too_large_to_search_what_is_called_exact_is_best():
    rules, proven = Rules(6, 7, repeats=True, tries=None), set()
    for game in seeded_games(rules, "hard", 25):
        history = next(game[:n] for n in range(9) if count_candidates(rules, game[:n]) <= LISTED)
        _, codes = fitting_codes(rules, history, LISTED)
        guess, exact = suggest(rules, history, strict=True)
        if len(codes) > 2:
            proven.add(exact)
            assert exact == (best(codes) <= 2)
            assert not exact or after(codes, guess) == best(codes)
    assert proven == {True, False}


def test_the_par_of_free_play_is_only_an_estimate_for_a_board_with_no_rows():
    assert review(CLASSIC, [], strict=False)[1].exact
    assert not review(CLASSIC, [])[1].exact


def test_a_suggestion_can_be_cancelled_and_needs_a_code_that_fits():
    with pytest.raises(Interrupted):
        suggest(CLASSIC, [], lambda: True, strict=True)
    with pytest.raises(ValueError, match="no code fits"):
        suggest(CLASSIC, [*CORNERED, ((0, 0, 0, 0), (0, 0))], strict=True)
