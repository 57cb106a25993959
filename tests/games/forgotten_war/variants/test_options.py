"""Section 4, with 1.6 and 3.8b: each option changes play as the booklet says."""

import pytest

from tests.games.forgotten_war.booklet_tables import border, boxed, coast, faults, later, lines, moving, set_up, through
from tests.games.forgotten_war.table import Play, ask, red, table, un
from tutor.engine.procedure import Pick
from tutor.files.faults import BadInput
from tutor.files.reading import parse_scenario
from tutor.files.scenario import Scenario
from tutor.files.writing import write_scenario
from tutor.games.forgotten_war.rules.series.construction import builds_unaided
from tutor.games.forgotten_war.rules.series.movement import strat_faults
from tutor.games.forgotten_war.rules.series.railways import rail_cuts
from tutor.games.forgotten_war.rules.series.trainbusting import trainbusted
from tutor.games.forgotten_war.rules.series.turn import game_outcome
from tutor.games.forgotten_war.variants.options import OPTIONS


def models(play, side):
    return sorted(unit.model for unit in play.position.of(side) if unit.is_plane)


def test_all_seventeen_are_there_and_can_be_used_together():
    assert {name.removesuffix("-secret").rstrip("ab") for name in OPTIONS if name.startswith("4.")} == {
        f"4.{n}" for n in range(1, 18)
    }
    position = set_up("5.10", *(name for name in OPTIONS if name != "4.2a"))
    assert parse_scenario(write_scenario(Scenario(position=position))).position == position
    with pytest.raises(BadInput, match="cannot be used together"):
        table(options=["4.2a", "4.2b"])


def test_1_6_ends_the_campaign_with_the_year():
    play = through(lines("CCCUUUUU", options=["1.6"], date="1950-12-29", phase="clean-up", first="Communist"))
    assert game_outcome(play.position).value.level == "UN Minor"
    assert "1.6" in play.cited


def test_3_8b_brings_the_fleet_on_a_nine():
    assert "LST" not in through(later("5.4", "1950-09-01", "UN", "reinforcement", "3.8b"), 8).where
    play = through(later("5.4", "1950-08-15", "UN", "reinforcement", "3.8b"), 9)
    assert (play["LC"].points, play["LST"].points, "Missouri" in play.where) == (4, 3, True)
    assert "3.8b" not in through(play.position.but(turn=play.position.turn + 1, phase="reinforcement")).cited


def test_3_8b_hides_the_sea_box_from_the_communists():
    position = coast(boxed("a", "sea"), boxed("b", "japan"), options=["3.8b-hidden"])
    assert [set(position.game.view(position, side).units) for side in ("UN", "Communist")] == [{"a", "b"}, {"b"}]


def test_4_1_starts_with_the_listed_units_and_its_example_is_42_points():
    duty = sorted(unit.model or unit.id for unit in set_up("5.4", "4.1").units.values() if unit.box == "interdiction")
    assert duty == ["B-26", "B-29", "B-29", "Rochester", "Toledo"]
    position = set_up("5.9", "4.1")
    others = [
        u.id for u in position.of("UN") if u.box == "interdiction" and u.id not in ("Missouri", "B-26", "B-26 (2)")
    ]
    assert ask(position.without(others), "supply-roll", roll=7)["sp"] == "13/2"
    assert "Missouri" in through(later("5.6", "1950-10-01", "UN", "reinforcement", "4.1")).where
    assert "Missouri" not in through(later("5.6", "1950-10-01", "UN", "reinforcement")).where


def test_4_1_assignments_change_on_the_1st_and_15th_and_on_arrival():
    units = boxed("on", "interdiction", "aircraft", strength=30), boxed("off", "japan", "aircraft", strength=50)
    units += (un("idle", "B05.05", "aircraft", active=False),)
    assert Play(coast(*units, options=["4.1"], date="1950-07-05"), phases=1).pending is None
    play = Play(coast(*units, options=["4.1"], date="1950-07-15"), phases=1)
    assert play.refuses("interdict", "idle") == {"4.1B"}
    play.do("interdict", "off").do("recall", "on")
    assert (play["on"].box, play["on"].active, ask(play.position, "supply-roll", roll=2)["sp"]) == (
        "japan",
        True,
        "5/2",
    )
    assert faults(ask(play.position, "may-fly", unit="off", hex="B05.05")) == {"4.1"}
    assert Play(later("5.1", "1950-07-01", "UN", "reinforcement", "4.1")).do("interdict")["F-51"].box == "interdiction"


