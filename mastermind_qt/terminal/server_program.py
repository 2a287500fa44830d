"""Running the dedicated server: its flags, its signals and its exit status."""

import gc
import os
import signal
import socket
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager

from PySide6.QtCore import QCoreApplication, QSocketNotifier

from mastermind_qt import __version__
from mastermind_qt.play.address import Address
from mastermind_qt.runtime.crash_log import catch_errors
from mastermind_qt.runtime.language import use_language
from mastermind_qt.runtime.network.server import Server
from mastermind_qt.runtime.wording.arguments import version_help
from mastermind_qt.runtime.wording.network import problem_sentence
from mastermind_qt.runtime.wording.refusals import mishap_sentence
from mastermind_qt.storage.mishap import Unavailable
from mastermind_qt.terminal.flags import Parser, listening
from mastermind_qt.terminal.leaving import Failure
from mastermind_qt.terminal.server_log import Log, end_line, opening_lines, refusal_line, start_line

translate = QCoreApplication.translate


def run(arguments: list[str]) -> int:
    # With many sockets, GLib's event loop costs more at each wake-up than Qt's own.
    os.environ.setdefault("QT_NO_GLIB", "1")
    app = QCoreApplication([])
    use_language()
    catch_errors(_complain)
    try:
        flags = _parser().parse_args(arguments)
        with _stop_on_signals(app), closing(Log()) as log:
            return _serve(app, log, flags.bind, flags.port)
    except Failure as failure:
        _complain(str(failure))
        return failure.status


def _complain(sentence: str) -> None:
    print(sentence, file=sys.stderr)


def _parser() -> Parser:
    purpose = translate("Server", "Pair the players who join, and run their matches.")
    parser = Parser("mastermind-server", purpose)
    listening(parser)
    parser.add_argument(
        "--version", action="version", version=f"%(prog)s {__version__}", help=version_help()
    )
    return parser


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
            lambda: app.exit(128 + signal.SIGINT if reader.recv(1)[0] == signal.SIGINT else 0)
        )
        try:
            yield
        finally:
            notifier.setEnabled(False)
            signal.set_wakeup_fd(-1)


def _serve(app: QCoreApplication, log: Log, bind: str, port: int) -> int:
    with closing(Server()) as server:
        server.match_started.connect(lambda match: log.note(start_line(match)))
        server.match_ended.connect(lambda match: log.note(end_line(match)))
        server.refused.connect(lambda origin, problem: log.note(refusal_line(origin, problem)))
        server.mishap.connect(lambda mishap: log.note(mishap_sentence(mishap)))
        _start(server, bind, port)
        for line in opening_lines(server):
            log.write(line)
        # Every match waits while the collector runs, so it is spared all that is loaded by now.
        gc.freeze()
        status = app.exec()
    log.note(translate("Server", "Stopped. Unfinished matches go on at the next start."))
    return status


def _start(server: Server, bind: str, port: int) -> None:
    try:
        problem = server.start(bind, port)
    except Unavailable as error:
        text = translate(
            "Server",
            "Another server is keeping matches for port {port} in the same folder: "
            "choose another port, or set MASTERMIND_HOME.",
        )
        raise Failure(text.format(port=server.port)) from error
    if problem:
        raise Failure(problem_sentence(problem, Address(bind, port)))
