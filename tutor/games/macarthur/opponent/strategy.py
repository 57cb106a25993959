"""How the practice opponent spends its Movement Points. They are one pool, so it plans for the whole army at once."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from tutor.engine.advice import Decision, Objective
from tutor.engine.grid import Hex, hexside
from tutor.engine.position import Side, ids, remembered
from tutor.engine.procedure import Pick
from tutor.engine.search import EdgeTable, Tree, explore
from tutor.games.macarthur.model.campaigns import campaign
from tutor.games.macarthur.model.counters import BLUE, RED, SIZES, Force, Size, Unit, enemy
from tutor.games.macarthur.model.state import Pos
from tutor.games.macarthur.model.towns import garrison, held_by, towns_next_to, under_attack
from tutor.games.macarthur.opponent.encircling import encircle
from tutor.games.macarthur.opponent.objectives import objectives
from tutor.games.macarthur.rules import bataan, landings, movement, new_guinea, odds, reserves
from tutor.games.macarthur.rules.battles import MOST_DICE, Battle, battle_for, dice_thrown, earned_dice, edge_of
from tutor.games.macarthur.rules.positioning import MOST_IN_TOWN
from tutor.games.macarthur.rules.victory import CHALLENGERS, standing
from tutor.games.macarthur.rules.victory import objectives as prizes

FAR = 999
# The least chance of the higher total for which it attacks: on its way, with all five dice, and in passing.
GOOD, ALL_OUT, SURE = 0.6, 0.3, 0.85
LONG_SHOT, LAST_TURNS = 0.12, 8
"""The least chance for which a side that is losing attacks an objective, and with how few turns left."""


class Source(NamedTuple):
    """One unit that could be sent, from the board or from the sea or air."""

    size: Size
    place: Hex
    verb: str = "move"
    id: str = ""


def _worth(position: Pos, size: Size) -> int:
    """In half dice."""
    return earned_dice(position, Force(2, 0) if size == "large" else Force(0, 2))


@remembered
def marches(position: Pos, side: Side, goal: Hex) -> Tree:
    """Every town's distance from a goal, with the enemy's towns dearer by their strength."""
    foes, roads = held_by(position, enemy(side)), movement.roads(position, side)

    def cost(a: Hex, b: Hex) -> int | None:
        step = dict(roads[b]).get(a)
        if step is None or a not in foes or a == goal:
            return step
        return (
            None
            if bataan.spared(position, side, a)
            else step + 1 + earned_dice(position, Force.of(garrison(position, a)))
        )

    return explore(EdgeTable(position.board, cost), [goal])


@remembered
def _arrivals(position: Pos, side: Side) -> tuple[Source, ...]:
    """Each way in for each size, whatever this turn's points and traffic."""
    fresh = position.but(side=side).with_state(points=9, spent=0, arrivals={})
    waiting, found = reserves.waiting(position, side), []
    for size in (size for size in SIZES if getattr(waiting, size)):
        areas = (a for a in landings.landing_areas(position) if landings.judge_landing(fresh, side, size, a).value)
        found += [Source(size, area, f"land-{size}") for area in areas]
    strips = sorted(position.board.place("airfield")) if waiting.large and side == BLUE else []
    return (*found, *(Source("large", t, "drop") for t in strips if landings.judge_drop(fresh, side, t).value))


def _town(position: Pos, source: Source) -> Hex:
    return landings.shore(position, source.place) if source.verb.startswith("land") else source.place


def _pool(position: Pos, source: Source) -> tuple[Size, int]:
    zone = landings.pool_for(position, position.side, source.size, source.place) if source.verb != "drop" else 0
    return source.size, zone or 0


def assign(position: Pos) -> list[tuple[Objective, list[Source]]]:
    """The nearest units for each objective in turn, Large ones counting as nearer."""
    side, found, sent = position.side, [], Counter[Hex]()
    free = [Source(unit.size, unit.attacking or unit.hex, "move", unit.id) for unit in position.of(side)]
    pools = {source: _pool(position, source) for source in _arrivals(position, side)}
    stock = {(size, zone): getattr(reserves.waiting(position, side, zone), size) for size, zone in pools.values()}
    foes = held_by(position, enemy(side))
    for goal in objectives(position, side):
        costs, chosen = marches(position, side, goal.hex).costs, list[Source]()

        def far(source: Source, costs: Mapping[Hex, int] = costs) -> float:
            town, risk = _town(position, source), 0
            if not source.id:
                risk = 1 + 2 * len(new_guinea.storm_sinks(position, source.place))
                if town in foes:
                    risk += 3 * earned_dice(position, Force.of(garrison(position, town)))
            return (costs.get(town, FAR) + risk) * 2 / _worth(position, source.size)

        for source in sorted((s for s in (*free, *pools) if _town(position, s) in costs), key=far):
            while (not goal.units or sent[goal.hex] < 2 * goal.units) and (source.id or stock[pools[source]]):
                chosen.append(source)
                sent[goal.hex] += _worth(position, source.size)
                if source.id:
                    free.remove(source)
                    break
                stock[pools[source]] -= 1
        found.append((goal, chosen))
    return found


