"""The list of stored games."""

import time
from typing import NamedTuple

import msgspec

from mastermind_qt.engine.record import Record
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Unavailable
from mastermind_qt.game.setup import Way
from mastermind_qt.kinds.kind import Kind
from mastermind_qt.storage.journal import Journal
from mastermind_qt.storage.summary import Result, Summary, summarise

_DECODER = msgspec.json.Decoder(Summary)


class StoredGame(NamedTuple):
    number: int
    when: float
    """When it ended, or was last played or imported, in seconds since the epoch."""
    summary: Summary | None
    """`None` if the game is damaged. It is still listed, so that it can be deleted."""


def stored_games(
    journal: Journal,
    *,
    dated: bool = False,
    unfinished: bool = False,
    kind: type[Kind] | None = None,
) -> list[StoredGame]:
    """Every game that has begun, latest first. Raises `Unavailable`.

    `dated` keeps only daily codes, `unfinished` what can be continued, and `kind` its games.
    """
    query = (
        "SELECT id, CAST(coalesce(ended, min(updated, :now)) AS REAL), CAST(summary AS BLOB) "
        f"FROM records WHERE {'day' if dated else 'match_id'} IS NOT NULL"
    ) + " AND unfinished = 1" * unfinished
    query += " AND instr(kind, :key)" * bool(kind)
    # A date yet to come means that the clock was put back, and only `updated` keeps the order.
    query += " ORDER BY iif(updated > :now, updated, coalesce(ended, updated)) DESC, id DESC"
    # Searched for as text, since SQLite's JSON functions fail at a game that is damaged.
    values = {"now": time.time(), "key": kind and f'"key":"{kind.__struct_config__.tag}"'}
    rows = journal.database.read(lambda db: db.execute(query, values).fetchall())
    listed = []
    for number, when, stored in rows:
        summary: Summary | None
        try:
            summary = _DECODER.decode(stored)
        except (ValueError, TypeError) as error:
            journal.database.log_fault(f"the summary of game {number} is damaged", error)
            summary = _replayed(journal, number)
        else:
            # Release 1.1.0 stored a loss for everybody without a place, even the codemaker.
            if summary.way is Way.PARTY and summary.result is Result.LOST and not summary.placing:
                summary = _replayed(journal, number)
        listed.append(StoredGame(number, when, summary))
    return listed


def find(journal: Journal, number: int | None, *, finished: bool = False) -> Record:
    """The game with this number, or else the latest that can be read. Raises `Unavailable`."""
    if number is not None:
        if (record := journal.read(number)).match is None or record.private.deleted:
            raise Unavailable(Reason.NO_SUCH_GAME)
        return record
    query = (
        f"SELECT id FROM records WHERE {'ended' if finished else 'match_id'} IS NOT NULL "
        "ORDER BY updated DESC, id DESC"
    )
    for (each,) in journal.database.read(lambda db: db.execute(query).fetchall()):
        if readable := _readable(journal, each):
            return readable
    raise Unavailable(Reason.NO_FINISHED_GAME if finished else Reason.NO_GAME_YET)


def _replayed(journal: Journal, number: int) -> Summary | None:
    try:
        record = journal.read(number)
    except Unavailable:
        return None
    return summarise(record) if record.match else None


def _readable(journal: Journal, number: int) -> Record | None:
    try:
        return find(journal, number)
    except Unavailable:
        return None
