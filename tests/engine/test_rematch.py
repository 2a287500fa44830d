import pytest

from mastermind_qt.engine.player.turn import Task
from mastermind_qt.protocol.messages import NoRematch
from tests.engine.world import OTHER, SECRET, WRONG, World

pytestmark = pytest.mark.parametrize("where", ["host", "server"])


def finished(where):
    world = World(where).start()
    world.red.place()
    world.blue.do(world.blue.seat.resign)
    return world


def tasks(world):
    return world.red.turn.task, world.blue.turn.task


def test_a_rematch_needs_both_and_keeps_the_connection_and_swaps_the_first_codemaker(where):
    world = finished(where)
    first, link = world.blue.seat.match.setup, world.blue.link
    world.blue.ask_rematch()
    assert (world.red.offered, *tasks(world)) == (True, Task.OVER, Task.OVER)
    world.red.ask_rematch()
    second = world.blue.seat.match.setup
    assert (second.terms, second.names, world.blue.link) == (first.terms, first.names, link)
    assert second.id != first.id
    assert tasks(world) == (Task.WAIT_FOR_CODE, Task.CHOOSE)


@pytest.mark.parametrize("victim", ["owner", "red", "blue"])
def test_a_rematch_survives_a_restart_and_leaves_the_first_match_as_it_was(where, victim):
    world = finished(where)
    first = world.log
    world.red.ask_rematch()
    world.blue.ask_rematch()
    world.blue.place()
    world.stop(getattr(world, victim))
    world.start(getattr(world, victim))
    world.red.guess(SECRET)
    assert world.blue.seat.match.score(0) == 1
    for program in world.programs:
        assert program.disk.read(1).events == first


@pytest.mark.parametrize("who", ["red", "blue"])
def test_an_offer_that_is_declined_or_withdrawn_no_longer_stands(where, who):
    world = finished(where)
    world.blue.ask_rematch()
    getattr(world, who).tell_table(NoRematch())
    assert (world.red.proposed, world.blue.proposed) == (None, None)
    world.red.ask_rematch()
    assert tasks(world) == (Task.OVER, Task.OVER)
    world.blue.ask_rematch()
    assert tasks(world) == (Task.WAIT_FOR_CODE, Task.CHOOSE)


def test_an_offer_goes_with_the_player_who_made_it(where):
    world = finished(where)
    world.blue.ask_rematch()
    world.stop(world.blue)
    world.red.ask_rematch()
    assert world.red.turn.task is Task.OVER


def test_each_player_is_told_what_to_do_when_taking_turns(where):
    world = World(where).start()
    assert tasks(world) == (Task.CHOOSE, Task.WAIT_FOR_CODE)
    world.red.place()
    assert tasks(world) == (Task.WATCH, Task.GUESS)
    world.blue.guess(SECRET)
    assert tasks(world) == (Task.WAIT_FOR_CODE, Task.CHOOSE)
    world.blue.place()
    assert tasks(world) == (Task.GUESS, Task.WATCH)
    world.red.give_up()
    assert tasks(world) == (Task.OVER, Task.OVER)


def test_each_player_is_told_what_to_do_when_both_crack_at_once(where):
    world = World(where, both_at_once=True, rounds=2).start()
    assert tasks(world) == (Task.CHOOSE, Task.CHOOSE)
    world.blue.place(OTHER)
    assert tasks(world) == (Task.CHOOSE, Task.WAIT_FOR_CODE)
    world.red.place(SECRET)
    assert tasks(world) == (Task.GUESS, Task.GUESS)
    world.red.guess(OTHER)
    world.blue.guess(WRONG)
    assert (*tasks(world), world.red.rows) == (Task.WATCH, Task.GUESS, [WRONG])
    world.blue.guess(SECRET)
    assert tasks(world) == (Task.CHOOSE, Task.CHOOSE)
    assert (world.red.seat.match.score(0), world.red.seat.match.score(1)) == (1, 2)
