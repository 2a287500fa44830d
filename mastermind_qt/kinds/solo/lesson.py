"""Learn to play: one board, on which the coach speaks unasked."""

from mastermind_qt.game.reasons import QT_TRANSLATE_NOOP
from mastermind_qt.game.rules import Rules
from mastermind_qt.game.setup import Way
from mastermind_qt.kinds.entry import Entry, Setting
from mastermind_qt.kinds.kind import Game, Kind, Tally
from mastermind_qt.kinds.plans import NewBoard, Plan
from mastermind_qt.kinds.solo import crack


class Lesson(Kind, frozen=True, tag="lesson"):
    way = Way.CRACK
    tally = Tally.BOARDS
    coach_speaks = True

    @property
    def entry(self) -> Entry:
        return LESSON

    def again(self, game: Game) -> Plan:
        return crack.another_board(game, strict=self.strict)


def board(rules: Rules, name: str) -> NewBoard:
    return NewBoard(Lesson(), rules, name, helped=True)


LESSON = Entry(
    "lesson",
    QT_TRANSLATE_NOOP("Ways", "Learn to play"),
    QT_TRANSLATE_NOOP("Ways", "One board, with a coach beside you"),
    Way.CRACK,
    (Setting.RULES,),
    lambda chosen: board(chosen.terms.rules, chosen.name),
    shortcut="learn",
)
