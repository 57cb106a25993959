"""The coach's warnings."""

from tests.games.yalu.table import phase, pick, red, un
from tutor.teaching.opponent import warnings


def test_the_coach_warns_of_overstacking_and_of_a_wave():
    crowded = phase("movement", *(un(id_, "0404") for id_ in "abc"), side="UN")
    assert [reason.rule for reason in warnings(crowded.pending, pick("done"))] == ["7.3"]
    facing = phase("designation", red("a", "0403"), un("x", "0404"))
    assert [reason.rule for reason in warnings(facing.pending, pick("human-wave", "a", "0404"))] == ["10.9.6"]
