"""What every dialog that asks for something has."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QObject, QSize, Qt, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QHBoxLayout,
    QLabel,
    QLayout,
    QLineEdit,
    QPushButton,
    QRadioButton,
    QScrollArea,
    QSpinBox,
    QVBoxLayout,
    QWidget,
)

from mastermind_qt.game.refusal import Refusal
from mastermind_qt.view.words.refusals import refusal_sentence

_WIDTH = 470
_FIELD_HEIGHT = 32
# The title bar, the heading, a message and the buttons
_AROUND_FORM = 190


class _Scrolling(QScrollArea):
    """It is as tall as its form, unless the screen is too small for that."""

    def __init__(self, form: QFormLayout, parent: QWidget) -> None:
        super().__init__(parent, widgetResizable=True)
        self.setFrameShape(QScrollArea.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._form = form
        form.setContentsMargins(0, 0, 0, 0)
        self.setWidget(content := QWidget())
        content.setLayout(form)

    def sizeHint(self) -> QSize:
        width = max(_WIDTH, self._form.minimumSize().width())
        height = max(self._form.heightForWidth(width), self._form.minimumSize().height())
        room = self.screen().availableSize().height() - _AROUND_FORM
        scroll_bar = self.verticalScrollBar().sizeHint().width() if height > room else 0
        return QSize(width + scroll_bar, min(height, room))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.LayoutRequest:
            self.updateGeometry()
        return super().eventFilter(watched, event)


class FormDialog(QDialog):
    """A `Refusal` from `submit` is shown in the dialog, which stays open with what was typed."""

    def __init__(self, parent: QWidget, title: str, verb: str) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(title)
        self.form = QFormLayout()
        self.form.setHorizontalSpacing(16)
        self.form.setVerticalSpacing(8)
        self.form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        self.message = paragraph("", "problem")
        self.message.hide()
        buttons = self.buttons = QDialogButtonBox(self)
        self.go = primary_button(verb)
        buttons.addButton(self.go, QDialogButtonBox.ButtonRole.AcceptRole)
        self.cancel = buttons.addButton(QDialogButtonBox.StandardButton.Cancel)
        self.cancel.setAutoDefault(False)
        buttons.accepted.connect(self.attempt)
        buttons.rejected.connect(self.reject)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(22, 16, 22, 16)
        layout.setSpacing(12)
        layout.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
        layout.addStrut(_WIDTH)
        layout.addWidget(paragraph(title, "heading"))
        layout.addWidget(_Scrolling(self.form, self))
        layout.addWidget(self.message)
        layout.addWidget(buttons)

    def add_field(self, label: str, field: QWidget) -> None:
        # A form sets its labels against the top of a tall field; this one's is level with it.
        caption = QLabel(label)
        caption.setBuddy(field)
        caption.setFixedHeight(_FIELD_HEIGHT if label else 0)
        self.form.addRow(caption, field)

    def submit(self) -> None:
        raise NotImplementedError

    def attempt(self) -> None:
        try:
            self.submit()
        except Refusal as refusal:
            self.say(refusal_sentence(refusal))

    def say(self, text: str) -> None:
        self.message.setText(text)
        self.message.setVisible(bool(text))

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.go.setDefault(True)


def paragraph(text: str, style: str = "") -> QLabel:
    label = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=True)
    label.setObjectName(style)
    return label


def primary_button(text: str) -> QPushButton:
    button = QPushButton(text)
    button.setObjectName("primary")
    return button


class Segments(QWidget):
    """A few choices side by side, of which one is always chosen."""

    changed = Signal()

    def __init__(self, labels: Sequence[str], chosen: int) -> None:
        super().__init__()
        self.buttons = [QRadioButton(label) for label in labels]
        self.buttons[chosen].setChecked(True)
        self.setFocusProxy(self.buttons[chosen])
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        for button in self.buttons:
            layout.addWidget(button, 1)
            button.toggled.connect(self._follow)

    @property
    def chosen(self) -> int:
        return next(index for index, each in enumerate(self.buttons) if each.isChecked())

    def _follow(self, checked: bool) -> None:
        if checked:
            self.setFocusProxy(self.buttons[self.chosen])
            self.changed.emit()


def name_box(name: str) -> QLineEdit:
    # No `maxLength`: it counts an emoji as two or more, and would cut a name that is allowed.
    return QLineEdit(name)


def number_box(allowed: range, value: int) -> QSpinBox:
    box = QSpinBox()
    box.setRange(allowed[0], allowed[-1])
    box.setValue(value)
    # Otherwise a number out of range would silently become the one that was there before.
    box.setCorrectionMode(QSpinBox.CorrectionMode.CorrectToNearestValue)
    return box
