"""The statistics, in words."""

from collections import Counter

from PySide6.QtCore import QCoreApplication

from mastermind_qt.presentation.review import figure
from mastermind_qt.runtime.statistics import Statistics
from mastermind_qt.storage.summary import Result

translate = QCoreApplication.translate


def figures(statistics: Statistics) -> list[tuple[str, str]]:
    """Each figure's name and value."""
    mean = statistics.mean_tries
    return [
        (translate("Statistics", "Played"), str(statistics.played)),
        (translate("Statistics", "Won"), str(statistics.won)),
        (translate("Statistics", "Mean tries"), "-" if mean is None else figure(mean)),
        (translate("Statistics", "Streak"), str(statistics.streak)),
        (translate("Statistics", "Best streak"), str(statistics.best_streak)),
    ]


def tries_title() -> str:
    return translate("Statistics", "Boards by tries taken")


def record_text(results: Counter[Result]) -> str:
    return translate("Statistics", "{won} won, {drawn} drawn, {lost} lost").format(
        won=results[Result.WON], drawn=results[Result.DRAWN], lost=results[Result.LOST]
    )


def practice_sentence(statistics: Statistics) -> str:
    if not statistics.practice:
        return ""
    return translate(
        "Statistics",
        "Not counted: %n game(s) played with help, by number or as practice, or imported.",
        None,
        statistics.practice,
    )


def no_statistics_sentence() -> str:
    return translate("Statistics", "No statistics yet. Crack a code or finish a match.")
