"""10.6: who may fire in defence, and at whom."""

from collections.abc import Iterable, Sequence

from tutor.engine.grid import Hex
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, fault
from tutor.games.yalu.model.counters import Unit, enemy_of
from tutor.games.yalu.model.state import Pos, troops
from tutor.games.yalu.rules.aiming import ChanceToFire
from tutor.games.yalu.rules.fire import attack_by, exposed, in_wave


@part
def lone_guns_fire(position: Pos) -> bool:
    """May support units with no combat unit beside them fire in their own defence?"""
    return True


@part
def cannot_defend(position: Pos, unit: Unit) -> Reason | None:
    who = [unit.id]
    if unit.is_guerrilla or unit.is_ship or unit not in exposed(position, unit.hex, unit.side):
        return fault("16.1" if unit.is_guerrilla else "12.1.1", f"{unit.id} does not fire by itself.", units=who)
    if unit.is_support and not lone_guns_fire(position):
        return fault("12.1.1", f"{unit.id} does not fire, even when alone.", units=who, caveat="our reading")
    if not any(unit.hex in attack.hexes for attack in position.state.attacks):
        return fault("10.6.1", f"{unit.id} is not under attack, so it has no defensive fire.", units=who)
    if unit.surprised:
        return fault("19.1.5", f"{unit.id} is surprised, and cannot fire.", units=who)
    if unit.fired:
        return fault("10.1.2", f"{unit.id} has fired once already.", units=who)
    return None


@part
def stands_against_waves(position: Pos, unit: Unit) -> Reason:
    if (unit.nation, unit.type) == ("US", "marine") or (unit.nation, unit.size) == ("UK", "brigade"):
        return Reason("10.9.4", "US Marines and British brigades may always fire on a human wave.", units=(unit.id,))
    if unit.nation == "US" and position.state.ridgway != "waiting":
        return Reason("18.3", "Under Ridgway, every US unit may fire on a human wave.", units=(unit.id,))
    until = " until Ridgway takes command" if unit.nation == "US" else ""
    return fault("10.9.4", f"{unit.id} cannot fire on a human wave{until}.", units=[unit.id])


def is_attacking(position: Pos, unit: Unit, hex_: Hex) -> bool:
    attack = attack_by(position, unit)
    return attack is not None and hex_ in attack.hexes


@part
def may_answer(position: Pos, unit: Unit, target: Unit) -> Reason:
    if not is_attacking(position, target, unit.hex):
        text = f"{target.id} is not attacking {unit.hex}, so {unit.id} cannot fire at it."
        return fault("10.6.1", text, units=[target.id])
    if in_wave(position, target):
        return stands_against_waves(position, unit)
    return Reason("10.6.1", f"The defenders of {unit.hex} fire first, at units that attack it.", (unit.hex,))


def judge_defence(position: Pos, firers: Sequence[Unit], targets: Sequence[Unit]) -> Iterable[Reason]:
    for unit in firers:
        if why := cannot_defend(position, unit):
            yield why
            continue
        yield from (may_answer(position, unit, target) for target in targets)
        if unit.neutralized:
            yield Reason("14.2", f"{unit.id} is neutralized, but may still fire in defence.", units=(unit.id,))
        if unit.is_support:
            yield Reason(
                "12.1.6", f"Alone, {unit.id} fights with its support factor.", (), (unit.id,), caveat="our reading"
            )


def chance_to_defend(position: Pos) -> ChanceToFire:
    side = enemy_of(position.side)
    attacked = dict.fromkeys(h for attack in position.state.attacks for h in attack.hexes)
    ready = [u for h in attacked for u in troops(position, h, side) if not cannot_defend(position, u)]
    return ChanceToFire(position, side, ready, lambda _: "defensive-fire", judge_defence)
