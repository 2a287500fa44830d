"""All that a game screen shows."""

from enum import StrEnum, auto

from msgspec import Struct

from mastermind_qt.game.actions import Action
from mastermind_qt.game.rules import Rules
from mastermind_qt.view.values.admission import AdmissionView, InvitationView
from mastermind_qt.view.values.board import BoardView, DraftView, Grid
from mastermind_qt.view.values.buttons import Button, OfferView
from mastermind_qt.view.values.panels import (
    AboutView,
    CoachView,
    PanelView,
    PuzzleView,
    ResultView,
)
from mastermind_qt.view.values.together import (
    AddressView,
    ChatView,
    ClockView,
    CodesLeftView,
    EndingView,
    LinkView,
    ScoresView,
    WallView,
)


class Scene(StrEnum):
    """What fills the screen. QML knows these names."""

    LOBBY = auto()
    PLAY = auto()
    WATCH = auto()
    ENDING = auto()
    ARRIVALS = auto()
    """A party's lobby."""
    WALL = auto()
    PODIUM = auto()


class Outcome(Struct, frozen=True):
    headline: str
    why: str
    """Empty where the last board's own ending says it."""
    won: bool


class GameView(Struct, frozen=True):
    game: str = ""
    """It changes at a rematch, and is empty until the players have met."""
    stage: str = ""
    """It changes whenever the player has something else to do or to wait for."""
    scene: Scene = Scene.LOBBY
    rules: Rules = Rules()
    symbol_names: tuple[str, ...] = ()
    title: str = ""
    detail: str = ""
    status: str = ""
    instruction: str = ""
    """For the bottom left."""
    brief: str = ""
    """The instruction, for one who has already heard it at this board."""
    try_text: str = ""
    most_tries: int = 0
    """0 for no limit."""
    player: str = ""
    """Whose turn it is, when two people share the screen."""
    watching: bool = False
    cracking: bool = False
    waits: bool = False
    """Whether the player is waiting for somebody else, perhaps for long."""
    paused: bool = False
    over: bool = False
    working: bool = False
    """Whether the figures of the result are still being worked out."""
    copied: bool = False

    action: Action | None = None
    """What Enter does."""
    offers: dict[Action, OfferView] = {}
    buttons: tuple[Button, ...] = ()
    """For the top bar."""

    board: BoardView | None = None
    """`None` while it is hidden, so that it cannot leak."""
    cover: str = ""
    """What is shown in the place of a hidden board."""
    others: tuple[BoardView, ...] = ()
    """The boards that are in sight beside the player's own, or in its place."""
    boards: tuple[BoardView, ...] = ()
    """Every board so far, for a front end that keeps a record of the game on its screen."""
    draft: DraftView = DraftView()
    notebook: Grid | None = None
    panel: PanelView = PanelView()
    about: AboutView = AboutView()
    coach: CoachView | None = None
    puzzle: PuzzleView | None = None
    result: ResultView | None = None
    outcome: Outcome | None = None

    scores: ScoresView | None = None
    codes_left: CodesLeftView | None = None
    clock: ClockView | None = None
    link: LinkView | None = None
    addresses: AddressView | None = None
    admission: AdmissionView | None = None
    invitation: InvitationView | None = None
    chat: ChatView | None = None
    wall: WallView | None = None
    ending: EndingView | None = None

    @property
    def holes(self) -> int:
        return self.rules.holes

    @property
    def digits(self) -> bool:
        return self.rules.digits

    def is_open(self, action: Action) -> bool:
        return action in self.offers and not self.offers[action].blocked
