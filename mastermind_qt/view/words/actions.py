"""Each action's label, key, question and typed words."""

from collections.abc import Sequence
from typing import NamedTuple

from mastermind_qt.game.actions import Action
from mastermind_qt.game.reasons import QT_TRANSLATE_NOOP
from mastermind_qt.view.words.reader import translate


class _Words(NamedTuple):
    label: str
    key: str = ""
    """In the window."""
    question: str = ""
    """Asked when the offer has a warning."""
    typed: Sequence[tuple[str, str]] = ()
    """What the terminal's help lists: words to type, and their meaning."""


_WORDS = {
    Action.HIDE_CODE: _Words(QT_TRANSLATE_NOOP("Actions", "Hide this code")),
    Action.CHECK: _Words(QT_TRANSLATE_NOOP("Actions", "Check")),
    Action.ANSWER: _Words(QT_TRANSLATE_NOOP("Actions", "Answer")),
    Action.READY: _Words(QT_TRANSLATE_NOOP("Actions", "I am ready")),
    Action.NEXT_BOARD: _Words(QT_TRANSLATE_NOOP("Actions", "Next board")),
    Action.UNPAUSE: _Words(QT_TRANSLATE_NOOP("Actions", "Play on")),
    Action.STRICT: _Words(
        QT_TRANSLATE_NOOP("Actions", "Play strictly"),
        typed=[
            (
                QT_TRANSLATE_NOOP("Command", "strict"),
                QT_TRANSLATE_NOOP("Actions", "Allow only guesses that fit; again to allow any"),
            )
        ],
    ),
    Action.HINT: _Words(
        QT_TRANSLATE_NOOP("Actions", "Hint"),
        key="Ctrl+I",
        question=QT_TRANSLATE_NOOP("Actions", "Take a hint?"),
        typed=[
            (
                QT_TRANSLATE_NOOP("Command", "hint"),
                QT_TRANSLATE_NOOP("Actions", "A hint; ask again for more"),
            )
        ],
    ),
    Action.WRITE_DOWN: _Words(
        QT_TRANSLATE_NOOP("Actions", "Write it in my notebook"),
        key="Ctrl+K",
        typed=[
            (
                QT_TRANSLATE_NOOP("Command", "write"),
                QT_TRANSLATE_NOOP("Actions", "Write the last hint in your notebook"),
            )
        ],
    ),
    Action.UNDO_NOTE: _Words(
        QT_TRANSLATE_NOOP("Actions", "Undo"),
        key="Ctrl+Z",
        typed=[
            (
                QT_TRANSLATE_NOOP("Command", "undo"),
                QT_TRANSLATE_NOOP("Actions", "Take back your last note"),
            )
        ],
    ),
    Action.NOTE: _Words(
        QT_TRANSLATE_NOOP("Actions", "Notes"),
        typed=[
            (
                QT_TRANSLATE_NOOP("Command", "cross 3, confirm 3"),
                QT_TRANSLATE_NOOP("Actions", "Note that 3 is out, or in; again to take it back"),
            ),
            (
                QT_TRANSLATE_NOOP("Command", "cross 3 in 2"),
                QT_TRANSLATE_NOOP("Actions", "Note that 3 is not in hole 2; confirm, that it is"),
            ),
            (
                QT_TRANSLATE_NOOP("Command", "pin 2 3"),
                QT_TRANSLATE_NOOP("Actions", "Keep 3 in hole 2, and type only the other holes"),
            ),
            (
                QT_TRANSLATE_NOOP("Command", "notes, clear"),
                QT_TRANSLATE_NOOP("Actions", "Show your notes, or clear them"),
            ),
        ],
    ),
    Action.CORRECT: _Words(
        QT_TRANSLATE_NOOP("Actions", "Correct a row"),
        typed=[
            (
                QT_TRANSLATE_NOOP("Command", "fix 2, undo"),
                QT_TRANSLATE_NOOP("Actions", "Mark row 2 again, or the last row"),
            )
        ],
    ),
    Action.REVEAL: _Words(
        QT_TRANSLATE_NOOP("Actions", "Enter my code"),
        typed=[
            (
                QT_TRANSLATE_NOOP("Command", "reveal"),
                QT_TRANSLATE_NOOP("Actions", "Type your code, and have your marks checked"),
            )
        ],
    ),
    Action.PLAY_ON: _Words(
        QT_TRANSLATE_NOOP("Actions", "Assume one slip"),
        typed=[
            (
                QT_TRANSLATE_NOOP("Command", "play on"),
                QT_TRANSLATE_NOOP("Actions", "Let the computer assume that one row is wrong"),
            )
        ],
    ),
    Action.PAUSE: _Words(
        QT_TRANSLATE_NOOP("Actions", "Pause"),
        key="Ctrl+P",
        typed=[
            (
                QT_TRANSLATE_NOOP("Command", "pause"),
                QT_TRANSLATE_NOOP("Actions", "Stop the clock and hide the board"),
            )
        ],
    ),
    Action.DECLINE_PAUSE: _Words(
        QT_TRANSLATE_NOOP("Actions", "No pause"),
        typed=[
            (
                QT_TRANSLATE_NOOP("Command", "decline"),
                QT_TRANSLATE_NOOP("Actions", "Refuse a pause, or stop asking for one"),
            ),
        ],
    ),
    Action.SAY: _Words(
        QT_TRANSLATE_NOOP("Actions", "Chat"),
        key="Ctrl+L",
        typed=[
            (
                QT_TRANSLATE_NOOP("Command", "say TEXT"),
                QT_TRANSLATE_NOOP("Actions", "Send a line of chat"),
            ),
            (
                QT_TRANSLATE_NOOP("Command", "bravo, wow, hmm, phew"),
                QT_TRANSLATE_NOOP("Actions", "Send a reaction"),
            ),
        ],
    ),
    Action.ADMIT: _Words(
        QT_TRANSLATE_NOOP("Actions", "Let in"),
        key="Ctrl+E",
        typed=[
            (
                QT_TRANSLATE_NOOP("Command", "admit [NAME]"),
                QT_TRANSLATE_NOOP("Actions", "Let in somebody who waits, by default the first"),
            ),
        ],
    ),
    Action.REFUSE: _Words(
        QT_TRANSLATE_NOOP("Actions", "Not now"),
        typed=[
            (
                QT_TRANSLATE_NOOP("Command", "refuse [NAME]"),
                QT_TRANSLATE_NOOP("Actions", "Send away somebody who waits"),
            ),
        ],
    ),
    Action.INVITE: _Words(
        QT_TRANSLATE_NOOP("Actions", "Invite a friend from afar"),
        typed=[
            (
                QT_TRANSLATE_NOOP("Command", "invite"),
                QT_TRANSLATE_NOOP("Actions", "Make an invitation for a friend on another network"),
            ),
        ],
    ),
    Action.START: _Words(
        QT_TRANSLATE_NOOP("Actions", "Start the party"),
        typed=[
            (
                QT_TRANSLATE_NOOP("Command", "start"),
                QT_TRANSLATE_NOOP("Actions", "Start with those who are here"),
            ),
        ],
    ),
    Action.END_ROUND: _Words(
        QT_TRANSLATE_NOOP("Actions", "End the round"),
        question=QT_TRANSLATE_NOOP("Actions", "End the round now?"),
        typed=[
            (
                QT_TRANSLATE_NOOP("Command", "end round"),
                QT_TRANSLATE_NOOP("Actions", "Do not wait for the open boards"),
            ),
        ],
    ),
    Action.REMOVE: _Words(
        QT_TRANSLATE_NOOP("Actions", "Remove"),
        question=QT_TRANSLATE_NOOP("Actions", "Remove {name}?"),
        typed=[
            (
                QT_TRANSLATE_NOOP("Command", "remove NAME"),
                QT_TRANSLATE_NOOP("Actions", "Send a guest or a watcher away"),
            ),
        ],
    ),
    Action.END_PARTY: _Words(
        QT_TRANSLATE_NOOP("Actions", "End the party"),
        question=QT_TRANSLATE_NOOP("Actions", "End the party now?"),
        typed=[
            (
                QT_TRANSLATE_NOOP("Command", "end party"),
                QT_TRANSLATE_NOOP("Actions", "Go straight to the final standings"),
            ),
        ],
    ),
    Action.OTHER_TERMS: _Words(
        QT_TRANSLATE_NOOP("Actions", "Other terms…"),
        typed=[
            (
                QT_TRANSLATE_NOOP("Command", "terms"),
                QT_TRANSLATE_NOOP("Actions", "A rematch with other rules or rounds"),
            ),
        ],
    ),
    Action.DECLINE_REMATCH: _Words(
        QT_TRANSLATE_NOOP("Actions", "No rematch"),
        typed=[
            (
                QT_TRANSLATE_NOOP("Command", "decline"),
                QT_TRANSLATE_NOOP("Actions", "Refuse a rematch, or stop asking for one"),
            ),
        ],
    ),
    Action.CLAIM: _Words(
        QT_TRANSLATE_NOOP("Actions", "Claim the win"),
        typed=[
            (
                QT_TRANSLATE_NOOP("Command", "claim"),
                QT_TRANSLATE_NOOP("Actions", "Take the win from a player who has stayed away"),
            )
        ],
    ),
    Action.RECONNECT: _Words(
        QT_TRANSLATE_NOOP("Actions", "Try again"),
        typed=[
            (
                QT_TRANSLATE_NOOP("Command", "reconnect"),
                QT_TRANSLATE_NOOP("Actions", "Try the connection again"),
            )
        ],
    ),
    Action.CHANGE_ADDRESS: _Words(
        QT_TRANSLATE_NOOP("Actions", "Edit the address"),
        typed=[
            (
                QT_TRANSLATE_NOOP("Command", "address HOST"),
                QT_TRANSLATE_NOOP("Actions", "Look for the host at another address"),
            )
        ],
    ),
    Action.AGAIN: _Words(
        QT_TRANSLATE_NOOP("Actions", "Play again"),
        typed=[
            (
                QT_TRANSLATE_NOOP("Command", "again"),
                QT_TRANSLATE_NOOP("Actions", "Play another game like this one"),
            )
        ],
    ),
    Action.REMATCH: _Words(
        QT_TRANSLATE_NOOP("Actions", "Rematch"),
        typed=[
            (
                QT_TRANSLATE_NOOP("Command", "rematch"),
                QT_TRANSLATE_NOOP("Actions", "Play again when this match ends"),
            )
        ],
    ),
    Action.CONTINUE: _Words(QT_TRANSLATE_NOOP("Actions", "Continue")),
    Action.REVIEW: _Words(
        QT_TRANSLATE_NOOP("Actions", "Review"),
        typed=[
            (
                QT_TRANSLATE_NOOP("Command", "review"),
                QT_TRANSLATE_NOOP("Actions", "See what each guess was worth"),
            )
        ],
    ),
    Action.RETRY: _Words(QT_TRANSLATE_NOOP("Actions", "Try again from here")),
    Action.COPY_RESULT: _Words(
        QT_TRANSLATE_NOOP("Actions", "Copy result"),
        typed=[
            (
                QT_TRANSLATE_NOOP("Command", "share"),
                QT_TRANSLATE_NOOP("Actions", "Show the result, ready to copy"),
            )
        ],
    ),
    Action.EXPORT: _Words(QT_TRANSLATE_NOOP("Actions", "Export a game")),
    Action.DELETE: _Words(
        QT_TRANSLATE_NOOP("Actions", "Delete"),
        question=QT_TRANSLATE_NOOP("Actions", "Delete this game?"),
    ),
    Action.GIVE_UP: _Words(
        QT_TRANSLATE_NOOP("Actions", "Give up"),
        key="Ctrl+G",
        question=QT_TRANSLATE_NOOP("Actions", "Give up this board?"),
        typed=[
            (
                QT_TRANSLATE_NOOP("Command", "give up"),
                QT_TRANSLATE_NOOP("Actions", "End this board"),
            )
        ],
    ),
    Action.RESIGN: _Words(
        QT_TRANSLATE_NOOP("Actions", "Resign"),
        question=QT_TRANSLATE_NOOP("Actions", "Resign the match?"),
        typed=[
            (
                QT_TRANSLATE_NOOP("Command", "resign"),
                QT_TRANSLATE_NOOP("Actions", "Concede the match"),
            )
        ],
    ),
    Action.LEAVE: _Words(
        QT_TRANSLATE_NOOP("Actions", "Leave"),
        key="Ctrl+W",
        question=QT_TRANSLATE_NOOP("Actions", "Leave the match?"),
        typed=[
            (
                QT_TRANSLATE_NOOP("Command", "quit"),
                QT_TRANSLATE_NOOP("Actions", "Leave; an unfinished game can be continued"),
            )
        ],
    ),
}


REMEDIES = (Action.CLAIM, Action.RECONNECT, Action.CHANGE_ADDRESS)
"""These are shown beside the trouble with a connection."""


def action_label(action: Action) -> str:
    return translate("Actions", _WORDS[action].label)


def action_key(action: Action) -> str:
    return _WORDS[action].key


def action_question(action: Action) -> str:
    return translate("Actions", _WORDS[action].question)


def typed_words(action: Action) -> list[tuple[str, str]]:
    return [
        (translate("Command", words), translate("Actions", meaning))
        for words, meaning in _WORDS[action].typed
    ]
