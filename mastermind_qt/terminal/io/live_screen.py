"""Output on a terminal: what is said scrolls by, above a picture that is redrawn in place."""

from collections.abc import Iterable

from rich.cells import cell_len
from rich.console import Console, RenderableType
from rich.control import Control
from rich.segment import ControlType, Segment, Segments
from rich.text import Text

from mastermind_qt.terminal.io.keyboard import Keyboard
from mastermind_qt.terminal.io.screen import Picture, Screen, Tone

_Line = list[Segment]
_RETURN = Control(ControlType.CARRIAGE_RETURN)
_ERASE = Control(ControlType.CARRIAGE_RETURN, (ControlType.ERASE_IN_LINE, 2))
_REMARKS = 2


class LiveScreen(Screen):
    """The prompt is the picture's last line, so the cursor is always where the player types."""

    live = True

    def __init__(self, console: Console, keyboard: Keyboard) -> None:
        super().__init__(console)
        self._keyboard = keyboard
        self._drawn: list[_Line] = []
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

    def draw(self, prompt: str, picture: Picture | None = None, *, hidden: bool = False) -> None:
        if self.console.size != self._size:
            # The terminal has wrapped the old picture in some way of its own.
            self._size = self.console.size
            if len(self._drawn) > 1:
                self.console.clear()
                self._drawn = []
        if self.paging and self._keyboard.draft:
            self.paging, self._unread = False, 0
        foot = [line for remark in self._remarks for line in self._render(remark)]
        foot += self._prompt_lines(prompt, hidden)
        height = self._size.height
        top = self._render(picture(height - len(foot) - self._unread)) if picture else []
        self._paint([*top, *foot][-height:])

    def answered(self, echo: str = "") -> None:
        if echo:
            self.show(Text(echo))
        self._remarks, self._unread, self.paging = [], 0, False

    def erase(self) -> None:
        if self._drawn:
            up = [Control.move(y=-1), _ERASE] * (len(self._drawn) - 1)
            self._drawn = []
            self.console.control(_ERASE, *up)

    def forget(self) -> None:
        """The shell has had the screen, so the next picture starts where the cursor is."""
        self._drawn = []

    def _render(self, part: RenderableType) -> list[_Line]:
        options = self.console.options
        if options.ascii_only:  # An ellipsis grows to three dots as it is written.
            options = options.update_width(options.max_width - 2)
        return self.console.render_lines(part, options, pad=False) or [[]]

    def _prompt_lines(self, prompt: str, hidden: bool) -> list[_Line]:
        width = self._size.width - 1
        # What is typed must not run on from a guess that is to be marked.
        label, above = Text(prompt + "  >" * prompt[-1:].isdigit(), Tone.STRONG), []
        if cell_len(prompt) > width - 12:
            label, above = Text(">", Tone.STRONG), self._render(label)
        draft = self._keyboard.draft if self._keyboard.edits and not hidden else ""
        draft = draft[-width:]
        while draft and label.cell_len + 1 + cell_len(draft) > width:
            draft = draft[1:]
        line = Text.assemble(label, " ", (draft, "reverse" if self._keyboard.selected else ""))
        return [*above, list(line.render(self.console))]

    def _paint(self, new: list[_Line]) -> None:
        """Rewrite only the lines that differ, in one write, so that nothing flickers."""
        if new == self._drawn:
            return
        with self.console:
            if len(new) != len(self._drawn):
                self.erase()
            old, self._drawn = self._drawn, new
            self.console.control(_RETURN, Control.move(y=min(0, 1 - len(old))))
            for index, line in enumerate(new):
                last = index == len(new) - 1
                if last or not old or line != old[index]:
                    self.console.control(_ERASE)
                    self.console.print(Segments(line), end="", crop=False)
                if not last:
                    self.console.line()
