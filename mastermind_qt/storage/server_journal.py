"""The dedicated server's journal, which holds only matches still wanted."""

import logging
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from mastermind_qt.engine.record import Record
from mastermind_qt.game.events import Abandoned, Ending
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Refusal, Unavailable
from mastermind_qt.protocol import limits
from mastermind_qt.storage.locks import Locks
from mastermind_qt.storage.table_journal import TableJournal

_DAY_SECONDS = 24 * 60 * 60
_log = logging.getLogger(__name__)


class ServerJournal(TableJournal):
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

    def put_back(self, record: Record) -> None:
        self._at_tables.discard(record)
        if _wanted(record):
            self.save(record)
        else:
            self._changed.pop(record, None)
            record.discard()

    def prune(self) -> None:
        """Forget the matches that nobody has been at for too long, and the oldest of too many."""
        self.commit()
        in_play = {record.id for record in self._at_tables}
        oldest = time.time() - limits.KEPT_DAYS * _DAY_SECONDS
        query = "SELECT id, started, updated FROM records ORDER BY updated DESC"
        try:
            rows = self.database.read(lambda db: db.execute(query).fetchall())
        except Unavailable:  # It has been logged, and is tried again at the next pruning.
            return
        idle = (row for row in rows if row[0] not in in_play)
        forgotten = [
            (number, started)
            for place, (number, started, updated) in enumerate(idle)
            if place >= limits.KEPT_MATCHES or updated < oldest
        ]
        if forgotten:
            _log.info("Forgetting %d matches that nobody came back to", len(forgotten))
            self._write([], forgotten)

    def close(self) -> None:
        super().close()
        self._file_lock.release_all()


def _wanted(record: Record) -> bool:
    """Whether a player may yet come back for it."""
    if record.playing.outcome is None:
        return True
    last = record.events[-1]
    gone = {last.seat} if isinstance(last, Abandoned) and last.reason is Ending.LEFT else set()
    return bool(record.private.owed_end - gone)
