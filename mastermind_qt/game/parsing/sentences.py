"""Marks that are said as a sentence, such as "two digits are right but wrongly placed".

A sentence is shortened to counts and a few fixed words. All patterns match folded words.
"""

import re

from mastermind_qt.game.parsing import words
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Unreadable

# In capitals, so that no folded word that a player typed can be taken for one.
CORRECT = "CORRECT"
"""Stands for "right" or "correct", with nothing said about the place."""
SYMBOLS = "SYMBOLS"
"""Stands for "digits" or "colours", with or without "correct"."""
OF_WHICH = "OF_WHICH"
BUT = "BUT"

_PLACE = "(?:place|position|spot|hole|location)s?"
_RIGHT_PLACE = (
    f"(?:(?:in|at|on) )?(?:(?:the|a|its|their) )?(?:right|correct) {_PLACE}"
    f"|in (?:its |their )?{_PLACE}|(?:well|correctly|rightly) (?:placed|positioned)"
    "|placed (?:well|correctly|right)"
    "|bien placee?s?|(?:a la |aux? |en )?bon(?:ne)?s? (?:place|position|endroit)s?"
    "|(?:a (?:sa|leurs?)|en) places?"
    "|на (?:(?:сво|правильн|верн|нужн)(?:ем|ом|их|ых|еи|ои) )?(?:мест(?:е|ах)|позици(?:и|ях))"
)
_WRONG_PLACE = (
    f"(?:not|pas|не) (?:{_RIGHT_PLACE})"
    f"|(?:(?:in|at|on) )?(?:(?:the|a) )?(?:wrong|incorrect|different|another) {_PLACE}"
    f"|out of {_PLACE}|(?:wrongly|badly|incorrectly|wrong) (?:placed|positioned)"
    "|placed (?:wrong(?:ly)?|incorrectly)"
    "|mal placee?s?|(?:a la |aux? |en )?mauvaise?s? (?:place|position|endroit)s?"
    "|на (?:чуж|друг|неправильн|неверн)(?:ом|их|ых|ои) (?:мест(?:е|ах)|позици(?:и|ях))"
    "|не на том месте|не на тех местах"
)
_RIGHT_IN_RUSSIAN = "(?:верн|правильн|угадан)(?:[аоы]|ая|ое|ыи|ые|ых)?|верен|подход[ия]т"
# In order, since a later phrase may be a part of an earlier one.
_PHRASES = {
    "is|are|was|were|(?:ne? )?(?:est|sont)|сто[ия]т|наход[ия]тся|расположен[аы]?": "",
    _WRONG_PLACE: "misplaced",
    _RIGHT_PLACE: "exact",
    "pas de|ни од(?:ин|на|ного|нои)": "none",
    "(?:none|aucune?) (?:of (?:them|these|the)|de ces|des|из)": "none",
    "of (?:which|them|these|those)|dont|из (?:них|которых)": OF_WHICH,
    f"(?<![0-9] )a(?= (?:{words.ONE_MARK_WORDS})\\b)": "1",
    "the other(?: one)?|l autre|друг(?:ая|ои)": "1",
    "l(?= une?\\b)|both|it|they|the|les|об[ае]": "",
    "(?:digit|number|colou?r|symbol|chiffre|nombre|couleur)s?|цифр[аы]?|чис(?:л[оа]|ел)"
    "|цвет(?:а|ов)?": SYMBOLS,
    f"right|correcte?s?|bon(?:ne)?s?|justes?|{_RIGHT_IN_RUSSIAN}": CORRECT,
    "but|mais|но": BUT,
    f"(?:{CORRECT} )?{SYMBOLS}(?: {CORRECT})?": SYMBOLS,
}
_RIGHT = f"(?:{CORRECT}|{SYMBOLS})"
_RIGHT_BEFORE_PLACE = re.compile(f"{_RIGHT} (?:{BUT} )?(?=exact|misplaced)")
_NOT_RIGHT_IN_RUSSIAN = f"не ?(?:{CORRECT}|{_RIGHT_IN_RUSSIAN})"
_NOTHING_IS_RIGHT = (
    f"(?:{words.NONE_WORDS}) {_RIGHT}|{_RIGHT} нет"
    f"|(?:ничего|none)(?: {SYMBOLS})? {_NOT_RIGHT_IN_RUSSIAN}"
    f"|(?:{words.ALL_WORDS})(?: {SYMBOLS})? "
    f"(?:wrong|incorrecte?s?|faux|fausses|мимо|{_NOT_RIGHT_IN_RUSSIAN})"
)
# In "3 is in the right place" and "1 and 2 are misplaced" the numbers are pegs, not counts.
_NAMES_PEGS = re.compile(
    r"\b(?:[02-9] (?:is|was|(?:n )?est|стоит|находится|верна|верен|подходит)|(?:the|le) [0-9]"
    r"|[0-9] [0-9] (?:are|were|in|sont|стоят|находятся|верны|на|не))\b"
)
_COUNT = "|".join(("[0-9]+", words.NONE_WORDS, *words.NUMBER_WORDS))


def shortened(tokens: list[str]) -> list[str]:
    """Reduce a sentence to counts and fixed words. Raises `Unreadable` if it names single pegs."""
    line = " ".join(tokens)
    if _NAMES_PEGS.search(line):
        raise Unreadable(Reason.TWO_COUNTS_NEEDED)
    for phrase, word in _PHRASES.items():
        line = " ".join(re.sub(rf"\b(?:{phrase})\b", word, line).split())
    # "1 correct, misplaced 2" has a label after one count and before the other.
    if not re.fullmatch(f"(?:{_COUNT}) {CORRECT} (?:exact|misplaced) (?:{_COUNT})", line):
        line = _RIGHT_BEFORE_PLACE.sub("", line)
    return line.split()


def says_nothing_is_right(shortened_tokens: list[str]) -> bool:
    return bool(re.fullmatch(_NOTHING_IS_RIGHT, " ".join(shortened_tokens)))
