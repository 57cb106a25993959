"""Placing new units."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from tutor.engine.grid import Hex
from tutor.engine.procedure import Steps
from tutor.engine.ruling import Reason
from tutor.games.yalu.model.control import communists_hold
from tutor.games.yalu.model.geography import called
from tutor.games.yalu.model.state import Arrival, Pos
from tutor.games.yalu.play.travel import go
from tutor.games.yalu.rules import attack_supply
from tutor.games.yalu.rules.reinforcements import (
    entries,
    forfeit,
    judge_placing,
    may_delay,
    may_hold_back,
    postpone,
    room_for,
    scheduled,
    unscheduled,
    why_forfeit,
    without_first,
)
from tutor.games.yalu.rules.transport import use_port
from tutor.kit.actions import button, hex_action
from tutor.kit.menu import act, told


def _place(arrival: Arrival, position: Pos, hex_: Hex) -> Steps[Pos]:
    unit = replace(arrival.units[0], areas=(), lost=0)
    position = use_port(position, hex_, [unit]) if arrival.by == "sea" else position
    return go(without_first(position, arrival).with_units([unit]), [unit.id], [hex_])


def _shut_out(position: Pos, arrival: Arrival) -> Steps[Pos]:
    unit, by = arrival.units[0], arrival.by
    if may_delay(position, by, unit):
        text = f"{unit.id} cannot come on where it should, and will come up from Pusan next turn."
        return told(postpone(position, arrival, "pusan"), Reason("6.1.2.2", text))
    if why := why_forfeit(position, arrival):
        return told(forfeit(position, arrival), why)
    waits = Reason("6.1", f"There is no room for {unit.id}, so it waits a turn.", caveat="our reading")
    return told(postpone(position, arrival, by), waits)


def place_next(position: Pos, arrival: Arrival) -> Steps[Pos]:
    unit, by = arrival.units[0], arrival.by
    if not (room := room_for(position, by, unit)):
        return _shut_out(position, arrival)

    def judge(position: Pos, hex_: Hex) -> Iterable[Reason]:
        return judge_placing(position, by, unit, hex_)

    def delay() -> Steps[Pos]:
        text = f"{unit.id} is held back for one turn, and must then use a road to Pusan."
        return told(postpone(position, arrival, "pusan"), Reason("6.3", text))

    def hold_back() -> Steps[Pos]:
        return told(postpone(position, arrival, by), *filter(None, [may_hold_back(position, by, unit)]))

    place, usual, where = partial(_place, arrival), room[0], entries(position, by, unit).reasons[0]
    menu = (
        hex_action(position, "place", "Place", "Click the hex.", room, judge, place),
        button(
            "default", f"Place it in {called(position, usual)}", partial(place, position, usual), judge(position, usual)
        ),
        button("delay", "Bring it up from Pusan next turn", delay, when=may_delay(position, by, unit)),
        button("hold-back", "Keep it for a later turn", hold_back, when=bool(may_hold_back(position, by, unit))),
    )
    kind = unit.type if unit.is_guerrilla or unit.is_conscript else position.game.legend.face(position, unit).factors
    prompt = where.text.replace(unit.id, f"{unit.id} ({unit.nation} {kind})", 1)
    return act(position, unit.side, prompt, where.rule, menu)


def _release(position: Pos, arrival: Arrival, city: str) -> Steps[Pos]:
    hex_, name = min(position.board.place(city)), city.title()
    position = attack_supply.gain(unscheduled(position, arrival), arrival.asp)
    if arrival.units:
        units = tuple(unit if unit.is_guerrilla else replace(unit, hex=hex_) for unit in arrival.units)
        position = scheduled(position, Arrival(by="city", units=units))
    reasons = [Reason("6.1.1.2", f"Holding {name} brings its reinforcements, once only.", (hex_,), caveat="stand-in")]
    if arrival.asp:
        reasons.append(Reason("11.2.2", f"{name} also yields {arrival.asp} ASP.", caveat="stand-in"))
    return told(position, *reasons)


def release_captures(position: Pos) -> Steps[Pos]:
    for arrival in position.state.schedule:
        if arrival.by == "capture" and arrival.city and communists_hold(position, arrival.city):
            position = yield from _release(position, arrival, arrival.city)
    return position
