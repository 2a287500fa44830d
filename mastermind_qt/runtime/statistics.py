"""The player's figures under each set of rules."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from mastermind_qt.engine.record import Origin
from mastermind_qt.game.level import Level
from mastermind_qt.game.rules import Rules
from mastermind_qt.runtime.ways import Tally, entry_of
from mastermind_qt.storage.history import StoredGame
from mastermind_qt.storage.summary import Result, Summary


class Opponent(NamedTuple):
    name: str
    """Empty for the computer, whose record is one whatever it was called."""
    level: Level | None
    """The computer is another opponent at each level; a person has none."""


@dataclass(slots=True)
class Statistics:
    rules: Rules
    played: int = 0
    won: int = 0
    streak: int = 0
    """The games won since the last that was not."""
    best_streak: int = 0
    solved: Counter[int] = field(default_factory=Counter)
    """How many boards the player cracked in each number of tries."""
    unsolved: int = 0
    opponents: defaultdict[Opponent, Counter[Result]] = field(
        default_factory=lambda: defaultdict(Counter)
    )
    practice: int = 0
    """Finished games that count for nothing above: helped, numbered, retried or imported."""

    @property
    def mean_tries(self) -> float | None:
        """Over the boards that were cracked."""
        total = sum(tries * boards for tries, boards in self.solved.items())
        return total / self.solved.total() if self.solved else None

    @property
    def rivals(self) -> list[tuple[Opponent, Counter[Result]]]:
        """The record against each opponent, the most played first."""
        return sorted(self.opponents.items(), key=lambda each: -each[1].total())


def by_rules(history: Sequence[StoredGame]) -> list[Statistics]:
    """From the history, latest first. The rules played last come first."""
    # Keyed by the plain values, which hash many times faster than `Rules`.
    games: defaultdict[object, list[tuple[Summary, Tally]]] = defaultdict(list)
    for game in (each.summary for each in history):
        if game is None or game.result not in _PLAYED_OUT:
            continue
        if (tally := entry_of(game).tally) is not Tally.NOT_COUNTED:
            games[game.rule_values].append((game, tally))
    return [_add_up(played) for played in games.values()]


_PLAYED_OUT = frozenset({Result.WON, Result.DRAWN, Result.LOST})
_SCORED = frozenset({Origin.FRESH, Origin.DAILY})


def _add_up(latest_first: list[tuple[Summary, Tally]]) -> Statistics:
    figures = Statistics(latest_first[0][0].rules)
    for game, tally in reversed(latest_first):
        if game.helped or game.origin not in _SCORED:
            figures.practice += 1
            continue
        won = game.result is Result.WON
        figures.played += 1
        figures.won += won
        figures.streak = figures.streak + 1 if won else 0
        figures.best_streak = max(figures.best_streak, figures.streak)
        for tries in game.tries:
            if tries:
                figures.solved[tries] += 1
            else:
                figures.unsolved += 1
        if tally is Tally.BOARDS_AND_OPPONENT:
            name = "" if game.level else game.opponent
            figures.opponents[Opponent(name, game.level)][game.result] += 1
    return figures
