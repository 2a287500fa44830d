"""Saving and loading records.

A record that the file would not take is kept as it is, and written again later by `catch_up`.
Meanwhile `read` and `take` return that same object, so an unsaved game exists only once. It is
also noted in the database's copy in memory, but only so that queries such as the history find it.
"""

import logging
import math
import sqlite3
import time
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager, suppress
from datetime import date
from functools import partial
from pathlib import Path
from typing import TypeVar
from weakref import WeakKeyDictionary

from mastermind_qt.engine.record import Record
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Refusal, Unavailable, cause_of
from mastermind_qt.storage import rows
from mastermind_qt.storage.database import Database, Work
from mastermind_qt.storage.locks import Locks
from mastermind_qt.storage.play_order import PlayOrder
from mastermind_qt.storage.rows import Dates, Saved

T = TypeVar("T")
Key = tuple[int, float]
"""A game's number and the time at which it began."""

_NUMBERS = range(1, 2**63)
_log = logging.getLogger(__name__)


class Journal:
    """Saving never raises. A failure is reported, and `catch_up` tries again."""

    _WAL_PAGES = 1000
    _SHARED = True
    """Whether other programs may have the file open at the same time."""

    def __init__(self, path: Path, report: Callable[[Refusal], None]) -> None:
        self.database = Database(path, report, self._WAL_PAGES, shared=self._SHARED)
        self.order = PlayOrder(shared=self._SHARED)
        self.report = report
        """Tells the player of a fault that does not stop the game."""
        self._locks = Locks(path.with_suffix(".locks"))
        self._saved: WeakKeyDictionary[Record, Saved] = WeakKeyDictionary()
        self._in_play: dict[Record, None] = {}
        self._written_to: sqlite3.Connection | None = None
        """The connection that is known to have all the records in play."""
        self._unsaved: dict[Record, None] = {}
        self._unsaved_removals: set[Key] = set()
        self._never_saved: set[Key] = set()
        """Removing one of these needs no retry, so a busy server does not pile up removals."""

    @property
    def saving(self) -> bool:
        return self.database.on_disk

    @property
    def has_unsaved(self) -> bool:
        return bool(self._unsaved)

    def save(self, record: Record) -> None:
        was_saving = self.saving
        self._write([record])
        if not was_saving:
            self.catch_up()

    def amend(self, record: Record) -> None:
        """Save with no change of dates. Of a record from `read`, only the ratings are saved."""
        if record in self._in_play or record in self._unsaved:
            self._write([record], played=False)
        elif saved := self._saved.get(record):
            # They can be worked out again, so a failure is only logged.
            try:
                self.database.run(partial(rows.add_ratings, record, saved.key), writes=True)
            except (sqlite3.Error, *rows.DAMAGE) as error:
                self.database.log_fault(f"the ratings of game {saved.id} were not saved", error)

    def catch_up(self, *, waits: bool = False) -> None:
        """Try to write all that is unsaved. Unless it `waits`, a locked file fails at once."""
        if self.saving:
            # A file that has been replaced may lack a game in play.
            if self._in_play and not self.database.uses(self._written_to):
                self._write([])
        elif self.database.may_return:
            self._retry(waits)

    def release(self, record: Record) -> None:
        # A file that has been replaced gets only the records in play, so check that first.
        self.catch_up()
        self._in_play.pop(record, None)
        self._free_locks([] if rows.can_go_on(record) else [record.id])

    def discard(self, record: Record) -> None:
        self._in_play.pop(record, None)
        self._unsaved.pop(record, None)
        if saved := self._saved.pop(record, None):
            self._remove(saved.key)
            self._free_locks([saved.id])

    def change(self, work: Work[T]) -> T:
        """Write to the file now, or not at all. Raises `sqlite3.Error`."""

        def on_file(db: sqlite3.Connection) -> T:
            if not self.database.is_file(db):
                raise sqlite3.OperationalError("unable to open database file")
            return work(db)

        try:
            return self.database.run(on_file, writes=True)
        finally:
            self.order.forget()

    def delete(self, number: int) -> None:
        """Remove a game that nobody is playing, damaged or not. Raises `Unavailable`."""
        query = "DELETE FROM records WHERE id = ?"
        try:
            with self.claimed(number):
                if not self.change(lambda db: db.execute(query, (number,)).rowcount):
                    raise Unavailable(Reason.NO_SUCH_GAME)
        except sqlite3.Error as error:
            self.database.log_fault(f"game {number} was not deleted", error)
            raise Unavailable(
                Reason.NOT_DELETED, path=self.database.path, cause=cause_of(error)
            ) from error

    def read(self, number: int) -> Record:
        """A record to look at. Raises `Unavailable`."""
        return self.read_dated(number)[0]

    def read_dated(self, number: int) -> tuple[Record, Dates]:
        if number not in _NUMBERS:
            raise Unavailable(Reason.NO_SUCH_GAME)
        if record := _numbered(self._unsaved, number):
            return record, self._saved[record].dates
        try:
            record, saved = self.database.read(lambda db: rows.read(db, self, number))
        except Unavailable:
            raise
        except rows.DAMAGE as error:
            self.database.log_fault(f"game {number} is damaged", error)
            raise Unavailable(Reason.DAMAGED_GAME) from error
        self._saved[record] = saved
        return record, saved.dates

    def take(self, number: int) -> Record:
        """A record to play on, which no other program can take. Raises `Unavailable`."""
        with self.claimed(number):
            record = self.read(number)
            self._play(record)
        return record

    @contextmanager
    def claimed(self, number: int) -> Iterator[None]:
        """Lock a game against being played. Raises `Unavailable` if it is in play already."""
        if number not in _NUMBERS:
            raise Unavailable(Reason.NO_SUCH_GAME)
        if _numbered(self._in_play, number):
            raise Unavailable(Reason.IN_USE)
        if not (_numbered(self._unsaved, number) or self._lock(number)):
            raise Unavailable(Reason.IN_USE)
        try:
            yield
        finally:
            self._free_locks([number])

    def is_played_elsewhere(self, number: int) -> bool:
        if _numbered(self._in_play, number):
            return False
        with suppress(Unavailable), self.claimed(number):
            return False
        return True

    def unfinished(self, limit: int) -> list[int]:
        """The numbers of the games that can be continued, latest first.

        A daily code dated in the future was begun while the clock was wrong, and goes last.
        """
        query = (
            "SELECT id FROM records WHERE unfinished = 1 "
            "ORDER BY coalesce(day > ?, 0), updated DESC, id DESC LIMIT ?"
        )
        values = date.today().isoformat(), limit
        try:
            return self.database.read(lambda db: [row[0] for row in db.execute(query, values)])
        except Unavailable as error:
            self.report(error)
            return []

    def close(self) -> None:
        if self._unsaved or self._unsaved_removals or self.saving:
            self.catch_up(waits=True)
        if self._unsaved:
            _log.warning("%d games were never saved to %s", len(self._unsaved), self.database.path)
            if self.database.may_return:
                self.report(Unavailable(Reason.NEVER_SAVED))
        self._unsaved.clear()
        self._locks.release_all()
        self.database.close()

    def _play(self, record: Record) -> None:
        """Count a record that has just been read as in play."""
        if not self._in_play:
            self._written_to = self._saved[record].db
        self._in_play[record] = None

    def _remove(self, key: Key) -> None:
        self._write([], [key])

    def _lock(self, number: int) -> bool:
        return self._locks.take(number)

    def _free_locks(self, for_good: Collection[int | None] = ()) -> None:
        """An unsaved game stays locked, or another program could continue it from an older move."""
        if held := self._locks.held:
            wanted = {record.id for record in (*self._in_play, *self._unsaved)}
            for number in held - wanted:
                self._locks.release(number, for_good=number in for_good)

    def _write(
        self, records: Collection[Record], removals: Collection[Key] = (), *, played: bool = True
    ) -> None:
        written: dict[Record, Saved] = {}
        try:
            written = self.database.write(partial(self._put, records, removals, played))
            self._note_written(written)
        except sqlite3.Error as error:
            self.database.log_fault("the copy in memory failed too", error)
        if not self.saving:
            self._unsaved |= dict.fromkeys((*written, *records))
            self._unsaved_removals |= set(removals) - self._never_saved
            self._never_saved -= set(removals)
        self._free_locks()  # A record may have been given another number.

    def _retry(self, waits: bool) -> None:
        records = list(self._unsaved)
        work = partial(self._put, records, self._unsaved_removals, False)
        if (written := self.database.return_to_file(work, waits=waits)) is not None:
            self._note_written(written)
            self._unsaved, self._unsaved_removals, self._never_saved = {}, set(), set()
        self._free_locks([record.id for record in records if not rows.can_go_on(record)])
        if self.saving:
            self.report(Unavailable(Reason.SAVING_AGAIN))

    def _put(
        self,
        records: Collection[Record],
        removals: Collection[Key],
        played: bool,
        db: sqlite3.Connection,
    ) -> dict[Record, Saved]:
        db.executemany("DELETE FROM records WHERE id = ? AND started = ?", removals)
        now = self.order.next_date(db) if played and records else None
        updated: dict[Record, float | None] = {}
        if db is not self._written_to:
            updated = dict.fromkeys(self._in_play)
        updated.update(dict.fromkeys(records, now))
        # Lowest number first and new records last, so that each keeps its number if it can.
        return {
            record: rows.write(record, self._row_for(db, record), updated[record])
            for record in sorted(updated, key=lambda record: record.id or math.inf)
        }

    def _row_for(self, db: sqlite3.Connection, record: Record) -> Saved:
        if (saved := self._saved.get(record)) is None:
            row = rows.insert(db, Dates(now := time.time(), now))
        elif saved.db is db:
            return saved
        else:
            row = rows.find_again(db, record, saved) or rows.insert(db, saved.dates, saved.id)
        if self.database.is_file(db):
            # Before the commit, so that no other program ever finds a new record unlocked.
            self._lock(row.id)
        return row

    def _note_written(self, written: dict[Record, Saved]) -> None:
        for record, saved in written.items():
            if record not in self._saved:
                self._in_play[record] = None
                if not self.saving:
                    self._never_saved.add(saved.key)
            self._saved[record], record.id, self._written_to = saved, saved.id, saved.db


def _numbered(records: Collection[Record], number: int) -> Record | None:
    return next((record for record in records if record.id == number), None)
