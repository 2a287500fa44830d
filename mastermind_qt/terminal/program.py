"""Starting the terminal game, and turning the way it ends into an exit status."""

import os
import sys
from contextlib import closing

from PySide6.QtCore import QCoreApplication, qInstallMessageHandler
from rich.console import Console

from mastermind_qt.game.refusal import Refusal
from mastermind_qt.runtime import crash_log
from mastermind_qt.runtime.preferences import Preferences
from mastermind_qt.runtime.wording.refusals import mishap_sentence, refusal_sentence
from mastermind_qt.storage.mishap import Unavailable
from mastermind_qt.terminal import flags, shortcuts
from mastermind_qt.terminal.desk import Desk
from mastermind_qt.terminal.leaving import Failure, Left, Signalled
from mastermind_qt.terminal.menu import Menu
from mastermind_qt.terminal.screen import OutputLost, complain, open_console, speak

translate = QCoreApplication.translate


def run(arguments: list[str]) -> int:
    console = open_console()
    # Standard error is for the one sentence. Qt's first words are only about the locale.
    qInstallMessageHandler(lambda *_: None)
    _app = QCoreApplication(sys.argv[:1])
    qInstallMessageHandler(lambda _kind, _context, message: crash_log.log(message))
    try:
        _run(console, arguments)
    except Left:
        pass
    except Signalled as signalled:
        return signalled.status
    except Failure as failure:
        return _fail(str(failure), failure.status)
    except Refusal as refusal:
        return _fail(refusal_sentence(refusal))
    except Unavailable as error:
        return _fail(mishap_sentence(error.mishap))
    except OutputLost:
        return _fail(translate("Terminal", "The output was closed, or could not be written."))
    except Exception as error:
        crash_log.catch_errors(complain)
        sys.excepthook(type(error), error, error.__traceback__)
        return 1
    finally:
        qInstallMessageHandler(None)
    return 0


def _run(console: Console, arguments: list[str]) -> None:
    preferences = Preferences()
    speak(console, "" if os.environ.get("LANGUAGE") else preferences.language)
    given = flags.parser().parse_args(arguments)
    with closing(Desk(console, preferences)) as desk:
        crash_log.catch_errors(lambda sentence: desk.waiter.fail(Failure(sentence)))
        if given.shortcut:
            shortcuts.run(desk, given)
        else:
            Menu(desk).run()


def _fail(sentence: str, status: int = 1) -> int:
    complain(sentence)
    return status