def test_4_2a_follows_the_printed_dates():
    assert through(later("5.1", "1950-10-01", "Communist", "reinforcement", "4.2a")).position.state.china == "waiting"
    play = through(later("5.1", "1950-10-15", "Communist", "reinforcement", "4.2a"))
    assert play["CCF 112"].hex in ("A02.07", "A07.12", "A23.20", "A31.28")
    assert (play.position.state.china, "CCF 148" in play.where, "4.2a" in play.cited) == ("intervened", False, True)


@pytest.mark.parametrize(("dice", "reach"), [((10,), 0), ((11, 1), 5), ((11, 6), 10), ((12, 2), 10), ((12, 12), 20)])
def test_4_2b_rolls_for_the_depth(dice, reach):
    play = Play(later("5.1", "1950-10-01", "Communist", "reinforcement", "4.2b")).throw(dice[0]).do("intervene")
    for die in dice[1:]:
        play.throw(die)
    assert (play.position.state.china, play.position.state.infiltration) == ("intervened", reach)


def test_4_2b_may_be_ignored_with_one_limited_intervention():
    position = later("5.1", "1950-10-01", "Communist", "reinforcement", "4.2b")
    assert through(position, 9).position.state.ignored == 0
    after = Play(position, phases=1).throw(10).do("limited").do("default").position
    for source in ("A02.07", "A07.12", "A23.20", "A31.28"):
        assert sorted(unit.size for unit in after.at(source)) == ["army", "division", "division", "division"]
    marching = after.updating(["38 Army"], mode="move").without(["2 BC"])
    assert faults(ask(marching, "move", unit="38 Army", path=("A02.06",))) == {"4.2b"}
    assert ask(marching, "move", unit="CCF 112", path=("A02.06",))["legal"]
    assert Play(after.but(turn=31, phase="reinforcement")).throw(9).verbs == {"intervene", "delay"}


def test_4_2b_lets_the_player_pick_the_limited_force():
    play = Play(later("5.1", "1950-11-26", "Communist", "reinforcement", "4.2b"), phases=1).throw(10).do("limited")

    def send(words):
        play.do(next(offer.verb for offer in play.pending.offers if words in offer.label))

    for words in ("IX Grp", "10-2-3 (Army Group IX)", "12-4-3 (Army Group XIII)", "North Korean", "20 Army"):
        send(words)
    after = play.do("default").position
    first = sorted((u.size, u.group, u.ar) for u in after.at("A02.07") if not u.is_hq)
    assert first == [("division", "", 2), ("division", "IX", 2), ("division", "XIII", 4)]
    assert (after.units["IX Grp"].hex, after.units["20 Army"].hex) == ("A02.07", "A07.12")
    assert [len(after.at(h)) for h in ("A02.07", "A07.12", "A23.20", "A31.28")] == [4, 4, 4, 4]


def test_4_3_is_the_communists_to_break_and_hastens_their_planes():
    assert "break-sanctuary" not in moving(border(options=["4.3"])).verbs
    position = border(options=["4.3"], side="Communist", markers={"air-base-1": ["B01.20"]})
    play = moving(position).do("break-sanctuary")
    assert [builds_unaided(p, "B01.20") for p in (position, play.position)] == [False, True]
    assert not builds_unaided(play.position, "B01.21")
    assert "4.3" in play.cited
    planes = [
        len(models(through(later("5.9", "1951-01-05", "Communist", "reinforcement", sanctuary_broken=b)), "Communist"))
        for b in (False, True)
    ]
    assert planes == [3 + 6, 3 + 6 + 3 + 4 + 1]


def test_4_4_ties_a_base_to_a_division_for_half_a_month():
    units = (
        un("p", "B01.01", "aircraft", nation="usaf", range=50),
        un("a", "B04.04", formation="2"),
        un("b", "B06.06", formation="3"),
    )
    keys = {"options": ["4.4"], "markers": {"air-base-1": ["B01.01"]}}
    assert Play(table(*units, date="1950-12-15", **keys), phases=1).pending is None
    position = Play(table(*units, date="1951-01-01", **keys), phases=1).do("dedicate", "a", "B01.01").position
    assert ask(position, "spots", unit="a", firer="p", hip_shoot=True)["legal"]
    assert faults(ask(position, "spots", unit="b", firer="p")) == {"4.4"}
    assert [ask(position, "may-fly", unit="p", hex=h)["legal"] for h in ("B04.05", "B06.07")] == [True, False]
    assert ask(position, "may-fly", unit="p", hex="B06.07", mission="trainbusting")["legal"]
    assert not Play(position.but(turn=position.turn + 4, phase="refit")).position.state.dedicated


@pytest.mark.parametrize("option", ["4.5", "4.8"])
def test_tanks_can_be_rebuilt_but_not_the_heavy_guns(option):
    assert ask(set_up("5.1", option), "rebuild-price", unit="203Tk/105")["eq"] == 1
    assert not ask(set_up("5.1", option), "rebuild-price", unit="NK GHQ Art")["legal"]


