"""The statistics: whether the player is getting better, under one set of rules at a time."""

from datetime import date
from statistics import fmean
from typing import NamedTuple

from PySide6.QtCore import Property, QAbstractItemModel, Qt, QTimer, Signal, Slot
from PySide6.QtQml import QmlElement

from mastermind_qt.game.refusal import Unavailable
from mastermind_qt.game.rules import Rules, preset_of
from mastermind_qt.gui.models.buttons import Button
from mastermind_qt.gui.models.figures import TriesView
from mastermind_qt.gui.models.header import Header, back_button
from mastermind_qt.gui.models.requests import Destination
from mastermind_qt.gui.models.values import ValueModel
from mastermind_qt.gui.models.view_model import ViewModel, shown
from mastermind_qt.gui.widgets.screen import Screen
from mastermind_qt.runtime.analysis.rater import Rater
from mastermind_qt.runtime.archive import Archive
from mastermind_qt.runtime.statistics import CHARTED, Statistics
from mastermind_qt.storage.summary import Result
from mastermind_qt.view.figures import tries_view
from mastermind_qt.view.words.coach import coaching
from mastermind_qt.view.words.game import unbroken
from mastermind_qt.view.words.kinds import day_text
from mastermind_qt.view.words.pages import history
from mastermind_qt.view.words.pages import statistics as wording
from mastermind_qt.view.words.pages.titles import statistics_title
from mastermind_qt.view.words.refusals import refusal_sentence

QML_IMPORT_NAME, QML_IMPORT_MAJOR_VERSION = "Mastermind.Statistics", 1

# The line through the chart is the mean of this many boards.
_SMOOTHED = 5
# Ratings that are being worked out are drawn in batches, since each drawing reads every game.
_REDRAW_MS = 500
_RESULTS = (Result.WON, Result.DRAWN, Result.LOST)


class _Figure(NamedTuple):
    name: str
    value: str
    share: float = 0.0


class _Skill(NamedTuple):
    skill: int


