from datetime import UTC, date, datetime, timedelta

import pytest
from PySide6.QtGui import QGuiApplication

from mastermind_qt import PRESETS
from mastermind_qt.game.sharing.numbers import daily_code
from mastermind_qt.runtime import today
from tests.gui.player import wait_until

RULES, DAY = PRESETS["mastermind"], date(2026, 3, 11)


@pytest.fixture(autouse=True)
def moments(monkeypatch):
    """The last of them is the time. It is so near midnight that the window keeps looking."""
    moments = [datetime(2026, 3, 11, 23, 59, 59, 950_000, UTC)]
    monkeypatch.setattr(today, "now", lambda: moments[-1])
    return moments


def crack(player, day=DAY):
    player.enter(code := RULES.format(daily_code(RULES, day)))
    return code


def test_a_finished_daily_reopens_at_its_result_and_is_copied_from_home(player):
    assert not player.find("copy_daily")
    player.click("dailyButton")
    code = crack(player)
    player.figure("skill")
    assert not player.find("tag")
    player.click("home", "copy_daily")
    copied = QGuiApplication.clipboard().text()
    assert copied.startswith("Daily code")
    assert code not in copied
    QGuiApplication.clipboard().clear()
    player.click("dailyButton")
    assert player.text("headline") == "1 try"
    player.click("copy_result")
    assert QGuiApplication.clipboard().text() == copied


def test_a_past_day_is_played_from_the_calendar_and_a_future_one_is_not(player):
    player.click("calendar", "day12")
    assert (player.text("month"), player.game) == ("March 2026", None)
    player.click("day3")
    crack(player, DAY.replace(day=3))
    assert player.text("headline") == "1 try"
    player.menu("calendar")
    assert player.find("day3").property("sign") == "1"
    player.press("PageUp", "Right", "Return")
    assert player.session.record.kind.day == date(2026, 2, 2)


def test_the_date_turns_at_midnight_with_the_window_open(player, moments):
    player.click("dailyButton")
    crack(player)
    player.click("home")
    assert player.find("copy_daily")
    moments.append(moments[0] + timedelta(seconds=1))
    wait_until(lambda: not player.find("copy_daily"))
    player.click("dailyButton")
    assert player.session.record.kind.day == DAY + timedelta(days=1)
