"""The game's entry in the applications menu of a Linux desktop, for one user."""

import errno
import logging
import os
import re
import sys
from pathlib import Path

from mastermind_qt._locate import resource

_NAME = "mastermind-qt.desktop"
_ENTRY = """\
[Desktop Entry]
Type=Application
Name=Mastermind
GenericName=Code-breaking game
GenericName[fr]=Jeu de déduction
GenericName[ru]=Логическая игра
Comment=Mastermind and Bulls and Cows, alone or with a friend
Comment[fr]=Mastermind et Taureaux et vaches, en solo ou à deux
Comment[ru]=Mastermind и «Быки и коровы»: в одиночку или вдвоём
Categories=Game;LogicGame;
Terminal=false
StartupWMClass=Mastermind
Icon={icon}
TryExec={program}
{exec_line}
"""
_ESCAPES = str.maketrans({"\\": r"\\", "\n": r"\n", "\r": r"\r", "\t": r"\t"})


def possible() -> bool:
    return sys.platform == "linux"


def installed() -> bool:
    """Whether the menu starts this copy of the game, rather than one that has moved."""
    try:
        return _exec_line() in _path().read_text(encoding="utf-8").split("\n")
    except FileNotFoundError:
        return False
    except (OSError, UnicodeError) as error:
        logging.getLogger(__name__).warning("%s could not be read: %s", _path(), error)
        return False


def add() -> None:
    """Add the entry, or point it at this copy. Raises `OSError`."""
    program = _command()[0]
    entry = _ENTRY.format(
        icon=str(resource("icons", "mastermind.png")).translate(_ESCAPES),
        # Desktops hide the entry once this file is gone.
        program=program.translate(_ESCAPES),
        exec_line=_exec_line(),
    )
    try:
        data = entry.encode()
    except UnicodeError:
        raise OSError(errno.EILSEQ, os.strerror(errno.EILSEQ), program) from None
    _path().parent.mkdir(parents=True, exist_ok=True)
    _path().write_bytes(data)


def remove() -> None:
    """Raises `OSError`, but not for an entry that is gone already."""
    _path().unlink(missing_ok=True)


def _path() -> Path:
    data = Path(os.environ.get("XDG_DATA_HOME", ""))
    return (data if data.is_absolute() else Path.home() / ".local/share") / "applications" / _NAME


def _command() -> list[str]:
    if getattr(sys, "frozen", False):
        return [sys.executable]
    # -P keeps the desktop's working folder, which may hold a clone, off the import path.
    return [sys.executable, "-P", "-m", "mastermind_qt"]


def _exec_line() -> str:
    command = _command()
    # The format forbids = in the program's path, and GLib looks for it before it undoes %%.
    if re.search("[%=]", command[0]):
        command = ["/bin/sh", "-c", 'exec "$0" "$@"', *command]
    quoted = ('"' + re.sub(r'["`$\\]', r"\\\g<0>", word) + '"' for word in command)
    return "Exec=" + " ".join(quoted).replace("%", "%%").translate(_ESCAPES)
