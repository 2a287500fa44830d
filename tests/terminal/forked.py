"""The terminal game or the server, forked from a process that has already imported it.

Most of a short run is spent on imports. All that follows them is real: `main`, the descriptors,
the signals, the modules that are loaded later, and Python's own exit.
"""

import ctypes
import fcntl
import gc
import importlib
import json
import os
import select
import signal
import socket
import subprocess
import sys
import termios
from contextlib import ExitStack, suppress
from functools import cached_property
from pathlib import Path

# The game reads these as it runs. Any other might be read while Python or Qt is loading.
READ_LATE = {
    "COLORTERM",
    "LANGUAGE",
    "MASTERMIND_DISCOVERY",
    "MASTERMIND_HOME",
    "MASTERMIND_RELAY",
    "PYTEST_CURRENT_TEST",
    "TERM",
}
# For each program: its package, and the slow libraries that it would import as it runs.
PROGRAMS = {
    "mastermind-cli": ("mastermind_qt.terminal", ["numpy", "prompt_toolkit"]),
    "mastermind-server": ("mastermind_qt.server", ["cryptography.x509"]),
}
_CLONE_NEWNET = 0x40000000


class Parent:
    """The process that waits to be forked. It ends with its channel, so outlives no run."""

    def __init__(self, name, variables):
        self._name, self._variables = name, _read_early(variables)
        self._closing = ExitStack()

    @cached_property
    def _channel(self):
        """The process is started only when a test first needs it."""
        channel, theirs = socket.socketpair()
        command = [sys.executable, "-P", __file__, self._name]
        with theirs:
            process = subprocess.Popen(command, env=self._variables, stdin=theirs)
        self._closing.callback(process.wait)
        return self._closing.enter_context(channel)

    def suits(self, variables):
        return _read_early(variables) == self._variables

    def start(self, command, env, streams, login=False, namespace=None):
        """A stream is a descriptor or `PIPE`. `login` makes the output the program's terminal.

        `namespace` is a name that was given to `ip netns add`.
        """
        channel, theirs = socket.socketpair()
        pipes, given = [None] * 3, list(streams)
        with theirs, ExitStack() as far_ends:
            for number, stream in enumerate(streams):
                if stream == subprocess.PIPE:
                    near, given[number] = os.pipe() if number else os.pipe()[::-1]
                    pipes[number] = os.fdopen(near, "rb" if number else "wb")
                    far_ends.callback(os.close, given[number])
            socket.send_fds(self._channel, [b"."], [theirs.fileno(), *given])
        request = [command, env, os.path.realpath("."), login, namespace]
        channel.sendall(json.dumps(request).encode())
        channel.shutdown(socket.SHUT_WR)
        return Child(command, channel, *pipes)

    def close(self):
        self._closing.close()


class Child:
    """As much of `Popen` as the tests use."""

    def __init__(self, args, channel, stdin, stdout, stderr):
        self.args, self.stdin, self.stdout, self.stderr = args, stdin, stdout, stderr
        self.returncode = None
        self._channel = channel
        self.pid = self._receive()

    def wait(self, timeout=None):
        if self.returncode is None:
            if not select.select([self._channel], [], [], timeout)[0]:
                raise subprocess.TimeoutExpired(self.args, timeout)
            with self._channel:
                self.returncode = self._receive()
        return self.returncode

    def poll(self):
        with suppress(subprocess.TimeoutExpired):
            self.wait(0)
        return self.returncode

    def send_signal(self, number):
        if self.poll() is None:
            with suppress(ProcessLookupError):
                os.kill(self.pid, number)

    def kill(self):
        self.send_signal(signal.SIGKILL)

    def _receive(self):
        number = self._channel.recv(8, socket.MSG_WAITALL)
        assert number, "the process that forks the game has ended"
        return int(number)


def _read_early(variables):
    return {name: value for name, value in variables.items() if name not in READ_LATE}


def _reap(*_):
    with suppress(ChildProcessError):
        while os.waitpid(-1, os.WNOHANG)[0]:
            pass


def _serve():
    """Returns only in a child, with the descriptors that were sent for it."""
    signal.signal(signal.SIGCHLD, _reap)
    with socket.socket(fileno=os.dup(0)) as requests:
        while descriptors := socket.recv_fds(requests, 1, 4)[1]:
            if not os.fork():
                signal.signal(signal.SIGCHLD, signal.SIG_DFL)
                return descriptors
            for each in descriptors:
                os.close(each)
    os._exit(0)


def _watch(channel, streams):
    """Returns only in a child. This process stays to report its exit, as only a parent can."""
    if pid := os.fork():
        try:
            for each in streams:
                os.close(each)
            channel.sendall(b"%8d" % pid)
            channel.sendall(b"%8d" % os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]))
        finally:
            os._exit(0)


def _take(streams):
    """Opened anew, since Python buffers a terminal and a pipe differently."""
    for number, name in enumerate(("stdin", "stdout", "stderr")):
        os.dup2(streams[number], number)
        os.close(streams[number])
        old = getattr(sys, name)
        buffering = 1 if name == "stderr" else -1
        new = os.fdopen(number, old.mode, buffering, old.encoding, old.errors, "\n", closefd=False)
        setattr(sys, name, new)
        setattr(sys, f"__{name}__", new)


def _enter(namespace):
    """`os.setns` needs Python 3.12."""
    with Path("/run/netns", namespace).open("rb") as file:
        if ctypes.CDLL(None, use_errno=True).setns(file.fileno(), _CLONE_NEWNET):
            raise OSError(ctypes.get_errno(), f"cannot enter {namespace}")


def _become(package, libraries):
    main = importlib.import_module(f"{package}.main").main
    # Of our modules only what `main` begins by importing, so that a missing import still fails.
    for module in (f"{package}.program", *libraries):
        importlib.import_module(module)
    # Or each child would copy the memory that its collector visits.
    gc.freeze()
    descriptor, *streams = _serve()
    with socket.socket(fileno=descriptor) as channel:
        with channel.makefile("rb") as request:
            sys.argv, variables, folder, login, namespace = json.load(request)
        _watch(channel, streams)
    _take(streams)
    if namespace:
        _enter(namespace)
    os.environ.clear()
    os.environ.update(variables)
    os.chdir(folder)
    if login:
        os.setsid()
        fcntl.ioctl(1, termios.TIOCSCTTY, 0)
    return main()


if __name__ == "__main__":
    sys.exit(_become(*PROGRAMS[sys.argv[1]]))
