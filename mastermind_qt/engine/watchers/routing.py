"""Leading each watcher to a match: the one asked for, or else the latest in the room."""

from collections import Counter
from collections.abc import Iterator

from mastermind_qt.engine.clock import Clock
from mastermind_qt.engine.table.table import Table
from mastermind_qt.engine.watchers.group import WatcherGroup
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Unavailable
from mastermind_qt.protocol import messages as msg
from mastermind_qt.protocol.messages import Peer


class WatcherRouter:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        # By room
        self._open: dict[str, dict[Table, None]] = {}
        self._closed: Counter[str] = Counter()
        self._waiting: dict[str, WatcherGroup] = {}
        self._watchers: dict[Peer, tuple[str, Table | None]] = {}

    def knows(self, peer: Peer) -> bool:
        return peer in self._watchers

    def under_way(self, room: str) -> Iterator[Table]:
        """Those that may be watched, latest first."""
        return (table for table in reversed(self._open.get(room, {})) if not table.match.outcome)

    def admit(self, peer: Peer, name: str, room: str, match_id: str) -> None:
        """Raises `Unavailable`. If no match is there yet, the watcher waits for one."""
        tables = (*self.under_way(room), *self._open.get(room, ()))
        if table := next((t for t in tables if t.match.setup.id.startswith(match_id)), None):
            table.sidelines.gallery.admit(peer, name)
            table.show_to(peer)
        elif match_id or self._closed[room]:
            raise Unavailable(Reason.UNKNOWN_MATCH if match_id else Reason.NO_WATCHERS)
        else:
            self._waiting.setdefault(room, WatcherGroup(self._clock)).admit(peer, name)
            peer.send(msg.Waiting())
        self._watchers[peer] = room, table

    def hear(self, peer: Peer, say: msg.Say) -> None:
        if table := self._watchers[peer][1]:
            table.sidelines.from_watcher(peer, say)

    def leave(self, peer: Peer) -> None:
        room, table = self._watchers.pop(peer)
        gallery = table.sidelines.gallery if table else self._waiting[room]
        del gallery.names[peer]
        if table:
            table.sidelines.forget(peer)
            table.sidelines.follow()
        elif not gallery.names:
            del self._waiting[room]

    def opened(self, table: Table, coming: dict[Peer, str] | None = None) -> None:
        """`coming` are the watchers of the match of which this is the rematch."""
        room = table.record.private.room
        if coming is None:
            coming = self._waiting.pop(room).names if room in self._waiting else {}
        if not table.record.private.watchable:
            self._closed[room] += 1
            self.send_away(coming, Reason.NO_WATCHERS)
            return
        self._open.setdefault(room, {})[table] = None
        for peer, name in coming.items():
            table.sidelines.gallery.names[peer], self._watchers[peer] = name, (room, table)
            table.show_to(peer)

    def closed(self, table: Table) -> dict[Peer, str]:
        """Returns its watchers, for `opened`, `keep_waiting` or `send_away`."""
        room = table.record.private.room
        if not table.record.private.watchable:
            self._closed[room] -= 1
            if not self._closed[room]:
                del self._closed[room]
            return {}
        del self._open[room][table]
        if not self._open[room]:
            del self._open[room]
        return table.sidelines.gallery.names

    def keep_waiting(self, watchers: dict[Peer, str], room: str) -> None:
        for peer, name in watchers.items():
            self._waiting.setdefault(room, WatcherGroup(self._clock)).names[peer] = name
            self._watchers[peer] = room, None

    def send_away(self, watchers: dict[Peer, str], reason: Reason) -> None:
        for peer in watchers:
            del self._watchers[peer]
            peer.refuse(reason)
