"""Choosing a preset, and making custom rules."""

from PySide6.QtCore import QCoreApplication, QLocale, Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QWidget

from mastermind_qt.game.refusal import Refusal
from mastermind_qt.game.rules import HOLES, PRESETS, SYMBOLS, TRIES, Rules, count_codes, preset_of
from mastermind_qt.gui.dialogs.form import FormDialog, number_box, paragraph
from mastermind_qt.view.words.pages.titles import custom_rules_title
from mastermind_qt.view.words.refusals import refusal_sentence
from mastermind_qt.view.words.rules import custom_choice, rules_name

translate = QCoreApplication.translate


class RulesDialog(FormDialog):
    chosen = Signal(object)

    def __init__(self, parent: QWidget, rules: Rules) -> None:
        super().__init__(parent, custom_rules_title(), translate("Dialog", "Use these rules"))
        self.kind = QComboBox()
        self.kind.addItems([self.tr("Colours", "a kind"), self.tr("Digits", "a kind")])
        self.kind.setCurrentIndex(rules.digits)
        self.holes = number_box(HOLES, rules.holes)
        self.symbols = number_box(SYMBOLS, rules.symbols)
        self.tries = number_box(range(TRIES.stop), rules.tries or 0)
        self.tries.setSpecialValueText(translate("Dialog", "No limit"))
        self.repeats = QCheckBox(translate("Dialog", "A symbol may be &repeated"))
        self.repeats.setChecked(rules.repeats)
        self.zero = QCheckBox(translate("Dialog", "The first digit may be &0"))
        self.zero.setChecked(rules.leading_zero)
        self._count = paragraph("", "dim")
        self.add_field(translate("Dialog", "&Play with"), self.kind)
        self.add_field(translate("Dialog", "&Holes"), self.holes)
        self.add_field(translate("Dialog", "&Symbols"), self.symbols)
        self.add_field(translate("Dialog", "&Tries"), self.tries)
        for widget in (self.repeats, self.zero, self._count):
            self.add_field("", widget)
        for signal in (
            self.kind.currentIndexChanged,
            self.holes.valueChanged,
            self.symbols.valueChanged,
            self.repeats.toggled,
            self.zero.toggled,
        ):
            signal.connect(self._follow)
        self._follow()
        self.kind.setFocus()

    def submit(self) -> None:
        self.chosen.emit(self._rules())
        self.accept()

    def _rules(self) -> Rules:
        digits = bool(self.kind.currentIndex())
        return Rules(
            holes=self.holes.value(),
            symbols=self.symbols.value(),
            repeats=self.repeats.isChecked(),
            digits=digits,
            leading_zero=self.zero.isChecked() or not digits,
            tries=self.tries.value() or None,
        )

    def _follow(self) -> None:
        self.zero.setEnabled(bool(self.kind.currentIndex()))
        try:
            count = QLocale().toString(count_codes(self._rules()))
        except Refusal as refusal:
            self._count.setText("")
            self.say(refusal_sentence(refusal))
        else:
            self._count.setText(translate("Dialog", "Possible codes: {count}").format(count=count))
            self.say("")


class RulesBox(QComboBox):
    changed = Signal()

    def __init__(self, rules: Rules) -> None:
        super().__init__()
        for name, preset in PRESETS.items():
            self.addItem(rules_name(preset), name)
        self.addItem(custom_choice())
        self.activated.connect(self._choose)
        self._take(rules)

    def _take(self, rules: Rules) -> None:
        self.rules = rules
        name = preset_of(rules)
        self.setCurrentIndex(self.findData(name) if name else len(PRESETS))
        self.changed.emit()

    def _choose(self) -> None:
        if name := self.currentData():
            self._take(PRESETS[name])
            return
        dialog = RulesDialog(self.window(), self.rules)
        dialog.chosen.connect(self._take)
        dialog.rejected.connect(lambda: self._take(self.rules))
        dialog.open()
