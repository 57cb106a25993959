"""OCS 14.2f and 14.3-14.5: what planes meet over their target, and their return."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from tutor.engine.dice import TWO_DICE
from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.procedure import Roll, Steps
from tutor.engine.rules import part
from tutor.engine.ruling import Reason
from tutor.engine.words import listed
from tutor.games.forgotten_war.model.counters import Unit, enemy_of
from tutor.games.forgotten_war.model.state import Homing, Pos
from tutor.games.forgotten_war.play.choices import one_unit
from tutor.games.forgotten_war.rules.series.air import Mission, active_planes
from tutor.games.forgotten_war.rules.series.air_combat import STEP_LOSS_ROLLS, air_round, can_fight
from tutor.games.forgotten_war.rules.series.airfields import may_change_base, rebase
from tutor.games.forgotten_war.rules.series.citing import bars, says
from tutor.games.forgotten_war.rules.series.flak import (
    FLAK_HITS,
    flak_modifier,
    flak_victims,
    flak_waiver,
    interceptors,
)
from tutor.games.forgotten_war.rules.series.losses import lose_step
from tutor.kit.actions import button, only, unit_action, units_action
from tutor.kit.menu import ask, told


def still_up(position: Pos, planes: Iterable[str]) -> list[Unit]:
    return [plane for plane in position.named(planes) if plane.active]


def _sits_out(id_: str) -> Reason:
    return bars("14.3e", f"{id_} cannot fight this round.")


def _champion(position: Pos, planes: Sequence[Unit]) -> Steps[Unit]:
    able, prompt = ids(sorted(planes, key=lambda plane: -plane.air)), "Pick the plane that fights this round."
    id_ = yield from one_unit(position, prompt, "14.3", "dogfight", "Fight", able, _sits_out)
    return position.units[id_]


@part
def may_abort(position: Pos, planes: Sequence[Unit], must_stay: int, prompt: str, label: str) -> Steps[Pos]:
    """The owner may send any but `must_stay` of them home, unharmed."""
    if len(planes) <= must_stay:
        return position

    def judge(_: Pos, picked: Sequence[Unit]) -> Iterator[Reason]:
        if not picked or not set(picked) <= set(planes):
            yield bars("14.3d", f"Pick from {listed(ids(planes))}.", units=ids(planes))
        elif len(planes) - len(picked) < must_stay:
            yield bars("14.3d", "At least one plane must stay and fight.", units=ids(planes))
        else:
            yield says("14.3d", f"Aborted by choice, with no loss: {listed(ids(picked))}.", units=ids(picked))

    abort = units_action(position, "abort", "Abort", "Click the planes that turn back.", planes, judge)
    pick = yield from ask(position, planes[0].side, prompt, "OCS 14.3d", abort, button("default", label))
    return position.updating(pick.units, active=False) if pick.verb == "abort" else position


def _round(position: Pos, attackers: Sequence[Unit], defenders: Sequence[Unit]) -> Steps[Pos]:
    attacker = yield from _champion(position, [plane for plane in attackers if not plane.defence_only])
    defender = yield from _champion(position, defenders)
    prompt = f"Roll two dice: {attacker.id} attacks {defender.id}."
    roll = yield Roll(position, attacker.side, prompt, "OCS 14.3", (attacker.id, defender.id), TWO_DICE)
    fought = air_round(position, attacker, defender, roll.number)
    leaving = fought.value
    position = position.updating(leaving, active=False)
    yield from told(position, *fought.reasons)
    return (yield from roll_for_loss(position, leaving))


@part
def roll_for_loss(position: Pos, leaving: tuple[str, ...]) -> Steps[Pos]:
    prompt = f"Roll the loss die for {listed(leaving)}: {listed(STEP_LOSS_ROLLS, 'or')} costs a step."
    if (yield Roll(position, position.units[leaving[0]].side, prompt, "OCS 14.3", leaving)).number in STEP_LOSS_ROLLS:
        for id_ in leaving:
            position = lose_step(position, id_)
            yield from told(position, says("14.3e", f"{id_} loses a step.", units=[id_]))
    return position


def air_combat(position: Pos, attackers: Sequence[str], defenders: Sequence[str]) -> Steps[Pos]:
    """Rounds go on until one side has aborted, or neither has a plane that can attack. Aborters turn Inactive."""
    for side in (attackers, defenders):
        if can_fight(still_up(position, attackers), still_up(position, defenders)):
            prompt = "Air combat is about to begin. Any planes but one may abort first."
            position = yield from may_abort(position, still_up(position, side), 1, prompt, "All stay and fight")
    while can_fight(ours := still_up(position, attackers), theirs := still_up(position, defenders)):
        if all(plane.defence_only for plane in ours):
            ours, theirs = theirs, ours
        position = yield from _round(position, ours, theirs)
    return position


def _press_on(position: Pos, planes: Sequence[str]) -> Steps[Pos]:
    prompt = "The air combat is over. The planes that are left may abort, or go on with the mission."
    return may_abort(position, still_up(position, planes), 0, prompt, "Press on")


def _intercept(position: Pos, planes: Sequence[str], mission: Mission, target: Hex) -> Steps[Pos]:
    side = position.units[planes[0]].side
    able = ids(sorted(interceptors(position, enemy_of(side), mission, target), key=lambda plane: -plane.air))
    if not able:
        return position
    refusal = bars("14.5", "Only an Active fighter whose patrol zone covers the hex may intercept.", units=able)
    intercept = unit_action(position, "intercept", "Intercept", "Click one fighter.", able, only(able, refusal))
    prompt = f"{listed(planes)} over {target}, in your patrol zone. Intercept?"
    pick = yield from ask(position, enemy_of(side), prompt, "OCS 14.5", intercept, button("done", "Let it pass"))
    if pick.verb == "done":
        return position
    bystanders = ids(plane for plane in active_planes(position, side, target) if plane.id not in planes)
    position = yield from air_combat(position, pick.units, (*planes, *bystanders))
    if still_up(position, pick.units):
        text = f"{pick.units[0]} has won, so it stays Active and may intercept again."
        yield from told(position, says("14.5", text, units=pick.units))
    return (yield from _press_on(position, planes))


def fight_through(position: Pos, planes: Sequence[str], mission: Mission, target: Hex) -> Steps[Pos]:
    """Air combat over the target, then interception. A plane that aborts over a friendly base lands there."""
    position = position.with_state(moving=())  # OCS 6.1g: no move is taken up again after an air mission.
    guards = active_planes(position, enemy_of(position.units[planes[0]].side), target)
    if can_fight(position.named(planes), guards):
        position = yield from air_combat(position, planes, ids(guards))
        if mission != "sweep":
            position = yield from _press_on(position, planes)
    if flying := ids(still_up(position, planes)):
        position = yield from _intercept(position, flying, mission, target)
    for plane in position.named(planes):
        if not plane.active and may_change_base(position, plane, target):
            position = rebase(position, [plane], target)
            text = f"{plane.id} aborted over a friendly base, so it lands there."
            yield from told(position, says("14.1c", text, [target], [plane.id]))
    return position


@part
def pick_flak_victim(position: Pos, planes: Sequence[Unit]) -> Steps[str]:
    if len(planes) == 1:
        return planes[0].id
    prompt = f"Roll one die for which is hit, of {listed(ids(planes))} in that order."
    die = yield Roll(position, planes[0].side, prompt, "OCS 14.4f", ids(planes))
    victims = flak_victims(position, planes, die.number)
    yield from told(position, *victims.reasons)

    def refusal(id_: str) -> Reason:
        return bars("14.4f", f"The die did not pick {id_}.", units=[id_])

    prompt = "They are equally strong: pick which loses a step."
    return (yield from one_unit(position, prompt, "14.4f", "lose", "Lose a step", ids(victims.value), refusal))


def face_flak(position: Pos, planes: Sequence[str], mission: Mission, target: Hex) -> Steps[Pos]:
    if not (flying := ids(still_up(position, planes))):
        return position
    if waiver := flak_waiver(position, flying, mission, target):
        return (yield from told(position, waiver))
    modifier, enemy = flak_modifier(position, flying, mission, target), enemy_of(position.units[flying[0]].side)
    roll = yield Roll(position, enemy, f"Roll two dice for flak over {target}.", "OCS 14.4", flying, TWO_DICE)
    total = roll.number + modifier.value
    text = f"Flak totals {total}, and needs {FLAK_HITS}: {'it takes a step' if total >= FLAK_HITS else 'it misses'}."
    yield from told(position, *modifier.reasons, says("14.4e", text, [target]))
    if total < FLAK_HITS:
        return position
    victim = yield from pick_flak_victim(position, position.named(flying))
    position = lose_step(position, victim)
    fate = "loses a step" if victim in position.units else "is shot down"
    return (yield from told(position, says("14.4f", f"{victim} {fate}.", [target], [victim])))


def come_home(position: Pos, planes: Sequence[str], target: Hex, heavy: frozenset[str] = frozenset()) -> Pos:
    """Inactive, where they set out. Until the next action they may pick another base: the `heavy`, at half range."""
    away = [plane for plane in position.named(planes) if plane.active or plane.hex != target]
    homing = (Homing(plane=u.id, hex=target, range=u.range // 2 if u.id in heavy else u.range) for u in away)
    return position.with_units(replace(plane, active=False) for plane in away).with_state(homing=tuple(homing))


def fly(position: Pos, planes: Sequence[str], mission: Mission, target: Hex) -> Steps[tuple[Pos, tuple[str, ...]]]:
    """Air combat, interception and flak. Gives the planes that get through; all end Inactive."""
    position = yield from fight_through(position, planes, mission, target)
    position = yield from face_flak(position, planes, mission, target)
    return come_home(position, planes, target), ids(still_up(position, planes))
