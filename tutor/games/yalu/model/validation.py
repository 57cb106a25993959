"""Checks a position as a file gives it, and fills in what the file leaves unsaid."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from tutor.engine.game import Flaw
from tutor.engine.grid import Hex
from tutor.engine.ruling import Reason, fault
from tutor.games.yalu.model.control import controller
from tutor.games.yalu.model.counters import COMMUNIST, UN, Unit, enemy_of, names
from tutor.games.yalu.model.geography import cities, is_sea
from tutor.games.yalu.model.markers import can_be_neutralized
from tutor.games.yalu.model.phases import OWNERS
from tutor.games.yalu.model.state import Pos, troops


def misplaced(position: Pos, unit: Unit, hex_: Hex) -> Reason | None:
    if unit.is_ship != is_sea(position, hex_):
        rule, where = ("12.2.3", "a ship must be in a full sea hex") if unit.is_ship else ("9.1.1", "it is open sea")
        return fault(rule, f"{unit.id} cannot be in {hex_}: {where}", [hex_])
    if not unit.is_guerrilla and (enemies := troops(position, hex_, enemy_of(unit.side))):
        return fault("9.1.3", f"{unit.id} cannot share {hex_} with the enemy's {names(enemies)}", [hex_])
    return None


def _miscast(unit: Unit) -> str:
    if unit.nation and (unit.nation in ("PVA", "NKPA")) != (unit.side == COMMUNIST):
        return f"{unit.id} is {unit.nation}, which is not on the {unit.side} side"
    lacks = {UN: unit.is_guerrilla or unit.is_conscript, COMMUNIST: unit.is_support or unit.is_garrison}
    return f"{unit.id} is {unit.side}, and that side has no {unit.type} units" if lacks[unit.side] else ""


def _mismarked(position: Pos, unit: Unit) -> str:
    if unit.regrouping and not unit.neutralized:
        return f"{unit.id} is regrouping, so it must be neutralized too"
    if unit.neutralized and not can_be_neutralized(position, unit):
        return f"{unit.id} is a support unit that cannot be neutralized"
    return f"{unit.id} is Communist, and only UN units are surprised" if unit.surprised and unit.side != UN else ""


def _chart_flaws(position: Pos) -> Iterable[Flaw]:
    parents = {card.id: card.parent for card in position.state.breakdown}
    if len(parents) < len(position.state.breakdown):
        yield Flaw("a counter is on the breakdown chart twice", key="breakdown")
    for id_ in parents:
        line = [id_]
        while line[-1] in parents and len(line) < 5:
            line.append(parents[line[-1]])
        if len(line) == 5:
            yield Flaw(f"{id_} is more than two steps below a division, or is part of itself", key="breakdown")
        elif id_ in position.units and (wholes := position.named(line[1:])):
            yield Flaw(f"{id_} is part of {wholes[0].id}, so both cannot be on the map", unit=id_)


def _unit_flaws(position: Pos) -> Iterable[Flaw]:
    for unit in position.units.values():
        if text := _miscast(unit) or _mismarked(position, unit):
            yield Flaw(text, unit.id)
        elif why := misplaced(position, unit, unit.hex):
            yield Flaw(why.text, unit.id)


def _off_map_flaws(position: Pos) -> Iterable[Flaw]:
    state = position.state
    away = {"schedule": [unit for arrival in state.schedule for unit in arrival.units], "dead": list(state.dead)}
    seen = Counter([*position.units, *(unit.id for units in away.values() for unit in units)])
    for key, units in away.items():
        texts = [text for text in map(_miscast, units) if text]
        texts += [f"the unit '{unit.id}' is given twice" for unit in units if seen[unit.id] > 1]
        texts += [
            f"{u.id} is a ship, so its hex must be sea" for u in units if u.is_ship and not is_sea(position, u.hex)
        ]
        yield from (Flaw(text, key=key) for text in texts)


def _arrival_flaws(position: Pos) -> Iterable[Flaw]:
    for arrival in position.state.schedule:
        if (arrival.by == "capture") != bool(arrival.city):
            yield Flaw("an arrival has a 'city' when it is by capture, and only then", key="schedule")
        if len({unit.side for unit in arrival.units}) > 1:
            yield Flaw("the units of one arrival must be of one side", key="schedule")


def _attack_flaws(position: Pos) -> Iterable[Flaw]:
    for attack in position.state.attacks:
        units = position.named(attack.units)
        if not attack.hexes or any(unit.side != position.side or not unit.is_combat for unit in units):
            text = f"an attack needs a hex, and combat units of the side whose turn it is ({position.side})"
            yield Flaw(text, key="attacks")
        if position.phase == "designation" and not units:
            yield Flaw("an attack names no unit that is on the map", key="attacks")


def flaws(position: Pos) -> Iterable[Flaw]:
    for check in (_unit_flaws, _off_map_flaws, _arrival_flaws, _attack_flaws, _chart_flaws):
        yield from check(position)


def _completed(unit: Unit) -> Unit:
    if unit.nation:
        return unit
    if unit.side == UN:
        return replace(unit, nation="US")
    return replace(unit, nation="NKPA" if unit.is_guerrilla else "PVA")


def prepare(position: Pos) -> Pos:
    state = position.state
    schedule = tuple(replace(arrival, units=tuple(map(_completed, arrival.units))) for arrival in state.schedule)
    position = position.with_units(map(_completed, position.units.values()))
    position = position.with_state(schedule=schedule, dead=tuple(map(_completed, state.dead)))
    controllers = {h: controller(position, h) for h in sorted(cities(position))}
    held = {h: side for h, side in controllers.items() if side}
    # A file that names only the side starts at the head of that side's player-turn.
    phase = "bombardment" if (position.side, position.phase) == (UN, "supply") else position.phase
    return position.but(control={**position.control, **held}, phase=phase, side=OWNERS.get(phase, position.side))
