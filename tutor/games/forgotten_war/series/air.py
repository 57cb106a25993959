"""OCS 14.1-14.5, in outline: who may fly, and what planes meet on the way."""

from collections.abc import Iterator, Sequence

from tutor.engine.grid import Hex
from tutor.engine.position import Side, ids
from tutor.engine.procedure import TWO_DICE, Choice, Note, Offer, Pick, Roll, Steps
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling, verdict
from tutor.engine.words import counted, listed, signed
from tutor.games.forgotten_war.components import Pos, Unit, enemy_of, level_of, troops
from tutor.games.forgotten_war.series import hooks
from tutor.games.forgotten_war.series.citing import bars, says
from tutor.games.forgotten_war.series.control import controller
from tutor.games.forgotten_war.series.hooks import Mission
from tutor.games.forgotten_war.series.losses import lose_step, take_losses
from tutor.games.forgotten_war.series.offering import one_unit

MOST_PLANES = 4


def ready_planes(position: Pos, side: Side, mission: Mission) -> list[Unit]:
    planes = (unit for unit in position.of(side) if unit.is_plane and unit.active and unit.box in (None, "japan"))
    return [plane for plane in planes if not hooks.flight_fault(position, plane, mission, plane.hex)]


def mission_faults(position: Pos, planes: Sequence[Unit], mission: Mission, target: Hex) -> Iterator[Reason]:
    if not 0 < len(planes) <= MOST_PLANES:
        yield bars("14.2", f"A mission is flown by one to {MOST_PLANES} planes.", units=ids(planes))
    for plane in planes:
        if not plane.is_plane or plane.side != planes[0].side:
            yield bars("14.2", f"{plane.id} is not a plane that can fly this mission.", units=[plane.id])
        elif not plane.active:
            yield bars("14.1", f"{plane.id} is Inactive until it is refitted.", units=[plane.id])
        elif refusal := hooks.flight_fault(position, plane, mission, target):
            yield refusal
        elif (distance := hooks.air_distance(position, plane, target)) is None or plane.box not in (None, "japan"):
            yield bars("14.2", f"{plane.id} cannot fly to {target} from where it is.", units=[plane.id])
        elif distance > plane.range:
            text = f"{target} is {counted(distance, 'hex')} away for {plane.id}, whose range is {plane.range}."
            yield bars("14.2", text, [target], [plane.id])


def _is_fighter(plane: Unit) -> bool:
    return plane.role == "fighter" and not plane.defence_only


def patrolling(position: Pos, side: Side, target: Hex) -> list[Unit]:
    """A side's Active fighters whose patrol zones cover a hex."""
    fighters = (u for u in position.of(side) if u.is_plane and u.active and _is_fighter(u) and not u.box)
    near = (u for u in fighters if position.board.distance(u.hex, target) <= hooks.patrol_range(position, u.hex))
    return [plane for plane in near if not hooks.flight_fault(position, plane, "interception", target)]


@part
def aborts(position: Pos, total: int) -> tuple[bool, bool]:
    """Whether the attacker does, and whether the defender does."""
    return total <= 7, total >= 7


def _champion(position: Pos, planes: Sequence[Unit]) -> Steps[Unit]:
    able, prompt = ids(sorted(planes, key=lambda plane: -plane.air)), "Pick the plane that fights this round."
    id_ = yield from one_unit(
        position,
        planes[0].side,
        prompt,
        "14.3",
        "dogfight",
        "Fight",
        able,
        lambda id_: bars("14.3", f"{id_} cannot fight this round."),
    )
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
        yield Note(position, (says("14.3", text, units=ids(leaving)),))
        for plane in leaving:
            if (
                yield Roll(position, plane.side, f"Roll for {plane.id}: 5 or 6 costs a step.", "OCS 14.3", (plane.id,))
            ).number >= 5:
                position = lose_step(position, plane.id)
                yield Note(position, (says("14.3", f"{plane.id} loses a step.", units=[plane.id]),))


def _intercept(position: Pos, planes: Sequence[str], side: Side, target: Hex) -> Steps[Pos]:
    if not (able := ids(sorted(patrolling(position, side, target), key=lambda plane: -plane.air))):
        return position
    refusal = bars("14.5", "Only an Active fighter whose patrol zone covers the hex may intercept.", units=able)
    offer = Offer(
        verb="intercept",
        label="Intercept",
        how="Click one fighter.",
        group="one",
        units=able,
        check=lambda pick: verdict([] if pick.units[0] in able else [refusal]),
        candidates=lambda: (Pick("intercept", (id_,)) for id_ in able),
    )
    prompt = f"{listed(planes)} over {target}, in your patrol zone. Intercept?"
    pick = yield Choice(position, side, prompt, (offer, Offer(verb="done", label="Let it pass")), "OCS 14.5")
    if pick.verb == "done":
        return position
    return (yield from air_combat(position, pick.units, planes)).updating(pick.units, active=False)


@part
def flak_modifier(position: Pos, planes: Sequence[str], mission: Mission, target: Hex) -> Ruling[int]:
    flight = position.named(planes)
    enemy = enemy_of(flight[0].side)
    patrolled, escorted = bool(patrolling(position, enemy, target)), any(map(_is_fighter, flight))
    found = {
        "three or more planes": int(len(flight) >= 3),
        "an HQ": int(any(unit.is_hq for unit in troops(position, target, enemy))),
        "the air base": level_of(position, "air-base", target) * (controller(position, target) == enemy),
        "ships": sum(unit.flak for unit in position.at(target) if unit.side == enemy and not unit.box),
        f"a patrol zone, {'with' if escorted else 'without'} an escort": patrolled * (2 - escorted),
        "Trainbusting in a patrol zone": int(patrolled and mission == "trainbusting"),
    }
    reasons = (
        says("14.4", f"Flak adds {amount} for {cause}.", amount=signed(amount))
        for cause, amount in found.items()
        if amount
    )
    return Ruling(sum(found.values()), tuple(reasons))


@part
def flak_waiver(position: Pos, planes: Sequence[str], mission: Mission, target: Hex) -> Reason | None:
    """Why no flak is rolled."""
    if mission in ("transport", "transfer", "sweep"):
        return says("14.4", "Only a mission against the ground meets flak.", caveat="our reading")
    return None


def _flak(position: Pos, planes: Sequence[str], mission: Mission, target: Hex) -> Steps[Pos]:
    if waiver := flak_waiver(position, planes, mission, target):
        yield Note(position, (waiver,))
        return position
    modifier, enemy = flak_modifier(position, planes, mission, target), enemy_of(position.units[planes[0]].side)
    roll = yield Roll(position, enemy, f"Roll two dice for flak over {target}.", "OCS 14.4", tuple(planes), TWO_DICE)
    total = roll.number + modifier.value
    text = f"Flak totals {total}, and needs 11: {'it takes a step' if total >= 11 else 'it misses'}."
    yield Note(position, (*modifier.reasons, says("14.4", text, [target])))
    return (yield from take_losses(position, planes, int(total >= 11), "14.4"))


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
