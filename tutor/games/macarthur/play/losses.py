"""The owner gives up units, to casualties or to the limit on a town."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from tutor.engine.grid import Hex
from tutor.engine.position import Side, ids
from tutor.engine.procedure import Pick, Steps
from tutor.engine.ruling import Reason
from tutor.engine.words import counted
from tutor.games.macarthur.model.counters import Force, Unit
from tutor.games.macarthur.model.state import Pos
from tutor.games.macarthur.model.towns import garrison
from tutor.games.macarthur.rules.casualties import first_to_go, judge_losses, toll
from tutor.games.macarthur.rules.positioning import excess, judge_thinning
from tutor.kit.actions import Judgement, units_action
from tutor.kit.menu import ask, told

Ids = tuple[str, ...]
_Judge = Callable[[Pos, Sequence[Unit]], Judgement]


def _which(
    position: Pos, prompt: str, rule: str, units: Sequence[Unit], ways: Iterable[Ids], judge: _Judge
) -> Steps[Ids]:
    picks = [Pick("lose", way) for way in ways]
    lose = units_action(position, "lose", "Remove", "Click the units to give up.", units, judge, candidates=picks.copy)
    return (yield from ask(position, units[0].side, prompt, rule, lose)).units


def suffer(position: Pos, side: Side, units: Sequence[Unit], casualties: int) -> Steps[Pos]:
    """The owner is asked only where the units that could go differ in size or road."""
    if not casualties:
        return position
    force = Force.of(units)
    due = toll(position, side, force, casualties)
    gone = first_to_go(units, due.value)
    if position.state.campaign == "new-guinea":
        open_ = len(gone) < len(units) and len({(unit.hex, unit.size) for unit in units}) > 1
    else:
        spare = {unit.size for unit in position.named(gone)} & {unit.size for unit in units if unit.id not in gone}
        open_ = any(len({unit.hex for unit in units if unit.size == size}) > 1 for size in spare)
    if open_:
        prompt, ways = f"{due.reasons[0].text} Choose which.", (gone, first_to_go(units[::-1], due.value))
        gone = yield from _which(
            position, prompt, "casualties", units, ways, lambda p, given: judge_losses(p, units, casualties, given)
        )
    return (yield from told(position.without(gone), *due.reasons))


def thin_out(position: Pos, town: Hex) -> Steps[Pos]:
    """The owner removes the units over the limit."""
    units, over = sorted(garrison(position, town), key=lambda unit: unit.size == "large"), excess(position, town)
    gone = ids(units[:over])
    if units[0].size != units[-1].size:
        prompt, ways = f"{town} is over the limit: remove {counted(over, 'unit')}.", (gone, ids(units[-over:]))
        gone = yield from _which(position, prompt, "positioning", units, ways, partial(judge_thinning, town=town))
    lost = Force.of(position.named(gone))
    text = f"The turn ends with {len(units)} units in {town}, so {units[0].side} loses {lost}."
    return (yield from told(position.without(gone), Reason("positioning", text, (town,))))
