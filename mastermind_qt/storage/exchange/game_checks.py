"""Whether all that a file says beside a game's log is something that play could have led to."""

from collections.abc import Callable

from mastermind_qt.engine.party_results import final_standings
from mastermind_qt.engine.record import Record, placing_in
from mastermind_qt.game.codemakers import NO_CODE
from mastermind_qt.game.refusal import Illegal
from mastermind_qt.game.setup import PARTY_MAKER, PARTY_SEAT, Way
from mastermind_qt.kinds.origin import Origin
from mastermind_qt.storage.summary import own_boards

_HIGHEST_PAR = 100


def wrong_field(record: Record) -> str | None:
    """The name in the file of the first field that cannot be true."""
    wrong = (name for name, holds in _CHECKS.items() if not holds(record))
    return next(wrong, None) or record.kind.wrong_detail(record)


def _is_solo(record: Record) -> bool:
    return record.playing.setup.way is Way.CRACK


def _kind(record: Record) -> bool:
    match = record.playing
    if record.kind.way is not match.setup.way:
        return False
    try:
        improvises = record.kind.improviser(match.setup.rules) is not None
    except Illegal:
        return False
    return improvises == (match.boards[0].commitment == NO_CODE)


def _origin(record: Record) -> bool:
    if record.origin is Origin.DAILY:
        return record.kind.day is not None
    return _is_solo(record) or record.origin in (Origin.FRESH, Origin.IMPORTED)


def _hinted(record: Record) -> bool:
    # A hint is noted just before its guess is played, so it may name the row after the last.
    rows = {board.number: len(board.rows) for board in record.playing.boards}
    hinted = record.private.hinted.items()
    return all(0 <= row <= rows.get(board, -1) for board, each in hinted for row in each)


def _ratings(record: Record) -> bool:
    rows = {board.number: len(board.rows) for board in own_boards(record)}
    return all(
        0 <= rating.skill <= 100
        and 0 <= rating.luck <= 100
        and 0 < rating.par <= _HIGHEST_PAR
        and len(rating.mistakes) <= rows.get(board, -1)
        for board, rating in record.private.ratings.items()
    )


def _placing(record: Record) -> bool:
    played = record.playing.setup.way is Way.PARTY and record.seat == PARTY_SEAT
    return record.placing is None or (played and record.placing.is_possible)


def _party(record: Record) -> bool:
    host, party = record.playing, record.party
    if party is None:
        return True
    if host.setup.way is not Way.PARTY or host.outcome is None:
        return False
    name, guests = host.setup.names[record.seat], [each.replay() for each in party.guests]
    for log, guest in zip(party.guests, guests, strict=True):
        codes = zip(guest.boards, host.boards, strict=False)
        if not (
            (guest.setup.way, guest.setup.terms) == (Way.PARTY, host.setup.terms)
            and guest.setup.names[PARTY_MAKER] == name
            and 0 <= log.first_round <= host.setup.terms.rounds
            and all(theirs.code in (None, own.code) for theirs, own in codes)
        ):
            return False
    standings = final_standings(host, record.seat, guests)
    return party.standings == standings and record.placing == placing_in(standings, name)


_CHECKS: dict[str, Callable[[Record], bool]] = {
    "kind": _kind,
    "seat": lambda record: not record.playing.setup.is_computer(record.seat),
    "origin": _origin,
    "hinted": _hinted,
    "ratings": _ratings,
    "placing": _placing,
    "party": _party,
    "deleted": lambda record: not record.private.deleted or _is_solo(record),
}
