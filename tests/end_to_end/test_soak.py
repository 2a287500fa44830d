"""A short run of `tests.benchmarks.soak`."""

import pytest

from tests.end_to_end.soak import Soak


@pytest.mark.parametrize(("where", "seed"), [("host", 2), ("server", 1)])
def test_no_shown_move_is_lost_and_nobody_is_forfeited_when_programs_are_killed(
    tmp_path, where, seed
):
    kills = Soak(tmp_path, where, seed, kills=5).play()
    assert set(kills) == {"guest", where}
