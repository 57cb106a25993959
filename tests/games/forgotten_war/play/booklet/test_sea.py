"""3.6 to 3.8: Japan, shipping, the Sea Box and landings."""

from fractions import Fraction
from random import Random

import pytest

from tests.games.forgotten_war.booklet_tables import boxed, coast, faults, later, moving
from tests.games.forgotten_war.table import Play, ask, red, un
from tutor.engine.procedure import Roll
from tutor.files.scenario import Scenario
from tutor.teaching.controllers.play import PlayController

JAPAN, SEA, PORT, AEP, BEACH = "B01.01", "B01.02", "B04.08", "B02.04", "B04.04"
HEAVY = {"move-ma": 14, "move-mobility": "truck"}


def test_shipping_runs_only_on_its_three_lanes():
    cargo = boxed("j", "japan", **HEAVY), boxed("s", "sea", **HEAVY), un("p", PORT, **HEAVY), un("inland", "B06.06")
    position = coast(*cargo, places={"port-1sp": ["B04.01"]})
    ends = (JAPAN, SEA, PORT, "B04.01", BEACH)
    legal = {id_: [to for to in ends if ask(position, "ship", units=(id_,), to=to)["legal"]] for id_ in position.units}
    assert legal == {"j": [SEA, PORT, "B04.01"], "s": [JAPAN, PORT, "B04.01"], "p": [SEA], "inland": []}


def test_shipping_points_and_port_capacity_both_run_out():
    units = (
        *(boxed(id_, "japan", **HEAVY) for id_ in "abc"),
        boxed("pax", "japan", "pax"),
        boxed("sp", "japan", "supply", sp=9),
    )
    play = moving(coast(*units)).do("ship", "a b", PORT)
    assert (play["a"].hex, play["a"].box, play["a"].mode) == (PORT, None, "move")
    assert play.refuses("ship", "pax", PORT) == {"OCS 19.0a"}
    assert play.refuses("ship", "c", SEA) == play.refuses("ship", "sp", SEA, 3) == {"3.7b"}
    assert play.refuses("move", "a", "B05.08")
    play.do("ship", "pax", SEA)
    assert play.position.state.shipped == Fraction(5, 2)
    assert "ship" not in play.verbs
    assert "1.9" in play.cited
    while play.position.phase == "movement":
        play.do("done")
    assert play.position.state.shipped == 0


def test_an_enemy_zone_shuts_a_port_unless_under_the_cloak_of_night():
    units = boxed("sp", "japan", "supply", sp=9), red("raid", "B05.08"), un("guard", PORT)
    assert faults(ask(coast(*units), "ship", units=("sp",), to=PORT, tokens=2)) == {"OCS 19.0a"}
    assert ask(coast(*units, options=["4.14"]), "ship", units=("sp",), to=PORT, tokens=2).values == {
        "legal": True,
        "cost": 2,
    }


def test_japan_never_runs_out_but_a_scenario_may_ration_it():
    play = moving(later("5.5", "1950-09-15", "UN", "movement"))
    sea = play["LC"].hex
    assert play.refuses("ship", "Japan", sea, 9) == {"5.5"}
    assert play.do("ship", "Japan", sea, 8)["Japan"].sp == 18
    assert "3.6" in play.cited
    assert Play(play.position.but(phase="combat").with_state(opened=False))["Japan"].sp == 20
    assert "Japan" not in later("5.7", "1950-11-26", "UN", "movement").units


def fleet(*units, **keys):
    return moving(
        coast(boxed("lc", "sea", "landing-craft", points=4), boxed("lst", "sea", "lst", points=2), *units, **keys)
    )


