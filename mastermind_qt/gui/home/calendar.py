"""The calendar of daily codes, from which a past day can be played."""

from calendar import monthrange
from datetime import date, timedelta

from PySide6.QtCore import Property, QAbstractItemModel, Qt, Signal, Slot
from PySide6.QtQml import QmlElement

from mastermind_qt.game.rules import Rules
from mastermind_qt.gui.home.days import Day
from mastermind_qt.gui.home.news import DAYS_A_WEEK, describe_day, start_of_week
from mastermind_qt.gui.models.buttons import Button
from mastermind_qt.gui.models.header import Header, back_button
from mastermind_qt.gui.models.requests import Destination, OnDay
from mastermind_qt.gui.models.values import ValueModel
from mastermind_qt.gui.models.view_model import ViewModel, shown
from mastermind_qt.gui.widgets.screen import Screen
from mastermind_qt.runtime.archive import Archive
from mastermind_qt.view.words.pages import daily
from mastermind_qt.view.words.pages.titles import calendar_title, earlier_text, later_text
from mastermind_qt.view.words.rules import rules_name

QML_IMPORT_NAME, QML_IMPORT_MAJOR_VERSION = "Mastermind.Calendar", 1

_Key = Qt.Key
_DAYS = {_Key.Key_Left: -1, _Key.Key_Right: 1, _Key.Key_Up: -7, _Key.Key_Down: 7}
_MONTHS = {_Key.Key_PageUp: -1, _Key.Key_PageDown: 1}


@QmlElement
class Calendar(ViewModel):
    changed = Signal()

    month = shown("", changed)
    summary = shown("", changed)
    weekdays = shown(list[str](), changed)
    header = Property(Header, lambda self: self._header, constant=True)
    days = Property(QAbstractItemModel, lambda self: self._days, constant=True)

    def __init__(self, screen: Screen, archive: Archive, rules: Rules, *, over_game: bool) -> None:
        super().__init__(screen)
        self.screen, self._archive, self._rules, self._over_game = screen, archive, rules, over_game
        self._header, self._days = Header(self), ValueModel(Day, self)
        self._header.pressed.connect(self._choose)
        self._status = archive.daily_status(rules)
        self._show(self._status.day)
        screen.outdated.connect(self._reload)
        screen.load("CalendarScreen", self)
        screen.instruct(self.tr("Choose a day to play its code, or to see your result"))

    @Slot(int)
    def play(self, index: int) -> None:
        self.screen.requested.emit(OnDay(self._days.values[index].day))

    @Slot(int, result=bool)
    def press(self, key: int) -> bool:
        if key in _DAYS:
            self._show(self._cursor + timedelta(days=_DAYS[_Key(key)]))
        elif key in _MONTHS:
            self._choose(_MONTHS[_Key(key)])
        elif key in (_Key.Key_Return, _Key.Key_Enter):
            self.play(self._cursor.day - 1)
        elif key == _Key.Key_Escape:
            self._choose(Destination.BACK)
        else:
            return False
        return True

    @Slot(object)
    def _choose(self, meaning: Destination | int) -> None:
        if isinstance(meaning, Destination):
            self.screen.requested.emit(meaning)
        else:
            year, month = divmod(12 * self._cursor.year + self._cursor.month - 1 + meaning, 12)
            self._show(date(year, month + 1, 1))

    @Slot()
    def _reload(self) -> None:
        self._status = self._archive.daily_status(self._rules)
        self._show(self._cursor)

    def _show(self, cursor: date) -> None:
        status = self._status
        cursor = self._cursor = min(cursor, status.day)
        days = [cursor.replace(day=n + 1) for n in range(monthrange(cursor.year, cursor.month)[1])]
        corner = start_of_week(days[0])
        self._days.set_values(
            [
                describe_day(status, day, str(day.day))._replace(
                    place=(day - corner).days, current=day == cursor
                )
                for day in days
            ]
        )
        self.month = daily.month_text(cursor)
        self.weekdays = [daily.weekday_text(corner + timedelta(days=n)) for n in range(DAYS_A_WEEK)]
        self.summary = daily.streak_sentence(status.streak)
        buttons = [
            Button(-1, "previous", earlier_text()),
            Button(1, "next", later_text(), usable=days[-1] < status.day),
            *([back_button()] if self._over_game else []),
        ]
        self._header.show(calendar_title(), rules_name(self._rules), buttons=buttons)
        self.publish()
