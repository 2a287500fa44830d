"""`mastermind`. It imports Qt only once it knows what is wanted."""

import builtins
import gc
import os
import sys

from mastermind_qt.gui.shell import linux_desktop


def main() -> int:
    # With no display Qt would abort, and blame a plugin.
    no_display = sys.platform == "linux" and not linux_desktop.has_display(os.environ)
    if sys.argv[1:] or no_display:
        from mastermind_qt.gui import windowless

        return windowless.run_flags() if sys.argv[1:] else windowless.say_no_display()
    if sys.platform == "linux":
        os.environ.update(linux_desktop.qt_variables(os.environ))
    # Collecting garbage would only slow the start-up. `Shell.router` takes it up again.
    gc.disable()
    try:
        _remove_import_hook()
        from mastermind_qt.gui.shell.application import run
    except ImportError as error:
        from mastermind_qt.gui import windowless

        return windowless.say_library_missing(error)
    return run()


def _remove_import_hook() -> None:
    """Make every later import cheaper, in time and in memory.

    PySide replaces `__import__` with one that reads and keeps the source of each module that is
    imported, to look for its `__feature__` switches. We use none of them.
    """
    import PySide6.QtCore  # noqa: F401

    builtins.__import__ = vars(builtins).get("__orig_import__", builtins.__import__)
