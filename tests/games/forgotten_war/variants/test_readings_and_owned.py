"""The other readings play as they claim, and an owner's values go onto the counters."""

import pytest

from tests.games.forgotten_war.booklet_tables import coast
from tests.games.forgotten_war.table import LANE, ask, red, table, un
from tutor.files.boards import shipped_board
from tutor.games.forgotten_war.declaration import GAME
from tutor.games.forgotten_war.owned import COUNTERS, MAP_FACTS
from tutor.games.forgotten_war.rules.booklet.victory import LINE_NAMES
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


# No question shows these, so test_politics.py, test_naval_barrage.py and test_air_cargo.py play them.
PLAYED = (
    "perimeter-hastens-removals",
    "loaded-craft-may-return",
    "nukes-let-either-side-break-sanctuary",
    "second-dg-leaves-no-marker",
    "aborted-transports-unload",
    "part-of-a-unit-saves-it-from-flak",
)


@pytest.mark.parametrize("name", [reading.overlay.name for reading in READINGS if reading.overlay.name not in PLAYED])
def test_the_other_reading_replaces_ours(name):
    lay_out, units, keys, question, arguments, key, *expected = CONTESTED[name]
    answers = (ask(lay_out(*units, **keys, readings=read), question, **arguments) for read in ([], [name]))
    assert [answer[key] for answer in answers] == expected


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
