"""Choosing the relay that invitations go through."""

import os

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QLineEdit, QWidget

from mastermind_qt.gui.dialogs.form import FormDialog, paragraph
from mastermind_qt.runtime.network.relay.choice import PUBLIC_RELAY, VARIABLE, parse_relay
from mastermind_qt.runtime.preferences import Preferences
from mastermind_qt.view.words.admission import relay_question

translate = QCoreApplication.translate


class RelayDialog(FormDialog):
    def __init__(self, parent: QWidget, preferences: Preferences) -> None:
        super().__init__(parent, relay_question(), translate("Dialog", "Save"))
        self._preferences = preferences
        about = translate(
            "Dialog",
            "It is contacted only when you make or use an invitation, and your friend must use "
            "the same one. Leave this empty for the public relay, or type off for none.",
        )
        self.line = QLineEdit(preferences.relay, placeholderText=PUBLIC_RELAY.with_port)
        self.line.setAccessibleName(relay_question())
        self.form.addRow(paragraph(about, "dim"))
        self.form.addRow(self.line)
        if forced := os.environ.get(VARIABLE, "").strip():
            text = translate("Dialog", "Just now {variable} is set to {relay}, and wins over this.")
            self.form.addRow(paragraph(text.format(variable=VARIABLE, relay=forced), "dim"))
        self.line.setFocus()

    def submit(self) -> None:
        parse_relay(self.line.text())
        self._preferences.relay = self.line.text().strip()
        self.accept()
