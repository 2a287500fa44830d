"""Mock peers on real sockets, written from `docs/protocol.md` with none of the game's code."""

import hashlib
import json
import secrets
import socket
from contextlib import suppress

from tests.runtime.network.encryption import Plain, Tls, client_context, server_context

SALT = "5a" * 32
GREETING = {"type": "greeting", "game": "mastermind", "version": 2}
MATCH_ID = "0123456789abcdef" * 2


def hello(name="Mock", **fields):
    return {**GREETING, "type": "hello", "name": name, "token": secrets.token_hex(16), **fields}


def commitment(match_id, board, seat, code, salt=SALT):
    text = f"mastermind-commitment-1:{match_id}:{board}:{seat}:{','.join(map(str, code))}:{salt}"
    return hashlib.sha256(text.encode()).hexdigest()


class Line:
    """One end of a connection. `wait` runs the event loop until a condition holds."""

    def __init__(self, connection, wait, tls):
        self.socket, self.tls = connection, tls
        self.socket.setblocking(False)
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._wait = wait
        self.received = self._unread = self._unsent = b""
        self._messages = []
        self._closed = False

    def write(self, data):
        self._unsent += self.tls.encrypt(data)
        self._pump()

    def write_without_reading(self, message):
        self.socket.sendall(self.tls.encrypt(json.dumps(message).encode() + b"\n"))

    def send(self, *messages):
        self.write(b"".join(json.dumps(message).encode() + b"\n" for message in messages))

    def act(self, kind, **fields):
        self.send({"type": "act", "event": {"kind": kind, **fields}})

    def next(self):
        """The next message but a ping."""
        self._wait(lambda: self._pump() or self._parse())
        return self._messages.pop(0)

    def expect(self, kind):
        """The next message of this type or event of this kind, skipping others."""
        while True:
            message = self.next()
            if message["type"] == kind:
                return message
            if message.get("event", {}).get("kind") == kind:
                return message["event"]

    def refusal(self):
        """The reason and its values, once the table has hung up."""
        refused = self.expect("refused")
        self.until_closed()
        return refused["reason"], refused["values"]

    def until(self, condition):
        self._wait(lambda: self._pump() or condition())

    def until_secure(self):
        if not self.tls.secure:
            self.until(lambda: self.tls.secure or self._closed)
            self._pump()
        return self

    def start_tls(self, tls):
        """What has been said in plain text so far is forgotten."""
        self.tls, self.received, self._unread = tls, b"", b""
        return self.until_secure()

    def until_closed(self):
        self.until(lambda: self._closed)

    def close(self):
        self.socket.close()

    def _pump(self):
        self._unsent += self.tls.encrypt()
        with suppress(OSError):
            self._unsent = self._unsent[self.socket.send(self._unsent) :]
        try:
            while data := self.socket.recv(1 << 16):
                self._unread += (text := self.tls.decrypt(data))
                self.received += text
            self._closed = True
        except BlockingIOError:
            pass
        except ConnectionError:
            self._closed = True

    def _parse(self):
        *lines, self._unread = self._unread.split(b"\n")
        self._messages += [each for each in map(json.loads, lines) if each["type"] != "ping"]
        return self._messages


class MockHost(Line):
    """It has seat 0, and says whatever it is told to."""

    events = 0

    def welcome(self, first_maker=0, names=("Mock", "Blue")):
        said = self.expect("hello")
        setup = {
            "id": MATCH_ID,
            "way": "network",
            "terms": said["terms"],
            "names": names,
            "first_maker": first_maker,
        }
        self.send(GREETING, {"type": "welcome", "seat": 1, "setup": setup, "events": 0})

    def announce(self, kind, **fields):
        self.send({"type": "event", "number": self.events, "event": {"kind": kind, **fields}})
        self.events += 1

    def relay(self, kind):
        self.announce(**self.expect(kind))


class Peers:
    """Opens sockets on loopback, and closes them all."""

    def __init__(self, wait):
        self._wait = wait
        self._sockets = []

    def connect(self, port, receive_buffer=None, plain=False):
        connection = self._own(socket.socket())
        if receive_buffer:
            connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, receive_buffer)
        connection.connect(("127.0.0.1", port))
        return Line(
            connection, self._wait, Plain() if plain else Tls(client_context())
        ).until_secure()

    def listen(self, port=0):
        listening = self._own(socket.create_server(("127.0.0.1", port)))
        listening.setblocking(False)
        return listening

    def dead_port(self):
        """A port that refuses connections, and that no other program can take meanwhile."""
        bound = self._own(socket.socket())
        bound.bind(("127.0.0.1", 0))
        return bound

    def accept(self, listening, plain=False):
        accepted = []

        def poll():
            with suppress(BlockingIOError):
                accepted.append(self._own(listening.accept()[0]))
            return accepted

        self._wait(poll)
        tls = Plain() if plain else Tls(server_context())
        return MockHost(accepted[0], self._wait, tls).until_secure()

    def close(self):
        for each in self._sockets:
            each.close()

    def _own(self, new):
        self._sockets.append(new)
        return new


def port_of(bound):
    return bound.getsockname()[1]
