"""Turning a view into a prompt, and each typed line into a command."""

from collections.abc import Callable

from PySide6.QtCore import QCoreApplication

from mastermind_qt.game.actions import Action
from mastermind_qt.game.codes import Code
from mastermind_qt.game.parsing import words
from mastermind_qt.game.reasoning.notebook import Notes
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Breaks, Illegal, Refusal, Unreadable
from mastermind_qt.protocol.address import parse_destination
from mastermind_qt.protocol.commands import (
    Admit,
    ChangeAddress,
    Guess,
    HideCode,
    Note,
    Refuse,
    Remove,
    Say,
)
from mastermind_qt.terminal.game import drafts, switches
from mastermind_qt.terminal.game.commands import (
    REACTIONS,
    Command,
    action_of,
    parse_yes,
    read_command,
)
from mastermind_qt.terminal.game.help import help_page, open_words
from mastermind_qt.terminal.game.marking import Marking
from mastermind_qt.terminal.game.picture import GamePicture
from mastermind_qt.terminal.game.prompt import Prompt
from mastermind_qt.terminal.io import lines
from mastermind_qt.terminal.io.exits import Left
from mastermind_qt.terminal.io.screen import Tone
from mastermind_qt.terminal.io.terminal import Terminal
from mastermind_qt.view.presenter import Presenter
from mastermind_qt.view.values.admission import AdmissionView
from mastermind_qt.view.values.buttons import Place
from mastermind_qt.view.values.game import GameView
from mastermind_qt.view.words.refusals import refusal_clause, refusal_sentence
from mastermind_qt.view.words.turns import strict_sentence

translate = QCoreApplication.translate

CarryOut = Callable[[Action], bool]
"""Does what leads out of the game, such as a review, and says whether the game is to close."""

_CONCEDING = (Command.GIVE_UP, Command.RESIGN)
_BESIDE_THE_GAME = (Action.SAY, Action.ADMIT, Action.REFUSE, Action.INVITE, Action.REMOVE)
_ENDING_A_PAUSE = (None, Command.PAUSE, *_CONCEDING)


