import pytest

from mastermind_qt import PRESETS
from mastermind_qt.game.reasoning.facts import Fact
from mastermind_qt.game.reasoning.notebook import Notes


@pytest.mark.parametrize("hole", [None, 0, 3])
@pytest.mark.parametrize(("backwards", "order"), [(False, [False, True]), (True, [True, False])])
def test_a_cell_cycles_and_leaves_the_others_alone(hole, backwards, order):
    notes = start = Notes().with_facts([Fact(2, 1, False), Fact(5, hole, True)])
    for holds in order:
        notes = notes.cycle(2, hole, backwards=backwards)
        assert notes.read(2, hole) is holds
        assert notes.facts == start.facts | {Fact(2, hole, holds)}
    assert notes.cycle(2, hole, backwards=backwards) == start


def test_a_pin_reads_as_a_fact_until_its_cell_is_changed():
    notes = Notes(pinned={0: 3}, cells=frozenset({Fact(3, 0, False)}))
    assert notes.facts == {Fact(3, 0, True)}
    assert notes.write(3, 0, True).pinned == {0: 3}
    assert notes.cycle(3, 0) == Notes()


@pytest.mark.parametrize(
    ("preset", "fact", "holes"),
    [
        ("mastermind", Fact(1, None, False), [1]),
        ("mastermind", Fact(1, None, True), []),
        ("mastermind", Fact(1, 1, False), [1]),
        ("mastermind", Fact(1, 0, False), []),
        ("mastermind", Fact(1, 1, True), []),
        ("mastermind", Fact(1, 0, True), [0, 1]),
        ("mastermind", Fact(5, 2, True), []),
        ("classic", Fact(1, 0, True), [0]),
    ],
)
def test_pegs_that_go_against_a_note_are_found(preset, fact, holes):
    against = Notes().with_facts([fact]).against(PRESETS[preset], (0, 1, None, 3))
    assert against == dict.fromkeys(holes, fact)
