"""What the window says of the open game: its link, and what waits behind another page."""

from typing import TYPE_CHECKING

from mastermind_qt.gui.shell.window import MainWindow

if TYPE_CHECKING:
    from mastermind_qt.view.values.game import GameView


class GameNews:
    """Each text is taken afresh from the view, so that none can go stale."""

    def __init__(self, window: MainWindow) -> None:
        self._window = window
        self._stage, self._cracking = "", False

    def follow(self, view: "GameView | None", *, covered: bool) -> bool:
        """Whether the game must come back into sight, since a board has begun behind the page."""
        window, link = self._window, view.link if view else None
        window.link.setText(link.word if link else "")
        waiting = link.calls if link and covered else ""
        if window.notice.show_waiting(waiting):
            window.announce(waiting)
        stage, cracking = (view.stage, view.cracking) if view else ("", False)
        # A notice about the last turn would mislead in this one, so take it down.
        if stage != self._stage and not covered and view and view.game and not view.outcome:
            window.notice.page_changed()
        began, self._stage, self._cracking = cracking and not self._cracking, stage, cracking
        return began and covered and link is not None
