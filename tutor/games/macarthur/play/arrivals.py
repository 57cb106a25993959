"""Reserves are thrown for, landed and dropped."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from tutor.engine.grid import Hex
from tutor.engine.look import Marks
from tutor.engine.procedure import Note, Pick, Roll, Steps
from tutor.engine.ruling import Reason, Ruling
from tutor.engine.sketches import tinted
from tutor.engine.words import dice, listed
from tutor.games.macarthur.model.counters import BLUE, SIZES, Size, enemy
from tutor.games.macarthur.model.state import Pos
from tutor.games.macarthur.model.towns import held_by
from tutor.games.macarthur.rules import landings, new_guinea, reserves
from tutor.games.macarthur.rules.landings import arrived, launched, pool_for, shore
from tutor.games.macarthur.rules.reserves import added, brought, draft_for, received, rule, throws
from tutor.kit.actions import hex_action
from tutor.kit.menu import Action, Menu, told


def land(position: Pos, size: Size, area: Hex) -> Steps[Pos]:
    side, town = position.side, shore(position, area)
    zone = pool_for(position, side, size, area) or 0
    position = launched(position, size, area, zone)
    if sinks := new_guinea.storm_sinks(position, area):
        roll = (
            yield Roll(
                position,
                side,
                f"Throw for the storm off {town}: a {listed(sinks, 'or')} sinks the unit.",
                new_guinea.RULE,
            )
        ).number
        fate = "The unit is destroyed" if roll in sinks else "The unit comes through"
        thrown = Reason(new_guinea.RULE, f"{fate}: the storm die off {town} shows {dice([roll])}.", (area,))
        spent = Reason("landings", "Its point and its place in the landing area stay used.", caveat="our reading")
        yield Note(position, (thrown, spent) if roll in sinks else (thrown,))
        if roll in sinks:
            return position
    if town not in held_by(position, enemy(side)):
        return arrived(position, size, town)
    return arrived(position, size, area, town, late=position.state.campaign == "bataan" and not zone)


def _open(position: Pos, places: Iterable[Hex], judge: Callable[[Pos, Hex], Ruling[bool]]) -> list[Hex]:
    return [place for place in places if judge(position, place).value]


def _landing(position: Pos, size: Size) -> Action:
    side, waiting = position.side, getattr(reserves.waiting(position, position.side), size)

    def judge(position: Pos, place: Hex) -> Ruling[bool]:
        return landings.judge_landing(position, side, size, landings.area_meant(position, side, size, place))

    def perform(position: Pos, place: Hex) -> Steps[Pos]:
        return land(position, size, landings.area_meant(position, side, size, place))

    def guide(_: Pick) -> Marks:
        notes = {area: f"{landings.room(position, area)} more" for area in _open(position, areas, judge)}
        return tinted(notes) | Marks(notes=notes)

    areas = sorted(landings.landing_areas(position))
    label, how = f"Land {size.title()} ({waiting})", "Click a landing area, once for each unit."
    return hex_action(position, f"land-{size}", label, how, areas, judge, perform, guide=guide, when=waiting > 0)


def _drop(position: Pos) -> Action | None:
    if position.state.campaign != "new-guinea" or position.side != BLUE or not reserves.waiting(position, BLUE).large:
        return None

    def judge(position: Pos, town: Hex) -> Ruling[bool]:
        return landings.judge_drop(position, BLUE, town)

    strips = sorted(position.board.place("airfield"))
    drop = hex_action(position, "drop", "Drop", "Click an air strip.", strips, judge, landings.drop)
    return replace(drop, guide=lambda _: tinted(_open(position, strips, judge)))


def arrivals(position: Pos) -> Menu:
    return [*(_landing(position, size) for size in SIZES), _drop(position)]


def throw_for_reserves(position: Pos) -> Steps[Pos]:
    side, draft = position.side, draft_for(position, position.side)
    if draft is None or not throws(position, side).value:
        return position
    result = brought(
        position, side, (yield Roll(position, side, f"{side} throws for reserves.", rule(position))).number
    )
    if size := result.value:
        position = added(position, side, size, 1)
        if draft.most:
            position = position.with_state(**{f"extra_{size}": getattr(received(position), size) + 1})
    return (yield from told(position, *result.reasons))
