"""In place of PyInstaller's hook, which collects every QML module, GPL-only ones included."""

from pathlib import Path

from PyInstaller.utils.hooks.qt import add_qt6_dependencies, pyside6_library_info

MODULES = [
    "QtQml",
    "QtQml/Models",
    "QtQml/WorkerScript",
    "QtQuick",
    "QtQuick/Layouts",
    "QtQuick/Shapes",
]

hiddenimports, binaries, datas = add_qt6_dependencies(__file__)  # type: ignore[no-untyped-call]
for module in MODULES:
    source = Path(pyside6_library_info.location["QmlImportsPath"], module)
    folder = str(Path(pyside6_library_info.qt_rel_dir, "qml", module))
    for file in (each for each in source.iterdir() if each.is_file()):
        is_library = file.suffix in (".so", ".dll", ".dylib")
        (binaries if is_library else datas).append((str(file), folder))
