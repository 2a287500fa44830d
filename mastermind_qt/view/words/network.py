"""The state of a connection, and what to try when it fails."""

import sys

from mastermind_qt.game.actions import Action, Offers
from mastermind_qt.game.match import Phase
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.rules import preset_of
from mastermind_qt.game.setup import SEATS, Way, other
from mastermind_qt.runtime.network.addresses import Medium
from mastermind_qt.runtime.network.discovery import Nearby
from mastermind_qt.runtime.sessions.hosting import HostingSession
from mastermind_qt.runtime.sessions.link import Link
from mastermind_qt.runtime.sessions.network import NetworkSession
from mastermind_qt.runtime.sessions.session import Session
from mastermind_qt.view.words.game import against_text, match_title, minutes, party_title
from mastermind_qt.view.words.reader import translate
from mastermind_qt.view.words.refusals import refusal_sentence
from mastermind_qt.view.words.rules import rules_name, rules_text, terms_text

_REAL = (Medium.WIFI, Medium.CABLE)
_WRONG_TABLE = (Reason.OTHER_TABLE, Reason.NOT_THE_HOST)


def listening_sentence(port: int) -> str:
    """Scripts wait for this line from a host or a server."""
    return translate("Network", "Listening on port {port}").format(port=port)


def firewall_advice(port: int) -> str:
    """What this system asks of a host, and what to answer."""
    asked = {
        "win32": translate(
            "Network",
            "If Windows asks about its firewall, tick both private and public networks, and "
            "choose Allow.",
        ),
        "darwin": translate(
            "Network",
            "If macOS asks about incoming connections or the local network, choose Allow.",
        ),
    }
    unasked = translate("Network", "If this computer has a firewall, it must let port {port} in.")
    nobody = translate("Network", "Is nobody getting through?")
    return f"{nobody} {asked.get(sys.platform, unasked.format(port=port))}"


def join_text() -> str:
    return translate("Network", "Join")


def watch_text() -> str:
    return translate("Network", "Watch")


def nearby_words(nearby: Nearby) -> tuple[str, str]:
    """Whose game it is, and how it stands."""
    title = (party_title if nearby.party else match_title)(nearby.name)
    server = translate("Network", "Server {name}").format(name=nearby.name)
    if nearby.to_watch:
        return against_text(*nearby.to_watch.names), server
    if nearby.awaits_me:
        return title, translate("Network", "Your seat is waiting")
    if nearby.terms:
        terms = f"{rules_name(nearby.terms.rules)}, {terms_text(nearby.terms)}"
        return server if nearby.server else title, terms
    if nearby.server:
        return server, translate("Network", "Nobody is waiting")
    return title, translate("Network", "Under way")


def medium_name(medium: Medium | None) -> str:
    if medium is None:
        return ""
    return {
        Medium.WIFI: translate("Network", "Wi-Fi"),
        Medium.CABLE: translate("Network", "cable"),
        Medium.VPN: translate("Network", "VPN"),
        Medium.CONTAINER: translate("Network", "virtual network"),
        Medium.LOOPBACK: translate("Network", "this computer only"),
    }[medium]


def link_word(session: NetworkSession) -> str:
    connected = translate("Network", "Connected")
    if session.offline:
        return translate("Network", "No network")
    if session.link is Link.WAITING and session.wall.party:
        return connected
    if session.link is Link.CONNECTED and not (session.other_present or session.me is None):
        return translate("Network", "Opponent away")
    return {
        Link.CONNECTING: translate("Network", "Connecting…"),
        **dict.fromkeys((Link.KNOCKING, Link.WAITING), translate("Network", "Waiting")),
        Link.CONNECTED: connected,
        Link.RECONNECTING: translate("Network", "Reconnecting…"),
    }.get(session.link, translate("Network", "Not connected"))


def absence_sentence(session: NetworkSession) -> str:
    """What is wrong with the connection or the other player. Empty if nothing is."""
    if not session.met_older_game:
        return _absence(session)
    older = translate(
        "Network", "Somebody tried to join with an older version of Mastermind. Ask them to update."
    )
    return f"{_absence(session)} {older}".strip()


def _absence(session: NetworkSession) -> str:
    match = session.match
    if session.link is Link.FAILED and session.problem:
        return refusal_sentence(session.problem)
    if match is None:
        return _reconnecting(session) if session.link is Link.RECONNECTING else ""
    name = match.setup.names[other(session.turn.seat)]
    if session.me is None:
        return _to_watcher(session)
    if match.outcome:
        return "" if session.other_present else rematch_sentence(session)
    if session.way is Way.PARTY and isinstance(session, HostingSession) and session.relay.problem:
        waits = translate("Network", "A round waits for those who came by your invitation.")
        return f"{refusal_sentence(session.relay.problem)} {waits}"
    if session.other_present:
        return _kept_waiting(session, name)
    if session.offline and isinstance(session, HostingSession) and session.relay.problem:
        kept = translate("Network", "The match is kept.")
        text = f"{refusal_sentence(session.relay.problem)} {kept}"
    elif session.offline and session.addresses and session.addresses[0].medium in _REAL:
        text = translate(
            "Network",
            "Your own network is down, or has changed. The match is kept.",
        )
    elif session.offline:
        text = translate(
            "Network", "Your own network is down: check your Wi-Fi or cable. The match is kept."
        )
    elif session.problem and session.problem.reason in _WRONG_TABLE:
        text = _reconnecting(session)
    elif session.other_left and session.way is Way.PARTY:
        text = translate("Network", "{name} has left; the party is kept.").format(name=name)
    elif session.other_left:
        text = translate("Network", "{name} has left; the match is kept.").format(name=name)
    elif session.server_stopped:
        text = translate("Network", "The server has stopped; the match is kept.")
    elif session.link is Link.RECONNECTING:
        text = _reconnecting(session)
    else:
        text = _is_away(name)
    if match.begun and session.risks_claim:
        claim = translate(
            "Network", "If you are cut off for two minutes, {name} may claim the win."
        )
        text += f" {claim.format(name=name)}"
    return text


