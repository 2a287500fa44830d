"""The coach beside the board: a first game's lesson, the hint, and the codes that still fit."""

from PySide6.QtCore import Property, QAbstractItemModel, QLocale, QObject, Signal, Slot
from PySide6.QtQml import QmlElement

from mastermind_qt.game.actions import Action
from mastermind_qt.gui.game.buttons import button_for
from mastermind_qt.gui.game.state import GameState
from mastermind_qt.gui.models.buttons import ButtonModel
from mastermind_qt.gui.models.figures import CodesModel
from mastermind_qt.gui.models.view_model import ViewModel, shown
from mastermind_qt.view.words import puzzles
from mastermind_qt.view.words.actions import action_label
from mastermind_qt.view.words.coach.hints import (
    coach_words,
    codes_left_title,
    next_hint_label,
    total_text,
)
from mastermind_qt.view.words.coach.lesson import lesson_words
from mastermind_qt.view.words.rules import labelled

QML_IMPORT_NAME, QML_IMPORT_MAJOR_VERSION = "Mastermind.Game", 1


@QmlElement
class HintView(ViewModel):
    changed = Signal()
    pressed = Signal(object)
    picked = Signal(object)
    """One of the listed codes."""
    listed = Signal()

    offered = shown(False, changed)
    lessonHeadline = shown("", changed)
    lessonText = shown("", changed)
    title = shown("", changed)
    badge = shown("", changed)
    headline = shown("", changed)
    text = shown("", changed)
    countTitle = shown("", changed)
    count = shown("", changed)
    total = shown("", changed)
    listable = shown(False, changed)
    buttons = Property(ButtonModel, lambda self: self._buttons, constant=True)
    codes = Property(QAbstractItemModel, lambda self: self._codes, constant=True)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._buttons, self._codes = ButtonModel(self), CodesModel(self)
        self._buttons.pressed.connect(self.pressed)

    @Slot()
    def list(self) -> None:
        self.listed.emit()

    @Slot(int)
    def pick(self, index: int) -> None:
        self.picked.emit(self._codes.values[index].code)

    @property
    def spoken(self) -> tuple[str, ...]:
        """All but the hint, which is said when it is asked for."""
        if not self.offered:
            return ()
        count = labelled(self.countTitle, self.count) if self.count else ""
        return self.lessonText, count, "\n".join(self._codes.spoken)

    def show(self, state: GameState, *, white_is_exact: bool) -> None:
        session, board = state.session, state.board
        self.offered = state.guessing and session.offers.get(Action.HINT) is not None
        if self.offered and board:
            record, hint, white = session.record, session.coach.hint, white_is_exact
            lesson = "", ""
            if record.puzzle and not hint:
                lesson = puzzles.lesson_words(record.puzzle)
            elif record.lesson and not hint:
                lesson = lesson_words(session.rules, board, white_is_exact=white)
            self.lessonHeadline, self.lessonText = lesson
            self.headline, self.text = (
                coach_words(record, board, hint, white_is_exact=white) if hint else ("", "")
            )
            self.title = action_label(Action.HINT)
            step = self.tr("step {number}").format(number=session.coach.steps)
            self.badge = step if hint and hint.step else ""
            self._show_buttons(state)
            self._show_codes(state)
        self.publish()

    def _show_buttons(self, state: GameState) -> None:
        offers, hint = state.session.offers, state.session.coach.hint
        writes = offers.is_open(Action.WRITE_DOWN)
        label = self.tr("Correct the note") if hint and hint.wrong else ""
        buttons = [button_for(Action.WRITE_DOWN, "primary", label)] if writes else []
        if label := next_hint_label(hint):
            button = button_for(Action.HINT, label=label)
            buttons.append(button._replace(usable=offers.is_open(Action.HINT)))
        self._buttons.set_values(buttons)

    def _show_codes(self, state: GameState) -> None:
        rules, coach, number = state.session.rules, state.session.coach, QLocale().toString
        count, codes = coach.left or (0, ())
        self.count = number(count) if count and not state.solving else ""
        self.countTitle, self.total = codes_left_title(), total_text(rules)
        # While a step is being sought, the list would give it away.
        listing = state.listing or bool(coach.hint and coach.hint.advice)
        self.listable = bool(codes) and not listing
        self._codes.show(rules, codes if listing else ())
