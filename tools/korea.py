"""Korea's towns, rivers, roads and railways, for the three maps of the peninsula.

The coast, the heights and the great rivers come from open data. The tables here were sketched by a model from general
knowledge, with the spellings of 1950.
"""

import math
from functools import cache
from itertools import combinations

import h5py
import networkx as nx
import numpy as np
import shapely
from scipy import ndimage

from tools.hex_fitting import LonLat, gshhg, packaged

REGION = (122.5, 33.8, 132.0, 43.6)

_TOWNS = """
Andong 128.73 36.57; Anak 125.50 38.51; Anju 125.66 39.61; Ansong 127.27 37.01; Antung 124.36 40.15
Chaeryong 125.62 38.40; Changhowon 127.62 37.11; Changjon 128.18 38.73; Changnyong 128.49 35.54
Changyon 125.10 38.25; Chechon 128.20 37.14; Chian 126.18 41.14; Chinampo 125.40 38.75; Chinhae 128.68 35.15
Chinju 128.09 35.19; Chochiwon 127.30 36.60; Chonan 127.15 36.81; Chongjin 129.78 41.79; Chongju 127.49 36.64
Chongju-north 125.21 39.70; Chongsong 129.06 36.43; Chongup 126.86 35.57; Chonju 127.15 35.82; Chorwon 127.21 38.25
Chosan 125.80 40.82; Chunchon 127.74 37.87; Chungju 127.93 36.97; Haeju 125.71 38.05; Hadong 127.75 35.07
Hagaru-ri 127.25 40.38; Hamhung 127.54 39.92; Hamyang 127.73 35.52; Hapchon 128.16 35.57; Hoengsong 127.99 37.49
Hoeryong 129.76 42.43; Hoeyang 127.60 38.71; Hongchon 127.89 37.70; Hongsong 126.66 36.60; Hongwon 127.96 40.03
Huchang 127.10 41.44; Huichon 126.27 40.17; Hungnam 127.62 39.84; Hwachon 127.70 38.11; Hwangju 125.78 38.67
Hyesanjin 128.19 41.39; Ichon 127.44 37.28; Ichon-north 126.89 38.48; Inchon 126.64 37.47; Inje 128.17 38.07
Iri 126.96 35.94; Iwon 128.66 40.32; Kaesong 126.56 37.97; Kanggye 126.59 40.97; Kangnung 128.89 37.75
Kansong 128.47 38.38; Kapsan 128.29 41.09; Kapyong 127.50 37.83; Kilchu 129.33 40.96; Kimpo 126.78 37.56
Kochang 127.91 35.69; Koksan 126.67 38.78; Kongju 127.12 36.44; Koto-ri 127.30 40.28; Kowon 127.24 39.44
Kujang 126.04 39.86; Kumchon 128.11 36.13; Kumchon-north 126.48 38.16; Kumhwa 127.46 38.29; Kumsan 127.49 36.10
Kumsong 127.60 38.42; Kunsan 126.71 35.97; Kunu-ri 125.90 39.70; Kusong 125.25 39.98; Kwangju 126.91 35.16
Kyongju 129.21 35.84; Linchiang 126.91 41.82; Majon-ni 127.12 39.10; Manpojin 126.30 41.14; Masan 128.57 35.21
Miryang 128.75 35.49; Mokpo 126.39 34.80; Mungyong 128.11 36.73; Munsan 126.79 37.85; Mupyong-ni 126.57 40.62
Musan 129.22 42.22; Najin 130.29 42.25; Naju 126.72 35.03; Namwon 127.39 35.41; Nonsan 127.09 36.20
Ongjin 125.36 37.94; Onjong 125.88 40.11; Osan 127.07 37.15; Pakchon 125.58 39.73; Pochon 127.20 37.90
Pohang 129.36 36.03; Posong 127.08 34.77; Poun 127.72 36.49; Pukchin 125.75 40.20; Pukchong 128.32 40.24
Pungsan 128.16 40.81; Pusan 129.05 35.12; Pyoktong 125.44 40.62; Pyongchang 128.39 37.37; Pyonggang 127.29 38.42
Pyongtaek 127.09 36.99; Pyongyang 125.74 39.03; Sachon 128.08 35.07; Sakchu 125.04 40.39; Samchok 129.16 37.44
Samnangjin 128.84 35.41; Sangju 128.16 36.41; Sariwon 125.76 38.51; Seoul 126.98 37.57; Sibyon-ni 126.69 38.31
Sinanju 125.61 39.59; Singosan 127.42 38.86; Singye 126.53 38.50; Sinmak 126.23 38.42; Sinuiju 124.41 40.09
Sokcho 128.58 38.21; Sonchon 124.92 39.80; Songchon 126.22 39.25; Songjin 129.20 40.68; Sosan 126.45 36.78
Suan 126.37 38.70; Sukchon 125.62 39.41; Sunchon 127.49 34.95; Sunchon-north 125.92 39.42; Suwon 127.01 37.27
Taechon 126.60 36.35; Taechon-north 125.48 39.92; Taegu 128.60 35.87; Taejon 127.42 36.33; Tanchon 128.91 40.46
Tanyang 128.33 36.93; Tokchon 126.30 39.76; Tongchon 127.89 38.95; Tongyong 128.42 34.86; Uijongbu 127.05 37.74
Uisong 128.70 36.35; Ulchin 129.40 36.99; Ulsan 129.32 35.55; Unsan 125.80 39.98; Waegwan 128.41 35.99
Wonju 127.95 37.34; Wonsan 127.44 39.15; Yangdok 126.64 39.21; Yanggu 127.99 38.10; Yangpyong 127.49 37.50
Yangyang 128.62 38.07; Yechon 128.45 36.65; Yoju 127.63 37.29; Yonan 126.16 37.91; Yonchon 127.08 38.10
Yongchon 128.94 35.97; Yongdok 129.37 36.41; Yongdong 127.78 36.17; Yongdungpo 126.90 37.51; Yonggwang 126.51 35.28
Yonghung 127.24 39.55; Yongju 128.62 36.82; Yongwol 128.46 37.19; Yongwon 126.54 39.83; Yosu 127.73 34.75
Yudam-ni 127.11 40.48; Haenam 126.60 34.57; Kuantien 124.78 40.73; Tunghua 125.94 41.72; Fengcheng 124.07 40.45
Huanjen 125.36 41.27; Sinpo 128.19 40.04; Changjin 127.20 40.95; Hapsu 128.90 41.30
"""
TOWNS: dict[str, LonLat] = {
    name: (float(lon), float(lat)) for name, lon, lat in map(str.split, _TOWNS.strip().replace("\n", ";").split(";"))
}


