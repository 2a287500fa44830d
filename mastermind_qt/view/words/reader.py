"""Whom the words are for. One host may word a view for each of several readers at once."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, lru_cache
from typing import NamedTuple

from PySide6.QtCore import QLocale, QTranslator

from mastermind_qt._locate import resource


class Reader(NamedTuple):
    language: str = "en"
    white_is_exact: bool = False
    """Whether a white mark, and not a black one, stands for a peg in the right hole."""
    rows_are_clues: bool = False
    """Whether "[row]" in a text reads "clue". French and Russian have one word for both."""


_own = Reader()
_other: ContextVar[Reader | None] = ContextVar("reader", default=None)


def reader() -> Reader:
    """The one named by the `reading` block that is running, or else this program's own player."""
    return _other.get() or _own


def set_own_reader(own: Reader) -> None:
    global _own
    _own = own


@contextmanager
def reading(other: Reader) -> Iterator[None]:
    """Within this block, every function of `view.words` words its text for this reader."""
    token = _other.set(other)
    try:
        yield
    finally:
        _other.reset(token)


def translate(context: str, text: str, meaning: str | None = None, count: int = -1) -> str:
    """Like `QCoreApplication.translate`, whose name lupdate looks for, but for the reader."""
    whom = reader()
    noun = "clue" if whom.rows_are_clues else "row"
    return _translated(whom.language, noun, context, text, meaning, count)


def locale() -> QLocale:
    return QLocale(reader().language)


@cache
def translator(language: str) -> QTranslator:
    """English has one too, for its plurals."""
    loaded = QTranslator()
    loaded.load(f"mastermind_{language}", str(resource("translations")))
    return loaded


@lru_cache(maxsize=4096)
def _translated(
    language: str, noun: str, context: str, text: str, meaning: str | None, count: int
) -> str:
    text = translator(language).translate(context, text, meaning, count) or text
    text = text.replace("[row]", noun).replace("[Row]", noun.capitalize())
    if count < 0:
        return text
    return text.replace("%Ln", QLocale(language).toString(count)).replace("%n", str(count))
