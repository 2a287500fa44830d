"""A party's lobby, wall, standings and podium."""

import math
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from PySide6.QtCore import Property, QAbstractItemModel, QObject, QTimer, Signal, Slot
from PySide6.QtQml import QmlElement

from mastermind_qt.engine.wall import Standing, Wall
from mastermind_qt.game.actions import Action
from mastermind_qt.game.codes import Marks
from mastermind_qt.game.rules import Rules
from mastermind_qt.game.setup import MATCH_TRIES
from mastermind_qt.gui.game.state import GameState, Scene
from mastermind_qt.gui.models.draft import COVERED
from mastermind_qt.gui.models.values import ValueModel
from mastermind_qt.gui.models.view_model import ViewModel, shown
from mastermind_qt.protocol.messages import Member, Party, Progress, Stage
from mastermind_qt.runtime.sessions.network import NetworkSession
from mastermind_qt.view.words import party as words
from mastermind_qt.view.words.actions import action_label
from mastermind_qt.view.words.game import minutes
from mastermind_qt.view.words.rules import labelled, marks_text, rules_text, terms_text
from mastermind_qt.view.words.together import session_instruction

QML_IMPORT_NAME, QML_IMPORT_MAJOR_VERSION = "Mastermind.Game", 1

_TICK_MS = 1000
_HURRY_SECONDS = 10
_PODIUM = 3


class Tile(NamedTuple):
    number: int
    name: str
    status: str
    tone: str
    marks: tuple[int, ...]
    """The two counts of each row. They are -1 for a turn that ran out of time."""
    own: bool
    spoken: str


class Rank(NamedTuple):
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


