"""How early or late a turn expires, on real sessions with their timers, journals and sockets.

Each figure runs from the deadline that the codebreaker's screen is given to the moment that it
is told that time ran out.
"""

import os
import statistics
import tempfile
import time
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QEventLoop, QTimer
from rich.console import Console
from rich.table import Table

from mastermind_qt import Rules
from mastermind_qt.engine.player.turn import Task
from mastermind_qt.game.events import TimedOut
from mastermind_qt.game.setup import Maker, Terms
from mastermind_qt.kinds.matches.same_screen import SameScreenMatch
from mastermind_qt.kinds.plans import NewGame
from mastermind_qt.protocol.address import Address
from mastermind_qt.protocol.commands import HideCode
from mastermind_qt.runtime.games import Games
from mastermind_qt.runtime.sessions.session import Pace
from mastermind_qt.storage.journal import Journal

LATE_MS = 50
# Who cracks, the turn clock, and how many turns run out. They all run side by side.
CASES = [
    ("at one screen", 2, 25),
    ("hosting", 2, 25),
    ("guest", 2, 18),
    ("at one screen", 60, 1),
    ("guest", 60, 1),
]


class Idler:
    """Places a code when asked, never guesses, and notes how late each of its turns ends."""

    def __init__(self, session):
        self.session, self.late_ms = session, []
        self._deadline = None
        session.happened.connect(self._happened)
        session.changed.connect(self._changed)
        session.start()

    def _happened(self, event, match):
        if isinstance(event, TimedOut) and self._deadline:
            self.late_ms.append(1000 * (time.monotonic() - self._deadline))
            self._deadline = None

    def _changed(self):
        turn = self.session.turn
        if turn.task is Task.CHOOSE and turn.board.number == 0:
            self.session.perform(HideCode((0, 1, 2, 3)))
        elif turn.task is Task.GUESS and (left := self.session.seconds_left(turn.board)):
            self._deadline = time.monotonic() + left


def seat_players(games, who, seconds, turns):
    """The codebreaker comes first."""
    terms = Terms(Rules(tries=turns), 1, seconds, Maker.OPPONENT if who == "hosting" else Maker.ME)
    if who == "at one screen":
        return [Idler(games.begin(NewGame(SameScreenMatch(), terms, "Red", "Blue")))]
    host = Idler(games.host(terms, "Red", 0, "127.0.0.1"))
    address = Address("127.0.0.1", host.session.place.address.port)
    guest = Idler(games.join(terms, "Blue", address))
    return [host, guest] if who == "hosting" else [guest, host]


def main():
    os.environ["MASTERMIND_DISCOVERY"] = "off"
    application = QCoreApplication([])
    with tempfile.TemporaryDirectory() as folder:
        journal = Journal(Path(folder) / "journal.sqlite", print)
        players = [seat_players(Games(journal, Pace()), *case) for case in CASES]
        loop = QEventLoop(application)
        QTimer.singleShot(66_000, loop.quit)
        loop.exec()
        for group in players:
            for player in group:
                player.session.close()
        journal.close()

    table = Table("Codebreaker", "Clock", "Turns", "Earliest", "Median", "Latest", "Target", "Met")
    table.title = "Milliseconds from the deadline to the end of the turn"
    for (who, seconds, turns), (breaker, *_) in zip(CASES, players, strict=True):
        late = breaker.late_ms
        assert len(late) == turns, f"{who}: {len(late)} of {turns} turns ran out"
        figures = (f"{figure(late):+.1f}" for figure in (min, statistics.median, max))
        met = "yes" if 0 <= min(late) <= max(late) <= LATE_MS else "NO"
        table.add_row(who, f"{seconds} s", str(turns), *figures, f"0 to {LATE_MS}", met)
    Console(width=100).print(table)


if __name__ == "__main__":
    main()
