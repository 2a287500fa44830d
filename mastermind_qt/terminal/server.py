"""`mastermind-server`: its command line, its log and its signals."""

import argparse
import os
import queue
import signal
import socket
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import NoReturn

from PySide6.QtCore import QCoreApplication, QSocketNotifier

from mastermind_qt import __version__
from mastermind_qt.game.match import Match
from mastermind_qt.game.words import quoted
from mastermind_qt.play import limits
from mastermind_qt.play.address import DEFAULT_PORT, Address
from mastermind_qt.runtime.crash_log import catch_errors
from mastermind_qt.runtime.language import use_language
from mastermind_qt.runtime.network.connection import Problem
from mastermind_qt.runtime.network.server import Server
from mastermind_qt.runtime.wording.network import problem_sentence
from mastermind_qt.storage.mishap import Fault, Mishap, Unavailable

translate = QCoreApplication.translate

_INTERRUPTED = 130
_WAITING_LINES = 10_000


def main() -> int:
    try:
        # GLib's event loop takes twice as long as Qt's own over each wake-up with many sockets.
        os.environ.setdefault("QT_NO_GLIB", "1")
        app = QCoreApplication(sys.argv[:1])
        use_language()
        options = _parser().parse_args()
        with _stop_on_signals(app):
            return _serve(app, options.bind, options.port)
    except KeyboardInterrupt:
        return _INTERRUPTED


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message}\n")


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(
        "mastermind-server",
        description=translate("Server", "Pair the players who join, and run their matches."),
    )
    port = translate("Server", "the port to listen on, or 0 for a free one (default: {port})")
    parser.add_argument(
        "--port", type=_port, default=DEFAULT_PORT, metavar="P", help=port.format(port=DEFAULT_PORT)
    )
    parser.add_argument(
        "--bind",
        default="",
        metavar="ADDRESS",
        help=translate("Server", "listen at this one of the machine's addresses (default: all)"),
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    return parser


def _port(text: str) -> int:
    with suppress(ValueError):
        if 0 <= int(text) <= 65535:
            return int(text)
    raise argparse.ArgumentTypeError(
        translate("Server", "a port is 1 to 65535, or 0 for a free one")
    )


@contextmanager
def _stop_on_signals(app: QCoreApplication) -> Iterator[None]:
    """Python's handlers do not run while Qt waits, so each signal also writes to a socket."""
    reader, writer = socket.socketpair()
    with reader, writer:
        writer.setblocking(False)
        signal.set_wakeup_fd(writer.fileno(), warn_on_full_buffer=False)
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda _number, _frame: None)
        notifier = QSocketNotifier(reader.fileno(), QSocketNotifier.Type.Read)
        notifier.activated.connect(
            lambda: app.exit(_INTERRUPTED if reader.recv(1)[0] == signal.SIGINT else 0)
        )
        try:
            yield
        finally:
            notifier.setEnabled(False)
            signal.set_wakeup_fd(-1)


def _serve(app: QCoreApplication, bind: str, port: int) -> int:
    server, log = Server(), _Log()
    catch_errors(log.note)
    server.match_started.connect(lambda match: log.note(_start_line(match)))
    server.match_ended.connect(lambda match: log.note(_end_line(match)))
    server.refused.connect(lambda origin, problem: log.note(_refusal_line(origin, problem)))
    server.mishap.connect(lambda mishap: log.note(_mishap_line(mishap)))
    try:
        if problem := server.start(bind, port):
            return _fail(problem_sentence(problem, Address(quoted(bind), port)))
        for line in _opening_lines(server):
            log.write(line)
        status = app.exec()
        server.close()
        log.note(translate("Server", "Stopped. Unfinished matches go on at the next start."))
        return status
    except Unavailable:
        text = translate(
            "Server",
            "Another server is keeping matches for port {port} in the same folder: "
            "choose another port, or set MASTERMIND_HOME.",
        )
        return _fail(text.format(port=server.port))
    finally:
        log.close()


def _fail(sentence: str) -> int:
    print(sentence, file=sys.stderr)
    return 1


def _opening_lines(server: Server) -> Iterator[str]:
    yield translate("Server", "Listening on port {port}").format(port=server.port)
    for address in server.addresses:
        yield translate("Server", "Players join at {address}").format(address=address)
    text = translate("Server", "Friends who add a room, as in {address}, are paired together.")
    yield text.format(address=Address(server.addresses[0].host, server.port, "kitchen"))
    yield translate("Server", "An unfinished match is kept for %n day(s).", None, limits.KEPT_DAYS)
    if server.most_connections < limits.CONNECTIONS:
        yield translate(
            "Server",
            "The system's limit on open files allows only %n connection(s).",
            None,
            server.most_connections,
        )


def _start_line(match: Match) -> str:
    text = translate("Server", "Match {id} started: {first} against {second}")
    return text.format(id=match.setup.id[:8], **_names(match))


def _end_line(match: Match) -> str:
    assert match.outcome is not None
    if match.outcome.winner is None:
        text = translate("Server", "Match {id} ended ({ending}): {scores}, no winner")
    else:
        text = translate("Server", "Match {id} ended ({ending}): {scores}, {winner} wins")
    names = list(_names(match).values())
    return text.format(
        id=match.setup.id[:8],
        ending=match.outcome.ending.value,
        scores=", ".join(f"{name} {match.score(seat)}" for seat, name in enumerate(names)),
        winner=names[match.outcome.winner or 0],
    )


def _names(match: Match) -> dict[str, str]:
    """A match's names are single visible lines already. Quotes show where each ends."""
    first, second = (name.replace("\\", "\\\\").replace('"', '\\"') for name in match.setup.names)
    return {"first": f'"{first}"', "second": f'"{second}"'}


def _refusal_line(origin: str, problem: Problem) -> str:
    reason = " ".join([problem.trouble.value, *(f"{k}={v}" for k, v in problem.values.items())])
    return translate("Server", "Refused {address}: {reason}").format(address=origin, reason=reason)


def _mishap_line(mishap: Mishap) -> str:
    if mishap.fault is Fault.SET_ASIDE:
        text = translate("Server", "The journal was damaged, and has been set aside as {path}.")
    elif mishap.fault is Fault.NEWER:
        text = translate(
            "Server", "{path} is from a newer version: it is left alone, and nothing is saved."
        )
    else:
        text = translate("Server", "Matches are not being saved in {path} ({cause}).")
    return text.format(path=mishap.path, cause=mishap.cause)


class _Log:
    """Written on a thread, so that a paused terminal or a full pipe holds up no match."""

    def __init__(self) -> None:
        self._lines: queue.SimpleQueue[str | None] = queue.SimpleQueue()
        self._thread = threading.Thread(target=self._drain, daemon=True)
        self._thread.start()

    def write(self, line: str) -> None:
        if self._lines.qsize() < _WAITING_LINES:
            self._lines.put(line)

    def note(self, line: str) -> None:
        self.write(f"{time.strftime('%Y-%m-%d %H:%M:%S')} {line}")

    def close(self) -> None:
        self._lines.put(None)
        self._thread.join(2)

    def _drain(self) -> None:
        if sys.stdout is None:
            return
        # Past `sys.stdout`'s buffer, whose lock a blocked thread would still hold at exit.
        raw = getattr(sys.stdout.buffer, "raw", sys.stdout.buffer)
        while (line := self._lines.get()) is not None:
            with suppress(OSError):
                raw.write(f"{line}{os.linesep}".encode(sys.stdout.encoding, "backslashreplace"))
