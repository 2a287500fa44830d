"""Every way to begin or continue a game. Each returns a session that has yet to be started."""

import logging
import secrets
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date
from itertools import takewhile

from mastermind_qt.engine.opening import draw_setup, new_token, rematch_of
from mastermind_qt.engine.player import keeper
from mastermind_qt.engine.record import Origin, Place, Private, Record, Solving
from mastermind_qt.game import events as ev
from mastermind_qt.game.codes import Code, mark
from mastermind_qt.game.commitment import commit
from mastermind_qt.game.level import Level
from mastermind_qt.game.match import Board
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Illegal, Unavailable
from mastermind_qt.game.rules import Rules, random_code
from mastermind_qt.game.setup import (
    COMPUTER_SEAT,
    Maker,
    Setup,
    Terms,
    Way,
    check_guests,
    clean_name,
)
from mastermind_qt.game.sharing.numbers import GAME_NUMBERS, Puzzle, daily_code, numbered_code
from mastermind_qt.protocol.address import Address
from mastermind_qt.runtime import puzzles, today
from mastermind_qt.runtime.actions import Action
from mastermind_qt.runtime.giving_up import give_up
from mastermind_qt.runtime.sessions.guest import GuestSession
from mastermind_qt.runtime.sessions.host import HostSession
from mastermind_qt.runtime.sessions.kept_seats import KeptSeats
from mastermind_qt.runtime.sessions.local import LocalSession
from mastermind_qt.runtime.sessions.party_host import PartyHostSession
from mastermind_qt.runtime.sessions.puzzle import PuzzleSession
from mastermind_qt.runtime.sessions.session import Pace, Session
from mastermind_qt.runtime.sessions.watcher import WatchSession
from mastermind_qt.runtime.stored import boards_to_retry, is_at_stake, offers_for
from mastermind_qt.storage import daily
from mastermind_qt.storage.history import stored_games
from mastermind_qt.storage.journal import Journal

# Stored as it is; `view.words.game.player` shows it in the player's language.
_COMPUTER = "Computer"
_CANDIDATES = 20
_log = logging.getLogger(__name__)


def _listening_at(bind: str, port: int | None) -> Address:
    return Address(bind) if port is None else Address(bind, port)


