"""The CPU time that one `GameView` takes to build. `bench window` prints it."""

import os
import statistics
import tempfile
import time
from pathlib import Path
from types import SimpleNamespace

from PySide6.QtCore import QCoreApplication
from PySide6.QtTest import QTest

from mastermind_qt import Rules
from mastermind_qt.engine.player.turn import Task
from mastermind_qt.game.actions import Action
from mastermind_qt.game.setup import Maker, Terms
from mastermind_qt.game.sharing.numbers import numbered_code
from mastermind_qt.protocol.commands import Guess, HideCode, Say
from mastermind_qt.view.game.build import view
from mastermind_qt.view.screen import ScreenState
from mastermind_qt.view.words.reader import Reader
from tests.runtime.programs import Programs

VIEWS, ROUNDS, GUESTS = 500, 3, 40
CODE, *MISSES = (numbered_code(Rules(), number) for number in range(7))


def milliseconds(session):
    """The median, taking three languages in turn."""
    screen, taken = ScreenState(pegs=(0, 1, None, None)), []
    for each in range(VIEWS):
        reader, began = Reader(("en", "fr", "ru")[each % 3]), time.thread_time()
        view(session, screen, reader)
        taken.append(time.thread_time() - began)
    return f"{1000 * statistics.median(taken):.2f} ms"


def play(programs, breakers, guesses):
    for guess in guesses:
        for breaker in breakers:
            programs.reach(breaker, Task.GUESS)
            breaker.perform(Guess(guess))


def duel(programs):
    """The codebreaker's, after six tries at the last board of three rounds, with chat."""
    maker, breaker = programs.pair(Terms(rounds=ROUNDS, maker=Maker.ME))
    maker.perform(Say("Good luck"))
    for board in range(2 * ROUNDS):
        programs.reach(maker, Task.CHOOSE)
        maker.perform(HideCode(CODE))
        play(programs, [breaker], [*MISSES, CODE] if board + 1 < 2 * ROUNDS else MISSES)
        maker, breaker = breaker, maker
    programs.reach(maker, Task.GUESS)
    return milliseconds(maker)


def party(programs):
    """The host's wall and a guest's board, with everybody six tries into the second round."""
    terms = Terms(rounds=2, maker=Maker.ME)
    host = programs.start(programs.games("Host").party(terms, "Host", 0, "127.0.0.1"))
    guests = [programs.join(host.place.address.port, f"Guest {n}") for n in range(GUESTS)]
    programs.wait(lambda: len(host.guests) == GUESTS)
    host.perform(Action.START)
    for guesses in ([CODE], MISSES):
        programs.reach(host, Task.CHOOSE)
        host.perform(HideCode(CODE))
        play(programs, guests, guesses)
    programs.wait(lambda: all(len(each.marks) == len(MISSES) for each in guests[0].wall.members))
    return milliseconds(host), milliseconds(guests[0])


def figures():
    os.environ["MASTERMIND_DISCOVERY"] = "off"
    _app = QCoreApplication.instance() or QCoreApplication([])
    with tempfile.TemporaryDirectory() as folder:
        programs = Programs(SimpleNamespace(wait=QTest.qWait), Path(folder))
        of_duel, (of_wall, of_guest) = duel(programs), party(programs)
        programs.finish()
    return [
        ("A view of a duel", of_duel, "1 ms"),
        ("A view of a party of 40, the host's", of_wall, "3 ms"),
        ("  and a guest's", of_guest, "3 ms"),
    ]
