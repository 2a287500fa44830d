"""What the assistant has found: the codes left, and a best next guess."""

from PySide6.QtCore import Property, QAbstractItemModel, QLocale, QObject, Signal, Slot
from PySide6.QtQml import QmlElement

from mastermind_qt.gui.models.figures import CodesModel
from mastermind_qt.gui.models.view_model import ViewModel, shown
from mastermind_qt.runtime.assistant import Assistant
from mastermind_qt.view.words.coach.assistant import guess_words
from mastermind_qt.view.words.coach.hints import codes_left_title, total_text
from mastermind_qt.view.words.pages.titles import working_text
from mastermind_qt.view.words.turns import no_code_fits_text, suspects_sentence

QML_IMPORT_NAME, QML_IMPORT_MAJOR_VERSION = "Mastermind.Assistant", 1


@QmlElement
class FindingsView(ViewModel):
    changed = Signal()
    picked = Signal(object)

    headline = shown("", changed)
    text = shown("", changed)
    tone = shown("text", changed)
    usable = shown(False, changed)
    """Whether there is a guess to play."""
    countTitle = shown("", changed)
    count = shown("", changed)
    total = shown("", changed)
    guess = Property(QAbstractItemModel, lambda self: self._guess, constant=True)
    codes = Property(QAbstractItemModel, lambda self: self._codes, constant=True)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._guess, self._codes = CodesModel(self), CodesModel(self)

    @property
    def spoken(self) -> str:
        guesses = (each.spoken for each in self._guess.values)
        return ". ".join(filter(None, [self.headline, *guesses, self.text]))

    @Slot()
    def use(self) -> None:
        if self.usable:
            self.picked.emit(self._guess.values[0].code)

    @Slot(int)
    def pick(self, index: int) -> None:
        self.picked.emit(self._codes.values[index].code)

    def show(self, assistant: Assistant) -> None:
        rules, found = assistant.rules, assistant.findings
        guess = found.guess if found else None
        self.headline, self.text, self.tone = working_text(), "", "dim"
        if found and found.contradiction:
            self.headline, self.tone = no_code_fits_text(), "bad"
            self.text = suspects_sentence(found.contradiction)
        elif found and guess:
            self.headline, self.text = guess_words(assistant, found)
            self.tone = "good" if found.count == 1 else "text"
        self.usable = bool(guess) and not assistant.cracked
        self._guess.show(rules, [guess] if guess else [])
        many = found and found.count > 1
        self.countTitle, self.total = codes_left_title(), total_text(rules)
        self.count = QLocale().toString(found.count) if found and many else ""
        self._codes.show(rules, found.codes if found and many else ())
        self.publish()
