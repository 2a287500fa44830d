"""One row of the review: why it got its verdict, what was known, and what else could be played."""

from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import Property, QAbstractItemModel, QLocale, QObject, Signal, Slot
from PySide6.QtQml import QmlElement

from mastermind_qt.engine.record import Record
from mastermind_qt.game.actions import Action
from mastermind_qt.game.codes import Code
from mastermind_qt.game.match import Board, Row
from mastermind_qt.game.reasoning.facts import Fact
from mastermind_qt.game.refusal import Refusal
from mastermind_qt.gui.models.buttons import Button, ButtonModel
from mastermind_qt.gui.models.draft import Draft
from mastermind_qt.gui.models.figures import CodesModel
from mastermind_qt.gui.models.values import ValueModel
from mastermind_qt.gui.models.view_model import ViewModel, shown
from mastermind_qt.runtime.analysis.reviewer import Review
from mastermind_qt.runtime.analysis.study import Known, Rows, Study, Trial
from mastermind_qt.runtime.preferences import Preferences
from mastermind_qt.runtime.stored import boards_to_retry, tries_of
from mastermind_qt.runtime.worker import Worker
from mastermind_qt.view.rows import spoken_row
from mastermind_qt.view.words.actions import action_label
from mastermind_qt.view.words.coach import coaching
from mastermind_qt.view.words.coach import review as wording
from mastermind_qt.view.words.coach.steps import facts_sentence
from mastermind_qt.view.words.refusals import refusal_sentence
from mastermind_qt.view.words.rules import code_names, labelled, marks_text

if TYPE_CHECKING:
    from mastermind_qt.solver.report import Split, TryGrade

QML_IMPORT_NAME, QML_IMPORT_MAJOR_VERSION = "Mastermind.Review", 1

_WORKING = "…"


class _Choice(Enum):
    RETRY = auto()
    PERFECT = auto()


class _Split(NamedTuple):
    label: str
    guess: Code
    sizes: tuple[int, ...]
    tone: str
    spoken: str


class _Hole(NamedTuple):
    label: str
    symbols: tuple[int, ...]
    """Those that could still be in it."""
    spoken: str


class _Played(NamedTuple):
    number: str
    guess: Code
    exact: int
    misplaced: int
    spoken: str


