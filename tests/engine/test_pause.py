"""A pause by agreement, at a host and at a server."""

import pytest

from mastermind_qt.protocol import limits
from tests.engine.world import WRONG, World


@pytest.fixture(params=["host", "server"])
def world(request):
    """Blue has thought for 20 s."""
    world = World(request.param).start()
    world.red.place()
    world.wait(20)
    return world


def pause(world):
    world.blue.want_pause()
    world.red.want_pause()


def test_asking_stops_nothing_and_can_be_declined(world):
    world.blue.want_pause()
    world.blue.want_pause()
    world.wait(5)
    assert (world.red.side_channel.pausing.asked_by, world.blue.seconds_left) == (1, 35)
    world.red.want_pause(False)
    assert (world.blue.side_channel.pausing.asked_by, world.blue.side_channel.pausing.paused) == (
        None,
        False,
    )


@pytest.mark.parametrize("ender", ["red", "blue"])
def test_a_pause_keeps_the_time_and_either_ends_it_after_a_count_of_three(world, ender):
    pause(world)
    world.wait(1000)
    assert (world.blue.seconds_kept, world.red.seconds_to_claim, world.blue.rows) == (40, None, [])
    getattr(world, ender).want_pause(False)
    world.wait(2)
    world.blue.want_pause()  # Nobody can prolong it alone.
    assert (world.blue.seconds_left, world.red.side_channel.seconds_to_go_on) == (None, 1)
    world.wait(2)
    assert (world.blue.seconds_left, world.blue.side_channel.pausing.paused) == (39, False)
    world.blue.guess(WRONG)
    assert world.log[-2].ms == 21_000


def test_time_away_during_a_pause_counts_only_once_it_has_ended(world):
    pause(world)
    world.unplug(world.blue)
    world.wait(500)
    assert (world.red.seconds_to_claim, world.red.seconds_away) == (None, [0, 0])
    world.red.want_pause(False)
    world.wait(limits.PAUSE_COUNT_SECONDS + 1)
    assert world.red.seconds_to_claim == limits.CLAIM_SECONDS - 1


def test_a_pause_outlasts_a_restart(world):
    pause(world)
    world.stop(world.owner, "quit")
    world.start(world.owner)
    world.wait(100)
    assert (world.blue.side_channel.pausing.paused, world.blue.seconds_kept) == (True, 40)


def test_a_request_lapses_when_either_drops_out(world):
    world.red.want_pause()
    world.unplug(world.blue)
    assert world.red.side_channel.pausing.asked_by is None
