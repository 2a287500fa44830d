"""What a kind of game says, in the player's language."""

from datetime import date

from PySide6.QtCore import QDate

from mastermind_qt.game.reasoning.grade import Grade
from mastermind_qt.kinds.kind import Text
from mastermind_qt.view.words.reader import locale, translate


def say(text: Text | None, **more: object) -> str:
    """Empty for `None`. `more` has the values that only the screen knows."""
    if text is None:
        return ""
    values = {name: _worded(value) for name, value in text.values.items()}
    return translate("Ways", text.english).format(**values, **more)


def day_text(day: date) -> str:
    return locale().toString(QDate(day.year, day.month, day.day), translate("Daily", "yyyy-MM-dd"))


def grade_name(grade: Grade) -> str:
    return {
        Grade.EASY: translate("Puzzle", "Easy", "a grade"),
        Grade.MEDIUM: translate("Puzzle", "Medium", "a grade"),
        Grade.HARD: translate("Puzzle", "Hard", "a grade"),
    }[grade]


def _worded(value: object) -> object:
    if isinstance(value, Grade):
        return grade_name(value)
    return day_text(value) if isinstance(value, date) else value
