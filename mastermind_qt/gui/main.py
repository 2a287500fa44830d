"""`mastermind`. It imports Qt only once it knows what is wanted."""

import gc
import os
import sys

_DISPLAYS = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")


def main() -> int:
    # With no display Qt would abort, and blame a plugin.
    no_display = sys.platform == "linux" and not any(map(os.environ.get, _DISPLAYS))
    if sys.argv[1:] or no_display:
        from mastermind_qt.gui import windowless

        return windowless.run_flags() if sys.argv[1:] else windowless.say_no_display()
    # Start-up makes no garbage worth finding. The shell turns the collector on again.
    gc.disable()
    try:
        from mastermind_qt.gui.shell.application import run
    except ImportError as error:
        from mastermind_qt.gui import windowless

        return windowless.say_library_missing(error)
    return run()
