"""OCS 13.3a and 13.3e: carrying cargo by train."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from tutor.engine.grid import Hex
from tutor.engine.position import Side, ids, remembered
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling
from tutor.engine.search import Tree, explore
from tutor.engine.words import figure, listed
from tutor.games.forgotten_war.model.counters import TOKENS, Unit, sp_words
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.rules.series.citing import bars, says
from tutor.games.forgotten_war.rules.series.control import closed_to
from tutor.games.forgotten_war.rules.series.dumps import fresh_tokens
from tutor.games.forgotten_war.rules.series.headquarters import has_own_works
from tutor.games.forgotten_war.rules.series.movers import turn_faults
from tutor.games.forgotten_war.rules.series.railways import cuts, detrainable, rail_net, railways
from tutor.games.forgotten_war.rules.series.sizes import cargo_size
from tutor.games.forgotten_war.rules.series.sources import open_sources
from tutor.games.forgotten_war.rules.series.trainbusting import busted_zone


@part
def rail_cap(position: Pos, side: Side) -> Ruling[Fraction]:
    return Ruling(Fraction(0))


class Trip(NamedTuple):
    rate: Fraction
    """Rail Cap for each SP of cargo."""
    tree: Tree
    multi: bool
    busted: bool


@remembered
def trips(position: Pos, side: Side, start: Hex) -> dict[Hex, Trip]:
    """The cheapest way to each detrainable hex that a train can reach."""
    net, barred, busted = railways(position), cuts(position, side, True), busted_zone(position, side)
    stations, found = detrainable(position, side), dict[Hex, Trip]()
    if start in barred or start not in net.every:
        return found
    crossings = [] if start in busted else [False]
    if busted:
        crossings.append(True)
    for through in crossings:
        for multi in (True, False):
            tree = explore(net.multi if multi else net.every, [start], barred=barred if through else barred | busted)
            trip = Trip(Fraction(2 if through else 1, 2 if multi else 1), tree, multi, through)
            found = {h: trip for h in tree.costs if h in stations and h != start} | found
    return found


def _rail_load(position: Pos, cargo: Sequence[Unit], tokens: int) -> Ruling[Fraction]:
    size, reasons = Fraction(0), list[Reason]()
    for unit in cargo:
        if unit.is_dump:
            sent = tokens or fresh_tokens(unit)
            size += Fraction(sent, TOKENS)
            if not 0 < sent <= fresh_tokens(unit) or not unit.is_ashore:
                reasons.append(
                    bars("12.2a", f"{unit.id} has {sp_words(fresh_tokens(unit))} that may still be moved by rail.")
                )
            continue
        reasons += turn_faults(position, [unit])
        if unit.in_move_mode and unit.marker:
            text = f"{unit.id} shows its Move side, but is in its marker's mode alone. Trains take only Move Mode."
            reasons.append(bars("5.2", text, units=[unit.id]))
        elif unit.is_plane or unit.is_ship or not unit.in_move_mode:
            reasons.append(
                bars(
                    "13.3e", f"Only ground units in plain Move Mode go by rail, and {unit.id} is none.", units=[unit.id]
                )
            )
        elif unit.flown or unit.id in position.state.landed:
            reasons.append(
                bars("4.7d", f"{unit.id} has had its one kind of transport for this phase.", units=[unit.id])
            )
        elif 2 * unit.spent > unit.face_ma:
            reasons.append(
                bars("13.3e", f"{unit.id} has used more than half its MP, so it misses the train.", units=[unit.id])
            )
        bulk = cargo_size(position, unit)
        size += bulk.value
        reasons += bulk.reasons
    return Ruling(size, tuple(reasons))


def makes_own_siding(position: Pos, unit: Unit) -> bool:
    """OCS 13.8c: an engineer HQ on a working line may entrain where it has packed up."""
    return (
        has_own_works(position, unit)
        and unit.hex in rail_net(position, unit.side, open_sources(position, unit.side)).costs
    )


def is_on_the_train(unit: Unit, tokens: int = 0) -> bool:
    """Of a dump, so many tokens, or with none given all that can be moved."""
    if unit.is_dump:
        return 0 < (tokens or fresh_tokens(unit)) <= unit.entrained * TOKENS
    return bool(unit.entrained) and not unit.spent


def judge_rail(position: Pos, cargo: Sequence[Unit], end: Hex, tokens: int) -> Ruling[Fraction]:
    """The Rail Cap that a trip uses."""
    size = _rail_load(position, cargo, tokens)
    side, start, reasons = cargo[0].side, cargo[0].hex, list(size.reasons)
    if len({unit.hex for unit in cargo}) > 1:
        reasons.append(bars("13.3e", "A train loads in one hex."))
    aboard = all(is_on_the_train(unit, tokens) for unit in cargo)
    if aboard:
        reasons.append(says("13.3e", f"{listed(ids(cargo))} arrived entrained, and may run on from {start}.", [start]))
    packed = all(makes_own_siding(position, unit) for unit in cargo)
    if packed and start not in detrainable(position, side):
        reasons.append(says("13.8c", f"An engineer HQ entrains itself in {start} as it turns over.", [start]))
    stations = [end] if aboard or packed else [start, end]
    for hex_ in (h for h in stations if h not in detrainable(position, side)):
        text = f"{hex_} is not detrainable: that takes a friendly village, city, port or engineer HQ, on rails to a source."
        reasons.append(bars("13.3c", text, [hex_]))
    trip = trips(position, side, start).get(end)
    if trip is None or any(end in closed_to(position, unit) for unit in cargo):
        text = f"No railway from {start} to {end} is clear of the enemy, its zones and its towns."
        return Ruling(Fraction(0), (*reasons, bars("13.3e", text, [start, end])))
    cap = rail_cap(position, side)
    cost, left = size.value * trip.rate, cap.value - position.state.rail_used
    if trip.multi:
        reasons.append(Reason("1.1b", "The whole trip is on the multi-track line, which halves its cost."))
    if trip.busted:
        reasons.append(says("13.3a", "The train runs through a Trainbusting zone, which doubles its cost."))
    text = f"{listed(ids(cargo))} to {end} uses {figure(cost)} Rail Cap, of the {figure(left)} left."
    last = replace((bars if cost > left else says)("13.3a", text, [end]), path=trip.tree.path(end))
    return Ruling(cost, (*reasons, *cap.reasons, last))
