"""One record as rows of the journal's tables. Each function runs in its caller's transaction."""

import sqlite3
import time
from collections.abc import Sequence
from datetime import date
from typing import Any, NamedTuple

import msgspec

from mastermind_qt.engine.record import Private, Record, Store
from mastermind_qt.game import machine
from mastermind_qt.game.events import Event
from mastermind_qt.game.match import Match
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Unavailable
from mastermind_qt.game.rules import Rules, preset_of
from mastermind_qt.game.setup import SEATS, Setup
from mastermind_qt.kinds.origin import Origin
from mastermind_qt.kinds.ways import AnyKind
from mastermind_qt.protocol import codec
from mastermind_qt.storage.summary import Result, Summary, summarise

DAMAGE = (ValueError, TypeError, AttributeError)
"""What reading a damaged game raises."""


class Dates(NamedTuple):
    """In seconds since the epoch."""

    started: float
    updated: float
    ended: float | None = None


class Stored(NamedTuple):
    """A game as the tables have it.

    Text is bytes, so that text that is no longer UTF-8 is this game's damage, not the journal's.
    """

    number: int
    seat: int
    origin: bytes
    kind: bytes
    helped: int
    dates: Dates
    summary: bytes | None
    setup: bytes | None
    private: bytes
    events: Sequence[tuple[int, bytes]]


class Saved(NamedTuple):
    """How much of a record the tables have."""

    db: sqlite3.Connection
    """Through any other connection, all this has to be found out again."""
    id: int
    dates: Dates
    events: int = 0
    private: str = ""
    last: Event | None = None
    """The last of those events, which alone may be replaced."""
    heading: object = None
    """What the record's row and its summary follow from, which few moves change."""
    summary: Summary | None = None

    @property
    def key(self) -> tuple[int, float]:
        """In a journal that has been replaced, the number alone may be another game's."""
        return self.id, self.dates.started


def can_go_on(record: Record) -> bool:
    return record.unfinished and record.origin is not Origin.IMPORTED


def puzzle_of(rules: Rules) -> str:
    """Only what decides the code, so that playing with more tries also uses up the attempt."""
    return f"{rules.holes}:{rules.symbols}:{rules.repeats:d}:{rules.leading_zero:d}"


def insert(db: sqlite3.Connection, dates: Dates, number: int | None = None) -> Saved:
    """An empty row for `write` to fill. It has this number if that is free."""
    if number and db.execute("SELECT 1 FROM records WHERE id = ?", (number,)).fetchone():
        number = None
    cursor = db.execute(
        "INSERT INTO records (id, seat, origin, helped, unfinished, started, updated) "
        "VALUES (?, 0, '', 0, 0, ?, ?)",
        (number, dates.started, dates.updated),
    )
    return Saved(db, cursor.lastrowid or 0, dates)


def make_room(db: sqlite3.Connection, dates: Dates, number: int | None) -> Saved:
    """An empty row for `write` to fill: a new one, or that of this game, with its log removed."""
    query = "UPDATE records SET started = ? WHERE id = ?"
    if number is None or not db.execute(query, (dates.started, number)).rowcount:
        return insert(db, dates)
    db.execute("DELETE FROM events WHERE record = ?", (number,))
    return Saved(db, number, dates)


def find_again(db: sqlite3.Connection, record: Record, saved: Saved) -> Saved | None:
    """What another connection has of the record. `None` also if it has moves that this lacks."""
    if not db.execute("SELECT 1 FROM records WHERE id = ? AND started = ?", saved.key).fetchone():
        return None
    there = [text for _, text in _events(db, saved.id)]
    here = [_event_json(event).encode() for event in record.events[: len(there)]]
    if len(here) < len(there) or here[:-1] != there[:-1]:
        return None
    return Saved(db, saved.id, saved.dates, len(there))


def write(record: Record, saved: Saved, now: float | None = None) -> Saved:
    """Add all that is new. Without `now`, the dates stay as they are."""
    db, match, dates = saved.db, record.match, saved.dates
    if record.origin is Origin.DAILY and dates.ended is None and _attempt_is_taken(record, saved):
        record.origin = Origin.RETRIED
    updated = now or dates.updated
    # A game's end is dated by the clock, even when `updated` has to be ahead of the clock.
    ended = (dates.ended or min(updated, time.time())) if match and match.outcome else None
    progress = match and (match.setup, match.outcome, _boards_done(match))
    kept = record.private
    rated = dict(kept.ratings), len(kept.luck_is_current)
    summed = rated, kept.deleted, record.kind, kept.placing, kept.party is None
    heading = progress, _standing(record), ended, summed
    if saved.summary and heading == saved.heading:
        summary: Summary | None = msgspec.structs.replace(saved.summary, events=len(record.events))
    else:
        summary = summarise(record) if match else None
        _write_heading(db, saved.id, record, ended)
    query = "UPDATE records SET summary = ?, updated = ? WHERE id = ?"
    db.execute(query, (summary and _json(summary), updated, saved.id))
    replaced = saved.events > 0 and record.events[saved.events - 1] is not saved.last
    db.executemany(
        "INSERT OR REPLACE INTO events VALUES (?, ?, ?)",
        (
            (saved.id, number, _event_json(record.events[number]))
            for number in range(saved.events - replaced, len(record.events))
        ),
    )
    if (private := _json(record.private)) != saved.private:
        db.execute("INSERT OR REPLACE INTO private VALUES (?, ?)", (saved.id, private))
        db.executemany(
            "INSERT OR REPLACE INTO tokens VALUES (?, ?)",
            ((token, saved.id) for token in record.private.tokens.values()),
        )
    if summary and (day := record.kind.day) and record.origin is Origin.DAILY:
        _note_attempt(db, saved.id, day, summary)
    dates = Dates(dates.started, updated, ended)
    return Saved(db, saved.id, dates, len(record.events), private, _last(record), heading, summary)


