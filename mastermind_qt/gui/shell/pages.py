"""The pages that lie over the home screen or the open game, such as the history and the review."""

from collections.abc import Callable

from mastermind_qt.gui.shell.window import MainWindow
from mastermind_qt.gui.widgets.screen import Screen

MakePage = Callable[[], Screen]


class PageStack:
    """Each page is kept with the function that made it, to make it again in another language."""

    def __init__(self, window: MainWindow) -> None:
        self._window = window
        self._open: list[tuple[MakePage, Screen]] = []

    @property
    def top(self) -> Screen | None:
        return self._open[-1][1] if self._open else None

    def push(self, make: MakePage) -> None:
        page = make()
        self._open.append((make, page))
        self._window.show_page(page)

    def pop(self) -> None:
        if self._open:
            self._window.drop_page(self._open.pop()[1])

    def clear(self) -> None:
        while self._open:
            self.pop()

    def refresh(self) -> None:
        for _, page in self._open:
            page.refresh()

    def make_again(self) -> None:
        makers = [make for make, _ in self._open]
        self.clear()
        for make in makers:
            self.push(make)
