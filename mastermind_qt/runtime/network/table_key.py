"""The key and self-signed certificate by which guests know the tables of this game's folder."""

import logging
import os
import ssl
import tempfile
import time
from collections.abc import Callable
from datetime import datetime
from pathlib import Path

from PySide6.QtCore import QLockFile

from mastermind_qt.engine.clock import Alarm, Clock
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Refusal, Unavailable, cause_of
from mastermind_qt.runtime.network.tls import server_context

_LOCK_MS = 2000
_RETRY_SECONDS = 1.0
_log = logging.getLogger(__name__)


def load_table_key(folder: Path, clock: Clock, report: Callable[[Refusal], None]) -> ssl.SSLContext:
    """Load the key, or make it on first use. Raises `Unavailable` if no folder can hold it."""
    path = folder / "table-key.pem"
    try:
        return server_context(path)
    except OSError:
        key = _new_key()
    try:
        _store(path, key, report)
        return server_context(path)
    except OSError as error:
        _log.warning("The table's key is not stored (%s)", cause_of(error))
        problem = Unavailable(Reason.NO_KEY, path=path, cause=cause_of(error))
    # A full or read-only disk must not prevent a match. But `ssl` reads a key only from a file, so
    # write it to a temporary folder, and keep trying the real one.
    try:
        with tempfile.TemporaryDirectory() as elsewhere:
            _store(borrowed := Path(elsewhere, path.name), key, report)
            context = server_context(borrowed)
    except OSError:
        raise problem from None
    _retry_until_done(lambda: _store(path, key, report), clock)
    return context


def _retry_until_done(store: Callable[[], None], clock: Clock) -> None:
    """Guests can return after a restart only if the table still has the key that they saw."""

    def attempt() -> None:
        try:
            store()
        except OSError:
            alarm.set_in(_RETRY_SECONDS)

    alarm = Alarm(clock, attempt)
    alarm.set_in(_RETRY_SECONDS)


def _store(path: Path, key: bytes, report: Callable[[Refusal], None]) -> None:
    """A good key is never replaced, since another program may have just made it and used it."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    lock = QLockFile(f"{path}.lock")
    lock.tryLock(_LOCK_MS)
    try:
        server_context(path)
    except ssl.SSLError:
        kept = path.rename(f"{path}.damaged-{time.strftime('%Y%m%d-%H%M%S')}")
        _log.warning("The table's key was damaged, and is replaced")
        report(Unavailable(Reason.KEY_REPLACED, path=kept))
        _write_for_owner(path, key)
    except FileNotFoundError:
        _write_for_owner(path, key)
    finally:
        lock.unlock()


def _write_for_owner(path: Path, data: bytes) -> None:
    descriptor, draft = tempfile.mkstemp(dir=path.parent, prefix=path.name)
    try:
        with os.fdopen(descriptor, "wb") as file:
            file.write(data)
            file.flush()
            os.fsync(descriptor)
        Path(draft).replace(path)
    finally:
        Path(draft).unlink(missing_ok=True)


def _new_key() -> bytes:
    """A new key and certificate, as PEM. The certificate names nobody, as anybody may see it."""
    from cryptography import x509
    from cryptography.hazmat.primitives import serialization as pem
    from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

    key = Ed25519PrivateKey.generate()
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "mastermind")])
    certificate = (
        x509.CertificateBuilder()
        .subject_name(name)
        .issuer_name(name)
        .public_key(key.public_key())
        .serial_number(x509.random_serial_number())
        .not_valid_before(datetime(2000, 1, 1))
        .not_valid_after(datetime(9999, 12, 31))
        .sign(key, algorithm=None)
    )
    private = key.private_bytes(pem.Encoding.PEM, pem.PrivateFormat.PKCS8, pem.NoEncryption())
    return private + certificate.public_bytes(pem.Encoding.PEM)
