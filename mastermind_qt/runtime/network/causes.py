"""The likeliest cause of a failed connection, judged from this computer's own networks."""

import ipaddress
import sys

from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Unavailable
from mastermind_qt.game.setup import NAME_LENGTH
from mastermind_qt.protocol import limits
from mastermind_qt.protocol import messages as msg
from mastermind_qt.protocol.address import Address
from mastermind_qt.runtime.network.addresses import Found, found_here, has_no_way_to, is_loopback

# These mean nothing to a player, who is told that the programs misunderstood each other.
_TECHNICAL = {
    *msg.GARBLED,
    Reason.TOO_FAST,
    Reason.NOT_READING,
    Reason.NO_HELLO,
    Reason.NOT_INVITED,
}
_UNANSWERED = (Reason.TIMED_OUT, Reason.UNREACHABLE)
_NOT_REACHED = (*_UNANSWERED, Reason.UNKNOWN_HOST, Reason.RELAY_UNREACHABLE)


def likeliest_cause(
    reason: Reason, address: Address, detail: str, relay: Address | None = None
) -> Unavailable:
    here, dialled = found_here(), relay or address
    if reason in _TECHNICAL:
        reason = Reason.MISUNDERSTOOD
    elif reason in _NOT_REACHED and has_no_way_to(dialled.host):
        reason = Reason.OWN_NETWORK_DOWN
    elif relay:
        # The sentence for a time-out speaks of a port and a firewall, which play no part here.
        reason = Reason.SILENT if reason is Reason.TIMED_OUT else reason
    else:
        reason = narrowed(reason, address.host, here)
    return Unavailable(
        reason,
        cause=detail,
        address=address.label,
        relay=dialled.with_port,
        host=address.host,
        port=address.port,
        own=here[0].host if here else "",
        name_length=NAME_LENGTH[-1],
        room_length=limits.ROOM_LENGTH,
    )


def narrowed(reason: Reason, host: str, here: list[Found]) -> Reason:
    """Make the socket's error more exact, by whether `host` is on one of our own networks."""
    if reason is Reason.CONNECTION_REFUSED:
        own = is_loopback(host) or any(each.host == host for each in here)
        return Reason.OWN_ADDRESS if own else reason
    if reason not in _UNANSWERED or is_loopback(host):
        return reason
    try:
        ip = ipaddress.ip_address(host)
    except ValueError:
        return reason
    if any(ip in each.network for each in here):
        # macOS says "no route to host" to a program that may not use the local network.
        denied = sys.platform == "darwin" and reason is Reason.UNREACHABLE
        return Reason.LOCAL_NETWORK_DENIED if denied else Reason.NOBODY_THERE
    if not ip.is_global:
        return Reason.OTHER_NETWORK
    return Reason.BEYOND_ROUTER if reason is Reason.TIMED_OUT else reason
