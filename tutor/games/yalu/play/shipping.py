"""Leaving by sea, by air or by a road to Pusan, and coming back by road."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from tutor.engine.deeds import Deed
from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.procedure import Offer, Pick, Roll, Steps
from tutor.engine.ruling import Reason
from tutor.engine.words import dice
from tutor.games.yalu.model.counters import COMMUNIST, UN, Unit, names
from tutor.games.yalu.model.geography import cities, is_coastal
from tutor.games.yalu.model.markers import can_be_neutralized
from tutor.games.yalu.model.state import Pos, held_by
from tutor.games.yalu.play.marching import checker
from tutor.games.yalu.play.menu import told, unit_deed
from tutor.games.yalu.play.travel import go
from tutor.games.yalu.rules import transport
from tutor.games.yalu.rules.move_order import finished_moving, is_free_to_move
from tutor.games.yalu.rules.neutralization import destroy
from tutor.games.yalu.rules.transport import fate, send_away
from tutor.games.yalu.rules.zones import zone


def drop_deeds(position: Pos, units: Sequence[Unit]) -> list[Deed]:
    ready = ids(u for u in units if u.type == "airborne" and not u.moved and u.hex in cities(position))
    offer = Offer(
        verb="airdrop",
        label="Airdrop",
        how="Click the airborne regiment, then the hex to drop on.",
        group="one",
        units=ready,
        shape="hex",
        check=checker(
            position, finished_moving, lambda stack, pick: transport.judge_drop(position, stack[0], pick.hexes[0])
        ),
        candidates=lambda: (
            Pick("airdrop", (u,), (h,)) for u in ready for h in sorted(transport.drop_zones(position))[::25]
        ),
    )
    return [Deed(offer, lambda pick: drop(position, position.units[pick.units[0]], pick.hexes[0]))] * bool(ready)


def leaving_deeds(position: Pos, units: Sequence[Unit]) -> list[Deed]:
    def permitted(
        judge: Callable[[Pos, Sequence[Unit]], Iterable[Reason]],
    ) -> Callable[[Sequence[Unit]], Iterable[Reason]]:
        return lambda picked: finished_moving(position, picked) or judge(position, picked)

    free = [unit for unit in units if is_free_to_move(position, unit)]
    return [
        *unit_deed(
            position,
            "embark",
            "Embark",
            "9.3.5",
            (u for u in free if transport.at_quay(position, u)),
            permitted(transport.judge_embarking),
            lambda picked: transport.embark(position, picked),
        ),
        *unit_deed(
            position,
            "evacuate",
            "Evacuate",
            "9.3.6",
            (u for u in free if not (u.moved or u.is_garrison) and is_coastal(position, u.hex)),
            permitted(transport.judge_evacuation),
            lambda picked: evacuate(position, picked),
        ),
        *unit_deed(
            position,
            "exit",
            "Leave for Pusan",
            "9.3.8",
            (u for u in free if u.hex in position.board.place("to-pusan")),
            permitted(transport.judge_exit),
            lambda picked: transport.send_away(position, picked, "road", 2),
        ),
    ]


def _risk(position: Pos, unit: Unit, rule: str) -> Steps[Pos]:
    weather = position.state.weather_roll
    prompt = f"Roll for {unit.id}: over {weather} is safe, {weather} neutralizes it, and less destroys it."
    roll = (yield Roll(position, UN, prompt, rule, (unit.id,))).number
    result = fate(position, roll)
    reasons = [Reason(rule, f"{dice([roll])} against the weather's {weather}: {unit.id} is {result}.")]
    if result == "neutralized" and unit.neutralized:
        reasons.append(Reason("14.3", f"{unit.id} was neutralized already, so it is destroyed."))
    if result == "neutralized" and not can_be_neutralized(position, unit):
        reasons = [Reason(rule, f"{dice([roll])} {unit.id} lands safely: a support unit is never neutralized.")]
    if result == "destroyed" or len(reasons) > 1:
        position = destroy(position, [unit])
    elif result == "neutralized" and can_be_neutralized(position, unit):
        position = position.updating([unit.id], neutralized=True)
    return (yield from told(position, *reasons))


def evacuate(position: Pos, units: Sequence[Unit]) -> Steps[Pos]:
    for unit in units:
        position = yield from _risk(position, unit, "9.3.6.1")
        position = send_away(position, position.named([unit.id]), "evacuation", 1)
    return position


def drop(position: Pos, unit: Unit, to: Hex) -> Steps[Pos]:
    unit = replace(unit, hex=to, moved=True, halted=True, dropped=True)
    position = yield from _risk(position.with_units([unit]).with_state(moving=()), unit, "9.3.7.1")
    return (yield from go(position, [unit.id], [to]))


def come_back(position: Pos) -> Steps[Pos]:
    """Units that left by one road to Pusan enter by the other, once it is free of the enemy."""
    for arrival in position.state.schedule:
        if arrival.by == "road" and arrival.turn <= position.turn and arrival.units:
            roads = position.board.place("to-pusan")
            for to in sorted((roads - {arrival.units[0].hex} or roads) - held_by(position, COMMUNIST))[:1]:
                stopped = to in zone(position, COMMUNIST)
                position = position.with_units(
                    replace(u, spent=u.spent + 1, halted=stopped, entered=True) for u in arrival.units
                )
                position = position.with_state(schedule=tuple(a for a in position.state.schedule if a is not arrival))
                position = yield from go(position, ids(arrival.units), [to])
                yield from told(
                    position, Reason("9.3.8", f"Entering at {to}, for 1 MP: {names(arrival.units)}.", (to,))
                )
    return position
