"""The seats that a guest still holds, for a player who uses Join where Continue was meant."""

import time
from collections.abc import Iterable
from contextlib import suppress

from mastermind_qt.engine.record import Place, Record
from mastermind_qt.game.refusal import Unavailable
from mastermind_qt.protocol import limits, proofs
from mastermind_qt.storage.journal import Journal

# How many unfinished games to look through.
_LATEST = 50


def is_known_at(record: Record, fingerprint: str) -> bool:
    """Whether the table with this certificate may be given the record's token."""
    return record.private.certificate in ("", fingerprint)


class KeptSeats:
    """A seat is found by the address where it was left, or by a host's proof that it holds it."""

    def __init__(self, journal: Journal) -> None:
        self._journal = journal
        self._untried: dict[int, tuple[Record, Place]] = {}
        for number in journal.unfinished(_LATEST):
            with suppress(Unavailable):
                record = journal.read(number)
                if record.place and not record.place.hosting:
                    self._untried[number] = record, record.place

    @property
    def tokens(self) -> list[str]:
        return [record.private.token for record, _ in self._untried.values()]

    def take_recent(self, place: Place) -> Record | None:
        """The match that this player recently left at this address, if any.

        Join asks for it first, because a server is never full and would just start a new match.
        """
        since = time.time() - limits.REJOIN_SECONDS
        return self._take(
            number
            for number, (record, held) in self._untried.items()
            if (held.address, held.name) == (place.address, place.name)
            and (record.private.seen_at or 0) > since
        )

    def take_awaited(self, new_token: str, proof: str) -> Record | None:
        """The match whose token made this proof, which came from a host that is full."""
        proven = [
            number
            for number, (record, _) in self._untried.items()
            if proof == proofs.at_join(record.private.token, new_token)
        ]
        # Each is asked for only once, or a host that stays full would be dialled for ever.
        for number in proven:
            del self._untried[number]
        return self._take(proven)

    def _take(self, numbers: Iterable[int]) -> Record | None:
        for number in numbers:
            with suppress(Unavailable):  # Another program is playing it.
                return self._journal.take(number)
        return None
