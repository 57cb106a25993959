"""Offering an advance."""

from collections.abc import Iterable, Sequence

from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.procedure import Pick, Steps
from tutor.engine.ruling import Reason, verdict
from tutor.engine.sketches import tinted
from tutor.games.yalu.model.counters import Unit
from tutor.games.yalu.model.state import Pos
from tutor.games.yalu.play.travel import go
from tutor.games.yalu.rules.advances import AdvanceTerms, cannot_advance, judge_advance
from tutor.games.yalu.rules.stacking import fits
from tutor.kit.actions import button
from tutor.kit.menu import Action, act, told


def _groups(position: Pos, hex_: Hex, able: Sequence[Unit]) -> Iterable[tuple[str, ...]]:
    """As many as fit, and then each alone."""
    group: list[Unit] = []
    for unit in able:
        if fits(position, hex_, [*group, unit]):
            group.append(unit)
    return dict.fromkeys([ids(group), *((unit.id,) for unit in able)])


def advance(position: Pos, hex_: Hex, entitled: Sequence[Unit], terms: AdvanceTerms) -> Steps[Pos]:
    """Offers an empty hex to these units. Those that take it are marked as moved."""
    if not (able := [unit for unit in entitled if not cannot_advance(position, unit, hex_)]):
        return told(position)
    enter = Action(
        verb="advance",
        label="Advance",
        how="Click the counters that advance, then the button.",
        group="any",
        units=ids(able),
        check=lambda pick: verdict(
            judge_advance(position, terms, hex_, entitled, position.named(pick.units), pick.hexes)
        ),
        perform=lambda pick: go(position.updating(pick.units, moved=True), pick.units, [hex_]),
        candidates=lambda: (Pick("advance", units, (hex_,)) for units in _groups(position, hex_, able)),
    )
    gone = Reason(terms.timing_rule, f"Nobody advances into {hex_}, and the chance is gone.", (hex_,))
    stay = button("done", "Stay", lambda: told(position, gone))
    prompt = f"{hex_} is empty. Advance into it now, or not at all."
    return act(position, able[0].side, prompt, terms.timing_rule, enter, stay, marks=tinted([hex_], "target"))
