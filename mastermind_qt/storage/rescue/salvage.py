"""Finding the whole games among the pages of a damaged journal."""

import math
import sqlite3
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date
from itertools import groupby
from types import NoneType
from typing import Any, NamedTuple

from mastermind_qt.engine.record import Record
from mastermind_qt.game.codemakers import codemaker_of
from mastermind_qt.kinds.origin import Origin
from mastermind_qt.storage import rows
from mastermind_qt.storage.migrations import ladder
from mastermind_qt.storage.migrations.kinds_from_flags import upgrade_row
from mastermind_qt.storage.rescue.pages import Cell, Pages

_Key = tuple[Any, ...]
_TEXT, _TIME = (bytes, NoneType), (int, float)
# A larger number is itself damage, and would use up the numbers of all later games.
_NUMBERS = range(1, 2**31)


class Salvage(NamedTuple):
    db: sqlite3.Connection
    """A sound journal in memory."""
    kept: int
    found: int
    """The games of which there was any trace."""


@dataclass
class _Table:
    columns: tuple[Any, ...]
    """The types of its first columns, by which its rows are known on a stray page."""
    key_columns: int = 0
    """0 if the row id is its key."""
    rows: dict[_Key, list[Any]] = field(default_factory=dict)
    spans: list[tuple[_Key | None, _Key | None]] = field(default_factory=list)
    """From key to key, where no row is missing. `None` is an end of the table."""

    def take(self, cells: Iterable[Cell | None], *, whole_tree: bool) -> None:
        keyed = [(self._key(cell), cell) for cell in cells]
        for fits, group in groupby(keyed, lambda each: each[0] is not None):
            run = {key: cell.values for key, cell in group if key and cell}
            # A stray page that repeats what is known is an old copy.
            if not fits or (not whole_tree and self.covers(min(run))):
                continue
            first = None if whole_tree and keyed[0][0] in run else min(run)
            last = None if whole_tree and keyed[-1][0] in run else max(run)
            self.spans.append((first, last))
            self.rows.update({key: run[key] for key in run.keys() - self.rows.keys()})
        if whole_tree and not keyed:
            self.spans.append((None, None))

    def covers(self, key: _Key) -> bool:
        """Whether a row with this key would have been found."""
        return any((low or key) <= key <= (high or key) for low, high in self.spans)

    def _key(self, cell: Cell | None) -> _Key | None:
        if cell is None or (cell.rowid is None) != bool(self.key_columns):
            return None
        fits = all(map(isinstance, cell.values, self.columns))
        if not fits or len(cell.values) < len(self.columns):
            return None
        return tuple(cell.values[: self.key_columns]) or (cell.rowid,)


class _Unsaved:
    """The store of a record that is only being carried over, and so has nothing to keep."""

    saving = False

    def amend(self, record: Record) -> None:
        pass

    def save(self, record: Record) -> None: ...

    def release(self, record: Record) -> None: ...

    def discard(self, record: Record) -> None: ...


def salvage(file: bytes, wal: bytes) -> Salvage:
    db = sqlite3.connect(":memory:", isolation_level=None)
    with db:
        db.execute("BEGIN")
        ladder.create(db, ladder.latest())
        tables = _read_tables(Pages(file, wal), db)
        keys = (key for name in ("records", "events", "private") for key in tables[name].rows)
        found = {key[0] for key in keys if key[0] in _NUMBERS}
        games = _whole_games(tables)
        _add_dailies(db, tables["dailies"], games.keys())
        for number, (record, dates) in games.items():
            rows.write(record, rows.insert(db, dates, number))
        # The number of a lost or deleted game is not given to another.
        used = [last for _, last, *_ in tables["sqlite_sequence"].rows.values() if last in _NUMBERS]
        db.execute("DELETE FROM sqlite_sequence")
        last = max((0, *found, *used))
        db.execute("INSERT INTO sqlite_sequence VALUES ('records', ?)", (last,))
    return Salvage(db, len(games), len(found))


