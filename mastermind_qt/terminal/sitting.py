"""Playing one session to its end: tell what has happened, ask, and wait."""

import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from PySide6.QtCore import QCoreApplication
from rich.console import RenderableType
from rich.text import Text

from mastermind_qt.game.events import Ending
from mastermind_qt.game.setup import Setup
from mastermind_qt.play.turn import Task
from mastermind_qt.runtime.network.host import HostSession
from mastermind_qt.runtime.network.session import Link, NetworkSession
from mastermind_qt.runtime.session import Session
from mastermind_qt.runtime.wording.network import absence_sentence
from mastermind_qt.terminal import drafts
from mastermind_qt.terminal.advice import Advice
from mastermind_qt.terminal.answers import Answers, Prompt
from mastermind_qt.terminal.commands import Command, read_command
from mastermind_qt.terminal.desk import Desk
from mastermind_qt.terminal.leaving import Failure, Left
from mastermind_qt.terminal.narrator import Narrator, waiting_sentence
from mastermind_qt.terminal.pegs import ACCENT
from mastermind_qt.terminal.picture import GamePicture
from mastermind_qt.terminal.screen import OutputLost, Tone

translate = QCoreApplication.translate

# Longer than a guest takes between two attempts to reconnect.
_LINGER_SECONDS = 6.0
_URGENT = (Command.QUIT, Command.RESIGN, Command.CLAIM, Command.HELP, Command.ADDRESS)
_IDLE_PROMPT = ">"


def play(desk: Desk, session: Session) -> None:
    """Raises `Left`, `Signalled` or `Failure` if the game does not reach its end."""
    with desk.waiter.deferring_signals():
        while again := _Sitting(desk, session).run():
            session = desk.games.again(again)


