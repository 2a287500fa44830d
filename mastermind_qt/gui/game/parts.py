"""The parts of a `GameView` as QML sees them, with what QML can ask of each."""

from PySide6.QtCore import Property, QObject, Signal, Slot
from PySide6.QtQml import QmlElement

from mastermind_qt.game.actions import Action
from mastermind_qt.gui.models.adapter import Adapter
from mastermind_qt.gui.models.figures import RatingView, TriesView
from mastermind_qt.gui.models.notebook import NotebookView
from mastermind_qt.protocol.commands import Admit, Refuse, Remove, Say
from mastermind_qt.view.values import admission, board, game, panels, together
from mastermind_qt.view.values.buttons import Copy, EditRow, Place, Tool

# A part is shown only if its adapter is defined before that of the struct that holds it.
__all__ = ["NotebookView", "RatingView", "TriesView"]

QML_IMPORT_NAME, QML_IMPORT_MAJOR_VERSION = "Mastermind.Game", 1


@QmlElement
class BoardView(Adapter[board.BoardView]):
    shows = board.BoardView

    @Slot(int)
    def edit(self, row: int) -> None:
        self.sent.emit(EditRow(row))


@QmlElement
class PanelView(Adapter[panels.PanelView]):
    shows = panels.PanelView

    @Slot()
    def check(self) -> None:
        self.sent.emit(Action.CHECK)


@QmlElement
class CoachView(Adapter[panels.CoachView]):
    shows = panels.CoachView

    @Slot()
    def list(self) -> None:
        self.sent.emit(Tool.LIST_CODES)

    @Slot(int)
    def pick(self, index: int) -> None:
        self.sent.emit(Place(self.value.codes[index].code))


@QmlElement
class PuzzleView(Adapter[panels.PuzzleView]):
    shows = panels.PuzzleView

    @Slot()
    def showAll(self) -> None:
        self.sent.emit(Tool.ALL_PUZZLES)


@QmlElement
class ResultView(Adapter[panels.ResultView]):
    shows = panels.ResultView

    @Slot()
    def copyTag(self) -> None:
        self.sent.emit(Copy(self.value.tag))


@QmlElement
class WallView(Adapter[together.WallView]):
    shows = together.WallView

    @Slot(int)
    def remove(self, number: int) -> None:
        self.sent.emit(Remove(number))


@QmlElement
class ChatView(Adapter[together.ChatView]):
    shows = together.ChatView
    changed = Signal()
    wanted = Signal()
    """The player has asked to type."""
    problem = Property(str, lambda self: self._problem, notify=changed)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._problem = ""

    @Slot(str, result=bool)
    def send(self, text: str) -> bool:
        """A line that is refused stays in the field."""
        self.edited()
        if text.strip():
            self.sent.emit(Say(text))
        return not self._problem

    @Slot()
    def edited(self) -> None:
        self.show_problem("")

    @Slot()
    def switchMute(self) -> None:
        self.sent.emit(Tool.MUTE)

    def show_problem(self, problem: str) -> None:
        self._problem = problem
        self.changed.emit()


@QmlElement
class AdmissionView(Adapter[admission.AdmissionView]):
    shows = admission.AdmissionView

    @Slot(int, bool)
    def admit(self, number: int, as_new: bool) -> None:
        self.sent.emit(Admit(number, as_new))

    @Slot(int)
    def refuse(self, number: int) -> None:
        self.sent.emit(Refuse(number))

    @Slot(int)
    def removeWatcher(self, number: int) -> None:
        self.sent.emit(Remove(number, watcher=True))

    @Slot()
    def showNames(self) -> None:
        self.sent.emit(Tool.SHOW_KNOCKS)


@QmlElement
class InvitationView(Adapter[admission.InvitationView]):
    shows = admission.InvitationView


@QmlElement
class CodesLeftView(Adapter[together.CodesLeftView]):
    shows = together.CodesLeftView


@QmlElement
class AboutView(Adapter[panels.AboutView]):
    shows = panels.AboutView


@QmlElement
class ScoresView(Adapter[together.ScoresView]):
    shows = together.ScoresView


@QmlElement
class ClockView(Adapter[together.ClockView]):
    shows = together.ClockView


@QmlElement
class LinkView(Adapter[together.LinkView]):
    shows = together.LinkView


@QmlElement
class AddressView(Adapter[together.AddressView]):
    shows = together.AddressView


@QmlElement
class EndingView(Adapter[together.EndingView]):
    shows = together.EndingView


@QmlElement
class GameView(Adapter[game.GameView]):
    shows = game.GameView
