"""What a player's program hears beside the log: chat, live rows, the pause and the watchers."""

from collections import deque

from msgspec.structs import replace

from mastermind_qt.engine.clock import Clock
from mastermind_qt.engine.live_row import is_in_play
from mastermind_qt.game import events as ev
from mastermind_qt.game.match import Match
from mastermind_qt.game.parsing.words import can_be_seen, one_line
from mastermind_qt.game.setup import NAME_LENGTH
from mastermind_qt.game.talk import LINE_LENGTH
from mastermind_qt.protocol import limits
from mastermind_qt.protocol import messages as msg

_LINES_KEPT = 200


class SideChannelState:
    """All text is cleaned again here, since the table may be dishonest."""

    def __init__(self, clock: Clock) -> None:
        self.numbered_lines: deque[tuple[int, msg.Said]] = deque(maxlen=_LINES_KEPT)
        self.lines_heard = 0
        self.muted = False
        """While it is true, other people's lines are dropped."""
        self.drafts: dict[int, tuple[int | None, ...]] = {}
        self.audience = msg.Audience()
        self.pausing = msg.Pausing()
        self._pause_ends_at: float | None = None
        self._clock = clock

    @property
    def seconds_to_go_on(self) -> float | None:
        """The seconds until the pause ends, or `None` if nobody has ended it."""
        ends_at = self._pause_ends_at
        return None if ends_at is None else max(0.0, ends_at - self._clock.now())

    def hear(self, message: msg.FromTable, match: Match | None) -> None:
        if isinstance(message, msg.Said):
            text = "" if message.reaction else one_line(message.text)[:LINE_LENGTH]
            if (can_be_seen(text) or message.reaction) and (message.own or not self.muted):
                self.lines_heard += 1
                said = replace(message, name=_name(message.name), text=text)
                self.numbered_lines.append((self.lines_heard, said))
        elif isinstance(message, msg.Unsaid):
            for number, said in list(self.numbered_lines):
                if (said.name, said.watcher) == (_name(message.name), message.watcher):
                    self.numbered_lines.remove((number, said))
        elif isinstance(message, msg.Draft) and match and is_in_play(match, message):
            self.drafts[message.board] = message.pegs
        elif isinstance(message, msg.Audience):
            names = tuple(map(_name, message.watchers[: limits.WATCHERS]))
            self.audience = replace(message, watchers=names)
        elif isinstance(message, msg.Pausing):
            wait, self.pausing = message.ends_in_ms, message
            self._pause_ends_at = None if wait is None else self._clock.now() + wait / 1000
        elif isinstance(message, msg.Presence) and not message.present:
            self.drafts.clear()
        elif isinstance(message, msg.Welcome):
            audience = self.audience
            self.lose_touch()
            self.audience = audience

    def note(self, event: ev.Event) -> None:
        if isinstance(event, ev.Guessed | ev.Revealed):
            self.drafts.pop(event.board, None)

    def lose_touch(self) -> None:
        """Forget the live rows, the audience and the pause, now that the connection has gone."""
        self.drafts, self.audience = {}, msg.Audience()
        self.pausing, self._pause_ends_at = msg.Pausing(), None


def _name(text: str) -> str:
    return one_line(text)[: NAME_LENGTH[-1]]
