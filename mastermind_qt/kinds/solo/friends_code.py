"""A code that a friend chose, and sent as a text."""

from mastermind_qt.game.codes import Code
from mastermind_qt.game.reasons import QT_TRANSLATE_NOOP
from mastermind_qt.game.rules import Rules
from mastermind_qt.game.setup import Way
from mastermind_qt.game.sharing.friends_code import write_friends_code
from mastermind_qt.kinds.entry import Entry, Setting
from mastermind_qt.kinds.kind import Game, Tally, Text, Words
from mastermind_qt.kinds.origin import Origin
from mastermind_qt.kinds.plans import NewBoard, Plan
from mastermind_qt.kinds.solo import crack
from mastermind_qt.kinds.solo.board import SoloBoard

_TASK = QT_TRANSLATE_NOOP("Ways", "Try to crack your friend's code: {tries}")


class FriendsCode(SoloBoard, frozen=True, tag="friends-code"):
    tally = Tally.NOT_COUNTED

    @property
    def entry(self) -> Entry:
        return SEND

    def words(self, game: Game) -> Words:
        rules, code = game.playing.setup.rules, game.playing.boards[0].code
        return Words(self.title, Text(_TASK), tag=write_friends_code(rules, code) if code else "")

    def again(self, game: Game) -> Plan:
        return crack.another_board(game, strict=self.strict)


def board(rules: Rules, name: str, code: Code, *, strict: bool = False) -> NewBoard:
    return NewBoard(FriendsCode(strict=strict), rules, name, code, Origin.NUMBERED)


SEND = Entry(
    "send",
    QT_TRANSLATE_NOOP("Ways", "A code for a friend"),
    QT_TRANSLATE_NOOP("Ways", "Choose one, and send it as a short text"),
    Way.CRACK,
    (Setting.RULES,),
    None,
    stored_title=QT_TRANSLATE_NOOP("Ways", "A friend's code"),
    shortcut="send",
)
