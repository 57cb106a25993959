"""Draft the stand-in map of Korea '95, scenarios/korea95/maps/korea95.yaml. docs/games/korea95/map.md gives the method."""

from collections.abc import Iterable
from pathlib import Path

import networkx as nx

from tools import korea
from tools.hex_fitting import entry, route_entries
from tools.korea_draft import Draft, label_entries
from tutor.engine.grid import Hex, PointyGrid, banks, hexside

OUTPUT = Path(__file__).parent.parent / "scenarios/korea95/maps/korea95.yaml"
GRID = PointyGrid()
CORNERS = ("1300", "7035")

TOWNS = {
    "Seoul": "4816",
    "Yongdungpo": "4716",
    "Kimpo": "4815",
    "Inchon": "4714",
    "Uijongbu": "5017",
    "Munsan": "5116",
    "Chunchon": "5023",
    "Pohang": "2731",
    "Pusan": "1928",
    "Kunsan": "3111",
    "Kaesong": "5312",
    "Haeju": "5506",
    "Sariwon": "6108",
    "Hwangju": "6308",
    "Chinampo": "6406",
    "Pyongyang": "6709",
    "Wonsan": "6522",
}
ANCHORS = {"5015/5114/5115": (126.66, 37.78), "5113": (126.42, 37.77), "5216/5315": (126.74, 37.99)}
# 12.14 puts four South hexes across the Han estuary from the North; 17.11 and 7.83 name the rest.
ESTUARY = ["5113", "5014", "5015", "5115"]
SOUTH = {*ESTUARY, "5016", "5018", "4918", "5117", "5118", "5216", "5217", "5218", "5316", "5317"}
NORTH = {"5114", "5213", "5214", "5215", "5315", "5712"}
SEA = ["5013", "5112", "4913", *GRID.rectangle("1300", "1335"), *GRID.rectangle("1300", "7000")]
LONG_BRIDGE = "5014/5015"  # to Kanghwa-do
EASY = {"5016": "open", "5217": "broken", "5018": "broken", "4918": "broken", "5117": "broken", "5118": "broken"}
MDL = [(124.0, 37.55), (125.9, 37.55), (126.15, 37.8), (126.42, 37.84), (126.66, 37.8), (126.68, 37.95), (126.88, 38.1)]
MDL += [
    (126.98, 38.22),
    (127.12, 38.31),
    (127.5, 38.32),
    (128.05, 38.32),
    (128.27, 38.43),
    (128.33, 38.62),
    (129, 38.7),
]
RIVERS = "Han Imjin Pukhan Taedong Naktong Kum Yesong Chaeryong Nam-north Hantan Soyang Kumho Nam Somjin Yongsan"

URBAN = {"north": "Pyongyang Wonsan", "south": "Seoul Yongdungpo Inchon Taejon Taegu Pusan Kwangju"}
CITIES = {
    "north": "Kaesong Haeju Sariwon Hwangju Chinampo Pyonggang",
    "south": "Uijongbu Chunchon Suwon Wonju Kangnung Chonan Chongju Chungju Chechon Andong Kumchon Pohang Kyongju Ulsan "
    "Masan Chinju Sunchon Yosu Mokpo Chonju Kunsan Samchok",
}
PORTS = "Pusan Kunsan Pohang Inchon Mokpo Yosu Masan Ulsan Samchok Sokcho Chinampo Wonsan Haeju Changjon"
AIR_BASES = "Kimpo Suwon Osan Kwangju Taegu Sachon Chongju Wonju Kangnung Yechon Hwangju Wonsan Koksan"
OUTLYING_BASES = {"2028": "Kimhae", "3011": "", "6909": "Sunan"}  # 16.1 has one next to each of 1928 and 3111
LANDING_AREAS = [(125.15, 38.85), (124.95, 38.45), (127.5, 39.13), (127.9, 38.97), (126.62, 37.42), (126.53, 36.3)]
LANDING_AREAS += [(128.95, 37.77), (129.38, 36.2)]
VILLAGES = (
    "Kimpo Osan Sachon Yechon Koksan Sokcho Changjon Munsan Chorwon Hwachon Inje Ongjin Singye Yangdok Ulchin Sosan"
)
NAMES = {"4716": "Kangnam", "6406": "Nampo", "5014": "Kanghwa-do", "4005": "Yellow Sea", "6131": "Sea of Japan"}
EXPRESSWAYS = """
Seoul Yongdungpo Suwon Osan Chonan Taejon Kumchon Taegu Kyongju Pusan
Yongdungpo Inchon
Suwon Ichon Wonju Kangnung
Taejon Nonsan Chonju Kwangju Sunchon Chinju Masan Pusan
Pyongyang Hwangju Sariwon Kumchon-north Kaesong
Pyongyang Koksan Wonsan
Pyongyang Chinampo
"""
LOCAL_ROADS = """
Kimpo 4915 5015 5014 5113
Seoul 5016 Munsan
Uijongbu 5217 Yonchon
Kunsan 3011
Pusan 2028
Kumsong 5725
Kaesong 5214
Yanggu 5426
"""


