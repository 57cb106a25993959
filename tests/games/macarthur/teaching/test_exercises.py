"""A foreseen mistake is named only to the reader who made it."""

import pytest

from tests.games.macarthur.table import pick
from tutor.files.reading import read_scenario
from tutor.teaching.controllers.goal import GoalController


@pytest.mark.parametrize(("unit", "town", "named"), [("BS1", "Rosales, Tarlac", True), ("BL1", "Rosales", False)])
def test_only_a_reader_who_sent_a_small_unit_is_told_so(unit, town, named):
    controller = GoalController(read_scenario("macarthur/towns/check-2-march"))
    assert controller.submit(pick("move", unit, town)).value
    controller.check()
    assert any("That was a Small unit" in line for line in controller.feedback.lines) == named
