"""What the dedicated server prints."""

import logging
import os
import queue
import sys
import threading
import time
from collections.abc import Iterator

from PySide6.QtCore import QCoreApplication

from mastermind_qt.game.match import Match
from mastermind_qt.game.refusal import Refusal, cause_of
from mastermind_qt.protocol import limits
from mastermind_qt.protocol.address import Address
from mastermind_qt.protocol.messages import WIRE_NAMES
from mastermind_qt.runtime.network.server import Server
from mastermind_qt.view.words.network import listening_sentence

translate = QCoreApplication.translate

_WAITING_LINES = 10_000
_log = logging.getLogger(__name__)


class Output:
    """Written on a thread, so that a paused terminal or a full pipe holds up no match."""

    def __init__(self) -> None:
        self._lines: queue.SimpleQueue[str | None] = queue.SimpleQueue()
        self._lost_any = False
        self._thread = threading.Thread(target=self._drain, daemon=True)
        self._thread.start()

    def write(self, line: str) -> None:
        if self._lines.qsize() < _WAITING_LINES:
            self._lines.put(line)
        else:
            self._log_loss("nobody reads it")

    def note(self, line: str) -> None:
        self.write(f"{time.strftime('%Y-%m-%d %H:%M:%S')} {line}")

    def close(self) -> None:
        self._lines.put(None)
        self._thread.join(2)

    def _log_loss(self, why: str) -> None:
        if not self._lost_any:
            self._lost_any = True
            _log.warning("Lines of the server's output are being lost (%s)", why)

    def _drain(self) -> None:
        if sys.stdout is None:
            return
        # Unbuffered, since a thread blocked in the buffer would still hold its lock at exit.
        raw = getattr(sys.stdout.buffer, "raw", sys.stdout.buffer)
        while (line := self._lines.get()) is not None:
            try:
                raw.write(f"{line}{os.linesep}".encode(sys.stdout.encoding, "backslashreplace"))
            except OSError as error:
                self._log_loss(cause_of(error))


def opening_lines(server: Server) -> Iterator[str]:
    yield listening_sentence(server.port)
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


def start_line(match: Match) -> str:
    text = translate("Server", "Match {id} started: {first} against {second}")
    return text.format(id=match.setup.id[:8], **_names(match))


def end_line(match: Match) -> str:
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


def refusal_line(origin: str, problem: Refusal) -> str:
    reason = " ".join(
        [WIRE_NAMES[problem.reason], *(f"{k}={v}" for k, v in problem.values.items())]
    )
    return translate("Server", "Refused {address}: {reason}").format(address=origin, reason=reason)
