"""The daily code's week and calendar, and reading a date."""

import calendar
import re
from contextlib import suppress
from datetime import date, timedelta

from PySide6.QtCore import QCoreApplication
from rich.text import Text

from mastermind_qt.game.parsing import words
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Illegal, Unreadable
from mastermind_qt.game.rules import Rules
from mastermind_qt.runtime.archive import DailyStatus
from mastermind_qt.terminal.io.pegs import TONES
from mastermind_qt.terminal.io.screen import Tone
from mastermind_qt.terminal.io.terminal import Terminal
from mastermind_qt.terminal.play.questions import Questions
from mastermind_qt.view.words.pages.daily import (
    day_words,
    month_text,
    streak_sentence,
    weekday_text,
)

translate = QCoreApplication.translate

_FIRST_DAY = date(2000, 1, 1)
_DAY = timedelta(days=1)
_CELL = 7
_NARROW_CELL = 5


def parse_date(text: str) -> date:
    """Only with the year first, since countries disagree on the order of the other two."""
    if found := re.fullmatch(r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)", words.fold(text).strip()):
        with suppress(ValueError):
            if (day := date(*map(int, found.groups()))) >= _FIRST_DAY:
                return day
    raise Unreadable(Reason.NOT_A_DATE, text=words.quoted(text), year=_FIRST_DAY.year)


def week(status: DailyStatus) -> Text:
    """The last seven days, each with the tries that its code took."""
    days = (status.day - back * _DAY for back in reversed(range(7)))
    cells = (Text.assemble((f"{weekday_text(d)} ", Tone.QUIET), _sign(status, d)) for d in days)
    return Text("  ").join([*cells, Text(streak_sentence(status.streak), Tone.STRONG)])


def ask_for_day(terminal: Terminal, rules: Rules) -> date:
    """Shows a month at a time, until a day is chosen."""
    status = terminal.archive.daily_status(rules)
    month = status.day.replace(day=1)

    def read(line: str) -> date | None:
        nonlocal month
        typed = words.fold(line).strip()
        if typed in ("-", "+"):
            turned = month - _DAY if typed == "-" else month + 31 * _DAY
            month = min(max(turned, _FIRST_DAY), status.day).replace(day=1)
            return None
        day = parse_date(f"{month:%Y-%m}-{typed}" if re.fullmatch(r"\d\d?", typed) else line)
        if day > status.day and day not in status.attempts:
            raise Illegal(Reason.FUTURE_DAY)
        return day

    question = translate("Menu", "A day, a date, - or + for another month, or back")
    while True:
        terminal.screen.gap()
        for line in _month(status, month, terminal.screen.console.width):
            terminal.screen.show(line)
        if day := Questions(terminal).ask(question, read):
            return day


def _month(status: DailyStatus, month: date, width: int) -> list[Text]:
    across = _CELL if width >= 7 * _CELL else _NARROW_CELL

    def cell(day: date) -> Text:
        shown = Text()
        if day.month == month.month:
            shown.append(f"{day.day:>2}", Tone.QUIET if day > status.day else "")
            if day in status.attempts or day == status.day:
                shown += Text.assemble((":", Tone.QUIET), _sign(status, day))
        shown.align("left", across)
        return shown

    weeks = calendar.Calendar().monthdatescalendar(month.year, month.month)
    key = translate("Menu", "After a day stand the tries that its code took.")
    return [
        Text(month_text(month), Tone.STRONG),
        Text("".join(weekday_text(day).ljust(across) for day in weeks[0]), Tone.QUIET),
        *(Text().join(map(cell, days)) for days in weeks),
        Text(f"{key} {streak_sentence(status.streak)}".strip(), Tone.QUIET),
    ]


def _sign(status: DailyStatus, day: date) -> Text:
    sign, _, tone = day_words(status, day)
    return Text(sign or "·", f"bold {TONES[tone]}")
