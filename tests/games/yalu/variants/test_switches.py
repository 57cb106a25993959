"""Every switch turns a result from our reading to the other one."""

from pathlib import Path

import pytest

from tests.games.yalu.play.test_refusals import PUSAN, RAIL, after_a_delay, run_to, runners
from tests.games.yalu.table import CHARTS, COLUMN, WIDE, ask, assault, gun, line, phase, pick, red, table, un
from tutor.games.yalu.readings import READINGS as DELUXE
from tutor.games.yalu.rules.reinforcements import room_for
from tutor.games.yalu_classic.readings import READINGS as CLASSIC

SEA = {"terrain": {"sea": ["0101-0108"]}}
NO_BANDS = {"turn-track": "turn,asp,guerrillas\n2,0,0\n"}
RULINGS = Path(__file__).parents[4] / "docs/games/yalu/rulings.md"
IN_TEST_READINGS = {
    "no-three-to-two",
    "unsupplied-targets-in-full",
    "two-conscripts",
    "retreats-end-clear",
    "two-conscripts-a-turn",
}
CASES = {}


def switch(name, ours, theirs):
    """The function is given the keys of a file, and returns the result that the switch decides."""
    return lambda function: CASES.setdefault(name, (function, ours, theirs))


def allows(play, *arguments):
    return play.answer(pick(*arguments)).value


def gauntlet(*reds, **keys):
    """A regiment runs down a corridor, past the Communists in 0104."""
    sea = ["0301-0414", *(h for h in line(1, 14) if h != "0104")]
    units = red("x", "0201"), un("a", "0202", size="regiment"), *reds
    play = phase("bug-out", *units, corners=("0101", "0414"), terrain={"sea": sea}, **keys)
    return play.do("bug-out", "a", " ".join(line(3, 8, "02")))


def rewarded(**keys):
    schedule = [{"by": "capture", "city": "wonsan", "units": [red("k", "0101", nation="NKPA")]}]
    places = {"wonsan": "0505", "staging-1": ["0202"]}
    keys |= {"schedule": schedule, "places": places, "control": {"Communist": ["0505"]}, "charts": NO_BANDS}
    return phase("reinforcement", turn=2, **keys)


@switch("one-supply-link", [True, True], [True, False])
def _chain(**keys):
    position = table(*(red(f"r{n}", f"{n:02}{n:02}") for n in (7, 11, 15)), corners=("0101", "2020"), **keys)
    return [ask(position, "supply", unit=id_)["supplied"] for id_ in ("r11", "r15")]


@switch("no-room-is-forfeit", 1, 0)
def _no_room(**keys):
    due = [{"turn": 2, "units": [red("a", "0101")]}]
    play = phase(
        "reinforcement",
        un("x", "0101"),
        schedule=due,
        turn=2,
        charts=NO_BANDS,
        phases=1,
        places={"staging-1": "0101"},
        **keys,
    )
    return sum(unit.id == "a" for arrival in play.position.state.schedule for unit in arrival.units)


@switch("overstack-at-a-price", (False, 0), (True, 4))
def _overstack(**keys):
    play = phase("movement", red("a", "0101"), *(red(id_, "0102") for id_ in "bcd"), corners=COLUMN, phases=1, **keys)
    assert not allows(play, "move", "a", "0102 0103")
    moved = allows(play, "move", "a", "0102")
    play.read_on()
    return moved, sum(unit.neutralized for unit in play.do("done").position.units.values())


@switch("one-hex-needs-all-mp", True, False)
def _one_hex(**keys):
    play = phase("movement", un("a", "0101", "ROK"), side="UN", ground="mountain", **keys)
    return allows(play.do("break-down", "a"), "move", "1/a", "0102")


@switch("no-ship-after-train", True, False)
def _train_then_ship(**keys):
    play = phase("movement", un("a", "0101"), side="UN", places={"port": "0102"}, **RAIL, **keys)
    return allows(play.do("rail", "a", "0102"), "embark", "a")


@switch("embark-in-a-zone", False, True)
def _embark_in_zone(**keys):
    play = phase("movement", un("a", "0101"), red("x", "0103"), side="UN", places={"port": "0102"}, **keys)
    return allows(play.do("move", "a", "0102"), "embark", "a")


