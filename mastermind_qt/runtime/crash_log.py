"""Keeping tracebacks for the log, and away from the player."""

import sys
import time
from collections.abc import Callable
from contextlib import suppress
from types import TracebackType

from PySide6.QtCore import QCoreApplication

from mastermind_qt import __version__
from mastermind_qt.runtime.home import log_path

_LOG_BYTES = 1 << 20


def log(text: str) -> None:
    path = log_path()
    with suppress(OSError):
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        if path.exists() and path.stat().st_size > _LOG_BYTES:
            path.replace(path.with_suffix(".log.old"))
        with path.open("a", encoding="utf-8", errors="replace") as file:
            file.write(f"{time.strftime('%Y-%m-%d %H:%M:%S')} {__version__} {text.rstrip()}\n")


def catch_errors(tell: Callable[[str], None]) -> None:
    """Qt only prints an exception that a slot raises. Log it, and `tell` the player."""

    def hook(_kind: type[BaseException], error: BaseException, _at: TracebackType | None) -> None:
        import traceback

        log("".join(traceback.format_exception(error)))
        text = QCoreApplication.translate("Log", "Something went wrong. The details are in {path}.")
        tell(text.format(path=log_path()))

    sys.excepthook = hook
