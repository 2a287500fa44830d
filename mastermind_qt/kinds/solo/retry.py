"""A board that is tried again from a row of its review, at another code that fits."""

from mastermind_qt.game.reasons import QT_TRANSLATE_NOOP
from mastermind_qt.kinds.entry import Entry
from mastermind_qt.kinds.kind import Game, Text, Words
from mastermind_qt.kinds.plans import Plan
from mastermind_qt.kinds.solo import crack
from mastermind_qt.kinds.solo.board import SoloBoard

_TITLE = QT_TRANSLATE_NOOP("Ways", "Practice")
_REDRAWN = QT_TRANSLATE_NOOP(
    "Ways", "The code has been drawn afresh, from all those that fitted when you began again."
)


class Retry(SoloBoard, frozen=True, tag="retry"):
    @property
    def entry(self) -> Entry:
        return crack.STRICT if self.strict else crack.CRACK

    def words(self, game: Game) -> Words:
        return Words(Text(_TITLE), note=Text(_REDRAWN))

    def again(self, game: Game) -> Plan:
        return crack.another_board(game, strict=self.strict)
