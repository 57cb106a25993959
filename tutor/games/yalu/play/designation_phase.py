"""The Designation Subphase, and the check for surprise that ends it."""

from collections.abc import Iterator, Mapping, Sequence

from tutor.engine.grid import Hex
from tutor.engine.look import Marks
from tutor.engine.position import ids
from tutor.engine.procedure import Pick, Roll, Steps
from tutor.engine.ruling import Reason, verdict
from tutor.engine.sketches import tinted
from tutor.engine.words import dice
from tutor.engine.worksheet import Worksheet
from tutor.games.yalu.model.counters import COMMUNIST, UN, Unit
from tutor.games.yalu.model.state import UNPAID, WAVES, AttackKind, Pos
from tutor.games.yalu.play.marks import attack_marks, fire_marks
from tutor.games.yalu.play.supporting import allot
from tutor.games.yalu.rules import support
from tutor.games.yalu.rules.combat_table import reckon
from tutor.games.yalu.rules.designation import (
    Declaration,
    attack_kinds,
    attacks_by_hex,
    cannot_attack,
    commit_support,
    designate,
    extra_asp,
    fronts,
    judge_attack,
    judge_committing,
    proposed_attack,
    support_is_declared,
    whole_fire,
)
from tutor.games.yalu.rules.fire import aim_faults, one_hex_only
from tutor.games.yalu.rules.surprise import checked_for_surprise, surprise_lasts, surprise_number
from tutor.games.yalu.rules.weather import air_left
from tutor.kit.actions import button, shaped
from tutor.kit.menu import Action, choose, told

KINDS: Mapping[str, AttackKind] = {
    "attack": "supplied",
    "unsupplied": "unsupplied",
    "human-wave": "human-wave",
    "unsupplied-wave": "unsupplied-wave",
}
_LABELS = {
    "attack": "Attack",
    "unsupplied": "Attack without ASP",
    "human-wave": "Human wave",
    "unsupplied-wave": "Wave without ASP",
}


def _declared(pick: Pick) -> Declaration:
    return Declaration(pick.units, pick.hexes, KINDS[pick.verb], pick.number)


def _attack_action(position: Pos, verb: str) -> Action:
    def preview(pick: Pick) -> Worksheet | None:
        units = position.named(pick.units)
        if aim_faults(position, units, pick.hexes) or not all(unit.is_combat for unit in units):
            return None
        return reckon(position, whole_fire(position, proposed_attack(position, _declared(pick)).value[0])).sheet

    def guide(pick: Pick) -> Marks:
        open_to = (h for h, units in fronts(position).items() if pick.units and set(pick.units) <= set(ids(units)))
        return tinted(open_to, "range") | fire_marks(position.named(pick.units), pick.hexes)

    def candidates() -> Iterator[Pick]:
        for hex_, units in fronts(position).items():
            yield Pick(verb, ids(u for u in units if not cannot_attack(position, u, KINDS[verb])), (hex_,))

    label, most = extra_asp(position)
    return Action(
        verb=verb,
        label=_LABELS[verb],
        how="Click the attackers and the enemy hex, then the button.",
        when=bool(fronts(position)) and (position.side == COMMUNIST or verb == "attack"),
        group="any",
        units=tuple(dict.fromkeys(unit.id for units in fronts(position).values() for unit in units)),
        shape="hex" if one_hex_only(position, position.side) else "hexes",
        most=most if position.side == COMMUNIST and KINDS[verb] not in UNPAID else 0,
        number_label=label,
        check=lambda pick: verdict(judge_attack(position, _declared(pick))),
        perform=lambda pick: designate(position, _declared(pick)),
        guide=guide,
        preview=preview,
        candidates=candidates,
    )


def _commit(position: Pos, units: Sequence[Unit], hex_: Hex, air: int) -> Steps[Pos]:
    return commit_support(position, hex_, (yield from allot(position, units)), air)


def _support_action(position: Pos) -> Action:
    attacks, air = attacks_by_hex(position), air_left(position)
    near = {h: ids(support.at_hand(position, whole_fire(position, attack))) for h, attack in attacks.items()}
    return shaped(
        "support",
        "Commit support",
        "Click support units or give a number of air units, click the hex under attack, then the button.",
        lambda pick: (position, position.named(pick.units), pick.hexes[0], pick.number),
        judge_committing,
        _commit,
        when=any(units or air for units in near.values()),
        group="any",
        units=tuple(dict.fromkeys(id_ for units in near.values() for id_ in units)),
        shape="hex",
        most=air,
        number_label="Air units",
        candidates=lambda: (Pick("support", units, (h,), min(air, 1)) for h, units in near.items()),
    )


def designate_once(position: Pos) -> Steps[Pos | None]:
    side = position.side
    menu = [_attack_action(position, verb) for verb, kind in KINDS.items() if kind in attack_kinds(position)]
    if not (fronts(position) or position.state.attacks):
        yield from told(position, Reason("10.0.1", f"No {side} unit is placed to attack."))
        return None
    if side == UN and support_is_declared(position):
        menu.append(_support_action(position))
    menu.append(button("done", "No more attacks"))
    prompt = "Designate every attack now. The enemy fires before any is resolved."
    return (yield from choose(position, side, prompt, "10.5.1", menu, marks=attack_marks(position)))


def _startle(position: Pos, units: Sequence[Unit]) -> Steps[Pos]:
    for unit in units:
        number = surprise_number(position, unit)
        prompt = f"Is {unit.id} surprised? It is on {number.value} or less."
        roll = (yield Roll(position, UN, prompt, "19.1.2", (unit.id,), marks=tinted([unit.hex], "target"))).number
        position = position.updating([unit.id], surprised=roll <= number.value)
        text = f"{dice([roll])} {unit.id} is {'surprised' if roll <= number.value else 'not surprised'}."
        yield from told(position, *number.reasons, Reason("19.1.3", text, units=(unit.id,)))
    return position


def check_surprise(position: Pos) -> Steps[Pos]:
    if position.side == UN or position.turn > surprise_lasts(position) or not position.state.attacks:
        return position
    yield from told(position, Reason("19.1.1", "It is early in the offensive, so the defenders may be surprised."))
    for hex_, kind in {h: attack.kind for attack in position.state.attacks for h in attack.hexes}.items():
        if kind in WAVES:
            yield from told(position, Reason("19.1.4", f"Nobody in {hex_} is surprised by a human wave.", (hex_,)))
        else:
            position = yield from _startle(position, checked_for_surprise(position, hex_))
    return position
