"""The board, the scoreboard, the legend and the clock, as a terminal shows them."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication
from rich import box
from rich.console import Console, Group, RenderableType
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from mastermind_qt.game.actions import Action
from mastermind_qt.terminal.game.help import after_hint, count_line, knocks_line, open_words
from mastermind_qt.terminal.game.notebook import grid, grid_fits
from mastermind_qt.terminal.game.wall import beside_board
from mastermind_qt.terminal.io import lines
from mastermind_qt.terminal.io.pegs import ACCENT, Pegs
from mastermind_qt.terminal.io.screen import Tone
from mastermind_qt.view.values.board import BoardView, RowView
from mastermind_qt.view.values.game import GameView
from mastermind_qt.view.values.together import ScoresView
from mastermind_qt.view.words.actions import REMEDIES
from mastermind_qt.view.words.rules import WIDEST_MARKS, labelled, legend, mark_names
from mastermind_qt.view.words.turns import clock_stopped_text, time_ran_out

translate = QCoreApplication.translate

_Typed = Sequence[int | None]
_CLOCK_BAR = 16
_CLOCK_MARGIN = 12
_SIDE_WIDTHS = range(24, 47)
_BESIDE_PEGS = 8  # The borders, their padding and the row's number.
_AROUND_ROWS = 4  # Two borders, the code and the rule beneath it.
_BENEATH_FOOT = 3  # The prompt, and a remark above it.
_OPEN_ROWS = 8  # Of a board with no limit on tries.


class GamePicture:
    def __init__(self, console: Console, view: GameView) -> None:
        self._console, self._view, self._rules = console, view, view.rules
        self._pegs = Pegs(console, view.rules)
        code = self._pegs.code([None] * view.holes).cell_len
        marks = max(self._pegs.marks(m).cell_len for m in WIDEST_MARKS if sum(m) <= view.holes)
        # Cropping a row would hide marks, so on a narrow terminal they go beneath their guess.
        self._stacked = _BESIDE_PEGS + code + 2 + marks > console.width
        self._width = _BESIDE_PEGS + (max(code, marks) if self._stacked else code + 2 + marks)
        spare = console.width - self._width - (4 if self._pegs.ascii else 2)
        self._side_width = min(spare, _SIDE_WIDTHS[-1]) if spare >= _SIDE_WIDTHS[0] else 0

    @property
    def has_notebook(self) -> bool:
        """Whether it stands beside the board."""
        return self._view.notebook is not None and grid_fits(self._rules, self._side_width)

    def notebook(self, width: int) -> list[Text]:
        notebook = self._view.notebook
        assert notebook is not None
        return [Text(notebook.title, Tone.STRONG), *grid(self._pegs, self._rules, notebook, width)]

    def whole_board(self, board: BoardView) -> Panel:
        """Every row played, to stay on the screen."""
        return self._panel(board, self._played(board))

    def now(self, board: BoardView, typed: _Typed, warning: str, room: int) -> RenderableType:
        """Empty rows give way to `room`; played ones only to the height of the terminal."""
        view = self._view
        if view.waits and not view.watching and not board.in_play:
            # The player's own board has been printed whole, so its place goes to the other's.
            board = next((view.boards[each.number] for each in view.others if each.in_play), board)
        foot = [*self._coach(), *self._foot(warning)]
        beside = self._side_width > 0
        if not beside:
            foot = [*self._brief(board), *foot]
        below = len(self._console.render_lines(Group(*foot))) + _AROUND_ROWS
        most = max(2, (self._console.height - below - _BENEATH_FOOT) // (1 + self._stacked))
        panel = self._panel(board, self._rows(board, typed, room - below, most), typed)
        if not beside:
            return Group(panel, *foot)
        columns = Table.grid(padding=(0, 0, 0, 2))
        columns.add_column()
        columns.add_column(max_width=self._side_width)
        height = self._console.height - below + _AROUND_ROWS - _BENEATH_FOOT
        columns.add_row(panel, self._side(board, height))
        return Group(columns, *foot)

    def without_board(self) -> RenderableType:
        """While the clock is stopped for a player who is away."""
        kept = Text(self._view.clock.text if self._view.clock else "", Tone.STRONG)
        return Group(Text.assemble((clock_stopped_text(), ACCENT), "  ", kept), *self._trouble())

    def behind_page(self) -> RenderableType:
        """The clock stays in sight while the player reads."""
        text = Text(translate("Terminal", "Press Enter to see the board."), Tone.QUIET)
        return Text.assemble(text, "  ", self._clock(beside=text))

    # The board

    def _panel(self, board: BoardView, rows: list[Text], typed: _Typed = ()) -> Panel:
        top = (
            self._pegs.code(typed, "_") if board.choosing and typed else self._code(board.code, "?")
        )
        rule = Text(
            self._pegs.glyphs.spent * (min(self._width, self._console.width) - 4), Tone.QUIET
        )
        return Panel(
            Text("\n", overflow="fold").join([Text("    ") + top, rule, *rows]),
            box.ASCII if self._pegs.ascii else box.ROUNDED,
            title=Text(board.title, f"bold {ACCENT}"),
            title_align="left",
            border_style=ACCENT,
            width=self._width,
        )

    def _code(self, symbols: Sequence[int], empty: str) -> Text:
        return self._pegs.code([None if each < 0 else each for each in symbols], empty)

    def _rows(self, board: BoardView, typed: _Typed, room: int, most: int) -> list[Text]:
        view, rows = self._view, self._played(board)
        if not (board.in_play or rows):
            return []
        if board.guessing and view.is_open(Action.CHECK):
            rows.append(self._numbered(len(rows), self._pegs.code(typed, "_"), current=True))
        elif board.building:
            rows.append(self._numbered(len(rows), self._code(board.building, "_"), current=True))
        empty = self._pegs.code([None] * view.holes)
        shown = 0 if view.puzzle else min(view.most_tries or _OPEN_ROWS, room, most)
        rows += (self._numbered(i, empty) for i in range(len(rows), shown))
        if len(rows) > most:
            above = len(rows) - most + 1
            text = translate("Terminal", "%n more: type board", None, above)
            # The oldest rows go first, but not those that a hint points to.
            kept = sorted(
                range(len(rows)),
                key=lambda i: (i >= len(board.played) or board.played[i].flagged, i),
            )
            rows = [Text(f"    {text}", Tone.QUIET), *(rows[i] for i in sorted(kept[above:]))]
        return rows

    def _played(self, board: BoardView) -> list[Text]:
        return [self._row(index, row) for index, row in enumerate(board.played)]

    def _row(self, index: int, row: RowView) -> Text:
        if row.timed_out:
            return self._numbered(index, Text(f" {time_ran_out()}", Tone.QUIET))
        marks = self._pegs.marks(row.marks) if row.marks else Text(" ?", f"bold {ACCENT}")
        pegs = (
            self._pegs.code(row.guess, lit=row.lit_pegs)
            + ("\n    " if self._stacked else "  ")
            + marks
        )
        if row.flagged:
            sign = "!" if self._view.about.in_head else "*"
            return Text.assemble((f"{sign}{index + 1:>2}", "bold reverse yellow"), " ", pegs)
        return self._numbered(index, pegs, current=row.marks is None)

    def _numbered(self, index: int, rest: Text, *, current: bool = False) -> Text:
        # A puzzle's answer is no clue, and has no number.
        figure = "" if current and self._view.puzzle else index + 1
        number = f"{self._pegs.glyphs.pointer if current else ''}{figure:>2}".rjust(3)
        return Text.assemble((number, f"bold {ACCENT}" if current else Tone.QUIET), " ", rest)

    # Beside it

    def _side(self, board: BoardView, height: int) -> RenderableType:
        """The rules and then the legend give way to `height`."""
        view, width = self._view, self._side_width
        side: list[RenderableType] = [
            Text(view.scores.round if view.scores else view.about.label, Tone.STRONG)
        ]
        if view.wall:
            side += beside_board(view.wall, self._pegs)
        elif view.scores:
            side += self._scoreboard(view.scores), *self._progress(board, width)
        notes = self.notebook(width) if self.has_notebook else self._palette(width)
        options = self._console.options.update_width(width)
        for fullest in (
            Group(
                *side, Text(view.about.rules, Tone.QUIET), Text(), *notes, Text(), self._legend()
            ),
            Group(*side, *notes, self._legend()),
        ):
            if len(self._console.render_lines(fullest, options)) <= height:
                return fullest
        return Group(*side, *notes)

    def _scoreboard(self, scores: ScoresView) -> RenderableType:
        table = Table.grid(padding=(0, 1))
        table.add_column(width=1)
        table.add_column(overflow="crop" if self._pegs.ascii else "ellipsis")
        table.add_column(justify="right", no_wrap=True, min_width=3)
        table.add_column(justify="right", no_wrap=True)
        table.add_column(no_wrap=True, overflow="crop")
        for side in scores.sides:
            table.add_row(
                Text(self._pegs.glyphs.pointer if side.acting else "", ACCENT),
                Text(side.name, no_wrap=True),
                Text(side.score, Tone.STRONG),
                Text(side.time and f" {side.time}", Tone.QUIET),
                Text(side.rounds, Tone.QUIET),
            )
        notes = filter(None, (scores.stake, self._view.link.time_away if self._view.link else ""))
        return Group(table, *(Text(note, Tone.QUIET) for note in notes))

    def _progress(self, board: BoardView, width: int = 0) -> list[Text]:
        """Of the other player, when both crack at once."""
        for each in self._view.others:
            if each.number != board.number and each.in_play:
                last = [row for row in each.played if row.marks][-1:]
                marks = [self._pegs.marks(row.marks) for row in last if row.marks]
                progress = labelled(self._view.boards[each.number].title, each.badge)
                pegs = self._code(each.building or next((row.guess for row in last), ()), "_")
                return [
                    Text(" ").join([Text(progress), *marks]),
                    *[pegs] * (0 < pegs.cell_len <= width),
                ]
        return []

    def _palette(self, width: int) -> list[Text]:
        notes, glyphs, cells = self._view.draft.notes, self._pegs.glyphs, []
        for symbol in range(self._rules.symbols):
            peg, sign = self._pegs.peg(symbol), Text(" ")
            if notes and symbol in notes.crossed:
                peg, sign = Text(peg.plain, "dim strike"), Text(glyphs.crossed, Tone.BAD)
            elif notes and symbol in notes.confirmed:
                sign = Text(glyphs.confirmed, Tone.GOOD)
            cells.append(Text.assemble(peg, sign))
        across = len(cells) if 4 * len(cells) <= width else math.ceil(len(cells) / 2)
        return [Text().join(cells[at : at + across]) for at in range(0, len(cells), across)]

    def _legend(self) -> Table:
        keys = [self._pegs.key(exact=True), self._pegs.key(exact=False)]
        if self._rules.digits:
            keys = [Text(labelled(name, "").rstrip()) for name in mark_names()]
        table = Table.grid(padding=(0, 1))
        table.add_column(no_wrap=True)
        for key, meaning in zip(keys, legend(self._rules), strict=True):
            table.add_row(key, Text(meaning, Tone.QUIET))
        return table

    # Beneath it

    def _brief(self, board: BoardView) -> list[RenderableType]:
        """In place of the side, on a narrow terminal."""
        sides = self._view.scores.sides if self._view.scores and not self._view.wall else ()
        score = Text(", ".join(f"{each.name} {each.score}" for each in sides))
        return [*[score] * bool(sides), *self._progress(board), self._legend()]

    def _coach(self) -> list[Text]:
        if (coach := self._view.coach) is None:
            return []
        headline, text = coach.headline or coach.lesson_headline, coach.text or coach.lesson_text
        more = after_hint(self._view, coach) if text or coach.list_label else ""
        said = (headline, f"{Tone.STRONG} {Tone.NOTICE}"), (text, Tone.PLAIN)
        quiet = (count_line(self._view, coach), Tone.QUIET), (more, Tone.QUIET)
        return [Text(words, style) for words, style in (*said, *quiet) if words]

    def _foot(self, warning: str) -> list[RenderableType]:
        view = self._view
        foot: list[RenderableType] = [Text(lines.no_code_fits(view.panel.suspects), Tone.NOTICE)]
        if not view.panel.suspects:
            line, task = Table.grid(padding=(0, 0, 0, 2)), Text(view.instruction, ACCENT)
            line.add_column()
            line.add_column(no_wrap=True)
            line.add_row(task, self._clock(beside=task))
            foot = [line]
        asked = view.link.request if view.link else ""
        if asked and (answers := open_words(view, (Action.PAUSE, Action.DECLINE_PAUSE))):
            asked = f"{asked} {lines.you_can_type(answers)}"
        watchers = view.chat.watchers if view.chat else ""
        left = view.codes_left.sentence if view.codes_left else ""
        said = (
            (left, Tone.PLAIN),
            (watchers, Tone.QUIET),
            (asked, Tone.NOTICE),
            (warning, Tone.NOTICE),
        )
        return [
            *foot,
            *self._trouble(),
            *(Text(text, tone) for text, tone in said if text),
            *knocks_line(view),
        ]

    def _trouble(self) -> list[Text]:
        view, link = self._view, self._view.link
        if not (link and link.text):
            return []
        said = [Text(link.text, Tone.NOTICE)]
        said += (
            Text(lines.address(each))
            for each in (view.addresses.with_ports if view.addresses else ())
        )
        remedies = open_words(view, REMEDIES)
        if link.reconnecting and view.is_open(Action.CHANGE_ADDRESS):
            text = translate(
                "Terminal",
                "The game reconnects by itself. If the host has moved to another address, "
                "type that one, as in: address 192.168.1.23",
            )
            said.append(Text(text, Tone.QUIET))
            remedies = open_words(view, (Action.CLAIM, Action.RECONNECT))
        return [*said, Text(lines.you_can_type(remedies), Tone.QUIET)] if remedies else said

    def _clock(self, beside: Text) -> Text:
        clock, glyphs = self._view.clock, self._pegs.glyphs
        if not (clock and clock.running):
            return Text()
        bar = max(0, min(_CLOCK_BAR, self._console.width - beside.cell_len - _CLOCK_MARGIN))
        full = math.ceil(bar * clock.share)
        return Text.assemble(
            (f" {clock.text} ", "bold reverse red" if clock.warning else "bold"),
            " ",
            (glyphs.full * full, "red" if clock.warning else ACCENT),
            (glyphs.spent * (bar - full), Tone.QUIET),
        )
