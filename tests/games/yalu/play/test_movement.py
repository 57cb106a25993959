"""Sections 7 to 9.3 and 16, played."""

from fractions import Fraction

import pytest

from tests.games.yalu.table import COLUMN, WIDE, Play, ask, faults, gun, line, phase, red, table, un

RAIL = {"corners": ("0101", "0330"), "routes": {"rail": [line(1, 30)]}}
ROAD = {"corners": COLUMN, "routes": {"road": [line(1, 30)]}}


def path(first, last):
    return " ".join(line(first, last))


def moving(*units, side="Communist", **keys):
    return phase("movement", *units, side=side, **keys)


def band(id_, hex_):
    return red(id_, hex_, 0, type="guerrilla")


def test_a_move_is_over_once_another_unit_starts_but_a_stack_may_split():
    play = moving(red("a", "0101"), red("b", "0101"), red("c", "0110"), un("x", "0130"), corners=COLUMN)
    assert play.refuses("move", "x", "0129") == {"2.7"}
    play.do("move", "a b", "0102").do("move", "a", "0103").do("move", "b", "0101").do("move", "c", "0111")
    assert play.refuses("move", "a", "0104") == {"9.1.1"}
    assert play.where == {"a": "0103", "b": "0101", "c": "0111", "x": "0130"}


def test_legs_share_one_allowance():
    play = moving(red("a", "0101"), corners=COLUMN, ground="rough").do("move", "a", path(2, 3)).do("move", "a", "0104")
    assert play.refuses("move", "a", "0105") == {"9.1.2"}


def test_communists_may_not_pass_through_a_full_hex_and_the_un_may():
    full = [red(id_, "0102") for id_ in "xyz"]
    assert moving(red("a", "0101"), *full, corners=COLUMN).refuses("move", "a", path(2, 3)) == {"7.1.1", "7.1.2"}
    play = moving(un("a", "0101"), un("x", "0102"), un("y", "0102"), side="UN", corners=COLUMN)
    assert play.do("move", "a", path(2, 3))["a"].hex == "0103"


def test_an_overstacked_hex_is_neutralized_whole_and_cannot_regroup():
    units = un("a", "0101"), un("x", "0102"), un("y", "0102", neutralized=True), un("z", "0102", size="battalion")
    play = moving(*units, side="UN", corners=COLUMN)
    assert play.refuses("regroup", "y") == {"7.3"}
    play.do("move", "a", "0102").do("done")
    assert {unit.id: unit.neutralized for unit in play.position.units.values()} == dict.fromkeys("axz", True)
    assert {"7.2.6", "7.3", "14.3"} <= play.cited


def test_passing_through_takes_a_city_but_not_for_a_guerrilla():
    keys = {"corners": COLUMN, "places": {"city": ["0102", "0111"]}, "control": {"UN": ["0102", "0111"]}}
    play = moving(red("a", "0101"), band("g", "0110"), **keys).do("move", "a", path(2, 3)).do("move", "g", "0111")
    assert play.position.control == {"0102": "Communist", "0111": "UN"}


def test_infiltration_goes_on_until_a_roll_fails():
    play = moving(red("a", "0302", ma=12), un("x", "0404"), ground="rough")
    assert "infiltrate" not in play.verbs
    play.do("move", "a", "0303").do("move", "a", "0304")
    assert play.refuses("move", "a", "0305") == {"8.3.1.1"}
    play.do("infiltrate", "a", "0305").throw(2).do("infiltrate", "a", "0405").throw(3)
    assert (play["a"].hex, "infiltrate" in play.verbs) == ("0305", False)


def test_an_infiltrator_that_gets_clear_moves_on():
    play = moving(red("a", "0303"), un("x", "0404"), ground="rough").do("move", "a", "0304")
    assert play.do("infiltrate", "a", "0204").throw(1).do("move", "a", "0205")["a"].spent == 6


@pytest.mark.parametrize(
    ("start", "route", "rule"), [("0304", "0305", "9.2.3.1"), ("0301", "0302 0303 0304", "9.2.3.2")]
)
def test_no_infiltration_from_zone_to_zone_or_without_the_points(start, route, rule):
    position = table(red("a", start), un("x", "0404"), ground="rough")
    assert faults(ask(position, "infiltrate", unit="a", path=route, hex="0204")) == {rule}


def test_communist_trains():
    play = moving(*(red(id_, "0101") for id_ in "abc"), red("d", "0201"), red("e", "0119"), un("x", "0219"), **RAIL)
    assert play.refuses("rail", "a", path(2, 14)) == {"9.2.2.2"}
    assert play.refuses("rail", "e", "0118") == {"9.2.2.3"}
    assert play.do("move", "d", "0102").refuses("rail", "d", "0103") == {"9.2.2.1"}
    play.do("rail", "a b", path(2, 13))
    assert play.refuses("rail", "c", "0102") == {"9.2.2.4"}


