"""Asking for a file to export to or import from.

Each returns the sentence to show, which is empty if the player cancels, or raises a `Refusal`.
"""

from pathlib import Path

from PySide6.QtCore import QCoreApplication, QDir, QStandardPaths
from PySide6.QtWidgets import QFileDialog, QWidget

from mastermind_qt.engine.record import Record
from mastermind_qt.presentation import history as wording
from mastermind_qt.presentation.actions import action_label
from mastermind_qt.presentation.pages import import_title
from mastermind_qt.runtime.actions import Action
from mastermind_qt.runtime.archive import Archive

translate = QCoreApplication.translate


def export_game(parent: QWidget, archive: Archive, record: Record) -> str:
    path = _ask(parent, action_label(Action.EXPORT), f"mastermind-{record.id or 1}.json")
    if path is None:
        return ""
    archive.export_game(record, path)
    return wording.exported_sentence(path)


def import_game(parent: QWidget, archive: Archive) -> str:
    path = _ask(parent, import_title())
    return "" if path is None else wording.imported_sentence(archive.import_game(path))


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
