"""OCS 10: firing a barrage."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace

from tutor.engine.dice import TWO_DICE
from tutor.engine.grid import Hex
from tutor.engine.look import Marks
from tutor.engine.position import ids
from tutor.engine.procedure import Note, Pick, Roll, Steps
from tutor.engine.ruling import Reason
from tutor.engine.sketches import tinted
from tutor.engine.worksheet import Worksheet
from tutor.games.forgotten_war.model.counters import Unit, enemy_of
from tutor.games.forgotten_war.model.phases import acting
from tutor.games.forgotten_war.model.state import Pos, held_by, troops
from tutor.games.forgotten_war.play.actions import at_target, together_or_alone
from tutor.games.forgotten_war.play.marks import barrage_marks
from tutor.games.forgotten_war.play.series.losses import take_losses
from tutor.games.forgotten_war.rules.series.barrage import (
    HALF_STEP_ROLL,
    judge_guns,
    judge_guns_now,
    read_barrage,
    ready_guns,
    weigh_barrage,
)
from tutor.games.forgotten_war.rules.series.citing import says
from tutor.games.forgotten_war.rules.series.losses import disorganize
from tutor.games.forgotten_war.rules.series.paying import one_provider, pay
from tutor.kit.actions import pick_action
from tutor.kit.menu import Action, logged, told


def bombard(position: Pos, firers: Sequence[Unit], target: Hex) -> Steps[Pos]:
    """The roll and its result, once the barrage is paid for or flown."""
    salvo, side, marks = (
        weigh_barrage(position, firers, target),
        firers[0].side,
        barrage_marks(position, ids(firers), target),
    )
    yield Note(position, salvo.sheet.reasons, sheet=salvo.sheet)
    roll = yield Roll(
        position, side, "Roll two dice on the Barrage Table.", "OCS 10.0a", (), TWO_DICE, marks, salvo.sheet
    )
    result = read_barrage(position, firers, target, salvo.column, roll.number)
    yield Note(position, result.reasons, sheet=replace(salvo.sheet, rows=(str(roll.number),)))
    if result.value == "-":
        return position
    if result.value == "1/2":
        prompt = f"Roll one die: {HALF_STEP_ROLL} to 6 takes a step."
        die = yield Roll(position, side, prompt, "OCS 10.0a", marks=marks)
        steps = 1 if die.number >= HALF_STEP_ROLL else 0
    else:
        steps = 0 if result.value == "DG" else int(result.value)
    position = disorganize(position, target, enemy_of(side))
    yield from told(position, says("5.10a", f"Every combat unit in {target} is disorganized.", [target]))
    return (yield from take_losses(position, ids(troops(position, target, enemy_of(side))), steps, "10.0a"))


def open_fire(position: Pos, firers: Sequence[Unit], target: Hex, tokens: int) -> Steps[Pos]:
    """Pays for a barrage by artillery or ships, and notes who has fired on what."""
    if tokens:
        supply = one_provider(position, firers, tokens)
        position = yield from logged(pay(position, supply, tokens, "10.1b", "for the barrage"))
    position = position.updating(ids(firers), fought=True, fired=firers[0].is_ship)
    return position.with_state(barraged=(*position.state.barraged, target))


def _fire(position: Pos, firers: Sequence[Unit], target: Hex) -> Steps[Pos]:
    position = yield from open_fire(position, firers, target, weigh_barrage(position, firers, target).tokens)
    return (yield from bombard(position, firers, target))


def _sheet(position: Pos, firers: Sequence[Unit], target: Hex) -> Worksheet | None:
    return weigh_barrage(position, firers, target).sheet if judge_guns(position, firers, target).value else None


def gun_action(
    position: Pos,
    verb: str,
    label: str,
    targets: Iterable[Hex],
    judge: Callable[[Pos, Sequence[Unit], Hex], Iterable[Reason]],
    sheet: Callable[[Pos, Sequence[Unit], Hex], Worksheet | None],
    fire: Callable[[Pos, Sequence[Unit], Hex], Steps[Pos]],
) -> Action:
    """Artillery or ships fire on one of the `targets`."""
    ready, distance = ready_guns(position), position.board.distance
    open_ = sorted(set(targets).difference(position.state.barraged))
    in_range = {h: [u for u in ready if distance(u.hex, h) <= u.range] for h in open_}
    covering = {h: guns for h, guns in in_range.items() if guns}

    def guide(pick: Pick) -> Marks:
        if pick.hexes:
            return barrage_marks(position, pick.units, pick.hexes[0])
        return tinted((h for h, units in covering.items() if set(pick.units) <= set(ids(units))), "range")

    def candidates() -> Iterator[Pick]:
        for hex_, units in covering.items():
            yield from (Pick(verb, group, (hex_,)) for group in together_or_alone(units))

    def preview(pick: Pick) -> Worksheet | None:
        return at_target(sheet)(position, pick) if pick.hexes else None

    able = dict.fromkeys(unit.id for units in covering.values() for unit in units)
    how = "Click the guns and the enemy hex, then the button."
    action = pick_action(position, verb, label, how, able, at_target(judge), at_target(fire))
    return replace(action, shape="hex", preview=preview, guide=guide, candidates=candidates)


def barrage_action(position: Pos) -> Action:
    targets = held_by(position, enemy_of(acting(position)))
    return gun_action(position, "barrage", "Barrage", targets, judge_guns_now, _sheet, _fire)
