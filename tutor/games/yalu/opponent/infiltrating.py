"""When a Communist unit that has stopped in a UN zone tries to slip on."""

from collections.abc import Iterator

from tutor.engine.advice import Decision, Outlook
from tutor.engine.grid import Hex
from tutor.engine.procedure import Choice, Pick
from tutor.games.yalu.model.counters import UN, Unit
from tutor.games.yalu.model.state import Pos, troops
from tutor.games.yalu.opponent.estimates import has_room, is_trapped

TRAP = 8
"""What it is worth, in steps of the march, to leave a UN unit no retreat."""


def _trapped_beside(position: Pos, hex_: Hex) -> set[str]:
    near = (unit for h in position.board.neighbours[hex_] for unit in troops(position, h, UN))
    return {unit.id for unit in near if unit.is_combat and is_trapped(position, unit)}


def _prospect(position: Pos, outlook: Outlook, unit: Unit, to: Hex) -> tuple[float, Decision]:
    before = _trapped_beside(position, unit.hex) | _trapped_beside(position, to)
    moved = position.updating([unit.id], hex=to)
    after = _trapped_beside(moved, unit.hex) | _trapped_beside(moved, to)
    gain = outlook.score(position, unit, to) - outlook.score(position, unit, unit.hex)
    aim = f"to cut off the retreat of {min(after - before)}" if after - before else "to get behind the UN line"
    decision = Decision(Pick("infiltrate", (unit.id,), (to,)), f"{unit.id} tries to slip into {to}, {aim}.")
    return gain + TRAP * (len(after) - len(before)), decision


def infiltrations(choice: Choice, outlook: Outlook) -> Iterator[Decision]:
    """A failure costs nothing (9.2.3.3), so any better hex is worth the roll."""
    position: Pos = choice.position
    offer = choice.offer("infiltrate")
    if offer is None:
        return
    prospects = []
    for pick in offer.options():
        unit, to = position.units[pick.units[0]], pick.hexes[0]
        if has_room(position, to, unit):
            prospects.append(_prospect(position, outlook, unit, to))
    gain, decision = max(prospects, key=lambda prospect: prospect[0], default=(0, None))
    if decision and gain > 0:
        yield decision
