"""OCS 2, 7 and 11: the initiative, who may act in which phase, Clean Up, and the end of the game."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from fractions import Fraction
from typing import Any

from tutor.engine.game import Outcome
from tutor.engine.grid import Hex
from tutor.engine.position import Side
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling
from tutor.games.forgotten_war.model.counters import Unit, enemy_of
from tutor.games.forgotten_war.model.phases import PHASES, WEATHER, acting
from tutor.games.forgotten_war.model.state import LAST_TURN, Pos
from tutor.games.forgotten_war.rules.series.citing import bars, says
from tutor.games.forgotten_war.rules.series.losses import UNMOVED

_NEW_PHASE: dict[str, Any] = dict.fromkeys(
    ("moving", "attacked", "barraged", "targeted", "built", "improved", "repaired", "refitted"), ()
)
_NEW_PHASE |= {
    "opened": False,
    "segment": None,
    "homing": (),
    "occupied_at_start": (),
    "rail_used": Fraction(0),
    "port_used": {},
    "airlifted": {},
    "fuel_posts": {},
}


@part
def initiative_modifier(position: Pos, side: Side) -> Ruling[int]:
    return Ruling(0)


@part
def last_turn(position: Pos) -> int:
    return LAST_TURN


@part
def game_outcome(position: Pos) -> Ruling[Outcome] | None:
    """None while the game goes on. It is asked before every action."""
    return Ruling(Outcome("draw", "Draw")) if position.state.over else None


@part
def deciding_hexes(position: Pos, side: Side) -> tuple[tuple[Hex, str], ...]:
    """The hexes that decide the game for a side just now, with their names."""
    return ()


@part
def may_act(position: Pos, unit: Unit) -> bool:
    """In the Reaction and Exploitation Phases, few ground units do."""
    if position.phase not in ("reaction", "exploitation") or unit.is_ship or unit.is_plane:
        return True
    return unit.released or (position.phase == "exploitation" and unit.marker == "exploit")


def idle_faults(position: Pos, units: Iterable[Unit]) -> Iterator[Reason]:
    for unit in units:
        if unit.side != acting(position):
            yield bars("2.3", f"The {acting(position)} side is acting, so {unit.id} waits.", units=[unit.id])
        elif unit.marker == "reserve" and not may_act(position, unit):
            yield bars("5.7b", f"Release {unit.id} from Reserve first.", units=[unit.id])
        elif not may_act(position, unit):
            rule, who = ("7.0", "") if position.phase == "reaction" else ("11.0", " and units with an Exploit marker")
            yield bars(rule, f"Only released reserves{who} act in this phase, and {unit.id} is none.", units=[unit.id])


@part
def clean_up(position: Pos) -> Ruling[Pos]:
    side = position.side
    marked = [unit.id for unit in position.of(side) if unit.marker in ("dg", "exploit")]
    position = position.updating(marked, marker=None).updating(
        (u.id for u in position.of(side) if u.fuelled), fuelled=False
    )
    text = f"Clean Up: the {side} side's DG, Exploit and fuel markers come off, and so does the enemy's Trainbusting."
    return Ruling(
        position.with_markers(f"{enemy_of(side).lower()}-trainbusting", ()), (says("2.3", text, units=marked),)
    )


def reset_movement(position: Pos) -> Pos:
    """Forgets who has done what in this phase."""
    busy = (u for u in position.units.values() if any(getattr(u, name) for name in UNMOVED))
    return position.with_units(replace(unit, **UNMOVED) for unit in busy).with_state(**_NEW_PHASE)


def next_phase(position: Pos) -> Pos:
    names = [phase.name for phase in PHASES]
    if position.phase != names[-1]:
        return position.but(phase=names[names.index(position.phase) + 1])
    if position.state.first in (None, position.side):
        return position.with_state(first=position.side).but(phase=names[0], side=enemy_of(position.side))
    if position.turn >= last_turn(position):
        return position.with_state(over=True)
    position = position.updating((unit.id for unit in position.units.values() if unit.fired), fired=False)
    return position.with_state(first=None).but(phase=WEATHER.name, turn=position.turn + 1)
