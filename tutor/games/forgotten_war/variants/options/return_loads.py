"""4.14, which is OCS 21.12a: transports that have unloaded take cargo on to their last base."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.procedure import Pick, Steps
from tutor.engine.ruling import Reason, fault, sound
from tutor.engine.words import figure, listed
from tutor.games.forgotten_war.model.counters import Unit
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.play.actions import acting_only, choosing
from tutor.games.forgotten_war.play.series.airlift import MOST_TOKENS, TOKENS_LABEL, haul
from tutor.games.forgotten_war.play.series.flights import come_home, still_up
from tutor.games.forgotten_war.rules.series.airfields import Airfield, airfields_within, based, home_of
from tutor.games.forgotten_war.rules.series.airlift import (
    Freight,
    deliver,
    freight,
    freight_faults,
    lift,
    short_hauls,
)
from tutor.kit.actions import Details, button, pick_action
from tutor.kit.menu import Menu, choose, told


def _last_bases(position: Pos, planes: Sequence[Unit], target: Hex, heavy: frozenset[str]) -> dict[Hex, Airfield]:
    """The air bases that all can reach with what range they have left."""
    reaches = [airfields_within(position, u, target, u.range // 2 if u.id in heavy else u.range) for u in planes]
    shared = (field for field in reaches[0] if all(field in fields for fields in reaches))
    return {field.hex: field for field in shared if field.hex != target and not field.carrier}


def _doubled(position: Pos, planes: Sequence[Unit], target: Hex, last: Airfield) -> frozenset[str]:
    """The longer leg decides."""
    return short_hauls(position, planes, target) & short_hauls(position, (based(u, last) for u in planes), target)


def _room(position: Pos, planes: Sequence[Unit], target: Hex, last: Airfield) -> Fraction:
    """They stay at the last base, so it unloads any amount (OCS 14.9f)."""
    return lift(planes, _doubled(position, planes, target, last))


def _judge(position: Pos, load: Freight, target: Hex, room: Fraction) -> Iterator[Reason]:
    if others := ids(unit for unit in load.cargo if unit.hex != target or unit.is_plane or unit.aboard):
        yield fault("4.14", f"The planes load only what is on the ground in {target}.", [target], others, "digest")
        return
    yield from freight_faults(position, load)
    text = f"The load is {figure(load.size(position))} SP, and there is room for {figure(room)} on this leg."
    yield Reason("4.14", text, fault=load.size(position) > room, caveat="digest")


def _fly_on(position: Pos, planes: Sequence[Unit], load: Freight, target: Hex, last: Airfield) -> Steps[Pos]:
    """The last base is a mission hex too, for interception and flak."""
    doubled = _doubled(position, planes, target, last)
    position, load = yield from haul(position, ids(planes), load, "transport", last.hex, doubled)
    position = deliver(position, load, last, staying=True)
    position = position.with_units(based(plane, last) for plane in position.named(ids(planes)))
    position = position.updating(ids(position.named(ids(planes))), active=False)
    text = f"The planes take {listed(ids(load.cargo)) or 'nothing'} on to {last.name}."
    return (yield from told(position, Reason("4.14", text, (last.hex,), caveat="digest")))


def _loading_actions(position: Pos, planes: Sequence[Unit], target: Hex, heavy: frozenset[str]) -> Menu:
    home = home_of(planes[0])
    bases = _last_bases(position, planes, target, heavy) | {home.hex: home}

    def leg(pick: Pick) -> tuple[Airfield, Fraction, Freight]:
        last = bases[pick.hexes[0]] if pick.verb == "fly-on" else home
        room = _room(position, planes, target, last)
        return last, room, freight(position, position.named(pick.units), pick.number, room)

    def judge(position: Pos, pick: Pick) -> Iterator[Reason]:
        if pick.verb == "fly-on" and pick.hexes[0] not in bases:
            yield fault("4.14", f"{pick.hexes[0]} is no other air base within their range.", pick.hexes, (), "digest")
        else:
            _, room, load = leg(pick)
            yield from _judge(position, load, target, room)

    def perform(position: Pos, pick: Pick) -> Steps[Pos]:
        last, _, load = leg(pick)
        return _fly_on(position, planes, load, target, last)

    there = [u for u in position.at(target) if u.side == planes[0].side and (u.is_dump or u.is_combat)]
    able = [unit for unit in there if sound(judge(position, Pick("fly-back", (unit.id,))))]
    others = [h for h in bases if h != home.hex]
    onward = [Pick("fly-on", (unit.id,), (h,)) for unit in able for h in others]
    amount = Details(group="stack", most=MOST_TOKENS, number_label=TOKENS_LABEL)
    to_hex = amount | Details(shape="hex", candidates=onward.copy, guide=choosing(others), when=bool(onward))
    how = "Click a dump or units at that base"
    return acting_only(
        position,
        pick_action(position, "fly-back", "Load for the way back", f"{how}.", able, judge, perform, **amount),
        pick_action(
            position, "fly-on", "Load for another base", f"{how}, then a base.", able, judge, perform, **to_hex
        ),
    )


def laden_homeward(position: Pos, planes: Sequence[str], target: Hex, heavy: frozenset[str]) -> Steps[Pos]:
    """Escorts go home by themselves."""
    lifters = [plane for plane in still_up(position, planes) if plane.capacity]
    if lifters and (menu := _loading_actions(position, lifters, target, heavy)):
        prompt = f"{listed(ids(lifters))} may take a load away from {target}."
        empty = button("default", "Fly back empty")
        if after := (yield from choose(position, lifters[0].side, prompt, "4.14", menu, empty)):
            return come_home(after, [id_ for id_ in planes if id_ not in ids(lifters)], target, heavy)
    return come_home(position, planes, target, heavy)
