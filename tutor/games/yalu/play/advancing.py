"""Offering an advance."""

from collections.abc import Iterable, Sequence

from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.procedure import Choice, Offer, Pick, Steps
from tutor.engine.ruling import Reason, Ruling, verdict
from tutor.engine.sketches import tinted
from tutor.games.yalu.model.counters import Unit
from tutor.games.yalu.model.state import Pos
from tutor.games.yalu.play.menu import button, told
from tutor.games.yalu.play.travel import go
from tutor.games.yalu.rules.advances import AdvanceTerms, cannot_advance, judge_advance
from tutor.games.yalu.rules.stacking import fits


def _advance_offer(position: Pos, hex_: Hex, entitled: Sequence[Unit], terms: AdvanceTerms) -> Offer:
    able = [unit for unit in entitled if not cannot_advance(position, unit, hex_)]

    def candidates() -> Iterable[Pick]:
        group: list[Unit] = []
        for unit in able:
            group += [unit] * fits(position, hex_, [*group, unit])
        yield from (Pick("advance", units, (hex_,)) for units in dict.fromkeys([ids(group), *((u.id,) for u in able)]))

    def check(pick: Pick) -> Ruling[bool]:
        return verdict(judge_advance(position, terms, hex_, entitled, position.named(pick.units), pick.hexes))

    how = "Click the counters that advance, then the button."
    return Offer(
        verb="advance", label="Advance", how=how, group="any", units=ids(able), check=check, candidates=candidates
    )


def advance(position: Pos, hex_: Hex, entitled: Sequence[Unit], terms: AdvanceTerms) -> Steps[Pos]:
    """Offers an empty hex to these units. Those that take it are marked as moved."""
    offer = _advance_offer(position, hex_, entitled, terms)
    if not offer.units:
        return position
    prompt = f"{hex_} is empty. Advance into it now, or not at all."
    asked = terms.timing_rule
    pick = yield Choice(
        position, entitled[0].side, prompt, (offer, button("done", "Stay")), asked, tinted([hex_], "target")
    )
    if pick.verb == "done":
        return (
            yield from told(position, Reason(asked, f"Nobody advances into {hex_}, and the chance is gone.", (hex_,)))
        )
    return (yield from go(position.updating(pick.units, moved=True), pick.units, [hex_]))
