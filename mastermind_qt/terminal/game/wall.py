"""A party's wall and standings, as a terminal shows them."""

from PySide6.QtCore import QCoreApplication
from rich.columns import Columns
from rich.console import Console, Group, RenderableType
from rich.table import Table
from rich.text import Text

from mastermind_qt.game.actions import Action
from mastermind_qt.game.codes import Marks
from mastermind_qt.terminal.game.help import knocks_line, open_words
from mastermind_qt.terminal.io import lines
from mastermind_qt.terminal.io.pegs import ACCENT, Pegs
from mastermind_qt.terminal.io.screen import Tone
from mastermind_qt.view.values.game import GameView, Scene
from mastermind_qt.view.values.together import Rank, Tile, WallView

translate = QCoreApplication.translate

_WORDS = (Action.START, Action.END_ROUND, Action.REMOVE, Action.END_PARTY, Action.RECONNECT)
_AROUND = 7  # The headline, what stands beneath the wall, and the prompt.
_NAME_WIDTH, _BESIDE_MARKS = 14, 42
_BESIDE_BOARD = 3


def wall_picture(console: Console, view: GameView, wall: WallView) -> RenderableType:
    pegs, title = Pegs(console, view.rules), " · ".join(filter(None, [wall.round, wall.headline]))
    parts: list[RenderableType] = [Text(title, Tone.STRONG)]
    if view.scene is Scene.ARRIVALS:
        parts += Text(", ".join(each.name for each in wall.tiles)), Text(wall.terms, Tone.QUIET)
    elif wall.players <= console.height - _AROUND:
        parts.append(_table(console, wall, pegs))
    else:
        parts.append(Columns((_brief(*each, pegs) for each in _ranked(wall)), column_first=True))
    typed = open_words(view, _WORDS)
    beneath = (
        (view.chat.watchers if view.chat else "", Tone.QUIET),
        (view.link.text if view.link else "", Tone.NOTICE),
        (view.instruction, ACCENT),
        (lines.you_can_type(typed) if typed else "", Tone.QUIET),
    )
    return Group(
        *parts, *(Text(text, style) for text, style in beneath if text), *knocks_line(view)
    )


def beside_board(wall: WallView, pegs: Pegs) -> list[RenderableType]:
    """The leaders, and the player."""
    shown = [each for at, each in enumerate(_ranked(wall)) if at < _BESIDE_BOARD or each[0].own]
    return [Text(wall.headline), *(_brief(*each, pegs) for each in shown)]


def _ranked(wall: WallView) -> list[tuple[Rank, Tile]]:
    tiles = {each.number: each for each in wall.tiles}
    return [(rank, tiles[rank.number]) for rank in wall.ranks]


def _trays(tile: Tile, pegs: Pegs) -> list[Text]:
    rows = zip(tile.marks[::2], tile.marks[1::2], strict=True)
    return [Text("-") if exact < 0 else pegs.tray(Marks(exact, other)) for exact, other in rows]


def _brief(rank: Rank, tile: Tile, pegs: Pegs) -> Text:
    status = Text(tile.news if tile.marks else tile.status, Tone.QUIET)
    if not status and (trays := _trays(tile, pegs)):
        status = Text.assemble((f"{len(trays)}: ", Tone.QUIET), trays[-1])
    name = Text(rank.name)
    name.truncate(_NAME_WIDTH)
    points = f" ({rank.points}) " if rank.points else " "
    return Text.assemble((f"{rank.place:>2} ", Tone.QUIET), name, (points, Tone.STRONG), status)


def _table(console: Console, wall: WallView, pegs: Pegs) -> Table:
    table = Table(box=None, padding=(0, 0, 0, 2), pad_edge=False, header_style=Tone.QUIET)
    table.add_column(justify="right", style=Tone.QUIET, min_width=2)
    table.add_column(
        max_width=_NAME_WIDTH, no_wrap=True, overflow="crop" if pegs.ascii else "ellipsis"
    )
    table.add_column(translate("Terminal", "Points"), justify="right", style=Tone.STRONG)
    table.add_column(translate("Terminal", "This round"), no_wrap=True)
    table.add_column(no_wrap=True, overflow="crop")
    for rank, tile in _ranked(wall):
        trays = _trays(tile, pegs)
        # The latest rows are the ones to keep.
        while sum(tray.cell_len + 1 for tray in trays) > max(0, console.width - _BESIDE_MARKS):
            del trays[0]
        table.add_row(
            rank.place,
            Text(rank.name, f"bold {ACCENT}" if rank.own else ""),
            rank.points or "0",
            Text(tile.status, Tone.GOOD if tile.tone == "good" else Tone.QUIET),
            Text(" ").join(trays),
        )
    return table
