"""Playing one game to its end: tell what has happened, ask, and wait."""

import time
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QCoreApplication
from rich.console import Group, RenderableType
from rich.text import Text

from mastermind_qt.game.actions import Action
from mastermind_qt.game.reasoning.notebook import Notes
from mastermind_qt.protocol import limits
from mastermind_qt.terminal.game import drafts
from mastermind_qt.terminal.game.answers import Answers, CarryOut
from mastermind_qt.terminal.game.commands import KNOCK_ANSWERS, REACTIONS, Command, read_command
from mastermind_qt.terminal.game.endings import conclude, tell_shared
from mastermind_qt.terminal.game.help import knocks_line
from mastermind_qt.terminal.game.narrator import Narrator
from mastermind_qt.terminal.game.picture import GamePicture
from mastermind_qt.terminal.game.prompt import Prompt
from mastermind_qt.terminal.game.wall import wall_picture
from mastermind_qt.terminal.io.exits import Left
from mastermind_qt.terminal.io.pegs import ACCENT
from mastermind_qt.terminal.io.screen import Tone
from mastermind_qt.terminal.io.terminal import Terminal
from mastermind_qt.view.presenter import Presenter
from mastermind_qt.view.rows import is_begun
from mastermind_qt.view.values.buttons import Pegs, Place
from mastermind_qt.view.values.game import GameView, Scene

translate = QCoreApplication.translate

# Longer than a guest takes between two attempts to reconnect.
_LINGER_SECONDS = 6.0
_URGENT = (
    *(Command.QUIT, Command.RESIGN, Command.CLAIM, Command.HELP, Command.ADDRESS),
    *(Command.PAUSE, Command.DECLINE, Command.MUTE, Command.PRIVATE),
    *(Command.START, Command.END_ROUND, Command.END_PARTY, Command.KICK, Command.INVITE),
)
_TALK = (Command.SAY, *REACTIONS)
_IDLE_PROMPT = ">"


