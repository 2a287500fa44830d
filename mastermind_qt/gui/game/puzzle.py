"""Beside a puzzle: the player's path, and afterwards the proof to step through."""

from functools import partial

from PySide6.QtCore import Property, QObject, Signal, Slot
from PySide6.QtQml import QmlElement

from mastermind_qt.engine.player.turn import Task
from mastermind_qt.game.sharing.numbers import Puzzle
from mastermind_qt.gui.game.state import GameState
from mastermind_qt.gui.models.buttons import Button, ButtonModel
from mastermind_qt.gui.models.requests import Destination
from mastermind_qt.gui.models.tiles import TileModel
from mastermind_qt.gui.models.view_model import ViewModel, shown
from mastermind_qt.runtime import puzzles
from mastermind_qt.runtime.analysis.coach import Hint
from mastermind_qt.runtime.archive import Archive
from mastermind_qt.runtime.worker import Worker
from mastermind_qt.view.words import puzzles as wording
from mastermind_qt.view.words.coach.hints import coach_words
from mastermind_qt.view.words.pages.titles import all_puzzles_text

QML_IMPORT_NAME, QML_IMPORT_MAJOR_VERSION = "Mastermind.Game", 1

_TILES = 10


@QmlElement
class PuzzleView(ViewModel):
    changed = Signal()
    pressed = Signal(object)
    stepped = Signal()

    open = shown(False, changed)
    proofTitle = shown("", changed)
    badge = shown("", changed)
    headline = shown("", changed)
    """Empty until there is a proof."""
    text = shown("", changed)
    pathTitle = shown("", changed)
    allLabel = shown("", changed)
    progress = shown("", changed)
    steps = Property(ButtonModel, lambda self: self._steps, constant=True)
    tiles = Property(TileModel, lambda self: self._tiles, constant=True)

    def __init__(self, archive: Archive, state: GameState, parent: QObject) -> None:
        super().__init__(parent)
        self._archive, self._state = archive, state
        self._steps, self._tiles, self._worker = ButtonModel(self), TileModel(self), Worker(self)
        self._steps.pressed.connect(self.step)
        self._tiles.pressed.connect(self.pressed)
        self._path: puzzles.Path | None = None
        self._proving = False

    def close(self) -> None:
        self._worker.close()

    @Slot()
    def showAll(self) -> None:
        self.pressed.emit(Destination.PUZZLES)

    @Slot(object)
    def step(self, by: int) -> None:
        state = self._state
        if 0 <= state.proof_at + by < len(state.proof):
            state.proof_at += by
            self.stepped.emit()

    def show(self, *, white_is_exact: bool) -> None:
        state, record = self._state, self._state.session.record
        if not (record.puzzle and (board := state.board)):
            return
        if state.task is Task.OVER and not self._proving:
            self._proving, self._path = True, None
            self._worker.start(partial(puzzles.prove, record.puzzle.rules, board), self._take_proof)
        if state.proof:
            at, steps = state.proof_at, len(state.proof)
            self.headline, self.text = coach_words(
                record, board, state.proof[at], white_is_exact=white_is_exact
            )
            self.proofTitle, self.badge = wording.proof_title(), wording.step_text(at, steps)
            self._steps.set_values(
                [
                    Button(-1, "previous", self.tr("‹ Back"), usable=at > 0, half=True),
                    Button(1, "next", self.tr("Next ›"), usable=at + 1 < steps, half=True),
                ]
            )
        self._show_path(record.puzzle)
        self.open = True
        self.publish()

    def _show_path(self, puzzle: Puzzle) -> None:
        path = self._path = self._path or self._archive.path(puzzle.rules)
        self.pathTitle, self.allLabel = wording.path_title(), all_puzzles_text()
        self.progress = wording.progress_text(path, puzzle.grade)
        self._tiles.show(path, puzzle, puzzles.stretch_of(puzzle.number, _TILES))

    def _take_proof(self, proof: list[Hint]) -> None:
        self._state.proof = proof
        self.stepped.emit()