class Answers:
    def __init__(
        self, terminal: Terminal, game: Presenter, carry_out: CarryOut, from_menu: bool
    ) -> None:
        self.wants_rematch = False
        """`rematch` was typed during the match, and waits for its end."""
        self.has_left = False
        """For the menu, or for another game."""
        self.held: tuple[str, Code] | None = None
        """The try and the guess that have been stopped once. It is played if it comes again."""
        self._terminal, self._screen = terminal, terminal.screen
        self._game, self._carry_out, self._from_menu = game, carry_out, from_menu
        self._marking = Marking(terminal, game)
        self._follow_up: Prompt | None = None
        self._resigned = ""

    @property
    def prompt(self) -> Prompt | None:
        """`None` while there is only waiting to do."""
        view = self._game.view
        if not view.game:
            return None
        if self._follow_up:
            return self._follow_up
        if view.outcome:
            return self._what_next(view) if self._terminal.interactive and view.over else None
        # A guest's resignation is on its way to the table.
        if not (view.action and view.is_open(view.action)) or self._resigned == view.game:
            return None
        match action := view.action:
            case Action.HIDE_CODE:
                return Prompt(lines.choose(view.player), self._hide_code, hidden=bool(view.player))
            case Action.CHECK:
                text = (
                    lines.your_answer()
                    if view.puzzle
                    else lines.your_guess(view.player, view.try_text)
                )
                return None if view.coach and view.coach.thinking else Prompt(text, self._guess)
            case Action.ANSWER:
                return self._marking.ask_for_marks()
            case Action.CORRECT:
                return self._marking.ask_about_contradiction()
            case Action.UNPAUSE:
                text = translate("Terminal", "Paused. Press Enter to go on.")
                return Prompt(text, str, keeps_answer=False)
        text = translate("Terminal", "{action}: press Enter.")
        return Prompt(text.format(action=view.offers[action].label), lambda _: self.do(action))

    def drop_follow_up(self) -> None:
        """The game has moved on, so a question about the last turn no longer stands."""
        action = self._follow_up.confirms if self._follow_up else None
        if action is None or not self._game.view.is_open(action):
            self._follow_up = None

    def take(self, prompt: Prompt | None, line: str) -> None:
        """Raises a `Refusal`, and then the same prompt comes again."""
        game, (command, rest) = self._game, read_command(line)
        if command is Command.HELP:
            self._screen.page(help_page(self._terminal, game.view))
            return
        if game.view.is_open(Action.UNPAUSE) and command in _ENDING_A_PAUSE:
            game.send(Action.UNPAUSE)
            if command not in _CONCEDING:
                return
        if command:
            asked, self._follow_up = self._follow_up, None
            # Typing the same word again is as good as a yes.
            sure = bool(asked and asked.confirms is action_of(command, game.view))
            self._follow_up = self._obey(command, rest, sure=sure)
        elif prompt:
            result = prompt.answer(line)
            self._follow_up = result if isinstance(result, Prompt) else None

    def do(self, action: Action) -> None:
        """An action that needs no value."""
        if action is Action.RESIGN:
            self._resigned = self._game.view.game
        if not self._game.send(action):
            self.has_left = self._carry_out(action)

    def _obey(self, command: Command, rest: str, *, sure: bool) -> Prompt | None:
        game, view = self._game, self._game.view
        if not view.game and command in _CONCEDING:
            raise Left
        if (action := action_of(command, view)) is None:
            switches.obey(self._terminal, game, command)
            return None
        if refusal := game.refusal(action):
            self._not_now(refusal)
            return None
        match action:
            case Action.NOTE:
                if (notes := drafts.noted(view.rules, self._notes, command, rest)) != self._notes:
                    game.send(Note(notes))
                self._tell_notes(whole=command is Command.NOTES)
            case Action.WRITE_DOWN | Action.UNDO_NOTE:
                game.send(action)
                self._tell_notes()
            case Action.STRICT:
                game.send(action)
                any_guess = translate("Terminal", "Any guess is allowed again.")
                self._screen.remark(strict_sentence() if game.view.about.strict else any_guess)
            case Action.CORRECT:
                return self._marking.correct(rest)
            case Action.REVEAL:
                return self._marking.reveal(rest)
            case Action.CHANGE_ADDRESS:
                game.send(ChangeAddress(parse_destination(rest)))
            case Action.SAY:
                game.send(Say(REACTIONS.get(command) or rest))
            case Action.REMOVE:
                game.send(_removal_of(view, rest))
            case Action.ADMIT:
                game.send(Admit(_knock_of(view, rest), as_new=command is Command.ADMIT_NEW))
            case Action.REFUSE:
                game.send(Refuse(_knock_of(view, rest)))
            case _:
                return self._ask_first(command, action, sure=sure)
        return None

    def _ask_first(self, command: Command, action: Action, *, sure: bool) -> Prompt | None:
        """Only a person is asked, and only of what has a warning."""
        offer, asks = self._game.offer(action), self._terminal.interactive
        assert offer is not None

        def go_on() -> None:
            if action is Action.LEAVE and not (command is Command.MENU and self._from_menu):
                raise Left
            self.do(action)

        if offer.warning and not sure and (asks or action is Action.HINT):
            self._screen.remark(offer.warning, Tone.NOTICE)
        if sure or not (offer.warning and asks):
            go_on()
            return None
        text = translate("Terminal", "{question} (yes/no)").format(question=offer.question)
        return Prompt(
            text,
            lambda line: go_on() if parse_yes(line) else None,
            keeps_answer=False,
            confirms=action,
        )

    def _not_now(self, refusal: Refusal) -> None:
        """Two words may come early without being a mistake."""
        if refusal.reason is Reason.CLAIM_LATER:
            self._screen.remark(refusal_sentence(refusal))
        elif refusal.reason is Reason.MATCH_NOT_OVER:
            self.wants_rematch = not self.wants_rematch
            self._screen.remark(
                translate("Terminal", "You will stay for a rematch when this match ends.")
                if self.wants_rematch
                else translate("Terminal", "You will not stay for a rematch.")
            )
        else:
            raise refusal

    def _what_next(self, view: GameView) -> Prompt:
        usual = view.action if view.action and view.is_open(view.action) else None
        listed = open_words(view, (each for each in Action if each not in _BESIDE_THE_GAME))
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
        self._game.send(HideCode(self._game.view.rules.parse(line)))

    def _guess(self, line: str) -> None:
        game = self._game
        guess = drafts.read_guess(game.view.rules, self._notes, line)
        game.send(Place(guess))
        if self._holds_back(game.view, guess):
            return
        try:
            game.send(Guess(guess))
        except Breaks as refusal:
            why, sorry = game.view.draft.broken, lines.sorry(refusal_clause(refusal))
            self._screen.protest(why if game.view.puzzle else f"{sorry} {why}")

    def _holds_back(self, view: GameView, guess: Code) -> bool:
        """A guess that has a warning is stopped once, unless the warning showed as it was typed."""
        draft, keyboard = view.draft, self._terminal.keyboard
        if not draft.doubtful or self.held == (view.try_text, guess):
            return False
        if keyboard.edits and draft.slip:
            keyboard.offer(view.rules.format(guess))
        elif not keyboard.edits and draft.contradiction:
            text = translate("Terminal", "{warning} Type it again to play it anyway.")
            self._screen.remark(text.format(warning=draft.contradiction), Tone.NOTICE)
        else:
            if draft.slip:
                self._screen.remark(draft.slip, Tone.NOTICE)
            return False
        self.held = view.try_text, guess
        return True

    @property
    def _notes(self) -> Notes:
        return self._game.view.draft.notes or Notes()

    def _tell_notes(self, *, whole: bool = False) -> None:
        view, screen = self._game.view, self._screen
        picture = GamePicture(screen.console, view)
        in_sight = screen.live and picture.has_notebook
        if whole and not in_sight:
            screen.page(picture.notebook(screen.console.width))
        if whole or not in_sight:
            screen.remark(drafts.notes_sentence(view.rules, self._notes))


def _removal_of(view: GameView, typed: str) -> Remove:
    removals = view.admission.removals if view.admission else {}
    by_likeness = {words.likeness(name): each for name, each in removals.items()}
    if removal := by_likeness.get(words.likeness(typed)):
        return removal
    raise Illegal(Reason.NO_SUCH_GUEST, text=words.quoted(typed) or '""')


def _knock_of(view: GameView, typed: str) -> int:
    """With no name it is the oldest."""
    admission = view.admission or AdmissionView()
    named = (k.number for k in admission.knocks if words.likeness(k.name) == words.likeness(typed))
    if number := next(named if typed.strip() else iter(admission.waiting), None):
        return number
    if typed.strip():
        raise Illegal(Reason.NO_SUCH_KNOCK, text=words.quoted(typed))
    raise Illegal(Reason.NOBODY_KNOCKS)
