"""Every way to begin or continue a game. Each returns a session that has yet to be started."""

import secrets
from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from itertools import takewhile

from mastermind_qt.game import events as ev
from mastermind_qt.game.codes import Code, mark
from mastermind_qt.game.commitment import commit
from mastermind_qt.game.level import Level
from mastermind_qt.game.match import Board
from mastermind_qt.game.numbers import GAME_NUMBERS, daily_code, numbered_code
from mastermind_qt.game.rules import Rules
from mastermind_qt.game.setup import COMPUTER_SEAT, Maker, Setup, Terms, Way, clean_name
from mastermind_qt.play import keeper
from mastermind_qt.play.address import Address
from mastermind_qt.play.opening import draw_setup, new_token, rematch_of
from mastermind_qt.play.record import Origin, Place, Private, Record
from mastermind_qt.runtime.local_session import LocalSession
from mastermind_qt.runtime.network.guest import GuestSession
from mastermind_qt.runtime.network.host import HostSession
from mastermind_qt.runtime.session import Pace, Session
from mastermind_qt.storage import daily
from mastermind_qt.storage.journal import Journal
from mastermind_qt.storage.mishap import Fault, Unavailable

# Stored as it is; `wording.game.player` shows it in the player's language.
_COMPUTER = "Computer"


class Games:
    """Wrong settings raise a `Refusal`, and a game that cannot be opened `Unavailable`."""

    def __init__(self, journal: Journal, pace: Pace) -> None:
        self.journal = journal
        self._pace = pace

    def crack(self, rules: Rules, name: str, number: int | None = None) -> LocalSession:
        origin = Origin.FRESH if number is None else Origin.NUMBERED
        number = secrets.choice(GAME_NUMBERS) if number is None else number
        record = Record(self.journal, Private(game_number=number), origin)
        return self._crack(record, rules, name, numbered_code(rules, number))

    def daily(self, rules: Rules, name: str, day: date) -> LocalSession:
        """The day's puzzle: begun, continued, or played again as practice."""
        attempt = daily.attempt(self.journal.database, rules, day)
        if attempt and attempt.number and attempt.open:
            try:
                return LocalSession(self._take(attempt.number), self._pace)
            except Unavailable as error:
                if error.mishap.fault is Fault.IN_USE:
                    raise
        record = Record(self.journal, origin=Origin.RETRIED if attempt else Origin.DAILY, day=day)
        return self._crack(record, rules, name, daily_code(rules, day))

    def retry(self, setup: Setup, board: Board, row: int, name: str) -> LocalSession:
        """Practice: a revealed board again, with the guesses before this row already made."""
        assert board.code is not None
        made = (each.guess for each in board.rows[:row] if each.guess)
        # A person who marked wrongly may have let the right guess pass.
        guesses = list(takewhile(lambda guess: guess != board.code, made))
        record = Record(self.journal, origin=Origin.RETRIED)
        return self._crack(record, setup.rules, name, board.code, guesses)

    def think(self, rules: Rules, name: str, level: Level) -> LocalSession:
        terms = Terms(rules, 1, None, Maker.ME)
        return self._local(draw_setup(Way.THINK, terms, (name, _COMPUTER), level))

    def against_computer(
        self, terms: Terms, name: str, level: Level, opponent: str | None = None
    ) -> LocalSession:
        names = name, _COMPUTER if opponent is None else opponent
        return self._local(draw_setup(Way.COMPUTER, terms, names, level))

    def same_screen(self, terms: Terms, name: str, friend: str) -> LocalSession:
        return self._local(draw_setup(Way.SAME_SCREEN, terms, (name, friend)))

    def again(self, setup: Setup) -> LocalSession:
        """Another local game like this one. In a match the other player makes the first code."""
        if setup.way is Way.CRACK:
            return self.crack(setup.rules, setup.names[0])
        return self._local(
            rematch_of(setup) if setup.way.is_match else replace(setup, id=new_token())
        )

    def host(self, terms: Terms, name: str, port: int, bind: str = "") -> HostSession:
        place = Place(True, Address(bind, port), clean_name(name), terms)
        return HostSession(self._ticket(place), self._pace)

    def join(self, terms: Terms, name: str, address: Address) -> GuestSession:
        """The terms count only for the first to arrive at a server."""
        place = Place(False, address, clean_name(name), terms)
        return GuestSession(self._ticket(place), self._pace)

    def resume(self, number: int) -> Session:
        record = self._take(number)
        if (place := record.private.place) is None:
            return LocalSession(record, self._pace)
        return (HostSession if place.hosting else GuestSession)(record, self._pace)

    def _take(self, number: int) -> Record:
        record = self.journal.take(number)
        if record.origin is Origin.IMPORTED or not record.unfinished:
            record.release()
            raise Unavailable(Fault.IMPORTED if record.unfinished else Fault.OVER)
        return record

    def _ticket(self, place: Place) -> Record:
        return Record(self.journal, Private(place=place, token=new_token()))

    def _local(self, setup: Setup) -> LocalSession:
        record = Record(self.journal)
        record.begin(setup)
        return LocalSession(record, self._pace)

    def _crack(
        self, record: Record, rules: Rules, name: str, code: Code, guesses: Sequence[Code] = ()
    ) -> LocalSession:
        setup = draw_setup(Way.CRACK, Terms(rules, 1, None, Maker.OPPONENT), (name, _COMPUTER))
        secret = record.private.secrets[0] = keeper.salted(code)
        events: list[ev.Event] = [
            ev.Committed(0, commit(setup.id, 0, COMPUTER_SEAT, secret)),
            ev.Ready(0, 0),
        ]
        for row, guess in enumerate(guesses):
            events += ev.Guessed(0, row, guess), ev.Marked(0, row, *mark(code, guess))
        record.begin(setup, events=events)
        return LocalSession(record, self._pace)
