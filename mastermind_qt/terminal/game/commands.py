"""The words that can be typed instead of a code or marks, in all three languages."""

import re
from enum import Enum

from mastermind_qt.game.actions import Action
from mastermind_qt.game.parsing import words
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Illegal, Unreadable
from mastermind_qt.game.talk import Reaction
from mastermind_qt.view.values.game import GameView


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
    AGAIN = "(?:play )?again|rejoue[rz]?|encore|(?:сыграть |играть )?(?:снова|еще(?: раз)?|заново)"
    REVIEW = "review|analyse[rz]?|разбор|анализ"
    NEXT = "next(?: puzzle)?|(?:enigme )?suivante|следующая(?: задача)?"
    PROOF = "proof|preuve|доказательство"
    SHARE = "share|copy(?: result)?|partage[rz]?|copie[rz]?|поделиться|(?:с)?копировать"
    MENU = "(?:main )?menu|меню"
    RECONNECT = "reconnect|try again|reconnecte[rz]?|reessaye[rz]?|(?:пере)?подключиться|повторить"
    STRICT = "(?:play )?strict(?:ly)?|hard mode|stricte(?:ment)?|строг(?:о|ая игра|ии)"
    HINT = "hints?|indices?|astuces?|подсказк[ауи]|подскажи(?:те)?"
    WARN = "warn(?:ings?)?|avertir|avertissements?|предупрежд(?:ать|аи|ени[ея])"
    BOARD = "board|plateau|доск[ау]|поле"
    CODES = "(?:(?:list|show)(?: the)? |(?:voir )?les )?codes|show them|(?:показать )?коды|список"
    PLAY_ON = (
        "play on|go on|continue[rz]?|продолж(?:ить|ать|аи(?:те)?|и(?:те)?)|(?:игра(?:ть|и) )?дальше"
    )
    UNDO = "undo|back|annule[rz]?|retour|отмен(?:а|и|ить)|назад"
    CLEAR = "clear(?: notes)?|efface[rz]?|стереть|сотри|очисти(?:ть)?"
    WRITE = "write(?: it)?(?: down)?|note[rz]|ecri(?:re|s|vez)|запи(?:сать|ши(?:те)?)"
    NOTES = "notes?|notebook|carnet|заметки|блокнот"
    DECLINE = "decliner?|withdraw|not now|no (?:pause|rematch)|pas maintenant|отказаться|не сеичас"
    INVITE = "invite[rz]?|invitation|пригласи(?:ть|те)?|приглашение"
    WHO = "(?:see )?who|qui|кто"
    TERMS = "(?:other )?terms|(?:autres )?conditions|(?:другие )?условия"
    MUTE = "(?:un)?mute|sourdine|тишина"
    PRIVATE = "private|prive|скрыть"
    START = "start(?: the party)?|commence[rz]?|начать|старт"
    END_ROUND = "end (?:the )?round|(?:finir|terminer) (?:la )?manche|(?:закончить|конец) раунда?"
    END_PARTY = "end (?:the )?party|(?:finir|terminer) (?:le )?tournoi|(?:закончить|конец) турнира?"
    BRAVO = "bravo|well played|gg|bien joue|браво"
    WOW = "wow|ouah|waouh|ого|вау"
    HMM = "hm+|hum|хм+"
    PHEW = "phew|ouf|уф+"
    # These are followed by more.
    FIX = (
        "(?:fix|correct|edit)(?: row)?|row|corrige[rz]?(?: (?:la )?ligne)?|ligne"
        "|исправ(?:ить|ь(?:те)?)(?: ряд| строку)?|ряд|строка"
    )
    REVEAL = "reveal|secret|code|revele[rz]?|секрет|код|открыть"
    CROSS = "cross(?: out)?|barre[rz]?|raye[rz]?|(?:вы|за)черкн(?:уть|и(?:те)?)"
    CONFIRM = "confirm(?:e[rz]?)?|подтверди(?:ть|те)?"
    PIN = "pin|epingle[rz]?|закрепи(?:ть|те)?"
    # What follows these is taken as it was typed.
    ADDRESS = "address|adresse|адрес"
    SAY = "say|chat|dire|dis|сказать|скажи|чат"
    KICK = "remove|kick|exclure|исключить"
    ADMIT = "admit|admettre|впустить|впусти"
    ADMIT_NEW = "add|ajoute[rz]?|добавить"
    REFUSE = "refuse[rz]?|deny|отказать"