@switch("any-run-toward-supply", False, True)
def _nearer_the_enemy(**keys):
    position = table(un("a", "0404", ma=2), red("x", "0403"), red("y", "0408"), corners=WIDE, **keys)
    return ask(position, "bug-out", unit="a", path="0405 0406")["legal"]


@switch("any-fire-over-a-river", 0, -1)
def _river(**keys):
    charts = {
        "terrain": "terrain,communist,un-division,un-other,defensive-fire,assault,bombardment\nriver,1,1,1,-1,-1,0\n"
    }
    position = table(
        red("a", "0403"), red("b", "0405"), un("x", "0404"), hexsides={"river": "0403/0404"}, charts=charts, **keys
    )
    return ask(position, "attack", attackers="a b", targets="0404")["drm"]


@switch("designated-waves-die", True, False)
def _idle_wave(**keys):
    play = phase("designation", red("a", "0403"), un("x", "0404"), **keys).do("human-wave", "a", "0404").do("done")
    return "a" in play.do("done").where


@switch("guns-may-be-surprised", False, True)
def _guns_surprised(**keys):
    play = phase("designation", red("a", "0403"), un("x", "0404"), gun("g", "0404"), turn=1, asp=1, **keys)
    play.do("attack", "a", "0404").do("done").throw(6)
    if play.position.phase == "designation":
        play.throw(1)
    return not allows(play.do("fire", "x", "0403"), "support", "g")


@switch("victory-by-markers", 4, 0)
def _victory(**keys):
    return ask(table(red("a", "0101", isolated=True), places={"south-of-parallel": "0101"}, **keys), "victory")[
        "points"
    ]


@switch("garrisons-go-by-size", 6, 0)
def _garrison_zone(**keys):
    return len(ask(table(un("g", "0404", size="battalion", type="garrison", ma=0), **keys), "zoc", side="UN")["hexes"])


@switch("small-units-ride-free", False, True)
def _train_load(**keys):
    play = phase(
        "movement", un("a", "0101"), un("b", "0101"), un("c", "0101", size="regiment"), side="UN", **RAIL, **keys
    )
    return allows(play, "rail", "a b c", "0102")


@switch("runners-stop-together", False, True)
def _stop_together(**keys):
    return allows(runners(**keys).do("bug-out", "div", run_to(14)), "bug-out", "rgt", run_to(14))


@switch("trains-cross-damaged-bridges", False, True)
def _bridge(**keys):
    position = table(
        red("a", "0101"), hexsides={"river": "0101/0102"}, markers={"damaged-bridge": "0101/0102"}, **RAIL, **keys
    )
    return ask(position, "rail", unit="a", hex="0103")["legal"]


@switch("reorganise-while-regrouping", False, True)
def _regrouping(**keys):
    play = phase("movement", un("d", "0707", neutralized=True), un("e", "0808"), side="UN", **keys)
    return allows(play.do("regroup", "d"), "break-down", "d")


@switch("isolated-guns-check", True, False)
def _guns_check(**keys):
    play = phase("morale", gun("g", "0808"), side="UN", corners=WIDE, phases=1, **keys)
    return "g" in (play.throw(12) if play.pending else play).where


@switch("neutralized-fire-at-runners", False, True)
def _neutralized_fire(**keys):
    return allows(gauntlet(red("f", "0104"), red("n", "0104", neutralized=True), **keys), "fire", "n", "0203")


@switch("conscripts-keep-their-shot", False, True)
def _conscript(**keys):
    play = gauntlet(red("f", "0104"), red("c", "0104", type="conscript"), result="none", **keys)
    return "c" in play.do("fire", "c", "0203").throw(7).where


@switch("fire-at-any-odds", None, "1:6")
def _hopeless(**keys):
    return ask(table(red("a", "0403", 1), un("x", "0404", cf=10), **keys), "attack", attackers="a", targets="0404")[
        "column"
    ]


@switch("all-designated-advance", False, True)
def _advance(**keys):
    play = phase("designation", red("a", "0403"), red("b", "0405"), un("x", "0404"), result="D", air=0, **keys)
    play.do("attack", "a b", "0404").do("done").do("done").do("fire", "a", "0404").throw(7)
    return allows(play, "advance", "b")


def _lone_gun_fires(**keys):
    position = table(gun("g", "0404"), red("a", "0403"), **keys)
    return ask(position, "attack", attackers="g", targets="0403", kind="defensive-fire")["legal"]


