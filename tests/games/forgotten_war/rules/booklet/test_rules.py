"""Sections 1 to 3, but for the sea: victory, the perimeter, sources, nations, China and the air."""

import pytest

from tests.games.forgotten_war.booklet_tables import border, boxed, coast, faults, later, lines, moving, set_up, through
from tests.games.forgotten_war.table import LANE, Play, ask, column, red, table, un
from tutor.files.faults import BadInput
from tutor.files.rule_index import rule_index
from tutor.games.forgotten_war.model.counters import Unit
from tutor.games.forgotten_war.rules.series.air_combat import patrol_range
from tutor.games.forgotten_war.rules.series.control import controller, take
from tutor.games.forgotten_war.rules.series.losses import eliminate
from tutor.games.forgotten_war.rules.series.turn import last_turn


@pytest.mark.parametrize(
    ("holders", "level"),
    [
        ("CCCCUUUU", "Draw"),
        ("CCC-UUUU", "Draw"),
        ("CCCUUUUU", "UN Minor"),
        ("CCUUUUUU", "UN Major"),
        ("-UUUUUUU", "UN Massive"),
        ("CUU-UUUU", "Draw"),
        ("CUUUUUU-", "Draw"),
        ("UUUUUUUU", "UN Automatic"),
        ("CCCCCUUU", "Communist Minor"),
        ("CCCCCCUU", "Communist Major"),
        ("CCCCCCC-", "Communist Massive"),
        ("CCCC-CCU", "Draw"),
        ("CCCCCCCC", "Communist Automatic"),
    ],
)
def test_a_line_counts_only_whole_and_with_all_those_behind_it(holders, level):
    assert ask(lines(holders), "victory")["level"] == level


def test_automatic_victory_waits_for_the_weather_segment():
    position = lines("CCCCCCCC")
    assert position.game.outcome(position) is None
    play = Play(position.but(phase="weather"))
    assert (play.pending, position.game.outcome(play.position).value.winner) == (None, "Communist")
    assert "1.5a" in play.cited


@pytest.mark.parametrize(
    ("number", "communist", "winner"),
    [
        ("5.2", "seoul taejon", "Communist"),
        ("5.2", "taejon", "draw"),
        ("5.2", "", "UN"),
        ("5.3", "taegu masan", "Communist"),
        ("5.3", "pohang", "draw"),
        ("5.3", "", "UN"),
        ("5.5", "seoul", "Communist"),
        ("5.5", "B31.09", "draw"),
        ("5.5", "inchon", "draw"),
        ("5.5", "", "UN"),
        ("5.7", "hamhung hungnam", "Communist"),
        ("5.7", "hamhung", "draw"),
        ("5.8", "pyongyang hungnam", "Communist"),
        ("5.8", "hungnam", "UN"),
        ("5.8", "wonsan", "draw"),
        ("5.12", "chunchon B31.09", "Communist"),
        ("5.12", "seoul", "draw"),
        ("5.12", "", "UN"),
        ("5.13", "seoul hoengsong", "Communist"),
        ("5.13", "B31.09 hoengsong", "draw"),
        ("5.13", "", "UN"),
    ],
)
def test_each_short_scenario_is_won_by_its_towns(number, communist, winner):
    position = set_up(number).but(units={})
    position = position.but(control=dict.fromkeys(position.board.terrain, "UN")).with_state(over=True)
    position = take(
        position, "Communist", (h for name in communist.split() for h in position.board.place(name) or [name])
    )
    result = position.game.outcome(position)
    assert (result.value.winner, result.reasons[0].rule) == (winner, number)


@pytest.mark.parametrize("number", ["5.1", "5.4", "5.6", "5.9", "5.10", "5.11"])
def test_a_campaign_runs_to_the_end_of_june_1951(number):
    play = Play(later(number, "1951-06-29", "UN", "refit", setting_up=True), phases=1)
    while play.position.state.setting_up:
        play.do("default")
    assert last_turn(play.position) == 109
    assert number in play.cited


def perimeter(*more, **keys):
    divisions = (red(f"d{n}", f"B0{n}.01", size="division", steps=3, lost=2) for n in range(1, 6))
    return table(
        *divisions, *more, places={"ppz": ["B01.01-B08.02"]}, **{"date": "1950-08-05", "side": "Communist", **keys}
    )


def test_six_whole_divisions_occupy_the_perimeter():
    inside, outside = red("a", "B06.01", formation="4"), red("b", "B06.03", formation="4")
    assert ask(perimeter(inside), "perimeter").values == {"divisions": 6, "occupied": True}
    assert ask(perimeter(inside, outside), "perimeter")["divisions"] == 5
    assert ask(perimeter(red("c", "B06.01", breakdown=True), red("d", "B07.01")), "perimeter")["divisions"] == 5


