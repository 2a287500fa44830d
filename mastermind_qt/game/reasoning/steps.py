"""A step of a proof, as plain values that the window can hold without NumPy."""

from dataclasses import dataclass
from enum import Enum, IntEnum, auto

from mastermind_qt.game.codes import Marks
from mastermind_qt.game.reasoning.facts import Fact


class Pattern(IntEnum):
    """The ways of reasoning, simplest first."""

    # The notebook alone.
    ALL_FOUND = auto()
    JUST_ENOUGH_LEFT = auto()
    ONE_PLACE_LEFT = auto()
    ONE_SYMBOL_LEFT = auto()
    NO_PLACE_LEFT = auto()
    SYMBOLS_NEED_HOLES = auto()
    HOLES_NEED_SYMBOLS = auto()
    # One row.
    ALL_EXACT = auto()
    NO_MARKS = auto()
    ALL_MARKED = auto()
    NO_EXACT = auto()
    MARKS_USED = auto()
    MARKS_NEEDED = auto()
    EXACT_NEEDED = auto()
    EXACT_USED = auto()
    IN_SO_IN_PLACE = auto()
    NOT_IN_PLACE_SO_OUT = auto()
    IN_PLACE_OR_OUT = auto()
    OTHERS_USED = auto()
    OTHERS_NEEDED = auto()
    REPEAT_NEEDED = auto()
    NO_MORE_COPIES = auto()
    NO_STRAY_COPY = auto()
    HOLES_TAKE_MARKS = auto()
    MARKS_NEED_HOLES = auto()
    MISPLACED_NEEDED = auto()
    HOLES_TAKE_MISPLACED = auto()
    PUSHED_OUT = auto()
    ALL_BUT_ONE_EXACT = auto()
    # Two rows.
    ROWS_COVER = auto()
    SYMBOLS_CHANGED = auto()
    HOLES_CHANGED = auto()
    ROWS_OVERLAP = auto()
    ROWS_FALL_SHORT = auto()
    EXACT_SHARED_OUT = auto()
    # Two rows or three.
    FEWEST_MARKS = auto()
    MOST_MARKS = auto()
    # Knock-on patterns, of one or two rows: a supposition, one plain consequence, and a clash.
    MISCOUNT = auto()
    """The clash needs no consequence first."""
    LAST_MARK = auto()
    LAST_EXACT = auto()
    NO_EXACT_TO_SPARE = auto()
    NO_MARK_TO_SPARE = auto()
    LAST_OUTSIDER = auto()
    LAST_ROOM = auto()
    LAST_MISPLACED = auto()
    NO_MISPLACED_TO_SPARE = auto()
    ONE_EXACT_TO_SPARE = auto()
    GENERAL = auto()
    """Any number of rows: a supposition fails, and no plain count shows why."""


class Fault(Enum):
    """What counting shows to be wrong with a supposition."""

    # In the notebook alone.
    EMPTY_HOLE = auto()
    NO_HOLE = auto()
    OVERFULL = auto()
    # Against a row.
    TOO_MANY_EXACT = auto()
    TOO_FEW_EXACT = auto()
    TOO_MANY_MARKS = auto()
    TOO_FEW_MARKS = auto()
    TOO_MANY_OUTSIDE = auto()
    TOO_MANY_MISPLACED = auto()
    TOO_FEW_MISPLACED = auto()


@dataclass(frozen=True, slots=True)
class Clash:
    """A fault, and the symbols or else the holes that were counted."""

    fault: Fault
    symbols: tuple[int, ...] = ()
    holes: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Step:
    """Facts that follow from a few rows and the facts before them.

    Only `rows` and `facts` are public. The other fields serve the game's own sentences.
    """

    rows: tuple[int, ...]
    """Indexes into the history, ascending. Empty if the earlier facts and the rules suffice."""
    facts: tuple[Fact, ...]
    """Every fact that the step adds to the notebook."""
    shown: tuple[Fact, ...]
    """The facts that the sentence concludes. The others follow from them trivially."""
    pegs: frozenset[tuple[int, int]]
    """The row and hole of each peg that the sentence talks about."""
    pattern: Pattern
    given: tuple[Fact, ...] = ()
    """What the sentence quotes from the notebook, or what a supposition adds to it."""
    symbols: tuple[int, ...] = ()
    """The symbols that the reason names."""
    holes: tuple[int, ...] = ()
    """The holes that the reason names."""
    against: int | None = None
    """The row that a supposition finally breaks."""
    forced: Fact | None = None
    """What the other rows would then need, and the row `against` forbids."""
    would_get: frozenset[Marks] = frozenset()
    """All the marks that the row `against` could then get, if they are known."""
    link: "Step | None" = None
    """In a knock-on pattern, the step that the supposition sets off."""
    clash: Clash | None = None
    """In a knock-on pattern, what then goes wrong."""


@dataclass(frozen=True, slots=True)
class Stopped:
    """More can be proved, but the search for a smallest step reached its limit of work."""

    at_least: int
    """No step has fewer rows than this."""
