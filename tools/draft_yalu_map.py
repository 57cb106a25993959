"""Draft the stand-in map of Yalu, scenarios/yalu/maps/yalu.yaml. docs/games/yalu/map.md gives the method and the command."""

from itertools import pairwise
from pathlib import Path

import networkx as nx
import numpy as np

from tools import korea
from tools.hex_fitting import entry, middle, route_entries
from tools.korea_draft import Draft, label_entries
from tutor.engine.grid import Grid, Hex, banks, hexside

OUTPUT = Path(__file__).parent.parent / "scenarios/yalu/maps/yalu.yaml"
GRID = Grid(odd_columns_south=False)
CORNERS = ("0101", "2731")

TOWNS = {
    "Seoul": "2027",
    "Inchon": "1829",
    "Pyongyang": "0821",
    "Chinampo": "0724",
    "Wonsan": "1716",
    "Hungnam": "1612",
    "Hamhung": "1512",
    "Iwon": "2005",
    "Songjin": "2101",
    "Hyesanjin": "1301",
    "Hagaru-ri": "1209",
    "Koto-ri": "1310",
    "Yudam-ni": "1109",
    "Manpojin": "0405",
    "Huichon": "0812",
    "Kujang": "0714",
    "Tokchon": "0915",
    "Kunu-ri": "0716",
    "Anju": "0617",
    "Sinanju": "0618",
    "Taechon-north": "0317",
    "Chongju-north": "0319",
    "Yangyang": "2718",
    "Chongju": "2731",
}
ANCHORS = {"0101": (125.95, 41.75), "0120": (124.92, 39.75), "0131": (124.0, 38.1)}  # the west edge
# The Communist edge runs from 0120 to 2101 (Classic), and the Han reaches the sea by Kanghwa-do.
SEA = ["0121", "1528", "1728", "2717", *GRID.rectangle("2201", "2701")]
TO_PUSAN = ["2718", "2731"]

# Section 24. Where it gives a move's cost but not its middle hex, both middle hexes are set.
TERRAIN = {
    "clear": "0219 0319 0416",
    "rough": "0118 0215 0218 0316 0317 0514 0515 0614 0714 0813 1008 1108 1109 1208 1211 1212 1410",
    "mountain": "0217 0814 0913 0914 1011 1012 1013 1113 1309 1408 1409 1502 1601",
}
MOVES = (
    "1701 1601 1502, 1007 1008 1109, 1007 1108 1109, 1308 1309 1409, 1308 1408 1409, 0812 0813 0814, 0413 0514 0614, "
    "0912 0913, 1111 1211 1212, 0513 0514 0515, 1011 1012 1013, 1115 1116, 0120 0219 0319, 0119 0118 0217, "
    "0119 0218 0217, 0116 0215 0316 0416, 0116 0216"
)
CROSSINGS = {"0813/0814", "1409/1410"}  # unbridged rivers
DRY = {"1013/1113"}  # defensive fire across it has no river modifier
RESERVOIRS = ["1107/1207", "1108/1207", "1108/1208", "1306/1406", "1307/1406"]  # Chosin and Fusen
# The rivers that section 24 crosses, from source to mouth, by the middles of their hexsides.
COURSES = {
    "Chongchon": "0910/1010 0811/0911 0812/0912 0813/0913 0813/0914 0813/0814 0714/0813 0713/0714 0614/0714 "
    "0615/0715 0615/0616 0516/0616 0517/0617 0518/0618 0519/0618 0520/0619 0420/0520",
    "Songchon": "1408/1509 1409/1509 1409/1510 1409/1410 1310/1410 1311/1410 1411/1311 1411/1412 1512/1412 "
    "1512/1513 1612/1613 1713/1613",
}
RIVERS = "Yalu Taedong Han Imjin Pukhan Tongno Changjin Nam-north Yesong Chaeryong Soyang Yonghung"

WEATHER_LINE = 39.3  # degrees north
STAGING = ["0114-0116 0213-0214 0314", "0412-0413 0511-0513 0611-0612", "0810-0812 0910-0912 1010-1011 1111"]
STAGING.append("0906-0908 1006-1007 1106-1107 1206-1207 1307-1308")
PORTS = ["Chinampo", "Hungnam", "Inchon", "Iwon", "Wonsan"]
CITIES = "Seoul Pyongyang Hamhung Sinanju Sariwon Haeju Kaesong Chorwon Chunchon Wonju Suwon Kanggye"
VILLAGES = (
    "Hagaru-ri Yudam-ni Koto-ri Kunu-ri Huichon Tokchon Chongju-north Taechon-north Unsan Chosan Manpojin Hyesanjin "
    "Songjin Pukchong Pungsan Sunchon-north Songchon Yangdok Kowon Singye Kumhwa Uijongbu Munsan Ongjin Changyon "
    "Tongchon Kansong Inje Hongchon Yoju Pyongtaek Hwachon"
)
NAMES = {"2311": "Sea of Japan", "0830": "Yellow Sea", "0203": "Manchuria", "0209": "Yalu River"}
NAMES |= {"1207": "Chosin Reservoir", "2718": "To Pusan", "2731": "To Pusan"}
# Routes go no farther than these towns, except by the hexes given. Only two leave by a UN edge, at To Pusan.
ENDS = {"Pyongtaek": "2731", "Yangyang": "", "Wonju": "", "Changhowon": "2731", "Chongju-north": "0218 0118"}
ENDS |= {"Unsan": "0415 0315 0314 0313 Chosan", "Pungsan": "1402 1302 1301"}
BYWAYS = """
Pakchon Taechon-north
Kujang Tokchon
Sunchon-north Songchon
Yangdok Koksan Singye
Majon-ni Ichon-north Sibyon-ni Kumchon-north
Pyonggang Kumhwa Chorwon
Chaeryong Anak Changyon
Hwachon Yanggu Inje
"""


