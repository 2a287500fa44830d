"""Which relay is used: the environment's, or else the preference's, or else the public one."""

import os

from mastermind_qt.game.parsing.words import fold, quoted
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Refusal, Unavailable, Unreadable
from mastermind_qt.protocol.address import Address, parse_address
from mastermind_qt.runtime.preferences import Preferences

VARIABLE = "MASTERMIND_RELAY"
PUBLIC_RELAY = Address("transit.magic-wormhole.io", 4001)


def chosen_relay() -> Address | Refusal:
    """A setting that is mistyped gives no relay, rather than one that the player did not choose."""
    try:
        relay = parse_relay(os.environ.get(VARIABLE, "").strip() or Preferences().relay)
    except Refusal as refusal:
        return refusal
    return relay or Unavailable(Reason.RELAY_OFF)


def parse_relay(typed: str) -> Address | None:
    """`None` for "off", and the public relay for no text. Raises `Unreadable`."""
    # magic-wormhole's own programs write a relay as "tcp:host:port".
    text = fold(typed).strip().removeprefix("tcp:")
    if text in ("", "off"):
        return None if text else PUBLIC_RELAY
    try:
        relay = parse_address(text, usual_port=PUBLIC_RELAY.port)
    except Refusal:
        relay = None
    if relay is None or relay.room:
        raise Unreadable(Reason.BAD_RELAY, text=quoted(typed))
    return relay
