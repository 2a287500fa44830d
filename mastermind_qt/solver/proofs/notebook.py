"""The facts known so far, with their trivial consequences."""

from collections.abc import Iterable, Iterator

from mastermind_qt.game.reasoning.facts import Fact
from mastermind_qt.game.reasoning.steps import Pattern, Step
from mastermind_qt.game.rules import Rules


def opposite(fact: Fact) -> Fact:
    return Fact(fact.symbol, fact.hole, not fact.holds)


def are_in(symbols: Iterable[int]) -> list[Fact]:
    return [Fact(symbol, None, True) for symbol in symbols]


def are_out(symbols: Iterable[int]) -> list[Fact]:
    return [Fact(symbol, None, False) for symbol in symbols]


def usefulness(fact: Fact) -> tuple[int, int, int]:
    """A sort key: a filled hole, then symbols in and out, then crossed cells."""
    if fact.hole is None:
        return 1 if fact.holds else 2, 0, fact.symbol
    return 0 if fact.holds else 3, fact.hole, fact.symbol


def consequences(rules: Rules, fact: Fact) -> Iterator[Fact]:
    """The facts that follow trivially from this one, and so need no step of their own."""
    symbol, hole, holds = fact
    if hole is None and not holds:
        yield from (Fact(symbol, each, False) for each in range(rules.holes))
    elif hole is not None and holds:
        yield Fact(symbol, None, True)
        yield from (Fact(other, hole, False) for other in range(rules.symbols) if other != symbol)
        if not rules.repeats:
            yield from (Fact(symbol, other, False) for other in range(rules.holes) if other != hole)


class Notebook:
    def __init__(
        self, rules: Rules, facts: Iterable[Fact], closed: frozenset[Fact] = frozenset()
    ) -> None:
        """`closed` holds further facts, and must already include all their consequences."""
        self.rules = rules
        self.facts = closed.union(f for fact in facts for f in (fact, *consequences(rules, fact)))
        symbols, holes = range(rules.symbols), range(rules.holes)
        self.present = [s for s in symbols if (s, None, True) in self.facts]
        self.absent = [s for s in symbols if (s, None, False) in self.facts]
        self.places = [[h for h in holes if (s, h, False) not in self.facts] for s in symbols]
        """The holes that each symbol may be in."""
        self.placed = [[h for h in holes if (s, h, True) in self.facts] for s in symbols]
        """The holes that each symbol is known to be in."""
        self.options = [[s for s in symbols if h in self.places[s]] for h in holes]
        """The symbols that each hole may hold."""
        self.fewest = [max(len(self.placed[s]), int(s in self.present)) for s in symbols]
        """How often each symbol is in the code at least."""
        self.most = [len(p) if rules.repeats else min(1, len(p)) for p in self.places]

    def adding(self, facts: Iterable[Fact]) -> "Notebook":
        return Notebook(self.rules, facts, self.facts)

    def copies(self, symbol: int, wanted: int) -> list[Fact]:
        """The facts that show a symbol to be in the code, up to this many times."""
        if min(wanted, self.fewest[symbol]) > 1:
            return [Fact(symbol, hole, True) for hole in self.placed[symbol][:wanted]]
        return are_in([symbol] if symbol in self.present else [])

    def step(
        self,
        pattern: Pattern,
        claims: Iterable[Fact],
        rows: tuple[int, ...] = (),
        *,
        pegs: Iterable[tuple[int, int]] = (),
        given: Iterable[Fact] = (),
        symbols: Iterable[int] = (),
        holes: Iterable[int] = (),
    ) -> Iterator[Step]:
        """The step that concludes these claims, or nothing if none of them is news."""
        news = set(claims) - self.facts
        if news:
            implied = {f for fact in news for f in consequences(self.rules, fact)}
            yield Step(
                rows,
                tuple(sorted((news | implied) - self.facts, key=usefulness)),
                tuple(sorted(news - implied, key=usefulness)),
                frozenset(pegs),
                pattern,
                tuple(dict.fromkeys(given)),
                tuple(symbols),
                tuple(holes),
            )
