"""Numbers written as groups of consonants, for a friend's code and an invitation.

Consonants spell no word, and hold no digit that could pass for a code or for a game number.
"""

LETTERS = "bcdfghjklmnpqrstvwxz"
GAP = r"[\s_.‐-―−-]{0,3}"
"""The pattern for what people and their mail programs put between the groups."""
_GROUP = 5


def spell(number: int, length: int) -> str:
    """The lowest digit comes first."""
    base = len(LETTERS)
    return in_groups("".join(LETTERS[number // base**place % base] for place in range(length)))


def in_groups(letters: str) -> str:
    return "-".join(letters[at : at + _GROUP] for at in range(0, len(letters), _GROUP)).upper()


def number_of(text: str) -> int:
    """What `spell` wrote, in lower case. Any other sign is passed over."""
    digits = (LETTERS.index(each) for each in text if each in LETTERS)
    return sum(digit * len(LETTERS) ** place for place, digit in enumerate(digits))
