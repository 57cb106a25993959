import re
import subprocess
import sys
from dataclasses import replace
from itertools import combinations
from random import Random
from typing import get_args
from xml.etree import ElementTree

import pytest

from tests.ui.drawing_samples import GRID, harbour, moving, plain, position, unit
from tutor.engine.board import Board
from tutor.engine.grid import hexside
from tutor.engine.look import Face, Halo, Line, Marks, Stroke, Tint
from tutor.games.inchon.display.legend import LEGEND
from tutor.games.inchon.model.counters import SHIPS, UnitType
from tutor.ui.drawing import arrows, counter_picture, counters, icons, legend_html, picture, symbols, tints
from tutor.ui.drawing.sheet import Sheet
from tutor.ui.drawing.ways import route_path

HOSTILE = '<b x="1">&\x01'


def texts(drawing):
    return ["".join(node.itertext()) for node in ElementTree.fromstring(drawing).findall(".//{*}text")]


def key(*arguments):
    return [item[-1].tail for item in ElementTree.fromstring(legend_html(*arguments))]


def colourless(art):
    return re.sub(r'#\w+|opacity="[\d.]+"', "", art)


def test_a_picture_prints_numbers_names_factors_and_marks():
    found = set(texts(picture(harbour(), moving())))
    assert found >= set(GRID.rectangle("0101", "1007"))
    assert found >= {"Wolmi-do", "226", "2-2-8", "Shock", "OOS 2", "3½", "3½ MP", "cut off", "42 Tank: in supply"}


def test_text_from_files_stays_text():
    board = replace(plain(), labels={"0202": HOSTILE})
    marks = Marks((), {"0303": HOSTILE}, (Line(("0101", "0102"), "move", HOSTILE),), {}, {HOSTILE: HOSTILE})
    drawing = picture(position(board, [unit(HOSTILE, "0404")]), marks)
    assert texts(drawing).count('<b x="1">&\ufffd') == 5
    face = Face(*[HOSTILE] * 8, badges=(HOSTILE,), reduced=True)
    assert not ElementTree.fromstring(counter_picture(face, 40)).findall(".//{*}b")


def test_a_counter_picture_has_the_size_asked_for():
    root = ElementTree.fromstring(counter_picture(LEGEND.face(None, unit("1/5", "0101")), 96))
    assert (root.get("width"), root.get("height")) == ("96", "96")


def test_every_ground_unit_type_has_its_own_symbol():
    types = set(get_args(UnitType)) - SHIPS
    assert len({symbols.SYMBOLS[name] for name in types}) == len(types)


def test_every_place_and_marker_has_an_icon():
    looks = {f.look for group in (LEGEND.places, LEGEND.markers, LEGEND.hexside_markers) for f in group.values()}
    assert [look for look in looks - {"deep-coast", "shallow-coast"} if icons.icon(look) == icons.UNKNOWN] == []


@pytest.mark.parametrize(
    ("kind", "draw"),
    [
        (Tint, lambda tint: tints.shade(tint, [0]) + tints.sign(tint)),
        (Stroke, lambda stroke: arrows.arrow([0, 100], stroke)),
        (Halo, counters.HALOS.get),
    ],
)
def test_marks_differ_without_colour(kind, draw):
    assert len({colourless(draw(name)) for name in get_args(kind)}) == len(get_args(kind))


def test_the_key_lists_only_what_is_there():
    assert key(position(plain())) == ["Rural"]
    marked = position(plain(), markers={"ip": ("0101",)})
    assert key(marked, Marks((("0101", "zone-2"),))) == ["NKPA zone", "Rural", "Improved position"]


def test_only_places_are_flagged():
    assert "Held by UN" in key(harbour().but(control={"0304": "UN"}))
    assert "Held by UN" not in key(harbour().but(control={"0405": "UN", "0306": "UN"}))


def test_a_road_runs_off_the_map_only_from_an_edge_hex():
    sheet = Sheet(replace(plain(), routes={"road": (("0301", "0302", "0303"),)}))
    ys = [float(y) for y in re.findall(r"-?[\d.]+", route_path(sheet, "road", 0))[1::2]]
    assert min(ys) < sheet.centres["0301"].imag - 35
    assert max(ys) == pytest.approx(sheet.centres["0303"].imag, abs=0.1)


@pytest.mark.parametrize("count", range(2, 17))
def test_a_fan_shows_every_counter_and_clears_the_neighbours_centres(count):
    sheet, spots = Sheet(plain()), counters.spots(count)
    half = counters.SIZE * spots[0].fanned_scale / 2

    def apart(a, b):
        return max(abs((a - b).real), abs((a - b).imag))

    assert all(apart(a.fanned, b.fanned) >= 2 * half for a, b in combinations(spots, 2))
    around = [sheet.centres[h] - sheet.centres["0303"] for h in GRID.around("0303")]
    assert all(apart(spot.fanned, centre) > half + 12 for spot in spots for centre in around)


def test_different_boards_share_no_ids():
    a, b = (set(re.findall(r' id="(.*?)"', picture(p))) for p in (harbour(), position(plain())))
    assert a and b and not a & b


@pytest.mark.parametrize("seed", range(25))
def test_any_board_draws(seed):
    random = Random(seed)
    hexes = GRID.rectangle("0000", GRID.name(random.randrange(6), random.randrange(6)))
    sides = [hexside(a, b) for a in hexes for b in GRID.around(a) if b in hexes and a < b]

    def some(things):
        return tuple(thing for thing in things if random.random() < 0.3)

    board = Board(
        GRID,
        {h: random.choice(list(LEGEND.terrain)) for h in hexes},
        {kind: some(sides) for kind in LEGEND.hexsides},
        {kind: tuple(tuple(side.split("/")) for side in some(sides)) for kind in LEGEND.routes},
        {kind: frozenset(some(hexes)) for kind in LEGEND.places},
    )
    lines = tuple(Line(tuple(random.choices(hexes, k=random.randrange(5))), s, "x") for s in get_args(Stroke))
    marks = Marks(tuple((h, tint) for tint in get_args(Tint) for h in some([*hexes, "9999"])), lines=lines)
    drawing = picture(position(board), marks)
    assert set(texts(drawing)) >= set(hexes)
    assert set(re.findall(r'(?:url\(|href=")#([\w-]+)', drawing)) <= set(re.findall(r' id="(.*?)"', drawing))

    region, sheet = set(some(hexes)), Sheet(board)
    inner = sum(set(side.split("/")) <= region for side in sides)
    assert sum(map(len, sheet.borders(region))) == 6 * len(region) - 2 * inner


def test_drawing_loads_no_widgets():
    code = "import sys, tutor.ui.drawing; sys.exit('ipywidgets' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
