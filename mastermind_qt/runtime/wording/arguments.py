"""The words that `argparse` adds to a program's help and to its complaints."""

import argparse

from PySide6.QtCore import QCoreApplication

from mastermind_qt.game.refusal import QT_TRANSLATE_NOOP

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


def translate_argparse() -> None:
    """It passes its words to gettext's `_`, for which Python ships no translations."""
    vars(argparse)["_"] = _translated


def version_help() -> str:
    """Older versions of `argparse` do not pass this one to `_`."""
    return QCoreApplication.translate("Arguments", "show program's version number and exit")


def _translated(text: str) -> str:
    return QCoreApplication.translate("Arguments", text) if text in _WORDS else text
