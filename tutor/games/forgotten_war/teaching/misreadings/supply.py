"""Misreadings of how supply points are reached, and of what they pay for."""

from typing import cast

from tutor.engine.coursework import Misreading
from tutor.engine.search import EdgeTable
from tutor.games.forgotten_war.model.counters import Mobility, enemy_of
from tutor.games.forgotten_war.model.figures import in_words
from tutor.games.forgotten_war.model.series.charts import TWELFTHS
from tutor.games.forgotten_war.model.state import Pos, combat_units, held_by
from tutor.games.forgotten_war.rules.series.combat_supply import (
    DEFENCE_TOKENS,
    SMALL_DEFENCE_RE,
    SMALL_DEFENCE_TOKENS,
    TOKENS_PER_STEP,
    attack_price,
    defence_price,
)
from tutor.games.forgotten_war.rules.series.fuel import burns_fuel
from tutor.games.forgotten_war.rules.series.headquarters import serve_fault
from tutor.games.forgotten_war.rules.series.supply_paths import (
    DRAW_RANGE,
    blocked,
    draw_mobility,
    near_enough,
    path_costs,
    throwers,
)
from tutor.games.forgotten_war.rules.series.terrain import is_frozen, passable
from tutor.games.forgotten_war.rules.series.zones import enemy_zone, unnegated

_TOPICS, _COSTS = ("supply",), ("costs",)


def _in_hexes(usual: object, position: Pos, side: str, mobility: Mobility) -> EdgeTable:
    key = ("hex-count", mobility, is_frozen(position))
    if key not in position.tables:
        position.tables[key] = EdgeTable(
            position.board, lambda a, b: TWELFTHS if passable(position, a, b, mobility) else None
        )
    return cast(EdgeTable, position.tables[key])


MISREADINGS = (
    Misreading(
        "supply-counts-hexes",
        "Supply ranges are counted in hexes",
        "OCS 12.3a",
        _TOPICS,
        "You counted a supply path in hexes.",
        f"Draw and throw ranges are in MP. {in_words(DRAW_RANGE).title()} of them go a long way by road, and hardly anywhere in the hills.",
        path_costs.amended(_in_hexes),
    ),
    Misreading(
        "draws-on-foot",
        "A unit draws supply with its own kind of MP",
        "OCS 12.3a",
        _TOPICS,
        "You counted a unit's draw in its own kind of MP.",
        f"A unit draws over {DRAW_RANGE} Truck MP, even if it walks. Only an HQ with a Leg or Track throw range counts otherwise.",
        draw_mobility.amended(lambda usual, p, unit: usual(p, unit) if unit.is_hq else unit.face_mobility),
    ),
    Misreading(
        "path-pays-for-last-hex",
        "A supply path must enter its last hex",
        "OCS 12.3c",
        _TOPICS,
        "You paid for the last hex of a supply path.",
        "A draw or a throw need only reach a hex next to its goal. That last step is free, whatever the terrain.",
        near_enough.amended(lambda usual, p, hex_: (hex_,)),
    ),
    Misreading(
        "zones-never-cut-supply",
        "Only enemy units block a supply path",
        "OCS 12.3d",
        _TOPICS,
        "You ran a path of Truck MP through an enemy zone.",
        "An enemy zone blocks a supply path counted in Truck MP. It takes a friendly combat unit in that hex to open it.",
        blocked.amended(lambda usual, p, side, mobility, moving: held_by(p, enemy_of(side))),
    ),
    Misreading(
        "friends-do-not-open-supply",
        "A zone cuts supply even where a friend stands",
        "OCS 4.5b",
        _TOPICS,
        "You let an enemy zone cut supply in a hex that holds a friend.",
        "A friendly combat unit negates the zone in its own hex. Draws, throws and trace by rail all pass through there.",
        unnegated.amended(lambda usual, p, side, moving: usual(p, side, moving) if moving else enemy_zone(p, side)),
    ),
    Misreading(
        "strat-hq-throws",
        "An HQ in Strat Mode still throws supply",
        "OCS 12.3b",
        _TOPICS,
        "You had an HQ in Strat Mode throw supply.",
        "In Strat Mode an HQ throws nothing. In Move Mode it still throws, over the shorter range on that side.",
        throwers.amended(lambda usual, p, side: tuple(unit for unit in combat_units(p, side) if unit.is_hq)),
    ),
    Misreading(
        "rok-hq-serves-all",
        "A ROK HQ supplies any UN unit",
        "3.4",
        _TOPICS,
        "You had a ROK HQ throw to a unit of another nation.",
        "A ROK HQ serves ROK units alone. A US HQ serves the whole UN side.",
        serve_fault.amended(lambda usual, p, hq, unit: None if hq.nationality == "rok" else usual(p, hq, unit)),
    ),
    Misreading(
        "attack-pays-by-counter",
        "An attack costs 1T for each counter",
        "OCS 12.4",
        _COSTS,
        "You paid 1T for each attacking counter.",
        f"The attacker pays {TOKENS_PER_STEP}T for each step. A division with three steps left costs {3 * TOKENS_PER_STEP}T.",
        attack_price.amended(lambda usual, p, unit: 1),
    ),
    Misreading(
        "defence-pays-by-step",
        "Defenders pay 1T a step too",
        "OCS 12.4",
        _COSTS,
        "You charged the defenders 1T for each step.",
        f"A defence costs {DEFENCE_TOKENS}T, however many take part. "
        f"With {SMALL_DEFENCE_RE} RE or less it costs {SMALL_DEFENCE_TOKENS}T.",
        defence_price.amended(lambda usual, p, units: sum(unit.steps_left for unit in units)),
    ),
    Misreading(
        "transport-burns-fuel",
        "Supply trucks need fuel",
        "OCS 12.5",
        _COSTS,
        "You paid fuel for a Transport Point.",
        "Only combat units need fuel. Trucks that carry supply move for nothing.",
        burns_fuel.amended(lambda usual, p, unit: usual(p, unit) or unit.type == "truck"),
    ),
    Misreading(
        "only-tanks-burn-fuel",
        "Only units on tracks need fuel",
        "OCS 12.5",
        _COSTS,
        "You let a combat unit move by Truck without fuel.",
        "A combat unit needs fuel to spend Track or Truck MP. That includes infantry whose Move side rides in trucks.",
        burns_fuel.amended(
            lambda usual, p, unit: usual(p, unit) and not (unit.is_combat and unit.face_mobility == "truck")
        ),
    ),
)
