"""Drills on where a retreat may go."""

from collections.abc import Iterator

from tutor.engine.coursework import Brief
from tutor.engine.drafting import Draft, maker, route_words
from tutor.engine.grid import Hex
from tutor.games.yalu.model.counters import COMMUNIST, UN, Unit, enemy_of
from tutor.games.yalu.model.state import Pos
from tutor.games.yalu.rules.retreat import RETREAT_HEXES, two_hex_paths
from tutor.games.yalu.rules.supply import LINE_LENGTH
from tutor.games.yalu.teaching.drills.front import Front, who
from tutor.games.yalu.teaching.drills.supply import Peninsula

_FRIENDS = ("any-friend-opens-a-retreat", "friends-never-open-a-retreat")
_CATCHES = (
    f"{' '.join(_FRIENDS)} retreat-through-zones retreat-through-full-hexes retreat-into-isolation zones-always-trap"
)
_HINTS = (
    f"A retreat is {RETREAT_HEXES}, and ends {RETREAT_HEXES} away. Each hex must have room.",
    "Check each hex for enemy zones, and then whether the unit would end in supply.",
)


def _far_out(front: Peninsula) -> list[Hex]:
    """Puts the fight where one way back is out of supply, by distance or behind enemy zones. Gives the enemy's hexes."""
    if front.chance(0.5):
        front.middle = front.deep(LINE_LENGTH, LINE_LENGTH + 1)
        return [front.beside(front.middle)]
    column, (top, bottom) = front.column(front.deep(3, LINE_LENGTH)), front.land_rows
    front.middle = front.at(column, top + 2)
    return [front.at(column, row) for row in front.pick(((top + 1, bottom), (top, bottom - 1)))]


def _beset(brief: Brief) -> tuple[Front, Pos, Unit, str]:
    """A unit that has taken an NR result, and the facts in words."""
    far_out = brief.aim[0].name == "retreat-into-isolation"
    front = Peninsula(brief) if far_out else Front(brief, 7, 7)
    if isinstance(front, Peninsula):
        side, posts = front.own, _far_out(front)
    else:
        side, front.middle = front.side(communist="zones-always-trap"), front.at(4, 4)
        posts = [front.beside(front.middle)]
    foe, unit = enemy_of(side), front.regular(side, front.middle)
    enemies, friends = [front.regular(foe, hex_) for hex_ in posts], []
    if not far_out and front.level > 1:
        enemies.append(front.regular(foe, front.pick(front.empty(front.ring(unit.hex, 1, 3)))))
    zoned = [h for h in front.around(unit.hex) if any(h in front.around(enemy.hex) for enemy in enemies)]
    if not far_out and front.needs(*_FRIENDS, otherwise=0.3):
        friends.append(front.regular(side, front.pick(front.empty(zoned))))
    if not far_out and front.needs("retreat-through-full-hexes", otherwise=0.15):
        front.fill(side, front.beside(unit.hex, zoned))
    front.hills(2)
    turn = UN if brief.wants("zones-always-trap") else COMMUNIST
    position = front.position(turn, "defensive-fire" if turn == side else "assault")
    near = [each for each in (*friends, *enemies) if each.side == UN]
    facts = f"In the {turn} player-turn, {unit.id} must retreat from {unit.hex}."
    if near:
        facts += f" Near it: {who(*near)}."
    if isinstance(front, Peninsula):
        facts += f" Supply comes from the {front.edge} edge."
    return front, position, unit, facts


@maker("retreat", "legal", _CATCHES, *_HINTS, tries=12)
def may_it_go_there(brief: Brief) -> Iterator[Draft]:
    front, position, unit, facts = _beset(brief)
    enemy = {each.hex for each in position.of(enemy_of(unit.side))}
    ways = two_hex_paths(position, unit.hex)
    for path in filter(enemy.isdisjoint, front.random.sample(ways, len(ways))):
        yield position, {"unit": unit.id, "path": path}, f"{facts} May it go {route_words(path)}?"


@maker("retreats", "hexes", _CATCHES, *_HINTS, tries=3)
def where_may_it_end(brief: Brief) -> Iterator[Draft]:
    _, position, unit, facts = _beset(brief)
    yield position, {"unit": unit.id}, f"{facts} Pick every hex where it may end, if there is any."


MAKERS = (may_it_go_there, where_may_it_end)
