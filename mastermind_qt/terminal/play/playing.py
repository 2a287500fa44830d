"""Giving a session to the game screen, and carrying out what leads out of it."""

from contextlib import suppress

from PySide6.QtCore import QCoreApplication

from mastermind_qt.game.actions import Action
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Unavailable
from mastermind_qt.protocol.commands import ProposeTerms
from mastermind_qt.runtime.sessions.session import Session
from mastermind_qt.terminal.game.loop import GameScreen
from mastermind_qt.terminal.io.exits import OutputLost
from mastermind_qt.terminal.io.screen import Tone
from mastermind_qt.terminal.io.terminal import Terminal
from mastermind_qt.terminal.play.questions import Back
from mastermind_qt.terminal.play.starting import again, watch_instead
from mastermind_qt.terminal.play.study import study
from mastermind_qt.terminal.play.terms import TermsQuestions
from mastermind_qt.view.presenter import Presenter
from mastermind_qt.view.words.reader import reader, reading

translate = QCoreApplication.translate


def play(terminal: Terminal, first: Session, *, from_menu: bool = False) -> None:
    """Raises `Left` or `Signalled` if the player leaves the program, or a `Refusal` if it fails."""
    session: Session | None = first
    with terminal.waiter.deferring_signals():
        while session:
            playing = _Playing(terminal, session)
            try:
                playing.run(from_menu=from_menu)
            except Unavailable as refusal:
                session = watch_instead(terminal, session.record, refusal)
            else:
                session = playing.following()


class _Playing:
    def __init__(self, terminal: Terminal, session: Session) -> None:
        self._terminal, self._session = terminal, session
        self._plays_again = False
        self._begun: Session | None = None
        """The game that the player has begun from the review, or on other terms."""

    def run(self, *, from_menu: bool) -> None:
        terminal, session = self._terminal, self._session
        game = Presenter(
            session,
            terminal.archive,
            terminal.preferences,
            has_picture=terminal.screen.live,
            interactive=terminal.interactive,
        )
        # Where marks are typed, "1 black" has to mean what is drawn.
        typed = game.view.about.in_head
        try:
            with reading(reader()._replace(white_is_exact=False) if typed else reader()):
                game.update()
                if GameScreen(terminal, game, self._carry_out, from_menu=from_menu).run():
                    self._point_to_review(game)
        finally:
            is_over = game.view.over and not session.record.owes_resignation
            cost = session.offers.require(Action.LEAVE).warning
            game.close()
            terminal.keyboard.hide(False)
            with suppress(OutputLost):
                terminal.screen.erase()
                if not is_over:
                    self._point_to_resume(cost)

    def following(self) -> Session | None:
        """Once this game is closed, the one that the player has asked for."""
        if self._begun or self._plays_again:
            self._terminal.screen.gap()
        return again(self._terminal, self._session.record) if self._plays_again else self._begun

    def _carry_out(self, action: Action) -> bool:
        terminal, session = self._terminal, self._session
        if action is Action.REVIEW:
            self._begun = study(terminal, session.record)
        elif action is Action.OTHER_TERMS:
            with suppress(Back):
                last = session.record.playing.setup.terms
                terms = TermsQuestions(terminal).match(last, session.way, rematch=True)
                if not session.perform(ProposeTerms(terms)):
                    self._begun = terminal.games.again_on(session.record, terms)
        else:
            self._plays_again = action is not Action.LEAVE
            return True
        return self._begun is not None

    def _point_to_review(self, game: Presenter) -> None:
        if self._terminal.archive.saving and game.view.is_open(Action.REVIEW):
            text = translate("Terminal", "To see what each guess was worth: {command}")
            if game.view.puzzle:
                text = translate("Terminal", "To see the proof: {command}")
            command = f"mastermind-cli review {self._session.record.id}"
            self._terminal.screen.say(text.format(command=command), Tone.QUIET)

    def _point_to_resume(self, cost: Reason | None) -> None:
        number, archive, say = (
            self._session.record.id,
            self._terminal.archive,
            self._terminal.screen.say,
        )
        if archive.saving and number and archive.offers(number).is_open(Action.CONTINUE):
            text = translate("Terminal", "The game is saved. To continue it: {command}")
            say(text.format(command=f"mastermind-cli resume {number}"))
            if cost is Reason.OPPONENT_MAY_CLAIM:
                say(
                    translate("Terminal", "If you stay away, your opponent may claim the win."),
                    Tone.NOTICE,
                )
