"""Reserves are thrown for, landed and dropped."""

from collections.abc import Callable, Iterable

from tutor.engine.grid import Hex
from tutor.engine.look import Marks
from tutor.engine.procedure import Note, Offer, Pick, Roll, Steps
from tutor.engine.ruling import Reason, Ruling
from tutor.engine.words import dice, listed
from tutor.games.macarthur.model.counters import BLUE, SIZES, Size, enemy
from tutor.games.macarthur.model.state import Pos
from tutor.games.macarthur.model.towns import held_by
from tutor.games.macarthur.rules import landings, new_guinea, reserves
from tutor.games.macarthur.rules.landings import arrived, launched, pool_for, shore
from tutor.games.macarthur.rules.reserves import added, brought, draft_for, received, rule, throws


def land(position: Pos, size: Size, area: Hex) -> Steps[Pos]:
    side, town = position.side, shore(position, area)
    position = launched(position, size, area, pool_for(position, side, size, area) or 0)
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
    opposed = town in held_by(position, enemy(side))
    return arrived(position, size, area, town) if opposed else arrived(position, size, town)


def _arrival_offer(
    verb: str,
    label: str,
    how: str,
    places: Iterable[Hex],
    judge: Callable[[Hex], Ruling[bool]],
    note: Callable[[Hex], str],
) -> Offer:
    places = sorted(places)

    def guide(_: Pick) -> Marks:
        open_ = [place for place in places if judge(place).value]
        return Marks(tuple((place, "reach") for place in open_), {p: note(p) for p in open_ if note(p)})

    return Offer(
        verb=verb,
        label=label,
        how=how,
        shape="hex",
        check=lambda pick: judge(pick.hexes[0]),
        guide=guide,
        candidates=lambda: (Pick(verb, hexes=(place,)) for place in places),
    )


def _land_offer(position: Pos, size: Size) -> Offer:
    side = position.side
    return _arrival_offer(
        f"land-{size}",
        f"Land {size.title()} ({getattr(reserves.waiting(position, side), size)})",
        "Click a landing area, once for each unit.",
        landings.landing_areas(position),
        lambda place: landings.judge_landing(position, side, size, landings.area_meant(position, side, size, place)),
        lambda area: f"{landings.room(position, area)} more",
    )


def arrival_offers(position: Pos) -> list[Offer]:
    side, waiting = position.side, reserves.waiting(position, position.side)
    offers = [_land_offer(position, size) for size in SIZES if getattr(waiting, size)]
    if position.state.campaign == "new-guinea" and side == BLUE and waiting.large:
        strips, how = position.board.place("airfield"), "Click an air strip."
        offers.append(
            _arrival_offer("drop", "Drop", how, strips, lambda t: landings.judge_drop(position, side, t), lambda _: "")
        )
    return offers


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
    yield Note(position, result.reasons)
    return position
