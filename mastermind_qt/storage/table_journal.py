"""A journal for the many matches of a server or a party, which is written in batches."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from mastermind_qt.engine.record import Record
from mastermind_qt.game.refusal import Refusal, Unavailable
from mastermind_qt.storage.journal import Journal, Key


class TableJournal(Journal):
    """`save` only notes a change: call `commit` before anything is sent."""

    # A checkpoint holds up every match. With the usual 1000, a full server makes three a second.
    _WAL_PAGES = 6000

    def __init__(self, path: Path, report: Callable[[Refusal], None]) -> None:
        super().__init__(path, report)
        self._changed: dict[Record, None] = {}
        self._removed: list[Key] = []
        self._at_tables: set[Record] = set()

    def save(self, record: Record) -> None:
        self._changed[record] = None

    def commit(self) -> None:
        if self._changed or self._removed:
            records, self._changed = list(self._changed), {}
            removed, self._removed = self._removed, []
            self._write(records, removed)
            for record in records:
                if record not in self._at_tables:
                    self._in_play.pop(record, None)

    def blank(self, token: str) -> Record:
        record = Record(self)
        self._at_tables.add(record)
        return record

    def find(self, token: str) -> Record | None:
        # A match that was closed since the last commit must be written before it is read back.
        if self._removed or not self._at_tables.issuperset(self._changed):
            self.commit()
        query = "SELECT record FROM tokens WHERE token = ?"
        with suppress(Unavailable):  # It has been logged, and the match counts as unknown.
            if row := self.database.read(lambda db: db.execute(query, (token,)).fetchone()):
                return self._bring_to_table(row[0])
        return None

    def _bring_to_table(self, number: int) -> Record:
        record = self.read(number)
        self._at_tables.add(record)
        self._play(record)
        return record

    def catch_up(self, *, waits: bool = False) -> None:
        self.commit()
        super().catch_up(waits=waits)

    def close(self) -> None:
        self.commit()
        super().close()

    def _remove(self, key: Key) -> None:
        self._removed.append(key)

    def _lock(self, number: int) -> bool:
        """One lock covers the whole file, since a lock for each match would use up descriptors."""
        return True
