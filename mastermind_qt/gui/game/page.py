"""The game screen: it draws a `GameView`, and sends what the player chooses."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Property, QObject, QTimer, Signal, Slot
from PySide6.QtGui import QGuiApplication
from PySide6.QtQml import QmlElement

from mastermind_qt.game.actions import Action
from mastermind_qt.game.reasoning.notebook import Notes
from mastermind_qt.game.refusal import Refusal
from mastermind_qt.gui.dialogs.questions import confirm
from mastermind_qt.gui.game.announcer import Announcer
from mastermind_qt.gui.game.keyboard import Keyboard
from mastermind_qt.gui.game.parts import ChatView, GameView
from mastermind_qt.gui.models.adapter import as_buttons
from mastermind_qt.gui.models.draft import Draft
from mastermind_qt.gui.models.header import Header
from mastermind_qt.gui.models.marks_picker import MarksPicker
from mastermind_qt.gui.models.requests import Destination, OnPuzzle
from mastermind_qt.gui.widgets.screen import Screen
from mastermind_qt.protocol.commands import Note, Remove, Say
from mastermind_qt.view.cues import Cue
from mastermind_qt.view.presenter import Presenter
from mastermind_qt.view.values import game
from mastermind_qt.view.values.buttons import Count, Input, Place, Tool
from mastermind_qt.view.words.refusals import refusal_sentence

QML_IMPORT_NAME, QML_IMPORT_MAJOR_VERSION = "Mastermind.Game", 1


@QmlElement
class Game(QObject):
    refreshed = Signal()
    announced = Signal(str)
    sounded = Signal(list)
    called = Signal()
    """It has become this player's turn, or somebody has knocked."""
    delegated = Signal(object)
    """What leads out of the game, for the shell to carry out."""

    shown = Property(GameView, lambda self: self._shown, constant=True)
    header = Property(Header, lambda self: self._header, constant=True)
    draft = Property(Draft, lambda self: self._draft, constant=True)
    picker = Property(MarksPicker, lambda self: self._picker, constant=True)

    def __init__(self, screen: Screen, presenter: Presenter) -> None:
        super().__init__(screen)
        self.screen, self._presenter = screen, presenter
        self._shown, self._header = GameView(self), Header(self)
        self._draft, self._picker = Draft(self), MarksPicker(self)
        self._chat: ChatView = self._shown.parts["chat"]
        self._announcer = Announcer(self._announce, self.sounded.emit)
        self._keyboard = Keyboard(
            self._shown, self._draft, self._picker, self.choose, self._announcer
        )
        self._following = self._closed = False
        presenter.setParent(self)
        presenter.changed.connect(self.refresh)
        presenter.told.connect(screen.told)
        presenter.invited.connect(screen.told)
        presenter.knocked.connect(self._ring)
        presenter.cued.connect(self.sounded)
        presenter.copied.connect(self._copy)
        notebook = self._shown.parts["notebook"]
        for part in (presenter, self._draft, self._picker, notebook):
            part.spoke.connect(self.announced)
        presenter.played_for_player.connect(self.announced)
        self._shown.sent.connect(self.choose)
        self._header.pressed.connect(self.choose)
        self._draft.changed.connect(self._send_row)
        self._draft.noted.connect(self._send_notes)
        self._draft.placed.connect(self._sound_peg)
        self._picker.changed.connect(self._send_counts)
        self.refresh()
        screen.load("GameScreen", self)

    @property
    def view(self) -> game.GameView:
        return self._presenter.view

    def close(self) -> None:
        self._closed = True
        self._presenter.close()

    def retranslate(self) -> None:
        self._draft.retranslate()
        self._presenter.update()

    @Slot()
    def refresh(self) -> None:
        if self._following:
            return
        before = self._shown.value
        self._follow_draft(before)
        view = self.view
        self._header.show(view.title, view.detail, view.status, as_buttons(view.buttons))
        self._shown.show(view)
        if before.waits and not view.waits and (view.scores or view.wall or view.ending):
            self.called.emit()
        self.screen.instruct(view.instruction, spoken=self._announcer.instruction(view))
        self._announcer.follow(view)
        self.refreshed.emit()

    @Slot(object)
    def choose(self, chosen: Input | Destination | OnPuzzle) -> None:
        """What a button, a key or the menu asks for."""
        if self._closed:
            return
        if isinstance(chosen, Destination | OnPuzzle):
            self.screen.requested.emit(chosen)
        elif chosen is Action.SAY:
            self._chat.wanted.emit()
        elif chosen is Tool.FILL:
            self._draft.repeat_last()
        elif isinstance(chosen, Remove) and not chosen.watcher and (wall := self.view.wall):
            name = next((each.name for each in wall.tiles if each.number == chosen.guest), "")
            self.ask(Action.REMOVE, partial(self._send, chosen), name)
        elif isinstance(chosen, Action):
            self.ask(chosen, partial(self._send, chosen))
        else:
            self._send(chosen)
            if chosen in (Tool.CLEAR, Tool.RANDOM) or isinstance(chosen, Place):
                self._draft.say_row()

    def ask(self, action: Action, then: Callable[[], object], name: str = "") -> None:
        """Call `then` at once, or after the player has agreed to the offer's warning."""
        if (offer := self._presenter.offer(action)) and offer.warning and not offer.blocked:
            question = offer.question.format(name=name)
            box = confirm(self.screen.window(), question, offer.warning, offer.label, then)

            def withdraw_if_lapsed() -> None:
                if not self.view.is_open(action):
                    box.reject()

            watching = self.refreshed.connect(withdraw_if_lapsed)
            box.finished.connect(lambda: QObject.disconnect(watching))
        else:
            then()

    @Slot(int, str, int, int, bool, result=bool)
    def press(self, key: int, text: str, scan_code: int, modifiers: int, repeated: bool) -> bool:
        return self._keyboard.press(key, text, scan_code, modifiers, repeated)

    def _send(self, command: Input) -> None:
        # The game goes on behind a question, so it may have closed or the offer lapsed by now.
        if self._closed:
            return
        try:
            if not self._presenter.send(command):
                self.delegated.emit(command)
            elif isinstance(command, Note):
                self.sounded.emit([Cue.NOTE])
            elif isinstance(command, Say):
                self._chat.show_problem("")
        except Refusal as refusal:
            # The view already shows why a row is refused, or that an offer has lapsed.
            if isinstance(command, Say):
                self._chat.show_problem(refusal_sentence(refusal))
                self.announced.emit(refusal_sentence(refusal))

    def _follow_draft(self, before: game.GameView) -> None:
        """The row and the counts have cursors of their own, and so are kept beside the view."""
        view, self._following = self.view, True
        draft = view.draft
        self._draft.excused = draft.excused
        if draft.key != before.draft.key:
            self._draft.begin(view.rules, draft.notes)
        if draft.notes:
            self._draft.follow(draft.notes)
        if draft.pegs != tuple(self._draft.row):
            self._draft.fill(draft.pegs)
        self._draft.cover(draft.covered)
        if draft.marks_key != before.draft.marks_key:
            self._picker.begin(view.rules, draft.marks)
        self._picker.show()
        self._following = False

    @Slot()
    def _send_row(self) -> None:
        if not self._following:
            self._send(Place(tuple(self._draft.row), self._draft.remark))

    @Slot()
    def _send_counts(self) -> None:
        if not self._following:
            self._send(Count(self._picker.marks))

    @Slot(object)
    def _send_notes(self, notes: Notes) -> None:
        self._send(Note(notes))

    @Slot()
    def _ring(self) -> None:
        self.sounded.emit([Cue.KNOCK])
        self.called.emit()

    @Slot()
    def _sound_peg(self) -> None:
        self.sounded.emit([Cue.PEG])

    @Slot(str)
    def _copy(self, text: str) -> None:
        QGuiApplication.clipboard().setText(text)

    def _announce(self, text: str) -> None:
        # Queued, since the first comes before anybody listens.
        QTimer.singleShot(0, self, partial(self.announced.emit, text))
