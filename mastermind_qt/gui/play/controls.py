"""What clicks and keys on the game screen do to the session."""

from collections.abc import Callable
from functools import partial
from random import SystemRandom

from PySide6.QtCore import Qt, Signal, Slot
from PySide6.QtGui import QGuiApplication

from mastermind_qt.game import events as ev
from mastermind_qt.game.match import Match
from mastermind_qt.game.rules import code_at, count_codes
from mastermind_qt.game.setup import Way
from mastermind_qt.gui.play.countdown import Ticker
from mastermind_qt.gui.play.display import Display
from mastermind_qt.gui.play.keys import digit_of
from mastermind_qt.gui.play.situation import Situation
from mastermind_qt.gui.quick import Screen
from mastermind_qt.play.record import Notes
from mastermind_qt.play.turn import Task
from mastermind_qt.runtime.coach import Coach, Hint
from mastermind_qt.runtime.preferences import Preferences
from mastermind_qt.runtime.session import Session
from mastermind_qt.runtime.wording.results import outcome_sentence
from mastermind_qt.runtime.wording.turns import instruction

_Key = Qt.Key


class Controls(Display):
    requested = Signal(str)
    """An action that takes a dialog or another page."""
    refreshed = Signal()
    told = Signal(str)
    announced = Signal(str)
    called = Signal()
    """It has become this player's turn."""

    def __init__(self, screen: Screen, preferences: Preferences) -> None:
        super().__init__(preferences, screen)
        self.screen = screen
        self.now: Situation | None = None
        self._draft_for: object = None
        self._answer_for: object = None
        self._awaited = False
        self._claim_ticker = Ticker(self, self.refresh)
        self._draft.changed.connect(self._refresh_panel)
        self._draft.noted.connect(self._take_notes)
        self._answer.changed.connect(self._refresh_panel)
        self._countdown.warned.connect(self.announced)
        preferences.changed.connect(self.refresh)

    def attach(self, session: Session) -> None:
        self.now = Situation(session, Coach(session))
        self._draft_for = self._answer_for = None
        self._awaited = False
        self.now.coach.hinted.connect(self._take_hint)
        session.happened.connect(self._note)
        session.changed.connect(self.refresh)
        self.refresh()
        if self.screen.rootObject() is None:
            self.screen.load("GameScreen", game=self)

    def close_session(self) -> None:
        if now := self.now:
            self.now = None
            self._countdown.stop()
            self._claim_ticker.stop()
            now.coach.close()
            now.session.close()
            self.refreshed.emit()

    def refresh(self) -> None:
        if (now := self.now) is None:
            return
        self._follow_turn(now)
        self._show_board(now)
        self._show_panel(now)
        self._show_banner(now)
        self._claim_ticker.follow(now.network.seconds_to_claim if now.network else None)
        paused = self.tr("Paused: press Enter to play on")
        self.screen.instruct(paused if now.paused else instruction(now.match, now.session.turn))
        self.refreshed.emit()

    @Slot(str)
    def act(self, name: str) -> None:
        now = self.now
        offered = (*self._actions.values, *self._remedies.values)
        if now is None or any(each.name == name and not each.usable for each in offered):
            return
        if handler := self._handlers(now).get(name):
            handler()
            self.refresh()
        else:
            self.requested.emit(name)

    @Slot(int)
    def edit(self, row: int) -> None:
        if now := self.now:
            now.editing, now.revealing = row, False
            self.refresh()

    @Slot(int, str, int, int, bool, result=bool)
    def press(self, key: int, text: str, scan_code: int, modifiers: int, repeated: bool) -> bool:
        """Whether the key meant something."""
        if (now := self.now) is None:
            return False
        held = Qt.KeyboardModifier(modifiers)
        digit = digit_of(key, text, scan_code, held)
        if digit is not None:
            if not repeated:
                self._type(now, digit, bool(held & Qt.KeyboardModifier.ControlModifier))
        elif key in (_Key.Key_Return, _Key.Key_Enter):
            default = next((a.name for a in self._actions.values if a.look == "primary"), None)
            if default and not repeated:
                self.act(default)
        elif handler := self._keys(now).get(key):
            handler()
        else:
            return False
        return True

    def _handlers(self, now: Situation) -> dict[str, Callable[[], object]]:
        handlers: dict[str, Callable[[], object]] = {
            "submit": partial(self._submit, now),
            "clear": self._draft.clear,
            "random": lambda: self._draft.fill(
                code_at(now.rules, SystemRandom().randrange(count_codes(now.rules)))
            ),
            "cover": lambda: setattr(now, "covered", not now.covered),
            "hint": now.coach.ask,
            "proceed": now.session.proceed,
            "mend": partial(self._step_row, now, 0),
            "reveal": lambda: setattr(now, "revealing", True),
            "cancel": partial(self._cancel, now),
            "copy": lambda: self.copy(self._panel["address"]),
        }
        if local := now.local:
            handlers.update(
                pause=local.unpause if now.paused else local.pause, playOn=local.play_on
            )
        if network := now.network:
            handlers.update(claim=network.claim, rematch=network.ask_rematch, retry=network.start)
        return handlers

    def _keys(self, now: Situation) -> dict[int, Callable[[], object]]:
        keys: dict[int, Callable[[], object]] = {}
        if now.choosing or now.guessing:
            keys = {
                _Key.Key_Backspace: self._draft.erase,
                _Key.Key_Delete: self._draft.erase,
                _Key.Key_Left: partial(self._draft.step, -1),
                _Key.Key_Right: partial(self._draft.step, 1),
                _Key.Key_Space: self._draft.pin_current,
                _Key.Key_Escape: partial(self.act, "cancel" if now.revealing else "clear"),
            }
            if now.guessing and now.board and now.board.history:
                keys[_Key.Key_Up] = partial(self._draft.fill, now.board.history[-1][0])
        elif now.way is Way.THINK and now.task is not Task.OVER:
            keys = {
                _Key.Key_Backspace: self._answer.step,
                _Key.Key_Left: self._answer.step,
                _Key.Key_Right: self._answer.step,
                _Key.Key_Up: partial(self._step_row, now, -1),
                _Key.Key_Down: partial(self._step_row, now, 1),
                _Key.Key_Escape: partial(self.act, "cancel"),
            }
        return keys

    def copy(self, text: str) -> None:
        QGuiApplication.clipboard().setText(text)
        if self.now:
            self.now.copied = True
            self.refresh()

    def _type(self, now: Situation, digit: int, noting: bool) -> None:
        symbol = digit if now.rules.digits else (digit - 1) % 10
        if now.choosing or now.guessing:
            (self._draft.note if noting else self._draft.put)(symbol)
        elif now.marking:
            self._answer.type_count(digit)

    def _submit(self, now: Situation) -> None:
        code, local = self._draft.code, now.local
        if now.marking and local:
            row, now.editing = now.editing, None
            if row is None:
                local.answer(self._answer.marks)
            else:
                local.amend(row, self._answer.marks)
        elif code and now.revealing and local:
            now.revealing = False
            local.reveal(code)
        elif code:
            now.sent = code if now.guessing else None
            self._draft.clear()
            now.session.submit(code)

    def _cancel(self, now: Situation) -> None:
        now.editing, now.revealing = None, False

    def _step_row(self, now: Situation, by: int) -> None:
        """Correct the row above or below; with no step, the likeliest suspect."""
        marked = len(now.board.history) if now.board else 0
        if by == 0:
            suspects = now.contradiction.suspects if now.contradiction else ()
            row = suspects[0] if suspects else marked - 1
        else:
            row = max(0, (marked if now.editing is None else now.editing) + by)
        now.editing = row if row < marked else None
        self.refresh()

    def _follow_turn(self, now: Situation) -> None:
        """Start the row and the counts afresh when they belong to something new."""
        turn = now.session.turn
        board, game = turn.board, now.match.setup.id if now.match else None
        if now.task in (Task.OVER, Task.SUMMARY):
            now.editing, now.revealing, now.sent, now.hint = None, False, None, None
        secret = now.task is Task.CHOOSE or now.revealing
        if (draft_for := (game, board and board.number, secret)) != self._draft_for:
            self._draft_for, now.copied = draft_for, False
            self._draft.begin(now.rules, now.session.notes(board) if board and not secret else None)
        self._draft.cover(now.covered and secret)
        if (answer_for := (game, board and board.history, now.editing)) != self._answer_for:
            self._answer_for = answer_for
            marks = board.rows[now.editing].marks if board and now.editing is not None else None
            self._answer.begin(now.rules, marks)
        self._answer.show()
        awaited = turn.task in (Task.WAIT_FOR_PLAYER, Task.WAIT_FOR_CODE, Task.WATCH)
        if self._awaited and not awaited and now.way.is_match:
            self.called.emit()
        self._awaited = awaited

    def _refresh_panel(self) -> None:
        if self.now and self._panel:
            self._show_panel(self.now)

    def _take_notes(self, notes: Notes) -> None:
        if self.now and (board := self.now.session.turn.board):
            self.now.session.take_notes(board, notes)

    def _take_hint(self, hint: Hint) -> None:
        if self.now:
            self.now.hint = hint
            if hint.guess:
                self._draft.fill(hint.guess)
            self.announced.emit(hint.text)
            self.refresh()

    def _note(self, event: ev.Event, match: Match) -> None:
        if (now := self.now) is None:
            return
        board = now.session.turn.board
        if isinstance(event, ev.Abandoned) and event.reason is ev.Ending.LEFT:
            self.told.emit(outcome_sentence(match, now.session.turn.seat, event))
        elif not isinstance(event, ev.BoardEvent) or board is None or event.board != board.number:
            return
        elif isinstance(event, ev.Guessed):
            now.sent = now.hint = None
        elif isinstance(event, ev.TimedOut | ev.Marked):
            if now.sent and now.task is Task.GUESS:
                # The guess lost its race with the clock, and carries over like an unfinished one.
                self._draft.fill(now.sent)
                now.sent = None
            row = match.boards[event.board].rows[event.row]
            self.announced.emit(self._rows.spoken(now.rules, event.row, row))
