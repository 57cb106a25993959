"""The turn checklist: Classic's section 5."""

from collections.abc import Mapping

from tutor.engine.checklist import Step
from tutor.games.yalu.model.counters import COMMUNIST, UN
from tutor.games.yalu.model.phases import PHASES
from tutor.games.yalu.model.state import Pos
from tutor.games.yalu.teaching.checklist import order_of

ENDING = "Count the supplied Communist factors south of the 38th Parallel (§3)."
_SKIPPED_AT_FIRST = ("weather", "bug-out")
_REMINDERS = {
    (COMMUNIST, "weather"): ["Roll for the weather (§20), which sets the UN's air (§13)."],
    (COMMUNIST, "supply"): ["Trace for each unit, and mark those that are isolated (§21)."],
    (COMMUNIST, "reinforcement"): ["Place reinforcements, conscripts and replacements, and take attack supply (§22)."],
    (COMMUNIST, "movement"): ["Regroup and move, by rail and infiltration too (§23)."],
    (COMMUNIST, "bug-out"): ["UN units in Communist zones may run (§24)."],
    (COMMUNIST, "designation"): ["Commit every attack, and pay for each roll (§25)."],
    (COMMUNIST, "defensive-fire"): ["UN stacks under attack fire first (§25)."],
    (COMMUNIST, "assault"): ["Attackers that are left fire, and may advance (§10)."],
    (UN, "bombardment"): ["Move ships (§12).", "Bombard troops, supply or routes (§26)."],
    (UN, "reinforcement"): ["Place reinforcements and replacements (§27)."],
    (UN, "movement"): ["Regroup and move (§28).", "Roll against guerrillas in your hexes (§17)."],
    (UN, "designation"): ["Commit every attack, but not yet its support (§29)."],
    (UN, "defensive-fire"): ["Communist stacks under attack fire first (§29)."],
    (UN, "assault"): ["Hand out support, fire with those that are left, and advance (§29)."],
    (UN, "morale"): ["Roll for each isolated unit (§30)."],
}
_FIRST_TURN = {
    (COMMUNIST, "supply"): ["The weather is Subfreezing Overcast, as if a 3 had been rolled (§20)."],
    (COMMUNIST, "designation"): ["Then roll for surprise (§31)."],
}


def steps(position: Pos, chosen: Mapping[str, str]) -> list[Step]:
    extra = _FIRST_TURN if position.turn == 1 else {}
    return [
        Step(
            "" if name == "weather" else side, PHASES[name].title, _REMINDERS[side, name] + extra.get((side, name), [])
        )
        for side, name in order_of(position, _SKIPPED_AT_FIRST)
    ]
