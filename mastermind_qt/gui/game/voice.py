"""What a screen reader is told of the game screen, beyond each peg and each move."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field

from PySide6.QtCore import QCoreApplication

from mastermind_qt.engine.player.turn import Task
from mastermind_qt.game.actions import Action
from mastermind_qt.gui.game.banner import BannerView
from mastermind_qt.gui.game.board import BoardView
from mastermind_qt.gui.game.chat import ChatView
from mastermind_qt.gui.game.countdown import ClockView
from mastermind_qt.gui.game.duel import DuelView
from mastermind_qt.gui.game.ending import EndingView
from mastermind_qt.gui.game.hint import HintView
from mastermind_qt.gui.game.panel import PanelView
from mastermind_qt.gui.game.result import ResultView
from mastermind_qt.gui.game.state import GameState, Scene
from mastermind_qt.gui.game.wall import WallView
from mastermind_qt.gui.models.draft import Draft
from mastermind_qt.gui.models.speech import sentences
from mastermind_qt.view.words.actions import action_key
from mastermind_qt.view.words.pages.titles import copied_text
from mastermind_qt.view.words.puzzles import as_clues
from mastermind_qt.view.words.results import named_code_sentence
from mastermind_qt.view.words.turns import round_text, try_text

translate = QCoreApplication.translate


@dataclass
class Voice:
    state: GameState
    board: BoardView
    draft: Draft
    clock: ClockView
    panel: PanelView
    banner: BannerView
    hint: HintView
    result: ResultView
    duel: DuelView
    ending: EndingView
    wall: WallView
    chat: ChatView
    say: Callable[[str], None]
    _instruction: str = field(default="", init=False)
    _board_said: object = field(default=None, init=False)
    _said: frozenset[str] = field(default=frozenset(), init=False)
    _trouble_said: bool = field(default=False, init=False)
    _clock_said: bool = field(default=False, init=False)
    _row_said: int | None = field(default=None, init=False)
    _row_count: int = field(default=0, init=False)

    def instruct(self, instruction: str) -> str:
        """As much of it as is worth a player's time, for the window to say."""
        state, self._instruction = self.state, instruction
        match, board = state.session.match, state.board
        if not (match and board) or state.solving or self._which_board != self._board_said:
            return instruction
        if state.task is Task.WAIT_FOR_MARKS and not self.board.cover:
            return ""
        going_on = state.task in (Task.GUESS, Task.WATCH) and state.scene is Scene.PLAY
        if going_on and board.rows and board.in_play and not self.board.cover:
            return try_text(match, board)
        return instruction

    def follow(self) -> None:
        """Say what has come into sight: a board that has rows already, or new words beside it."""
        words, news = list(filter(None, self._words())), []
        if self._which_board != self._board_said:
            self._board_said, self._row_said, self._clock_said = self._which_board, None, False
            news += [self.board.caption, *self._rows()]
        if self.clock.running and self.state.guessing and not self._clock_said:
            self._clock_said = True
            news.append(self.clock.spoken)
        news += [each for each in words if each not in self._said]
        # Only once, since it counts the seconds.
        news += [] if self._trouble_said else [self.banner.text]
        self._said, self._trouble_said = frozenset(words), bool(self.banner.text)
        # The window says the instruction itself.
        self._say(each for each in news if each.rstrip(".") != self._instruction.rstrip("."))

    def say_all(self) -> None:
        """The clock comes first, since the rest may take longer than is left."""
        state = self.state
        row = self.draft.spoken if state.placing else ""
        result = [*self.result.badges, self.result.lesson, self.result.standing]
        self._say(
            [
                self.clock.spoken * self.clock.timed,
                self.banner.text,
                self._instruction,
                self.board.caption,
                *self._rows(),
                row,
                self.panel.reason,
                *self._words(),
                *([self.hint.headline, self.hint.text] if self.hint.offered else []),
                *(result if state.has_result else ()),
                *self.duel.spoken_boards,
                *(self.ending.spoken_details if state.scene is Scene.ENDING else ()),
                *self.wall.spoken_details,
                *self.chat.latest,
            ]
        )

    def say_row(self, by: int) -> None:
        """One row at a time, from the last upwards."""
        rows = self._rows()
        if self._row_said is None or len(rows) != self._row_count:
            self._row_said, self._row_count = len(rows), len(rows)
        self._row_said = max(0, min(self._row_said + by, len(rows) - 1))
        self._say(rows[self._row_said : self._row_said + 1])

    @property
    def _which_board(self) -> object:
        board = self.state.board
        return board and board.number, self.board.cover

    def _say(self, parts: Iterable[str]) -> None:
        if text := sentences(parts):
            self.say(text)

    def _rows(self) -> list[str]:
        lines = self.board.model.values if self.state.scene is Scene.PLAY else ()
        rows = [line.spoken for line in lines if line.guess or line.timedOut]
        return list(map(as_clues, rows)) if self.state.solving else rows

    def _words(self) -> Iterator[str]:
        state, panel = self.state, self.panel
        match, board, scene = state.session.match, state.board, state.scene
        yield from self.wall.spoken
        if scene is Scene.ENDING:
            yield from self.ending.spoken
        elif not state.has_result:  # That speaks for itself, once it is rated.
            yield from (panel.headline, panel.text)
            yield state.address if scene in (Scene.LOBBY, Scene.ARRIVALS) else ""
            yield from (panel.aside, *self.hint.spoken)
        if match and board and board.code and board.breaker == state.session.me:
            yield "" if board.solved_in else named_code_sentence(match.setup.rules, board.code)
        if match and board and self.duel.open:
            yield from (round_text(match, board), self.duel.spoken_score, self.duel.stake)
        yield self.banner.request
        if self.banner.request and state.session.offers.is_open(Action.PAUSE):
            yield translate("Voice", "Press {key} to agree").format(key=action_key(Action.PAUSE))
        yield panel.caution
        yield copied_text() if state.copied else ""
        yield self._what_enter_does()

    def _what_enter_does(self) -> str:
        buttons = () if self.state.placing or self.state.marking else self.panel.model.values
        label = next((each.label for each in buttons if each.look == "primary" and each.usable), "")
        if not label or self.state.copied == self.state.address != "":
            return ""
        return translate("Voice", "Press Enter for: {button}").format(button=label.strip("⏎ "))
