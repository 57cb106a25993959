"""OCS 18.4 to 18.6 and 19.0: the order of landings, what a port takes, and arrivals by sea."""

from fractions import Fraction
from itertools import product
from random import Random

import pytest

from tests.games.forgotten_war.booklet_tables import boxed, coast, faults, later, moving
from tests.games.forgotten_war.table import Play, ask, red, un
from tutor.engine.procedure import Roll
from tutor.files.saves import parse_save, write_save
from tutor.games.forgotten_war.model.booklet.calendar import parse_date
from tutor.games.forgotten_war.model.booklet.state import Wave
from tutor.games.forgotten_war.rules.booklet.arrivals import with_arrivals
from tutor.games.forgotten_war.rules.booklet.entry import place_all
from tutor.games.forgotten_war.rules.booklet.waves import fewest_rolls

PORT, AEP, BEACH, NORTH = "B04.08", "B02.04", "B04.04", "B04.06"
HEAVY = {"ma": 4, "move-ma": 14, "move-mobility": "truck"}
ONE_SP = {"type_": "supply", "sp": 1}


def laden(name, hex_, *cargo, kind="landing-craft", points=3):
    """The cargo is named after the craft: a1, a2."""
    return un(name, hex_, kind, points=points), *(
        un(f"{name}{n}", hex_, aboard=name, **fields) for n, fields in enumerate(cargo, 1)
    )


def two_beaches(*units, **keys):
    return moving(coast(*laden("a", BEACH, HEAVY), *laden("b", "B03.06", HEAVY), *units, **keys))


def test_no_landing_is_rolled_until_every_craft_has_moved_and_nobody_marches_until_all_are():
    play = two_beaches().do("land", "a")
    assert play["a1"].aboard == "a"
    assert play.refuses("move", "a", "B03.04") == {"OCS 18.5"}
    assert play.do("move", "b", NORTH).refuses("land", "a") == {"OCS 18.5f"}
    play.do("land", "b").throw(7)
    assert isinstance(play.pending, Roll)
    play.throw(7).do("combat-mode").do("move-mode")
    assert play.refuses("move", "a1", "B05.04 B06.04 B07.04")
    play.do("move", "a1", "B05.04 B06.04").do("move", "b1", "B05.06")
    assert [(play[id_].hex, play[id_].mode) for id_ in ("a1", "b1")] == [("B06.04", "combat"), ("B05.06", "move")]


@pytest.mark.parametrize("verb", ["roll-landings", "done"])
def test_the_rolls_end_all_movement_by_craft_but_not_the_phase(verb):
    play = two_beaches(boxed("idle", "sea", "lst")).do("land", "a").do(verb).throw(7).do("combat-mode")
    assert play.refuses("move", "b", NORTH) == {"OCS 18.5"}
    assert play.refuses("put-to-sea", "idle", AEP) == {"OCS 18.5f"}
    play.do("move", "a1", "B05.04").until("UN", "exploitation")
    assert play.do("move", "b", NORTH)["b1"].hex == NORTH


def test_a_game_saved_with_a_wave_waiting_goes_on():
    play = two_beaches().do("land", "a")
    assert parse_save(write_save(play)).run.position.state.waves == (Wave(craft=("a",)),)


def test_small_waves_on_one_beach_share_a_roll_and_its_modifiers():
    marines = HEAVY | {"nation": "usmc"}
    play = moving(coast(*laden("a", BEACH, HEAVY), *laden("b", BEACH, marines)))
    assert ask(play.position, "land", units=("b",))["drm"] == 1
    assert ask(play.do("land", "a").position, "land", units=("b",))["drm"] == 0
    assert play.do("land", "b").throw(2).where == {}


@pytest.mark.parametrize("seed", range(20))
def test_waves_take_the_fewest_rolls_of_3_re(seed):
    random = Random(seed)
    sizes = {f"c{n}": Fraction(random.randint(1, 6), 2) for n in range(random.randint(1, 5))}
    position = coast(*(u for name, size in sizes.items() for u in laden(name, BEACH, {"re": str(size)})))
    rolls = fewest_rolls(position, [Wave(craft=(name,)) for name in sizes])

    def fits(way):
        return all(sum(size for size, n in zip(sizes.values(), way, strict=True) if n == roll) <= 3 for roll in way)

    assert len(rolls) == min(len(set(way)) for way in product(range(len(sizes)), repeat=len(sizes)) if fits(way))
    assert sorted(name for roll in rolls for name in roll.craft) == list(sizes)
    assert all(sum(sizes[name] for name in roll.craft) <= 3 for roll in rolls)


def test_waves_that_need_their_rolls_stay_as_the_player_made_them():
    position = coast(*(unit for name in "abcd" for unit in laden(name, BEACH, HEAVY)))
    waves = [Wave(craft=("a", "b")), Wave(craft=("c", "d"))]
    assert fewest_rolls(position, waves) == waves


def test_each_unit_may_land_in_a_mode_of_its_own():
    play = moving(coast(*laden("a", BEACH, HEAVY, HEAVY))).do("land", "a").throw(7).do("one-by-one")
    play.do("move-mode").do("combat-mode")
    assert [(play[id_].mode, play[id_].spent) for id_ in ("a1", "a2")] == [("move", 7), ("combat", 2)]


def test_troops_that_have_landed_take_no_train():
    rails = {"routes": {"rail": [[BEACH, "B05.04", "B06.04"]]}, "places": {"village": [BEACH], "port-1sp": ["B06.04"]}}
    play = moving(coast(*laden("a", BEACH, HEAVY), **rails)).do("land", "a").throw(7).do("move-mode")
    assert faults(ask(play.position, "rail", units=("a1",), to="B06.04")) == {"OCS 4.7d"}


