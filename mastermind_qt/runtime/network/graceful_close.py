"""Hanging up so that the last message is read.

A closed socket answers whatever still arrives with a reset, at which Windows throws away what it
had received and not yet handed to its program. Qt cannot close only the sending half.
"""

import socket
import threading
from collections import deque
from contextlib import suppress

_SECONDS = 0.3
_half_closed: deque[socket.socket] = deque()


def half_close(descriptor: int) -> None:
    """Stop sending, but keep a copy of the socket open briefly. Call it before Qt closes it."""
    with suppress(OSError):
        _half_closed.append(kept := socket.socket(fileno=socket.dup(descriptor)))
        if len(_half_closed) == 1:
            # Not Qt's timer: the program may be ending, and Python waits for this one.
            threading.Timer(_SECONDS, _close_all).start()
        kept.shutdown(socket.SHUT_WR)


def _close_all() -> None:
    with suppress(IndexError):
        while True:
            _half_closed.popleft().close()
