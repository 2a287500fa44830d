"""The rings, the chart of tries and the path of puzzles, which several screens draw."""

from mastermind_qt.game.reasoning.puzzles import PUZZLE_NUMBERS
from mastermind_qt.game.reasoning.rating import Rating
from mastermind_qt.game.sharing.numbers import Puzzle
from mastermind_qt.runtime.analysis.reviewer import Review
from mastermind_qt.runtime.puzzles import Path, stretch_of
from mastermind_qt.runtime.statistics import Statistics
from mastermind_qt.view.values.panels import Bar, PuzzleTile, RatingView, TriesView
from mastermind_qt.view.words.coach import coaching
from mastermind_qt.view.words.puzzles import standing_text
from mastermind_qt.view.words.results import not_cracked_text
from mastermind_qt.view.words.rules import labelled, tries_text

# The chart has at least this many bars, and gathers all from the last in one.
_FEWEST_BARS, _LAST_BAR = 8, 15
_NEAR_PUZZLES = 10


def rating_view(rating: Rating | None, review: Review) -> RatingView:
    skill, luck = coaching.skill_title(), coaching.luck_title()
    if rating is None:
        return RatingView(skill_title=skill, luck_title=luck, has_luck=review.rates_luck)
    remarks = coaching.skill_remark(rating, review), coaching.luck_remark(rating)
    spoken = coaching.rating_line(rating, with_luck=review.rates_luck)
    return RatingView(rating.skill, rating.luck, skill, luck, *remarks, spoken, review.rates_luck)


def tries_view(statistics: Statistics, marked: int | None = None) -> TriesView:
    """`marked` is the tries of one board to pick out, or 0 if it was not cracked."""
    solved, most = statistics.solved, _LAST_BAR
    last = min(max([min(_FEWEST_BARS, statistics.rules.tries or most), *solved]), most)
    counts = {tries: solved[tries] for tries in range(1, last + 1)}
    counts[last] += sum(boards for tries, boards in solved.items() if tries > last)
    counts |= {0: statistics.unsolved} if statistics.unsolved else {}
    tallest, par = max(1, *counts.values()), statistics.par or 0.0
    bars = tuple(
        Bar(
            {0: "×", most: f"{most}+"}.get(tries, str(tries)),
            str(boards or ""),
            boards / tallest,
            _tone(tries, boards, marked and min(marked, most)),
        )
        for tries, boards in counts.items()
    )
    spoken = "; ".join(
        labelled(tries_text(tries) if tries else not_cracked_text(), str(boards))
        for tries, boards in counts.items()
        if boards
    )
    return TriesView(par, coaching.par_text(par), spoken, bars)


def _tone(tries: int, boards: int, marked: int | None) -> str:
    if not boards or marked not in (None, tries):
        return "line"
    return "accent" if tries else "bad"


def puzzle_tiles(
    path: Path, current: Puzzle, numbers: range | None = None
) -> tuple[PuzzleTile, ...]:
    """By default, the ten puzzles among which the current one stands."""
    tiles = []
    for number in filter(
        PUZZLE_NUMBERS.__contains__, numbers or stretch_of(current.number, _NEAR_PUZZLES)
    ):
        puzzle, key = Puzzle(path.rules, current.grade, number), (current.grade, number)
        tone = "accent" if key in path.begun else ""
        if done := path.done.get(key):
            tone = "good" if done.solved else "warn"
        clean, spoken = bool(done and done.clean), standing_text(path, puzzle)
        tiles.append(PuzzleTile(puzzle, str(number), spoken, tone, clean, number == current.number))
    return tuple(tiles)
