"""How quickly the review, the hints and the puzzles come, in CPU time of one thread."""

import random
import statistics
from functools import partial

from mastermind_qt import PRESETS, Rules
from mastermind_qt.game.reasoning.grade import Grade
from mastermind_qt.game.reasoning.puzzles import MOST_CODES, has_grade
from mastermind_qt.game.reasoning.steps import Pattern, Step, Stopped
from mastermind_qt.game.rules import count_codes
from mastermind_qt.kinds.solo import dodging
from mastermind_qt.solver import choose, make_puzzle
from mastermind_qt.solver.analysis.coaching import suggest
from mastermind_qt.solver.analysis.review import count_rows, grade_rows
from mastermind_qt.solver.arrays import list_codes
from mastermind_qt.solver.dodger import Dodger
from mastermind_qt.solver.proofs import next_step
from tests.benchmarks.solver import EVERY_BOARD, FOUR_HOLES, Figures, timed
from tests.solver.games import random_code, random_history, seeded_games

LARGEST = Rules(8, 10, repeats=True, tries=None)


def review(rules, game, strict=False):
    return dict(grade_rows(rules, game, strict=strict))


def measure_grades(figures):
    for name, rules in PRESETS.items():
        games = seeded_games(rules, "medium", 200 if rules in FOUR_HOLES else 20)
        reviews, times = zip(*(timed(review, rules, game) for game in games), strict=True)
        exact = statistics.mean(grade.exact for grades in reviews for grade in grades.values())
        if rules in FOUR_HOLES:
            seconds = statistics.quantiles(times, n=20)[-1] / 1000
            figures.at_most(f"{name}: all grades, in 95% of 200 games", seconds, 2, "s", digits=2)
        else:
            figures.add(f"{name}: all grades, slowest of 20 games", f"{max(times) / 1000:.2f} s")
        figures.add(f"{name}: rows graded exactly", f"{exact:.1%}")


def measure_counts_and_hints(figures):
    counts, guesses = [], []
    plan = [(rules, 1) for rules in EVERY_BOARD] + [(rules, 20) for rules in PRESETS.values()]
    for rules, games in [*plan, (LARGEST, 20)]:
        for game in seeded_games(rules, "medium", games):
            counts.append(timed(count_rows, rules, game)[1])
            for rows in range(len(game)):
                guesses.append(timed(choose, rules, game[:rows])[1])
    figures.at_most("Any board: the review's counts, slowest", max(counts), 100, "ms")
    figures.at_most("Any board: a best guess, slowest", max(guesses), 300, "ms")


def ask_hints(rules, game, positions, most=1000):
    """Hints and their times. Each is noted, and the notebook is kept from row to row."""
    known = frozenset()
    for rows in positions:
        for _ in range(most):
            step, time = timed(next_step, rules, game[:rows], known)
            yield step, time
            if not isinstance(step, Step):
                break
            known |= frozenset(step.facts)


def while_playing(rules, games, most=1000):
    """Hints after each row but the winning one."""
    for game in seeded_games(rules, "medium", games):
        yield from ask_hints(rules, game, range(1, len(game)), most)


def measure_steps(figures, name):
    rules, times = PRESETS[name], []
    for way, most in (("3 hints a row", 3), ("every hint", 1000)):
        hints = list(while_playing(rules, 500 if rules in FOUR_HOLES else 20, most))
        times += [time for _, time in hints]
        steps = [step for step, _ in hints if step]
        own = statistics.mean(
            isinstance(step, Step) and step.pattern is not Pattern.GENERAL for step in steps
        )
        title, measured = f"{name}: own sentence, {way}", f"{own:.1%} of {len(steps)}"
        if rules in FOUR_HOLES:
            figures.add(title, measured, "at least 85%", own >= 0.85)
        else:
            figures.add(title, measured)
    figures.at_most(f"{name}: a step, slowest", max(times), 100, "ms")


