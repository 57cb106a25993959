"""An owner's values reach the counters that arrive in play."""

from dataclasses import replace
from fractions import Fraction

import pytest

from tutor.files.components import Components, forms_of
from tutor.files.reading import parse_scenario, read_scenario
from tutor.files.writing import write_scenario
from tutor.games.forgotten_war.model.booklet.roster import counter_name, entries, every_counter, newcomers, roster
from tutor.games.forgotten_war.rules.booklet.schedule import receive
from tutor.teaching.apply_components import fitted

SHEET = {
    "TF Smith FEC": {"ar": "4"},
    "21/24 FEC": {"strength": "6"},
    "21/24": {"strength": "11"},
    "F-51": {"air": "5"},
    "NK Brk 4-3-3": {"strength": "5"},
}


@pytest.fixture(scope="module")
def owned():
    """The campaign from its first turn, as a saved file gives it back."""
    scenario = read_scenario("forgotten-war/5.1")
    theirs = fitted(scenario, Components(scenario.position.game).with_sheet("counters", SHEET))
    return parse_scenario(write_scenario(theirs)).position


def after(position, event, counter):
    line = next(e for e in entries() if (e.schedule, e.event, e.counter) == ("campaign", event, counter))
    return receive(position, [line])[0]


def named(position, id_):
    return next(unit for unit in every_counter(position) if unit.id == id_)


def test_an_arrival_has_the_owners_value_and_no_stand_in_mark(owned):
    smith = named(after(owned, "arrive", "TF Smith FEC"), "TF Smith")
    assert (smith.ar, smith.caveat("ar"), smith.caveat("strength")) == (4, "", "stand-in")


def test_an_fec_counter_and_its_upgrade_each_have_their_own_row(owned):
    arrived = after(owned, "arrive", "21/24 FEC")
    assert [named(p, "21/24").strength for p in (arrived, after(arrived, "upgrade", "21/24"))] == [6, 11]


def test_one_row_serves_every_copy(owned):
    planes = newcomers(owned, [roster()["F-51"]] * 3)
    assert (len({plane.id for plane in planes}), {plane.air for plane in planes}) == (3, {5})
    assert newcomers(owned, [roster()["NK Brk 4-3-3"]])[0].strength == 5


def test_a_counter_with_other_values_than_the_rosters_keeps_them(owned):
    assert newcomers(owned, [replace(roster()["F-51"], strength=Fraction(1))])[0].strength == 1


def test_every_counter_that_can_arrive_has_a_row(owned):
    assert all(counter_name(unit) == name for name, unit in roster().items())
    assert roster().keys() <= forms_of(owned.game)["counters"].roster.keys()
