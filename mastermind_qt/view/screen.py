"""What only the screen knows. The `Presenter` changes it, and `view` reads it."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from mastermind_qt.game.codes import Code, Marks
from mastermind_qt.game.refusal import Breaks
from mastermind_qt.runtime.analysis.coach import Hint
from mastermind_qt.runtime.analysis.duel_rating import Form
from mastermind_qt.runtime.analysis.reviewer import Review
from mastermind_qt.runtime.puzzles import Path
from mastermind_qt.runtime.statistics import Statistics
from mastermind_qt.storage.summary import Result
from mastermind_qt.view.values.buttons import Pegs


class Broken(NamedTuple):
    code: Code
    refusal: Breaks


@dataclass
class Findings:
    """What has been worked out about the game, or looked up among the stored ones."""

    working: bool = False
    review: Review = field(default_factory=Review)
    statistics: Statistics | None = None
    streak: int = 0
    forms: dict[int, Form] = field(default_factory=dict)
    results_against: Counter[Result] = field(default_factory=Counter)
    codes_left: tuple[int, int, int] | None = None
    """At the other player's board: its number, its last marked row, and the codes that fit."""
    path: Path | None = None
    proof: list[Hint] = field(default_factory=list)


@dataclass
class ScreenState:
    pegs: Pegs = ()
    """The row that the player is building."""
    remark: str = ""
    marks: Marks | None = None
    """The counts that the player has chosen."""
    covered: bool = False
    """The player has covered their own code."""
    editing: int | None = None
    """The row whose marks are being corrected."""
    revealing: bool = False
    """The player is entering the code that they thought of."""
    sent: Code | None = None
    """A guess that has been submitted and is not in the log yet."""
    played_for_player: int | None = None
    """The row that was played as it stood when its time ran out."""
    nudged: bool = False
    """The player has tried to play what is not finished."""
    broken: Broken | None = None
    """The row on the screen has been refused, since it cannot be the code."""
    excused: Code | None = None
    """The guess that a hint last suggested."""
    hints: int = 0
    listing: bool = False
    """The player has asked to see the codes that fit."""
    warns: bool = False
    """Of a guess that contradicts a row."""
    copied: str = ""
    """What has just been put on the clipboard."""
    knocks_shown: float = 0
    """The number of the last knock whose name the host has asked for. A script needs no asking."""
    proof_at: int = 0
    findings: Findings = field(default_factory=Findings)