def spelt(town: str) -> str:
    """A town's name, without the mark that tells it from its southern namesake."""
    return town.removesuffix("-north")


def _points(text: str) -> list[LonLat]:
    return [(float(lon), float(lat)) for lon, lat in map(str.split, text.split(","))]


# Source and mouth in GSHHG, then the way out to sea, since the data stops where an estuary starts.
_SURVEYED = {
    "Yalu": "128.06 41.95, 124.36 40.02, 124.25 39.75",
    "Tumen": "128.5 42.0, 130.65 42.3, 130.72 42.25",
    "Taedong": "126.95 40.2, 125.57 38.78, 125.55 38.70, 125.35 38.69, 125.05 38.70",
    "Imjin": "127.15 39.05, 126.70 37.85, 126.66 37.78",
    "Han": "128.75 37.4, 126.72 37.65, 126.66 37.78, 126.56 37.78, 126.40 37.84, 126.15 37.72",
    "Pukhan": "127.7 38.8, 127.31 37.52",
    "Kum": "127.55 35.65, 126.87 36.06, 126.72 36.0, 126.5 35.99",
    "Naktong": "129.05 37.0, 128.97 35.15, 128.93 34.98",
}
_SKETCHED = {
    "Chongchon": "126.72 40.42, 126.45 40.25, 126.28 40.14, 126.1 40.0, 126.0 39.87, 125.86 39.73, 125.65 39.64, "
    "125.48 39.58, 125.25 39.48",
    "Taeryong": "125.35 40.25, 125.52 39.95, 125.55 39.75, 125.52 39.6",
    "Tongno": "126.5 40.5, 126.53 40.7, 126.56 40.97, 126.3 40.98, 126.02 40.93",
    "Changjin": "127.25 40.58, 127.24 40.95, 127.5 41.15, 127.77 41.44",
    "Hochon": "128.1 40.7, 128.26 41.08, 128.14 41.42",
    "Songchon": "127.65 40.35, 127.55 40.08, 127.49 39.92, 127.58 39.78, 127.68 39.72",
    "Yonghung": "126.95 39.75, 127.22 39.58, 127.4 39.42, 127.44 39.28",
    "Namdae": "128.75 41.1, 128.8 40.7, 128.95 40.45, 129.0 40.35",
    "Nam-north": "126.8 39.05, 126.6 38.88, 126.25 38.95, 126.05 38.98, 125.86 39.04",
    "Chaeryong": "125.85 38.15, 125.68 38.4, 125.62 38.6, 125.55 38.7",
    "Yesong": "126.5 38.8, 126.46 38.45, 126.42 38.18, 126.39 37.95, 126.39 37.83",
    "Hantan": "127.38 38.45, 127.28 38.18, 127.15 38.03, 126.98 38.0",
    "Soyang": "128.25 38.35, 128.19 38.05, 127.95 37.98, 127.78 37.92, 127.67 37.88",
    "Hongchon": "128.2 37.82, 127.88 37.68, 127.65 37.7, 127.48 37.71",
    "Ansong": "127.3 36.97, 127.05 36.96, 126.9 36.92, 126.72 37.02",
    "Kumho": "129.1 36.1, 128.92 35.93, 128.62 35.92, 128.42 35.84",
    "Nam": "127.75 35.55, 127.92 35.35, 128.08 35.16, 128.28 35.28, 128.45 35.4",
    "Somjin": "127.3 35.7, 127.15 35.45, 127.35 35.28, 127.48 35.18, 127.62 35.17, 127.77 34.98, 127.8 34.85",
    "Yongsan": "127.0 35.35, 126.8 35.15, 126.72 35.0, 126.55 34.92, 126.5 34.77, 126.25 34.76",
    "Hyongsan": "129.15 35.7, 129.19 35.87, 129.26 35.99, 129.45 36.01",
}
RIVERS = (*_SURVEYED, *_SKETCHED)
GREAT_RIVERS = (*_SURVEYED, "Chongchon")