def chance(position: Pos, town: Hex, attackers: Sequence[Unit]) -> float:
    """Of the higher total, ties aside."""
    battle = Battle(town, tuple(attackers), battle_for(position, town).defenders)
    if bataan.is_open_city(position, town):
        return 1
    attack = dice_thrown(position, Force.of(attackers), edge_of(position, battle, "attacker"))
    defence = dice_thrown(position, Force.of(battle.defenders), edge_of(position, battle, "defender"))
    if ("higher", attack, defence) not in position.tables:
        totals = odds.totals(position, attack, defence)
        position.tables["higher", attack, defence] = float(totals["attacker"] / (1 - totals["tie"])) if attack else 0
    return float(position.tables["higher", attack, defence])


def _helpers(position: Pos, town: Hex, guards: set[str]) -> Iterator[tuple[float, Pick, Unit]]:
    """Each unit that could still join an attack, with its price in points for half a die."""
    side = position.side
    ready = (u for u in position.of(side) if u.id not in guards and not movement.stays_put(position, u))
    for unit in {(u.hex, u.size): u for u in ready if position.board.distance(u.hex, town) <= 3}.values():
        if cost := movement.reach(position, [unit]).get(town):
            path = movement.route(position, [unit], town)
            yield cost / _worth(position, unit.size), Pick("move", (unit.id,), path), unit
    for area in (area for area in position.board.neighbours[town] if area not in towns_next_to(position, town)):
        for size in SIZES:
            if landings.judge_landing(position, side, size, area).value:
                price = 2 + len(new_guinea.storm_sinks(position, area))
                yield (
                    price / _worth(position, size),
                    Pick(f"land-{size}", hexes=(area,)),
                    Unit(side=side, hex=area, size=size),
                )


def muster(position: Pos, town: Hex, guards: set[str]) -> tuple[list[Pick], float, bool]:
    """The cheapest strong attack on a town: its moves, its chance, and whether it has all five dice."""
    picks, kept, best, force = list[Pick](), 0, 0.0, Force()
    while True:
        attackers = battle_for(position, town).attackers
        if attackers and (now := chance(position, town, attackers)) > best:
            kept, best, force = len(picks), now, Force.of(attackers)
        full = earned_dice(position, force) >= MOST_DICE
        if full or best > 0.95 or len(attackers) >= MOST_IN_TOWN:
            return picks[:kept], best, full
        if not (helper := min(_helpers(position, town, guards), key=lambda found: found[0], default=None)):
            return picks[:kept], best, full
        _, pick, unit = helper
        picks.append(pick)
        if unit.id:
            position = movement.moved(position, [unit], pick.hexes)
        else:
            zone = landings.pool_for(position, unit.side, unit.size, unit.hex) or 0
            position = landings.arrived(
                landings.launched(position, unit.size, unit.hex, zone), unit.size, unit.hex, town
            )


def _attack(position: Pos, town: Hex, guards: set[str], least: float, aim: str) -> Decision | None:
    picks, likely, full = muster(position, town, guards)
    if not likely or likely < (min(least, ALL_OUT) if full and least < SURE else least):
        return None
    if len(garrison(position, town)) > 1:
        ring, ringed = encircle(position, town, guards)
        if ring and muster(ringed, town, guards)[1] >= min(likely, SURE):
            return Decision(ring[0], f"Attacks {town} by another road, to leave no retreat.")
    return Decision(picks[0], f"Attacks {town}{aim}.") if picks else None


