"""The foot of the screen, of which prompt_toolkit rewrites only the cells that change."""

import sys
from typing import TextIO, cast

from prompt_toolkit.application import Application
from prompt_toolkit.application.current import set_app
from prompt_toolkit.data_structures import Point
from prompt_toolkit.formatted_text import ANSI, StyleAndTextTuples, to_formatted_text
from prompt_toolkit.input import DummyInput
from prompt_toolkit.layout import FormattedTextControl, HSplit, Layout, VSplit, Window
from prompt_toolkit.output import ColorDepth, Output, create_output
from rich.console import Console
from rich.segment import Segment, Segments
from rich.style import Style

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
        self._styles: dict[Style | None, str] = {}
        self._app: Application[None] = Application(
            color_depth=_DEPTHS.get(console.color_system or "", ColorDepth.DEPTH_1_BIT),
            input=DummyInput(),
            output=_output_for(console),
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
        fragments: StyleAndTextTuples = []
        for line in lines:
            fragments += ((self._style(each.style), self._text(each.text)) for each in line)
            fragments.append(("", "\n"))
        return FormattedTextControl(fragments)

    def _style(self, style: Style | None) -> str:
        """prompt_toolkit's name for a style, read from the codes that Rich would write for it."""
        if style not in self._styles:
            with self._console.capture() as capture:
                self._console.print(Segments([Segment("x", style)]))
            self._styles[style] = to_formatted_text(ANSI(capture.get()))[0][0]
        return self._styles[style]

    def _text(self, text: str) -> str:
        """As it will really be written, since prompt_toolkit counts the cells."""
        encoding = self._console.encoding
        # It would underline a no-break space.
        return text.replace("\N{NO-BREAK SPACE}", " ").encode(encoding, "nearest").decode(encoding)


def _output_for(console: Console) -> Output:
    file = cast(TextIO, console.file)
    if sys.platform == "win32" and console.legacy_windows:
        from prompt_toolkit.output.win32 import Win32Output

        # Like Rich, since a console may agree to read escape codes and then print them.
        return Win32Output(file)
    return create_output(file)
