"""The catalogue of ways of playing.

The home screen, both menus, the terminal's shortcuts, the history's filter and the statistics are
built from it. The window reads it before its first frame, so it imports little.
"""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from mastermind_qt.game.codes import Code
from mastermind_qt.game.level import Level
from mastermind_qt.game.reasoning.grade import Grade
from mastermind_qt.game.reasons import QT_TRANSLATE_NOOP
from mastermind_qt.game.setup import Terms, Way, clean_name

if TYPE_CHECKING:
    from mastermind_qt.game.sharing.numbers import Puzzle
    from mastermind_qt.game.sharing.pasted import Pasted
    from mastermind_qt.protocol.address import Address
    from mastermind_qt.runtime.games import Games
    from mastermind_qt.runtime.sessions.session import Session
    from mastermind_qt.storage.summary import Summary


class Setting(Enum):
    """Something that the player chooses before a game. The window lists them in this order."""

    ADDRESS = auto()
    NAME = auto()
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
    match_id: str = ""
    """Of the match to watch, at a server that has several."""

    def with_pasted(self, pasted: "Pasted") -> "Choices":
        terms = replace(self.terms, rules=pasted.rules or self.terms.rules)
        return self._replace(
            terms=terms, game_number=pasted.number, grade=pasted.grade, code=pasted.code
        )


class Tally(Enum):
    """How a finished game counts in the statistics."""

    NOT_COUNTED = auto()
    BOARDS = auto()
    BOARDS_AND_OPPONENT = auto()


class Entry(NamedTuple):
    """One way of playing. Its texts are English, and `view.words.ways` translates them."""

    name: str
    title: str
    blurb: str
    way: Way
    """It says whether the game is scored and timed, and whether it allows help."""
    settings: tuple[Setting, ...]
    """In the order in which the terminal asks."""
    start: Callable[["Games", Choices], "Session"] | None
    """`None` for what is no game, and has a screen of its own in each front end."""
    recognises: Callable[["Summary"], bool] | None = None
    """Whether a stored game was played this way. `None` if its games look like another way's."""
    tally: Tally = Tally.NOT_COUNTED
    stored_title: str = ""
    """What the history calls its games, if not its title."""
    shortcut: str = ""
    """Its word after `mastermind-cli`. Flags reach the ways that have none."""
    key: str = ""
    """In the window."""
    pegs: tuple[int, ...] = ()
    """The picture on its home card. Without one it is a minor way, listed after the others."""

    def begin(self, games: "Games", chosen: Choices) -> "Session":
        """Raises a `Refusal`, also for a name that a new game may not have."""
        opponent = None if chosen.opponent is None else clean_name(chosen.opponent)
        named = chosen._replace(name=clean_name(chosen.name), opponent=opponent)
        return _given(self.start)(games, named)


def puzzle_for(entry: Entry, games: "Games", chosen: Choices) -> "Puzzle | None":
    """The one that this would begin, for a front end to have made first."""
    if chosen.grade is None and (
        entry is not PUZZLE or chosen.game_number is not None or chosen.code
    ):
        return None
    following = games.path(chosen.terms.rules).next(chosen.grade)
    number = chosen.game_number
    return following if number is None else following._replace(number=number)


def _puzzle(games: "Games", chosen: Choices) -> "Session":
    """What was pasted for its number may be another kind of board."""
    puzzle = puzzle_for(PUZZLE, games, chosen)
    return games.puzzle(puzzle, chosen.name) if puzzle else _crack(games, chosen)


def _crack(games: "Games", chosen: Choices) -> "Session":
    rules, name, strict = chosen.terms.rules, chosen.name, chosen.strict
    if chosen.grade:
        return _puzzle(games, chosen)
    if chosen.code:
        return games.friends_code(rules, name, chosen.code, strict=strict)
    return games.crack(rules, name, chosen.game_number, strict=strict)


def _join(games: "Games", chosen: Choices) -> "Session":
    """The list of nearby matches also has those that can only be watched."""
    if chosen.match_id:
        return _watch(games, chosen)
    return games.join(chosen.terms, chosen.name, _given(chosen.address), watchers=chosen.watchers)


def _watch(games: "Games", chosen: Choices) -> "Session":
    return games.watch(chosen.name, _given(chosen.address), chosen.match_id)