@QmlElement
class StatisticsView(ViewModel):
    changed = Signal()

    played = shown(False, changed)
    headline = shown("", changed)
    skillTitle = shown("", changed)
    lowest = shown(0, changed)
    means = shown(list[str](), changed)
    firstDay = shown("", changed)
    lastDay = shown("", changed)
    triesTitle = shown("", changed)
    par = shown("", changed)
    mistakesTitle = shown("", changed)
    advice = shown("", changed)
    matchesTitle = shown("", changed)
    record = shown("", changed)
    practice = shown("", changed)
    header = Property(Header, lambda self: self._header, constant=True)
    tries = Property(TriesView, lambda self: self._tries, constant=True)
    skills = Property(QAbstractItemModel, lambda self: self._skills, constant=True)
    figures = Property(QAbstractItemModel, lambda self: self._figures, constant=True)
    mistakes = Property(QAbstractItemModel, lambda self: self._mistakes, constant=True)
    rivals = Property(QAbstractItemModel, lambda self: self._rivals, constant=True)

    def __init__(self, screen: Screen, archive: Archive, rules: Rules, *, over_game: bool) -> None:
        """It opens on these rules if they have been played, and else on the last that were."""
        super().__init__(screen)
        self.screen, self._archive, self._rules, self._over_game = screen, archive, rules, over_game
        self._header, self._tries = Header(self), TriesView(self)
        self._skills, self._figures = ValueModel(_Skill, self), ValueModel(_Figure, self)
        self._mistakes, self._rivals = ValueModel(_Figure, self), ValueModel(_Figure, self)
        self._rater = Rater(self)
        self._redraw = QTimer(self, singleShot=True, interval=_REDRAW_MS)
        self._header.pressed.connect(self._choose)
        self._rater.rated.connect(self._redraw_soon)
        self._redraw.timeout.connect(self._load)
        screen.outdated.connect(self._load)
        screen.stopped.connect(self._close)
        self._load()
        screen.load("StatisticsScreen", self)
        self._rate()

    @Slot(int, result=bool)
    def press(self, key: int) -> bool:
        if key == Qt.Key.Key_Escape:
            self._choose(Destination.BACK)
        return key == Qt.Key.Key_Escape

    @Slot(object)
    def _choose(self, meaning: Destination | Rules) -> None:
        if isinstance(meaning, Destination):
            self.screen.requested.emit(meaning)
        else:
            self._rules = meaning
            self._show()
            self._rate()

    @Slot()
    def _close(self) -> None:
        self._redraw.stop()
        self._rater.close()

    @Slot()
    def _redraw_soon(self) -> None:
        if not self._redraw.isActive():
            self._redraw.start()

    def _rate(self) -> None:
        if unrated := self._archive.unrated(self._shown_figures):
            self._rater.start(unrated)

    @Slot()
    def _load(self) -> None:
        try:
            self._all = self._archive.statistics()
        except Unavailable as error:
            self._all = []
            self.screen.told.emit(refusal_sentence(error))
        self._show()

    def _show(self) -> None:
        others = self._all or [Statistics(self._rules)]
        figures = next((each for each in others if each.rules == self._rules), others[0])
        self._shown_figures, self._rules = figures, figures.rules
        self.played = bool(figures.boards or figures.opponents)
        waiting = self.tr("Rating your boards…") if figures.unrated else ""
        self.headline = (
            wording.trend_sentence(figures) or waiting or wording.no_statistics_sentence()
        )
        self._show_skill(figures)
        self._figures.set_values([_Figure(*each) for each in wording.figures(figures)])
        self.triesTitle, self.par = wording.tries_title(), wording.par_sentence(figures)
        self._tries.show(tries_view(figures))
        self._show_lists(figures)
        apart = [unbroken(each) for each in wording.apart_sentences(figures)]
        if apart and not self.played:
            self.headline, apart = "\n".join(apart), []
        self.practice = "\n".join(filter(None, [*apart, wording.practice_sentence(figures)]))
        self._show_header(others, figures)
        self.publish()

    def _show_skill(self, figures: Statistics) -> None:
        boards = [each for each in figures.boards[-CHARTED:] if each.rating]
        skills = [rating.skill for rating in figures.ratings]
        self.skillTitle = wording.skill_chart_title()
        self.lowest = min(80, min(skills, default=100) // 20 * 20)
        self._skills.set_values([_Skill(skill) for skill in skills])
        windows = (skills[max(0, end - _SMOOTHED) : end] for end in range(1, len(skills) + 1))
        self.means = [f"{fmean(window):.1f}" for window in windows]
        days = [day_text(date.fromtimestamp(each.when)) for each in boards[:1] + boards[-1:]]
        self.firstDay, self.lastDay = days if len(set(days)) > 1 else ("", "")

    def _show_lists(self, figures: Statistics) -> None:
        mistakes = figures.mistakes.most_common(3)
        self.mistakesTitle, self.matchesTitle = wording.mistakes_title(), wording.matches_title()
        self.advice = coaching.mistake_advice(mistakes[0][0]) if mistakes else ""
        self._mistakes.set_values(
            [
                _Figure(coaching.mistake_name(kind), str(count), count / mistakes[0][1])
                for kind, count in mistakes
            ]
        )
        self.record = wording.record_text(figures.matches)
        self._rivals.set_values(
            [
                _Figure(history.opponent_name(rival), " – ".join(str(results[r]) for r in _RESULTS))
                for rival, results in figures.rivals
            ]
        )

    def _show_header(self, played: list[Statistics], figures: Statistics) -> None:
        buttons = [back_button()] if self._over_game else []
        if len(played) > 1:
            rules = played[(played.index(figures) + 1) % len(played)].rules
            buttons.insert(0, Button(rules, "other_rules", f"{history.short_rules(rules)} ›"))
        name = history.short_rules if preset_of(figures.rules) else history.full_rules
        self._header.show(statistics_title(), name(figures.rules), "", buttons)
        more = self.tr("Each set of rules has figures of its own")
        any_played = self.played or figures.apart
        self.screen.instruct(more if any_played else self.tr("Play a board, and come back"))
