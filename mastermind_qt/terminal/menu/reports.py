"""Looking back at games in the terminal: history, review, and files."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from rich import box
from rich.cells import cell_len
from rich.console import Console
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from mastermind_qt.game.actions import Action
from mastermind_qt.runtime.archive import Archive
from mastermind_qt.storage.history import StoredGame
from mastermind_qt.terminal.io.text import print_line, safe_text
from mastermind_qt.terminal.play.puzzles import print_proof
from mastermind_qt.terminal.play.review import print_review
from mastermind_qt.view.words.pages import history as wording

_BETWEEN_COLUMNS = 3


def history(archive: Archive, console: Console) -> None:
    list_games(console, archive.history())


def list_games(console: Console, latest_first: Sequence[StoredGame]) -> None:
    """The latest game comes last, next to the prompt."""
    rows = [_history_row(entry) for entry in reversed(latest_first)]
    if not rows:
        print_line(console, wording.no_games_sentence())
    elif console.is_terminal and not _fits_a_table(console, rows):
        for number, when, *rest in rows:
            print_line(console, f"{number}  {when}", "bold")
            console.print(Padding(safe_text(console, ", ".join(filter(None, rest))), (0, 0, 0, 2)))
    elif console.is_terminal:
        _tabulate(
            console, wording.headings(), ([safe_text(console, c) for c in row] for row in rows)
        )
    else:
        print_line(console, "\n".join("  ".join(filter(None, row)) for row in rows))


def review(archive: Archive, console: Console, number: int | None) -> None:
    record = archive.open_for(Action.REVIEW, number)
    (print_proof if record.kind.has_clues else print_review)(console, record)


def export(archive: Archive, console: Console, path: Path, number: int | None) -> None:
    archive.export_game(archive.open_for(Action.EXPORT, number), path)
    # A pipe may be standard output, where the sentence would spoil the JSON.
    if path.is_file():
        print_line(console, wording.exported_sentence(path))


def import_(archive: Archive, console: Console, path: Path) -> None:
    print_line(console, wording.imported_as_number_sentence(archive.import_game(path)))


def backup(archive: Archive, console: Console, path: Path) -> None:
    done = archive.back_up(path)
    if path.is_file():
        print_line(console, wording.backed_up_sentence(path, done))


def restore(archive: Archive, console: Console, path: Path) -> None:
    print_line(console, wording.restored_sentence(archive.restore(path)))


def _history_row(entry: StoredGame) -> list[str]:
    row = [str(entry.number), wording.when_text(entry.when)]
    if (game := entry.summary) is None:
        return [*row, "", "", "", wording.damaged_text()]
    result, note = wording.result_text(game), wording.note_text(game)
    return [
        *row,
        wording.way_text(game),
        wording.short_rules(game.rules),
        wording.opponent_text(game),
        f"{result} ({note})" if note else result,
    ]


def _fits_a_table(console: Console, rows: Sequence[Sequence[str]]) -> bool:
    """Whether each column has room for its longest word."""
    columns = zip(wording.headings(), *rows, strict=True)
    longest = (max(map(cell_len, " ".join(column).split())) for column in columns)
    return sum(width + _BETWEEN_COLUMNS for width in longest) <= console.width


def _tabulate(console: Console, headings: Sequence[str], rows: Iterable[Sequence[Text]]) -> None:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for heading in headings:
        table.add_column(safe_text(console, heading), overflow="fold")
    for row in rows:
        table.add_row(*row)
    console.print(table)