def test_un_trains():
    units = un("a", "0201"), un("b", "0102", ma=1), un("c", "0127"), red("x", "0229", neutralized=True)
    play = moving(*units, side="UN", **RAIL)
    assert play.refuses("rail", "b", "0103") == {"9.3.2.1"}
    assert play.refuses("rail", "c", "0128 0129") == {"9.3.2.2"}
    assert play.do("move", "a", "0101").refuses("rail", "a", path(2, 26)) == {"9.3.2.1"}
    play.do("rail", "a", path(2, 25))
    assert play.refuses("move", "a", "0126") == {"9.3.2.3"}
    assert {"9.3.2.3", "9.3.2.4"} <= play.cited


def test_weather_shortens_moves_and_trains_and_a_break_stops_them():
    position = table(red("a", "0101"), weather="flood", markers={"rail-break": ["0110"]}, **RAIL)
    assert [ask(position, "rail", unit="a", hex=h)["legal"] for h in ("0107", "0108")] == [True, False]
    assert [ask(position, "move", unit="a", path=path(2, n))["legal"] for n in (5, 6)] == [True, False]
    assert faults(ask(position.with_state(weather="sunny"), "rail", unit="a", hex="0110")) == {"13.7.3"}


def test_a_us_division_goes_to_battalions_for_4_mp_and_back_again():
    play = moving(un("d", "0101", cf=10, neutralized=True), un("uk", "0105", "UK"), side="UN", corners=COLUMN)
    assert play.refuses("break-down", "uk") == {"9.3.3.1"}
    play.do("break-down", "d").do("break-down", "1/d")
    assert {(u.size, u.spent, u.neutralized) for u in play.position.at("0101")} == {
        ("regiment", 2, True),
        ("battalion", 4, True),
    }
    assert play.refuses("recombine", "2/d") == {"9.3.4.5"}
    assert play.refuses("move", "1/1/d", path(2, 4)) == {"9.1.2"}
    play.do("recombine", "1/1/d")
    assert (play["1/d"].spent, play["1/d"].neutralized) == (6, True)
    assert play.refuses("recombine", "1/d") == {"9.3.4.1"}
    assert play.refuses("move", "1/d", "0102") == {"9.3.4.2"}


def test_a_rok_division_pays_4_even_without_them_but_only_before_moving():
    play = moving(un("d", "0101", "ROK"), un("e", "0110", "ROK"), side="UN", corners=COLUMN, weather="flood")
    assert play.do("move", "e", "0111").refuses("break-down", "e") == {"9.3.3.2"}
    play.do("break-down", "d")
    assert play.refuses("move", "1/d", "0102") == {"9.1.2"}
    assert "9.3.3.4" in play.cited


CARDS = [
    {"id": "d", "size": "division", "cf": 4},
    *({"id": n, "size": "regiment", "cf": 1, "parent": "d"} for n in "abc"),
]


def test_a_division_with_a_dead_part_cannot_be_formed():
    a, b, c = (un(id_, "0101", "ROK", "regiment", 1) for id_ in "abc")
    assert moving(a, b, side="UN", breakdown=CARDS, dead=[c]).refuses("recombine", "a") == {"9.3.4.4"}
    assert moving(a, b, c, side="UN", breakdown=CARDS).do("recombine", "a").where == {"d": "0101"}


PORTS = {
    "corners": COLUMN,
    "places": {"port": ["0101", "0105", "0120"], "iwon": "0101", "inchon": "0120", "seoul": "0121", "to-pusan": ["0125", "0130"],
               "south-of-weather-line": line(10, 30), "coast": ["0107"]},
}  # fmt: skip


def next_reinforcements(play, weather=1):
    """Ends phases up to the UN's next Reinforcement Phase."""
    turn = play.position.turn
    while play.position.turn == turn or (play.position.side, play.position.phase) != ("UN", "reinforcement"):
        play.do("done") if hasattr(play.pending, "offers") else play.throw(weather)
    return play


def calm(*units, **keys):
    return moving(*units, side="UN", **{"turn": 18, "ridgway": "in-command", **PORTS, **keys})


def test_sea_transfer_lands_next_turn_in_any_port():
    play = calm(un("a", "0104"), un("slow", "0105", ma=1))
    assert play.refuses("embark", "slow") == {"9.3.5.1"}
    next_reinforcements(play.do("move", "a", "0105").do("embark", "a"))
    assert play.refuses("place", hexes="0121") == {"6.1.2.3"}
    assert play.refuses("place", hexes="0101") == {"6.1.2.3", "9.3.5.3"}
    assert play.do("place", hexes="0120")["a"].hex == "0120"


@pytest.mark.parametrize(
    ("weather", "hex_", "rule"),
    [("sunny", "0101", "9.3.5.3"), ("subfreezing-snow", "0101", "9.3.5.4"), ("blizzard", "0105", "9.3.5.4")],
)
def test_small_frozen_and_snowbound_ports(weather, hex_, rule):
    assert calm(un("a", hex_), weather=weather).refuses("embark", "a") == {rule}