class StudyWord(Enum):
    """The words of the review, matched as a `Command` is."""

    ROW = "row|ligne|ряд|строка"
    NEXT = "next|n|suivante?|suite|дальше|далее|следующии"
    PERFECT = "perfect(?: play)?|shortest|(?:jeu )?parfait|court|идеал(?:ьно|ьная игра)?|короче"
    RETRY = "retry|(?:try )?again|reessaye[rz]?|rejoue[rz]?|переиграть|заново|повторить"
    DETAILS = "details?|подробн(?:о|ее|ости)"


REMOVE = (
    "(?:remove|delete|supprime[rz]?|enleve[rz]?|удали(?:ть|те)?|убрать|убери(?:те)?)"
    "(?: (?:the )?row| (?:la )?ligne| ряд| строку)?"
)
"""The assistant's word for taking a row out."""
WATCH = "watch|regarde[rz]?|(?:по)?смотреть"
"""Before an address, at the question of whom to join."""
OTHER_BOARD = "(?:an)?other(?: board)?|autre(?: plateau)?|друг(?:ая|ое)(?: доска| поле)?"
NEW_BOARD = "new(?: board| game)?|nouveau(?: plateau)?|нов(?:ая|ое)(?: доска| игра| поле)?"

IN_HOLE = (
    "(?:in|at|dans|en|au|во?|на)(?: the| les?| la)?"
    "(?: holes?| trous?| positions?| cases?| (?:лунк|позици|ячеик|мест)[а-я]+)?"
)
"""What stands between a symbol and its hole in a note."""

REACTIONS = {Command[reaction.name]: reaction for reaction in Reaction}

KNOCK_ANSWERS = (Command.ADMIT, Command.ADMIT_NEW, Command.REFUSE)

# What each word asks for: the first of these actions that is open.
_ACTIONS = {
    Command.QUIT: (Action.LEAVE,),
    Command.MENU: (Action.LEAVE,),
    Command.GIVE_UP: (Action.GIVE_UP, Action.RESIGN),
    Command.RESIGN: (Action.RESIGN, Action.GIVE_UP),
    Command.CLAIM: (Action.CLAIM,),
    Command.PAUSE: (Action.PAUSE,),
    Command.REMATCH: (Action.REMATCH,),
    Command.AGAIN: (Action.AGAIN, Action.REMATCH),
    Command.REVIEW: (Action.REVIEW,),
    Command.NEXT: (Action.AGAIN, Action.NEXT_BOARD),
    Command.PROOF: (Action.REVIEW,),
    Command.SHARE: (Action.COPY_RESULT,),
    Command.RECONNECT: (Action.RECONNECT,),
    Command.STRICT: (Action.STRICT,),
    Command.HINT: (Action.HINT,),
    Command.PLAY_ON: (Action.PLAY_ON,),
    Command.FIX: (Action.CORRECT,),
    Command.UNDO: (Action.CORRECT,),
    Command.WRITE: (Action.WRITE_DOWN,),
    Command.REVEAL: (Action.REVEAL,),
    Command.ADDRESS: (Action.CHANGE_ADDRESS,),
    Command.DECLINE: (Action.DECLINE_PAUSE, Action.DECLINE_REMATCH, Action.REFUSE),
    Command.ADMIT: (Action.ADMIT,),
    Command.ADMIT_NEW: (Action.ADMIT,),
    # In French and Russian it is also the usual word for declining.
    Command.REFUSE: (Action.REFUSE, Action.DECLINE_PAUSE, Action.DECLINE_REMATCH),
    Command.INVITE: (Action.INVITE,),
    Command.TERMS: (Action.OTHER_TERMS,),
    Command.START: (Action.START,),
    Command.END_ROUND: (Action.END_ROUND,),
    Command.END_PARTY: (Action.END_PARTY,),
    Command.KICK: (Action.REMOVE,),
    **dict.fromkeys((Command.SAY, *REACTIONS), (Action.SAY,)),
    **dict.fromkeys(
        (Command.CROSS, Command.CONFIRM, Command.PIN, Command.NOTES, Command.CLEAR), (Action.NOTE,)
    ),
}
_FOLLOWED = (Command.FIX, Command.REVEAL, Command.CROSS, Command.CONFIRM, Command.PIN)
# "Correct: 2, misplaced: 1" gives marks, and does not ask to correct row 2.
_LABELLED_COUNTS = "correct [0-9] [^0-9]+ [0-9]"
_PLEASE = re.compile("^(?:please|пожалуиста) | (?:please|svp|stp|пожалуиста)$")