def text() -> str:
    draft = Draft(GRID, CORNERS, TOWNS, ANCHORS, {*SOUTH, *NORTH, *OUTLYING_BASES}, SEA, PORTS.split())

    def at(towns: str) -> list[Hex]:
        return sorted(draft.towns[town] for town in towns.split())

    def beside(hexes: Iterable[Hex]) -> set[Hex]:
        return {n for h in hexes for n in draft.neighbours[h]}

    labels = draft.settle(" ".join([*URBAN.values(), *CITIES.values(), VILLAGES]).split())
    labels |= NAMES | {h: name for h, name in OUTLYING_BASES.items() if name}
    north = (draft.inside([*MDL, (129, 41), (124, 41)]) | NORTH) - SOUTH
    mdl = {side for side in draft.sides if len(north.intersection(banks(side))) == 1}
    estuary = {side for side in mdl if set(ESTUARY).intersection(banks(side))}
    near_estuary = {side for side in draft.sides if {*ESTUARY, *NORTH}.intersection(banks(side))}
    straits = draft.straits() - near_estuary - mdl | estuary | {LONG_BRIDGE, hexside("5015", "5115")}
    rivers = draft.rivers(RIVERS.split()) - straits

    landings = sorted(draft.nearest(site, draft.coast()) for site in LANDING_AREAS)
    yellow_sea = draft.inside([(123, 34.2), (126.75, 34.2), (127, 37), (126.5, 40), (123, 40)])
    flats = {h for h in draft.sea & yellow_sea & beside(draft.land) if draft.dry_share[h] > 0.03}
    flats = {h for h in flats if len(draft.neighbours[h]) == 6}  # ships can pass along the map's edge
    for harbour in [*landings, *at(PORTS)]:
        waters = nx.Graph(draft.neighbours).subgraph({*draft.sea, harbour})
        flats -= set(nx.shortest_path(waters, harbour, CORNERS[0]))
    terrain = draft.terrain({"open": 0, "broken": 110, "rugged": 290, "mountain": 480})
    terrain |= {h: "broken" for h in at(" ".join([*CITIES.values(), PORTS, AIR_BASES])) if terrain[h] != "open"}
    terrain |= dict.fromkeys([*at(" ".join(URBAN.values())), *OUTLYING_BASES], "open")
    terrain |= {h: "broken" for h in landings if terrain[h] != "open"}
    terrain |= EASY | dict.fromkeys(draft.sea, "sea") | dict.fromkeys(flats, "shallow-sea")

    draft.barred, draft.shunned = estuary, straits - {LONG_BRIDGE}
    built: set[str] = set()
    expressways = draft.routes(korea.routes(EXPRESSWAYS), built)
    ways = korea.routes(korea.HIGHWAYS, korea.ROADS, korea.BYWAYS, LOCAL_ROADS)
    ways = [towns for towns in ways if not {"Kowon", "Yonghung"}.intersection(towns)]  # they would skirt the edge
    roads = draft.routes([*ways, ["Wonsan", "7022"]], built)
    straits -= built - {LONG_BRIDGE}  # an isthmus too narrow to show
    entries = {h for _, hexes in roads for h in hexes if h[:2] == CORNERS[1][:2]}

    letters = {"o": "open", "b": "broken", "R": "rugged", "M": "mountain", "~": "sea", "-": "shallow-sea"}
    lines = [
        *draft.opening("korea95", "Korea '95", letters, terrain),
        "  hexsides:",
        *entry("river:", sorted(rivers)),
        *entry("mdl:", sorted(mdl), "Unbroken from the Han estuary to the east coast"),
        *entry("sea:", sorted(straits), "All water, though both hexes hold land"),
        *route_entries({"expressway": expressways, "road": roads}),
        "  places:",
        *(row for side, towns in URBAN.items() for row in entry(f"{side}-urban:", at(towns))),
        *(row for side, towns in CITIES.items() for row in entry(f"{side}-city:", at(towns))),
        *entry("port:", at(PORTS)),
        *entry("air-base:", sorted([*at(AIR_BASES), *OUTLYING_BASES])),
        *entry("landing-area:", landings),
        *entry("north-entry:", sorted(entries), "6.21, 16.3"),
        *entry("north-korea:", draft.runs(north & draft.land)),
        *label_entries(labels),
    ]
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    OUTPUT.write_text(text(), encoding="utf-8")
