"""A way of playing as the menus list it, and what they ask before it begins."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from mastermind_qt.game.codes import Code
from mastermind_qt.game.level import Level
from mastermind_qt.game.reasoning.grade import Grade
from mastermind_qt.game.setup import Terms, Way

if TYPE_CHECKING:
    from mastermind_qt.game.sharing.pasted import Pasted
    from mastermind_qt.kinds.plans import Plan
    from mastermind_qt.protocol.address import Address

T = TypeVar("T")


class Setting(Enum):
    """Something that the player chooses before a game. The window lists them in this order."""

    NAME = auto()
    ADDRESS = auto()
    """Or an invitation."""
    FRIEND = auto()
    LEVEL = auto()
    RULES = auto()
    PRESET = auto()
    """Rules, but no custom ones."""
    GAME_NUMBER = auto()
    """Or whatever else a friend can send."""
    PUZZLE = auto()
    """Its grade and number."""
    TERMS = auto()
    """The rules and terms of a match."""
    PROPOSAL = auto()
    """Terms that count only for the first to arrive at a server."""
    PARTY = auto()
    """Its rules and rounds, and who makes its codes."""
    WATCHERS = auto()
    PORT = auto()


class Choices(NamedTuple):
    """The answers. A way of playing reads only those that it needs."""

    name: str
    terms: Terms
    level: Level
    opponent: str | None = None
    game_number: int | None = None
    port: int | None = None
    """`None` for the usual port, or any free one if that is taken."""
    bind: str = ""
    address: "Address | None" = None
    day: date | None = None
    """Of a daily code. `None` for today."""
    strict: bool = False
    grade: Grade | None = None
    """With it, the game number is a puzzle's."""
    code: Code | None = None
    """One that a friend has chosen."""
    watchers: bool = False
    guests: int | None = None
    """How many start a party. `None` leaves that to its host."""
    open: bool = False
    """Whether a host lets everybody in with no knock."""
    invites: bool = False
    """Whether a host makes an invitation at once."""
    watching: bool = False
    """Whether Join is to watch, and not to play."""
    match_id: str = ""
    """Of the match to watch, at a server that has several."""

    def with_pasted(self, pasted: "Pasted") -> "Choices":
        terms = replace(self.terms, rules=pasted.rules or self.terms.rules)
        return self._replace(
            terms=terms, game_number=pasted.number, grade=pasted.grade, code=pasted.code
        )


class Entry(NamedTuple):
    """Its texts are English, and `view.words.ways` translates them."""

    name: str
    title: str
    blurb: str
    way: Way
    settings: tuple[Setting, ...]
    """In the order in which the terminal asks."""
    start: Callable[[Choices], "Plan"] | None
    """`None` for what is no game, and has a screen of its own in each front end."""
    in_history: bool = True
    """False if it stores no game, or if the history lists its games under another entry."""
    stored_title: str = ""
    """What the history calls its games, if not its title."""
    shortcut: str = ""
    """Its word after `mastermind-cli`. Flags reach the ways that have none."""
    key: str = ""
    """In the window."""
    pegs: tuple[int, ...] = ()
    """The picture on its home card. Without one it is a minor way, listed after the others."""
    in_menus: bool = True
    """False if the menus reach it through another entry's screen."""


def given(choice: T | None) -> T:
    assert choice is not None, "the entry lists this setting, so a front end has asked for it"
    return choice
