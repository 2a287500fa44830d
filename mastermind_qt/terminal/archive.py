"""Looking back at games in the terminal: history, statistics, review, export and import."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from PySide6.QtCore import QCoreApplication
from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from mastermind_qt.game.match import Board, Match, Row
from mastermind_qt.game.rules import Rules
from mastermind_qt.runtime.games import Games
from mastermind_qt.runtime.reviewer import Review, reviewable, reviews, tries_of
from mastermind_qt.runtime.wording import archive as wording
from mastermind_qt.runtime.wording import review as review_wording
from mastermind_qt.runtime.wording.game import marks_text
from mastermind_qt.storage import exchange
from mastermind_qt.storage.history import Entry, entries, find
from mastermind_qt.storage.statistics import Statistics, by_rules

translate = QCoreApplication.translate

_LONGEST_BAR = 30
_VERDICT_STYLES = {"best": "green", "good": "green", "inaccurate": "yellow"}


def history(games: Games, console: Console) -> None:
    """The latest game comes last, next to the prompt."""
    rows = [_history_row(entry) for entry in reversed(entries(games.journal))]
    if not rows:
        _say(console, wording.no_games_sentence())
    elif console.is_terminal:
        _tabulate(console, wording.headings(), ([_text(console, c) for c in row] for row in rows))
    else:
        _say(console, "\n".join("  ".join(filter(None, row)) for row in rows))


def stats(games: Games, console: Console) -> None:
    everything = by_rules(entries(games.journal))
    if not everything:
        _say(console, wording.no_statistics_sentence())
    for place, statistics in enumerate(everything):
        if place:
            _say(console, "")
        _show_statistics(console, statistics)


def review(games: Games, console: Console, number: int | None) -> None:
    match = find(games.journal, number, finished=True).playing
    for place, board in enumerate(reviewable(match)):
        if place:
            _say(console, "")
        if match.setup.way.is_match:
            _say(console, review_wording.board_title(match.setup, board), "bold")
        _show_review(console, match, board)


def export(games: Games, console: Console, path: Path, number: int | None) -> None:
    record = find(games.journal, number)
    exchange.export_game(games.journal, record, path)
    # A pipe may be standard output, where the sentence would spoil the JSON.
    if path.is_file():
        _say(console, wording.exported_sentence(path))


def import_(games: Games, console: Console, path: Path) -> None:
    _say(console, wording.imported_sentence(exchange.import_game(games.journal, path)))


def _history_row(entry: Entry) -> list[str]:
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


def _show_statistics(console: Console, statistics: Statistics) -> None:
    _say(console, wording.full_rules(statistics.rules), "bold")
    pair = translate("Statistics", "{name}: {value}")
    for name, value in wording.figures(statistics):
        _say(console, pair.format(name=name, value=value))
    bars = [(str(tries), boards) for tries, boards in sorted(statistics.solved.items())]
    if statistics.unsolved:
        bars.append((wording.unsolved_text(), statistics.unsolved))
    if bars:
        _say(console, wording.tries_title(), "bold")
        _chart(console, bars)
    against = translate("Statistics", "Against {name}: {record}")
    for opponent, results in statistics.rivals:
        name = wording.opponent_name(opponent)
        _say(console, against.format(name=name, record=wording.record_text(results)))
    if statistics.practice:
        _say(console, wording.practice_sentence(statistics), "dim")


def _chart(console: Console, bars: Sequence[tuple[str, int]]) -> None:
    block = "█" if console.is_terminal and not console.options.ascii_only else "#"
    width, most = max(len(label) for label, _ in bars), max(count for _, count in bars)
    for label, count in bars:
        length = count if most <= _LONGEST_BAR else max(1, round(_LONGEST_BAR * count / most))
        line = _text(console, f"  {label:>{width}} ").append(block * length, "blue")
        console.print(line.append(f" {count}"), soft_wrap=True)


def _show_review(console: Console, match: Match, board: Board) -> None:
    rules = match.setup.rules
    *_, whole = reviews(rules, board)
    for index, row in enumerate(tries_of(board)):
        _show_try(console, rules, index, row, whole)
    assert whole.summary is not None
    _say(console, review_wording.skill_text(whole.summary), "bold")
    _say(console, review_wording.luck_text(whole.summary), "bold")
    if added_up := review_wording.sum_text(whole.summary):
        _say(console, added_up, "dim")
    _say(console, review_wording.ending_sentence(match, board))


def _show_try(console: Console, rules: Rules, index: int, row: Row, whole: Review) -> None:
    count, grade = whole.counts[index], whole.grades.get(index)
    start = translate("Review", "Row {row}: {guess}  {counts}").format(
        row=index + 1,
        guess=rules.format(row.guess) if row.guess else translate("Review", "time ran out"),
        counts=review_wording.counts_text(count),
    )
    if row.marks:
        start += f"  ({marks_text(rules, row.marks)})"
    notes = []
    if grade:
        notes.append(
            (review_wording.verdict_text(grade), _VERDICT_STYLES.get(grade.verdict, "red"))
        )
    if grade and grade.best != row.guess:
        best = translate("Review", "A best guess: {guess}")
        notes.append((best.format(guess=rules.format(grade.best)), ""))
    if remark := review_wording.remark(count):
        notes.append((remark, ""))
    if row.marks and count.codes and not row.wins:
        left = translate("Review", "Still possible: {codes}")
        notes.append((left.format(codes=" ".join(map(rules.format, count.codes))), "dim"))
    if console.is_terminal:
        _say(console, start, "bold")
        for note, style in notes:
            _say(console, f"    {note}", style)
    else:
        _say(console, "  ".join([start, *(f"{note}." for note, _ in notes)]))


def _tabulate(console: Console, headings: Sequence[str], rows: Iterable[Sequence[Text]]) -> None:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for heading in headings:
        table.add_column(_text(console, heading), overflow="fold")
    for row in rows:
        table.add_row(*row)
    console.print(table)


def _text(console: Console, text: str, style: str = "") -> Text:
    """Never markup, and nothing that the terminal cannot encode."""
    return Text(text.encode(console.encoding, "replace").decode(console.encoding), style)


def _say(console: Console, text: str, style: str = "") -> None:
    console.print(_text(console, text, style), soft_wrap=True)
