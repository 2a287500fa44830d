"""The command line of all three programs, with its help and complaints in the player's language.

Python ships no translations of `argparse`, so its `gettext` function is replaced by ours.
"""

import argparse
import re
import sys
from contextlib import suppress
from typing import NoReturn

from mastermind_qt import __version__
from mastermind_qt.game.parsing import words
from mastermind_qt.game.reasons import QT_TRANSLATE_NOOP, Reason
from mastermind_qt.game.refusal import Refusal
from mastermind_qt.protocol.address import DEFAULT_PORT
from mastermind_qt.view.words.reader import translate
from mastermind_qt.view.words.refusals import refusal_clause
from mastermind_qt.view.words.rules import labelled

# These are spelt as `argparse` spells them. Whatever else it says stays in English.
_TEXTS_OF_ARGPARSE = (
    QT_TRANSLATE_NOOP("Arguments", "usage: "),
    QT_TRANSLATE_NOOP("Arguments", "positional arguments"),
    QT_TRANSLATE_NOOP("Arguments", "options"),
    QT_TRANSLATE_NOOP("Arguments", "argument %(argument_name)s: %(message)s"),
    QT_TRANSLATE_NOOP("Arguments", "unrecognized arguments: %s"),
    QT_TRANSLATE_NOOP("Arguments", "the following arguments are required: %s"),
    QT_TRANSLATE_NOOP("Arguments", "expected one argument"),
    QT_TRANSLATE_NOOP("Arguments", "ignored explicit argument %r"),
    QT_TRANSLATE_NOOP("Arguments", "not allowed with argument %s"),
    QT_TRANSLATE_NOOP("Arguments", "invalid choice: %(value)r (choose from %(choices)s)"),
)
vars(argparse)["_"] = lambda text: text and translate("Arguments", text)


class _Formatter(argparse.HelpFormatter):
    def start_section(self, heading: str | None) -> None:
        """`argparse` adds the colon, before which French sets a space."""
        super().start_section(heading and labelled(heading, "").removesuffix(": "))


class WrongFlags(Exception):
    """Its text is the one sentence for standard error."""


class Parser(argparse.ArgumentParser):
    """It raises `WrongFlags`. Abbreviations are off, since each would have to work for ever."""

    def __init__(self, prog: str, description: str | None = None, **_: object) -> None:
        super().__init__(prog, description=description, add_help=False, allow_abbrev=False)
        self.formatter_class = _Formatter
        self.color = False  # From Python 3.14 the help would be coloured.
        # From Python 3.15, a mistyped choice would earn "maybe you meant", in English only.
        self.suggest_on_error = False
        text = translate("Arguments", "show this help message and exit")
        self.add_argument("-h", "--help", action="help", help=text)

    def add_version(self) -> None:
        text = translate("Arguments", "show program's version number and exit")
        version = f"{self.prog} {__version__}"
        self.add_argument("--version", action="version", version=version, help=text)

    def add_listening(self) -> None:
        """`--port` and `--bind`, for a host and a server alike."""
        text = translate("Server", "the port to listen on, or 0 for a free one (default: {port})")
        text = text.format(port=DEFAULT_PORT)
        self.add_argument("--port", type=_port, default=DEFAULT_PORT, metavar="P", help=text)
        text = translate("Server", "listen at this one of the machine's addresses (default: all)")
        self.add_argument("--bind", default="", metavar="ADDRESS", help=text)

    def error(self, message: str) -> NoReturn:
        """As one line, with any long word that the player typed cut short."""
        parts = " ".join(words.visible(message).splitlines()).split(" ")
        complaint = " ".join(words.quoted(each) if len(each) > 40 else each for each in parts)
        raise WrongFlags(labelled(self.prog, complaint))


def integer(text: str) -> int:
    """The type of a flag whose range the game checks."""
    with suppress(ValueError):
        return int(text)
    if re.fullmatch(r"[-+]?\d+", text):
        # It has too many digits for `int`. This is out of every range too, and is refused as such.
        return sys.maxsize
    refusal = Refusal(Reason.NOT_A_NUMBER, text=words.quoted(text) or '""')
    raise argparse.ArgumentTypeError(refusal_clause(refusal))


def _port(text: str) -> int:
    with suppress(ValueError):
        if 0 <= int(text) <= 65535:
            return int(text)
    raise argparse.ArgumentTypeError(refusal_clause(Refusal(Reason.LISTENING_PORT_RANGE)))
