"""Proofs that a host knows a guest's token, which do not give the token away.

A guest checks one to find which of its unfinished matches a host holds, before it sends the token.
"""

import hmac


def at_join(token: str, new_token: str) -> str:
    """The proof for a guest who has said hello with a new token instead of their old one."""
    return _sign(token, f"join:{new_token}")


def at_search(token: str, nonce: str, host: str, port: int) -> str:
    """The proof in an answer to a search. It covers the address, so no other can replay it."""
    return _sign(token, f"search:{nonce}:{host}:{port}")


def _sign(token: str, text: str) -> str:
    signed = hmac.new(token.encode(), f"mastermind-proof-1:{text}".encode(), "sha256")
    return signed.hexdigest()[:32]
