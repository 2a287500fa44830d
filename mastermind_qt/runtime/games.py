"""Every way to begin or continue a game. Each returns a session that has yet to be started."""

import logging
import secrets
from contextlib import suppress
from dataclasses import replace
from datetime import date
from itertools import takewhile

from mastermind_qt.engine.opening import draw_setup, new_token, rematch_of
from mastermind_qt.engine.player import keeper
from mastermind_qt.engine.record import GuestList, Place, Private, Record
from mastermind_qt.game import events as ev
from mastermind_qt.game.actions import Action
from mastermind_qt.game.codemakers import NO_CODE
from mastermind_qt.game.codes import Code, Marks, mark
from mastermind_qt.game.commitment import commit
from mastermind_qt.game.match import Board
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Illegal, Refusal, Unavailable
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
from mastermind_qt.game.sharing.invitation import new_invitation
from mastermind_qt.game.sharing.numbers import Puzzle, daily_code
from mastermind_qt.kinds.entry import Choices, given
from mastermind_qt.kinds.kind import Kind
from mastermind_qt.kinds.matches.network import NetworkMatch
from mastermind_qt.kinds.matches.party import PartyGame
from mastermind_qt.kinds.origin import Origin, is_scored
from mastermind_qt.kinds.plans import (
    DailyCode,
    NewBoard,
    NewGame,
    OverNetwork,
    Plan,
    PuzzleOnPath,
    Rematch,
)
from mastermind_qt.kinds.solo.daily import Daily
from mastermind_qt.kinds.solo.puzzle import Solving
from mastermind_qt.kinds.solo.retry import Retry
from mastermind_qt.protocol.address import Address
from mastermind_qt.runtime import puzzles, today
from mastermind_qt.runtime.giving_up import give_up
from mastermind_qt.runtime.network.relay.choice import chosen_relay
from mastermind_qt.runtime.sessions.guest import GuestSession
from mastermind_qt.runtime.sessions.host import HostSession
from mastermind_qt.runtime.sessions.kept_seats import KeptSeats
from mastermind_qt.runtime.sessions.local import LocalSession
from mastermind_qt.runtime.sessions.party_host import PartyHostSession
from mastermind_qt.runtime.sessions.session import Pace, Session
from mastermind_qt.runtime.sessions.watcher import WatchSession
from mastermind_qt.runtime.stored import boards_to_retry, is_at_stake, offers_for
from mastermind_qt.storage import daily
from mastermind_qt.storage.history import stored_games
from mastermind_qt.storage.journal import Journal

# Stored as it is; `view.words.game.player` shows it in the player's language.
_COMPUTER = "Computer"
_CANDIDATES = 20
_KNOCKING = GuestList()
_log = logging.getLogger(__name__)


def _listening_at(bind: str, port: int | None) -> Address:
    return Address(bind) if port is None else Address(bind, port)


def _guest_list(chosen: Choices) -> GuestList:
    """Raises a `Refusal` if an invitation is asked for, and there is no relay."""
    if chosen.invites and isinstance(relay := chosen_relay(), Refusal):
        raise relay
    return GuestList(chosen.open, new_invitation() if chosen.invites else "")


