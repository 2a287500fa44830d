"""Running the dedicated server: its flags, its signals and its exit status."""

import gc
import os
import signal
import socket
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager

from PySide6.QtCore import QCoreApplication, QObject, QSocketNotifier, QTimer

from mastermind_qt.game.refusal import Refusal
from mastermind_qt.runtime import log
from mastermind_qt.runtime.network.server import Server
from mastermind_qt.server.output import Output, end_line, opening_lines, refusal_line, start_line
from mastermind_qt.view.words.language import use_language
from mastermind_qt.view.words.pages.arguments import Parser, WrongFlags
from mastermind_qt.view.words.refusals import refusal_sentence

translate = QCoreApplication.translate

_COLLECT_SECONDS = 600


def run(arguments: list[str]) -> int:
    # GLib's event loop costs more at each wake-up than Qt's own.
    os.environ.setdefault("QT_NO_GLIB", "1")
    app = QCoreApplication([])
    use_language()
    log.start()
    log.catch_errors(lambda refusal: _complain(refusal_sentence(refusal)))
    try:
        flags = _parser().parse_args(arguments)
        with _stop_on_signals(app), closing(Output()) as output:
            return _serve(app, output, flags.bind, flags.port)
    except WrongFlags as wrong:
        _complain(str(wrong))
        return 2
    except Refusal as refusal:
        _complain(refusal_sentence(refusal))
        return 1
    finally:
        log.stop()


def _complain(sentence: str) -> None:
    print(sentence, file=sys.stderr)


def _parser() -> Parser:
    purpose = translate("Server", "Pair the players who join, and run their matches.")
    parser = Parser("mastermind-server", purpose)
    parser.add_listening()
    parser.add_version()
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


def _collect_seldom(parent: QObject) -> None:
    """Every match waits while the collector runs, and an ended match is freed without it."""
    gc.freeze()
    gc.disable()
    timer = QTimer(parent, interval=1000 * _COLLECT_SECONDS)
    timer.timeout.connect(lambda: gc.collect())
    timer.start()


def _serve(app: QCoreApplication, output: Output, bind: str, port: int) -> int:
    with closing(Server()) as server:
        server.match_started.connect(lambda match: output.note(start_line(match)))
        server.match_ended.connect(lambda match: output.note(end_line(match)))
        server.refused.connect(lambda origin, problem: output.note(refusal_line(origin, problem)))
        server.storage_failed.connect(lambda problem: output.note(refusal_sentence(problem)))
        server.start(bind, port)
        for line in opening_lines(server):
            output.write(line)
        _collect_seldom(server)
        status = app.exec()
    output.note(translate("Server", "Stopped. Unfinished matches go on at the next start."))
    return status
