"""The short text that leads a distant friend to a host.

It is twenty consonants, which are the digits of a random multiple of a prime. That leaves over 76
random bits, and any one wrong letter, or any two that are swapped, gives a number that is no
multiple. docs/protocol.md says how the relay's token and the proofs follow from it.
"""

import re
import secrets

from mastermind_qt.game.parsing.words import fold
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Unreadable
from mastermind_qt.game.sharing.letters import GAP, LETTERS, number_of, spell
from mastermind_qt.game.sharing.numbers import LONGEST_PASTE

LENGTH = 20
_PRIME = 1381
_WHOLE = re.compile(rf"(?<![^\W_])(?=((?:[{LETTERS}]{GAP}){{{LENGTH - 1}}}[{LETTERS}])(?![^\W_]))")
# Somebody with a Russian keyboard may type the Cyrillic letters that look the same.
_LOOKALIKES = str.maketrans("вскмнртх", "bckmhptx")
_FOUR_GROUPS = re.compile(r"(?<![^\W_])[^\W_]{3,7}(?:[.‐-―−-][^\W_]{3,7}){3}(?![^\W_])")
# Of four groups of ordinary words, hardly any have so many consonants.
_LETTERS_IN_GROUPS = 16


def new_invitation() -> str:
    return spell(_PRIME * secrets.randbelow(len(LETTERS) ** LENGTH // _PRIME), LENGTH)


def find_invitation(text: str) -> str:
    """The one that stands anywhere in a message, in its standard form. Empty if there is none."""
    for found in _WHOLE.finditer(fold(text[:LONGEST_PASTE]).translate(_LOOKALIKES)):
        number = number_of(found[1])
        # Twenty times B is zero, which is a multiple too. Only a held key would type it.
        if number % _PRIME == 0 and number:
            return spell(number, LENGTH)
    return ""


def refuse_mistyped(text: str, *, fewest_letters: int) -> None:
    """Raises `Unreadable` if the text has what can only be an invitation with a slip in it.

    That is four groups of nearly all consonants, or a run of `fewest_letters` with up to two other
    signs among them.
    """
    folded = fold(text[:LONGEST_PASTE])
    signs = [each in LETTERS for each in re.findall(r"[^\W_]", folded)]
    runs = (sum(signs[at : at + fewest_letters + 2]) for at in range(len(signs)))
    groups = (sum(each in LETTERS for each in found) for found in _FOUR_GROUPS.findall(folded))
    if max(runs, default=0) >= fewest_letters or max(groups, default=0) >= _LETTERS_IN_GROUPS:
        raise Unreadable(Reason.MISTYPED_INVITATION)
