"""The other readings play as they claim, and an owner's values go onto the counters."""

from dataclasses import replace

import pytest

from tests.games.forgotten_war.booklet_tables import coast
from tests.games.forgotten_war.table import LANE, Play, ask, column, red, table, tokens, un
from tests.games.forgotten_war.variants.test_booklet_readings import BOTH_WAYS
from tutor.files.boards import shipped_board
from tutor.games.forgotten_war.declaration import GAME
from tutor.games.forgotten_war.model.booklet.roster import entries, roster
from tutor.games.forgotten_war.model.state import with_level
from tutor.games.forgotten_war.owned import COUNTERS, MAP_FACTS
from tutor.games.forgotten_war.play.series.airfields import stand_down
from tutor.games.forgotten_war.rules.booklet.victory import LINE_NAMES
from tutor.games.forgotten_war.rules.series.breakout import return_hexes, returned
from tutor.games.forgotten_war.rules.series.modes import settle_modes
from tutor.games.forgotten_war.variants.readings import READINGS

PURSUED = [un("a", "B01.03"), red("x", "B01.02"), red("y", "B01.06")]
OVER_THE_RIVER = [un("a", "B01.01"), un("d", "B01.03", "supply", sp=1)]
BESIDE_ROKS = [un("a", "B01.01", ar=4), un("r", "B01.01", nation="rok", ar=1, steps=2), red("x", "B01.02", ar=2)]
STRUNG_OUT = [un(id_, hex_, formation="24") for id_, hex_ in zip("abc", ("B01.01", "B01.02", "B01.29"), strict=True)]
FLANKED = [
    un("a", "B03.03"),
    red("x", "B03.02", mode="move"),
    red("y", "B02.02", mode="move"),
    red("z", "B04.02", mode="move"),
]
DIVISION = [red("a", "B01.01", formation="105"), red("t", "B01.09", "truck", formation="105")]
ALL_LINES = {line: [f"B01.{row:02d}"] for row, line in enumerate(LINE_NAMES, 1)}
WAVE = [un("lc", "B04.04", "landing-craft"), un("a", "B04.04", aboard="lc")]
SMALL_PORT = {"places": {"port-1t": ["B04.04"]}}
MOUNTAIN, ROUGH = ({"terrain": {kind: ["B04.04"]}} for kind in ("mountain", "rough"))


def lane(*units, **keys):
    return table(*units, corners=LANE, **keys)


