import random

import pytest

from mastermind_qt import PRESETS, Marks, Rules
from mastermind_qt.solver import Interrupted, count_candidates, next_guess
from mastermind_qt.solver.analysis.review import count_rows, grade_rows, sum_up
from mastermind_qt.solver.report import Verdict
from tests.solver.games import (
    BruteForce,
    fitting,
    marked,
    parts,
    play,
    random_history,
    seeded_games,
)

MASTERMIND = PRESETS["mastermind"]
OPTIMA = {"mastermind": 7817 / 1680, "bulls-and-cows": 26_274 / 5040, "classic": 5625 / 1296}
SECRET = (5, 0, 7, 2)
GAME = marked(SECRET, (0, 1, 2, 3), (1, 0, 4, 5), (6, 0, 5, 2), (5, 0, 3, 6), SECRET)


def review(rules, rows):
    grades = dict(grade_rows(rules, rows))
    return grades, sum_up(rules, rows, grades)


def adds_up(summary):
    right = summary.expected + summary.lost - summary.luck
    return summary.tries + summary.remaining == pytest.approx(right)


def test_each_row_counts_the_codes_and_names_the_row_that_it_contradicts():
    counts = count_rows(MASTERMIND, GAME)
    left = [len(fitting(MASTERMIND, GAME[:rows])) for rows in range(6)]
    assert [count.before for count in counts] == left[:-1]
    assert [count.after for count in counts] == left[1:]
    assert [count.contradicts for count in counts] == [None, None, None, 2, None]
    assert counts[0].codes == ()
    assert counts[2].codes == tuple(fitting(MASTERMIND, GAME[:3]))


@pytest.mark.parametrize("rules", [Rules(3, 3, repeats=True), Rules(3, 4, leading_zero=False)])
def test_costs_and_luck_agree_with_brute_force(rules):
    brute = BruteForce(rules)
    for game in seeded_games(rules, "easy", 20):
        grades, _ = review(rules, game)
        for row, (guess, marks) in enumerate(game):
            codes, grade = fitting(rules, game[:row]), grades[row]
            best, chosen = brute.best(codes), brute.after(codes, guess)
            remaining = 0 if marks.exact == 3 else brute.best(fitting(rules, game[: row + 1]))
            assert grade.exact
            assert grade.cost == pytest.approx(float(chosen - best))
            assert grade.luck == pytest.approx(float(chosen - 1 - remaining))
            assert brute.after(codes, grade.best) == best
            assert (grade.verdict is Verdict.BEST) == (chosen == best)


@pytest.mark.parametrize("name", OPTIMA)
def test_skill_and_luck_add_up_to_the_tries_taken(name):
    for game in seeded_games(PRESETS[name], "medium", 4):
        _, summary = review(PRESETS[name], game)
        assert (summary.exact, summary.solved, summary.remaining) == (True, True, 0)
        assert summary.expected == OPTIMA[name]
        assert adds_up(summary)


@pytest.mark.parametrize("name", OPTIMA)
def test_perfect_play_loses_nothing_to_choices(name):
    for game in seeded_games(PRESETS[name], "perfect", 10):
        grades, summary = review(PRESETS[name], game)
        assert (summary.exact, summary.lost) == (True, 0)
        assert [grades[row].best for row in range(len(game))] == [guess for guess, _ in game]
        assert adds_up(summary)


def test_luck_averages_to_nothing_over_the_marks_that_a_guess_can_get():
    guess = (6, 0, 5, 2)
    codes = fitting(MASTERMIND, GAME[:2])
    groups = [*parts(codes, guess).values(), [guess]]
    lucks = [review(MASTERMIND, GAME[:2] + marked(group[0], guess))[0][2].luck for group in groups]
    weighted = [luck * len(group) for luck, group in zip(lucks, groups, strict=True)]
    assert sum(weighted) == pytest.approx(0, abs=1e-9)
    assert min(lucks) < 0 < max(lucks)


def test_a_guess_that_cannot_be_the_code_can_be_graded_best():
    rules = PRESETS["classic"]
    rows = marked((0, 0, 0, 5), (0, 0, 0, 1), (0, 0, 1, 0), (0, 0, 0, 0))
    rows = play((0, 0, 0, 5), lambda history: next_guess(rules, history), rows)
    assert count_rows(rules, rows)[3].contradicts is not None
    assert review(rules, rows)[0][3].verdict is Verdict.BEST


@pytest.mark.parametrize("name", OPTIMA)
def test_small_positions_are_graded_exactly_after_any_guesses(name):
    rules, rng = PRESETS[name], random.Random(0)
    for _ in range(3):
        _, rows = random_history(rules, 5, rng)
        grades, _ = review(rules, rows)
        small = [row for row in range(5) if count_candidates(rules, rows[:row]) <= 100]
        assert small
        assert all(grades[row].exact for row in small)


def test_a_try_lost_to_the_clock_and_a_repeated_guess_each_cost_one_try():
    rows = [None, GAME[0], GAME[0], None, *GAME[1:]]
    grades, summary = review(MASTERMIND, rows)
    verdicts = [grades[row].verdict for row in range(4)]
    assert verdicts == [Verdict.TIMED_OUT, Verdict.BEST, Verdict.WASTED, Verdict.TIMED_OUT]
    plain = review(MASTERMIND, GAME)[1]
    assert (summary.lost, summary.luck) == pytest.approx((plain.lost + 3, plain.luck))
    assert summary.exact
    assert adds_up(summary)
    assert count_rows(MASTERMIND, rows)[6].contradicts == 5


@pytest.mark.parametrize("rows", [[], [None], GAME[:2], [*GAME[:4], None]])
def test_a_board_given_up_says_what_was_still_expected(rows):
    _, summary = review(MASTERMIND, rows)
    assert (summary.solved, summary.exact) == (False, True)
    assert summary.remaining >= 1
    assert adds_up(summary)


@pytest.mark.parametrize("rules", [PRESETS["super"], Rules(8, 10, repeats=True)])
def test_large_boards_get_estimates_that_are_marked_and_still_add_up(rules):
    secret = (1, 2, 2, 4, 7, 0, 3, 5)[: rules.holes]
    start = marked(secret, (0,) * rules.holes)
    game = play(secret, lambda history: next_guess(rules, history), start)
    grades, summary = review(rules, game)
    assert (grades[0].exact, grades[len(game) - 1].exact, summary.exact) == (False, True, False)
    assert grades[0].verdict is Verdict.MISTAKE
    assert grades[1].verdict is Verdict.BEST
    assert adds_up(summary)


def test_rows_are_graded_up_to_marks_that_fit_no_code():
    rows = [*GAME[:2], (GAME[0][0], Marks(0, 0)), GAME[2]]
    grades, summary = review(MASTERMIND, rows)
    assert sorted(grades) == [0, 1]
    assert not summary.exact
    assert count_rows(MASTERMIND, rows)[2].after == 0


def test_a_summary_of_some_grades_is_not_exact():
    assert not sum_up(MASTERMIND, GAME, dict([next(grade_rows(MASTERMIND, GAME))])).exact


def test_grading_can_be_cancelled_between_grades():
    graded = []
    grades = grade_rows(MASTERMIND, GAME, lambda: bool(graded))
    graded.append(next(grades))
    with pytest.raises(Interrupted):
        next(grades)
