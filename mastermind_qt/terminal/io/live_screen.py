"""Output on a terminal: what is said scrolls by, above a picture that is redrawn in place."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from rich.cells import cell_len
from rich.console import Console, RenderableType
from rich.segment import Segment
from rich.text import Text

from mastermind_qt.terminal.io.keyboard import Typing
from mastermind_qt.terminal.io.screen import Picture, Screen, Tone

if TYPE_CHECKING:
    from mastermind_qt.terminal.io.painter import Painter

_REMARKS = 2
_ROOM_TO_TYPE = 13


class LiveScreen(Screen):
    """The prompt is the picture's last line, so the cursor is always where the player types."""

    live = True

    def __init__(self, console: Console) -> None:
        super().__init__(console)
        self._painter: Painter | None = None
        self._size = console.size
        self._remarks: list[Text] = []
        self._unread = 0
        """Lines said since the last answer, which the picture tries not to push off the top."""

    def remark(self, text: str, tone: Tone = Tone.PLAIN) -> None:
        self._remarks = [*self._remarks, Text(text, tone)][-_REMARKS:]

    def protest(self, line: str) -> None:
        self.remark(line, Tone.BAD)

    def warn(self, sentence: str) -> None:
        self.say(sentence, Tone.NOTICE)

    def say(self, text: str, tone: Tone = Tone.PLAIN) -> None:
        self.announce(text, tone)

    def page(self, parts: Iterable[RenderableType]) -> None:
        super().page(parts)
        self.paging = True

    def show(self, part: RenderableType) -> None:
        self.erase()
        self.console.print(part)
        self._unread += len(self._render(part))
        self.paging = False

    def gap(self) -> None:
        self.show(Text())

    def ask(self, prompt: str) -> None:
        """`draw` shows it."""

    def draw(self, prompt: str, typing: Typing, picture: Picture | None = None) -> None:
        if self._painter is None:
            # prompt_toolkit is slow to load, and a report such as `history` does not need it.
            from mastermind_qt.terminal.io.painter import Painter

            self._painter = Painter(self.console)
        if self.console.size != self._size:
            self._size = self.console.size
            if self._painter.height > 1:
                # The terminal has wrapped the old picture in some way of its own.
                self._painter.forget()
                self.console.clear()
        if self.paging and typing.text:
            self.paging, self._unread = False, 0
        foot = [line for remark in self._remarks for line in self._render(remark)]
        foot += self._prompt_lines(prompt)
        height = self._size.height
        top = self._render(picture(height - len(foot) - self._unread)) if picture else []
        *above, label = [*top, *foot][-height:]
        self._painter.paint(above, label, typing)

    def answered(self, echo: str = "") -> None:
        if echo:
            self.show(Text(echo))
        self._remarks, self._unread, self.paging = [], 0, False

    def erase(self) -> None:
        if self._painter:
            self._painter.erase()

    def forget(self) -> None:
        if self._painter:
            self._painter.forget()

    def _render(self, part: RenderableType) -> list[list[Segment]]:
        options = self.console.options
        if options.ascii_only:  # An ellipsis grows to three dots as it is written.
            options = options.update_width(options.max_width - 2)
        return self.console.render_lines(part, options, pad=False) or [[]]

    def _prompt_lines(self, prompt: str) -> list[list[Segment]]:
        """The player types at the end of the last one."""
        # What is typed must not run on from a guess that is to be marked.
        label = f"{prompt}  >" if prompt[-1:].isdigit() else prompt
        above = []
        if cell_len(prompt) > self._size.width - _ROOM_TO_TYPE:
            label, above = ">", self._render(Text(prompt, Tone.STRONG))
        return [*above, list(Text.assemble((label, Tone.STRONG), " ").render(self.console))]
