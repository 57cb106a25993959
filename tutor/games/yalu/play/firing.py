"""Picking a fire, and rolling for it."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from tutor.engine.dice import TWO_DICE
from tutor.engine.grid import Hex
from tutor.engine.look import Marks
from tutor.engine.position import ids
from tutor.engine.procedure import Fought, Note, Pick, Roll, Steps
from tutor.engine.ruling import Reason
from tutor.engine.sketches import tinted
from tutor.engine.words import listed
from tutor.engine.worksheet import Worksheet
from tutor.games.yalu.model.counters import Unit, names
from tutor.games.yalu.model.state import Pos
from tutor.games.yalu.play.marks import fire_marks
from tutor.games.yalu.rules.aiming import ChanceToFire
from tutor.games.yalu.rules.combat_table import read_table, reckon
from tutor.games.yalu.rules.designation import indivisible
from tutor.games.yalu.rules.fire import Fire, aim_faults, one_hex_only
from tutor.kit.actions import shaped, units_action
from tutor.kit.menu import Action, ask


def roll_fire(position: Pos, fire: Fire) -> Steps[str]:
    sums, chart = reckon(position, fire), position.charts["combat"]
    prompt = f"Roll two dice for the fire of {names(fire.firers)} on {names(fire.targets)}, at {sums.column}."
    marks = fire_marks(fire.firers, fire.hexes)
    roll = (yield Roll(position, fire.side, prompt, "10.2.2", ids(fire.firers), TWO_DICE, marks, sums.sheet)).number
    result = read_table(position, sums.column, roll, sums.drm)
    reasons = result.reasons
    if result.value == "none":
        reasons += (Reason("10.3.1", f"Nothing happens to {names(fire.targets)}."),)
    sheet = replace(sums.sheet, rows=(chart.row_for(roll + sums.drm),))
    yield Note(position, reasons, pause=True, sheet=sheet, fought=Fought(fire.side, sheet.chances, result.value))
    return result.value


def _single_out(chance: ChanceToFire, firers: Sequence[Unit], hexes: Sequence[Hex]) -> Steps[Fire]:
    position, targets = chance.position, chance.open_to(firers, hexes)
    if len(targets) < 2 or indivisible(position, chance.kind(firers)):
        return chance.fire(firers, targets)
    action = units_action(
        position,
        "target",
        "Fire at these",
        "Leave picked only the enemy units to fire at, then press the button.",
        targets,
        lambda _, chosen: chance.judge_fire(firers, chosen, hexes),
        picked=ids(targets),
        preview=lambda pick: chance.sheet(firers, position.named(pick.units)),
        candidates=lambda: (Pick("target", units) for units in (ids(targets), *((u.id,) for u in targets))),
    )
    prompt = f"Fire at everything in {listed(hexes)}, or single out some of it."
    pick = yield from ask(position, chance.side, prompt, "10.1.3", action, marks=fire_marks(firers, hexes))
    return chance.fire(firers, position.named(pick.units))


def fire_action(chance: ChanceToFire, resolve: Callable[[Pos, Fire], Steps[Pos]]) -> Action:
    position = chance.position

    def perform(firers: Sequence[Unit], hexes: Sequence[Hex]) -> Steps[Pos]:
        fire = yield from _single_out(chance, firers, hexes)
        return (yield from resolve(position, fire))

    def preview(pick: Pick) -> Worksheet | None:
        firers = position.named(pick.units)
        if aim_faults(position, firers, pick.hexes):
            return None
        return chance.sheet(firers, chance.open_to(firers, pick.hexes))

    def guide(pick: Pick) -> Marks:
        hexes = (aim.hex for aim in chance.aims if pick.units and set(pick.units) <= set(aim.units))
        return tinted(hexes, "range") | fire_marks(position.named(pick.units), pick.hexes)

    return shaped(
        "fire",
        "Fire",
        "Click the units that fire and the hex that they fire at, then the button.",
        lambda pick: (position.named(pick.units), tuple(dict.fromkeys(pick.hexes))),
        chance.judge_aim,
        perform,
        group="any",
        units=tuple(dict.fromkeys(id_ for aim in chance.aims for id_ in aim.units)),
        picked=chance.aims[0].units,
        shape="hex" if one_hex_only(position, chance.side) else "hexes",
        preview=preview,
        guide=guide,
        candidates=lambda: (Pick("fire", aim.units, (aim.hex,)) for aim in chance.aims),
    )
