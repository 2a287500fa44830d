import pytest

from mastermind_qt.view.words.game import thinking_time
from tests.engine.world import WRONG, World


@pytest.mark.parametrize(("seconds", "shown"), [(0.002, "0:00"), (59.6, "1:00")])
def test_thinking_time_is_shown_to_the_nearest_second(seconds, shown):
    world = World("host").start()
    world.red.place()
    world.wait(seconds)
    world.blue.guess(WRONG)
    assert thinking_time(world.blue.seat.match, 1) == shown
