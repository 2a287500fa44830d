"""Finding each watcher a match: the one that they asked for, or else the latest in the room."""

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
        # These three are by room: the tables that may be watched, oldest first; how many tables may
        # not; and the watchers who are waiting for a match.
        self._watchable: dict[str, dict[Table, None]] = {}
        self._unwatchable: Counter[str] = Counter()
        self._waiting: dict[str, WatcherGroup] = {}
        self._watchers: dict[Peer, tuple[str, Table | None]] = {}

    def knows(self, peer: Peer) -> bool:
        return peer in self._watchers

    @property
    def names(self) -> dict[Peer, str]:
        return {peer: self._group_of(peer).names[peer] for peer in self._watchers}

    def under_way(self, room: str) -> Iterator[Table]:
        """The room's unfinished matches that may be watched, latest first."""
        return (
            table for table in reversed(self._watchable.get(room, {})) if not table.match.outcome
        )

    def admit(self, peer: Peer, name: str, room: str, match_id: str) -> None:
        """Raises `Unavailable`. If no match is there yet, the watcher waits for one."""
        tables = (*self.under_way(room), *self._watchable.get(room, ()))
        if table := next((t for t in tables if t.match.setup.id.startswith(match_id)), None):
            table.side_channel.watchers.admit(peer, name)
            table.show_to(peer)
        elif match_id or self._unwatchable[room]:
            raise Unavailable(Reason.UNKNOWN_MATCH if match_id else Reason.NO_WATCHERS)
        else:
            self._waiting.setdefault(room, WatcherGroup(self._clock)).admit(peer, name)
            peer.send(msg.Waiting())
        self._watchers[peer] = room, table

    def hear(self, peer: Peer, say: msg.Say) -> None:
        if table := self._watchers[peer][1]:
            table.side_channel.from_watcher(peer, say)

    def unsay(self, peer: Peer) -> None:
        if table := self._watchers[peer][1]:
            table.side_channel.unsay(peer)

    def leave(self, peer: Peer) -> None:
        group = self._group_of(peer)
        room, table = self._watchers.pop(peer)
        del group.names[peer]
        if table:
            table.side_channel.forget(peer)
            table.side_channel.refresh()
        elif not group.names:
            del self._waiting[room]

    def opened(self, table: Table, coming: dict[Peer, str] | None = None) -> None:
        """Add a table. It gets the room's waiting watchers, or at a rematch those in `coming`."""
        room = table.record.private.room
        if coming is None:
            coming = self._waiting.pop(room).names if room in self._waiting else {}
        if not table.record.private.watchable:
            self._unwatchable[room] += 1
            self.send_away(coming, Reason.NO_WATCHERS)
            return
        self._watchable.setdefault(room, {})[table] = None
        for peer, name in coming.items():
            table.side_channel.watchers.names[peer], self._watchers[peer] = name, (room, table)
            table.show_to(peer)

    def closed(self, table: Table) -> dict[Peer, str]:
        """Remove a table. Pass the watchers returned to `opened`, `keep_waiting` or `send_away`."""
        room = table.record.private.room
        if not table.record.private.watchable:
            self._unwatchable[room] -= 1
            if not self._unwatchable[room]:
                del self._unwatchable[room]
            return {}
        del self._watchable[room][table]
        if not self._watchable[room]:
            del self._watchable[room]
        return table.side_channel.watchers.names

    def keep_waiting(self, watchers: dict[Peer, str], room: str) -> None:
        for peer, name in watchers.items():
            self._waiting.setdefault(room, WatcherGroup(self._clock)).names[peer] = name
            self._watchers[peer] = room, None

    def send_away(self, watchers: dict[Peer, str], reason: Reason) -> None:
        for peer in watchers:
            del self._watchers[peer]
            peer.refuse(reason)

    def _group_of(self, peer: Peer) -> WatcherGroup:
        room, table = self._watchers[peer]
        return table.side_channel.watchers if table else self._waiting[room]