def test_the_perimeter_is_checked_until_it_is_once_abandoned():
    def checked(*more, **keys):
        return Play(perimeter(*more, phase="supply", **keys)).position.state.ppz

    sixth = red("a", "B06.01", formation="4")
    assert [checked(sixth), checked(), checked(sixth, ppz="abandoned")] == ["occupied", "abandoned", "abandoned"]
    assert [checked(date="1950-08-01"), checked(date="1950-09-29"), checked(date="1950-10-01")] == [
        "unchecked",
        "abandoned",
        "unchecked",
    ]


def test_abandoning_the_perimeter_calls_up_the_un_once():
    play = through(later("5.4", "1950-08-05", "Communist", "supply"))
    assert {play[id_].box for id_ in ("7/1Mar", "17/7", "ROK II Art", "US I HQ")} == {"japan"}
    assert [unit.id for unit in play.position.units.values() if unit.fec] == ["34/24"]
    assert "Phil" not in play.where
    assert {"1.10", "3.9"} <= play.cited
    again = through(play.position.but(turn=21, side="UN", phase="reinforcement"))
    assert again.position.units.keys() <= play.position.units.keys()
    assert again.position.state.reserve_markers["UN"] == 3 + 1 + 3
    assert through(later("5.4", "1950-09-12", "Communist", "supply"))["35/25"].fec


@pytest.mark.parametrize(
    ("where", "keys", "drm"),
    [
        ("B01.09", {"date": "1950-09-29", "ppz": "occupied"}, 2),
        ("B01.09", {"date": "1950-10-01", "ppz": "occupied"}, 0),
        ("B01.09", {"date": "1950-08-08", "ppz": "abandoned", "scenario": "5.3"}, 2),
        ("B01.10", {"date": "1950-12-29", "china": "intervened"}, 2),
        ("B01.09", {"date": "1950-12-29", "china": "intervened"}, 0),
        ("B01.10", {"date": "1951-01-01", "china": "intervened"}, 0),
        ("B01.10", {"date": "1950-12-29", "china": "limited"}, 0),
    ],
)
def test_the_initiative_bonus(where, keys, drm):
    position = border(un("a", where), **keys)
    assert ask(position, "initiative-bonus")["drm"] == drm
    assert ask(position, "north", hex=where)["north"] == (where == "B01.10")


def test_the_capitals_are_sources_only_while_rail_joins_them_to_another():
    def sources(side, *units):
        places = {"communist-source": ["B01.30"], "pyongyang": ["B01.20"], "north-korea": ["B01.16-B01.30"]}
        places |= {"port-1sp": ["B01.01", "B01.17"], "port-2t": ["B01.03"], "seoul": ["B01.10"]}
        return ask(table(*units, corners=LANE, places=places, routes={"rail": [column(1, 30)]}), "sources", side=side)[
            "hexes"
        ]

    assert sources("Communist") == ["B01.20", "B01.30"]
    assert sources("Communist", un("raid", "B01.25")) == ["B01.30"]
    assert sources("UN") == ["B01.01", "B01.10"]
    assert sources("UN", red("raid", "B01.06")) == ["B01.01"]
    assert sources("UN", red("raid", "B01.02")) == []


NATIONS = (
    red("nk-hq", "B01.01", "hq", size="corps"),
    red("army", "B01.01", "hq", size="army", nation="china", group="IX"),
    red("group", "B01.01", "hq", size="army-group", nation="china", group="IX"),
    red("nk", "B01.01"),
    red("ninth", "B01.01", nation="china", group="IX"),
    red("thirteenth", "B01.01", nation="china", group="XIII"),
    red("guns", "B01.01", "artillery", nation="china"),
    red("nk-guns", "B01.01", "artillery"),
    red("yak", "B01.01", "aircraft"),
    un("rok-hq", "B08.08", "hq", nation="rok", size="corps"),
    un("us-hq", "B08.07", "hq", size="army"),
    un("rok", "B08.08", nation="rok"),
    un("rok-guns", "B08.08", "artillery", nation="rok"),
    un("us", "B08.08"),
    un("us-guns", "B08.07", "artillery"),
    un("marine", "B08.07", "marine", nation="usmc"),
    un("rok-marine", "B08.06", "marine", nation="rok"),
    un("navy", "B08.08", "aircraft", nation="usn"),
    un("usaf", "B08.08", "aircraft", nation="usaf"),
)


