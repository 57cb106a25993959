"""Misreadings of the cards, the roads and the limit on a town."""

from collections.abc import Callable

from tutor.engine.coursework import Misreading
from tutor.engine.position import Side
from tutor.engine.ruling import Ruling
from tutor.engine.words import spelled
from tutor.games.macarthur.model.campaigns import campaign
from tutor.games.macarthur.model.counters import Force, enemy
from tutor.games.macarthur.model.state import Pos
from tutor.games.macarthur.model.towns import garrison, held_by
from tutor.games.macarthur.rules.deck import card_points, face_up, known_card, turned
from tutor.games.macarthur.rules.movement import (
    COSTS,
    MOST_ON_ROAD,
    group_cost,
    load,
    must_halt,
    pays_for,
    road_cost,
    road_limit,
)
from tutor.games.macarthur.rules.positioning import MOST_IN_TOWN, excess

_TOPICS = ("movement",)
_CARDS, _TOWNS = ("cards",), ("towns",)


def _backwards(usual: Callable[..., int | None], position: Pos, side: Side) -> int | None:
    cards, size = turned(position, side), campaign(position).packs[side]
    return cards[-1 - 2 * (len(cards) % size)] if len(cards) >= size else None


def _own_two(usual: Callable[..., Ruling[int | None]], position: Pos, side: Side) -> Ruling[int | None]:
    cards = turned(position, side)
    return Ruling(sum(cards[-2:])) if cards[1:] else usual(position, side)


MISREADINGS = (
    Misreading(
        "own-card-only",
        "A side moves by its own card alone",
        "movement-deck",
        _CARDS,
        "You counted only the card that was just turned.",
        "Add the two face-up cards, yours and your opponent's. Only Blue's first turn has a single card.",
        card_points.amended(lambda usual, p, side: Ruling(face_up(p, side))),
    ),
    Misreading(
        "own-last-two-cards",
        "A side adds its own last two cards",
        "movement-deck",
        _CARDS,
        "You added that side's new card to its own last one.",
        "A new card covers your old one, which no longer counts. Add the card that lies in front of your opponent.",
        card_points.amended(_own_two),
    ),
    Misreading(
        "pack-runs-backwards",
        "A used pack starts again from its last card",
        "movement-deck",
        _CARDS,
        "You went back through the pack from its last card.",
        "The face-up pile is turned over as it is, with no shuffle. So the cards come again in their first order.",
        known_card.amended(_backwards),
    ),
    Misreading(
        "every-road-costs-one",
        "Every road costs one point",
        "movement",
        _TOPICS,
        "You counted one point for each road, whatever its kind.",
        f"A solid road costs {COSTS['solid']}, a dashed road {COSTS['dashed']} and a dotted road {COSTS['dotted']}. "
        "Its length on the board makes no difference.",
        road_cost.amended(lambda usual, p, kind: 1),
    ),
    Misreading(
        "dashes-for-dots",
        "Dashed roads cost 3, and dotted roads 2",
        "movement",
        _TOPICS,
        "You swapped the costs of dashed and dotted roads.",
        f"A dashed road costs {COSTS['dashed']} and a dotted road {COSTS['dotted']}. The more broken the line, the dearer the road.",
        road_cost.amended(lambda usual, p, kind: usual(p, {"dashed": "dotted", "dotted": "dashed"}.get(kind, kind))),
    ),
    Misreading(
        "stack-pays-once",
        "A stack pays for a road once",
        "movement",
        _TOPICS,
        "You paid once for the whole stack.",
        "A road's cost is for one unit. Every unit that takes it pays again, out of the side's one total.",
        group_cost.amended(lambda usual, p, stack, each: each),
    ),
    Misreading(
        "large-pays-double",
        "A Large unit pays double",
        "movement",
        (*_TOPICS, "korea"),
        "You charged double for a Large unit.",
        "Large and Small units pay the same for a road. Size matters only in battle.",
        group_cost.amended(lambda usual, p, stack, each: usual(p, stack, each) + each * Force.of(stack).large),
    ),
    Misreading(
        "attack-road-is-free",
        "The road to an enemy town is free",
        "battles",
        _TOPICS,
        "You left out the last road, where the attackers halt.",
        "Attackers stop outside the town. They still pay as if they had reached it.",
        pays_for.amended(lambda usual, p, unit, town: town not in held_by(p, enemy(unit.side))),
    ),
    Misreading(
        "roads-never-fill",
        "Any number of units may take a road",
        "movement",
        _TOPICS,
        f"You sent more than {spelled(MOST_ON_ROAD)} units along one road.",
        f"A road between two towns carries {spelled(MOST_ON_ROAD)} units in a turn. The rest must find another way, or wait.",
        road_limit.amended(lambda usual, p: 99),
    ),
    Misreading(
        "five-at-a-time",
        f"A road carries {spelled(MOST_ON_ROAD)} at a time",
        "movement",
        _TOPICS,
        f"You checked each stack against the limit of {spelled(MOST_ON_ROAD)}, and not the whole turn's traffic.",
        "Count every unit that has used the road this turn. A sixth may not follow, even in a separate move.",
        load.amended(lambda usual, p, stack, road: len(stack)),
    ),
    Misreading(
        "large-fills-two-places",
        "A Large unit counts as two",
        "positioning",
        (*_TOPICS, *_TOWNS),
        "You counted a Large unit as two against a limit.",
        f"A town holds {spelled(MOST_IN_TOWN)} units and a road carries {spelled(MOST_ON_ROAD)}. Large and Small count alike for both.",
        excess.amended(
            lambda usual, p, town: max(sum(1 + (u.size == "large") for u in garrison(p, town)) - MOST_IN_TOWN, 0)
        )
        | load.amended(lambda usual, p, stack, road: usual(p, stack, road) + Force.of(stack).large),
    ),
    Misreading(
        "five-to-a-town",
        "A town holds five units",
        "positioning",
        _TOWNS,
        "You held the town to five units.",
        f"{spelled(MOST_ON_ROAD).title()} is the limit for a road, and for dice. A town holds {spelled(MOST_IN_TOWN)}.",
        excess.amended(lambda usual, p, town: max(len(garrison(p, town)) - 5, 0)),
    ),
    Misreading(
        "march-through-enemy",
        "A move may go on past an enemy town",
        "battles",
        _TOPICS,
        "You moved on through a town that the enemy holds.",
        "Even one Small enemy unit stops a move outside its town. The battle comes after all moves, so nobody goes on.",
        must_halt.amended(lambda usual, p, unit, town: False),
    ),
)
