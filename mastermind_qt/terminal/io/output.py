"""Standard output as a Rich console: what it can encode, and what happens when it is lost."""

import codecs
import locale
import logging
import sys
import unicodedata
from collections.abc import Callable
from io import TextIOWrapper
from typing import TextIO, cast

from rich.console import Console

from mastermind_qt.game.parsing.words import can_be_seen
from mastermind_qt.terminal.io.exits import OutputLost
from mastermind_qt.view.words.language import system_language, use_language

_log = logging.getLogger(__name__)

_NEAREST = dict(zip("·●○’«»–—−≈×✗✓", '-Xo\'""---~xx+', strict=True))


class _Output:
    """A stream that raises `OutputLost` at its first failure, and drops what is written later.

    Given a closed pipe, Rich would exit on the spot and say nothing.
    """

    def __init__(self, stream: TextIO) -> None:
        self.encoding, self.fileno, self.isatty = stream.encoding, stream.fileno, stream.isatty
        self._stream = stream
        self._lost = False

    def write(self, text: str) -> int:
        self._attempt(lambda: self._stream.write(text))
        return len(text)

    def flush(self) -> None:
        self._attempt(self._stream.flush)

    def _attempt(self, write: Callable[[], object]) -> None:
        if self._lost:
            return
        try:
            write()
        except OSError as error:
            self._lost = True
            _log.warning("The output could not be written: %s", error)
            raise OutputLost from error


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
    file = cast(TextIO, _Output(sys.stdout)) if sys.stdout else None
    return Console(file=file, force_terminal=terminal, markup=False, highlight=False, emoji=False)


def speak(console: Console, language: str) -> None:
    """Switch to this language or the system's, unless it would come out as question marks."""
    language = language or system_language()
    writable = language != "ru" or "я".encode(console.encoding, "ignore")
    use_language(language if writable else "en")


def complain(sentence: str) -> None:
    try:
        if sys.stderr:
            print(sentence, file=sys.stderr, flush=True)
    except OSError as error:
        _log.warning("Standard error could not be written: %s", error)


def _nearest(error: UnicodeError) -> tuple[str, int]:
    """What to write for characters that the terminal lacks."""
    assert isinstance(error, UnicodeEncodeError)
    nearest = (
        _NEAREST.get(each) or unicodedata.normalize("NFKD", each).encode("ascii", "ignore").decode()
        for each in error.object[error.start : error.end]
        if each.isspace() or can_be_seen(each)
    )
    return "".join(each or "?" for each in nearest), error.end
