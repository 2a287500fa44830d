"""Playing one session to its end: tell what has happened, ask, and wait."""

import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from PySide6.QtCore import QCoreApplication
from rich.console import RenderableType
from rich.text import Text

from mastermind_qt.engine.player.turn import CRACKING, Task
from mastermind_qt.game.actions import Action
from mastermind_qt.game.events import Ending
from mastermind_qt.game.refusal import Unavailable
from mastermind_qt.game.setup import Way
from mastermind_qt.protocol import limits
from mastermind_qt.runtime.sessions.hosting import HostingSession
from mastermind_qt.runtime.sessions.link import Link
from mastermind_qt.runtime.sessions.network import NetworkSession
from mastermind_qt.runtime.sessions.session import Session
from mastermind_qt.terminal.io.exits import Left, OutputLost
from mastermind_qt.terminal.io.pegs import ACCENT, Pegs
from mastermind_qt.terminal.io.screen import Tone
from mastermind_qt.terminal.io.terminal import Terminal
from mastermind_qt.terminal.play import drafts
from mastermind_qt.terminal.play.answers import Answers
from mastermind_qt.terminal.play.cautions import Cautions
from mastermind_qt.terminal.play.commands import REACTIONS, Command, read_command
from mastermind_qt.terminal.play.hints import Hints
from mastermind_qt.terminal.play.narrator import Narrator, waiting_sentence
from mastermind_qt.terminal.play.picture import GamePicture
from mastermind_qt.terminal.play.prompt import Prompt
from mastermind_qt.terminal.play.starting import again, watch_instead
from mastermind_qt.terminal.play.wall import wall_picture
from mastermind_qt.view.words.network import absence_sentence, rematch_sentence
from mastermind_qt.view.words.together import pause_sentence

translate = QCoreApplication.translate

# Longer than a guest takes between two attempts to reconnect.
_LINGER_SECONDS = 6.0
_URGENT = (
    *(Command.QUIT, Command.RESIGN, Command.CLAIM, Command.HELP, Command.ADDRESS),
    *(Command.PAUSE, Command.DECLINE, Command.MUTE, Command.PRIVATE),
    *(Command.START, Command.END_ROUND, Command.END_PARTY, Command.KICK),
)
_IDLE_PROMPT = ">"


def play(terminal: Terminal, session: Session, *, from_menu: bool = False) -> None:
    """Raises `Left` or `Signalled` if the player leaves the program, or a `Refusal` if it fails."""
    with terminal.waiter.deferring_signals():
        while True:
            try:
                answers = _Loop(terminal, session, from_menu).run()
            except Unavailable as refusal:
                session = watch_instead(terminal, session.record, refusal)
                continue
            if answers.chose not in (
                Action.AGAIN,
                Action.REMATCH,
                Action.OTHER_TERMS,
                Action.RETRY,
            ):
                return
            terminal.screen.gap()
            session = answers.retried or again(terminal, session.record)


