"""The board in the middle of the screen."""

from collections.abc import Collection

from PySide6.QtCore import Property, QAbstractItemModel, QObject, Signal, Slot
from PySide6.QtQml import QmlElement

from mastermind_qt.engine.player.turn import Task
from mastermind_qt.game.actions import Action
from mastermind_qt.game.setup import Way
from mastermind_qt.gui.game.small_boards import live_row
from mastermind_qt.gui.game.state import GameState
from mastermind_qt.gui.models.board import BoardModel
from mastermind_qt.gui.models.draft import COVERED, Hole, describe_hole
from mastermind_qt.gui.models.values import ValueModel
from mastermind_qt.gui.models.view_model import ViewModel, shown
from mastermind_qt.runtime.sessions.network import NetworkSession
from mastermind_qt.view.words.puzzles import one_answer_text
from mastermind_qt.view.words.rules import code_rules_text, legend_lines, symbol_name
from mastermind_qt.view.words.together import pause_sentence, paused_text
from mastermind_qt.view.words.turns import awaits_ready, instruction, time_ran_out

QML_IMPORT_NAME, QML_IMPORT_MAJOR_VERSION = "Mastermind.Game", 1

# A board with no limit on tries shows at least this many rows.
_OPEN_ROWS = 10


@QmlElement
class BoardView(ViewModel):
    changed = Signal()
    edit_requested = Signal(int)

    holes = shown(4, changed)
    digits = shown(False, changed)
    symbolNames = shown(list[str](), changed)
    legend = shown(list[str](), changed)
    """Only when the panel that usually has it is gone."""
    caption = shown("", changed)
    """In the place of the code, above a puzzle's clues."""
    rulesText = shown("", changed)
    """Under the caption."""
    codeLabel = shown("", changed)
    timedOutText = shown("", changed)
    fullRows = shown(0, changed)
    limited = shown(False, changed)
    cracked = shown(False, changed)
    editable = shown(False, changed)
    choosing = shown(False, changed)
    guessing = shown(False, changed)
    activeRow = shown(-1, changed)
    focusRow = shown(0, changed)
    """The row to keep in view."""
    cover = shown("", changed)
    """What is shown instead of the board, if it is hidden."""
    liveRow = shown(list[str](), changed)
    """The symbols of the row that the other player is building."""
    rows = Property(QAbstractItemModel, lambda self: self.model, constant=True)
    secret = Property(QAbstractItemModel, lambda self: self._secret, constant=True)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.model = BoardModel(self)
        self._secret = ValueModel(Hole, self)

    @Slot(int)
    def edit(self, row: int) -> None:
        self.edit_requested.emit(row)

    def show(self, state: GameState, *, white_is_exact: bool) -> None:
        session, board, row_count = state.session, state.board, _row_count(state)
        rules = session.rules
        self.cover = self._cover(state)
        self.model.white_is_exact = white_is_exact
        lit = state.hint.pegs if state.hint and not state.broken else ()
        rows = () if self.cover else state.rows
        self.model.show(rules, rows, row_count, _flagged_rows(state), lit)
        self.caption = one_answer_text() if state.solving and state.task is not Task.OVER else ""
        self.rulesText = code_rules_text(rules) if self.caption else ""
        self.codeLabel = self.tr("The code") if state.solving and not self.caption else ""
        self._secret.set_values([] if self.cover or self.caption else _secret_holes(state))
        self.holes, self.digits = rules.holes, rules.digits
        self.symbolNames = [symbol_name(rules, symbol) for symbol in range(rules.symbols)]
        self.legend = legend_lines(rules) if state.has_result else []
        self.timedOutText = time_ran_out().capitalize()
        self.limited = bool(session.match and session.match.setup.tries)
        self.cracked = bool(board and board.solved_in)
        self.editable = session.offers.get(Action.CORRECT) is not None
        self.choosing, self.guessing = state.choosing, state.guessing
        self.activeRow = _active_row(state)
        watching = board and state.task is Task.WATCH
        self.liveRow = list(map(str, live_row(session, board))) if board and watching else []
        self.fullRows = max(len(state.rows), self.activeRow + 1)
        last_row = max(0, len(state.rows) - 1)
        self.focusRow = self.activeRow if self.activeRow >= 0 else last_row
        self.publish()

    def _cover(self, state: GameState) -> str:
        session = state.session
        if session.paused:
            return pause_sentence(session) if isinstance(session, NetworkSession) else paused_text()
        if session.hidden_for and session.way is Way.PARTY:
            return self.tr("Hidden until you are connected again")
        if session.hidden_for:
            return self.tr("Hidden until you are both back")
        return instruction(session.match, session.turn) if state.task is Task.CURTAIN else ""


def _row_count(state: GameState) -> int:
    match, played = state.session.match, len(state.rows)
    if state.task in (Task.OVER, Task.SUMMARY) or state.has_finished_first:
        return played
    if state.solving:
        return played + 1
    return (match and match.setup.tries) or max(_OPEN_ROWS, played + 2)


def _flagged_rows(state: GameState) -> Collection[int]:
    session, board = state.session, state.board
    if session.contradiction:
        return session.contradiction.suspects
    if state.broken:
        return (state.broken.refusal.row,)
    if board and board.code and not state.proof:
        return board.wrong_rows(board.code)
    return state.hint.rows if state.hint else ()


def _secret_holes(state: GameState) -> list[Hole]:
    board, rules = state.board, state.session.rules
    if board is None or state.choosing:
        return []
    code = board.code if state.covered else state.session.visible_code(board)
    symbols = code or (COVERED,) * rules.holes
    return [describe_hole(rules, index, symbol) for index, symbol in enumerate(symbols)]


def _active_row(state: GameState) -> int:
    board = state.board
    if state.editing is not None:
        return state.editing
    if board is None or state.revealing or state.task in (Task.OVER, Task.SUMMARY, Task.CORRECT):
        return -1
    if state.task is Task.ANSWER:
        return len(board.rows) - 1
    match = state.session.record.playing
    begun = board.in_play and not (state.task is Task.WATCH and awaits_ready(match, board))
    return len(board.rows) if begun else -1
