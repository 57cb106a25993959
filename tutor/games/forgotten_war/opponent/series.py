"""What the practice opponent does about modes, options, barrages, chores and convoys."""

from collections.abc import Iterator, Mapping
from itertools import chain

from tutor.engine.advice import Decision
from tutor.engine.grid import Hex
from tutor.engine.position import Side, ids, remembered
from tutor.engine.procedure import Choice, Pick
from tutor.engine.search import connected
from tutor.engine.words import listed
from tutor.games.forgotten_war.model.counters import Unit, enemy_of
from tutor.games.forgotten_war.model.state import Pos, combat_units, held_by, troops
from tutor.games.forgotten_war.rules.series.barrage import spotters
from tutor.games.forgotten_war.rules.series.control import controller
from tutor.games.forgotten_war.rules.series.losses import steps_of
from tutor.games.forgotten_war.rules.series.paying import on_hand, stores, taps
from tutor.games.forgotten_war.rules.series.reach import reach, route
from tutor.games.forgotten_war.rules.series.turn import deciding_hexes

FRONT, REAR, FAR = 4, 8, 99
"""Distances from the enemy, in hexes."""
_CHORES = {
    "refit-all": "Readies every plane that it can.",
    "eat": "Feeds units that cannot trace, to spare them attrition.",
    "rebuild": "Spends its Repls.",
    "intercept": "Sends up its best fighter.",
}
_TOKENS_KEPT = 10
"""For attacks and defence, before any goes on artillery."""


@remembered
def _gaps(position: Pos, side: Side) -> Mapping[Hex, int]:
    """Each hex's distance from the enemy. The last search is kept for as long as the enemy stands still."""
    enemies, key = held_by(position, enemy_of(side)), ("gaps", side)
    if key not in position.tables or position.tables[key][0] != enemies:
        position.tables[key] = enemies, connected(enemies, position.board.neighbours.__getitem__).costs
    gaps: Mapping[Hex, int] = position.tables[key][1]
    return gaps


def _to_enemy(position: Pos, side: Side, hex_: Hex) -> int:
    return _gaps(position, side).get(hex_, FAR)


def _first_legal(choice: Choice, decisions: Iterator[Decision]) -> Decision | None:
    return next((decision for decision in decisions if choice.check(decision.pick).value), None)


def _options(choice: Choice) -> Iterator[Decision]:
    """After a combat. The button that defends a beach has the same verb, but names no counters."""
    stand = choice.offer("stand")
    if not (stand and stand.picked):
        return
    yield Decision(Pick("ignore"), "The attacker has fallen short, so it need not give way.")
    position, units = choice.position, choice.position.named(stand.picked)
    retreats = [offer.verb for offer in choice.offers if offer.verb.startswith("retreat-")]
    prized = units[0].hex in dict(deciding_hexes(position, choice.side))
    pressing = choice.side == position.side and steps_of(position, stand.picked) >= 3
    if retreats and not (pressing or (prized and steps_of(position, stand.picked) > len(retreats))):
        yield Decision(Pick(retreats[-1]), "Gives ground to save its steps.")
    yield Decision(Pick("stand"), "Takes the loss, to keep its ground.")


def _modes(choice: Choice) -> Iterator[Decision]:
    """Move Mode far from the enemy, Combat Mode near it. An HQ turns over only to catch up."""
    position: Pos = choice.position
    for verb, why in (
        ("combat-mode", "deploys, near the enemy"),
        ("move-mode", "takes to the road, far from the enemy"),
    ):
        offer = choice.offer(verb)
        for unit in position.named(offer.units if offer else ()):
            far = _to_enemy(position, unit.side, unit.hex) > (REAR + FRONT if unit.is_hq else REAR)
            if not unit.moved and far == (verb == "move-mode"):
                yield Decision(Pick(verb, (unit.id,)), f"{unit.id} {why}.")


def _seizures(choice: Choice) -> Iterator[Decision]:
    """The weakest unit in reach walks into an objective that the enemy has left empty."""
    position: Pos = choice.position
    offer, enemy = choice.offer("move"), enemy_of(choice.side)
    units = sorted(
        (u for u in position.named(offer.units if offer else ()) if u.is_attack_type), key=lambda u: u.strength
    )
    for hex_, name in deciding_hexes(position, choice.side) if units else ():
        if controller(position, hex_) == enemy and not troops(position, hex_, enemy):
            for unit in (u for u in units if position.board.distance(u.hex, hex_) <= FRONT):
                if hex_ in reach(position, [unit]):
                    yield Decision(Pick("move", (unit.id,), route(position, [unit], hex_)), f"{unit.id} takes {name}.")


