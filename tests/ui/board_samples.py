"""Positions on each kind of board, with every look."""

import math
from dataclasses import replace
from random import Random

from tests.toy_games import POINTY, SHEETS, looks
from tutor.engine.board import Board
from tutor.engine.grid import hexside
from tutor.engine.look import Face, Line, Marks
from tutor.engine.position import Counter
from tutor.files.reading import parse_scenario
from tutor.ui.drawing import icons, symbols, textures, ways

TOWNS = """game: toy-towns
map:
  towns: {Pyongyang: [2, 1], Wonsan: [5, 0.6], Kaesong: [3, 3], Inchon: [1.6, 4.6], Seoul: [3.6, 4.6], Chunchon: [5.4, 3],
    Port Hamilton: [7.4, 4.8], Taejon: , Ullung: [9.6, 1.6]}
  routes:
    solid: [[Pyongyang, Kaesong, Seoul, Inchon], [Seoul, Taejon]]
    dashed: [[Pyongyang, Wonsan, Chunchon, Seoul], [Taejon, Port Hamilton]]
    dotted: [[Chunchon, Port Hamilton], [Kaesong, Chunchon]]
  places: {port: [Inchon, Wonsan], air-base: [Seoul, Inchon]}
  land: ["0.6,-2 6,-2 5.8,0.8 7,2.4 8.4,4.6 8,9 2,9 2.4,6 0.8,5 2,3.2 0.8,2", "9,1 10,0.9 10.3,2 9.2,2.3"]
  zones: {38th Parallel: "0.8,2 8,2"}
  insets: {Islands: "8.5,0 10.6,2.8"}
  captions: {Sea of Japan: [9.4, 3.8]}
control: {Red: [Kaesong]}
markers: {fort: [Chunchon]}
units:
"""


def towns():
    stacks = {"Seoul": ("Blue", 10), "Inchon": ("Blue", 1), "Pyongyang": ("Red", 7), "Chunchon": ("Red", 3)}
    units = "".join(
        f"  - {{side: {side}, town: {town}, size: {'small' if i % 3 else 'large'}}}\n"
        for town, (side, count) in stacks.items()
        for i in range(count)
    )
    return parse_scenario(TOWNS + units).position


def town_marks():
    tints = (("Kaesong", "reach"), ("Taejon", "stop"), ("Chunchon", "target"), ("Pyongyang", "zone-2"))
    lines = (Line(("Seoul", "Kaesong"), "move", "1 MP"), Line(("Seoul", "Chunchon"), "attack"))
    return Marks(tints, {"Kaesong": "1", "Chunchon": "2"}, lines, {"Blue 2": "picked"}, {"Red 1": "cut off"})


def roads():
    routes = "{solid: [[A, B, C], [B, E]], dashed: [[A, D], [E, C]], dotted: [[D, C]]}"
    return parse_scenario(f"game: toy-towns\nmap: {{towns: [A, B, C, D, E, F], routes: {routes}}}").position


def _dressed(game, board, hexes, **more):
    names = [*symbols.SYMBOLS, *symbols.SILHOUETTES][::-1]

    def face(_, unit):
        i = int(unit.id)
        return Face("#7f9a68", "#111", names[i % len(names)], ("X", "XX", "XXX")[i % 3], unit.id, "3½-6", unit.id)

    kinds = {key: looks(*getattr(board, key)) for key in ("hexsides", "routes", "places")}
    legend = replace(game.legend, terrain=looks(*set(board.terrain.values())), face=face, **kinds)
    legend = replace(legend, markers=looks("fort", "letter:DG", "letter-1:A", "letter-2:B"))
    units = {str(i): Counter(id=str(i), side="Blue", hex=h) for i, h in enumerate(hexes)}
    blank = parse_scenario(f"game: {game.name}").position
    return blank.but(game=replace(game, legend=legend), board=board, units=units, **more)


def sampler(game=POINTY, corners=("4610", "5423")):
    """Every look, and one unknown look of each kind."""
    grid = game.grid
    rows = grid.rows(grid.rectangle(*corners))
    kinds = [*textures.COLOURS, "unknown"]
    terrain = {h: "plain" for row in rows for h in row} | dict(zip(rows[0] + rows[1], kinds, strict=False))
    lines = [*ways.RIVERS, *ways.BORDERS, "unknown"]
    sides = {look: (hexside(rows[2][i], rows[3][i]),) for i, look in enumerate(lines)}
    routes = {look: ((rows[4][i], rows[5][i]),) for i, look in enumerate([*ways.ROUTES, "unknown"])}
    places = {look: frozenset({h}) for look, h in zip([*icons.PLACES, "unknown"], rows[6] + rows[7], strict=False)}
    board = Board(grid, terrain, sides, routes, places, {rows[7][1]: "Uijongbu", rows[6][0]: "Pyongyang"})
    markers = {"fort": (rows[7][5],)} | dict.fromkeys(("letter:DG", "letter-1:A", "letter-2:B"), (rows[7][6],))
    return _dressed(game, board, [*rows[8], rows[7][1], *[rows[7][8]] * 3], markers=markers)


def peninsula():
    """Three whole sheets, with 300 counters."""
    grid, random, terrain = SHEETS.grid, Random(1), {}
    for h in grid.rectangle("A01.35", "C62.01"):
        x, y = grid.coordinates(h)
        height = math.sin(x / 4) + math.sin(y / 5) + random.random() * 1.5
        land = abs(x - 32 - 8 * math.sin(y / 14)) < 20 + random.random()
        terrain[h] = ("open", "open", "low-hills", "hills", "rough", "mountain")[int(height + 2)] if land else "sea"
    road = (("A30.35", *grid.line("A30.35", "C36.01")),)
    board = Board(grid, terrain, routes={"road": road}, labels={"B29.08": "Seoul"})
    return _dressed(SHEETS, board, ["B29.08", "B29.08", *random.choices(grid.rectangle("B18.01", "B48.20"), k=298)])
