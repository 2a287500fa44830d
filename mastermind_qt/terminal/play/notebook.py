"""The notebook as a grid: a column for each symbol, a line for the code and for each hole."""

from collections.abc import Collection

from PySide6.QtCore import QCoreApplication
from rich.cells import cell_len, set_cell_size
from rich.text import Text

from mastermind_qt.game.reasoning.facts import Fact
from mastermind_qt.game.reasoning.notebook import Notes
from mastermind_qt.game.rules import Rules
from mastermind_qt.terminal.io.pegs import Pegs
from mastermind_qt.terminal.io.screen import Tone

translate = QCoreApplication.translate

_WIDE, _NARROW = 3, 2


def grid_fits(rules: Rules, width: int) -> bool:
    return _margin(rules) + _NARROW * rules.symbols <= width


def grid(
    pegs: Pegs, rules: Rules, notes: Notes, width: int, lit: Collection[Fact] = ()
) -> list[Text]:
    """`lit` are the cells that a hint speaks of."""
    margin = _margin(rules)
    across = _WIDE if margin + _WIDE * rules.symbols <= width else _NARROW
    symbols, written = range(rules.symbols), {each[:2]: each.holds for each in notes.facts}
    lit_cells = {each[:2] for each in lit}

    def cell(symbol: int, hole: int | None) -> Text:
        holds, glyphs = written.get((symbol, hole)), pegs.glyphs
        if holds is not None:
            sign, style = (glyphs.confirmed, Tone.GOOD) if holds else (glyphs.crossed, Tone.BAD)
        else:
            # A symbol that is out of the code needs no note in any hole.
            sign, style = " " if symbol in notes.crossed else glyphs.empty, Tone.QUIET
        shown = Text(f" {sign} "[:across], style)
        if (symbol, hole) in lit_cells:
            shown.stylize("reverse")
        return shown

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
