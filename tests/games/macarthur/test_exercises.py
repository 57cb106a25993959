"""A foreseen mistake is named only to the reader who made it."""

import pytest

from tests.games.macarthur.table import pick
from tutor.files.reading import read_scenario
from tutor.teaching.desks.goal import GoalDesk


@pytest.mark.parametrize(("unit", "town", "named"), [("BS1", "Rosales, Tarlac", True), ("BL1", "Rosales", False)])
def test_only_a_reader_who_sent_a_small_unit_is_told_so(unit, town, named):
    desk = GoalDesk(read_scenario("macarthur/towns/check-2-march"))
    assert desk.submit(pick("move", unit, town)).value
    desk.check()
    assert any("That was a Small unit" in line for line in desk.feedback.lines) == named
