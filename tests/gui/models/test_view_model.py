import re

import pytest
from PySide6.QtCore import QLoggingCategory, QObject

from mastermind_qt import PRESETS
from mastermind_qt.gui.game.page import Game
from mastermind_qt.gui.models.view_model import ViewModel
from tests.gui.tour import tour

UNDECLARED = r'Registering dynamic slot "(.+?)" on "?(\w+)'


@pytest.fixture
def pyside_warnings():
    QLoggingCategory.setFilterRules("qt.pyside.libpyside.warning=true")
    yield
    QLoggingCategory.setFilterRules("")


@pytest.mark.qt_log_ignore(UNDECLARED, extend=True)
def test_only_slots_are_connected_on_what_qml_sees(pyside_warnings, open_window, qtlog, relay):
    """`ViewModel` says why."""
    friend, player = open_window("Blue"), open_window("Red")
    seen = set()
    for _ in tour(player, friend, PRESETS["mastermind"]):
        for view in [*player.window.findChildren(ViewModel), *player.window.findChildren(Game)]:
            seen.update(type(each).__name__ for each in (view, *view.findChildren(QObject)))
    # No property hands these to QML.
    seen -= {"Worker", "Presenter", "Analyst", "Reviewer", "DuelRater", "QTimer"}
    undeclared = re.findall(UNDECLARED, "\n".join(each.message for each in qtlog.records))
    assert seen >= {"Home", "Game", "ReviewView", "StatisticsView", "Calendar", "Draft", "Look"}
    assert "Router" in {kind for _, kind in undeclared}, "PySide no longer reports them"
    assert {(kind, slot) for slot, kind in undeclared if kind in seen} == set()
