"""Refusals, network troubles and storage mishaps."""

from PySide6.QtCore import QCoreApplication

from mastermind_qt.game.refusal import Refusal
from mastermind_qt.storage.mishap import Fault, Mishap

translate = QCoreApplication.translate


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


def mishap_sentence(mishap: Mishap) -> str:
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
    }[mishap.fault].format(path=mishap.path, cause=mishap.cause)
