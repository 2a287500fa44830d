"""The player's figures under each set of rules. Boards and matches are counted apart."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import groupby, zip_longest
from statistics import fmean
from typing import NamedTuple

from mastermind_qt.game.level import Level
from mastermind_qt.game.reasoning.rating import Mistake, Rating
from mastermind_qt.game.rules import Rules
from mastermind_qt.kinds.entry import Entry
from mastermind_qt.kinds.kind import Tally
from mastermind_qt.kinds.origin import is_scored
from mastermind_qt.storage.history import StoredGame
from mastermind_qt.storage.summary import Result, Summary, values_of

CHARTED = 100
"""Skill is charted, and mistakes are counted, over this many of the latest boards."""
_COMPARED = range(3, 11)
"""How many of the latest boards are set against as many before them."""

_PLAYED_OUT = frozenset({Result.WON, Result.DRAWN, Result.LOST})


class Opponent(NamedTuple):
    name: str
    """Empty for the computer, whose record is one whatever it was called."""
    level: Level | None
    """The computer is another opponent at each level; a person has none."""


class Played(NamedTuple):
    """A board that the player guessed at."""

    number: int
    """Its game's."""
    when: float
    tries: int | None
    rating: Rating | None
    luck_is_current: bool
    """If not, the rest of the rating serves until it has been worked out again."""


class Trend(NamedTuple):
    boards: int
    skill: int
    """The mean of that many of the latest boards."""
    change: int | None
    """Against as many before them. `None` until there are enough."""


@dataclass(slots=True)
class Statistics:
    rules: Rules
    boards: list[Played] = field(default_factory=list)
    """Oldest first, alone or in a match."""
    streak: int = 0
    """The boards cracked since the last that was not."""
    best_streak: int = 0
    solved: Counter[int] = field(default_factory=Counter)
    """How many boards the player cracked in each number of tries."""
    opponents: defaultdict[Opponent, Counter[Result]] = field(
        default_factory=lambda: defaultdict(Counter)
    )
    apart: dict[Entry, list[int | None]] = field(default_factory=dict)
    """The tries of each board that is tallied apart; `None` if it was not cracked."""
    practice: int = 0
    """Finished games that count for nothing above: helped, numbered, retried or imported."""

    @property
    def unsolved(self) -> int:
        return len(self.boards) - self.solved.total()

    @property
    def mean_tries(self) -> float | None:
        """Over the boards that were cracked."""
        total = sum(tries * boards for tries, boards in self.solved.items())
        return total / self.solved.total() if self.solved else None

    @property
    def ratings(self) -> list[Rating]:
        return [each.rating for each in self.boards[-CHARTED:] if each.rating]

    @property
    def unrated(self) -> list[int]:
        """The games with a charted board that is still to be rated, latest first."""
        charted = reversed(self.boards[-CHARTED:])
        lacking = (each.number for each in charted if not (each.rating and each.luck_is_current))
        return list(dict.fromkeys(lacking))

    @property
    def par(self) -> float | None:
        return self.ratings[-1].par if self.ratings else None

    @property
    def mistakes(self) -> Counter[Mistake]:
        return Counter(mistake for rating in self.ratings for mistake in rating.mistakes)

    @property
    def trend(self) -> Trend | None:
        """`None` while any of the boards that it compares is still to be rated."""
        compared = self.boards[-2 * _COMPARED[-1] :]
        if len(skills := [each.rating.skill for each in compared if each.rating]) < len(compared):
            return None
        if not skills:
            return None
        count = min(len(skills) // 2, _COMPARED[-1])
        if count not in _COMPARED:
            return Trend(len(skills), round(fmean(skills)), None)
        latest, before = round(fmean(skills[-count:])), round(fmean(skills[-2 * count : -count]))
        return Trend(count, latest, latest - before)

    @property
    def matches(self) -> Counter[Result]:
        return sum(self.opponents.values(), Counter())

    @property
    def rivals(self) -> list[tuple[Opponent, Counter[Result]]]:
        """The record against each opponent, the most played first."""
        return sorted(self.opponents.items(), key=lambda each: -each[1].total())


def by_rules(history: Sequence[StoredGame], only: Rules | None = None) -> list[Statistics]:
    """From the stored games, latest first. The rules played last come first."""
    # Keyed by the plain values, which hash many times faster than `Rules`.
    games: defaultdict[object, list[tuple[int, float, Summary, Tally]]] = defaultdict(list)
    wanted = only and values_of(only)
    for number, when, game in history:
        if game is None or (wanted and game.rule_values != wanted):
            continue
        if game.result not in _PLAYED_OUT and not (game.result is Result.NONE and game.tries):
            continue
        if (tally := game.kind.tally) is not Tally.NOT_COUNTED:
            games[game.rule_values].append((number, when, game, tally))
    return [_add_up(played) for played in games.values()]


def results_against(history: Sequence[StoredGame], duel: Summary) -> Counter[Result]:
    return Counter(
        game.result
        for _, _, game in history
        if game
        and game.way.is_duel
        and _opponent(game) == _opponent(duel)
        and game.result in _PLAYED_OUT
        and is_scored(game.origin, helped=game.helped)
    )


def _opponent(game: Summary) -> Opponent:
    return Opponent("" if game.level else game.opponent, game.level)


def _add_up(latest_first: list[tuple[int, float, Summary, Tally]]) -> Statistics:
    figures = Statistics(latest_first[0][2].rules)
    for number, when, game, tally in reversed(latest_first):
        if not is_scored(game.origin, helped=game.helped):
            figures.practice += 1
            continue
        if tally is Tally.APART:
            figures.apart.setdefault(game.kind.entry, []).extend(game.tries)
            continue
        for tries, rating in zip_longest(game.tries, game.ratings[: len(game.tries)]):
            figures.boards.append(Played(number, when, tries, rating, game.luck_is_current))
        if tally is Tally.BOARDS_AND_OPPONENT:
            figures.opponents[_opponent(game)][game.result] += 1
    taken = [each.tries for each in figures.boards]
    figures.solved.update(filter(None, taken))
    streaks = [len(list(run)) if cracked else 0 for cracked, run in groupby(taken, bool)] or [0]
    figures.streak, figures.best_streak = streaks[-1], max(streaks)
    return figures
