"""The command line of `mastermind-cli`."""

import argparse
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NoReturn

from PySide6.QtCore import QCoreApplication

from mastermind_qt import __version__
from mastermind_qt.game import words
from mastermind_qt.game.level import Level
from mastermind_qt.game.rules import PRESETS, Rules
from mastermind_qt.game.setup import Maker, Terms, TieBreak
from mastermind_qt.play.address import DEFAULT_PORT
from mastermind_qt.runtime.wording.arguments import translate_argparse, version_help
from mastermind_qt.runtime.wording.game import labelled
from mastermind_qt.terminal.leaving import WrongFlags

translate = QCoreApplication.translate

_RULE_FLAGS = ("holes", "symbols", "repeats", "digits", "leading_zero")
_LARGEST_ID = 2**63 - 1


class Parser(argparse.ArgumentParser):
    """It says one sentence of wrong flags. Abbreviations would have to work for ever."""

    def __init__(self, prog: str, description: str | None = None, **_: object) -> None:
        translate_argparse()
        super().__init__(prog, description=description, allow_abbrev=False)

    def error(self, message: str) -> NoReturn:
        raise WrongFlags(labelled(self.prog, " ".join(words.visible(message).split())))


def parser() -> Parser:
    top = Parser(
        "mastermind-cli",
        translate("Flags", "Mastermind and Bulls and Cows. With no shortcut, a menu opens."),
    )
    top.add_argument(
        "--version", action="version", version=f"%(prog)s {__version__}", help=version_help()
    )
    shortcuts = top.add_subparsers(dest="shortcut", metavar="SHORTCUT")

    def add(name: str, purpose: str, *groups: Callable[[Parser], None]) -> Parser:
        shortcut = shortcuts.add_parser(name, help=purpose, description=purpose)
        for group in groups:
            group(shortcut)
        return shortcut

    solo = add("solo", translate("Flags", "crack a code"), _rules, _name)
    text = translate("Flags", "the same rules and game number always give the same code")
    solo.add_argument("--game", type=int, metavar="N", help=text)
    _level(add("think", translate("Flags", "think of a code"), _rules, _name), Level.PERFECT)
    match = add("match", translate("Flags", "a match at this keyboard"), _rules, _name, _match)
    match.add_argument("--against", choices=("computer", "human"), default="computer")
    _level(match, Level.MEDIUM)
    add("host", translate("Flags", "host a match and play in it"), _rules, _name, _match, listening)
    join = add("join", translate("Flags", "join a host or a server"), _rules, _name, _match)
    text = translate("Flags", "host, host:port or [ipv6]:port, with an optional /room")
    join.add_argument("address", metavar="ADDRESS", help=text)
    add("resume", translate("Flags", "continue an unfinished game"), _id)
    add("daily", translate("Flags", "crack today's code"), _rules, _name)
    add("history", translate("Flags", "list your games"))
    add("stats", translate("Flags", "show your statistics"))
    add("review", translate("Flags", "grade each guess of a finished game"), _id)
    add("export", translate("Flags", "write a game to a file"), _file, _id)
    add("import", translate("Flags", "read a game from a file"), _file)
    return top


def rules_of(flags: argparse.Namespace) -> Rules:
    given = {name: value for name in _RULE_FLAGS if (value := getattr(flags, name)) is not None}
    if flags.tries is not None:
        given["tries"] = flags.tries or None
    return replace(PRESETS[flags.rules], **given)


def terms_of(flags: argparse.Namespace) -> Terms:
    return Terms(
        rules_of(flags),
        flags.rounds,
        flags.turn_seconds or None,
        Maker(flags.maker),
        TieBreak(flags.tie_break),
        flags.both_at_once,
    )


def listening(parser: Parser) -> None:
    """`--port` and `--bind`, for a host and a server alike."""
    text = translate("Server", "the port to listen on, or 0 for a free one (default: {port})")
    parser.add_argument(
        "--port", type=_port, default=DEFAULT_PORT, metavar="P", help=text.format(port=DEFAULT_PORT)
    )
    text = translate("Server", "listen at this one of the machine's addresses (default: all)")
    parser.add_argument("--bind", default="", metavar="ADDRESS", help=text)


def _rules(parser: Parser) -> None:
    add = parser.add_argument_group(translate("Flags", "rules")).add_argument
    text = translate("Flags", "a preset, which the flags below override (default: %(default)s)")
    add("--rules", choices=list(PRESETS), default="mastermind", help=text)
    add("--holes", type=int, metavar="N", help=translate("Flags", "the length of a code"))
    add("--symbols", type=int, metavar="N", help=translate("Flags", "how many colours or digits"))
    add("--tries", type=int, metavar="N", help=translate("Flags", "0 for no limit"))
    either = argparse.BooleanOptionalAction
    add("--repeats", action=either, help=translate("Flags", "a symbol may stand twice"))
    add("--digits", action=either, help=translate("Flags", "digits instead of colours"))
    add("--leading-zero", action=either, help=translate("Flags", "a code may begin with 0"))


def _name(parser: Parser) -> None:
    parser.add_argument("--name", help=translate("Flags", "your name"))


def _match(parser: Parser) -> None:
    add, usual = parser.add_argument_group(translate("Flags", "match")).add_argument, Terms()
    default = translate("Flags", "default: %(default)s")
    add("--opponent-name", metavar="NAME", help=translate("Flags", "at this keyboard"))
    add("--rounds", type=int, default=usual.rounds, metavar="N", help=default)
    text = translate("Flags", "0 for no clock (default: %(default)s)")
    add("--turn-seconds", type=int, default=usual.turn_seconds, metavar="S", help=text)
    text = translate("Flags", "who makes the first code (default: %(default)s)")
    add("--maker", choices=[each.value for each in Maker], default=usual.maker, help=text)
    ties = [each.value for each in TieBreak]
    add("--tie-break", choices=ties, default=usual.tie_break, help=default)
    text = translate("Flags", "over the network, crack each other's codes at the same time")
    add("--both-at-once", action="store_true", help=text)


def _level(parser: Parser, default: Level) -> None:
    text = translate("Flags", "how well the computer guesses (default: %(default)s)")
    parser.add_argument(
        "--level", choices=[each.value for each in Level], default=default, help=text
    )


def _id(parser: Parser) -> None:
    text = translate("Flags", "as history lists it (default: the latest)")
    parser.add_argument("id", type=_number, nargs="?", metavar="ID", help=text)


def _file(parser: Parser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE")


def _number(text: str) -> int:
    with suppress(ValueError):
        if 0 <= int(text) <= _LARGEST_ID:
            return int(text)
    raise argparse.ArgumentTypeError(translate("Flags", "an ID is a number that history lists"))


def _port(text: str) -> int:
    with suppress(ValueError):
        if 0 <= int(text) <= 65535:
            return int(text)
    raise argparse.ArgumentTypeError(
        translate("Server", "a port is 1 to 65535, or 0 for a free one")
    )
