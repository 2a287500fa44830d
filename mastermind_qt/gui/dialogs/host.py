"""Hosting: one dialog for a match and for a party."""

from dataclasses import replace

from PySide6.QtWidgets import QWidget

from mastermind_qt.game.setup import Maker, Terms, Way
from mastermind_qt.gui.dialogs.form import Segments
from mastermind_qt.gui.dialogs.start import StartDialog, choice_box
from mastermind_qt.kinds.ways import HOST, PARTY
from mastermind_qt.runtime.games import Games
from mastermind_qt.runtime.preferences import Preferences
from mastermind_qt.view.words.party import (
    codes_title,
    maker_choices,
    occasion_choices,
    occasion_title,
)


class HostDialog(StartDialog):
    """It has the fields of both, and shows those of the one that is chosen."""

    def __init__(self, parent: QWidget, games: Games, preferences: Preferences) -> None:
        super().__init__(parent, HOST, games, preferences)
        self.occasion.changed.connect(self._follow_occasion)
        self._follow_occasion()

    def _add_terms(self) -> None:
        self.occasion = Segments(occasion_choices(), self._preferences.hosts_party)
        self.add_field(occasion_title(), self.occasion)
        super()._add_terms()

    def _add_main_terms(self) -> None:
        self.codes = choice_box(maker_choices(), self._preferences.choices(PARTY).terms.maker)
        self.add_field(codes_title(), self.codes)

    def _terms(self) -> Terms:
        terms = super()._terms()
        if self._entry is HOST:
            return terms
        return replace(terms, maker=Maker(self.codes.currentData())).fitted_to(Way.PARTY)

    def _follow_occasion(self) -> None:
        self._entry = PARTY if self.occasion.chosen else HOST
        self.form.setRowVisible(self.at_once, self._entry is HOST)
        self.form.setRowVisible(self.codes, self._entry is PARTY)
        self._fold(bool(self.more and self.more.isChecked()))

    def _fold(self, shown: bool) -> None:
        super()._fold(shown)
        if shown and self._entry is PARTY:
            self.form.setRowVisible(self.maker, False)
            self.form.setRowVisible(self.by_time, False)