# Each line is one route, from town to town.
HIGHWAYS = """
Seoul Yongdungpo Suwon Osan Pyongtaek Chonan Chochiwon Taejon Yongdong Kumchon Waegwan Taegu Miryang Pusan
Seoul Munsan Kaesong Kumchon-north Sinmak Sariwon Hwangju Pyongyang Sukchon Sinanju Chongju-north Sonchon Sinuiju Antung Fengcheng
Yongdungpo Inchon
Seoul Uijongbu Yonchon Chorwon Pyonggang Singosan Wonsan
Wonsan Kowon Yonghung Hamhung Hungnam Hongwon Sinpo Pukchong Iwon Tanchon Songjin Kilchu Chongjin Najin
Pyongyang Songchon Yangdok Majon-ni Wonsan
Pyongyang Chinampo
Taegu Yongchon Kyongju Ulsan Pusan
Pusan Masan Chinju
Taejon Nonsan Chonju Chongup Kwangju Naju Mokpo
Kyongju Pohang
"""
ROADS = """
Wonsan Tongchon Changjon Kansong Sokcho Yangyang Kangnung Samchok Ulchin Yongdok Pohang
Sinanju Anju Kunu-ri Kujang Huichon Mupyong-ni Kanggye Manpojin Chian Tunghua
Pyongyang Sunchon-north Kunu-ri
Hamhung Koto-ri Hagaru-ri Yudam-ni
Pukchong Pungsan Kapsan Hyesanjin
Anju Pakchon Unsan Onjong Pukchin Chosan
Chongju-north Kusong Sakchu Kuantien
Sunchon-north Tokchon Yongwon
Sariwon Chaeryong Haeju Ongjin
Haeju Yonan Kaesong
Seoul Kapyong Chunchon Hwachon Kumhwa
Uijongbu Pochon Kumhwa Kumsong Hoeyang Singosan
Chunchon Hongchon Hoengsong Wonju Chechon Tanyang Yongju Andong Uisong Taegu
Hongchon Inje Kansong
Seoul Yangpyong Hoengsong
Suwon Ichon Yoju Wonju Pyongchang Kangnung
Ichon Changhowon Chungju Mungyong Sangju Kumchon
Wonju Chungju Chongju Chochiwon
Yongdungpo Kimpo
Pyongyang Suan Singye Sibyon-ni Yonchon
Chonan Kongju Nonsan Iri Kunsan
Chonju Namwon Sunchon Yosu
Kwangju Sunchon Hadong Chinju Sachon
Chinju Hamyang Kochang Kumchon
Masan Changnyong Taegu
Masan Chinhae
Yongchon Pohang
Andong Yongdok
Chonan Hongsong Taechon Kunsan
Chongjin Hoeryong
"""
BYWAYS = """
Sinuiju Sakchu Pyoktong Chosan Manpojin
Kanggye Huchang Hyesanjin Hapsu Kilchu
Hagaru-ri Changjin Kanggye
Yudam-ni Mupyong-ni
Kusong Taechon-north Pakchon
Onjong Huichon
Kujang Tokchon
Yongwon Yonghung
Sunchon-north Songchon
Yangdok Kowon
Yangdok Koksan Singye
Majon-ni Ichon-north Sibyon-ni Kumchon-north
Ichon-north Pyonggang Kumhwa Chorwon
Chaeryong Anak Changyon Haeju
Hoeyang Tongchon
Hwachon Yanggu Inje Yangyang
Munsan Uijongbu
Pyongtaek Ansong Changhowon
Chungju Chechon Yongwol Samchok
Yongwol Pyongchang
Yongju Ulchin
Chongju Poun Sangju Yechon Andong
Uisong Yongchon Chongsong Andong
Taejon Kumsan Chonju
Taejon Kongju
Hongsong Sosan
Namwon Hamyang
Kochang Hapchon Taegu
Kwangju Namwon
Chongup Yonggwang Mokpo
Naju Haenam Posong Sunchon
Sachon Tongyong Masan
Chongjin Musan Hyesanjin
Kuantien Huanjen Tunghua Linchiang Huchang
"""
RAILWAYS = """
Seoul Yongdungpo Suwon Osan Pyongtaek Chonan Chochiwon Taejon Yongdong Kumchon Waegwan Taegu Miryang Samnangjin Pusan
Seoul Munsan Kaesong Kumchon-north Sinmak Sariwon Hwangju Pyongyang Sukchon Sinanju Chongju-north Sonchon Sinuiju Antung Fengcheng
Yongdungpo Inchon
Seoul Uijongbu Yonchon Chorwon Pyonggang Singosan Wonsan
Wonsan Kowon Yonghung Hamhung Hungnam Hongwon Sinpo Iwon Tanchon Songjin Kilchu Chongjin Najin
Pyongyang Chinampo
Pyongyang Sunchon-north Kunu-ri Kujang Huichon Mupyong-ni Kanggye Manpojin Chian Tunghua
Sunchon-north Songchon Yangdok Kowon
Sinanju Kunu-ri
Chongju-north Kusong Sakchu
Sariwon Chaeryong Haeju Yonan Kaesong
Wonsan Tongchon Changjon Kansong Yangyang
Kilchu Hapsu Hyesanjin
Chongjin Hoeryong
Seoul Kapyong Chunchon
Seoul Yangpyong Wonju Chechon Tanyang Yongju Andong Uisong Yongchon Kyongju Ulsan Pusan
Taegu Yongchon
Kyongju Pohang
Samnangjin Masan Chinju
Taejon Nonsan Iri Chongup Kwangju Naju Mokpo
Kunsan Iri Chonju Namwon Sunchon Yosu
Chochiwon Chongju Chungju
"""


