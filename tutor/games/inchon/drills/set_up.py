"""Drills on setting up, and on hex control."""

from collections.abc import Iterator

from tutor.engine.coursework import Brief, Topic
from tutor.engine.drafting import Draft, maker
from tutor.games.inchon.components import NKPA, UN
from tutor.games.inchon.drills.table import Table
from tutor.games.inchon.drills.theatre import lay_objectives


@maker(
    "set-up",
    "legal",
    "inland-counts-inchon inland-needs-a-gap",
    "The 42nd starts at least four hexes from Inchon.",
    "Count the hex that it stands in, but not Inchon.",
    tries=1,
)
def far_enough(brief: Brief) -> Iterator[Draft]:
    table = Table(brief)
    port = table.pick(table.coast())
    table.name(port, "inchon", "Inchon")
    table.way("road", port, table.spot((8, 8)))
    table.scenery()
    for _ in range(table.level):
        table.put(NKPA, "foot", table.pick(table.empty(table.ring(port, 0, 1))), area="inchon")
    tank = table.put(NKPA, "tank", table.pick(table.ring(port, 5, 7)), area="inland")
    away = 3 if brief.aim[0].name == "inland-counts-inchon" else 4
    hex_ = table.pick(table.ring(port, away, away))
    prompt = f"{tank.id} belongs to the 42nd Mechanized Regiment. May it set up in {hex_}?"
    yield table.position(NKPA, "nkpa-set-up").but(turn=1), {"unit": tank.id, "hex": hex_}, prompt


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
    story = lay_objectives(table)
    table.scenery(towns=0)
    yield table.position(), {"side": UN}, f"{story} Which of the five named hexes does the UN control?"


TOPIC = Topic("set-up", "Set-up and control", (far_enough, who_controls))
