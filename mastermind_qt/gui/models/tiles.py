"""A stretch of the path of puzzles, a tile for each."""

from typing import NamedTuple

from PySide6.QtCore import QObject, Signal, Slot
from PySide6.QtQml import QmlElement

from mastermind_qt.game.reasoning.puzzles import PUZZLE_NUMBERS
from mastermind_qt.game.sharing.numbers import Puzzle
from mastermind_qt.gui.models.requests import OnPuzzle
from mastermind_qt.gui.models.values import ValueModel
from mastermind_qt.runtime.puzzles import Path, PuzzleResult
from mastermind_qt.view.words.puzzles import standing_text

QML_IMPORT_NAME, QML_IMPORT_MAJOR_VERSION = "Mastermind.Tiles", 1


class _Tile(NamedTuple):
    puzzle: Puzzle
    label: str
    spoken: str
    tone: str
    clean: bool
    current: bool


@QmlElement
class TileModel(ValueModel[_Tile]):
    pressed = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(_Tile, parent)

    @Slot(int)
    def press(self, row: int) -> None:
        self.pressed.emit(OnPuzzle(self.values[row].puzzle))

    def show(self, path: Path, current: Puzzle, numbers: range) -> None:
        tiles = []
        for number in filter(PUZZLE_NUMBERS.__contains__, numbers):
            puzzle, key = Puzzle(path.rules, current.grade, number), (current.grade, number)
            stop = path.done.get(key)
            tone = _tone(stop) if stop else "accent" if key in path.begun else ""
            clean, spoken = bool(stop and stop.clean), standing_text(path, puzzle)
            tiles.append(_Tile(puzzle, str(number), spoken, tone, clean, number == current.number))
        self.set_values(tiles)


def _tone(stop: PuzzleResult) -> str:
    return "good" if stop.solved else "warn"
