"""OCS 9.14f, 14.2a and 13.9, and the sanctuary's limits on where planes are based."""

from dataclasses import replace

import pytest

from tests.games.forgotten_war.air_table import HOME, OTHER, THEIRS, bomber, bombing, dump, fighter, flying, mig, skies
from tests.games.forgotten_war.table import Play, ask, red, un
from tutor.engine.procedure import Roll
from tutor.files.reading import parse_scenario
from tutor.games.forgotten_war.model.booklet.calendar import parse_date, turn_of
from tutor.games.forgotten_war.rules.series.losses import eliminate

TWO_OF_THEIRS = {"markers": {"air-base-1": [HOME, THEIRS, "B08.07"]}, "control": {"Communist": [THEIRS, "B08.07"]}}


def five(hex_):
    return [fighter(f"f{n}", hex_) for n in range(5)]


def test_a_base_refits_no_more_than_it_can_keep_active():
    play = Play(skies(*five(HOME)[:4], fighter("a", active=False), fighter("b", active=False), dump(), phase="refit"))
    assert play.refuses("refit", "a b") == {"OCS 14.2a"}
    assert [play.do("refit-all")["a"].active, play["b"].active] == [True, False]


def test_a_fighter_that_joins_a_full_base_is_inactive():
    assert not flying(*five(OTHER), fighter("F")).do("transfer", "F", OTHER)["F"].active


def test_a_base_that_is_shelled_down_a_level_stands_a_plane_down():
    parked = [mig(f"m{n}") for n in range(6)]
    guns = un("guns", "B08.03", "artillery", strength=4, range=3), dump("B08.03")
    play = bombing(*parked, *guns, markers={"air-base-2": [THEIRS]}, phase="combat").do("shell-base", "guns", THEIRS)
    play.throw(6)
    while isinstance(play.pending, Roll):
        play.throw(1)
    assert [plane.id for plane in play.do("lose", "m2").position.at(THEIRS) if not plane.active] == ["m2"]


@pytest.mark.parametrize(("active", "roll", "lost"), [(False, 6, 1), (False, 7, 0), (True, 4, 1), (True, 5, 0)])
def test_the_air_base_capture_table(active, roll, lost):
    play = flying(un("u", "B08.02"), mig(active=active, range=3), weather="no-flight", **TWO_OF_THEIRS)
    play.do("move", "u", THEIRS).throw(roll)
    assert (play["MiG"].hex, play["MiG"].active, play["MiG"].lost) == ("B08.07", False, lost)


def test_a_plane_with_no_base_within_twice_its_range_is_lost():
    play = flying(un("u", "B08.02"), mig(range=2), **TWO_OF_THEIRS).do("move", "u", THEIRS).throw(12)
    assert [unit.id for unit in play.position.state.dead] == ["MiG"]


def test_an_advance_after_combat_gives_the_planes_warning():
    units = un("u", "B08.02"), dump("B08.02"), red("x", THEIRS), mig(active=False)
    play = flying(*units, phase="combat", segment="combat", result="DL1", **TWO_OF_THEIRS).do("attack", "u", THEIRS)
    while isinstance(play.pending, Roll) or "advance" not in play.verbs:
        play.throw(7) if isinstance(play.pending, Roll) else play.do("default")
    assert play.do("advance", "u", THEIRS).throw(5)["MiG"].lost == 0


def test_two_reduced_planes_of_a_kind_combine():
    play = flying(fighter("F", lost=1), fighter("G", lost=1), bomber("B", lost=1), fighter("H", lost=1, active=False))
    assert play.refuses("combine-planes", "F B") == play.refuses("combine-planes", "F H") == {"OCS 13.9"}
    assert play.do("combine-planes", "F G")["F"].lost == 0 and "G" not in play.position.units


@pytest.mark.parametrize(("id_", "broken", "free"), [("MiG", False, False), ("MiG", True, True), ("IL-2", False, True)])
def test_a_rebuilt_plane_is_based_in_china_while_the_sanctuary_lasts(id_, broken, free):
    units = mig(id_), red("Eq", "B07.06", "eq"), red("HQ", "B07.06", "hq")
    keys = {"places": {"china": [THEIRS]}, "side": "Communist", "phase": "reinforcement", **TWO_OF_THEIRS}
    play = Play(eliminate(skies(*units, **keys).with_state(sanctuary_broken=broken), [id_])).do("rebuild", "Eq")
    if free:
        play.do("return-to", "", "B08.07")
    assert play[id_].hex == ("B08.07" if free else THEIRS)


def test_north_korea_s_first_planes_are_bound_once_they_enter_china():
    position = skies(mig("Yak Mix", "B08.07"), places={"china": [THEIRS]}, side="Communist", **TWO_OF_THEIRS)
    assert ask(position, "transfer", units=("Yak Mix",), to=THEIRS)["legal"]
    there = position.with_units([replace(position.units["Yak Mix"], hex=THEIRS)])
    assert not ask(there, "transfer", units=("Yak Mix",), to="B08.07")["legal"]


@pytest.mark.parametrize("broken", [False, True])
def test_the_un_bombs_bases_in_china_only_once_the_sanctuary_is_broken_and_never_troops(broken):
    position = skies(bomber("B"), red("x", THEIRS), places={"china": [THEIRS]}).with_state(sanctuary_broken=broken)
    assert ask(position, "shell", units=("B",), target=THEIRS, facility="air-base")["legal"] == broken
    assert not ask(position, "barrage", units=("B",), target=THEIRS)["legal"]


def test_the_planes_of_1951_enter_on_the_day_that_the_sanctuary_is_broken():
    position = parse_scenario("like: forgotten-war/5.10\noptions: ['4.3']").position
    position = position.but(turn=turn_of(parse_date("1951-01-12")), side="Communist", phase="movement")
    position = position.with_state(setting_up=False, free_to_set_up={}, first="UN", opened=True)
    play = Play(position.without([unit.id for unit in position.units.values() if unit.is_combat])).do("break-sanctuary")
    arriving = play.position.state.arriving
    assert all(unit.is_plane for unit in arriving) and "Yak-9" in {unit.model for unit in arriving}
