"""Hiding the names of those who arrive during a round, since a name could give the code away."""

from collections.abc import Mapping, Sequence

from mastermind_qt.engine.party.member import Member
from mastermind_qt.engine.party.rounds import Rounds
from mastermind_qt.game.setup import NEWCOMER, unlike
from mastermind_qt.protocol.messages import Peer, Stage


class Newcomers:
    def __init__(self) -> None:
        self._watchers_seen: set[str] = set()
        """Those who were there when the round began. One may drop out, and come back by name."""

    def names(
        self, rounds: Rounds, members: Sequence[Member], watchers: Mapping[Peer, str]
    ) -> dict[Member | Peer, str]:
        """What the others are told that each is called."""
        names: dict[Member | Peer, str] = {each: each.name for each in members}
        names.update(watchers.items())
        if rounds.stage is not Stage.ROUND:
            self._watchers_seen = set(watchers.values())
            return names
        new: list[Member | Peer] = [each for each in members if each.first_round >= rounds.begun]
        new += (peer for peer, name in watchers.items() if name not in self._watchers_seen)
        taken = [name for each, name in names.items() if each not in new]
        for each in new:
            taken.append(unlike(taken, NEWCOMER))
            names[each] = taken[-1]
        return names
