"""A host's knocks, watchers and invitation."""

from mastermind_qt.engine.admission import Knock
from mastermind_qt.engine.party.admission import PartyAdmission
from mastermind_qt.game.actions import Action
from mastermind_qt.game.refusal import Refusal
from mastermind_qt.protocol.commands import Remove
from mastermind_qt.protocol.messages import Stage
from mastermind_qt.runtime.sessions.hosting import HostingSession
from mastermind_qt.runtime.sessions.party_host import PartyHostSession
from mastermind_qt.view.game.buttons import button_for
from mastermind_qt.view.game.moment import Moment
from mastermind_qt.view.values.admission import (
    AdmissionView,
    InvitationView,
    KnockView,
    WatcherView,
)
from mastermind_qt.view.values.buttons import Button
from mastermind_qt.view.words import admission as words
from mastermind_qt.view.words.actions import action_label
from mastermind_qt.view.words.game import shown_name
from mastermind_qt.view.words.pages.titles import copied_text
from mastermind_qt.view.words.reader import translate
from mastermind_qt.view.words.refusals import refusal_sentence
from mastermind_qt.view.words.together import watching_name


def admission_view(m: Moment, session: HostingSession) -> AdmissionView:
    admission = session.admission
    knocks, watchers = admission.knocks, admission.watchers
    # The screen may be on a projector, and a name could give the code away.
    in_round = m.party is not None and m.party.stage is Stage.ROUND
    named = [each for each in knocks if not in_round or each.number <= m.screen.knocks_shown]
    unnamed, summary = len(knocks) - len(named), ""
    if len(knocks) == len(named) == 1:
        text = translate("Admission", "{name} is waiting to be let in")
        summary = text.format(name=named[0].name)
    elif knocks:
        summary = words.waiting_sentence(len(knocks))
    return AdmissionView(
        waiting=tuple(each.number for each in knocks),
        knocks=tuple(_knock(session, each) for each in named),
        unnamed=words.waiting_sentence(unnamed) if unnamed else "",
        need_a_look=tuple(
            each.number
            for each in knocks[len(named) :]
            if admission.was_removed(each.name, each.peer) or admission.may_take_seat(each.request)
        ),
        reveal_label=translate("Admission", "See who") if unnamed else "",
        summary=summary,
        watchers_title=translate("Admission", "Watching") if watchers else "",
        watchers=tuple(
            WatcherView(number, shown_name(name), action_label(Action.REMOVE))
            for number, name in watchers.items()
        ),
        removals=_removals(session, watchers) if m.offers.is_open(Action.REMOVE) else {},
    )


def _knock(session: HostingSession, knock: Knock) -> KnockView:
    admission, details = session.admission, [words.knock_origin(knock)]
    admit, as_new = action_label(Action.ADMIT), ""
    if admission.was_removed(knock.name, knock.peer):
        details.append(translate("Admission", "You have removed them before"))
    elif isinstance(admission, PartyAdmission) and admission.comes_in_at_start(knock):
        details.append(translate("Admission", "Comes in when you start"))
    if admission.may_take_seat(knock.request):
        details.append(translate("Admission", "A player of this name is away"))
        admit = translate("Admission", "Give them that seat")
        as_new = translate("Admission", "As a new player")
    headline, refuse = words.knock_headline(knock), action_label(Action.REFUSE)
    return KnockView(knock.number, knock.name, headline, " · ".join(details), admit, as_new, refuse)


def _removals(session: HostingSession, watchers: dict[int, str]) -> dict[str, Remove]:
    """Where a player and a watcher share a name, the bare name is the player's."""
    removals = {}
    for number, name in (*session.admission.watchers_own_names.items(), *watchers.items()):
        shown = shown_name(name)
        removals[shown] = removals[watching_name(shown)] = Remove(number, watcher=True)
    if isinstance(session, PartyHostSession):
        on_wall = ((each.number, shown_name(each.name)) for each in session.guests)
        for number, name in (*session.guests_own_names.items(), *on_wall):
            removals[name] = Remove(number)
    return removals


def invitation_view(m: Moment, session: HostingSession) -> InvitationView:
    title, relay = translate("Admission", "Somewhere else"), session.relay
    made = session.place.guest_list.invitation
    problem = refusal_sentence(relay.problem) if relay.problem else ""
    if isinstance(relay.relay, Refusal):
        off = refusal_sentence(relay.relay)
        unusable = Button(Action.INVITE, "invite", action_label(Action.INVITE), usable=False)
        return InvitationView(title, "", "" if made else off, off if made else "", (unusable,))
    through = words.relay_sentence(relay.relay)
    if not made:
        text = translate("Admission", "Send a short invitation. There is nothing to set up.")
        return InvitationView(title, text=f"{text} {through}", buttons=(button_for(Action.INVITE),))
    if not relay.was_reached:
        label = translate("Admission", "Calling the relay…")
        calling = Button(Action.INVITE, "invite", label, usable=False)
        return InvitationView(title, text=through, problem=problem, buttons=(calling,))
    text = translate("Admission", "Send it to your friend, who pastes it into Join.")
    label = translate("Admission", "Copy the invitation")
    copy = button_for(Action.INVITE, label=copied_text() if made in m.screen.copied else label)
    return InvitationView(title, made, f"{text} {through}", problem, (copy,))
