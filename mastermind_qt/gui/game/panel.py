"""What the player can do now: the words and buttons beside the board, and the line under it."""

from PySide6.QtCore import Property, QObject, Signal, Slot
from PySide6.QtQml import QmlElement

from mastermind_qt.engine.player.turn import Task
from mastermind_qt.game.actions import Action
from mastermind_qt.gui.game.buttons import panel_buttons, row_tools
from mastermind_qt.gui.game.panel_words import describe
from mastermind_qt.gui.game.state import GameState
from mastermind_qt.gui.models.buttons import ButtonModel
from mastermind_qt.gui.models.draft import Draft
from mastermind_qt.gui.models.marks_picker import MarksPicker, how_to_mark
from mastermind_qt.gui.models.typist import how_to_place
from mastermind_qt.gui.models.view_model import ViewModel, shown
from mastermind_qt.gui.widgets.labels import unbroken
from mastermind_qt.runtime.preferences import Preferences
from mastermind_qt.runtime.sessions.network import NetworkSession
from mastermind_qt.view.words.actions import action_label
from mastermind_qt.view.words.coach import hints
from mastermind_qt.view.words.network import rematch_sentence
from mastermind_qt.view.words.puzzles import answer_label
from mastermind_qt.view.words.refusals import refusal_sentence
from mastermind_qt.view.words.turns import played_for_you_sentence

QML_IMPORT_NAME, QML_IMPORT_MAJOR_VERSION = "Mastermind.Game", 1


@QmlElement
class PanelView(ViewModel):
    changed = Signal()
    pressed = Signal(object)

    headline = shown("", changed)
    text = shown("", changed)
    aside = shown("", changed)
    cheerful = shown(False, changed)
    hasTray = shown(False, changed)
    hasCounts = shown(False, changed)
    hasButtons = shown(False, changed)
    playable = shown(False, changed)
    """Whether the row or the counts on the screen can be played."""
    checkLabel = shown("", changed)
    reason = shown("", changed)
    """Why they cannot, or what is odd about them."""
    tone = shown("dim", changed)
    buttons = Property(ButtonModel, lambda self: self.model, constant=True)
    tools = Property(ButtonModel, lambda self: self._tools, constant=True)

    def __init__(
        self, draft: Draft, picker: MarksPicker, preferences: Preferences, parent: QObject
    ) -> None:
        super().__init__(parent)
        self.model, self._tools = ButtonModel(self), ButtonModel(self)
        self.model.pressed.connect(self.pressed)
        self._tools.pressed.connect(self.pressed)
        self._draft, self._picker, self._preferences = draft, picker, preferences
        self.caution = ""
        """The part of `reason` that no key has already been answered with."""

    @Slot()
    def check(self) -> None:
        self.pressed.emit(Action.CHECK)

    def show(self, state: GameState) -> None:
        self.hasTray, self.hasCounts = state.placing, state.marking
        self.headline, self.text, self.aside, self.cheerful = describe(
            state, white_is_exact=self._preferences.white_is_exact
        )
        self.checkLabel = answer_label() if state.solving else action_label(Action.CHECK)
        mistake, blocked, unfilled = (
            self._mistake(state),
            _why_blocked(state),
            self._unfilled(state),
        )
        self.playable = not (mistake or blocked or unfilled)
        warning, over = self._warning(state) if state.guessing else "", state.task is Task.OVER
        self.caution = blocked if over else warning
        reasons = (
            (mistake, "bad"),
            (self._draft.remark if self.hasTray else "", "warn"),
            (played_for_you_sentence() if state.played_for_player else "", "warn"),
            (blocked, "accent" if over else "dim"),
            (warning, "warn"),
            (unfilled, "warn" if state.nudged else "dim"),
        )
        self.reason, self.tone = next((each for each in reasons if each[0]), ("", "dim"))
        self.model.set_values(panel_buttons(state, complete=not (mistake or unfilled)))
        self.hasButtons = bool(self.model.values)
        self._tools.set_values(row_tools(state, self._draft))
        self.publish()

    def _mistake(self, state: GameState) -> str:
        broken = state.broken if state.guessing else None
        if broken and state.solving:
            # Said here and not in a panel, which would move the buttons beside the board.
            record, white = state.session.record, self._preferences.white_is_exact
            row = broken.refusal.row
            return unbroken(hints.breaking_sentence(record, broken.code, row, white_is_exact=white))
        refusal = self._picker.refusal if self.hasCounts else self.hasTray and self._draft.refusal
        refusal = refusal or (broken and broken.refusal)
        if refusal and state.covered and state.choosing:
            return self.tr("That code is against the rules.")
        return refusal_sentence(refusal) if refusal else ""

    def _unfilled(self, state: GameState) -> str:
        if self.hasCounts:
            return "" if self._picker.marks else how_to_mark()
        empty = self._draft.row.count(None) if self.hasTray else 0
        if empty and not (self._draft.begun or state.nudged):
            return how_to_place(self._draft.rules)
        return self.tr("%n hole(s) to fill", None, empty) if empty else ""

    def _warning(self, state: GameState) -> str:
        session, board, draft = state.session, state.session.turn.board, self._draft
        if board is None or not draft.begun:
            return ""
        if (row := board.row_with(draft.row)) is not None and not state.solving:
            return hints.repeat_sentence(row)
        if draft.code and draft.code == draft.excused:
            return ""
        if against := draft.against:
            return hints.against_notes_sentence(draft.rules, against[min(against)])
        warns = self._preferences.warn_of_contradiction and board.history and not draft.refusal
        row = session.contradicted_row(draft.row) if warns else None
        return "" if row is None else hints.contradiction_sentence(row)


def _why_blocked(state: GameState) -> str:
    session = state.session
    if isinstance(session, NetworkSession) and state.task is Task.OVER:
        # The banner says so if the other player has yet to hear of the end.
        return "" if session.record.unfinished else rematch_sentence(session)
    refusal = session.offers.refusal(state.action) if state.action else None
    return refusal_sentence(refusal) if refusal else ""
