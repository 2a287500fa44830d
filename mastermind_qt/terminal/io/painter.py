"""The foot of the screen, of which prompt_toolkit rewrites only the cells that change."""

from typing import TextIO, cast

from prompt_toolkit.application import Application
from prompt_toolkit.application.current import set_app
from prompt_toolkit.data_structures import Point
from prompt_toolkit.formatted_text import ANSI
from prompt_toolkit.input import DummyInput
from prompt_toolkit.layout import FormattedTextControl, HSplit, Layout, VSplit, Window
from prompt_toolkit.output import ColorDepth, create_output
from rich.console import Console
from rich.segment import Segment, SegmentLines

from mastermind_qt.terminal.io.keyboard import Typing

_DEPTHS = {
    "truecolor": ColorDepth.DEPTH_24_BIT,
    "256": ColorDepth.DEPTH_8_BIT,
    "standard": ColorDepth.DEPTH_4_BIT,
    "windows": ColorDepth.DEPTH_4_BIT,
}


class Painter:
    """It never asks where the cursor is, so a terminal that would not answer costs no wait."""

    def __init__(self, console: Console) -> None:
        self._console = console
        self._app: Application[None] = Application(
            color_depth=_DEPTHS.get(console.color_system or "", ColorDepth.DEPTH_1_BIT),
            input=DummyInput(),
            output=create_output(cast(TextIO, console.file)),
        )

    @property
    def height(self) -> int:
        """Of what is painted now."""
        painted = self._app.renderer.last_rendered_screen
        return painted.height if painted else 0

    def paint(self, above: list[list[Segment]], label: list[Segment], typing: Typing) -> None:
        """The typing follows the label on the last line, and scrolls sideways if it is long."""
        typed = FormattedTextControl(
            # The space is a cell for the cursor to stand in at the end.
            [("reverse" if typing.offered else "", typing.text), ("", " ")],
            focusable=True,
            get_cursor_position=lambda: Point(typing.cursor, 0),
        )
        picture = Window(self._control(above), height=len(above))
        prompt = Window(self._control([label]), width=Segment.get_line_length(label))
        line, app = Window(typed), self._app
        app.layout = Layout(HSplit([picture, VSplit([prompt, line], height=1)]), line)
        with set_app(app):
            app.renderer.render(app, app.layout)

    def erase(self) -> None:
        if self.height:
            self._app.renderer.erase()

    def forget(self) -> None:
        """The next picture starts where the cursor is."""
        self._app.renderer.reset()

    def _control(self, lines: list[list[Segment]]) -> FormattedTextControl:
        console = self._console
        with console.capture() as capture:
            console.print(SegmentLines(lines, new_lines=True), crop=False)
        # prompt_toolkit must count the characters that are really written.
        text = capture.get().encode(console.encoding, "nearest").decode(console.encoding)
        # It would also underline each no-break space.
        return FormattedTextControl(ANSI(text.replace("\N{NO-BREAK SPACE}", " ")))
