"""Telling what has happened in a game since it was last told."""

from PySide6.QtCore import QCoreApplication

from mastermind_qt.engine.player.computer import Contradiction
from mastermind_qt.engine.player.turn import Task, Turn
from mastermind_qt.engine.record import Record
from mastermind_qt.game import events as ev
from mastermind_qt.game.actions import Action
from mastermind_qt.game.match import Board, Match, Phase, Row
from mastermind_qt.game.setup import Way, other
from mastermind_qt.runtime.network.addresses import OwnAddress
from mastermind_qt.runtime.sessions.hosting import HostingSession
from mastermind_qt.runtime.sessions.link import Link
from mastermind_qt.runtime.sessions.network import NetworkSession
from mastermind_qt.runtime.sessions.session import Session
from mastermind_qt.terminal.io import lines
from mastermind_qt.terminal.io.keyboard import input_is_terminal
from mastermind_qt.terminal.io.screen import Tone
from mastermind_qt.terminal.io.terminal import Terminal
from mastermind_qt.terminal.play import duel_ending
from mastermind_qt.terminal.play.company import CompanyNarrator
from mastermind_qt.terminal.play.help import (
    example,
    help_sentence,
    marking_sentence,
    symbols_sentence,
)
from mastermind_qt.terminal.play.picture import GamePicture
from mastermind_qt.terminal.play.puzzles import conclude_puzzle, introduce_puzzle
from mastermind_qt.terminal.play.result import tell_result
from mastermind_qt.view.words import results
from mastermind_qt.view.words.game import first_maker_sentence, player, thinking_time
from mastermind_qt.view.words.network import (
    absence_sentence,
    claim_sentence,
    firewall_advice,
    link_word,
    listening_sentence,
    rematch_sentence,
    time_away_sentence,
)
from mastermind_qt.view.words.pages.daily import daily_caveat, day_text
from mastermind_qt.view.words.party import maker_sentence
from mastermind_qt.view.words.puzzles import ending_words
from mastermind_qt.view.words.rules import (
    labelled,
    level_name,
    rules_name,
    terms_text,
)
from mastermind_qt.view.words.together import (
    session_instruction,
    session_title,
)
from mastermind_qt.view.words.turns import (
    awaits_ready,
    played_for_you_sentence,
    redrawn_sentence,
    round_text,
    rules_of,
    strict_sentence,
)

translate = QCoreApplication.translate

_LONG_WAITS = (Task.WAIT_FOR_PLAYER, Task.WAIT_FOR_CODE, Task.WATCH, Task.WAIT_FOR_OTHERS)


