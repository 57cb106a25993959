"""Draft the stand-in map of Korea: The Forgotten War. docs/games/forgotten-war/map.md gives the method."""

from collections.abc import Iterable
from pathlib import Path

from tools import korea
from tools.hex_fitting import entry, route_entries
from tools.korea_draft import Chains, Draft, label_entries
from tutor.engine.grid import Hex, Hexside, SheetGrid, banks

OUTPUT = Path(__file__).parent.parent / "scenarios/forgotten-war/maps/forgotten-war.yaml"
NAMED = Path(__file__).with_name("forgotten_war_hexes.txt").read_text(encoding="utf-8").partition("\n")[2].split()
GRID = SheetGrid()
CORNERS = ("C01.01", "A62.35")


def _pairs(text: str) -> dict[str, Hex]:
    return dict(pair.split() for pair in text.split(","))


# The booklet prints the first of these. The rest follow from where it sets up units and air bases.
TOWNS = _pairs(
    """Antung A02.07, Kuantien A07.12, Chian A23.20, Linchiang A31.28, Hoeryong A62.35, Hungnam A38.03,
    Pyongyang B17.27, Yonghung B34.33, Chonan C33.33, Yongju C50.33, Pohang C59.23, Pusan C56.12, Inchon B27.07,
    Seoul B30.08, Yongdungpo B29.08, Kimpo B29.09, Sinuiju A02.06, Tunghua A20.26, Hamhung A37.04, Yudam-ni A32.11,
    Hagaru-ri A34.10, Hyesanjin A44.22, Chongjin A62.27, Pukchong A46.10, Sinanju B16.34, Kunu-ri B19.35,
    Chinampo B14.23, Sariwon B17.20, Haeju B17.15, Ongjin B14.13, Wonsan B36.28, Tongchon B41.26, Kaesong B26.13,
    Munsan B29.12, Uijongbu B32.10, Chorwon B34.17, Hwachon B39.15, Chunchon B40.12, Inje B44.15, Sokcho B49.17,
    Yangyang B50.14, Suwon B32.04, Pyongtaek B33.01, Wonju B42.06, Hoengsong B43.08, Chungju B42.01, Tanyang B47.01,
    Kangnung B53.11, Samchok B56.06, Ulchin B58.01, Taejon C37.27, Kunsan C28.22, Kwangju C30.12, Kumchon C44.24,
    Sangju C45.28, Andong C51.30, Yongdok C59.28, Waegwan C48.22, Taegu C50.21, Yongchon C54.22, Chinju C44.12,
    Masan C50.13, Miryang C52.16"""
)
ANCHORS = {"C47.18/C48.17": (128.37, 35.62), "C48.15": (128.45, 35.42), "A07.02": (124.68, 39.68)}
ANCHORS |= {"C53.14/C54.13": (128.98, 35.28), "C53.12/C54.11": (128.94, 35.08)}  # the Naktong, west of Pusan
SEA = ["C56.11", "C52.10", *GRID.rectangle("C01.01", "C62.01")]  # Pusan's harbour, the printed AEP, the Transit Lane
SEA += GRID.rectangle("C55.02", "C62.08")  # Tsushima is left out
LAND = ["C56.13", "C54.12"]
CHINA = {"A02.07", "A05.09", "A07.12", "A20.18", "A20.26", "A23.20", "A31.28"}
NOT_CHINA = {"A02.06", "A44.22", "A62.35", "A31.27"}
PAEKTU = [(128.06, 42.0), (128.4, 42.02)]  # the border between the two rivers' sources
PPZ = GRID.rectangle("C46.27", "C62.01")
LAKES = "A34.11/A35.11 A34.11/A35.12 A34.11/A34.12 A33.12/A34.12 A33.13/A34.12 A37.13/A38.13 A37.14/A38.13"

