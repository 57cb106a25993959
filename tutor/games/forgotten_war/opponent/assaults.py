"""The practice opponent's attacks and overruns, weighed by the steps and the ground at stake, and its options after."""

from collections.abc import Iterator, Sequence
from operator import itemgetter

from tutor.engine.advice import Decision
from tutor.engine.grid import Hex
from tutor.engine.position import Side, by_hex, ids
from tutor.engine.procedure import Choice, Offer, Pick
from tutor.engine.worksheet import Worksheet
from tutor.games.forgotten_war.model.counters import Unit, enemy_of
from tutor.games.forgotten_war.model.phases import acting
from tutor.games.forgotten_war.model.series.charts import Result, parse_result
from tutor.games.forgotten_war.model.state import Pos, held_by, troops
from tutor.games.forgotten_war.opponent.front import prizes, turns_left
from tutor.games.forgotten_war.opponent.judgement import worth
from tutor.games.forgotten_war.opponent.objectives import is_in_danger
from tutor.games.forgotten_war.rules.series.action_ratings import leaders
from tutor.games.forgotten_war.rules.series.attack import attacker_faults
from tutor.games.forgotten_war.rules.series.combat_supply import supply_attack
from tutor.games.forgotten_war.rules.series.control import controller
from tutor.games.forgotten_war.rules.series.losses import steps_of

# On the scale of `worth`, where an ordinary regiment is 5.
ANY_STEP, PRIZE, LAST_CHANCE, GROUND, GIVING_WAY, TOKEN = 2, 20, 60, 4, 1, 0.2
OVERRUN_RATIO = 2
"""The least, of worth, at which an overrun is looked into."""


def _step(position: Pos, unit: Unit) -> float:
    return ANY_STEP + worth(position, unit) / unit.steps_left


def _ground(position: Pos, attackers: Sequence[Unit], target: Hex) -> float:
    """What it is worth to clear a hex."""
    side, distance = attackers[0].side, position.board.distance
    wanted = [h for h in prizes(position, side) if controller(position, h) != side]
    if target in wanted:
        # One prize denies the enemy a victory, and the next counts only as part of a whole set.
        lacking = 1 if len(wanted) == len(prizes(position, side)) else len(wanted)
        return PRIZE if turns_left(position) > 1 else LAST_CHANCE / lacking**2
    on_the_way = any(distance(target, h) < distance(attackers[0].hex, h) for h in wanted)
    return GROUND if on_the_way else GIVING_WAY


def _stands(position: Pos, attackers: Sequence[Unit], target: Hex) -> bool:
    """Would the attackers lose a step rather than retreat? One that retreats can neither take ground nor keep it."""
    if any(unit.hex in prizes(position, unit.side) for unit in attackers):
        return True
    return _step(position, leaders(position, attackers)[0]) < _ground(position, attackers, target) * 3 / 4


def merit(position: Pos, pick: Pick, sheet: Worksheet) -> float:
    """The expected worth of the steps and the ground that an attack wins, less what it costs."""
    attackers, target = position.named(pick.units), pick.hexes[0]
    defenders = troops(position, target, enemy_of(attackers[0].side))
    our_steps, their_steps = steps_of(position, pick.units), steps_of(position, ids(defenders))
    ours = _step(position, leaders(position, attackers)[0])
    if any(is_in_danger(position, attackers[0].side, hex_) for hex_ in by_hex(attackers)):
        ours += PRIZE / 2
    theirs = sum(_step(position, unit) for unit in defenders) / len(defenders)
    ground, stands = _ground(position, attackers, target), _stands(position, attackers, target)
    is_held = target in prizes(position, attackers[0].side)

    def value(result: Result) -> float:
        lost, killed = result.attacker_loss, result.defender_loss
        falls_back = result.attacker_options and not (stands and our_steps > lost + result.attacker_options)
        if falls_back or lost >= our_steps:
            emptied = ground / 2 if killed >= their_steps else 0
            return theirs * min(killed, their_steps) - ours * min(lost, our_steps) - GIVING_WAY + emptied
        lost += result.attacker_options
        if is_held and their_steps > killed + result.defender_options:
            return theirs * (killed + result.defender_options) - ours * lost + ground / their_steps
        cleared = ground if result.defender_options or killed >= their_steps else 0
        return theirs * min(killed, their_steps) - ours * lost + cleared

    expected = sum(float(chance) * value(parse_result(text)) for text, chance in sheet.chances.items())
    return expected - TOKEN * our_steps


