"""A model over a list of named tuples or structs, which tells its views only what differs."""

from collections.abc import Sequence
from operator import attrgetter
from typing import Any, Generic, TypeVar

from PySide6.QtCore import (
    QAbstractTableModel,
    QByteArray,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
)

Index = QModelIndex | QPersistentModelIndex
ROOT = QModelIndex()
# As numbers, since the home screen must not wait for PySide to build the `Qt` namespace.
DISPLAY_ROLE, _FIRST_ROLE = 0, 257

T = TypeVar("T")


def qml_name(name: str) -> str:
    first, *rest = name.split("_")
    return first + "".join(map(str.capitalize, rest))


class ValueModel(QAbstractTableModel, Generic[T]):
    """Each field and each property of the values is a role, for QML's delegates."""

    def __init__(self, kind: type[T], parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.values: list[T] = []
        properties = [name for name, each in vars(kind).items() if isinstance(each, property)]
        self._fields = dict(enumerate([*kind.__annotations__, *properties], _FIRST_ROLE))

    @property
    def spoken(self) -> list[str]:
        """For values that have a field of that name."""
        return list(map(attrgetter("spoken"), self.values))

    def roleNames(self) -> dict[int, QByteArray]:
        return {role: QByteArray(qml_name(name).encode()) for role, name in self._fields.items()}

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.values)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else 1

    def data(self, index: Index, role: int = DISPLAY_ROLE) -> Any:
        if not index.isValid() or role not in self._fields:
            return None
        value = getattr(self.values[index.row()], self._fields[role])
        return list(value) if isinstance(value, tuple) else value

    def set_values(self, values: Sequence[T]) -> None:
        old, new = len(self.values), len(values)
        if new < old:
            self.beginRemoveRows(ROOT, new, old - 1)
            del self.values[new:]
            self.endRemoveRows()
        for row in range(min(old, new)):
            before, after = self.values[row], values[row]
            if before != after:
                self.values[row] = after
                last = self.columnCount() - 1
                # A table's columns are drawn from many fields, so there every role has changed.
                roles = [] if last else self._roles_that_differ(before, after)
                self.dataChanged.emit(self.index(row, 0), self.index(row, last), roles)
        if new > old:
            self.beginInsertRows(ROOT, old, new - 1)
            self.values += values[old:]
            self.endInsertRows()

    def _roles_that_differ(self, before: object, after: object) -> list[int]:
        return [
            role
            for role, name in self._fields.items()
            if getattr(before, name) != getattr(after, name)
        ]
