"""Moving either side's counters about, outside the sequence of play, to see what the rules say."""

from collections.abc import Iterator
from fractions import Fraction
from functools import partial

from tutor.engine.deeds import put_anywhere
from tutor.engine.procedure import Choice, Offer, Pick, Steps
from tutor.engine.ruling import Reason, Ruling, verdict
from tutor.games.forgotten_war.model.counters import enemy_of
from tutor.games.forgotten_war.model.map import is_land
from tutor.games.forgotten_war.model.state import Pos, troops
from tutor.games.forgotten_war.play.series.movement import make_move, move_action
from tutor.games.forgotten_war.rules.series.citing import bars
from tutor.games.forgotten_war.rules.series.control import take
from tutor.games.forgotten_war.rules.series.modes import MODES, in_mode, judge_modes
from tutor.games.forgotten_war.rules.series.movers import stack_faults
from tutor.games.forgotten_war.rules.series.turn import reset_movement


def _put_faults(position: Pos, pick: Pick) -> Iterator[Reason]:
    hex_ = pick.hexes[-1]
    for unit in position.named(pick.units):
        if unit.box or unit.aboard:
            yield bars("6.1", f"{unit.id} is not on the map by itself.", units=[unit.id])
        elif is_land(position, hex_) == unit.is_ship:
            yield bars("6.2c", f"{unit.id} belongs {'at sea' if unit.is_ship else 'on land'}.", [hex_], [unit.id])
        elif troops(position, hex_, enemy_of(unit.side)):
            yield bars("4.8c", f"The enemy holds {hex_}.", [hex_])


def _judge_mode(position: Pos, pick: Pick) -> Ruling[bool]:
    return verdict(judge_modes(position, reset_movement(position).named(pick.units), pick.verb))


def free_play(position: Pos) -> Steps[Pos]:
    """Fuel is taken as paid."""
    resting = (unit.id for unit in position.units.values() if unit.moved and unit.id not in position.state.moving)
    position = position.updating(resting, moved=False, halted=False, spent=Fraction(0), start="")
    loose = [unit for unit in position.units.values() if not (unit.box or unit.aboard)]
    fighters = tuple(unit.id for unit in loose if unit.is_combat)
    offers = [
        move_action(position, [u for u in loose if not (u.is_dump or u.is_plane)], stack_faults, fuel=False).offer,
        put_anywhere(position, (unit.id for unit in loose), lambda pick: verdict(_put_faults(position, pick))),
    ]
    for verb, (title, _, _) in MODES.items():
        tries = [Pick(verb, (id_,)) for id_ in fighters].copy
        check = partial(_judge_mode, position)
        offers.append(
            Offer(
                verb=verb,
                label=title,
                how="Click counters.",
                group="stack",
                units=fighters,
                check=check,
                candidates=tries,
            )
        )
    offers += [Offer(verb="rest", label="Start a fresh move")] * bool(position.state.moving)
    pick = yield Choice(position, "", "", tuple(offers), "OCS 6.1")
    if pick.verb == "move":
        return (yield from make_move(position, pick, fuel=False))
    position = reset_movement(position)
    units = position.named(pick.units)
    if pick.verb == "put":
        cargo = (unit.id for unit in position.units.values() if unit.aboard in pick.units)
        position = position.updating((*pick.units, *cargo), hex=pick.hexes[-1])
        return take(position, units[0].side, pick.hexes[-1:] if units[0].is_combat else ())
    return position.with_units(in_mode(unit, pick.verb) for unit in units if pick.verb in MODES)
