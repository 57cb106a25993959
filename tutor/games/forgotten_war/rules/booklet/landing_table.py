"""3.8 The Amphibious Landing Table."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from tutor.engine.dice import TWO_DICE, chances_of
from tutor.engine.position import AnyPosition
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling
from tutor.engine.words import signed
from tutor.engine.worksheet import Sum, Worksheet
from tutor.games.forgotten_war.model.booklet.calendar import today
from tutor.games.forgotten_war.model.booklet.charts import column_for, label
from tutor.games.forgotten_war.rules.booklet.modifiers import modifier, summed

CARRIER_RANGE, CARRIER_STRENGTH = 10, 20
Beach: TypeAlias = Literal["open", "village", "low-hills", "hills", "rough", "city", "minor-city", "port"]
BEACH_ROWS = {
    **dict.fromkeys(("open", "village"), "open-or-village"),
    **dict.fromkeys(("low-hills", "hills"), "low-hills-or-hills"),
    **dict.fromkeys(("city", "minor-city", "major-city"), "city"),
    "rough": "rough",
    "port": "port",
}

LANDING_RESULTS = {
    "failure": "the craft and their cargo are lost",
    "mixed": "the cargo gets ashore, but the craft are lost",
    "success": "the cargo gets ashore, and the craft survive",
}
GUNFIRE_NEEDED = 50


@dataclass(frozen=True)
class Approach:
    """All that the Amphibious Landing Table asks about a landing."""

    terrain: str
    enemy_adjacent: bool = False
    north: bool = False
    all_marine: bool = False
    gunfire: int = 0
    carrier: bool = False


@part
def landing_modifiers(position: AnyPosition, approach: Approach) -> Ruling[int]:
    guns = approach.gunfire
    lines = (
        (approach.enemy_adjacent, "An attack-capable enemy stands next to the beach.", -2),
        (approach.north, "The beach lies north of the 38th Parallel.", -2),
        (today(position).year == 1951, "The year is 1951.", -2),
        (approach.all_marine, "The whole load is Marines.", 1),
        (guns >= GUNFIRE_NEEDED, f"Surface groups in range bring {guns} points, and {GUNFIRE_NEEDED} are enough.", 1),
        (0 < guns < GUNFIRE_NEEDED, f"Surface groups in range bring {guns} of the {GUNFIRE_NEEDED} points needed.", 0),
        (
            approach.carrier,
            f"A carrier within {CARRIER_RANGE} hexes can fly {CARRIER_STRENGTH} or more barrage points.",
            1,
        ),
    )
    return summed(*(modifier("3.8", text, amount) for applies, text, amount in lines if applies))


def landing_result(position: AnyPosition, approach: Approach, roll: int) -> str:
    modified = roll + landing_modifiers(position, approach).value
    return column_for(position.charts["landing"], BEACH_ROWS[approach.terrain], modified)


def landing_sheet(position: AnyPosition, approach: Approach, roll: int | None = None) -> Worksheet:
    drm, row = landing_modifiers(position, approach), BEACH_ROWS[approach.terrain]
    bands = ", ".join(f"{name} on {cell.value}" for name, cell in position.charts["landing"].rows[row].items())
    sums = [
        Sum("Beach", label(approach.terrain), (Reason("3.8", f"Two dice are read on the {label(row)} row: {bands}."),)),
        Sum("Modifier", signed(drm.value), drm.reasons),
    ]
    result = landing_result(position, approach, roll) if roll else ""
    if roll:
        text = f"The roll of {roll} counts as {roll + drm.value}: {LANDING_RESULTS[result]}."
        sums.append(Sum("Result", result, (Reason("3.8", text),)))
    chances = chances_of(lambda r: landing_result(position, approach, r), TWO_DICE)
    return Worksheet(tuple(sums), chances, "The landing", "", "landing", result, (row,))
