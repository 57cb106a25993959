"""What the coach warns of before a side ends its movement."""

from collections.abc import Iterable

from tutor.engine.procedure import Choice, Pick
from tutor.engine.ruling import Reason
from tutor.games.macarthur.model.towns import is_sea, under_attack
from tutor.games.macarthur.opponent import strategy
from tutor.games.macarthur.opponent.choices import POOR
from tutor.games.macarthur.rules.battles import battle_for, can_be_fought
from tutor.games.macarthur.rules.positioning import crowded, judge_stack


def cautions(choice: Choice, pick: Pick) -> Iterable[Reason]:
    position, side = choice.position, choice.side
    if pick.verb != "done" or not choice.offer("move"):
        return
    for town in crowded(position, side):
        yield Reason("positioning", judge_stack(position, town).reasons[0].text, (town,))
    for town in under_attack(position, side):
        battle = battle_for(position, town)
        if faults := can_be_fought(position, battle).faults:
            yield Reason(faults[0].rule, f"{faults[0].text} It will be called off.", (town,), caveat=faults[0].caveat)
        elif (
            any(is_sea(position, u.hex) for u in battle.attackers)
            and strategy.chance(position, town, battle.attackers) < 0.5
        ):
            yield Reason(
                "landings", f"The landing at {town} is likely to fail, and then all who landed are lost.", (town,)
            )
        elif strategy.chance(position, town, battle.attackers) < POOR:
            yield Reason(
                "battles", f"The attack on {town} has less than one chance in four of the higher total.", (town,)
            )
