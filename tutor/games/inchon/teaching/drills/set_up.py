"""Drills on setting up, and on hex control."""

from collections.abc import Iterator

from tutor.engine.coursework import Brief, Topic
from tutor.engine.drafting import Draft, maker, route_words
from tutor.engine.words import spelled
from tutor.games.inchon.model.counters import NKPA, UN
from tutor.games.inchon.rules.set_up import LEAST_INLAND
from tutor.games.inchon.teaching.drills.table import Table

_INLAND = (
    "inland-counts-inchon inland-needs-a-gap",
    f"The 42nd starts at least {spelled(LEAST_INLAND)} hexes from Inchon.",
    "Count the hex that it stands in, but not Inchon.",
)
"""What its drills catch, and their hints."""


@maker("set-up", "legal", *_INLAND, tries=1)
def far_enough(brief: Brief) -> Iterator[Draft]:
    table = Table(brief)
    port = table.pick(table.coast())
    table.name(port, "inchon", "Inchon")
    table.way("road", port, table.spot((8, 8)))
    table.scenery()
    for _ in range(table.level):
        table.put(NKPA, "foot", table.pick(table.empty(table.ring(port, 0, 1))), area="inchon")
    tank = table.put(NKPA, "tank", table.pick(table.ring(port, 5, 7)), area="inland")
    away = LEAST_INLAND - 1 if brief.aim[0].name == "inland-counts-inchon" else LEAST_INLAND
    hex_ = table.pick(table.ring(port, away, away))
    prompt = f"{tank.id} belongs to the 42nd Mechanized Regiment. May it set up in {hex_}?"
    yield table.position(NKPA, "nkpa-set-up").but(turn=1), {"unit": tank.id, "hex": hex_}, prompt


@maker("set-up", "hexes", *_INLAND, tries=2)
def where_inland(brief: Brief) -> Iterator[Draft]:
    table = Table(brief, 6, 4)
    port = table.pick(table.coast())
    table.name(port, "inchon", "Inchon")
    table.way("road", port, table.spot((6, 6)))
    table.scenery(hills=1)
    table.put(NKPA, "foot", port, area="inchon")
    tank = table.put(NKPA, "tank", table.pick(table.empty(table.ring(port, 1, 2))), area="inland")
    prompt = f"{tank.id} belongs to the 42nd Mechanized Regiment, and is misplaced. Pick every hex where it may set up."
    yield table.position(NKPA, "nkpa-set-up").but(turn=1), {"unit": tank.id}, prompt


@maker(
    "objectives",
    "hexes",
    "control-needs-a-garrison zones-take-hexes",
    "Every hex starts as the NKPA's.",
    "A hex belongs to the last side whose ground unit entered it.",
    tries=2,
)
def who_controls(brief: Brief) -> Iterator[Draft]:
    table = Table(brief)
    prizes = table.random.sample(table.ring(table.spot((4, 5), (3, 4)), 0, 2), 2 + table.level)
    table.places["objective"] = frozenset(prizes)
    unit = table.put(UN, "foot", table.pick(h for h in table.around(prizes[0]) if h not in prizes))
    path = table.walk(unit.hex, 3 + table.level, prizes)
    table.scenery((*path, *prizes), towns=0)
    prompt = (
        f"The NKPA controls every victory hex. {unit.id} moves {route_words(path)}. Which does the UN then control?"
    )
    yield table.position(), {"side": UN, "unit": unit.id, "path": path}, prompt


TOPIC = Topic("set-up", "Set-up and control", (far_enough, where_inland, who_controls))