def plain_words(line: str) -> str:
    """The line's words, folded, with single spaces between them."""
    return words.fold(" ".join(words.tokens(line)))


def read_command(line: str) -> tuple[Command | None, str]:
    """The command that a line gives and what follows it, or `None` and the whole line."""
    if words.visible(line).strip() in ("?", "？"):
        return Command.HELP, ""
    first, _, rest = " ".join(line.split()).partition(" ")
    for command in (Command.ADDRESS, Command.SAY, Command.KICK, *KNOCK_ANSWERS):
        if re.fullmatch(f"(?:{command.value}):?", words.fold(first)):
            return command, rest
    text = _PLEASE.sub("", plain_words(line))
    if re.fullmatch(_LABELLED_COUNTS, text):
        return None, line
    for command in Command:
        more = " (.*)|" if command in _FOLLOWED else ""
        if found := re.fullmatch(f"(?:{command.value})(?:{more})", text):
            if command is Command.FIX and (row := re.search("[0-9].*", words.fold(line))):
                # The marks after the row's number may be written in signs.
                return command, _PLEASE.sub("", row[0].strip())
            return command, (found[1] or "") if more else ""
    return None, line


def read_row(line: str, rows: int, missing: Reason = Reason.NO_SUCH_ROW) -> tuple[int, str]:
    """The index that a row's number gives, by default the last, and the marks that follow it."""
    number, *_ = words.tokens(line) or [str(rows or 1)]
    if number not in (str(index + 1) for index in range(rows)):
        raise Illegal(missing, row=words.quoted(number))
    # A dash that touches the number, or stands alone, only ends it.
    marks = re.sub(r"^(?:-|\s+-\s|[\s:,.;=)])+", "", words.fold(line).partition(number)[2])
    return int(number) - 1, marks


def read_study_word(line: str) -> StudyWord | None:
    return next((each for each in StudyWord if re.fullmatch(each.value, plain_words(line))), None)


def action_of(command: Command, view: GameView) -> Action | None:
    """`None` for a word that only changes what the terminal shows."""
    if command is Command.UNDO and Action.UNDO_NOTE in view.offers:
        return Action.UNDO_NOTE
    actions = _ACTIONS.get(command, ())
    return next((each for each in actions if view.is_open(each)), actions[0] if actions else None)


def read_yes(line: str) -> bool | None:
    answer = words.find(plain_words(line), ("no?|non|нет?|н", "y|yes|o|oui|да?"))
    return None if answer is None else bool(answer)


def parse_yes(line: str) -> bool:
    if (answer := read_yes(line)) is None:
        raise Unreadable(Reason.NOT_YES_OR_NO)
    return answer
