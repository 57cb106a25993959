"""The booklet's contested rules, played our way and then the other."""

from fractions import Fraction

import pytest

from tests.games.forgotten_war.booklet_tables import border, boxed, coast, faults, later, moving, through
from tests.games.forgotten_war.table import Play, ask, red, un
from tutor.engine.procedure import Pick
from tutor.games.forgotten_war.model.booklet.calendar import parse_date
from tutor.games.forgotten_war.rules.booklet.arrivals import with_arrivals
from tutor.games.forgotten_war.rules.booklet.entry import place_all
from tutor.games.forgotten_war.rules.booklet.landings import approach
from tutor.games.forgotten_war.rules.series.control import controller
from tutor.games.forgotten_war.rules.series.sizes import cargo_size
from tutor.games.forgotten_war.variants.readings import READINGS

BEACH, PORT = "B04.04", "B04.08"
BOMBER = boxed("bomber", "japan", "aircraft", model="B-29", role="strategic", range=400)
BARRAGE = {"phase": "movement", "segment": "barrage", "opened": True}
ARMED = {"options": ["4.7"], "china": "intervened", "date": "1950-12-01", "soviet-response": "none"}
ARMED |= {"bombs": {"UN": 10}, **BARRAGE}
BOTH_WAYS = {}


def switch(name, ours, theirs):
    """The function is given the readings in force, as a list of none or one."""

    def register(play):
        BOTH_WAYS[name] = play, [ours, theirs]
        return play

    return register


def read_as(position, readings):
    return position.under(*(reading.overlay for reading in READINGS if reading.overlay.name in readings))


@switch("beach-assaults-use-no-stocks", [set(), set()], [{"OCS 18.6a"}, set()])
def storming_without_supply_and_with_it(readings):
    wave = un("lc", "B03.04", "landing-craft", points=3), un("a", "B03.04", aboard="lc"), red("guard", BEACH)
    stores = un("sp", "B03.04", "supply", sp="1/4", aboard="lc")
    plays = (Play(coast(*wave, *load, phase="combat", readings=readings)) for load in ([], [stores]))
    return [faults(play.answer(Pick("storm", ("lc",), (BEACH,)))) for play in plays]


@switch("stores-spoil-all-marine", [True, True], [True, False])
def marines_alone_and_with_supply(readings):
    position = coast(un("a", BEACH, nation="usmc"), un("sp", BEACH, "supply", sp=1), readings=readings)
    return [approach(position, BEACH, position.named(load)).all_marine for load in (["a"], ["a", "sp"])]


@switch("carrier-bonus-needs-full-flight", [True, True], [True, False])
def carrier_in_flight_and_limited_flight(readings):
    wing = un("p", "B02.04", "aircraft", role="tactical", nation="usn", strength=20, aboard="cv")
    units = un("a", BEACH), un("cv", "B02.04", "carrier", capacity=3), wing
    skies = (coast(*units, weather=weather, readings=readings) for weather in ("flight", "limited-flight"))
    return [approach(position, BEACH, position.named(["a"])).carrier for position in skies]


@switch("tf-smith-is-not-halved", Fraction(1, 4), Fraction(1, 2))
def task_force_smith_as_cargo(readings):
    position = read_as(with_arrivals(later("5.1", "1950-06-26", "UN", "refit"), parse_date("1950-07-08")), readings)
    return cargo_size(position, position.units["TF Smith"]).value


@switch("blocked-arrivals-are-lost", ["c"], [])
def three_regiments_for_a_port_of_two_sp(readings):
    due = [{"id": id_, "side": "UN", "nation": "rok", "move-ma": 14, "move-mobility": "truck"} for id_ in "abc"]
    position = place_all(coast(places={"pusan": [PORT]}, arriving=due, readings=readings)).value
    assert list(position.units) == ["a", "b"]
    return [unit.id for unit in position.state.held_up]


