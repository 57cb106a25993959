"""OCS 18.5f: sorting the craft that land in a phase into as few rolls as can be."""

from collections.abc import Sequence
from fractions import Fraction

from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.rules import part
from tutor.games.forgotten_war.model.booklet.state import Wave
from tutor.games.forgotten_war.model.counters import CRAFT, UN
from tutor.games.forgotten_war.model.map import is_coastal
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.rules.booklet.sea_box import WAVE, load_of
from tutor.games.forgotten_war.rules.series.sizes import size_of


def _shared_out(sizes: Sequence[Fraction], loads: tuple[Fraction, ...]) -> list[int] | None:
    """A roll for each size, where the rolls have these loads already. None if they do not all fit."""
    if not sizes:
        return []
    for roll, load in enumerate(loads):
        if load in loads[:roll] or (load and load + sizes[0] > WAVE):
            continue
        rest = _shared_out(sizes[1:], (*loads[:roll], load + sizes[0], *loads[roll + 1 :]))
        if rest is not None:
            return [roll, *rest]
    return None


def _packed(position: Pos, groups: Sequence[tuple[str, ...]]) -> list[Wave]:
    sizes = [size_of(position, load_of(position, position.named(group))) for group in groups]
    tries = (_shared_out(sizes, (Fraction(0),) * count) for count in range(1, len(groups) + 1))
    joined: dict[int, tuple[str, ...]] = {}
    for roll, group in zip(next(filter(None, tries)), groups, strict=True):
        joined[roll] = joined.get(roll, ()) + group
    return [Wave(craft=craft) for craft in joined.values()]


def fewest_rolls(position: Pos, waves: Sequence[Wave]) -> list[Wave]:
    """A wave is broken up only where that saves a roll. An LST that is to be a port rolls by itself."""
    afloat = [wave for wave in waves if position.named(wave.craft)]
    beaches: dict[Hex, list[tuple[str, ...]]] = {}
    for craft in (position.named(wave.craft) for wave in afloat if not wave.as_port):
        beaches.setdefault(craft[0].hex, []).append(ids(craft))
    rolls: list[Wave] = []
    for groups in beaches.values():
        singly = [(name,) for group in groups for name in group]
        whole, broken = _packed(position, groups), _packed(position, singly)
        rolls += broken if len(broken) < len(whole) else whole
    return rolls + [wave for wave in afloat if wave.as_port]


def committed(position: Pos) -> set[str]:
    """The craft that wait for their roll."""
    return {name for wave in position.state.waves for name in wave.craft}


@part
def all_craft_are_in(position: Pos) -> bool:
    """Has no craft a move or a landing still to make in this phase?"""
    waiting = committed(position)
    for ship in (unit for unit in position.of(UN) if unit.type in CRAFT and unit.id not in waiting):
        inshore = not ship.box and is_coastal(position, ship.hex)
        if not ship.moved or (inshore and (ship.type == "lst" or load_of(position, [ship]))):
            return False
    return True
