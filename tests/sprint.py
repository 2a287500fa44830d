"""Sprint: a board with five tries. It is the way of playing that the manual's recipe adds."""

from mastermind_qt.game.reasons import QT_TRANSLATE_NOOP
from mastermind_qt.game.rules import Rules
from mastermind_qt.game.setup import Way
from mastermind_qt.kinds.entry import Entry
from mastermind_qt.kinds.kind import Game
from mastermind_qt.kinds.plans import NewBoard, Plan
from mastermind_qt.kinds.solo.board import SoloBoard


class Sprint(SoloBoard, frozen=True, tag="sprint"):
    @property
    def entry(self) -> Entry:
        return SPRINT

    def again(self, game: Game) -> Plan:
        return board(game.playing.setup.names[0])


def board(name: str) -> NewBoard:
    return NewBoard(Sprint(), Rules(tries=5), name)


SPRINT = Entry(
    "sprint",
    QT_TRANSLATE_NOOP("Ways", "Sprint"),
    QT_TRANSLATE_NOOP("Ways", "Five tries and no more"),
    Way.CRACK,
    (),
    lambda chosen: board(chosen.name),
    shortcut="sprint",
    key="Ctrl+R",
    pegs=(7,),
)
