"""What kind of game a stored game is, and all that follows from that."""

from collections.abc import Mapping
from datetime import date
from enum import Enum, auto
from types import MappingProxyType
from typing import TYPE_CHECKING, ClassVar, NamedTuple, Protocol, Self

import msgspec

from mastermind_qt.game.codes import Code
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.rules import Rules, check_code
from mastermind_qt.game.setup import Way
from mastermind_qt.kinds.entry import Entry
from mastermind_qt.kinds.origin import Origin
from mastermind_qt.kinds.plans import Plan, Rematch

if TYPE_CHECKING:
    from mastermind_qt.game.actions import Offers
    from mastermind_qt.game.match import Board, Match
    from mastermind_qt.game.sharing.numbers import Puzzle
    from mastermind_qt.solver.analysis.known_wins import Improviser


class Game(Protocol):
    """What a kind may know of one of its games. A `Record` is one."""

    origin: Origin
    helped: bool

    @property
    def playing(self) -> "Match": ...


class Text(NamedTuple):
    """English that is marked for translation in the context "Ways", and its fields' values.

    `view.words.kinds.say` puts it in the player's language.
    """

    english: str
    values: Mapping[str, object] = MappingProxyType({})


class Words(NamedTuple):
    """What the game screen says that is particular to a kind. `None` leaves the usual words."""

    title: Text | None = None
    """A match has none, since it is named after its players."""
    task: Text | None = None
    """What the player is to do while guessing. The screen fills in `{tries}`."""
    note: Text | None = None
    """Shown before the player's first guess."""
    result: Text | None = None
    """Added to the result."""
    tag: str = ""
    """What a friend can paste to play the same board. Empty while it would give the code away."""


class Tally(Enum):
    """How a finished game counts in the statistics."""

    NOT_COUNTED = auto()
    BOARDS = auto()
    BOARDS_AND_OPPONENT = auto()
    APART = auto()
    """Its tries cannot be compared with those of other boards, so it has a line of its own."""


class Kind(msgspec.Struct, frozen=True, omit_defaults=True, tag_field="key"):
    """A subclass's fields are the details of one game, and its `tag` is its key.

    The journal, an export and a backup all hold it whole, so a key or a field is never renamed,
    and a new field has a default.
    """

    way: ClassVar[Way]
    tally: ClassVar[Tally] = Tally.NOT_COUNTED
    has_clues: ClassVar[bool] = False
    """Whether the first rows are clues that the player did not guess. Its review is a proof."""
    warns_of_contradictions: ClassVar[bool] = True
    """Whether a player who asks for it is told that a draft cannot be the code."""
    coach_speaks: ClassVar[bool] = False
    """Whether the coach speaks unasked."""
    rates_luck: ClassVar[bool] = True
    """False if chance has no part in it, as with an `improviser`. It then has no luck or par."""
    can_be_replaced: ClassVar[bool] = False
    """Whether a fresh board of such a kind gives up a begun one of such a kind, once asked."""

    # Details that only some kinds have, as fields

    @property
    def strict(self) -> bool:
        """Whether each guess must fit the rows before it."""
        return False

    @property
    def day(self) -> date | None:
        """The day whose code this is."""
        return None

    @property
    def utc_offset(self) -> int | None:
        """In minutes, where a day's code was begun."""
        return None

    @property
    def game_number(self) -> int | None:
        """It gives the code away, so show `words().tag` instead."""
        return None

    @property
    def wrong(self) -> int:
        """How many wrong answers there have been. They are not in the log."""
        return 0

    def puzzle(self, rules: Rules) -> "Puzzle | None":
        """Its place on the path of puzzles."""
        return None

    # Its names

    @property
    def entry(self) -> Entry:
        """The one under which the history lists it."""
        raise NotImplementedError

    @property
    def title(self) -> Text:
        """In the history."""
        return Text(self.entry.stored_title or self.entry.title)

    def words(self, game: Game) -> Words:
        return Words(None if self.way.is_match else self.title)

    # Playing

    def again(self, game: Game) -> Plan:
        """Another game like this one."""
        return Rematch(self, game.playing.setup)

    def improviser(self, rules: Rules) -> "Improviser | None":
        """`None` if the codemaker hides a code. Raises `Illegal` for rules that it cannot play.

        Hints and the review then go by the shortest known win, and a row is tried again against it.
        """
        return None

    def change_offers(self, offers: "Offers", game: Game, hidden: Reason | None) -> None:
        """Add to the usual offers of a game at this screen. `hidden` says why the board is."""

    def check_guess(self, rules: Rules, board: "Board", guess: Code) -> None:
        """Raises `Illegal` unless it may be played next, and `Breaks` if a row forbids it."""
        check_code(rules, guess)

    def after_breaking_a_row(self) -> Self:
        """The details once `check_guess` has raised `Breaks`."""
        return self

    def with_strict(self, strict: bool) -> Self:
        """For a kind that offers `Action.STRICT`."""
        return msgspec.structs.replace(self, strict=strict)

    def is_clean(self, *, helped: bool) -> bool:
        """Whether it has had no help and no wrong answer."""
        return not (helped or self.wrong)

    def is_begun(self, game: Game) -> bool:
        """Whether the player has tried anything, so that the game is worth keeping."""
        rows = (row for board in game.playing.boards for row in board.rows)
        return any(row.marks or not row.guess for row in rows)

    def is_at_stake(self, game: Game) -> bool:
        """Whether deleting or replacing the game counts as giving it up."""
        return False

    # Files

    def exported(self, game: Game) -> "Kind":
        """Without the details that would give a hidden code away, or that are private."""
        return self

    def wrong_detail(self, game: Game) -> str | None:
        """For a game from a file: the name of a detail that play could not have led to."""
        return None


PLAIN = Kind()
"""For analysing a board on its own: it has a hidden code, and any guess is allowed."""
