"""TLS 1.3 as bytes in and bytes out, so that Qt's plain sockets can carry it.

`QSslSocket` is not used, because Qt's wheels bring no OpenSSL and Apple's back end has no TLS 1.3.
Importing `ssl` costs megabytes, so this module is imported only when a connection is wanted.
"""

import hashlib
import ssl
from functools import cache
from pathlib import Path

_RECORD_BYTES = 1 << 14


class TlsStream:
    """One end of a TLS connection. After each call, send whatever `take_output` gives."""

    def __init__(self, context: ssl.SSLContext) -> None:
        self.is_server = context.protocol is ssl.PROTOCOL_TLS_SERVER
        self.secure = False
        """Whether the handshake is complete."""
        self.ended = False
        """Whether the other end has closed the stream, or has sent bytes that are not valid."""
        self.fingerprint = ""
        """The SHA-256 of the table's certificate, once a client's handshake is complete."""
        self._input, self._output = ssl.MemoryBIO(), ssl.MemoryBIO()
        self._tls = context.wrap_bio(self._input, self._output, self.is_server)
        if not self.is_server:
            self.decrypt(b"")

    def decrypt(self, data: bytes) -> bytes:
        """Go on with the handshake, and return the text of each record that is now complete."""
        self._input.write(data)
        text = b""
        try:
            if not self.secure:
                self._tls.do_handshake()
                self.secure = True
                # It is read now, since `ssl` no longer gives it once a record has failed.
                if certificate := self._tls.getpeercert(binary_form=True):
                    self.fingerprint = hashlib.sha256(certificate).hexdigest()
            while self._input.pending and not self.ended:
                record = self._tls.read(_RECORD_BYTES)
                text += record
                self.ended = not record
        except ssl.SSLWantReadError:
            pass
        except ssl.SSLError:
            self.ended = True
        return text

    def encrypt(self, text: bytes) -> None:
        """Text is dropped unless the stream is secure and has not ended."""
        if self.secure and not self.ended:
            try:
                self._tls.write(text)
            except ssl.SSLError:  # The other end has sent only a part of a message of TLS's own.
                self.ended = True

    def take_output(self) -> bytes:
        return self._output.read()


@cache
def client_context() -> ssl.SSLContext:
    """No authority vouches for a table. A guest knows it by its `fingerprint` instead."""
    context = _context(ssl.PROTOCOL_TLS_CLIENT)
    context.check_hostname = False
    context.verify_mode = ssl.CERT_NONE
    return context


def server_context(key_file: Path) -> ssl.SSLContext:
    """Raises `OSError` if the file cannot be read, or holds no key with its certificate."""
    context = _context(ssl.PROTOCOL_TLS_SERVER)
    context.num_tickets = 0
    # Without a password, OpenSSL would ask for one on the terminal if the key were encrypted.
    context.load_cert_chain(key_file, password="")
    return context


def fingerprint_of(table: ssl.SSLContext) -> str:
    """The hash by which guests know this table. `ssl` shows a certificate only to the other end."""
    guest, own = TlsStream(client_context()), TlsStream(table)
    own.decrypt(guest.take_output())
    guest.decrypt(own.take_output())
    return guest.fingerprint


def _context(protocol: int) -> ssl.SSLContext:
    context = ssl.SSLContext(protocol)
    context.minimum_version = ssl.TLSVersion.TLSv1_3
    # A client could otherwise pick a key exchange that takes the table ten times as long, or more.
    context.set_ecdh_curve("X25519")
    return context
