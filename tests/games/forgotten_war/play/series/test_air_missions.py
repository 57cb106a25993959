"""OCS 14.1-14.8 and 14.11, with the worked examples of section 14."""

import pytest

from tests.games.forgotten_war.air_table import (
    HOME,
    JAPAN,
    OTHER,
    THEIRS,
    bomber,
    bombing,
    fighter,
    flying,
    mig,
    skies,
)
from tests.games.forgotten_war.table import Play, ask, red, un
from tutor.engine.procedure import Roll

FOE = red("x", "B07.04")
FAR = {"corners": ("B01.01", "B08.30")}


def test_an_interceptor_that_wins_stays_active_and_rises_again():
    play = bombing(fighter("F"), mig(), FOE, red("y", "B07.05"))
    play.do("air-barrage", "F", "B07.04").do("intercept", "MiG").throw(12).throw(1)
    assert play["MiG"].active and not play["F"].active
    assert play.refuses("air-barrage", "spare", "B07.04") == {"OCS 10.0e"}, "an aborted mission is the hex's barrage"
    assert "intercept" in play.do("air-barrage", "spare", "B07.05").verbs


@pytest.mark.parametrize(("die", "lost"), [(4, 0), (5, 1)])
def test_one_loss_die_serves_for_both_planes_that_abort(die, lost):
    play = bombing(fighter("F"), mig(), FOE).do("air-barrage", "F", "B07.04").do("intercept", "MiG").throw(7).throw(die)
    assert [(play[id_].active, play[id_].lost) for id_ in ("F", "MiG")] == [(False, lost)] * 2


def test_a_sweep_needs_an_active_enemy_plane_in_its_hex():
    bases = {"markers": {"air-base-1": [HOME, THEIRS, "B08.06"]}, "control": {"Communist": [THEIRS, "B08.06"]}}
    assert flying(fighter("F"), mig(), **bases).refuses("sweep", "F", "B08.06") == {"OCS 14.6"}


def test_a_sweep_is_never_intercepted_and_meets_no_flak():
    bases = {"markers": {"air-base-1": [HOME, THEIRS, "B08.06"]}, "control": {"Communist": [THEIRS, "B08.06"]}}
    play = flying(fighter("F"), mig(), mig("MiG2", "B08.06"), **bases).do("sweep", "F", THEIRS).throw(12).throw(1)
    assert "move" in play.verbs and not play["F"].active and not play["MiG"].active


@pytest.mark.parametrize(
    ("plane", "active"),
    [
        (fighter("F", range=6), True),
        (fighter("F", range=5), False),
        (fighter("F", range=3), False),
        (bomber("F"), False),
    ],
)
def test_only_a_fighter_within_its_range_stays_active_on_changing_base(plane, active):
    play = flying(plane).do("transfer", "F", OTHER)
    assert (play["F"].hex, play["F"].active) == (OTHER, active)


def test_a_transfer_goes_no_more_than_twice_the_range_and_is_the_mission_of_the_phase():
    play = flying(fighter("short", range=2), fighter("F"), fighter("G"))
    assert play.refuses("transfer", "short", OTHER) == {"OCS 14.2d"}
    assert play.refuses("transfer", "F", HOME) == {"OCS 14.11"}
    assert play.do("transfer", "F", OTHER).refuses("transfer", "F", HOME) == {"OCS 14.2e"}


def test_a_transfer_meets_flak_only_in_a_patrol_zone():
    play = flying(bomber("B"), mig()).do("transfer", "B", OTHER).do("done")
    assert play.throw(9)["B"].lost == 1, "9, and 2 for having no escort"
    assert not isinstance(flying(bomber("B"), mig(active=False)).do("transfer", "B", OTHER).pending, Roll)


def test_planes_at_the_destination_join_the_fight_and_an_abort_lands_there():
    play = flying(bomber("B"), fighter("guard", OTHER), mig()).do("transfer", "B", OTHER).do("intercept", "MiG")
    assert play.refuses("abort", "B guard") == {"OCS 14.3d"}
    play.do("abort", "B").throw(6).throw(1)
    assert (play["B"].hex, play["B"].active, play["guard"].active, play["MiG"].active) == (OTHER, False, True, False)


def test_the_winners_of_an_air_combat_may_abort_before_the_flak():
    play = bombing(fighter("F"), mig(), FOE).do("air-barrage", "F", "B07.04").do("intercept", "MiG").throw(2).throw(1)
    play.do("abort", "F")
    assert "trainbust" in play.verbs and not play["F"].active and not play["x"].marker


@pytest.mark.parametrize(
    ("planes", "hit"), [("a b", "aaabbb"), ("a b c", "aabbcc"), ("a b c d", "abcdcb"), ("d c b a", "dcbacb")]
)
def test_the_mission_loss_table(planes, hit):
    wing = [fighter(id_, strength=strength) for id_, strength in zip("abcd", (5, 9, 2, 6), strict=True)]
    for die, victim in enumerate(hit, 1):
        play = Play(skies(*wing, FOE, segment="barrage")).do("air-barrage", planes, "B07.04").throw(12).throw(die)
        assert [id_ for id_ in "abcd" if play[id_].lost] == [victim]


def test_the_owner_settles_a_tie_for_the_weakest():
    wing = [fighter(id_, strength=strength) for id_, strength in zip("abcd", (2, 9, 2, 6), strict=True)]
    play = Play(skies(*wing, FOE, segment="barrage")).do("air-barrage", "a b c d", "B07.04").throw(12).throw(5)
    assert play.refuses("lose", "b") == {"OCS 14.4f"}
    assert play.do("lose", "c")["c"].lost == 1


