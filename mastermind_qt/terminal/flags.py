"""The command line of `mastermind-cli`."""

import argparse
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QCoreApplication

from mastermind_qt.game.level import Level
from mastermind_qt.game.reasoning.grade import Grade
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Illegal, Refusal
from mastermind_qt.game.rules import PRESETS, Rules
from mastermind_qt.game.setup import Maker, Terms, TieBreak
from mastermind_qt.game.sharing.numbers import parse_game_tag
from mastermind_qt.game.sharing.pasted import Pasted, find_sent
from mastermind_qt.kinds import ways
from mastermind_qt.kinds.entry import Choices, Entry, Setting
from mastermind_qt.protocol.address import parse_destination
from mastermind_qt.terminal.menu.days import parse_date
from mastermind_qt.view.words.game import friends_name
from mastermind_qt.view.words.pages.arguments import Parser, integer
from mastermind_qt.view.words.refusals import refusal_clause
from mastermind_qt.view.words.rules import labelled
from mastermind_qt.view.words.together import watchers_question
from mastermind_qt.view.words.ways import way_blurb, way_title

translate = QCoreApplication.translate

_RULE_FLAGS = ("holes", "symbols", "repeats", "digits", "leading_zero")
_USUAL_RULES = "mastermind"
_COMPUTER = "computer"
_LARGEST_ID = 2**63 - 1


def parser() -> Parser:
    top = Parser(
        "mastermind-cli",
        translate("Flags", "Mastermind and Bulls and Cows. With no shortcut, a menu opens."),
    )
    top.add_version()
    shortcuts = top.add_subparsers(dest="shortcut", metavar="SHORTCUT")

    def add(name: str, purpose: str, *groups: Callable[[Parser], None]) -> Parser:
        shortcut = shortcuts.add_parser(name, help=purpose, description=purpose)
        for group in groups:
            group(shortcut)
        return shortcut

    games = {
        entry.name: _add_way(
            add(entry.shortcut, labelled(way_title(entry), way_blurb(entry))), entry
        )
        for entry in ways.CATALOGUE
        if entry.shortcut
    }
    text = translate("Flags", "the same rules and game number always give the same code")
    games[ways.CRACK.name].add_argument("--game", type=_game, metavar="N", help=text)
    text = labelled(way_title(ways.DODGING), way_blurb(ways.DODGING))
    games[ways.CRACK.name].add_argument("--dodging", action="store_true", help=text)
    text = translate("Flags", "a past day, which does not count for the streak")
    games[ways.DAILY.name].add_argument("--date", metavar="YYYY-MM-DD", help=text)
    for entry in (ways.CRACK, ways.DAILY):
        games[entry.name].add_argument("--strict", action="store_true", help=way_blurb(ways.STRICT))
    games[ways.COMPUTER.name].add_argument(
        "--against", choices=("computer", "human"), default="computer"
    )
    add("resume", translate("Flags", "continue an unfinished game"), _id)
    add("history", translate("Flags", "list your games"))
    add("stats", translate("Flags", "show your statistics"))
    add("review", translate("Flags", "grade each guess of a finished game"), _id)
    add("export", translate("Flags", "write a game to a file"), _file, _id)
    add("import", translate("Flags", "read a game from a file"), _file)
    add("backup", translate("Flags", "write all finished games and streaks to a file"), _file)
    add("restore", translate("Flags", "add the games and streaks of a backup"), _file)
    return top


def draws(arguments: list[str]) -> bool:
    """Whether a sheet may be asked for. Qt must know before it can translate the parser."""
    return any(each.partition("=")[0] == "--sheet" for each in arguments)


def way_of(flags: argparse.Namespace) -> Entry:
    """The way of playing that a shortcut for a new game names."""
    if getattr(flags, "against", None) == "human":
        return ways.FRIEND
    if getattr(flags, "dodging", False):
        if flags.game or flags.strict:
            raise Illegal(Reason.DODGING_IS_PLAIN)
        return ways.DODGING
    return next(entry for entry in ways.CATALOGUE if entry.shortcut == flags.shortcut)


def choices_of(flags: argparse.Namespace, usual_name: str) -> Choices:
    """Raises a `Refusal`. Only the name comes from the preferences, so that scripts repeat."""
    entry, given = way_of(flags), vars(flags)
    opponent = given.get("opponent_name")
    sent = given.get("game") or Pasted(None)
    grade = sent.grade or (Grade(flags.grade) if given.get("grade") else None)
    if grade and given.get("grade") not in (None, grade):
        raise Illegal(Reason.OTHER_RULES, tag=sent.tag)
    if entry is ways.PUZZLE and sent.number is not None:
        grade = grade or Grade.EASY
    return Choices(
        usual_name if given.get("name") is None else flags.name,
        _terms_for(entry, flags),
        Level(given.get("level", ways.usual_level(entry.way))),
        friends_name() if opponent is None and Setting.FRIEND in entry.settings else opponent,
        sent.number,
        given.get("port"),
        given.get("bind", ""),
        parse_destination(" ".join(flags.address)) if "address" in given else None,
        None if given.get("date") is None else parse_date(flags.date),
        given.get("strict", False),
        grade,
        sent.code,
        given.get("watchers", False),
        given.get("players"),
        given.get("open", False),
        given.get("invite", False),
    )


def _terms_for(entry: Entry, flags: argparse.Namespace) -> Terms:
    if entry is ways.WATCH:
        return Terms()
    return terms_of(flags) if entry.way.is_match else Terms(_rules_of(flags))


