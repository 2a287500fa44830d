"""Asking for a file to export to or import from. Each returns the sentence to show, if any."""

from pathlib import Path

from PySide6.QtCore import QCoreApplication, QDir, QStandardPaths
from PySide6.QtWidgets import QFileDialog, QWidget

from mastermind_qt.play.record import Record
from mastermind_qt.runtime.games import Games
from mastermind_qt.runtime.wording import archive as wording
from mastermind_qt.runtime.wording.refusals import mishap_sentence
from mastermind_qt.storage import exchange
from mastermind_qt.storage.mishap import Unavailable

translate = QCoreApplication.translate


def export_game(parent: QWidget, games: Games, record: Record) -> str:
    if record.match is None:
        return translate("Files", "The match has not begun, so there is nothing to export.")
    path = _ask(parent, translate("Files", "Export the game"), f"mastermind-{record.id or 1}.json")
    if path is None:
        return ""
    try:
        exchange.export_game(games.journal, record, path)
    except Unavailable as error:
        return mishap_sentence(error.mishap)
    return wording.exported_sentence(path)


def import_game(parent: QWidget, games: Games) -> str:
    path = _ask(parent, translate("Files", "Import a game"))
    if path is None:
        return ""
    try:
        return wording.imported_sentence(exchange.import_game(games.journal, path))
    except Unavailable as error:
        return mishap_sentence(error.mishap)


def _ask(parent: QWidget, title: str, new_name: str = "") -> Path | None:
    folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    dialog = QFileDialog(parent, title, folder if Path(folder).is_dir() else QDir.homePath())
    dialog.setNameFilters(
        [translate("Files", "Games (*.json)"), translate("Files", "All files (*)")]
    )
    # Qt's own translations lack these two.
    dialog.setLabelText(QFileDialog.DialogLabel.LookIn, translate("Files", "Folder:"))
    dialog.setLabelText(QFileDialog.DialogLabel.FileType, translate("Files", "File type:"))
    if new_name:
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix("json")
        dialog.selectFile(new_name)
    else:
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    chosen = dialog.selectedFiles() if dialog.exec() else []
    dialog.deleteLater()
    return Path(chosen[0]) if chosen else None