@QmlElement
class WallView(ViewModel):
    changed = Signal()
    removal_wanted = Signal(int)

    ranked = shown(False, changed)
    """Whether the standings are beside the scene."""
    headline = shown("", changed)
    welcome = shown("", changed)
    """For all but the host, in the lobby."""
    explanation = shown("", changed)
    terms = shown("", changed)
    tries = shown(0, changed)
    standingsTitle = shown("", changed)
    removeLabel = shown("", changed)
    """Empty for all but the host."""
    code = shown(list[str](), changed)
    mostRows = shown(0, changed)
    players = shown(0, changed)
    tiles = Property(QAbstractItemModel, lambda self: self._tiles, constant=True)
    ranks = Property(QAbstractItemModel, lambda self: self._ranks, constant=True)
    podium = Property(QAbstractItemModel, lambda self: self._podium, constant=True)

    def __init__(self, state: GameState, parent: QObject) -> None:
        super().__init__(parent)
        self._state = state
        self._tiles = ValueModel(Tile, self)
        self._ranks, self._podium = ValueModel(Rank, self), ValueModel(Rank, self)
        self._white_is_exact = False
        # One tick for all the clocks, which would otherwise redraw the wall forty times a second.
        self._ticker = QTimer(self, interval=_TICK_MS)
        self._ticker.timeout.connect(self._show_tiles)

    @Slot(int)
    def remove(self, number: int) -> None:
        self.removal_wanted.emit(number)

    @property
    def spoken(self) -> tuple[str, ...]:
        """Of the standings, only the first few: there may be forty."""
        if self._state.scene is Scene.ARRIVALS:
            return self.headline, self.terms, self.explanation
        if self._state.scene in (Scene.WALL, Scene.PODIUM):
            return self.headline, self._standings(_PODIUM)
        return ()

    @property
    def spoken_details(self) -> list[str]:
        return [self._standings(None), *self._tiles.spoken]

    def _standings(self, most: int | None) -> str:
        session = self._state.session
        wall = session.wall if isinstance(session, NetworkSession) else None
        if not (wall and wall.party and wall.party.rounds_done):
            return ""
        return labelled(words.standings_title(), words.listed(wall.standings[:most]))

    def close(self) -> None:
        self._ticker.stop()

    def show(self, *, white_is_exact: bool) -> None:
        session, scene, self._white_is_exact = (
            self._state.session,
            self._state.scene,
            white_is_exact,
        )
        if not isinstance(session, NetworkSession) or (party := session.wall.party) is None:
            return
        wall, rules = session.wall, party.terms.rules
        self.ranked = scene is not Scene.ARRIVALS and bool(party.rounds_done or scene is Scene.PLAY)
        self.headline, self.players = words.wall_headline(wall), len(wall.members)
        unranked = words.players_text(self.players)
        self.standingsTitle = words.standings_title() if party.rounds_done else unranked
        about = (
            rules_text(rules, in_match=True),
            terms_text(party.terms),
            words.maker_sentence(party),
        )
        self.terms, self.explanation = "\n".join(about), words.how_it_works(rules)
        self.welcome = "" if session.place.hosting else session_instruction(session)
        self.tries = rules.tries or MATCH_TRIES
        self.removeLabel = action_label(Action.REMOVE) * session.offers.is_open(Action.REMOVE)
        self.code = list(map(str, party.code or (COVERED,) * rules.holes))
        self.mostRows = max((len(member.marks) for member in wall.members), default=0)
        ranks = _ranks(wall, party, with_status=scene is Scene.PLAY)
        self._ranks.set_values(ranks if self.ranked else [])
        self._podium.set_values(_podium(ranks) if scene is Scene.PODIUM else [])
        self._show_tiles()
        self.publish()

    @Slot()
    def _show_tiles(self) -> None:
        session, scene = self._state.session, self._state.scene
        assert isinstance(session, NetworkSession)
        wall, party, tiles = session.wall, session.wall.party, []
        if party and scene in (Scene.WALL, Scene.ARRIVALS):
            tiles = [self._tile(wall, party, member, session.rules) for member in wall.members]
        self._tiles.set_values(tiles)
        if not (tiles and any(member.ms_left for member in wall.members)):
            self._ticker.stop()
        elif not self._ticker.isActive():
            self._ticker.start()

    def _tile(self, wall: Wall, party: Party, member: Member, rules: Rules) -> Tile:
        status = words.member_status(member) if words.round_of(party) else ""
        tone = {Progress.CRACKED: "good", Progress.FAILED: "bad"}.get(member.progress, "dim")
        spoken = [member.name, status]
        if last := member.marks and member.marks[-1]:
            spoken.append(marks_text(rules, Marks(*last), white_is_exact=self._white_is_exact))
        if not status and (seconds := wall.seconds_left(member)) is not None:
            status = minutes(seconds)
            tone = "warn" if math.ceil(seconds) <= _HURRY_SECONDS else tone
        marks = tuple(count for row in member.marks for count in row or (-1, -1))
        own = member.number == party.you
        return Tile(
            member.number, member.name, status, tone, marks, own, ", ".join(filter(None, spoken))
        )


def _podium(ranks: list[Rank]) -> list[Rank]:
    """Those who share a place share its step."""
    steps = (list(step) for _, step in groupby(ranks, attrgetter("place")))
    placed = (step for step in steps if 0 < int(step[0].place or 0) <= _PODIUM)
    return [step[0]._replace(name=", ".join(each.name for each in step)) for step in placed]


def _ranks(wall: Wall, party: Party, *, with_status: bool) -> list[Rank]:
    standings = wall.standings
    points = [each.member.points for each in standings]

    def rank(standing: Standing) -> Rank:
        member, scored = standing.member, party.rounds_done > 0
        tied = scored and points.count(member.points) > 1
        status = words.member_status(member) or str(len(member.marks) or "")
        live = with_status and party.stage is Stage.ROUND
        cracking = live and member.progress is Progress.CRACKING and member.marks
        return Rank(
            member.number,
            str(standing.place) if scored else "",
            member.name,
            str(member.points) if scored else "",
            minutes(member.ms / 1000) if tied and not with_status else "",
            status if live else "",
            (member.marks[-1] or ()) if cracking else (),
            member.number == party.you,
        )

    return list(map(rank, standings))
