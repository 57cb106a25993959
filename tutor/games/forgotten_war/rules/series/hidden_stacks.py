"""OCS 4.9: what a side sees of the enemy's stacks."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from tutor.engine.position import Side, by_hex, ids, remembered
from tutor.games.forgotten_war.model.counters import Unit, enemy_of
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.rules.series.zones import attack_capable, has_zone

GUESSED_STRENGTH = Fraction(4)


def _on_top(position: Pos, stack: Sequence[Unit]) -> list[Unit]:
    """The top combat unit, which has a zone if any has, the top Active plane, and ships. Failing those, one counter."""
    troops = [unit for unit in stack if unit.is_combat and unit.is_ashore]
    troops.sort(key=lambda unit: (not has_zone(position, unit), not attack_capable(position, unit)))
    planes = [unit for unit in stack if unit.is_plane and unit.active]
    planes.sort(key=lambda unit: unit.role != "fighter")
    ships = [unit for unit in stack if unit.is_ship]
    return [*troops[:1], *planes[:1], *ships] or [unit for unit in stack if not unit.is_plane][:1]


@remembered
def hidden_from(position: Pos, side: Side) -> frozenset[str]:
    """The enemy's counters that lie under others. Those in off-map boxes are laid out in the open."""
    enemies = [unit for unit in position.of(enemy_of(side)) if not unit.box]
    shown = (unit for stack in by_hex(enemies).values() for unit in _on_top(position, stack))
    return frozenset(ids(enemies)).difference(ids(shown))


def _face_up(unit: Unit) -> Unit:
    """Without the markers and the load that go beneath it."""
    if unit.is_transport:
        return replace(unit, sp=Fraction(0), carried=Fraction(0), spared=False)
    return replace(unit, lost=0, stocks="full", untraced=False) if unit.is_combat else unit


def _face_down(unit: Unit, depth: int, under_troops: bool) -> Unit:
    """Under a combat unit it passes for a small one, so that the opponent respects a tall stack."""
    blank = Unit(id=f"?{unit.hex}-{depth}", side=unit.side, hex=unit.hex, type="supply", hidden=True)
    guess = replace(blank, type="infantry", size="company", strength=GUESSED_STRENGTH, defence_only=True)
    return guess if under_troops else blank


@remembered
def with_stacks_hidden(position: Pos, side: Side) -> Pos:
    hidden = hidden_from(position, side)
    units = [unit for unit in position.units.values() if unit.side == side or unit.box]
    for _, stack in sorted(by_hex(unit for unit in position.of(enemy_of(side)) if not unit.box).items()):
        units += [_face_up(unit) for unit in stack if unit.id not in hidden]
        under_troops = any(unit.is_combat and unit.is_ashore for unit in stack)
        beneath = (unit for unit in stack if unit.id in hidden)
        units += [_face_down(unit, depth, under_troops) for depth, unit in enumerate(beneath, 1)]
    moving = tuple(id_ for id_ in position.state.moving if id_ not in hidden)
    return position.but(units={unit.id: unit for unit in units}).with_state(moving=moving)
