"""How the practice opponent weighs units and battles, and answers each kind of choice."""

from tutor.engine.advice import Decision
from tutor.engine.procedure import Choice, Pick
from tutor.engine.worksheet import Worksheet
from tutor.games.macarthur.model.counters import RED, Force, Unit
from tutor.games.macarthur.model.state import Pos
from tutor.games.macarthur.model.towns import attackers_of, garrison, under_attack, zone_of
from tutor.games.macarthur.opponent import strategy
from tutor.games.macarthur.opponent.objectives import objectives
from tutor.games.macarthur.rules import landings, reserves
from tutor.games.macarthur.rules.battles import earned_dice
from tutor.games.macarthur.rules.positioning import MOST_IN_TOWN

POOR = 0.25
AIRFIELD_PARTY = 2
"""Small units, which make one die."""


def worth(position: Pos, unit: Unit) -> float:
    return earned_dice(position, Force.of([unit, unit])) / 2


def gain(position: Pos, sheet: Worksheet) -> float:
    return 2 * float(sheet.chances.get("Attacker wins", 0)) - 1


def _retreat(choice: Choice) -> Decision:
    """Towards what matters most, and not into a battle or a crowd. A breakout is the last resort."""
    position = choice.position
    goals = objectives(position, choice.side)
    costs = strategy.marches(position, choice.side, goals[0].hex).costs if goals else {}

    def badness(pick: Pick) -> tuple[bool, float]:
        to = pick.hexes[0]
        if pick.verb == "breakout":
            return True, len(garrison(position, to))
        over = max(len(garrison(position, to)) + len(pick.units) - MOST_IN_TOWN, 0)
        danger = 3 if attackers_of(position, to) else 0
        return False, costs.get(to, strategy.FAR) + danger + 2 * over

    pick = min((pick for pick in choice.options() if pick.hexes), key=badness)
    return Decision(pick, f"{pick.hexes[0]} is the best way out.")


def _allocate(position: Pos) -> Decision | None:
    """A party for each airfield. The rest go by lot, so that the main landing cannot be foreseen."""
    areas = [area for area in landings.landing_areas(position) if zone_of(position, area)]
    for field in sorted(position.board.place("airfield")):
        costs = strategy.marches(position, RED, field).costs
        _, area = min((costs.get(landings.shore(position, area), strategy.FAR), area) for area in areas)
        if not reserves.waiting(position, RED, zone_of(position, area)).small:
            return Decision(Pick("allocate-small", hexes=(area,), number=AIRFIELD_PARTY), "Shares out its army.")
    return None


def special(choice: Choice) -> Decision | None:
    position = choice.position
    if choice.offer("allocate-small"):
        return _allocate(position)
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
