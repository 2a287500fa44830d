"""The state of a connection, and what to try when it fails."""

from PySide6.QtCore import QCoreApplication

from mastermind_qt.game.setup import NAME_LENGTH, other
from mastermind_qt.play.address import Address
from mastermind_qt.play.limits import ROOM_LENGTH
from mastermind_qt.play.messages import Trouble
from mastermind_qt.runtime.network.connection import Problem
from mastermind_qt.runtime.network.discovery import Nearby
from mastermind_qt.runtime.network.session import Link, NetworkSession
from mastermind_qt.runtime.wording.game import labelled, minutes, rules_name, terms_text

translate = QCoreApplication.translate


def problem_sentence(problem: Problem, address: Address) -> str:
    sentences = {
        Trouble.CONNECTION_REFUSED: translate(
            "Network",
            "The connection to {address} was refused: "
            "ask your friend to host the match first, and check the port.",
        ),
        Trouble.UNKNOWN_HOST: translate(
            "Network",
            "No computer called {host} was found: check the spelling, or type its numeric address.",
        ),
        Trouble.UNREACHABLE: translate(
            "Network", "There is no route to {host}: check that you are both on the same network."
        ),
        Trouble.TIMED_OUT: translate(
            "Network",
            "{address} did not answer in time: "
            "check the address, and that the host's firewall allows port {port}.",
        ),
        Trouble.FULL: translate(
            "Network", "The match at {address} is full: ask your friend to host a new one."
        ),
        Trouble.NOT_MASTERMIND: translate(
            "Network", "{address} is not a Mastermind host: check the address and the port."
        ),
        Trouble.OTHER_VERSION: translate(
            "Network", "{address} runs another version of Mastermind: update both programs."
        ),
        Trouble.UNKNOWN_MATCH: translate(
            "Network",
            "{address} does not have this match open: "
            "ask your friend to continue it, or check the address.",
        ),
        Trouble.REPLACED: translate(
            "Network", "Your seat was taken over by another of your programs: play on there."
        ),
        Trouble.BAD_NAME: translate(
            "Network", "{address} refused your name: use 1 to {name_length} characters."
        ),
        Trouble.BAD_ROOM: translate(
            "Network", "{address} refused the room's name: use at most {room_length} characters."
        ),
        Trouble.BUSY: translate(
            "Network", "{address} has too many connections: try again in a moment."
        ),
        Trouble.SILENT: translate("Network", "{address} has gone silent: check your network."),
        Trouble.CLOSED: translate("Network", "{address} closed the connection: try again."),
        Trouble.PORT_IN_USE: translate(
            "Network",
            "Port {port} is already in use: close whatever uses it, or choose another port.",
        ),
        Trouble.CANNOT_LISTEN: translate(
            "Network",
            "This computer cannot listen on port {port} there: "
            "use a port above 1023 and one of its own addresses.",
        ),
    }
    garbled = translate(
        "Network",
        "{address} and this program could not understand each other ({reason}): "
        "update both and try again.",
    )
    return sentences.get(problem.trouble, garbled).format(
        address=address,
        host=address.host,
        port=address.port,
        reason=problem.trouble.value,
        name_length=NAME_LENGTH[-1],
        room_length=ROOM_LENGTH,
    )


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
        Link.FAILED: translate("Network", "Not connected"),
        Link.CLOSED: translate("Network", "Not connected"),
    }[session.link]


def absence_sentence(session: NetworkSession) -> str:
    """What is wrong with the connection or the other player. Empty if nothing is."""
    match, address = session.match, session.place.address
    if session.link is Link.FAILED and session.problem:
        return problem_sentence(session.problem, address)
    if session.link is Link.RECONNECTING and not (match and match.outcome):
        text = translate("Network", "Reconnecting… The connection to {address} was lost.")
        return text.format(address=address)
    if match is None or (session.other_present and session.seconds_to_claim is None):
        return ""
    if match.outcome:
        text = translate("Network", "{name} has left.")
    elif session.other_present:
        text = translate("Network", "{name}'s program is not answering.")
    else:
        text = translate("Network", "{name} is away. The match goes on when they reconnect.")
    return text.format(name=match.setup.names[other(session.turn.seat)])


def claim_sentence(session: NetworkSession) -> str:
    seconds = session.seconds_to_claim
    if seconds is None:
        return ""
    if seconds == 0:
        return translate("Network", "You can claim the win, or keep waiting.")
    return translate("Network", "You can claim the win in {time}.").format(time=minutes(seconds))
