"""The real programs in real processes, driven through pipes or a pseudo-terminal."""

import os
import re
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

PATIENCE = 40
PROMPTS = ("Choose your code", "Your guess", "My guess")
_PIPES = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
_parents = {}


def program(name="mastermind-cli"):
    """Beside this Python, unless the name is a whole path."""
    return str(Path(sys.executable).parent / name)


def environment(home=None, **more):
    """No display, no discovery and English, unless told otherwise. `None` unsets a variable."""
    assert home or "MASTERMIND_HOME" in os.environ, "a test must not touch the player's own games"
    unset = ("DISPLAY", "NO_COLOR", "FORCE_COLOR", "COLUMNS", "LINES", "LC_ALL", "PYTHONUNBUFFERED")
    usual = {"MASTERMIND_DISCOVERY": "off", "LANGUAGE": "en", "LANG": "C.UTF-8"}
    usual["MASTERMIND_RELAY"] = os.environ.get("MASTERMIND_RELAY") or "off"
    unset += ("XDG_CURRENT_DESKTOP", "WAYLAND_DISPLAY")
    # A window that a test opens sets this in our process. It would stop all forking from then on.
    unset += ("QSG_SOFTWARE_RENDERER_FORCE_PARTIAL_UPDATES",)
    chosen = {"MASTERMIND_HOME": home} if home else {}
    merged = os.environ | dict.fromkeys(unset) | usual | chosen | more
    assert merged["MASTERMIND_RELAY"], "without it, an invitation would dial the public relay"
    return {name: str(value) for name, value in merged.items() if value is not None}


@contextmanager
def forking():
    """Meanwhile, the terminal game and the server are forked. Benchmarks start them afresh."""
    from tests.terminal.forked import PROGRAMS, READ_LATE, Parent

    with ExitStack() as stack:
        stack.callback(_parents.clear)
        for name in PROGRAMS:
            parent = Parent(name, environment(os.devnull))
            _parents[program(name)] = stack.enter_context(closing(parent))
        before = environment(os.devnull)
        yield
        leaked = {name for name, _ in environment(os.devnull).items() ^ before.items()} - READ_LATE
        assert not leaked, f"{leaked} stopped the forking, which is slow: unset it in `environment`"


def fork(command, env, streams, **options):
    """`None` for another program, or with variables that could change how the game loads."""
    if (parent := _parents.get(command[0])) and parent.suits(env):
        return parent.start(command, env, streams, **options)
    return None


def _start_piped(command, env):
    return fork(command, env, _PIPES.values()) or subprocess.Popen(command, env=env, **_PIPES)


def run(*arguments, typed=(), home=None, name="mastermind-cli", **variables):
    """Type these lines, or these bytes, ahead. Returns the `CompletedProcess`, with `lines`."""
    data = typed if isinstance(typed, bytes) else "".join(f"{line}\n" for line in typed).encode()
    process = _start_piped([program(name), *map(str, arguments)], environment(home, **variables))

    def type_ahead():
        with suppress(BrokenPipeError), process.stdin:
            process.stdin.write(data)

    with process.stdout, process.stderr, ThreadPoolExecutor(3) as pool:
        pool.submit(type_ahead)
        output = [pool.submit(stream.read) for stream in (process.stdout, process.stderr)]
        try:
            status = process.wait(PATIENCE)
        finally:
            process.kill()
            process.wait()
    texts = (each.result().decode().replace(os.linesep, "\n") for each in output)
    done = subprocess.CompletedProcess(process.args, status, *texts)
    done.lines = done.stdout.splitlines()
    return done


def poll(condition, complaint):
    """For a condition that only another process can meet, and that nothing announces."""
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, complaint
        time.sleep(0.05)
    return result


def beginning(lines, *beginnings):
    return [line for line in lines if line.startswith(beginnings)]


class Process:
    """What pipes and terminals share. As a context manager, it kills what is still running."""

    def __init__(self, popen):
        self.process = popen
        self._news = threading.Condition()
        self._ended = False
        self._reader = threading.Thread(target=self._read_all, daemon=True)
        self._reader.start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def interrupt(self):
        self.process.send_signal(signal.SIGINT)

    def kill(self):
        """As `kill -9` does. All that it had written can still be read."""
        self.process.kill()
        self.wait()

    def wait(self, seconds=PATIENCE):
        """The exit status."""
        status = self.process.wait(seconds)
        self._reader.join(seconds)
        return status

    def close(self):
        self.kill()

    def _read_all(self):
        self._read()
        with self._news:
            self._ended = True
            self._news.notify_all()

    def _until(self, find, seconds):
        with self._news:
            self._news.wait_for(lambda: self._ended or find() is not None, seconds)
            return find()


class Piped(Process):
    """`lines` is all the output so far; `expect` reads on from where it last stopped."""

    def __init__(self, *arguments, home=None, name="mastermind-cli", **variables):
        self.lines = []
        self._read_to = 0
        command = [program(name), *map(str, arguments)]
        super().__init__(_start_piped(command, environment(home, **variables)))

    def send(self, *lines):
        self.process.stdin.write("".join(f"{line}\n" for line in lines).encode())
        self.process.stdin.flush()

    def end_input(self):
        self.process.stdin.close()

    def next(self, *beginnings, seconds=PATIENCE):
        """The next line that begins so, or `None` if the output ends or the time runs out."""

        def find():
            unread = range(self._read_to, len(self.lines))
            return next((i for i in unread if self.lines[i].startswith(beginnings or "")), None)

        if (index := self._until(find, seconds)) is None:
            return None
        self._read_to = index + 1
        return self.lines[index]

    def expect(self, *beginnings, seconds=PATIENCE):
        line = self.next(*beginnings, seconds=seconds)
        assert line is not None, "\n".join([f"No line begins {beginnings}:", *self.lines])
        return line

    def answer(self, prompt, line):
        self.expect(prompt)
        self.send(line)

    def port(self):
        return int(re.search(r"\d+", self.expect("Listening on port"))[0])

    def errors(self):
        """Standard error, once the program has ended."""
        self.wait()
        return self.process.stderr.read().decode().replace(os.linesep, "\n")

    def close(self):
        super().close()
        for stream in (self.process.stdin, self.process.stdout, self.process.stderr):
            with suppress(BrokenPipeError):
                stream.close()

    def _read(self):
        for line in self.process.stdout:
            with self._news:
                self.lines.append(line.decode().rstrip("\r\n"))
                self._news.notify_all()
