"""Section 14."""

import pytest

from tests.games.inchon.campaign_tables import Play, ask, campaign, every_result, nk, table, un, units

FLEET = "{id: dd, side: UN, type: dd, hex: 1508, cf: 10, range: 9}, "
FLEET += "{id: lsmr, side: UN, type: lsmr, hex: 1508, cf: 10, range: 9}"


def invasion(*on_map, phase="first-landing", result="0/0", force=6):
    aboard = ", ".join(un(f"m{n}", 1311) for n in range(force))
    due = f"schedule: [{{name: Marines, by: landing, units: [{aboard}]}}]\n" if force else ""
    return Play(table(f"turn: 1\nphase: {phase}\n{due}{every_result(result)}{units(*on_map)}"))


def test_unopposed_landings_put_one_two_and_three_battalions_ashore():
    play = invasion(nk("far", 3104))
    assert len(play.position.game.phases_of(play.position)) == 4
    assert play.refuses("14.2A", "done")
    assert play.refuses("14.2A", "land", "m0 m1", "1510")
    assert play.refuses("14.2A", "land", "m0", "1610")
    play.do("land", "m4", "1510").do("done")
    assert (play.position.side, len(play.position.of("UN"))) == ("NKPA", 1)
    play.do("done").do("done")
    assert play.refuses("14.5A", "land", "m0 m1 m2", "1610")
    play.do("land", "m0 m1", "1610").do("default").do("done")
    assert [len(play.position.at(h)) for h in ("1510", "1610", "1710")] == [1, 2, 3]
    assert (play.position.turn, play.position.side) == (2, "UN")
    assert play.cited("14.1", "14.2A", "14.5A", "14.5B")


def test_a_held_beach_is_stormed_from_its_sea_hex_by_the_whole_landing():
    play = invasion(nk("red", 1610), nk("blue", 1710), nk("green", 1510), phase="second-landing", force=5)
    play.do("land", "m0 m1", "1610")
    assert play.refuses("14.5", "attack", "m0 m1", "1610")
    play.do("default")
    assert (play.at("m0"), play.at("m4")) == ("1509", "1611")
    assert play.refuses("14.6A", "done")
    assert play.refuses("14.6A", "attack", "m0", "1610")
    assert play.refuses("14.5C", "attack", "m0 m1", "1510")


def storm(result):
    return invasion(nk("x", 1510), result=result).do("default").do("attack", "m0", "1510").unsupported().roll(3)


def test_a_cleared_beach_is_taken_and_the_result_is_paid_in_steps():
    play = storm("1/E")
    assert not play.pending.offer("fall-back")
    play.do("lose", "m0")
    assert (play.at("m0"), play.position.units["m0"].reduced, play.position.control["1510"]) == ("1510", True, "UN")
    assert not play.pending.offer("advance")
    assert play.cited("14.6B", "14.8A", "14.10")


@pytest.mark.parametrize(("result", "steps"), [("2/0", 2), ("*3/0", 1), ("E/0", 1)])
def test_a_repulse_costs_one_step_at_most(result, steps):
    play = storm(result)
    if steps == 1:
        play.do("lose", "m0")
    (back,) = (group for group in play.position.state.schedule if group.by == "repulsed")
    assert (play.at("m0"), back.units[0].steps_left) == (None, steps)
    assert play.cited("14.6C")


def test_a_repulsed_battalion_comes_back_on_a_un_coastal_hex():
    play = storm("2/0").until(2, "UN", "new-units")
    assert play.refuses("14.6D", "enter", hexes="1609")
    assert play.do("enter", hexes="1710").at("m0") == "1710"


def test_when_a_combined_attack_fails_only_the_units_ashore_pay():
    play = invasion(nk("x", 1610), phase="second-landing", result="E/0", force=5).do("default")
    assert play.refuses("14.6A", "attack", "m2", "1610")
    play.do("attack", "m0 m1 m2", "1610").unsupported().roll(3)
    assert [group.units[0].steps_left for group in play.position.state.schedule] == [2, 2]
    assert [unit.id for unit in play.position.of("UN")] == ["m3", "m4"]
    assert play.cited("14.7")


def test_units_ashore_neither_advance_nor_retreat_to_sea():
    play = invasion(nk("x", 1811), phase="second-landing", result="0/E", force=5).do("default")
    assert ask(play.position, "retreat, unit: m2, path: 1611").cites("14.8B")
    play.do("attack", "m2", "1811").unsupported().roll(3)
    assert (play.at("x"), play.pending.offer("advance")) == (None, None)
    assert play.cited("14.8A", "14.8C")


def test_nkpa_units_roll_to_move_one_at_a_time():
    garrison = (nk("a", 2009), nk("b", 2009, "shocked: true"), nk("c", 2009), nk("tank", 2108, type_="armor"))
    play = invasion(*garrison, phase="invasion-movement")
    assert [ask(play.position, f"reaction, unit: {id_}")["chance"] for id_ in ("a", "b", "tank")] == ["1/2", "1/3", 0]
    assert play.refuses("14.3", "move", "a", "2010")
    assert play.refuses("14.3", "attempt", "tank")
    assert ask(play.position, "build, unit: a").cites("14.3")
    play.do("attempt", "c").roll(1).do("attempt", "b").roll(3)
    for verb, unit, hexes in (("move", "b", "2010"), ("attempt", "b", ""), ("move", "c", "2010")):
        assert play.refuses("14.3", verb, unit, hexes)
    assert play.do("attempt", "a").roll(3).do("move", "a", "2010").at("a") == "2010"


def test_the_nkpa_attacks_without_pr_and_a_column_down():
    position = invasion(un("m", 1709), nk("x", 1809, cf=14), FLEET, phase="invasion-combat").position
    answer = ask(position, "attack, attackers: x, targets: 1709")
    assert (answer["odds"], answer["column"], answer["drm"], answer.cites("14.4")) == ("2:1", "1:1", 0, True)
    assert ask(position, "attack, attackers: x, targets: 1709, defence-support: dd")["legal"]
    assert ask(position, "attack, attackers: x, targets: 1709, defence-support: lsmr").cites("14.9C")
    assert ask(position, "move, unit: dd, path: 1507").cites("14.9G")


def test_ships_fire_in_both_landings_but_air_points_do_not_come_back_and_shock_lasts():
    play = invasion(nk("x", 2009), FLEET).do("bombard", "dd lsmr", "2009", 15).roll(6)
    assert play.refuses("11.8A", "bombard", "dd", "2009")
    play.until(1, "UN", "second-landing").do("bombard", "dd lsmr", "2009")
    assert play.position.state.air_points == 5
    assert play.until(2, "NKPA", "combat").position.units["x"].shocked
    assert not play.until(3, "UN", "movement").position.units["x"].shocked
    assert play.cited("14.9B", "14.11")


def test_with_no_one_ashore_the_nkpa_wins_at_once():
    play = invasion(nk("g", 1510), nk("r", 1610), nk("b", 1710)).until(2, "UN", "supply")
    assert (play.pending, play.position.turn) == (None, 1)
    assert play.position.game.outcome(play.position).value.level == "NKPA Strategic"
    assert play.cited("14.12")


def test_the_usual_first_landing_is_the_historical_one():
    assert Play(campaign()).until(1, "UN", "first-landing").do("default").at("3/5") == "1410"
