"""Filling a row from the keyboard and the clipboard."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QCoreApplication, QKeyCombination, QLocale, Qt
from PySide6.QtGui import QGuiApplication, QKeySequence

from mastermind_qt.game.parsing.typed import colours_with_initial
from mastermind_qt.game.refusal import Refusal
from mastermind_qt.game.sharing.pasted import looks_sent
from mastermind_qt.gui.models.draft import Draft
from mastermind_qt.gui.models.keys import digit_of
from mastermind_qt.runtime.preferences import LANGUAGES
from mastermind_qt.view.rows import how_to_place
from mastermind_qt.view.words.refusals import refusal_sentence
from mastermind_qt.view.words.rules import symbol_name

translate = QCoreApplication.translate

_Key = Qt.Key
_Held = Qt.KeyboardModifier
_LONGEST_PASTE = 1000


def type_into(draft: Draft, key: int, text: str, scan_code: int, held: _Held) -> bool:
    """Whether the key meant something."""
    editing: dict[int, Callable[[], None]] = {
        _Key.Key_Backspace: draft.erase,
        _Key.Key_Delete: draft.erase,
        _Key.Key_Left: partial(draft.step, -1),
        _Key.Key_Right: partial(draft.step, 1),
        _Key.Key_Equal: draft.repeat_last,
    }
    if (digit := digit_of(key, scan_code, held)) is not None:
        symbol = digit if draft.rules.digits else (digit - 1) % 10
        if symbol >= draft.rules.symbols:
            draft.remark_on(how_to_place(draft.rules))
        else:
            (draft.note if held & _Held.ControlModifier else draft.put)(symbol)
    elif is_key(QKeySequence.StandardKey.Paste, key, held):
        _paste(draft)
    elif key in editing:
        editing[key]()
    elif text.isalpha() and not (
        draft.rules.digits or held & (_Held.ControlModifier | _Held.AltModifier)
    ):
        return _put_by_initial(draft, text, second=bool(held & _Held.ShiftModifier))
    else:
        return False
    return True


def is_key(standard: QKeySequence.StandardKey, key: int, held: _Held) -> bool:
    return QKeySequence(QKeyCombination(held, _Key(key))) in QKeySequence.keyBindings(standard)


def pastes_from_friend(key: int, held: _Held) -> bool:
    """Whether this pastes a game, well typed or not, rather than a row."""
    return is_key(QKeySequence.StandardKey.Paste, key, held) and looks_sent(
        QGuiApplication.clipboard().text()
    )


def _paste(draft: Draft) -> None:
    try:
        draft.retype(draft.rules.parse(QGuiApplication.clipboard().text()[:_LONGEST_PASTE]))
    except Refusal as refusal:
        draft.remark_on(refusal_sentence(refusal))


def _put_by_initial(draft: Draft, letter: str, *, second: bool) -> bool:
    spoken = QLocale().name()[:2]
    language = list(LANGUAGES).index(spoken) if spoken in LANGUAGES else 0
    colours = colours_with_initial(letter, draft.rules.symbols, language)
    if colours:
        draft.put(colours[-1 if second else 0])
    if len(colours) > 1:
        first, last = (symbol_name(draft.rules, colours[end]) for end in (0, -1))
        text = translate("Draft", "{key} is {first}, and with Shift it is {second}.")
        draft.remark_on(text.format(key=letter.upper(), first=first, second=last))
    return bool(colours)