@pytest.mark.parametrize(
    ("question", "arguments", "barred_by"),
    [
        ("serves", {"hq": "nk-hq", "unit": "nk"}, ""),
        ("serves", {"hq": "nk-hq", "unit": "guns"}, "2.3b"),
        ("serves", {"hq": "army", "unit": "nk"}, ""),
        ("serves", {"hq": "army", "unit": "guns"}, ""),
        ("serves", {"hq": "army", "unit": "ninth"}, ""),
        ("serves", {"hq": "army", "unit": "thirteenth"}, "2.9"),
        ("serves", {"hq": "group", "unit": "thirteenth"}, "2.9"),
        ("serves", {"hq": "rok-hq", "unit": "us"}, "3.4"),
        ("serves", {"hq": "us-hq", "unit": "rok"}, ""),
        ("spots", {"unit": "ninth", "firer": "nk-guns"}, "2.3c"),
        ("spots", {"unit": "nk", "firer": "guns"}, ""),
        ("spots", {"unit": "us", "firer": "rok-guns"}, "3.4"),
        ("spots", {"unit": "rok", "firer": "us-guns"}, ""),
        ("spots", {"unit": "nk", "firer": "yak", "hip_shoot": True}, "2.1"),
        ("spots", {"unit": "marine", "firer": "navy", "hip_shoot": True}, ""),
        ("spots", {"unit": "marine", "firer": "usaf", "hip_shoot": True}, "3.1b"),
        ("spots", {"unit": "rok-marine", "firer": "navy", "hip_shoot": True}, "3.1b"),
        ("leads", {"unit": "us"}, "3.4a"),
        ("leads", {"unit": "rok"}, ""),
        ("leads", {"unit": "marine"}, ""),
        ("engineer", {"unit": "army"}, "1.3"),
        ("engineer", {"unit": "us"}, "1.3"),
        ("engineer", {"unit": "group"}, ""),
        ("engineer", {"unit": "us-hq"}, ""),
    ],
)
def test_national_limits(question, arguments, barred_by):
    found = ask(table(*NATIONS), question, **arguments)
    assert (found["legal"], faults(found)) == (not barred_by, {barred_by} - {""})


@pytest.mark.parametrize(
    ("names", "price"),
    [
        ("19/24|12 MC|NK 549|CCF Cav|CCF 112|Turk|1 BC|ROK 1 Cav|38 Army", (2, 0)),
        ("34/24|Thai|1 NG", (1, 0)),
        ("6Tk/24|Art/1|US 17 Art|UN Trucks", (0, 1)),
        ("Art/4|CCF 44 Art", (1, 1)),
        ("XIII Grp|8 Army|NK I HQ", (2, 1)),
        ("Porters|Wagons|203Tk/105|NK Brk", (None, None)),
    ],
)
def test_the_rebuild_chart(names, price):
    position = set_up("5.9")
    position = position.with_units(u for u in set_up("5.1").units.values() if u.id not in position.units)
    for name in names.split("|"):
        found = ask(position, "rebuild-price", unit=name)
        assert (name, found["pax"], found["eq"]) == (name, *price)


@pytest.mark.parametrize(
    ("unit", "repl", "legal", "needs_hq"),
    [
        ("nk", "in-korea", True, False),
        ("ccf", "in-korea", True, True),
        ("ccf", "in-china", True, False),
        ("rok", "in-seoul", True, False),
        ("us", "in-seoul", True, True),
        ("us", "in-japan", True, False),
        ("rok", "in-japan", True, False),
        ("us", "rok-in-pusan", False, False),
    ],
)
def test_whose_repls_rebuild_whom_and_where(unit, repl, legal, needs_hq):
    position = border(
        *(red(id_, h, "pax") for id_, h in (("in-korea", "B01.28"), ("in-china", "B01.30"))),
        un("in-seoul", "B01.05", "pax"),
        un("rok-in-pusan", "B01.01", "pax", nation="rok"),
        boxed("in-japan", "japan", "pax"),
        places={"communist-source": ["B01.28", "B01.30"], "seoul": ["B01.05"], "pusan": ["B01.01"]},
        dead=[
            {"id": id_, "side": side, "nation": id_.replace("ccf", "china")}
            for id_, side in (("nk", "Communist"), ("ccf", "Communist"), ("rok", "UN"), ("us", "UN"))
        ],
    )
    found = ask(position, "rebuild-price", unit=unit, repl=repl)
    assert (found["legal"], found["needs-hq"]) == (legal, needs_hq)