def test_a_plane_may_come_down_at_any_base_in_range_but_only_at_once():
    def after_the_raid(reach):
        return bombing(fighter("F", range=reach), red("x", "B06.02")).do("air-barrage", "F", "B06.02").throw(2).throw(2)

    assert "land-at" not in after_the_raid(4).verbs
    play = after_the_raid(6)
    assert play.refuses("land-at", "F", THEIRS) == {"OCS 14.1c"}
    assert play.refuses("land-at", "spare", OTHER) == {"OCS 14.1c"}
    assert (play.do("land-at", "F", OTHER)["F"].hex, play["F"].active) == (OTHER, False)
    play = after_the_raid(6).do("trainbust", "spare", "B06.03").throw(1).throw(1)
    assert play.refuses("land-at", "F", OTHER) == {"OCS 14.1c"}


def test_a_fighter_flies_to_japan_at_double_range_and_in_any_movement_segment():
    places = {"aep": ["B02.04"], "japan-box": [JAPAN]}
    trip = ask(skies(fighter("F"), places=places), "may-fly", unit="F", hex=JAPAN, mission="transfer")["range"]
    planes = fighter("F", range=trip), fighter("G", range=trip - 1), fighter("H", range=(trip - 1) // 2)
    play = flying(*planes, places=places, phase="exploitation")
    assert play.refuses("to-japan", "H") == {"1.1d"}
    play.do("to-japan", "F G")
    assert [(play[id_].box, play[id_].active) for id_ in "FG"] == [("japan", True), ("japan", False)]


def test_a_strategic_bomber_never_hip_shoots():
    position = skies(bomber("B", nation="usn", role="strategic"), un("m", "B06.04", nation="usmc"), FOE)
    answer = ask(position, "barrage", units=("B",), target="B07.04", hip_shoot=True)
    assert [reason.rule for reason in answer.reasons if reason.fault] == ["OCS 14.1e"]


def test_a_hip_shoot_may_hit_an_air_base_again_and_again():
    navy = [fighter(id_, nation="usn") for id_ in "FG"]
    play = flying(*navy, un("m", "B08.02", nation="usmc"), mig(active=False))
    for id_ in "FG":
        play.do("hip-shoot-base", id_, THEIRS).throw(2).throw(4).throw(6)
    assert "MiG" not in play.position.units, "a 4 at strength 5 takes a step on a 6"


def test_planes_bomb_a_port():
    play = bombing(bomber("B", strength=21), places={"port-1sp": ["B04.03"]}, control={"Communist": ["B04.03"]})
    assert play.do("bomb-port", "B", "B04.03").throw(2).throw(5).position.state.port_hits == {"B04.03": 2}


def test_example_a_raid_on_a_guarded_base():
    """14.3e: the two fighters send each other home, and the bombers that are left ignore one another."""
    raiders = fighter("escort", air=2), bomber("raider", strength=12)
    guards = mig("guard", air=4), bomber("s1", THEIRS, red, air=1), bomber("s2", THEIRS, red, air=1)
    play = bombing(*raiders, *guards).do("bomb-base", "escort raider", THEIRS).do("default").do("default")
    play.do("dogfight", "guard").throw(9).throw(1).do("default")
    assert [play[id_].active for id_ in ("escort", "guard", "s1", "s2")] == [False, False, True, True]
    assert play.throw(2).pending.sheet.column == "11-20"


def test_example_an_unspotted_brigade_in_close_terrain():
    """14.7: five shifts take 17-24 to the 2 column."""
    terrain = {"hills": ["B07.20"]}
    play = bombing(bomber("B", strength=18), red("x", "B07.20"), terrain=terrain, **FAR)
    assert play.do("air-barrage", "B", "B07.20").throw(8).pending.sheet.column == "2"
    assert (play.throw(10)["x"].marker, play["B"].lost) == ("dg", 0)


def test_example_flak_from_an_hq_blunts_a_raid():
    """14.7: reduced to 9, the bomber reads 12-16, and its [1/2] is only a DG."""
    stack = [*(red(id_, "B07.20") for id_ in "xyz"), red("HQ", "B07.20", "hq")]
    play = bombing(bomber("B", strength=18), *stack, un("eyes", "B07.19"), **FAR)
    assert play.do("air-barrage", "B", "B07.20").throw(10).pending.sheet.column == "12-16"
    assert [play.throw(10)["x"].marker, play["B"].lost, len(play.position.at("B07.20"))] == ["dg", 1, 4]


def test_example_an_escorted_raid_in_a_patrol_zone():
    """14.11: flak is +2, a die picks the bomber, and 9 points end two columns to the left."""
    wing = bomber("B", strength=6), fighter("F", strength=3), fighter("G", strength=3)
    stack = [red(id_, "B07.20", marker="reserve") for id_ in "wxyz"]
    bases = {"markers": {"air-base-1": [HOME, "B08.25"]}, "control": {"Communist": ["B08.25"]}}
    play = bombing(*wing, *stack, mig(hex_="B08.25"), **bases, **FAR)
    assert ask(play.position, "flak", units=("B", "F", "G"), target="B07.20")["drm"] == 2
    assert play.do("air-barrage", "B F G", "B07.20").do("done").throw(10).throw(1).pending.sheet.column == "3-4"
    play.throw(12).throw(5).do("lose", "w")
    assert [unit.marker for unit in play.position.at("B07.20")] == ["dg"] * 3
