"""An owner's counters and map, in both editions."""

import pytest

from tutor.files.components import Components, forms_of
from tutor.files.reading import read_scenario
from tutor.games import game_named
from tutor.games.yalu.rules.breakdown import parts_of
from tutor.teaching.apply_components import counter_swap

EDITIONS = pytest.mark.parametrize("game", ["yalu", "yalu-classic"])


@EDITIONS
def test_an_owners_values_reach_the_breakdown_chart(game):
    position = read_scenario(f"{game}/campaign").position
    regiment = parts_of(position, position.units["US2"])[0].id
    components = Components(position.game).with_sheet("counters", {regiment: {"cf": "5"}, "5C/1C": {"cf": "6"}})
    theirs = counter_swap(position, components, (), any_values=False).put_in(position)
    part = parts_of(theirs, theirs.units["US2"])[0]
    assert (part.cf, "cf" in part.stand_in) == (5, False)
    assert {each.cf for each in (theirs.units["5C/1C"], *theirs.state.breakdown) if each.id == "5C/1C"} == {6}


@EDITIONS
def test_our_map_meets_the_rulebook_and_an_owner_is_warned_off_it(game):
    form = forms_of(game_named(game))["map-yalu"]
    assert not form.warnings({})
    (warning,) = form.warnings({"1113": {"terrain": "clear"}})
    assert "the rulebook gives mountain" in warning
