"""OCS 14.3-14.5, in outline: what planes meet on the way to a target."""

from collections.abc import Sequence

from tutor.engine.dice import TWO_DICE
from tutor.engine.grid import Hex
from tutor.engine.position import Side, ids
from tutor.engine.procedure import Roll, Steps
from tutor.engine.ruling import Reason
from tutor.engine.words import listed, signed
from tutor.games.forgotten_war.model.counters import Unit, enemy_of
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.play.choices import one_unit
from tutor.games.forgotten_war.play.series.losses import take_losses
from tutor.games.forgotten_war.rules.series.air import Mission
from tutor.games.forgotten_war.rules.series.air_combat import STEP_LOSS_ROLLS, aborts, patrolling
from tutor.games.forgotten_war.rules.series.citing import bars, says
from tutor.games.forgotten_war.rules.series.flak import FLAK_HITS, flak_modifier, flak_waiver
from tutor.games.forgotten_war.rules.series.losses import lose_step
from tutor.kit.actions import button, only, unit_action
from tutor.kit.menu import ask, told


def _sits_out(id_: str) -> Reason:
    return bars("14.3", f"{id_} cannot fight this round.")


def _champion(position: Pos, planes: Sequence[Unit]) -> Steps[Unit]:
    able, prompt = ids(sorted(planes, key=lambda plane: -plane.air)), "Pick the plane that fights this round."
    id_ = yield from one_unit(position, prompt, "14.3", "dogfight", "Fight", able, _sits_out)
    return position.units[id_]


def air_combat(position: Pos, attackers: Sequence[str], defenders: Sequence[str]) -> Steps[Pos]:
    """Rounds go on until one side has aborted, or neither has a plane that can attack. Aborters turn Inactive."""
    while True:
        ours, theirs = ([u for u in position.named(side) if u.active] for side in (attackers, defenders))
        if all(plane.defence_only for plane in ours):
            ours, theirs = theirs, ours
        if not (theirs and (armed := [plane for plane in ours if not plane.defence_only])):
            return position
        attacker = yield from _champion(position, armed)
        defender = yield from _champion(position, theirs)
        prompt, pair = f"Roll two dice: {attacker.id} attacks {defender.id}.", (attacker, defender)
        total = (
            (yield Roll(position, attacker.side, prompt, "OCS 14.3", ids(pair), TWO_DICE)).number
            + attacker.air
            - defender.air
        )
        leaving = [plane for plane, gone in zip(pair, aborts(position, total), strict=True) if gone]
        position = position.updating(ids(leaving), active=False)
        text = f"With {signed(attacker.air - defender.air)} for their ratings that is {total}. Aborted: {listed(ids(leaving))}."
        yield from told(position, says("14.3", text, units=ids(leaving)))
        for plane in leaving:
            prompt = f"Roll for {plane.id}: {listed(STEP_LOSS_ROLLS, 'or')} costs a step."
            die = yield Roll(position, plane.side, prompt, "OCS 14.3", (plane.id,))
            if die.number in STEP_LOSS_ROLLS:
                position = lose_step(position, plane.id)
                yield from told(position, says("14.3", f"{plane.id} loses a step.", units=[plane.id]))


def _intercept(position: Pos, planes: Sequence[str], side: Side, target: Hex) -> Steps[Pos]:
    if not (able := ids(sorted(patrolling(position, side, target), key=lambda plane: -plane.air))):
        return position
    refusal = bars("14.5", "Only an Active fighter whose patrol zone covers the hex may intercept.", units=able)
    intercept = unit_action(position, "intercept", "Intercept", "Click one fighter.", able, only(able, refusal))
    prompt = f"{listed(planes)} over {target}, in your patrol zone. Intercept?"
    pick = yield from ask(position, side, prompt, "OCS 14.5", intercept, button("done", "Let it pass"))
    if pick.verb == "done":
        return position
    return (yield from air_combat(position, pick.units, planes)).updating(pick.units, active=False)


def _flak(position: Pos, planes: Sequence[str], mission: Mission, target: Hex) -> Steps[Pos]:
    if waiver := flak_waiver(position, planes, mission, target):
        return (yield from told(position, waiver))
    modifier, enemy = flak_modifier(position, planes, mission, target), enemy_of(position.units[planes[0]].side)
    roll = yield Roll(position, enemy, f"Roll two dice for flak over {target}.", "OCS 14.4", tuple(planes), TWO_DICE)
    total = roll.number + modifier.value
    text = f"Flak totals {total}, and needs {FLAK_HITS}: {'it takes a step' if total >= FLAK_HITS else 'it misses'}."
    yield from told(position, *modifier.reasons, says("14.4", text, [target]))
    return (yield from take_losses(position, planes, int(total >= FLAK_HITS), "14.4"))


def fly(position: Pos, planes: Sequence[str], mission: Mission, target: Hex) -> Steps[tuple[Pos, tuple[str, ...]]]:
    """Air combat, interception and flak. Gives the planes that get through; all end Inactive at their bases."""
    enemy = enemy_of(position.units[planes[0]].side)

    def flying() -> tuple[str, ...]:
        return ids(plane for plane in position.named(planes) if plane.active)

    guards = ids(u for u in position.at(target) if u.is_plane and u.active and u.side == enemy and not u.box)
    position = yield from air_combat(position, planes, guards)
    if flying():
        position = yield from _intercept(position, flying(), enemy, target)
    if flying():
        position = yield from _flak(position, flying(), mission, target)
    return position.updating(planes, active=False), flying()
