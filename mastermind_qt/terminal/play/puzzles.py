"""What a terminal adds for a puzzle: waiting for it, its proof, and a sheet to print."""

from contextlib import suppress
from functools import partial
from pathlib import Path as File

from PySide6.QtCore import QCoreApplication
from rich.console import Console, Group
from rich.text import Text

from mastermind_qt.engine.record import Record
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Refusal, Unavailable, cause_of
from mastermind_qt.game.sharing.numbers import Puzzle
from mastermind_qt.runtime import puzzles
from mastermind_qt.runtime.analysis.coach import Hint
from mastermind_qt.terminal.game.commands import StudyWord, read_study_word
from mastermind_qt.terminal.game.notebook import grid
from mastermind_qt.terminal.io import lines
from mastermind_qt.terminal.io.pegs import Pegs
from mastermind_qt.terminal.io.screen import Tone
from mastermind_qt.terminal.io.terminal import Terminal
from mastermind_qt.terminal.io.text import print_line
from mastermind_qt.terminal.play.questions import Back, Questions, read_number
from mastermind_qt.terminal.play.thinking import worked_out
from mastermind_qt.view.notebook import proved_grid
from mastermind_qt.view.rows import row_views
from mastermind_qt.view.words import puzzles as wording
from mastermind_qt.view.words.coach.hints import coach_words
from mastermind_qt.view.words.pages.history import sheet_sentence
from mastermind_qt.view.words.results import code_was
from mastermind_qt.view.words.rules import labelled

translate = QCoreApplication.translate


def made(terminal: Terminal, wanted: list[Puzzle]) -> list[puzzles.Made]:
    """Raises the `Refusal` if there are no such puzzles."""
    result = worked_out(terminal, partial(puzzles.make_all, wanted))
    if isinstance(result, Refusal):
        raise result
    return result


def write_sheet(terminal: Terminal, first: Puzzle, file: File) -> None:
    try:
        from mastermind_qt.view.puzzle_sheet import sheet_pdf
    except ImportError as error:
        raise Unavailable(Reason.CANNOT_DRAW, cause=cause_of(error)) from error
    sheet = made(terminal, terminal.archive.path(first.rules).sheet_from(first))
    terminal.archive.write_file(file, sheet_pdf(sheet))
    if file.is_file():
        terminal.screen.say(sheet_sentence(file))


def print_proof(console: Console, record: Record) -> None:
    match, [board] = record.playing, record.playing.boards
    for index, clue in enumerate(
        row_views(match.setup.rules, board.rows[: len(puzzles.clues_of(board))])
    ):
        print_line(console, lines.row(match.setup.rules, index, clue, clue=True))
    for number, step in enumerate(puzzles.prove(match.setup.rules, board), 1):
        print_line(console, f"{number:>2}. {coach_words(record, board, step)[1]}")
    print_line(console, code_was(match, board))


def step_through_proof(terminal: Terminal, record: Record) -> None:
    rules, [board] = record.playing.setup.rules, record.playing.boards
    proof, at = worked_out(terminal, partial(puzzles.prove, rules, board)), 0
    going_on = translate("Terminal", "Enter for the next step, its number for another, or back")
    ending = translate("Terminal", "Enter to finish, or the number of a step")

    def read(line: str) -> int:
        goes_on = not line or read_study_word(line) is StudyWord.NEXT
        return at + 1 if goes_on else max(0, read_number(line) - 1)

    def picture(_room: int) -> Group:
        return _step(terminal, record, proof, at)

    with suppress(Back):
        while at < len(proof):
            question = going_on if at + 1 < len(proof) else ending
            at = Questions(terminal).ask(question, read, meanwhile=lambda: picture, echo=False)
        terminal.screen.say(code_was(record.playing, board), Tone.STRONG)


def _step(terminal: Terminal, record: Record, proof: list[Hint], at: int) -> Group:
    console = terminal.screen.console
    rules, [board], step = record.playing.setup.rules, record.playing.boards, proof[at]
    pegs, parts = Pegs(console, rules), []
    for index, (guess, marks) in enumerate(puzzles.clues_of(board)):
        lit = [hole for row, hole in step.pegs if row == index]
        parts.append(pegs.row(index, guess, marks, "*" if index in step.rows else "", lit))
    proved = proved_grid(rules, puzzles.notes_after(proof, at), step.facts)
    parts += Text(), *grid(pegs, rules, proved, console.width)
    headline, text = coach_words(record, board, step)
    title = f"{labelled(wording.proof_title(), wording.step_text(at, len(proof)))}. {headline}"
    return Group(*parts, Text(), Text(title, f"{Tone.STRONG} {Tone.NOTICE}"), Text(text))
