"""Small programs that `tests/end_to_end/test_namespaces.py` runs inside its namespaces."""

import json
import socket
import sys
from contextlib import suppress


def search():
    """Print the list whenever it changes."""
    from PySide6.QtCore import QCoreApplication

    from mastermind_qt.protocol import limits
    from mastermind_qt.runtime.network.discovery import NearbySearch

    def show():
        rows = [
            [str(each.address), "watch", list(each.to_watch.names)]
            if each.to_watch
            else [str(each.address), each.server or each.name, each.terms and each.terms.rounds]
            if each.has_seat
            else [str(each.address), "watch", each.name]
            for each in nearby.found
        ]
        print(json.dumps(sorted(rows, key=str)), flush=True)

    limits.SEARCH_SECONDS = 0.2
    app, nearby = QCoreApplication(), NearbySearch()
    nearby.changed.connect(show)
    nearby.start()
    app.exec()


def ask(source, target, size, count):
    """Print the length of each answer to so many questions of this size."""
    question = b'{"type":"question","game":"mastermind","version":2}'.ljust(int(size))
    lengths = []
    with socket.socket(type=socket.SOCK_DGRAM) as asker:
        asker.bind((source, 0))
        asker.settimeout(0.001)
        for left in reversed(range(int(count))):
            asker.sendto(question, (target, 21680))
            if not left:
                asker.settimeout(0.5)
            with suppress(TimeoutError):
                lengths.append(len(asker.recv(4096)))
    print(lengths)


def crowd(target, port, *sources_and_counts):
    """Open so many connections from each source, and print how many were refused as busy."""
    from tests.runtime.network.encryption import client_context
    from tests.runtime.network.peers import hello

    held, busy = [], []
    for source, count in (each.split("*") for each in sources_and_counts):
        new = [
            client_context().wrap_socket(
                socket.create_connection((target, int(port)), source_address=(source, 0))
            )
            for _ in range(int(count))
        ]
        held.append(new)
        for each in new:
            each.recv(1)
    for connections in held:
        for each in connections:
            each.sendall(json.dumps(hello(returning=True)).encode() + b"\n")
        answers = [each.makefile() for each in connections]
        busy.append(sum('"busy"' in each.readline() + each.readline() for each in answers))
    print(busy)


if __name__ == "__main__":
    {"search": search, "ask": ask, "crowd": crowd}[sys.argv[1]](*sys.argv[2:])
