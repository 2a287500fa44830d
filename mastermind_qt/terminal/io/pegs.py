"""Pegs and marks as styled text. Each can be read without colour, and in ASCII."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from rich.console import Console
from rich.text import Text

from mastermind_qt.game.codes import Code, Marks
from mastermind_qt.game.rules import Rules
from mastermind_qt.view.colours import DARK, PEG_INKS, PEGS
from mastermind_qt.view.words.reader import reader
from mastermind_qt.view.words.rules import marks_text

ACCENT = "#5F87FF"
TONES = {
    "good": "green",
    "accent": ACCENT,
    "warn": "yellow",
    "bad": "red",
    "dim": "dim",
    "text": "",
}
"""The style for each tone that a verdict or a day can have."""
_PEGS = tuple(f"{ink} on {peg}" for ink, peg in zip(PEG_INKS, PEGS, strict=True))
# Rounding those to sixteen colours would make some of them alike.
_BASIC_PEGS = (
    "bright_white on red",
    "black on yellow",
    "black on bright_yellow",
    "black on green",
    "bright_white on blue",
    "bright_white on magenta",
    "black on bright_magenta",
    "black on bright_cyan",
    "bright_white on bright_black",
    "black on white",
)
_TRAY = f"on {DARK.tray}"


@dataclass(frozen=True, slots=True)
class Glyphs:
    black: str = "●"
    white: str = "○"
    empty: str = "·"
    pointer: str = "▸"
    crossed: str = "✗"
    confirmed: str = "✓"
    full: str = "━"
    spent: str = "─"


_ASCII = Glyphs("X", "o", ".", ">", "x", "+", "#", "-")


class Pegs:
    def __init__(self, console: Console, rules: Rules) -> None:
        self.ascii = console.options.ascii_only
        self.glyphs = _ASCII if self.ascii else Glyphs()
        self._rules = rules
        self._styles = _PEGS if console.color_system in ("256", "truecolor") else _BASIC_PEGS
        black = Text(self.glyphs.black, f"#000000 {_TRAY}")
        white = Text(self.glyphs.white, f"bold #FFFFFF {_TRAY}")
        self._keys = (white, black) if reader().white_is_exact else (black, white)

    def peg(self, symbol: int | None, empty: str = "") -> Text:
        if symbol is None:
            return Text(f" {empty or self.glyphs.empty} ", "dim")
        style = "bold" if self._rules.digits else self._styles[symbol]
        return Text(f" {self._rules.format((symbol,))} ", style)

    def code(
        self, symbols: Sequence[int | None], empty: str = "", lit: Collection[int] = ()
    ) -> Text:
        """The pegs in the `lit` holes get brackets, which show without colour too."""
        pegs = [self.peg(symbol, empty) for symbol in symbols]
        for hole in lit:
            light = "reverse" if self._rules.digits else "underline"
            pegs[hole] = Text(f"[{pegs[hole].plain.strip()}]", f"{pegs[hole].style} bold {light}")
        return Text("" if self._rules.digits else " ").join(pegs)

    def marks(self, marks: Marks) -> Text:
        if self._rules.digits:
            return Text(marks_text(self._rules, marks))
        none = Text(self.glyphs.empty, f"#566078 {_TRAY}")
        keys = [self._keys[0]] * marks.exact + [self._keys[1]] * marks.misplaced
        keys += [none] * (self._rules.holes - len(keys))
        edge = Text(" ", _TRAY)
        return Text.assemble(edge, (edge if self._rules.holes < 7 else Text()).join(keys), edge)

    def tray(self, marks: Marks) -> Text:
        """As narrow as marks can be, for digits too."""
        none = Text(self.glyphs.empty, f"#566078 {_TRAY}")
        keys = [self._keys[0]] * marks.exact + [self._keys[1]] * marks.misplaced
        return Text().join([*keys, *[none] * (self._rules.holes - len(keys))])

    def row(
        self, index: int, guess: Code, marks: Marks, sign: str = "", lit: Collection[int] = ()
    ) -> Text:
        """A `sign` before its number makes it stand out."""
        number = (f"{sign:1}{index + 1:>2}", "bold reverse yellow" if sign else "dim")
        return Text.assemble(number, " ", self.code(guess, lit=lit), "  ", self.marks(marks))

    def key(self, *, exact: bool) -> Text:
        edge = Text(" ", _TRAY)
        return Text.assemble(edge, self._keys[not exact], edge)
