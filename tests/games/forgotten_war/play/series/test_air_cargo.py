"""OCS 14.9 and 14.10: airlifts and drops, and option 4.14's additions to them."""

import pytest

from tests.games.forgotten_war.air_table import (
    HOME,
    JAPAN,
    OTHER,
    THEIRS,
    dump,
    fighter,
    flying,
    mig,
    skies,
    tokens_in,
    transport,
)
from tests.games.forgotten_war.table import Play, ask, red, un
from tutor.files.saves import parse_save, write_save

ZONE = "B06.05"


def paras(**fields):
    return un("P", HOME, "airborne", **{"mode": "move", "ma": 4, **fields})


def planned(*units, **keys):
    return flying(transport(), paras(), *units, drops=[{"unit": "P", "hex": ZONE, "turn": 5}], **{"turn": 5, **keys})


@pytest.mark.parametrize(("reach", "stay", "tokens"), [(12, True, 4), (12, False, 2), (11, True, 2), (3, True, 2)])
def test_a_full_load_by_range_and_by_what_the_base_unloads(reach, stay, tokens):
    play = flying(transport(range=reach), dump()).do("airlift-and-stay" if stay else "airlift", "T D", OTHER)
    assert (tokens_in(play, OTHER), play["T"].hex, play["T"].active) == (tokens, OTHER if stay else HOME, False)


def test_the_refusals_of_an_airlift():
    play = flying(transport(), transport("far", range=3), transport("short", range=2), dump(), un("u", HOME))
    assert play.refuses("airlift", "T D", OTHER, 3) == {"OCS 14.9f"}
    assert play.refuses("airlift", "far D", OTHER) == {"OCS 14.2d", "OCS 14.9e"}
    assert play.refuses("airlift-and-stay", "short D", OTHER) == {"OCS 14.2d"}
    assert play.refuses("airlift-and-stay", "T D", OTHER, 5) == {"OCS 14.9a"}
    assert play.refuses("airlift", "T u", OTHER) == {"OCS 14.9c"}
    assert play.refuses("airlift", "T D", THEIRS) == {"OCS 14.1c"}


def test_half_tokens_count_only_in_pairs():
    small = [transport(id_, capacity="1/8", range=6) for id_ in "TU"]
    play = flying(*small, dump())
    assert play.refuses("airlift", "T D", OTHER) == {"OCS 14.9a"}
    assert tokens_in(play.do("airlift", "T U D", OTHER), OTHER) == 1


def test_a_double_load_leaves_half_the_range_for_the_way_back():
    bases = {"markers": {"air-base-2": [HOME, "B05.02", "B05.08"]}}
    for tokens, free in ((2, True), (4, False)):
        play = flying(transport(range=8), dump(), **bases).do("airlift", "T D", "B05.02", tokens)
        assert ("B05.08" in {pick.hexes[0] for pick in play.pending.offer("land-at").options()}) == free


def test_a_unit_spends_half_its_mp_before_and_after_its_flight():
    play = flying(transport(), un("u", "B05.02", mode="move", ma=3)).do("move", "u", HOME).do("airlift", "T u", OTHER)
    assert play.refuses("combat-mode", "u") == {"OCS 5.4"}
    assert play.refuses("move", "u", "B05.06 B05.05 B05.04")
    assert play.do("move", "u", "B05.06 B05.05")["u"].hex == "B05.05"
    late = flying(transport(), un("u", "B05.05", mode="move", ma=3)).do("move", "u", "B05.04 B05.03 B05.02 B05.01")
    assert late.refuses("airlift", "T u", OTHER) == {"OCS 14.9d"}


def test_in_exploitation_any_unit_may_be_flown_but_it_cannot_walk():
    play = flying(transport(), fighter("F"), un("u", HOME, mode="move"), phase="exploitation")
    assert play.do("airlift", "T u", OTHER)["u"].hex == OTHER and "move" not in play.verbs


def test_troops_are_flown_out_to_japan():
    play = flying(transport(range=200), un("u", HOME, mode="move"), places={"aep": ["B02.04"], "japan-box": [JAPAN]})
    assert play.do("airlift", "T u", JAPAN)["u"].box == "japan"


def test_an_escort_from_another_base_lessens_the_flak():
    play = flying(transport(), fighter("F", OTHER), dump(), mig()).do("airlift", "T F D", OTHER).do("done").throw(9)
    assert (play["T"].lost, tokens_in(play, OTHER), play["F"].active) == (0, 2, False)


@pytest.mark.parametrize(("capacity", "sent", "arrived"), [("1/2", 2, 1), ("1/4", 1, 1)])
def test_flak_destroys_the_cargo_that_no_longer_fits_and_rounds_in_its_favour(capacity, sent, arrived):
    play = flying(transport(capacity=capacity, range=6), dump(), mig()).do("airlift", "T D", OTHER).do("done").throw(9)
    assert (tokens_in(play, HOME), tokens_in(play, OTHER)) == (12 - sent, arrived)


