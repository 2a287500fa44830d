"""What `mastermind` does when it opens no window. Each function returns an exit status."""

import sys

from PySide6.QtCore import QCoreApplication, qInstallMessageHandler

from mastermind_qt.gui.flags import obey_flags
from mastermind_qt.view.words.language import use_language

translate = QCoreApplication.translate


def run_flags() -> int:
    _load_language()
    return obey_flags()


def say_no_display() -> int:
    _load_language()
    text = translate(
        "Flags", "There is no display for the window: mastermind-cli plays in the terminal."
    )
    print(text, file=sys.stderr)
    return 1


def say_library_missing(error: ImportError) -> int:
    _load_language()
    text = translate(
        "Flags",
        "The window needs a library that this system lacks ({cause}). "
        "On Debian or Ubuntu, install: {packages}",
    )
    print(text.format(cause=error, packages="libgl1 libegl1 libfontconfig1"), file=sys.stderr)
    return 1


def _load_language() -> None:
    """Qt's translators need an application, but no display."""
    # Qt's first message is only about the locale.
    qInstallMessageHandler(lambda *_: None)
    QCoreApplication(sys.argv[:1])
    qInstallMessageHandler(None)
    use_language()
