"""Telling a host who knocks and how they can be reached, and a guest that they have knocked."""

from PySide6.QtCore import QCoreApplication

from mastermind_qt.game.actions import Action
from mastermind_qt.terminal.io import lines
from mastermind_qt.terminal.io.screen import Screen, Tone
from mastermind_qt.view.values.admission import AdmissionView, InvitationView
from mastermind_qt.view.values.game import GameView, Scene
from mastermind_qt.view.words.admission import relay_back_sentence

translate = QCoreApplication.translate


class AdmissionNews:
    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._addresses: tuple[str, ...] = ()
        self._advice = ""
        self._invitation = InvitationView()
        self._admission = AdmissionView()
        self._knocking = False

    def tell(self, view: GameView) -> None:
        self.tell_addresses(view)
        if view.invitation:
            self._tell_invitation(view.invitation)
        if view.admission:
            self._tell_knocks(view.admission)
        was_knocking, self._knocking = self._knocking, bool(view.link and view.link.knocking)
        if self._knocking and not was_knocking:
            if not self._screen.live:
                self._screen.announce(view.instruction)
            for line in view.panel.aside.splitlines():
                self._screen.say(line, Tone.QUIET)

    def tell_addresses(self, view: GameView) -> None:
        """A picture has them beneath the board, so there they are printed only before the match."""
        screen, given = self._screen, view.addresses
        if given is None or (screen.live and view.game):
            return
        if given.with_ports not in ((), self._addresses):
            self._addresses = given.with_ports
            for each in given.with_ports:
                screen.announce(lines.address(each))
            screen.say(given.sentence)
            if screen.live and view.is_open(Action.INVITE) and not self._invitation.code:
                screen.say(translate("Terminal", "For a friend somewhere else, type invite."))
        # One who waits at a server is told about its rooms.
        advice = given.advice or (view.panel.text if view.scene is Scene.LOBBY else "")
        if advice and advice != self._advice:
            screen.say(advice, Tone.NOTICE)
        self._advice = advice

    def _tell_invitation(self, invitation: InvitationView) -> None:
        before, self._invitation = self._invitation, invitation
        if invitation.code and invitation.code != before.code:
            self._screen.announce(lines.invitation(invitation.code))
            self._screen.say(invitation.text)
        elif before.problem and not invitation.problem:
            self._screen.say(relay_back_sentence())
        if invitation.problem and invitation.problem != before.problem:
            self._screen.say(invitation.problem, Tone.NOTICE)

    def _tell_knocks(self, admission: AdmissionView) -> None:
        before, self._admission = self._admission, admission
        told = {each.number for each in before.knocks}
        for knock in admission.knocks:
            if knock.number not in told:
                self._screen.announce(lines.knock(knock.name))
                how = translate("Terminal", "Type admit or refuse.")
                if knock.as_new_label:
                    how = translate(
                        "Terminal",
                        "Type admit to give them that seat, add to let them in as a new player, "
                        "or refuse.",
                    )
                how = "" if self._screen.live and not knock.as_new_label else how
                self._screen.say(f"  {knock.headline} · {knock.detail}. {how}".rstrip())
        named = {each.number for each in admission.knocks}
        if set(admission.waiting) - set(before.waiting) - named:
            self._screen.announce(lines.knock(translate("Terminal", "type who to see the name")))
