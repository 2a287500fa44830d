import pytest

from tests.terminal.console import Console


@pytest.mark.parametrize(
    ("language", "holes", "marks", "row"),
    [("ru", 4, "0 2", "0 быков, 2 коровы"), ("fr", 3, "2 0", "2 taureaux, 0 vache")],
)
def test_the_board_is_wide_enough_for_the_longest_plurals(language, holes, marks, row):
    with Console("think", "--rules", "bulls-and-cows", "--holes", holes, LANGUAGE=language) as game:
        game.see("▸ 1")
        game.send(marks)
        assert any(f"{row} │" in line for line in game.see("▸ 2"))
