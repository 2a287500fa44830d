"""The words that `argparse` adds to a program's help and to its complaints."""

import argparse
from contextlib import suppress
from typing import NoReturn

from PySide6.QtCore import QCoreApplication

from mastermind_qt.game.parsing import words
from mastermind_qt.game.reasons import QT_TRANSLATE_NOOP, Reason
from mastermind_qt.game.refusal import Refusal
from mastermind_qt.presentation.refusals import refusal_clause
from mastermind_qt.presentation.rules import labelled
from mastermind_qt.protocol.address import DEFAULT_PORT

_WORDS = (
    QT_TRANSLATE_NOOP("Arguments", "usage: "),
    QT_TRANSLATE_NOOP("Arguments", "positional arguments"),
    QT_TRANSLATE_NOOP("Arguments", "options"),
    QT_TRANSLATE_NOOP("Arguments", "%(heading)s:"),
    QT_TRANSLATE_NOOP("Arguments", "show this help message and exit"),
    QT_TRANSLATE_NOOP("Arguments", "%(prog)s: error: %(message)s\n"),
    QT_TRANSLATE_NOOP("Arguments", "argument %(argument_name)s: %(message)s"),
    QT_TRANSLATE_NOOP("Arguments", "unrecognized arguments: %s"),
    QT_TRANSLATE_NOOP("Arguments", "the following arguments are required: %s"),
    QT_TRANSLATE_NOOP("Arguments", "expected one argument"),
    QT_TRANSLATE_NOOP("Arguments", "ignored explicit argument %r"),
    QT_TRANSLATE_NOOP("Arguments", "not allowed with argument %s"),
    QT_TRANSLATE_NOOP("Arguments", "invalid %(type)s value: %(value)r"),
    QT_TRANSLATE_NOOP("Arguments", "invalid choice: %(value)r (choose from %(choices)s)"),
)


translate = QCoreApplication.translate


class WrongFlags(Exception):
    """Its text is the one sentence for standard error."""


class Parser(argparse.ArgumentParser):
    """It says one sentence of wrong flags. Abbreviations would have to work for ever."""

    def __init__(self, prog: str, description: str | None = None, **_: object) -> None:
        translate_argparse()
        super().__init__(prog, description=description, allow_abbrev=False)

    def error(self, message: str) -> NoReturn:
        raise WrongFlags(labelled(self.prog, " ".join(words.visible(message).split())))


def listening(parser: Parser) -> None:
    """`--port` and `--bind`, for a host and a server alike."""
    text = translate("Server", "the port to listen on, or 0 for a free one (default: {port})")
    parser.add_argument(
        "--port", type=_port, default=DEFAULT_PORT, metavar="P", help=text.format(port=DEFAULT_PORT)
    )
    text = translate("Server", "listen at this one of the machine's addresses (default: all)")
    parser.add_argument("--bind", default="", metavar="ADDRESS", help=text)


def _port(text: str) -> int:
    with suppress(ValueError):
        if 0 <= int(text) <= 65535:
            return int(text)
    raise argparse.ArgumentTypeError(refusal_clause(Refusal(Reason.LISTENING_PORT_RANGE)))


def translate_argparse() -> None:
    """It passes its words to gettext's `_`, for which Python ships no translations."""
    vars(argparse)["_"] = _translated


def version_help() -> str:
    """Older versions of `argparse` do not pass this one to `_`."""
    return QCoreApplication.translate("Arguments", "show program's version number and exit")


def _translated(text: str) -> str:
    return QCoreApplication.translate("Arguments", text) if text in _WORDS else text
