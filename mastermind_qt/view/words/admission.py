"""Knocks, the invitation and the relay, in words."""

import ipaddress

from mastermind_qt.engine.admission import Knock
from mastermind_qt.protocol.address import Address
from mastermind_qt.protocol.messages import Route
from mastermind_qt.runtime.network.relay.choice import PUBLIC_RELAY
from mastermind_qt.view.words.reader import translate


def knock_headline(knock: Knock) -> str:
    if knock.watching:
        return translate("Admission", "{name} wants to watch").format(name=knock.name)
    return translate("Admission", "{name} wants to play").format(name=knock.name)


def knock_origin(knock: Knock) -> str:
    if knock.peer.route is Route.RELAY:
        return translate("Admission", "Has your invitation")
    if knock.peer.route is Route.THIS_COMPUTER:
        return translate("Admission", "From this computer")
    if ipaddress.ip_address(address := knock.peer.address).is_global:
        return translate("Admission", "From the internet, at {address}").format(address=address)
    return translate("Admission", "From this network")


def waiting_sentence(count: int) -> str:
    return translate("Admission", "%n waiting to be let in", None, count)


def let_in_sentence(host: str) -> str:
    """Scripts wait for the beginning of this line."""
    return translate("Admission", "Waiting to be let in by {name}").format(name=host)


def relay_sentence(relay: Address) -> str:
    text = translate("Admission", "The game goes through the relay {relay}, which cannot read it.")
    return text.format(relay=relay.host if relay.port == PUBLIC_RELAY.port else relay.with_port)


def relay_back_sentence() -> str:
    return translate("Admission", "The relay answers again.")


def relay_question() -> str:
    return translate("Admission", "The relay for invitations")


def invitation_message(invitation: str, relay: Address) -> str:
    """A friend pastes all of it. It is one line, since a terminal reads by lines."""
    text = translate("Admission", "Play Mastermind with me! Choose Join, and paste this: {text}")
    message = text.format(text=invitation)
    if relay == PUBLIC_RELAY:
        return message
    other = translate("Admission", "Your relay must be set to {relay}")
    return f"{message} ({other.format(relay=relay.with_port)})"


def rooms_sentence(address: Address) -> str:
    """For one who finds nobody waiting at a server."""
    if address.room:
        return translate("Admission", "Your friend must type the same room.")
    text = translate(
        "Admission",
        "The server pairs whoever comes next. To meet a friend, both add a room, as in "
        "{address}/kitchen. For a match that has begun, choose Watch.",
    )
    return text.format(address=address)
