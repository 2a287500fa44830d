"""Starting a game: a dialog with a field for each setting that its way of playing asks for."""

from collections.abc import Callable, Mapping
from enum import StrEnum
from typing import Any

from PySide6.QtCore import QCoreApplication, Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QLineEdit, QPushButton, QWidget

from mastermind_qt.game.level import Level
from mastermind_qt.game.reasoning.puzzles import check_size
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Unreadable
from mastermind_qt.game.setup import ROUNDS, TURN_SECONDS, Maker, Terms, TieBreak, Way, clean_name
from mastermind_qt.game.sharing.invitation import find_invitation
from mastermind_qt.game.sharing.pasted import read_pasted
from mastermind_qt.gui.dialogs.form import FormDialog, Segments, name_box, number_box, paragraph
from mastermind_qt.gui.dialogs.rules import RulesBox
from mastermind_qt.gui.models.requests import OnInvitation, OnPlan, OnPuzzle
from mastermind_qt.kinds.entry import Choices, Entry, Setting
from mastermind_qt.kinds.ways import plan_for
from mastermind_qt.protocol.address import DEFAULT_PORT
from mastermind_qt.runtime.games import Games
from mastermind_qt.runtime.preferences import Preferences
from mastermind_qt.runtime.sessions.network import NetworkSession
from mastermind_qt.runtime.sessions.session import Session
from mastermind_qt.view.words.game import friends_name, unbroken
from mastermind_qt.view.words.network import join_text
from mastermind_qt.view.words.refusals import refusal_sentence
from mastermind_qt.view.words.rules import (
    game_number_title,
    level_name,
    maker_name,
    play_order_choices,
    play_order_title,
    rules_name,
    rules_text,
)
from mastermind_qt.view.words.together import watchers_question
from mastermind_qt.view.words.ways import way_title

translate = QCoreApplication.translate

_Reader = Callable[[Choices], Choices]


