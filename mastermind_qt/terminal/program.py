"""Starting the terminal game, and turning the way it ends into an exit status."""

import logging
import os
import sys
from contextlib import closing

from PySide6.QtCore import QCoreApplication, qInstallMessageHandler
from rich.console import Console

from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Refusal, Unavailable
from mastermind_qt.runtime import log
from mastermind_qt.runtime.garbage import collect_on_this_thread
from mastermind_qt.runtime.preferences import Preferences
from mastermind_qt.terminal import flags, shortcuts
from mastermind_qt.terminal.io.exits import Left, OutputLost, Signalled
from mastermind_qt.terminal.io.output import complain, open_console, speak
from mastermind_qt.terminal.io.terminal import Terminal
from mastermind_qt.terminal.menu.main_menu import Menu
from mastermind_qt.view.words.pages.arguments import WrongFlags
from mastermind_qt.view.words.refusals import refusal_sentence

_log = logging.getLogger(__name__)


def run(arguments: list[str]) -> int:
    console = open_console()
    # Standard error is for the one sentence. Qt's first words are only about the locale.
    qInstallMessageHandler(lambda *_: None)
    app = _drawing_application() if flags.draws(arguments) else None
    app = app or QCoreApplication(sys.argv[:1])
    collect_on_this_thread(app)
    log.start()
    try:
        _run(console, arguments)
    except Left:
        pass
    except Signalled as signalled:
        return signalled.status
    except WrongFlags as wrong:
        complain(str(wrong))
        return 2
    except Refusal as refusal:
        return _fail(refusal)
    except OutputLost:
        return _fail(Unavailable(Reason.OUTPUT_LOST))
    except Exception as error:
        return _fail(log.unexpected(error))
    finally:
        log.stop()
    return 0


def _run(console: Console, arguments: list[str]) -> None:
    preferences = Preferences()
    speak(console, "" if os.environ.get("LANGUAGE") else preferences.language)
    given = flags.parser().parse_args(arguments)
    with closing(Terminal(console, preferences)) as terminal:
        log.catch_errors(terminal.waiter.fail)
        if given.shortcut:
            shortcuts.run(terminal, given)
        else:
            Menu(terminal).run()


def _drawing_application() -> QCoreApplication | None:
    """A sheet needs fonts, but no display. `None` if the system lacks Qt's libraries for that."""
    try:
        from PySide6.QtGui import QGuiApplication
    except ImportError:
        return None
    return QGuiApplication([*sys.argv[:1], "-platform", "offscreen"])


def _fail(refusal: Refusal) -> int:
    _log.warning("Stopped: %s", refusal.reason.name)
    complain(refusal_sentence(refusal))
    return 1
