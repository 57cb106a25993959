"""Section 3."""

import pytest

from tests.games.inchon.campaign_tables import Play, ask, campaign, nk, table, un
from tutor.files.faults import BadInput


def test_the_usual_set_up_is_legal_and_leads_to_the_invasion():
    play = Play(campaign())
    assert all(ask(play.position, f"set-up, unit: {id_}")["legal"] for id_ in play.position.units)
    assert (play.pending.side, play.position.of("UN")) == ("NKPA", ())
    assert [phase.name for phase in play.position.game.phases_of(play.position)] == ["nkpa-set-up", "un-set-up"]
    play.do("default")
    assert (play.pending.side, len(play.position.of("UN"))) == ("UN", 13)
    assert all(ask(play.position, f"set-up, unit: {ship.id}")["legal"] for ship in play.position.of("UN"))
    play.do("done")
    assert (play.position.phase, play.position.control, play.position.marked("ip")) == ("first-landing", {}, ())
    assert play.cited("3.2A", "3.2B", "3.2D", "3.3A")


@pytest.mark.parametrize(
    ("unit", "good", "bad", "rule"),
    [
        ("1/226", "1609", "1809", "3.2C"),
        ("1/226", "1709", "1611", "9.5"),
        ("877AF", "2504", "2503", "3.2C"),
        ("1/22", "3304", "2907", "3.2C"),
        ("1/22", "3405", "3006", "2.2"),
        ("1/70", "3427", "3327", "3.2C"),
        ("1/42", "2009", "1909", "3.2C"),
        ("1/22", "3304", "3106", "8.1A"),
    ],
)
def test_each_nkpa_unit_keeps_to_its_area(unit, good, bad, rule):
    play = Play(campaign())
    assert play.refuses(rule, "place", unit, bad)
    assert play.do("place", unit, good).do("default").at(unit) == good


def test_ships_need_deep_water_and_lsmrs_do_not():
    play = Play(campaign()).do("done")
    assert play.refuses("3.3A", "place", "Toledo", "1613")
    assert play.refuses("3.3B", "place", "LSMR401", "2009")
    assert play.refuses("8.2", "place", "Toledo", "1508")
    assert play.refuses("3.1B", "place", "1/226", "1609")
    assert play.do("place", "LSMR401", "1613").do("place", "Toledo", "1514").at("LSMR401") == "1613"


def test_the_hexes_within_one_of_inchon_are_its_land_neighbours():
    assert ask(campaign(), "set-up, unit: 1/918")["hexes"] == ["1510", "1609", "1610", "1709", "1710"]


@pytest.mark.parametrize(
    ("group", "cause"),
    [
        (f"by: edge, units: [{un('a', 3428)}]", "for NKPA ground units"),
        (f"by: edge, units: [{nk('a', 3428)}, {nk('a', 3428)}]", "repeated"),
        (f"by: edge, units: [{nk('a', 1410)}]", "open sea"),
        ("by: edge, units: []", "has no units"),
    ],
)
def test_a_faulty_schedule_is_refused_with_its_cause(group, cause):
    with pytest.raises(BadInput, match=cause):
        table(f"schedule: [{{name: A, {group}}}]")
