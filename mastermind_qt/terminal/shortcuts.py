"""What each shortcut of `mastermind-cli` does."""

from argparse import Namespace
from contextlib import suppress

from mastermind_qt.game.actions import Action
from mastermind_qt.game.refusal import Illegal, Unreadable
from mastermind_qt.kinds.ways import plan_for
from mastermind_qt.runtime.sessions.session import Session
from mastermind_qt.terminal.flags import choices_of, way_of
from mastermind_qt.terminal.io.terminal import Terminal
from mastermind_qt.terminal.menu import reports
from mastermind_qt.terminal.menu.settings import Settings
from mastermind_qt.terminal.menu.statistics import stats
from mastermind_qt.terminal.play.playing import play
from mastermind_qt.terminal.play.puzzles import write_sheet
from mastermind_qt.terminal.play.questions import Back
from mastermind_qt.terminal.play.starting import start
from mastermind_qt.terminal.play.study import study
from mastermind_qt.view.words.pages.arguments import WrongFlags
from mastermind_qt.view.words.refusals import refusal_sentence

_OF_STORED_GAMES = ("history", "stats", "review", "export", "import", "backup", "restore", "resume")


def run(terminal: Terminal, flags: Namespace) -> None:
    # With no menu to go back to, going back is leaving.
    with suppress(Back):
        _run(terminal, flags)


def _run(terminal: Terminal, flags: Namespace) -> None:
    archive, games, console = terminal.archive, terminal.games, terminal.screen.console
    if flags.shortcut in _OF_STORED_GAMES:
        terminal.require_stored_games()
    terminal.tell_problems()
    match flags.shortcut:
        case "history":
            reports.history(archive, console)
        case "stats":
            stats(archive, console)
        case "review" if terminal.interactive:
            if session := study(terminal, archive.open_for(Action.REVIEW, flags.id)):
                play(terminal, session)
        case "review":
            reports.review(archive, console, flags.id)
        case "export":
            reports.export(archive, console, flags.file, flags.id)
        case "import":
            reports.import_(archive, console, flags.file)
        case "backup":
            reports.backup(archive, console, flags.file)
        case "restore":
            reports.restore(archive, console, flags.file)
        case "resume":
            play(terminal, games.resume_latest() if flags.id is None else games.resume(flags.id))
        case _:
            if session := _new_game(terminal, flags):
                play(terminal, session)


def _new_game(terminal: Terminal, flags: Namespace) -> Session | None:
    try:
        entry, choices = way_of(flags), choices_of(flags, terminal.preferences.name)
        unnamed = getattr(flags, "name", None) is None and not terminal.preferences.has_name
        if entry.way.over_network and unnamed and terminal.interactive:
            choices = choices._replace(name=Settings(terminal).ask_name())
        sheet = getattr(flags, "sheet", None)
        if sheet and (first := terminal.games.puzzle_for(plan_for(entry, choices))):
            write_sheet(terminal, first, sheet)
            return None
        return start(terminal, entry, choices)
    except (Illegal, Unreadable) as refusal:
        raise WrongFlags(refusal_sentence(refusal)) from None
