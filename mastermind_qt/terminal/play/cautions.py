"""Warnings about a guess: it was played before, goes against a note, or cannot be the code."""

from PySide6.QtCore import QCoreApplication

from mastermind_qt.game.actions import Action
from mastermind_qt.game.codes import Code
from mastermind_qt.game.match import Board
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Illegal
from mastermind_qt.game.strict import broken_row
from mastermind_qt.runtime.sessions.notebooks import Draft
from mastermind_qt.runtime.sessions.session import Session
from mastermind_qt.terminal.io.screen import Tone
from mastermind_qt.terminal.io.terminal import Terminal
from mastermind_qt.view.words.coach.hints import (
    against_notes_sentence,
    contradiction_sentence,
    repeat_sentence,
)
from mastermind_qt.view.words.refusals import warning_sentence

translate = QCoreApplication.translate


class Cautions:
    def __init__(self, terminal: Terminal, session: Session) -> None:
        self._terminal = terminal
        self._session = session
        # A script must get the same lines whatever its user once chose in the window.
        self._warns = terminal.keyboard.edits and terminal.preferences.warn_of_contradiction
        self._held: tuple[Board, Code] | None = None
        """The guess that has been stopped once, and is played if it comes again."""

    def switch(self) -> None:
        """Only the warning of a contradiction, which is help, can be switched."""
        if not self._session.way.allows_help:
            raise Illegal(Reason.NO_HELP)
        remark, self._warns = self._terminal.screen.remark, not self._warns
        if self._terminal.keyboard.edits:
            self._terminal.preferences.warn_of_contradiction = self._warns
        remark(
            translate("Terminal", "You will be warned of a guess that contradicts a row.")
            if self._warns
            else translate("Terminal", "You will not be warned any more.")
        )
        if self._warns and (hint := self._session.offers.get(Action.HINT)) and hint.warning:
            text = translate("Terminal", "That counts as a hint. {cost}")
            remark(text.format(cost=warning_sentence(hint.warning)), Tone.NOTICE)

    def while_typing(self, board: Board, draft: Draft) -> str:
        warning = self._slip(board, draft) or self._contradiction(draft)
        if warning and self._held == (board, draft):
            text = translate("Terminal", "{warning} Enter plays it anyway.")
            return text.format(warning=warning)
        return warning

    def lets_pass(self, board: Board, guess: Code) -> bool:
        keyboard, remark = self._terminal.keyboard, self._terminal.screen.remark
        refused = broken_row(board, guess, strict=self._session.record.strict) is not None
        if refused or self._held == (board, guess):
            return True
        slip = self._slip(board, guess)
        if slip and keyboard.edits:
            keyboard.offer(self._session.rules.format(guess))
        elif not keyboard.edits and (warning := self._contradiction(guess)):
            # No warning could show while it was typed.
            text = translate("Terminal", "{warning} Type it again to play it anyway.")
            remark(text.format(warning=warning), Tone.NOTICE)
        else:
            if slip:
                remark(slip, Tone.NOTICE)
            return True
        self._held = board, guess
        return False

    def _slip(self, board: Board, draft: Draft) -> str:
        """What the player could have seen without help."""
        session = self._session
        if not session.offers.is_open(Action.CHECK):
            return ""
        if (row := board.row_with(draft)) is not None and not session.record.puzzle:
            return repeat_sentence(row)
        broken = session.notes(board).against(session.rules, draft)
        return against_notes_sentence(session.rules, broken[min(broken)]) if broken else ""

    def _contradiction(self, draft: Draft) -> str:
        if not self._warns or all(symbol is None for symbol in draft):
            return ""
        row = self._session.contradicted_row(draft)
        return "" if row is None else contradiction_sentence(row)
