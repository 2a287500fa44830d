"""Asking for a file to export, back up, import, restore or print to.

Each that does its job returns the sentence to show, which is empty if the player cancels, or
raises a `Refusal`.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import date
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QDir, QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QProgressDialog, QWidget

from mastermind_qt.engine.record import Record
from mastermind_qt.game.actions import Action
from mastermind_qt.game.sharing.numbers import Puzzle, puzzle_tag
from mastermind_qt.runtime.archive import Archive
from mastermind_qt.view.words.actions import action_label
from mastermind_qt.view.words.pages import history as wording
from mastermind_qt.view.words.pages.titles import backup_title, import_title, restore_title
from mastermind_qt.view.words.puzzles import sheet_title

translate = QCoreApplication.translate

_STEPS = 1000
# Work that takes less than this shows no progress.
_UNSEEN_MS = 200


class _Cancelled(Exception):
    """The player has stopped a backup or a restore."""


def export_game(parent: QWidget, archive: Archive, record: Record) -> str:
    path = _ask(parent, action_label(Action.EXPORT), f"mastermind-{record.id or 1}.json")
    if path is None:
        return ""
    archive.export_game(record, path)
    return wording.exported_sentence(path)


def import_game(parent: QWidget, archive: Archive) -> str:
    path = _ask(parent, import_title())
    return "" if path is None else wording.imported_sentence(archive.import_game(path))


def back_up(parent: QWidget, archive: Archive) -> str:
    path = _ask(parent, backup_title(), f"mastermind-backup-{date.today()}.json")
    if path is None:
        return ""
    try:
        with _progress(parent, backup_title()) as progress:
            return wording.backed_up_sentence(path, archive.back_up(path, progress))
    except _Cancelled:
        return ""


def restore(parent: QWidget, archive: Archive) -> str:
    path = _ask(parent, restore_title())
    if path is None:
        return ""
    try:
        with _progress(parent, restore_title()) as progress:
            return wording.restored_sentence(archive.restore(path, progress))
    except _Cancelled:
        return translate("Files", "Stopped. Restore the backup again to add what is missing.")


def ask_for_sheet(parent: QWidget, first: Puzzle) -> Path | None:
    return _ask(parent, sheet_title(), f"puzzles-{puzzle_tag(first)}.pdf")


@contextmanager
def _progress(parent: QWidget, title: str) -> Iterator[Callable[[float], None]]:
    """Each call lets the window draw and a network match go on."""
    dialog = QProgressDialog(parent, labelText=title, maximum=_STEPS, autoReset=False)
    dialog.setWindowTitle(title)
    dialog.setMinimumWidth(360)
    dialog.setWindowModality(Qt.WindowModality.ApplicationModal)
    dialog.setMinimumDuration(_UNSEEN_MS)

    def show(share: float) -> None:
        dialog.setValue(round(share * _STEPS))
        if dialog.isVisible():
            QCoreApplication.processEvents()
        if dialog.wasCanceled():
            raise _Cancelled

    try:
        dialog.setValue(0)
        yield show
    finally:
        dialog.reset()
        dialog.hide()
        dialog.deleteLater()


def _ask(parent: QWidget, title: str, new_name: str = "") -> Path | None:
    folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    dialog = QFileDialog(parent, title, folder if Path(folder).is_dir() else QDir.homePath())
    suffix = Path(new_name).suffix or ".json"
    kinds = {".json": translate("Files", "Games (*.json)"), ".pdf": "PDF (*.pdf)"}
    dialog.setNameFilters([kinds[suffix], translate("Files", "All files (*)")])
    # Qt's own translations lack these two.
    dialog.setLabelText(QFileDialog.DialogLabel.LookIn, translate("Files", "Folder:"))
    dialog.setLabelText(QFileDialog.DialogLabel.FileType, translate("Files", "File type:"))
    if new_name:
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(suffix)
        dialog.selectFile(new_name)
    else:
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    chosen = dialog.selectedFiles() if dialog.exec() else []
    dialog.deleteLater()
    return Path(chosen[0]) if chosen else None
