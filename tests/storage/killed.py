"""Opens a journal in another process, which dies without warning just before a change to a file."""

import itertools
import multiprocessing
import os
import sys

from mastermind_qt.storage.journal import Journal

_CHANGES = {"open", "os.rename", "os.remove", "os.utime", "sqlite3.connect"}
_KILLED = 9
# A fork server imports the game once, where each new process would import it again.
_CONTEXT = multiprocessing.get_context("spawn" if sys.platform == "win32" else "forkserver")
_CONTEXT.set_forkserver_preload([__name__])


def open_until(path, last):
    """Returns what the player was told, and whether it got through before change number `last`."""
    queue, told = _CONTEXT.SimpleQueue(), []
    process = _CONTEXT.Process(target=_open, args=(path, last, queue))
    process.start()
    process.join()
    assert process.exitcode in (0, _KILLED)
    while not queue.empty():
        told.append(queue.get())
    return told, process.exitcode == 0


def _open(path, last, queue):
    steps = itertools.count()

    def die(event, _values):
        if event in _CHANGES and next(steps) == last:
            os._exit(_KILLED)

    sys.addaudithook(die)
    Journal(path, lambda problem: queue.put(problem.reason.name))
    os._exit(0)
