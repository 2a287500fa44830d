"""The connection, the addresses to give to a friend, and the chat."""

from functools import lru_cache

from mastermind_qt.engine.player.turn import Task
from mastermind_qt.game.actions import Action
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.setup import Way
from mastermind_qt.game.talk import Reaction
from mastermind_qt.protocol.commands import Say
from mastermind_qt.protocol.messages import Said
from mastermind_qt.runtime.network.addresses import OwnAddress
from mastermind_qt.runtime.sessions.hosting import HostingSession
from mastermind_qt.runtime.sessions.link import Link
from mastermind_qt.runtime.sessions.network import NetworkSession
from mastermind_qt.view.game.buttons import ENTER, button_for, pause_buttons
from mastermind_qt.view.game.moment import Moment
from mastermind_qt.view.values.buttons import Button, Copy, Tool
from mastermind_qt.view.values.game import GameView, Scene
from mastermind_qt.view.values.together import AddressView, ChatLine, ChatView, LinkView
from mastermind_qt.view.words import network, together
from mastermind_qt.view.words.actions import REMEDIES, action_key, action_label
from mastermind_qt.view.words.pages.titles import copied_text
from mastermind_qt.view.words.reader import Reader, reader, translate
from mastermind_qt.view.words.refusals import refusal_sentence

# A machine may have a dozen IPv6 addresses, and they come last.
_ADDRESS_BUTTONS = 5


def link_view(m: Moment, session: NetworkSession, shown: GameView) -> LinkView:
    instruction, knocking = shown.instruction, session.link is Link.KNOCKING
    absence, pause = network.absence_sentence(session), together.pause_sentence(session)
    word, hosting = network.link_word(session), session.place.hosting
    rematch = network.rematch_sentence(session) if m.over else ""
    counts_down = bool(session.seconds_until_claimed) and session.other_present
    topic = ("…" if counts_down else absence) + "!" * m.offers.is_open(Action.CLAIM)
    pause_is_ending = session.side_channel.seconds_to_go_on is not None
    if m.over:
        calls = rematch if session.rematch_offered else ""
    elif m.offers.is_open(Action.DECLINE_PAUSE) or pause_is_ending:
        calls = pause
    else:
        calls = instruction if m.task in (Task.CHOOSE, Task.GUESS) else ""
    buttons = [
        button_for(action, "plain" if action is Action.CHANGE_ADDRESS else "primary")
        for action in filter(m.offers.is_open, REMEDIES)
    ]
    if (
        session.link is Link.FAILED
        and session.problem
        and session.problem.reason is Reason.FULL_BUT_OPEN
    ):
        buttons = [button_for(Tool.WATCH_INSTEAD, "primary", network.watch_text())]
    trouble = f"{absence} {network.claim_sentence(m.offers)}".strip()
    return LinkView(
        word=word,
        listening=network.listening_sentence(session.place.address.port) if hosting else "",
        text=trouble if m.record.unfinished else "",
        topic=topic,
        buttons=tuple(buttons),
        request="" if session.paused else pause,
        answers=tuple(pause_buttons(m.offers)),
        pause=pause,
        pause_is_ending=pause_is_ending,
        rematch=rematch,
        rematch_is_off=session.rematch_called_off_by is not None or not session.other_present,
        time_away=network.time_away_sentence(session) if m.match else "",
        waiting=rematch
        if m.over
        else absence or (instruction if knocking or session.link is Link.WAITING else word),
        knocking=knocking,
        calls=calls or (shown.admission.summary if shown.admission else ""),
        other_present=session.other_present,
        reconnecting=session.link is Link.RECONNECTING,
        owes_resignation=m.record.owes_resignation,
    )


def address_view(m: Moment, session: NetworkSession) -> AddressView:
    """One who waits at a server is given its address, but has no port of their own to open."""
    buttons = []
    for each in session.addresses[:_ADDRESS_BUTTONS]:
        text = str(each.address)
        detail = copied_text() if text == m.screen.copied else network.medium_name(each.medium)
        buttons.append(Button(Copy(text), "", text, detail=detail))
    label = translate("Network", "Copy the address")
    label = copied_text() if m.screen.copied == m.address else label
    copy = (Button(Copy(m.address), "copy_address", label + ENTER * (m.scene is Scene.LOBBY)),)
    if not isinstance(session, HostingSession):
        return AddressView(tuple(buttons), buttons=copy)
    sentence = translate("Network", "Your friend can join at {address}, on this network only.")
    text = translate(
        "Network",
        "Your friend chooses Join, and types this or picks you from the list. It works only on "
        "this network.",
    )
    if m.way is Way.PARTY:
        sentence = translate("Network", "Your guests can join at {address}, on this network only.")
        text = translate(
            "Network",
            "Your guests choose Join, and type this or pick you from the list. It works only on "
            "this network.",
        )
    if m.match and m.way is Way.NETWORK and (invitation := session.place.guest_list.invitation):
        # The guest who is awaited may be far away, where the addresses are of no use.
        detail = translate("Network", "invitation")
        detail = copied_text() if invitation == m.screen.copied else detail
        buttons.insert(0, Button(Copy(invitation), "", invitation, detail=detail))
    return AddressView(
        tuple(buttons),
        tuple(map(_with_port, session.addresses)),
        sentence.format(address=m.address),
        translate("Network", "On this network"),
        text,
        network.firewall_advice(session.place.address.port) if session.nobody_came else "",
        copy,
    )


def _with_port(own: OwnAddress) -> str:
    address, medium = own.address.with_port, network.medium_name(own.medium)
    return f"{address}  ({medium})" if medium else address


def chat_view(m: Moment, session: NetworkSession) -> ChatView | None:
    if (offer := m.offers.get(Action.SAY)) is None:
        return None
    heard, held_back = session.side_channel, together.held_back_sentence(session)
    note = together.muted_sentence() if heard.muted else held_back
    two = m.way is Way.NETWORK and m.me is not None
    placeholder = translate("Talk", "Say something… ({key})")
    return ChatView(
        usable=offer.blocked is None,
        title=action_label(Action.SAY),
        placeholder=placeholder.format(key=action_key(Action.SAY)),
        mute_label=translate("Talk", "Unmute") if heard.muted else translate("Talk", "Mute"),
        muted=heard.muted,
        shares_row=session.shares_row if two else None,
        watchers=together.watchers_sentence(session),
        held_back=held_back,
        note=refusal_sentence(offer.blocked) if offer.blocked else note,
        due=m.action.name if m.action and not m.over else "",
        lines=tuple(
            _line(reader(), n, said, two)
            for n, said in heard.numbered_lines
            if said.own or not heard.muted
        ),
        reactions=tuple(Button(Say(r), r.value, together.reaction_text(r)) for r in Reaction),
    )


@lru_cache(maxsize=1024)
def _line(_reader: Reader, number: int, said: Said, two: bool) -> ChatLine:
    who, words = together.speaker(said), together.said_text(said)
    named, face = not said.own and (said.watcher or not two), str(said.reaction or "")
    return ChatLine(number, who, who if named else "", words, face, said.own, f"{who}: {words}")
