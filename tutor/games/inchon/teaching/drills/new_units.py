"""Drills on reinforcements and replacements."""

from collections.abc import Iterator
from dataclasses import replace

from tutor.engine.coursework import Brief, Topic
from tutor.engine.drafting import Draft, maker
from tutor.engine.grid import Hex
from tutor.engine.words import counted, signed, spelled
from tutor.games.inchon.model.charts import FIRST_105TH_TURN
from tutor.games.inchon.model.counters import LAST_TURN, NKPA, UN, Unit
from tutor.games.inchon.model.state import Arrival
from tutor.games.inchon.rules.nkpa_reinforcements import BLOCKED_ENTRY_DELAY, SUWON_DRM
from tutor.games.inchon.teaching.drills.table import Table


def _off_map(table: Table, side: str, hex_: Hex) -> Unit:
    unit = table.put(side, "foot", hex_)
    return replace(table.units.pop(unit.id), id="1/7" if side == UN else "1/25")


@maker(
    "arrival",
    "turn",
    "plus-is-a-turn plus-counts-from-landing delay-spares-later-units",
    "Add the counter's figure to the turn on which Inchon fell.",
    "Then add every turn that the port has lost since.",
    tries=2,
)
def due_at_the_port(brief: Brief) -> Iterator[Draft]:
    table = Table(brief, 7, 5)
    port = table.pick(table.coast())
    table.name(port, "inchon", "Inchon", UN)
    table.way("road", port, table.spot((7, 7)))
    table.scenery()
    table.put(UN, "foot", table.pick(table.ring(port, 1, 3)))
    taken = table.pick((2, 3)) if table.needs("plus-counts-from-landing", otherwise=0.4) else 1
    jam = table.pick((1, 2))
    delay = jam if table.needs("delay-spares-later-units", otherwise=0.3) else 0
    unit, after = _off_map(table, UN, port), table.pick((4, 5, 6, 10, 11))
    schedule = (Arrival(name=unit.id, by="inchon", after=after, units=(unit,)),)
    story = f"Inchon fell on turn {taken}."
    if delay:
        story += f" A jam in the port has since held up earlier arrivals for {counted(delay, 'turn')}."
    position = table.position(UN, "new-units", schedule=schedule, inchon_taken=taken, delay=delay)
    prompt = f"{story} On which turn does {unit.id}, marked +{after}, land?"
    yield position.but(turn=taken + delay + 1), {"unit": unit.id}, prompt


def _railroad(table: Table) -> tuple[tuple[Hex, ...], Unit, tuple[Arrival, ...]]:
    """A line from the north edge, with a unit due at its head on turn 4."""
    line = table.way("rail", table.spot((7, 8), (1, 1)), table.spot((5, 6), (3, 4)), table.spot((2, 2), (4, 5)))
    table.terrain |= dict.fromkeys((line[table.pick((1, 2))], line[-1]), "urban")
    table.scenery(line, towns=0)
    unit = _off_map(table, NKPA, line[0])
    return line, unit, (Arrival(name=unit.id, by="edge", turn=4, units=(unit,)),)


@maker(
    "entry",
    "hexes",
    "friends-open-the-track only-troops-block-entry trains-stop-anywhere",
    "The entry hex is one choice, and each town on its railroad is another.",
    "The track ends at the first UN unit or zone, even with an NKPA unit in that hex.",
    tries=6,
)
def by_rail(brief: Brief) -> Iterator[Draft]:
    table = Table(brief)
    line, unit, schedule = _railroad(table)
    cut = table.pick(line[3:-1])
    post = table.pick(h for h in table.around(cut) if h not in line)
    if table.needs("friends-open-the-track", "only-troops-block-entry", otherwise=0.3):
        table.put(UN, "foot", post)
    if table.needs("friends-open-the-track"):
        for hex_ in (h for h in table.around(post) if h in line):
            table.put(NKPA, "foot", hex_)
    prompt = f"{unit.id} is due in {line[0]}. Pick every hex where it could be placed."
    yield table.position(NKPA, "new-units", schedule=schedule), {"unit": unit.id}, prompt


