"""What a program that ran in its own process wrote to its log."""

from pathlib import Path

from tests.terminal.driver import poll


def faults_logged(home):
    """Every line but the routine ones, such as those of connections."""
    log = Path(home, "mastermind.log")
    lines = log.read_text("utf-8").splitlines() if log.exists() else []
    return [line for line in lines if " INFO " not in line]


def wait_for_log(home, words):
    log = Path(home, "mastermind.log")
    poll(lambda: log.exists() and words in log.read_text("utf-8"), f"{words!r} was not logged")
