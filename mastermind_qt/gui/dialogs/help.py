"""Help's pages: the rules, the keyboard shortcuts, About, and the log's folder."""

from html import escape

from PySide6.QtCore import QCoreApplication, QSize, Qt, QUrl, qVersion
from PySide6.QtGui import QAction, QDesktopServices, QKeySequence
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QTextBrowser, QVBoxLayout, QWidget

from mastermind_qt import __version__
from mastermind_qt._locate import resource
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Unavailable
from mastermind_qt.game.rules import PRESETS
from mastermind_qt.kinds import ways
from mastermind_qt.runtime.paths import log_path
from mastermind_qt.view.words.pages.titles import about_title, rules_title, shortcuts_title
from mastermind_qt.view.words.party import how_it_works
from mastermind_qt.view.words.rules import rules_name, rules_text
from mastermind_qt.view.words.ways import stored_title, way_title

translate = QCoreApplication.translate


def show_rules(parent: QWidget) -> None:
    sections = {
        translate("Help", "The game"): translate(
            "Help",
            "The codemaker hides a code: a row of colours or digits. The codebreaker has to find "
            "it in as few tries as possible. A guess must itself be a legal code.",
        ),
        translate("Help", "Marks", "a heading"): translate(
            "Help",
            "Each guess earns a black peg, or bull, for every right symbol in the right hole, and "
            "a white peg, or cow, for every right symbol in another hole. Each peg of the code "
            "answers at most one peg of the guess, and marks never show which hole earned them.",
        ),
        translate("Help", "A match"): translate(
            "Help",
            "In each round both players make a code and crack one. Cracking it adds the tries "
            "used to your score. Failing or giving up adds 20 (the try limit plus 8), and takes 5 "
            "off the codemaker's score. Fewest points wins. Resigning loses, whatever the score.",
        ),
        translate("Help", "The clock"): translate(
            "Help",
            "In a match each guess has one minute, unless you agree otherwise. When time runs "
            "out the try is spent, and the unfinished guess carries over to the next row.",
        ),
        stored_title(ways.PARTY): how_it_works(PRESETS["mastermind"]),
        way_title(ways.PUZZLE): translate(
            "Help",
            "A puzzle gives you guesses with their marks, its clues, and exactly one code fits "
            "them all. There is no clock. A wrong answer is shown the clue that it breaks.",
        ),
        way_title(ways.STRICT): translate(
            "Help",
            "Choose it before your first guess. A guess that cannot be the code is then refused, "
            "and costs no try.",
        ),
        translate("Help", "Help and saving"): translate(
            "Help",
            "Notes are always allowed. Hints are not, in a match between two people, and a board "
            "played with them stays out of streaks and records. Every move is saved as you make "
            "it, so you can leave at any moment and continue later.",
        ),
    }
    html = "".join(_section(title, text) for title, text in sections.items())
    presets = [(rules_name(rules), rules_text(rules)) for rules in PRESETS.values()]
    html += _section(translate("Help", "Presets")) + _table(presets)
    _show(parent, rules_title(), html)


