"""Output as plain flushed lines, for pipes and for terminals that cannot be drawn on."""

from collections.abc import Callable, Iterable
from enum import StrEnum

from rich.console import Console, RenderableType
from rich.text import Text

from mastermind_qt.terminal.io import lines
from mastermind_qt.terminal.io.keyboard import Typing
from mastermind_qt.terminal.io.output import complain

Picture = Callable[[int], RenderableType]
"""Draws itself in about this many lines."""


class Tone(StrEnum):
    PLAIN = ""
    QUIET = "dim"
    STRONG = "bold"
    GOOD = "bold green"
    BAD = "red"
    NOTICE = "yellow"


class Screen:
    """`LiveScreen` adds the picture. What is said here stays; a remark may pass."""

    live = False

    def __init__(self, console: Console) -> None:
        self.console = console
        self.paging = False
        """Whether a page has the place of the picture until the next key."""

    def announce(self, line: str, tone: Tone = Tone.STRONG) -> None:
        """One of `lines`."""
        self.show(Text(line, tone))

    def say(self, text: str, tone: Tone = Tone.PLAIN) -> None:
        self.announce(lines.aside(text), tone)

    def remark(self, text: str, tone: Tone = Tone.PLAIN) -> None:
        self.say(text, tone)

    def protest(self, line: str) -> None:
        """One of `lines`, which matters only until the next answer."""
        self.announce(line, Tone.BAD)

    def warn(self, sentence: str) -> None:
        complain(sentence)

    def page(self, parts: Iterable[RenderableType]) -> None:
        """Something long, to be read before going on."""
        for part in parts:
            self.show(part)

    def show(self, part: RenderableType) -> None:
        self.console.print(part, soft_wrap=isinstance(part, Text))

    def gap(self) -> None:
        """An empty line, where there is a person to see it."""

    def ask(self, prompt: str) -> None:
        self.announce(prompt)

    def draw(self, prompt: str, typing: Typing, picture: Picture | None = None) -> None:
        """Show all that changes, as it now stands."""

    def answered(self, echo: str = "") -> None:
        """A line has been taken. `echo` stays on the screen in place of the prompt."""

    def erase(self) -> None:
        """Take away what `draw` drew."""

    def forget(self) -> None:
        """The shell has had the screen, so what `draw` drew is no longer where it was."""