def test_a_garrison_shipped_out_becomes_replacements_two_turns_later():
    play = calm(un("g", "0121", type="garrison", ma=0, worth=2))
    assert play.refuses("move", "g", "0122") == {"9.1.3"}
    play.do("embark", "g")
    assert (play.where, play.position.state.garrison_battalions) == ({}, (20, 20))
    position = play.position.but(turn=20, phase="reinforcement").with_state(begun=False)
    assert ask(position, "replacements", side="UN")["us"] == 3 + 2
    assert "6.2.2.5" in Play(position).cited


@pytest.mark.parametrize(("roll", "arriving"), [(4, [False]), (3, [True]), (2, [])])
def test_an_evacuation_must_beat_the_weather_roll(roll, arriving):
    play = calm(un("a", "0107", "UK"), un("b", "0110"), weather_roll=3)
    assert play.refuses("evacuate", "b") == {"9.3.6.1"}
    play.do("evacuate", "a").throw(roll)
    assert [unit.neutralized for arrival in play.position.state.schedule for unit in arrival.units] == arriving
    if arriving:
        assert next_reinforcements(play).do("default")["a"].hex == "0120"


def test_leaving_the_map_is_a_move_so_regrouping_comes_first():
    play = calm(un("a", "0107"), un("n", "0110", neutralized=True)).do("evacuate", "a").throw(6)
    assert play.refuses("regroup", "n") == {"9.3.1"}


def test_no_evacuation_from_the_north_in_a_blizzard():
    assert calm(un("a", "0107"), weather="blizzard").refuses("evacuate", "a") == {"9.3.6.2"}


def test_the_airdrop_avoids_zones_and_is_in_supply_for_the_turn():
    units = un("p", "1616", size="regiment", type="airborne"), red("x", "0303")
    play = moving(*units, side="UN", corners=WIDE, places={"city": ["1616"]})
    assert play.refuses("airdrop", "p", "0304") == {"9.3.7.1"}
    play.do("airdrop", "p", "0808").throw(3)
    assert (play["p"].hex, play["p"].neutralized, play.refuses("move", "p", "0809")) == ("0808", True, {"9.3.7.2"})
    assert ask(play.position, "supply", unit="p").cites("9.3.7.2")
    assert not play.do("done")["p"].isolated


def test_a_unit_leaves_by_one_pusan_road_and_returns_by_the_other_two_turns_later():
    play = calm(un("a", "0124")).do("move", "a", "0125").do("exit", "a")
    (arrival,) = play.position.state.schedule
    assert (arrival.turn, play.where) == (20, {})
    back = Play(play.position.but(turn=20).with_state(begun=False))
    assert (back["a"].hex, back["a"].spent) == ("0130", 1)


def test_a_unit_that_has_come_up_from_pusan_has_begun_its_move():
    units = (
        un("a", "0125"),
        un("p", "0125", size="regiment", type="airborne"),
        un("n", "0125", neutralized=True, size="brigade"),
    )
    places = {"to-pusan": ["0125", "0130"], "coast": ["0130"], "city": ["0130"]}
    schedule = [{"by": "road", "turn": 18, "units": units}]
    play = calm(un("b", "0130", size="regiment", type="airborne"), places=places, schedule=schedule)
    assert play["a"].hex == "0130"
    assert play.refuses("break-down", "a") == {"9.3.3.2"}
    assert play.refuses("evacuate", "a") == {"9.3.6.1"}
    assert play.refuses("airdrop", "p", "0110") == {"9.3.7.1"}
    assert play.refuses("regroup", "n") == {"9.3.1"}
    assert play.do("move", "a", "0129")["a"].spent == 2


def test_regrouping_cannot_follow_a_breakdown():
    play = calm(un("a", "0128", neutralized=True)).do("break-down", "a")
    assert play.refuses("regroup", "1/a") == {"9.3.1"}


def test_guerrillas_move_two_hexes_anywhere_and_are_absorbed_by_friends():
    play = moving(
        band("g", "0101"), band("h", "0110"), un("x", "0102"), red("a", "0112"), ground="mountain", corners=COLUMN
    )
    assert play.refuses("move", "g", path(2, 4)) == {"16.2"}
    play.do("move", "g", path(2, 3)).do("move", "a", "0111 0110")
    assert play.where == {"g": "0103", "x": "0102", "a": "0110"}


def test_each_guerrilla_on_a_road_stops_a_unit_on_a_6_and_is_then_hunted():
    play = moving(un("a", "0101"), gun("b", "0101"), band("g", "0103"), band("h", "0103"), side="UN", **ROAD)
    play.do("move", "a", path(2, 5)).throw(5).throw(6).do("move", "b", path(2, 5)).throw(1).throw(1)
    assert (play["a"].hex, play["b"].hex, play["b"].spent) == ("0103", "0105", Fraction(4, 3))
    assert set(play.do("done").throw(5).where) == {"a", "b", "h"}


def test_free_play_moves_either_side_and_puts_counters_anywhere():
    position = table(red("a", "0101"), un("x", "0808"))
    play = Play(position, position.game.free_play).do("move", "x", "0807").do("move", "a", "0102")
    assert play.refuses("put", "a", "0807") == {"9.1.3"}
    assert play.do("put", "a", "0505").do("supply-un").where == {"a": "0505", "x": "0807"}
