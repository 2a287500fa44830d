"""Choosing the language, and loading its translations."""

import os
import re

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from mastermind_qt.runtime.preferences import LANGUAGES
from mastermind_qt.view.words.reader import reader, set_own_reader, translator

_installed: list[QTranslator] = []


def language_title() -> str:
    return QCoreApplication.translate("Preferences", "Language")


def as_the_system_text() -> str:
    return QCoreApplication.translate("Preferences", "As the system")


def system_language() -> str:
    # Qt ignores LANGUAGE under the C locale, which is where scripts set it.
    asked = os.environ.get("LANGUAGE", "").split(":") + QLocale.system().uiLanguages()
    codes = (re.split("[-_.@]", name)[0].lower() for name in asked)
    return next((code for code in codes if code in LANGUAGES), "en")


def use_language(code: str = "") -> None:
    """Switch to this language, or to the system's."""
    code = code if code in LANGUAGES else system_language()
    while _installed:
        QCoreApplication.removeTranslator(_installed.pop())
    QLocale.setDefault(QLocale(code))
    set_own_reader(reader()._replace(language=code))
    qt_own = QTranslator()
    qt_own.load(f"qtbase_{code}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath))
    _installed.extend((qt_own, translator(code)))
    for each in _installed:
        QCoreApplication.installTranslator(each)


def use_white_as_exact(white_is_exact: bool) -> None:
    set_own_reader(reader()._replace(white_is_exact=white_is_exact))
