"""Results, retreats, displacement and advances, played through."""

import pytest

from tests.games.korea95.table import ask, north, pick, play, refused, south, table

A, B, X = north("a", 5117, cf=8), north("b", 5117, cf=3, size="brigade"), south("x", 5017, cf=3)


def battle(result, *units, **more):
    return table("North", "combat", *units, result=result, **more)


@pytest.mark.parametrize(("result", "left"), [("AE", {"a", "x"}), ("EX", {"a"}), ("AX", {"a", "x"})])
def test_the_attacker_pays_the_defenders_printed_value(result, left):
    run = battle(result, A, B, X)
    play(run, "attack a,b@5017", 1)
    assert refused(run, "lose") == {"7.5"}
    assert set(play(run, "lose b").units) == left
    assert run.pending.rule == {"AE": "7", "EX": "7.8", "AX": "7.7"}[result]


def test_a_unit_attacks_once_and_is_attacked_once():
    run = battle("AE", A, B, north("c", 5116, cf=9), X)
    play(run, "attack a,b@5017", 1, "lose b")
    assert refused(run, "attack c@5017") == {"7"}


def test_repulsed_attackers_retreat_and_only_the_defenders_follow():
    run = battle("AR", A, X, south("near", 5016))
    play(run, "attack a@5017", 1, "retreat a@5218")
    assert refused(run, "advance near@5117") == {"7.81"}
    assert play(run, "advance x@5117").units["x"].hex == "5117"


def test_the_second_echelon_follows_and_may_not_attack_afterwards():
    run = battle("DE", A, north("c", 5218, cf=9), X, south("y", 4816))
    play(run, "attack a@5017", 1)
    assert refused(run, "advance c@5117 5017 4916 4817") == {"7.82"}
    play(run, "advance c@5117 5017 4916", "done")
    assert refused(run, "attack c@4816") == {"7.82"}


def test_a_corps_advances_with_its_whole_box():
    units = north("a", 5117, cf=8, corps="k"), north("b", 5117, corps="k"), north("k", 5117, type="corps")
    position = play(battle("DE", *units, X), "attack a@5017", 1, "advance k@5017")
    assert {(unit.hex, unit.corps) for unit in position.named("ab")} == {("5017", "k")}


def test_a_full_hex_displaces_a_unit_which_then_defends_at_half():
    ring = [north(f"n{h}", h) for h in (5016, 5018, 5116, 4917)]
    run = battle("D1", A, X, south("y", 4916), *ring)
    position = play(run, "attack a@5017", 1, "retreat x@4916", "displace y@4816")
    assert (position.units["x"].hex, position.units["y"].displaced) == ("4916", True)


def test_with_no_one_to_displace_the_retreating_unit_is_lost():
    ring = [north(f"n{h}", h) for h in (5016, 5018, 5116, 4917, 4915, 4816, 4817)]
    position = play(battle("D1", A, X, south("y", 4916), *ring), "attack a@5017", "done", 1, "retreat x@4916")
    assert "x" not in position.units
    assert position.units["y"].hex == "4916"


def test_a_unit_that_retreated_into_a_hex_dies_with_its_defenders():
    fled = south("fled", 5017, cf=9, size="brigade", defended="true")
    assert set(play(battle("EX", A, B, X, fled), "attack a,b@5017", 1, "lose b").units) == {"a"}


def test_militia_is_counted_in_an_exchange_but_survives_with_a_unit():
    garrison = [south(name, 4814, cf=2, size="brigade") for name in "xy"]
    run = battle("EX", north("a", 4815, cf=2, type="commando"), north("g", 4816, cf=20, type="artillery"), *garrison)
    position = play(run, "attack a@4814", "support g", 1, "lose x")
    assert set(position.units) == {"g", "y"}
    assert not position.marked("no-militia")


def test_beaten_militia_returns_after_an_enemy_movement_phase():
    run = battle("D1", north("a", 4621, cf=8))
    assert play(run, "attack a@4620", 1, "done").marked("no-militia") == ("4620",)
    assert play(run, "done", "done", "done", 1).marked("no-militia") == ("4620",)
    assert not play(run, "done").marked("no-militia")


