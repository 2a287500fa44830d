"""A watcher's place at a table: it replays and audits the log like a seat, and sends nothing."""

from mastermind_qt.engine.player.seat import Seat
from mastermind_qt.game.events import Event
from mastermind_qt.game.match import Match
from mastermind_qt.protocol import messages as msg


class WatcherSeat(Seat):
    def say(self, message: msg.FromPlayer) -> None:
        """Send nothing, since a table hangs up on a watcher who makes a move."""

    def _due(self, match: Match) -> list[Event]:
        return []

    def _forged(self, match: Match, event: Event) -> bool:
        return False

    def _own_boards(self) -> list[int]:
        return []