def _to_watcher(session: NetworkSession) -> str:
    match, away = session.record.playing, session.side_channel.audience.away
    if match.outcome or not (away or session.link is Link.RECONNECTING):
        return ""
    if session.link is Link.RECONNECTING:
        return _reconnecting(session)
    return _is_away(", ".join(match.setup.names[seat] for seat in away))


def _is_away(name: str) -> str:
    text = translate("Network", "{name} is away. The match goes on when they reconnect.")
    return text.format(name=name)


def _reconnecting(session: NetworkSession) -> str:
    problem = session.problem
    if problem and problem.reason in _WRONG_TABLE:
        text = translate("Network", "{problem} Still trying to reach the right one…")
        return text.format(problem=refusal_sentence(problem))
    if problem and problem.reason in (Reason.RELAY_UNREACHABLE, Reason.RELAY_NONSENSE):
        text = translate("Network", "Reconnecting… {problem}")
        return text.format(problem=refusal_sentence(problem))
    if session.place.address.invitation:
        return translate("Network", "Reconnecting… The game goes on when the host is back.")
    text = translate("Network", "Reconnecting… The connection to {address} was lost.")
    return text.format(address=session.place.address)


def _kept_waiting(session: NetworkSession, name: str) -> str:
    """Why one of two connected players has a claim in sight."""
    me = session.turn.seat
    if (seconds := session.seconds_until_claimed) is not None:
        if not seconds:
            text = translate("Network", "You have kept {name} waiting, and they may claim the win.")
        else:
            text = translate(
                "Network", "{name} is waiting for you, and may claim the win in {time}."
            )
        return text.format(name=name, time=minutes(seconds))
    if session.seconds_to_claim is None:
        return ""
    if (owed := session.owed_move_of(other(me))) is None:
        text = translate("Network", "{name} has been away for {time} in all.")
    elif owed.automatic:
        text = translate("Network", "{name}'s program is not answering.")
    elif owed.phase is Phase.CHOOSING:
        text = translate("Network", "{name} has still not chosen a code.")
    else:
        text = translate("Network", "{name} has still not begun the board.")
    return text.format(name=name, time=minutes(session.seconds_away(other(me))))


def claim_sentence(offers: Offers) -> str:
    """Empty unless a claim is in sight."""
    refusal = offers.refusal(Action.CLAIM)
    if refusal is None:
        return translate("Network", "You can claim the win, or keep waiting.")
    told = refusal.reason in (Reason.CLAIM_LATER, Reason.CLAIM_AFTER_MOVE)
    return refusal_sentence(refusal) if told else ""


def time_away_sentence(session: Session) -> str:
    """Empty unless the match has had to wait for somebody."""
    names = session.record.playing.setup.names
    times = (
        f"{names[seat]} {minutes(seconds)}"
        for seat in SEATS
        if (seconds := session.seconds_away(seat))
    )
    listed = ", ".join(times)
    return translate("Network", "Time away: {times}").format(times=listed) if listed else ""


def rematch_sentence(session: NetworkSession) -> str:
    """Where a rematch stands. Empty until somebody asks for one, or leaves."""
    if session.match is None:
        return ""
    name = session.match.setup.names[other(session.turn.seat)]
    if session.record.owes_resignation and not session.other_present:
        text = translate("Network", "{name} will be told that you resigned once you are connected.")
        return text.format(name=name)
    if (offer := session.offers.get(Action.REMATCH)) is None:
        return ""
    said = translate("Network", "{name} asks for a rematch.").format(name=name)
    if offer.blocked:
        said = refusal_sentence(offer.blocked)
    elif session.rematch_called_off_by == other(session.turn.seat):
        return translate("Network", "{name} does not want a rematch just now.").format(name=name)
    elif not session.rematch_offered:
        return ""
    if not (session.other_present and (terms := session.proposed_terms)):
        return said
    rules = (rules_name if preset_of(terms.rules) else rules_text)(terms.rules)
    rest = terms_text(terms)
    changes = rules * (terms.rules != session.rules), rest * (rest != terms_text(session.terms))
    listed = "; ".join(filter(None, changes))
    other_terms = translate("Network", "Other terms: {terms}.").format(terms=listed)
    return f"{said} {other_terms}"
