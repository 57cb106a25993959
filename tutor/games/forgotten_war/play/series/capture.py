"""OCS 9.14: entering hexes, and capturing what is in them."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from tutor.engine.grid import Hex
from tutor.engine.position import Side, ids
from tutor.engine.procedure import Note, Roll, Steps
from tutor.engine.words import counted, listed
from tutor.games.forgotten_war.model.counters import TOKENS, UN, Unit, enemy_of, sp_words
from tutor.games.forgotten_war.model.state import Pos, held_by, spare_id
from tutor.games.forgotten_war.play.choices import one_hex
from tutor.games.forgotten_war.play.series.airfields import flee
from tutor.games.forgotten_war.play.series.booklet_steps import after_entering
from tutor.games.forgotten_war.rules.series.capture import (
    CAPTURE_SHARES,
    DISPLACEMENT,
    capture_category,
    captured_share,
    keep_fault,
    refuges,
    spill_kept,
)
from tutor.games.forgotten_war.rules.series.citing import says
from tutor.games.forgotten_war.rules.series.control import controller, take
from tutor.games.forgotten_war.rules.series.dumps import add_supply
from tutor.games.forgotten_war.rules.series.losses import eliminate, unmarked
from tutor.games.forgotten_war.rules.series.terrain import edges
from tutor.kit.menu import told


def go(position: Pos, units: Sequence[str], path: Sequence[Hex], advancing: bool = False) -> Steps[Pos]:
    """Takes counters along a path, capturing what they find. They are `advancing` if it is after a combat."""
    before, movers = position, position.named(units)
    side, fighting = movers[0].side, any(unit.is_combat for unit in movers)
    for hex_ in path:
        if hex_ in position.marked("lst-port") and side != UN:
            position = position.with_markers("lst-port", set(position.marked("lst-port")) - {hex_})
            yield from told(position, says("18.4f", f"The LST port in {hex_} is destroyed.", [hex_]))
        if any(unit.side != side and not unit.box for unit in position.at(hex_)):
            position = yield from _capture(
                take(position.updating(units, hex=hex_), side, [hex_]), side, hex_, advancing
            )
    if fighting:
        position = take(position, side, (*(u.hex for u in movers if u.is_ashore and u.is_combat), *path))
    return (yield from after_entering(position.updating(units, hex=path[-1]), before, tuple(units), tuple(path)))


def _capture(position: Pos, side: Side, hex_: Hex, advancing: bool) -> Steps[Pos]:
    found = [unit for unit in position.at(hex_) if unit.side != side and not (unit.box or unit.aboard)]
    if ships := ids(unit for unit in found if unit.is_ship):
        position = eliminate(position, ships)
        yield from told(position, says("9.14", f"Caught in {hex_} and destroyed: {listed(ships)}.", [hex_]))
    for kind in CAPTURE_SHARES:
        if pieces := [unit for unit in found if (unit.is_dump or unit.is_transport) and capture_category(unit) == kind]:
            die = (yield Roll(position, side, f"Roll to capture the {kind} in {hex_}.", "OCS 9.14", ids(pieces))).number
            position = yield from (_capture_supply if kind == "supply" else _capture_transport)(position, pieces, die)
    return (yield from flee(position, [unit for unit in found if unit.is_plane], advancing))


def _capture_supply(position: Pos, dumps: Sequence[Unit], die: int) -> Steps[Pos]:
    tokens, hex_ = sum(dump.tokens for dump in dumps), dumps[0].hex
    taken = captured_share(position, "supply", tokens, die)
    position = add_supply(position.without(ids(dumps)), enemy_of(dumps[0].side), hex_, taken)
    text = f"A {die} captures {sp_words(taken)} in {hex_}, and {sp_words(tokens - taken)} is destroyed."
    return told(position, says("9.14b", text, [hex_]))


def _capture_transport(position: Pos, convoy: Sequence[Unit], die: int) -> Steps[Pos]:
    first, kind = convoy[0], capture_category(convoy[0])
    side, hex_, load = enemy_of(first.side), first.hex, sum(unit.tokens for unit in convoy)
    points, tokens = (
        captured_share(position, kind, sum(unit.points for unit in convoy), die),
        captured_share(position, kind, load, die),
    )
    owed, load, escaping = points, load - tokens, []
    for unit in sorted(convoy, key=lambda unit: unit.is_organic):
        left, owed = max(unit.points - owed, 0), max(owed - unit.points, 0)
        if left:
            escaping.append(replace(unit, points=left, sp=Fraction(min(load, left * TOKENS), TOKENS)))
            load -= escaping[-1].tokens
    position = position.without(ids(convoy)).with_units(escaping)
    reasons = [says("9.14c", f"A {die} captures {counted(points, 'point')} of {kind} and {sp_words(tokens)}.", [hex_])]
    for unit in (unit for unit in convoy if unit.type == "truck"):
        left = position.units[unit.id].points if unit.id in position.units else 0
        if left < unit.points:
            lost = replace(unmarked(unit), id=spare_id(position, unit.id), points=unit.points - left)
            position = position.with_state(dead=(*position.state.dead, lost))
    if points and (refusal := keep_fault(position, side, first)):
        reasons.append(replace(refusal, fault=False))
    elif points:
        loaded, id_ = min(tokens, points * TOKENS), spare_id(position, f"Captured {kind}")
        prize = replace(unmarked(first), id=id_, side=side, nation=None, hex=hex_, formation="", points=points)
        position, tokens = position.with_units([replace(prize, sp=Fraction(loaded, TOKENS))]), tokens - loaded
    position = add_supply(position, side, hex_, tokens)
    yield Note(position, tuple(reasons))
    return (yield from _displace(position, escaping, DISPLACEMENT[kind], load)) if escaping else position


def _displace(position: Pos, convoy: Sequence[Unit], most: int, spilled: int) -> Steps[Pos]:
    """Rounding may leave more tokens than they can carry. Those are put down beside them."""
    first, side = convoy[0], convoy[0].side
    if not (hexes := refuges(position, first, most)):
        position = eliminate(position, ids(convoy))
        return (
            yield from told(
                position, says("9.14", f"The rest, {listed(ids(convoy))}, have nowhere to go.", caveat="our reading")
            )
        )
    friends, exits = held_by(position, side), edges(position, first.face_mobility)

    def risk(hex_: Hex) -> tuple[bool, bool, bool, int, Hex]:
        gap = position.board.distance(hex_, first.hex)
        return not exits[hex_], hex_ not in friends, controller(position, hex_) != side, -gap, hex_

    hexes.sort(key=risk)
    prompt = f"Displace {listed(ids(convoy))} up to {most} hexes."
    to = yield from one_hex(position, side, prompt, "9.14c", "displace", hexes)
    return add_supply(position.updating(ids(convoy), hex=to), side, to, spill_kept(position, spilled))
