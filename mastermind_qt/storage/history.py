"""The list of stored games."""

from typing import NamedTuple

import msgspec

from mastermind_qt.play.record import Record
from mastermind_qt.storage.journal import Journal
from mastermind_qt.storage.mishap import Fault, Unavailable
from mastermind_qt.storage.summary import Summary, summarise

_DECODER = msgspec.json.Decoder(Summary)


class Entry(NamedTuple):
    number: int
    when: float
    """When it ended, or was last played or imported, in seconds since the epoch."""
    can_continue: bool
    summary: Summary | None
    """`None` if the game is damaged. It is still listed, so that it can be deleted."""


def entries(journal: Journal) -> list[Entry]:
    """Every game that has begun, latest first. Raises `Unavailable`."""
    query = (
        "SELECT id, CAST(coalesce(ended, updated) AS REAL), unfinished = 1, CAST(summary AS BLOB) "
        "FROM records WHERE match_id IS NOT NULL"
    )
    listed = []
    for number, when, unfinished, stored in journal.database.read(
        lambda db: db.execute(query).fetchall()
    ):
        summary: Summary | None
        try:
            summary = _DECODER.decode(stored)
        except (ValueError, TypeError):
            summary = _replayed(journal, number)
        listed.append(Entry(number, when, bool(unfinished and summary), summary))
    listed.sort(key=lambda entry: (entry.when, entry.number), reverse=True)
    return listed


def find(journal: Journal, number: int | None, *, finished: bool = False) -> Record:
    """The game with this number, or else the latest that can be read. Raises `Unavailable`."""
    if number is not None:
        if (record := journal.read(number)).match is None:
            raise Unavailable(Fault.NO_SUCH_GAME)
        return record
    query = (
        f"SELECT id FROM records WHERE {'ended' if finished else 'match_id'} IS NOT NULL "
        "ORDER BY updated DESC, id DESC"
    )
    for (each,) in journal.database.read(lambda db: db.execute(query).fetchall()):
        if readable := _readable(journal, each):
            return readable
    raise Unavailable(Fault.NO_FINISHED_GAME if finished else Fault.NO_GAME_YET)


def _replayed(journal: Journal, number: int) -> Summary | None:
    record = _readable(journal, number)
    return summarise(record) if record else None


def _readable(journal: Journal, number: int) -> Record | None:
    try:
        return find(journal, number)
    except Unavailable:
        return None
