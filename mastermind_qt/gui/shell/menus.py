"""The entries of the menu bar.

They are made before the first key is read, so that no shortcut is lost. That is why this file
imports nothing of sessions or stored games at its top.
"""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QMenu

from mastermind_qt.game.actions import Action, Offers
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Unavailable, cause_of
from mastermind_qt.gui.models.requests import Destination, Request, needs_dialog
from mastermind_qt.gui.shell import desktop_entry
from mastermind_qt.kinds import ways
from mastermind_qt.kinds.entry import Entry
from mastermind_qt.runtime.preferences import LANGUAGES, Preferences
from mastermind_qt.view.words.actions import action_key, action_label
from mastermind_qt.view.words.language import as_the_system_text, language_title
from mastermind_qt.view.words.pages import titles
from mastermind_qt.view.words.ways import way_title

if TYPE_CHECKING:
    from mastermind_qt.runtime.sessions.session import Session

IN_GAME = (
    *(Action.HINT, Action.WRITE_DOWN, Action.UNDO_NOTE),
    *(Action.PAUSE, Action.GIVE_UP, Action.RESIGN),
)
TOGETHER = (Action.INVITE, Action.ADMIT, Action.SAY, Action.END_ROUND, Action.END_PARTY)


class Menus(QObject):
    requested = Signal(object)
    refused = Signal(object)

    def __init__(self, menus: list[QMenu], preferences: Preferences, parent: QObject) -> None:
        super().__init__(parent)
        self._menus = menus
        self._preferences = preferences
        self._items: dict[Request, QAction] = {}
        self._switches: dict[str, QAction] = {}
        self._session: Session | None = None
        self.build()

    @property
    def items(self) -> list[QAction]:
        return list(self._items.values())

    def build(self) -> None:
        """Fill the menus in the present language. Call `follow` afterwards."""
        self._items = {}
        fillers = (
            self._fill_game,
            self._fill_board,
            self._fill_network,
            self._fill_view,
            self._fill_help,
        )
        for menu, fill in zip(self._menus, fillers, strict=True):
            for submenu in menu.findChildren(QMenu):
                submenu.deleteLater()
            menu.clear()
            fill(menu)
            _give_accelerators(menu)

    def follow(self, session: "Session | None") -> None:
        """Enable what the open game offers, and say why the rest is greyed."""
        from mastermind_qt.runtime.stored import offers_for
        from mastermind_qt.view.words.refusals import refusal_sentence

        self._session = session
        offers = session.offers if session else Offers(Reason.NO_OPEN_GAME)
        paused = offers.is_open(Action.UNPAUSE)
        for action in (*IN_GAME, *TOGETHER):
            # One entry and one key both begin a pause and end it.
            meant = Action.UNPAUSE if paused and action is Action.PAUSE else action
            refusal = offers.refusal(meant)
            self._items[action].setEnabled(refusal is None)
            self._items[action].setToolTip(refusal_sentence(refusal) if refusal else "")
        self._items[Action.PAUSE].setChecked(paused)
        self._switches["muted"].setChecked(self._preferences.muted)
        rivals = session and session.match and session.way.two_people and session.record.unfinished
        self._items[ways.ASSISTANT].setEnabled(not rivals)
        exports = bool(session and offers_for(session.record).is_open(Action.EXPORT))
        self._items[Destination.EXPORT].setEnabled(exports)

    def _fill_game(self, menu: QMenu) -> None:
        local = [entry for entry in ways.IN_MENUS if not entry.way.over_network]
        self._add_ways(menu, [entry for entry in local if entry.pegs])
        more = menu.addMenu(self.tr("More ways to play"))
        self._add_ways(more, [entry for entry in local if not entry.pegs])
        _give_accelerators(more)
        self._add(menu, Destination.CUSTOM_RULES, f"{titles.custom_rules_title()}…")
        menu.addSeparator()
        self._add(menu, Destination.PUZZLES, titles.all_puzzles_text())
        self._add(menu, Destination.CALENDAR, titles.calendar_title())
        self._add(menu, Destination.HISTORY, titles.history_title(), "Ctrl+Y")
        self._add(menu, Destination.STATISTICS, titles.statistics_title())
        files = menu.addMenu(self.tr("Files"))
        self._add(files, Destination.EXPORT, self.tr("Export this game…"))
        self._add(files, Destination.IMPORT, f"{titles.import_title()}…")
        self._add(files, Destination.BACKUP, f"{titles.backup_title()}…")
        self._add(files, Destination.RESTORE, f"{titles.restore_title()}…")
        _give_accelerators(files)
        menu.addSeparator()
        self._add(menu, Destination.HOME, titles.home_title(), action_key(Action.LEAVE))
        self._add(menu, Destination.QUIT, self.tr("Quit"), "Ctrl+Q").setMenuRole(
            QAction.MenuRole.QuitRole
        )

    def _fill_board(self, menu: QMenu) -> None:
        menu.setToolTipsVisible(True)
        for action in IN_GAME:
            self._add(menu, action, action_label(action), action_key(action))
        self._items[Action.PAUSE].setCheckable(True)

    def _fill_network(self, menu: QMenu) -> None:
        self._add_ways(menu, [entry for entry in ways.IN_MENUS if entry.way.over_network])
        menu.addSeparator()
        menu.setToolTipsVisible(True)
        for action in TOGETHER:
            self._add(menu, action, action_label(action), action_key(action))
        menu.addSeparator()
        self._add_switch(menu, "muted", self.tr("Mute the chat"))
        self._add_switch(menu, "shares_row", self.tr("Show my row as I build it"))
        self._add(menu, Destination.RELAY, self.tr("Relay for invitations…"))

    def _fill_view(self, menu: QMenu) -> None:
        system = as_the_system_text()
        themes = {"system": system, "light": self.tr("Light"), "dark": self.tr("Dark")}
        self._add_choices(menu.addMenu(self.tr("Theme")), "theme", themes)
        self._add_choices(menu.addMenu(language_title()), "language", {"": system, **LANGUAGES})
        menu.addSeparator()
        for key, text in (
            ("digits_on_pegs", self.tr("Digits on pegs")),
            ("white_is_exact", self.tr("White pegs mean the right place")),
            ("motion", self.tr("Motion")),
            ("sounds", self.tr("Sounds")),
            ("beep", self.tr("Beep when it is my turn")),
            ("warn_of_contradiction", self.tr("Warn of contradictions (counts as help)")),
        ):
            self._add_switch(menu, key, text)

    def _add_switch(self, menu: QMenu, key: str, text: str) -> None:
        item = self._switches[key] = _checkable(menu, key, text, getattr(self._preferences, key))
        item.toggled.connect(partial(setattr, self._preferences, key))

    def _fill_help(self, menu: QMenu) -> None:
        self._add(menu, Destination.RULES, titles.rules_title(), "F1")
        self._add(menu, Destination.SHORTCUTS, titles.shortcuts_title(), "F2")
        self._add(menu, Destination.LOG, self.tr("Open the log's folder"))
        if desktop_entry.possible():
            text = self.tr("List in the applications menu")
            item = _checkable(menu, "listed", text, desktop_entry.installed())
            item.triggered.connect(lambda wanted: self._list_application(item, wanted))
        self._add(menu, Destination.ABOUT, titles.about_title()).setMenuRole(
            QAction.MenuRole.AboutRole
        )

    def _add_ways(self, menu: QMenu, entries: list[Entry]) -> None:
        for entry in entries:
            self._add(menu, entry, way_title(entry) + "…" * needs_dialog(entry), entry.key)

    def _add(
        self, menu: QMenu, request: Destination | Entry | Action, text: str, key: str = ""
    ) -> QAction:
        item = self._items[request] = menu.addAction(text)
        item.setObjectName(request.name.lower())
        # `setShortcut` would make PySide build the `Qt` namespace, which delays the first key.
        item.setProperty("shortcut", key)
        item.setAutoRepeat(False)
        item.triggered.connect(lambda: self._request(request))
        return item

    def _request(self, request: Request) -> None:
        paused = self._session is not None and self._session.offers.is_open(Action.UNPAUSE)
        self.requested.emit(Action.UNPAUSE if request is Action.PAUSE and paused else request)

    def _add_choices(self, menu: QMenu, key: str, options: dict[str, str]) -> None:
        group = QActionGroup(menu)
        for value, text in options.items():
            item = _checkable(
                menu, f"{key}={value}", text, value == getattr(self._preferences, key)
            )
            item.setData(value)
            group.addAction(item)
        group.triggered.connect(lambda chosen: setattr(self._preferences, key, chosen.data()))

    def _list_application(self, item: QAction, wanted: bool) -> None:
        try:
            (desktop_entry.add if wanted else desktop_entry.remove)()
        except OSError as error:
            self.refused.emit(Unavailable(Reason.MENU_NOT_CHANGED, cause=cause_of(error)))
        item.setChecked(desktop_entry.installed())


def _checkable(menu: QMenu, name: str, text: str, checked: bool) -> QAction:
    item = menu.addAction(text)
    item.setObjectName(name)
    item.setCheckable(True)
    item.setChecked(checked)
    return item


def _give_accelerators(menu: QMenu) -> None:
    """Give each entry its own letter. The labels have no `&`, as other screens use them too."""
    taken: set[str] = set()
    # A short label has the fewest letters to choose from, so it chooses first.
    for item in sorted(menu.actions(), key=lambda each: len(each.text())):
        text = item.text()
        free = [
            i for i, letter in enumerate(text) if letter.isalpha() and letter.lower() not in taken
        ]
        if free:
            place = min(free, key=lambda i: i > 0 and text[i - 1] != " ")
            taken.add(text[place].lower())
            item.setText(f"{text[:place]}&{text[place:]}")
