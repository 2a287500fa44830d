"""What a codebreaker can know, in the form in which a notebook holds it."""

from typing import NamedTuple


class Fact(NamedTuple):
    """One cell of the notebook: a symbol is, or is not, in a hole or in the code."""

    symbol: int
    hole: int | None
    """Counted from 0. `None` means "in the code"."""
    holds: bool