switch("lone-guns-hold-fire", True, False)(_lone_gun_fires)
switch("lone-guns-fire", False, True)(_lone_gun_fires)


@switch("range-to-the-target", True, False)
def _range(**keys):
    position = table(un("x", "0204"), red("a", "0304"), gun("s", "0104", "dd"), **SEA, **keys)
    return ask(position, "attack", attackers="x", targets="0304", kind="defensive-fire", support="s")["legal"]


@switch("fire-then-change-seas", False, True)
def _change_seas(**keys):
    play = phase("bombardment", gun("s", "0104", "dd"), places={"yellow-sea": "0108"}, **SEA, **keys)
    return allows(play.do("raid", "s").throw(6), "sail", "s", "0108")


@switch("one-interdiction-a-ship", True, False)
def _two_targets(**keys):
    play = phase("bombardment", gun("s", "0104", "bb", 3), routes={"road": [line(1, 8, "02")]}, **SEA, **keys)
    return allows(play.do("cut-road", "s", "0203").do("split", number=1), "cut-road", "s", "0204")


@switch("roll-to-interdict", [True, True], [True, False])
def _rail_break(**keys):
    plays = [phase("bombardment", **RAIL, **keys).do("cut-rail", "", "0103", 1) for _ in range(2)]
    if keys["readings"]:
        plays = [play.throw(roll) for play, roll in zip(plays, (2, 3), strict=True)]
    return [bool(play.position.marked("rail-break")) for play in plays]


@switch("sortie-rounds-the-loss", 2, 1)
def _sortie(**keys):
    return ask(table(weather="sunny", sortie=True, options=["22.4"], **keys), "weather")["offensive-air"]


@switch("garrisons-may-leave", [False, False], [True, False])
def _garrison_moves(**keys):
    position = table(un("g", "0404", type="garrison", ma=0), **keys)
    return [ask(position, "move", unit="g", path=path)["legal"] for path in ("0405", "0405 0406")]


@switch("assaults-take-one-hex", [True, True], [False, True])
def _two_hexes(**keys):
    position = table(red("a", "0404"), un("x", "0505", cf=1), un("y", "0405", cf=1), **keys)
    fires = (ask(position, "attack", attackers="a", targets="0405 0505", kind=k) for k in (None, "defensive-fire"))
    return [fire["legal"] for fire in fires]


@switch("no-asp-back", 1, 0)
def _refund(**keys):
    play = phase(
        "designation", red("a", "0403"), red("b", "0403"), un("x", "0404", cf=8), asp=1, air=0, result="D", **keys
    )
    play.do("attack", "a b", "0404").do("done").do("fire", "x", "0403").do("target", "b").throw(7)
    return play.do("fire", "a", "0404").position.state.asp


@switch("bombard-guerrillas", False, True)
def _guerrillas(**keys):
    return ask(table(red("g", "0404", 0, type="guerrilla"), **keys), "bombard", target="0404", air=1)["legal"]


@switch("regroup-then-ride", False, True)
def _regroup_and_ride(**keys):
    return allows(
        phase("movement", red("a", "0101", neutralized=True), **RAIL, **keys).do("regroup", "a"), "rail", "a", "0102"
    )


@switch("roll-for-every-hex", [True, False], [False, True])
def _infiltrated(**keys):
    play = phase("movement", red("a", "0402"), un("x", "0404"), **keys).do("move", "a", "0403")
    position = play.do("infiltrate", "a", "0503").throw(1).position
    return [
        ask(position, "move", unit="a", path="0603")["legal"],
        ask(position, "infiltrate", unit="a", hex="0603")["legal"],
    ]


@switch("runners-neutralized-twice", True, False)
def _hit_running(**keys):
    return "a" in gauntlet(red("f", "0104"), result="NR", **keys).do("fire", "f", "0203").throw(7).where


@switch("bombard-again", False, True)
def _again(**keys):
    play = phase("bombardment", red("a", "0403"), **keys).do("bombard", "", "0403", 1).throw(6)
    return allows(play, "bombard", "", "0403", 1)


@switch("terrain-shelters", "1/3", "1/6")
def _shelter(**keys):
    return ask(table(red("a", "0403"), ground="rough", **keys), "bombard", target="0403", air=2)["chances"]["N"]