def _with_ammunition(position: Pos, units: Sequence[Unit]) -> list[Unit]:
    """Leaves out those that cannot be supplied for the attack."""
    short = {id_ for fault in supply_attack(position, units).faults for id_ in fault.units}
    return [unit for unit in units if unit.id not in short]


def _groups(position: Pos, offer: Offer, side: Side) -> Iterator[Pick]:
    ready = by_hex(position.named(offer.units))
    for target in sorted(held_by(position, enemy_of(side)).difference(position.state.attacked)):
        near = [unit for h in position.board.neighbours[target] for unit in ready.get(h, ())]
        able = [unit for unit in near if not any(attacker_faults(position, unit, target))]
        if offer.verb == "overrun":
            needed = OVERRUN_RATIO * sum(worth(position, u) for u in troops(position, target, enemy_of(side)))
            stacks = by_hex(unit for unit in able if not unit.moved).values()
            groups = [list(stack) for stack in stacks if sum(worth(position, u) for u in stack) >= needed]
        else:
            groups = [able, [unit for unit in able if unit.hex not in prizes(position, side)]]
        fed = (ids(_with_ammunition(position, group)) for group in groups if group)
        yield from (Pick(offer.verb, group, (target,)) for group in dict.fromkeys(fed) if group)


def _best(choice: Choice, offer: Offer, least: float) -> Decision | None:
    position: Pos = choice.position
    weighed = []
    for pick in _groups(position, offer, choice.side):
        if (sheet := offer.preview(pick)) and (value := merit(position, pick, sheet)) > least:
            weighed.append((value, pick, sheet))
    for _, pick, sheet in sorted(weighed, key=itemgetter(0), reverse=True):
        if choice.check(pick).value:
            name = prizes(position, choice.side).get(pick.hexes[0])
            aim = f"to take {name}" if name else "as it stands to gain more than it loses"
            return Decision(pick, f"{offer.label}s {pick.hexes[0]} at {sheet.column}, {aim}.")
    return None


def assaults(choice: Choice) -> Iterator[Decision]:
    if offer := choice.offer("attack"):
        yield _best(choice, offer, 0) or Decision(Pick("done"), "No other attack is worth its price.")
    # An overrun comes before the barrages, and uses up a move, so it must promise more.
    elif (offer := choice.offer("overrun")) and not choice.position.state.moving:
        yield from filter(None, [_best(choice, offer, GROUND)])


def options(choice: Choice) -> Iterator[Decision]:
    """After a combat. The button that defends a beach has the same verb, but names no counters."""
    stand = choice.offer("stand")
    if not (stand and stand.picked):
        return
    yield Decision(Pick("ignore"), "The attacker has fallen short, so it need not give way.")
    position: Pos = choice.position
    units = position.named(stand.picked)
    retreats = [offer.verb for offer in choice.offers if offer.verb.startswith("retreat-")]
    if choice.side == acting(position) and position.state.attacked:
        holds = _stands(position, units, position.state.attacked[-1])
    else:
        holds = any(unit.hex in prizes(position, choice.side) for unit in units)
    if retreats and not (holds and steps_of(position, stand.picked) > len(retreats)):
        yield Decision(Pick(retreats[-1]), "Gives ground to save its steps.")
    yield Decision(Pick("stand"), "Takes the loss, to keep its ground.")