# Success takes 8 or more on the Rough row, and 5 or more on the Open/Village row.
CONTESTED = {
    "movers-negate-for-their-fuel": (
        *(lane, [un("a", "B01.02", "tank"), red("x", "B01.01"), un("d", "B01.05", "supply", sp=1)], {}),
        *("fuel", {"units": ("a",)}, "legal", False, True),
    ),
    "supply-paths-avoid-all-terrain": (
        lane,
        [un("h", "B01.01", "hq", throw=5, **{"throw-mobility": "leg"}), un("d", "B01.03", "supply", sp=1)],
        *({"terrain": {"mountain": ["B01.02"]}}, "draw", {"unit": "h"}, "reaches", True, False),
    ),
    "retreats-wind-only-round-terrain": (
        *(table, [un("a", "B03.03"), red("x", "B03.02", mode="move"), red("y", "B03.04", mode="move")], {}, "retreat"),
        *({"unit": "a", "path": ("B04.03", "B04.04", "B03.05", "B03.06"), "foes": ("B03.02",)}, "legal", True, False),
    ),
    # Strength 2 is the second column, and no spotter and a lone regiment shift it four left.
    "barrages-shift-off-the-table": (
        *(lane, [un("s", "B01.01", "sag", strength=2, range=4), red("x", "B01.03")], {"terrain": {"sea": ["B01.01"]}}),
        *("barrage", {"units": ("s",), "target": "B01.03"}, "legal", True, False),
    ),
    "transport-breaks-out-alone": (
        *(lane, [un("t", "B01.20", "truck")], {"places": {"un-source": ["B01.01"]}}),
        *("breakout", {"unit": "t"}, "legal", False, True),
    ),
    "one-token-supplies-no-larger-defence": (
        *(lane, [un("a", "B01.01"), un("b", "B01.01"), un("d", "B01.01", "supply", sp="1/4")], {}),
        *("combat-supply", {"units": ("a", "b"), "defending": True}, "internals", ["b"], ["a", "b"]),
    ),
    "rail-control-follows-the-front": (
        *(table, [un("a", "B01.01"), red("x", "B03.07")]),
        {"routes": {"rail": [column(1, 8)]}, "places": {"un-source": ["B01.01"], "village": ["B01.08"]}},
        *("detrainable", {"side": "UN"}, "hexes", ["B01.08"], []),
    ),
    "towns-give-no-cover": (
        *(lane, [], {"places": {"china": ["B01.30"], "village": ["B01.29"]}}),
        *("infiltration", {"hex": "B01.29", "reach": 1}, "legal", True, False),
    ),
    "only-troops-keep-the-un-north": (
        *(lane, [un("d", "B01.30", "supply", sp=1)]),
        {"date": "1950-11-01", "china": "intervened", "places": {"north-korea": ["B01.30"]}},
        *("initiative-bonus", {}, "drm", 2, 0),
    ),
    "china-blocks-un-supply": (
        *(lane, [un("a", "B01.01"), un("d", "B01.04", "supply", sp=1)], {"places": {"china": ["B01.02"]}}),
        *("draw", {"unit": "a"}, "reaches", True, False),
    ),
    "shipping-runs-port-to-port": (
        *(lane, [un("d", "B01.05", "supply", sp=1)]),
        {"terrain": {"sea": column(1, 4)}, "places": {"port-2sp": ["B01.05", "B01.09"]}},
        *("ship", {"units": ("d",), "to": "B01.09"}, "legal", False, True),
    ),
    "direct-draws-are-one-source": (
        *(lane, STRUNG_OUT, {"places": {"un-source": ["B01.01", "B01.30"]}}),
        *("supply", {"unit": "c"}, "supplied", False, True),
    ),
    "retreats-leave-every-foe": (
        *(table, FLANKED, {}, "retreat", {"unit": "a", "path": ("B04.03",)}, "legal", True, False),
    ),
    "supply-paths-get-one-hex": (
        *(lane, OVER_THE_RIVER, {"hexsides": {"minor-river": ["B01.01/B01.02"]}}),
        *("draw", {"unit": "a"}, "reaches", False, True),
    ),
    "idle-roks-give-no-rating": (
        *(lane, BESIDE_ROKS, {}, "attack", {"attackers": ("a",), "targets": ("B01.02",)}, "drm", -1, 2),
    ),
    "dg-keeps-its-zone": (lane, [un("a", "B01.01", marker="dg")], {}, "unit", {"unit": "a"}, "zoc", False, True),
    "second-hex-in-a-zone-costs-a-step": (
        *(lane, PURSUED, {}, "retreat", {"unit": "a", "path": ("B01.04", "B01.05")}, "steps", 0, 1),
    ),
    "automatic-victory-at-the-end": (
        *(lane, [], {"places": ALL_LINES, "over": True}, "victory", {}, "level", "UN Massive", "UN Automatic"),
    ),
    "trucks-are-no-part-of-a-division": (
        *(lane, DIVISION, {"places": {"ppz": ["B01.01"]}}, "perimeter", {}, "divisions", 0, 1),
    ),
    "perimeter-bonus-on-1-oct": (
        *(lane, [], {"date": "1950-10-01", "ppz": "occupied"}, "initiative-bonus", {}, "drm", 0, 2),
    ),
    "mountain-beaches-are-rough": (coast, WAVE, MOUNTAIN, "land", {"units": ("lc",)}, "legal", False, True),
    "village-beaches-are-open": (
        *(coast, WAVE, ROUGH | {"places": {"village": ["B04.04"]}}, "land", {"units": ("lc",)}, "chances"),
        {"failure": "1/12", "mixed": "1/2", "success": "5/12"},
        {"failure": "1/36", "mixed": "5/36", "success": "5/6"},
    ),
    "any-port-uses-the-port-row": (
        *(coast, WAVE, SMALL_PORT | {"control": {"Communist": ["B04.04"]}}, "land", {"units": ("lc",)}, "chances"),
        {"failure": "1/36", "mixed": "5/36", "success": "5/6"},
        {"mixed": "1/12", "success": "11/12"},
    ),
    "lone-unit-needs-no-landing-roll": (
        *(coast, WAVE, SMALL_PORT, "land", {"units": ("lc",)}, "chances"),
        {"mixed": "1/12", "success": "11/12"},
        {"success": 1},
    ),
    "pusan-takes-any-arrivals": (
        *(coast, [red("x", "B05.08")], {"places": {"pusan": ["B04.08"]}}),
        *("entry-hexes", {"unit": "ROK 9"}, "legal", False, True),
    ),
}


# No question shows these, so they are played below, or in test_politics.py, test_naval_barrage.py and test_air_cargo.py.
PLAYED = (
    "late-abandonment-still-upgrades",
    "strat-units-that-stay-keep-their-marker",
    "displaced-overloads-are-lost",
    "breakouts-return-at-any-source",
    "bombed-bases-keep-their-active-planes",
    "perimeter-hastens-removals",
    "loaded-craft-may-return",
    "nukes-let-either-side-break-sanctuary",
    "second-dg-leaves-no-marker",
    "aborted-transports-unload",
    "part-of-a-unit-saves-it-from-flak",
    *BOTH_WAYS,
)