class _Loop:
    def __init__(self, terminal: Terminal, session: Session, from_menu: bool) -> None:
        self._terminal = terminal
        self._screen = terminal.screen
        self._keyboard = terminal.keyboard
        self._session = session
        self._from_menu = from_menu
        self._narrator = Narrator(terminal, session)
        self._hints = Hints(terminal, session)
        self._cautions = Cautions(terminal, session)
        self._answers = Answers(terminal, session, self._cautions, from_menu)
        self._was_hidden = False
        self._moment: tuple[object, ...] = ()
        self._asked = False
        self._lines_for_prompts = 0
        """How many of the lines typed ahead are known to wait for a prompt."""
        self._lines_not_talk = 0
        self._pegs_for: object = None
        session.has_picture = self._screen.live
        session.changed.connect(terminal.waiter.wake)
        session.played_for_player.connect(lambda _: self._keyboard.clear())

    def run(self) -> Answers:
        """The answers say how the player left the session, if they chose to."""
        try:
            self._session.start()
            self._check_link()
            self._lines_for_prompts = self._keyboard.count_typed_ahead()
            self._narrator.open()
            while self._play_game():
                pass
            self._linger()
        except Left:
            self._linger()
            raise
        finally:
            over = self._over()
            self._session.close()
            self._keyboard.hide(False)
            with suppress(OutputLost):
                self._screen.erase()
                if not over or self._session.record.owes_resignation:
                    self._narrator.suspend()
        return self._answers

    def _play_game(self) -> bool:
        """Whether a rematch has begun on the same connection."""
        session, answers = self._session, self._answers
        self._play_until(self._over)
        if answers.chose:
            return False
        finished = session.record
        self._keyboard.clear()
        stays = self._terminal.interactive and (self._from_menu or session.way is not Way.THINK)
        stays = stays and session.match is not None
        self._narrator.conclude(ends_program=not stays)
        asked = answers.wants_rematch and session.offers.is_open(Action.REMATCH)
        answers.wants_rematch = False
        if asked:
            answers.do(Action.REMATCH)
        if stays:
            self._play_until(lambda: session.record is not finished)
        elif asked and isinstance(session, NetworkSession):
            self._screen.say(translate("Terminal", "You have asked for a rematch."))
            self._play_until(lambda: session.record is not finished or not session.other_present)
            if session.record is finished:
                self._screen.say(absence_sentence(session))
        else:
            self._deliver_resignation()
        return session.record is not finished

    def _over(self) -> bool:
        match = self._session.match
        # After a player has left at the start, the session waits for another by itself.
        left = match and match.outcome and match.outcome.ending is Ending.LEFT
        return self._session.turn.task is Task.OVER and not left

    def _play_until(self, done: Callable[[], bool]) -> None:
        while True:
            self._terminal.tell_problems()
            self._check_link()
            self._narrator.tell()
            self._hints.tell()
            if done() or self._answers.chose:
                return
            if not self._terminal.interactive and self._session.offers.is_open(Action.NEXT_BOARD):
                # Only a party's host is ever offered it here, and a script has nobody to wait for.
                self._answers.do(Action.NEXT_BOARD)
                continue
            prompt = self._ask()
            # Only now is it known whether the next line is a secret.
            self._terminal.read_input()
            line = self._next_line(prompt)
            self._keep_draft()
            if line is None:
                self._draw(prompt)
                self._terminal.waiter.wait(self._seconds_to_tick())
            else:
                self._take(prompt, line)
                # Typed-ahead lines must not starve the clock, the sockets or Ctrl-C.
                self._terminal.waiter.wait(0)

    def _check_link(self) -> None:
        session = self._session
        if not isinstance(session, NetworkSession) or session.link is not Link.FAILED:
            return
        # With a board on the screen, a person is shown the trouble and what they can do about it.
        if session.problem and not self._over() and not (self._keyboard.edits and session.match):
            raise session.problem

    def _ask(self) -> Prompt | None:
        session = self._session
        match, turn = session.match, session.turn
        board = turn.board
        moment = (
            (match.setup.id, board.number, turn.task, len(board.rows), session.paused)
            if match and board
            else ()
        )
        if moment != self._moment:
            if turn.task is Task.CHOOSE and Task.GUESS in self._moment:
                # Half a guess, overtaken by the clock, is no start for a secret.
                self._keyboard.clear()
            self._answers.drop_follow_up()
            self._moment, self._asked = moment, False
        hidden = session.hidden_for is not None
        if hidden and not self._was_hidden:
            # A remark about the board goes out of sight with it.
            self._screen.answered()
        self._was_hidden = hidden
        prompt = self._answers.prompt
        self._keyboard.hide(bool(prompt and prompt.hidden))
        if prompt and not self._asked:
            self._asked = True
            self._screen.ask(prompt.text)
            if self._screen.live and self._terminal.preferences.beep and self._opens_turn():
                self._screen.console.bell()
        return prompt

    def _keep_draft(self) -> None:
        """The line being typed is the row being built, and comes back with its board."""
        session, board = self._session, self._session.turn.board
        if not self._keyboard.edits or board is None or session.turn.task is not Task.GUESS:
            return
        if self._pegs_for != (pegs_for := (session.record, board.number)):
            self._pegs_for = pegs_for
            if kept := drafts.as_typed(session.rules, session.draft(board)):
                self._keyboard.offer(kept, to_go_on=True)
        typed = self._typed()
        session.keep_draft(
            drafts.read_draft(session.rules, session.notes(board), typed) if typed else ()
        )

    def _typed(self) -> str:
        typed = self._keyboard.typing.text
        return "" if read_command(typed)[0] else typed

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
        if self._session.offers.is_open(Action.SAY) and (line := self._take_talk()):
            return line
        # A wait may be long, so some commands are obeyed if they are typed during it.
        while self._lines_for_prompts < len(keyboard.lines):
            line = keyboard.lines[self._lines_for_prompts]
            command, _ = read_command(line)
            if keyboard.edits:
                now = command is not None or not line.strip()
            else:
                now = command is Command.CLAIM or (
                    command in _URGENT and self._lines_for_prompts == 0
                )
            if now:
                del keyboard.lines[self._lines_for_prompts]
                return line
            self._lines_for_prompts += 1
            if keyboard.edits:
                kept = translate("Terminal", "That is kept until it is your turn.")
                self._screen.remark(kept, Tone.QUIET)
        return None

    def _take_talk(self) -> str | None:
        """Chat does not queue behind lines that wait for their prompts."""
        lines = self._keyboard.lines
        for index in range(min(self._lines_not_talk, len(lines)), len(lines)):
            if read_command(line := lines[index])[0] in (Command.SAY, *REACTIONS):
                del lines[index]
                self._lines_for_prompts -= index < self._lines_for_prompts
                return line
            self._lines_not_talk = index + 1
        return None

    def _take(self, prompt: Prompt | None, line: str) -> None:
        if prompt:
            self._lines_for_prompts = self._keyboard.count_typed_ahead()
        self._asked, self._lines_not_talk = False, max(0, self._lines_not_talk - 1)
        board_is_covered = self._screen.paging and not self._over()
        self._screen.answered()
        if board_is_covered and not line.strip():
            return
        accepted = self._terminal.accepts(line, partial(self._answers.take, prompt))
        if prompt and (prompt.hidden or not prompt.keeps_answer):
            return
        if accepted:
            self._keyboard.remember(line)
        elif prompt:
            self._keyboard.offer(line)

    def _draw(self, prompt: Prompt | None) -> None:
        if self._screen.live:
            text = prompt.text if prompt else _IDLE_PROMPT
            picture = None if self._session.paused and prompt else self._picture
            self._screen.draw(text, self._keyboard.typing, picture)

    def _picture(self, room: int) -> RenderableType:
        session = self._session
        match, task, board = session.match, session.turn.task, session.turn.board
        if isinstance(session, NetworkSession):
            if session.paused:
                return Text(pause_sentence(session), ACCENT)
            if session.wall.party and task not in (Task.CHOOSE, Task.OVER, *CRACKING):
                console, white = self._screen.console, self._terminal.preferences.white_is_exact
                return wall_picture(
                    console, session, Pegs(console, session.rules, white_is_exact=white)
                )
        if match is None or board is None or match.outcome:
            return Text(waiting_sentence(session), ACCENT)
        picture = GamePicture(self._terminal, session, match)
        if self._screen.paging:
            return picture.behind_page()
        if session.hidden_for:
            return picture.without_board()
        typed = self._typed()
        draft = drafts.read_draft(match.setup.rules, session.notes(board), typed)
        warning = self._cautions.while_typing(board, draft) if typed else ""
        return picture.now(board, draft, warning, self._hints.beneath(board), room)

    def _seconds_to_tick(self) -> float | None:
        """Until a countdown shows another second; in plain lines, until the win can be claimed."""
        session = self._session
        claim = session.seconds_to_claim or session.seconds_until_claimed
        if not self._screen.live:
            return claim or None
        board = None if session.paused else session.turn.board
        countdowns = [claim, session.seconds_left(board) if board else None]
        if isinstance(session, NetworkSession):
            running = map(session.wall.seconds_left, session.wall.members)
            countdowns += session.side_channel.seconds_to_go_on, next(filter(None, running), None)
        return min((seconds % 1 for seconds in countdowns if seconds), default=None)

    def _linger(self) -> None:
        """Stay a moment for a player who may have missed the end."""
        if isinstance(self._session, NetworkSession) and self._over():
            self._screen.erase()
            self._wait_until(lambda: not self._end_is_owed(), _LINGER_SECONDS)

    def _deliver_resignation(self) -> None:
        """A script waits for the link to return, unless it ends its input or says more."""
        session, keyboard = self._session, self._keyboard
        if not isinstance(session, NetworkSession) or session.other_present:
            return

        def done() -> bool:
            self._terminal.read_input()
            return not self._end_is_owed() or keyboard.ended or bool(keyboard.lines)

        if session.record.owes_resignation:
            self._screen.say(rematch_sentence(session))
            self._wait_until(done, limits.CLAIM_SECONDS)

    def _end_is_owed(self) -> bool:
        session = self._session
        if isinstance(session, HostingSession):
            return not session.guest_has_the_end
        gave_up = isinstance(session, NetworkSession) and session.link is Link.CLOSED
        return session.record.owes_resignation and not gave_up

    def _wait_until(self, done: Callable[[], bool], seconds: float) -> None:
        deadline = time.monotonic() + seconds
        while not done() and (left := deadline - time.monotonic()) > 0:
            self._terminal.waiter.wait(left)