def _barrages(choice: Choice) -> Iterator[Decision]:
    position: Pos = choice.position
    for offer in filter(None, map(choice.offer, ("air-barrage", "barrage"))):
        guns = position.named(offer.units)
        guns = tuple(u for u in guns if not u.is_artillery or on_hand(position, taps(position, u, ())) > _TOKENS_KEPT)
        enemy, goals = enemy_of(choice.side), [h for h, _ in deciding_hexes(position, choice.side)]
        targets = [h for h in sorted(held_by(position, enemy)) if guns and spotters(position, guns[:1], h)]
        targets = [h for h in targets if any(unit.marker != "dg" for unit in troops(position, h, enemy))]
        targets.sort(key=lambda h: min((position.board.distance(h, goal) for goal in goals), default=0))
        for target in targets[:8]:
            able = [u for u in guns if choice.check(Pick(offer.verb, (u.id,), (target,))).value]
            for group in filter(None, (able[:2], able[:1])):
                yield Decision(
                    Pick(offer.verb, ids(group), (target,)),
                    f"Shells {target} with {listed(ids(group))}, to disorganize it.",
                )


def _haul(position: Pos, unit: Unit) -> Iterator[Decision]:
    """Loads in the rear, and unloads with troops just behind the front. An Organic Truck follows its formation."""
    side, here = unit.side, _to_enemy(position, unit.side, unit.hex)
    if here > FRONT + 2 or (unit.is_organic and not unit.sp):
        yield Decision(Pick("load", (unit.id,)), f"{unit.id} loads supply for the front.")
    if unit.sp or unit.is_organic:
        posts = {u.hex for u in combat_units(position, side) if not unit.is_organic or u.formation == unit.formation}
        goal = min(
            sorted(posts),
            key=lambda h: (abs(_to_enemy(position, side, h) - 2), position.board.distance(h, unit.hex)),
            default="",
        )
        if here <= FRONT and unit.hex in posts:
            yield Decision(Pick("unload", (unit.id,)), f"{unit.id} unloads behind the front.")
            return
    else:
        dumps = (
            s
            for s in stores(position, side)
            if s.is_dump and s.is_ashore and _to_enemy(position, side, s.hex) > FRONT + 2
        )
        goal = min((dump.hex for dump in dumps), key=lambda h: position.board.distance(h, unit.hex), default="")
    if goal and unit.hex == (unit.start or unit.hex) != goal:
        safe = [h for h in reach(position, [unit]) if h == goal or _to_enemy(position, side, h) > FRONT]
        to = min((unit.hex, *safe), key=lambda h: position.board.distance(h, goal))
        if to != unit.hex:
            yield Decision(Pick("move", (unit.id,), route(position, [unit], to)), f"{unit.id} makes for {goal}.")


def _convoys(choice: Choice) -> Iterator[Decision]:
    position: Pos = choice.position
    offer = choice.offer("move")
    convoys = [unit for unit in position.named(offer.units if offer else ()) if unit.is_transport]
    for unit in sorted(convoys, key=lambda unit: not unit.moved):
        for decision in _haul(position, unit):
            if not (decision.pick.verb == "load" and unit.moved and unit.sp):
                yield decision


def _trains(choice: Choice) -> Iterator[Decision]:
    position: Pos = choice.position
    if offer := choice.offer("rail"):
        rear = {u.id for u in position.named(offer.units) if u.is_dump and _to_enemy(position, u.side, u.hex) > REAR}
        picks = [pick for pick in (offer.candidates() if offer.candidates and rear else ()) if pick.units[0] in rear]
        picks.sort(key=lambda pick: abs(_to_enemy(position, choice.side, pick.hexes[0]) - FRONT))
        for pick in picks[:3]:
            start = position.units[pick.units[0]].hex
            if 2 <= _to_enemy(position, choice.side, pick.hexes[0]) < _to_enemy(position, choice.side, start) - 2:
                yield Decision(pick, f"Sends supply up the line to {pick.hexes[0]}.")


def option_decision(choice: Choice) -> Decision | None:
    return _first_legal(choice, _options(choice))


def first_decision(choice: Choice) -> Decision | None:
    position: Pos = choice.position
    for verb, why in _CHORES.items():
        if pick := choice.first_option(verb):
            return Decision(pick, why)
    ready = any(not unit.spent for unit in position.named(position.state.moving))
    return _first_legal(choice, chain(_seizures(choice), _barrages(choice))) or (
        None if ready else _first_legal(choice, _modes(choice))
    )


def last_decision(choice: Choice) -> Decision | None:
    return next(filter(None, (_first_legal(choice, way(choice)) for way in (_modes, _convoys, _trains))), None)