def test_craft_load_only_what_began_the_phase_in_the_sea_box():
    play = fleet(boxed("a", "sea", **HEAVY), boxed("late", "japan", **HEAVY), un("ashore", PORT)).do(
        "ship", "late", SEA
    )
    assert play.refuses("put-to-sea", "late", AEP) == play.refuses("put-to-sea", "ashore", AEP) == {"3.8a"}
    assert play.refuses("put-to-sea", "a", "B02.05") == {"1.1e"}
    play.do("put-to-sea", "a", AEP)
    craft = play[play["a"].aboard]
    assert (craft.hex, craft.points, play["lc"].points, play["lc"].box, play.position.state.shipped) == (
        AEP,
        1,
        3,
        "sea",
        1,
    )


def test_a_load_must_fit_the_craft_and_one_roll():
    play = fleet(*(boxed(id_, "sea", **HEAVY) for id_ in "abcd"))
    assert play.refuses("put-to-sea", "lst a b c", AEP) == {"3.8a"}
    assert play.refuses("put-to-sea", "lc a b c d", AEP) == {"OCS 18.5f"}


def test_only_craft_go_back_and_never_both_ways_in_a_phase():
    out = un("out", AEP, "landing-craft"), un("far", "B02.06", "lst")
    play = fleet(*out, boxed("bb", "sea", "sag")).do("put-to-sea", "bb", AEP).do("put-to-sea", "lc", AEP)
    assert play.refuses("return", "bb") == play.refuses("return", "lc") == {"3.7a"}
    assert play.refuses("return", "far") == {"1.1e"}
    play.do("return", "out")
    assert play["out"].box == "sea"
    assert play.refuses("put-to-sea", "out", AEP) == {"3.7a"}


def inshore(*units, kind="landing-craft", at=BEACH, cargo=({},), **keys):
    load = (un(f"c{n}", at, aboard="craft", **{"ma": 4, **fields}) for n, fields in enumerate(cargo))
    return coast(un("craft", at, kind, points=2), *load, *units, **keys)


@pytest.mark.parametrize(("roll", "left"), [(2, set()), (4, {"c0"}), (5, {"c0", "craft"})])
def test_the_three_results_of_a_landing(roll, left):
    assert moving(inshore()).do("land", "craft").throw(roll).where.keys() == left


@pytest.mark.parametrize("picked", ["craft", "c0", "c0 craft"])
def test_a_click_on_cargo_sails_its_craft(picked):
    play = moving(inshore(at="B03.04")).do("move", picked, BEACH)
    assert (play["craft"].hex, play["c0"].hex, play["c0"].aboard, play["c0"].spent) == (BEACH, BEACH, "craft", 0)


def test_landed_troops_go_on_with_half_their_allowance():
    play = moving(inshore()).do("land", "craft").throw(7).do("combat-mode")
    assert play.refuses("move", "c0", "B05.04 B06.04 B07.04")
    assert play.do("move", "c0", "B05.04 B06.04")["c0"].hex == "B06.04"


def test_the_modifiers_are_read_off_the_table():
    def drm(*units, **keys):
        return ask(inshore(*units, **keys), "land", units=("craft",))["drm"]

    def wing(strength, **fields):
        return un("cv", "B01.05", "carrier", capacity=3), un(
            "p", "B01.05", "aircraft", nation="usn", aboard="cv", strength=strength, **fields
        )

    assert [drm(), drm(red("e", "B05.04")), drm(red("e", "B05.04", "artillery")), drm(date="1951-01-01")] == [
        0,
        -2,
        0,
        -2,
    ]
    assert drm(places={"north-korea": [BEACH]}) == -2
    assert [
        drm(cargo=[{"type_": "tank", "nation": "usmc"}]),
        drm(cargo=[{"type_": "marine", "nation": "rok"}, {}]),
    ] == [1, 0]
    assert [drm(un("bb", "B02.04", "sag", strength=50, range=reach)) for reach in (2, 1)] == [1, 0]
    assert [drm(*wing(20)), drm(*wing(19)), drm(*wing(20, active=False)), drm(*wing(20), weather="no-flight")] == [
        1,
        0,
        0,
        0,
    ]


