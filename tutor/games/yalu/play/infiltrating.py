"""Rolling to infiltrate."""

from collections.abc import Sequence
from dataclasses import replace

from tutor.engine.deeds import Deed
from tutor.engine.grid import Hex
from tutor.engine.look import Marks
from tutor.engine.position import ids
from tutor.engine.procedure import Offer, Pick, Roll, Steps
from tutor.engine.ruling import Reason
from tutor.engine.sketches import tinted
from tutor.engine.words import dice
from tutor.games.yalu.model.counters import COMMUNIST, Unit
from tutor.games.yalu.model.state import Pos
from tutor.games.yalu.play.marching import Permit, checker
from tutor.games.yalu.play.menu import told
from tutor.games.yalu.play.travel import go
from tutor.games.yalu.rules import infiltration
from tutor.games.yalu.rules.infiltration import needed, sheet
from tutor.games.yalu.rules.movement import step_cost


def infiltrate(position: Pos, stack: Sequence[Unit], to: Hex) -> Steps[Pos]:
    for unit in stack:
        need = needed(position, unit.hex, to).value
        prompt = f"{unit.id} tries to slip into {to}, and needs {need} or less."
        stop = Roll(position, COMMUNIST, prompt, "9.2.3.2", (unit.id,), sheet=sheet(position, unit.hex, to))
        roll = (yield stop).number
        cost = step_cost(position, unit, unit.hex, to).value
        position = position.with_units([replace(unit, spent=unit.spent + cost, halted=roll > need)])
        if roll <= need:
            position = yield from go(position, [unit.id], [to])
            reason = Reason("9.2.3.2", f"{dice([roll])} {unit.id} slips into {to}.", (to,), (unit.id,))
        else:
            text = f"{dice([roll])} {unit.id} fails. It stops in {unit.hex}, and suffers nothing worse."
            reason = Reason("9.2.3.3", text, units=(unit.id,))
        yield from told(position, reason)
    return position


def infiltration_deeds(position: Pos, permit: Permit) -> list[Deed]:
    ready = [u for u in position.named(position.state.moving) if not infiltration.cannot_infiltrate(position, u)]
    check = checker(
        position, permit, lambda stack, pick: infiltration.judge_infiltration(position, stack, pick.hexes[0])
    )

    def tries(units: tuple[str, ...]) -> list[Pick]:
        around = position.board.neighbours[position.units[units[0]].hex] if units else ()
        return [Pick("infiltrate", units, (h,)) for h in around]

    def guide(pick: Pick) -> Marks:
        hexes = [each.hexes[0] for each in tries(pick.units) if check(each).value]
        notes = {h: f"≤{infiltration.needed(position, position.units[pick.units[0]].hex, h).value}" for h in hexes}
        return tinted(hexes) | Marks(notes=notes)

    offer = Offer(
        verb="infiltrate",
        label="Infiltrate",
        how="Click the hex that the units try to slip into.",
        group="stack",
        units=ids(ready),
        picked=ids(unit for unit in ready if unit.hex == ready[0].hex),
        shape="hex",
        check=check,
        guide=guide,
        candidates=lambda: (pick for unit in ready for pick in tries((unit.id,))),
    )
    deed = Deed(offer, lambda pick: infiltrate(position, position.named(pick.units), pick.hexes[0]))
    return [deed] if ready else []
