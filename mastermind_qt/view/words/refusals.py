"""Putting a `Refusal` into the player's language."""

from mastermind_qt.game.parsing.words import as_spelled
from mastermind_qt.game.reasons import QT_TRANSLATE_NOOP, Reason
from mastermind_qt.game.refusal import Refusal
from mastermind_qt.view.words.game import minutes
from mastermind_qt.view.words.reader import translate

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
    values = {name: _worded(name, value) for name, value in refusal.values.items()}
    return translate("Reason", refusal.reason.value).format(**values)


def warning_sentence(warning: Reason) -> str:
    return refusal_sentence(Refusal(warning))


def refusal_sentence(refusal: Refusal) -> str:
    clause = refusal_clause(refusal)
    # A name, a path or what the player typed is shown as it is.
    if translate("Reason", refusal.reason.value).startswith("{"):
        return f"{clause}."
    return f"{clause[0].upper()}{clause[1:]}."


def _worded(name: str, value: object) -> str:
    if isinstance(value, Refusal):
        return refusal_clause(value)
    if name.endswith("colour"):
        return translate("Colour", str(value))
    if isinstance(value, float):
        return minutes(value)
    if name == "cause" and value in _CAUSES:
        return translate("Cause", value)
    return " ".join(as_spelled(str(value)).splitlines())
