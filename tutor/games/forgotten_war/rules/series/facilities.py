"""OCS 10.0c: barrages on ports and air bases."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Literal, cast

from tutor.engine.dice import ONE_DIE, chances_of
from tutor.engine.grid import Hex
from tutor.engine.position import Side, ids
from tutor.engine.ruling import Reason, Ruling, fault, verdict
from tutor.engine.words import counted, listed
from tutor.engine.worksheet import Sum, Worksheet
from tutor.games.forgotten_war.model.counters import Unit, enemy_of
from tutor.games.forgotten_war.model.map import PORTS
from tutor.games.forgotten_war.model.series.charts import FACILITY_COLUMNS, Damage, column_for
from tutor.games.forgotten_war.model.state import AIR_BASE_LEVELS, MOST_PORT_HITS, Pos, air_bases, level_of, with_level
from tutor.games.forgotten_war.rules.series.barrage import fire_faults, gun_faults, strength_reasons, total_strength
from tutor.games.forgotten_war.rules.series.citing import bars, says
from tutor.games.forgotten_war.rules.series.control import controller
from tutor.games.forgotten_war.rules.series.rounding import rounded

Facility = Literal["port", "air-base"]
FACILITY_NAMES: dict[Facility, str] = {"port": "port", "air-base": "air base"}


@dataclass(frozen=True)
class Strike:
    strength: int
    tokens: int
    column: str
    sheet: Worksheet


def enemy_facilities(position: Pos, side: Side, kind: Facility) -> list[Hex]:
    """An LST that serves as a port is no target (OCS 18.4f)."""
    every = {h for name in PORTS for h in position.board.place(name)} if kind == "port" else set(air_bases(position))
    return sorted(h for h in every if controller(position, h) != side)


def facility_column(strength: int) -> str:
    return tuple(FACILITY_COLUMNS)[column_for(FACILITY_COLUMNS, strength)]


def damage_at(position: Pos, column: str, die: int) -> Damage:
    chart = position.charts["facility"]
    return cast(Damage, chart.rows[chart.row_for(die)][column].value)


def damage_words(damage: Damage, kind: Facility) -> str:
    """The part of a cell that bears on this target."""
    noun = "hit" if kind == "port" else "level"
    parts = [counted(damage.hits, noun)] if damage.hits else []
    if kind == "air-base" and damage.plane_roll:
        parts.append(f"planes on {damage.plane_roll}+")
    return ", ".join(parts) or "no effect"


def weigh_strike(position: Pos, firers: Sequence[Unit], kind: Facility) -> Strike:
    strength = rounded(total_strength(position, firers))
    column = facility_column(strength)
    tokens = FACILITY_COLUMNS[column] if firers[0].is_artillery else 0
    unshifted = says("10.0c", "Against a facility nothing shifts the column, and no spotter is needed.")
    sums = (
        Sum("Barrage", str(strength), strength_reasons(position, firers, column, tokens)),
        Sum("Column", column, (unshifted,)),
    )
    chances = chances_of(lambda die: damage_words(damage_at(position, column, die), kind), ONE_DIE)
    rows = tuple(position.charts["facility"].rows)
    return Strike(strength, tokens, column, Worksheet(sums, chances, "Chances", "digest", "facility", column, rows))


def facility_faults(position: Pos, firers: Sequence[Unit], target: Hex, kind: Facility) -> Iterator[Reason]:
    side = firers[0].side
    if target in enemy_facilities(position, enemy_of(side), kind):
        yield fault("1.7", f"The {FACILITY_NAMES[kind]} in {target} is your own, and may not be wrecked.", [target])
    elif target not in enemy_facilities(position, side, kind):
        yield bars("10.0c", f"There is no enemy {FACILITY_NAMES[kind]} in {target}.", [target])


def _aim_faults(position: Pos, firers: Sequence[Unit], target: Hex, kind: Facility) -> list[Reason]:
    return [*fire_faults(position, firers, target), *facility_faults(position, firers, target, kind)]


def judge_shelling(position: Pos, firers: Sequence[Unit], target: Hex, kind: Facility) -> Ruling[bool]:
    """Of artillery or ships, whatever the phase."""
    tokens = FACILITY_COLUMNS[facility_column(rounded(total_strength(position, firers)))]
    faults = gun_faults(position, firers, target, tokens, partial(_aim_faults, kind=kind))
    text = f"Barrage on the {FACILITY_NAMES[kind]} in {target}, and on nothing else there, by {listed(ids(firers))}."
    return verdict(faults or [says("10.0d", text, [target], ids(firers))])


def read_strike(position: Pos, column: str, die: int, kind: Facility) -> Ruling[Damage]:
    damage = damage_at(position, column, die)
    return Ruling(damage, (says("10.0c", f"{die} in column {column} gives {damage_words(damage, kind)}."),))


def damage_facility(position: Pos, target: Hex, kind: Facility, hits: int) -> Ruling[Pos]:
    if not hits:
        return Ruling(position)
    if kind == "port":
        total = min(position.state.port_hits.get(target, 0) + hits, MOST_PORT_HITS)
        after = position.with_state(port_hits={**position.state.port_hits, target: total})
        text = f"The port in {target} now has {counted(total, 'hit')}, of at most {MOST_PORT_HITS}."
    else:
        lowest = min(AIR_BASE_LEVELS)
        level = max(level_of(position, "air-base", target) - hits, lowest)
        after = with_level(position, "air-base", target, level)
        text = f"The air base in {target} is left at level {level}; none falls under {lowest}."
    return Ruling(after, (says("10.0c", text, [target]),))