def test_the_booklets_example_a_six_in_hills_loses_the_craft_alone():
    play = moving(coast(*laden("a", BEACH, HEAVY), terrain={"hills": [BEACH]})).do("land", "a").throw(6)
    assert play.where == {"a1": BEACH}


@pytest.mark.parametrize(("points", "afloat"), [(1, 0), (2, 1)])
def test_an_lst_that_becomes_a_port_lands_its_troops_and_no_supply(points, afloat):
    play = moving(
        coast(
            *laden("a", BEACH, {"ma": 2, "size": "battalion"}, ONE_SP, kind="lst", points=points), un("bb", AEP, "sag")
        )
    )
    units = play.do("open-port", "a").throw(12).position.at(BEACH)
    assert [unit.id for unit in units if unit.is_ashore] == ["a1"]
    assert sum(unit.sp for unit in units) == afloat
    assert ask(play.position, "port", hex=BEACH, side="UN")["sp"] == 0
    play.do("combat-mode").until("UN", "exploitation")
    assert ask(play.position, "port", hex=BEACH, side="UN")["sp"] == 1


def test_a_full_port_takes_what_supply_it_can_and_troops_that_roll_use_none_of_it():
    play = moving(coast(*laden("a", BEACH, HEAVY, ONE_SP), places={"port-2t": [BEACH]})).do("land", "a").throw(4)
    assert (play["a1"].is_ashore, play["a2"].sp, play[f"Dump {BEACH}"].sp) == (True, Fraction(1, 2), Fraction(1, 2))
    assert play.position.state.port_used == {BEACH: Fraction(1, 2)}


def test_cargo_picked_alone_is_unloaded_alone_and_does_not_march():
    play = moving(coast(*laden("a", PORT, HEAVY, HEAVY, HEAVY))).do("land", "a1 a2").do("combat-mode")
    assert [play[id_].is_ashore for id_ in ("a1", "a2", "a3")] == [True, True, False]
    assert play.refuses("move", "a1", "B05.08")


@pytest.mark.parametrize(("side", "phase"), [("UN", "exploitation"), ("Communist", "reaction")])
def test_in_the_other_phases_craft_unload_only_in_a_port(side, phase):
    play = Play(coast(*laden("a", PORT, ONE_SP), *laden("b", BEACH, HEAVY), side=side, phase=phase, opened=True))
    assert play.refuses("land", "b") == {"OCS 18.5d"}
    assert play.do("land", "a")[f"Dump {PORT}"].sp == 1


def test_the_cloak_of_night_does_not_cover_craft():
    position = coast(*laden("a", PORT, ONE_SP), un("guard", PORT), red("raid", "B05.08"), options=["4.14"])
    assert faults(ask(position, "land", units=("a",))) == {"OCS 18.5e"}


def test_a_beach_that_a_barrage_empties_is_stormed_on_the_landing_table():
    guns = un("guns", "B05.04", "artillery", strength=200, range=3), un("sp", "B05.04", "supply", sp=9)
    units = *laden("a", "B03.04", HEAVY), *guns, red("guard", BEACH)
    play = Play(coast(*units, phase="combat")).do("barrage", "guns", BEACH).throw(12)
    assert play.refuses("storm", "a", "B04.05") == {"OCS 18.6"}
    play.do("storm", "a", BEACH).throw(5)
    assert (play["a1"].hex, play["a1"].is_ashore, play["a"].hex) == (BEACH, True, "B03.04")
    assert not play.until("UN", "exploitation").position.state.cleared_beaches


@pytest.mark.parametrize(("hits", "sp"), [(0, 1), (1, "3/4"), (2, "1/2"), (3, "1/2"), (4, "1/4")])
def test_a_damaged_port_is_rounded_to_the_nearest_token(hits, sp):
    position = coast(places={"port-1sp": [BEACH]}, **{"port-hits": {BEACH: hits}})
    assert ask(position, "port", hex=BEACH, side="UN")["sp"] == sp


def test_a_port_of_one_token_loads_it_or_unloads_it_and_only_a_combat_unit_may_be_larger():
    units = boxed("in", "sea", "supply", sp=1), un("out", BEACH, "supply", sp=1), boxed("truck", "sea", "truck")
    position = coast(*units, boxed("big", "sea", **HEAVY), places={"port-1t": [BEACH]})
    play = moving(position)
    assert play.refuses("ship", "truck", BEACH) == {"OCS 19.0a"}
    play.do("ship", "in", BEACH, 1)
    assert play.refuses("ship", "out", "B01.02", 1) == play.refuses("ship", "big", BEACH) == {"OCS 19.0a"}
    assert moving(position).do("ship", "big", BEACH)["big"].hex == BEACH


def test_arrivals_wait_while_pusan_is_in_an_enemy_zone():
    position = coast(red("raid", "B05.08"), places={"pusan": [PORT]})
    assert not ask(position, "entry-hexes", unit="ROK 9")["legal"]
    assert ask(position.without(["raid"]), "entry-hexes", unit="ROK 9")["hexes"] == [PORT]


def test_arrivals_fill_pusans_capacity_and_the_rest_wait():
    due = [{"id": id_, "side": "UN", "nation": "rok", **HEAVY} for id_ in "abc"]
    position = place_all(coast(places={"pusan": [PORT]}, arriving=due)).value
    assert (list(position.units), [unit.id for unit in position.state.held_up]) == (["a", "b"], ["c"])


def test_a_look_ahead_over_many_turns_fills_no_port():
    assert not with_arrivals(later("5.4", "1950-08-05", "UN", "refit"), parse_date("1951-06-29")).state.held_up
