"""The coach in a terminal: hints, and what it says unasked in a first game."""

from PySide6.QtCore import QCoreApplication
from rich.text import Text

from mastermind_qt.game.actions import Action
from mastermind_qt.game.match import Board
from mastermind_qt.runtime.analysis.coach import Hint, HintStage
from mastermind_qt.runtime.sessions.session import Session
from mastermind_qt.terminal.io import lines
from mastermind_qt.terminal.io.screen import Tone
from mastermind_qt.terminal.io.terminal import Terminal
from mastermind_qt.terminal.play.help import open_words
from mastermind_qt.view.words import puzzles
from mastermind_qt.view.words.actions import action_label
from mastermind_qt.view.words.coach.hints import coach_words, count_sentence, next_hint_label
from mastermind_qt.view.words.coach.lesson import lesson_words
from mastermind_qt.view.words.rules import labelled

translate = QCoreApplication.translate


class Hints:
    """Plain lines tell each thing once. A picture keeps it beneath the board while it applies."""

    def __init__(self, terminal: Terminal, session: Session) -> None:
        self._terminal = terminal
        self._session = session
        self._untold: list[Hint] = []
        self._counted = ""
        self._rows_taught: int | None = None
        self._swapped = terminal.screen.live and terminal.preferences.white_is_exact
        session.coach.hinted.connect(self._receive)
        session.coach.counted.connect(terminal.waiter.wake)

    def tell(self) -> None:
        session, screen = self._session, self._terminal.screen
        hints, self._untold = self._untold, []
        if (board := session.turn.board) is None or not session.offers.is_open(Action.HINT):
            return
        for hint in hints:
            if hint.guess:
                self._terminal.keyboard.offer(session.rules.format(hint.guess))
            if not screen.live:
                self._print(board, hint)
        if session.record.lesson and self._rows_taught != len(board.rows):
            self._rows_taught = len(board.rows)
            if not screen.live:
                screen.say(labelled(*lesson_words(session.rules, board)))

    def beneath(self, board: Board) -> list[Text]:
        session, swapped = self._session, self._swapped
        if not session.offers.is_open(Action.HINT):
            return []
        if hint := session.coach.hint:
            headline, text = coach_words(session.record, board, hint, white_is_exact=swapped)
        elif session.record.lesson:
            headline, text = lesson_words(session.rules, board, white_is_exact=swapped)
        elif (puzzle := session.record.puzzle) and any(taught := puzzles.lesson_words(puzzle)):
            headline, text = taught
        else:
            return [Text(count, Tone.QUIET)] if (count := self._count()) else []
        said = [Text(headline, f"{Tone.STRONG} {Tone.NOTICE}"), Text(text)]
        return said + [Text(each, Tone.QUIET) for each in (self._count(), self._next(hint)) if each]

    def _print(self, board: Board, hint: Hint) -> None:
        session, say = self._session, self._terminal.screen.say
        if (count := self._count()) != self._counted:
            self._counted = count
            say(count)
        headline, text = coach_words(session.record, board, hint)
        if hint.stage is not HintStage.STEP:
            say(headline, Tone.NOTICE)
        for row in hint.rows if hint.stage is HintStage.LOOK else ():
            say(f"  {lines.row_or_clue(session.record, board, row)}")
        say(text)
        if more := self._next(hint):
            say(more, Tone.QUIET)

    def _count(self) -> str:
        if (left := self._session.coach.left) is None or self._session.record.puzzle:
            return ""
        count, codes = left
        # To list the only code would be to play it for the player.
        listed = map(self._session.rules.format, codes if count > 1 else ())
        return " ".join([count_sentence(count), *listed])

    def _next(self, hint: Hint | None) -> str:
        """The words that go on from here."""
        session = self._session
        meanings = {
            Action.WRITE_DOWN: action_label(Action.WRITE_DOWN),
            Action.HINT: next_hint_label(hint),
        }
        offered = [
            f"{word} ({meaning})"
            for action, meaning in meanings.items()
            for word in open_words(session, [action])
            if meaning
        ]
        return lines.you_can_type(offered) if offered else ""

    def _receive(self, hint: Hint) -> None:
        self._untold.append(hint)
        self._terminal.waiter.wake()