def _escort(position: Pos, town: Hex, guards: set[str]) -> Decision | None:
    """A Casualty costs a Large unit unless a Small one is there to take it."""
    battle = battle_for(position, town)
    ours, theirs = Force.of(battle.attackers), Force.of(battle.defenders)
    one_is_worth_more = _worth(position, "large") > _worth(position, "small")
    wanted = min(earned_dice(position, theirs) // 2, ours.large, MOST_IN_TOWN - ours.large)
    if not one_is_worth_more or ours.small >= wanted:
        return None
    escorts = (found for found in _helpers(position, town, guards) if found[2].size == "small")
    escort = min(escorts, key=lambda found: found[0], default=None)
    return Decision(escort[1], f"Adds a Small unit to the attack on {town}, to take a Casualty.") if escort else None


def _last_throw(position: Pos, guards: set[str]) -> Decision | None:
    """With defeat in sight, a poor chance at a town that decides the game is better than none."""
    side, left = position.side, campaign(position).turns - position.turn
    winner = standing(position).value.winner
    if winner == side or (winner == "draw" and left):
        return None
    now_or_never = not left or CHALLENGERS.get(position.state.campaign) == winner
    if not now_or_never and left > LAST_TURNS:
        return None
    foes = held_by(position, enemy(side))
    open_ = [town for town in prizes(position) if town in foes and not bataan.spared(position, side, town)]
    if set(open_) & set(under_attack(position, side)) and CHALLENGERS.get(position.state.campaign) != side:
        return None
    open_ = [town for town in open_ if town not in under_attack(position, side)]
    town = max(open_, key=lambda town: muster(position, town, guards)[1], default=None)
    least = 0 if now_or_never else LONG_SHOT
    return _attack(position, town, guards, least, ", since time is running out") if town else None


def _step(position: Pos, goal: Objective, source: Source, group: Sequence[Source]) -> Decision | None:
    """One road nearer, with as many of its companions as the road, the town and the points allow."""
    side, aim = position.side, f"to {'hold' if goal.held else 'take'} {goal.name}"
    foes, town = held_by(position, enemy(side)), _town(position, source)
    if not source.id:
        if source.verb == "drop":
            able = landings.judge_drop(position, side, town)
        else:
            able = landings.judge_landing(position, side, source.size, source.place)
        if able.value and town not in foes and len(garrison(position, town)) < MOST_IN_TOWN:
            return Decision(Pick(source.verb, hexes=(source.place,)), f"Brings a unit in at {town}, {aim}.")
        return None
    if (to := marches(position, side, goal.hex).previous.get(town)) is None or to in foes:
        return None
    stack = [u for u in position.named(s.id for s in group if s.place == town) if not movement.stays_put(position, u)]
    room = min(
        MOST_IN_TOWN - len(garrison(position, to)),
        movement.road_limit(position) - movement.traffic(position)[hexside(town, to)],
    )
    for count in range(min(room, len(stack)), 0, -1):
        if movement.judge_move(position, stack[:count], (to,)).value:
            return Decision(Pick("move", ids(stack[:count]), (to,)), f"Marches to {to}, {aim}.")
    return None


def _guards(position: Pos, plan: Sequence[tuple[Objective, list[Source]]]) -> set[str]:
    """The units that stay out of attacks. Red moves last, and a side about to lose has nothing to keep them for."""
    side = position.side
    if position.turn == campaign(position).turns and RED in (side, standing(position).value.winner):
        held = (garrison(position, town) for town in prizes(position) if town in held_by(position, side))
        return {min(units, key=lambda unit: _worth(position, unit.size)).id for units in held}
    return {s.id for goal, group in plan if goal.held and goal.units for s in group if s.place == goal.hex}


def next_move(position: Pos) -> Decision | None:
    if (left := movement.points_left(position)) and not sum(left):
        return None
    side, plan, foes = position.side, assign(position), held_by(position, enemy(position.side))
    guards = _guards(position, plan)
    for town in under_attack(position, side):
        if decision := _attack(position, town, guards, 0, " with more units") or _escort(position, town, guards):
            return decision
    if decision := _last_throw(position, guards):
        return decision
    tried = set(under_attack(position, side))
    hurry = CHALLENGERS.get(position.state.campaign, side) == side and campaign(position).turns - position.turn < 4
    boldest = ALL_OUT if hurry else GOOD
    defending = (position.state.campaign, side) in (("bataan", BLUE), ("new-guinea", RED))
    for goal, group in plan:
        ways = marches(position, side, goal.hex)
        for source in dict.fromkeys(group):
            town = _town(position, source)
            ahead = town if town in foes else ways.previous.get(town)
            if ahead in foes and ahead and ahead not in tried:
                tried.add(ahead)
                least = SURE if defending and ahead != goal.hex else boldest
                aim = "" if ahead == goal.hex else f", to open the way to {goal.name}"
                if decision := _attack(position, ahead, guards, least, aim):
                    return decision
            if decision := _step(position, goal, source, group):
                return decision
    near = {town for unit in position.of(side) for town in towns_next_to(position, unit.hex)} & foes
    attacks = (_attack(position, town, guards, SURE, ", while the odds are good") for town in sorted(near - tried))
    return next(filter(None, attacks), None)
