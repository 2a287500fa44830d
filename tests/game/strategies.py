"""Random rules and codes for Hypothesis, and every legal code by brute force."""

import itertools

from hypothesis import strategies as st

from mastermind_qt import Rules
from mastermind_qt.game.rules import code_at, count_codes


@st.composite
def any_rules(draw, tries=None):
    holes, symbols = draw(st.integers(3, 8)), draw(st.integers(2, 10))
    return Rules(
        holes=holes,
        symbols=symbols,
        repeats=symbols < holes or draw(st.booleans()),
        digits=draw(st.booleans()),
        leading_zero=draw(st.booleans()),
        tries=draw(st.none() | st.integers(1, tries or 30)),
    )


def codes_of(rules):
    return st.integers(0, count_codes(rules) - 1).map(lambda index: code_at(rules, index))


@st.composite
def rules_and_codes(draw):
    rules = draw(any_rules())
    return rules, draw(codes_of(rules)), draw(codes_of(rules))


def every_code(rules):
    return [
        code
        for code in itertools.product(range(rules.symbols), repeat=rules.holes)
        if (rules.repeats or len(set(code)) == rules.holes) and (rules.leading_zero or code[0])
    ]
