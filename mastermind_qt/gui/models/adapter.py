"""Showing a struct to QML, as an object with a typed property for each of its fields."""

from collections.abc import Iterator
from enum import Enum
from functools import partial
from types import NoneType, UnionType
from typing import Any, ClassVar, Generic, TypeVar, get_args, get_origin, get_type_hints

from msgspec import Struct
from msgspec.structs import astuple
from PySide6.QtCore import Property, QAbstractItemModel, QObject, Signal

from mastermind_qt.gui.models.buttons import Button, ButtonModel
from mastermind_qt.gui.models.tiles import TileModel
from mastermind_qt.gui.models.values import ValueModel, qml_name
from mastermind_qt.view.values import buttons
from mastermind_qt.view.values.panels import PuzzleTile

S = TypeVar("S", bound=Struct)

_SCALARS: dict[Any, Any] = {str: str, bool: bool, int: int, float: float}
_SCALARS |= {tuple[str, ...]: "QStringList", tuple[int, ...]: "QList<int>"}
_PRESSABLE: dict[Any, Any] = {buttons.Button: ButtonModel, PuzzleTile: TileModel}
_adapters: dict[type, Any] = {}


class Adapter(QObject, Generic[S]):
    """A subclass names the struct that it `shows`, and gets these properties from its fields:

    | A field or a property of this type | Becomes |
    |---|---|
    | `str`, `bool`, `int`, `float`, an enum, or a tuple of `str` or `int` | the same value |
    | A tuple of structs | an item model, with a role for each of their fields |
    | A struct that has an adapter, or `None` | that adapter, which is `open` unless it is `None` |

    Names become camel case, and other fields are left out. qmllint is given the result, so a
    misspelt property fails the checks.

    Connect only methods that are marked `Slot`, for the reason that `ViewModel` gives.
    """

    shows: ClassVar[Any]
    changed: Signal
    sent = Signal(object)
    """What a button or a slot of this part, or of a part inside it, asks for."""
    _parts: ClassVar[dict[str, Any]]
    _scalars: ClassVar[list[str]]

    def __init_subclass__(cls) -> None:
        # PySide reads the class for its properties just after this has run.
        cls.changed = vars(cls).get("changed") or Signal()
        cls._parts, cls._scalars, _adapters[cls.shows] = {}, [], cls
        properties = {"open": Property(bool, lambda self: self.is_open, notify=cls.changed)}
        for name, kind in _fields(cls.shows):
            item = get_args(kind)[0] if get_origin(kind) is tuple else None
            if (isinstance(kind, type) and issubclass(kind, Enum)) or kind in _SCALARS:
                cls._scalars.append(name)
                read = partial(_read, name)
                properties[name] = Property(_SCALARS.get(kind, str), read, notify=cls.changed)
            elif part := _adapters.get(kind) or _PRESSABLE.get(item):
                cls._parts[name] = part
                properties[name] = Property(part, partial(_part, name), constant=True)
            elif isinstance(item, type) and issubclass(item, Struct):
                cls._parts[name] = partial(ValueModel, item)
                properties[name] = Property(QAbstractItemModel, partial(_part, name), constant=True)
        for name, each in properties.items():
            setattr(cls, qml_name(name), each)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.value: S = self.shows()
        self.is_open = False
        self.parts = {name: make(self) for name, make in self._parts.items()}
        for part in self.parts.values():
            if isinstance(part, Adapter | ButtonModel | TileModel):
                (part.sent if isinstance(part, Adapter) else part.pressed).connect(self.sent)

    def show(self, value: S | None) -> None:
        if value is None:
            if self.is_open:
                # QML first takes down what draws the old value, so nothing draws the empty one.
                self.is_open = False
                self.changed.emit()
                self._take(self.shows())
        elif value != self.value or not self.is_open:
            self._take(value, opens=True)

    def _take(self, value: S, *, opens: bool = False) -> None:
        old, self.value, differs = self.value, value, opens and not self.is_open
        self.is_open |= opens
        for name, part in self.parts.items():
            if (new := getattr(value, name)) is not None:
                _show(part, new)
        if differs or any(getattr(old, name) != getattr(value, name) for name in self._scalars):
            self.changed.emit()
        for name, part in self.parts.items():
            if getattr(value, name) is None:
                part.show(None)


def _fields(struct: type) -> Iterator[tuple[str, Any]]:
    """A field that may be `None` is given by its other type, if that is a struct."""
    for name, kind in get_type_hints(struct).items():
        others = [each for each in get_args(kind) if each is not NoneType]
        yield name, others[0] if isinstance(kind, UnionType) and others[0] in _adapters else kind
    for name, each in vars(struct).items():
        if isinstance(each, property):
            yield name, get_type_hints(each.fget)["return"]


def _read(name: str, adapter: Adapter[Any]) -> object:
    value = getattr(adapter.value, name)
    return (
        list(value)
        if isinstance(value, tuple)
        else str(value)
        if isinstance(value, Enum)
        else value
    )


def _part(name: str, adapter: Adapter[Any]) -> QObject:
    return adapter.parts[name]  # type: ignore[no-any-return]


def _show(part: Any, value: Any) -> None:
    if isinstance(part, Adapter):
        part.show(value)
    else:
        part.set_values(as_buttons(value) if isinstance(part, ButtonModel) else value)


def as_buttons(shown: tuple[buttons.Button, ...]) -> list[Button]:
    return [Button(*astuple(each)) for each in shown]
