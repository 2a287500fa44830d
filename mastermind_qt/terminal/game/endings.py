"""Telling how a game has ended."""

from PySide6.QtCore import QCoreApplication
from rich.cells import cell_len, set_cell_size
from rich.columns import Columns
from rich.text import Text

from mastermind_qt.game.actions import Action
from mastermind_qt.game.rules import Rules
from mastermind_qt.terminal.game.picture import GamePicture
from mastermind_qt.terminal.io import lines
from mastermind_qt.terminal.io.pegs import ACCENT, Pegs
from mastermind_qt.terminal.io.screen import Screen, Tone
from mastermind_qt.terminal.io.terminal import Terminal
from mastermind_qt.view.presenter import Presenter
from mastermind_qt.view.values.game import GameView, Scene
from mastermind_qt.view.values.panels import PuzzleTile, RatingView, ResultView
from mastermind_qt.view.words.puzzles import path_title
from mastermind_qt.view.words.rules import game_number_title, labelled

translate = QCoreApplication.translate

_BAR = 20
_BESIDE_BAR = 36


def conclude(terminal: Terminal, game: Presenter) -> None:
    view, screen = game.view, terminal.screen
    if view.wall and view.scene is Scene.PODIUM:
        screen.announce(lines.final_score(view.wall.standings))
        screen.say(view.wall.headline, Tone.GOOD if view.wall.won else Tone.STRONG)
    if (outcome := view.outcome) is None:
        return
    if screen.live:
        _show_boards(screen, view)
    if view.ending:
        screen.announce(lines.final_score(view.ending.scores))
        screen.say(outcome.headline, Tone.GOOD if outcome.won else Tone.STRONG)
    away = view.link.time_away if view.link and view.ending else ""
    for line in filter(None, (outcome.why, view.ending.times if view.ending else "", away)):
        screen.say(line)
    terminal.wait_until(lambda: not game.view.working)
    view = game.view
    if view.ending:
        forms = (labelled(each.name, each.form) for each in view.ending.players if each.form)
        for line in filter(None, (*forms, view.ending.summing_up)):
            screen.say(line)
    elif puzzle := view.puzzle:
        if screen.live:
            screen.show(path_line(screen, puzzle.tiles))
        if puzzle.progress:
            screen.say(labelled(puzzle.grade, puzzle.progress))
        screen.say(labelled(game_number_title(), puzzle.tag), Tone.QUIET)
    elif view.result:
        _tell_result(terminal, view.result)
        if view.result.is_for_sharing:
            game.send(Action.COPY_RESULT)


def _show_boards(screen: Screen, view: GameView) -> None:
    """A duel's, each round's two side by side. Of another game, a board that was cut short."""
    picture = GamePicture(screen.console, view)
    if view.ending is None:
        for board in view.boards[-2:]:
            if board.played and not board.end:
                screen.show(picture.whole_board(board))
        return
    for first in range(0, len(view.ending.boards), 2):
        pair = (each for each in view.ending.boards[first : first + 2] if each.played)
        if panels := [picture.whole_board(view.boards[each.number]) for each in pair]:
            screen.show(Columns(panels))


def _tell_result(terminal: Terminal, result: ResultView) -> None:
    screen = terminal.screen
    if result.lesson:
        parts = result.headline * result.cracked, *result.badges, result.standing
        screen.say(" · ".join(filter(None, parts)), Tone.STRONG)
        tell_rating(screen, result.rating)
        screen.say(result.lesson)
    if result.remark:
        screen.say(result.remark)
    if result.number is not None and not terminal.interactive:
        # Scripts read the bare number.
        screen.say(labelled(game_number_title(), str(result.number)))
        screen.say(translate("Terminal", "With its rules: {tag}").format(tag=result.tag))
    elif result.tag:
        screen.say(labelled(game_number_title(), result.tag), Tone.QUIET)


def tell_rating(screen: Screen, rating: RatingView) -> None:
    figures = (
        (rating.skill_title, rating.skill, rating.skill_remark),
        (rating.luck_title, rating.luck, rating.luck_remark),
    )
    glyphs = Pegs(screen.console, Rules()).glyphs
    margin = max(cell_len(title) for title, _, _ in figures)
    length = max(0, min(_BAR, screen.console.width - _BESIDE_BAR)) if screen.live else 0
    for title, figure, remark in figures[: 1 + rating.has_luck]:
        full = round(length * figure / 100)
        screen.show(
            Text.assemble(
                f"  {set_cell_size(title, margin)} ",
                (f"{figure:>3} ", Tone.STRONG),
                (glyphs.full * full, ACCENT),
                (glyphs.spent * (length - full), Tone.QUIET),
                f" {remark}",
            )
        )


def tell_shared(screen: Screen, text: str) -> None:
    screen.gap()
    for line in text.splitlines():
        screen.say(line)
    screen.gap()


def path_line(screen: Screen, tiles: tuple[PuzzleTile, ...]) -> Text:
    glyphs, line = Pegs(screen.console, Rules()).glyphs, Text(labelled(path_title(), ""))
    for tile in tiles:
        if tile.tone == "good":
            line.append(f"{tile.label}{'*' if tile.clean else glyphs.confirmed} ", Tone.GOOD)
        elif tile.tone == "warn":
            line.append(f"{tile.label}{glyphs.crossed} ", Tone.NOTICE)
        else:
            line.append(f"{tile.label}  ", f"bold {ACCENT}" if tile.current else Tone.QUIET)
    return line