def add_ratings(copy: Record, key: tuple[int, float], db: sqlite3.Connection) -> None:
    """To the game as it is stored now, which may have gone on, or been deleted or replaced."""
    if db.execute("SELECT 1 FROM records WHERE id = ? AND started = ?", key).fetchone():
        stored, saved = read(db, copy.store, key[0])
        if not stored.unfinished:
            current = copy.private.luck_is_current
            stored.private.ratings |= {board: copy.private.ratings[board] for board in current}
            stored.private.luck_is_current |= current
            write(stored, saved)


def read(db: sqlite3.Connection, store: Store, number: int) -> tuple[Record, Saved]:
    """Raises `Unavailable` if there is no such game, and one of `DAMAGE`."""
    row: Any = db.execute(
        "SELECT seat, CAST(origin AS BLOB), CAST(kind AS BLOB), helped, CAST(started AS REAL), "
        "CAST(updated AS REAL), CAST(ended AS REAL), CAST(summary AS BLOB), CAST(setup AS BLOB), "
        "CAST(data AS BLOB) FROM records LEFT JOIN private ON record = id WHERE id = ?",
        (number,),
    ).fetchone()
    if row is None:
        raise Unavailable(Reason.NO_SUCH_GAME)
    seat, origin, kind, helped, started, updated, ended, summary, setup, private = row
    dates, events = Dates(started or 0.0, updated or 0.0, ended), _events(db, number)
    stored = Stored(number, seat, origin, kind, helped, dates, summary, setup, private, events)
    record = replayed(store, stored)
    return record, Saved(db, number, dates, len(events), private.decode(), _last(record))


def replayed(store: Store, stored: Stored) -> Record:
    """Raises one of `DAMAGE`, also for a log that has a hole or has lost its end."""
    events = [
        codec.event_from_json(codec.decode(text, codec.EventJson)) for _, text in stored.events
    ]
    match = machine.replay(codec.decode(stored.setup, Setup), events) if stored.setup else None
    if stored.seat not in SEATS or (match is None and (events or stored.summary)):
        raise ValueError("no such seat, or a game without a setup")
    if any(place != number for place, (number, _) in enumerate(stored.events)):
        raise ValueError("the log has a hole")
    if match and (summary := summary_of(stored)):
        lacks_end = summary.result is not Result.UNFINISHED and match.outcome is None
        if lacks_end or len(events) < (summary.events or 0):
            raise ValueError("the log has lost its end")
    kind = codec.decode(stored.kind, AnyKind)
    if match and kind.way is not match.setup.way:
        raise ValueError("the kind is not that of the setup")
    return Record(
        store,
        codec.decode(stored.private, Private),
        Origin(stored.origin.decode()),
        kind,
        bool(stored.helped),
        stored.seat,
        match,
        events,
        stored.number,
    )


def summary_of(stored: Stored) -> Summary | None:
    """`None` also if it is damaged, since it can be derived again."""
    try:
        return codec.decode(stored.summary or b"", Summary)
    except DAMAGE:
        return None


def _last(record: Record) -> Event | None:
    return record.events[-1] if record.events else None


def _boards_done(match: Match) -> int:
    return len(match.boards) - len(match.open_boards)


def _standing(record: Record) -> tuple[int, Origin, str | None, bool, bool]:
    day = record.kind.day.isoformat() if record.kind.day else None
    return record.seat, record.origin, day, record.helped, can_go_on(record)


def _write_heading(
    db: sqlite3.Connection, number: int, record: Record, ended: float | None
) -> None:
    setup, kind = record.match and record.match.setup, _json(record.kind)
    db.execute(
        "UPDATE records SET match_id = ?, setup = ?, seat = ?, origin = ?, day = ?, helped = ?, "
        "unfinished = ?, ended = ?, kind = ? WHERE id = ?",
        (setup and setup.id, setup and _json(setup), *_standing(record), ended, kind, number),
    )


def _events(db: sqlite3.Connection, number: int) -> list[tuple[int, bytes]]:
    query = "SELECT number, CAST(event AS BLOB) FROM events WHERE record = ? ORDER BY number"
    return db.execute(query, (number,)).fetchall()


def _attempt_is_taken(record: Record, saved: Saved) -> bool:
    """Whether another game counts for this daily code, as after a restore while it is played."""
    if record.match is None or (day := record.kind.day) is None:
        return False
    query = "SELECT 1 FROM dailies WHERE puzzle = ? AND day = ? AND record IS NOT ?"
    key = puzzle_of(record.match.setup.rules), day.isoformat(), saved.id
    return saved.db.execute(query, key).fetchone() is not None


def _note_attempt(db: sqlite3.Connection, number: int, day: date, summary: Summary) -> None:
    """The first game to be noted for a puzzle stays its attempt."""
    db.execute(
        "INSERT INTO dailies VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (puzzle, day) DO UPDATE "
        "SET finished = excluded.finished, solved_in = excluded.solved_in, "
        "helped = excluded.helped WHERE record = excluded.record",
        (
            puzzle_of(summary.rules),
            day.isoformat(),
            number,
            summary.result is not Result.UNFINISHED,
            summary.tries[0] if summary.tries else None,
            summary.helped or preset_of(summary.rules) is None,
        ),
    )


def _event_json(event: Event) -> str:
    return _json(codec.event_to_json(event))


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()
