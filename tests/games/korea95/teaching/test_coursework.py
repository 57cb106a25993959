"""Drills are positions that could arise in play, and an owner's values go on the right side of a counter."""

from dataclasses import replace

import pytest

from tutor.games.korea95.coursework import COURSEWORK
from tutor.games.korea95.model.counters import NORTH, SOUTH, Unit
from tutor.games.korea95.model.validation import flaws
from tutor.games.korea95.owned import COUNTERS
from tutor.games.korea95.rules.stacking import overstacked
from tutor.teaching.drills import make_drill

MARINES = Unit(id="1 Mar", side=SOUTH, hex="2731", type="marine", cf=9, replacement_cf=5, origin="stand-in")


@pytest.mark.parametrize("topic", [name for name in COURSEWORK.topics if name != "stacking"])
def test_a_drill_keeps_the_stacking_limits(topic):
    for seed in range(100, 106):
        position = make_drill("korea95", topic, seed, 3).position
        assert not [*flaws(position), *overstacked(position, NORTH), *overstacked(position, SOUTH)], seed


def test_a_counter_stays_a_stand_in_until_its_owner_gives_that_side():
    front = COUNTERS.put(MARINES, "cf", 10)
    assert (front.cf, front.caveat, replace(front, replacement=True).caveat) == (10, "", "stand-in")
    assert COUNTERS.put(MARINES, "ma", 12).caveat == "stand-in"
    assert replace(COUNTERS.put(front, "replacement-cf", 4), replacement=True).caveat == ""


def test_a_replacement_shows_its_back():
    back = replace(MARINES, cf=5, replacement_cf=None, replacement=True)
    assert [COUNTERS.get(back, name) for name in ("cf", "replacement-cf", "range")] == [None, 5, None]
    assert COUNTERS.put(back, "replacement-cf", 4).cf == 4