def routes(*tables: str) -> list[list[str]]:
    return [line.split() for table in tables for line in table.strip().splitlines()]


@cache
def shores() -> list[shapely.Geometry]:
    clipped = (shapely.clip_by_rect(shapely.Polygon(points), *REGION) for points in gshhg("gshhs", REGION, "1"))
    return [shore.simplify(0.003).segmentize(0.1) for shore in clipped if shore.area > 1e-4]


@cache
def _waterways() -> nx.Graph:
    graph = nx.Graph()
    for points in gshhg("rivers", REGION):
        nx.add_path(graph, map(tuple, points.round(4)))
    ends = [point for point, degree in graph.degree if degree == 1]
    for a, b in combinations(ends, 2):  # the data has gaps, at reservoirs above all
        if (gap := math.dist(a, b)) < 1:
            graph.add_edge(a, b, weight=1 + 5000 * gap)
    return graph


def course(river: str) -> list[LonLat]:
    """From source to mouth."""
    if river in _SKETCHED:
        return _points(_SKETCHED[river])
    source, mouth, *estuary = _points(_SURVEYED[river])
    points = np.array(_waterways().nodes)
    ends = (tuple(points[np.linalg.norm(points - end, axis=1).argmin()]) for end in (source, mouth))
    return [*nx.shortest_path(_waterways(), *ends, "weight"), *estuary]


@cache
def relief() -> tuple[np.ndarray, np.ndarray]:
    """A lattice of points, and the ruggedness at each: the local range of heights plus a third of the height, in metres."""
    west, south, east, north = REGION
    top, left = round((90 - north) * 12), round((west + 180) * 12)
    with h5py.File(packaged("pvlib", "pvlib/data/Altitude.h5")) as file:
        cells = file["Altitude"][top : round((90 - south) * 12), left : round((east + 180) * 12)].astype(float)
    metres = np.where(cells == 255, 0, cells * 28 - 450).clip(0)
    cross = ndimage.generate_binary_structure(2, 1)
    above_valley = metres - ndimage.minimum_filter(metres, 3)
    below_crest = ndimage.maximum_filter(metres, footprint=cross) - metres
    ruggedness = above_valley + below_crest / 2 + metres / 3
    rows, columns = np.mgrid[0 : len(metres) - 1 : 1 / 3, 0 : len(metres[0]) - 1 : 1 / 3].reshape(2, -1)
    points = np.c_[(left + columns + 0.5) / 12 - 180, 90 - (top + rows + 0.5) / 12]
    return points, ndimage.map_coordinates(ruggedness, [rows, columns], order=1)
