"""The real screen and keyboard of a Windows or macOS machine that nobody is using."""

import subprocess
import sys
import time

from tests.end_to_end.logged import wait_for_log
from tests.terminal.driver import environment


class OwnDesktop:
    display = None

    def __enter__(self):
        self._started = []
        return self

    def __exit__(self, *_):
        for process in self._started:
            process.kill()
            process.wait()

    def start(self, command, home, cwd):
        variables = environment(home, QT_QPA_PLATFORM=None)
        self._started.append(subprocess.Popen(command, env=variables, cwd=cwd))
        return self._started[-1]

    def wait_for_window(self, process, home):
        wait_for_log(home, "The window is open")
        time.sleep(2)

    def press(self, *keys):
        from pynput.keyboard import Controller, Key

        keyboard = Controller()
        names = {"ctrl": Key.cmd if sys.platform == "darwin" else Key.ctrl, "Return": Key.enter}
        for chord in keys:
            *held, key = (names.get(name, name) for name in chord.split("+"))
            with keyboard.pressed(*held):
                keyboard.tap(key)
            time.sleep(0.5)
