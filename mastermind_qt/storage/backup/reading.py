"""Reading a backup, and checking all of it."""

from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from mastermind_qt.engine.record import Private, Record, Store
from mastermind_qt.game import machine
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Illegal, Refusal, Unavailable
from mastermind_qt.protocol import codec
from mastermind_qt.storage import documents
from mastermind_qt.storage.backup.format import PER_SECOND, VERSION, Checksum, Daily, Game, Progress
from mastermind_qt.storage.documents import BACKUP
from mastermind_qt.storage.rows import Dates

# The checksum takes about this share of the time, and the replays the rest.
_SUMMING = 0.15


class Backup(NamedTuple):
    games: list[tuple[Record, Dates]]
    dailies: list[Daily]


class _Rest(msgspec.Struct):
    """A field that is not named here is from a later release, and is passed over."""

    version: int
    dailies: list[Daily]
    sha256: str


def read_backup(store: Store, path: Path, progress: Progress) -> Backup:
    """Raises `Unavailable` with the cause."""
    rest, games = _split(path, documents.read_text(path, BACKUP))
    try:
        known = msgspec.convert(rest, _Rest)
    except ValueError as error:
        raise documents.bad_field(path, error) from error
    checksum = Checksum()
    for done, game in enumerate(games):
        progress(_SUMMING * done / len(games))
        checksum.add(_decode(path, game, Any))
    checksum.add({name: value for name, value in rest.items() if name != "sha256"})
    if str(checksum) != known.sha256:
        raise Unavailable(Reason.ALTERED, path=path)
    if known.version != VERSION:
        raise Unavailable(Reason.BAD_FIELD, path=path, cause="version")
    replayed = []
    for done, game in enumerate(games):
        progress(_SUMMING + (1 - _SUMMING) * done / len(games))
        typed = _decode(path, game, Game)
        try:
            replayed.append(_replayed(store, typed))
        except Refusal as refusal:
            raise Unavailable(
                Reason.BAD_GAME, path=path, position=done + 1, cause=refusal
            ) from refusal
    return Backup(replayed, known.dailies)


def _split(path: Path, text: str) -> tuple[dict[str, Any], list[msgspec.Raw]]:
    """The games are left as text, so that no single step takes long."""
    try:
        fields = msgspec.json.decode(text, type=dict[str, msgspec.Raw])
    except (ValueError, RecursionError) as error:
        # This parser is slower, and says better what is wrong.
        documents.check_format(path, documents.parse(path, text, BACKUP), BACKUP, VERSION)
        raise documents.bad_field(path, error) from error
    games = fields.pop("games", None)
    rest = {name: _decode(path, value, Any) for name, value in fields.items()}
    documents.check_format(path, rest, BACKUP, VERSION)
    if games is None:
        raise Unavailable(Reason.BAD_FIELD, path=path, cause="games")
    return rest, _decode(path, games, list[msgspec.Raw])


def _decode(path: Path, text: msgspec.Raw, kind: Any) -> Any:
    try:
        return msgspec.json.decode(text, type=kind)
    except (ValueError, RecursionError) as error:
        raise documents.bad_field(path, error) from error


def _replayed(store: Store, game: Game) -> tuple[Record, Dates]:
    events = [codec.event_from_json(each) for each in game.events]
    match = machine.replay(game.setup, events)
    if match.outcome is None:
        raise Illegal(Reason.GAME_NOT_OVER)
    if game.setup.is_computer(game.seat):
        raise Illegal(Reason.MALFORMED, text="seat")
    private = Private(
        game_number=game.game_number,
        hinted=game.hinted,
        ratings=game.ratings,
        lesson=game.lesson,
        utc_offset=game.utc_offset,
        deleted=game.deleted,
        strict=game.strict,
        from_friend=game.from_friend,
        puzzle=game.puzzle,
        placing=game.placing,
    )
    record = Record(store, private, game.origin, game.day, game.helped, game.seat, match, events)
    return record, Dates(*(each / PER_SECOND for each in (game.started, game.updated, game.ended)))
