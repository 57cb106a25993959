"""Each other reading, against ours, on a position where they part."""

import re
from itertools import pairwise
from pathlib import Path

import pytest

from tutor.engine.playthrough import Playthrough
from tutor.engine.procedure import Pick
from tutor.files.reading import parse_question, parse_scenario
from tutor.games.inchon.readings import READINGS
from tutor.games.inchon.rules.control import take_control


def unit(id_, hex_, more=""):
    return f"{{id: {id_}, side: {'NKPA' if id_[0] == 'R' else 'UN'}, hex: {hex_}, ma: 10, {more}}}"


def table(*units, more=""):
    return f"game: inchon\nunits: [{', '.join(units)}]\n{more}\n"


PORT = "map: {corners: [0101, 1205], places: {inchon: [0103]}}\ncontrol: {UN: [0103]}"
ATTACK = "ask: attack, attackers: [A], targets: [0303]"
GUN = "type: artillery, range: 5, cf: "
RIVER = "map: {hexsides: {minor-river: [0202/0203]}, routes: {road: [[0202, 0203]]}}"
HAN = ", ".join(f"{a}/{b}" for a, b in pairwise(f"0{c}0{r}" for r in range(1, 9) for c in (2, 3)))
COAST = "map: {places: {deep-coast: [0303]}}"
FERRY = "map: {hexsides: {han: [0302/0303]}}\nmarkers: {un-ferry: [0302/0303]}"
CASES = {
    "source-must-be-clear": (
        table(unit("A", "0301"), unit("R", "0104"), more=PORT),
        "ask: supply, unit: A",
        "supplied",
        True,
        False,
    ),
    "supply-nine-steps": (table(unit("A", "1103"), more=PORT), "ask: supply, unit: A", "supplied", True, False),
    # (5 + 5) / 2 + 8 / 4, or 2 + 2 + 2
    "mixed-halvings-alone": (
        table(
            unit("A", "0302", "cf: 5, oos: 1"),
            unit("B", "0302", "cf: 5, oos: 1"),
            unit("C", "0302", "cf: 8, oos: 1, shocked: true"),
            unit("R", "0303"),
        ),
        "ask: attack, attackers: [A, B, C], targets: [0303]",
        "attack",
        7,
        6,
    ),
    "replacements-on-turn-5": (
        table(unit("R", "0303", "reduced: true"), more="turn: 5"),
        "ask: replacement, unit: R",
        "legal",
        False,
        True,
    ),
    "battery-is-battalion": (
        table(
            unit("R1", "0303"),
            unit("R2", "0303"),
            unit("R3", "0303", "size: battery"),
            unit("R4", "0303", "size: battery"),
        ),
        "ask: stack, hex: 0303",
        "legal",
        True,
        False,
    ),
    "regiment-is-three": (
        table(unit("R1", "0303"), unit("R2", "0303", "size: regiment, type: anti-aircraft")),
        "ask: stack, hex: 0303",
        "legal",
        True,
        False,
    ),
    "road-pays-for-river": (table(unit("A", "0202"), more=RIVER), "ask: move, unit: A, path: [0203]", "cost", 1, 2),
    "engaged-guns-cannot-bombard": (
        table(unit("A", "0302", GUN + "12"), unit("R", "0303")),
        "ask: bombard, target: 0303, support: [A]",
        "legal",
        True,
        False,
    ),
    "low-odds-drop-fraction": (
        table(unit("A", "0302", "cf: 5"), unit("R", "0303", "cf: 11")),
        ATTACK,
        "column",
        "1:3",
        "1:2",
    ),
    "cap-before-shifts": (
        table(unit("A", "0302", "cf: 10"), unit("R", "0303"), more="map: {terrain: {urban: [0303]}}"),
        ATTACK,
        "column",
        "7:1",
        "5:1",
    ),
    # Inchon is three hexes west, beyond the Han; the airfield is five east.
    "retreat-as-the-crow-flies": (
        table(
            unit("A", "0403"),
            more=f"map: {{corners: [0101, 0908], hexsides: {{han: [{HAN}]}}, "
            "places: {inchon: [0103], airfield: [0903]}}\ncontrol: {UN: [0103, 0903]}",
        ),
        "ask: retreat, unit: A, path: [0503]",
        "legal",
        True,
        False,
    ),
    "position-helps-attacker": (
        table(unit("A", "0302"), unit("R", "0303"), more="markers: {ip: [0302]}"),
        ATTACK,
        "drm",
        0,
        -1,
    ),
    # 7 / 2 + 5, or (7 + 5) / 2
    "causeway-halves-support": (
        table(unit("A", "0302", "cf: 7"), unit("R", "0303"), more="map: {hexsides: {causeway: [0302/0303]}}"),
        ATTACK + ", air: 5",
        "attack",
        8,
        6,
    ),
    "lone-guns-share-one": (
        table(unit("A", "0302"), unit("R1", "0303", GUN + "3"), unit("R2", "0303", GUN + "3")),
        ATTACK,
        "defence",
        2,
        1,
    ),
    "shock-needs-eleven": (table(unit("R", "0303")), "ask: bombard, target: 0303, air: 10", "legal", True, False),
    "rok-marines-take-replacements": (
        table(unit("A", "0303", "type: marine, formation: rok-marine, reduced: true")),
        "ask: replacement, unit: A",
        "legal",
        False,
        True,
    ),
    "ships-stack-with-troops": (
        table(*(unit(id_, "0303") for id_ in "ABC"), unit("S", "0303", "type: dd"), more=COAST),
        "ask: stack, hex: 0303",
        "legal",
        True,
        False,
    ),
    # The town is one hex, and the river lies before the other.
    "one-hex-gives-the-terrain": (
        table(
            unit("A", "0302"),
            unit("R1", "0303"),
            unit("R2", "0402"),
            more="map: {terrain: {urban: [0303]}, hexsides: {minor-river: [0302/0402]}}",
        ),
        "ask: attack, attackers: [A], targets: [0303, 0402]",
        "drm",
        1,
        0,
    ),
    # Inchon is five hexes west, and its road comes round to two hexes south.
    "retreat-to-supply-roads": (
        table(
            unit("A", "0603"),
            more="map: {corners: [0101, 0908], places: {inchon: [0103]}, "
            "routes: {road: [[0103, 0104, 0105, 0106, 0206, 0306, 0406, 0505, 0605]]}}\ncontrol: {UN: [0103]}",
        ),
        "ask: retreat, unit: A, path: [0604]",
        "legal",
        False,
        True,
    ),
    "land-blocks-sight": (
        table(unit("R", "0301", "type: coastal-artillery"), more="options: [17.2]\nmap: {terrain: {deep-sea: [0303]}}"),
        "ask: sight, unit: R, hex: 0303",
        "clear",
        True,
        False,
    ),
    "nkpa-marines-take-replacements": (
        table(unit("R", "0303", "type: marine, reduced: true"), more="turn: 6"),
        "ask: replacement, unit: R",
        "legal",
        False,
        True,
    ),
    "attack-across-sea-hexsides": (
        table(unit("A", "0302"), unit("R", "0303"), more="map: {hexsides: {sea: [0302/0303]}}"),
        ATTACK,
        "legal",
        False,
        True,
    ),
    "any-us-battalion-by-ferry": (
        table(unit("A", "0302", "type: engineer"), unit("R", "0303"), more=FERRY),
        ATTACK,
        "legal",
        False,
        True,
    ),
    "guns-attack-alone": (table(unit("A", "0302", GUN + "3"), unit("R", "0303")), ATTACK, "legal", False, True),
    "fired-guns-defend-in-full": (
        table(unit("A", "0302"), unit("R1", "0303", "cf: 4"), unit("R2", "0303", GUN + "3, fired: true")),
        ATTACK,
        "defence",
        4 + 1,
        4 + 3,
    ),
    "ferry-does-not-tie-guns": (
        table(unit("G", "0302", GUN + "3"), unit("R1", "0303"), unit("A", "0601"), unit("R2", "0602"), more=FERRY),
        "ask: attack, attackers: [A], targets: [0602], support: [G]",
        "legal",
        False,
        True,
    ),
    "delayed-units-enter-elsewhere": (
        table(
            more=f"turn: 6\nschedule: [{{name: late, by: edge, turn: 6, delayed: true, units: [{unit('R', '0401')}]}}]"
        ),
        "ask: entry, unit: R, hex: 0401",
        "legal",
        True,
        False,
    ),
    "commandos-ignore-weather": (
        table(
            more=f"{COAST}\nturn: 3\nweather: bad\noptions: [16.3, 17.3]\n"
            f"schedule: [{{name: SAG, by: coast, turn: 2, units: [{unit('S', '0303', 'type: commando')}]}}]"
        ),
        "ask: entry, unit: S, hex: 0303",
        "legal",
        False,
        True,
    ),
    "rivalry-spares-guns": (
        table(
            unit("R", "0302"),
            unit("A", "0303", "formation: 1-marine"),
            unit("G", "0303", GUN + "3, formation: 7-infantry"),
            more="options: [16.4]",
        ),
        "ask: attack, attackers: [R], targets: [0303]",
        "drm",
        -2,
        0,
    ),
    # The only way to Inchon, on a map two hexes wide, passes the enemy.
    "commandos-trace-as-usual": (
        table(
            unit("A", "0106", "type: commando"),
            unit("R", "0203"),
            more="options: [17.3]\nmap: {corners: [0101, 0206], places: {inchon: [0101]}}\ncontrol: {UN: [0101]}",
        ),
        "ask: supply, unit: A",
        "supplied",
        True,
        False,
    ),
    "flak-only-defends": (
        table(unit("R", "0302", "type: anti-aircraft"), unit("A", "0303", "cf: 4"), more="options: [17.4]\nside: NKPA"),
        "ask: attack, attackers: [R], targets: [0303], defence-air: 5",
        "defence",
        4 + 5 - 3,
        4 + 5,
    ),
}
PLAYED = ("ferry-lost-from-its-ends", "guns-fire-each-player-turn", "airfield-points-last-the-turn")
# In test_readings_in_play.py.
IN_PLAY = (
    "nkpa-sets-up-overstacked",
    "187th-cannot-wait",
    "retreated-attackers-advance",
    "defence-support-shocks",
    "digging-counts-game-turns",
    "no-shock-without-pr",
    "weather-moves-only-those-due",
    "early-shot-counts",
    "red-wall-eight-in-all",
    "ferry-winners-may-retreat",
    "retaken-airfield-pays-at-once",
    "retreating-stacks-hold-hexes-open",
    "links-keep-to-road-or-rail",
    "ferry-cost-replaces-the-hex",
    "retreated-flak-still-fires",
    "river-before-every-hex",
    "idle-infantry-gives-combined-arms",
    "guns-across-water-share-results",
    "close-ships-add-to-any-shock",
    "mines-check-in-their-own-hex",
    "mine-shock-ends-this-turn",
)
REWORDED = (
    "road-pays-for-river",
    "position-helps-attacker",
    "battery-is-battalion",
    "retreat-as-the-crow-flies",
    "retreat-to-supply-roads",
    "attack-across-sea-hexsides",
    "any-us-battalion-by-ferry",
    "guns-attack-alone",
    "fired-guns-defend-in-full",
    "ferry-does-not-tie-guns",
    "delayed-units-enter-elsewhere",
    "commandos-ignore-weather",
    "rivalry-spares-guns",
    "commandos-trace-as-usual",
    "flak-only-defends",
)


