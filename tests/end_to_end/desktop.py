"""A virtual screen with a window manager, and the real program on it."""

import json
import os
import subprocess
import sys
import threading
from pathlib import Path

from tests.end_to_end.logged import faults_logged
from tests.terminal.driver import PATIENCE, environment, poll

ROOT = Path(__file__).resolve().parents[2]


class Desktop:
    """As a context manager, it ends all that it started."""

    def __init__(self, size="1366x768", *options):
        self.variables = {"QT_QPA_PLATFORM": "xcb"}
        """For the programs that are started from now on."""
        self._started = []
        # Xvfb picks a free display, and writes its number when it is ready.
        command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", f"{size}x24", *options]
        server = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        self._started.append(server)
        with server.stdout:
            self.display = f":{int(server.stdout.readline())}"
        self.start(["openbox"], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        poll(lambda: self.ask("get_num_desktops"), "the window manager did not start")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for process in reversed(self._started):
            process.terminate()
            process.wait()

    def start(self, command, home=None, cwd=ROOT, **options):
        variables = self._variables(home)
        self._started.append(subprocess.Popen(command, env=variables, cwd=cwd, **options))
        return self._started[-1]

    def start_bus(self):
        """A session bus of this desktop's own. What it starts ends with it."""
        command = ["dbus-daemon", "--session", "--print-address"]
        bus = self.start(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        with bus.stdout:
            self.variables["DBUS_SESSION_BUS_ADDRESS"] = bus.stdout.readline().decode().strip()

    def wait_for_window(self, process, home=None):
        def is_active():
            assert process.poll() is None, "the program ended"
            return self.ask("getactivewindow", "getwindowpid") == str(process.pid)

        poll(is_active, "no window opened")

    def ask(self, *question):
        """xdotool's answer, which is empty if it has none."""
        return self.run("xdotool", *question, check=False).stdout.decode().strip()

    def press(self, *keys):
        self.run("xdotool", "key", *keys)

    def run(self, *command, check=True):
        command = [str(each) for each in command]
        variables = self._variables() | {"DISPLAY": self.display}
        return subprocess.run(command, env=variables, check=check, capture_output=True)

    def _variables(self, home=None):
        return environment(home or os.devnull, **{"DISPLAY": self.display} | self.variables)


class Window:
    """The program in a process of its own. Input comes through the X server alone."""

    def __init__(self, desktop, home, prefix=()):
        """`prefix` is a command that runs it elsewhere, such as in a network namespace."""
        self.shown = {}
        self._desktop = desktop
        self._home = home
        self._news = threading.Condition()
        command = [*prefix, sys.executable, "-m", "tests.end_to_end.watched"]
        self.process = desktop.start(command, home, stdout=subprocess.PIPE)
        threading.Thread(target=self._read, daemon=True).start()
        self.wait_for("Choose how to play")

    def until(self, condition):
        with self._news:
            met = self._news.wait_for(lambda: self.shown and condition(self.shown), PATIENCE)
            assert met, self.shown

    def wait_for(self, instruction):
        self.until(lambda shown: shown["focus"] == "page" and instruction in shown["instruction"])

    def wait_for_dialog(self):
        self.until(lambda shown: shown["focus"] == "dialog")

        def has_keys():
            """Keys are lost until the window manager and the X server agree with Qt."""
            answers = {self._desktop.ask(each) for each in ("getactivewindow", "getwindowfocus")}
            return self.shown["focus"] == "dialog" and answers == {self.shown["window"]}

        poll(has_keys, "the dialog did not get the focus")

    def press(self, *keys):
        self._desktop.press(*keys)

    def type(self, text):
        self._desktop.run("xdotool", "type", text)

    def enter(self, text):
        self.press(*text, "Return")

    def click(self, *names):
        for name in names:
            self.until(lambda shown, name=name: name in shown["places"])
            self._desktop.run("xdotool", "mousemove", *self.shown["places"][name], "click", 1)

    def quit(self):
        """It must end cleanly, with no error or Qt warning in its log."""
        self.press("ctrl+q")
        assert self.process.wait(PATIENCE) == 0
        assert faults_logged(self._home) == []

    def _read(self):
        with self.process.stdout:
            for line in self.process.stdout:
                with self._news:
                    self.shown = json.loads(line)
                    self._news.notify_all()
