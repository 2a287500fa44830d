"""How quickly the review and the hints come, in CPU time of one thread."""

import statistics

from mastermind_qt import PRESETS, Rules
from mastermind_qt.solver.hints import best_guess, fact
from mastermind_qt.solver.review import count_rows, grade_rows
from tests.benchmarks.solver import EVERY_BOARD, FOUR_HOLES, Figures, timed
from tests.solver.games import seeded_games

LARGEST = Rules(8, 10, repeats=True, tries=None)


def review(rules, game):
    return dict(grade_rows(rules, game))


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
    counts, facts, guesses = [], [], []
    plan = [(rules, 1) for rules in EVERY_BOARD] + [(rules, 20) for rules in PRESETS.values()]
    for rules, games in [*plan, (LARGEST, 20)]:
        for game in seeded_games(rules, "medium", games):
            counts.append(timed(count_rows, rules, game)[1])
            for rows in range(len(game)):
                facts.append(timed(fact, rules, game[:rows])[1])
                guesses.append(timed(best_guess, rules, game[:rows])[1])
    figures.at_most("Any board: the review's counts, slowest", max(counts), 100, "ms")
    figures.at_most("Any board: a fact, slowest", max(facts), 300, "ms")
    figures.at_most("Any board: a best guess, slowest", max(guesses), 300, "ms")


def main():
    figures = Figures("The coach (CPU time, one core, games of the medium level)")
    measure_grades(figures)
    measure_counts_and_hints(figures)
    figures.show()


if __name__ == "__main__":
    main()
