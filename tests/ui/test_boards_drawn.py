"""Drawing on pointy hexes, three sheets and towns."""

import re
from itertools import combinations, pairwise
from random import Random

import pytest

from tests.toy_games import FLAT, POINTY, SHEETS
from tests.ui.board_samples import peninsula, roads, sampler, town_marks, towns
from tests.ui.test_drawing import key, texts
from tutor.engine.board import Board
from tutor.engine.grid import Towns
from tutor.files.reading import parse_scenario
from tutor.ui.drawing import counters, icons, picture, symbols, textures, ways
from tutor.ui.drawing.svg import document
from tutor.ui.drawing.terrain import terrain
from tutor.ui.drawing.towns import RADIUS, sheet_for, spots_in, spots_on


@pytest.mark.parametrize(
    ("game", "corners", "hex_", "clockwise"),
    [
        (FLAT, ("1006", "1512"), "1208", "1207 1308 1309 1209 1109 1108"),
        (POINTY, ("4610", "5520"), "5018", "5118 5019 4918 4917 5017 5117"),
        (SHEETS, ("A28.03", "B32.33"), "B30.35", "A30.01 A31.01 B31.35 B30.34 B29.35 A29.01"),
    ],
)
def test_neighbours_are_drawn_clockwise_from_north(game, corners, hex_, clockwise):
    grid = game.grid
    assert grid.around(hex_) == tuple(clockwise.split())
    sheet = sheet_for(Board(grid, dict.fromkeys(grid.rectangle(*corners), "clear")))
    steps = [sheet.centres[h] - sheet.centres[hex_] for h in clockwise.split()]
    assert steps[0].imag < 0 <= round(steps[0].real)
    assert all(b / a == pytest.approx(0.5 + 3**0.5 / 2 * 1j) for a, b in pairwise(steps))
    assert {sheet.beside(hex_, side) for side in range(6)} == set(clockwise.split())
    for edge, measure in (("north", lambda c: c.imag), ("west", lambda c: c.real)):
        assert min(sheet.centres, key=lambda h: measure(sheet.centres[h])) in sheet.board.edges[edge]


@pytest.mark.parametrize(("game", "corners"), [(POINTY, ("4610", "5423")), (SHEETS, ("A01.04", "B14.31"))])
def test_every_look_draws_and_so_does_an_unknown_one(game, corners):
    position = sampler(game, corners)
    assert set(texts(picture(position))) >= {*position.board.terrain, "Uijongbu", "DG", "3½-6"}
    assert {"Unknown", "Estuary", "Expressway", "Low hills"} <= set(key(position))


def test_the_docs_list_every_look(request):
    listed = set(
        re.findall("`(.*?)`", (request.config.rootpath / "docs/contributors/looks.md").read_text(encoding="utf-8"))
    )
    looks = textures.COLOURS, ways.RIVERS, ways.BORDERS, ways.ROUTES, icons.PLACES, symbols.SYMBOLS, symbols.SILHOUETTES
    assert {look for group in looks for look in group} - listed == set()


def test_a_large_boards_picture_has_nothing_for_each_hex():
    position = peninsula()
    sheet = sheet_for(position.board)
    drawing = document(sheet.box, terrain(sheet, position.game.legend, numbered=False))
    assert drawing.count("<") < len(position.board.terrain) / 2


def test_a_town_board_prints_its_names_and_marks():
    found = set(texts(picture(towns(), town_marks())))
    assert found >= {"Port Hamilton", "Taejon", "38th Parallel", "Islands", "Sea of Japan", "1 MP", "Red 1: cut off"}
    assert key(roads()) == ["Solid", "Dashed", "Dotted"]


def test_a_towns_name_stays_text():
    position = parse_scenario("game: toy-towns\nmap: {towns: ['<b>&'], captions: {<i>: [0, 0]}}").position
    assert sorted(texts(picture(position))) == ["<b>&", "<i>"]


@pytest.mark.parametrize("seed", range(15))
def test_towns_never_overlap(seed):
    random = Random(seed)
    names = [f"T{i}" for i in range(random.randint(2, 25))]
    routes = {"solid": tuple(tuple(random.sample(names, 2)) for _ in names)}
    sites = {town: (random.randrange(4), random.randrange(4)) for town in names if random.random() < seed % 3 / 2}
    sheet = sheet_for(Board(Towns(), dict.fromkeys(names, "clear"), routes=routes, sites=sites))
    assert all(abs(a - b) > 2 * RADIUS + 30 for a, b in combinations(sheet.centres.values(), 2))


@pytest.mark.parametrize("count", range(1, 11))
def test_ten_counters_lie_side_by_side_in_a_town(count):
    spots = spots_on(roads().board, count)
    size = counters.SIZE * spots[0].closed_scale
    assert len(spots) == count
    assert all(abs(spot.closed) + size / 2 < RADIUS for spot in spots)
    gaps = [a.closed - b.closed for a, b in combinations(spots, 2)]
    assert all(max(abs(gap.real), abs(gap.imag)) >= size for gap in gaps)


@pytest.mark.parametrize("site", ["[1, 0]", "[0, 1]", "[-1, 1]"])
def test_attackers_stand_on_the_road_and_the_rest_stay_in_town(site):
    units = [f"{{id: a{i}, side: Blue, town: A, attacking: B}}" for i in range(5)]
    units += ["{id: home, side: Blue, town: A}", "{id: foe, side: Red, town: B}"]
    board = f"{{towns: {{A: [0, 0], B: {site}}}, routes: {{solid: [[A, B]]}}}}"
    position = parse_scenario(f"game: macarthur\nmap: {board}\nunits: [{', '.join(units)}]").position
    sheet = sheet_for(position.board)
    spots = dict(zip((unit.id for unit in position.at("A")), spots_in(sheet, position, "A"), strict=True))
    road = sheet.centres["B"] - sheet.centres["A"]
    assert abs(spots.pop("home").closed) < 5
    for spot in spots.values():
        assert 0 < (spot.closed / road).real < 1
        assert min(abs(spot.closed), abs(spot.closed - road)) > RADIUS
    for a, b in combinations(spots.values(), 2):
        gap = a.closed - b.closed
        assert max(abs(gap.real), abs(gap.imag)) >= counters.SIZE * a.closed_scale


def test_a_window_leaves_out_captions_and_routes_from_elsewhere():
    whole = parse_scenario("game: macarthur\nmap: korea").position
    part = parse_scenario("game: macarthur\nmap: {from: korea, towns: [Seoul, Inchon, Suwon]}").position
    far = {"Sea of Japan", "Pusan Perimeter"}
    assert far <= set(texts(picture(whole)))
    assert not far & set(texts(picture(part)))
    assert "Way ashore" in key(whole)
    assert "Way ashore" not in key(part)