def test_the_un_keeps_a_porters_load_but_not_the_porter():
    play = (
        moving(table(un("a", "B01.01"), red("porters", "B01.02", "porter", points=2, sp=2)))
        .do("move", "a", "B01.02")
        .throw(6)
    )
    assert [(u.type, u.sp) for u in play.position.units.values() if u.id != "a"] == [("supply", 2)]
    assert "2.8" in play.cited


def test_china_is_closed_to_the_un():
    position = border(un("a", "B01.28"), red("b", "B01.29"))
    assert "2.7a" in faults(ask(position.without(["b"]), "move", unit="a", path=("B01.29",)))
    assert "2.7a" in faults(ask(position, "attack", attackers=("a",), targets=("B01.29",)))
    with pytest.raises(BadInput, match="stands in China"):
        border(un("a", "B01.29"))


def test_north_koreans_who_cross_the_yalu_wait_for_china():
    def box_after(start, path, **keys):
        return moving(border(red("a", start), side="Communist", **keys)).do("move", "a", path)["a"].box

    assert box_after("B01.28", "B01.29") == "intervention"
    assert box_after("B01.30", "B01.29 B01.28") is None
    assert box_after("B01.28", "B01.29", china="intervened") is None


def test_the_air_sanctuary():
    planes = un("sabre", "B01.20", "aircraft", range=50), red("mig", "B01.30", "aircraft", nation="soviet", range=50)
    position = border(
        *planes, red("yak", "B01.25", "aircraft", range=50), markers={"air-base-1": ["B01.20", "B01.25", "B01.30"]}
    )

    def barred(position, unit, hex_, mission):
        return faults(ask(position, "may-fly", unit=unit, hex=hex_, mission=mission))

    assert barred(position, "sabre", "B01.30", "sweep") == barred(position, "mig", "B01.20", "barrage") == {"2.7b"}
    assert barred(position, "mig", "B01.25", "transfer") == {"2.7b"}
    assert barred(position, "mig", "B01.20", "interception") == barred(position, "yak", "B01.20", "barrage") == set()
    assert [patrol_range(position, base) for base in ("B01.30", "B01.25")] == [15, 10]
    broken = position.with_state(sanctuary_broken=True)
    assert barred(broken, "sabre", "B01.30", "facility") == barred(broken, "mig", "B01.20", "barrage") == set()
    assert barred(broken, "sabre", "B01.30", "barrage") == {"2.7a"}
    assert barred(position.with_state(weather="no-flight"), "yak", "B01.20", "barrage") == {"1.2"}


@pytest.mark.parametrize(
    ("day", "reach"),
    [("1950-10-01", 0), ("1950-11-05", 10), ("1950-12-05", 19), ("1950-12-08", 20), ("1951-02-01", 20)],
)
def test_each_turn_of_delay_is_a_hex_up_to_twenty(day, reach):
    found = ask(border(date=day), "infiltration")
    assert (found["reach"], found["hexes"]) == (reach, column(29 - reach, 28))


def test_infiltration_needs_cover_and_ignores_zones():
    def deepest(*units, **keys):
        return ask(border(*units, date="1950-11-05", **keys), "infiltration")["hexes"][0]

    assert deepest(terrain={"open": ["B01.24"]}) == "B01.25"
    assert deepest(terrain={"open": ["B01.24"]}, places={"village": ["B01.24"]}) == "B01.19"
    assert deepest(terrain={"mountain": ["B01.24"]}, hexsides={"impassable": ["B01.22/B01.23"]}) == "B01.23"
    assert deepest(un("a", "B01.24")) == "B01.25"
    assert deepest(un("dump", "B01.24", "supply", sp=1)) == "B01.19"
    assert [ask(border(date="1950-11-05"), "infiltration", hex=h)["legal"] for h in ("B01.30", "B01.19", "B01.18")] == [
        True,
        True,
        False,
    ]


def test_china_waits_saves_supply_and_then_deploys():
    waiting = {"id": "nk", "side": "Communist", "box": "intervention"}
    keys = {"side": "Communist", "phase": "reinforcement", "rolls": True, "control": {"UN": ["B01.27", "B01.25"]}}
    play = (
        Play(border(waiting, date="1950-10-08", **keys), phases=1)
        .do("delay")
        .throw(7)
        .throw(2)
        .do("set-aside", number=6)
    )
    assert sorted((u.box or "", u.tokens) for u in play.position.units.values() if u.is_dump) == [("intervention", 6)]
    play.do("default")
    play = Play(play.position.but(turn=33, phase="reinforcement")).do("intervene").throw(2).throw(2)
    assert play.refuses("place", hexes="B01.25") == {"2.5c"}
    play.do("place", hexes="B01.26").do("place", hexes="B01.26")
    assert [(u.id, u.tokens) for u in play.position.at("B01.26")] == [("nk", 0), ("Dump B01.26", 6)]
    assert [controller(play.position, h) for h in ("B01.27", "B01.25")] == ["Communist", "UN"]


