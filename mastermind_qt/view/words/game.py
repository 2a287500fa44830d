"""Players, titles and times, in words."""

import math
import re

from mastermind_qt.game.match import Match
from mastermind_qt.game.setup import NEWCOMER, PARTY_MAKER, Setup, Way, other, without_number
from mastermind_qt.kinds import ways
from mastermind_qt.runtime.preferences import usual_friend
from mastermind_qt.view.words.reader import translate
from mastermind_qt.view.words.ways import way_title


def unbroken(text: str) -> str:
    """So that no line ends between a number and what it counts."""
    return re.sub(r"(?<=\d) (?=[^\W\d])", "\N{NO-BREAK SPACE}", text)


def minutes(seconds: float) -> str:
    """Rounded up, so that 0:00 is shown only when time has run out."""
    whole, rest = divmod(math.ceil(seconds), 60)
    return f"{whole}:{rest:02}"


def thinking_time(match: Match, seat: int) -> str:
    return minutes(round(match.thinking_ms(seat) / 1000))


def first_maker_sentence(setup: Setup) -> str:
    text = translate("Game", "First codemaker: {name}")
    return text.format(name=player(setup, setup.first_maker))


def helped_text() -> str:
    return translate("Game", "Played with help")


def friends_name() -> str:
    return usual_friend()


def player(setup: Setup, seat: int) -> str:
    """A player's name. The computer's is translated, unless it was numbered to tell it apart."""
    name = setup.names[seat]
    translated = translate("Game", "Computer")
    if setup.is_computer(seat) and name == "Computer" and translated != setup.names[other(seat)]:
        return translated
    return name


def shown_name(name: str) -> str:
    """A party calls a newcomer so in English, and each screen puts that in its own language."""
    if name.startswith(NEWCOMER) and without_number(name) == NEWCOMER:
        return translate("Game", "Newcomer") + name.removeprefix(NEWCOMER)
    return name


def match_title(host: str) -> str:
    return translate("Game", "{name}'s match").format(name=host)


def against_text(first: str, second: str) -> str:
    return translate("Game", "{me} against {name}").format(me=first, name=second)


def party_title(host: str) -> str:
    return translate("Game", "{name}'s party").format(name=host)


def game_title(setup: Setup, seat: int) -> str:
    return {
        Way.CRACK: way_title(ways.CRACK),
        Way.THINK: way_title(ways.THINK),
        Way.COMPUTER: translate("Game", "Match against the computer"),
        Way.SAME_SCREEN: against_text("{me}", "{name}"),
        Way.PARTY: party_title("{host}"),
        Way.NETWORK: translate("Game", "Match against {name}"),
    }[setup.way].format(
        me=setup.names[seat], name=setup.names[other(seat)], host=setup.names[PARTY_MAKER]
    )
