"""The board, the scoreboard, the legend and the clock, as a terminal shows them."""

import math

from PySide6.QtCore import QCoreApplication
from rich import box
from rich.console import Group, RenderableType
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from mastermind_qt.engine.player.turn import Task
from mastermind_qt.game.actions import Action
from mastermind_qt.game.match import Board, Match, Phase
from mastermind_qt.game.setup import Setup, TieBreak, Way
from mastermind_qt.kinds import ways
from mastermind_qt.runtime.sessions.link import Link
from mastermind_qt.runtime.sessions.network import NetworkSession
from mastermind_qt.runtime.sessions.notebooks import Draft
from mastermind_qt.runtime.sessions.session import Session
from mastermind_qt.terminal.io import lines
from mastermind_qt.terminal.io.pegs import ACCENT, Pegs
from mastermind_qt.terminal.io.screen import Tone
from mastermind_qt.terminal.io.terminal import Terminal
from mastermind_qt.terminal.play.help import open_words
from mastermind_qt.terminal.play.notebook import grid, grid_fits
from mastermind_qt.terminal.play.wall import beside_board
from mastermind_qt.view.words.actions import REMEDIES
from mastermind_qt.view.words.coach.hints import notebook_title
from mastermind_qt.view.words.duel import rounds_text, stake_sentence
from mastermind_qt.view.words.game import minutes, player, thinking_time
from mastermind_qt.view.words.network import absence_sentence, claim_sentence, time_away_sentence
from mastermind_qt.view.words.rules import (
    WIDEST_MARKS,
    labelled,
    legend,
    mark_names,
    rules_name,
)
from mastermind_qt.view.words.together import (
    pause_sentence,
    session_instruction,
    watchers_sentence,
)
from mastermind_qt.view.words.turns import (
    clock_stopped_text,
    round_text,
    rules_of,
    time_ran_out,
    title_of,
    try_text,
)
from mastermind_qt.view.words.ways import way_title

translate = QCoreApplication.translate

_HURRY_SECONDS = 10
_CLOCK_BAR = 16
_CLOCK_MARGIN = 12
_SIDE_WIDTHS = range(24, 47)
_BESIDE_PEGS = 8  # The borders, their padding and the row's number.
_AROUND_ROWS = 4  # Two borders, the code and the rule beneath it.
_BENEATH_FOOT = 3  # The prompt, and a remark above it.


def is_timed(setup: Setup) -> bool:
    return setup.turn_seconds is not None or setup.terms.tie_break is TieBreak.TIME


def _company(session: NetworkSession) -> list[Text]:
    asked, answers = (
        pause_sentence(session),
        open_words(session, (Action.PAUSE, Action.DECLINE_PAUSE)),
    )
    if asked and answers:
        asked = f"{asked} {lines.you_can_type(answers)}"
    said = (watchers_sentence(session), Tone.QUIET), (asked, Tone.NOTICE)
    return [Text(text, tone) for text, tone in said if text]