def test_artillery_supports_often_but_then_may_not_attack():
    gun = north("g", 5218, cf=4, type="artillery")
    run = battle("DE", A, gun, north("c", 5219, cf=9), X, south("y", 5318))
    play(run, "attack a@5017", "support g", 1, "done")
    assert refused(run, "attack c,g@5318") == {"7.64"}


def test_defensive_air_can_cancel_an_attack_and_is_then_kept():
    run = battle("DE", north("a", 5117, cf=1), X, keys="air-points: 3")
    position = play(run, "attack a@5017", "support#3")
    assert (position.state.air_points, position.units["a"].attacked) == (3, False)


def test_chemicals_are_used_once_a_turn_and_air_supply_comes_before_the_roll():
    run = battle("DE", north("a", 5120, cf=8), north("k", 5220, type="armored-corps"), south("x", 5121, cf=4))
    play(run, "attack a@5121", "chemical k", "done")
    assert run.pending.sheet.sums[1].total == "1"
    play(run, "air-supply@5121")
    assert run.pending.sheet.sums[1].total == "2"
    assert play(run, 1).units["k"].gassed


def test_a_helicopter_takes_its_passenger_out():
    pair = south("h", 5017, type="helicopter", ma=13), south("sf", 5017, type="airborne-commando", size="brigade")
    position = play(battle("D1", A, *pair), "attack a@5017", 1, "airlift sf@4916")
    assert position.units["h"].hex == position.units["sf"].hex == "4916"


def test_a_supplied_division_returns_on_its_back():
    run = battle("DE", A, south("x", 5017, cf=3, replacement_cf=2))
    (arrival,) = play(run, "attack a@5017", 1, 2).state.waiting
    assert (arrival.turn, arrival.unit.cf, arrival.unit.replacement) == (5, 2, True)


@pytest.mark.parametrize("result", ["AE", "AX"])
def test_the_attacker_owes_no_more_than_it_has(result):
    position = table("North", "combat", north("a", 4818, cf=5), south("x", 4817, cf=11)).position
    assert ask(position, f"{{ask: losses, attackers: a, target: 4817, result: {result}}}")["attacker"] == 5


def test_attacks_declared_first_bind_their_units_and_their_air_points():
    units = south("a", 4815, cf=9), south("b", 4817, cf=9), north("x", 4816, cf=4), north("y", 4818, cf=4)
    keys = "air-points: 4\nreadings: [south-declares-all-attacks-first]"
    run = table("South", "combat", *units, result="DE", keys=keys)
    play(run, "attack a@4816", "assist#3")
    assert refused(run, "attack b@4816") == {"7"}
    play(run, "attack b@4818", "done", "done")
    assert run.pending.sheet.sums[0].total == "12"
    play(run, 1, "done")
    assert run.pending.sheet.sums[0].total == "9"
    position = play(run, 1, "done")
    assert (set(position.units), position.turn) == ({"a", "b"}, 3)


def test_a_defender_that_outlasts_an_exchange_may_advance():
    units = north("a", 4817, cf=4, type="commando"), south("d", 4816, cf=4), south("e", 4816, cf=4, size="brigade")
    run = table("North", "combat", *units, result="EX")
    position = play(run, "attack a@4816", 3, "lose e", "advance d@4817")
    assert {unit.id: unit.hex for unit in position.units.values()} == {"d": "4817"}


def test_a_corps_that_has_attacked_launches_no_chemicals_from_behind():
    units = north("a", 4718, cf=30), north("k", 4717, type="armored-corps", attacked="true"), south("x", 4719)
    found = ask(table("North", "combat", *units).position, "{ask: attack, attackers: a, targets: 4719, chemical: k}")
    assert {reason.rule for reason in found.reasons if reason.fault} == {"7.64"}


def test_a_unit_with_no_way_out_is_told_what_bars_it():
    """The helicopter can leave over the mountain in 4421, so there is a retreat to ask for. The armor cannot."""
    beset = [north(f"n{h}", h, cf=9, type="commando") for h in (4521, 4522)]
    units = south("t", 4422, type="armor", size="brigade"), south("h", 4422, type="helicopter", ma=13)
    run = table("North", "combat", *beset, *units, result="D1", keys="air-points: 0\nturn: 1")
    play(run, "attack n4521,n4522@4422", 1)
    faults = run.pending.check(pick("retreat t@4421")).faults
    assert any("mountain" in reason.text and "4421" in reason.hexes for reason in faults)
