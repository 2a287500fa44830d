from mastermind_qt.game.rules import PRESETS
from mastermind_qt.gui.statistics.page import StatisticsView
from tests.gui.player import wait_until
from tests.storage import samples
from tests.storage.samples import GIVE_UP, solved_in


def bars(player):
    values = player.page.findChild(StatisticsView).tries.value.bars
    return {bar.label: bar.figure for bar in values if bar.figure}


def test_boards_and_matches_are_counted_apart_for_each_set_of_rules(player):
    journal = player.shell.router.archive.journal
    samples.crack(journal, solved_in(16), rules=PRESETS["bulls-and-cows"])
    samples.crack(journal, (GIVE_UP,))
    samples.crack(journal, solved_in(5))
    samples.match(journal, solved_in(2), solved_in(9), opponent="W" * 24)
    player.click("statistics")
    assert bars(player) == {"2": "1", "5": "1", "×": "1"}
    assert {"W" * 24, "1 – 0 – 0"} <= set(player.drawn())
    player.click("other_rules")
    assert bars(player) == {"15+": "1"}
    assert not player.find("matches")


def test_old_boards_are_rated_for_the_chart_and_the_commonest_mistake(player):
    for _ in range(2):
        samples.crack(player.shell.router.archive.journal)
    player.click("statistics")
    wait_until(lambda: player.find("mistakes"))
    assert player.find("skillChart")
    assert player.text("par")


def test_with_no_games_the_page_says_how_to_get_figures(player):
    player.click("statistics")
    assert player.instruction == "Play a board, and come back"
    assert not player.find("skillChart")
    player.press("Escape")
    assert player.instruction == "Choose how to play"
