"""What is being played, and the legend."""

from PySide6.QtCore import Property, QObject, Signal
from PySide6.QtQml import QmlElement

from mastermind_qt.game.level import Level
from mastermind_qt.game.setup import Way
from mastermind_qt.gui.models.buttons import Button, ButtonModel
from mastermind_qt.gui.models.view_model import ViewModel, shown
from mastermind_qt.gui.widgets.labels import unbroken
from mastermind_qt.runtime.sessions.session import Session
from mastermind_qt.view.words.game import helped_text
from mastermind_qt.view.words.pages.titles import rules_title
from mastermind_qt.view.words.rules import (
    legend_lines,
    level_name,
    level_title,
    symbol_name,
    terms_text,
)
from mastermind_qt.view.words.turns import rules_of

QML_IMPORT_NAME, QML_IMPORT_MAJOR_VERSION = "Mastermind.Game", 1


@QmlElement
class SideView(ViewModel):
    changed = Signal()
    level_chosen = Signal(object)

    title = shown("", changed)
    about = shown("", changed)
    levelTitle = shown("", changed)
    """Empty unless the computer's level can still be chosen."""
    legend = shown(list[str](), changed)
    palette = shown(list[str](), changed)
    """The names of the symbols from which a code in the head may be made."""
    levels = Property(ButtonModel, lambda self: self._levels, constant=True)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._levels = ButtonModel(self)
        self._levels.pressed.connect(self.level_chosen)

    def show(self, session: Session) -> None:
        match, turn = session.match, session.turn
        if match is None or turn.board is None:
            return
        setup = match.setup
        thinking = setup.way is Way.THINK
        self.title = self.tr("Choose from") if thinking else rules_title()
        symbols = range(setup.rules.symbols * thinking)
        self.palette = [symbol_name(setup.rules, symbol) for symbol in symbols]
        about = [rules_of(session.record)]
        if setup.way.is_match:
            about.append(terms_text(setup.terms))
        if setup.level:
            about.append(self.tr("Level: {level}").format(level=level_name(setup.level)))
        if session.record.helped:
            about.append(helped_text())
        self.about = unbroken("\n".join(about))
        # A single board starts without a dialog, so its level is chosen here instead.
        unasked = (
            setup.level and not setup.way.is_match and not (turn.board.history or match.outcome)
        )
        self.levelTitle = level_title() if unasked else ""
        self._levels.set_values(
            [
                Button(
                    each,
                    each.value,
                    level_name(each),
                    "primary" if each is setup.level else "plain",
                )
                for each in Level
            ]
        )
        self.legend = [] if thinking else legend_lines(setup.rules)
        self.publish()
