"""The notebook as a grid: a column for each symbol, a line for the code and for each hole."""

from PySide6.QtCore import QCoreApplication
from rich.cells import cell_len, set_cell_size
from rich.text import Text

from mastermind_qt.game.rules import Rules
from mastermind_qt.terminal.io.pegs import Pegs
from mastermind_qt.terminal.io.screen import Tone
from mastermind_qt.view.values.board import Grid

translate = QCoreApplication.translate

_WIDE, _NARROW = 3, 2


def grid_fits(rules: Rules, width: int) -> bool:
    return _margin(rules) + _NARROW * rules.symbols <= width


def grid(pegs: Pegs, rules: Rules, notebook: Grid, width: int) -> list[Text]:
    margin, symbols, glyphs = _margin(rules), range(rules.symbols), pegs.glyphs
    across = _WIDE if margin + _WIDE * rules.symbols <= width else _NARROW
    signs = {1: (glyphs.confirmed, Tone.GOOD), -1: (glyphs.crossed, Tone.BAD)}

    def cell(symbol: int, hole: int | None) -> Text:
        in_code, *in_holes = notebook.cells[symbol * notebook.columns :][: notebook.columns]
        drawn = in_code if hole is None else in_holes[hole]
        # A symbol that is out of the code needs no note in any hole.
        blank = " " if in_code.noted < 0 else glyphs.empty
        sign, style = signs.get(drawn.noted, (blank, Tone.QUIET))
        return Text(f" {sign} "[:across], f"{style} reverse" if drawn.tone else style)

    heads = [pegs.peg(symbol) for symbol in symbols]
    lines = [Text.assemble(" " * margin, *(Text(h.plain[:across], h.style) for h in heads))]
    for hole, label in _labels(rules).items():
        cells = (cell(symbol, hole) for symbol in symbols)
        lines.append(Text.assemble((set_cell_size(label, margin), Tone.QUIET), *cells))
    return lines


def _labels(rules: Rules) -> dict[int | None, str]:
    hole = translate("Terminal", "Hole {number}")
    labels: dict[int | None, str] = {None: translate("Terminal", "In code")}
    return labels | {each: hole.format(number=each + 1) for each in range(rules.holes)}


def _margin(rules: Rules) -> int:
    return 1 + max(map(cell_len, _labels(rules).values()))
