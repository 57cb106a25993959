"""2.5 Chinese intervention: the force, the delay, and how far it may infiltrate."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date

from tutor.engine.grid import Hex
from tutor.engine.position import remembered
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling, fault, verdict
from tutor.engine.search import EdgeTable, Tree, connected, explore
from tutor.engine.words import counted
from tutor.games.forgotten_war.model.booklet.calendar import day_and_month, today, turn_of
from tutor.games.forgotten_war.model.booklet.geography import in_china
from tutor.games.forgotten_war.model.booklet.roster import Entry, newcomers
from tutor.games.forgotten_war.model.booklet.terms import terms
from tutor.games.forgotten_war.model.counters import COMMUNIST, UN, Unit
from tutor.games.forgotten_war.model.map import is_land
from tutor.games.forgotten_war.model.state import Pos, held_by
from tutor.games.forgotten_war.rules.booklet.entry import Queue, Site
from tutor.games.forgotten_war.rules.booklet.schedule import own_lines, waits_for_china
from tutor.games.forgotten_war.rules.booklet.sources import chinese_sources
from tutor.games.forgotten_war.rules.series.stacking import stacked
from tutor.games.forgotten_war.rules.series.terrain import crossing, is_frozen, terrains

FIRST_CHANCE = date(1950, 10, 1)
DEEPEST = 20
_SEARCHED = DEEPEST + 5


@part
def is_delaying(position: Pos) -> bool:
    """May China enter now, having not yet done so?"""
    has_door = bool(position.board.place("china") or chinese_sources(position))
    return position.state.china != "intervened" and today(position) >= FIRST_CHANCE and has_door


@part
def flexibility(position: Pos) -> Ruling[int]:
    if position.state.infiltrating:
        depth = position.state.infiltration
        return Ruling(depth, (Reason("2.5c", f"The force is deploying, up to {counted(depth, 'hex')} from China."),))
    if position.state.china == "intervened":
        return Ruling(0, (Reason("2.5c", "China has entered the war, and later arrivals do not infiltrate."),))
    delay = max(position.turn - turn_of(FIRST_CHANCE), 0)
    depth = min(delay, DEEPEST)
    text = f"China has waited {counted(delay, 'turn')} since {day_and_month(FIRST_CHANCE)}, which is worth {counted(depth, 'hex')}"
    if depth == DEEPEST:
        text += ", the most there can be"
    return Ruling(depth, (Reason("2.5b", f"{text}."),))


@part
def hides(position: Pos, hex_: Hex) -> bool:
    """Has the hex some terrain that is not open?"""
    return is_land(position, hex_) and terrains(position, hex_) != ("open",)


@part
def stops_infiltration(position: Pos) -> frozenset[Hex]:
    return held_by(position, UN)


def _covered_steps(position: Pos) -> EdgeTable:
    if (key := ("covered", is_frozen(position))) not in position.tables:
        bare = position.but(units={})
        position.tables[key] = EdgeTable(
            position.board, lambda a, b: 1 if hides(bare, b) and crossing(bare, a, b) != "impassable" else None
        )
    table: EdgeTable = position.tables[key]
    return table


def _ways(position: Pos) -> Tree:
    """Every hex that infiltration could reach, with its distance from China. The last search is kept."""
    blocked, kept = stops_infiltration(position), position.tables.get("infiltration")
    if not kept or kept[0] != (blocked, is_frozen(position)):
        tree = explore(_covered_steps(position), position.board.place("china"), limit=_SEARCHED, barred=blocked)
        kept = position.tables["infiltration"] = (blocked, is_frozen(position)), tree
    found: Tree = kept[1]
    return found


@remembered
def infiltration_area(position: Pos, reach: int) -> Mapping[Hex, int]:
    return {h: steps for h, steps in _ways(position).costs.items() if steps <= reach}


@part
def behind_the_force(position: Pos, reach: int) -> Ruling[list[Hex]]:
    """The hexes that pass to the Communists as the force deploys, if the UN has nothing there."""
    around = connected(position.board.place("china"), position.board.neighbours.__getitem__).costs
    hexes = [h for h, steps in around.items() if steps <= reach and is_land(position, h)]
    return Ruling(hexes, (Reason("2.5c", f"Every empty hex within {reach} of China is now Communist."),))


def judge_infiltration(position: Pos, hex_: Hex, reach: int) -> Ruling[bool]:
    tree = _ways(position)
    if in_china(position, hex_):
        return verdict([Reason("2.5a", f"{hex_} is in China, where the force may always be placed.", (hex_,))])
    if hex_ in stops_infiltration(position):
        return verdict([fault("2.5c", f"A UN combat unit stands in {hex_}.", [hex_])])
    if not hides(position, hex_):
        return verdict([fault("2.5c", f"{hex_} has no terrain but open ground or sea, and hides nobody.", [hex_])])
    if hex_ not in tree.costs:
        return verdict(
            [
                fault(
                    "2.5c",
                    f"No way of {DEEPEST} hexes or less leads to {hex_} past open ground, closed hexsides and UN units.",
                    [hex_],
                )
            ]
        )
    steps = tree.costs[hex_]
    text = f"The shortest covered way from China to {hex_} is {counted(steps, 'hex')}, and the force has {reach}."
    return verdict([Reason("2.5c", text, (hex_,), fault=steps > reach, path=tree.path(hex_))])


def force_lines(position: Pos) -> list[Entry]:
    lines = own_lines(position, COMMUNIST) if terms(position).scheduled else []
    return [entry for entry in lines if waits_for_china(entry, today(position))]


def intervention_force(position: Pos) -> tuple[Unit, ...]:
    """Those on the schedule up to today, and those in the Intervention Box."""
    waiting = (replace(unit, box=None, hex="") for unit in position.of(COMMUNIST) if unit.box == "intervention")
    return (*newcomers(position, (unit for entry in force_lines(position) for unit in entry.units)), *waiting)


def _forward_roads(position: Pos, area: Sequence[Hex]) -> list[Hex]:
    """The area's road hexes, those nearest the UN's foremost troops first. The last list is kept."""
    board, key = position.board, (tuple(area), held_by(position, UN))
    if position.tables.get("forward-roads", (None,))[0] != key:
        roads = [h for h in area if any(h in board.links(kind) for kind in ("road", "track", "rail"))] or area
        enemies = sorted(key[1], key=lambda h: (board.grid.east_south(h)[1], h))[:8] or board.place("pyongyang")
        gaps = {h: max(min((board.distance(h, enemy) for enemy in enemies), default=0), 2) for h in roads}
        position.tables["forward-roads"] = key, sorted(gaps, key=lambda h: (gaps[h], h))
    hexes: list[Hex] = position.tables["forward-roads"][1]
    return hexes


def _site(position: Pos, unit: Unit) -> Site:
    reach = position.state.infiltration
    area = list(infiltration_area(position, reach)) or chinese_sources(position)
    roads = _forward_roads(position, area)
    if not roads:
        return Site((), "2.5a", "The force deploys in China.")
    if unit.is_combat:
        usual = next((h for h in roads if stacked(position, h, COMMUNIST) < 5), roads[0])
    else:
        usual = next((h for h in roads if any(other.is_hq for other in position.at(h))), roads[0])
    text = f"The force deploys in China, or up to {counted(reach, 'hex')} from it by ways that avoid open ground and UN units."
    return Site([usual, *area], "2.5c" if reach else "2.5a", text if reach else "The force deploys anywhere in China.")


INFILTRATING = Queue("infiltrating", _site)
