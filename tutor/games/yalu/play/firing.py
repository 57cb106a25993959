"""Picking a fire, and rolling for it."""

from dataclasses import replace

from tutor.engine.dice import TWO_DICE
from tutor.engine.look import Marks
from tutor.engine.position import ids
from tutor.engine.procedure import Choice, Note, Offer, Pick, Roll, Steps
from tutor.engine.ruling import Reason, verdict
from tutor.engine.sketches import tinted
from tutor.engine.words import listed
from tutor.engine.worksheet import Worksheet
from tutor.games.yalu.model.counters import names
from tutor.games.yalu.model.state import Pos
from tutor.games.yalu.play.marks import fire_marks
from tutor.games.yalu.rules.aiming import ChanceToFire
from tutor.games.yalu.rules.combat_table import read_table, reckon
from tutor.games.yalu.rules.designation import indivisible
from tutor.games.yalu.rules.fire import Fire, aim_faults, one_hex_only


def roll_fire(position: Pos, fire: Fire) -> Steps[str]:
    sums, chart = reckon(position, fire), position.charts["combat"]
    prompt = f"Roll two dice for the fire of {names(fire.firers)} on {names(fire.targets)}, at {sums.column}."
    marks = fire_marks(fire.firers, fire.hexes)
    roll = (yield Roll(position, fire.side, prompt, "10.2.2", ids(fire.firers), TWO_DICE, marks, sums.sheet)).number
    result = read_table(position, sums.column, roll, sums.drm)
    quiet = [Reason("10.3.1", f"Nothing happens to {names(fire.targets)}.")] * (result.value == "none")
    sheet = replace(sums.sheet, rows=(chart.row_for(roll + sums.drm),))
    yield Note(position, (*result.reasons, *quiet), pause=True, sheet=sheet)
    return result.value


def fire_offer(chance: ChanceToFire) -> Offer:
    position = chance.position

    def preview(pick: Pick) -> Worksheet | None:
        firers = position.named(pick.units)
        if aim_faults(position, firers, pick.hexes):
            return None
        return chance.sheet(firers, chance.open_to(firers, pick.hexes))

    def guide(pick: Pick) -> Marks:
        hexes = (aim.hex for aim in chance.aims if pick.units and set(pick.units) <= set(aim.units))
        return tinted(hexes, "range") | fire_marks(position.named(pick.units), pick.hexes)

    return Offer(
        verb="fire",
        label="Fire",
        how="Click the units that fire and the hex that they fire at, then the button.",
        group="any",
        units=tuple(dict.fromkeys(id_ for aim in chance.aims for id_ in aim.units)),
        picked=chance.aims[0].units,
        shape="hex" if one_hex_only(position) else "hexes",
        check=lambda pick: verdict(chance.judge_aim(position.named(pick.units), tuple(dict.fromkeys(pick.hexes)))),
        preview=preview,
        guide=guide,
        candidates=lambda: (Pick("fire", aim.units, (aim.hex,)) for aim in chance.aims),
    )


def single_out(chance: ChanceToFire, pick: Pick) -> Steps[Fire]:
    position, firers, hexes = chance.position, chance.position.named(pick.units), tuple(dict.fromkeys(pick.hexes))
    targets = chance.open_to(firers, hexes)
    if len(targets) > 1 and not indivisible(position, chance.kind(firers)):
        offer = Offer(
            verb="target",
            label="Fire at these",
            how="Leave picked only the enemy units to fire at, then press the button.",
            group="any",
            units=ids(targets),
            picked=ids(targets),
            check=lambda each: verdict(chance.judge_fire(firers, position.named(each.units), hexes)),
            preview=lambda each: chance.sheet(firers, position.named(each.units)),
            candidates=lambda: (Pick("target", units) for units in (ids(targets), *((u.id,) for u in targets))),
        )
        prompt = f"Fire at everything in {listed(hexes)}, or single out some of it."
        chosen = yield Choice(position, chance.side, prompt, (offer,), "10.1.3", fire_marks(firers, hexes))
        targets = list(position.named(chosen.units))
    return chance.fire(firers, targets)