class StartDialog(FormDialog):
    begun = Signal(object)
    """With the session, already started."""
    told = Signal(str)
    requested = Signal(object)
    """For a puzzle to be made, a board that would replace a begun one, or an invitation."""

    def __init__(
        self,
        parent: QWidget,
        entry: Entry,
        games: Games,
        preferences: Preferences,
        last: Choices | None = None,
    ) -> None:
        """`last` fills the fields, in the place of what was chosen last."""
        super().__init__(parent, way_title(entry), _verb(entry))
        self._entry, self._games, self._preferences = entry, games, preferences
        self._last = last or preferences.choices(entry)
        self._readers: list[_Reader] = []
        self._folded: list[QWidget] = []
        self.more: QPushButton | None = None
        for setting in Setting:
            if setting in entry.settings:
                self._add(setting)

    def add_field(self, label: str, field: QWidget) -> None:
        """Whatever follows More options is folded away under it."""
        super().add_field(label, field)
        if self.focusWidget() is None:
            field.setFocus()
        if self.more:
            self._folded.append(field)
            self.form.setRowVisible(field, False)

    def submit(self) -> None:
        if Setting.GAME_NUMBER in self._entry.settings and find_invitation(self.number.text()):
            self.accept()
            self.requested.emit(OnInvitation(self.number.text()))
            return
        choices = self._choices()
        plan = plan_for(self._entry, choices)
        if puzzle := self._games.puzzle_for(plan):
            check_size(puzzle.rules)
            self.accept()
            self.requested.emit(OnPuzzle(puzzle))
            return
        if self._games.board_at_stake(plan):
            self._preferences.remember(self._entry, choices)
            self.accept()
            self.requested.emit(OnPlan(plan))
            return
        session = self._games.begin(plan)
        session.start()
        if isinstance(session, NetworkSession) and session.problem:
            self.say(refusal_sentence(session.problem))
            session.close()
            self._point_at_port()
        else:
            self._hand_over(session, choices)

    def _choices(self) -> Choices:
        choices = self._last
        for read in self._readers:
            choices = read(choices)
        return choices

    def _hand_over(self, session: Session, choices: Choices) -> None:
        self._preferences.remember(self._entry, choices)
        self.accept()
        self.begun.emit(session)

    def _add(self, setting: Setting) -> None:
        last, read = self._last, self._readers.append
        match setting:
            case Setting.NAME:
                unasked = self._entry.way.over_network and not self._preferences.has_name
                self.name = name_box("" if unasked else last.name)
                self.name.setPlaceholderText(translate("Dialog", "What the others will see"))
                self.add_field(translate("Dialog", "Your &name"), self.name)
                read(lambda chosen: chosen._replace(name=self._name()))
            case Setting.FRIEND:
                self.friend = name_box(last.opponent or friends_name())
                self.add_field(translate("Dialog", "&Their name"), self.friend)
                read(lambda chosen: chosen._replace(opponent=clean_name(self.friend.text())))
            case Setting.LEVEL:
                self.level = choice_box({each: level_name(each) for each in Level}, last.level)
                self.add_field(translate("Dialog", "&Level"), self.level)
                read(lambda chosen: chosen._replace(level=Level(self.level.currentData())))
            case Setting.GAME_NUMBER:
                self._add_game_number()
            case Setting.TERMS:
                self._add_terms()
            case Setting.WATCHERS:
                hosting = Setting.PORT in self._entry.settings
                self.watchers = QCheckBox(watchers_question(hosting=hosting))
                self.watchers.setChecked(last.watchers)
                self.add_field("", self.watchers)
                read(lambda chosen: chosen._replace(watchers=self.watchers.isChecked()))
            case Setting.PORT:
                self.port = number_box(range(65536), last.port or DEFAULT_PORT)
                self.port.setSpecialValueText(translate("Dialog", "Any free port"))
                self.add_field(translate("Dialog", "Por&t"), self.port)
                read(lambda chosen: chosen._replace(port=self.port.value()))

    def _name(self) -> str:
        if not self._entry.way.over_network:
            return clean_name(self.name.text())
        if not self.name.text().strip():
            self.name.setFocus()
            raise Unreadable(Reason.NAME_NEEDED)
        # It is kept at once, so that it need not be typed again if the game cannot be reached.
        self._preferences.name = name = clean_name(self.name.text())
        return name

    def _add_game_number(self) -> None:
        rules = self._last.terms.rules
        about = translate(
            "Dialog",
            "Paste or type what a friend sent: a game number, a puzzle's number or a code. "
            "A number with no rules before it is played by {name}: {rules}.",
        )
        self.form.addRow(
            paragraph(about.format(name=rules_name(rules), rules=rules_text(rules)), "dim")
        )
        self.number = QLineEdit()
        self.add_field(game_number_title(), self.number)
        self._readers.append(lambda chosen: chosen.with_pasted(read_pasted(self.number.text())))

    def _add_terms(self) -> None:
        self._add_rules()
        self.at_once = Segments(play_order_choices(), self._last.terms.both_at_once)
        self.at_once.buttons[1].setToolTip(
            translate("Dialog", "Each hides a code, and nobody waits while the other cracks.")
        )
        if self._entry.way is Way.NETWORK:
            self.add_field(play_order_title(), self.at_once)
        self._add_main_terms()
        self._add_more()
        self._add_options()

    def _add_main_terms(self) -> None:
        """For a subclass's own fields, which stand above More options."""

    def _add_rules(self) -> None:
        self.rounds = number_box(ROUNDS, self._last.terms.rounds)
        self.rules = RulesBox(self._last.terms.rules)
        self._about_rules = paragraph("", "dim")
        self.rules.changed.connect(self._describe_rules)
        self._describe_rules()
        # One below the shortest turn stands for no clock.
        seconds = range(TURN_SECONDS.start - 1, TURN_SECONDS.stop)
        self.clock = number_box(seconds, self._last.terms.turn_seconds or seconds.start)
        self.clock.setSpecialValueText(translate("Dialog", "No clock"))
        self.add_field(translate("Dialog", "&Rounds"), self.rounds)
        self.add_field(translate("Dialog", "&Seconds a turn"), self.clock)
        self.add_field(translate("Dialog", "R&ules"), self.rules)
        self.add_field("", self._about_rules)

    def _add_more(self) -> None:
        self.more = QPushButton(autoDefault=False)
        self.more.setCheckable(True)
        self.more.setObjectName("quiet")
        self.more.toggled.connect(self._fold)
        self.form.addRow(self.more)
        self._fold(False)

    def _add_options(self) -> None:
        terms, way = self._last.terms, self._entry.way
        makers = (Maker.RANDOM, Maker.ME, Maker.OPPONENT)
        self.maker = choice_box({each: maker_name(each) for each in makers}, terms.maker)
        self.by_time = QCheckBox(translate("Dialog", "&Break a tie by thinking time"))
        self.by_time.setChecked(terms.tie_break is TieBreak.TIME)
        self.add_field(translate("Dialog", "&First codemaker"), self.maker)
        if way.two_people:
            self.add_field("", self.by_time)
        self._readers.append(lambda chosen: chosen._replace(terms=self._terms()))

    def _terms(self) -> Terms:
        tie_break = TieBreak.TIME if self.by_time.isChecked() else TieBreak.DRAW
        seconds = self.clock.value()
        return Terms(
            self.rules.rules,
            self.rounds.value(),
            seconds if seconds in TURN_SECONDS else None,
            Maker(self.maker.currentData()),
            tie_break,
            bool(self.at_once.chosen),
        )

    def _describe_rules(self) -> None:
        self._about_rules.setText(unbroken(rules_text(self.rules.rules, in_match=True)))

    def _fold(self, shown: bool) -> None:
        assert self.more is not None
        self.more.setText(
            translate("Dialog", "Fewer o&ptions") if shown else translate("Dialog", "More o&ptions")
        )
        for field in self._folded:
            self.form.setRowVisible(field, shown)

    def _point_at_port(self) -> None:
        if self.more and Setting.PORT in self._entry.settings:
            self.more.setChecked(True)
            self.port.setFocus()
            self.port.selectAll()


def _verb(entry: Entry) -> str:
    if Setting.ADDRESS in entry.settings:
        return join_text()
    return (
        translate("Dialog", "Host")
        if Setting.PORT in entry.settings
        else translate("Dialog", "Play")
    )


def choice_box(labels: Mapping[Any, str], chosen: StrEnum) -> QComboBox:
    box = QComboBox()
    for member, label in labels.items():
        box.addItem(label, member.value)
    box.setCurrentIndex(box.findData(chosen.value))
    return box
