"""Nothing is printed over what a player must read on a counter."""

import re
from xml.etree import ElementTree

import pytest

from tutor.engine.look import Face, Line
from tutor.files.reading import read_scenario
from tutor.ui.drawing import counters, picture
from tutor.ui.drawing.arrows import STYLES, line_art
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
