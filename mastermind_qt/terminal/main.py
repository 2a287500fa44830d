"""`mastermind-cli`. This module loads nothing heavy, so that Ctrl-C is quiet from the start."""

import os
import signal
import sys
from contextlib import suppress

_INTERRUPTED = 130


def main() -> int:
    # There is nothing to save yet, and an exception in the middle of loading Qt would abort.
    signal.signal(signal.SIGINT, lambda *_: os._exit(_INTERRUPTED))
    from mastermind_qt.terminal.program import run

    try:
        return run(sys.argv[1:])
    finally:
        _flush()


def _flush() -> None:
    """Left to Python, a closed pipe would earn a complaint and status 120 at exit."""
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:
            with suppress(OSError):
                os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