class Narrator:
    """It compares states rather than follow events, so a resumed game is told the same way."""

    def __init__(self, terminal: Terminal, session: Session) -> None:
        self._terminal = terminal
        self._screen = terminal.screen
        self._session = session
        self._told: Match | None = None
        self._wait: object = None
        self._absence = ("", False)
        self._contradiction: Contradiction | None = None
        self._notices: list[str] = []
        self._addresses: list[OwnAddress] = []
        self._concluded: Record | None = None
        self._board_told: int | None = None
        self._company = (
            CompanyNarrator(terminal, session) if isinstance(session, NetworkSession) else None
        )
        session.happened.connect(self._note)
        session.played_for_player.connect(lambda _: self._notices.append(played_for_you_sentence()))
        # Before the session starts, while its record holds only what was told in an earlier run.
        boards = session.record.match.boards if session.record.match else ()
        self._old_boards = {board.number for board in boards if board.phase is Phase.DONE}

    def open(self) -> None:
        session = self._session
        if isinstance(session, HostingSession):
            self._screen.announce(listening_sentence(session.place.address.port))
            self._tell_addresses()

    def tell(self) -> None:
        while self._notices:
            self._screen.say(self._notices.pop(0), Tone.NOTICE)
        match, turn = self._session.match, self._session.turn
        if match and match is not self._told:
            told = self._told if self._told and self._told.setup == match.setup else None
            if told is None:
                self._introduce(match)
            for board in match.boards:
                old = told.boards[board.number : board.number + 1] if told else ()
                self._tell_board(match, board, old[0] if old else None)
            self._told = match
        if self._company:
            self._company.tell()
        if not self._screen.live:
            self._tell_contradiction()
            self._tell_absence()
            self._tell_wait(match, turn)
        self._tell_addresses()

    def conclude(self, *, ends_program: bool) -> None:
        session, say = self._session, self._screen.say
        self._concluded = record = session.record
        if self._company:
            self._company.conclude_party()
        if (match := record.match) is None:
            return
        me, way = session.me, match.setup.way
        if self._screen.live and way.is_duel:
            duel_ending.show_boards(self._terminal, session)
        elif self._screen.live:
            for board in match.boards[-2:]:
                if board.rows and board.phase is not Phase.DONE:
                    self._screen.show(
                        GamePicture(self._terminal, session, match).whole_board(board)
                    )
        why = results.outcome_sentence(match, me, record.events[-1])
        if way is Way.PARTY:
            say(why)
        elif way.is_duel:
            self._screen.announce(lines.final_score(match))
            won = match.outcome and match.outcome.winner == me
            say(results.outcome_headline(match, me), Tone.GOOD if won else Tone.STRONG)
            say(why)
            times = (
                f"{player(match.setup, seat)} {thinking_time(match, seat)}"
                for seat in lines.seats(match)
            )
            say(translate("Terminal", "Thinking time: {times}").format(times=", ".join(times)))
            if away := time_away_sentence(session):
                say(away)
            if self._terminal.interactive:
                duel_ending.tell_figures(self._terminal, session)
        elif match.boards[0].phase is not Phase.DONE:
            say(why)
        if record.puzzle:
            conclude_puzzle(self._terminal, record.puzzle)
        elif match.setup.way is Way.CRACK:
            tell_result(self._terminal, record)
        if ends_program and self._terminal.archive.saving and session.offers.is_open(Action.REVIEW):
            text = translate("Terminal", "To see what each guess was worth: {command}")
            if record.puzzle:
                text = translate("Terminal", "To see the proof: {command}")
            say(text.format(command=f"mastermind-cli review {record.id}"), Tone.QUIET)

    def suspend(self) -> None:
        """After the session has closed on a game that can be continued."""
        record, archive = self._session.record, self._terminal.archive
        if archive.saving and record.id and archive.offers(record.id).is_open(Action.CONTINUE):
            text = translate("Terminal", "The game is saved. To continue it: {command}")
            self._screen.say(text.format(command=f"mastermind-cli resume {record.id}"))
            if self._session.way is Way.NETWORK and record.match and not record.match.outcome:
                text = translate("Terminal", "If you stay away, your opponent may claim the win.")
                self._screen.say(text, Tone.NOTICE)

    def _note(self, event: ev.Event, match: Match) -> None:
        if isinstance(event, ev.Abandoned) and event.reason is ev.Ending.LEFT:
            self._notices.append(results.outcome_sentence(match, other(event.seat), event))

    def _introduce(self, match: Match) -> None:
        setup, record, screen = match.setup, self._session.record, self._screen
        if self._told:
            self._old_boards, self._absence = set(), ("", False)
        title = session_title(self._session)
        if record.day:
            title = translate("Terminal", "Daily code of {day}").format(day=day_text(record.day))
        if setup.level:
            title = f"{title} ({level_name(setup.level)})"
        screen.say(title, Tone.STRONG)
        screen.say(labelled(rules_name(setup.rules), rules_of(record)))
        if setup.way.is_duel:
            screen.say(f"{terms_text(setup.terms)}. {first_maker_sentence(setup)}")
        elif isinstance(self._session, NetworkSession) and (party := self._session.wall.party):
            screen.say(f"{terms_text(setup.terms)}. {maker_sentence(party)}")
        if self._session.me is None:
            return
        if match.outcome and (record.day or record.puzzle) and self._old_boards:
            # A finished daily code or puzzle opens at its result.
            self._tell_end(match, match.boards[0], theirs=False)
            return
        if caveat := daily_caveat(record) or redrawn_sentence(record):
            screen.say(caveat, Tone.NOTICE)
        if record.strict:
            screen.say(strict_sentence(), Tone.NOTICE)
        if record.puzzle:
            introduce_puzzle(self._terminal, record.puzzle)
        if not screen.live:
            screen.say(symbols_sentence(setup.rules))
        if setup.way is Way.THINK:
            screen.say(marking_sentence(setup.rules))
        if input_is_terminal() and not self._terminal.preferences.seen_example:
            self._terminal.preferences.seen_example = True
            if not record.lesson:
                screen.gap()
                for line in example(self._terminal, setup.rules):
                    screen.show(line)
        screen.say(help_sentence(), Tone.QUIET)

    def _tell_board(self, match: Match, board: Board, old: Board | None) -> None:
        if board is old or board.number in self._old_boards:
            return
        screen, setup = self._screen, match.setup
        theirs = setup.terms.both_at_once and board.maker == self._session.me
        opens_round = old is None and setup.way.is_duel and board.number % 2 == 0
        if setup.way is Way.PARTY and board.commitment and not (old and old.commitment):
            opens_round = True
        if opens_round and not screen.live:
            screen.say(round_text(match, board))
        for index, row in enumerate(board.rows):
            if _settled(row) and not (old and old.rows[index : index + 1] == (row,)):
                if self._session.record.puzzle:
                    if not screen.live and index + 1 != board.solved_in:
                        screen.announce(lines.row_or_clue(self._session.record, board, index))
                elif not screen.live:
                    self._name_board(match, board)
                    screen.announce(lines.row(match, board, index, theirs=theirs))
                elif old and row.guess is None and not theirs:
                    screen.protest(lines.row(match, board, index))
        if board.phase is Phase.DONE and not (old and old.phase is Phase.DONE):
            self._name_board(match, board)
            self._tell_end(match, board, theirs=theirs)
            if self._company:
                self._company.tell_standings(up_to=board.number + 1)

    def _name_board(self, match: Match, board: Board) -> None:
        """A watcher's rows come from either player."""
        if self._session.me is None and board.number != self._board_told and not self._screen.live:
            self._board_told = board.number
            text = translate("Terminal", "{name}'s board")
            self._screen.say(text.format(name=player(match.setup, board.breaker)))

    def _tell_end(self, match: Match, board: Board, *, theirs: bool) -> None:
        screen = self._screen
        if board.missed:
            screen.announce(results.code_was(match, board))
            return
        if screen.live:
            screen.answered()
            screen.show(GamePicture(self._terminal, self._session, match).whole_board(board))
        if theirs:
            screen.announce(lines.their_end(match, board))
        else:
            if board.code:
                screen.announce(results.code_was(match, board))
            sentence = results.board_sentence(match, board, self._session.me)
            if (record := self._session.record).puzzle:
                sentence = ". ".join(ending_words(record))
            screen.say(sentence, Tone.GOOD if board.solved_in else Tone.PLAIN)
        for sentence in results.slip_sentences(match, board):
            screen.say(sentence, Tone.NOTICE)
        if match.setup.way.is_duel:
            screen.say(results.points_sentence(match, board))
            screen.gap()

    def _tell_addresses(self) -> None:
        """A picture has them beneath the board, so there they are printed only before the match."""
        session, screen = self._session, self._screen
        if not isinstance(session, HostingSession) or (screen.live and session.match):
            return
        if session.addresses and session.addresses != self._addresses:
            self._addresses = session.addresses
            for each in session.addresses:
                screen.announce(lines.address(each))
            text = translate("Terminal", "Your friend can join at {address}")
            if session.way is Way.PARTY:
                text = translate("Terminal", "Your guests can join at {address}")
            screen.say(text.format(address=session.addresses[0].address))
            if screen.live:
                screen.say(firewall_advice(session.place.address.port))

    def _tell_contradiction(self) -> None:
        found = self._session.contradiction
        if found and found is not self._contradiction:
            self._screen.announce(lines.no_code_fits(found))
        self._contradiction = found

    def _tell_absence(self) -> None:
        session = self._session
        if not isinstance(session, NetworkSession):
            return
        over = session.turn.task is Task.OVER
        if over and not (self._terminal.interactive and self._concluded is session.record):
            return
        sentence = rematch_sentence(session) if over else absence_sentence(session)
        # A sentence with a countdown in it is told once, and not at every second.
        counting_down = bool(session.seconds_until_claimed) and session.other_present
        absence = ("…" if counting_down else sentence), session.offers.is_open(Action.CLAIM)
        if absence == self._absence:
            return
        if sentence:
            self._screen.say(f"{sentence} {claim_sentence(session)}".strip())
        elif session.other_present and not over:
            goes_on = translate("Terminal", "The match goes on.")
            self._screen.say(f"{goes_on} {time_away_sentence(session)}".strip())
        self._absence = absence

    def _tell_wait(self, match: Match | None, turn: Turn) -> None:
        session = self._session
        if not isinstance(session, NetworkSession):
            return
        wait: object = session.link
        if match and (board := turn.board):
            wait = match.setup.id, turn.task, board.number, awaits_ready(match, board)
        told_as_absence = wait is Link.RECONNECTING
        if wait != self._wait and turn.task in _LONG_WAITS and not told_as_absence:
            self._screen.say(session_instruction(session) if match else waiting_sentence(session))
        self._wait = wait


def waiting_sentence(session: Session) -> str:
    """While no board is in play: before a network match, or after one."""
    if not isinstance(session, NetworkSession):
        return ""
    if session.turn.task is Task.OVER:
        return rematch_sentence(session)
    waiting = session_instruction(session) if session.link is Link.WAITING else link_word(session)
    return absence_sentence(session) or waiting


def _settled(row: Row) -> bool:
    return row.guess is None or row.marks is not None