def test_the_force_comes_whole_and_only_once():
    play = Play(later("5.1", "1950-10-01", "Communist", "reinforcement"), phases=1).do("intervene").do("default")
    new = [u for u in play.position.units.values() if u.id not in set_up("5.1").units]
    assert sum(u.size == "division" for u in new) == 12 + 3 + 11
    assert all(u.hex in play.position.board.place("china") for u in new)
    assert play.position.state.reserve_markers["Communist"] == 4 + 3
    again = through(play.position.but(turn=34, phase="reinforcement")).position
    assert (again.units.keys(), again.state.reserve_markers) == (
        play.position.units.keys(),
        play.position.state.reserve_markers,
    )


def test_later_chinese_join_a_waiting_force_but_planes_and_koreans_do_not():
    play = through(later("5.1", "1950-11-01", "Communist", "reinforcement"))
    assert {"NK 47", "Sov MiG 8"} <= play.where.keys()
    position = later("5.1", "1950-11-15", "Communist", "reinforcement")
    assert "CCF 58" not in through(position).where
    play = Play(position).do("intervene")
    assert "CCF 58" in {unit.id for unit in play.position.state.infiltrating}
    assert "2.5d" in play.cited


def test_the_example_of_1_1d():
    found = ask(
        set_up("5.4").with_state(weather="flight"), "may-fly", unit="F-51", hex="C49.16", mission="trainbusting"
    )
    assert (found["legal"], found["range"]) == (True, 30 + 7)


def test_planes_go_back_to_japan_within_their_range():
    planes = un("far", "B05.05", "aircraft", range=200), un("near", "B05.05", "aircraft", range=15)
    play = moving(coast(*planes, markers={"air-base-1": ["B05.05"]}))
    assert play.refuses("to-japan", "near") == {"1.1d"}
    assert (play.do("to-japan", "far")["far"].box, play["far"].active) == ("japan", True)


def test_a_carrier_takes_three_naval_planes():
    carrier = un("cv", "B02.02", "carrier", capacity=3)
    with pytest.raises(BadInput, match="only US Navy and Commonwealth"):
        coast(carrier, un("p", "B02.02", "aircraft", nation="usaf", aboard="cv"))
    with pytest.raises(BadInput, match="holds 3 planes, and has 4"):
        coast(carrier, *(un(f"p{n}", "B02.02", "aircraft", nation="usn", aboard="cv") for n in range(4)))


def trainbusting(*units, **keys):
    plane = un("f-80", "B01.01", "aircraft", strength=8, range=50)
    position = table(plane, *units, phase="movement", segment="barrage", opened=True, **keys)
    return Play(position).do("trainbust", "f-80", "B05.05")


def test_the_example_of_3_1a():
    play = trainbusting().throw(4).throw(6)
    assert play.refuses("place", hexes="B05.08") == {"3.1aB"}
    assert play.do("place", hexes="B05.07").position.marked("un-trainbusting") == ("B05.05", "B05.07")
    assert trainbusting().throw(3).throw(4).position.marked("un-trainbusting") == ("B05.05",)
    assert trainbusting().throw(3).throw(3).position.marked("un-trainbusting") == ()
    assert trainbusting(red("hq", "B05.05", "hq")).pending.rule == "OCS 14.4"


def test_a_clause_of_a_lettered_paragraph_is_found_in_the_index():
    assert rule_index("forgotten-war")["3.1aB"].rule == "3.1a"


@pytest.mark.parametrize(("verb", "alive"), [("rebuild-1", True), ("done", False)])
def test_3_5_a_dead_fec_regiment_may_be_rebuilt_for_one_pax_and_then_upgraded(verb, alive):
    position = eliminate(later("5.3", "1950-08-08", "UN", "reinforcement"), ["35/25"])
    pax = Unit(id="pax", side="UN", type="pax", hex="C56.12")
    after = Play(position.with_units([pax])).do(verb).position
    assert ("35/25" in after.units, "pax" in after.units) == (alive, not alive)
    assert [unit.fec for unit in (*after.units.values(), *after.state.dead) if unit.id == "35/25"] == [False]