@switch("infiltration-takes-only-what-it-reaches", ["Communist"] * 2, ["Communist", "UN"])
def hexes_before_and_behind_open_ground(readings):
    keys = {"terrain": {"open": ["B01.27"]}, "control": {"UN": ["B01.26", "B01.28"]}, "date": "1950-11-05"}
    position = border(side="Communist", phase="reinforcement", readings=readings, **keys)
    after = Play(position.with_state(scenario="5.6", rolls=False)).do("intervene").position
    return [controller(after, hex_) for hex_ in ("B01.28", "B01.26")]


@switch("limited-intervention-opens-the-border", "intervention", None)
def north_koreans_cross_after_a_limited_intervention(readings):
    position = border(red("nk", "B01.28"), side="Communist", china="limited", readings=readings)
    return moving(position).do("move", "nk", "B01.29")["nk"].box


@switch("second-marker-may-enter-china", {"2.7a"}, set())
def second_marker_over_the_border(readings):
    plane = un("p", "B01.10", "aircraft", role="tactical", strength=8, range=40)
    position = border(
        plane, markers={"air-base-1": ["B01.10"]}, control={"UN": ["B01.10"]}, readings=readings, **BARRAGE
    )
    play = Play(position).do("trainbust", "p", "B01.28").throw(6).throw(6)
    return faults(play.answer(Pick("place", (), ("B01.29",))))


@switch("no-ppz-rail-cap-under-interdiction", [2, 2], [2, 1])
def rail_cap_with_the_perimeter_held_and_abandoned(readings):
    held = (later("5.4", "1950-08-08", "Communist", "movement", "4.1", ppz=ppz) for ppz in ("occupied", "abandoned"))
    return [ask(read_as(position, readings), "capacities")["communist-rail"] for position in held]


@switch("nukes-may-hit-own-bases", {"1.7"}, set())
def strike_on_ones_own_port(readings):
    position = coast(BOMBER, control={"UN": [PORT]}, readings=readings, **ARMED)
    return faults(Play(position).answer(Pick("nuke", ("bomber",), (PORT,))))


@switch("no-nukes-in-china", set(), {"2.7a"})
def strike_on_an_air_base_in_china(readings):
    keys = {"places": {"china": ["B08.01"]}, "markers": {"air-base-1": ["B08.01"]}, "sanctuary-broken": True}
    position = coast(BOMBER, control={"Communist": ["B08.01"]}, readings=readings, **keys, **ARMED)
    return faults(Play(position).answer(Pick("nuke", ("bomber",), ("B08.01",))))


@switch("nukes-destroy-ports", "1/2", 0)
def two_sp_port_after_a_strike(readings):
    """Four hits leave a fifth, which rounds to 2T."""
    position = coast(BOMBER, control={"Communist": [PORT]}, readings=readings, **ARMED)
    after = Play(position).do("nuke", "bomber", PORT).throw(7).position
    return ask(after, "port", hex=PORT, side="Communist")["sp"]


@switch("air-war-waits-for-the-communists", (True, False), (False, True))
def sanctuary_on_5_january(readings):
    position = through(read_as(later("5.9", "1951-01-05", "UN", "weather", "4.10"), readings), 6, 8, 7).position
    return position.state.sanctuary_broken, "break-sanctuary" in moving(position.but(side="Communist")).verbs


@switch("naktong-bonuses-add-up", 2, 4)
def initiative_bonus_in_5_3(readings):
    position = later("5.3", "1950-08-08", "Communist", "initiative", ppz="occupied")
    return ask(read_as(position, readings), "initiative-bonus")["drm"]


@pytest.mark.parametrize("name", BOTH_WAYS)
def test_the_other_reading_replaces_ours(name):
    play, expected = BOTH_WAYS[name]
    assert [play([]), play([name])] == expected


def test_a_unit_may_break_out_while_its_side_has_no_source():
    """OCS 12.8e asks for no source. The unit comes back once there is a hex to come back to."""
    position = border(un("a", "B01.20"), scenario="5.1", phase="movement")
    (due,) = Play(position).do("breakout", "a").throw(4).throw(2).position.state.returning
    assert due.unit.id == "a"
