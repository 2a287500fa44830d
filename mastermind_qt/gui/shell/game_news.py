"""What the window says of the open game: its link, and what waits behind another page."""

from typing import TYPE_CHECKING

from mastermind_qt.engine.player.turn import CRACKING, Task
from mastermind_qt.gui.shell.window import MainWindow
from mastermind_qt.runtime.actions import Action
from mastermind_qt.runtime.sessions.session import Session

if TYPE_CHECKING:
    from mastermind_qt.runtime.sessions.network import NetworkSession


class GameNews:
    """Each text is worked out afresh from the session, so that none can go stale."""

    def __init__(self, window: MainWindow) -> None:
        self._window = window
        self._task: Task | None = None

    def follow(self, session: Session | None, *, covered: bool) -> bool:
        """Returns True if the game must be shown, since a board has begun behind the page."""
        window, task = self._window, session.turn.task if session else None
        remote = session is not None and session.way.over_network
        link, waiting = _network_news(session, covered) if session and remote else ("", "")
        window.link.setText(link)
        if window.notice.show_waiting(waiting):
            window.announce(waiting)
        # A notice about the last turn would mislead in this one, so take it down.
        if (
            task != self._task
            and not covered
            and task not in (None, Task.WAIT_FOR_PLAYER, Task.OVER)
        ):
            window.notice.page_changed()
        began, self._task = task is Task.GUESS and self._task not in CRACKING, task
        return began and covered and remote


def _network_news(session: Session, covered: bool) -> tuple[str, str]:
    """The state of the connection, and what the game waits for while a page covers it."""
    # Imported here, so that the home screen does not load the network code.
    from mastermind_qt.runtime.sessions.network import NetworkSession
    from mastermind_qt.view.words.network import link_word

    assert isinstance(session, NetworkSession)
    return link_word(session), _waiting(session) if covered else ""


def _waiting(session: "NetworkSession") -> str:
    from mastermind_qt.view.words.network import rematch_sentence
    from mastermind_qt.view.words.together import pause_sentence, session_instruction

    task = session.turn.task
    if task is Task.OVER:
        return rematch_sentence(session) if session.rematch_offered else ""
    if session.offers.is_open(Action.DECLINE_PAUSE) or session.side_channel.seconds_to_go_on:
        return pause_sentence(session)
    return session_instruction(session) if task in (Task.CHOOSE, Task.GUESS) else ""
