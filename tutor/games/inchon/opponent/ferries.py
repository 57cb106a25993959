"""Where the practice opponent bridges the Han, and when it moves a ferry up behind the advance."""

from tutor.engine.advice import Decision
from tutor.engine.grid import Hex, Hexside, banks
from tutor.engine.procedure import Choice, Pick
from tutor.games.inchon.model.counters import NKPA, UN
from tutor.games.inchon.model.landmarks import hexes_from, north_of_han
from tutor.games.inchon.model.state import Pos, held_by, troops
from tutor.games.inchon.model.terrain import FERRY, FERRY_MARKERS
from tutor.games.inchon.opponent.estimates import gap_to
from tutor.games.inchon.rules.ferries import liftable_ferries
from tutor.games.inchon.rules.supply import network

WITHIN_REACH = 10
"""No ferry is placed until the troops are so many hexes from it."""
WORTH_MOVING = 2
"""How much better a new site must be."""


def _south_first(position: Pos, site: Hexside) -> tuple[Hex, Hex]:
    a, b = banks(site)
    return (b, a) if a in north_of_han(position) else (a, b)


def _drawbacks(position: Pos, site: Hexside) -> float:
    """Least near the leading troops and the capitol, but out of the enemy's reach."""
    near, far = _south_first(position, site)
    danger = max(3 - gap_to(position, far, NKPA), 0) + max(2 - gap_to(position, near, NKPA), 0)
    line = network(position, UN).lines.costs.get(near, 20)
    return gap_to(position, near, UN) + 1.5 * hexes_from(position, far, "capitol") + 2 * danger + line / 2


def _in_use(position: Pos, ferry: Hexside) -> bool:
    """Tanks and guns cross only where an engineer stands (9.8C)."""
    return any(unit.type == "engineer" for h in banks(ferry) for unit in troops(position, h, UN))


def move_ferries(choice: Choice) -> Decision | None:
    """Before any counter moves. One ferry always stays, to carry supply to those who have crossed."""
    position: Pos = choice.position
    if not choice.offer("ferry") or not held_by(position, UN) or any(unit.moved for unit in position.of(UN)):
        return None
    placed, enemies = position.marked(FERRY[UN]), held_by(position, NKPA)
    free = (site for site in position.board.hexsides["han"] if site not in placed and enemies.isdisjoint(banks(site)))
    best = min(free, key=lambda site: _drawbacks(position, site), default=None)
    if best is None or gap_to(position, _south_first(position, best)[0], UN) > WITHIN_REACH:
        return None
    if len(placed) < FERRY_MARKERS:
        near, far = _south_first(position, best)
        return Decision(Pick("ferry", hexes=(near, far)), f"Bridges the Han at {near}, on the way to Seoul.")
    if position.state.ferries_placed:
        return None
    idle = (ferry for ferry in liftable_ferries(position) if not _in_use(position, ferry))
    worst = max(idle, key=lambda ferry: _drawbacks(position, ferry), default=None)
    if worst and _drawbacks(position, worst) >= _drawbacks(position, best) + WORTH_MOVING:
        return Decision(
            Pick("lift", hexes=banks(worst)), f"Lifts the ferry at {worst}, to use it at a better crossing."
        )
    return None
