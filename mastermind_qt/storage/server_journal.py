"""The dedicated server's journal, which holds only matches that a player may return to."""

import logging
from collections.abc import Callable
from contextlib import suppress
from operator import itemgetter
from pathlib import Path

from mastermind_qt.engine.record import Record
from mastermind_qt.game.events import Abandoned, Ending
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Refusal, Unavailable
from mastermind_qt.protocol import limits
from mastermind_qt.storage.idle_times import IdleTimes, Visit
from mastermind_qt.storage.locks import Locks
from mastermind_qt.storage.table_journal import TableJournal

_DAY_SECONDS = 24 * 60 * 60
_log = logging.getLogger(__name__)


class ServerJournal(TableJournal):
    _SHARED = False

    def __init__(self, folder: Path, port: int, report: Callable[[Refusal], None]) -> None:
        """Raises `Unavailable` if another server has the file.

        Players come back to a port, so each port has a file, and servers can share a folder.
        """
        with suppress(OSError):  # Opening the journal fails in the same way, and reports it.
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        self._file_lock = Locks(folder / "server.locks")
        if not self._file_lock.take(port):
            raise Unavailable(Reason.SERVER_FILE_IN_USE, port=port)
        super().__init__(folder / f"server-{port}.sqlite", report)
        self._idle_times = IdleTimes(folder / f"server-{port}.idle")

    def put_back(self, record: Record) -> None:
        self._at_tables.discard(record)
        if _wanted(record):
            self.save(record)
        else:
            self._changed.pop(record, None)
            record.discard()

    def prune(self) -> None:
        """Delete the matches idle for `KEPT_DAYS`, and all but the latest `KEPT_MATCHES`."""
        latest_first = sorted(self._count_idle_seconds().items(), key=itemgetter(1))
        longest = limits.KEPT_DAYS * _DAY_SECONDS
        forgotten = [
            (number, started)
            for place, ((number, started, _), seconds) in enumerate(latest_first)
            if place >= limits.KEPT_MATCHES or seconds >= longest
        ]
        if forgotten:
            _log.info("Forgetting %d matches that nobody came back to", len(forgotten))
            numbers = {number for number, _ in forgotten}
            self._unsaved = {each: None for each in self._unsaved if each.id not in numbers}
            self._write([], forgotten)

    def close(self) -> None:
        if self._file_lock.held:
            self._count_idle_seconds()
        super().close()
        self._file_lock.release_all()

    def _count_idle_seconds(self) -> dict[Visit, float]:
        self.commit()
        in_play = {record.id for record in self._at_tables}
        query = (
            "SELECT id, CAST(started AS REAL), CAST(updated AS REAL) FROM records "
            "ORDER BY updated DESC"
        )
        try:
            rows = self.database.read(lambda db: db.execute(query).fetchall())
        except Unavailable:  # It has been logged, and is tried again at the next pruning.
            return {}
        return self._idle_times.count(row for row in rows if row[0] not in in_play)


def _wanted(record: Record) -> bool:
    """Whether it is unfinished, or a player who may return has not yet been told its end."""
    if record.playing.outcome is None:
        return True
    last = record.events[-1]
    gone = {last.seat} if isinstance(last, Abandoned) and last.reason is Ending.LEFT else set()
    return bool(record.private.owed_end - gone)
