"""The shipped set-ups leave the North no chore that the rulebook does not."""

import pytest

from tutor.files.reading import read_scenario
from tutor.games.korea95.rules.stacking import overstacked


@pytest.mark.parametrize("number", range(1, 6))
def test_only_the_printed_stack_starts_over_the_limit(number):
    position = read_scenario(f"korea95/{number}").position
    # 17.12 puts two marine brigades and a reserve division in 6406.
    assert overstacked(position, "North") + overstacked(position, "South") == ["6406"]