@pytest.mark.parametrize("option", ["4.6", "4.9"])
def test_the_leyte_comes_with_her_planes(option):
    assert "Leyte" not in through(later("5.6", "1950-09-26", "UN", "reinforcement", option)).where
    play = through(later("5.6", "1950-09-29", "UN", "reinforcement", option))
    assert sorted(u.model for u in play.position.of("UN") if u.aboard == "Leyte") == ["AD", "F4U", "F9F"]
    assert "4.6" in play.cited


def nuclear(*units, **keys):
    bomber = boxed("bomber", "japan", "aircraft", model="B-29", role="strategic", range=400)
    return coast(bomber, *units, options=["4.7"], **{"china": "intervened", "date": "1950-12-01", **keys})


def test_4_7_waits_for_china_and_the_soviets_answer():
    assert "go-nuclear" not in moving(nuclear(china="waiting")).verbs
    play = moving(nuclear()).do("go-nuclear")
    assert play.pending.side == "Communist"
    play.do("respond-nukes")
    assert {"4.6", "4.8"} <= {overlay.name for overlay in play.position.rules.overlays}
    assert play.position.state.bombs == {"UN": 10, "Communist": 4}


@pytest.mark.parametrize(
    ("response", "level"), [("none", "Communist Victory"), ("support", "UN Minor"), ("nukes", "UN Major")]
)
def test_4_7_shifts_the_result_in_place_of_4_8(response, level):
    play = moving(lines("CUUUUUUU", options=["4.7"], china="intervened")).do("go-nuclear").do(f"respond-{response}")
    assert ask(play.position, "victory")["level"] == level


def test_4_7_a_strike_destroys_all_and_the_cloud_lasts_six_turns():
    units = red("army", "B06.06", steps=4), red("sp", "B06.06", "supply", sp=5), un("a", "B06.05")
    armed = {"soviet-response": "none", "bombs": {"UN": 10}, "phase": "movement", "segment": "barrage", "opened": True}
    position = nuclear(*units, **armed)
    assert faults(ask(position, "may-fly", unit="bomber", hex="B06.06")) == {"4.7"}
    play = Play(position).do("nuke", "bomber", "B06.06").throw(7)
    position = play.position.with_state(segment=None, opened=False)
    assert (position.at("B06.06"), position.state.bombs["UN"]) == ((), 9)
    assert "a" not in moving(position).do("move", "a", "B06.06").where
    for _ in range(6):
        assert "B06.06" in rail_cuts(position, "UN")
        position = through(position.but(side="UN", phase="reinforcement")).position
    assert not rail_cuts(position, "UN")
    assert trainbusted(position, "UN") == trainbusted(position, "Communist") == {"B06.06"}


@pytest.mark.parametrize("target", ["B04.08", "B06.03"], ids=["port", "air base"])
@pytest.mark.parametrize(("holder", "broken"), [("UN", {"1.7"}), ("Communist", set())])
def test_1_7_bars_a_strike_on_ones_own_port_or_air_base(target, holder, broken):
    armed = {"soviet-response": "none", "bombs": {"UN": 10}, "phase": "movement", "segment": "barrage", "opened": True}
    position = nuclear(markers={"air-base-1": ["B06.03"]}, control={holder: [target]}, **armed)
    assert faults(Play(position).answer(Pick("nuke", ("bomber",), (target,)))) == broken


def test_4_8_adds_planes_and_costs_a_level():
    position = set_up("5.1", "4.8")
    assert sorted(u.model for u in position.of("Communist") if u.is_plane) == ["IL-2", "IL-2", "La-9", "Yak Mix"]
    assert position.state.reserve_markers["Communist"] == 5
    counts = [
        len(models(through(later("5.9", "1951-01-05", "Communist", "reinforcement", *o)), "Communist"))
        for o in ([], ["4.8"])
    ]
    assert counts[1] - counts[0] == 8 + 2
    assert ask(lines("CCCCCCUU", options=["4.8"]), "victory")["level"] == "Communist Minor"
    assert ask(lines("CCCCCCCC", options=["4.8"]), "victory")["level"] == "Communist Automatic"


def test_4_9_sends_full_strength_units_and_costs_a_level():
    play = through(later("5.1", "1950-07-01", "UN", "reinforcement", "4.9"))
    assert [(u.id, u.fec) for u in play.position.of("UN") if u.box and u.is_combat] == [("5/24", False)]
    assert "US 29 Rgt" not in through(later("5.1", "1950-07-22", "UN", "reinforcement", "4.9")).where
    assert not any(unit.fec for unit in set_up("5.4", "4.9").units.values())
    assert ask(lines("CCCCUUUU", options=["4.9"]), "victory")["level"] == "Communist Minor"


