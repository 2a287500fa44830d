"""Choosing the language, and loading its translations."""

import logging
import os
import re

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from mastermind_qt._locate import resource
from mastermind_qt.runtime.preferences import LANGUAGES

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
    """Switch to this language, or to the system's. English has a file too, for its plurals."""
    code = code if code in LANGUAGES else system_language()
    while _installed:
        QCoreApplication.removeTranslator(_installed.pop())
    QLocale.setDefault(QLocale(code))
    qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    for name, folder in (("qtbase", qt_folder), ("mastermind", str(resource("translations")))):
        translator = QTranslator()
        if translator.load(f"{name}_{code}", folder):
            QCoreApplication.installTranslator(translator)
            _installed.append(translator)
        else:
            logging.getLogger(__name__).info("%s_%s.qm is not in %s", name, code, folder)
