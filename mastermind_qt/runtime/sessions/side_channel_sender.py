"""What a player sends beside their moves: chat, and the row that they are building."""

import math
from collections.abc import Callable

from mastermind_qt.engine.clock import Alarm, Clock
from mastermind_qt.engine.rate_limit import RateLimit
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Illegal
from mastermind_qt.game.talk import Reaction, clean_line
from mastermind_qt.protocol import limits
from mastermind_qt.protocol import messages as msg


class SideChannelSender:
    """It keeps within the table's limits, so that the table never has to drop anything."""

    def __init__(self, clock: Clock, send: Callable[[msg.FromPlayer], None]) -> None:
        self._clock = clock
        self._send = send
        self._lines = RateLimit(clock, limits.LINES_A_SECOND, limits.LINE_BURST)
        self._row = msg.Draft(0, ())
        self._row_sent_at = -math.inf
        self._alarm = Alarm(clock, self._send_row)

    def say(self, what: str | Reaction) -> None:
        """Raises `Illegal`."""
        say = msg.Say(reaction=what) if isinstance(what, Reaction) else msg.Say(clean_line(what))
        if not self._lines.spend(1):
            raise Illegal(Reason.TALKING_TOO_FAST)
        self._send(say)

    def show_row(self, row: msg.Draft, *, again: bool = False) -> None:
        """Send the row if it has changed. `again` resends it, for somebody who has just arrived."""
        if (row.pegs or self._row.pegs) and (again or row != self._row):
            self._row = row
            self._alarm.set(max(self._clock.now(), self._row_sent_at + 1 / limits.DRAFTS_A_SECOND))

    def _send_row(self) -> None:
        self._row_sent_at = self._clock.now()
        self._send(self._row)