CRACK = Entry(
    "crack",
    QT_TRANSLATE_NOOP("Ways", "Crack a code"),
    QT_TRANSLATE_NOOP("Ways", "The computer hides one"),
    Way.CRACK,
    (Setting.RULES,),
    _crack,
    recognises=lambda game: game.way is Way.CRACK,
    tally=Tally.BOARDS,
    shortcut="solo",
    key="Ctrl+N",
    pegs=(0,),
)
THINK = Entry(
    "think",
    QT_TRANSLATE_NOOP("Ways", "Think of a code"),
    QT_TRANSLATE_NOOP("Ways", "The computer guesses yours"),
    Way.THINK,
    (Setting.RULES, Setting.LEVEL),
    lambda games, chosen: games.think(chosen.terms.rules, chosen.name, chosen.level),
    recognises=lambda game: game.way is Way.THINK,
    tally=Tally.NOT_COUNTED,
    shortcut="think",
    key="Ctrl+T",
    pegs=(1,),
)
DAILY = Entry(
    "daily",
    QT_TRANSLATE_NOOP("Ways", "Daily code"),
    QT_TRANSLATE_NOOP("Ways", "The same code for everyone today"),
    Way.CRACK,
    (Setting.PRESET,),
    lambda games, chosen: games.daily(
        chosen.terms.rules, chosen.name, chosen.day, strict=chosen.strict
    ),
    recognises=lambda game: game.day is not None,
    tally=Tally.BOARDS,
    shortcut="daily",
    key="Ctrl+D",
    pegs=(2,),
)
COMPUTER = Entry(
    "computer",
    QT_TRANSLATE_NOOP("Ways", "Play the computer"),
    QT_TRANSLATE_NOOP("Ways", "A match, at one of four levels"),
    Way.COMPUTER,
    (Setting.TERMS, Setting.LEVEL),
    lambda games, chosen: games.against_computer(
        chosen.terms, chosen.name, chosen.level, chosen.opponent
    ),
    recognises=lambda game: game.way is Way.COMPUTER,
    tally=Tally.BOARDS_AND_OPPONENT,
    stored_title=QT_TRANSLATE_NOOP("Ways", "Match"),
    shortcut="match",
    key="Ctrl+Shift+M",
    pegs=(3, 6),
)
FRIEND = Entry(
    "friend",
    QT_TRANSLATE_NOOP("Ways", "Play a friend here"),
    QT_TRANSLATE_NOOP("Ways", "A match at this keyboard"),
    Way.SAME_SCREEN,
    (Setting.NAME, Setting.FRIEND, Setting.TERMS),
    lambda games, chosen: games.same_screen(chosen.terms, chosen.name, _given(chosen.opponent)),
    recognises=lambda game: game.way is Way.SAME_SCREEN,
    tally=Tally.BOARDS_AND_OPPONENT,
    stored_title=QT_TRANSLATE_NOOP("Ways", "Match at one screen"),
    key="Ctrl+Shift+F",
    pegs=(1, 4),
)
HOST = Entry(
    "host",
    QT_TRANSLATE_NOOP("Ways", "Host a match"),
    QT_TRANSLATE_NOOP("Ways", "A friend joins over the network"),
    Way.NETWORK,
    (Setting.NAME, Setting.TERMS, Setting.WATCHERS, Setting.PORT),
    lambda games, chosen: games.host(
        chosen.terms, chosen.name, chosen.port, chosen.bind, watchers=chosen.watchers
    ),
    recognises=lambda game: game.way is Way.NETWORK,
    tally=Tally.BOARDS_AND_OPPONENT,
    stored_title=QT_TRANSLATE_NOOP("Ways", "Network match"),
    shortcut="host",
    key="Ctrl+Shift+H",
    pegs=(4, 7),
)
JOIN = Entry(
    "join",
    QT_TRANSLATE_NOOP("Ways", "Join a match"),
    QT_TRANSLATE_NOOP("Ways", "Type an address, or pick one nearby"),
    Way.NETWORK,
    (Setting.ADDRESS, Setting.NAME, Setting.PROPOSAL, Setting.WATCHERS),
    _join,
    shortcut="join",
    key="Ctrl+J",
    pegs=(5, 0),
)
NUMBERED = Entry(
    "number",
    QT_TRANSLATE_NOOP("Ways", "Play a game number"),
    QT_TRANSLATE_NOOP("Ways", "Or a code or a puzzle that a friend sent"),
    Way.CRACK,
    (Setting.RULES, Setting.GAME_NUMBER),
    CRACK.start,
)
LESSON = Entry(
    "lesson",
    QT_TRANSLATE_NOOP("Ways", "Learn to play"),
    QT_TRANSLATE_NOOP("Ways", "One board, with a coach beside you"),
    Way.CRACK,
    (Setting.RULES,),
    lambda games, chosen: games.lesson(chosen.terms.rules, chosen.name),
    shortcut="learn",
)
PUZZLE = Entry(
    "puzzle",
    QT_TRANSLATE_NOOP("Ways", "Puzzles"),
    QT_TRANSLATE_NOOP("Ways", "One answer, and no luck"),
    Way.CRACK,
    (Setting.RULES, Setting.PUZZLE),
    _puzzle,
    recognises=lambda game: game.puzzle is not None,
    stored_title=QT_TRANSLATE_NOOP("Ways", "Puzzle"),
    shortcut="puzzle",
    key="Ctrl+U",
    pegs=(5,),
)
STRICT = Entry(
    "strictly",
    QT_TRANSLATE_NOOP("Ways", "Strict play"),
    QT_TRANSLATE_NOOP("Ways", "Every guess must fit the marks so far"),
    Way.CRACK,
    (Setting.RULES,),
    lambda games, chosen: _crack(games, chosen._replace(strict=True)),
    recognises=lambda game: game.strict and not game.day,
    tally=Tally.BOARDS,
)
ASSISTANT = Entry(
    "assistant",
    QT_TRANSLATE_NOOP("Ways", "Assistant"),
    QT_TRANSLATE_NOOP("Ways", "For a game on a real board, or in another program"),
    Way.CRACK,
    (Setting.RULES,),
    None,
    shortcut="assist",
)
SEND = Entry(
    "send",
    QT_TRANSLATE_NOOP("Ways", "A code for a friend"),
    QT_TRANSLATE_NOOP("Ways", "Choose one, and send it as a short text"),
    Way.CRACK,
    (Setting.RULES,),
    None,
    recognises=lambda game: game.from_friend,
    stored_title=QT_TRANSLATE_NOOP("Ways", "A friend's code"),
    shortcut="send",
)
PARTY = Entry(
    "party",
    QT_TRANSLATE_NOOP("Ways", "Host a party"),
    QT_TRANSLATE_NOOP("Ways", "Up to 40 crack one code"),
    Way.PARTY,
    (Setting.NAME, Setting.PARTY, Setting.WATCHERS, Setting.PORT),
    lambda games, chosen: games.party(
        chosen.terms,
        chosen.name,
        chosen.port,
        chosen.bind,
        watchers=chosen.watchers,
        starts_with=chosen.guests,
    ),
    recognises=lambda game: game.way is Way.PARTY,
    tally=Tally.BOARDS,
    stored_title=QT_TRANSLATE_NOOP("Ways", "Party"),
    shortcut="party",
    key="Ctrl+Shift+P",
    pegs=(2, 3, 0),
)
WATCH = Entry(
    "watch",
    QT_TRANSLATE_NOOP("Ways", "Watch a match"),
    QT_TRANSLATE_NOOP("Ways", "At a host or a server"),
    Way.NETWORK,
    (Setting.ADDRESS, Setting.NAME),
    _watch,
    shortcut="watch",
)

CATALOGUE = [
    *(CRACK, THINK, DAILY, COMPUTER, FRIEND, HOST, JOIN, NUMBERED),
    *(LESSON, PUZZLE, STRICT, ASSISTANT, SEND, PARTY, WATCH),
]

T = TypeVar("T")


def entry_of(game: "Summary") -> Entry:
    """The way that a stored game was played. Of two that recognise it, the later is narrower."""
    for entry in reversed(CATALOGUE):
        if entry.recognises and entry.recognises(game):
            return entry
    raise LookupError(game.way)


def usual_level(way: Way) -> Level:
    """In a match the player should have a chance."""
    return Level.MEDIUM if way.is_match else Level.PERFECT


def _given(choice: T | None) -> T:
    assert choice is not None, "the entry lists this setting, so a front end has asked for it"
    return choice