def test_4_10_escalates_at_dawn_on_5_january_for_nothing():
    before = later("5.9", "1951-01-05", "UN", "weather", "4.10")
    play = through(before, 6, 8, 7)
    assert play.position.state.sanctuary_broken
    assert len(models(play, "UN")) - sum(u.is_plane for u in before.of("UN")) == 5 + 3
    assert len(models(play, "Communist")) == 3 + 14 + 8 + 2
    assert ask(play.position, "victory")["level"] == ask(before, "victory")["level"] == "UN Massive"
    assert (
        ask(
            through(lines("CCCCUUUU", options=["4.10"], date="1951-01-05", phase="weather"), 6, 8, 7).position,
            "victory",
        )["level"]
        == "Draw"
    )


def test_4_10_adds_air_base_levels_to_a_1951_set_up():
    play = Play(set_up("5.12", "4.10"))
    assert play.refuses("build-up", hexes="B42.06") == play.refuses("build-up", hexes="B17.27") == {"4.10"}
    for hex_ in ("B36.16", "B36.16", "B36.16", "B36.15"):
        play.do("build-up", hexes=hex_)
    assert "B36.16" in play.position.marked("air-base-3")
    assert "build-up" not in play.verbs


def test_4_11_gives_a_pax_for_each_city_hex_taken():
    places = {"seoul": ["B01.02", "B01.03"], "communist-source": ["B08.08"]}
    play = moving(table(red("a", "B01.01"), side="Communist", places=places, options=["4.11"])).do(
        "move", "a", "B01.02 B01.03"
    )
    assert [unit.type for unit in play.do("default").do("place", hexes="B08.08").position.at("B08.08")] == [
        "pax",
        "pax",
    ]
    assert "place" not in play.do("move", "a", "B01.02").verbs


def test_4_12_counts_points_twice_a_month():
    def points(holders, day):
        return Play(lines(holders, options=["4.12"], date=day, points=-1, phase="weather")).throw(6).position

    assert [points("CCUUUUUU", day).state.points for day in ("1950-10-01", "1950-10-05", "1950-10-15")] == [1, -1, 1]
    assert points("CCCCCCCU", "1950-10-01").state.points == -4
    found = ask(points("CUUUUUUU", "1950-10-05"), "victory")
    assert (found["winner"], found["points"]) == ("Communist", -1)


def test_4_13_swaps_the_truck_for_a_dump():
    position = set_up("5.1", "4.13")
    assert [(u.type, u.sp) for u in position.at("B34.17") if not u.is_combat] == [("supply", 1)]
    assert "4.13" in Play(position).cited


def test_4_14_limits_communist_strat_mode():
    def barred(make, *hexes):
        units = [make(f"u{n}", h, marker="strat", mode="move", steps=2) for n, h in enumerate(hexes)]
        position = border(*units, options=["4.14"])
        return len(list(strat_faults(position, position.units["u0"])))

    assert [
        barred(red, "B01.28"),
        barred(red, "B01.28", "B01.28"),
        barred(red, "B01.20"),
        barred(un, "B01.20", "B01.20"),
    ] == [0, 1, 1, 0]


def test_4_15_raises_the_ground():
    def cost(*options):
        position = table(
            un("a", "B01.01", mobility="truck", ma=20),
            terrain={"low-hills": ["B01.02"], "hills": ["B01.03"]},
            options=options,
        )
        return ask(position, "move", unit="a", path=("B01.02", "B01.03"))

    assert (cost()["cost"], cost("4.15")["cost"]) == (2 + 3, 3 + 5)
    assert "4.15" in Play(table(options=["4.15"])).cited


def test_4_16_limits_missions_to_the_movement_phase():
    position = table(un("p", "B01.01", "aircraft", nation="usn", range=9), weather="limited-flight", phase="movement")
    assert ask(position, "may-fly", unit="p", hex="B02.02")["legal"]
    assert faults(ask(position, "may-fly", unit="p", hex="B02.02", mission="hip-shoot")) == {"4.16"}
    assert faults(ask(position.but(phase="reaction"), "may-fly", unit="p", hex="B02.02")) == {"4.16"}


def test_4_17_keeps_only_north_koreans_from_breaking_out():
    position = border(red("nk", "B01.05"), red("ccf", "B01.05", nation="china"), options=["4.17"])
    assert faults(ask(position, "breakout", unit="nk")) == {"4.17"}
    assert ask(position, "breakout", unit="ccf")["legal"]
