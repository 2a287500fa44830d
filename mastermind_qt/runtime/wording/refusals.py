"""Refusals, network troubles and storage mishaps."""

from PySide6.QtCore import QCoreApplication

from mastermind_qt.game.refusal import QT_TRANSLATE_NOOP, Refusal
from mastermind_qt.game.words import visible
from mastermind_qt.storage.mishap import Fault, Mishap

translate = QCoreApplication.translate

# SQLite gives its causes in English, and so do most systems. A rarer one is shown as it comes.
_CAUSES = (
    QT_TRANSLATE_NOOP("Cause", "No such file or directory"),
    QT_TRANSLATE_NOOP("Cause", "Permission denied"),
    QT_TRANSLATE_NOOP("Cause", "Is a directory"),
    QT_TRANSLATE_NOOP("Cause", "Not a directory"),
    QT_TRANSLATE_NOOP("Cause", "File exists"),
    QT_TRANSLATE_NOOP("Cause", "File name too long"),
    QT_TRANSLATE_NOOP("Cause", "No space left on device"),
    QT_TRANSLATE_NOOP("Cause", "Read-only file system"),
    QT_TRANSLATE_NOOP("Cause", "database or disk is full"),
    QT_TRANSLATE_NOOP("Cause", "database is locked"),
    QT_TRANSLATE_NOOP("Cause", "disk I/O error"),
    QT_TRANSLATE_NOOP("Cause", "unable to open database file"),
    QT_TRANSLATE_NOOP("Cause", "attempt to write a readonly database"),
)


def refusal_clause(refusal: Refusal) -> str:
    """To follow "Sorry,"."""
    values = {
        name: translate("Colour", str(value)) if name.endswith("colour") else value
        for name, value in refusal.values.items()
    }
    return translate("Reason", refusal.reason.value).format(**values)


def refusal_sentence(refusal: Refusal) -> str:
    clause = refusal_clause(refusal)
    # What the player typed is shown back as it was.
    typed_first = clause.startswith(str(refusal.values.get("text", "\0")))
    return (clause if typed_first else clause[:1].upper() + clause[1:]) + "."


def cause_clause(cause: str | Refusal) -> str:
    if isinstance(cause, Refusal):
        return refusal_clause(cause)
    return translate("Cause", cause) if cause in _CAUSES else cause


def mishap_sentence(mishap: Mishap) -> str:
    cause = cause_clause(mishap.cause)
    return {
        Fault.SET_ASIDE: translate(
            "Mishap", "The journal of games was damaged. It is now at {path}, and a new one begun."
        ),
        Fault.NEWER: translate(
            "Mishap",
            "The journal at {path} is from a newer version and is left untouched. "
            "Games are not being saved until you update.",
        ),
        Fault.NOT_SAVING: translate(
            "Mishap", "The game is not being saved to {path} ({cause}). You can play on."
        ),
        Fault.NO_SUCH_GAME: translate("Mishap", "There is no such game."),
        Fault.IN_USE: translate("Mishap", "That game is open in another window or terminal."),
        Fault.DAMAGED_GAME: translate("Mishap", "That game is damaged and cannot be opened."),
        Fault.UNREADABLE: translate("Mishap", "The journal at {path} could not be read ({cause})."),
        Fault.NO_GAME_YET: translate("Mishap", "No game has been played yet."),
        Fault.NO_FINISHED_GAME: translate("Mishap", "No game has been finished yet."),
        Fault.OVER: translate("Mishap", "That game is over."),
        Fault.IMPORTED: translate("Mishap", "An imported game cannot be continued."),
        Fault.NOT_DELETED: translate(
            "Mishap", "The game was not deleted: {path} cannot be written to."
        ),
        Fault.NOT_WRITTEN: translate("Mishap", "{path} could not be written ({cause})."),
        Fault.IS_THE_JOURNAL: translate(
            "Mishap", "{path} is the journal itself. Choose another file."
        ),
        Fault.NOT_READ: translate("Mishap", "{path} could not be read ({cause})."),
        Fault.TOO_BIG: translate("Mishap", "{path} is too big to be an exported game."),
        Fault.NOT_TEXT: translate("Mishap", "{path} is not text in UTF-8 or UTF-16."),
        Fault.CUT: translate("Mishap", "{path} is cut short: the end of the game is missing."),
        Fault.NOT_JSON: translate("Mishap", "{path} is not valid JSON at line {position}."),
        Fault.NOT_A_GAME: translate("Mishap", "{path} is not an exported game."),
        Fault.NEWER_FILE: translate(
            "Mishap", "{path} is from a newer version. Update to import it."
        ),
        Fault.BAD_FIELD: translate("Mishap", "{path} has a missing or wrong field ({cause})."),
        Fault.BAD_EVENT: translate(
            "Mishap", "{path} fails its replay at event {position}: {cause}."
        ),
        Fault.OTHER_CODE: translate(
            "Mishap", "{path} fails its audit: a code revealed is not the one that was hidden."
        ),
        Fault.ILLEGAL_CODE: translate(
            "Mishap", "{path} fails its audit: a hidden code breaks the rules."
        ),
        Fault.WRONG_MARKS: translate("Mishap", "{path} fails its audit: a row is marked wrongly."),
        Fault.OTHER_LOG: translate(
            "Mishap", "{path} is game {position} of the history, but with other moves."
        ),
        Fault.NOT_STORED: translate(
            "Mishap", "{path} was not imported, since games are not being saved."
        ),
    }[mishap.fault].format(
        path=_one_line(mishap.path), cause=_one_line(cause), position=mishap.position
    )


def _one_line(text: str) -> str:
    return " ".join(visible(text).splitlines())
