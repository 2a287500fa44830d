"""`mastermind`: the window's command line."""

import os
import sys

from PySide6.QtCore import QCoreApplication, qInstallMessageHandler

from mastermind_qt.presentation.language import use_language

translate = QCoreApplication.translate

_DISPLAYS = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")


def main() -> int:
    if sys.argv[1:]:
        from mastermind_qt.gui.flags import obey_flags

        _speak_without_window()
        return obey_flags()
    if sys.platform == "linux" and not any(map(os.environ.get, _DISPLAYS)):
        # Qt would abort, and blame a plugin.
        _speak_without_window()
        sys.exit(
            translate(
                "Flags", "There is no display for the window: mastermind-cli plays in the terminal."
            )
        )
    try:
        from mastermind_qt.gui.shell.application import run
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
