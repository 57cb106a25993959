"""OCS 14.9 and 14.4g: flying cargo, and losing it on the way."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial
from math import ceil

from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.procedure import Pick, Steps
from tutor.engine.rules import part
from tutor.engine.ruling import Reason
from tutor.engine.words import figure, listed
from tutor.games.forgotten_war.model.counters import TOKENS, Unit, sp_words
from tutor.games.forgotten_war.model.phases import acting
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.play.actions import choosing, with_tokens
from tutor.games.forgotten_war.play.choices import one_unit
from tutor.games.forgotten_war.play.series.flights import come_home, face_flak, fight_through, still_up
from tutor.games.forgotten_war.rules.series.air import Mission, ready_planes
from tutor.games.forgotten_war.rules.series.air_combat import is_fighter
from tutor.games.forgotten_war.rules.series.airfields import airfields, rebase
from tutor.games.forgotten_war.rules.series.airlift import (
    Freight,
    aborted_planes_unload,
    deliver,
    flak_forfeits,
    judge_airlift,
    lift,
    lift_after_flak,
    loads_for_home,
    must_give_way,
    plan_airlift,
    short_hauls,
)
from tutor.games.forgotten_war.rules.series.citing import bars, says
from tutor.games.forgotten_war.rules.series.dumps import take_fresh
from tutor.games.forgotten_war.rules.series.losses import eliminate
from tutor.kit.actions import pick_action
from tutor.kit.menu import Action, Menu, told

MOST_TOKENS, TOKENS_LABEL = 16, "Tokens (0 for a full load)"
Excess = Callable[[Pos, Freight, Fraction], Sequence[Unit]]


def _lighten(
    position: Pos, load: Freight, room: Fraction, rule: str, excess_of: Excess
) -> Steps[tuple[Freight, Freight]]:
    """The owner brings a load down to the room left. Gives what flies on, and what does not."""

    def refusal(id_: str) -> Reason:
        return bars(rule, f"{id_} is no part of the load that must give way.", units=[id_])

    kept, prompt = load, f"The planes can now bring in only {figure(room)} SP. Pick what does not arrive."
    while cargo := excess_of(position, kept, room):
        id_ = yield from one_unit(position, prompt, rule, "lose", "Give it up", ids(cargo), refusal)
        if position.units[id_].is_dump:
            excess = ceil((kept.size(position) - room) * TOKENS)
            kept = kept._replace(tokens=max(kept.tokens - excess, 0))
        else:
            kept = kept._replace(riders=tuple(unit for unit in kept.riders if unit.id != id_))
    left_out = tuple(unit for unit in load.riders if unit not in kept.riders)
    return kept, Freight(left_out, load.dumps, load.tokens - kept.tokens)


def _words(load: Freight) -> str:
    return listed([*ids(load.riders), sp_words(load.tokens)] if load.tokens else ids(load.riders))


def destroy(position: Pos, load: Freight) -> Pos:
    if load.tokens:
        position = take_fresh(position, load.dumps[0].id, load.tokens)
    return eliminate(position, ids(load.riders))


def haul(
    position: Pos, planes: Sequence[str], load: Freight, mission: Mission, target: Hex, doubled: frozenset[str]
) -> Steps[tuple[Pos, Freight]]:
    """Gives the cargo that arrives over the target. The planes that bring it are still Active."""
    position = yield from fight_through(position, planes, mission, target)
    unloading = mission == "transport" and aborted_planes_unload(position)

    def carriers() -> Sequence[Unit]:
        return position.named(planes) if unloading else still_up(position, planes)

    load, left = yield from _lighten(position, load, lift(carriers(), doubled), "14.9", must_give_way)
    if left.cargo:
        text = f"Too few planes get through, so this stays where it was: {_words(left)}."
        yield from told(position, says("14.9", text, caveat="our reading"))
    position = yield from face_flak(position, planes, mission, target)
    load, lost = yield from _lighten(position, load, lift_after_flak(carriers(), doubled), "14.4g", flak_forfeits)
    if lost.cargo:
        position = destroy(position, lost)
        yield from told(position, says("14.4g", f"Lost to flak with the planes that bore it: {_words(lost)}."))
    return position, load


def heavily_laden(position: Pos, planes: Sequence[Unit], load: Freight, doubled: frozenset[str]) -> frozenset[str]:
    """Those that need their double capacity for this load, and so have only half their range for the way back."""
    if load.size(position) <= lift(planes):
        return frozenset()
    return doubled.intersection(plane.id for plane in planes if plane.capacity)


@part
def homeward(position: Pos, planes: Sequence[str], target: Hex, heavy: frozenset[str]) -> Steps[Pos]:
    """The flight back, once these planes have unloaded."""
    yield from ()
    return come_home(position, planes, target, heavy)


def _airlift(position: Pos, picked: Sequence[Unit], target: Hex, tokens: int, staying: bool) -> Steps[Pos]:
    planes, load, field, _ = plan_airlift(position, picked, target, tokens, staying)
    doubled = short_hauls(position, planes, target)
    heavy = heavily_laden(position, planes, load, doubled)
    position, load = yield from haul(position, ids(planes), load, "transport", target, doubled)
    position = deliver(position, load, field, staying)
    if load.cargo:
        yield from told(position, says("14.9", f"Unloaded in {field.name}: {_words(load)}.", [target]))
    if staying:
        return rebase(position, position.named(ids(planes)), target)
    return (yield from homeward(position, ids(planes), target, heavy))


def cargo_action(
    position: Pos,
    verb: str,
    label: str,
    how: str,
    flights: Sequence[Sequence[Unit]],
    hexes: Sequence[Hex],
    judge: Callable[[Pos, Sequence[Unit], Hex, int], Iterable[Reason]],
    perform: Callable[[Pos, Sequence[Unit], Hex, int], Steps[Pos]],
) -> Action:
    """`flights` are the planes and cargo worth trying together, and `hexes` the likely places."""

    def candidates() -> Iterator[Pick]:
        return (Pick(verb, ids(flight), (h,)) for flight in flights for h in hexes if h != flight[0].hex)

    escorts = filter(is_fighter, ready_planes(position, acting(position), "transport") if flights else ())
    able = dict.fromkeys(ids((*(unit for flight in flights for unit in flight), *escorts)))
    action = pick_action(position, verb, label, how, able, with_tokens(judge), with_tokens(perform))
    return replace(
        action, shape="hex", most=MOST_TOKENS, number_label=TOKENS_LABEL, guide=choosing(hexes), candidates=candidates
    )


def loads_at_hand(position: Pos, planes: Sequence[Unit]) -> list[tuple[Unit, ...]]:
    """Each transport, with each dump or unit at its base."""
    cargo = [u for u in position.of(acting(position)) if u.is_dump or u.is_combat] if planes else []
    return [(plane, unit) for plane in planes for unit in cargo if (plane.box or plane.hex) == (unit.box or unit.hex)]


def airlift_actions(position: Pos) -> Menu:
    planes = [plane for plane in ready_planes(position, acting(position), "transport") if plane.capacity]
    bases = sorted({field.hex for plane in planes for field in airfields(position, plane) if not field.carrier})
    planes = [plane for plane in planes if set(bases) - {plane.hex}]
    laden = loads_at_hand(position, planes)
    empty = [(plane,) for plane in planes if loads_for_home(position)]
    how = "Click transport planes, their cargo, any escort and a friendly air base, then the button."
    judge, fly = partial(judge_airlift, staying=True), partial(_airlift, staying=True)
    one_way = cargo_action(position, "airlift-and-stay", "Airlift, and stay", how, laden, bases, judge, fly)
    fly = partial(_airlift, staying=False)
    return cargo_action(position, "airlift", "Airlift", how, [*laden, *empty], bases, judge_airlift, fly), one_way