@switch("one-hex-after-regrouping", False, True)
def _regroup_and_step(**keys):
    play = phase("movement", un("a", "0707", neutralized=True), side="UN", **keys).do("regroup", "a")
    assert not allows(play, "move", "a", "0706 0705")
    return allows(play, "move", "a", "0706")


@switch("pusan-roads-cost-mp", True, False)
def _toll(**keys):
    return allows(
        phase("movement", un("a", "0207", ma=1), side="UN", **PUSAN, **keys).do("move", "a", "0208"), "exit", "a"
    )


@switch("one-surprise-is-enough", 2, 0)
def _mixed_surprise(**keys):
    position = table(red("a", "0403", 8), un("x", "0404"), un("y", "0404"), ground="mountain", **keys)
    return ask(position, "attack", attackers="a", targets="0404", surprised="x")["drm"]


@switch("victory-halves-the-isolated", 9, 6)
def _halved_at_the_end(**keys):
    units = red("a", "0202", 5, isolated=True), red("b", "0202", 4)
    return ask(table(*units, places={"south-of-parallel": "0202"}, **keys), "victory")["points"]


@switch("surprise-voids-all-terrain", -1, 0)
def _helpful_ground(**keys):
    charts = {"terrain": CHARTS["terrain"].replace("clear,1,1,1,0,0,0", "clear,1,1,1,0,-1,0")}
    position = table(red("a", "0403"), un("x", "0404"), charts=charts, **keys)
    return ask(position, "attack", attackers="a", targets="0404", surprised="x")["drm"]


@switch("worst-cover-counts", 2, 0)
def _mixed_ground(**keys):
    position = table(red("a", "0404", 8), un("x", "0405"), un("y", "0505"), terrain={"mountain": ["0405"]}, **keys)
    return ask(position, "attack", attackers="a", targets="0405 0505")["drm"]


@switch("guns-are-never-neutralized", True, False)
def _lone_gun_survives(**keys):
    return "g" in assault("NR", red("a", "0403"), gun("g", "0404"), **keys).throw(7).where


@switch("replacements-wait", ["bn"], [])
def _back_in_the_dead_pile(**keys):
    return [unit.id for unit in after_a_delay(**keys).state.dead]


@switch("retreats-may-overstack", {"x": None, "d1": False}, {"x": None, "d1": True})
def _only_way_is_full(**keys):
    """The unit is lost either way: for want of a retreat, or as it is neutralized a second time."""
    full = [un(f"d{n}", "0103", size="division") for n in (1, 2)]
    play = assault("NR", red("a", "0101"), un("x", "0102"), *full, target="0102", corners=COLUMN, **keys).throw(7)
    units = (play.do("retreat", "x", "0103 0104") if "retreat" in play.verbs else play).position.units
    return {id_: units[id_].neutralized if id_ in units else None for id_ in ("x", "d1")}


@switch("rewards-enter-like-regulars", "0505", "0202")
def _wonsans_reward(**keys):
    return rewarded(**keys).do("default")["k"].hex


@switch("neutralized-units-cannot-reorganize", True, False)
def _shaken_division(**keys):
    play = phase("movement", un("d", "0404", size="division", neutralized=True), side="UN", **keys)
    return allows(play, "break-down", "d")


SWITCHES = [
    (game, each.overlay.name) for game, readings in (("yalu", DELUXE), ("yalu-classic", CLASSIC)) for each in readings
]


@pytest.mark.parametrize(("game", "name"), [pair for pair in SWITCHES if pair[1] not in IN_TEST_READINGS])
def test_a_switch_changes_the_result(game, name):
    result, ours, theirs = CASES[name]
    assert (result(game=game, readings=[]), result(game=game, readings=[name])) == (ours, theirs)


def test_the_rulings_page_names_every_switch():
    page = RULINGS.read_text(encoding="utf-8")
    assert [name for _, name in SWITCHES if f"`{name}`" not in page] == []


def test_only_classic_lets_a_citys_reward_wait_and_the_city_must_then_be_held():
    assert "hold-back" not in rewarded(game="yalu").verbs
    kept = rewarded(game="yalu-classic").do("hold-back").position
    (due,) = kept.state.schedule
    assert (due.turn, "k" in kept.units) == (3, False)
    lost = kept.but(control={"0505": "UN"})
    assert [room_for(position, due.by, due.units[0]) for position in (kept, lost)] == [["0505"], []]