def show_shortcuts(parent: QWidget, actions: list[QAction]) -> None:
    def key(name: str) -> str:
        return QKeySequence(name).toString(QKeySequence.SequenceFormat.NativeText)

    on_board = [
        ("0 – 9", translate("Help", "Place a peg, or give a count")),
        ("A – Z", translate("Help", "Place a colour by its initial")),
        ("=", translate("Help", "Fill the other holes with the last peg; or Shift and a click")),
        (key("Ctrl+V"), translate("Help", "Paste a code, or what a friend sent")),
        (key("Enter"), translate("Help", "Press the highlighted button")),
        (key("Backspace"), translate("Help", "Take back a peg")),
        (key("Esc"), translate("Help", "Clear the row, or go back")),
        ("← →", translate("Help", "Choose a hole, the other count, or a step of a proof")),
        ("↑", translate("Help", "Repeat your last guess")),
        ("↑ ↓", translate("Help", "Choose a row to correct, when you mark")),
        (key("Space"), translate("Help", "Pin a peg, so that it carries to the next row")),
        (f"{key('Ctrl+0')} – 9", translate("Help", "Cross out a symbol, confirm it, or neither")),
        (key("Ctrl+B"), translate("Help", "Have a screen reader say all that is on the screen")),
        (f"{key('PgUp')} {key('PgDown')}", translate("Help", "Have it say one row at a time")),
        (key("Tab"), translate("Help", "Go to the notebook, or to the next button")),
        ("← ↑ → ↓  − +", translate("Help", "In the notebook: choose a cell, and write no or yes")),
    ]
    in_menus = [
        (key(action.shortcut().toString()), action.iconText().removesuffix("…"))
        for action in actions
        if not action.shortcut().isEmpty()
    ]
    html = _section(translate("Help", "On the board")) + _table(on_board)
    html += _section(translate("Help", "Anywhere")) + _table(in_menus)
    _show(parent, shortcuts_title(), html)


def show_about(parent: QWidget) -> None:
    licences = [
        ("Mastermind", "MIT"),
        (f"Qt {qVersion()}, PySide6", "LGPL 3.0"),
        ("Python", "PSF 2.0"),
        ("NumPy, msgspec, prompt_toolkit", "BSD 3-Clause"),
        ("Rich, miniaudio, cffi", "MIT"),
        ("appnope", "BSD 2-Clause"),
        ("Inter", "SIL Open Font License 1.1"),
    ]
    html = _section(
        f"Mastermind {__version__}",
        translate("Help", "Mastermind and Bulls and Cows, alone or with a friend."),
    )
    trademark = translate(
        "Help",
        "Mastermind is a trademark of its owners. This game is not theirs, and they do not "
        "endorse it.",
    )
    html += f"<p>{escape(trademark)}</p>"
    html += _section(translate("Help", "Licences")) + _table(licences)
    qt = translate("Help", "Qt is © The Qt Company Ltd and others. Its sources are at {address}")
    html += f"<p>{escape(qt.format(address='https://download.qt.io/official_releases/'))}</p>"
    if (texts := resource("licences")).is_dir():
        where = translate("Help", "The licences of everything bundled are in {path}.")
        html += f"<p>{escape(where.format(path=texts))}</p>"
    html += _section(translate("Help", "The log"), str(log_path()))
    _show(parent, about_title(), html)


def open_log_folder() -> None:
    """Raises `Unavailable` if the desktop has nothing that shows a folder."""
    folder = log_path().parent
    if not QDesktopServices.openUrl(QUrl.fromLocalFile(folder)):
        raise Unavailable(Reason.FOLDER_NOT_OPENED, path=folder)


def _section(title: str, text: str = "") -> str:
    return f"<h3>{escape(title)}</h3>" + (f"<p>{escape(text)}</p>" if text else "")


def _table(rows: list[tuple[str, str]]) -> str:
    cells = (f"<tr><td><b>{escape(a)}</b>&emsp;</td><td>{escape(b)}</td></tr>" for a, b in rows)
    return f"<table cellpadding=3>{''.join(cells)}</table>"


def _show(parent: QWidget, title: str, html: str) -> None:
    dialog = QDialog(parent)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setWindowTitle(title)
    text = QTextBrowser(dialog, openLinks=False)
    text.setAccessibleName(title)
    text.document().setDocumentMargin(12)
    # The font has no bold, and Qt would smear the semi-bold to make one.
    text.document().setDefaultStyleSheet("h3, b { font-weight: 600 }")
    text.setHtml(html)
    buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close, dialog)
    buttons.rejected.connect(dialog.reject)
    layout = QVBoxLayout(dialog)
    layout.addWidget(text)
    layout.addWidget(buttons)
    dialog.resize(QSize(620, 520).boundedTo(parent.screen().availableSize() - QSize(20, 50)))
    dialog.open()
