"""A party's wall, which shows everybody's marks and points: sending it, and receiving it."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from mastermind_qt.engine.clock import Clock
from mastermind_qt.game.codes import Code
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Illegal
from mastermind_qt.game.rules import check_code
from mastermind_qt.game.setup import PARTY_GUESTS, stored_name
from mastermind_qt.protocol import limits
from mastermind_qt.protocol import messages as msg
from mastermind_qt.protocol.messages import Member, Peer, Stage


class Standing(NamedTuple):
    place: int
    """From 1. It is shared only if the points and the thinking time are both equal."""
    member: Member


def rank(members: Iterable[Member]) -> list[Standing]:
    ordered = sorted(members, key=lambda each: (each.points, each.ms))
    keys = [(each.points, each.ms) for each in ordered]
    return [Standing(keys.index(key) + 1, each) for key, each in zip(keys, ordered, strict=True)]


class WallSender:
    """It sends only what has changed. A clock that is merely counting down is not a change."""

    def __init__(self) -> None:
        self._members: dict[int, Member] = {}
        self._party: msg.Party | None = None
        self._audience = msg.Audience()

    def greet(
        self,
        peer: Peer,
        party: msg.Party,
        members: Sequence[Member],
        audience: msg.Audience,
        you: int | None,
    ) -> None:
        _send({peer: you}, party, members)
        peer.send(audience)
        # The newcomer has just been sent a newer state than the others. If that changes back before
        # the next `send`, no difference would show, so mark it to be sent in any case.
        for member in members:
            if self._members.get(member.number) != _timeless(member):
                self._members.pop(member.number, None)
        self._party = None

    def send(
        self,
        peers: Mapping[Peer, int | None],
        party: msg.Party,
        members: Sequence[Member],
        audience: msg.Audience,
    ) -> None:
        before, self._members = self._members, {each.number: _timeless(each) for each in members}
        changed = [m for m in members if before.get(m.number) != self._members[m.number]]
        if changed or party != self._party:
            _send(peers, party, changed)
        for peer in peers if audience != self._audience else ():
            peer.send(audience)
        self._party, self._audience = party, audience


def _timeless(member: Member) -> Member:
    return replace(member, ms_left=None if member.ms_left is None else 0)


def _send(peers: Mapping[Peer, int | None], party: msg.Party, members: Sequence[Member]) -> None:
    step = limits.MEMBERS_A_LINE
    lines = [msg.Members(tuple(members[at : at + step])) for at in range(0, len(members), step)]
    for peer, you in peers.items():
        for line in lines:
            peer.send(line)
        peer.send(replace(party, you=you))


class Wall:
    """The wall as one screen has received it. `party` is `None` unless the table is a party's."""

    def __init__(self, clock: Clock) -> None:
        self.party: msg.Party | None = None
        self.members: list[Member] = []
        """In the order of arrival."""
        self.after_round: dict[int, tuple[Code | None, list[Standing]]] = {}
        """The code and the standings, by the number of rounds done, if this program saw them."""
        self._clock = clock
        self._heard: dict[int, tuple[Member, float]] = {}

    @property
    def standings(self) -> list[Standing]:
        return rank(self.members)

    @property
    def own(self) -> Standing | None:
        you = self.party and self.party.you
        return next((each for each in self.standings if each.member.number == you), None)

    def seconds_left(self, member: Member) -> float | None:
        if member.ms_left is None or member.number not in self._heard:
            return None
        return max(0.0, self._heard[member.number][1] + member.ms_left / 1000 - self._clock.now())

    def lose_touch(self) -> None:
        """Stop showing the members' clocks, since the connection has gone."""
        self.members = [replace(member, ms_left=None) for member in self.members]

    def hear(self, message: msg.Members | msg.Party) -> None:
        """Raises a `Refusal` for what no honest host sends."""
        if isinstance(message, msg.Members):
            for member in message.members:
                cleaned = replace(member, name=stored_name(member.name))
                self._heard[member.number] = cleaned, self._clock.now()
            # Those who have left are dropped only by the `Party` that follows.
            if len(self._heard) > 2 * (PARTY_GUESTS[-1] + 1):
                raise Illegal(Reason.MALFORMED, text="members")
            return
        if message.code is not None:
            check_code(message.terms.rules, message.code)
        if message.rounds_done > message.terms.rounds:
            raise Illegal(Reason.MALFORMED, text="rounds_done")
        self.party = replace(message, host=stored_name(message.host))
        self._heard = {each: self._heard[each] for each in message.numbers if each in self._heard}
        self.members = [member for member, _ in self._heard.values()]
        if message.rounds_done and message.stage is not Stage.ROUND:
            self.after_round.setdefault(message.rounds_done, (message.code, self.standings))
