"""Hypothesis strategies for boards."""

from hypothesis import strategies as st

from mastermind_qt import Rules
from mastermind_qt.game.rules import code_at, count_codes
from tests.solver.games import marked

ALL_RULES = [
    Rules(holes, symbols, repeats, leading_zero=leading_zero, tries=None)
    for holes in range(3, 9)
    for symbols in range(2, 11)
    for repeats in (True, False)
    for leading_zero in (True, False)
    if repeats or symbols >= holes
]
SMALL_RULES = [rules for rules in ALL_RULES if count_codes(rules) <= 2500]


@st.composite
def boards(draw, choices=SMALL_RULES, min_rows=0, max_rows=5):
    """Rules, a secret, and a truly marked history."""
    rules = draw(st.sampled_from(choices))
    codes = st.integers(0, count_codes(rules) - 1).map(lambda index: code_at(rules, index))
    secret = draw(codes)
    return (
        rules,
        secret,
        marked(secret, *draw(st.lists(codes, min_size=min_rows, max_size=max_rows))),
    )
