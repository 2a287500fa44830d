"""What a host keeps of a party: every guest's log, and the standings that follow from the logs."""

from collections.abc import Sequence
from dataclasses import dataclass

from mastermind_qt.engine.wall import rank
from mastermind_qt.game import machine
from mastermind_qt.game.events import Ending
from mastermind_qt.game.match import Match, Phase
from mastermind_qt.game.setup import PARTY_SEAT, Setup
from mastermind_qt.protocol import codec
from mastermind_qt.protocol import messages as msg

_MOST_MS = 10**9


@dataclass(frozen=True, slots=True)
class GuestLog:
    """One guest's public log. The field names are stored and exported, so do not change them."""

    setup: Setup
    first_round: int
    """The first round that the guest arrived in time for, counted from 0."""
    events: list[codec.EventJson]

    def replay(self) -> Match:
        """The guest's boards, with their tries and times."""
        return machine.replay(self.setup, map(codec.event_from_json, self.events))


@dataclass(frozen=True, slots=True)
class FinalStanding:
    """The field names are stored and exported, so do not change them."""

    name: str
    place: int
    points: int
    ms: int


@dataclass(frozen=True, slots=True)
class PartyResults:
    standings: list[FinalStanding]
    """The best first. A host who played is among them, and a guest who was removed is not."""
    guests: list[GuestLog]
    """In the order of arrival."""


def is_gone(match: Match) -> bool:
    """Whether this log's player is out of the standings."""
    return bool(match.outcome and match.outcome.ending in (Ending.LEFT, Ending.REMOVED))


def rounds_done(host: Match) -> int:
    return sum(board.phase is Phase.DONE for board in host.boards)


def totals(players: Sequence[Match], rounds: int) -> list[tuple[int, int]]:
    """Each player's points and thinking time over so many rounds.

    A missed round counts as longer than anybody took over it, or absence would win ties.
    """
    times = [_thinking_ms(match, rounds) for match in players]
    missed = [max(filter(None, each), default=0) + 1 for each in zip(*times, strict=True)]
    sums = (sum(missed[n] if ms is None else ms for n, ms in enumerate(each)) for each in times)
    return [(_points(m, rounds), min(_MOST_MS, ms)) for m, ms in zip(players, sums, strict=True)]


def final_standings(host: Match, host_seat: int, guests: Sequence[Match]) -> list[FinalStanding]:
    players = [host] * (host_seat == PARTY_SEAT) + [each for each in guests if not is_gone(each)]
    members = (
        msg.Member(number, players[number].setup.names[PARTY_SEAT], points=points, ms=ms)
        for number, (points, ms) in enumerate(totals(players, rounds_done(host)))
    )
    return [FinalStanding(each.name, place, each.points, each.ms) for place, each in rank(members)]


def _points(match: Match, rounds: int) -> int:
    done = [board for board in match.boards[:rounds] if board.phase is Phase.DONE]
    points = sum(match.points(board, PARTY_SEAT) for board in done)
    return points + (rounds - len(done)) * match.unsolved_points


def _thinking_ms(match: Match, rounds: int) -> list[int | None]:
    """The player's thinking time in each round, or `None` for a round that they missed."""
    boards = match.boards[:rounds]
    played = [None if b.missed or b.phase is not Phase.DONE else b.thinking_ms for b in boards]
    return played + [None] * (rounds - len(played))
