"""The towns that the practice opponent wants: those that win, and those that decide supply and air control."""

from collections.abc import Container
from itertools import combinations

from tutor.engine.advice import Objective
from tutor.engine.grid import Hex
from tutor.engine.position import Side
from tutor.engine.search import connected
from tutor.games.macarthur.model.counters import BLUE, RED
from tutor.games.macarthur.model.state import Pos
from tutor.games.macarthur.model.towns import garrison, held_by, is_sea, towns_next_to, zone_of
from tutor.games.macarthur.rules import bataan, korea, landings, reserves
from tutor.games.macarthur.rules.victory import objectives as prizes


def _fed(position: Pos, blocked: Container[Hex]) -> Container[Hex]:
    """The towns that could trace north, if Blue held only these."""
    exits = (town for town in position.board.place("north") if town not in blocked)
    return connected(exits, lambda a: (b for b in towns_next_to(position, a) if b not in blocked)).costs


def _roadblocks(position: Pos) -> tuple[Hex, ...]:
    """The fewest towns that, with Seoul, close every road from the north to Pusan, and the easiest to get to."""
    if "roadblocks" not in position.tables:
        board, (seoul, pusan) = position.board, prizes(position)
        ways_in = [seoul, *(landings.shore(position, area) for area in landings.landing_areas(position))]
        towns = [t for t in sorted(board.terrain) if not is_sea(position, t) and t not in board.place("perimeter")]
        groups = (group for size in (0, 1, 2) for group in combinations(towns, size) if pusan not in group)
        position.tables["roadblocks"] = min(
            (group for group in groups if pusan not in _fed(position, {seoul, *group})),
            key=lambda group: (len(group), sum(min(board.distance(t, way) for way in ways_in) for t in group)),
            default=(),
        )
    found: tuple[Hex, ...] = position.tables["roadblocks"]
    return found


def _way_home(position: Pos) -> list[Hex]:
    """When most of Red's army is cut off, the weakest Blue town whose fall would supply it again."""
    army, blue = position.of(RED), held_by(position, BLUE)

    def is_mostly_fed(fed: Container[Hex]) -> bool:
        return 2 * sum(unit.hex in fed for unit in army) >= len(army)

    if is_mostly_fed(korea.network(position).costs):
        return []
    keys = [town for town in sorted(blue) if is_mostly_fed(_fed(position, blue - {town}))]
    return sorted(keys, key=lambda town: len(garrison(position, town)))[:1]


def _airfields(position: Pos) -> list[Hex]:
    """All three, when each is held or can be had without a fight. Fewer are worth nothing."""
    fields, red, blue = sorted(position.board.place("airfield")), held_by(position, RED), held_by(position, BLUE)
    areas = landings.landing_areas(position)
    afloat = (area for area in areas if reserves.waiting(position, RED, zone_of(position, area)).total)
    footholds = red | {landings.shore(position, area) for area in afloat} - blue
    easy = all(f not in blue and not footholds.isdisjoint((f, *towns_next_to(position, f))) for f in fields)
    return fields if easy and len(fields) >= bataan.AIRFIELDS else []


def objectives(position: Pos, side: Side) -> list[Objective]:
    """In order of need. `units` counts dice; 0 takes all that are left."""
    ours, wanted = held_by(position, side), list[tuple[Hex, int]]()
    north, south = prizes(position)
    match position.state.campaign, side:
        case "korea", "Blue":
            blocks = [(town, 1) for town in _roadblocks(position)] if north in ours else []
            wanted = [(south, 2), (north, 4), *blocks, (south, 5), (north, 0)]
        case "korea", "Red":
            wanted = [(north, 2), (south, 4), *((town, 2) for town in _way_home(position)), (north, 5), (south, 0)]
        case "bataan", "Red":
            # The Allies may never attack Manila, so one unit holds it.
            fields = [(town, 1) for town in _airfields(position)]
            wanted = [(north, 1 if north in ours else 2), (south, 5), *fields, (south, 0)]
        case "new-guinea", "Red":
            wanted = [(south, 4), (north, 3), (south, 8), (north, 0)]
        case "bataan", "Blue":
            peninsula = sorted(position.board.place("bataan") - {south})
            wanted = (
                [(south, 5), *((town, 5) for town in towns_next_to(position, south) if town in peninsula)]
                if south in position.board
                else []
            )
            wanted += [(bataan.gates(position)[1], 5), *((town, 5) for town in peninsula)]
        case _:
            first, second = (south, north) if south in ours and north not in ours else (north, south)
            taken = [(first, 3), (second, 5), (first, 5), (second, 0)]
            wanted = taken if first in ours else [(first, 7), (second, 0)]
    return [Objective(town, town, dice, town in ours) for town, dice in wanted if town in position.board]
