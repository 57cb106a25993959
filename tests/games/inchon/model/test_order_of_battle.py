"""The campaign's counters and turn track agree with all that the rulebook's text fixes."""

from collections import Counter

import pytest

from tests.games.inchon.campaign_tables import Play, ask, campaign
from tutor.games.inchon.model.charts import parse_number

START = campaign()
GROUPS = START.state.schedule
ALL = {u.id: u for u in (*START.units.values(), *(u for group in GROUPS for u in group.units))}


def test_there_are_180_counters_with_the_markers():
    assert len(ALL) + sum(START.state.marker_mix.values()) == 180
    assert START.state.marker_mix["un-ferry"] == 2
    assert START.state.marker_mix["nkpa-ip"] >= 8 + 6  # 17.8A and C


def test_the_nkpa_starts_with_the_units_of_3_2():
    areas = Counter(unit.area for unit in START.units.values())
    assert areas == {"inchon": 3 + 3, "kimpo": 3 + 1, "seoul": 3 + 3 + 1 + 4 + 3 + 1 + 1 + 1, "suwon": 3, "inland": 9}
    assert {unit.reduced for unit in START.units.values() if unit.area == "inchon"} == {True}
    assert not any(unit.reduced for unit in START.units.values() if unit.area != "inchon")
    assert {unit.size for unit in START.units.values() if unit.area == "inland"} == {"company"}
    assert sum(unit.formation == "18-rifle" for unit in ALL.values()) == 14  # 17.7B


def test_the_fleet_is_that_of_3_3_and_7_5():
    assert Counter(u.type for u in ALL.values() if u.is_ship) == {"dd": 6, "cl": 2, "ca": 2, "lsmr": 3, "bb": 1}
    assert [(g.turn, g.units[0].id) for g in GROUPS if g.by == "sea"] == [(5, "Missouri")]


def test_the_schedules_are_those_of_7_10_and_7_11():
    by_inchon = Counter(group.after for group in GROUPS if group.by == "inchon" for _ in group.units)
    assert by_inchon == {1: 6, 2: 4, 3: 9, 4: 4, 5: 1, 6: 4, 10: 3, 11: 1, 14: 4}
    edge = [(g.turn, g.units[0].hex, len(g.units), all(u.reduced for u in g.units)) for g in GROUPS if g.by == "edge"]
    assert edge == [(4, "3428", 3, True), (5, "3600", 8, False), (6, "3428", 3, True), (8, "2400", 3, False)]
    tanks = [(g.name.split()[1], len(g.units), g.units[0].hex) for g in GROUPS if g.by == "roll"]
    assert tanks == [(name, 3, "3427") for name in ("107th", "109th", "203rd", "206th", "308th")]
    assert sum(len(group.units) for group in GROUPS if group.by == "landing") == 1 + 2 + 3


@pytest.mark.parametrize(
    ("id_", "values"), {"1/5": (7, 5, 10), "1/187": (4, 4, 10), "3/187": (4, 4, 10), "SAG": (3, 5, 12)}.items()
)
def test_printed_counters_keep_their_values_and_carry_no_caveat(id_, values):
    unit = ALL[id_]
    assert (unit.cf, unit.pr, unit.ma) == values
    assert [unit.caveat(value) for value in ("cf", "pr", "ma", "back-cf")] == ["", "", "", "stand-in"]
    assert unit.flipped().caveat("cf") == "stand-in"


def test_the_other_known_values_and_the_examples_hold():
    assert (ALL["Jamaica"].cf, ALL["Jamaica"].range, ALL["Kenya"].cf) == (8, 15, 8)
    assert [u.ma for u in ALL.values() if u.type == "coastal-artillery"] == [0, 0, 0]
    assert (ALL["92/5"].size, "13Eng" in ALL) == ("battalion", True)  # the corrections in 2.3

    def total(*names):
        return sum(ALL[name].cf for name in names)

    assert total("1/5", "2/5", "1/11", "2/11", "Jamaica", "Kenya") + 5 == 41  # 12.3
    assert total("1/22", "2/22", "3/22", "1/18A", "2/18A", "3/18A") == 21
    assert total("1/18A", "2/18A", "3/18A", "Art/25", "Mor/25") == 12  # 11.6


def test_every_counter_has_both_faces_and_says_where_its_values_come_from():
    for unit in ALL.values():
        assert unit.origin == "stand-in"
        assert (unit.range > 0) == unit.is_gun
        if unit.steps == 1:
            assert unit.side == "NKPA"  # 2.12C
        elif not unit.is_ship:
            assert (unit.back_cf > unit.cf) if unit.reduced else (unit.back_cf < unit.cf)


def test_a_battle_that_rests_on_stand_in_counters_says_so():
    position = Play(START).until(1, "UN", "first-landing").do("land", "1/5", "1510").position
    lines = {r.units: r.caveat for r in ask(position, "attack, attackers: 1/5, targets: 1510").reasons if r.amount}
    assert (lines["1/5",], lines["3/226", "1/918"]) == ("", "stand-in")


def test_the_turn_track_does_what_the_text_says_of_it():
    rows = START.charts["turn-track"].rows
    numbers, seoul = ([row[column].value for row in rows.values()] for column in ("105th", "seoul"))
    assert numbers[:6] == [0] * 6
    assert min(numbers[6:]) >= 1
    assert numbers.count(1) >= 4  # 7.8C: +1 shuts many turns
    assert max(numbers) <= 20 // 10  # 16.6A: fair-weather air power shuts them all
    assert seoul == sorted(seoul, reverse=True)
    assert seoul[0] >= 30 > 20 > seoul[-1]  # 15.1B
    assert {row["seoul"].origin for row in rows.values()} == {"stand-in"}
    assert [parse_number(text) for text in ("12", "3.0", "-")] == [12, 3, 0]
    with pytest.raises(ValueError, match="whole number"):
        parse_number("many")
