"""The pieces of a step's sentence: lists, counts of marks, and facts."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from mastermind_qt.game.reasoning.facts import Fact
from mastermind_qt.game.rules import Rules
from mastermind_qt.view.words.reader import reader, translate
from mastermind_qt.view.words.rules import bulls_text, cows_text, symbol_name


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def listed(items: Iterable[str], *, either: bool = False) -> str:
    words = list(items)
    if len(words) < 2:
        return "".join(words)
    if either:
        text = translate("Steps", "{some} or {last}")
    else:
        text = translate("Steps", "{some} and {last}")
    return text.format(some=", ".join(words[:-1]), last=words[-1])


def names(rules: Rules, symbols: Iterable[int]) -> str:
    return listed(symbol_name(rules, symbol) for symbol in symbols)


class Counts:
    """Counts of marks, worded to follow "has"."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._white_is_exact = reader().white_is_exact

    def total(self, count: int) -> str:
        if not count:
            return translate("Steps", "no marks")
        return translate("Steps", "%n mark(s)", None, count)

    def exact(self, count: int) -> str:
        if not self._rules.digits:
            return self._pegs(count, white=self._white_is_exact)
        if not count:
            return translate("Steps", "no bulls")
        return bulls_text(count)

    def misplaced(self, count: int) -> str:
        if not self._rules.digits:
            return self._pegs(count, white=not self._white_is_exact)
        if not count:
            return translate("Steps", "no cows")
        return cows_text(count)

    def _pegs(self, count: int, *, white: bool) -> str:
        if not count:
            if white:
                return translate("Steps", "no white pegs")
            return translate("Steps", "no black pegs")
        if white:
            return translate("Steps", "%n white peg(s)", None, count)
        return translate("Steps", "%n black peg(s)", None, count)


def _present_tense() -> dict[str, tuple[str, str]]:
    return {
        "in": (translate("Steps", "{who} is in"), translate("Steps", "{who} are in")),
        "out": (translate("Steps", "{who} is out"), translate("Steps", "{who} are out")),
        "at": (
            translate("Steps", "{who} is in hole {where}"),
            translate("Steps", "{who} is in holes {where}"),
        ),
        "not at": (
            translate("Steps", "{who} is not in hole {where}"),
            translate("Steps", "{who} are not in hole {where}"),
        ),
    }


def opposite_clause(rules: Rules, facts: Sequence[Fact]) -> str:
    """That one of the facts is false. Several must be crosses of one hole or of one symbol."""
    symbol, hole, holds = facts[0]
    if holds:
        return clauses(rules, [Fact(symbol, hole, False)])
    symbols = sorted({fact.symbol for fact in facts})
    holes = sorted({fact.hole for fact in facts if fact.hole is not None})
    return _present_tense()["at" if holes else "in"][0].format(
        who=listed((symbol_name(rules, each) for each in symbols), either=True),
        where=listed((str(each + 1) for each in holes), either=True),
    )


def clauses(rules: Rules, facts: Iterable[Fact]) -> str:
    """In the present tense, with no capital or full stop."""
    parts = _parts(rules, facts, _present_tense())
    if len(parts) < 2:
        return "".join(parts)
    # The comma keeps the clauses apart from the lists inside them.
    return translate("Steps", "{some}, and {last}").format(
        some=", ".join(parts[:-1]), last=parts[-1]
    )


def telling(rules: Rules, facts: Iterable[Fact]) -> list[Fact]:
    """Without what goes without saying."""
    known = set(facts)
    placed = {fact for fact in known if fact.hole is not None and fact.holds}
    filled, found = {fact.hole for fact in placed}, {fact.symbol for fact in placed}

    def worth_saying(fact: Fact) -> bool:
        if fact in placed:
            return True
        if len(filled) == rules.holes:
            return False
        if fact.hole is None:
            return fact.symbol not in found
        settled = Fact(fact.symbol, None, False) in known or (
            fact.symbol in found and not rules.repeats
        )
        return not settled and fact.hole not in filled

    return list(filter(worth_saying, known))


def facts_sentence(rules: Rules, facts: Iterable[Fact]) -> str:
    """What could be known, in the past tense."""
    texts = {
        "out": (translate("Steps", "{who} was out."), translate("Steps", "{who} were out.")),
        "at": (
            translate("Steps", "{who} was in hole {where}."),
            translate("Steps", "{who} was in holes {where}."),
        ),
        "in": (translate("Steps", "{who} was in."), translate("Steps", "{who} were in.")),
        "not at": (
            translate("Steps", "{who} was not in hole {where}."),
            translate("Steps", "{who} were not in hole {where}."),
        ),
    }
    return " ".join(map(sentence, _parts(rules, telling(rules, facts), texts)))


def _parts(rules: Rules, facts: Iterable[Fact], texts: dict[str, tuple[str, str]]) -> list[str]:
    """One clause for each group of like facts. `texts` has a singular and a plural, in order."""
    holes: dict[tuple[str, int], list[int]] = defaultdict(list)
    for symbol, hole, holds in sorted(facts, key=lambda fact: (fact.hole or 0, fact.symbol)):
        if hole is None:
            holes["in" if holds else "out", symbol] = []
        else:
            holes["at" if holds else "not at", symbol].append(hole)
    groups: dict[tuple[str, tuple[int, ...]], list[int]] = defaultdict(list)
    for (kind, symbol), where in holes.items():
        groups[kind, tuple(where)].append(symbol)
    return [
        forms[len(where if kind == "at" else symbols) > 1].format(
            who=names(rules, symbols),
            where=listed((str(hole + 1) for hole in where), either=kind == "not at"),
        )
        for wanted, forms in texts.items()
        for (kind, where), symbols in groups.items()
        if kind == wanted
    ]