def measure_big_steps(figures):
    rng = random.Random(0)
    hints = []
    for rules in (LARGEST, Rules(8, 10, tries=None), Rules(6, 10, repeats=True, tries=None)):
        hints += while_playing(rules, 2)
        for rows in (10, 30, 300):
            hints += ask_hints(rules, random_history(rules, rows, rng)[1], [rows])
    stops = sum(isinstance(step, Stopped) for step, _ in hints)
    figures.at_most("Big boards: a step, slowest", max(time for _, time in hints), 500, "ms")
    figures.add("Big boards: searches that stopped", f"{stops} of {len(hints)}")


def measure_strict_play(figures):
    """Games of the hard level, whose guesses all fit."""
    suggested = partial(suggest, strict=True)
    guesses = []
    for name, rules in PRESETS.items():
        games = list(seeded_games(rules, "hard", 50))
        reviews, times = zip(*(timed(review, rules, game, True) for game in games), strict=True)
        exact = statistics.mean(grade.exact for grades in reviews for grade in grades.values())
        figures.at_most(f"{name}: strict grades, slowest of 50", max(times) / 1000, 2, "s", 2)
        figures.add(f"{name}: strict rows graded exactly", f"{exact:.1%}")
        guesses += [timed(suggested, rules, g[:n])[1] for g in games[:20] for n in range(len(g))]
    for rules in EVERY_BOARD:
        game = next(seeded_games(rules, "hard", 1))
        guesses += [timed(suggested, rules, game[:rows])[1] for rows in range(len(game))]
    figures.at_most("Any board: a best strict guess, slowest", max(guesses), 300, "ms")


def measure_puzzles(figures):
    for name, rules in PRESETS.items():
        for grade in Grade:
            times = [timed(make_puzzle, rules, grade, number)[1] for number in range(1, 501)]
            limit = 2000 if rules not in FOUR_HOLES else 1000 if grade is Grade.HARD else 100
            usual = statistics.quantiles(times, n=20)[-1]
            measured = f"{usual:.1f} ms, slowest {max(times):.0f}"
            title = f"{name}: {grade} puzzle, 95% of 500"
            figures.add(title, measured, f"at most {limit} ms", usual <= limit)
    times = [
        timed(make_puzzle, rules, grade, number)[1]
        for rules in EVERY_BOARD
        for grade in Grade
        if count_codes(rules) <= MOST_CODES and has_grade(rules, grade)
        for number in (11, 12, 13)
    ]
    measured = f"{statistics.quantiles(times, n=20)[-1]:.0f} ms, slowest {max(times):.0f}"
    figures.add(f"Any board: a puzzle, 95% of {len(times)}", measured)


def measure_dodging(figures):
    """With nothing cached. The codes are listed when a game begins, but are counted here too."""

    def first_answer(rules, guess):
        list_codes.cache_clear()
        return Dodger(rules).marks([], guess)

    rng = random.Random(1)
    for name, rules in {**PRESETS, "100,000 codes": Rules(5, 10, repeats=True)}.items():
        times = [timed(first_answer, rules, random_code(rules, rng))[1] for _ in range(100)]
        figures.at_most(f"{name}: dodging a first guess, slowest of 100", max(times), 100, "ms")
    boards = [rules for rules in EVERY_BOARD if count_codes(rules) <= dodging.MOST_CODES]
    times = [timed(Dodger(rules).short_win, [])[1] for rules in boards]
    figures.add("Any board: a short win against the dodger, slowest", f"{max(times):.0f} ms")


def main():
    figures = Figures("The coach (CPU time, one core)")
    measure_grades(figures)
    measure_counts_and_hints(figures)
    for name in PRESETS:
        measure_steps(figures, name)
    measure_big_steps(figures)
    measure_strict_play(figures)
    measure_puzzles(figures)
    measure_dodging(figures)
    figures.show()


if __name__ == "__main__":
    main()
