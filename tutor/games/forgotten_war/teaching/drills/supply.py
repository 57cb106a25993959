"""Drills on reaching supply points, and on what combat and fuel cost."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from tutor.engine.coursework import Brief, Topic
from tutor.engine.drafting import Draft, maker
from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.words import listed
from tutor.games.forgotten_war.model.counters import UN, Unit
from tutor.games.forgotten_war.rules.series.combat_supply import (
    DEFENCE_TOKENS,
    SMALL_DEFENCE_RE,
    SMALL_DEFENCE_TOKENS,
    TOKENS_PER_STEP,
)
from tutor.games.forgotten_war.rules.series.fuel import UNIT_FUEL
from tutor.games.forgotten_war.rules.series.supply_paths import DRAW_RANGE
from tutor.games.forgotten_war.teaching.drills.sector import Sector, chart_extract, depleted, moves_by

PATH_HINTS = (
    f"A unit or an HQ draws over {DRAW_RANGE} Truck MP. An HQ throws it on, over its own range.",
    "A path may stop next to its goal. Enemy zones block it, except where a friend stands.",
)


def valley(brief: Brief, kind: str) -> tuple[Sector, tuple[Hex, ...]]:
    """A way from west to east, with hills too dear for a path to leave it for long."""
    sector = Sector(brief, 11, 5, UN if brief.wants("rok-hq-serves-all", "any-port-is-a-source") else "")
    if brief.wants("any-port-is-a-source"):
        sector.coast()
    way = sector.way_across(kind)
    sector.terrain |= {h: "hills" for h in sector.terrain if sector.is_land(h) and h not in way}
    for _ in range(2):
        middle = sector.pick(h for h in sector.terrain if sector.terrain[h] == "hills")
        sector.terrain |= {h: "rough" for h in sector.ring(middle, 0, 1) if h not in way}
    return sector, way


def raider(sector: Sector, way: Sequence[Hex], index: int, held: bool) -> None:
    """An enemy beside the way. If `held`, a friend stands in each hex of the way that its zone covers."""
    post = sector.pick(sector.empty(h for h in sector.around(way[index]) if h not in way))
    sector.regiment(sector.foe, post)
    for hex_ in sector.empty(h for h in sector.around(post) if h in way) if held else ():
        sector.regiment(sector.side, hex_)


def thrower(sector: Sector, hex_: Hex) -> str:
    """Puts an HQ there, and says what the counters do not show."""
    rok = sector.side == UN and sector.needs("rok-hq-serves-all", otherwise=0.1)
    strat = {"marker": "strat", "mode": "move", "move_throw": 5} if sector.brief.wants("strat-hq-throws") else {}
    hq = sector.hq(sector.side, hex_, nation="rok" if rok else None, **strat)
    usual = "US" if sector.side == UN else "North Korean"
    return f" {hq.id} is a {'ROK' if rok else usual} HQ, and throws by Truck."


def _far_from_the_dump(brief: Brief) -> tuple[Sector, Unit, Unit, str]:
    """The layout, the unit, the dump, and what the counters do not show."""
    first = brief.aim[0].name
    if first == "draws-on-foot" and brief.random.random() < 0.5:
        first = (
            "zones-never-cut-supply"  # a Leg path would pass a zone too, and this tells it from a wrong terrain cost
        )
    sector, way = valley(brief, "track" if first in ("path-pays-for-last-hex", "draws-on-foot") else "road")
    thrown = first in ("strat-hq-throws", "rok-hq-serves-all")
    dump = sector.dump(sector.pick(h for h in sector.around(way[0]) if h not in way) if thrown else way[0])
    words = thrower(sector, way[sector.number(3, 6)]) if thrown else ""
    if first == "draws-on-foot":
        hex_ = sector.pick(h for h in sector.ring(way[0], 3, 5) if h not in way)
    elif thrown:
        hex_ = sector.pick(h for h in sector.ring(way[-2], 1, 2) if h not in way)
    else:
        hex_ = way[6 if first == "path-pays-for-last-hex" else sector.number(6, len(way) - 1)]
    unit = sector.regiment(sector.side, hex_)
    if first == "zones-never-cut-supply" or sector.needs("friends-do-not-open-supply", otherwise=0.3):
        raider(sector, way, 3, first != "zones-never-cut-supply")
    return sector, unit, dump, words


_REACH = (
    "supply-counts-hexes draws-on-foot path-pays-for-last-hex zones-never-cut-supply friends-do-not-open-supply "
    "strat-hq-throws rok-hq-serves-all"
)


@maker("draw", "reaches", _REACH, *PATH_HINTS, tries=4)
def reaching(brief: Brief) -> Iterator[Draft]:
    sector, unit, dump, words = _far_from_the_dump(brief)
    position = sector.position("combat")
    asked = f"Can {unit.id} use the supply in {dump.hex}?{words}"
    yield position, {"unit": unit.id}, f"{asked} {chart_extract(position, 'leg', 'truck')}"


@maker("draw", "tokens", _REACH, *PATH_HINTS, tries=4)
def stock_in_reach(brief: Brief) -> Iterator[Draft]:
    sector, unit, dump, words = _far_from_the_dump(brief)
    sector.change(dump, sp=Fraction(sector.number(2, 4)))
    for _ in range(2):
        sector.change(
            sector.dump(sector.pick(sector.empty(sector.ring(unit.hex, 1, 3)))), sp=Fraction(sector.number(1, 6), 4)
        )
    position = sector.position("combat")
    held = listed(f"{each.tokens}T in {each.hex}" for each in sector.units.values() if each.is_dump)
    asked = f"The dumps hold {held}. How many tokens can {unit.id} reach in all?{words}"
    yield position, {"unit": unit.id}, f"{asked} {chart_extract(position, 'leg', 'truck')}"


def _force(sector: Sector, hex_: Hex) -> list[Unit]:
    force = [sector.division(sector.side, hex_, lost=sector.number(0, min(sector.level, 2)))]
    return force + [sector.pick((sector.regiment, sector.tanks))(sector.side, hex_) for _ in range(sector.level - 1)]


def _combat(brief: Brief, defending: bool) -> Iterator[Draft]:
    sector = Sector(brief, 6, 5)
    way = sector.way_across()
    sector.hills(2)
    sector.dump(way[1])
    if defending and sector.chance(0.5):
        force = [sector.tanks(sector.side, way[3]), sector.regiment(sector.side, way[3], size="battalion")]
    else:
        force = _force(sector, way[3])
    foe = sector.regiment(sector.foe, way[4])
    attack = f"{foe.id} attacks {listed(ids(force))}" if defending else f"{foe.id} is attacked by {listed(ids(force))}"
    asked = f"How many tokens of combat supply does the {'defender' if defending else 'attacker'} pay?"
    if battalions := ids(unit for unit in force if unit.size == "battalion"):
        attack += f". Of battalion size: {listed(battalions)}"
    position = sector.position("combat", sector.foe if defending else sector.side)
    yield position, {"units": ids(force), "defending": defending}, f"{attack}.{depleted(force)} {asked}"


@maker(
    "combat-supply",
    "tokens",
    "attack-pays-by-counter",
    "Count the steps that are left.",
    f"Each attacking step costs {TOKENS_PER_STEP}T.",
)
def attacking(brief: Brief) -> Iterator[Draft]:
    return _combat(brief, False)


@maker(
    "combat-supply",
    "tokens",
    "defence-pays-by-step",
    "Add up the defenders' RE.",
    f"Up to {SMALL_DEFENCE_RE} RE costs {SMALL_DEFENCE_TOKENS}T, and any more {DEFENCE_TOKENS}T.",
)
def defending(brief: Brief) -> Iterator[Draft]:
    return _combat(brief, True)


@maker(
    "fuel",
    "tokens",
    "transport-burns-fuel only-tanks-burn-fuel",
    "Only combat units need fuel.",
    f"Each one that moves by Track or Truck pays {UNIT_FUEL}T.",
    tries=3,
)
def fuelling(brief: Brief) -> Iterator[Draft]:
    sector = Sector(brief, 6, 5)
    side, way = sector.side, sector.way_across()
    sector.hills(2)
    sector.dump(way[0])
    column = [sector.pick((sector.tanks, sector.regiment))(side, way[1])]
    if sector.needs("only-tanks-burn-fuel", otherwise=0.4):
        column += [sector.riders(side, way[2]) for _ in range(sector.number(1, 2))]
    if sector.needs("transport-burns-fuel", otherwise=0.4):
        column.append(sector.put(side, way[3], "truck", sp=Fraction(1)))
    kinds = {"truck": "a Transport Point", "tank": "tanks", "infantry": "infantry"}
    each = listed(f"{u.id} ({kinds[u.type]}, {moves_by(u)})" for u in column)
    prompt = f"These all move, and pay for any fuel one by one: {each}. How many tokens does that cost?"
    yield sector.position("movement"), {"units": ids(column)}, prompt


TOPIC = Topic("supply", "Reaching supply", (reaching, stock_in_reach))
COSTS = Topic("costs", "What supply buys", (attacking, defending, fuelling))
