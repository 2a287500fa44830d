"""The result of a board of Crack a code, and the text to share."""

from PySide6.QtCore import QCoreApplication
from rich.cells import cell_len, set_cell_size
from rich.text import Text

from mastermind_qt.engine.record import Record
from mastermind_qt.game.rules import Rules
from mastermind_qt.kinds import ways
from mastermind_qt.runtime.analysis.reviewer import Review
from mastermind_qt.runtime.statistics import is_scored
from mastermind_qt.terminal.io.pegs import ACCENT, Pegs
from mastermind_qt.terminal.io.screen import Tone
from mastermind_qt.terminal.io.terminal import Terminal
from mastermind_qt.terminal.play.thinking import whole_review
from mastermind_qt.view.words.coach import coaching
from mastermind_qt.view.words.kinds import say
from mastermind_qt.view.words.pages.statistics import standing_sentence
from mastermind_qt.view.words.rules import game_number_title, labelled, tries_text
from mastermind_qt.view.words.sharing import shared_result, tag_of
from mastermind_qt.view.words.ways import way_title

translate = QCoreApplication.translate

_BAR = 20
_BESIDE_BAR = 36


def tell_result(terminal: Terminal, record: Record) -> None:
    """Only a person is kept waiting for the board to be rated."""
    screen, rules, [board] = terminal.screen, record.playing.setup.rules, record.playing.boards
    if terminal.interactive and board.history:
        review = whole_review(terminal, record, board)
        assert review.rating is not None
        parts = [coaching.par_text(review.rating.par) if review.rates_luck else ""]
        if board.solved_in:
            parts.insert(0, tries_text(board.solved_in))
        if record.strict:
            parts.append(way_title(ways.STRICT))
        if review.rates_luck and is_scored(record.origin, helped=record.helped):
            parts.append(standing_sentence(terminal.archive.statistics_for(rules), board.solved_in))
        screen.say(" · ".join(filter(None, parts)), Tone.STRONG)
        tell_rating(terminal, rules, review)
        screen.say(coaching.lesson_sentence(rules, review))
    if own := say(record.kind.words(record).result):
        screen.say(own)
    if tag := tag_of(record):
        _tell_number(terminal, record, tag)
    if record.day:
        tell_shared(terminal, record)


def tell_rating(terminal: Terminal, rules: Rules, review: Review) -> None:
    screen, rating = terminal.screen, review.rating
    assert rating is not None
    figures = [(coaching.skill_title(), rating.skill, coaching.skill_remark(rating, review))]
    if review.rates_luck:
        figures.append((coaching.luck_title(), rating.luck, coaching.luck_remark(rating)))
    glyphs = Pegs(screen.console, rules).glyphs
    margin = max(cell_len(title) for title, _, _ in figures)
    length = max(0, min(_BAR, screen.console.width - _BESIDE_BAR)) if screen.live else 0
    for title, figure, remark in figures:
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


def tell_shared(terminal: Terminal, record: Record) -> None:
    terminal.screen.gap()
    for line in shared_result(record, terminal.archive.streak_after(record)).splitlines():
        terminal.screen.say(line)
    terminal.screen.gap()


def _tell_number(terminal: Terminal, record: Record, tag: str) -> None:
    screen = terminal.screen
    if terminal.interactive or record.game_number is None:
        screen.say(labelled(game_number_title(), tag), Tone.QUIET)
    else:
        # Scripts read the bare number.
        screen.say(labelled(game_number_title(), str(record.game_number)))
        screen.say(translate("Terminal", "With its rules: {tag}").format(tag=tag))
