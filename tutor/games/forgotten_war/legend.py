"""The map's words, and the counters in the colours of 1.4."""

from tutor.engine.look import Face, Feature, Legend
from tutor.engine.words import counted, figure, listed
from tutor.games.forgotten_war.components import Pos
from tutor.games.forgotten_war.counters import Unit, Value, sp_words

COLOURS = {
    "nk": ("#c49a3a", "#111111"),
    "china": ("#c8401e", "#ffffff"),
    "soviet": ("#a81c1c", "#ffffff"),
    "rok": ("#c5dfb0", "#111111"),
    "us": ("#5c6b2f", "#ffffff"),
    "usmc": ("#1f6b66", "#ffffff"),
    "usn": ("#1b3a70", "#ffffff"),
    "usaf": ("#a9d0ee", "#111111"),
    "cw": ("#b9bd7a", "#111111"),
    "un": ("#d9d9d9", "#111111"),
}
PLANE_COLOURS = {"nk": ("#dcc59a", "#111111"), "china": ("#f2a288", "#111111"), "cw": ("#c9ba8b", "#111111")}
SIZE_MARKS = {"company": "I", "battalion": "II", "regiment": "III", "group": "III", "brigade": "X", "division": "XX"}
SIZE_MARKS |= {"corps": "XXX", "army": "XXXX", "army-group": "XXXXX"}
SYMBOLS = {
    "naval-garrison": "garrison",
    "motorcycle": "motorized-infantry",
    "armored-car": "armored-cavalry",
    "armored-artillery": "self-propelled-artillery",
    **dict.fromkeys(("pax", "eq"), "replacement"),
    **dict.fromkeys(("wagon", "porter"), "truck"),
    **dict.fromkeys(("carrier", "sag", "landing-craft", "lst"), "ship"),
}
SHIP_MARKS = {"carrier": "CVG", "sag": "SAG", "landing-craft": "LC", "lst": "LST"}
MARKER_NAMES = {"reserve": "Reserve", "strat": "Strat", "exploit": "Exploit", "dg": "DG"}
BOX_NAMES = {"japan": "Japan", "sea": "Sea", "interdiction": "Interdiction", "intervention": "Intervention"}
PORTS = {"port-1t": 1, "port-2t": 2, "port-1sp": 4, "port-2sp": 8, "port-4sp": 16}
"""Each kind of port, with its capacity in tokens."""
VICTORY_LINES = {
    "line-un-sudden-death": "UN Sudden Death",
    "line-neck": "The Neck",
    "line-waist": "The Waist",
    "line-kansas": "Kansas",
    "line-wonju": "Wonju",
    "line-taejon-andong": "Taejon-Andong",
    "line-final-pusan": "Final Pusan",
    "line-communist-sudden-death": "Communist Sudden Death",
}
TOWNS: tuple[str, ...] = (
    "seoul",
    "pusan",
    "pyongyang",
    "inchon",
    "taejon",
    "taegu",
    "masan",
    "pohang",
    "hamhung",
    "hungnam",
)
TOWNS += ("wonsan", "chunchon", "hoengsong")


def _badges(unit: Unit) -> tuple[str, ...]:
    badges = [MARKER_NAMES[unit.marker]] if unit.marker else []
    badges += ["Move"] * (unit.mode == "move" and unit.is_combat and not unit.is_repl and unit.marker != "strat")
    badges += [f"−{unit.lost}"] * bool(unit.lost) + ["OOS"] * unit.oos + ["Fuel"] * unit.fuelled
    badges += [unit.stocks.title()] * (unit.stocks != "full") + ["Inactive"] * (not unit.active)
    return (*badges, *["Aboard"] * bool(unit.aboard and not unit.is_plane))


def _printing(unit: Unit) -> tuple[str, str, list[str], tuple[Value, ...]]:
    """The size mark, the bottom line, the same in words, and the values shown."""
    strength, moves = figure(unit.face_strength), f"movement {unit.face_ma} ({unit.face_mobility})"
    if unit.is_dump:
        return "", f"{figure(unit.sp)} SP", [sp_words(unit.tokens)], ()
    if unit.is_transport:
        facts = [counted(unit.points, "point"), f"carrying {sp_words(unit.tokens)}", moves]
        return unit.type.title(), f"{figure(unit.sp)} of {unit.points}", facts, ("ma",)
    if unit.is_plane:
        rating = f"({unit.air})" if unit.defence_only else str(unit.air)
        load = f"lifts {sp_words(int(unit.capacity * 4))}" if unit.role == "transport" else f"barrage {strength}"
        line = f"{rating}-{figure(unit.capacity) if unit.role == 'transport' else strength}"
        return (
            unit.role[:3].upper(),
            line,
            [f"air combat {rating}", load, f"range {unit.range}"],
            ("air", "strength", "range"),
        )
    if unit.type == "sag":
        return "SAG", strength, [f"barrage {strength}", f"range {unit.range}"], ("strength", "range")
    if unit.is_ship:
        holds = unit.capacity if unit.type == "carrier" else unit.points
        return SHIP_MARKS[unit.type], f"[{figure(holds)}]", [f"capacity {figure(holds)}"], ()
    if unit.is_hq:
        facts = [f"throw range {unit.face_throw}", moves]
        return SIZE_MARKS[unit.size], f"{unit.face_throw}-{unit.face_ma}", facts, ("throw", "ma")
    facts = [f"{'barrage' if unit.is_artillery else 'strength'} {strength}", f"action rating {unit.ar}", moves]
    facts += [f"range {unit.range}"] * unit.is_artillery + [counted(unit.steps, "step")] * (unit.steps > 1)
    line = f"{f'({strength})' if unit.defence_only else strength}-{unit.ar}-{unit.face_ma}"
    mark = unit.type.title() if unit.is_repl else SIZE_MARKS[unit.size]
    return mark, line, facts, ("strength", "ar", "ma", "range") if unit.is_artillery else ("strength", "ar", "ma")


