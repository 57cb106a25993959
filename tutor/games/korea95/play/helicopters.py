"""9.2 and 9.3: a helicopter's flight through the North's fire, and the action that carries a passenger."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from fractions import Fraction

from tutor.engine.dice import TWO_DICE
from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.procedure import Roll, Steps
from tutor.engine.ruling import Reason, fault, sound
from tutor.engine.words import listed
from tutor.games.korea95.model.counters import NORTH, Party
from tutor.games.korea95.model.state import Pos
from tutor.games.korea95.model.terrain import Path
from tutor.games.korea95.play.elimination import eliminate
from tutor.games.korea95.play.entering import relocate
from tutor.games.korea95.play.marks import cost_marks
from tutor.games.korea95.rules.helicopters import (
    AIR_DEFENSE_HIT,
    air_defenses,
    boarding_faults,
    cannot_set_down,
    carrier,
    flight_reach,
    flight_route,
    judge_flight,
)
from tutor.games.korea95.rules.moves import judge_lift
from tutor.kit.actions import Judgement
from tutor.kit.menu import Action, told
from tutor.kit.moves import move_action


def roll_air_defense(position: Pos, party: Party, path: Sequence[Hex]) -> Steps[Pos]:
    """Rolls for each defended hex. The party is still where it began, unless it has been destroyed."""
    name, firing = party[0].id, air_defenses(position)
    for hex_ in (h for h in path if h in firing):
        roll = yield Roll(position, NORTH, f"Air defense fire at {name} over {hex_}.", "9.2", (name,), TWO_DICE)
        if roll.number == AIR_DEFENSE_HIT:
            why = Reason("9.2", f"A {AIR_DEFENSE_HIT} destroys {listed(ids(party))} over {hex_}.", (hex_,))
            return (yield from eliminate(position, party, [why], [hex_]))
        text = f"A roll of {roll.number} misses {name}: only a {AIR_DEFENSE_HIT} hits."
        yield from told(position, Reason("9.2", text, (hex_,)))
    return position


def fly(position: Pos, party: Party, path: Path) -> Steps[Pos]:
    """A leg of a helicopter's move, with any passenger."""
    helicopter, *passengers = party
    cost = judge_flight(position, helicopter, path).value.cost or Fraction(0)
    position = yield from roll_air_defense(position, party, path)
    if helicopter.id not in position.units:
        return position
    flown = replace(
        helicopter,
        spent=helicopter.spent + cost,
        took_off=helicopter.took_off or helicopter.hex,
        carried=helicopter.carried or bool(passengers),
    )
    set_down = (replace(unit, limit=Fraction(0), journey="helicopter") for unit in passengers)
    return (yield from relocate(position, (flown, *set_down), path[-1:], moved=True))


def lift_action(position: Pos) -> Action:
    """The pick is the passenger; the helicopter is one in its hex."""

    def judge(position: Pos, picked: Party, path: Path) -> Judgement:
        if helicopter := carrier(position, picked[0]):
            return judge_lift(position, helicopter, picked[0], path)
        if picked[0].is_helicopter:
            return [fault("9.3", f"Pick the passenger, and not {picked[0].id}.", units=ids(picked))]
        return [
            fault("9.3", f"No friendly helicopter is in {picked[0].hex} to carry {picked[0].id}.", units=ids(picked))
        ]

    def way(position: Pos, picked: Party, to: Hex) -> Path:
        helicopter = carrier(position, picked[0])
        return flight_route(position, helicopter, to) if helicopter else (to,)

    def hexes(position: Pos, picked: Party) -> Mapping[Hex, int]:
        reach = flight_reach(position, ready[picked[0].id]) if picked[0].id in ready else {}
        return {h: cost for h, cost in reach.items() if not cannot_set_down(position, picked[0], h)}

    pads = dict.fromkeys(unit.hex for unit in position.units.values() if unit.is_helicopter)
    riders = [unit for h in pads for unit in position.at(h) if unit.is_airmobile]
    carriers = {rider: carrier(position, rider) for rider in riders}
    ready = {rider.id: by for rider, by in carriers.items() if by and sound(boarding_faults(position, by, rider))}
    return move_action(
        position,
        ready,
        judge=judge,
        perform=lambda p, picked, path: fly(p, (ready[picked[0].id], picked[0]), path),
        reach=hexes,
        way=way,
        marks=lambda p, picked: cost_marks(hexes(p, picked)),
        verb="lift",
        label="Carry by helicopter",
        how="Click the passenger, then the hex to set it down in.",
        group="one",
        when=bool(riders),
    )
