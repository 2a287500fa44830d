import threading
from contextlib import closing

from mastermind_qt import Rules
from tests.gui.monkey import Monkey


def test_random_clicks_and_keys_break_nothing(open_window):
    """`bench endurance` makes many more."""
    player = open_window(motion=True)
    with closing(Monkey(player, seed=1)) as monkey:
        monkey.wander(300)
        monkey.go_home()
    assert len(monkey.instructions) >= 4


def test_quitting_while_the_computer_thinks_leaves_no_thread(player):
    player.use(Rules(holes=8, symbols=10, repeats=True))
    player.menu_items["think"].trigger()
    assert player.instruction.startswith("Wait while the computer")
    player.window.close()
    assert "solver" not in [thread.name for thread in threading.enumerate()]
