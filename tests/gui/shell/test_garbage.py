import gc
import threading
import weakref

from mastermind_qt.runtime.worker import Worker
from tests.gui.player import wait_until


class Cycle:
    def __init__(self):
        self.itself = self


def test_garbage_is_collected_but_never_on_the_solvers_thread(open_window):
    gc.enable()  # As in a program that has just started.
    player = open_window()
    player.menu("crack")
    worker, threads, kept = Worker(), [], []

    def job(_cancelled):
        weakref.finalize(Cycle(), lambda: threads.append(threading.current_thread()))
        return [[] for _ in range(10 * gc.get_threshold()[0])]

    worker.start(job, kept.append)
    assert wait_until(lambda: threads) == [threading.main_thread()]
    worker.close()
