"""The Combat Phase: attacks and bombardments, in any order, until the side has had enough."""

from collections.abc import Iterable

from tutor.engine.deeds import Deed, carry_out
from tutor.engine.look import Marks
from tutor.engine.position import ids
from tutor.engine.procedure import Choice, Offer, Pick, Steps
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling, fault, verdict
from tutor.engine.worksheet import Worksheet
from tutor.games.inchon.model.counters import enemy_of
from tutor.games.inchon.model.state import Pos, ground_units, held_by
from tutor.games.inchon.play.battle import Settle, fight
from tutor.games.inchon.play.marks import battle_marks, bombardment_marks
from tutor.games.inchon.play.shock import bombard
from tutor.games.inchon.rules.air_power import air_left
from tutor.games.inchon.rules.artillery import bombarding_faults, guns_of, silenced
from tutor.games.inchon.rules.attack import Battle, judge_attack
from tutor.games.inchon.rules.knowledge import view
from tutor.games.inchon.rules.odds import visible_worksheet
from tutor.games.inchon.rules.shock import SHOCK_THRESHOLD, Bombardment, Fire, judge_bombardment, work_out_barrage


@part
def optional_combat_actions(position: Pos) -> tuple[Deed, ...]:
    return ()


def _not_ours(position: Pos, pick: Pick, rule: str, what: str) -> list[Reason]:
    theirs = ids(unit for unit in position.named(pick.units) if unit.side != position.side)
    return [
        fault(rule, f"In the {position.side} Combat Phase only the {position.side} may {what}.", units=theirs)
    ] * bool(theirs)


def attack_offer(position: Pos) -> Offer:
    enemy_hexes = held_by(position, enemy_of(position.side))
    able: dict[str, list[str]] = {}
    for unit in ground_units(position, position.side):
        for target in enemy_hexes.intersection(position.board.neighbours[unit.hex]):
            if judge_attack(position, Battle((unit.id,), (target,))).value:
                able.setdefault(target, []).append(unit.id)

    def check(pick: Pick) -> Ruling[bool]:
        faults = _not_ours(position, pick, "10.1B", "attack")
        return verdict(faults) if faults else judge_attack(position, Battle(pick.units, pick.hexes))

    def guide(pick: Pick) -> Marks:
        targets = (h for h in sorted(able) if pick.units and not pick.hexes and set(pick.units) <= set(able[h]))
        return Marks(tuple((h, "range") for h in targets)) | battle_marks(position, Battle(pick.units, pick.hexes))

    def candidates() -> Iterable[Pick]:
        for target, names in sorted(able.items()):
            for group in dict.fromkeys([tuple(names), *((name,) for name in names)]):
                yield Pick("attack", group, (target,))

    ready = {name for names in able.values() for name in names}
    return Offer(
        verb="attack",
        label="Attack",
        how="Click your attackers and the enemy hex.",
        group="any",
        units=tuple(id_ for id_ in position.units if id_ in ready),
        shape="hexes",
        check=check,
        guide=guide,
        candidates=candidates,
        preview=lambda pick: visible_worksheet(position, Battle(pick.units, pick.hexes)),
    )


def _plan(pick: Pick) -> Bombardment:
    return Bombardment(pick.hexes[0], pick.units, pick.number)


def bombard_offer(position: Pos) -> Offer:
    side, air = position.side, air_left(position, position.side)
    guns = [gun for gun in guns_of(position, side) if not silenced(position, gun)]

    def judge(pick: Pick) -> Ruling[Fire]:
        faults = _not_ours(position, pick, "11.4F", "bombard")
        if not pick.units and not air:
            faults.append(fault("11.4C", "Pick the guns that are to fire."))
        if faults:
            return Ruling(Fire(possible=False, legal=False), tuple(faults))
        return judge_bombardment(view(position, side), _plan(pick))

    def check(pick: Pick) -> Ruling[bool]:
        return verdict(judge(pick).reasons)

    def preview(pick: Pick) -> Worksheet | None:
        sound = pick.hexes and judge(pick).value.possible
        return work_out_barrage(view(position, side), _plan(pick)).sheet if sound else None

    def candidates() -> Iterable[Pick]:
        for target in sorted(held_by(position, enemy_of(side))):
            near = ids(gun for gun in guns if not any(bombarding_faults(position, side, gun, target)))
            for group, points in dict.fromkeys([(near, 0), ((), min(air, SHOCK_THRESHOLD)), (near, air)]):
                yield Pick("bombard", group, (target,), points)

    return Offer(
        verb="bombard",
        label="Bombard",
        how="Click the enemy hex, and pick guns and air points.",
        group="any",
        units=ids(guns),
        shape="hex",
        most=air,
        number_label="Air points",
        check=check,
        guide=lambda pick: bombardment_marks(position, _plan(pick)) if pick.hexes else Marks(),
        candidates=candidates,
        preview=preview,
    )


def open_fire(position: Pos, pick: Pick, settle: Settle | None = None) -> Steps[Pos]:
    """Carries out an attack or a bombardment."""
    if pick.verb == "attack":
        return fight(position, Battle(pick.units, tuple(dict.fromkeys(pick.hexes))), settle)
    return bombard(position, _plan(pick))


def fight_once(position: Pos) -> Steps[Pos | None]:
    """One attack or bombardment. None when the side has finished."""
    can_fire = guns_of(position, position.side) or air_left(position, position.side)
    done = Offer(
        verb="done", label="End combat", check=lambda _: verdict([Reason("10.2A", "No one ever has to attack.")])
    )
    extras = optional_combat_actions(position)
    offers = (
        attack_offer(position),
        *([bombard_offer(position)] if can_fire else []),
        *(x.offer for x in extras),
        done,
    )
    spent = Marks(halos={unit.id: "spent" for unit in position.of(position.side) if unit.fought})
    pick = yield Choice(position, position.side, "Make any attacks, one at a time, or none.", offers, "10.2A", spent)
    if pick.verb in ("attack", "bombard"):
        return (yield from open_fire(position, pick))
    return None if pick.verb == "done" else (yield from carry_out(extras, pick))
