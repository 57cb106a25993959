"""4.14 Enhanced transport, which is OCS 21.12: limits on Strat Mode, ports by night, and cargo on the flight home."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.procedure import Pick, Steps
from tutor.engine.rules import Overlay
from tutor.engine.ruling import Reason, fault, sound
from tutor.engine.words import figure, listed
from tutor.games.forgotten_war.model.booklet.geography import whereabouts
from tutor.games.forgotten_war.model.counters import UN, Unit
from tutor.games.forgotten_war.model.state import Pos, troops
from tutor.games.forgotten_war.play.actions import acting_only
from tutor.games.forgotten_war.play.series.airlift import MOST_TOKENS, TOKENS_LABEL, homeward
from tutor.games.forgotten_war.rules.booklet.shipping import port_rate
from tutor.games.forgotten_war.rules.series.airlift import (
    Freight,
    apron,
    deliver,
    freight,
    freight_faults,
    lift,
    loads_for_home,
)
from tutor.games.forgotten_war.rules.series.movement import strat_faults
from tutor.games.forgotten_war.rules.series.ports import shut_by_zone
from tutor.games.forgotten_war.rules.series.sizes import size_of
from tutor.games.forgotten_war.rules.series.trace import draws_trace
from tutor.games.forgotten_war.rules.series.zones import enemy_zone
from tutor.kit.actions import Details, button, pick_action
from tutor.kit.menu import act, told

TRANSPORT = Overlay("4.14", "Enhanced transport", "option")
MOST_STRAT_RE = 3
NIGHT_RATE = 4
"""Shipping points for each SP through a port in an enemy zone."""


@TRANSPORT.amends(strat_faults)
def _strat_limits(before: Callable[[Pos, Unit], Iterable[Reason]], position: Pos, unit: Unit) -> Iterable[Reason]:
    yield from before(position, unit)
    if unit.side == UN:
        return
    column = [*(u for u in troops(position, unit.hex, unit.side) if u.marker == "strat" and u.id != unit.id), unit]
    if (size := size_of(position, column)) > MOST_STRAT_RE and len({u.formation or u.id for u in column}) > 1:
        text = f"Unless they are one division, at most {MOST_STRAT_RE} RE may end in a hex in Strat Mode, not {figure(size)}."
        yield fault("4.14", text, [unit.hex], ids(column), "digest")
    if not draws_trace(position, unit):
        text = f"In Strat Mode {unit.id} must end where it can trace with no HQ's help, and in {unit.hex} it cannot."
        yield fault("4.14", text, [unit.hex], [unit.id], "digest")


@TRANSPORT.amends(shut_by_zone)
def _cloak_of_night(
    before: Callable[[Pos, Hex, str, bool], bool], position: Pos, hex_: Hex, side: str, trace: bool
) -> bool:
    return before(position, hex_, side, trace) and (trace or side != UN)


@TRANSPORT.amends(port_rate)
def _by_night(before: Callable[[Pos, Hex], int], position: Pos, hex_: Hex) -> int:
    return before(position, hex_) * (NIGHT_RATE if hex_ in enemy_zone(position, UN) else 1)


TRANSPORT.replaces(loads_for_home)(lambda position: True)


@TRANSPORT.replaces(homeward)
def _homeward(position: Pos, planes: Sequence[Unit], target: Hex) -> Steps[Pos]:
    home, room = planes[0], lift(position, planes, target)
    room = room if home.box else min(room, apron(position, home.hex))

    def load_of(pick: Pick) -> Freight:
        return freight(position, position.named(pick.units), pick.number, room)

    def judge(position: Pos, pick: Pick) -> Iterator[Reason]:
        load = load_of(pick)
        if others := ids(u for u in load.cargo if u.hex != target or u.is_plane or not u.is_ashore):
            yield fault("4.14", f"The planes load only what is on the ground in {target}.", [target], others, "digest")
        yield from freight_faults(position, load)
        text = f"The load is {figure(load.size)} SP, and there is room for {figure(room)} on the way back."
        yield Reason("4.14", text, fault=load.size > room, caveat="digest")

    there = (u for u in position.at(target) if u.side == home.side and (u.is_dump or u.is_combat))
    able = [u for u in there if sound(judge(position, Pick("fly-back", (u.id,))))]
    if not able:
        return position

    def fly_back(position: Pos, pick: Pick) -> Steps[Pos]:
        after = deliver(position, load_of(pick), home.hex, home.box)
        text = f"The planes take {listed(pick.units)} back to {whereabouts(position, home)}."
        return (yield from told(after, Reason("4.14", text, (home.hex,), caveat="digest")))

    amount = Details(group="stack", most=MOST_TOKENS, number_label=TOKENS_LABEL)
    how = "Click a dump or units at that base."
    laden = pick_action(position, "fly-back", "Load for the way back", how, able, judge, fly_back, **amount)
    prompt = f"{listed(ids(planes))} may take up to {figure(room)} SP back from {target}."
    menu = acting_only(position, laden), button("default", "Fly back empty")
    return (yield from act(position, home.side, prompt, "4.14", menu))
