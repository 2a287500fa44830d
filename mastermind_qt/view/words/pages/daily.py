"""The daily code, in words."""

from datetime import date
from typing import NamedTuple

from PySide6.QtCore import QLocale

from mastermind_qt.runtime.archive import DailyStatus
from mastermind_qt.view.words.kinds import day_text
from mastermind_qt.view.words.reader import locale, translate
from mastermind_qt.view.words.results import not_cracked_text
from mastermind_qt.view.words.rules import labelled, tries_text


class DayWords(NamedTuple):
    sign: str
    """The tries, or one character for a day that has none."""
    spoken: str
    tone: str


def month_text(day: date) -> str:
    return f"{locale().standaloneMonthName(day.month).capitalize()} {day.year}"


def weekday_text(day: date) -> str:
    name = locale().standaloneDayName(day.isoweekday(), QLocale.FormatType.ShortFormat)
    return name.capitalize().rstrip(".")


def day_words(status: DailyStatus, day: date) -> DayWords:
    attempt = status.attempts.get(day)
    if attempt is None:
        sign, tone = ("?", "accent") if day == status.day else ("", "dim")
        words = translate("Daily", "not played")
    elif attempt.open:
        sign, tone, words = "…", "accent", translate("Daily", "begun")
    elif attempt.solved_in:
        sign, words = str(attempt.solved_in), tries_text(attempt.solved_in)
        tone = "text" if attempt.unscored else "good"
    else:
        sign, tone, words = "×", "bad", not_cracked_text()
    return DayWords(sign, labelled(day_text(day), words), tone)


def daily_status(status: DailyStatus) -> str:
    """One short line; empty if the day's code is untried and there is no streak."""
    attempt, streak = status.attempt, streak_sentence(status.streak)
    if attempt is None:
        waiting = translate("Daily", "Today's is waiting.")
        return f"{streak} {waiting}" if streak else ""
    if attempt.open:
        today = translate("Daily", "Begun today.")
    elif attempt.solved_in is None:
        today = translate("Daily", "Not cracked today.")
    elif attempt.unscored:
        today = translate("Daily", "Cracked in {tries} today, but not for the streak.")
    else:
        today = translate("Daily", "Cracked in {tries} today.")
    return f"{today.format(tries=attempt.solved_in)} {streak}".strip()


def streak_sentence(days: int) -> str:
    return translate("Daily", "Streak: %n day(s).", None, days) if days else ""
