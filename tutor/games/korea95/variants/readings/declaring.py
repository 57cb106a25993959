"""The other reading of the South's Combat Phase: section 3 has it declare every attack before it resolves any."""

from collections.abc import Callable
from dataclasses import replace

from tutor.engine.position import ids
from tutor.engine.procedure import Steps
from tutor.engine.ruling import Reason, as_remarks
from tutor.games.korea95.model.counters import NORTH, SOUTH
from tutor.games.korea95.model.stacks import troops
from tutor.games.korea95.model.state import Pos
from tutor.games.korea95.play.actions import pass_phase
from tutor.games.korea95.play.battle import fight
from tutor.games.korea95.play.combat import attack_action, fight_once
from tutor.games.korea95.rules.air_points import most_support, spend
from tutor.games.korea95.rules.attack import Battle
from tutor.games.korea95.rules.declaring import attacks_owed, judge_attack
from tutor.games.korea95.variants.readings.making import reading
from tutor.kit.actions import button, number_action
from tutor.kit.menu import ask, told


def _air_for(position: Pos, battle: Battle) -> Steps[int]:
    if not (most := most_support(position, SOUTH)):
        return 0

    def judge(position: Pos, points: int) -> list[Reason]:
        return [Reason("8.21", f"Up to {most} air points may join this attack.", fault=points > most)]

    how = "Set the air points."
    air = number_action(position, "assist", "Add air", how, range(most + 1), judge, number_label="Air points")
    pick = yield from ask(position, SOUTH, f"Air support for {battle.target}?", "3", air, button("done", "No air"))
    return pick.number


def _noting(plan: Pos, battle: Battle) -> Pos:
    """Marks both sides as engaged, so that no later declaration takes them."""
    plan = plan.updating(battle.attackers, attacked=True).updating(
        ids(troops(plan, battle.target, NORTH)), defended=True
    )
    return spend(plan, battle.air).with_state(fought_for=(*plan.state.fought_for, battle.target))


def _next_attack(plan: Pos) -> Steps[Battle | None]:
    done = button("done", "No more attacks", reasons=lambda: attacks_owed(plan))
    prompt = "Declare every attack before any is resolved (your reading)."
    pick = yield from ask(plan, SOUTH, prompt, "3", attack_action(plan), done)
    if pick.verb == "done":
        return None
    battle = Battle(pick.units, pick.hexes[0])
    return replace(battle, air=(yield from _air_for(plan, battle)), air_is_declared=True)


def _declare_and_fight(position: Pos) -> Steps[Pos | None]:
    plan, declared = position, []
    while battle := (yield from _next_attack(plan)):
        declared.append(battle)
        plan = _noting(plan, battle)
    for battle in declared:
        if faults := judge_attack(position, battle).faults:
            lapsed = Reason("3", f"The attack declared on {battle.target} can no longer be made.", (battle.target,))
            yield from told(position, *as_remarks(faults), lapsed)
            position = position.with_state(called_off=(*position.state.called_off, battle.target))
        else:
            position = yield from fight(position, battle)
    return position if declared else None


@fight_once.amended
def _all_at_the_start(usual: Callable[[Pos], Steps[Pos | None]], position: Pos) -> Steps[Pos | None]:
    if position.side != SOUTH:
        return usual(position)
    if position.state.fought_for or position.state.called_off:
        return pass_phase(position, "3", "The South's declared attacks are over.")
    return _declare_and_fight(position)


DECLARE_FIRST = reading(
    "south-declares-all-attacks-first",
    "3",
    "Both sides declare and resolve their attacks one at a time, as 7 says.",
    "The South declares all its attacks, and their air support, before it resolves any.",
    _all_at_the_start,
)