def test_a_port_takes_its_capacity_with_no_roll():
    play = moving(inshore(at=PORT, cargo=[HEAVY, {"type_": "supply", "sp": 1}])).do("land", "craft")
    assert (play["c0"].is_ashore, play[f"Dump {PORT}"].sp) == (True, 1)
    small = inshore(places={"port-1t": [BEACH]}, cargo=[HEAVY])
    assert ask(small, "land", units=("craft",))["chances"] == {"mixed": "1/12", "success": "11/12"}


def test_where_and_what_craft_cannot_land():
    assert faults(ask(inshore(cargo=[{"type_": "supply", "sp": 1}]), "land", units=("craft",))) == {"OCS 18.5e"}
    assert faults(ask(inshore(at=AEP), "land", units=("craft",))) == {"3.8"}
    assert faults(ask(inshore(terrain={"mountain": [BEACH]}), "land", units=("craft",))) == {"3.8"}
    assert faults(ask(inshore(), "land", units=("craft",), as_port=True)) == {"3.8"}


def test_an_lst_becomes_a_port_and_a_source_only_on_a_success():
    position = inshore(kind="lst", cargo=[{"type_": "supply", "sp": 1}])
    play = moving(position).do("open-port", "craft").throw(5)
    assert (play["craft"].points, play["c0"].aboard) == (1, "craft")
    assert ask(play.until("UN", "exploitation").position, "sources", side="UN")["hexes"] == [BEACH, PORT]
    play = moving(position).do("open-port", "craft").throw(4)
    assert (play.where, play.position.marked("lst-port")) == ({}, ())


def storming(result):
    position = inshore(red("guard", BEACH), at="B03.04", result=result, phase="combat", segment="combat", opened=True)
    return Play(position, phases=1).do("storm", "craft", BEACH)


@pytest.mark.parametrize(("result", "left"), [("DL1", {"c0": BEACH, "craft": "B03.04"}), ("Ao1", {"guard": BEACH})])
def test_a_beach_is_cleared_or_the_wave_is_lost(result, left):
    play = storming(result).do("stand")
    while play.pending:
        if isinstance(play.pending, Roll):
            play.throw(7)
        else:
            play.do("default" if "default" in play.verbs else "done")
    assert play.where == left


def test_defenders_may_give_themselves_up_to_force_a_landing_roll():
    assert storming("DL1").do("give-way").throw(4).where == {"c0": BEACH}


@pytest.mark.parametrize("seed", range(8))
def test_random_shipping_and_loading_lose_nothing(seed):
    random, units = Random(seed), [boxed(f"u{n}", box, **HEAVY) for n, box in enumerate(("sea", "sea", "japan"))]
    play = fleet(*units, boxed("sp", "sea", "supply", sp=3), un("dump", PORT, "supply", sp=2), date="1950-09-01")
    for _ in range(12):
        picks = [pick for pick in play.pending.options() if pick.verb in ("ship", "put-to-sea", "return")]
        if picks:
            play.answer(random.choice(picks))
            play.read_on()
    left = play.position.units.values()
    assert (sum(u.sp for u in left), sum(u.points for u in left if u.is_ship), sum(u.is_combat for u in left)) == (
        5,
        6,
        3,
    )
    assert play.position.state.shipped <= 5


def test_an_invasion_can_be_played_by_clicks():
    controller = PlayController(Scenario(position=fleet(boxed("a", "sea", **HEAVY)).position))

    def press(key):
        screen = controller.screen()
        next(c for c in (*(c for row in screen.rows for c in row.controls), *screen.footer) if c.key == key).press()

    for step in ("mode put-to-sea", "unit a", AEP, "put-to-sea", "mode move", AEP, BEACH, "mode land", BEACH, "land"):
        controller.click_hex(step) if step[0] == "B" else press(step)
    press("roll-landings")
    assert controller.screen().sheet.chances["success"] == Fraction(30, 36)
