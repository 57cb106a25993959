"""Nothing is printed over what a player must read on a counter."""

import re
from xml.etree import ElementTree

import pytest

from tutor.engine.look import Face, Line
from tutor.files.reading import read_scenario
from tutor.ui.drawing import counters, picture
from tutor.ui.drawing.arrows import STYLES, line_art
from tutor.ui.drawing.svg import width_of
from tutor.ui.drawing.terrain import NUMBER_RISE, names, on_hexside
from tutor.ui.drawing.towns import piled, sheet_for, spots_on

HALF = counters.SIZE / 2
FACTORS_TOP = 9.5
"""The bottom line is 14.5 high, on a baseline at 20.2."""


def parsed(art):
    return ElementTree.fromstring(f"<g>{art}</g>")


@pytest.mark.parametrize("badges", [("A",), ("Inactive", "Aboard"), ("Unsupplied", "No corps", "Air supply")])
def test_badges_are_whole_and_stay_on_their_counter_above_its_factors(badges):
    art = parsed(counters.badges(Face("#fff", "#000", "infantry", "X", "1", "5-6", "", badges=badges)))
    assert tuple(text.text for text in art.iter("text")) == badges
    for tab in art.iter("rect"):
        x, y, width, height = (float(tab.get(name)) for name in ("x", "y", "width", "height"))
        assert -HALF <= x < x + width <= HALF + 0.1
        assert -HALF <= y < y + height <= FACTORS_TOP


def placed(element, centre=0j, scale=1.0):
    """Each element of a drawing, with where its origin lies and how much it is shrunk."""
    if moved := re.fullmatch(r"translate\((\S+) (\S+)\)(?: scale\((.*)\))?", element.get("transform", "")):
        centre, scale = centre + complex(float(moved[1]), float(moved[2])) * scale, scale * float(moved[3] or 1)
    yield element, centre, scale
    for child in element:
        yield from placed(child, centre, scale)


@pytest.mark.parametrize(
    "badges",
    [("A",), ("Move",), ("Shock", "OOS 2"), ("Neutralized",), ("No corps", "Unsupplied"), ("DG", "Inactive", "−1")],
)
def test_no_badge_covers_a_symbol_and_each_has_a_flag_where_a_stack_shows_its_edge(badges):
    face = Face("#fff", "#000", "infantry", "X", "1", "5-6", "", badges=badges)
    frames = [found for found in placed(parsed(counters.counter(face))) if found[0].get("width") == "24"]
    [(_, centre, scale)] = frames
    assert scale >= 0.55 and centre.real - 12 * scale >= -HALF
    art = parsed(counters.badges(face))
    for tab in art.iter("rect"):
        assert centre.real + 12 * scale <= float(tab.get("x")) or centre.imag + 7.5 * scale <= float(tab.get("y"))
    assert len([path for path in art.iter("path") if path.get("d").startswith(f"M{HALF:g} ")]) == 2 * len(badges)


@pytest.mark.parametrize("name", ["inchon/campaign", "yalu/campaign", "korea95/1", "forgotten-war/5.2"])
def test_no_name_on_a_full_map_runs_under_a_stack_beside_it(name):
    board = read_scenario(name).position.board
    sheet = sheet_for(board)
    for hex_, label in board.labels.items():
        lines = list(parsed(names(sheet, [hex_])))
        assert "".join(line.text for line in lines).replace(" ", "") == label.replace(" ", "")
        for line in lines:
            size = float(line.get("font-size"))
            half = float(line.get("textLength", width_of(line.text, size * 0.9))) / 2
            middle = complex(float(line.get("x")), float(line.get("y")) - size / 3)
            for other in board.neighbours[hex_]:
                for gap in (sheet.centres[other] + spot.closed - middle for spot in counters.spots(3)):
                    assert abs(gap.real) >= HALF + half - 1 or abs(gap.imag) >= HALF + size / 3, label


def test_a_ferry_is_clear_of_the_number_below_it():
    sheet = sheet_for(read_scenario("inchon/campaign").position.board)
    [(_, centre, scale)] = [
        found for found in placed(parsed(on_hexside(sheet, "3407/3408", "ferry-1"))) if found[0].get("r")
    ]
    assert centre.imag + 10.5 * scale <= sheet.centres["3408"].imag - NUMBER_RISE - 0.7 * sheet.number_size + 0.5


@pytest.mark.parametrize("count", range(1, 13))
def test_a_closed_stack_leaves_room_for_the_name_and_icons_of_its_hex(count):
    places = [spot.closed for spot in counters.spots(count)]
    assert max(place.imag for place in places) + HALF <= 27.5
    assert min(place.real for place in places) - HALF >= -25.5


@pytest.mark.parametrize("kind", ["move", "supply", "attack"])
@pytest.mark.parametrize("name", ["korea95/1", "inchon/campaign"])
def test_a_line_stops_at_the_edge_of_each_counter(name, kind):
    board = read_scenario(name).position.board
    sheet = sheet_for(board)
    middle = next(h for h in board.terrain if len(board.neighbours[h]) == 6)
    around = board.grid.around(middle)
    for side in range(6):
        hexes = (around[side], middle, around[side - 3])
        art = parsed(line_art(sheet, Line(hexes, kind), hexes))
        paths = [path.get("d") for path in art.iter("path") if path.get("stroke") == STYLES[kind].colour]
        tip = next(path.get("d") for path in art.iter("path") if path.get("fill") == STYLES[kind].colour)
        points = [complex(float(x), float(y)) for x, y in re.findall(r"[ML]([-\d.]+) ([-\d.]+)", "".join(paths) + tip)]
        gaps = [point - sheet.centres[h] for point in points for h in hexes]
        assert min(max(abs(gap.real), abs(gap.imag)) for gap in gaps) >= HALF


def test_craft_lie_under_the_troops_in_their_hex():
    position = read_scenario("forgotten-war/booklet/landings/check-1-drm").position
    assert [unit.id for unit in piled(position, "B05.03")] == ["5/1Mar", "9/2", "LC"]


def test_a_small_block_among_ten_prints_its_number_at_least_eleven_units_high():
    position = read_scenario("macarthur/korea").position
    art = parsed(counters.counter(position.game.legend.face(position, position.units["BS18"])))
    letters, number = art.iter("text")
    shrunk = float(re.search(r"scale\((.*)\)", art[0].get("transform"))[1])
    assert (letters.text, number.text) == ("BS", "18")
    assert float(number.get("font-size")) * shrunk * spots_on(position.board, 10)[0].closed_scale >= 11


@pytest.mark.parametrize("campaign", ["korea", "new-guinea", "bataan"])
def test_no_corner_has_a_negative_radius(campaign):
    assert 'rx="-' not in picture(read_scenario(f"macarthur/{campaign}").position)
