import math
import random
from dataclasses import replace
from fractions import Fraction

import pytest

from mastermind_qt import PRESETS, Rules
from mastermind_qt.game.reasoning.rating import Mistake, luck_score
from mastermind_qt.solver.analysis.coaching import draw_code
from mastermind_qt.solver.analysis.review import grade_rows, rate, sum_up
from mastermind_qt.solver.report import Verdict
from tests.solver.games import BruteForce, all_codes, fitting, marked, seeded_games

SMALL = [Rules(3, 3, repeats=True), Rules(3, 4, leading_zero=False)]
MASTERMIND = PRESETS["mastermind"]


def rated(rules, rows, hinted=()):
    grades = dict(grade_rows(rules, rows, hinted=hinted))
    return rate(sum_up(rules, rows, grades), grades), grades


def on_screen(tries_gained):
    return 50 * (1 + math.erf(tries_gained / math.sqrt(2)))


@pytest.mark.parametrize("rules", SMALL)
def test_skill_luck_and_kinds_of_mistake_agree_with_brute_force(rules):
    brute = BruteForce(rules)
    par = brute.best(all_codes(rules))
    for game in seeded_games(rules, "easy", 25):
        rating, grades = rated(rules, game)
        lost = Fraction(0)
        for row, (guess, _) in enumerate(game):
            codes, grade = fitting(rules, game[:row]), grades[row]
            lost += (cost := brute.after(codes, guess) - brute.best(codes))
            assert (grade.mistake is None) == (cost == 0)
        assert rating.skill == pytest.approx(float(100 * par / (par + lost)), abs=0.5)
        assert rating.luck == pytest.approx(on_screen(par + lost - len(game)), abs=0.501)


def test_a_hit_of_1_in_294_is_very_lucky():
    rows = marked(*map(MASTERMIND.parse, ("3816", "1234", "5678", "3816")))
    assert rated(MASTERMIND, rows)[0].luck == 99
    assert [luck_score(tries) for tries in (-1, 0, 1)] == [16, 50, 84]


def test_only_perfect_play_has_a_skill_of_100():
    game = next(seeded_games(MASTERMIND, "perfect", 1))
    rating, grades = rated(MASTERMIND, game)
    assert (rating.skill, rating.mistakes) == (100, ())
    par, undone = grades[0].expected, grades[1].remaining
    assert rated(MASTERMIND, game, [1])[0].skill == round(100 * par / (par + 1))
    assert rated(MASTERMIND, game[:2])[0].skill == round(100 * par / (par + undone))
    assert rated(MASTERMIND, [])[0].skill == 50


def test_a_loss_that_would_round_away_still_costs_a_point():
    rules, secret = PRESETS["classic"], (0, 1, 2, 3)
    _, grades = rated(rules, marked(secret, secret))
    summary = sum_up(rules, marked(secret, secret), grades)
    assert rate(summary, {0: replace(grades[0], cost=0.001)}).skill == 99


def test_a_winning_guess_is_never_a_mistake():
    rating, grades = rated(PRESETS["classic"], marked((0, 0, 0, 0), (0, 0, 0, 0)))
    assert (grades[0].verdict, rating.mistakes) == (Verdict.WON, ())
    assert rating.skill < 100


def test_a_hinted_guess_that_came_too_late_is_a_try_lost_to_the_clock():
    assert rated(MASTERMIND, [None], [0])[0].mistakes == (Mistake.CLOCK,)


@pytest.mark.parametrize(
    ("preset", "secret", "guesses", "kind"),
    [
        ("mastermind", "5678", "1234 1234", Mistake.WASTED),
        ("mastermind", "5678", "1234 1256", Mistake.KNOWN_OUT),
        ("mastermind", "1243", "1234 2341", Mistake.NO_CHANCE),
        ("classic", "1116", "1112 1121 1113", Mistake.GAMBLE),
        ("classic", "3456", "1111", Mistake.BLUNT),
    ],
)
def test_each_kind_of_mistake_is_named(preset, secret, guesses, kind):
    rules = PRESETS[preset]
    rows = marked(rules.parse(secret), *map(rules.parse, guesses.split()))
    assert rated(rules, rows)[1][len(rows) - 1].mistake is kind


def test_a_code_that_is_drawn_fits_and_is_not_the_one_seen_unless_it_must_be():
    seen, rng = (0, 1, 3, 2), random.Random(0)
    history = marked(seen, (0, 1, 2, 3))
    drawn = {draw_code(MASTERMIND, history, seen, rng) for _ in range(50)}
    assert drawn == set(fitting(MASTERMIND, history)) - {seen}
    assert draw_code(MASTERMIND, marked(seen, seen), seen, rng) == seen
