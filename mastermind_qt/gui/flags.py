"""The flags of `mastermind`, none of which opens a window."""

import sys
from functools import partial

from PySide6.QtCore import QCoreApplication

from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Unavailable
from mastermind_qt.gui.shell import desktop_entry
from mastermind_qt.view.words.pages.arguments import Parser, WrongFlags
from mastermind_qt.view.words.refusals import refusal_sentence

translate = QCoreApplication.translate


def obey_flags() -> int:
    try:
        flags = _parser().parse_args()
    except WrongFlags as wrong:
        print(wrong, file=sys.stderr)
        return 2
    if asked := getattr(flags, "change", None):
        try:
            asked()
        except OSError as error:
            sys.exit(refusal_sentence(Unavailable(Reason.MENU_NOT_CHANGED, cause=error)))
    return 0


def _parser() -> Parser:
    purpose = translate("Flags", "Mastermind in a window.")
    parser = Parser("mastermind", purpose)
    parser.add_version()
    if desktop_entry.possible():
        add = partial(
            parser.add_mutually_exclusive_group().add_argument, dest="change", action="store_const"
        )
        text = translate("Flags", "add the game to the applications menu")
        add("--add-to-menu", const=desktop_entry.add, help=text)
        text = translate("Flags", "take it out of the menu again")
        add("--remove-from-menu", const=desktop_entry.remove, help=text)
    return parser