def both(name, text):
    return [parse_scenario(text + more).position for more in ("", f"readings: [{name}]")]


def test_every_reading_has_a_case():
    assert {reading.overlay.name for reading in READINGS} == {*CASES, *PLAYED, *IN_PLAY}


@pytest.mark.parametrize("name", CASES)
def test_a_reading_changes_the_answer_and_its_reasons(name):
    text, question, key, *expected = CASES[name]
    ours, other = (parse_question(f"{{{question}}}", position).answer(position) for position in both(name, text))
    assert [ours[key], other[key]] == expected
    assert ours.reasons != other.reasons
    assert name in REWORDED or any(reason.text.endswith("(your reading).") for reason in other.reasons)


def test_a_ferry_is_lost_from_the_end_of_its_hexside():
    positions = both(PLAYED[0], table(more="map: {hexsides: {nkpa-ferry: [0303/0304]}}"))
    assert [take_control(p, "UN", ["0404"]).value.marked("nkpa-ferry") for p in positions] == [("0303/0304",), ()]


def test_guns_but_not_ships_reload_between_the_player_turns():
    fleet = table(
        unit("A", "0302", GUN + "3, fired: true"),
        unit("S", "0101", "type: dd, fired: true"),
        more="phase: shock-removal\nmap: {terrain: {deep-sea: [0101]}}",
    )
    runs = [Playthrough(position, phases=1) for position in both(PLAYED[1], fleet)]
    for run in runs:
        while run.pending:
            run.answer(Pick("next"))
    assert [[u.fired for u in run.position.units.values()] for run in runs] == [[True, True], [False, True]]


def test_a_lost_airfields_points_last_the_turn():
    positions = both(PLAYED[2], table(more="map: {places: {kimpo-airfield: [0303]}}\ncontrol: {UN: [0303]}"))
    assert [take_control(p, "NKPA", ["0303"]).value.state.air_points for p in positions] == [20, 30]


def test_the_list_of_rulings_marks_every_switch():
    page = (Path(__file__).parents[4] / "docs/games/inchon/rulings.md").read_text("utf-8")
    marked = re.findall(r"`([^`]+)`", "".join(re.findall(r"Switch(?:es)?: [^|]*", page)))
    assert set(marked) == {reading.overlay.name for reading in READINGS}
