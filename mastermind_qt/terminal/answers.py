"""What a game asks, and what each line that the player types then does."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QCoreApplication

from mastermind_qt.game import words
from mastermind_qt.game.match import Board, Match
from mastermind_qt.game.refusal import Illegal, Reason
from mastermind_qt.game.rules import parse_marks
from mastermind_qt.game.setup import Way
from mastermind_qt.play.address import parse_address
from mastermind_qt.play.turn import Task
from mastermind_qt.runtime.local_session import LocalSession
from mastermind_qt.runtime.network.guest import GuestSession
from mastermind_qt.runtime.network.session import Link, NetworkSession
from mastermind_qt.runtime.session import Session
from mastermind_qt.runtime.wording.network import claim_sentence
from mastermind_qt.terminal import drafts, guide, lines
from mastermind_qt.terminal.advice import Advice
from mastermind_qt.terminal.commands import Command, plain_words, read_command, read_yes
from mastermind_qt.terminal.desk import Desk, Objection
from mastermind_qt.terminal.leaving import Left
from mastermind_qt.terminal.picture import GamePicture

translate = QCoreApplication.translate

_NOTES = (Command.CROSS, Command.CONFIRM, Command.PIN, Command.NOTES, Command.CLEAR)
_MENDING = (Command.FIX, Command.UNDO, Command.REVEAL, Command.PLAY_ON)
_LABELS = (words.EXACT_WORDS, words.MISPLACED_WORDS)


@dataclass(frozen=True, slots=True)
class Prompt:
    text: str
    answer: Callable[[str], object]
    hidden: bool = False


class Answers:
    def __init__(self, desk: Desk, session: Session, advice: Advice) -> None:
        self.wants_rematch = False
        self.follow_up: Prompt | None = None
        """A question that a command has put in place of the turn's."""
        self._desk = desk
        self._session = session
        self._advice = advice
        self._resigned: str | None = None

    @property
    def prompt(self) -> Prompt | None:
        session = self._session
        match, turn = session.match, session.turn
        board = turn.board
        if match is None or board is None or self._resigned == match.setup.id:
            return None
        if self.follow_up:
            return self.follow_up
        if turn.task is Task.CHOOSE:
            hidden = match.setup.way is Way.SAME_SCREEN
            return Prompt(lines.choose(match, board), self._place, hidden)
        if turn.task is Task.GUESS and not self._advice.thinking:
            return Prompt(lines.your_guess(match, board), partial(self._guess, board))
        if turn.task is Task.ANSWER:
            return Prompt(lines.my_guess(match, board, len(board.rows) - 1), self._mark)
        if turn.task is Task.MEND:
            return Prompt(self._ways_on(), self._mend)
        return None

    def take(self, prompt: Prompt | None, line: str) -> None:
        """Raises a `Refusal` or an `Objection`, and then the same prompt comes again."""
        command, rest = read_command(line)
        if command is Command.QUIT:
            raise Left
        if command is Command.HELP:
            match = self._session.match
            self._desk.screen.page(guide.help_page(self._desk, match.setup if match else None))
            return
        follow_up, self.follow_up = self.follow_up, None
        if isinstance(self._session, LocalSession) and self._session.clock.paused:
            self._session.unpause()
            if command not in (Command.GIVE_UP, Command.RESIGN):
                return
        if command:
            self._obey(command, rest)
        elif prompt:
            self.follow_up = follow_up
            prompt.answer(line)
            if self.follow_up is follow_up:
                self.follow_up = None

    @property
    def _match(self) -> Match:
        return self._session.record.playing

    @property
    def _thinker(self) -> LocalSession:
        if not isinstance(self._session, LocalSession) or self._match.setup.way is not Way.THINK:
            raise Objection(translate("Terminal", "that is for when you mark the guesses yourself"))
        return self._session

    def _obey(self, command: Command, rest: str) -> None:
        session = self._session
        board = session.turn.board
        if command is Command.ADDRESS:
            self._move(rest)
        elif board is None and command in (Command.GIVE_UP, Command.RESIGN):
            raise Left
        elif board is None:
            raise Objection(translate("Terminal", "the match has not begun"))
        elif command in (Command.GIVE_UP, Command.RESIGN):
            self._concede(command)
        elif command in _NOTES:
            self._note(board, command, rest)
        elif command in _MENDING:
            self._correct(board, command, rest)
        elif command is Command.BOARD:
            self._list(board)
        else:
            {
                Command.HINT: self._advice.hint,
                Command.WARN: self._advice.switch_warning,
                Command.PAUSE: self._pause,
                Command.CLAIM: self._claim,
                Command.REMATCH: self._rematch,
            }[command]()

    # Moves

    def _place(self, line: str) -> None:
        self._session.submit(self._match.setup.rules.parse(line))

    def _guess(self, board: Board, line: str) -> None:
        guess = drafts.read_guess(self._match.setup.rules, self._session.notes(board), line)
        if self._advice.lets_pass(guess):
            self._session.submit(guess)

    def _concede(self, command: Command) -> None:
        session, in_match = self._session, self._match.setup.way.is_match
        if session.can_give_up and (command is Command.GIVE_UP or not in_match):
            session.give_up()
        elif command is Command.GIVE_UP and in_match and self._desk.screen.live:
            # The board that was meant may just have been lost to the clock.
            text = translate("Terminal", "You have no code to crack. Resign the match? (yes/no)")
            self.follow_up = Prompt(text, lambda line: self._resign() if read_yes(line) else None)
        else:
            self._resign()

    def _resign(self) -> None:
        self._resigned = self._match.setup.id
        self._session.resign()

    def _pause(self) -> None:
        if not isinstance(self._session, LocalSession):
            raise Objection(translate("Terminal", "a network match cannot be paused"))
        self._session.pause()
        self.follow_up = Prompt(translate("Terminal", "Paused. Press Enter to go on."), str)

    def _claim(self) -> None:
        session = self._session
        if not isinstance(session, NetworkSession) or session.seconds_to_claim is None:
            raise Objection(translate("Terminal", "there is no win to claim"))
        if session.seconds_to_claim:
            self._desk.screen.remark(claim_sentence(session))
        else:
            session.claim()

    def _rematch(self) -> None:
        if not self._match.setup.way.is_match:
            raise Objection(translate("Terminal", "only a match has a rematch"))
        self.wants_rematch = not self.wants_rematch
        self._desk.screen.remark(
            translate("Terminal", "You will stay for a rematch when this match ends.")
            if self.wants_rematch
            else translate("Terminal", "You will not stay for a rematch.")
        )

    def _move(self, typed: str) -> None:
        session = self._session
        if not isinstance(session, GuestSession) or session.link is not Link.RECONNECTING:
            raise Objection(translate("Terminal", "that is for finding a host who has moved"))
        session.move_to(parse_address(typed))

    def _note(self, board: Board, command: Command, rest: str) -> None:
        session, rules = self._session, self._match.setup.rules
        if board.breaker != session.turn.seat:
            raise Objection(translate("Terminal", "notes are for the code that you are cracking"))
        notes = drafts.noted(rules, session.notes(board), command, rest)
        if notes != session.notes(board):
            session.take_notes(board, notes)
        self._desk.screen.remark(drafts.notes_sentence(rules, notes))

    def _list(self, board: Board) -> None:
        screen = self._desk.screen
        if screen.live:
            screen.page([GamePicture(self._desk, self._session, self._match).whole_board(board)])
            return
        for index, row in enumerate(board.rows):
            if row.marks or row.guess is None:
                screen.say(f"  {lines.row(self._match, board, index)}")

    # Think of a code

    def _mark(self, line: str) -> None:
        self._thinker.answer(parse_marks(self._match.setup.rules, line))

    def _ways_on(self) -> str:
        contradiction = self._thinker.contradiction
        assert contradiction is not None
        if contradiction.can_play_on:
            return translate(
                "Terminal", "Type a row's number to correct it, your code, or play on:"
            )
        return translate("Terminal", "Type a row's number to correct it, or your code:")

    def _mend(self, line: str) -> None:
        """A code; or a row's number, perhaps with its marks."""
        tokens = plain_words(line).split()
        numbered = bool(tokens) and tokens[0].isdecimal() and len(tokens[0]) <= 2
        labelled = any(words.find(token, _LABELS) is not None for token in tokens)
        short = len("".join(tokens)) < self._match.setup.rules.holes
        if numbered and (short or labelled or ":" in line):
            self._correct(self._match.boards[0], Command.FIX, line)
        else:
            self._reveal(line)

    def _correct(self, board: Board, command: Command, rest: str) -> None:
        session = self._thinker
        if command is Command.PLAY_ON:
            if not (session.contradiction and session.contradiction.can_play_on):
                raise Objection(translate("Terminal", "there is no single slip to play on from"))
            session.play_on()
        elif command is Command.REVEAL and rest:
            self._reveal(rest)
        elif command is Command.REVEAL:
            self.follow_up = Prompt(translate("Terminal", "Type your code:"), self._reveal)
        else:
            number, *marks = words.tokens(rest) or [str(len(board.history) or 1)]
            if number not in (str(index + 1) for index in range(len(board.history))):
                raise Illegal(Reason.NO_SUCH_ROW, row=words.quoted(number))
            amend = partial(self._amend, int(number) - 1)
            if marks:
                amend(" ".join(marks))
            else:
                self.follow_up = Prompt(lines.my_guess(self._match, board, int(number) - 1), amend)

    def _amend(self, row: int, line: str) -> None:
        self._thinker.amend(row, parse_marks(self._match.setup.rules, line))

    def _reveal(self, line: str) -> None:
        self._thinker.reveal(self._match.setup.rules.parse(line))
