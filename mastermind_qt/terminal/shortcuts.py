"""What each shortcut of `mastermind-cli` does."""

from argparse import Namespace
from datetime import date

from PySide6.QtCore import QCoreApplication

from mastermind_qt.game.level import Level
from mastermind_qt.game.refusal import Refusal
from mastermind_qt.play.address import parse_address
from mastermind_qt.runtime.games import Games
from mastermind_qt.runtime.session import Session
from mastermind_qt.runtime.wording.game import friends_name
from mastermind_qt.runtime.wording.refusals import refusal_sentence
from mastermind_qt.storage.mishap import Fault, Unavailable
from mastermind_qt.terminal import archive
from mastermind_qt.terminal.desk import Desk
from mastermind_qt.terminal.flags import rules_of, terms_of
from mastermind_qt.terminal.leaving import Failure, WrongFlags
from mastermind_qt.terminal.sitting import play

translate = QCoreApplication.translate

_CANDIDATES = 20
_OF_STORED_GAMES = ("history", "stats", "review", "export", "import", "resume")


def run(desk: Desk, flags: Namespace) -> None:
    games, console = desk.games, desk.screen.console
    if flags.shortcut in _OF_STORED_GAMES:
        desk.require_stored_games()
    desk.tell_mishaps()
    match flags.shortcut:
        case "history":
            archive.history(games, console)
        case "stats":
            archive.stats(games, console)
        case "review":
            archive.review(games, console, flags.id)
        case "export":
            archive.export(games, console, flags.file, flags.id)
        case "import":
            archive.import_(games, console, flags.file)
        case "resume":
            play(desk, _latest(games) if flags.id is None else games.resume(flags.id))
        case _:
            try:
                session = _new_game(desk, flags)
            except Refusal as refusal:
                raise WrongFlags(refusal_sentence(refusal)) from None
            play(desk, session)


def _new_game(desk: Desk, flags: Namespace) -> Session:
    games = desk.games
    name = desk.preferences.name if flags.name is None else flags.name
    match flags.shortcut:
        case "solo":
            return games.crack(rules_of(flags), name, flags.game)
        case "daily":
            return games.daily(rules_of(flags), name, date.today())
        case "think":
            return games.think(rules_of(flags), name, Level(flags.level))
        case "host":
            return games.host(terms_of(flags), name, flags.port, flags.bind)
        case "join":
            return games.join(terms_of(flags), name, parse_address(flags.address))
    if flags.against == "computer":
        return games.against_computer(
            terms_of(flags), name, Level(flags.level), flags.opponent_name
        )
    friend = friends_name() if flags.opponent_name is None else flags.opponent_name
    return games.same_screen(terms_of(flags), name, friend)


def _latest(games: Games) -> Session:
    """When both ends of a network match share a journal, the end that nobody is playing."""
    refusal: Exception = Failure(translate("Terminal", "There is no unfinished game to continue."))
    for number in games.journal.unfinished(_CANDIDATES):
        try:
            return games.resume(number)
        except Unavailable as error:
            refusal = error
            if (
                error.mishap.fault is not Fault.IN_USE
                or not games.journal.read(number).private.place
            ):
                break
    raise refusal