def face(position: Pos, unit: Unit) -> Face:
    size, factors, facts, shown = _printing(unit)
    badges, ours = _badges(unit), [value.upper() if len(value) == 2 else value for value in shown if unit.caveat(value)]
    named = unit.type.upper() if unit.type in ("hq", "lst", "sag") else unit.type.replace("-", " ")
    kind = unit.model or named + f" {unit.size}" * (unit.is_combat and not unit.is_repl)
    where = f"the {BOX_NAMES[unit.box]} Box" if unit.box else unit.hex
    return Face(
        *((unit.is_plane and PLANE_COLOURS.get(unit.nationality)) or COLOURS[unit.nationality]),
        symbol=SYMBOLS.get(unit.type, unit.type),
        size=size,
        label="Dump" if unit.is_dump and unit.hex in unit.id else unit.id,
        factors=factors,
        raised=str(unit.range) if unit.is_artillery or unit.type == "sag" else "",
        badges=badges,
        reduced=bool(unit.lost),
        description=f"{unit.id}, {unit.side} {kind} in {where}: {', '.join([*facts, *badges])}"
        + f" (stand-in {listed(ours)})" * bool(ours),
    )


LEGEND = Legend(
    terrain={
        "open": Feature("Open", "plain"),
        "low-hills": Feature("Low hills", "low-hills"),
        "hills": Feature("Hills", "hill"),
        "rough": Feature("Rough", "rough"),
        "mountain": Feature("Mountain", "mountain"),
        "sea": Feature("Sea", "deep-water"),
        "off-map": Feature("Not in play", "off-limits"),
    },
    hexsides={
        "minor-river": Feature("Minor river", "minor-river"),
        "lake": Feature("Lake", "lake"),
        "impassable": Feature("Impassable", "impassable"),
        "sea": Feature("All-sea hexside", "water"),
        "parallel": Feature("38th Parallel", "parallel"),
        "border": Feature("Chinese border", "border"),
        "ppz-line": Feature("Pusan Perimeter Zone", "boundary"),
        "victory-line": Feature("Victory line", "victory-line"),
    },
    routes={
        "road": Feature("Road", "road"),
        "track": Feature("Track", "track"),
        "rail": Feature("Railroad", "rail"),
        "multi-track": Feature("Multi-track railroad", "rail"),
    },
    places={
        "village": Feature("Village", "village"),
        "minor-city": Feature("Minor city", "city"),
        **{name: Feature(f"Port, {sp_words(tokens)}", "port") for name, tokens in PORTS.items()},
        "china": Feature("China", "none"),
        "north-korea": Feature("North Korea", "none"),
        "ppz": Feature("Pusan Perimeter Zone", "none"),
        "aep": Feature("Air Entry Point", "letter-1:AEP"),
        "japan-box": Feature("Japan Box", "letter-1:JPN"),
        "sea-box": Feature("Sea Box", "letter-1:SEA"),
        "un-source": Feature("UN supply source", "supply-1"),
        "communist-source": Feature("Communist supply source", "supply-2"),
        **{name: Feature(f"Victory hex, {title}", "flag") for name, title in VICTORY_LINES.items()},
        **{name: Feature(name.title(), "none") for name in TOWNS},
    },
    markers={
        **{f"hedgehog-{level}": Feature(f"Hedgehog, level {level}", f"letter:H{level}") for level in (1, 2, 3, 4)},
        **{f"air-base-{level}": Feature(f"Air base, level {level}", f"letter:AB{level}") for level in (1, 2, 3)},
        "un-trainbusting": Feature("UN Trainbusting", "letter-1:TB"),
        "communist-trainbusting": Feature("Communist Trainbusting", "letter-2:TB"),
        "lst-port": Feature("LST port", "port"),
        "mushroom-cloud": Feature("Mushroom cloud", "blast"),
        "nuclear-interdiction": Feature("Nuclear interdiction", "letter:NUKE"),
    },
    hexside_markers={},
    face=face,
)
