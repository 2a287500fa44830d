"""A party's wall and standings, as a terminal shows them."""

from PySide6.QtCore import QCoreApplication
from rich.columns import Columns
from rich.console import Console, Group, RenderableType
from rich.table import Table
from rich.text import Text

from mastermind_qt.engine.wall import Standing
from mastermind_qt.game.actions import Action
from mastermind_qt.game.codes import Marks
from mastermind_qt.protocol.messages import Progress, Stage
from mastermind_qt.runtime.sessions.network import NetworkSession
from mastermind_qt.terminal.io import lines
from mastermind_qt.terminal.io.pegs import ACCENT, Pegs
from mastermind_qt.terminal.io.screen import Tone
from mastermind_qt.terminal.play.help import open_words
from mastermind_qt.view.words import party
from mastermind_qt.view.words.game import minutes
from mastermind_qt.view.words.network import absence_sentence
from mastermind_qt.view.words.rules import rules_name, terms_text
from mastermind_qt.view.words.together import session_instruction, watchers_sentence

translate = QCoreApplication.translate

_WORDS = (Action.START, Action.END_ROUND, Action.REMOVE, Action.END_PARTY, Action.RECONNECT)
_AROUND = 7  # The headline, what stands beneath the wall, and the prompt.
_NAME_WIDTH, _BESIDE_MARKS = 14, 42
_BESIDE_BOARD = 3


def wall_picture(console: Console, session: NetworkSession, pegs: Pegs) -> RenderableType:
    wall, state = session.wall, session.wall.party
    assert state is not None
    title = " · ".join(filter(None, [party.round_of(state), party.wall_headline(wall)]))
    parts: list[RenderableType] = [Text(title, Tone.STRONG)]
    if state.stage is Stage.LOBBY:
        parts.append(Text(", ".join(member.name for member in wall.members)))
        about = f"{rules_name(state.terms.rules)}, {terms_text(state.terms)}."
        parts.append(Text(f"{about} {party.maker_sentence(state)}", Tone.QUIET))
    elif len(wall.members) <= console.height - _AROUND:
        parts.append(_table(console, session, pegs))
    else:
        parts.append(Columns((_brief(each, pegs) for each in wall.standings), column_first=True))
    typed = open_words(session, _WORDS)
    beneath = (
        (watchers_sentence(session), Tone.QUIET),
        (absence_sentence(session), Tone.NOTICE),
        (session_instruction(session), ACCENT),
        (lines.you_can_type(typed) if typed else "", Tone.QUIET),
    )
    return Group(*parts, *(Text(text, style) for text, style in beneath if text))


def beside_board(session: NetworkSession, pegs: Pegs) -> list[RenderableType]:
    """The leaders, and the player."""
    wall = session.wall
    shown = [s for i, s in enumerate(wall.standings) if i < _BESIDE_BOARD or s == wall.own]
    return [Text(party.wall_headline(wall)), *(_brief(each, pegs) for each in shown)]


def _brief(standing: Standing, pegs: Pegs) -> Text:
    member = standing.member
    status = Text(party.member_status(member), Tone.QUIET)
    if not status and member.marks and (latest := member.marks[-1]):
        status = Text.assemble((f"{len(member.marks)}: ", Tone.QUIET), pegs.tray(Marks(*latest)))
    name = Text(member.name)
    name.truncate(_NAME_WIDTH)
    place, points = (f"{standing.place:>2} ", Tone.QUIET), (f" ({member.points}) ", Tone.STRONG)
    return Text.assemble(place, name, points, status)


def _table(console: Console, session: NetworkSession, pegs: Pegs) -> Table:
    wall = session.wall
    table = Table(box=None, padding=(0, 0, 0, 2), pad_edge=False, header_style=Tone.QUIET)
    table.add_column(justify="right", style=Tone.QUIET, min_width=2)
    table.add_column(
        max_width=_NAME_WIDTH, no_wrap=True, overflow="crop" if pegs.ascii else "ellipsis"
    )
    table.add_column(translate("Terminal", "Points"), justify="right", style=Tone.STRONG)
    table.add_column(translate("Terminal", "This round"), no_wrap=True)
    table.add_column(no_wrap=True, overflow="crop")
    for place, member in wall.standings:
        seconds = wall.seconds_left(member)
        status = party.member_status(member) or ("" if seconds is None else minutes(seconds))
        trays = [pegs.tray(Marks(*marks)) if marks else Text("-") for marks in member.marks]
        # The latest rows are the ones to keep.
        while sum(tray.cell_len + 1 for tray in trays) > max(0, console.width - _BESIDE_MARKS):
            del trays[0]
        table.add_row(
            str(place),
            Text(member.name, f"bold {ACCENT}" if wall.own and wall.own.member is member else ""),
            str(member.points),
            Text(status, Tone.GOOD if member.progress is Progress.CRACKED else Tone.QUIET),
            Text(" ").join(trays),
        )
    return table
