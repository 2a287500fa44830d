"""Merging a backup into the journal."""

import sqlite3
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from mastermind_qt.engine.record import Record
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Unavailable, cause_of
from mastermind_qt.kinds.origin import Origin
from mastermind_qt.storage import rows
from mastermind_qt.storage.backup.format import Daily, Progress
from mastermind_qt.storage.backup.reading import read_backup
from mastermind_qt.storage.daily import count_each_daily_once
from mastermind_qt.storage.journal import Journal

_Dated = tuple[Record, rows.Dates]

# Another program's move waits for one transaction, so each is short.
_AT_ONCE = 100
# Reading takes about this share of the time.
_READING = 0.6


class Restored(NamedTuple):
    games: int
    """How many were added, or replaced a damaged, shorter or imported copy."""
    known: int
    """How many the journal had already."""
    dailies: int
    """The daily results that were added."""
    now_practice: int = 0
    """How many daily games became practice, because their day has another result."""


def restore(journal: Journal, path: Path, progress: Progress) -> Restored:
    """Nothing is written until the whole file is known to be sound. Raises `Unavailable`."""
    backup = read_backup(journal, path, lambda share: progress(_READING * share))
    journal.catch_up(waits=True)
    if not journal.saving:
        raise Unavailable(Reason.NOT_RESTORED, path=path)
    games, merge = backup.games, _Merge(journal)
    try:
        dailies = journal.change(partial(_add_dailies, backup.dailies))
        for start in range(0, len(games), _AT_ONCE):
            progress(_READING + (1 - _READING) * start / len(games))
            merge.add(games[start : start + _AT_ONCE])
        now_practice = journal.change(partial(count_each_daily_once, journal))
    except sqlite3.Error as error:
        journal.database.log_fault("a backup was not restored in full", error)
        raise Unavailable(Reason.RESTORED_IN_PART, path=path, cause=cause_of(error)) from error
    return Restored(merge.added, len(games) - merge.added, dailies, now_practice)


class _Merge:
    def __init__(self, journal: Journal) -> None:
        self.added = 0
        self._journal = journal
        self._copies: defaultdict[tuple[bytes, int], set[int]] = defaultdict(set)
        """The numbers of the journal's games, by match and seat."""
        self._listed = 0

    def add(self, games: Sequence[_Dated]) -> None:
        added = self._journal.change(partial(self._add_missing, games))
        self.added += len(added)
        for record, dates in games:
            if record not in added:
                self.added += self._replace_lesser_copy(record, dates)

    def _add_missing(self, games: Sequence[_Dated], db: sqlite3.Connection) -> set[Record]:
        # Within the transaction, since another program may be restoring the same file.
        query = "SELECT id, CAST(match_id AS BLOB), seat FROM records WHERE id > ? ORDER BY id"
        for number, match_id, seat in db.execute(query, (self._listed,)):
            self._copies[match_id, seat].add(number)
            self._listed = number
        missing = {_key(record): (record, dates) for record, dates in games}
        added = set()
        for key, (record, dates) in missing.items():
            if key not in self._copies:
                rows.write(record, rows.insert(db, dates))
                added.add(record)
        return added

    def _replace_lesser_copy(self, record: Record, dates: rows.Dates) -> bool:
        numbers = sorted(self._copies.get(_key(record), ()))
        if not numbers or not all(self._is_lesser(number, record) for number in numbers):
            return False
        # A game that is being played is left to its player.
        with suppress(Unavailable), self._journal.claimed(numbers[0]):
            self._journal.change(
                lambda db: rows.write(record, rows.make_room(db, dates, numbers[0]))
            )
            return True
        return False

    def _is_lesser(self, number: int, record: Record) -> bool:
        """Whether the stored game is damaged, stops earlier, lacks its guests, or is an import."""
        try:
            stored = self._journal.read(number)
        except Unavailable as error:
            return error.reason in (Reason.DAMAGED_GAME, Reason.NO_SUCH_GAME)
        same_start = stored.events == record.events[: len(stored.events)]
        imported, is_import = (each.origin is Origin.IMPORTED for each in (stored, record))
        if not same_start or stored.playing.setup != record.playing.setup:
            return False
        if (stored.party is None) != (record.party is None):
            return stored.party is None
        if imported != is_import:
            return imported
        return len(stored.events) < len(record.events)


def _key(record: Record) -> tuple[bytes, int]:
    return record.playing.setup.id.encode(), record.seat


def _add_dailies(dailies: Sequence[Daily], db: sqlite3.Connection) -> int:
    """A daily code that was finished here keeps its result. One only begun gets the backup's."""
    return db.executemany(
        "INSERT INTO dailies VALUES (?, ?, NULL, 1, ?, ?) ON CONFLICT (puzzle, day) DO UPDATE "
        "SET record = NULL, finished = 1, solved_in = excluded.solved_in, "
        "helped = excluded.helped WHERE NOT finished",
        ((each.puzzle, each.day.isoformat(), each.solved_in, each.unscored) for each in dailies),
    ).rowcount
