"""Keeping the row, the counts and the notebook on the screen in step with the turn."""

from dataclasses import dataclass, field

from mastermind_qt.engine.player.turn import Task
from mastermind_qt.game.actions import Action
from mastermind_qt.game.setup import Way
from mastermind_qt.gui.game.state import GameState
from mastermind_qt.gui.models.draft import Draft
from mastermind_qt.gui.models.marks_picker import MarksPicker
from mastermind_qt.gui.models.notebook import NotebookView
from mastermind_qt.runtime.puzzles import notes_after


@dataclass
class Follower:
    state: GameState
    draft: Draft
    picker: MarksPicker
    notebook: NotebookView
    # What the row and the counts on the screen belong to.
    _draft_for: object = field(default=None, init=False)
    _marks_for: object = field(default=None, init=False)
    _was_over: bool = field(default=False, init=False)

    def follow(self) -> None:
        """Start the row and the counts afresh when they belong to something new."""
        state, session = self.state, self.state.session
        board, game = session.turn.board, session.match.setup.id if session.match else None
        if state.task in (Task.OVER, Task.SUMMARY):
            state.editing, state.revealing, state.sent, state.broken = None, False, None, None
        if (over := state.task is Task.OVER) != self._was_over:
            self._was_over, state.copied = over, ""
        secret = state.task is Task.CHOOSE or state.revealing
        if (draft_for := (game, board and board.number, secret)) != self._draft_for:
            self._draft_for, state.copied, state.played_for_player = draft_for, "", False
            state.listing = state.nudged = False
            state.covered |= session.way in (Way.SAME_SCREEN, Way.PARTY)
            self.draft.begin(session.rules, session.notes(board) if board and not secret else None)
            if board and not secret and (kept := session.draft(board)):
                self.draft.fill(kept)
        if board and not secret:
            self.draft.follow(session.notes(board))
        self.draft.cover(state.covered and secret)
        if (marks_for := (game, board and board.history, state.editing)) != self._marks_for:
            self._marks_for = marks_for
            marks = board.rows[state.editing].marks if board and state.editing is not None else None
            self.picker.begin(session.rules, marks)
        self.picker.show()
        self._show_notebook()

    def _show_notebook(self) -> None:
        state, session = self.state, self.state.session
        if state.solving and state.task is Task.OVER:
            notes = notes_after(state.proof, state.proof_at)
            self.notebook.show_proved(session.rules, notes, state.hint.facts if state.hint else ())
        elif session.offers.is_open(Action.NOTE) and (board := state.board):
            can_undo = session.offers.is_open(Action.UNDO_NOTE)
            self.notebook.show(session.rules, session.notes(board), state.hint, can_undo=can_undo)
        else:
            self.notebook.hide()
