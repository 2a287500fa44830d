"""Setting up a match: the fields that all three kinds share, and the one played here."""

from PySide6.QtCore import QCoreApplication, Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QPushButton, QWidget

from mastermind_qt.game.level import Level
from mastermind_qt.game.setup import ROUNDS, TURN_SECONDS, Maker, Terms, TieBreak, clean_name
from mastermind_qt.gui.dialogs.form import FormDialog, name_box, number_box, paragraph
from mastermind_qt.gui.dialogs.rules import RulesBox
from mastermind_qt.gui.labels import unbroken
from mastermind_qt.runtime.games import Games
from mastermind_qt.runtime.preferences import Preferences
from mastermind_qt.runtime.wording.game import friends_name, level_name, rules_text

translate = QCoreApplication.translate


class MatchDialog(FormDialog):
    """Subclasses lay the fields out, some of them under More options."""

    begun = Signal(object)
    """With the session, already started."""

    def __init__(
        self, parent: QWidget, games: Games, preferences: Preferences, title: str, verb: str
    ) -> None:
        super().__init__(parent, title, verb)
        self._games = games
        self._preferences = preferences
        self._folded: list[QWidget] = []
        terms = preferences.terms
        self.name = name_box(preferences.name)
        self.rounds = number_box(ROUNDS, terms.rounds)
        self.rules = RulesBox(terms.rules)
        self.rules.changed.connect(self._describe_rules)
        self._about_rules = paragraph("", "dim")
        self._describe_rules()
        # One below the shortest turn stands for no clock.
        seconds = range(TURN_SECONDS.start - 1, TURN_SECONDS.stop)
        self.clock = number_box(seconds, terms.turn_seconds or seconds.start)
        self.clock.setSpecialValueText(translate("Dialog", "No clock"))
        self.maker = QComboBox()
        self.maker.addItem(translate("Dialog", "Random"), Maker.RANDOM.value)
        self.maker.addItem(translate("Dialog", "Me"), Maker.ME.value)
        self.maker.addItem(translate("Dialog", "My opponent"), Maker.OPPONENT.value)
        self.maker.setCurrentIndex(self.maker.findData(terms.maker.value))
        self.by_time = QCheckBox(translate("Dialog", "&Break a tie by thinking time"))
        self.by_time.setChecked(terms.tie_break is TieBreak.TIME)
        self.at_once = QCheckBox(translate("Dialog", "Both crack at &once"))
        self.at_once.setChecked(terms.both_at_once)
        self.more = QPushButton(autoDefault=False)
        self.more.setCheckable(True)
        self.more.setObjectName("quiet")
        self.more.toggled.connect(self._fold)

    def _add_name(self) -> None:
        self.add_field(translate("Dialog", "Your &name"), self.name)

    def _add_rules(self) -> None:
        self.add_field(translate("Dialog", "&Rounds"), self.rounds)
        self.add_field(translate("Dialog", "R&ules"), self.rules)
        self.add_field("", self._about_rules)

    def _add_more(self) -> None:
        """What is added from here on is folded away."""
        self.form.addRow(self.more)
        self._fold()

    def _add_options(self, *, network: bool) -> None:
        self.add_field(translate("Dialog", "&Seconds a turn"), self.clock)
        self.add_field(translate("Dialog", "&First codemaker"), self.maker)
        self.add_field("", self.by_time)
        if network:
            self.add_field("", self.at_once)

    def add_field(self, label: str, field: QWidget) -> None:
        super().add_field(label, field)
        if self.form.indexOf(self.more) >= 0:
            self._folded.append(field)
            self.form.setRowVisible(field, False)

    def _terms(self, *, people: bool = True, network: bool = True) -> Terms:
        """They are remembered, with the name."""
        self._preferences.name = clean_name(self.name.text())
        seconds = self.clock.value()
        self._preferences.terms = terms = Terms(
            self.rules.rules,
            self.rounds.value(),
            seconds if seconds in TURN_SECONDS else None,
            Maker(self.maker.currentData()),
            TieBreak.TIME if people and self.by_time.isChecked() else TieBreak.DRAW,
            network and self.at_once.isChecked(),
        )
        return terms

    def _describe_rules(self) -> None:
        self._about_rules.setText(unbroken(rules_text(self.rules.rules, in_match=True)))

    def _fold(self) -> None:
        shown = self.more.isChecked()
        self.more.setText(
            translate("Dialog", "Fewer o&ptions") if shown else translate("Dialog", "More o&ptions")
        )
        for field in self._folded:
            self.form.setRowVisible(field, shown)


class LocalMatchDialog(MatchDialog):
    def __init__(self, parent: QWidget, games: Games, preferences: Preferences) -> None:
        title, verb = translate("Dialog", "Play a match here"), translate("Dialog", "Play")
        super().__init__(parent, games, preferences, title, verb)
        self.opponent = QComboBox()
        self.opponent.addItems(
            [translate("Dialog", "The computer"), translate("Dialog", "A friend at this screen")]
        )
        self.opponent.setCurrentIndex(preferences.against_friend)
        self.opponent.currentIndexChanged.connect(self._follow_opponent)
        self.level = QComboBox()
        for level in Level:
            self.level.addItem(level_name(level), level.value)
        self.level.setCurrentIndex(self.level.findData(preferences.match_level.value))
        self.friend = name_box(preferences.friend or friends_name())
        self._add_name()
        self.add_field(translate("Dialog", "&Against"), self.opponent)
        self.add_field(translate("Dialog", "&Level"), self.level)
        self.add_field(translate("Dialog", "&Their name"), self.friend)
        self._add_rules()
        self._add_more()
        self._add_options(network=False)
        self._follow_opponent()
        self.name.setFocus()

    def submit(self) -> None:
        preferences, people = self._preferences, bool(self.opponent.currentIndex())
        terms = self._terms(people=people, network=False)
        preferences.against_friend = people
        if people:
            preferences.friend = clean_name(self.friend.text())
            session = self._games.same_screen(terms, preferences.name, preferences.friend)
        else:
            preferences.match_level = Level(self.level.currentData())
            session = self._games.against_computer(terms, preferences.name, preferences.match_level)
        session.start()
        self.accept()
        self.begun.emit(session)

    def _follow_opponent(self) -> None:
        people = bool(self.opponent.currentIndex())
        self.form.setRowVisible(self.level, not people)
        self.form.setRowVisible(self.friend, people)
        self.by_time.setEnabled(people)
