"""Air points, helicopters, air and sea movement, and infiltration, played through."""

import pytest

from tests.games.korea95.table import ask, north, play, refused, south, table

SF = {"type": "airborne-commando", "size": "brigade"}
NAVY = south("navy", 5010, type="naval", cf=4, range=2)
MOLE = north("m", 5118, type="commando", size="brigade", cf=6)


def afloat(count, arrived="9-meb", size="brigade"):
    marines = (south(f"m{n}", 4811, type="marine", size=size, formation="9-meb", cf=8) for n in range(count))
    waiting = ", ".join(f"{{by: sea, turn: 2, unit: {unit}}}" for unit in marines)
    return f"air-points: 0\narrived: [{arrived}]\nwaiting: [{waiting}]"


@pytest.mark.parametrize(("scenario", "bases", "points"), [(1, 4, 9), (2, 0, 8), (3, 3, 11), (4, 0, 4), (5, 7, 9)])
def test_lost_bases_cost_air_points(scenario, bases, points):
    header = "roll,one-all,two-first,two-later,three-all,four-first,four-later,five-first,five-later"
    keys = f"scenario: {scenario}\ncharts:\n  air-points: |\n    {header}\n    1{',12' * 8}"
    position = table("North", "air-points", keys=keys).position
    assert ask(position, f"{{ask: air-points, roll: 1, bases: {bases}}}")["points"] == points


def test_interdiction_has_its_own_points_and_spares_a_corps_units():
    units = north("a", 5017, corps="k"), north("k", 5017, type="corps")
    run = table("North", "air-allocation", *units, keys="air-points: 8")
    position = play(run, "allocate#5", "interdict k#3", 3)
    assert (list(position.units), position.units["a"].corps, position.state.interdiction) == (["a"], None, 2)
    assert refused(run, "interdict a#1") == {"8.21"}


@pytest.mark.parametrize(("dice", "left"), [(2, {"a"}), (3, {"a", "h", "sf"})])
def test_air_defense_fire_hits_on_two(dice, left):
    run = table(
        "South", "movement", south("h", 4816, type="helicopter", ma=13), south("sf", 4816, **SF), north("a", 4817)
    )
    assert set(play(run, "lift sf@4817 4818", dice).units) == left


def test_after_a_lift_only_the_helicopter_flies_on_and_within_its_radius():
    run = table("South", "movement", south("h", 4816, type="helicopter", ma=2), south("sf", 4816, **SF))
    play(run, "lift sf@4817 4818")
    assert refused(run, "move sf@4819") == {"9.3"}
    assert refused(run, "move h@4819") == {"9.3"}
    play(run, "move h@4817 4816")


def test_in_reaction_a_passenger_must_start_stacked():
    run = table("North", "reaction", south("h", 4816, type="helicopter", ma=13), south("sf", 4817, **SF))
    assert refused(run, "move sf@4818") == {"3"}
    play(run, "move h@4817")
    assert refused(run, "lift sf@4818") == {"9.3"}


def test_air_transport_leaves_half_the_allowance_and_bars_an_assault():
    run = table("South", "movement", south("a", 4815, **SF), south("b", 4815, **SF))
    assert ask(play(run, "air-transport a@4617"), "{ask: allowance, unit: a}")["mp"] == 3
    assert refused(run, "assault b@5320") == {"10"}


def test_an_assault_is_once_a_turn_and_takes_a_base():
    run = table("South", "movement", south("a", 4815, **SF), south("b", 4815, **SF))
    assert play(run, "assault a@5419").control == {"5419": "South"}
    assert refused(run, "air-transport b@4617") == {"10.22"}


def test_turn_one_has_no_air_moves_raids_or_reserves():
    units = south("a", 4815, **SF), south("b", 4811, **SF), south("r", 4816, reserve="true")
    run = table("South", "movement", *units, keys="turn: 1")
    assert refused(run, "assault a@5320") == refused(run, "raid b@5211") == {"17.22"}
    assert refused(run, "move r@4817") == {"14.5"}
    assert refused(run, "embark b") == {"11.31"}


def test_a_raid_rules_out_evacuation_and_sea_transport():
    run = table("South", "movement", south("a", 4811, **SF), south("b", 4811, **SF), keys=afloat(0))
    assert ask(play(run, "raid a@5211"), "{ask: allowance, unit: a}")["mp"] == 2
    assert "11.42" in refused(run, "evacuate b@4811")
    assert refused(run, "embark b") == {"11.5"}


@pytest.mark.parametrize(
    ("arrived", "most", "rule"), [("", 1, "11.32"), ("3-marine", 3, "11.33"), ("5-meb", 4, "11.34")]
)
def test_shipping_grows(arrived, most, rule):
    run = table("South", "movement", NAVY, keys=afloat(5, f"9-meb, {arrived}"))
    assert play(run, *["land@4511"] * most).units["navy"].hex == "4511"
    assert refused(run, "land@4511") == {rule}


@pytest.mark.parametrize(("result", "then", "left"), [("DE", ["advance m0@4511", "done"], "m0"), ("AR", [], "a")])
def test_an_opposed_landing_must_attack_at_half(result, then, left):
    run = table("South", "movement", NAVY, north("a", 4511), result=result, keys=afloat(1))
    play(run, "land@4511", "done")
    assert refused(run, "done") == {"11.352"}
    play(run, "attack m0@4511", "support navy")
    assert run.pending.sheet.sums[0].total == "8"
    position = play(run, 1, *then)
    assert set(position.units) == {left, "navy"}
    assert (position.units["navy"].hex == "4511") == (left == "m0")