class Games:
    """Wrong settings raise a `Refusal`, and a game that cannot be opened `Unavailable`."""

    def __init__(self, journal: Journal, pace: Pace) -> None:
        self.journal = journal
        self._pace = pace

    def begin(self, plan: Plan, giving_up: Record | None = None) -> Session:
        """If `board_at_stake` finds a board, it is refused unless that is passed as `giving_up`."""
        match plan:
            case NewBoard():
                return self._board(plan, giving_up)
            case NewGame():
                return self._game(plan)
            case Rematch(kind, setup):
                again = rematch_of(setup) if setup.way.is_match else replace(setup, id=new_token())
                return self._local(kind, again)
            case DailyCode(rules, name, day, strict):
                return self.daily(rules, name, day, strict=strict)
            case PuzzleOnPath():
                return self.puzzle(self._on_path(plan), plan.name)
            case OverNetwork():
                return self._connect(plan)

    def puzzle_for(self, plan: Plan) -> Puzzle | None:
        """The one that the plan would begin, for a front end to have made first."""
        return self._on_path(plan) if isinstance(plan, PuzzleOnPath) else None

    def board_at_stake(self, plan: Plan) -> Record | None:
        """The begun board that the plan would replace, which the player must agree to give up.

        If this program is playing it, close that session before calling `begin`.
        """
        if not (isinstance(plan, NewBoard) and plan.kind.can_be_replaced):
            return None
        if not is_scored(plan.origin, helped=plan.helped):
            return None
        try:
            unfinished = stored_games(self.journal, unfinished=True)
        except Unavailable as error:
            _log.warning("No board is replaced: %s", error)
            return None
        for number, _, game in unfinished:
            if game and game.kind.can_be_replaced and game.rules == plan.rules:
                with suppress(Unavailable):
                    record = self.journal.read(number)
                    if is_at_stake(record) and not self.journal.is_played_elsewhere(number):
                        return record
        return None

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
        kind, guesses = Solving(grade, number), [guess for guess, _ in clues]
        return self._board(NewBoard(kind, rules, name, code, Origin.NUMBERED, guesses=guesses))

    def puzzle_after(self, record: Record) -> Puzzle | None:
        """The one that `again` would begin."""
        return self.puzzle_for(record.kind.again(record)) if record.match else None

    def open(self, record: Record) -> LocalSession:
        """A game at this screen. A finished one opens at its result."""
        return LocalSession(record, self._pace)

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
                if strict and attempt.open and not record.playing.boards[0].rows:
                    record.kind = record.kind.with_strict(True)
                return self.open(record)
            except Unavailable as error:
                if error.reason is Reason.IN_USE:
                    raise
                _log.warning("The daily code is played afresh: %s", error)
        origin = Origin.DAILY if day == now and attempt is None else Origin.RETRIED
        kind = Daily(day, today.utc_offset(), strict=strict)
        return self._board(NewBoard(kind, rules, name, daily_code(rules, day), origin))

    def retry(self, record: Record, board: Board, row: int, name: str) -> LocalSession:
        """Practice from before this row, at another code that fits, since the old one was seen.

        A codemaker that has no code has shown nothing, so it is simply played again.
        """
        from mastermind_qt.solver.analysis.coaching import draw_code

        offers_for(record).require(Action.RETRY)
        if board.code is None or board not in boards_to_retry(record.playing):
            raise Illegal(Reason.NOTHING_TO_RETRY)
        made = (each.guess for each in board.rows[:row] if each.guess)
        # A person who marked wrongly may have let the right guess pass.
        guesses = list(takewhile(lambda guess: guess != board.code, made))
        rules, history = record.playing.setup.rules, [(g, mark(board.code, g)) for g in guesses]
        if record.kind.improviser(rules):
            plan = NewBoard(record.kind, rules, name, origin=Origin.RETRIED, guesses=guesses)
            return self._board(plan)
        code = draw_code(rules, history, board.code, secrets.SystemRandom())
        kind = Retry(strict=record.kind.strict)
        return self._board(NewBoard(kind, rules, name, code, Origin.RETRIED, guesses=guesses))

    def again(self, record: Record, giving_up: Record | None = None) -> Session:
        """Begin the plan of `record.kind.again`, or go back to where a party was."""
        if record.playing.setup.way is Way.PARTY and (place := record.place):
            blank = self._awaiting_match(place)
            if place.hosting:
                return PartyHostSession(self.journal, blank, self._pace)
            return GuestSession(blank, self._pace)
        offers_for(record).require(Action.AGAIN)
        return self.begin(record.kind.again(record), giving_up)

    def again_on(self, record: Record, terms: Terms) -> LocalSession:
        """A rematch at this screen, on other terms."""
        offers_for(record).require(Action.AGAIN)
        return self._local(record.kind, replace(rematch_of(record.playing.setup), terms=terms))

    def host(
        self,
        terms: Terms,
        name: str,
        port: int | None,
        bind: str = "",
        *,
        watchers: bool = True,
        guest_list: GuestList = _KNOCKING,
    ) -> HostSession:
        """With no port it takes the usual one, or any free one if that is taken."""
        place = Place(
            True,
            _listening_at(bind, port),
            clean_name(name),
            terms,
            watchers,
            guest_list=guest_list,
        )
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
        guest_list: GuestList = _KNOCKING,
    ) -> PartyHostSession:
        """The host places the codes if the terms' maker is `ME`, and otherwise plays."""
        if starts_with is not None:
            check_guests(starts_with)
        address, terms = _listening_at(bind, port), terms.fitted_to(Way.PARTY)
        place = Place(
            True, address, clean_name(name), terms, watchers, True, starts_with, guest_list
        )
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
        kind = PartyGame() if place.party else NetworkMatch()
        return Record(self.journal, Private(place=place, token=new_token()), kind=kind)

    def _connect(self, plan: OverNetwork) -> Session:
        chosen = plan.choices
        terms, name, watchers = chosen.terms, chosen.name, chosen.watchers
        match plan.role:
            case "host":
                return self.host(
                    terms,
                    name,
                    chosen.port,
                    chosen.bind,
                    watchers=watchers,
                    guest_list=_guest_list(chosen),
                )
            case "party":
                return self.party(
                    terms,
                    name,
                    chosen.port,
                    chosen.bind,
                    watchers=watchers,
                    starts_with=chosen.guests,
                    guest_list=_guest_list(chosen),
                )
            case "join":
                return self.join(terms, name, given(chosen.address), watchers=watchers)
            case "watch":
                return self.watch(name, given(chosen.address), chosen.match_id)

    def _on_path(self, plan: PuzzleOnPath) -> Puzzle:
        path = self.path(plan.rules)
        puzzle = path.next(plan.grade)
        if plan.number is not None:
            puzzle = puzzle._replace(number=plan.number)
        return path.after(puzzle) if plan.following else puzzle

    def _game(self, plan: NewGame) -> LocalSession:
        names = plan.name, _COMPUTER if plan.opponent is None else plan.opponent
        return self._local(plan.kind, draw_setup(plan.kind.way, plan.terms, names, plan.level))

    def _local(self, kind: Kind, setup: Setup) -> LocalSession:
        record = Record(self.journal, kind=kind)
        record.begin(setup)
        return self.open(record)

    def _board(self, plan: NewBoard, giving_up: Record | None = None) -> LocalSession:
        terms = Terms(plan.rules, 1, None, Maker.OPPONENT)
        setup = draw_setup(Way.CRACK, terms, (plan.name, _COMPUTER))
        if giving_up is None and self.board_at_stake(plan):
            raise Illegal(Reason.REPLACES_BOARD)
        record = Record(self.journal, origin=plan.origin, kind=plan.kind, helped=plan.helped)
        events: list[ev.Event] = [ev.Committed(0, NO_CODE), ev.Ready(0, 0)]
        history: list[tuple[Code, Marks]] = []
        if improviser := plan.kind.improviser(plan.rules):
            for guess in plan.guesses:
                history.append((guess, improviser.marks(history, guess)))
        else:
            code = plan.code or random_code(plan.rules, secrets.SystemRandom())
            secret = record.private.secrets[0] = keeper.salted(code)
            events[0] = ev.Committed(0, commit(setup.id, 0, COMPUTER_SEAT, secret))
            history = [(guess, mark(code, guess)) for guess in plan.guesses]
        for row, (guess, marks) in enumerate(history):
            events += ev.Guessed(0, row, guess), ev.Marked(0, row, *marks)
        record.begin(setup, events=events)
        # The new board comes first, so that settings that are refused cost nothing.
        if giving_up and giving_up.id:
            with suppress(Unavailable):  # Another program has opened it meanwhile.
                give_up(self.journal.take(giving_up.id))
        return self.open(record)
