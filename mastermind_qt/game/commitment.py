"""Binding a codemaker to a code without showing it."""

import hashlib
import re
from dataclasses import dataclass, field

from mastermind_qt.game.codes import Code

SALT_BYTES = 32


@dataclass(frozen=True, slots=True)
class Secret:
    """A hidden code. Without the salt, every code's hash could be tried in milliseconds."""

    code: Code = field(repr=False)
    salt: str = field(repr=False)


def commit(match_id: str, board: int, seat: int, secret: Secret) -> str:
    code = ",".join(map(str, secret.code))
    text = f"mastermind-commitment-1:{match_id}:{board}:{seat}:{code}:{secret.salt}"
    return hashlib.sha256(text.encode()).hexdigest()


def is_hex_256(text: str) -> bool:
    """Whether this has the form of a hash or of a salt."""
    return re.fullmatch("[0-9a-f]{64}", text) is not None
