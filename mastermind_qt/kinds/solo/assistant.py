"""The assistant, which helps with a game that is played elsewhere, and stores none."""

from mastermind_qt.game.reasons import QT_TRANSLATE_NOOP
from mastermind_qt.game.setup import Way
from mastermind_qt.kinds.entry import Entry, Setting

ASSISTANT = Entry(
    "assistant",
    QT_TRANSLATE_NOOP("Ways", "Assistant"),
    QT_TRANSLATE_NOOP("Ways", "For a game on a real board, or in another program"),
    Way.CRACK,
    (Setting.RULES,),
    None,
    in_history=False,
    shortcut="assist",
)