@maker(
    "arrival",
    "turn",
    "blocked-for-one-turn only-troops-block-entry",
    "Is the entry hex in a UN zone?",
    f"A blocked entry hex costs {spelled(BLOCKED_ENTRY_DELAY)} turns.",
    tries=1,
)
def held_at_the_edge(brief: Brief) -> Iterator[Draft]:
    table = Table(brief)
    line, unit, (group,) = _railroad(table)
    table.put(UN, "foot", table.pick(table.around(line[0])))
    turn = table.pick((4, 5, 6, 8))
    position = table.position(NKPA, "new-units", schedule=(replace(group, turn=turn),)).but(turn=turn)
    yield (
        position,
        {"unit": unit.id},
        f"It is turn {turn}, and {unit.id} is due in {line[0]}. On which turn does it come?",
    )


@maker(
    "105th",
    "roll",
    "suwon-needs-a-garrison",
    "A regiment comes on a modified roll of the number or less.",
    f"The roll is at {signed(SUWON_DRM)} while the UN controls Suwon.",
    tries=1,
)
def the_105th(brief: Brief) -> Iterator[Draft]:
    table = Table(brief, 7, 5)
    suwon, turn = table.spot((3, 5), (4, 4)), table.random.randint(FIRST_105TH_TURN, LAST_TURN)
    table.name(suwon, "suwon", "Suwon", UN)
    table.terrain[suwon] = "urban"
    table.way("road", table.spot((2, 6), (1, 1)), suwon, table.spot((3, 5), (5, 5)))
    table.scenery(towns=0)
    table.put(UN, "foot", table.pick(table.ring(suwon, 2, 3)))
    number = brief.blank.charts["turn-track"].rows[str(turn)]["105th"].value
    story = f"The 105th's number is {number} this turn. The UN was the last to enter Suwon."
    prompt = f"{story} What is the highest roll that brings a regiment? Answer 0 if none does."
    yield table.position(NKPA, "new-units").but(turn=turn), {}, prompt


@maker(
    "replacements",
    "hexes",
    "anything-is-rebuilt rebuilt-out-of-supply",
    "Only infantry is rebuilt, never tanks or guns.",
    "A unit with any supply marker is ruled out.",
    tries=1,
)
def who_is_rebuilt(brief: Brief) -> Iterator[Draft]:
    table = Table(brief, 7, 5)
    table.way_across()
    table.scenery()
    units = []
    if table.needs("rebuilt-out-of-supply", otherwise=0.4):
        column, row = table.random.randint(2, 6), table.random.randint(2, 4)
        for beside in (row - 1, row + 1):
            table.put(UN, "foot", table.at(column, beside))
        units.append(table.put(NKPA, "foot", table.at(column, row), oos=1))
    kinds = ["foot"] * table.pick((1, 2))
    if table.needs("anything-is-rebuilt", otherwise=0.4):
        kinds += ("tank", "gun")[: table.level]
    zoned = {h for unit in table.units.values() if unit.side == UN for h in table.around(unit.hex)}
    units += [
        table.put(NKPA, kind, table.pick(h for h in table.empty(table.terrain) if h not in zoned)) for kind in kinds
    ]
    for unit in units:
        table.units[unit.id] = unit.flipped()
    prompt = "It is turn 8, and every NKPA counter is reduced. Pick the hexes of those that could take a replacement."
    yield table.position(NKPA, "new-units").but(turn=8), {"side": NKPA}, prompt


TOPICS = (
    Topic("new-units", "New units", (due_at_the_port, by_rail, held_at_the_edge, the_105th)),
    Topic("replacements", "Replacements", (who_is_rebuilt,)),
)
