"""Which digit a key stands for, on any keyboard layout."""

import sys

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

# Where the key marked 1 is, so that the top row works by position, without Shift on AZERTY.
_FIRST_SCAN_CODE = 2 if sys.platform == "win32" else 10
# From 1 to 0. A Mac's virtual keys name places on the keyboard, whatever the layout.
_MAC_TOP_ROW = (18, 19, 20, 21, 23, 22, 26, 28, 25, 29)
_Key = Qt.Key
_KEYPAD_WITHOUT_NUM_LOCK = (
    _Key.Key_Insert,
    _Key.Key_End,
    _Key.Key_Down,
    _Key.Key_PageDown,
    _Key.Key_Left,
    _Key.Key_Clear,
    _Key.Key_Right,
    _Key.Key_Home,
    _Key.Key_Up,
    _Key.Key_PageUp,
)


def with_scan_code(event: QKeyEvent) -> QKeyEvent:
    """A Mac gives no scan codes, and QML is not told the virtual key that stands in for them."""
    if sys.platform == "darwin" and (virtual := event.nativeVirtualKey()) in _MAC_TOP_ROW:
        scan_code = _FIRST_SCAN_CODE + _MAC_TOP_ROW.index(virtual)
        native = scan_code, virtual, event.nativeModifiers()
        return QKeyEvent(
            event.type(),
            event.key(),
            event.modifiers(),
            *native,
            event.text(),
            event.isAutoRepeat(),
        )
    return event


def digit_of(key: int, scan_code: int, modifiers: Qt.KeyboardModifier) -> int | None:
    if _Key.Key_0 <= key <= _Key.Key_9:
        return key - _Key.Key_0
    if modifiers & Qt.KeyboardModifier.KeypadModifier:
        # A Mac has no Num Lock, and counts its arrow keys as part of the keypad.
        known = key in _KEYPAD_WITHOUT_NUM_LOCK and sys.platform != "darwin"
        return _KEYPAD_WITHOUT_NUM_LOCK.index(key) if known else None
    place = scan_code - _FIRST_SCAN_CODE
    return (place + 1) % 10 if 0 <= place < 10 else None
