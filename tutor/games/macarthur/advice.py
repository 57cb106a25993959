"""Hints for the practice opponent and the coach."""

from collections.abc import Iterable

from tutor.engine.advice import Advice, Decision, Verbs
from tutor.engine.procedure import Choice, Pick
from tutor.engine.ruling import Reason
from tutor.engine.worksheet import Worksheet
from tutor.games.macarthur import strategy
from tutor.games.macarthur.battles import battle_for, can_be_fought, earned_dice
from tutor.games.macarthur.components import Force, Pos, Unit, attackers_of, garrison, is_sea, under_attack
from tutor.games.macarthur.positioning import MOST_IN_TOWN, crowded, judge_stack

POOR = 0.25


def worth(position: Pos, unit: Unit) -> float:
    return earned_dice(position, Force.of([unit, unit])) / 2


def gain(position: Pos, sheet: Worksheet) -> float:
    return 2 * float(sheet.chances.get("Attacker wins", 0)) - 1


def _retreat(choice: Choice) -> Decision:
    """Towards what matters most, and not into a battle or a crowd. A breakout is the last resort."""
    position = choice.position
    goals = strategy.objectives(position, choice.side)
    costs = strategy.marches(position, choice.side, goals[0].hex).costs if goals else {}

    def badness(pick: Pick) -> tuple[bool, float]:
        to = pick.hexes[0]
        if pick.verb == "breakout":
            return True, len(garrison(position, to))
        over = max(len(garrison(position, to)) + len(pick.units) - MOST_IN_TOWN, 0)
        return False, costs.get(to, strategy.FAR) + 3 * bool(attackers_of(position, to)) + 2 * over

    pick = min((pick for pick in choice.options() if pick.hexes), key=badness)
    return Decision(pick, f"{pick.hexes[0]} is the best way out.")


def special(choice: Choice) -> Decision | None:
    position = choice.position
    if choice.offer("move"):
        return strategy.next_move(position) or Decision(Pick("done"), "Nothing more is worth its points.")
    if choice.offer("retreat") or choice.offer("breakout"):
        return _retreat(choice)
    if choice.offer("withdraw") and choice.sheet:
        targets = [town for town, tint in choice.marks.tints if tint == "target"]
        if attackers_of(position, targets[0])[0].side == choice.side and gain(position, choice.sheet) < 2 * POOR - 1:
            return Decision(Pick("withdraw"), "Another round would probably be lost.")
        return Decision(Pick("stand"), "The town is worth another round.")
    if choice.offer("fight"):
        town = max(
            under_attack(position, choice.side), key=lambda t: strategy.chance(position, t, attackers_of(position, t))
        )
        return Decision(Pick("fight", hexes=(town,)), f"{town} is the surest battle, so it comes first.")
    return None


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


ADVICE = Advice(
    objectives=strategy.objectives,
    worth=worth,
    gain=gain,
    verbs=Verbs(attack=(), lose=("lose",), end=("done", "stand")),
    special=special,
    cautions=cautions,
)
