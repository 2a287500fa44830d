"""The statistics, as lines and small charts."""

from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication
from rich.console import Console

from mastermind_qt.runtime.analysis.rater import ratings
from mastermind_qt.runtime.analysis.reviewer import keep_rating
from mastermind_qt.runtime.archive import Archive
from mastermind_qt.runtime.statistics import Statistics
from mastermind_qt.terminal.io import lines
from mastermind_qt.terminal.io.text import print_line, safe_text
from mastermind_qt.view.words.coach.coaching import mistake_advice, mistake_name
from mastermind_qt.view.words.pages import statistics as wording
from mastermind_qt.view.words.pages.history import full_rules, opponent_name
from mastermind_qt.view.words.rules import labelled

translate = QCoreApplication.translate

_LONGEST_BAR = 30
_SPARKS, _ASCII_SPARKS = "▁▂▃▄▅▆▇█", "_.-=+*#@"
_BESIDE_SPARKS = 14
# Over a narrower range, a point or two would look like a leap.
_LEAST_RANGE = 20


def stats(archive: Archive, console: Console) -> None:
    everything = archive.statistics()
    if unrated := [record for each in everything for record in archive.unrated(each)]:
        if console.is_terminal:
            _say(console, translate("Statistics", "Rating your latest boards…"), "dim")
        for rated in ratings(unrated):
            keep_rating(*rated)
        everything = archive.statistics()
    if not everything:
        _say(console, wording.no_statistics_sentence())
    for place, statistics in enumerate(everything):
        if place:
            _say(console, "")
        _say(console, full_rules(statistics.rules), "bold")
        _show_progress(console, statistics)
        if statistics.boards:
            _show_boards(console, statistics)
        _show_matches(console, statistics)
        for sentence in wording.apart_sentences(statistics):
            _say(console, sentence)
        if statistics.practice:
            _say(console, wording.practice_sentence(statistics), "dim")


def _show_progress(console: Console, statistics: Statistics) -> None:
    for sentence in (wording.trend_sentence(statistics), wording.par_sentence(statistics)):
        if sentence:
            _say(console, sentence)
    skills = [rating.skill for rating in statistics.ratings]
    if len(skills) > 1:
        _say(console, wording.skill_chart_title(), "bold")
        room = max(2, console.width - _BESIDE_SPARKS) if console.is_terminal else len(skills)
        print_line(console, f"  {_sparkline(console, skills[-room:])}", "blue")
    for mistake, _ in statistics.mistakes.most_common(1):
        _say(console, labelled(wording.mistakes_title(), mistake_name(mistake)), "bold")
        _say(console, f"  {mistake_advice(mistake)}")


def _show_boards(console: Console, statistics: Statistics) -> None:
    figures = [labelled(name, value) for name, value in wording.figures(statistics)]
    for line in [" · ".join(figures)] if console.is_terminal else figures:
        _say(console, line)
    bars = [(str(tries), boards) for tries, boards in sorted(statistics.solved.items())]
    if statistics.unsolved:
        bars.append((translate("Statistics", "Not cracked", "boards"), statistics.unsolved))
    if bars:
        _say(console, wording.tries_title(), "bold")
        _chart(console, bars)


def _show_matches(console: Console, statistics: Statistics) -> None:
    if statistics.rivals:
        record = wording.record_text(statistics.matches)
        _say(console, labelled(wording.matches_title(), record), "bold")
    against = translate("Statistics", "Against {name}: {record}")
    for opponent, results in statistics.rivals:
        record = wording.record_text(results)
        _say(console, against.format(name=opponent_name(opponent), record=record))


def _sparkline(console: Console, skills: Sequence[int]) -> str:
    """With the figures of its lowest and highest signs."""
    sparks = _ASCII_SPARKS if console.options.ascii_only else _SPARKS
    low = min(*skills, 100 - _LEAST_RANGE)
    heights = (round((len(sparks) - 1) * (skill - low) / (100 - low)) for skill in skills)
    return f"{''.join(sparks[height] for height in heights)}  ({low}-100)"


def _chart(console: Console, bars: Sequence[tuple[str, int]]) -> None:
    block = "█" if console.is_terminal and not console.options.ascii_only else "#"
    width, most = max(len(label) for label, _ in bars), max(count for _, count in bars)
    for label, count in bars:
        length = count if most <= _LONGEST_BAR else max(1, round(_LONGEST_BAR * count / most))
        line = safe_text(console, f"  {label:>{width}} ").append(block * length, "blue")
        console.print(line.append(f" {count}"), soft_wrap=True)


def _say(console: Console, text: str, style: str = "") -> None:
    if console.is_terminal and not console.is_dumb_terminal:
        console.print(safe_text(console, text, style))
    else:
        print_line(console, lines.aside(text))
