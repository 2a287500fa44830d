"""Proofs of knowing a secret, which do not give the secret away.

A host proves that it knows a guest's token. So the guest finds which of its unfinished matches the
host holds, before it sends the token. Through a relay, both prove that they know the invitation.
"""

import hmac
from typing import Literal


def at_join(token: str, new_token: str) -> str:
    """The proof for a guest who has said hello with a new token instead of their old one."""
    return _sign(token, f"join:{new_token}")


def at_search(token: str, nonce: str, host: str, port: int) -> str:
    """The proof in an answer to a search. It covers the address, so no other can replay it."""
    return _sign(token, f"search:{nonce}:{host}:{port}")


def relay_token(invitation: str) -> str:
    """What the relay pairs a host and a guest by. The invitation cannot be worked out from it."""
    return _derived(invitation, "relay")


def of_invitation(invitation: str, role: Literal["host", "guest"], certificate: str) -> str:
    """It covers the certificate's hash, so it is worth nothing to a relay that shows another."""
    return _sign(_derived(invitation, "key"), f"{role}:{certificate}")


def fits(given: str, expected: str) -> bool:
    """It takes the same time however much of the proof is right."""
    return hmac.compare_digest(given.encode(), expected.encode())


def _derived(invitation: str, purpose: str) -> str:
    text = f"mastermind-invitation-1:{purpose}"
    return hmac.new(invitation.encode(), text.encode(), "sha256").hexdigest()


def _sign(token: str, text: str) -> str:
    signed = hmac.new(token.encode(), f"mastermind-proof-1:{text}".encode(), "sha256")
    return signed.hexdigest()[:32]
