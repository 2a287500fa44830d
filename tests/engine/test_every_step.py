"""One match, played again and again with a fault at each of its writes and sends in turn."""

import itertools
from collections import Counter

import pytest

from mastermind_qt import Rules
from mastermind_qt.engine.player.turn import Task
from mastermind_qt.game import events as ev
from mastermind_qt.game.events import Ending
from tests.engine.world import OTHER, SECRET, WRONG, World

# A solved board with a turn lost to the clock, and a failed one.
PLANS = [[None, SECRET], [WRONG, SECRET]]


def move(world, player):
    """Do what the screen asks. The first to arrive makes the first code, whoever that is."""
    if not player.alive or player.seat.match is None:
        return False
    task, board = player.turn.task, player.turn.board
    if task is Task.CHOOSE:
        player.place([SECRET, OTHER][board.number])
    elif task is Task.GUESS and (guess := PLANS[board.number][len(board.rows)]):
        player.guess(guess)
    else:
        return False
    return True


def play(world, fault=None, at=None):
    """Returns how many steps there were."""
    steps = itertools.count()
    world.before_step = lambda: next(steps) == at and fault()
    for _ in range(40):
        if dead := [program for program in world.programs if not program.alive]:
            world.start(dead[0])
        elif all(player.seat.match and player.outcome for player in (world.red, world.blue)):
            return next(steps)
        elif not (move(world, world.red) or move(world, world.blue)):
            world.wait(2)
    pytest.fail(f"stuck after a fault at step {at}")


def check(world, at):
    table = world.owner.disk.latest()
    match, first = table.match, table.match.setup.first_maker
    assert match.outcome.ending is Ending.POINTS, at
    assert [[row.guess for row in board.rows] for board in match.boards] == PLANS, at
    assert (match.score(first), match.score(1 - first)) == (2 + 8, 2 - 5), at
    assert not table.unfinished, at
    for player in (world.red, world.blue):
        assert player.disk.latest().events == table.events, at
        assert all(event in table.events for event in player.shown), at
    assert all(len(program.disk.files) == 1 for program in world.programs), at


def cut(guest):
    if guest.link:
        guest.link.cut = True


FAULTS = {
    "host-cut": ("host", lambda world: cut(world.blue)),
    "host-killed": ("host", lambda world: world.red.kill()),
    "guest-killed": ("host", lambda world: world.blue.kill()),
    "first-cut": ("server", lambda world: cut(world.red)),
    "second-cut": ("server", lambda world: cut(world.blue)),
    "first-killed": ("server", lambda world: world.red.kill()),
    "second-killed": ("server", lambda world: world.blue.kill()),
    "server-killed": ("server", lambda world: world.owner.kill()),
    "power-cut": ("server", lambda world: [program.kill() for program in world.programs]),
}


def strike(world, fault):
    """Returns whether the fault loses anything that was sent and not yet read."""

    def unread():
        links = (link for link in world.links if not link.cut)
        return [line for link in links for line in (*link.up, *link.down)]

    before = unread()
    fault(world)
    return bool(Counter(before) - Counter(unread()))


@pytest.mark.parametrize("both_at_once", [False, True], ids=["in-turn", "at-once"])
@pytest.mark.parametrize("name", FAULTS)
def test_a_fault_at_any_step_leaves_equal_logs_and_the_right_score(name, both_at_once):
    where, fault = FAULTS[name]

    def fresh(loses_unread=True):
        world = World(where, rules=Rules(tries=2), turn_seconds=2, both_at_once=both_at_once)
        world.loses_unread = loses_unread
        return world

    def survive(at, loses_unread):
        world, lost = fresh(loses_unread), []
        play(world, lambda: lost.append(strike(world, fault)), at)
        check(world, (at, loses_unread))
        return any(lost)

    calm = fresh()
    steps = play(calm)
    assert steps > 4 * len(calm.log) > 0
    assert ev.TimedOut(0, 0, 2000) in calm.log
    lossy = [at for at in range(steps) if survive(at, loses_unread=True)]
    assert lossy
    # At the other steps nothing is on its way, so delivering it would be the same match again.
    for at in lossy:
        survive(at, loses_unread=False)
