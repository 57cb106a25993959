"""The Combat Phase: attacks and bombardments, in any order, until the side has had enough."""

from collections.abc import Iterable

from tutor.engine.look import Marks
from tutor.engine.position import ids
from tutor.engine.procedure import Pick, Steps
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling, fault
from tutor.engine.sketches import haloed, tinted
from tutor.engine.worksheet import Worksheet
from tutor.games.inchon.model.counters import enemy_of
from tutor.games.inchon.model.state import Pos, ground_units, held_by
from tutor.games.inchon.play.battle import Settle, fight
from tutor.games.inchon.play.marks import battle_marks, bombardment_marks
from tutor.games.inchon.play.shock import bombard
from tutor.games.inchon.rules.air_power import air_left
from tutor.games.inchon.rules.artillery import bombarding_faults, guns_of, silenced
from tutor.games.inchon.rules.attack import Battle, joining_faults, judge_attack
from tutor.games.inchon.rules.knowledge import view
from tutor.games.inchon.rules.odds import visible_worksheet
from tutor.games.inchon.rules.shock import SHOCK_THRESHOLD, Bombardment, Fire, judge_bombardment, work_out_barrage
from tutor.kit.actions import Judgement, button, pick_action
from tutor.kit.menu import Action, choose


@part
def optional_combat_actions(position: Pos) -> tuple[Action, ...]:
    return ()


def _not_ours(position: Pos, pick: Pick, rule: str, what: str) -> list[Reason]:
    theirs = ids(unit for unit in position.named(pick.units) if unit.side != position.side)
    text = f"In the {position.side} Combat Phase only the {position.side} may {what}."
    return [fault(rule, text, units=theirs)] if theirs else []


def attack_action(position: Pos, settle: Settle | None = None) -> Action:
    enemy_hexes = held_by(position, enemy_of(position.side))
    able: dict[str, list[str]] = {}
    for unit in ground_units(position, position.side):
        for target in enemy_hexes.intersection(position.board.neighbours[unit.hex]):
            if not joining_faults(position, unit, target):
                able.setdefault(target, []).append(unit.id)

    def judge(position: Pos, pick: Pick) -> Judgement:
        return _not_ours(position, pick, "10.1B", "attack") or judge_attack(position, Battle(pick.units, pick.hexes))

    def guide(pick: Pick) -> Marks:
        targets = (h for h in sorted(able) if pick.units and not pick.hexes and set(pick.units) <= set(able[h]))
        return tinted(targets, "range") | battle_marks(position, Battle(pick.units, pick.hexes))

    def candidates() -> Iterable[Pick]:
        for target, names in sorted(able.items()):
            for group in dict.fromkeys([tuple(names), *((name,) for name in names)]):
                yield Pick("attack", group, (target,))

    ready = {name for names in able.values() for name in names}
    return pick_action(
        position,
        "attack",
        "Attack",
        "Click your attackers and the enemy hex.",
        (id_ for id_ in position.units if id_ in ready),
        judge,
        lambda position, pick: fight(position, Battle(pick.units, tuple(dict.fromkeys(pick.hexes))), settle),
        when=True,
        shape="hexes",
        guide=guide,
        candidates=candidates,
        preview=lambda pick: visible_worksheet(position, Battle(pick.units, pick.hexes)),
    )


def _plan(pick: Pick) -> Bombardment:
    return Bombardment(pick.hexes[0], pick.units, pick.number)


def bombard_action(position: Pos) -> Action:
    side, air = position.side, air_left(position, position.side)
    guns = [gun for gun in guns_of(position, side) if not silenced(position, gun)]

    def judge(pick: Pick) -> Ruling[Fire]:
        faults = _not_ours(position, pick, "11.4F", "bombard")
        if not pick.units and not air:
            faults.append(fault("11.4C", "Pick the guns that are to fire."))
        if faults:
            return Ruling(Fire(possible=False, legal=False), tuple(faults))
        return judge_bombardment(view(position, side), _plan(pick))

    def preview(pick: Pick) -> Worksheet | None:
        sound = pick.hexes and judge(pick).value.possible
        return work_out_barrage(view(position, side), _plan(pick)).sheet if sound else None

    def candidates() -> Iterable[Pick]:
        for target in sorted(held_by(position, enemy_of(side))):
            near = ids(gun for gun in guns if not any(bombarding_faults(position, side, gun, target)))
            for group, points in dict.fromkeys([(near, 0), ((), min(air, SHOCK_THRESHOLD)), (near, air)]):
                yield Pick("bombard", group, (target,), points)

    return pick_action(
        position,
        "bombard",
        "Bombard",
        "Click the enemy hex, and pick guns and air points.",
        guns,
        lambda _, pick: judge(pick).reasons,
        lambda position, pick: bombard(position, _plan(pick)),
        when=True,
        shape="hex",
        most=air,
        number_label="Air points",
        guide=lambda pick: bombardment_marks(position, _plan(pick)) if pick.hexes else Marks(),
        candidates=candidates,
        preview=preview,
    )


def fight_once(position: Pos) -> Steps[Pos | None]:
    """One attack or bombardment. None when the side has finished."""
    side, prompt = position.side, "Make any attacks, one at a time, or none."
    fire = bombard_action(position) if guns_of(position, side) or air_left(position, side) else None
    done = button("done", "End combat", reasons=[Reason("10.2A", "No one ever has to attack.")])
    menu = attack_action(position), fire, optional_combat_actions(position), done
    return choose(
        position, side, prompt, "10.2A", menu, marks=haloed((u.id for u in position.of(side) if u.fought), "spent")
    )