@pytest.mark.parametrize("name", [reading.overlay.name for reading in READINGS if reading.overlay.name not in PLAYED])
def test_the_other_reading_replaces_ours(name):
    lay_out, units, keys, question, arguments, key, *expected = CONTESTED[name]
    answers = (ask(lay_out(*units, **keys, readings=read), question, **arguments) for read in ([], [name]))
    assert [answer[key] for answer in answers] == expected


@pytest.mark.parametrize(("readings", "marker"), [([], None), (["strat-units-that-stay-keep-their-marker"], "strat")])
def test_a_strat_unit_that_is_cut_off_where_it_stands(readings, marker):
    position = lane(un("a", "B01.20", marker="strat", mode="move"), side="UN", phase="movement", readings=readings)
    assert settle_modes(position).value.units["a"].marker == marker


@pytest.mark.parametrize(("readings", "kept"), [([], 6), (["displaced-overloads-are-lost"], 4)])
def test_supply_that_displaced_trucks_cannot_carry(readings, kept):
    """A 3 takes a quarter: of 2 points, a half, which rounds to 1; of 8T, 2T. The other point holds 4 of the 6T left."""
    trucks = red("t", "B01.02", "truck", points=2, sp=2)
    play = Play(lane(un("a", "B01.01"), trucks, side="UN", phase="movement", opened=True, readings=readings))
    play.do("move", "a", "B01.02").throw(3).do("displace", "", "B01.09")
    assert tokens(play, "Communist") == kept


@pytest.mark.parametrize(("readings", "box"), [([], "japan"), (["breakouts-return-at-any-source"], None)])
def test_where_a_us_unit_returns_from_a_breakout(readings, box):
    position = lane(un("a", "B01.20"), scenario="5.1", places={"un-source": ["B01.05"]}, readings=readings)
    (hex_,) = return_hexes(position, position.units["a"])
    assert returned(position, position.units["a"], hex_).box == box
    assert box or hex_ == "B01.05"


@pytest.mark.parametrize(("readings", "asked"), [([], True), (["bombed-bases-keep-their-active-planes"], False)])
def test_six_active_planes_at_a_base_that_falls_to_level_one(readings, asked):
    planes = [un(f"p{number}", "B01.01", "aircraft") for number in range(6)]
    position = lane(*planes, markers={"air-base-2": ["B01.01"]}, readings=readings)
    bombed = with_level(position, "air-base", "B01.01", 1)
    assert (next(stand_down(bombed, "B01.01"), None) is not None) == asked


@pytest.mark.parametrize(("readings", "weak"), [([], True), (["late-abandonment-still-upgrades"], False)])
def test_the_upgrade_of_29_september_when_the_perimeter_is_left_on_the_15th(readings, weak):
    keys = {"scenario": "5.1", "date": "1950-09-15", "side": "Communist", "phase": "supply", "phases": 1}
    position = lane(places={"ppz": ["B01.01"]}, readings=readings, **keys)
    (line,) = (e for e in entries() if e.event == "upgrade" and (e.day.month, e.day.day) == (9, 29))
    brigade = replace(roster()[f"{line.at} FEC"], hex="B01.05")
    play = Play(position.with_units([brigade]))
    assert play.position.state.ppz == "abandoned"
    assert play[brigade.id].fec == weak


def test_an_owners_values_go_on_each_side_and_lose_their_marks():
    unit = table(un("a", "B01.01", origin="stand-in", strength=9, ma=3)).units["a"]
    assert [COUNTERS.get(unit, name) for name in ("move-strength", "move-ma", "range", "air")] == [5, 6, None, None]
    for name, value in {"strength": 8, "move-strength": 3, "move-ma": 7}.items():
        unit = COUNTERS.put(unit, name, value)
    position = table().with_units([unit])
    front, back = (ask(position.updating(["a"], mode=mode), "unit", unit="a") for mode in ("combat", "move"))
    assert (front["attack"], back["attack"], back["allowance"]) == (8, 3, 7)
    turned = position.updating(["a"], mode="move").units["a"]
    assert [unit.caveat("strength"), unit.caveat("ar"), turned.caveat("ma")] == ["", "stand-in", ""]


def test_our_map_has_all_that_an_owner_is_warned_about():
    board = shipped_board(GAME, "forgotten-war")
    assert [fact for fact in MAP_FACTS if fact.hex not in board.place(fact.value)] == []
