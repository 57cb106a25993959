"""Where the NKPA's counters and markers go when the player leaves it to the tutor."""

from tutor.engine.grid import Hex
from tutor.engine.rules import part
from tutor.engine.ruling import verdict
from tutor.games.inchon.model.counters import NKPA, Unit
from tutor.games.inchon.model.landmarks import hexes_from
from tutor.games.inchon.model.state import Pos, held_by
from tutor.games.inchon.model.terrain import BUILT
from tutor.games.inchon.rules.set_up import area_of, judge_area, judge_starting_position, set_up_hexes, tidy_positions
from tutor.games.inchon.rules.stacking import has_room


@part
def usual_markers(position: Pos) -> Pos:
    """Puts out the NKPA's markers where they usually go: the positions nearest the beaches first."""
    for hex_ in sorted(held_by(position, NKPA), key=lambda h: (hexes_from(position, h, "inchon"), h)):
        if hex_ not in position.marked(BUILT) and verdict(judge_starting_position(position, hex_)).value:
            position = position.with_markers(BUILT, [*position.marked(BUILT), hex_])
    return position


def usual_set_up(position: Pos) -> Pos:
    """Units that a variant has freed, and that the player has not placed, line the road from the beaches."""
    roads = position.board.links("road")
    front = sorted(roads, key=lambda h: (hexes_from(position, h, "inchon"), hexes_from(position, h, "capitol"), h))
    for unit in position.of(NKPA):
        if not unit.checked and unit.area and area_of(position, unit)[0] != unit.area:
            ahead = (h for h in front if h in set_up_hexes(position, unit) and has_room(position, h, [unit.id]))
            position = position.updating([unit.id], hex=next(ahead, unit.hex))
    return usual_markers(tidy_positions(_made_to_fit(position), position))


def _made_to_fit(position: Pos) -> Pos:
    """On an owner's map or reading, a usual hex may be outside the unit's area, or too full."""

    def fits(unit: Unit, hex_: Hex) -> bool:
        return judge_area(position, unit, hex_).value and has_room(position, hex_, [unit.id])

    for unit in reversed(position.of(NKPA)):
        if unit.area and not unit.checked and not fits(unit, unit.hex):
            near = sorted(set_up_hexes(position, unit), key=lambda h: (position.board.distance(unit.hex, h), h))
            roomy = (h for h in near if fits(unit, h))
            position = position.updating([unit.id], hex=next(roomy, unit.hex))
    return position