class Games:
    """Wrong settings raise a `Refusal`, and a game that cannot be opened `Unavailable`."""

    def __init__(self, journal: Journal, pace: Pace) -> None:
        self.journal = journal
        self._pace = pace

    def crack(
        self, rules: Rules, name: str, number: int | None = None, *, strict: bool = False
    ) -> LocalSession:
        """A fresh board gives up the one that `board_at_stake` finds, so ask the player first."""
        old = self.board_at_stake(rules) if number is None else None
        origin = Origin.FRESH if number is None else Origin.NUMBERED
        number = secrets.choice(GAME_NUMBERS) if number is None else number
        record = Record(self.journal, Private(game_number=number, strict=strict), origin)
        # The new board comes first, so that settings that are refused cost nothing.
        session = self._crack(record, rules, name, numbered_code(rules, number))
        if old and old.id:
            with suppress(Unavailable):  # Its session is still open.
                give_up(self.journal.take(old.id))
        return session

    def board_at_stake(self, rules: Rules) -> Record | None:
        """The begun board that a fresh one with these rules would replace.

        If this program is playing it, close that session before calling `crack`.
        """
        try:
            unfinished = stored_games(self.journal, unfinished=True)
        except Unavailable as error:
            _log.warning("No board is replaced: %s", error)
            return None
        for number, _, game in unfinished:
            if game and game.way is Way.CRACK and game.rules == rules and not game.day:
                with suppress(Unavailable):
                    record = self.journal.read(number)
                    if is_at_stake(record) and not self.journal.is_played_elsewhere(number):
                        return record
        return None

    def lesson(self, rules: Rules, name: str) -> LocalSession:
        """A board on which the coach speaks unasked."""
        record = Record(self.journal, Private(lesson=True), helped=True)
        return self._crack(record, rules, name, random_code(rules, secrets.SystemRandom()))

    def friends_code(
        self, rules: Rules, name: str, code: Code, *, strict: bool = False
    ) -> LocalSession:
        record = Record(self.journal, Private(from_friend=True, strict=strict), Origin.NUMBERED)
        return self._crack(record, rules, name, code)

    def path(self, rules: Rules) -> puzzles.Path:
        return puzzles.path_of(self.journal, rules)

    def puzzle(self, puzzle: Puzzle, name: str, *, again: bool = False) -> LocalSession:
        """Continued if it is half done, and at its proof if it is over, unless `again`.

        It blocks unless a `puzzles.PuzzleMaker` has made it.
        """
        (rules, grade, number), path = puzzle, self.path(puzzle.rules)
        try:
            if begun := path.begun.get((grade, number)):
                return self.open(self._take(begun))
            if not again and (ended := path.ended.get((grade, number))):
                return self.open(self.journal.read(ended))
        except Unavailable as error:
            if error.reason is Reason.IN_USE:
                raise
            _log.warning("The puzzle is begun afresh: %s", error)
        _, clues, code = puzzles.make(puzzle)
        if rules.tries and rules.tries <= len(clues):
            rules = replace(rules, tries=None)
        # Like any game played by number, it counts for no streak or record.
        record = Record(self.journal, Private(puzzle=Solving(grade, number)), Origin.NUMBERED)
        return self._crack(record, rules, name, code, [guess for guess, _ in clues])

    def puzzle_after(self, record: Record) -> Puzzle | None:
        """What `again` begins, if this game is a puzzle."""
        return record.puzzle and self.path(record.puzzle.rules).after(record.puzzle)

    def open(self, record: Record) -> LocalSession:
        """A game at this screen. A finished one opens at its result."""
        return (PuzzleSession if record.puzzle else LocalSession)(record, self._pace)

    def daily(
        self,
        rules: Rules,
        name: str,
        day: date | None = None,
        *,
        again: bool = False,
        strict: bool = False,
    ) -> LocalSession:
        """A day's code, by default today's: begun, continued, or opened at its result.

        With `again`, or if its game is gone, a finished one is played again as practice.
        """
        now = today.today()
        day = day or now
        attempt = daily.attempts(self.journal, rules).get(day)
        if day > now and attempt is None:
            raise Illegal(Reason.FUTURE_DAY)
        if attempt and attempt.number and (attempt.open or not again):
            try:
                opened = self._take if attempt.open else self.journal.read
                record = opened(attempt.number)
                record.private.strict |= (
                    strict and attempt.open and not record.playing.boards[0].rows
                )
                return self.open(record)
            except Unavailable as error:
                if error.reason is Reason.IN_USE:
                    raise
                _log.warning("The daily code is played afresh: %s", error)
        origin = Origin.DAILY if day == now and attempt is None else Origin.RETRIED
        record = Record(
            self.journal, Private(utc_offset=today.utc_offset(), strict=strict), origin, day
        )
        return self._crack(record, rules, name, daily_code(rules, day))

    def retry(self, record: Record, board: Board, row: int, name: str) -> LocalSession:
        """Practice from before this row, at another code that fits, since the old one was seen."""
        from mastermind_qt.solver.analysis.coaching import draw_code

        offers_for(record).require(Action.RETRY)
        if board.code is None or board not in boards_to_retry(record.playing):
            raise Illegal(Reason.NOTHING_TO_RETRY)
        made = (each.guess for each in board.rows[:row] if each.guess)
        # A person who marked wrongly may have let the right guess pass.
        guesses = list(takewhile(lambda guess: guess != board.code, made))
        rules, history = record.playing.setup.rules, [(g, mark(board.code, g)) for g in guesses]
        code = draw_code(rules, history, board.code, secrets.SystemRandom())
        practice = Record(self.journal, Private(strict=record.strict), Origin.RETRIED)
        return self._crack(practice, rules, name, code, guesses)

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

    def again(self, record: Record) -> Session:
        """Another game like this one. In a match the other player makes the first code."""
        if record.playing.setup.way is Way.PARTY and (place := record.place):
            blank = self._awaiting_match(place)
            if place.hosting:
                return PartyHostSession(self.journal, blank, self._pace)
            return GuestSession(blank, self._pace)
        offers_for(record).require(Action.AGAIN)
        setup = record.playing.setup
        if following := self.puzzle_after(record):
            return self.puzzle(following, setup.names[0])
        if setup.way is Way.CRACK:
            return self.crack(setup.rules, setup.names[0], strict=record.strict)
        return self._local(
            rematch_of(setup) if setup.way.is_match else replace(setup, id=new_token())
        )

    def again_on(self, record: Record, terms: Terms) -> LocalSession:
        """A rematch at this screen, on other terms."""
        offers_for(record).require(Action.AGAIN)
        return self._local(replace(rematch_of(record.playing.setup), terms=terms))

    def host(
        self, terms: Terms, name: str, port: int | None, bind: str = "", *, watchers: bool = True
    ) -> HostSession:
        """With no port it takes the usual one, or any free one if that is taken."""
        place = Place(True, _listening_at(bind, port), clean_name(name), terms, watchers)
        record = self._awaiting_match(place)
        return HostSession(self.journal, record, self._pace, any_port_will_do=port is None)

    def party(
        self,
        terms: Terms,
        name: str,
        port: int | None,
        bind: str = "",
        *,
        watchers: bool = True,
        starts_with: int | None = None,
    ) -> PartyHostSession:
        """The host places the codes if the terms' maker is `ME`, and otherwise plays."""
        if starts_with is not None:
            check_guests(starts_with)
        address, terms = _listening_at(bind, port), terms.fitted_to(Way.PARTY)
        place = Place(True, address, clean_name(name), terms, watchers, True, starts_with)
        record = self._awaiting_match(place)
        return PartyHostSession(self.journal, record, self._pace, any_port_will_do=port is None)

    def join(
        self, terms: Terms, name: str, address: Address, *, watchers: bool = False
    ) -> GuestSession:
        """The terms count only for the first to arrive at a server, and `watchers` only there."""
        place = Place(False, address, clean_name(name), terms, watchers)
        return GuestSession(self._awaiting_match(place), self._pace, self.kept_seats())

    def watch(self, name: str, address: Address, match_id: str = "") -> WatchSession:
        return WatchSession(Place(False, address, clean_name(name), Terms()), self._pace, match_id)

    def kept_seats(self) -> KeptSeats:
        return KeptSeats(self.journal)

    def resume(self, number: int) -> Session:
        record = self._take(number)
        if (place := record.place) is None:
            return self.open(record)
        if not place.hosting:
            return GuestSession(record, self._pace)
        return (PartyHostSession if place.party else HostSession)(self.journal, record, self._pace)

    def resume_latest(self) -> Session:
        """When both ends of a network match share a journal, the end that nobody is playing."""
        refusal = Unavailable(Reason.NOTHING_TO_CONTINUE)
        for number in self.journal.unfinished(_CANDIDATES):
            try:
                return self.resume(number)
            except Unavailable as error:
                if error.reason is Reason.DAMAGED_GAME:
                    self.journal.report(Unavailable(Reason.PASSED_OVER, number=number))
                    continue
                refusal = error
                if error.reason is not Reason.IN_USE or not self.journal.read(number).place:
                    break
        raise refusal

    def _take(self, number: int) -> Record:
        record = self.journal.take(number)
        if refusal := offers_for(record).refusal(Action.CONTINUE):
            record.release()
            raise Unavailable(refusal.reason)
        return record

    def _awaiting_match(self, place: Place) -> Record:
        return Record(self.journal, Private(place=place, token=new_token()))

    def _local(self, setup: Setup) -> LocalSession:
        record = Record(self.journal)
        record.begin(setup)
        return self.open(record)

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
        return self.open(record)
