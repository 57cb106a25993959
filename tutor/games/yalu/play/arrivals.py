"""Placing new units."""

from dataclasses import replace

from tutor.engine.grid import Hex
from tutor.engine.procedure import Choice, Offer, Pick, Steps
from tutor.engine.ruling import Reason, verdict
from tutor.engine.sketches import tinted
from tutor.games.yalu.model.control import communists_hold
from tutor.games.yalu.model.geography import called
from tutor.games.yalu.model.state import Arrival, Pos
from tutor.games.yalu.play.menu import button, told
from tutor.games.yalu.play.travel import go
from tutor.games.yalu.rules import attack_supply
from tutor.games.yalu.rules.reinforcements import (
    entries,
    judge_placing,
    may_delay,
    postpone,
    room_for,
    scheduled,
    without_first,
)
from tutor.games.yalu.rules.transport import use_port


def _place(position: Pos, arrival: Arrival, hex_: Hex) -> Steps[Pos]:
    unit = replace(arrival.units[0], areas=(), lost=0)
    position = use_port(position, hex_, [unit]) if arrival.by == "sea" else position
    return (yield from go(without_first(position, arrival).with_units([unit]), [unit.id], [hex_]))


def _shut_out(position: Pos, arrival: Arrival) -> Steps[Pos]:
    unit, by = arrival.units[0], arrival.by
    if may_delay(position, by, unit):
        text = f"{unit.id} cannot come on where it should, and will come up from Pusan next turn."
        return (yield from told(postpone(position, arrival, "pusan"), Reason("6.1.2.2", text)))
    if by == "pusan" and not entries(position, by, unit).value:
        text = f"The Communists hold both roads to Pusan, so {unit.id} is forfeit."
        return (yield from told(without_first(position, arrival), Reason("6.1.2.2", text)))
    waits = Reason("6.1", f"There is no room for {unit.id}, so it waits a turn.", caveat="our reading")
    return (yield from told(postpone(position, arrival, by), waits))


def place_next(position: Pos, arrival: Arrival) -> Steps[Pos]:
    unit, by = arrival.units[0], arrival.by
    if not (room := room_for(position, by, unit)):
        return (yield from _shut_out(position, arrival))
    allowed = entries(position, by, unit)
    rule = allowed.reasons[0].rule

    place = Offer(
        verb="place",
        label="Place",
        how="Click the hex.",
        shape="hex",
        check=lambda pick: verdict(judge_placing(position, by, unit, pick.hexes[0])),
        guide=lambda _: tinted(room),
        candidates=lambda: (Pick("place", hexes=(h,)) for h in room),
    )
    usual = Offer(
        verb="default",
        label=f"Place it in {called(position, room[0])}",
        check=lambda _: verdict(judge_placing(position, by, unit, room[0])),
    )
    offers = (place, usual, *[button("delay", "Bring it up from Pusan next turn")] * may_delay(position, by, unit))
    kind = unit.type if unit.is_guerrilla or unit.is_conscript else position.game.legend.face(position, unit).factors
    prompt = allowed.reasons[0].text.replace(unit.id, f"{unit.id} ({unit.nation} {kind})", 1)
    pick = yield Choice(position, unit.side, prompt, offers, rule)
    if pick.verb == "delay":
        text = f"{unit.id} is held back for one turn, and must then use a road to Pusan."
        return (yield from told(postpone(position, arrival, "pusan"), Reason("6.3", text)))
    return (yield from _place(position, arrival, pick.hexes[0] if pick.verb == "place" else room[0]))


def release_captures(position: Pos) -> Steps[Pos]:
    for arrival in position.state.schedule:
        if arrival.by == "capture" and arrival.city and communists_hold(position, arrival.city):
            hex_ = min(position.board.place(arrival.city))
            units = tuple(unit if unit.is_guerrilla else replace(unit, hex=hex_) for unit in arrival.units)
            position = position.with_state(schedule=tuple(a for a in position.state.schedule if a is not arrival))
            position = attack_supply.gain(
                scheduled(position, *[Arrival(by="city", units=units)] * bool(units)), arrival.asp
            )
            city = arrival.city.title()
            reasons = [
                Reason("6.1.1.2", f"Holding {city} brings its reinforcements, once only.", (hex_,), caveat="stand-in")
            ]
            reasons += [Reason("11.2.2", f"{city} also yields {arrival.asp} ASP.", caveat="stand-in")] * bool(
                arrival.asp
            )
            yield from told(position, *reasons)
    return position