def _rules_of(flags: argparse.Namespace) -> Rules:
    given = {name: value for name in _RULE_FLAGS if (value := getattr(flags, name)) is not None}
    if flags.tries is not None:
        given["tries"] = flags.tries or None
    sent = getattr(flags, "game", None) or Pasted(None)
    usual = sent.rules or PRESETS[_USUAL_RULES]
    rules = replace(PRESETS[flags.rules] if flags.rules else usual, **given)
    if sent.rules and rules != sent.rules:
        raise Illegal(Reason.OTHER_RULES, tag=sent.tag)
    return rules


def terms_of(flags: argparse.Namespace) -> Terms:
    return Terms(
        _rules_of(flags),
        flags.rounds,
        flags.turn_seconds or None,
        Maker.OPPONENT if flags.maker == _COMPUTER else Maker(flags.maker),
        TieBreak(flags.tie_break),
        flags.both_at_once,
    )


def _add_way(parser: Parser, entry: Entry) -> Parser:
    """Give a shortcut the flags of its way's settings."""
    if entry is not ways.WATCH:
        _rules(parser)
    if entry.start:
        _name(parser)
    if Setting.PUZZLE in entry.settings:
        _puzzle(parser)
    if entry.way.is_match and entry is not ways.WATCH:
        _match(parser, entry)
    if Setting.WATCHERS in entry.settings:
        hosting, either = Setting.PORT in entry.settings, argparse.BooleanOptionalAction
        text = watchers_question(hosting=hosting)
        parser.add_argument("--watchers", action=either, default=hosting, help=text)
    if Setting.LEVEL in entry.settings:
        _level(parser, ways.usual_level(entry.way))
    if Setting.PORT in entry.settings:
        parser.add_listening()
        text = translate("Flags", "let everybody in with no knock")
        parser.add_argument("--open", action="store_true", help=text)
        text = translate("Flags", "also make an invitation, for a friend on another network")
        parser.add_argument("--invite", action="store_true", help=text)
    if Setting.ADDRESS in entry.settings:
        text = translate(
            "Flags", "an invitation, or host, host:port or [ipv6]:port with an optional /room"
        )
        # An invitation may be typed with spaces between its groups.
        parser.add_argument("address", nargs="+", metavar="ADDRESS", help=text)
    return parser


def _rules(parser: Parser) -> None:
    add = parser.add_argument_group(translate("Flags", "rules")).add_argument
    text = translate("Flags", "a preset, which the flags below override (default: %(default)s)")
    add("--rules", choices=list(PRESETS), help=text % {"default": _USUAL_RULES})
    add("--holes", type=integer, metavar="N", help=translate("Flags", "the length of a code"))
    add(
        "--symbols",
        type=integer,
        metavar="N",
        help=translate("Flags", "how many colours or digits"),
    )
    add("--tries", type=integer, metavar="N", help=translate("Flags", "0 for no limit"))
    either = argparse.BooleanOptionalAction
    add("--repeats", action=either, help=translate("Flags", "a symbol may stand twice"))
    add("--digits", action=either, help=translate("Flags", "digits instead of colours"))
    add("--leading-zero", action=either, help=translate("Flags", "a code may begin with 0"))


def _name(parser: Parser) -> None:
    parser.add_argument("--name", help=translate("Flags", "your name"))


def _puzzle(parser: Parser) -> None:
    add = parser.add_argument
    text = translate("Flags", "default: the one played last, or easy with --number")
    add("--grade", choices=[each.value for each in Grade], help=text)
    text = translate("Flags", "default: the next that you have not finished")
    add("--number", dest="game", type=_puzzle_number, metavar="N", help=text)
    text = translate("Flags", "write this puzzle and the next five to a PDF, instead of playing")
    add("--sheet", type=Path, metavar="FILE", help=text)


def _match(parser: Parser, entry: Entry) -> None:
    add, usual = parser.add_argument_group(translate("Flags", "match")).add_argument, Terms()
    default = translate("Flags", "default: %(default)s")
    if not entry.way.over_network:
        add("--opponent-name", metavar="NAME", help=translate("Flags", "at this keyboard"))
    add("--rounds", type=integer, default=usual.rounds, metavar="N", help=default)
    text = translate("Flags", "0 for no clock (default: %(default)s)")
    add("--turn-seconds", type=integer, default=usual.turn_seconds, metavar="S", help=text)
    if Setting.PARTY in entry.settings:
        text = translate("Flags", "start when this many guests have joined")
        add("--players", type=integer, metavar="N", help=text)
        text = translate("Flags", "who makes the codes; with computer, you play too")
        add("--maker", choices=(Maker.ME.value, _COMPUTER), default=Maker.ME, help=text)
    else:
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
    parser.add_argument("id", type=_stored_id, nargs="?", metavar="ID", help=text)


def _file(parser: Parser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE")


def _game(text: str) -> Pasted:
    """A number, or what a friend sent, which has its rules too."""
    try:
        if sent := find_sent(text):
            return sent
        if any(map(str.isalpha, text)) and any(map(str.isdecimal, text)):
            parse_game_tag(text)  # It says what is wrong with a mistyped tag.
    except Refusal as refusal:
        raise argparse.ArgumentTypeError(refusal_clause(refusal)) from None
    return Pasted(None, integer(text))


def _puzzle_number(text: str) -> Pasted:
    sent = _game(text)
    return sent if sent.grade else Pasted(None, integer(text))


def _stored_id(text: str) -> int:
    with suppress(ValueError):
        if 0 <= int(text) <= _LARGEST_ID:
            return int(text)
    raise argparse.ArgumentTypeError(translate("Flags", "an ID is a number that history lists"))
