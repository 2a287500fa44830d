"""Output as plain flushed lines, for pipes and for terminals that cannot be drawn on."""

import codecs
import locale
import sys
import unicodedata
from collections.abc import Callable, Iterable
from contextlib import suppress
from enum import StrEnum
from io import TextIOWrapper

from rich.console import Console, RenderableType
from rich.text import Text

from mastermind_qt.presentation.language import system_language, use_language
from mastermind_qt.terminal.io import lines

Picture = Callable[[int], RenderableType]
"""Draws itself in about this many lines."""

_NEAREST = dict(zip("·●○’«»–—−≈", '-Xo\'""---~', strict=True))


class Tone(StrEnum):
    PLAIN = ""
    QUIET = "dim"
    STRONG = "bold"
    GOOD = "bold green"
    BAD = "red"
    NOTICE = "yellow"


class OutputLost(Exception):
    """A pipe or a terminal has closed, or the disk that takes the output is full."""


class _Console(Console):
    def on_broken_pipe(self) -> None:
        """Rich would exit on the spot, and say nothing."""
        self.quiet = True
        raise OutputLost

    def _check_buffer(self) -> None:
        try:
            super()._check_buffer()
        except OSError:
            self.on_broken_pipe()


def open_console() -> Console:
    """Before Qt starts, since Qt replaces a locale that is not UTF-8."""
    codecs.register_error("nearest", _nearest)
    # Python writes UTF-8 under LC_ALL=C too, whatever the terminal understands.
    ascii_locale = codecs.lookup(locale.getencoding()).name == "ascii"
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            encoding = "ascii" if ascii_locale and stream.isatty() else None
            stream.reconfigure(encoding=encoding, errors="nearest")
    terminal = sys.stdout is not None and sys.stdout.isatty()
    return _Console(force_terminal=terminal, markup=False, highlight=False, emoji=False)


def speak(console: Console, language: str) -> None:
    """Switch to this language or the system's, unless it would come out as question marks."""
    language = language or system_language()
    writable = language != "ru" or "я".encode(console.encoding, "ignore")
    use_language(language if writable else "en")


def complain(sentence: str) -> None:
    with suppress(OSError):
        if sys.stderr:
            print(sentence, file=sys.stderr, flush=True)


def _nearest(error: UnicodeError) -> tuple[str, int]:
    """What to write for characters that the terminal lacks."""
    assert isinstance(error, UnicodeEncodeError)
    nearest = (
        _NEAREST.get(each) or unicodedata.normalize("NFKD", each).encode("ascii", "ignore").decode()
        for each in error.object[error.start : error.end]
    )
    return "".join(each or "?" for each in nearest), error.end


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

    def draw(self, prompt: str, picture: Picture | None = None, *, hidden: bool = False) -> None:
        """Show all that changes, as it now stands."""

    def answered(self, echo: str = "") -> None:
        """A line has been taken. `echo` stays on the screen in place of the prompt."""

    def erase(self) -> None:
        """Take away what `draw` drew."""
