"""The history, the statistics, exported files and the daily puzzle, in words."""

from collections import Counter
from contextlib import suppress
from datetime import date
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QDate, QDateTime, QLocale

from mastermind_qt.game.match import Row
from mastermind_qt.game.rules import Rules, preset_of
from mastermind_qt.game.setup import Way
from mastermind_qt.game.words import visible
from mastermind_qt.play.record import Origin, Record
from mastermind_qt.runtime.wording.game import labelled, level_name, rules_name, rules_text
from mastermind_qt.runtime.wording.review import figure
from mastermind_qt.storage import daily
from mastermind_qt.storage.exchange import Imported
from mastermind_qt.storage.journal import Journal
from mastermind_qt.storage.mishap import Unavailable
from mastermind_qt.storage.statistics import Opponent, Statistics
from mastermind_qt.storage.summary import Result, Summary

translate = QCoreApplication.translate

# History


def headings() -> tuple[str, ...]:
    """For the number, `when_text`, `way_text`, `short_rules`, `opponent_text`, `result_text`."""
    return (
        translate("History", "No."),
        translate("History", "Date"),
        translate("History", "Game"),
        translate("History", "Rules"),
        translate("History", "Opponent"),
        translate("History", "Result"),
    )


def when_text(seconds: float) -> str:
    moment = QDateTime.fromSecsSinceEpoch(int(min(max(seconds, 0), 2**37)))
    return QLocale().toString(moment, translate("History", "yyyy-MM-dd HH:mm"))


def way_text(game: Summary) -> str:
    if game.day:
        return translate("History", "Daily puzzle")
    return {
        Way.CRACK: translate("Game", "Crack a code"),
        Way.THINK: translate("Game", "Think of a code"),
        Way.COMPUTER: translate("History", "Match"),
        Way.SAME_SCREEN: translate("History", "Match at one screen"),
        Way.NETWORK: translate("History", "Network match"),
    }[game.way]


def short_rules(rules: Rules) -> str:
    if preset_of(rules):
        return rules_name(rules)
    text = translate("History", "Custom {holes}x{symbols}")
    return text.format(holes=rules.holes, symbols=rules.symbols)


def full_rules(rules: Rules) -> str:
    return labelled(rules_name(rules), rules_text(rules))


def opponent_name(opponent: Opponent) -> str:
    if opponent.level is None:
        return opponent.name
    return translate("History", "Computer ({level})").format(level=level_name(opponent.level))


def opponent_text(game: Summary) -> str:
    return "" if game.way is Way.CRACK else opponent_name(Opponent(game.opponent, game.level))


def result_text(game: Summary) -> str:
    if game.result is Result.UNFINISHED:
        return translate("History", "Unfinished")
    if game.result is Result.ABANDONED:
        return translate("History", "Abandoned")
    if game.way.is_match:
        return {
            Result.WON: translate("History", "Won, {mine} to {theirs}"),
            Result.DRAWN: translate("History", "Drawn, {mine} to {theirs}"),
            Result.LOST: translate("History", "Lost, {mine} to {theirs}"),
        }[game.result].format(mine=game.points[0], theirs=game.points[1])
    if game.tries and game.tries[0]:
        return translate("History", "Cracked in {tries}").format(tries=game.tries[0])
    return translate("Result", "Not cracked")


def note_text(game: Summary) -> str:
    """Why a game stays out of the statistics, if it does."""
    notes = [
        {
            Origin.NUMBERED: translate("History", "by number"),
            Origin.RETRIED: translate("History", "practice"),
            Origin.IMPORTED: translate("History", "imported"),
        }.get(game.origin),
        translate("History", "with help") if game.helped else None,
    ]
    return ", ".join(filter(None, notes))


def damaged_text() -> str:
    return translate("History", "Damaged")


def no_games_sentence() -> str:
    return translate("History", "No games yet. Each game that you play is kept here.")


def exported_sentence(path: Path) -> str:
    return translate("History", "The game was exported to {path}.").format(path=visible(str(path)))


def imported_sentence(imported: Imported) -> str:
    return (
        translate("History", "The game was imported as number {number}.")
        if imported.new
        else translate("History", "That game is already in the history, as number {number}.")
    ).format(number=imported.record.id)


# Statistics


def figures(statistics: Statistics) -> list[tuple[str, str]]:
    """Each figure's name and value."""
    mean = statistics.mean_tries
    return [
        (translate("Statistics", "Played"), str(statistics.played)),
        (translate("Statistics", "Won"), str(statistics.won)),
        (translate("Statistics", "Mean tries"), "-" if mean is None else figure(mean)),
        (translate("Statistics", "Streak"), str(statistics.streak)),
        (translate("Statistics", "Best streak"), str(statistics.best_streak)),
    ]


def tries_title() -> str:
    return translate("Statistics", "Boards by tries taken")


def unsolved_text() -> str:
    return translate("Statistics", "Not cracked")


def record_text(results: Counter[Result]) -> str:
    return translate("Statistics", "{won} won, {drawn} drawn, {lost} lost").format(
        won=results[Result.WON], drawn=results[Result.DRAWN], lost=results[Result.LOST]
    )


def practice_sentence(statistics: Statistics) -> str:
    if not statistics.practice:
        return ""
    return translate(
        "Statistics",
        "Not counted: %n game(s) played with help, by number or as practice, or imported.",
        None,
        statistics.practice,
    )


def no_statistics_sentence() -> str:
    return translate("Statistics", "No statistics yet. Crack a code or finish a match.")


# The daily puzzle


def day_text(day: date) -> str:
    return QLocale().toString(QDate(day.year, day.month, day.day), translate("Daily", "yyyy-MM-dd"))


def daily_result(journal: Journal, record: Record) -> str:
    """A few lines to share. They have the marks, and neither the code nor a guess."""
    assert record.day is not None
    match = record.playing
    rules, [board] = match.setup.rules, match.boards
    title = translate("Daily", "Daily puzzle {date}, {rules}: {score}").format(
        date=day_text(record.day),
        rules=short_rules(rules),
        score=str(board.solved_in or "X") + (f"/{rules.tries}" if rules.tries else ""),
    )
    lines = [title, *(_marks_line(rules, row) for row in board.rows)]
    if record.origin is not Origin.DAILY:
        lines.append(translate("Daily", "Played again, as practice"))
    elif record.helped:
        lines.append(translate("Daily", "Played with help"))
    else:
        with suppress(Unavailable):
            lines += _streak(daily.streak(journal.database, rules, record.day))
    return "\n".join(lines)


def daily_status(journal: Journal, rules: Rules, day: date) -> str:
    """One short line; empty if the day's puzzle is untried and there is no streak."""
    try:
        attempt = daily.attempt(journal.database, rules, day)
        parts = _streak(daily.streak(journal.database, rules, day))
    except Unavailable:
        return ""
    if attempt is None:
        return "".join(parts)
    if attempt.open:
        today = translate("Daily", "Begun today.")
    elif attempt.solved_in is None:
        today = translate("Daily", "Not cracked today.")
    elif attempt.helped:
        today = translate("Daily", "Cracked in {tries} today, with help.")
    else:
        today = translate("Daily", "Cracked in {tries} today.")
    return " ".join([today.format(tries=attempt.solved_in), *parts])


def _marks_line(rules: Rules, row: Row) -> str:
    exact, misplaced = row.marks or (0, 0)
    return "●" * exact + "○" * misplaced + "·" * (rules.holes - exact - misplaced)


def _streak(days: int) -> list[str]:
    return [translate("Daily", "Streak: %n day(s).", None, days)] if days else []
