"""OCS 8 and 9.1: declaring an overrun or an attack."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from tutor.engine.grid import Hex
from tutor.engine.look import Marks
from tutor.engine.position import by_hex, ids
from tutor.engine.procedure import Pick, Steps
from tutor.engine.sketches import tinted
from tutor.engine.worksheet import Worksheet
from tutor.games.forgotten_war.model.counters import Unit, enemy_of
from tutor.games.forgotten_war.model.phases import acting
from tutor.games.forgotten_war.model.state import Pos, combat_units, held_by
from tutor.games.forgotten_war.play.marks import battle_marks
from tutor.games.forgotten_war.play.series.combat import fight
from tutor.games.forgotten_war.rules.series.attack import (
    Battle,
    attacker_faults,
    foreseen,
    judge_attack,
    judge_attack_now,
)
from tutor.games.forgotten_war.rules.series.combat_roll import reckon
from tutor.games.forgotten_war.rules.series.fuel import fuel_up
from tutor.games.forgotten_war.rules.series.movers import begin_move, movers
from tutor.games.forgotten_war.rules.series.overrun import OVERRUN_COST
from tutor.games.forgotten_war.rules.series.turn import may_act
from tutor.games.forgotten_war.rules.series.zones import attack_capable
from tutor.kit.actions import pick_action
from tutor.kit.menu import Action, logged


def _battle(pick: Pick) -> Battle:
    return Battle(pick.units, pick.hexes[0], "overrun" if pick.verb == "overrun" else "regular")


def _perform(position: Pos, pick: Pick) -> Steps[Pos]:
    if pick.verb == "overrun":
        position = yield from logged(fuel_up(position, position.named(pick.units)))
        position = begin_move(position, pick.units).with_state(moving=pick.units)
        position = position.with_units(replace(u, spent=u.spent + OVERRUN_COST) for u in position.named(pick.units))
    else:
        position = position.updating(pick.units, fought=True).with_state(
            attacked=(*position.state.attacked, *pick.hexes)
        )
    return (yield from fight(position, _battle(pick)))


def _action(position: Pos, verb: str, ready: Sequence[Unit], always: bool) -> Action:
    enemies = held_by(position, enemy_of(acting(position)))
    near: dict[Hex, list[Unit]] = {}
    for unit in ready:
        for hex_ in position.board.neighbours[unit.hex]:
            if hex_ in enemies and (verb == "overrun" or hex_ not in position.state.attacked):
                near.setdefault(hex_, []).append(unit)

    def candidates() -> Iterator[Pick]:
        for target, units in sorted(near.items()):
            able = [unit for unit in units if not any(attacker_faults(position, unit, target))]
            fed = [unit for unit in able if unit.stocks != "exhausted"]
            groups = [able, fed] if verb == "attack" else []
            groups += [*by_hex(able).values(), *([unit] for unit in able)]
            yield from (Pick(verb, group, (target,)) for group in dict.fromkeys(map(ids, groups)) if group)

    def preview(pick: Pick) -> Worksheet | None:
        if not (pick.units and pick.hexes and judge_attack(position, _battle(pick)).value):
            return None
        return reckon(position, foreseen(position, _battle(pick))).sheet

    def guide(pick: Pick) -> Marks:
        if pick.hexes:
            return battle_marks(position, _battle(pick))
        return tinted((h for h, units in near.items() if set(pick.units) <= set(ids(units))), "range")

    able = dict.fromkeys(unit.id for units in near.values() for unit in units)
    how = "Click the attackers and the enemy hex, then the button."
    action = pick_action(
        position, verb, verb.title(), how, able, lambda p, pick: judge_attack_now(p, _battle(pick)), _perform
    )
    return replace(action, shape="hex", candidates=candidates, preview=preview, guide=guide, when=always or bool(able))


def attack_action(position: Pos) -> Action:
    units = combat_units(position, acting(position))
    ready = [unit for unit in units if attack_capable(position, unit) and may_act(position, unit) and not unit.fought]
    return _action(position, "attack", ready, position.phase == "combat" and bool(units))


def overrun_action(position: Pos) -> Action:
    return _action(position, "overrun", [unit for unit in movers(position) if attack_capable(position, unit)], False)