def on_map(draft: Draft, *tables: str) -> list[list[str]]:
    found = []
    for towns in korea.routes(*tables):
        end = next((i for i, town in enumerate(towns) if town in ENDS), len(towns) - 1)
        towns = towns[: end + 1] + ENDS.get(towns[end], "").split()
        if end and towns[0] in draft.towns and korea.TOWNS[towns[0]][1] > 37.1:
            found.append(towns)
    return found


def latitude(draft: Draft, north: float) -> tuple[list[Hex], set[Hex]]:
    """A parallel as a chain of hexes from coast to coast, and the land south of it."""
    along = (draft.hex_at((lon, north)) for lon in np.arange(124.6, 129, 0.02))
    met = [h for h in along if h]
    ashore = [h for h in met if h in draft.land]
    line = nx.shortest_path(nx.Graph({h: draft.neighbours[h] for h in met}).subgraph(met), ashore[0], ashore[-1])
    return line, draft.inside([(123, north), (131, north), (131, 35), (123, 35)]).difference(line) & draft.land


def text() -> str:
    pinned = {h: kind for kind, hexes in TERRAIN.items() for h in hexes.split()}
    moves = {hexside(a, b) for move in MOVES.split(",") for a, b in pairwise(move.split())}
    draft = Draft(GRID, CORNERS, TOWNS, ANCHORS, [*pinned, *(h for side in moves for h in banks(side))], SEA, PORTS)
    cities = [*PORTS, *CITIES.split()]
    labels = draft.settle([*cities, *VILLAGES.split()]) | NAMES
    terrain = draft.terrain({"clear": 0, "rough": 130, "mountain": 480})
    terrain |= dict.fromkeys((draft.towns[city] for city in PORTS + CITIES.split()[:4]), "clear")
    terrain |= pinned | dict.fromkeys(draft.sea, "sea")

    dry = (moves | DRY) - CROSSINGS
    for course in COURSES.values():
        draft.river(np.array([middle(GRID, side) for side in course.split()]) + 0.01, dry)
    draft.rivers(RIVERS.split(), dry)
    estuaries = draft.straits() - moves
    draft.barred = moves | CROSSINGS | estuaries | set(RESERVOIRS)
    edge = {*GRID.rectangle("0131", "2731"), *GRID.rectangle("2701", "2731")}.difference(TO_PUSAN)
    draft.barred |= {side for side in draft.sides if edge.intersection(banks(side))}
    roads = draft.routes(on_map(draft, korea.HIGHWAYS, korea.ROADS, BYWAYS))
    rails = draft.routes(on_map(draft, korea.RAILWAYS))
    weather_line, milder = latitude(draft, WEATHER_LINE)
    parallel, south = latitude(draft, 38)
    waters = nx.Graph({h: draft.sea.intersection(draft.neighbours[h]) for h in draft.sea})
    eastern = nx.node_connected_component(waters, "2701")

    lines = draft.opening("yalu", "Yalu", {"c": "clear", "r": "rough", "M": "mountain", "~": "sea"}, terrain)
    lines += [
        "  hexsides:",
        *entry("river:", sorted(draft.river_sides - estuaries - set(RESERVOIRS))),
        *entry("estuary:", sorted(estuaries)),
        *entry("reservoir:", RESERVOIRS, "Chosin and Fusen"),
        *route_entries(
            {
                "road": roads,
                "rail": rails,
                "weather-line": [(f"Along {WEATHER_LINE} degrees north", weather_line)],
                "parallel": [("From coast to coast", parallel)],
            }
        ),
        "  places:",
        *entry("city:", sorted(draft.towns[city] for city in cities)),
        *entry("port:", sorted(draft.towns[port] for port in PORTS), "5.1.1"),
        *(f"    {town.lower()}: [{draft.towns[town]}]" for town in cities[:7]),
        *entry("to-pusan:", TO_PUSAN, "6.1.2.2"),
        *entry("coast:", sorted(draft.coast())),
        *entry("yellow-sea:", draft.runs(draft.sea - eastern)),
        *entry("south-of-weather-line:", draft.runs(milder)),
        *entry("south-of-parallel:", draft.runs(south)),
        *entry("red-dot:", sorted(south)[:9], "20.2"),
        *(row for number, area in enumerate(STAGING, 1) for row in entry(f"staging-{number}:", area.split())),
        *label_entries(labels),
    ]
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    OUTPUT.write_text(text(), encoding="utf-8")
