"""The daily puzzle, in words."""

from datetime import date

from PySide6.QtCore import QCoreApplication, QDate, QLocale

from mastermind_qt.engine.record import Origin, Record
from mastermind_qt.game.match import Row
from mastermind_qt.game.rules import Rules, preset_of
from mastermind_qt.presentation.game import helped_text
from mastermind_qt.presentation.history import short_rules
from mastermind_qt.runtime.archive import DailyStatus

translate = QCoreApplication.translate


def day_text(day: date) -> str:
    return QLocale().toString(QDate(day.year, day.month, day.day), translate("Daily", "yyyy-MM-dd"))


def daily_result(record: Record, streak: int) -> str:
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
        lines.append(helped_text())
    elif preset_of(rules) is None:
        lines.append(translate("Daily", "Played with changed rules"))
    else:
        lines += _streak(streak)
    return "\n".join(lines)


def daily_caveat(record: Record) -> str:
    """Why a daily puzzle will not count for the streak. Empty if it will, or is another game."""
    if record.day and record.origin is not Origin.DAILY:
        return translate("Daily", "You have played this puzzle, so this time is practice.")
    if record.day and preset_of(record.playing.setup.rules) is None:
        return translate(
            "Daily",
            "The rules are changed, so this does not count for the streak. "
            "Playing it uses up today's attempt.",
        )
    return ""


def daily_status(status: DailyStatus) -> str:
    """One short line; empty if the day's puzzle is untried and there is no streak."""
    attempt, parts = status.attempt, _streak(status.streak)
    if attempt is None:
        return "".join(parts)
    if attempt.open:
        today = translate("Daily", "Begun today.")
    elif attempt.solved_in is None:
        today = translate("Daily", "Not cracked today.")
    elif attempt.unscored:
        today = translate("Daily", "Cracked in {tries} today, but not for the streak.")
    else:
        today = translate("Daily", "Cracked in {tries} today.")
    return " ".join([today.format(tries=attempt.solved_in), *parts])


def _marks_line(rules: Rules, row: Row) -> str:
    exact, misplaced = row.marks or (0, 0)
    return "●" * exact + "○" * misplaced + "·" * (rules.holes - exact - misplaced)


def _streak(days: int) -> list[str]:
    return [translate("Daily", "Streak: %n day(s).", None, days)] if days else []
