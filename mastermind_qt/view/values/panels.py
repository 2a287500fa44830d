"""What stands beside the board when one plays alone: the task, the coach and the result."""

from msgspec import Struct

from mastermind_qt.game.codes import Code
from mastermind_qt.game.sharing.numbers import Puzzle
from mastermind_qt.view.values.buttons import Button


class PanelView(Struct, frozen=True):
    """What has happened and what can be done, and the line under the board."""

    headline: str = ""
    text: str = ""
    aside: str = ""
    cheerful: bool = False
    has_tray: bool = False
    has_counts: bool = False
    playable: bool = False
    """Whether the row or the counts on the screen can be played."""
    check_label: str = ""
    reason: str = ""
    """Why they cannot, or what is odd about them."""
    tone: str = "dim"
    caution: str = ""
    """The part of `reason` that no key has already been answered with."""
    suspects: str = ""
    """When no code fits the player's marks, the rows to look at."""
    buttons: tuple[Button, ...] = ()
    tools: tuple[Button, ...] = ()

    @property
    def has_buttons(self) -> bool:
        return bool(self.buttons)


class AboutView(Struct, frozen=True):
    """What is being played."""

    heading: str = ""
    """The game's title, with its day or its level."""
    label: str = ""
    """Its title, and whether it is played strictly."""
    rules: str = ""
    terms: str = ""
    notices: tuple[str, ...] = ()
    """What the player should know before the first guess."""
    scoring: str = ""
    title: str = ""
    """Of the panel that has `text`."""
    text: str = ""
    legend: tuple[str, ...] = ()
    palette: tuple[str, ...] = ()
    """The names of the symbols, for a player who keeps the code in their head."""
    level_title: str = ""
    """Empty unless the computer's level can still be chosen."""
    levels: tuple[Button, ...] = ()
    in_head: bool = False
    """Whether the player keeps the code in their head, and gives the marks."""
    strict: bool = False
    warns: bool | None = None
    """Of a guess that contradicts a row. `None` where that cannot be switched on."""


class ListedCode(Struct, frozen=True):
    code: Code
    spoken: str


class CoachView(Struct, frozen=True):
    lesson_headline: str = ""
    lesson_text: str = ""
    title: str = ""
    badge: str = ""
    headline: str = ""
    text: str = ""
    hints: int = 0
    """How many have been given. The same hint may be asked for twice."""
    looks_at: tuple[int, ...] = ()
    """The rows to look at, while the step itself is held back."""
    explains: bool = False
    """Whether `text` is the step that the headline has already pointed to."""
    guess: Code | None = None
    thinking: bool = False
    count_title: str = ""
    count: str = ""
    total: str = ""
    count_sentence: str = ""
    list_label: str = ""
    """Empty unless there are codes to list, and they are not listed yet."""
    codes: tuple[ListedCode, ...] = ()
    buttons: tuple[Button, ...] = ()


class PuzzleTile(Struct, frozen=True):
    puzzle: Puzzle
    label: str
    spoken: str
    tone: str
    clean: bool
    current: bool


class PuzzleView(Struct, frozen=True):
    """The player's path, and afterwards the proof to step through."""

    proof_title: str = ""
    badge: str = ""
    headline: str = ""
    """Empty until there is a proof."""
    text: str = ""
    steps: tuple[Button, ...] = ()
    path_title: str = ""
    all_label: str = ""
    grade: str = ""
    progress: str = ""
    tiles: tuple[PuzzleTile, ...] = ()
    tag: str = ""


class RatingView(Struct, frozen=True):
    """The figures are -1 until they are known."""

    skill: int = -1
    luck: int = -1
    skill_title: str = ""
    luck_title: str = ""
    skill_remark: str = ""
    luck_remark: str = ""
    spoken: str = ""
    has_luck: bool = True


class Bar(Struct, frozen=True):
    label: str
    figure: str
    share: float
    tone: str


class TriesView(Struct, frozen=True):
    """A chart of how many tries the player's boards have taken."""

    par: float = 0.0
    par_text: str = ""
    spoken: str = ""
    bars: tuple[Bar, ...] = ()


class ResultView(Struct, frozen=True):
    """The end of a board that was played alone."""

    cracked: bool = False
    caption: str = ""
    headline: str = ""
    badges: tuple[str, ...] = ()
    rated: bool = False
    """False for a board that had no guess."""
    lesson: str = ""
    """Empty until the review has been worked out."""
    remark: str = ""
    """What this kind of game has to add."""
    standing: str = ""
    rating: RatingView = RatingView()
    tries: TriesView | None = None
    tag: str = ""
    """The game's number with its rules, for a friend."""
    tag_label: str = ""
    number: int | None = None
    is_for_sharing: bool = False
