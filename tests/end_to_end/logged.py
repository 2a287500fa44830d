"""What a program that ran in its own process wrote to its log."""

import time
from pathlib import Path

from tests.terminal.driver import PATIENCE


def faults_logged(home):
    """Every line but the routine ones, such as those of connections."""
    log = Path(home, "mastermind.log")
    lines = log.read_text("utf-8").splitlines() if log.exists() else []
    return [line for line in lines if " INFO " not in line]


def wait_for_log(home, words):
    log, deadline = Path(home, "mastermind.log"), time.monotonic() + PATIENCE
    while not (log.exists() and words in log.read_text("utf-8")):
        assert time.monotonic() < deadline, f"{words!r} was not logged"
        time.sleep(0.1)
