"""Waiting for the other player, before a match or in the middle of one."""

from PySide6.QtCore import QCoreApplication

from mastermind_qt.gui.models.actions import Action
from mastermind_qt.gui.play.panel import Panel, primary
from mastermind_qt.play.turn import Task
from mastermind_qt.runtime.network.host import HostSession
from mastermind_qt.runtime.network.session import Link, NetworkSession
from mastermind_qt.runtime.wording.game import rules_text, terms_text
from mastermind_qt.runtime.wording.network import absence_sentence, claim_sentence

translate = QCoreApplication.translate

_OTHER_ADDRESSES = 3


def lobby_panel(session: NetworkSession, copied: bool) -> Panel:
    place = session.place
    address, *others = session.addresses if isinstance(session, HostSession) else [place.address]
    aside = [rules_text(place.terms.rules, in_match=True), terms_text(place.terms)]
    if others:
        text = translate("Panel", "If that address does not work: {addresses}")
        aside += ["", text.format(addresses=",  ".join(map(str, others[:_OTHER_ADDRESSES])))]
    copy = translate("Panel", "Copied") if copied else translate("Panel", "Copy the address")
    return Panel(
        translate("Panel", "Waiting for a friend to join"),
        translate("Panel", "They choose Network > Join a match, and type this address:"),
        "\n".join(aside),
        [primary("copy", copy), Action("home", translate("Panel", "Cancel"), "quiet")],
        address=str(address),
    )


def banner(session: NetworkSession) -> tuple[str, list[Action]]:
    """What is wrong, and what the player can do about it."""
    if session.turn.task is Task.OVER:
        return "", []
    text = " ".join(filter(None, (absence_sentence(session), claim_sentence(session))))
    remedies = []
    if session.seconds_to_claim == 0:
        remedies.append(Action("claim", translate("Panel", "Claim the win"), "primary"))
    if session.link is Link.FAILED:
        remedies.append(Action("retry", translate("Panel", "Try again"), "primary"))
    if session.link in (Link.FAILED, Link.RECONNECTING) and not session.place.hosting:
        remedies.append(Action("address", translate("Panel", "Edit the address…")))
    return text, remedies
