"""Objects whose typed properties QML is bound to."""

from typing import Any, TypeVar, cast

from PySide6.QtCore import Property, QObject, Signal

T = TypeVar("T", str, bool, int, float, list[str])

_QT_TYPES: dict[type, type | str] = {list: "QStringList"}


class ViewModel(QObject):
    """A subclass declares `changed`, and its `shown` properties. It assigns them, then publishes.

    `changed` is not declared here, since Qt takes no inherited signal to notify a property.

    Connect only methods that are marked `Slot`. For any other, PySide gives the object a
    metaobject that dies with it. QML remembers metaobjects by their address for ever, and would
    read a later object with the properties of the dead one.
    """

    changed: Signal

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._shown: dict[object, object] = {}
        self._published: dict[object, object] = {}

    def publish(self) -> None:
        """One signal for all that differs, so that QML never sees half of a change."""
        if self._shown != self._published:
            self._published = dict(self._shown)
            self.changed.emit()


def shown(default: T, changed: Signal) -> T:
    """A property of a `ViewModel`, which has the type of its default for both QML and mypy."""
    key = object()

    def read(view: ViewModel) -> object:
        return view._shown.get(key, default)

    def write(view: ViewModel, value: object) -> None:
        view._shown[key] = value

    kind: Any = _QT_TYPES.get(type(default), type(default))
    return cast("T", Property(kind, read, write, notify=changed))
