"""`mastermind`: the window's command line."""

import argparse
import os
import sys
from functools import partial

from PySide6.QtCore import QCoreApplication, qInstallMessageHandler

from mastermind_qt import __version__
from mastermind_qt.gui import desktop_entry
from mastermind_qt.runtime.language import use_language
from mastermind_qt.runtime.wording.arguments import translate_argparse, version_help

translate = QCoreApplication.translate

_DISPLAYS = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")


def main() -> int:
    if sys.argv[1:]:
        return _obey_flags()
    if sys.platform == "linux" and not any(map(os.environ.get, _DISPLAYS)):
        # Qt would abort, and blame a plugin.
        _speak_without_window()
        sys.exit(
            translate(
                "Flags", "There is no display for the window: mastermind-cli plays in the terminal."
            )
        )
    try:
        from mastermind_qt.gui.application import run
    except ImportError as error:
        _speak_without_window()
        text = translate(
            "Flags",
            "The window needs a library that this system lacks ({cause}). "
            "On Debian or Ubuntu, install: {packages}",
        )
        sys.exit(text.format(cause=error, packages="libgl1 libegl1 fontconfig-config"))
    return run()


def _speak_without_window() -> None:
    """Qt's translators need an application, but no display."""
    # Qt's first words are only about the locale.
    qInstallMessageHandler(lambda *_: None)
    QCoreApplication(sys.argv[:1])
    qInstallMessageHandler(None)
    use_language()


def _obey_flags() -> int:
    _speak_without_window()
    if asked := getattr(_parser().parse_args(), "change", None):
        try:
            asked()
        except OSError as error:
            text = translate("Menus", "The applications menu could not be changed: {cause}.")
            sys.exit(text.format(cause=error))
    return 0


def _parser() -> argparse.ArgumentParser:
    translate_argparse()
    purpose = translate("Flags", "Mastermind in a window.")
    parser = argparse.ArgumentParser(prog="mastermind", description=purpose)
    version = f"mastermind {__version__}"
    parser.add_argument("--version", action="version", version=version, help=version_help())
    if desktop_entry.possible():
        add = partial(
            parser.add_mutually_exclusive_group().add_argument, dest="change", action="store_const"
        )
        text = translate("Flags", "add the game to the applications menu")
        add("--add-to-menu", const=desktop_entry.add, help=text)
        text = translate("Flags", "take it out of the menu again")
        add("--remove-from-menu", const=desktop_entry.remove, help=text)
    return parser
