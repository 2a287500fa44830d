"""The connection between a table and a seat in the same program."""

from collections.abc import Callable

from mastermind_qt.engine.clock import Clock
from mastermind_qt.game.reasons import Reason
from mastermind_qt.protocol.messages import FromPlayer, FromTable, Peer, Route


class LocalLink:
    """It carries the same messages as a socket, and likewise delivers them after `send` returns."""

    remote = False
    serial = 0
    route = Route.THIS_COMPUTER
    address = ""

    def __init__(
        self,
        clock: Clock,
        to_table: Callable[[Peer, FromPlayer], None],
        to_seat: Callable[[FromTable], None],
    ) -> None:
        self._clock = clock
        self._to_table = to_table
        self._to_seat = to_seat

    def say(self, message: FromPlayer) -> None:
        self._clock.soon(lambda: self._to_table(self, message))

    def send(self, message: FromTable) -> None:
        self._clock.soon(lambda: self._to_seat(message))

    def refuse(self, reason: Reason, **values: object) -> None:
        raise AssertionError(f"a table refused its own program's seat: {reason} {values}")
