"""The coach in a terminal: hints, and the warning of a guess that cannot be the code."""

from PySide6.QtCore import QCoreApplication

from mastermind_qt.game.codes import Code
from mastermind_qt.game.refusal import Illegal, Reason
from mastermind_qt.play.turn import Task
from mastermind_qt.runtime.coach import Coach, Hint
from mastermind_qt.runtime.session import Session
from mastermind_qt.runtime.wording.hints import warning_sentence
from mastermind_qt.terminal.desk import Desk
from mastermind_qt.terminal.drafts import Draft
from mastermind_qt.terminal.screen import Tone

translate = QCoreApplication.translate


class Advice:
    def __init__(self, desk: Desk, session: Session) -> None:
        self._desk = desk
        self._session = session
        self._coach = Coach(session)
        self._coach.hinted.connect(self._receive)
        self._hints: list[Hint] = []
        self._asked_on: int | None = None
        # A script must get the same lines whatever its user once chose in the window.
        self._warns = desk.keyboard.edits and desk.preferences.warn_of_contradiction
        self._warned_of: Code | None = None

    @property
    def thinking(self) -> bool:
        turn = self._session.turn
        return turn.task is Task.GUESS and bool(turn.board and turn.board.number == self._asked_on)

    def hint(self) -> None:
        self._coach.ask()
        board = self._session.turn.board
        self._asked_on = board.number if board else None

    def tell(self) -> None:
        while self._hints:
            hint, self._asked_on = self._hints.pop(0), None
            self._desk.screen.remark(hint.text, Tone.NOTICE)
            if hint.guess:
                self._desk.keyboard.offer(
                    self._session.record.playing.setup.rules.format(hint.guess)
                )

    def switch_warning(self) -> None:
        if not self._coach.allowed:
            raise Illegal(Reason.NO_HELP)
        self._warns = not self._warns
        if self._desk.keyboard.edits:
            self._desk.preferences.warn_of_contradiction = self._warns
        self._desk.screen.remark(
            translate("Terminal", "You will be warned of a guess that contradicts a row.")
            if self._warns
            else translate("Terminal", "You will not be warned any more.")
        )

    def warning(self, draft: Draft) -> str:
        on = self._warns and self._coach.allowed and self._session.turn.task is Task.GUESS
        if not on or all(symbol is None for symbol in draft):
            return ""
        row = self._coach.contradicted_row(draft)
        return "" if row is None else warning_sentence(row)

    def lets_pass(self, guess: Code) -> bool:
        """Where no warning can show while typing, a guess that earns one is typed twice."""
        warning = self.warning(guess)
        if not warning or self._desk.keyboard.edits or guess == self._warned_of:
            self._warned_of = None
            return True
        self._warned_of = guess
        text = translate("Terminal", "{warning} Type it again to play it anyway.")
        self._desk.screen.remark(text.format(warning=warning), Tone.NOTICE)
        return False

    def close(self) -> None:
        self._coach.close()

    def _receive(self, hint: Hint) -> None:
        self._hints.append(hint)
        self._desk.waiter.wake()
