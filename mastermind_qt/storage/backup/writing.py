"""Writing a backup."""

import json
import logging
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Unavailable
from mastermind_qt.protocol import codec
from mastermind_qt.storage import documents
from mastermind_qt.storage.backup.format import PER_SECOND, VERSION, Checksum, Daily, Game, Progress
from mastermind_qt.storage.journal import Journal

_log = logging.getLogger(__name__)


class BackedUp(NamedTuple):
    games: int
    damaged: int
    """The finished games that could not be read."""


def back_up(journal: Journal, path: Path, progress: Progress) -> BackedUp:
    """Raises `Unavailable`, and then leaves any earlier file as it was."""
    query = "SELECT id FROM records WHERE ended IS NOT NULL ORDER BY id"
    numbers = journal.database.read(lambda db: db.execute(query).fetchall())
    _require_all_games(journal)
    checksum, lines = Checksum(), []
    for done, (number,) in enumerate(numbers):
        progress(done / len(numbers))
        if game := _game(journal, number):
            lines.append(checksum.add(game))
    rest = {"format": documents.BACKUP.format, "version": VERSION, "dailies": _dailies(journal)}
    checksum.add(rest)
    _require_all_games(journal)
    fields = [f'"{name}": {json.dumps(value)}' for name, value in rest.items()]
    fields += '"games": [\n' + ",\n".join(lines) + "\n]", f'"sha256": "{checksum}"'
    text = "{\n" + ",\n".join(fields) + "\n}\n"
    documents.write(path, text.encode(), journal.database.path)
    return BackedUp(len(lines), len(numbers) - len(lines))


def _require_all_games(journal: Journal) -> None:
    """A backup that lacks games must not take the place of a good one."""
    if not journal.database.has_all_games:
        raise Unavailable(Reason.NOT_BACKED_UP, path=journal.database.path)


def _game(journal: Journal, number: int) -> Any:
    """`None` if it is damaged."""
    try:
        record, dates = journal.read_dated(number)
        if record.match is None or record.match.outcome is None:
            return None
        game = Game(
            record.match.setup,
            1 if record.seat else 0,
            record.origin,
            record.day,
            record.helped,
            round(PER_SECOND * dates.started),
            round(PER_SECOND * dates.updated),
            round(PER_SECOND * (dates.ended or dates.updated)),
            record.game_number,
            [codec.event_to_json(event) for event in record.events],
            record.private.hinted,
            record.private.ratings,
            record.private.lesson,
            record.private.utc_offset,
            record.private.deleted,
            record.strict,
            record.from_friend,
            record.private.puzzle,
            record.placing,
        )
        return _as_it_will_be_read(game)
    except (ValueError, OverflowError) as error:
        if isinstance(error, Unavailable) and error.reason is Reason.UNREADABLE:
            raise
        _log.warning("Game %d is left out of the backup (%s)", number, type(error).__name__)
        return None


def _dailies(journal: Journal) -> list[Any]:
    """Only finished ones, since an open puzzle's code follows from its date."""
    query = "SELECT puzzle, day, solved_in, helped FROM dailies WHERE finished ORDER BY day, puzzle"
    dailies = []
    for puzzle, day, solved_in, helped in journal.database.read(
        lambda db: db.execute(query).fetchall()
    ):
        with suppress(ValueError):
            dailies.append(_as_it_will_be_read(Daily(puzzle, day, solved_in, bool(helped))))
    return dailies


def _as_it_will_be_read(part: Game | Daily) -> Any:
    """Raises `ValueError` for damage that would have the whole file refused."""
    data = msgspec.json.encode(part)
    msgspec.json.decode(data, type=type(part))
    return msgspec.json.decode(data)
