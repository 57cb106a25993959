"""Rolling to infiltrate."""

from collections.abc import Sequence
from dataclasses import replace

from tutor.engine.grid import Hex
from tutor.engine.look import Marks
from tutor.engine.position import ids
from tutor.engine.procedure import Pick, Roll, Steps
from tutor.engine.ruling import Reason
from tutor.engine.sketches import tinted
from tutor.engine.words import dice
from tutor.games.yalu.model.counters import COMMUNIST, Unit, halt
from tutor.games.yalu.model.state import Pos
from tutor.games.yalu.play.actions import Permit, permitted
from tutor.games.yalu.play.travel import go
from tutor.games.yalu.rules.infiltration import cannot_infiltrate, judge_infiltration, needed, sheet
from tutor.games.yalu.rules.movement import step_cost
from tutor.kit.actions import judged, stack_to_hex_action
from tutor.kit.menu import Action, told


def infiltrate(position: Pos, stack: Sequence[Unit], to: Hex) -> Steps[Pos]:
    for unit in stack:
        need = needed(position, unit.hex, to).value
        prompt = f"{unit.id} tries to slip into {to}, and needs {need} or less."
        stop = Roll(position, COMMUNIST, prompt, "9.2.3.2", (unit.id,), sheet=sheet(position, unit.hex, to))
        roll = (yield stop).number
        cost = step_cost(position, unit, unit.hex, to).value
        paid = replace(unit, spent=unit.spent + cost)
        position = position.with_units(
            [replace(paid, infiltrated=True) if roll <= need else halt(paid, "infiltration")]
        )
        if roll <= need:
            position = yield from go(position, [unit.id], [to])
            reason = Reason("9.2.3.2", f"{dice([roll])} {unit.id} slips into {to}.", (to,), (unit.id,))
        else:
            text = f"{dice([roll])} {unit.id} fails. It stops in {unit.hex}, and suffers nothing worse."
            reason = Reason("9.2.3.3", text, units=(unit.id,))
        yield from told(position, reason)
    return position


def infiltrate_action(position: Pos, permit: Permit) -> Action:
    ready = [u for u in position.named(position.state.moving) if not cannot_infiltrate(position, u)]
    judge = permitted(permit, judge_infiltration)

    def around(position: Pos, unit: Unit) -> tuple[Hex, ...]:
        return position.board.neighbours[unit.hex]

    def guide(pick: Pick) -> Marks:
        stack = position.named(pick.units)
        hexes = [h for unit in stack[:1] for h in around(position, unit) if judged(judge(position, stack, h)).value]
        return tinted(hexes) | Marks(notes={h: f"≤{needed(position, stack[0].hex, h).value}" for h in hexes})

    how, together = "Click the hex that the units try to slip into.", ids(u for u in ready if u.hex == ready[0].hex)
    return stack_to_hex_action(
        position, "infiltrate", "Infiltrate", how, ready, around, judge, infiltrate, picked=together, guide=guide
    )
