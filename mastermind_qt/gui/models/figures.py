"""The rings, the chart and the list of codes that several screens draw."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import Property, QAbstractItemModel, QObject, Signal
from PySide6.QtQml import QmlElement

from mastermind_qt.game.codes import Code
from mastermind_qt.game.reasoning.rating import Rating
from mastermind_qt.game.rules import Rules
from mastermind_qt.gui.models.values import ValueModel
from mastermind_qt.gui.models.view_model import ViewModel, shown
from mastermind_qt.runtime.analysis.reviewer import Review
from mastermind_qt.runtime.statistics import Statistics
from mastermind_qt.view.words.coach import coaching
from mastermind_qt.view.words.results import not_cracked_text
from mastermind_qt.view.words.rules import code_names, labelled, tries_text

QML_IMPORT_NAME, QML_IMPORT_MAJOR_VERSION = "Mastermind.Figures", 1

_CHARTED_TRIES = range(8, 16)
"""The chart has at least the first of these, and gathers all from the last in one bar."""


@QmlElement
class RatingView(ViewModel):
    changed = Signal()

    skill = shown(-1, changed)
    luck = shown(-1, changed)
    hasLuck = shown(True, changed)
    skillTitle = shown("", changed)
    luckTitle = shown("", changed)
    skillRemark = shown("", changed)
    luckRemark = shown("", changed)

    def show(self, rating: Rating | None, review: Review) -> None:
        self.skillTitle, self.luckTitle = coaching.skill_title(), coaching.luck_title()
        self.hasLuck = review.rates_luck
        self.skill, self.luck = (rating.skill, rating.luck) if rating else (-1, -1)
        self.skillRemark = coaching.skill_remark(rating, review) if rating else ""
        self.luckRemark = coaching.luck_remark(rating) if rating else ""
        self.publish()


class Bar(NamedTuple):
    label: str
    figure: str
    share: float
    tone: str


@QmlElement
class TriesView(ViewModel):
    changed = Signal()

    par = shown(0.0, changed)
    parText = shown("", changed)
    spoken = shown("", changed)
    bars = Property(QAbstractItemModel, lambda self: self.model, constant=True)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.model = ValueModel(Bar, self)

    def show(self, statistics: Statistics, marked: int | None = None) -> None:
        """`marked` is the tries of one board to pick out, or 0 if it was not cracked."""
        solved, most = statistics.solved, _CHARTED_TRIES[-1]
        last = min(max([min(_CHARTED_TRIES[0], statistics.rules.tries or most), *solved]), most)
        counts = {tries: solved[tries] for tries in range(1, last + 1)}
        counts[last] += sum(boards for tries, boards in solved.items() if tries > last)
        counts |= {0: statistics.unsolved} if statistics.unsolved else {}
        tallest = max(1, *counts.values())
        self.model.set_values(
            [
                Bar(
                    {0: "×", most: f"{most}+"}.get(tries, str(tries)),
                    str(boards or ""),
                    boards / tallest,
                    _tone(tries, boards, marked and min(marked, most)),
                )
                for tries, boards in counts.items()
            ]
        )
        self.par = statistics.par or 0.0
        self.parText = coaching.par_text(self.par)
        self.spoken = "; ".join(
            labelled(tries_text(tries) if tries else not_cracked_text(), str(boards))
            for tries, boards in counts.items()
            if boards
        )
        self.publish()


def _tone(tries: int, boards: int, marked: int | None) -> str:
    if not boards or marked not in (None, tries):
        return "line"
    return "accent" if tries else "bad"


class _Listed(NamedTuple):
    code: Code
    spoken: str


class CodesModel(ValueModel[_Listed]):
    def __init__(self, parent: QObject) -> None:
        super().__init__(_Listed, parent)

    def show(self, rules: Rules, codes: Sequence[Code]) -> None:
        self.set_values([_Listed(code, code_names(rules, code)) for code in codes])
