"""What the assistant has found, in words."""

from mastermind_qt.runtime.assistant import Assistant, Findings
from mastermind_qt.view.words.reader import locale, translate


def opening_sentence() -> str:
    return translate(
        "Assistant", "Enter each guess that is played, with its marks. Nothing here is scored."
    )


def other_board_text() -> str:
    return translate("Assistant", "Other board")


def guess_words(assistant: Assistant, found: Findings) -> tuple[str, str]:
    """A headline for the suggested guess, and what it would do."""
    if assistant.cracked:
        return translate("Assistant", "That was the code"), ""
    if found.count == 1:
        return translate("Assistant", "The code must be"), ""
    gain = translate("Assistant", "It leaves {worst} at most.")
    chance = (
        translate("Assistant", "It may be the code.")
        if found.can_win
        else translate("Assistant", "It cannot be the code, but it tells more.")
    )
    worst = locale().toString(found.worst)
    return translate("Assistant", "A best next guess"), f"{gain.format(worst=worst)} {chance}"