@pytest.mark.parametrize("readings", [[], ["part-of-a-unit-saves-it-from-flak"]])
def test_a_unit_that_no_longer_fits(readings):
    play = flying(transport(range=6), un("u", HOME, mode="move"), mig(), readings=readings)
    assert ("u" in play.do("airlift", "T u", OTHER).do("done").throw(9).position.units) == bool(readings)


@pytest.mark.parametrize(("readings", "arrived"), [([], 0), (["aborted-transports-unload"], 2)])
def test_the_load_of_a_transport_that_aborts(readings, arrived):
    play = flying(transport(), dump(), mig(), readings=readings)
    play.do("airlift", "T D", OTHER).do("intercept", "MiG").throw(8).throw(1)
    assert (tokens_in(play, HOME), tokens_in(play, OTHER), play["T"].hex) == (12 - arrived, arrived, OTHER)


@pytest.mark.parametrize(
    ("ground", "friend", "options", "needs"),
    [
        ("open", True, [], 5),
        ("hills", True, [], 6),
        ("open", False, [], 6),
        ("hills", False, [], 7),
        ("mountain", False, [], 7),
        ("mountain", False, ["4.14"], 8),
        ("hills", False, ["4.14"], 7),
    ],
)
def test_the_air_transport_success_table(ground, friend, options, needs):
    units = [un("u", ZONE)] if friend else []
    play = flying(transport(), dump(), *units, terrain={ground: [ZONE]}, options=options)
    play.do("air-drop", "T D", ZONE, 2).throw(needs - 1).throw(needs)
    assert (tokens_in(play, HOME), tokens_in(play, ZONE)) == (10, 1)


def test_a_hex_is_friendly_only_if_it_was_so_as_the_phase_began():
    play = flying(transport(), dump(), un("u", "B06.04"), opened=False)
    play.do("move", "u", ZONE)
    assert [ask(play.position, "air-drop", units=("T", "D"), hex=h)["needs"] for h in ("B06.04", ZONE)] == [5, 6]


def test_paratroops_jump_only_to_plan():
    assert flying(transport(), paras()).refuses("air-drop", "T P", ZONE) == {"OCS 14.10b"}
    assert planned().refuses("air-drop", "T P", "B06.06") == {"OCS 14.10b"}
    assert planned(turn=4).refuses("air-drop", "T P", ZONE) == {"OCS 14.10b"}
    assert planned(phase="exploitation").refuses("air-drop", "T P", ZONE) == {"OCS 14.10b"}
    assert planned(un("u", HOME, mode="move")).refuses("air-drop", "T u", ZONE) == {"OCS 14.10a"}


def test_paratroops_capture_what_they_land_on_and_need_no_trace_that_turn():
    play = planned(red("theirs", ZONE, "supply", sp=1)).do("air-drop", "T P", ZONE).throw(6).throw(4)
    assert (play["P"].hex, tokens_in(play, ZONE)) == (ZONE, 2)
    assert play.refuses("move", "P", "B06.06")
    assert [ask(play.position.but(turn=turn), "supply", unit="P")["supplied"] for turn in (5, 6)] == [True, False]


def test_a_failed_drop_or_one_on_enemy_troops_destroys_the_unit():
    for play in (planned().do("air-drop", "T P", ZONE).throw(5), planned(red("x", ZONE)).do("air-drop", "T P", ZONE)):
        assert [unit.id for unit in play.position.state.dead] == ["P"]


def test_a_plan_is_made_two_turns_ahead_in_secret_and_may_be_put_off_or_cancelled():
    play = Play(skies(transport(), paras(), un("u", HOME), phase="refit", turn=3))
    assert play.refuses("plan-drop", "P", ZONE, 1) == {"OCS 14.10b"}
    assert play.refuses("plan-drop", "u", ZONE) == {"OCS 14.10a"}
    play.do("plan-drop", "P", ZONE).do("delay-drop", "P")
    position = parse_save(write_save(play)).run.position
    assert [(plan.hex, plan.turn) for plan in position.game.view(position, "UN").state.drops] == [(ZONE, 6)]
    assert not position.game.view(position, "Communist").state.drops
    assert not [reason for reason in play.reasons if reason.open_to("Communist") and ZONE in reason.text]
    assert not play.do("cancel-drop", "P").position.state.drops


def test_under_4_14_a_load_flown_on_to_a_third_base_meets_flak_there():
    bases = {"markers": {"air-base-1": [HOME, OTHER, "B05.20", "B08.25"]}, "control": {"Communist": ["B08.25"]}}
    play = flying(
        transport(range=13), dump(OTHER), mig(hex_="B08.25"), options=["4.14"], corners=("B01.01", "B08.30"), **bases
    )
    play.do("airlift", "T", OTHER)
    assert play.refuses("fly-on", "D", "B05.20", 3) == {"4.14"}, "the longer leg is over half its range"
    play.do("fly-on", "D", "B05.20").do("done").throw(9)
    assert (tokens_in(play, OTHER), tokens_in(play, "B05.20"), play["T"].hex) == (10, 1, "B05.20")