@QmlElement
class StudyView(ViewModel):
    changed = Signal()
    retried = Signal()

    caption = shown("", changed)
    why = shown("", changed)
    outcome = shown("", changed)
    knownTitle = shown("", changed)
    known = shown("", changed)
    fitting = shown("", changed)
    canTry = shown(False, changed)
    refusal = shown("", changed)
    draft = Property(Draft, lambda self: self.typed, constant=True)
    splits = Property(QAbstractItemModel, lambda self: self._splits, constant=True)
    perfect = Property(QAbstractItemModel, lambda self: self._perfect, constant=True)
    holes = Property(QAbstractItemModel, lambda self: self._holes, constant=True)
    codes = Property(QAbstractItemModel, lambda self: self._codes, constant=True)
    buttons = Property(ButtonModel, lambda self: self._buttons, constant=True)

    def __init__(self, preferences: Preferences, record: Record, parent: QObject) -> None:
        super().__init__(parent)
        self._preferences, self._match = preferences, record.playing
        self._rules, self._kind = record.playing.setup.rules, record.kind
        self.typed, self._buttons, self._codes = Draft(self), ButtonModel(self), CodesModel(self)
        self._splits, self._perfect = ValueModel(_Split, self), ValueModel(_Played, self)
        self._holes = ValueModel(_Hole, self)
        self._looker, self._trier = Worker(self), Worker(self)
        self._place: tuple[Board, int] | None = None
        self._known: Known | None = None
        self._trial: Trial | None = None
        self._line: Rows = ()
        self._refused: Refusal | None = None
        self._buttons.pressed.connect(self._press)
        self.typed.changed.connect(self._try)

    @property
    def spoken(self) -> list[str]:
        """Empty while it is being worked out, or a guess is half typed."""
        if self.why in ("", _WORKING) or (self.typed.begun and not self._trial):
            return []
        # The outcome of a row that was played begins by explaining its picture.
        outcome = self.outcome.removeprefix(wording.pieces_sentence()).strip()
        return [self.why, *self._splits.spoken, *self._perfect.spoken, outcome]

    @property
    def spoken_known(self) -> list[str]:
        listed = *self._holes.spoken, *self._codes.spoken
        return [self.knownTitle, self.fitting, self.known, *listed] if self.known else []

    @property
    def is_on_row(self) -> bool:
        """Rather than on another guess, or on perfect play."""
        return not (self._trial or self._line)

    def close(self) -> None:
        self._looker.close()
        self._trier.close()

    def show(self, board: Board, row: int, review: Review) -> None:
        self._review = review
        if (board, row) != self._place:
            self._place, self._known = (board, row), None
            self._board, self._row = board, row
            self._study = Study(self._rules, board, row, kind=self._kind)
            self._looker.start(self._study.known, self._take_known)
            self.typed.begin(self._rules, None)
        self._refresh()

    @Slot(int)
    def pick(self, index: int) -> None:
        self.typed.fill(self._codes.values[index].code)

    @Slot(object)
    def _press(self, choice: _Choice) -> None:
        if choice is _Choice.RETRY:
            self.retried.emit()
            return
        watching = bool(self._line)
        self.typed.clear()
        if not watching:
            self._trier.start(self._study.perfect_play, self._take_line)

    @Slot()
    def _try(self) -> None:
        self._trial, self._line, self._refused = None, (), self.typed.refusal
        self._trier.cancel()
        if guess := self.typed.code:
            try:
                self._trier.start(self._study.trial(guess), self._take_trial)
            except Refusal as refusal:
                self._refused = refusal
        self._refresh()

    def _take_known(self, known: Known) -> None:
        self._known = known
        self._refresh()

    def _take_trial(self, trial: Trial) -> None:
        self._trial = trial
        self._refresh()

    def _take_line(self, line: Rows) -> None:
        self._line = line
        self._refresh()

    def _refresh(self) -> None:
        counts, row, refusal = self._review.counts, self._row, self._refused
        self.canTry = row < len(counts) and counts[row].before > 0
        self.refusal = refusal_sentence(refusal) if refusal else self.typed.remark
        self.caption, self.why, self.outcome = self.tr("Row {row}").format(row=row + 1), "", ""
        splits = []
        if self._line:
            self.caption = wording.perfect_play_title(rates_luck=self._kind.rates_luck)
            self.why = self._line_sentence()
        elif self._trial:
            splits = self._show_trial(self._trial)
        elif grade := self._review.grades.get(row):
            splits = self._show_grade(grade)
        elif row < len(counts):
            self.why = wording.remark(counts[row]) if counts[row].after == 0 else _WORKING
        self._splits.set_values(splits)
        self._perfect.set_values([self._played(index) for index in range(len(self._line))])
        self._show_known(None if self._line or not self.canTry else self._known)
        self._show_buttons()
        self.publish()

    def _show_grade(self, grade: "TryGrade") -> list[_Split]:
        played, left = tries_of(self._board)[self._row], self._review.counts[self._row].after
        self.why = coaching.why_sentence(self._rules, grade)
        splits = []
        if played.guess and grade.own and grade.own.sizes:
            tone = "good" if grade.cost == 0 else "warn"
            splits.append(self._split(self.tr("Played"), played.guess, grade.own, tone))
        better = self._better(grade)
        lines = [wording.pieces_sentence()] if splits or better else []
        if better:
            lines.append(self._would_have(grade.best, grade.rival))
        if better and played.marks and self._left_by(grade.best, grade.rival) > left:
            by_chance = self.tr("Yours happened to leave fewer.")
            lines.append(by_chance if grade.rates_luck else self.tr("Yours left fewer."))
        self.outcome = " ".join(filter(None, lines))
        return splits + better

    def _show_trial(self, trial: Trial) -> list[_Split]:
        grade = trial.grade
        assert grade.own is not None
        verdict, tone = coaching.verdict_label(grade)
        self.caption = labelled(self.tr("Instead of row {row}").format(row=self._row + 1), verdict)
        self.why = coaching.why_sentence(self._rules, grade)
        self.outcome = self._would_have(trial.guess, grade.own)
        return [self._split(self.tr("Tried"), trial.guess, grade.own, tone), *self._better(grade)]

    def _better(self, grade: "TryGrade") -> list[_Split]:
        if not (grade.cost and grade.rival):
            return []
        return [self._split(self.tr("Better"), grade.best, grade.rival, "good")]

    def _split(self, label: str, guess: Code, split: "Split", tone: str) -> _Split:
        sizes = (*split.sizes.values(), *([0] if split.can_win else []))
        return _Split(label, guess, sizes, tone, labelled(label, code_names(self._rules, guess)))

    def _left_by(self, guess: Code, split: "Split | None") -> int:
        """0 if it wins, or the code is not known."""
        marks = self._study.marks(guess)
        return split.sizes.get(marks, 1) if split and marks and marks.exact < len(guess) else 0

    def _would_have(self, guess: Code, split: "Split | None") -> str:
        marks = self._study.marks(guess)
        if marks is None or split is None:
            return ""
        if marks.exact == len(guess):
            text = self.tr("{guess} would have cracked it.")
        else:
            left = self._left_by(guess, split)
            text = self.tr("{guess} would have earned {marks}, and left %Ln code(s).", None, left)
        earned = marks_text(self._rules, marks)
        return text.format(guess=self._rules.format(guess), marks=earned)

    def _line_sentence(self) -> str:
        tries = self._row + len(self._line)
        if not self._kind.rates_luck:
            return self.tr("It wins in %n try(ies) in all.", None, tries)
        return self.tr("It cracks this code in %n try(ies) in all.", None, tries)

    def _played(self, index: int) -> _Played:
        (guess, marks), row = self._line[index], self._row + index
        spoken = spoken_row(self._rules, row, Row(guess, marks, 0))
        return _Played(str(row + 1), guess, *marks, spoken)

    def _show_known(self, known: Known | None) -> None:
        self.knownTitle, self.known = wording.known_title(), ""
        facts = known.facts if known else frozenset()
        # A list of the codes says more, and a sentence for each cell would be unreadable.
        by_hole = known and not known.codes and any(each.hole is not None for each in facts)
        self._holes.set_values([self._hole(facts, h) for h in range(self._rules.holes) if by_hole])
        if known:
            main = [each for each in facts if each.holds or each.hole is None]
            choices = self.tr("What each hole could be:") if by_hole else ""
            said = f"{facts_sentence(self._rules, main)} {choices}".strip()
            nothing = self.tr("No symbol was certain to be in or out yet.")
            self.known = said or nothing
            self.fitting = labelled(wording.fitting_title(), QLocale().toString(known.left))
        self._codes.show(self._rules, known.codes if known else ())

    def _hole(self, facts: frozenset[Fact], hole: int) -> _Hole:
        rules, label = self._rules, self.tr("Hole {hole}").format(hole=hole + 1)
        first = 0 if hole or rules.leading_zero else 1
        symbols = tuple(s for s in range(first, rules.symbols) if Fact(s, hole, False) not in facts)
        return _Hole(label, symbols, labelled(label, code_names(rules, symbols)))

    def _show_buttons(self) -> None:
        buttons = []
        if self._board in boards_to_retry(self._match):
            buttons.append(Button(_Choice.RETRY, "retry", action_label(Action.RETRY), "primary"))
        if self.canTry and self._study.code:
            perfect, shortest = self.tr("See perfect play"), self.tr("See a short win")
            see = perfect if self._kind.rates_luck else shortest
            label = self.tr("Back to my row") if self._line else see
            buttons.append(Button(_Choice.PERFECT, "perfect", label))
        self._buttons.set_values(buttons)
