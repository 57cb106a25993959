"""The turn checklist: section 3, with the first turn's rules of 17.2."""

from collections.abc import Mapping

from tutor.engine.checklist import Step
from tutor.games.korea95.model.counters import NORTH, SOUTH
from tutor.games.korea95.model.phases import PHASES, TURN
from tutor.games.korea95.model.state import Pos

ENDING = "Count the South's supplied urban hexes (17.3)."
_RESTACK = ["Put the unit that you want on top of each stack (5.4)."]
_FIGHT = "Declare and resolve attacks one at a time (7.2)."
_REMINDERS = {
    (NORTH, "air-points"): ["The South rolls for air points (8.12), less any for lost bases (8.13)."],
    (NORTH, "unconventional-warfare"): [
        "Infiltrate by tunnel (12.1), river (12.2), sea (12.3) and air (12.4), in order."
    ],
    (NORTH, "movement"): [
        "Trace supply (6.1).",
        "Move, and bring on any reinforcements (16.3).",
        "Reorder stacks (5.4), and check their limits (5.1).",
        "Militia returns to South towns that no North unit holds (13.1).",
    ],
    (NORTH, "air-allocation"): ["The South splits its air points (8.2), and may make interdiction attacks (8.24)."],
    (NORTH, "reaction"): ["South helicopters may move, with airmobile units that start stacked with them (9.3)."],
    (NORTH, "adjustment"): _RESTACK,
    (NORTH, "combat"): [_FIGHT, "Each armored or mechanized corps has one chemical attack (14.4)."],
    (SOUTH, "movement"): [
        "Trace supply (6.1), and declare any special supply (6.4).",
        "Move, and bring on replacements (15.3) and reinforcements (16.1).",
        "Roll for the Marines still to come, on the turn that the first arrive (16.22).",
        "Check stacking (5.3).",
    ],
    (SOUTH, "interdiction"): ["Spend the air points left for interdiction (8.24)."],
    (SOUTH, "adjustment"): _RESTACK,
    (SOUTH, "combat"): [_FIGHT, "Add close air support (8.22) and the naval unit (11.62)."],
    (SOUTH, "readjustment"): _RESTACK,
}
_NO_RESERVES = "Reserve divisions neither move nor attack on this turn (17.21)."
_FIRST_TURN = {
    (NORTH, "unconventional-warfare"): ["Then make the pre-war infiltration (12.5)."],
    (NORTH, "movement"): [_NO_RESERVES],
    (SOUTH, "movement"): [
        _NO_RESERVES,
        "There is no airlift, raid or landing on this turn (17.22).",
        "Roll for the 9th MEB and the naval unit (17.24).",
    ],
}


def steps(position: Pos, chosen: Mapping[str, str]) -> list[Step]:
    first = position.turn == 1
    extra = _FIRST_TURN if first else {}
    return [
        Step(
            "" if name == "air-points" else side,
            PHASES[name].title,
            _REMINDERS[side, name] + extra.get((side, name), []),
        )
        for side, name in TURN
        if not (first and name == "reaction")
    ]