class _Sitting:
    def __init__(self, desk: Desk, session: Session) -> None:
        self._desk = desk
        self._screen = desk.screen
        self._keyboard = desk.keyboard
        self._session = session
        self._narrator = Narrator(desk, session)
        self._advice = Advice(desk, session)
        self._answers = Answers(desk, session, self._advice)
        self._moment: tuple[object, ...] = ()
        self._asked = False
        self._seen = 0
        """How many of the waiting lines are known to be for a prompt."""
        session.changed.connect(desk.waiter.wake)

    def run(self) -> Setup | None:
        """Returns the setup of a local match that is to be played again."""
        session, ended = self._session, False
        try:
            self._keyboard.open()
            session.start()
            self._check_link()
            self._keyboard.poll()
            self._seen = len(self._keyboard.lines)
            self._narrator.open()
            while not ended:
                self._play_until(self._over)
                ended = True
                self._narrator.conclude()
                ended = not (isinstance(session, NetworkSession) and self._rematch(session))
            if isinstance(session, HostSession):
                self._linger(session)
        finally:
            self._advice.close()
            session.close()
            self._keyboard.hide(False)
            if not ended:
                with suppress(OutputLost):
                    self._screen.erase()
                    self._narrator.suspend()
        local = not isinstance(session, NetworkSession)
        return session.record.playing.setup if local and self._answers.wants_rematch else None

    def _over(self) -> bool:
        match = self._session.match
        # After a player has left at the start, the session waits for another by itself.
        return bool(match and match.outcome and match.outcome.ending is not Ending.LEFT)

    def _play_until(self, done: Callable[[], bool]) -> None:
        while True:
            self._desk.catch_up()
            self._check_link()
            self._narrator.tell()
            self._advice.tell()
            if done():
                return
            prompt = self._ask()
            line = self._next_line(prompt)
            if line is None:
                self._draw(prompt)
                self._desk.waiter.wait(self._seconds_to_tick())
            else:
                self._take(prompt, line)
                # Typed-ahead lines must not starve the clock, the sockets or Ctrl-C.
                self._desk.waiter.wait(0)

    def _check_link(self) -> None:
        session = self._session
        if isinstance(session, NetworkSession) and session.link is Link.FAILED and not self._over():
            raise Failure(absence_sentence(session))

    def _ask(self) -> Prompt | None:
        session = self._session
        match, turn = session.match, session.turn
        board = turn.board
        moment = (
            (match.setup.id, board.number, turn.task, len(board.rows)) if match and board else ()
        )
        if moment != self._moment:
            if turn.task is Task.CHOOSE and Task.GUESS in self._moment:
                # Half a guess, overtaken by the clock, is no start for a secret.
                self._keyboard.drop_draft()
            if not session.clock.paused:
                self._answers.follow_up = None
            self._moment, self._asked = moment, False
        prompt = self._answers.prompt
        self._keyboard.hide(bool(prompt and prompt.hidden))
        if prompt and not self._asked:
            self._asked = True
            self._screen.ask(prompt.text)
            if self._screen.live and self._desk.preferences.beep and self._opens_turn():
                self._screen.console.bell()
        return prompt

    def _opens_turn(self) -> bool:
        board = self._session.turn.board
        return isinstance(self._session, NetworkSession) and board is not None and not board.rows

    def _next_line(self, prompt: Prompt | None) -> str | None:
        keyboard = self._keyboard
        if prompt and keyboard.lines:
            return keyboard.lines.popleft()
        if keyboard.ended and (prompt or (keyboard.edits and not keyboard.lines)):
            raise Left
        if prompt or not (keyboard.edits or isinstance(self._session, NetworkSession)):
            return None
        # A wait may be long, so some commands are obeyed if they are typed during it.
        while self._seen < len(keyboard.lines):
            line = keyboard.lines[self._seen]
            command, _ = read_command(line)
            if keyboard.edits:
                now = command is not None or not line.strip()
            else:
                now = command is Command.CLAIM or (command in _URGENT and self._seen == 0)
            if now:
                del keyboard.lines[self._seen]
                return line
            self._seen += 1
            if keyboard.edits:
                kept = translate("Terminal", "That is kept until it is your turn.")
                self._screen.remark(kept, Tone.QUIET)
        return None

    def _take(self, prompt: Prompt | None, line: str) -> None:
        if prompt:
            self._keyboard.poll()
            self._seen = len(self._keyboard.lines)
        self._asked = False
        paging = self._screen.paging
        self._screen.answered()
        if paging and not line.strip():
            return
        accepted = self._desk.accepts(line, partial(self._answers.take, prompt))
        if not accepted and prompt and not prompt.hidden:
            self._keyboard.offer(line)

    def _draw(self, prompt: Prompt | None) -> None:
        if self._screen.live:
            hidden = bool(prompt and prompt.hidden)
            picture = None if self._session.clock.paused else partial(self._picture, hidden)
            self._screen.draw(prompt.text if prompt else _IDLE_PROMPT, picture, hidden=hidden)

    def _picture(self, hidden: bool, room: int) -> RenderableType:
        session = self._session
        match, board = session.match, session.turn.board
        if match is None or board is None or match.outcome:
            assert isinstance(session, NetworkSession)
            return Text(absence_sentence(session) or waiting_sentence(session), ACCENT)
        picture = GamePicture(self._desk, session, match)
        if self._screen.paging:
            return picture.behind_page()
        typed = self._keyboard.draft if self._keyboard.edits and not hidden else ""
        typed = "" if read_command(typed)[0] else typed
        draft = drafts.read_draft(match.setup.rules, session.notes(board), typed)
        warning = self._advice.warning(draft) if typed else ""
        return picture.now(board, draft, warning, room)

    def _seconds_to_tick(self) -> float | None:
        """Until a countdown shows another second; in plain lines, until the win can be claimed."""
        session = self._session
        claim = session.seconds_to_claim if isinstance(session, NetworkSession) else None
        if not self._screen.live:
            return claim or None
        board = None if session.clock.paused else session.turn.board
        countdowns = (claim, session.seconds_left(board) if board else None)
        return min((seconds % 1 for seconds in countdowns if seconds), default=None)

    def _rematch(self, session: NetworkSession) -> bool:
        """Whether another match has begun on the same connection."""
        if not (self._answers.wants_rematch and session.can_rematch):
            return False
        self._answers.wants_rematch = False
        finished = session.record
        session.ask_rematch()
        self._screen.say(translate("Terminal", "You have asked for a rematch."))
        self._play_until(lambda: session.record is not finished or not session.other_present)
        if session.record is finished:
            self._screen.say(absence_sentence(session))
        return session.record is not finished

    def _linger(self, session: HostSession) -> None:
        self._screen.erase()
        deadline = time.monotonic() + _LINGER_SECONDS
        while not session.guest_has_the_end and (left := deadline - time.monotonic()) > 0:
            self._desk.waiter.wait(left)
