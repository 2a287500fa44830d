"""One game as an export and a backup both hold it, and the one way in which both read it."""

from collections.abc import Container
from pathlib import Path
from typing import Any, Literal, NamedTuple, TypeVar

import msgspec

from mastermind_qt.engine.party_results import PartyResults
from mastermind_qt.engine.record import Placing, Private, Record, Store
from mastermind_qt.game import machine
from mastermind_qt.game.events import Ending, Event
from mastermind_qt.game.match import Match
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Refusal, Unavailable
from mastermind_qt.game.setup import Setup
from mastermind_qt.kinds.kind import Kind
from mastermind_qt.kinds.origin import Origin
from mastermind_qt.kinds.ways import AnyKind
from mastermind_qt.protocol import codec
from mastermind_qt.storage.exchange import documents
from mastermind_qt.storage.exchange.documents import bad_field
from mastermind_qt.storage.exchange.game_checks import wrong_field
from mastermind_qt.storage.migrations.kinds_from_flags import flags_in, take_kind

_AUDITS = {
    Ending.OTHER_CODE: Reason.OTHER_CODE,
    Ending.ILLEGAL_CODE: Reason.ILLEGAL_CODE,
    Ending.WRONG_MARKS: Reason.WRONG_MARKS,
}


class GameJson(msgspec.Struct, omit_defaults=True, kw_only=True):
    """It names each field, so that no secret can get into a file unnoticed."""

    kind: AnyKind | None = None
    """`None` only in a file of a version that had flags instead."""
    setup: Setup
    seat: Literal[0, 1]
    helped: bool
    events: list[codec.EventJson]
    failed_audit: Ending | None = None
    """It tells a game that ended so from a file that was changed afterwards."""
    hinted: dict[int, list[int]] = {}
    placing: Placing | None = None
    party: PartyResults | None = None

    def to_record(self, store: Store, match: Match, events: list[Event]) -> Record:
        assert self.kind is not None
        private = Private(hinted=self.hinted, placing=self.placing, party=self.party)
        origin = Origin.IMPORTED
        return Record(store, private, origin, self.kind, self.helped, self.seat, match, events)


G = TypeVar("G", bound=GameJson)


class _Log(msgspec.Struct):
    setup: dict[str, Any]
    events: list[codec.EventJson]


class _Party(msgspec.Struct):
    guests: list[_Log]


class _Logs(_Log):
    failed_audit: Ending | None = None
    party: _Party | None = None


class _Replayed(NamedTuple):
    match: Match
    events: list[Event]


def fields_of(record: Record) -> dict[str, Any]:
    """For a `GameJson`."""
    match = record.playing
    return {
        "kind": record.kind.exported(record),
        "setup": match.setup,
        "seat": record.seat,
        "helped": record.helped,
        "events": [codec.event_to_json(event) for event in record.events],
        "failed_audit": _failed_audit(match),
        "hinted": record.private.hinted,
        "placing": record.placing,
        "party": record.party,
    }


def read_game(
    store: Store,
    path: Path,
    part: Any,
    form: type[G],
    *,
    has_kind: bool,
    declares_audits: bool = True,
) -> tuple[Record, G]:
    """The game replayed, and its fields. Raises `Unavailable` with the cause."""
    logs = documents.typed(path, part, _Logs)
    match, events = _replay(path, logs, {logs.failed_audit} if declares_audits else _AUDITS)
    # A backup of version 1 could not declare a failed audit, but only another program's can fail.
    if (failed := _failed_audit(match)) and not (declares_audits or match.setup.way.over_network):
        raise Unavailable(_AUDITS[failed], path=path)
    for guest in logs.party.guests if logs.party else ():
        _replay(path, guest)
    game = documents.typed(path, part, form)
    if not has_kind:
        game.kind = kind_from_flags(path, part)
    elif game.kind is None:
        raise bad_field(path, "kind")
    record = game.to_record(store, match, events)
    if field := wrong_field(record):
        raise bad_field(path, field)
    return record, game


def kind_from_flags(path: Path, game: dict[str, Any]) -> Kind:
    """For a game in an export before version 4, or in a backup before 3. Raises `Unavailable`."""
    flags = flags_in(game)
    details = take_kind(game["setup"].get("way"), game.get("origin"), flags)
    if flags:  # No kind of game had this flag beside the others.
        raise bad_field(path, next(iter(flags)))
    try:
        return msgspec.convert(details, AnyKind)
    except msgspec.ValidationError as error:
        raise bad_field(path, error) from error


def _failed_audit(match: Match) -> Ending | None:
    return match.outcome.ending if match.outcome and match.outcome.ending in _AUDITS else None


def _replay(path: Path, log: _Log, declared: Container[Ending | None] = ()) -> _Replayed:
    setup = documents.typed(path, log.setup, Setup)
    _require_fields(path, msgspec.to_builtins(setup), log.setup)
    run, events = machine.Run(machine.start(setup)), []
    for position, given in enumerate(log.events, 1):
        try:
            events.append(event := codec.event_from_json(given))
            run.apply(event)
        except Refusal as refusal:
            raise Unavailable(
                Reason.BAD_EVENT, path=path, cause=refusal, position=position
            ) from refusal
        if (end := run.outcome) and end.ending in _AUDITS and end.ending not in declared:
            raise Unavailable(_AUDITS[end.ending], path=path)
        if hasattr(event, "ms") and "ms" not in given:
            raise bad_field(path, "ms")
    return _Replayed(run.match, events)


def _require_fields(path: Path, whole: dict[str, Any], given: dict[str, Any]) -> None:
    """A field that the file lacks would silently have taken its default."""
    for key, value in whole.items():
        if key not in given:
            raise bad_field(path, key)
        if isinstance(value, dict):
            _require_fields(path, value, given[key])
