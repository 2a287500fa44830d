"""Saving and loading records."""

import sqlite3
import time
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from weakref import WeakKeyDictionary

import msgspec

from mastermind_qt.game import machine
from mastermind_qt.game.setup import Setup
from mastermind_qt.play import codec
from mastermind_qt.play.record import Origin, Private, Record
from mastermind_qt.storage.database import Database, not_saving
from mastermind_qt.storage.locks import Locks
from mastermind_qt.storage.mishap import Fault, Mishap, Unavailable


@dataclass(frozen=True, slots=True)
class _Saved:
    """How much of a record the file has."""

    id: int
    generation: int
    events: int
    private: str


class Journal:
    """Saving never raises: a failure is reported, and the next save makes up for it."""

    def __init__(self, path: Path, report: Callable[[Mishap], None]) -> None:
        self.database = Database(path, report)
        self._report = report
        self._locks = Locks(path.with_suffix(".locks"))
        self._saved: WeakKeyDictionary[Record, _Saved] = WeakKeyDictionary()
        self._failing = False

    @property
    def saving(self) -> bool:
        return self.database.on_disk and not self._failing

    def save(self, record: Record) -> None:
        self._write([record])

    def release(self, record: Record) -> None:
        if record.id is not None:
            self._locks.release(record.id, for_good=not record.unfinished)

    def discard(self, record: Record) -> None:
        if saved := self._saved.pop(record, None):
            self._attempt(lambda db: db.execute("DELETE FROM records WHERE id = ?", (saved.id,)))
            self._locks.release(saved.id, for_good=True)

    def read(self, number: int) -> Record:
        """A record to look at. Raises `Unavailable`."""
        try:
            record, private = self.database.run(lambda db: self._select(db, number))
        except (ValueError, TypeError, sqlite3.Error) as error:
            raise Unavailable(Fault.DAMAGED_GAME) from error
        self._saved[record] = _Saved(number, self.database.generation, len(record.events), private)
        return record

    def take(self, number: int) -> Record:
        """A record to play on, which no other program can take. Raises `Unavailable`."""
        if not self._lock(number):
            raise Unavailable(Fault.IN_USE)
        try:
            return self.read(number)
        except Unavailable:
            self._locks.release(number, for_good=True)
            raise

    def unfinished(self, limit: int) -> list[int]:
        """The numbers of the games that can be continued, latest first."""
        query = "SELECT id FROM records WHERE unfinished = 1 ORDER BY updated DESC LIMIT ?"
        return [
            row[0] for row in self.database.run(lambda db: db.execute(query, (limit,)).fetchall())
        ]

    def close(self) -> None:
        self._locks.release_all()
        self.database.close()

    def _lock(self, number: int) -> bool:
        return not self.database.on_disk or self._locks.take(number)

    def _attempt(self, work: Callable[[sqlite3.Connection], object]) -> bool:
        try:
            self.database.run(work, writes=True)
        except sqlite3.Error as error:
            if not self._failing:
                self._failing = True
                self._report(not_saving(self.database.path, error))
            return False
        self._failing = False
        return True

    def _write(self, records: list[Record]) -> None:
        written: dict[Record, _Saved] = {}
        if self._attempt(lambda db: written.update({r: self._upsert(db, r) for r in records})):
            self._saved.update(written)
            for record, saved in written.items():
                record.id = saved.id

    def _upsert(self, db: sqlite3.Connection, record: Record) -> _Saved:
        setup, now = record.match.setup if record.match else None, time.time()
        saved = self._saved.get(record)
        if saved is None or saved.generation != self.database.generation:
            cursor = db.execute(
                "INSERT INTO records (seat, origin, day, helped, unfinished, started, updated) "
                "VALUES (0, ?, ?, 0, 1, ?, ?)",
                (record.origin, record.day and record.day.isoformat(), now, now),
            )
            saved = _Saved(cursor.lastrowid or 0, self.database.generation, 0, "")
            self._lock(saved.id)
        db.execute(
            "UPDATE records SET match_id = ?, seat = ?, setup = ?, helped = ?, unfinished = ?, "
            "updated = ? WHERE id = ?",
            (
                setup and setup.id,
                record.seat,
                setup and _json(setup),
                record.helped,
                record.unfinished,
                now,
                saved.id,
            ),
        )
        db.executemany(
            "INSERT INTO events VALUES (?, ?, ?)",
            (
                (saved.id, number, _json(codec.event_to_json(record.events[number])))
                for number in range(saved.events, len(record.events))
            ),
        )
        if (private := _json(record.private)) != saved.private:
            db.execute("INSERT OR REPLACE INTO private VALUES (?, ?)", (saved.id, private))
            db.executemany(
                "INSERT OR REPLACE INTO tokens VALUES (?, ?)",
                ((token, saved.id) for token in record.private.tokens.values()),
            )
        return _Saved(saved.id, saved.generation, len(record.events), private)

    def _select(self, db: sqlite3.Connection, number: int) -> tuple[Record, str]:
        row = db.execute(
            "SELECT seat, setup, origin, day, helped, data FROM records "
            "JOIN private ON record = id WHERE id = ?",
            (number,),
        ).fetchone()
        if row is None:
            raise Unavailable(Fault.NO_SUCH_GAME)
        seat, setup, origin, day, helped, private = row
        rows = db.execute("SELECT event FROM events WHERE record = ? ORDER BY number", (number,))
        events = [codec.event_from_json(codec.decode(text, codec.EventJson)) for (text,) in rows]
        record = Record(
            self,
            codec.decode(private, Private),
            Origin(origin),
            date.fromisoformat(day) if day else None,
            bool(helped),
            seat,
            machine.replay(codec.decode(setup, Setup), events) if setup else None,
            events,
            number,
        )
        return record, private


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()
