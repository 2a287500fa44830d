"""The guests' logs at a party's host, in a file that lasts as long as the party.

They are no games of the host's own, and so stay out of the host's journal.
"""

import logging
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from mastermind_qt.engine.record import Record
from mastermind_qt.game.refusal import Refusal, Unavailable
from mastermind_qt.storage.journal import Journal
from mastermind_qt.storage.table_journal import TableJournal

_log = logging.getLogger(__name__)


def _path(journal: Journal, head: Record) -> Path:
    return journal.database.path.with_name(f"party-{head.private.token[:12]}.sqlite")


def remove_guests_of(journal: Journal, head: Record) -> None:
    path = _path(journal, head)
    for each in path.parent.glob(f"{path.name}*"):
        try:
            each.unlink()
        except OSError as error:
            _log.warning("A party's file was not removed: %s", error)


class PartyJournal(TableJournal):
    """The lock on the host's own record guards it."""

    def __init__(self, journal: Journal, head: Record, report: Callable[[Refusal], None]) -> None:
        super().__init__(_path(journal, head), report)

    def all(self) -> list[Record]:
        query, records = "SELECT id FROM records ORDER BY id", []
        with suppress(Unavailable):  # It has been logged, and those guests count as unknown.
            for (number,) in self.database.read(lambda db: db.execute(query).fetchall()):
                with suppress(Unavailable):
                    records.append(self._bring_to_table(number))
        return records

    def discard(self, record: Record) -> None:
        self._at_tables.discard(record)
        self._changed.pop(record, None)
        super().discard(record)
