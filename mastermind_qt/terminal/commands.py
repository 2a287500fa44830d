"""The words that can be typed instead of a code or marks, in all three languages."""

import re
from enum import Enum

from mastermind_qt.game import words


class Command(Enum):
    """Each value matches folded words, in which é is e, ё is е and й is и."""

    HELP = "help|h|rules|aide[rz]?(?: moi)?|regles|помощь|помоги(?:те)?|справк[ау]|правила"
    QUIT = (
        "quit|q|exit|leave|quitte[rz]?|sortir|sortie|sors|partir"
        "|выход|выхожу|выити|выиди(?:те)?|уити|ухожу"
    )
    GIVE_UP = (
        "(?:i )?(?:give ?up|surrender)|giving up|(?:j )?abandon(?:ne[rz]?)?"
        "|(?:je )?renonce[rz]?|(?:я )?сда(?:юсь|ться|емся|ваться|лся|лась)"
    )
    RESIGN = (
        "(?:i )?(?:resign|concede)|(?:je )?(?:declare[rz]? )?forfait|(?:je )?capitule[rz]?"
        "|abandonne[rz]? (?:le match|la partie)|(?:сдать|сдаю) (?:матч|партию)|капитул[а-я]+"
    )
    CLAIM = "claim(?: (?:the )?win)?|reclame[rz]?(?: la victoire)?|(?:забрать )?побед[ау]"
    PAUSE = "pause|пауз[ау]"
    REMATCH = "rematch|revanche|реванш"
    HINT = "hints?|indices?|astuces?|подсказк[ауи]|подскажи(?:те)?"
    WARN = "warn(?:ings?)?|avertir|avertissements?|предупрежд(?:ать|аи|ени[ея])"
    BOARD = "board|plateau|доск[ау]|поле"
    PLAY_ON = (
        "play on|go on|continue[rz]?|продолж(?:ить|ать|аи(?:те)?|и(?:те)?)|(?:игра(?:ть|и) )?дальше"
    )
    UNDO = "undo|back|annule[rz]?|retour|отмен(?:а|и|ить)|назад"
    CLEAR = "clear(?: notes)?|efface[rz]?|стереть|сотри|очисти(?:ть)?"
    NOTES = "notes?|заметки"
    # These are followed by more.
    FIX = (
        "(?:fix|correct|edit)(?: row)?|row|corrige[rz]?(?: (?:la )?ligne)?|ligne"
        "|исправ(?:ить|ь(?:те)?)(?: ряд| строку)?|ряд|строка"
    )
    REVEAL = "reveal|secret|code|revele[rz]?|секрет|код|открыть"
    CROSS = "cross(?: out)?|barre[rz]?|raye[rz]?|(?:вы|за)черкн(?:уть|и(?:те)?)"
    CONFIRM = "confirm(?:e[rz]?)?|подтверди(?:ть|те)?"
    PIN = "pin|epingle[rz]?|закрепи(?:ть|те)?"
    ADDRESS = "address|adresse|адрес"


_FOLLOWED = (Command.FIX, Command.REVEAL, Command.CROSS, Command.CONFIRM, Command.PIN)
_PLEASE = re.compile("^(?:please|пожалуиста) | (?:please|svp|stp|пожалуиста)$")


def plain_words(line: str) -> str:
    """The line's words, folded, with single spaces between them."""
    return words.fold(" ".join(words.tokens(line)))


def read_command(line: str) -> tuple[Command | None, str]:
    """The command that a line gives and what follows it, or `None` and the whole line."""
    if words.visible(line).strip() in ("?", "？"):
        return Command.HELP, ""
    first, _, rest = " ".join(line.split()).partition(" ")
    if re.fullmatch(Command.ADDRESS.value, words.fold(first)):
        return Command.ADDRESS, rest
    text = _PLEASE.sub("", plain_words(line))
    for command in Command:
        more = " (.*)|" if command in _FOLLOWED else ""
        if found := re.fullmatch(f"(?:{command.value})(?:{more})", text):
            return command, (found[1] or "") if more else ""
    return None, line


def read_yes(line: str) -> bool | None:
    answer = words.find(plain_words(line), ("no?|non|нет?|н", "y|yes|o|oui|да?"))
    return None if answer is None else bool(answer)
