"""What the journal has to say on the home screen. It is read after the first frame."""

from datetime import date, timedelta

from PySide6.QtCore import QLocale

from mastermind_qt.game.reasoning.grade import Grade
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.rules import preset_of
from mastermind_qt.gui.home.days import Day
from mastermind_qt.gui.home.page import News, Progress
from mastermind_qt.kinds import ways
from mastermind_qt.runtime.archive import Archive, DailyStatus
from mastermind_qt.runtime.puzzles import Path, stretch_of
from mastermind_qt.view.words.kinds import grade_name
from mastermind_qt.view.words.pages import daily
from mastermind_qt.view.words.pages.statistics import trend_sentence
from mastermind_qt.view.words.puzzles import full_title, progress_text, stretch_text
from mastermind_qt.view.words.refusals import warning_sentence
from mastermind_qt.view.words.turns import unfinished_lines

DAYS_A_WEEK = 7


def read_news(archive: Archive, path: Path) -> News:
    rules = path.rules
    latest, status = next(archive.unfinished(), None), archive.daily_status(rules)
    playable = preset_of(rules) is not None
    first, attempt = start_of_week(status.day), status.attempt if playable else None
    week = [first + timedelta(days=days) for days in range(DAYS_A_WEEK)]
    return News(
        unfinished_lines(latest) if latest else ("", ""),
        {
            ways.CRACK: trend_sentence(archive.statistics_for(rules)),
            ways.PUZZLE: progress_text(path),
            ways.DAILY: daily.daily_status(status)
            if playable
            else warning_sentence(Reason.NO_DAILY),
        },
        [describe_day(status, day, daily.weekday_text(day)) for day in week] if playable else [],
        daily_begun=bool(attempt and attempt.open),
        daily_done=bool(attempt and attempt.finished and attempt.number),
        next_puzzle=full_title(path.next()),
        grades=[_describe_grade(path, grade) for grade in Grade],
    )


def _describe_grade(path: Path, grade: Grade) -> Progress:
    stretch = stretch_of(path.next(grade).number)
    solved = path.solved_among(grade, stretch)
    return Progress(
        grade_name(grade),
        stretch_text(path, grade, stretch),
        solved / len(stretch),
        grade is path.grade,
    )


def start_of_week(day: date) -> date:
    return day - timedelta(days=(day.isoweekday() - QLocale().firstDayOfWeek().value) % DAYS_A_WEEK)


def describe_day(status: DailyStatus, day: date, heading: str) -> Day:
    usable = day <= status.day or day in status.attempts
    return Day(day, heading, *daily.day_words(status, day), usable, day == status.day)