class GamePicture:
    def __init__(self, terminal: Terminal, session: Session, match: Match) -> None:
        self._console = terminal.screen.console
        self._session = session
        self._match = match
        self._rules = match.setup.rules
        # Where marks are typed, "1 black" has to mean what is drawn.
        swapped = terminal.preferences.white_is_exact and match.setup.way is not Way.THINK
        self._pegs = Pegs(self._console, self._rules, white_is_exact=swapped)
        holes = self._rules.holes
        code = self._pegs.code([None] * holes).cell_len
        marks = max(self._pegs.marks(m).cell_len for m in WIDEST_MARKS if sum(m) <= holes)
        # Cropping a row would hide marks, so on a narrow terminal they go beneath their guess.
        self._stacked = _BESIDE_PEGS + code + 2 + marks > self._console.width
        self._width = _BESIDE_PEGS + (max(code, marks) if self._stacked else code + 2 + marks)
        spare = self._console.width - self._width - (4 if self._pegs.ascii else 2)
        self._side_width = min(spare, _SIDE_WIDTHS[-1]) if spare >= _SIDE_WIDTHS[0] else 0
        self._hint = session.coach.hint

    @property
    def has_notebook(self) -> bool:
        """Whether it stands beside the board."""
        cracking = self._session.turn.task in (Task.GUESS, Task.WAIT_FOR_MARKS)
        return cracking and grid_fits(self._rules, self._side_width)

    def notebook(self, board: Board, width: int) -> list[Text]:
        notes, lit = self._session.notes(board), self._hint.facts if self._hint else ()
        cells = grid(self._pegs, self._rules, notes, width, lit)
        return [Text(notebook_title(), Tone.STRONG), *cells]

    def whole_board(self, board: Board) -> Panel:
        """Every row played, to stay on the screen."""
        return self._panel(board, [self._row(board, index) for index in range(len(board.rows))])

    def now(
        self, board: Board, draft: Draft, warning: str, coaching: list[Text], room: int
    ) -> RenderableType:
        """Empty rows give way to `room`; played ones only to the height of the terminal."""
        foot = [*coaching, *self._foot(warning)]
        beside = self._side_width > 0
        if not beside:
            foot = [*self._brief(board), *foot]
        below = len(self._console.render_lines(Group(*foot))) + _AROUND_ROWS
        most = max(2, (self._console.height - below - _BENEATH_FOOT) // (1 + self._stacked))
        panel = self._panel(board, self._rows(board, draft, room - below, most), draft)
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
        stopped = Text(clock_stopped_text(), ACCENT)
        return Group(Text.assemble(stopped, "  ", self._time_kept()), *self._trouble())

    def behind_page(self) -> RenderableType:
        """The clock stays in sight while the player reads."""
        text = Text(translate("Terminal", "Press Enter to see the board."), Tone.QUIET)
        return Text.assemble(text, "  ", self._clock(self._session.turn.board, beside=text))

    # The board

    def _panel(self, board: Board, rows: list[Text], draft: Draft = ()) -> Panel:
        setup, holes = self._match.setup, self._rules.holes
        if code := self._session.visible_code(board):
            top = self._pegs.code(code)
        elif self._session.turn.task is Task.CHOOSE and draft:
            top = self._pegs.code(draft, "_")
        else:
            top = self._pegs.code([None] * holes, "?")
        rule = Text(
            self._pegs.glyphs.spent * (min(self._width, self._console.width) - 4), Tone.QUIET
        )
        body = Text("\n", overflow="fold").join([Text("    ") + top, rule, *rows])
        title = rules_name(self._rules)
        if setup.way.is_match:
            title = player(setup, board.breaker)
        return Panel(
            body,
            box.ASCII if self._pegs.ascii else box.ROUNDED,
            title=Text(title, f"bold {ACCENT}"),
            title_align="left",
            border_style=ACCENT,
            width=self._width,
        )

    def _rows(self, board: Board, draft: Draft, room: int, most: int) -> list[Text]:
        if board.phase is Phase.CHOOSING:
            return []
        rows = [self._row(board, index) for index in range(len(board.rows))]
        tries = self._match.setup.tries
        draft = draft if self._session.turn.task is Task.GUESS else self._live_row(board)
        if draft:
            rows.append(self._numbered(len(rows), self._pegs.code(draft, "_"), current=True))
        empty = self._pegs.code([None] * self._rules.holes)
        shown = 0 if self._session.record.puzzle else min(tries or 8, room, most)
        rows += (self._numbered(i, empty) for i in range(len(rows), shown))
        if len(rows) > most:
            above = len(rows) - most + 1
            text = translate("Terminal", "%n more: type board", None, above)
            # The oldest rows go first, but not those that a hint points to.
            lit = self._hint.rows if self._hint else ()
            kept = sorted(range(len(rows)), key=lambda i: (i in lit or i >= len(board.rows), i))
            rows = [Text(f"    {text}", Tone.QUIET), *(rows[i] for i in sorted(kept[above:]))]
        return rows

    def _live_row(self, board: Board) -> Draft:
        """The one that another player is building."""
        session = self._session
        drafts = session.side_channel.drafts if isinstance(session, NetworkSession) else {}
        return drafts.get(board.number, ()) if board.in_play else ()

    def _row(self, board: Board, index: int) -> Text:
        row, session = board.rows[index], self._session
        if row.guess is None:
            return self._numbered(index, Text(f" {time_ran_out()}", Tone.QUIET))
        marks = self._pegs.marks(row.marks) if row.marks else Text(" ?", f"bold {ACCENT}")
        hint = self._hint if board.phase is not Phase.DONE else None
        lit = [hole for at, hole in hint.pegs if at == index] if hint else []
        pegs = self._pegs.code(row.guess, lit=lit) + ("\n    " if self._stacked else "  ") + marks
        if hint and index in hint.rows:
            return Text.assemble((f"*{index + 1:>2}", "bold reverse yellow"), " ", pegs)
        contradiction = session.contradiction
        wrong = board.wrong_rows(board.code) if board.code else {}
        if index in (contradiction.suspects if contradiction else wrong):
            return Text.assemble((f"!{index + 1:>2}", "bold reverse yellow"), " ", pegs)
        return self._numbered(index, pegs, current=row.marks is None)

    def _numbered(self, index: int, rest: Text, *, current: bool = False) -> Text:
        # A puzzle's answer is no clue, and has no number.
        figure = "" if current and self._session.record.puzzle else index + 1
        number = f"{self._pegs.glyphs.pointer if current else ''}{figure:>2}".rjust(3)
        return Text.assemble((number, f"bold {ACCENT}" if current else Tone.QUIET), " ", rest)

    # Beside it

    def _side(self, board: Board, height: int) -> RenderableType:
        """The rules and then the legend give way to `height`."""
        setup, width, record = self._match.setup, self._side_width, self._session.record
        side: list[RenderableType]
        if setup.way is Way.PARTY and isinstance(self._session, NetworkSession):
            side = [
                Text(round_text(self._match, board), Tone.STRONG),
                *beside_board(self._session, self._pegs),
            ]
        elif setup.way.is_match:
            side = [Text(round_text(self._match, board), Tone.STRONG), self._scoreboard(board)]
            side += self._progress(board, width)
        else:
            strict = f" · {way_title(ways.STRICT)}" if record.strict else ""
            side = [Text(title_of(record) + strict, Tone.STRONG)]
        rules = Text(rules_of(record), Tone.QUIET)
        notes = self.notebook(board, width) if self.has_notebook else self._palette(board, width)
        options = self._console.options.update_width(width)
        for fullest in (
            Group(*side, rules, Text(), *notes, Text(), *self._legend()),
            Group(*side, *notes, *self._legend()),
        ):
            if len(self._console.render_lines(fullest, options)) <= height:
                return fullest
        return Group(*side, *notes)

    def _scoreboard(self, board: Board) -> RenderableType:
        match = self._match
        table = Table.grid(padding=(0, 1))
        table.add_column(width=1)
        table.add_column(overflow="crop" if self._pegs.ascii else "ellipsis")
        table.add_column(justify="right", no_wrap=True, min_width=3)
        table.add_column(justify="right", no_wrap=True)
        table.add_column(no_wrap=True, overflow="crop")
        for seat in lines.seats(match):
            acts = seat == (board.maker if board.phase is Phase.CHOOSING else board.breaker)
            table.add_row(
                Text(self._pegs.glyphs.pointer if acts else "", ACCENT),
                Text(player(match.setup, seat), no_wrap=True),
                Text(str(match.score(seat)), Tone.STRONG),
                Text(f" {thinking_time(match, seat)}" if is_timed(match.setup) else "", Tone.QUIET),
                Text(rounds_text(match, seat), Tone.QUIET),
            )
        stake = stake_sentence(match, self._session.me)
        notes = filter(None, (stake, time_away_sentence(self._session)))
        return Group(table, *(Text(note, Tone.QUIET) for note in notes))

    def _progress(self, board: Board, width: int = 0) -> list[Text]:
        """Of the other player, when both crack at once."""
        for each in self._match.open_boards:
            if each.number != board.number and Phase.CHOOSING not in (each.phase, board.phase):
                name = player(self._match.setup, each.breaker)
                marks = [self._pegs.marks(marks) for _, marks in each.history[-1:]]
                progress = labelled(name, try_text(self._match, each))
                row = self._live_row(each) or next((guess for guess, _ in each.history[-1:]), ())
                pegs = self._pegs.code(row, "_")
                fits = 0 < pegs.cell_len <= width
                return [Text(" ").join([Text(progress), *marks]), *[pegs] * fits]
        return []

    def _palette(self, board: Board, width: int) -> list[Text]:
        notes, glyphs = self._session.notes(board), self._pegs.glyphs
        cells = []
        for symbol in range(self._rules.symbols):
            peg, sign = self._pegs.peg(symbol), Text(" ")
            if symbol in notes.crossed:
                peg, sign = Text(peg.plain, "dim strike"), Text(glyphs.crossed, Tone.BAD)
            elif symbol in notes.confirmed:
                sign = Text(glyphs.confirmed, Tone.GOOD)
            cells.append(Text.assemble(peg, sign))
        across = len(cells) if 4 * len(cells) <= width else math.ceil(len(cells) / 2)
        return [Text().join(cells[at : at + across]) for at in range(0, len(cells), across)]

    def _legend(self) -> list[RenderableType]:
        keys = [self._pegs.key(exact=True), self._pegs.key(exact=False)]
        if self._rules.digits:
            keys = [Text(labelled(name, "").rstrip()) for name in mark_names()]
        table = Table.grid(padding=(0, 1))
        table.add_column(no_wrap=True)
        for key, meaning in zip(keys, legend(self._rules), strict=True):
            table.add_row(key, Text(meaning, Tone.QUIET))
        return [table]

    # Beneath it

    def _brief(self, board: Board) -> list[RenderableType]:
        """In place of the side, on a narrow terminal."""
        score = [Text(lines.scores(self._match))] if self._match.setup.way.is_duel else []
        return [*score, *self._progress(board), *self._legend()]

    def _foot(self, warning: str) -> list[RenderableType]:
        session = self._session
        turn = session.turn
        foot: list[RenderableType] = []
        if session.contradiction:
            foot.append(Text(lines.no_code_fits(session.contradiction), Tone.NOTICE))
        else:
            line = Table.grid(padding=(0, 0, 0, 2))
            line.add_column()
            line.add_column(no_wrap=True)
            task = Text(session_instruction(session), ACCENT)
            line.add_row(task, self._clock(turn.board, beside=task))
            foot.append(line)
        foot += self._trouble()
        if isinstance(session, NetworkSession):
            foot += _company(session)
        return [*foot, Text(warning, Tone.NOTICE)] if warning else foot

    def _trouble(self) -> list[Text]:
        session = self._session
        if not (isinstance(session, NetworkSession) and (absence := absence_sentence(session))):
            return []
        said = [Text(f"{absence} {claim_sentence(session)}", Tone.NOTICE)]
        said += (Text(lines.address(each)) for each in session.addresses)
        if session.link is Link.RECONNECTING and session.offers.is_open(Action.CHANGE_ADDRESS):
            text = translate(
                "Terminal",
                "The game reconnects by itself. If the host has moved to another address, "
                "type that one, as in: address 192.168.1.23",
            )
            said.append(Text(text, Tone.QUIET))
            remedies = open_words(session, (Action.CLAIM, Action.RECONNECT))
        else:
            remedies = open_words(session, REMEDIES)
        if remedies:
            said.append(Text(lines.you_can_type(remedies), Tone.QUIET))
        return said

    def _time_kept(self) -> Text:
        board = self._session.turn.board
        left = self._session.seconds_kept(board) if board else None
        return Text() if left is None else Text(minutes(left), Tone.STRONG)

    def _clock(self, board: Board | None, beside: Text) -> Text:
        left = self._session.seconds_left(board) if board else None
        whole = self._match.setup.turn_seconds
        if left is None or whole is None:
            return Text()
        glyphs, hurry = self._pegs.glyphs, left <= _HURRY_SECONDS
        bar = max(0, min(_CLOCK_BAR, self._console.width - beside.cell_len - _CLOCK_MARGIN))
        full = min(bar, math.ceil(bar * math.ceil(left) / whole))
        return Text.assemble(
            (f" {minutes(left)} ", "bold reverse red" if hurry else "bold"),
            " ",
            (glyphs.full * full, "red" if hurry else ACCENT),
            (glyphs.spent * (bar - full), Tone.QUIET),
        )
