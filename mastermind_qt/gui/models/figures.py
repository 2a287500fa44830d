"""The rings, the chart and the list of codes that several screens draw."""

from collections.abc import Sequence

from PySide6.QtCore import QObject
from PySide6.QtQml import QmlElement

from mastermind_qt.game.codes import Code
from mastermind_qt.game.rules import Rules
from mastermind_qt.gui.models.adapter import Adapter
from mastermind_qt.gui.models.values import ValueModel
from mastermind_qt.view.rows import listed_codes
from mastermind_qt.view.values import panels

QML_IMPORT_NAME, QML_IMPORT_MAJOR_VERSION = "Mastermind.Figures", 1


@QmlElement
class RatingView(Adapter[panels.RatingView]):
    shows = panels.RatingView


@QmlElement
class TriesView(Adapter[panels.TriesView]):
    shows = panels.TriesView


class CodesModel(ValueModel[panels.ListedCode]):
    def __init__(self, parent: QObject) -> None:
        super().__init__(panels.ListedCode, parent)

    def show(self, rules: Rules, codes: Sequence[Code]) -> None:
        self.set_values(listed_codes(rules, codes))
