"""The real magic-wormhole transit relay, in a process of its own."""

import re
import subprocess
import threading

from tests.terminal.driver import program


class Relay:
    """As a context manager, it runs. After a restart it has the same port."""

    def __init__(self, host="127.0.0.1", prefix=()):
        """`prefix` is a command that runs it elsewhere, such as in a network namespace."""
        self.host, self.port, self._prefix = host, 0, prefix

    def __str__(self):
        return f"{self.host}:{self.port}"

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()

    def start(self):
        endpoint = f"tcp:{self.port}:interface={self.host}"
        command = [*self._prefix, program("twist"), "--log-format=text", "transitrelay"]
        self._process = subprocess.Popen([*command, "--port", endpoint], stdout=subprocess.PIPE)
        for line in self._process.stdout:
            if listening := re.search(rb"starting on (\d+)", line):
                self.port = int(listening[1])
                break
        else:
            raise AssertionError("the relay did not start")
        # It would stop if its log filled the pipe.
        self._reader = threading.Thread(target=self._process.stdout.read, daemon=True)
        self._reader.start()

    def kill(self):
        self._process.kill()
        self._process.wait()
        self._reader.join()
        self._process.stdout.close()
