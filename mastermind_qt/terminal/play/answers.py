"""Turning the session's offers into a prompt, and each typed line into an action."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from PySide6.QtCore import QCoreApplication

from mastermind_qt.engine.player.turn import Task
from mastermind_qt.engine.record import Record
from mastermind_qt.game.actions import Action
from mastermind_qt.game.match import Board
from mastermind_qt.game.parsing import words
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Breaks, Illegal, Refusal, Unreadable
from mastermind_qt.game.setup import Way
from mastermind_qt.protocol.address import parse_address
from mastermind_qt.runtime.sessions.session import Session
from mastermind_qt.runtime.stored import tries_of
from mastermind_qt.terminal.io import lines
from mastermind_qt.terminal.io.exits import Left
from mastermind_qt.terminal.io.screen import Tone
from mastermind_qt.terminal.io.terminal import Terminal
from mastermind_qt.terminal.play import drafts
from mastermind_qt.terminal.play.cautions import Cautions
from mastermind_qt.terminal.play.commands import (
    REACTIONS,
    Command,
    action_of,
    parse_yes,
    read_command,
)
from mastermind_qt.terminal.play.company import guest_called, switch_privacy
from mastermind_qt.terminal.play.help import help_page, open_words
from mastermind_qt.terminal.play.marking import Marking
from mastermind_qt.terminal.play.picture import GamePicture
from mastermind_qt.terminal.play.prompt import Prompt
from mastermind_qt.terminal.play.questions import Back
from mastermind_qt.terminal.play.result import tell_shared
from mastermind_qt.terminal.play.study import study
from mastermind_qt.terminal.play.terms import TermsQuestions
from mastermind_qt.view.words.actions import action_label, action_question
from mastermind_qt.view.words.coach.hints import breaking_sentence
from mastermind_qt.view.words.party import next_round_text
from mastermind_qt.view.words.refusals import refusal_clause, refusal_sentence, warning_sentence
from mastermind_qt.view.words.turns import strict_sentence

translate = QCoreApplication.translate

_CONCEDING = (Command.GIVE_UP, Command.RESIGN)
_DURING_PAUSE = (Command.QUIT, Command.SAY, Command.MUTE, Command.PRIVATE, *REACTIONS)


class Answers:
    def __init__(
        self, terminal: Terminal, session: Session, cautions: Cautions, from_menu: bool
    ) -> None:
        self.wants_rematch = False
        """`rematch` was typed during the match, and waits for its end."""
        self.chose: Action | None = None
        """How the player has left this session: for the menu, or for another game."""
        self.retried: Session | None = None
        """The game that the player has begun from the review, or on other terms."""
        self._terminal = terminal
        self._session = session
        self._cautions = cautions
        self._from_menu = from_menu
        self._marking = Marking(terminal, session)
        self._follow_up: Prompt | None = None
        self._resigned: Record | None = None

    @property
    def prompt(self) -> Prompt | None:
        """`None` while there is only waiting to do."""
        session = self._session
        match, board, offer = session.match, session.turn.board, session.offers.default
        if match is None or board is None:
            return None
        if self._follow_up:
            return self._follow_up
        if session.turn.task is Task.OVER:
            return self._what_next() if self._terminal.interactive else None
        # A guest's resignation is on its way to the table.
        if offer is None or offer.blocked or self._resigned is session.record:
            return None
        match offer.action:
            case Action.HIDE_CODE:
                hidden = session.way is Way.SAME_SCREEN
                return Prompt(lines.choose(match, board), self._hide_code, hidden)
            case Action.CHECK:
                text = (
                    lines.your_answer() if session.record.puzzle else lines.your_guess(match, board)
                )
                return None if session.coach.thinking else Prompt(text, partial(self._guess, board))
            case Action.ANSWER:
                return self._marking.ask_for_marks()
            case Action.CORRECT:
                return self._marking.ask_about_contradiction()
            case Action.UNPAUSE:
                text = translate("Terminal", "Paused. Press Enter to go on.")
                return Prompt(text, str, keeps_answer=False)
        text = translate("Terminal", "{action}: press Enter.")
        label = next_round_text() if session.way is Way.PARTY else action_label(offer.action)
        return Prompt(text.format(action=label), lambda _: self.do(offer.action))

    def drop_follow_up(self) -> None:
        """The game has moved on, so a question about the last turn no longer stands."""
        action = self._follow_up.confirms if self._follow_up else None
        if action is None or not self._session.offers.is_open(action):
            self._follow_up = None

    def take(self, prompt: Prompt | None, line: str) -> None:
        """Raises a `Refusal`, and then the same prompt comes again."""
        session, (command, rest) = self._session, read_command(line)
        if command is Command.HELP:
            self._terminal.screen.page(help_page(self._terminal, session))
            return
        if session.offers.is_open(Action.UNPAUSE) and command not in _DURING_PAUSE:
            session.perform(Action.UNPAUSE)
            if command not in _CONCEDING:
                return
        if command:
            asked, self._follow_up = self._follow_up, None
            # Typing the same word again is as good as a yes.
            sure = bool(asked and asked.confirms is action_of(command, session.offers))
            self._follow_up = self._obey(command, rest, sure=sure)
        elif prompt:
            result = prompt.answer(line)
            self._follow_up = result if isinstance(result, Prompt) else None

    def do(self, action: Action) -> None:
        """An action that needs no value."""
        session = self._session
        if action is Action.RESIGN:
            self._resigned = session.record
        if session.perform(action):
            return
        if action is Action.REVIEW:
            self._review()
        elif action is Action.COPY_RESULT:
            tell_shared(self._terminal, session.record)
        else:
            self.chose = action

    def _review(self) -> None:
        self.retried = study(self._terminal, self._session.record)
        if self.retried:
            self.chose = Action.RETRY

    def _obey(self, command: Command, rest: str, *, sure: bool) -> Prompt | None:
        session, offers = self._session, self._session.offers
        board = session.turn.board
        if board is None and command in _CONCEDING:
            raise Left
        if (action := action_of(command, offers)) is None:
            self._show(command)
            return None
        if refusal := offers.refusal(action):
            self._not_now(refusal)
            return None
        match action:
            case Action.NOTE if board:
                self._note(board, command, rest)
            case Action.WRITE_DOWN | Action.UNDO_NOTE if board:
                session.perform(action)
                self._tell_notes(board)
            case Action.STRICT:
                self._switch_strict()
            case Action.CORRECT:
                return self._marking.correct(rest)
            case Action.REVEAL:
                return self._marking.reveal(rest)
            case Action.CHANGE_ADDRESS:
                session.perform(action, parse_address(rest))
            case Action.SAY:
                session.perform(action, REACTIONS.get(command) or rest)
            case Action.REMOVE:
                session.perform(action, guest_called(session, rest))
            case Action.OTHER_TERMS:
                self._change_terms()
            case _:
                carry_out = partial(self._carry_out, command, action)
                warning = offers.require(action).warning
                if warning and self._terminal.interactive and not sure:
                    return self._confirm(action, warning, carry_out)
                if warning and action is Action.HINT and not sure:
                    self._terminal.screen.remark(warning_sentence(warning), Tone.NOTICE)
                carry_out()
        return None

    def _change_terms(self) -> None:
        session, record = self._session, self._session.record
        with suppress(Back):
            last = record.playing.setup.terms
            terms = TermsQuestions(self._terminal).match(last, session.way, rematch=True)
            if not session.perform(Action.OTHER_TERMS, terms):
                self.retried = self._terminal.games.again_on(record, terms)
                self.chose = Action.OTHER_TERMS

    def _carry_out(self, command: Command, action: Action) -> None:
        if action is Action.LEAVE and not (command is Command.MENU and self._from_menu):
            raise Left
        self.do(action)

    def _confirm(self, action: Action, warning: Reason, then: Callable[[], None]) -> Prompt:
        def answer(line: str) -> None:
            if parse_yes(line):
                then()

        self._terminal.screen.remark(warning_sentence(warning), Tone.NOTICE)
        text = translate("Terminal", "{question} (yes/no)").format(question=action_question(action))
        return Prompt(text, answer, keeps_answer=False, confirms=action)

    def _not_now(self, refusal: Refusal) -> None:
        """Two words may come early without being a mistake."""
        remark = self._terminal.screen.remark
        if refusal.reason is Reason.CLAIM_LATER:
            remark(refusal_sentence(refusal))
        elif refusal.reason is Reason.MATCH_NOT_OVER:
            self.wants_rematch = not self.wants_rematch
            remark(
                translate("Terminal", "You will stay for a rematch when this match ends.")
                if self.wants_rematch
                else translate("Terminal", "You will not stay for a rematch.")
            )
        else:
            raise refusal

    def _what_next(self) -> Prompt:
        offer = self._session.offers.default
        usual = offer.action if offer and not offer.blocked else None
        listed = open_words(self._session, (each for each in Action if each is not Action.SAY))
        if self._from_menu:
            listed.insert(-1, translate("Command", "menu"))
        text = translate("Terminal", "What next? ({words})").format(words=", ".join(listed))

        def answer(line: str) -> None:
            if words.visible(line).strip():
                raise Unreadable(
                    Reason.NOT_A_CHOICE, text=words.quoted(line), choices=", ".join(listed)
                )
            if usual:
                self.do(usual)

        return Prompt(lines.question(text, listed[0] if usual else ""), answer, keeps_answer=False)

    def _hide_code(self, line: str) -> None:
        self._session.perform(Action.HIDE_CODE, self._session.rules.parse(line))

    def _guess(self, board: Board, line: str) -> None:
        guess = drafts.read_guess(self._session.rules, self._session.notes(board), line)
        if not self._cautions.lets_pass(board, guess):
            return
        try:
            self._session.perform(Action.CHECK, guess)
        except Breaks as refusal:
            record, terminal = self._session.record, self._terminal
            swapped = terminal.screen.live and terminal.preferences.white_is_exact
            why = breaking_sentence(record, guess, refusal.row, white_is_exact=swapped)
            sorry = lines.sorry(refusal_clause(refusal))
            terminal.screen.protest(why if record.puzzle else f"{sorry} {why}")

    def _switch_strict(self) -> None:
        record, terminal = self._session.record, self._terminal
        self._session.perform(Action.STRICT)
        if terminal.keyboard.edits:
            terminal.preferences.strict = record.strict
        any_guess = translate("Terminal", "Any guess is allowed again.")
        terminal.screen.remark(strict_sentence() if record.strict else any_guess)

    def _note(self, board: Board, command: Command, rest: str) -> None:
        session = self._session
        notes = drafts.noted(session.rules, session.notes(board), command, rest)
        if notes != session.notes(board):
            session.perform(Action.NOTE, notes)
        self._tell_notes(board, whole=command is Command.NOTES)

    def _tell_notes(self, board: Board, *, whole: bool = False) -> None:
        session, screen = self._session, self._terminal.screen
        picture = GamePicture(self._terminal, session, session.record.playing)
        in_sight = screen.live and picture.has_notebook
        if whole and not in_sight:
            screen.page(picture.notebook(board, screen.console.width))
        if whole or not in_sight:
            screen.remark(drafts.notes_sentence(session.rules, session.notes(board)))

    def _show(self, command: Command) -> None:
        """The words that only change what the terminal shows."""
        session, screen = self._session, self._terminal.screen
        match, board = session.match, session.turn.board
        if command in (Command.MUTE, Command.PRIVATE):
            switch_privacy(self._terminal, session, command)
            return
        if match is None or board is None:
            raise Illegal(Reason.NOT_BEGUN)
        if command is Command.WARN:
            self._cautions.switch()
        elif screen.live:
            screen.page([GamePicture(self._terminal, session, match).whole_board(board)])
        else:
            for index in range(len(tries_of(board))):
                screen.say(f"  {lines.row_or_clue(session.record, board, index)}")
