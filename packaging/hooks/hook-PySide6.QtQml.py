"""In place of PyInstaller's hook, which collects every QML module, GPL-only ones included."""

from pathlib import PurePath

from PyInstaller.utils.hooks.qt import add_qt6_dependencies, pyside6_library_info

MODULES = ["QtQml", "QtQml/Models", "QtQml/WorkerScript", "QtQuick", "QtQuick/Shapes"]


def wanted(files: list[tuple[str, str]]) -> list[tuple[str, str]]:
    folders = [PurePath(pyside6_library_info.qt_rel_dir, "qml", module) for module in MODULES]
    return [(source, folder) for source, folder in files if PurePath(folder) in folders]


hiddenimports, binaries, datas = add_qt6_dependencies(__file__)  # type: ignore[no-untyped-call]
qml_binaries, qml_datas = pyside6_library_info.collect_qtqml_files()  # type: ignore[no-untyped-call]
binaries += wanted(qml_binaries)
datas += wanted(qml_datas)
