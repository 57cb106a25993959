"""OCS 18.3c and 18.3d: planes attack ships, and the damage is done."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from fractions import Fraction

from tutor.engine.dice import TWO_DICE
from tutor.engine.grid import Hex
from tutor.engine.position import Side, ids
from tutor.engine.procedure import Note, Pick, Roll, Steps
from tutor.engine.ruling import sound
from tutor.engine.words import counted, listed
from tutor.engine.worksheet import Worksheet
from tutor.games.forgotten_war.model.counters import CRAFT, TOKENS, Unit, enemy_of, sp_words
from tutor.games.forgotten_war.model.phases import acting
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.play.actions import at_target, choosing, together_or_alone
from tutor.games.forgotten_war.play.choices import one_of
from tutor.games.forgotten_war.play.series.flights import fly
from tutor.games.forgotten_war.rules.series.air import MOST_PLANES, ready_planes
from tutor.games.forgotten_war.rules.series.barrage import HALF_STEP_ROLL, total_strength
from tutor.games.forgotten_war.rules.series.citing import says
from tutor.games.forgotten_war.rules.series.dumps import spend
from tutor.games.forgotten_war.rules.series.losses import eliminate, lose_step
from tutor.games.forgotten_war.rules.series.naval_barrage import (
    Target,
    judge_ship_strike,
    marked_after_second_dg,
    open_targets,
    read_bombing,
    target_name,
    weigh_bombing,
)
from tutor.games.forgotten_war.rules.series.sizes import cargo_size
from tutor.kit.actions import pick_action
from tutor.kit.menu import Action, told


def _by_lot(position: Pos, side: Side, prompt: str, shares: Mapping[str, int]) -> Steps[Unit]:
    """One of these counters, each as likely as its share."""
    names, total = dict(enumerate(shares, 1)), sum(shares.values())
    if len(names) == 1:
        return position.units[names[1]]
    chances = {number: Fraction(shares[name], total) for number, name in names.items()}
    draw = yield Roll(position, side, prompt, "OCS 18.3d", outcomes=chances, names=names)
    return position.units[names[draw.number]]


def _shed_cargo(position: Pos, craft: Unit) -> Steps[Pos]:
    """Until what is left fits. Each SP of a dump stands the same chance as a counter."""
    while True:
        cargo = [unit for unit in position.at(craft.hex) if unit.aboard == craft.id]
        excess = sum(cargo_size(position, unit).value for unit in cargo) - craft.points
        if excess <= 0:
            return position
        shares = {unit.id: -(-unit.tokens // TOKENS) if unit.is_dump else 1 for unit in cargo}
        unit = yield from _by_lot(position, craft.side, "Roll for the cargo that is lost.", shares)
        if unit.is_dump:
            tokens = min(unit.tokens, -(-excess * TOKENS // 1))
            position, name = spend(position, unit.id, tokens), sp_words(tokens)
        else:
            position, name = eliminate(position, [unit.id]), unit.id
        yield from told(position, says("18.3d", f"{name} is lost with that point.", [craft.hex]))


def _hit(position: Pos, target: Target) -> Steps[Pos]:
    if not (afloat := position.named(ids(target))):
        return position
    shares = {ship.id: ship.points for ship in afloat}
    ship = yield from _by_lot(position, enemy_of(afloat[0].side), "Roll for the craft that is hit.", shares)
    if ship.type in CRAFT and ship.points > 1:
        smaller = replace(ship, type="landing-craft", points=ship.points - 1)
        position = position.with_units([smaller])
        text = f"{ship.id} is hit, and is left as {counted(smaller.points, 'point')} of landing craft."
        yield from told(position, says("18.3d", text, units=[ship.id]))
        return (yield from _shed_cargo(position, smaller))
    position = eliminate(position, [ship.id]) if ship.type in CRAFT else lose_step(position, ship.id)
    fate = "damaged for good" if ship.id in position.units else "sunk, with all aboard"
    return (yield from told(position, says("18.3d", f"{ship.id} is hit, and {fate}.", [ship.hex])))


def _shake(position: Pos, target: Target) -> Steps[Pos]:
    """A DG result."""
    if any(ship.marker == "dg" for ship in position.named(ids(target))):
        yield from told(position, says("18.3d", f"A second DG on {target_name(target)} is a hit.", units=ids(target)))
        position = yield from _hit(position.updating(ids(target), marker=None), target)
        if not marked_after_second_dg(position):
            return position
    if afloat := ids(position.named(ids(target))):
        position = position.updating(afloat, marker="dg")
        text = f"DG on {listed(afloat)}: no value changes, but another DG before Clean Up is a hit."
        yield from told(position, says("18.3d", text, units=afloat))
    return position


def _bomb(position: Pos, planes: Sequence[Unit], target: Target) -> Steps[Pos]:
    side, bombing = planes[0].side, weigh_bombing(position, planes, target)
    position = position.with_state(targeted=(*position.state.targeted, *ids(target)))
    yield Note(position, bombing.sheet.reasons, sheet=bombing.sheet)
    prompt = f"Roll two dice on the Barrage Table, against {target_name(target)}."
    roll = yield Roll(position, side, prompt, "OCS 18.3c", ids(target), TWO_DICE, sheet=bombing.sheet)
    result = read_bombing(position, bombing.column, roll.number)
    yield Note(position, result.reasons, sheet=replace(bombing.sheet, rows=(str(roll.number),)))
    if result.value == "-":
        return position
    if result.value == "1/2":
        die = yield Roll(position, side, f"Roll one die: {HALF_STEP_ROLL} to 6 is a hit.", "OCS 18.3d", ids(target))
        hits = 1 if die.number >= HALF_STEP_ROLL else 0
    else:
        hits = 0 if result.value == "DG" else int(result.value)
    for _ in range(hits):
        position = yield from _hit(position, target)
    return (yield from _shake(position, target))


def _strike(position: Pos, planes: Sequence[Unit], hex_: Hex) -> Steps[Pos]:
    """Every plane is given its target before any barrage is rolled."""
    side = planes[0].side
    position, through = yield from fly(position, ids(planes), "barrage", hex_)
    targets = {f"aim-{n}": target for n, target in enumerate(open_targets(position, hex_, enemy_of(side)), 1)}
    labels = {verb: f"At {target_name(target)}" for verb, target in targets.items()}
    aimed: dict[str, list[Unit]] = {}
    for plane in position.named(through):
        if total_strength(position, [plane]):
            verb = yield from one_of(position, side, f"Pick the target of {plane.id}.", "18.3c", labels)
            aimed.setdefault(verb, []).append(plane)
    for verb, flight in aimed.items():
        position = yield from _bomb(position, flight, targets[verb])
    return position


def ship_strike_action(position: Pos) -> Action:
    side = acting(position)
    afloat = sorted({unit.hex for unit in position.of(enemy_of(side)) if unit.is_ship and not unit.box})
    hexes = [h for h in afloat if open_targets(position, h, enemy_of(side))]
    ready = ready_planes(position, side, "barrage") if hexes else []
    reaching = {h: [p for p in ready if sound(judge_ship_strike(position, [p], h))] for h in hexes}
    reaching = {h: planes for h, planes in reaching.items() if planes}
    tries = [
        Pick("bomb-ships", group, (h,))
        for h, planes in reaching.items()
        for group in together_or_alone(planes[:MOST_PLANES])
    ]

    def preview(pick: Pick) -> Worksheet | None:
        if not (pick.units and pick.hexes and sound(at_target(judge_ship_strike)(position, pick))):
            return None
        return weigh_bombing(
            position, position.named(pick.units), open_targets(position, pick.hexes[0], enemy_of(side))[0]
        ).sheet

    able = dict.fromkeys(plane.id for planes in reaching.values() for plane in planes)
    how = f"Click up to {MOST_PLANES} planes and a tinted hex with ships, then the button."
    judge, strike = at_target(judge_ship_strike), at_target(_strike)
    action = pick_action(position, "bomb-ships", "Attack ships", how, able, judge, strike)
    return replace(action, shape="hex", candidates=tries.copy, guide=choosing(reaching), preview=preview)
