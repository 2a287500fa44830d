"""`mastermind-server`. It loads nothing heavy, so that Ctrl-C is quiet from the start."""

import signal
import sys


def main() -> int:
    try:
        from mastermind_qt.server.program import run

        return run(sys.argv[1:])
    except KeyboardInterrupt:
        return 128 + signal.SIGINT
