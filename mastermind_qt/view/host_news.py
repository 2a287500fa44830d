"""What a host is told once, and not shown: the bell for a knock, and the invitation's message."""

import math
from collections.abc import Callable

from mastermind_qt.protocol.address import Address
from mastermind_qt.runtime.sessions.hosting import HostingSession
from mastermind_qt.view.game.moment import Moment
from mastermind_qt.view.values.game import Scene
from mastermind_qt.view.words.admission import (
    invitation_message,
    relay_back_sentence,
    relay_sentence,
)
from mastermind_qt.view.words.reader import translate
from mastermind_qt.view.words.refusals import refusal_sentence

# A class that arrives together, or somebody who keeps knocking, rings no more often.
_BELL_SECONDS = 3.0


class HostNews:
    def __init__(
        self, copy: Callable[[str], None], tell: Callable[[str], None], ring: Callable[[], None]
    ) -> None:
        self.wants_invitation = False
        """It is copied once the relay has been reached, since until then it would lead nowhere."""
        self._copy, self._tell, self._ring = copy, tell, ring
        self._told_of_problem = False
        self._last_knock = 0
        self._rang_at = -math.inf

    def follow(self, session: HostingSession, m: Moment) -> None:
        knocks, now = session.admission.knocks, session.clock.now()
        if knocks and knocks[-1].number > self._last_knock:
            self._last_knock = knocks[-1].number
            if now >= self._rang_at + _BELL_SECONDS:
                self._rang_at = now
                self._ring()
        if self._told_of_problem and not session.relay.problem:
            self._told_of_problem = False
            self._tell(relay_back_sentence())
        if self.wants_invitation:
            self._hand_over_invitation(session, m)

    def _hand_over_invitation(self, session: HostingSession, m: Moment) -> None:
        relay, news = session.relay, ""
        if relay.problem:
            news = refusal_sentence(relay.problem)
        elif relay.was_reached and isinstance(relay.relay, Address):
            invitation = session.place.guest_list.invitation
            self._copy(invitation_message(invitation, relay.relay))
            copied = translate(
                "Admission", "The invitation {text} is copied: send it to your friend."
            )
            news = f"{copied.format(text=invitation)} {relay_sentence(relay.relay)}"
        self.wants_invitation = not news
        # A lobby shows all this itself.
        if news and m.scene not in (Scene.LOBBY, Scene.ARRIVALS):
            self._told_of_problem = relay.problem is not None
            self._tell(news)
