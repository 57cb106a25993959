"""What the practice opponent does about modes, chores and convoys."""

from collections.abc import Iterator
from itertools import chain

from tutor.engine.advice import Decision
from tutor.engine.procedure import Choice, Pick
from tutor.games.forgotten_war.model.counters import Unit
from tutor.games.forgotten_war.model.state import Pos, combat_units, level_of
from tutor.games.forgotten_war.opponent.assaults import assaults, options
from tutor.games.forgotten_war.opponent.barrages import TOKENS_KEPT, barrages, gunboats
from tutor.games.forgotten_war.opponent.front import FRONT, REAR, prizes, to_enemy
from tutor.games.forgotten_war.opponent.objectives import initiative, is_in_danger, seizures, threat
from tutor.games.forgotten_war.rules.series.paying import on_hand, stores, taps
from tutor.games.forgotten_war.rules.series.reach import reach, route

DUG_IN = 2
"""The level of hedgehog that it is content with."""
_CHORES = {
    "refit-all": "Readies every plane that it can.",
    "eat": "Feeds units that cannot trace, to spare them attrition.",
    "rebuild": "Spends its Repls.",
    "intercept": "Sends up its best fighter.",
}


def _first_legal(choice: Choice, decisions: Iterator[Decision]) -> Decision | None:
    return next((decision for decision in decisions if choice.check(decision.pick).value), None)


def _modes(choice: Choice) -> Iterator[Decision]:
    """Move Mode far from the enemy, Combat Mode near it. An HQ turns over only to catch up."""
    position: Pos = choice.position
    for verb, why in (
        ("combat-mode", "deploys, near the enemy"),
        ("move-mode", "takes to the road, far from the enemy"),
    ):
        offer = choice.offer(verb)
        for unit in position.named(offer.units if offer else ()):
            far = to_enemy(position, unit.side, unit.hex) > (REAR + FRONT if unit.is_hq else REAR)
            far = far and not (unit.hex in prizes(position, unit.side) and threat(position, unit.side, unit.hex))
            if not unit.moved and far == (verb == "move-mode"):
                yield Decision(Pick(verb, (unit.id,)), f"{unit.id} {why}.")


def _haul(position: Pos, unit: Unit) -> Iterator[Decision]:
    """Loads in the rear, and unloads with troops just behind the front. An Organic Truck follows its formation."""
    side, here = unit.side, to_enemy(position, unit.side, unit.hex)
    if here > FRONT + 2 or (unit.is_organic and not unit.sp):
        yield Decision(Pick("load", (unit.id,)), f"{unit.id} loads supply for the front.")
    if unit.sp or unit.is_organic:
        posts = {u.hex for u in combat_units(position, side) if not unit.is_organic or u.formation == unit.formation}
        goal = min(
            sorted(posts),
            key=lambda h: (abs(to_enemy(position, side, h) - 2), position.board.distance(h, unit.hex)),
            default="",
        )
        if here <= FRONT and unit.hex in posts:
            yield Decision(Pick("unload", (unit.id,)), f"{unit.id} unloads behind the front.")
            return
    else:
        dumps = (
            s
            for s in stores(position, side)
            if s.is_dump and s.is_ashore and to_enemy(position, side, s.hex) > FRONT + 2
        )
        goal = min((dump.hex for dump in dumps), key=lambda h: position.board.distance(h, unit.hex), default="")
    if goal and unit.hex == (unit.start or unit.hex) != goal:
        safe = [h for h in reach(position, [unit]) if h == goal or to_enemy(position, side, h) > FRONT]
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
        rear = {u.id for u in position.named(offer.units) if u.is_dump and to_enemy(position, u.side, u.hex) > REAR}
        picks = [pick for pick in (offer.candidates() if offer.candidates and rear else ()) if pick.units[0] in rear]
        picks.sort(key=lambda pick: abs(to_enemy(position, choice.side, pick.hexes[0]) - FRONT))
        for pick in picks[:3]:
            start = position.units[pick.units[0]].hex
            if 2 <= to_enemy(position, choice.side, pick.hexes[0]) < to_enemy(position, choice.side, start) - 2:
                yield Decision(pick, f"Sends supply up the line to {pick.hexes[0]}.")


def _hedgehogs(choice: Choice) -> Iterator[Decision]:
    """In a prize that a stronger enemy is near, while there is supply to spare."""
    position: Pos = choice.position
    offer = choice.offer("dig")
    for unit in position.named(offer.units if offer else ()):
        needed = is_in_danger(position, unit.side, unit.hex) and level_of(position, "hedgehog", unit.hex) < DUG_IN
        if needed and on_hand(position, taps(position, unit, ())) > TOKENS_KEPT + 1:
            name = prizes(position, unit.side)[unit.hex]
            yield Decision(Pick("dig", (unit.id,), (unit.hex,)), f"{unit.id} digs in at {name}.")


def option_decision(choice: Choice) -> Decision | None:
    return _first_legal(choice, options(choice))


def first_decision(choice: Choice) -> Decision | None:
    position: Pos = choice.position
    for verb, why in _CHORES.items():
        if pick := choice.first_option(verb):
            return Decision(pick, why)
    ready = any(not unit.spent for unit in position.named(position.state.moving))
    return _first_legal(choice, chain(initiative(choice), seizures(choice), barrages(choice), assaults(choice))) or (
        None if ready else _first_legal(choice, _modes(choice))
    )


def last_decision(choice: Choice) -> Decision | None:
    return next(
        filter(None, (_first_legal(choice, way(choice)) for way in (_hedgehogs, _modes, _convoys, _trains, gunboats))),
        None,
    )
