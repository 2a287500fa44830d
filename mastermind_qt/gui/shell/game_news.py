"""What the window says of the open game: its link, and what waits behind another page."""

from mastermind_qt.engine.player.turn import CRACKING, Task
from mastermind_qt.game.actions import Action
from mastermind_qt.gui.shell.window import MainWindow
from mastermind_qt.runtime.sessions.network import NetworkSession
from mastermind_qt.runtime.sessions.session import Session
from mastermind_qt.view.words.network import link_word, rematch_sentence
from mastermind_qt.view.words.together import pause_sentence, session_instruction


class GameNews:
    """It is all worked out afresh from the session, so none of it outlives its cause."""

    def __init__(self, window: MainWindow) -> None:
        self._window = window
        self._task: Task | None = None

    def follow(self, session: Session | None, *, covered: bool) -> bool:
        """Whether the game must come back into sight, since a board has begun behind the page."""
        window, task = self._window, session.turn.task if session else None
        remote = session if isinstance(session, NetworkSession) else None
        window.link.setText(link_word(remote) if remote else "")
        waiting = _waiting(remote) if remote and covered else ""
        if window.notice.show_waiting(waiting):
            window.announce(waiting)
        # What was told about one moment of a game says nothing of the next.
        if (
            task != self._task
            and not covered
            and task not in (None, Task.WAIT_FOR_PLAYER, Task.OVER)
        ):
            window.notice.page_changed()
        began, self._task = task is Task.GUESS and self._task not in CRACKING, task
        return began and covered and remote is not None


def _waiting(session: NetworkSession) -> str:
    task = session.turn.task
    if task is Task.OVER:
        return rematch_sentence(session) if session.rematch_offered else ""
    if session.offers.is_open(Action.DECLINE_PAUSE) or session.side_channel.seconds_to_go_on:
        return pause_sentence(session)
    return session_instruction(session) if task in (Task.CHOOSE, Task.GUESS) else ""
