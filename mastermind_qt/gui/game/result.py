"""The end of a board that was played alone: its figures, its lesson, and what to do next."""

from PySide6.QtCore import Property, QObject, Signal, Slot
from PySide6.QtQml import QmlElement

from mastermind_qt.engine.record import Origin, Record, is_scored
from mastermind_qt.gui.game.buttons import Tool, panel_buttons
from mastermind_qt.gui.game.state import GameState
from mastermind_qt.gui.models.buttons import ButtonModel
from mastermind_qt.gui.models.figures import RatingView, TriesView
from mastermind_qt.gui.models.speech import sentences
from mastermind_qt.gui.models.view_model import ViewModel, shown
from mastermind_qt.kinds import ways
from mastermind_qt.runtime.analysis.reviewer import Reviewer
from mastermind_qt.runtime.archive import Archive
from mastermind_qt.runtime.statistics import Statistics
from mastermind_qt.view.words import results
from mastermind_qt.view.words.coach import coaching
from mastermind_qt.view.words.game import helped_text
from mastermind_qt.view.words.kinds import say
from mastermind_qt.view.words.pages import titles
from mastermind_qt.view.words.pages.daily import streak_sentence
from mastermind_qt.view.words.pages.statistics import standing_sentence
from mastermind_qt.view.words.rules import game_number_title, labelled, tries_text
from mastermind_qt.view.words.sharing import tag_of
from mastermind_qt.view.words.ways import way_title

QML_IMPORT_NAME, QML_IMPORT_MAJOR_VERSION = "Mastermind.Game", 1


@QmlElement
class ResultView(ViewModel):
    changed = Signal()
    pressed = Signal(object)
    spoke = Signal(str)

    open = shown(False, changed)
    cracked = shown(False, changed)
    caption = shown("", changed)
    headline = shown("", changed)
    badges = shown(list[str](), changed)
    rated = shown(False, changed)
    """False for a board that had no guess."""
    lesson = shown("", changed)
    standing = shown("", changed)
    charted = shown(False, changed)
    tag = shown("", changed)
    rating = Property(RatingView, lambda self: self._rating, constant=True)
    tries = Property(TriesView, lambda self: self._tries, constant=True)
    buttons = Property(ButtonModel, lambda self: self.model, constant=True)

    def __init__(self, archive: Archive, state: GameState, parent: QObject) -> None:
        super().__init__(parent)
        self._archive, self._state = archive, state
        self._rating, self._tries, self.model = RatingView(self), TriesView(self), ButtonModel(self)
        self.model.pressed.connect(self.pressed)
        self._reviewer = Reviewer(self)
        self._reviewer.changed.connect(self._take_review)
        self._statistics: Statistics | None = None
        self._streak = self._prepared = 0

    def close(self) -> None:
        self._reviewer.close()

    @Slot()
    def copyTag(self) -> None:
        self.pressed.emit(Tool.COPY_TAG)

    def show(self) -> None:
        state, record = self._state, self._state.session.record
        board, was_open, self.open = state.board, self.open, state.has_result
        if board and self.open and not was_open and board.history:
            self._reviewer.start(record, board)
        elif board and state.alone and not self.open and len(board.history) > self._prepared:
            self._prepared = len(board.history)
            self._reviewer.prepare(state.session.rules, board, strict=record.strict)
        if self.open:
            self._describe(record)
        self.publish()

    @Slot()
    def _take_review(self) -> None:
        record, review = self._state.session.record, self._reviewer.review
        if review.rating:
            rules = record.playing.setup.rules
            self._statistics = self._archive.statistics_for(rules)
            self._streak = self._archive.streak_after(record)
            self._describe(record)
            self.publish()
            rating = coaching.rating_line(review.rating, with_luck=review.rates_luck)
            self.spoke.emit(sentences([rating, *self.badges, self.lesson]))

    def _describe(self, record: Record) -> None:
        match, review = record.playing, self._reviewer.review
        [board] = match.boards
        rating = review.rating or record.rating(board.number)
        self.cracked, self.rated = bool(board.solved_in), bool(board.history)
        self.caption = results.outcome_headline(match, record.seat)
        ending = results.outcome_sentence(match, record.seat, record.events[-1])
        self.headline = tries_text(board.solved_in) if board.solved_in else ending
        streak = streak_sentence(self._streak if record.origin is Origin.DAILY else 0).rstrip(".")
        par = coaching.par_text(rating.par) if rating and record.kind.rates_luck else ""
        strict = way_title(ways.STRICT) if record.strict else ""
        helped = helped_text() if record.helped else ""
        self.badges = list(filter(None, [par, strict, helped, streak]))
        self._rating.show(rating, review)
        self.lesson = coaching.lesson_sentence(match.setup.rules, review) if review.rating else ""
        self._show_standing(record, board.solved_in)
        tag = tag_of(record)
        note = titles.copied_text() if self._state.copied == tag else self.tr("click to copy")
        self.tag = f"{labelled(game_number_title(), tag)} · {note}" if tag else ""
        self.model.set_values(panel_buttons(self._state, complete=True))

    def _show_standing(self, record: Record, tries: int | None) -> None:
        figures = self._statistics
        scored = is_scored(record.origin, helped=record.helped)
        self.charted = bool(figures and len(figures.boards) > 1 and record.kind.rates_luck)
        if figures and self.charted:
            self._tries.show(figures, (tries or 0) if scored else None)
        if own := say(record.kind.words(record).result):
            self.standing = own
        elif record.helped:
            self.standing = self.tr("It was played with help, so it stays out of your statistics.")
        elif not scored:
            self.standing = self.tr("This board is practice, and stays out of your statistics.")
        elif figures:
            first = self.tr("Your first board. Par is what perfect play needs on average.")
            self.standing = standing_sentence(figures, tries) or first
