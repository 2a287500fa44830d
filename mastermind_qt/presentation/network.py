"""The state of a connection, and what to try when it fails."""

from PySide6.QtCore import QCoreApplication

from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.setup import other
from mastermind_qt.presentation.refusals import refusal_sentence
from mastermind_qt.presentation.rules import labelled, rules_name, terms_text
from mastermind_qt.runtime.actions import Action
from mastermind_qt.runtime.network.discovery import Nearby
from mastermind_qt.runtime.sessions.network import Link, NetworkSession

translate = QCoreApplication.translate


def listening_sentence(port: int) -> str:
    """Scripts wait for this line from a host or a server."""
    return translate("Network", "Listening on port {port}").format(port=port)


def nearby_text(nearby: Nearby) -> str:
    name = nearby.name
    if nearby.server:
        name = translate("Network", "Server {name}").format(name=name)
    if nearby.terms is None:
        return translate("Network", "{name}: nobody is waiting").format(name=name)
    return labelled(name, f"{rules_name(nearby.terms.rules)}, {terms_text(nearby.terms)}")


def link_word(session: NetworkSession) -> str:
    if session.link is Link.CONNECTED and not session.other_present:
        return translate("Network", "Opponent away")
    return {
        Link.CONNECTING: translate("Network", "Connecting…"),
        Link.WAITING: translate("Network", "Waiting"),
        Link.CONNECTED: translate("Network", "Connected"),
        Link.RECONNECTING: translate("Network", "Reconnecting…"),
    }.get(session.link, translate("Network", "Not connected"))


def absence_sentence(session: NetworkSession) -> str:
    """What is wrong with the connection or the other player. Empty if nothing is."""
    match, address = session.match, session.place.address
    if session.link is Link.FAILED and session.problem:
        return refusal_sentence(session.problem)
    if session.link is Link.RECONNECTING and not (match and match.outcome):
        text = translate("Network", "Reconnecting… The connection to {address} was lost.")
        return text.format(address=address)
    if match is None or (session.other_present and session.seconds_to_claim is None):
        return ""
    if match.outcome:
        return rematch_sentence(session)
    if session.other_present:
        text = translate("Network", "{name}'s program is not answering.")
    else:
        text = translate("Network", "{name} is away. The match goes on when they reconnect.")
    return text.format(name=match.setup.names[other(session.turn.seat)])


def claim_sentence(session: NetworkSession) -> str:
    """Empty unless a claim is in sight."""
    refusal = session.offers.refusal(Action.CLAIM)
    if refusal is None:
        return translate("Network", "You can claim the win, or keep waiting.")
    return refusal_sentence(refusal) if refusal.reason is Reason.CLAIM_LATER else ""


def rematch_sentence(session: NetworkSession) -> str:
    """Where a rematch stands. Empty until somebody asks for one, or leaves."""
    if refusal := session.offers.refusal(Action.REMATCH):
        return refusal_sentence(refusal)
    name = session.record.playing.setup.names[other(session.turn.seat)]
    asks = translate("Network", "{name} asks for a rematch.")
    return asks.format(name=name) if session.rematch_offered else ""
