"""The guests' logs at a party's host, in a file that lasts as long as the party.

They are not the host's own games, so they get no rows in the host's journal. The host's own record
(`head`) does get a copy of them: after each round, at closing, and at every move while this file
cannot be written. So the party is saved whenever the journal is, and a failure to write this file
needs no warning of its own.
"""

import logging
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path

from mastermind_qt.engine.clock import Clock
from mastermind_qt.engine.party.party import Party
from mastermind_qt.engine.party_results import rounds_done
from mastermind_qt.engine.record import GuestCopy, Record, guest_log
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Refusal, Unavailable
from mastermind_qt.game.setup import PARTY_SEAT
from mastermind_qt.protocol import codec
from mastermind_qt.storage.journal import Journal
from mastermind_qt.storage.table_journal import TableJournal

_DAMAGE = (Reason.RESCUED, Reason.SET_ASIDE, Reason.EMPTIED)
_log = logging.getLogger(__name__)


def _path(journal: Journal, head: Record) -> Path:
    return journal.database.path.with_name(f"party-{head.private.token[:12]}.sqlite")


def remove_guests_of(journal: Journal, head: Record, *, damaged_too: bool = False) -> None:
    path = _path(journal, head)
    for each in path.parent.glob(f"{path.name}*"):
        try:
            if damaged_too or ".damaged-" not in each.name:
                each.unlink()
        except OSError as error:
            _log.warning("A party's file was not removed: %s", error)


def finish_killed_parties(journal: Journal) -> None:
    """Keep the results of each party whose host was killed after its end. It raises nothing."""
    query = (
        "SELECT id FROM records JOIN private ON record = id "
        "WHERE ended IS NOT NULL AND instr(data, ?)"
    )

    def heads(file: Path) -> list[tuple[int]]:
        token = f'"token":"{file.stem.removeprefix("party-")}'
        return journal.database.read(lambda db: db.execute(query, (token,)).fetchall())

    for file in list(journal.database.path.parent.glob("party-*.sqlite")):
        with suppress(Unavailable):  # Usually its host is still looking at the podium.
            for (number,) in heads(file):
                _finish(journal, journal.take(number))


def _finish(journal: Journal, head: Record) -> None:
    try:
        if head.party is None:
            with closing(PartyJournal(journal, head)) as store:
                if store.database.has_all_games:
                    # Opening a party brings its logs up to date, and keeps its results.
                    Party(head, store, Clock(), lambda: None)
        if head.party and journal.saving:
            remove_guests_of(journal, head)
    finally:
        head.release()


class PartyJournal(TableJournal):
    """It needs no lock: only the program that has locked the host's own record opens it."""

    def __init__(
        self,
        journal: Journal,
        head: Record,
        on_fault: Callable[[Refusal], None] = lambda _news: None,
    ) -> None:
        """Only damage is told to the player. `on_fault` hears of every fault, to try again."""
        self._journal, self._head, self._on_fault = journal, head, on_fault
        self._guests: list[Record] = []
        self._copied_after: int | None = None
        """How many rounds were done when the host's record last got its copy."""
        self._damage: Refusal | None = None
        path = _path(journal, head)
        if head.match and not head.private.guests and not path.exists():
            self._damage = Unavailable(Reason.EMPTIED, path=path)
        super().__init__(path, self._hear)

    def all(self) -> list[Record]:
        """For each guest, the log in this file or its copy in `head`, whichever is longer."""
        query = "SELECT id FROM records ORDER BY id"
        filed: dict[str, Record] = {}
        with suppress(Unavailable):  # It has been logged, and the copies stand in.
            for (number,) in self.database.read(lambda db: db.execute(query).fetchall()):
                try:
                    record = self._bring_to_table(number)
                    filed[record.playing.setup.id] = record
                except Unavailable:
                    self._damage = Unavailable(Reason.DAMAGED_GAME, path=self.database.path)
        guests = []
        for copy in self._head.private.guests:
            known = copy.log.setup.id in filed
            guests.append(filed.pop(copy.log.setup.id) if known else self.blank(copy.token))
            _fill_from(copy, guests[-1])
        self._guests = [*guests, *filed.values()]
        self._tell_damage()
        return list(self._guests)

    def blank(self, token: str) -> Record:
        self._guests.append(record := super().blank(token))
        return record

    def discard(self, record: Record) -> None:
        self._guests.remove(record)
        self._copied_after = None
        self._at_tables.discard(record)
        self._changed.pop(record, None)
        super().discard(record)

    def commit(self) -> None:
        changed, match = bool(self._changed or self._removed), self._head.match
        super().commit()
        if changed and match and (not self.saving or self._copied_after != rounds_done(match)):
            self._copy_to_head()
        self._tell_damage()

    def close(self) -> None:
        super().close()
        self._copy_to_head()

    def _copy_to_head(self) -> None:
        head = self._head
        # A finished party has its results instead. With no guests loaded, keep the old copy.
        if head.match is None or head.party or not self._guests:
            return
        head.private.guests = [
            GuestCopy(guest_log(each), each.private.tokens.get(0, ""), dict(each.private.spent_ms))
            for each in self._guests
        ]
        self._copied_after = rounds_done(head.match)
        self._journal.amend(head)

    def _hear(self, news: Refusal) -> None:
        if news.reason in _DAMAGE:
            self._damage = news
        self._on_fault(news)

    def _tell_damage(self) -> None:
        """Call it after reading the logs, since the message says how many guests were kept."""
        if damage := self._damage:
            self._damage = None
            values = {"number": self._head.id, "kept": len(self._guests)}
            self._journal.report(
                Unavailable(Reason.PARTY_DAMAGED, path=damage.values["path"], **values)
            )


def _fill_from(copy: GuestCopy, record: Record) -> None:
    private = record.private
    private.first_round = copy.log.first_round
    is_behind = record.match is None or len(record.events) < len(copy.log.events)
    # The file's own token is the newer, if the seat has been given to somebody else.
    if is_behind or not private.tokens:
        private.tokens = {0: copy.token}
    if is_behind:
        private.spent_ms = dict(copy.spent_ms)
        record.begin(copy.log.setup, PARTY_SEAT, list(map(codec.event_from_json, copy.log.events)))