SEOUL, PUSAN = ["B29.08", "B30.08", "B31.08", "B31.09"], ["C55.12", "C56.12"]
CITIES = "Seoul Pusan Pyongyang Inchon Taegu Taejon Kwangju Wonsan Hamhung Hungnam Chongjin Sinuiju Antung Chinampo"
PORTS = {
    "4sp": "Pusan",
    "2sp": "Hungnam Wonsan",
    "1sp": "Inchon Pohang Chinampo Masan Kunsan",
    "2t": "Mokpo Yosu Ulsan Chongjin Songjin",
    "1t": "Haeju Samchok Iwon Sokcho",
}
NAMED_TOWNS = "Pyongyang Inchon Taejon Taegu Masan Pohang Wonsan Hamhung Hungnam Chunchon Hoengsong"
VICTORY_LINES = {
    "un-sudden-death": "Sinuiju Chosan Manpojin Hyesanjin",
    "neck": "Sinanju Kunu-ri Tokchon Hamhung",
    "waist": "Pyongyang Songchon Yangdok Wonsan",
    "kansas": "Yonchon Hwachon Inje Yangyang",
    "wonju": "Suwon Yoju Wonju Samchok",
    "taejon-andong": "Kunsan Taejon Sangju Andong Yongdok",
    "final-pusan": "Masan Miryang Ulsan",
}
SPELLINGS = {"Pyongyang": "P'yongyang", "Pohang": "P'ohang-dong", "Chian": "Ji'an", "Kuantien": "Kuandian"}
SPELLINGS |= {"Linchiang": "Linjiang", "Chonan": "Ch'onan"}
NAMES = {"C49.16": "Yongsan", "B06.05": "Yellow Sea", "B52.27": "Sea of Japan", "A08.27": "Manchuria"}
UNLABELLED = {"Ansong", "Yongdungpo", "Chinhae", "Samnangjin", "Osan", "Sinpo", "Anju", "Onjong", "Changnyong"}

MULTI_TRACK = """
Pyongyang Hwangju Sariwon Sinmak Kumchon-north Kaesong Munsan B30.10 B30.09 B31.09 Seoul Yongdungpo Suwon Pyongtaek Chonan
Chonan Chochiwon Taejon Yongdong Kumchon Waegwan Taegu Miryang Samnangjin C55.13 Pusan
"""
# Railways meet at B31.09 (1.1), reach the sources of 2.10, and run on from Seoul's own hexes.
LOCAL_RAILS = """
B31.09 B31.10 Uijongbu
B31.09 B31.08 Seoul
Songchon B24.34 Tokchon
Sunchon-north B19.34 Kunu-ri
Pusan C55.12
Tunghua Linchiang
Antung A05.09 Kuantien
"""
LOCAL_ROADS = """
Pusan C55.12 C55.13
Seoul B31.08 B31.09
Sunchon-north B19.34 Kunu-ri
Sunchon-north B24.34 Tokchon
Hungnam A36.01 Yonghung
Ulchin B57.01
Changnyong C49.16 Miryang
Hagaru-ri A35.11 A35.12
Antung A05.09 Kuantien
Chian A20.18
"""
# Off the coast, every ten hexes or so. C52.10 is printed (1.1d).
AEP_COASTS = "Sonchon Sukchon Changyon Inchon Taechon Yonggwang Haenam Yosu Pohang Ulchin Sokcho Wonsan Hungnam Songjin"
BOXES = {"japan-box": ["A60.03", "B22.07", "C60.04"], "sea-box": ["A56.03", "B24.06", "C56.04"]}  # on each sheet


def rim(draft: Draft, area: set[Hex]) -> list[Hexside]:
    return [side for side in draft.sides if len(area.intersection(banks(side))) == 1]


def north_of_parallel(hex_: Hex) -> bool:
    """The line that parts the two sides' set-ups in 5.2."""
    return GRID.centre(hex_)[1] <= GRID.centre("B14.14")[1] + 0.01


def air_entry_points(draft: Draft) -> list[Hex]:
    offshore = [h for h in draft.ocean() if draft.sea.issuperset(draft.neighbours[h])]
    return sorted({"C52.10", *(draft.nearest(korea.TOWNS[town], offshore) for town in AEP_COASTS.split())})


def ways(draft: Draft) -> dict[str, Chains]:
    rails: set[Hexside] = set()
    roads: set[Hexside] = set()
    _, northern, *others = korea.routes(korea.RAILWAYS)  # the first two hold the multi-track line
    branches = [["B31.09", *towns[1:]] if towns[0] == "Seoul" else towns for towns in others]
    branches.append(northern[northern.index("Pyongyang") :])
    return {
        "multi-track": draft.routes(korea.routes(MULTI_TRACK), rails),
        "rail": draft.routes([*korea.routes(LOCAL_RAILS), *branches], rails),
        "road": draft.routes(korea.routes(LOCAL_ROADS, korea.HIGHWAYS, korea.ROADS), roads),
        "track": draft.routes(korea.routes(korea.BYWAYS), roads),
    }


