"""The stored games, as the front ends look back at them."""

import logging
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import NamedTuple

from mastermind_qt.engine.record import Record
from mastermind_qt.game.actions import Action, Offers
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Refusal, Unavailable
from mastermind_qt.game.rules import Rules
from mastermind_qt.runtime import puzzles, today
from mastermind_qt.runtime.giving_up import give_up
from mastermind_qt.runtime.paths import journal_path
from mastermind_qt.runtime.retrier import Retrier
from mastermind_qt.runtime.statistics import Statistics, by_rules, results_against
from mastermind_qt.runtime.stored import is_at_stake, offers_for
from mastermind_qt.storage import daily
from mastermind_qt.storage.backup.format import Progress
from mastermind_qt.storage.backup.restoring import Restored, restore
from mastermind_qt.storage.backup.writing import BackedUp, back_up
from mastermind_qt.storage.exchange.export import Imported, export_game, import_game
from mastermind_qt.storage.exchange.overwriting import write_file
from mastermind_qt.storage.history import StoredGame, find, stored_games
from mastermind_qt.storage.journal import Journal
from mastermind_qt.storage.party_journal import finish_killed_parties, remove_guests_of
from mastermind_qt.storage.summary import Result, summarise

_log = logging.getLogger(__name__)

# How far back to look for games to continue.
_UNFINISHED = 20


class DailyStatus(NamedTuple):
    day: date
    attempts: daily.Attempts
    streak: int

    @property
    def attempt(self) -> daily.Attempt | None:
        return self.attempts.get(self.day)


class Archive:
    """Unless it says otherwise, each method raises a `Refusal` for what cannot be done."""

    def __init__(self, journal: Journal, retrier: Retrier | None = None) -> None:
        self.journal = journal
        self._retrier = retrier

    @classmethod
    def open(cls, report: Callable[[Refusal], None]) -> "Archive":
        """The player's own. `report` is told when the journal fails, and when it works again."""
        retrier = Retrier(report)
        retrier.journal = journal = Journal(journal_path(), retrier.report)
        return cls(journal, retrier)

    def close(self) -> None:
        self.journal.close()
        if self._retrier:
            self._retrier.stop()

    @property
    def saving(self) -> bool:
        return self.journal.saving

    @property
    def quit_warning(self) -> Reason | None:
        """It tries the file once more. Where saving can never work, the player has been told."""
        self.journal.catch_up()
        at_risk = self.journal.has_unsaved and self.journal.database.may_return
        return Reason.UNSAVED if at_risk else None

    def history(self) -> list[StoredGame]:
        """Every game that has begun, latest first."""
        finish_killed_parties(self.journal)
        games = stored_games(self.journal)
        return [each for each in games if not (each.summary and each.summary.deleted)]

    def statistics(self) -> list[Statistics]:
        return by_rules(stored_games(self.journal))

    def statistics_for(self, rules: Rules) -> Statistics:
        """It raises nothing: a journal that cannot be read has no figures."""
        try:
            found = by_rules(stored_games(self.journal), rules)
        except Unavailable as refusal:
            _log.warning("The statistics are not shown: %s", refusal)
            return Statistics(rules)
        return found[0] if found else Statistics(rules)

    def results_against(self, record: Record) -> Counter[Result]:
        """Of all the duels with this one's opponent, under any rules. It raises nothing."""
        with suppress(Unavailable):
            return results_against(stored_games(self.journal), summarise(record))
        return Counter()

    def unrated(self, statistics: Statistics) -> list[Record]:
        """For a `Rater`. It raises nothing."""
        return list(filter(None, map(self._readable, statistics.unrated)))

    def offers(self, number: int) -> Offers:
        """It raises nothing: a game that cannot be read can still be deleted."""
        return offers_for(self._readable(number))

    def open_for(self, action: Action, number: int | None) -> Record:
        """The game with this number, or else the latest that suits, if it offers the action."""
        finish_killed_parties(self.journal)
        record = find(self.journal, number, finished=action in (Action.REVIEW, Action.RETRY))
        offers_for(record).require(action)
        return record

    def unfinished(self) -> Iterator[Record]:
        """The latest games that can be continued, without the damaged ones. It raises nothing."""
        records = map(self._readable, self.journal.unfinished(_UNFINISHED))
        return (record for record in records if record and not record.private.deleted)

    def daily_status(self, rules: Rules, day: date | None = None) -> DailyStatus:
        """It raises nothing: a journal that cannot be read has no attempt and no streak."""
        now = today.today()
        try:
            attempts = daily.attempts(self.journal, rules)
        except Unavailable as refusal:
            _log.warning("The daily streak is not shown: %s", refusal)
            attempts = {}
        if day and day != now:
            earlier = {each: attempt for each, attempt in attempts.items() if each <= day}
            return DailyStatus(day, attempts, daily.streak(earlier, day))
        return DailyStatus(now, attempts, daily.streak(attempts, now, today.utc_offset()))

    def path(self, rules: Rules) -> puzzles.Path:
        """It raises nothing."""
        return puzzles.path_of(self.journal, rules)

    @property
    def assistant_refusal(self) -> Refusal | None:
        """Why there is no assistant now. A match that was only left can be gone back to."""
        with suppress(Unavailable):
            for _, _, game in stored_games(self.journal, unfinished=True):
                if game and game.way.two_people and game.result is Result.UNFINISHED:
                    return Unavailable(Reason.NO_ASSISTANT, name=game.opponent)
        return None

    def streak_after(self, record: Record) -> int:
        """The daily streak up to this game's day, or 0 if it is no daily code."""
        day = record.kind.day
        return self.daily_status(record.playing.setup.rules, day).streak if day else 0

    def export_game(self, record: Record, path: Path) -> None:
        offers_for(record).require(Action.EXPORT)
        export_game(self.journal, record, path)

    def write_file(self, path: Path, data: bytes) -> None:
        """Whole or not at all, never over the journal, and a backup there is kept beside it."""
        write_file(self.journal, path, data)

    def import_game(self, path: Path) -> Imported:
        return import_game(self.journal, path)

    def back_up(self, path: Path, progress: Progress = lambda _share: None) -> BackedUp:
        finish_killed_parties(self.journal)
        return back_up(self.journal, path, progress)

    def restore(self, path: Path, progress: Progress = lambda _share: None) -> Restored:
        return restore(self.journal, path, progress)

    def delete(self, number: int) -> None:
        if (record := self._readable(number)) and is_at_stake(record):
            taken = self.journal.take(number)
            taken.private.deleted = True
            give_up(taken)
        elif record and record.private.deleted:
            raise Unavailable(Reason.NO_SUCH_GAME)
        else:
            self.journal.delete(number)
            if record and record.place and record.place.party:
                remove_guests_of(self.journal, record, damaged_too=True)

    def _readable(self, number: int) -> Record | None:
        try:
            return self.journal.read(number)
        except Unavailable as refusal:
            _log.warning("Game %d is passed over: %s", number, refusal)
            return None