def _read_tables(pages: Pages, model: sqlite3.Connection) -> dict[str, _Table]:
    dates = _TIME, _TIME, (*_TIME, NoneType)
    tables = {
        "records": _Table((NoneType, _TEXT, int, bytes, _TEXT, int, int, *dates, _TEXT, _TEXT)),
        "events": _Table((int, int, bytes), 2),
        "private": _Table((NoneType, bytes)),
        "dailies": _Table((bytes, bytes, (int, NoneType), int, (int, NoneType), int), 2),
        "sqlite_sequence": _Table((bytes, int)),
    }
    # Without the first page, the tables are where a new journal has them.
    roots = dict(model.execute("SELECT CAST(name AS BLOB), rootpage FROM sqlite_master"))
    schema = _Table((bytes, bytes, bytes, int))
    schema.take(pages.walk(1), whole_tree=True)
    roots.update({name: root for _, name, _, root, *_ in schema.rows.values()})
    for name, table in tables.items():
        table.take(pages.walk(roots[name.encode()]), whole_tree=True)
    if broken := [table for table in tables.values() if (None, None) not in table.spans]:
        for number in pages.strays():
            cells = list(pages.walk(number))
            for table in broken:
                table.take(cells, whole_tree=False)
    return tables


def _whole_games(tables: dict[str, _Table]) -> dict[int, tuple[Record, rows.Dates]]:
    logs = defaultdict(list)
    for (number, place), values in sorted(tables["events"].rows.items()):
        logs[number].append((place, values[2]))
    games = {}
    for (number,), values in sorted(tables["records"].rows.items()):
        _, _, seat, origin, day, helped, _, started, updated, ended, summary, setup, *later = values
        private = tables["private"].rows.get((number,), (None, b""))[1]
        kind = later[0] if later else None
        if kind is None:  # The row is from journal 1.
            kind, summary = upgrade_row(origin, day, setup, summary, private)
        dates, log = rows.Dates(started, updated, ended), logs[number]
        stored = rows.Stored(
            number, seat, origin, kind, helped, dates, summary, setup, private, log
        )
        record = _replayed(stored) if number in _NUMBERS else None
        dated = math.isfinite(started + updated)
        if record and dated and _has_its_end(record, stored, tables["events"]):
            games[number] = record, dates
    return games


def _replayed(stored: rows.Stored) -> Record | None:
    with suppress(*rows.DAMAGE):
        return rows.replayed(_Unsaved(), stored)
    # A game that has no hidden code left can do without its private part.
    with suppress(*rows.DAMAGE):
        record = rows.replayed(_Unsaved(), stored._replace(private=b"{}"))
        if (match := record.match) and (
            match.outcome
            or not codemaker_of(match.setup, match.boards[0].commitment).has_secret
            or record.origin is Origin.IMPORTED
        ):
            return record
    return None


def _has_its_end(record: Record, stored: rows.Stored, events: _Table) -> bool:
    """An unfinished log that has lost its end replays as well as a whole one."""
    if record.match is None or record.match.outcome:
        return True
    if (summary := rows.summary_of(stored)) and summary.events is not None:
        return summary.events == len(record.events)
    return events.covers((stored.number, len(record.events)))


def _add_dailies(db: sqlite3.Connection, dailies: _Table, games: Iterable[int]) -> None:
    """A result outlives its game. An open attempt that is lost can be made afresh."""
    kept = set(games)
    for puzzle, day, number, finished, solved_in, helped, *_ in dailies.rows.values():
        if finished or number is None or number in kept:
            with suppress(ValueError):
                when = date.fromisoformat(day.decode()).isoformat()
                game = number if number in kept else None
                db.execute(
                    "INSERT OR IGNORE INTO dailies VALUES (?, ?, ?, ?, ?, ?)",
                    (puzzle.decode(), when, game, finished, solved_in, helped),
                )