def text() -> str:
    draft = Draft(GRID, CORNERS, TOWNS, ANCHORS, [*NAMED, *LAND], SEA, " ".join(PORTS.values()).split())

    def at(towns: str) -> list[Hex]:
        return [draft.towns[town] for town in towns.split()]

    def ashore(hexes: Iterable[Hex]) -> set[Hex]:
        return draft.land.intersection(hexes)

    towns = draft.settle([*CITIES.split(), *TOWNS, *korea.TOWNS])
    labels = {h: SPELLINGS.get(name, name) for h, name in towns.items() if name not in UNLABELLED} | NAMES
    labels |= {h: box.replace("-", " ").title() for box, hexes in BOXES.items() for h in hexes}
    cities = {*at(CITIES), *SEOUL, *PUSAN}

    frontier = [*korea.course("Yalu")[::-1], *PAEKTU, *korea.course("Tumen")]
    china = ashore(draft.inside([*frontier, (131.5, 42.2), (131.5, 43.5), (123, 43.5), (123, 39.5)]))
    china = (china | CHINA) - NOT_CHINA
    north = {h for h in draft.land - china if north_of_parallel(h)}
    border = rim(draft, china)
    paektu = draft.inside([(128.0, 41.9), (128.55, 41.9), (128.55, 42.2), (128.0, 42.2)])
    draft.river_sides = {side for side in border if not paektu.issuperset(banks(side))}
    draft.rivers(river for river in korea.RIVERS if river not in ("Yalu", "Tumen"))

    straits = {side for side in draft.straits() if not {*NAMED, *LAND}.issuperset(banks(side))}
    draft.barred, draft.shunned = {*LAKES.split(), "B32.09/B32.10"}, straits | set(border)
    routes = ways(draft)
    on_route = {h for chains in routes.values() for _, hexes in chains for h in hexes}
    straits -= {side for chains in routes.values() for _, hexes in chains for side in draft.links(hexes)}

    terrain = draft.terrain({"open": 0, "low-hills": 90, "hills": 190, "rough": 370, "mountain": 620})
    terrain |= {h: "rough" for h in {*NAMED, *towns} - on_route if terrain[h] == "mountain"}  # guns set up in some
    terrain |= dict.fromkeys([*cities, "B29.09", "B33.01"], "open") | dict.fromkeys(draft.sea, "sea")

    places = {
        "minor-city": sorted(cities),
        "village": sorted({*towns, "C49.16"} - cities),
        **{f"port-{size}": PUSAN if names == "Pusan" else at(names) for size, names in PORTS.items()},
        "seoul": SEOUL,
        "pusan": PUSAN,
        **{town.lower(): at(town) for town in NAMED_TOWNS.split()},
        **{f"line-{name}": at(names) for name, names in VICTORY_LINES.items()},
        "line-communist-sudden-death": PUSAN,
        "aep": air_entry_points(draft),
        **BOXES,
        "ppz": draft.runs(ashore(PPZ)),
        "north-korea": draft.runs(north),
        "china": draft.runs(china),
    }
    letters = {"o": "open", "l": "low-hills", "h": "hills", "R": "rough", "M": "mountain", "~": "sea"}
    lines = [
        *draft.opening("forgotten-war", "Korea: The Forgotten War", letters, terrain),
        "  hexsides:",
        *entry("minor-river:", sorted(draft.river_sides - straits - set(LAKES.split()))),
        *entry("lake:", LAKES.split(), "The Chosin and Fusen reservoirs"),
        *entry("sea:", sorted(straits), "All water, though both hexes hold land"),
        *entry("parallel:", rim(draft, north | china)),
        *entry("border:", border),
        *entry("ppz-line:", rim(draft, set(PPZ))),
        *route_entries(routes),
        "  places:",
        *(row for name, hexes in places.items() for row in entry(f"{name}:", hexes)),
        *label_entries(labels),
    ]
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    OUTPUT.write_text(text(), encoding="utf-8")
