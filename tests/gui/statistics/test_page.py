from PySide6.QtWidgets import QLabel

from mastermind_qt.game.rules import PRESETS
from mastermind_qt.gui.models.requests import Destination
from mastermind_qt.gui.statistics.page import StatisticsPage
from mastermind_qt.gui.widgets.chart import Chart
from tests.storage import samples
from tests.storage.samples import GIVE_UP, solved_in


def figures(visitor):
    return [each.accessibleName() for each in visitor.page.findChildren(QLabel, "figure")]


def bars(visitor):
    return {bar.label: bar.value for bar in visitor.page.findChild(Chart).bars if bar.value}


def test_the_figures_chart_and_records_are_shown_for_each_set_of_rules(
    visit, journal, qtmodeltester
):
    samples.crack(journal, solved_in(40), rules=PRESETS["bulls-and-cows"])
    samples.crack(journal, (GIVE_UP,))
    samples.crack(journal, solved_in(5))
    samples.match(journal, solved_in(2), solved_in(9), opponent="W" * 24)
    visitor = visit(StatisticsPage)
    assert figures(visitor) == [
        "Played: 3",
        "Won: 2",
        "Mean tries: 3.50",
        "Streak: 2",
        "Best streak: 2",
    ]
    assert bars(visitor) == {"2": "1", "5": "1", "Failed": "1"}
    assert [visitor.column(column) for column in range(4)] == [["W" * 24], ["1"], ["0"], ["0"]]
    assert visitor.tab_stops() == ["Rules", "Record against each opponent", "Back"]
    assert visitor.page.width() == 800
    qtmodeltester.check(visitor.table.model())
    visitor.press("Down")
    assert (figures(visitor)[0], bars(visitor)) == ("Played: 1", {"31+": "1"})
    assert not visitor.table.isVisible()


def test_with_no_games_the_page_says_how_to_get_figures(visit, journal, qtbot):
    visitor = visit(StatisticsPage)
    assert visitor.page.instruction.startswith("No statistics yet.")
    samples.crack(journal)
    assert figures(visit(StatisticsPage))[0] == "Played: 1"
    visitor.click("Back")
    assert visitor.requests == [Destination.BACK]