class GameScreen:
    def __init__(
        self, terminal: Terminal, game: Presenter, carry_out: CarryOut, *, from_menu: bool
    ) -> None:
        self._terminal, self._screen, self._keyboard = terminal, terminal.screen, terminal.keyboard
        self._game, self._from_menu = game, from_menu
        self._narrator = Narrator(terminal, game)
        self._answers = Answers(terminal, game, carry_out, from_menu)
        self._asked_at = GameView()
        self._asked = False
        self._lines_for_prompts = 0
        """How many of the lines typed ahead are known to wait for a prompt."""
        self._overtaking: tuple[Command, ...] = ()
        self._lines_not_overtaking = 0
        self._draft_key = ""
        game.changed.connect(terminal.waiter.wake)
        game.played_for_player.connect(lambda _: self._keyboard.clear())
        game.knocked.connect(self._ring)
        game.copied.connect(partial(tell_shared, self._screen))

    def run(self) -> bool:
        """Whether the game ended by itself, and the player was not asked what to do next."""
        try:
            self._game.start()
            self._check_link()
            self._lines_for_prompts = self._keyboard.count_typed_ahead()
            self._narrator.open()
            while self._play_game():
                pass
            self._linger()
        except Left:
            self._linger()
            raise
        return not self._answers.has_left

    def _play_game(self) -> bool:
        """Whether a rematch has begun on the same connection."""
        game, answers = self._game, self._answers
        self._play_until(lambda view: view.over)
        if answers.has_left:
            return False
        finished = self._narrator.concluded = game.view.game
        self._keyboard.clear()
        conclude(self._terminal, game)
        stays = self._terminal.interactive and (self._from_menu or not game.view.about.in_head)
        asked = answers.wants_rematch and game.view.is_open(Action.REMATCH)
        answers.wants_rematch = False
        if asked:
            answers.do(Action.REMATCH)
        if stays and finished:
            self._play_until(lambda view: view.game != finished)
        elif asked and game.view.link:
            self._screen.say(translate("Terminal", "You have asked for a rematch."))
            self._play_until(lambda v: v.game != finished or not v.link or v.link.rematch_is_off)
            if game.view.game == finished:
                self._screen.say(game.view.link.rematch)
        else:
            self._deliver_resignation()
        return game.view.game != finished

    def _play_until(self, done: Callable[[GameView], bool]) -> None:
        while True:
            self._terminal.tell_problems()
            self._check_link()
            self._narrator.tell()
            if done(self._game.view) or self._answers.has_left:
                return
            if not self._terminal.interactive and self._game.view.is_open(Action.NEXT_BOARD):
                # Only a party's host is ever offered it here, and a script has nobody to wait for.
                self._answers.do(Action.NEXT_BOARD)
                continue
            prompt = self._ask()
            # Only now is it known whether the next line is a secret.
            self._terminal.read_input()
            line = self._next_line(prompt)
            if line is None:
                self._send_row()
                self._draw(prompt)
                self._terminal.waiter.wait()
            else:
                self._take(prompt, line)
                # Typed-ahead lines must not starve the clock, the sockets or Ctrl-C.
                self._terminal.waiter.wait(0)

    def _ring(self) -> None:
        if self._screen.live and self._terminal.preferences.sounds:
            self._screen.console.bell()

    def _check_link(self) -> None:
        view, failure = self._game.view, self._game.failure
        # With a board on the screen, a person is shown the trouble and what they can do about it.
        if failure and not view.over and not (self._keyboard.edits and view.game):
            raise failure

    def _ask(self) -> Prompt | None:
        view, before = self._game.view, self._asked_at
        if _moment(view) != _moment(before):
            if view.action is Action.HIDE_CODE and before.action is Action.CHECK:
                # Half a guess, overtaken by the clock, is no start for a secret.
                self._keyboard.clear()
            self._answers.drop_follow_up()
            self._asked = False
        if view.cover and not before.cover:
            # A remark about the board goes out of sight with it.
            self._screen.answered()
        self._asked_at, prompt = view, self._answers.prompt
        self._keyboard.hide(bool(prompt and prompt.hidden))
        if prompt and not self._asked:
            self._asked = True
            self._screen.ask(prompt.text)
            opens_turn = view.link and view.board and not view.board.played
            if self._screen.live and self._terminal.preferences.beep and opens_turn:
                self._screen.console.bell()
        return prompt

    def _send_row(self) -> None:
        """The line being typed is the row being built, and comes back with its board."""
        view = self._game.view
        if not (self._keyboard.edits and view.cracking and view.action is Action.CHECK):
            return
        if view.draft.key != self._draft_key:
            self._draft_key = view.draft.key
            if is_begun(view.draft.pegs, view.draft.notes):
                kept = drafts.as_typed(view.rules, view.draft.notes or Notes(), view.draft.pegs)
                self._keyboard.offer(kept, to_go_on=True)
        # The presenter fills the row too, and one that is not on the line must not be played.
        if (pegs := self._pegs(view)) != view.draft.pegs:
            self._game.send(Place(pegs if self._typed() else ()))

    def _typed(self) -> str:
        typed = self._keyboard.typing.text
        return "" if read_command(typed)[0] else typed

    def _pegs(self, view: GameView) -> Pegs:
        return drafts.read_draft(view.rules, view.draft.notes or Notes(), self._typed())

    def _next_line(self, prompt: Prompt | None) -> str | None:
        keyboard = self._keyboard
        if prompt and keyboard.lines:
            return keyboard.lines.popleft()
        if keyboard.ended and (prompt or (keyboard.edits and not keyboard.lines)):
            raise Left
        if prompt or not (keyboard.edits or self._game.view.link):
            return None
        view = self._game.view
        overtaking = _TALK * view.is_open(Action.SAY) + KNOCK_ANSWERS * bool(view.admission)
        if line := self._take_overtaking(overtaking):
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

    def _take_overtaking(self, commands: tuple[Command, ...]) -> str | None:
        """Chat and the answers to a knock do not queue behind lines that wait for their prompts."""
        lines = self._keyboard.lines
        if commands != self._overtaking:
            self._overtaking, self._lines_not_overtaking = commands, 0
        for index in range(min(self._lines_not_overtaking, len(lines)), len(lines)):
            if read_command(line := lines[index])[0] in commands:
                del lines[index]
                self._lines_for_prompts -= index < self._lines_for_prompts
                return line
            self._lines_not_overtaking = index + 1
        return None

    def _take(self, prompt: Prompt | None, line: str) -> None:
        if prompt:
            self._lines_for_prompts = self._keyboard.count_typed_ahead()
        self._asked, self._lines_not_overtaking = False, max(0, self._lines_not_overtaking - 1)
        board_is_covered = self._screen.paging and not self._game.view.over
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
            picture = None if self._game.view.paused and prompt else self._picture
            self._screen.draw(text, self._keyboard.typing, picture)

    def _picture(self, room: int) -> RenderableType:
        view, console = self._game.view, self._screen.console
        if view.link and view.paused:
            return Text(view.link.pause, ACCENT)
        if view.wall and view.scene is not Scene.PLAY and not view.over:
            return wall_picture(console, view, view.wall)
        if not view.game or view.outcome:
            waiting = Text(view.link.waiting if view.link else "", ACCENT)
            return Group(waiting, *knocks_line(view, with_summary=bool(view.game)))
        picture = GamePicture(console, view)
        if self._screen.paging:
            return picture.behind_page()
        if view.board is None:
            return picture.without_board()
        warning = view.draft.slip or view.draft.contradiction
        if warning and self._answers.held == (view.try_text, view.draft.pegs):
            warning = translate("Terminal", "{warning} Enter plays it anyway.").format(
                warning=warning
            )
        return picture.now(view.board, self._pegs(view), warning, room)

    def _linger(self) -> None:
        """Stay a moment for a player who may have missed the end."""
        if self._game.view.link and self._game.view.over:
            self._screen.erase()
            self._wait_until(lambda: not self._game.owes_end, _LINGER_SECONDS)

    def _deliver_resignation(self) -> None:
        """A script waits for the link to return, unless it ends its input or says more."""
        link, keyboard = self._game.view.link, self._keyboard

        def done() -> bool:
            self._terminal.read_input()
            return not self._game.owes_end or keyboard.ended or bool(keyboard.lines)

        if link and link.owes_resignation and not link.other_present:
            self._screen.say(link.rematch)
            self._wait_until(done, limits.CLAIM_SECONDS)

    def _wait_until(self, done: Callable[[], bool], seconds: float) -> None:
        deadline = time.monotonic() + seconds
        while not done() and (left := deadline - time.monotonic()) > 0:
            self._terminal.waiter.wait(left)


def _moment(view: GameView) -> object:
    """The prompt is asked again whenever this changes."""
    return view.game and (view.stage, view.try_text, view.paused)
