"""Drills on air points."""

from collections.abc import Iterator

from tutor.engine.coursework import Brief, Topic
from tutor.engine.drafting import Draft, maker
from tutor.engine.words import counted, listed
from tutor.games.inchon.model.counters import NKPA, UN
from tutor.games.inchon.model.landmarks import KIMPO, SUWON_AIRFIELD
from tutor.games.inchon.rules.air_power import BASIC_AIR_POINTS, air_allowance
from tutor.games.inchon.teaching.drills.battles import Battlefield
from tutor.games.inchon.teaching.drills.table import Table


def _airfields(table: Table) -> dict[str, str]:
    """Both airfields on a road, by name."""
    north, south = table.spot((3, 5), (1, 2)), table.spot((5, 7), (table.rows - 1, table.rows))
    table.name(north, KIMPO.place, KIMPO.name)
    table.name(south, SUWON_AIRFIELD.place, SUWON_AIRFIELD.name)
    table.way("road", table.spot((1, 1)), north, table.spot((6, 7), (3, 4)), south)
    table.scenery()
    return {"Kimpo": north, "Suwon": south}


@maker(
    "air",
    "next-turn",
    "air-carries-over airfields-alike lost-airfield-pays",
    f"Start from {BASIC_AIR_POINTS}, whatever is left on the track.",
    f"Add {KIMPO.air_points} if the UN controls Kimpo, and {SUWON_AIRFIELD.air_points} if it controls Suwon.",
    tries=2,
)
def next_allowance(brief: Brief) -> Iterator[Draft]:
    table = Table(brief)
    fields = _airfields(table)
    first = brief.aim[0].name
    held = [name for name in fields if table.chance(0.5)]
    if first == "airfields-alike":
        held = sorted({*held, "Suwon"})
    elif first == "lost-airfield-pays":
        held = held[:1]
    others = [name for name in fields if name not in held]
    lost = [table.pick(others)] if others and table.needs("lost-airfield-pays", otherwise=0.2) else []
    for name, hex_ in fields.items():
        table.put(UN if name in held else NKPA, "foot", hex_)
    table.control |= {fields[name]: NKPA for name in lost}
    left = table.pick((2, 3, 4, 6, 7, 8))
    story = f"The UN holds {listed(sorted(held)) or 'no airfield'}" + "".join(f", and has lost {n} again" for n in lost)
    prompt = f"{story}. The turn ends with {left} air points unused. How many has the UN for the next turn?"
    yield table.position(NKPA, "shock-removal", air_points=left), {}, prompt


@maker(
    "air",
    "left",
    "airfield-pays-at-once air-only-attacks air-refills",
    "The track is set once a turn, at its start, and only goes down.",
    "What is left serves both player-turns. A newly taken airfield counts from the next turn.",
    tries=1,
    assumes=(air_allowance,),
)
def points_left(brief: Brief) -> Iterator[Draft]:
    table = Table(brief)
    fields, spent = _airfields(table), [table.random.randint(2, 6) for _ in range(table.level)]
    taken = table.pick(fields) if brief.aim[0].name == "airfield-pays-at-once" else ""
    for name, hex_ in fields.items():
        table.put(UN if name == taken else NKPA, "foot", hex_)
    table.put(UN, "foot", table.pick(table.empty(table.ring(fields["Kimpo"], 2, 2))))
    story = f"The UN began the turn with {BASIC_AIR_POINTS} air points"
    if taken:
        story += f", took {taken} airfield in its Movement Phase"
    story += f" and has spent {listed(spent, 'and then')} on attacks."
    ask = "How many has it left in this Combat Phase?" if taken else "How many can it use in the NKPA player-turn?"
    yield (
        table.position(UN if taken else NKPA, "combat", air_points=BASIC_AIR_POINTS - sum(spent)),
        {},
        f"{story} {ask}",
    )


@maker(
    "attack",
    "legal",
    "air-only-attacks air-refills",
    "One allowance of air points serves both player-turns.",
    "The UN may defend with any that it has not spent, and no more.",
    tries=1,
    assumes=(air_allowance,),
)
def air_in_defence(brief: Brief) -> Iterator[Draft]:
    table = Table(brief, 7, 5)
    field = Battlefield.on(table, NKPA)
    for post in (0, 1, 0)[: table.level]:
        field.attacker(post=post)
    field.defender()
    left = table.random.randint(3, 9)
    air = left + table.random.randint(1, 3) if brief.aim[0].name == "air-refills" else left - table.pick((0, 1, 2))
    story = f"The UN spent {BASIC_AIR_POINTS - left} of its {BASIC_AIR_POINTS} air points in its own player-turn. Now {field.story()}"
    prompt = f"{story} May the UN add {counted(air, 'air point')} to the defence?"
    yield table.position(NKPA, "combat", air_points=left), field.arguments(defence_air=air), prompt


TOPIC = Topic("air", "Air power", (next_allowance, points_left, air_in_defence))