def test_marines_put_to_sea_or_are_evacuated_and_come_back_next_turn():
    marine = {"type": "marine", "size": "brigade", "formation": "9-meb"}
    run = table("South", "movement", south("a", 4511, **marine), south("b", 4811, **marine), keys=afloat(0))
    assert not play(run, "withdraw a", "embark b").units
    play(run, "done", "done", 6, "done", "done", "enter@4811", "enter@4811")
    assert refused(run, "move a@4812") >= {"11.41"}
    assert ask(run.position, "{ask: allowance, unit: b}")["mp"] == 2


def test_the_naval_unit_gives_way():
    run = table("North", "movement", north("a", 5012), south("navy", 5011, type="naval"))
    play(run, "move a@5011")
    assert refused(run, "stand-off@4510") == {"11.61"}
    assert play(run, "stand-off@5010").units["navy"].hex == "5010"


def test_a_tunnel_traps_the_defenders_for_good():
    run = table("North", "unconventional-warfare", MOLE, south("x", 5018, cf=3, replacement_cf=1), result="D1")
    position = play(run, "tunnel m@5018", 1, "done")
    assert ask(position, "{ask: supply, unit: x}").cites("12.133")
    assert refused(run, "move m@5118") == {"12.13"}
    play(run, "done", "attack m@5018")
    assert run.pending.sheet.sums[0].total == "6"
    position = play(run, 1, "done")
    assert (list(position.units), position.state.waiting) == (["m"], ())


def test_a_tunnel_is_tried_once_and_its_brigade_must_clear_the_hex():
    units = MOLE, north("n", 5118, type="commando", size="brigade"), south("x", 5018)
    run = table("North", "unconventional-warfare", *units)
    assert "m" not in play(run, "tunnel m@5018", 6).units
    assert refused(run, "tunnel n@5018") == {"12.14"}
    run = table("North", "unconventional-warfare", *units)
    assert set(play(run, "tunnel m@5018", 1, "done", "done", "done").units) == {"n", "x"}


def test_seaborne_units_are_all_placed_before_any_roll():
    boats = [north(name, 5411, type="marine-commando", size="brigade") for name in "abc"]
    run = table("North", "unconventional-warfare", *boats)
    play(run, "seaborne a@4511", "seaborne b@4611")
    assert refused(run, "follow-up c@4511") == {"12.32"}
    position = play(run, "done", 1, 6)
    assert set(position.units) == {"a", "c"}
    assert ask(position, "{ask: allowance, unit: a}")["mp"] == 2


def test_a_follow_up_a_flight_and_an_evacuation():
    units = north("a", 4511, type="marine-commando", size="brigade"), north("c", 5411, type="commando", size="brigade")
    run = table("North", "unconventional-warfare", *units, north("p", 5419, type="parachute-recon"))
    position = play(run, "follow-up c@4511", 1, "airborne p", 1, "descend@4617", "done", "exfiltrate a@5411", 1)
    assert [position.units[name].hex for name in "acp"] == ["5411", "4511", "4617"]


def test_pre_war_brigades_stand_six_hexes_apart():
    run = table(
        "North", "unconventional-warfare", *(north(n, 5419, type="parachute-recon") for n in "pq"), keys="turn: 1"
    )
    play(run, "pre-war p@4420")
    assert refused(run, "pre-war q@4421") == refused(run, "pre-war q@4812") == {"12.5"}
    assert refused(run, "airborne q") == {"3"}
    assert set(play(run, "pre-war q@5022", "done", 6, 1).units) == {"q"}


@pytest.mark.parametrize(("do", "hex_"), [("raid", 4811), ("evacuate", 4811), ("assault", 4815)])
def test_a_journey_must_go_somewhere(do, hex_):
    position = table("South", "movement", south("x", hex_, type="airborne-commando", size="brigade")).position
    assert not ask(position, f"{{ask: may, do: {do}, unit: x, hex: {hex_}}}")["legal"]
    assert ask(position, f"{{ask: may, do: {do}, unit: x}}")["legal"] == (do != "evacuate")  # no other friendly port


def test_a_refusal_does_not_go_on_to_say_what_follows():
    position = table("South", "movement", south("x", 4812, type="marine"), south("y", 4812, type="commando")).position
    for asked in ("embark, unit: x", "raid, unit: y, hex: 4911", "air-transport, unit: y, hex: 4617"):
        assert {reason.fault for reason in ask(position, f"{{ask: may, do: {asked}}}").reasons} == {True}


def test_late_air_supply_restores_only_those_that_have_not_moved():
    run = table("South", "movement", south("a", 5621, ma=12), south("b", 5622, ma=12))
    position = play(run, "move a@5622", "air-supply@5622")
    assert [ask(position, f"{{ask: allowance, unit: {name}}}")["mp"] for name in "ab"] == [4, 12]
    assert ask(position, "{ask: supply, unit: a}")["supplied"]


@pytest.mark.parametrize(
    ("start", "journey", "too_far", "rule"),
    [
        (4815, "air-transport a@4617", "4618 4619 4719 4720", "10.1"),
        (4815, "assault a@4617", "4618", "10.21"),
        (4811, "raid a@4611", "4612 4613 4614", "11.2"),
    ],
)
def test_a_move_after_a_journey_is_refused_under_that_journeys_rule(start, journey, too_far, rule):
    run = table("South", "movement", south("a", start, **SF))
    play(run, journey)
    assert refused(run, f"move a@{too_far}") == {rule}
