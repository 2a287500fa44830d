"""The typed words that change only what is shown."""

from PySide6.QtCore import QCoreApplication

from mastermind_qt.game.actions import Action
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Illegal
from mastermind_qt.terminal.game.commands import Command
from mastermind_qt.terminal.game.help import (
    count_line,
)
from mastermind_qt.terminal.game.picture import GamePicture
from mastermind_qt.terminal.io import lines
from mastermind_qt.terminal.io.screen import Screen, Tone
from mastermind_qt.terminal.io.terminal import Terminal
from mastermind_qt.view.presenter import Presenter
from mastermind_qt.view.values.buttons import Tool
from mastermind_qt.view.values.game import GameView
from mastermind_qt.view.words.together import muted_sentence

translate = QCoreApplication.translate


def obey(terminal: Terminal, game: Presenter, command: Command) -> None:
    screen = terminal.screen
    if command is Command.MUTE:
        game.send(Tool.MUTE)
        shown = translate("Terminal", "The others' lines are shown again.")
        screen.remark(muted_sentence() if terminal.preferences.muted else shown)
    elif command is Command.PRIVATE:
        game.send(Tool.PRIVATE)
        shown = translate("Terminal", "The codemaker sees your row as you type it.")
        hidden = translate("Terminal", "Nobody sees your row until you play it.")
        screen.remark(shown if terminal.preferences.shares_row else hidden)
    elif command is Command.WHO:
        if refusal := game.refusal(Action.ADMIT):
            raise refusal
        game.send(Tool.SHOW_KNOCKS)
    elif not game.view.game:
        raise Illegal(Reason.NOT_BEGUN)
    elif command is Command.WARN:
        game.send(Tool.WARN)
        _tell_warning(screen, game.view)
    elif command is Command.CODES:
        _list_codes(screen, game)
    else:
        _show_board(screen, game.view)


def _tell_warning(screen: Screen, view: GameView) -> None:
    if not view.about.warns:
        screen.remark(translate("Terminal", "You will not be warned any more."))
        return
    screen.remark(translate("Terminal", "You will be warned of a guess that contradicts a row."))
    if cost := view.offers[Action.HINT].warning:
        text = translate("Terminal", "That counts as a hint. {cost}")
        screen.remark(text.format(cost=cost), Tone.NOTICE)


def _list_codes(screen: Screen, game: Presenter) -> None:
    game.send(Tool.LIST_CODES)
    if (coach := game.view.coach) and not screen.live:
        screen.say(count_line(game.view, coach))


def _show_board(screen: Screen, view: GameView) -> None:
    if view.board is None:
        screen.remark(view.cover, Tone.NOTICE)
    elif screen.live:
        screen.page([GamePicture(screen.console, view).whole_board(view.board)])
    else:
        for index, row in enumerate(view.board.played):
            if row.marks or row.timed_out:
                screen.say(f"  {lines.row(view.rules, index, row, clue=bool(view.puzzle))}")
