"""What a game with an opponent adds: scores, the clock, the connection, chat and a party's wall."""

from msgspec import Struct

from mastermind_qt.view.values.board import BoardView
from mastermind_qt.view.values.buttons import Button


class Side(Struct, frozen=True):
    name: str
    score: str
    rounds: str = ""
    detail: str = ""
    acting: bool = False
    time: str = ""
    """The player's thinking time, in a game that has a clock or counts it."""


class ScoresView(Struct, frozen=True):
    sides: tuple[Side, ...] = ()
    round: str = ""
    stake: str = ""


class CodesLeftView(Struct, frozen=True):
    """For a codemaker: how many codes still fit the marks that the other player has had."""

    title: str = ""
    count: str = ""
    total: str = ""
    sentence: str = ""
    """Empty before their first marks."""


class ClockView(Struct, frozen=True):
    """It only shows the time: the table decides when a turn ends."""

    seconds: int = 0
    running: bool = False
    warning: bool = False
    text: str = ""
    spoken: str = ""
    share: float = 1.0


class AddressView(Struct, frozen=True):
    """Where an awaited friend can join, the likeliest first."""

    rows: tuple[Button, ...] = ()
    with_ports: tuple[str, ...] = ()
    """Every address, each with its port and the kind of its network."""
    sentence: str = ""
    title: str = ""
    """Empty, like the rest, for one who waits at a server."""
    text: str = ""
    advice: str = ""
    """About ports and firewalls. Empty until nobody has come for a while."""
    buttons: tuple[Button, ...] = ()

    @property
    def likeliest(self) -> str:
        return self.rows[0].label if self.rows else ""


class LinkView(Struct, frozen=True):
    """How a network game stands with the other programs."""

    word: str = ""
    listening: str = ""
    """A host's port, in a sentence."""
    text: str = ""
    """What is wrong with the connection or the other player."""
    topic: str = ""
    """It changes with `text`, but not with each second that `text` counts down."""
    buttons: tuple[Button, ...] = ()
    request: str = ""
    """For a pause. It stands beside the board, which must not move while the clock runs."""
    answers: tuple[Button, ...] = ()
    pause: str = ""
    pause_is_ending: bool = False
    rematch: str = ""
    rematch_is_off: bool = False
    """Whether the last offer was declined or withdrawn, or the other player has gone."""
    time_away: str = ""
    waiting: str = ""
    """What to say while there is no board."""
    knocking: bool = False
    """Whether this guest is waiting to be let in."""
    calls: str = ""
    """What waits for a player who is looking at another page."""
    other_present: bool = False
    reconnecting: bool = False
    owes_resignation: bool = False


class ChatLine(Struct, frozen=True):
    number: int
    speaker: str
    who: str
    """The speaker, or empty where the side of the card says it."""
    words: str
    face: str
    own: bool
    spoken: str


class ChatView(Struct, frozen=True):
    usable: bool = False
    title: str = ""
    placeholder: str = ""
    mute_label: str = ""
    muted: bool = False
    shares_row: bool | None = None
    """`None` unless there is an opponent to show it to."""
    watchers: str = ""
    held_back: str = ""
    note: str = ""
    due: str = ""
    """The name of the move that the game waits for. The keys then belong to the board."""
    lines: tuple[ChatLine, ...] = ()
    reactions: tuple[Button, ...] = ()


class Tile(Struct, frozen=True):
    """One player on the wall."""

    number: int
    name: str
    status: str
    """With the time left, for one who is cracking."""
    news: str
    """The status, once the player has had a board."""
    tone: str
    marks: tuple[int, ...]
    """The two counts of each row. They are -1 for a turn that ran out of time."""
    own: bool
    spoken: str


class Rank(Struct, frozen=True):
    """One player in the standings."""

    number: int
    place: str
    name: str
    points: str
    time: str
    """Only where it has broken a tie."""
    status: str
    latest: tuple[int, ...]
    """The counts of the last row, beside a board that is being cracked."""
    own: bool


class RoundEnd(Struct, frozen=True):
    number: int
    code_was: str
    """Only for a watcher, who has no board to be told it by."""
    standings: str


class WallView(Struct, frozen=True):
    headline: str = ""
    round: str = ""
    ranked: bool = False
    """Whether the standings are beside the scene."""
    welcome: str = ""
    """For all but the host, in the lobby."""
    renamed: str = ""
    explanation: str = ""
    terms: str = ""
    tries: int = 0
    standings_title: str = ""
    standings: str = ""
    """In one line. Empty before the first round has ended."""
    leaders: str = ""
    """The first few of those."""
    won: bool = False
    remove_label: str = ""
    """Empty for all but the host."""
    code: tuple[int, ...] = ()
    most_rows: int = 0
    tiles: tuple[Tile, ...] = ()
    ranks: tuple[Rank, ...] = ()
    podium: tuple[Rank, ...] = ()
    rounds: tuple[RoundEnd, ...] = ()

    @property
    def players(self) -> int:
        return len(self.tiles)


class Finisher(Struct, frozen=True):
    name: str
    score: str
    won: bool
    skill: int
    luck: int
    """Both are -1 until they are known."""
    form: str
    spoken: str


class EndingView(Struct, frozen=True):
    """The end of a duel: each player's figures, and every board."""

    headline: str = ""
    cheerful: bool = False
    text: str = ""
    record: str = ""
    scores: str = ""
    """By name, with the first codemaker first."""
    times: str = ""
    summing_up: str = ""
    skill_title: str = ""
    luck_title: str = ""
    most_rows: int = 0
    players: tuple[Finisher, ...] = ()
    boards: tuple[BoardView, ...] = ()
    """Round by round, in the order of the players. One that was never opened has no code."""

    @property
    def rounds(self) -> int:
        return len(self.boards) // 2
